//! What is chosen for a game: its players, limits, clock and style.

mod clock;
mod coords;
mod names;
mod preset;
mod style;

use std::time::Duration;

use sanban_core::{Limits, Rules, Seat};

use crate::player::Spec;
use crate::text::Lang;
pub use clock::{Clock, Stopwatch, duration, minutes};
pub use coords::{Coords, Reading, point_named};
pub use names::{LONGEST_NAME, read_names, tidy_name};
pub use preset::{Plan, Preset, Question};
pub use style::{AmbiguousWidth, Style, Theme};

/// All that is chosen for a session, apart from the game itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// One for each seat.
    pub players: Vec<Spec>,
    /// What each seat's person is called. It is empty, or left off the end, for those with no name.
    pub names: Vec<String>,
    /// Who takes over from whoever leaves a crowd of friends, so that the game goes on for the rest.
    pub stand_in: Option<Spec>,
    pub limits: Limits,
    pub clock: Option<Clock>,
    pub style: Style,
}

impl Setup {
    /// A game with no clock and a seed of its own.
    pub fn new(players: Vec<Spec>) -> Self {
        Self {
            players,
            names: Vec::new(),
            stand_in: None,
            limits: Limits::new().with_seed(fresh_seed()),
            clock: None,
            style: Style::default(),
        }
    }

    /// A person in every seat, as in study, where whoever looks moves for all.
    pub fn for_people(rules: &Rules) -> Self {
        Self::new(vec![Spec::Human; rules.seats().into()])
    }

    pub fn player(&self, seat: Seat) -> &Spec {
        &self.players[seat.index()]
    }

    pub fn people(&self) -> usize {
        self.players.iter().filter(|player| player.is_human()).count()
    }

    /// The seat of a person who plays alone.
    pub fn only_person(&self) -> Option<Seat> {
        let index = self.players.iter().position(Spec::is_human).filter(|_| self.people() == 1)?;
        Seat::new(index as u16 + 1)
    }

    /// Says what is wrong if these players cannot play by `rules`.
    pub fn check(&self, rules: &Rules, lang: Lang) -> Result<(), String> {
        if self.players.len() != usize::from(rules.seats()) {
            return Err(match self.players.len() {
                1 => lang.one_player_against_seats(rules.seats()),
                count => lang.players_against_seats(count, rules.seats()),
            });
        }
        self.players.iter().try_for_each(|player| player.check(rules, lang))
    }

    /// The limits of a computer's move when it has `left` on its clock.
    pub(crate) fn limits_with(&self, left: Option<Duration>) -> Limits {
        // A long clock is for the people, and no reason to keep them waiting.
        let most = self.limits.time().unwrap_or(Duration::from_secs(1));
        let Some((clock, left)) = self.clock.zip(left) else { return self.limits };
        match clock.allowance(left) {
            share if share >= most => self.limits.with_time(most),
            share => {
                let longest = most.min(Clock::longest_move(share, left));
                self.limits.with_time(share).with_spare_time(longest - share)
            }
        }
    }
}

/// A seed that differs from run to run, and that JavaScript reads exactly from JSON.
pub fn fresh_seed() -> u64 {
    getrandom::u32().unwrap_or_default().into()
}
