//! Who keeps the initiative, along the play that is expected after a mistake and after the better
//! move: the threats that each side has in hand and those that it makes, weighed together.

use sanban_core::{Colour, Line, Point};
use sanban_rules::gomoku::grid::{DIRECTIONS, Direction, Grid};
use serde::{Deserialize, Serialize};

use super::attack::Attack;
use super::fact::Fact;
use super::positional::three_at;
use super::threat_made;
use crate::coach::reason::Found;
use crate::coach::reason::balance::{Balance, plainest};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    /// Points that make an open three.
    Threes,
    /// Points that make a four.
    Fours,
    /// Points that extend two lines.
    Crossings,
    /// Crossings on which an open three or a four is made.
    Footholds,
    /// The open threes and fours that have been made since the move in question.
    Threats,
}

/// What is averaged over the plies: its weight, and the least difference that is worth telling.
const IN_HAND: [(Count, f32, i32); 4] = [
    (Count::Threes, 0.35, 3),
    (Count::Fours, 0.45, 2),
    (Count::Crossings, 0.25, 4),
    (Count::Footholds, 0.3, 2),
];
/// The weight of a threat that is made.
const THREAT: f32 = 0.25;

/// The plies over which the boards are compared, and those over which threats are counted.
const NEAR: usize = 8;
const FAR: usize = 12;
/// The plies within which an attack is followed to a win by fours.
const FARTHEST: usize = 20;
/// In shorter lines no difference can be said to last.
const LEAST_PLIES: usize = 4;

/// A move of a line, and the board after it.
struct Step {
    at: Point,
    colour: Colour,
    stones: Grid,
}

impl Count {
    fn after(self, line: &[Step], colour: Colour) -> usize {
        let Some(Step { stones, .. }) = line.last() else { return 0 };
        let crosses = |at| {
            DIRECTIONS.into_iter().filter(|&line| extends(stones, colour, at, line)).count() > 1
        };
        let among = |least, test: &dyn Fn(Point) -> bool| {
            let mut points: Vec<_> = (least..4).flat_map(|own| stones.gaps(colour, own)).collect();
            points.sort_unstable();
            points.dedup();
            points.into_iter().filter(|&at| test(at) && stones.foul(at, colour).is_none()).count()
        };
        let attacks =
            |it: &&Step| it.colour == colour && threat_made(&it.stones, colour, it.at).is_some();
        match self {
            Self::Threes => among(2, &|at| three_at(stones, colour, at).is_some()),
            Self::Fours => among(3, &|at| !stones.with(at, colour).fives_with(at).is_empty()),
            Self::Crossings => among(1, &crosses),
            Self::Footholds => among(2, &|at| {
                crosses(at) && threat_made(&stones.with(at, colour), colour, at).is_some()
            }),
            Self::Threats => line[1..].iter().filter(attacks).count(),
        }
    }
}

/// Whether a stone makes, on this line, three with room for five or two with room for an open four.
fn extends(stones: &Grid, colour: Colour, at: Point, (across, down): Direction) -> bool {
    let free = |way| {
        let ahead = stones.ray(at, way).take(4).map(|it| stones.at(it));
        ahead.take_while(|it| it.is_none_or(|it| it == colour))
    };
    let mut line: Vec<_> = free((-across, -down)).map(|it| it.is_some()).collect();
    line.reverse();
    let place = line.len();
    line.extend([true].into_iter().chain(free((across, down)).map(|it| it.is_some())));
    let own = |window: &[bool]| window.iter().filter(|&&it| it).count();
    let is_open_two = |(first, it): (usize, &[bool])| {
        (first + 1..first + 5).contains(&place) && !it[0] && !it[5] && own(it) > 1
    };
    line.windows(5).any(|it| own(it) > 2) || line.windows(6).enumerate().any(is_open_two)
}

/// At most so many plies of a line, short of a five.
fn steps(stones: &Grid, mover: Colour, line: &Line, most: usize) -> Vec<Step> {
    let points = line.moves().iter().take(most).map_while(|it| it.target());
    let turns = points.zip([mover, stones.next(mover)].into_iter().cycle());
    let steps = turns.scan(stones.clone(), |now, (at, colour)| {
        let is_over = now.wins_at(at, colour);
        now.set(at, Some(colour));
        (!is_over).then(|| Step { at, colour, stones: now.clone() })
    });
    steps.collect()
}

/// Where an attack ends in a win by fours in one line only: the mover's in the better line, or else
/// the opponent's in the line played.
pub fn breakthrough(stones: &Grid, mover: Colour, lines: [&Line; 2], is_own: bool) -> Found<Fact> {
    let attacker = if is_own { mover } else { stones.next(mover) };
    let win = |line| {
        let turns = steps(stones, mover, line, FARTHEST).into_iter().zip(1..);
        let mut turns = turns.filter(|(step, plies)| step.colour != attacker && *plies > 1);
        turns.find_map(|(step, plies)| Some((Attack::quickest(&step.stones, attacker)?, plies)))
    };
    let (Attack { shape, at, .. }, plies) = win(lines[usize::from(is_own)])?;
    let fact = Fact::Breakthrough { is_own, plies, shape, at, better: lines[1].first().target()? };
    (stones.win() == 5 && win(lines[usize::from(!is_own)]).is_none()).then_some((fact, Vec::new()))
}

pub fn balance(stones: &Grid, mover: Colour, lines: [&Line; 2]) -> Option<Balance<Fact>> {
    let (other, better) = (stones.next(mover), lines[1].first().target()?);
    let lines = lines.map(|line| steps(stones, mover, line, FAR));
    let reach = lines[0].len().min(lines[1].len());
    if stones.win() != 5 || reach < LEAST_PLIES {
        return None;
    }
    // While a four waits to be blocked, nobody counts what is in hand.
    let is_settled = |plies: usize| {
        let mut boards = lines.iter().map(|line| &line[plies - 1].stones);
        boards.all(|it| it.fives(mover).is_empty() && it.fives(other).is_empty())
    };
    let weigh = |count: Count, weight: f32, least, plies: std::ops::RangeInclusive<usize>| {
        let gap = |plies: usize, is_own| {
            let colour = if is_own { mover } else { other };
            let [left, instead] = lines.each_ref().map(|it| count.after(&it[..plies], colour));
            let gap = (instead as i32 - left as i32) * if is_own { 1 } else { -1 };
            (gap, plies, Fact::Later { count, is_own, plies, left, better, instead })
        };
        let gaps: Vec<_> = plies.flat_map(|plies| [gap(plies, false), gap(plies, true)]).collect();
        let average = 2.0 * gaps.iter().map(|it| it.0).sum::<i32>() as f32 / gaps.len() as f32;
        let told = gaps.into_iter().filter(|it| count == Count::Threats || is_settled(it.1));
        (weight * average, plainest(told, least).map(|(_, fact)| (fact, Vec::new())))
    };
    let in_hand =
        IN_HAND.map(|(count, weight, least)| weigh(count, weight, least, 1..=reach.min(NEAR)));
    let made = weigh(Count::Threats, THREAT, 2, reach..=reach);
    Some(Balance(in_hand.into_iter().chain([made]).collect()))
}
