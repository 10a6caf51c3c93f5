//! The reasons of Hare and Hounds. The game is solved, so they rest on exact values.

#[cfg(test)]
mod brute_force;
mod fact;
#[cfg(test)]
mod tests;

use sanban_core::{
    EndReason, Engine, Limits, Line, Move, Point, Position, Rules, Seat, Stop, Value,
};

use crate::coach::reason::Found;
use crate::positions::after;
pub use fact::Fact;

const HOUNDS: Seat = Seat::FIRST;
const HARE: Seat = Seat::SECOND;
/// A way through is one that the eye can follow: this many of the hare's steps after the first.
const FURTHER_STEPS: u8 = 2;

pub fn praise(position: &Position, best: &Line, engine: &mut Engine, stop: &Stop) -> Found<Fact> {
    let (step, lines) = (best.first(), solve(position, engine, stop));
    let (to, value) = (step.target()?, line_of(&lines, step)?.value());
    let winning = lines.iter().filter(|line| matches!(line.value(), Value::Win(_))).count();
    let fact = match (position.to_move()?, value) {
        (HOUNDS, Value::Win(1)) => Fact::Traps,
        (HOUNDS, Value::Win(plies)) if winning == 1 => Fact::OnlyTrap(turns(plies)),
        (HOUNDS, Value::Win(plies)) => Fact::TrapsIn(turns(plies)),
        (HOUNDS, _) if winning == 0 => Fact::NoTrap,
        (HARE, Value::Win(_)) if ending(position, step) == Some(EndReason::Escaped) => {
            Fact::Escapes
        }
        (HARE, Value::Win(_)) if is_way(position, step) => Fact::SlipsThrough(to),
        (HARE, Value::Win(_)) => Fact::StaysFree,
        (HARE, Value::Loss(plies))
            if value == lines[0].value() && lines.iter().any(|line| line.value() != value) =>
        {
            Fact::HoldsOut(turns(plies))
        }
        _ => return None,
    };
    Some((fact, vec![to]))
}

pub fn blame(
    position: &Position,
    played: &Line,
    best: &Line,
    engine: &mut Engine,
    stop: &Stop,
) -> Found<Fact> {
    let lines = solve(position, engine, stop);
    let (played, best) = (line_of(&lines, played.first())?, line_of(&lines, best.first())?);
    let (step, better) = (best.first(), best.first().target()?);
    let fact = match (position.to_move()?, best.value(), played.value()) {
        (HOUNDS, Value::Win(1), value) if value != Value::Win(1) => Fact::MissesTrap(better),
        (HOUNDS, Value::Win(_), Value::Loss(_)) => return lets_go(position, played, engine, stop),
        (HOUNDS, Value::Win(least), Value::Win(plies)) if plies > least => {
            Fact::SlowerTrap { moves: turns(plies), instead: turns(least) }
        }
        (HARE, Value::Win(_), value)
            if value != Value::Win(1) && ending(position, step) == Some(EndReason::Escaped) =>
        {
            Fact::MissesEscape(better)
        }
        (HARE, Value::Win(_), Value::Loss(_)) if is_way(position, step) => Fact::MissesWay(better),
        (HARE, Value::Win(_), Value::Loss(plies)) => {
            Fact::GetsTrapped { moves: turns(plies), better }
        }
        (HARE, Value::Loss(most), Value::Loss(plies)) if plies < most => {
            Fact::TrappedSooner { moves: turns(plies), better, instead: turns(most) }
        }
        _ => return None,
    };
    Some((fact, vec![better]))
}

/// How a move of the hounds throws their win away.
fn lets_go(position: &Position, played: &Line, engine: &mut Engine, stop: &Stop) -> Found<Fact> {
    let step = played.first();
    let (to, next) = (step.target()?, after(position, step)?);
    match ending(position, step) {
        Some(EndReason::Stalled) => return Some((Fact::Stalls, vec![to])),
        Some(EndReason::Escaped) => return hare(&next).map(|at| (Fact::OpensWay(at), vec![at])),
        _ => {}
    }
    // If the same pieces win without the limit and the count of vertical moves, one of those is why.
    let afresh = Position::set_up(Rules::hounds(HARE, None).ok()?, &next.pieces(), HARE).ok()?;
    let lines = solve(&afresh, engine, stop);
    if lines.first().is_none_or(|line| matches!(line.value(), Value::Loss(_))) {
        let end = played.moves().iter().try_fold(position.clone(), |at, &step| after(&at, step))?;
        let is_late = end.outcome()?.reason() == EndReason::Limit;
        return Some((if is_late { Fact::TooSlow } else { Fact::WillStall }, vec![to]));
    }
    let wins = lines.iter().filter(|line| matches!(line.value(), Value::Win(_)));
    let way = wins.map(|line| line.first()).find(|&step| is_way(&afresh, step));
    let point = way.unwrap_or(lines[0].first()).target()?;
    Some((if way.is_some() { Fact::OpensWay(point) } else { Fact::LosesHold(point) }, vec![point]))
}

/// Every move with its exact value, best first.
fn solve(position: &Position, engine: &mut Engine, stop: &Stop) -> Vec<Line> {
    let analysis = engine.solve(position, &Limits::new().with_lines(usize::MAX), stop, &mut |_| {});
    analysis.map_or_else(Vec::new, |analysis| analysis.lines().to_vec())
}

fn line_of(lines: &[Line], step: Move) -> Option<&Line> {
    lines.iter().find(|line| line.first() == step)
}

/// The hounds' moves in so many plies that end with one of theirs.
const fn turns(plies: u16) -> u16 {
    plies.div_ceil(2)
}

fn ending(position: &Position, step: Move) -> Option<EndReason> {
    Some(after(position, step)?.outcome()?.reason())
}

fn hare(position: &Position) -> Option<Point> {
    position.rules().points().find(|&point| position.at(point) == Some(HARE))
}

/// Whether the hare steps to the left, and cannot then be kept from getting past the pack.
fn is_way(position: &Position, step: Move) -> bool {
    matches!(step, Move::Step(from, to) if to.column() < from.column())
        && after(position, step).is_some_and(|next| gets_past(&next, FURTHER_STEPS))
}

/// With the hounds to move. Once two of them are to the hare's right, the third cannot trap it.
fn gets_past(position: &Position, steps: u8) -> bool {
    let Some(hare) = hare(position) else { return false };
    let is_behind =
        |point: &Point| position.at(*point) == Some(HOUNDS) && point.column() > hare.column();
    if position.rules().points().filter(is_behind).count() >= 2 {
        return true;
    }
    let children = |position: &Position| -> Vec<Position> {
        position.legal_moves().into_iter().map(|step| position.after(step)).collect()
    };
    let is_answered = |next: &Position| {
        next.outcome().is_some_and(|end| end.reason() == EndReason::Escaped)
            || children(next).iter().any(|then| gets_past(then, steps - 1))
    };
    steps > 0 && position.outcome().is_none() && children(position).iter().all(is_answered)
}
