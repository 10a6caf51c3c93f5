use std::fmt;
use std::str::FromStr;

use sanban_search::Job;
use thiserror::Error;

/// A built-in way of playing, named `first`, `random`, `greedy`, `minimax` or `level1` to `level10`.
///
/// ```
/// use sanban_core::Opponent;
///
/// assert_eq!("level3".parse(), Ok(Opponent::at_level(3)));
/// assert_eq!(Opponent::STRONGEST.to_string(), "level10");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opponent {
    pub(crate) style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Style {
    First,
    Random,
    Greedy,
    Minimax,
    Level(u8),
}

impl Opponent {
    /// The first legal move, in reading order.
    pub const FIRST: Self = Self { style: Style::First };
    /// Any legal move.
    pub const RANDOM: Self = Self { style: Style::Random };
    /// What looks best without looking ahead.
    pub const GREEDY: Self = Self { style: Style::Greedy };
    /// Four plies of alpha-beta that knows only won and lost.
    pub const MINIMAX: Self = Self { style: Style::Minimax };
    /// The engine at full strength: `level10`.
    pub const STRONGEST: Self = Self::at_level(Job::FULL_STRENGTH);

    /// The engine at a level, which is brought within 1 to 10.
    /// Below 10 it is limited by nodes, so a seed repeats its play on any machine.
    pub const fn at_level(level: u8) -> Self {
        let level = match level {
            0 => 1,
            Job::FULL_STRENGTH.. => Job::FULL_STRENGTH,
            _ => level,
        };
        Self { style: Style::Level(level) }
    }

    /// The level, if this is the engine.
    pub const fn level(self) -> Option<u8> {
        match self.style {
            Style::Level(level) => Some(level),
            _ => None,
        }
    }

    /// The simple opponents, and then the levels from weak to strong.
    pub fn all() -> impl Iterator<Item = Self> {
        let simple = [Self::FIRST, Self::RANDOM, Self::GREEDY, Self::MINIMAX];
        simple.into_iter().chain((1..=Job::FULL_STRENGTH).map(Self::at_level))
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.style {
            Style::First => f.write_str("first"),
            Style::Random => f.write_str("random"),
            Style::Greedy => f.write_str("greedy"),
            Style::Minimax => f.write_str("minimax"),
            Style::Level(level) => write!(f, "level{level}"),
        }
    }
}

/// A name that is not an [`Opponent`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the opponents are first, random, greedy, minimax and level1 to level10")]
#[non_exhaustive]
pub struct UnknownOpponent;

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(name: &str) -> Result<Self, UnknownOpponent> {
        Self::all()
            .find(|known| known.to_string().eq_ignore_ascii_case(name))
            .ok_or(UnknownOpponent)
    }
}
