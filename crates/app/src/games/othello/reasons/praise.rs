//! Why a move is good: the first of these that holds, from the plainest to the subtlest.

use sanban_core::{Line, Position, Value};

use super::{ENDING, Fact, REGIONS, board};
use crate::coach::reason::Found;
use crate::positions::{after, empties};

pub fn praise(position: &Position, best: &Line) -> Found<Fact> {
    let (square, next) = (best.first().target()?, after(position, best.first())?);
    let (empties, replies) = (empties(position), board::playable(&next));
    if board::is_wiped_out(&next) {
        return Some((Fact::WipesOut, vec![square]));
    }
    let exact = || match best.value() {
        Value::Margin(margin) if margin >= 0 => Some((Fact::Exact(margin), vec![square])),
        _ => None,
    };
    let Some(turned) = board::turned(position).filter(|_| next.outcome().is_none()) else {
        return exact();
    };
    if board::corners(position).contains(&square) {
        return Some((Fact::TakesCorner, vec![square]));
    }
    if next.must_pass() {
        return Some((Fact::ForcesPass, vec![square]));
    }
    if let Some(corner) = board::lost_corner(&next)
        && !board::open_corners(position).contains(&corner)
    {
        return Some((Fact::WinsCorner(corner), vec![corner]));
    }
    if let Some(&corner) = board::open_corners(&turned).first()
        && board::open_corners(&next).is_empty()
    {
        return Some((Fact::GuardsCorner(corner), vec![corner]));
    }
    let secured = board::secured(position, &next);
    if secured.len() >= 2 {
        return Some((Fact::SecuresEdge(secured.len()), secured));
    }
    // A square that the opponent cannot play will keep, so filling it takes nothing away.
    let old_replies = board::playable(&turned);
    if empties <= REGIONS
        && board::region(position, square).len() == 1
        && old_replies.contains(&square)
    {
        return Some((Fact::LastInRegion, vec![square]));
    }
    if empties <= ENDING {
        return exact();
    }
    let counts: Vec<_> =
        board::children(position).map(|next| board::playable(&next).len()).collect();
    let is_fewest = counts.iter().all(|&count| count >= replies.len())
        && counts.iter().any(|&count| count >= replies.len() + 2);
    let limits = || is_fewest.then(|| (Fact::LimitsMoves(replies.len()), replies.clone()));
    let is_quiet = board::outer_flips(position, &next).is_empty()
        && replies.iter().all(|reply| old_replies.contains(reply));
    let quiet = || is_quiet.then(|| (Fact::QuietMove, vec![square]));
    limits().filter(|_| replies.len() <= 4).or_else(quiet).or_else(limits).or_else(exact)
}
