//! What a level below full strength can see, and what it goes by where it cannot.
//!
//! Like a person, it reads some plies ahead, a few more on one turn than on another. Among moves
//! whose outcome lies further off it plays what looks good, which is how both sides go wrong.
//! A weak hare is often timid too: it backs away from the pack, and does not look for a way through.

use std::ops::RangeInclusive;

use sanban_rules::Seat;
use sanban_rules::hounds::{HARE, HOUNDS, POINTS, Position};
use sanban_search::Random;

/// The plies that levels 1 to 9 read ahead, their own move included.
const SIGHTS: [RangeInclusive<u16>; 9] =
    [1..=2, 2..=5, 2..=7, 4..=9, 4..=13, 6..=16, 6..=22, 8..=28, 10..=44];
/// Looks are misjudged by less than this, so that play varies between moves that look alike.
const WHIM: usize = 4;

/// In how many turns of a hundred the hare of levels 1 to 6 is timid.
const TIMIDITY: [usize; 6] = [97, 87, 72, 54, 34, 15];

/// How a level sees the board on one turn.
pub(super) struct Outlook {
    plies: u16,
    is_timid: bool,
}

impl Outlook {
    pub fn new(level: u8, mover: Seat, rng: &mut Random) -> Self {
        let index = usize::from(level.saturating_sub(1));
        let plies =
            SIGHTS.get(index).map_or(u16::MAX, |it| it.start() + rng.below(it.len()) as u16);
        let is_timid = mover == HARE && TIMIDITY.get(index).is_some_and(|&it| rng.below(100) < it);
        Self { plies, is_timid }
    }

    /// Whether it sees an ending so many plies off. A timid hare still takes an escape in one step.
    pub fn sees(&self, winner: Seat, plies: u16) -> bool {
        plies <= if self.is_timid && winner == HARE { 1 } else { self.plies }
    }

    /// How good a position looks to the side that has just moved. The hare wants room, and ground
    /// unless it is timid; the hounds want to deny it both, and to stay together.
    pub fn looks(&self, position: &Position, rng: &mut Random) -> i32 {
        let columns = |seat| {
            let points = POINTS.into_iter().filter(move |&point| position.at(point) == Some(seat));
            points.map(|point| i32::from(point.column()))
        };
        let hare: i32 = columns(HARE).sum();
        let straggle = columns(HOUNDS).max().unwrap_or(0) - columns(HOUNDS).min().unwrap_or(0);
        let ground = if self.is_timid { 4 * hare } else { -2 * hare };
        let for_hare = 2 * position.room() as i32 + ground + 2 * straggle;
        let whim = rng.below(WHIM) as i32;
        whim + if position.mover() == HOUNDS { for_hare } else { -for_hare }
    }
}
