//! Reasons at a table of any size but two, where a four can be left to a later player.

use sanban_core::{Colour, Point};
use sanban_rules::gomoku::Grid;

use super::attack::Attack;
use super::fact::{Deed, Fact};
use super::threat_made;
use crate::coach::reason::Found;

pub fn praise(stones: &Grid, mover: Colour, at: Point) -> Found<Fact> {
    let blocked = |colour| {
        let four = stones.four_behind(at, colour);
        (!four.is_empty()).then_some((Fact::BlocksSeat(colour.usual_seat()), four))
    };
    let made = stones.with(at, mover);
    outnumbering(&made, mover)
        .map(|fives| (Fact::Outnumbers(fives.len()), fives))
        .or_else(|| others(stones, mover).find_map(blocked))
        .or_else(|| threat_made(&made, mover, at))
}

pub fn blame(stones: &Grid, mover: Colour, at: Point, better: Point) -> Found<Fact> {
    let (played, best) = (stones.with(at, mover), stones.with(better, mover));
    if let (Some((colour, fives)), None) = (overdue(&played, mover), overdue(&best, mover)) {
        return Some(if colour == stones.next(mover) {
            Attack::five(&played, colour, fives[0])?.told(Deed::Allows)
        } else {
            (Fact::LeavesFives { seat: colour.usual_seat(), fives: fives.len() }, fives)
        });
    }
    let missed = outnumbering(&best, mover).filter(|_| outnumbering(&played, mover).is_none())?;
    Some((Fact::MissesOutnumbering(better), [missed, vec![better]].concat()))
}

/// The other seats, in the order in which they move.
fn others(stones: &Grid, mover: Colour) -> impl Iterator<Item = Colour> {
    let seats =
        std::iter::successors(Some(stones.next(mover)), |&colour| Some(stones.next(colour)));
    seats.take_while(move |&colour| colour != mover)
}

/// The first colour with more points that make five than there are players before it to block them.
fn overdue(stones: &Grid, mover: Colour) -> Option<(Colour, Vec<Point>)> {
    others(stones, mover).enumerate().find_map(|(blockers, colour)| {
        let fives = stones.fives(colour);
        (fives.len() > blockers).then_some((colour, fives))
    })
}

/// The mover's points that make five, if the others can neither block them all nor win first.
fn outnumbering(stones: &Grid, mover: Colour) -> Option<Vec<Point>> {
    let (fives, blockers) = (stones.fives(mover), others(stones, mover).count());
    let is_first = || others(stones, mover).all(|colour| stones.fives(colour).is_empty());
    (blockers > 0 && fives.len() > blockers && is_first()).then_some(fives)
}
