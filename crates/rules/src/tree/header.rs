//! What is said of a game as a whole.

use std::time::Duration;

use strum::IntoStaticStr;

use super::one_line;
use crate::{Move, Seat};

/// A fact about a game, kept as its source worded it. Its name in snake case is its key in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Detail {
    /// The tournament or other occasion.
    Event,
    /// When it was played.
    Date,
    /// Where it was played.
    Place,
    /// The round of the event.
    Round,
    /// Seat 1's rating or rank.
    BlackRating,
    /// Seat 2's rating or rank.
    WhiteRating,
    /// The name of the rule, where that says more than [`Rules`](crate::Rules) does.
    Rule,
}

impl Detail {
    /// Every detail.
    pub const ALL: [Self; 7] = [
        Self::Event,
        Self::Date,
        Self::Place,
        Self::Round,
        Self::BlackRating,
        Self::WhiteRating,
        Self::Rule,
    ];
}

/// The players, the occasion and the clocks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// By seat. Here and in `details`, what is not known is empty.
    names: Vec<String>,
    details: [String; Detail::ALL.len()],
    /// How many of the first moves were given to the players, as in XOT, and not chosen by them.
    pub set_moves: usize,
    /// The time at the start, of seat 1 and of every other seat.
    pub clocks: [Option<Duration>; 2],
    /// What a clock gains with each move.
    pub increment: Duration,
    /// Moves in the game's last position, each with the final margin that is claimed for it.
    pub answers: Vec<(Move, i16)>,
    /// Black's and White's discs, as given for a game of Othello whose moves stop short of the end.
    pub claimed_discs: Option<[u8; 2]>,
    /// The format that the game came from, in whose terms its [properties](super::Notes::properties) are.
    pub source: Option<&'static str>,
}

impl Header {
    /// Gives each of two seats the other's name and rating.
    pub fn exchange_seats(&mut self) {
        if self.has_names() {
            self.names.resize(2, String::new());
            self.names.swap(0, 1);
        }
        self.details.swap(Detail::BlackRating as usize, Detail::WhiteRating as usize);
    }

    /// Who played a seat.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.names.get(seat.index()).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// Sets who played a seat.
    pub fn set_name(&mut self, seat: Seat, name: &str) {
        if self.names.len() <= seat.index() {
            self.names.resize(seat.index() + 1, String::new());
        }
        self.names[seat.index()] = known(name);
    }

    /// Whether any seat's player is known.
    pub fn has_names(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }

    /// A detail, if it is known.
    pub fn detail(&self, detail: Detail) -> Option<&str> {
        Some(self.details[detail as usize].as_str()).filter(|text| !text.is_empty())
    }

    /// Sets a detail.
    pub fn set_detail(&mut self, detail: Detail, text: &str) {
        self.details[detail as usize] = known(text);
    }

    /// Gives every seat the same clock.
    pub const fn set_clock(&mut self, base: Duration, increment: Duration) {
        (self.clocks, self.increment) = ([Some(base); 2], increment);
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.names.iter().chain(&self.details).map(String::as_str)
    }

    pub(super) fn retain_texts(&mut self, is_kept: impl Fn(&str) -> bool) {
        let texts = self.names.iter_mut().chain(&mut self.details);
        texts.filter(|text| !is_kept(text)).for_each(String::clear);
    }
}

/// Files write `?`, `-` or `????.??.??` for what they do not know.
fn known(text: &str) -> String {
    let is_filler = text.trim().chars().all(|c| matches!(c, '?' | '-' | '.'));
    if is_filler { String::new() } else { one_line(text) }
}
