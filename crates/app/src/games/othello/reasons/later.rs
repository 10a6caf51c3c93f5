//! What differs some moves on, between the play that is expected after a mistake and after the
//! better move: moves, walls, stable discs, edges and parity, each weighed against the others.

use sanban_core::{Line, Point, Position, Seat};
use serde::{Deserialize, Serialize};

use super::{ENDING, Fact, REGIONS, board};
use crate::coach::reason::Found;
use crate::coach::reason::balance::{Balance, plainest};
use crate::games::othello::stable;
use crate::positions::{after, empties};

/// The most plies that a person will follow, and the fewest in which a difference can last.
const FAR: usize = 12;
const LEAST_PLIES: usize = 4;
/// The least difference in discs that is worth telling.
const GAP: i32 = 3;
/// With fewer empty squares, to count the stable discs is only to tell the score.
const STILL_OPEN: usize = 4;

/// What is averaged over the plies: its weight, and the least difference that is worth telling.
const LASTING: [(Count, f32, i32); 5] = [
    (Count::Moves, 0.3, 3),
    (Count::SafeMoves, 0.15, 2),
    (Count::QuietMoves, 0.9, 2),
    (Count::Wall, 0.4, GAP),
    (Count::OddRegions, 1.1, 1),
];
const ROOM: f32 = 0.2;
/// The weights of what is counted where the lines end.
const STABLE_DISC: f32 = 0.2;
const CORNER: f32 = 1.0;
const PASS: f32 = 0.7;
const EDGE_DISC: f32 = 0.14;
const REGION_CLOSED: f32 = 0.3;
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
    /// Discs anywhere that no line leaves open to a flip.
    Stable,
    /// Corners that this side holds or could take.
    Corners,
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
            Self::Corners => {
                own().filter(|disc| board::corners(position).contains(disc)).count()
                    + at_turn(&|turn| board::open_corners(turn).len())
            }
            Self::Stable => {
                stable::discs(position).iter().filter(|&&it| position.at(it) == Some(seat)).count()
            }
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
        let (mover, better) = (start.to_move()?, best.first().target()?);
        Some(Self { played: walk(played), best: walk(best), better, mover, other: mover.other() })
    }

    pub fn balance(&self) -> Balance<Fact> {
        let lasting = LASTING.map(|(count, weight, least)| self.lasting(count, weight, least));
        let others = [
            self.corners(),
            self.stable(),
            self.edges(),
            self.parity(),
            self.passes(),
            self.room(),
        ];
        Balance(lasting.into_iter().chain(others).flatten().collect())
    }

    pub fn may_cost_edges(&self) -> bool {
        self.reach(FAR) < LEAST_PLIES
            || self.loses_rows()
            || self.edges().is_some_and(|(_, found)| found.is_some())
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
        let (last, empties) = (self.reach(usize::MAX), empties(&self.played[0]));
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
            (2..=FAR).contains(&plies) && (is_turn || is_parity || count == Count::Wall)
        };
        let told = plainest(gaps.into_iter().filter(can_be_told), least);
        Some((weight * average, told.map(|it| self.told(count, it))))
    }

    /// Potential mobility: empty squares beside the other side's discs. It is only weighed, since
    /// the moves or the walls tell the same more plainly.
    fn room(&self) -> Option<(f32, Found<Fact>)> {
        let beside = |position: &Position, seat| {
            let is_beside =
                |at| board::neighbours(position, at).any(|it| position.at(it) == Some(seat));
            let empty = position.rules().points().filter(|&at| position.at(at).is_none());
            empty.filter(|&at| is_beside(at)).count() as f32
        };
        let lead = |it: &Position| beside(it, self.other) - beside(it, self.mover);
        let last = self.reach(usize::MAX);
        let lost: f32 = (1..=last).map(|at| lead(&self.best[at]) - lead(&self.played[at])).sum();
        (last >= LEAST_PLIES && empties(&self.played[0]) > ENDING)
            .then(|| (ROOM * lost / last as f32, None))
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

    /// By how much both seats' counts after so many plies are worse for the mover in the line played.
    fn net_gap(&self, count: Count, plies: usize) -> i32 {
        self.gap(count, self.mover, plies) + self.gap(count, self.other, plies)
    }

    fn loses_rows(&self) -> bool {
        self.net_gap(Count::Anchored, self.reach(usize::MAX)) >= GAP
    }

    fn stable(&self) -> Option<(f32, Found<Fact>)> {
        let last = self.reach(empties(&self.played[0]).saturating_sub(STILL_OPEN));
        let lost = self.net_gap(Count::Stable, last);
        let fewer = |count| {
            let gaps = self.gaps(count, last.min(FAR)).filter(|it| it.1 > 1);
            plainest(gaps, GAP).map(|it| self.told(count, it))
        };
        let in_rows = || self.corner().or_else(|| fewer(Count::Anchored));
        let told = (self.loses_rows().then(in_rows).flatten())
            .or_else(|| (lost >= GAP).then(|| fewer(Count::Stable)).flatten());
        (last > 1).then_some((STABLE_DISC * lost as f32, told))
    }

    fn edges(&self) -> Option<(f32, Found<Fact>)> {
        let lost = self.lead_lost(self.ends()?, &board::edges(&self.played[0]).concat());
        let told = (self.corner().filter(|_| self.loses_rows()))
            .or_else(|| self.edge().filter(|_| lost >= GAP));
        Some((EDGE_DISC * lost as f32, told))
    }

    /// Who has the corners, or access to them, where the lines break off.
    fn corners(&self) -> Option<(f32, Found<Fact>)> {
        let (count, last) = (Count::Corners, self.reach(usize::MAX));
        if last < LEAST_PLIES || self.ends().is_some() {
            return None;
        }
        // Access comes and goes, so it is told only from where it lasts.
        let lasting = |seat| {
            let plies = (2..=last).rev().take_while(|&it| self.gap(count, seat, it) > 0).last()?;
            (plies <= FAR).then(|| self.told(count, (plies, seat)))
        };
        let told = self.corner().or_else(|| lasting(self.other)).or_else(|| lasting(self.mover));
        Some((CORNER * self.net_gap(count, last) as f32, told))
    }

    fn passes(&self) -> Option<(f32, Found<Fact>)> {
        let passes = |line: &[Position], seat| {
            line.iter().filter(|it| it.to_move() == Some(seat) && it.must_pass()).count() as i32
        };
        let [[own, others], [own_instead, others_instead]] = [&self.played, &self.best]
            .map(|line| [self.mover, self.other].map(|it| passes(line, it)));
        let is_own = own > 0 && own_instead == 0;
        let told = (is_own || (others == 0 && others_instead > 0))
            .then_some((Fact::LaterPass { is_own, better: self.better }, Vec::new()));
        let more = (own - others) - (own_instead - others_instead);
        (self.reach(FAR) >= LEAST_PLIES).then_some((PASS * more as f32, told))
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
        let find = |one, other, seat| corners.into_iter().find(|&it| only_in(one, other, it, seat));
        if let Some(corner) = find(&self.played, &self.best, self.other) {
            return Some((Fact::CornerFalls { corner, better }, vec![corner]));
        }
        let corner = find(&self.best, &self.played, self.mover)?;
        Some((Fact::ForgoesCorner { corner, better }, vec![corner]))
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
        } else if closed > 1 && left[0] < instead[0] {
            Some(Fact::LosesParity { left, better, instead })
        } else {
            None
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
