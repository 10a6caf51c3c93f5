//! Gomoku's reasons, under all three rules.

mod attack;
#[cfg(test)]
mod brute_force;
mod crowd;
mod fact;
mod later;
mod other_lengths;
mod positional;
#[cfg(test)]
mod tests;
mod two_seats;

use sanban_core::{Colour, Engine, Line, MoveError, Point, Position, Stop};
use sanban_rules::gomoku::Grid;

use crate::coach::reason::Found;
use attack::Attack;
use fact::Deed;
pub use fact::Fact;

pub fn praise(position: &Position, best: &Line) -> Found<Fact> {
    let ((stones, mover), at) = (position.stones()?, best.first().target()?);
    if let Some(five) = Attack::five(stones, mover, at) {
        return Some(five.told(Deed::Makes));
    }
    let next = stones.next(mover);
    if next != mover
        && Attack::five(stones, next, at).is_some()
        && let Some(&five) = stones.with(at, mover).fives(next).first()
    {
        return Some((Fact::TooLate(five), vec![at, five]));
    }
    match position.rules().colours() {
        2 => two_seats::praise(stones, mover, at, best.value()),
        _ => crowd::praise(stones, mover, at),
    }
}

pub fn blame(
    position: &Position,
    played: &Line,
    best: &Line,
    engine: &mut Engine,
    stop: &Stop,
) -> Found<Fact> {
    let (stones, mover) = position.stones()?;
    let (at, better) = (played.first().target(), best.first().target()?);
    match position.check(played.first()) {
        Ok(()) => {}
        Err(MoveError::Forbidden(foul)) => return Some((Fact::Forbidden(foul), vec![at?])),
        Err(_) => return None,
    }
    if at.is_some_and(|at| Attack::five(stones, mover, at).is_some()) {
        return None;
    }
    if let Some(five) = Attack::five(stones, mover, better) {
        return Some(five.told(Deed::Misses));
    }
    let found = match position.rules().colours() {
        2 => two_seats::blame(position, played, best, engine, stop),
        _ => crowd::blame(stones, mover, at?, better),
    };
    found.or_else(|| overline(stones, mover, at?, better))
}

/// A line of six that is legal and no five can only be the standard rule's.
fn overline(stones: &Grid, mover: Colour, at: Point, better: Point) -> Found<Fact> {
    let line = stones.with(at, mover).overline(at)?;
    let is_avoided = stones.with(better, mover).overline(better).is_none();
    is_avoided.then(|| (Fact::Overline, [line, vec![at]].concat()))
}

/// The four that a stone has made, or else its open three.
fn threat_made(made: &Grid, mover: Colour, at: Point) -> Found<Fact> {
    match made.fives_with(at).first() {
        Some(&five) => Some((Fact::MakesFour(five), made.four_behind(five, mover))),
        None => made.open_threes(at).pop().map(|three| (Fact::MakesOpenThree, three)),
    }
}
