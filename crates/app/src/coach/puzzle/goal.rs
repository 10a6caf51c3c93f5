//! What a puzzle asks for.

use std::str::FromStr;

use crate::games::othello::prize::Prize;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Win,
    /// Othello: end with this lead, which is the most that can be had.
    Margin(i16),
    /// Othello: win a prize within this many moves.
    Gain(Prize, u8),
    /// Gomoku: win with a four on every move.
    Fours,
    /// Gomoku: win with a threat on every move.
    Threats,
    /// Gomoku: leave the opponent no win by fours.
    Defend,
    /// Trap the hare within this many moves of the hounds.
    Trap(u16),
}

/// A word and, for some, a count, as in `trap5`.
impl FromStr for Goal {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (word, count) =
            text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
        Ok(match (word, count.parse::<u8>()) {
            ("win", _) => Self::Win,
            ("margin", Ok(discs)) => Self::Margin(discs.into()),
            ("corner", Ok(moves)) => Self::Gain(Prize::Corner, moves),
            ("pass", Ok(moves)) => Self::Gain(Prize::Pass, moves),
            ("fours", _) => Self::Fours,
            ("threats", _) => Self::Threats,
            ("defend", _) => Self::Defend,
            ("trap", Ok(moves)) => Self::Trap(moves.into()),
            _ => return Err(()),
        })
    }
}

impl Goal {
    pub fn tell(self, side: &str, other: &str, lang: Lang) -> String {
        match self {
            Self::Win => lang.goal_win(side),
            Self::Margin(discs) => lang.goal_margin(side, discs),
            Self::Gain(Prize::Corner, moves) => lang.goal_corner(side, other, moves),
            Self::Gain(Prize::Pass, moves) => lang.goal_pass(side, other, moves),
            Self::Fours => lang.goal_fours(side),
            Self::Threats => lang.goal_threats(side),
            Self::Defend => lang.goal_defend(side, other),
            Self::Trap(moves) => lang.goal_trap(&lang.hound_moves(moves)),
        }
    }
}
