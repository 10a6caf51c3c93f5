//! What differs some moves on, between the play that is expected after a mistake and after the
//! better move: moves, walls, edges and parity, each weighed against the others.

use sanban_core::{Line, Point, Position, Seat};
use serde::{Deserialize, Serialize};

use super::{ENDING, Fact, REGIONS, board};
use crate::coach::reason::Found;
use crate::coach::reason::balance::{Balance, plainest};
use crate::positions::{after, empties};

/// The most plies that a person will follow, and the fewest in which a difference can last.
const FAR: usize = 12;
const LEAST_PLIES: usize = 4;
/// The least difference in discs that is worth telling.
const GAP: i32 = 3;

/// What is averaged over the plies: its weight, and the least difference that is worth telling.
const LASTING: [(Count, f32, i32); 5] = [
    (Count::Moves, 0.3, 3),
    (Count::SafeMoves, 0.3, 2),
    (Count::QuietMoves, 0.8, 2),
    (Count::Wall, 0.3, GAP),
    (Count::OddRegions, 0.55, 1),
];
/// The weights of what is counted where the lines end.
const ANCHORED_DISC: f32 = 0.14;
const EDGE_DISC: f32 = 0.07;
const REGION_CLOSED: f32 = 0.27;
const LAST_MOVE: f32 = 1.0;

/// Something to be counted on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    Moves,
    /// Moves that touch no empty corner.
    SafeMoves,
    /// Safe moves that flip only inner discs.
    QuietMoves,
    /// Discs that touch an empty square.
    Wall,
    /// Regions of an odd number of squares in which only this side can play.
    OddRegions,
    /// Discs in an unbroken row along an edge from their own corner.
    Anchored,
}

impl Count {
    fn of(self, position: &Position, seat: Seat) -> usize {
        let own = || position.rules().points().filter(|&point| position.at(point) == Some(seat));
        let is_safe = |&square: &Point| board::empty_corner_beside(position, square).is_none();
        let safe = |turn: &Position| board::playable(turn).into_iter().filter(is_safe);
        let at_turn = |count: &dyn Fn(&Position) -> usize| {
            board::turn_of(position, seat).map_or(0, |turn| count(&turn))
        };
        match self {
            Self::Moves => at_turn(&|turn| board::playable(turn).len()),
            Self::SafeMoves => at_turn(&|turn| safe(turn).count()),
            Self::QuietMoves => {
                at_turn(&|turn| safe(turn).filter(|&it| board::is_quiet(turn, it)).count())
            }
            Self::Wall => own().filter(|&disc| board::is_outer(position, disc)).count(),
            Self::OddRegions => at_turn(&board::own_odd_regions),
            Self::Anchored => board::anchored(position, seat).len(),
        }
    }
}

/// The positions of both lines, from before their first moves.
pub struct Lines {
    played: Vec<Position>,
    best: Vec<Position>,
    better: Point,
    mover: Seat,
    other: Seat,
}

impl Lines {
    pub fn new(start: &Position, played: &Line, best: &Line) -> Option<Self> {
        let walk = |line: &Line| {
            let mut moves = line.moves().iter();
            std::iter::successors(Some(start.clone()), |now| after(now, *moves.next()?)).collect()
        };
        let mover = start.to_move()?;
        let other = if mover == Seat::FIRST { Seat::SECOND } else { Seat::FIRST };
        Some(Self {
            played: walk(played),
            best: walk(best),
            better: best.first().target()?,
            mover,
            other,
        })
    }

    pub fn balance(&self) -> Balance<Fact> {
        let lasting = LASTING.map(|(count, weight, least)| self.lasting(count, weight, least));
        Balance(lasting.into_iter().chain([self.edges(), self.parity()]).flatten().collect())
    }

    pub fn may_cost_edges(&self) -> bool {
        self.reach(FAR) < LEAST_PLIES
            || self.edges().is_some_and(|(weight, found)| weight > 0.0 && found.is_some())
    }

    /// The plies that both lines reach, up to `most`.
    fn reach(&self, most: usize) -> usize {
        most.min(self.played.len() - 1).min(self.best.len() - 1)
    }

    /// By how much a seat's count after so many plies is worse for the mover in the line played.
    fn gap(&self, count: Count, seat: Seat, plies: usize) -> i32 {
        let [played, best] = [&self.played, &self.best].map(|it| count.of(&it[plies], seat) as i32);
        if (seat == self.mover) == (count == Count::Wall) { played - best } else { best - played }
    }

    /// Both sides' gaps at each ply, up to `last`.
    fn gaps(&self, count: Count, last: usize) -> impl Iterator<Item = (i32, usize, Seat)> {
        (1..=last).flat_map(move |plies| {
            [self.other, self.mover].map(|seat| (self.gap(count, seat, plies), plies, seat))
        })
    }

    fn told(&self, count: Count, (plies, seat): (usize, Seat)) -> (Fact, Vec<Point>) {
        let [left, instead] = [&self.played, &self.best].map(|it| count.of(&it[plies], seat));
        let (is_own, better) = (seat == self.mover, self.better);
        (Fact::Later { count, is_own, plies, left, better, instead }, Vec::new())
    }

    fn lasting(&self, count: Count, weight: f32, least: i32) -> Option<(f32, Found<Fact>)> {
        let (last, empties) = (self.reach(FAR), empties(&self.played[0]));
        let is_parity = count == Count::OddRegions;
        let matters = if is_parity { empties <= REGIONS + FAR } else { empties > ENDING };
        if last < LEAST_PLIES || !matters {
            return None;
        }
        let gaps: Vec<_> = self.gaps(count, last).collect();
        let average = gaps.iter().map(|it| it.0).sum::<i32>() as f32 / last as f32;
        // Moves are told at their side's turn, and anything after a reply, which may undo it.
        let can_be_told = |&(_, plies, seat): &(i32, usize, Seat)| {
            let is_turn = self.played[plies].to_move() == Some(seat);
            plies > 1 && (is_turn || is_parity || count == Count::Wall)
        };
        let told = plainest(gaps.into_iter().filter(can_be_told), least);
        Some((weight * average, told.map(|it| self.told(count, it))))
    }

    /// The boards at the end of the game, if both lines go that far.
    fn ends(&self) -> Option<[&Position; 2]> {
        Some([self.played.last()?, self.best.last()?])
            .filter(|ends| ends.iter().all(|it| it.outcome().is_some()))
    }

    /// By how much the mover's lead on these squares is smaller on the first of two boards.
    fn lead_lost(&self, boards: [&Position; 2], squares: &[Point]) -> i32 {
        let sign = |seat| if seat == self.mover { 1 } else { -1 };
        let lead = |it: &Position| squares.iter().filter_map(|&at| it.at(at)).map(sign).sum();
        let [played, best]: [i32; 2] = boards.map(lead);
        best - played
    }

    fn edges(&self) -> Option<(f32, Found<Fact>)> {
        let (count, last) = (Count::Anchored, self.reach(usize::MAX));
        let anchored = self.gap(count, self.mover, last) + self.gap(count, self.other, last);
        let rim = board::edges(&self.played[0]).concat();
        let at_end = self.ends().map_or(0, |ends| self.lead_lost(ends, &rim));
        let stable = || {
            let gaps = self.gaps(count, self.reach(FAR)).filter(|it| it.1 > 1);
            plainest(gaps, GAP).map(|it| self.told(count, it))
        };
        let lasts = anchored >= GAP;
        let told = (self.corner().filter(|_| lasts))
            .or_else(|| self.edge().filter(|_| at_end >= GAP))
            .or_else(|| stable().filter(|_| lasts));
        (last > 1).then_some((ANCHORED_DISC * anchored as f32 + EDGE_DISC * at_end as f32, told))
    }

    fn corner(&self) -> Found<Fact> {
        let (plies, better) = (self.reach(FAR), self.better);
        let corners = board::corners(&self.played[0]);
        let is_behind =
            |at: usize| self.lead_lost([&self.played[at], &self.best[at]], &corners) > 0;
        if !is_behind(plies) || !is_behind(self.reach(usize::MAX)) {
            return None;
        }
        let only_in = |one: &[Position], other: &[Position], corner, seat| {
            one[plies].at(corner) == Some(seat)
                && other.iter().all(|it| it.at(corner) != Some(seat))
        };
        let falls =
            corners.into_iter().find(|&it| only_in(&self.played, &self.best, it, self.other));
        let missed =
            corners.into_iter().find(|&it| only_in(&self.best, &self.played, it, self.mover));
        let falls = falls.map(|corner| (Fact::CornerFalls { corner, better }, vec![corner]));
        falls
            .or_else(|| missed.map(|corner| (Fact::ForgoesCorner { corner, better }, vec![corner])))
    }

    fn edge(&self) -> Found<Fact> {
        let ends = self.ends()?;
        let held = |edge: &[Point]| {
            ends.map(|end| edge.iter().filter(|&&it| end.at(it) == Some(self.mover)).count())
        };
        let gap = |edge: &Vec<Point>| held(edge)[1] as i32 - held(edge)[0] as i32;
        let edge = board::edges(ends[0]).into_iter().max_by_key(gap)?;
        let ([left, instead], ends, better) = (held(&edge), [edge[0], *edge.last()?], self.better);
        (gap(&edge) >= GAP).then_some((Fact::LosesEdge { ends, left, better, instead }, edge))
    }

    /// Who gets the last moves: those of the regions, and that of the game.
    fn parity(&self) -> Option<(f32, Found<Fact>)> {
        self.ends()?;
        let (lines, better) = ([&self.played, &self.best], self.better);
        let [left, instead] =
            lines.map(|line| [self.mover, self.other].map(|seat| regions_closed(line, seat)));
        let lead = |[own, others]: [usize; 2]| own as i32 - others as i32;
        let closed = lead(instead) - lead(left);
        let [has_last, would_have] =
            lines.map(|line| i32::from(line[line.len() - 2].to_move() == Some(self.mover)));
        let last = would_have - has_last;
        let fact = if last > 0 && closed > 0 {
            Some(Fact::LosesLastMove(better))
        } else {
            (closed > 1 && left[0] < instead[0]).then_some(Fact::LosesParity {
                left,
                better,
                instead,
            })
        };
        let weight = REGION_CLOSED * closed as f32 + LAST_MOVE * last as f32;
        Some((weight, fact.map(|fact| (fact, Vec::new()))))
    }
}

/// How often in a line a seat fills the last square of a region.
fn regions_closed(line: &[Position], seat: Seat) -> usize {
    let closes = |[now, next]: &[Position; 2]| {
        let is_filled = |&at: &Point| now.at(at).is_none() && next.at(at).is_some();
        now.to_move() == Some(seat)
            && now.rules().points().find(is_filled).is_some_and(|at| !board::is_outer(next, at))
    };
    line.windows(2).filter_map(<[_]>::first_chunk).filter(|pair| closes(pair)).count()
}
