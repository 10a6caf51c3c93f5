//! Why a move is a mistake. Each test looks at the better move too, and is silent if that has the
//! same fault.

use sanban_core::{Engine, Limits, Line, Move, Opponent, Point, Position, Seat, Stop, Value};

use super::later::{Count, Lines};
use super::{ENDING, Fact, REGIONS, board};
use crate::coach::reason::Found;
use crate::coach::reason::balance::Balance;
use crate::coach::values::number;
use crate::positions::{after, empties};

/// Enough to find a sensible reply, or to solve a dozen empty squares.
const NODES: u64 = 30_000;
/// A corner that changes hands within this many plies belongs to the move's story.
const SOON: usize = 6;
/// A longer wipe-out is not one that a person could be expected to see.
const WIPE_OUT_MOVES: usize = 8;
/// A corner is worth taking if that costs fewer discs than this, beside the best reply.
const FAIR_PRICE: f32 = 3.0;

/// One of the two moves that are compared.
struct Choice {
    square: Point,
    value: Value,
    next: Position,
    /// Who fills which square in the expected play, from this move on.
    line: Vec<(Seat, Point)>,
    /// The opponent's expected answer, unless that is a pass, and the position after it.
    reply: Option<(Point, Position)>,
}

/// The move that was played, beside the better one.
struct Comparison<'a> {
    position: &'a Position,
    lines: Lines,
    balance: Balance<Fact>,
    mover: Seat,
    empties: usize,
    played: Choice,
    best: Choice,
    /// The corners that the opponent can take after the move played, and would do well to.
    prizes: Vec<Point>,
}

pub fn blame(
    position: &Position,
    played: &Line,
    best: &Line,
    engine: &mut Engine,
    stop: &Stop,
) -> Found<Fact> {
    let lines = Lines::new(position, played, best)?;
    let played = Choice::new(position, played, engine, stop)?;
    let comparison = Comparison {
        position,
        balance: lines.balance(),
        lines,
        mover: position.to_move()?,
        empties: empties(position),
        prizes: played.prizes(engine, stop),
        played,
        best: Choice::new(position, best, engine, stop)?,
    };
    let faults = [
        Comparison::gives_corner,
        Comparison::misses_corner,
        Comparison::loses_corner,
        Comparison::x_square,
        Comparison::pass,
        Comparison::edge,
        Comparison::region,
        Comparison::few_moves,
        Comparison::c_square,
        Comparison::opens_moves,
        Comparison::wall,
        Comparison::later,
    ];
    // What is given up for something greater is a sacrifice, and no fault.
    let is_paid = comparison.balance.is_paid();
    (comparison.wipe_out().or_else(|| comparison.forced_wipe_out()))
        .or_else(|| faults.into_iter().filter(|_| !is_paid).find_map(|test| test(&comparison)))
        .or_else(|| comparison.result())
}

impl Choice {
    /// Follows a line. The engine adds a missing reply, and the rest of an ending.
    fn new(start: &Position, given: &Line, engine: &mut Engine, stop: &Stop) -> Option<Self> {
        let (square, next) = (given.first().target()?, after(start, given.first())?);
        let mut moves = given.replies().iter().copied();
        let (mut line, mut reply) = (vec![(start.to_move()?, square)], None);
        let (mut position, limits) = (next.clone(), Limits::new().with_nodes(NODES));
        while let Some(seat) = position.to_move() {
            let is_reply = position == next;
            let mut search = || {
                let analysis = if empties(&position) <= ENDING {
                    engine.solve(&position, &limits, stop, &mut |_| {})?
                } else if is_reply {
                    engine.think(&position, Opponent::STRONGEST, &limits, stop, &mut |_| {})?
                } else {
                    return None;
                };
                (!stop.is_set()).then(|| analysis.best())
            };
            let Some(played) = moves.next().or_else(&mut search) else { break };
            if position.play(played).is_err() {
                break;
            }
            line.extend(played.target().map(|point| (seat, point)));
            if is_reply {
                reply = played.target().map(|point| (point, position.clone()));
            }
        }
        Some(Self { square, value: given.value(), next, line, reply })
    }

    /// A corner that is poisoned, or matters less than another square, is not why a move is bad.
    fn prizes(&self, engine: &mut Engine, stop: &Stop) -> Vec<Point> {
        let mut corners = board::open_corners(&self.next);
        match self.reply {
            _ if corners.is_empty() => {}
            Some((reply, _)) if corners.contains(&reply) => corners = vec![reply],
            _ => {
                let limits = Limits::new().with_nodes(4 * NODES).with_lines(usize::MAX);
                let all = engine.think(&self.next, Opponent::STRONGEST, &limits, stop, &mut |_| {});
                let Some(all) = all else { return Vec::new() };
                let fair = number(all.value()) - FAIR_PRICE;
                let good = all.lines().iter().filter(|line| number(line.value()) > fair);
                let good: Vec<_> = good.filter_map(|line| line.first().target()).collect();
                corners.retain(|corner| good.contains(corner));
            }
        }
        corners
    }

    /// Who fills a square within the first `plies` of the expected play.
    fn taker(&self, square: Point, plies: usize) -> Option<Seat> {
        self.line.iter().take(plies).find(|&&(_, point)| point == square).map(|&(seat, _)| seat)
    }

    /// The last move in a region, if the expected play fills it.
    fn last_in(&self, region: &[Point]) -> Option<(Seat, Point)> {
        let mut moves = self.line.iter().filter(|(_, point)| region.contains(point));
        moves.nth(region.len() - 1).copied()
    }

    fn any_reply(&self, test: impl Fn(&Position) -> bool) -> bool {
        board::children(&self.next).any(|position| test(&position))
    }
}

impl Comparison<'_> {
    fn wipe_out(&self) -> Found<Fact> {
        let Self { played, best, .. } = self;
        if board::is_wiped_out(&best.next) && !board::is_wiped_out(&played.next) {
            return Some((Fact::MissesWipeOut(best.square), vec![best.square]));
        }
        let wipes_out = |&at: &Point| board::is_wiped_out(&played.next.after(Move::Place(at)));
        let reply = board::playable(&played.next).into_iter().find(wipes_out)?;
        (!best.any_reply(board::is_wiped_out)).then(|| (Fact::AllowsWipeOut(reply), vec![reply]))
    }

    fn forced_wipe_out(&self) -> Found<Fact> {
        let Self { played, best, .. } = self;
        let all = i16::from(self.position.rules().size()).pow(2);
        let is_forced = |choice: &Choice, other: &Choice, margin| {
            let value = Value::Margin(margin);
            choice.value == value && other.value != value && choice.line.len() <= WIPE_OUT_MOVES
        };
        if is_forced(played, best, -all) {
            let &(reply, _) = played.reply.as_ref()?;
            return Some((Fact::AllowsForcedWipeOut(reply), vec![reply]));
        }
        is_forced(best, played, all)
            .then(|| (Fact::MissesForcedWipeOut(best.square), vec![best.square]))
    }

    /// Whether the opponent is expected to get a corner after the better move too.
    fn goes_anyway(&self, corner: Point) -> bool {
        board::open_corners(&self.best.next).contains(&corner)
            || self.best.taker(corner, SOON).is_some_and(|seat| seat != self.mover)
    }

    fn gives_corner(&self) -> Found<Fact> {
        let given = board::open_corners(&self.played.next);
        if given.len() <= board::open_corners(&self.best.next).len() {
            return None;
        }
        let corner = self.prizes.iter().copied().find(|&corner| !self.goes_anyway(corner))?;
        Some((Fact::GivesCorner(corner), vec![corner]))
    }

    fn misses_corner(&self) -> Found<Fact> {
        let (corners, corner) = (board::corners(self.position), self.best.square);
        let is_missed = corners.contains(&corner)
            && !corners.contains(&self.played.square)
            && self.played.taker(corner, SOON) != Some(self.mover);
        is_missed.then(|| (Fact::MissesCorner(corner), vec![corner]))
    }

    fn loses_corner(&self) -> Found<Fact> {
        let (reply, ref then) = *self.played.reply.as_ref()?;
        let corner = board::lost_corner(then)?;
        let is_avoidable = !self.goes_anyway(corner)
            && board::open_corners(&self.best.next).is_empty()
            && !self.best.any_reply(|then| board::lost_corner(then).is_some());
        is_avoidable.then(|| (Fact::LosesCorner { reply, corner }, vec![reply, corner]))
    }

    fn pass(&self) -> Found<Fact> {
        let Self { played, best, .. } = self;
        if best.next.must_pass() && !played.next.must_pass() {
            return Some((Fact::MissesPass(best.square), vec![best.square]));
        }
        let (reply, ref then) = *played.reply.as_ref()?;
        (then.must_pass() && best.next.outcome().is_none() && !best.any_reply(Position::must_pass))
            .then(|| (Fact::AllowsPass(reply), vec![reply]))
    }

    fn edge(&self) -> Found<Fact> {
        let Self { position, played, best, .. } = self;
        let missed = board::secured(position, &best.next);
        if missed.len() >= 3
            && board::secured(position, &played.next).is_empty()
            && played.taker(best.square, SOON) != Some(self.mover)
        {
            return Some((Fact::MissesEdge { better: best.square, discs: missed.len() }, missed));
        }
        let (reply, ref then) = *played.reply.as_ref()?;
        let given = board::secured(&played.next, then);
        let is_as_bad = |then: &Position| board::secured(&best.next, then).len() + 2 > given.len();
        (given.len() >= 3 && !best.any_reply(is_as_bad))
            .then(|| (Fact::GivesEdge { reply, discs: given.len() }, given.clone()))
    }

    fn region(&self) -> Found<Fact> {
        let region = board::region(self.position, self.played.square);
        if self.empties > REGIONS || region.len() > 6 || region.len() == self.empties {
            return None;
        }
        let ((taker, last), (otherwise, _)) =
            (self.played.last_in(&region)?, self.best.last_in(&region)?);
        (taker != self.mover && otherwise == self.mover)
            .then_some((Fact::LosesRegion(last), region))
    }

    fn later(&self) -> Found<Fact> {
        // Stable discs all over the board show least where to look.
        let is_plain = |fact: &Fact| !matches!(fact, Fact::Later { count: Count::Stable, .. });
        self.balance.heaviest_of(is_plain).or_else(|| self.balance.heaviest())
    }

    fn result(&self) -> Found<Fact> {
        let (Value::Margin(from), Value::Margin(to)) = (self.best.value, self.played.value) else {
            return None;
        };
        (from.signum() > to.signum())
            .then(|| (Fact::TurnsResult { from, to }, vec![self.played.square]))
    }

    /// The empty corner that the move touches, if that is a risk which the better move avoids.
    fn risked_corner(&self) -> Option<Point> {
        let corner = board::empty_corner_beside(self.position, self.played.square)?;
        let is_risk = self.empties > ENDING
            && board::empty_corner_beside(self.position, self.best.square).is_none()
            && self.played.taker(corner, usize::MAX) != Some(self.mover)
            && !self.goes_anyway(corner);
        is_risk.then_some(corner)
    }

    fn is_diagonal_to(&self, corner: Point) -> bool {
        corner.row() != self.played.square.row() && corner.column() != self.played.square.column()
    }

    fn x_square(&self) -> Found<Fact> {
        let corner = self.risked_corner().filter(|&corner| self.is_diagonal_to(corner))?;
        Some((Fact::XSquare(corner), vec![self.played.square, corner]))
    }

    fn c_square(&self) -> Found<Fact> {
        let corner = self.risked_corner().filter(|&corner| !self.is_diagonal_to(corner))?;
        // Strong players often take a C-square, so the lines must bear the risk out.
        self.lines
            .may_cost_edges()
            .then(|| (Fact::CSquare(corner), vec![self.played.square, corner]))
    }

    fn few_moves(&self) -> Found<Fact> {
        let (reply, ref then) = *self.played.reply.as_ref()?;
        let (moves, better) = (board::playable(then), self.best.square);
        let kept =
            board::children(&self.best.next).map(|then| board::playable(&then).len()).min()?;
        let left = moves.len();
        (self.empties > ENDING && (1..=5).contains(&left) && kept >= left + 2)
            .then_some((Fact::FewMoves { reply, left, better, kept }, moves))
    }

    fn opens_moves(&self) -> Found<Fact> {
        let (mut moves, others) =
            (board::playable(&self.played.next), board::playable(&self.best.next));
        let (given, better, instead) = (moves.len(), self.best.square, others.len());
        moves.retain(|square| !others.contains(square));
        (self.empties > ENDING && instead > 0 && given >= instead + 2 + instead / 7)
            .then_some((Fact::OpensMoves { given, better, instead }, moves))
    }

    fn wall(&self) -> Found<Fact> {
        let discs = board::outer_flips(self.position, &self.played.next);
        let instead = board::outer_flips(self.position, &self.best.next).len();
        let (flipped, better) = (discs.len(), self.best.square);
        (self.empties > REGIONS && flipped >= instead + 2)
            .then_some((Fact::BuildsWall { flipped, better, instead }, discs))
    }
}
