//! Reasons between two seats while nobody has a win in sight: who gets to make the next three.

use std::collections::BTreeSet;

use sanban_core::{Colour, Point};
use sanban_rules::gomoku::Grid;

use super::fact::Fact;
use super::threat_made;
use crate::coach::reason::Found;

pub fn praise(stones: &Grid, mover: Colour, at: Point) -> Found<Fact> {
    if let Some(three) = three_at(stones, stones.next(mover), at) {
        return Some((Fact::PreventsThree, three));
    }
    let made = stones.with(at, mover);
    let prepares = |&next: &Point| {
        let threes = made.with(next, mover).open_threes(next);
        threes.iter().any(|three| three.contains(&at)) && made.foul(next, mover).is_none()
    };
    let points: Vec<_> = made.gaps(mover, 2).into_iter().filter(prepares).collect();
    let slope = |point: &Point| {
        let (across, down) =
            (point.column().cmp(&at.column()) as i8, point.row().cmp(&at.row()) as i8);
        (across, down).max((-across, -down))
    };
    let lines = points.iter().map(slope).collect::<BTreeSet<_>>().len();
    (lines > 1).then_some((Fact::PreparesThrees(lines), points))
}

pub fn blame(
    stones: &Grid,
    mover: Colour,
    at: Point,
    reply: Option<Point>,
    better: Point,
) -> Found<Fact> {
    let (other, played) = (stones.next(mover), stones.with(at, mover));
    if threat_made(&played, mover, at).is_some() {
        return None;
    }
    if stones.is_alone(at) && !stones.is_alone(better) {
        return Some((Fact::FarAway, vec![at]));
    }
    if let Some(reply) = reply
        && let Some(three) = three_at(&played, other, reply)
        && three_at(&stones.with(better, mover), other, reply).is_none()
    {
        return Some((Fact::AllowsThree { reply, better }, three));
    }
    three_at(stones, mover, better).map(|three| (Fact::MissesThree(better), three))
}

/// The open three that a colour could make on a point.
pub fn three_at(stones: &Grid, colour: Colour, at: Point) -> Option<Vec<Point>> {
    let made = stones.is_empty(at).then(|| stones.with(at, colour))?;
    made.open_threes(at).pop().filter(|_| stones.foul(at, colour).is_none())
}
