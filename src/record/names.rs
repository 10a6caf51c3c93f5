//! Rules under the names that the command line, the JSON and the settings share.

use std::ops::RangeInclusive;

use clap::{Args, ValueEnum};
use sanban_core::{GameKind, GomokuRule, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::text::{GameName, Lang};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleName {
    Freestyle,
    Standard,
    Renju,
}

impl RuleName {
    pub const fn rule(self) -> GomokuRule {
        match self {
            Self::Freestyle => GomokuRule::Freestyle,
            Self::Standard => GomokuRule::Standard,
            Self::Renju => GomokuRule::Renju,
        }
    }

    pub fn of(rule: GomokuRule) -> Option<Self> {
        Self::value_variants().iter().copied().find(|name| name.rule() == rule)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SideName {
    Hounds,
    Hare,
}

impl SideName {
    pub const fn seat(self) -> Seat {
        match self {
            Self::Hounds => Seat::FIRST,
            Self::Hare => Seat::SECOND,
        }
    }
}

/// The options that make a game's rules. What is left out takes its usual value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Args, Serialize, Deserialize)]
pub struct RuleOptions {
    /// Board size: 4, 6, 8 or 10 in Othello (default 8), 5 to 26 in Gomoku (default 15)
    #[arg(long, value_name = "N", value_parser = size, help_heading = "Rules")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u8>,
    /// Gomoku: what wins (default freestyle)
    #[arg(long, ignore_case = true, help_heading = "Rules")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<RuleName>,
    /// Gomoku: the number of players, 1 to 400 (default 2)
    #[arg(long, value_name = "N", value_parser = seats, help_heading = "Rules")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<u16>,
    /// Gomoku for two: open by Swap2, in which one side offers three stones and the other picks a colour
    #[arg(long, help_heading = "Rules")]
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub swap2: bool,
    /// Hare and Hounds: who starts (default hounds)
    #[arg(long, value_name = "SIDE", ignore_case = true, help_heading = "Rules")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<SideName>,
    /// Hare and Hounds: the hare wins once N plies have been played
    #[arg(long, value_name = "N", help_heading = "Rules")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

fn size(text: &str) -> Result<u8, &'static str> {
    text.parse().map_err(|_| "a size is 4, 6, 8 or 10 in Othello, and 5 to 26 in Gomoku")
}

fn seats(text: &str) -> Result<u16, &'static str> {
    text.parse().map_err(|_| "there are 1 to 400 seats")
}

impl RuleOptions {
    /// Every option that applies to the game, spelt out.
    pub fn of(rules: &Rules) -> Self {
        let is_hounds = rules.kind() == GameKind::Hounds;
        let first = if rules.first() == Seat::FIRST { SideName::Hounds } else { SideName::Hare };
        Self {
            size: (!is_hounds).then_some(rules.size()),
            rule: rules.gomoku_rule().and_then(RuleName::of),
            seats: Some(rules.seats()),
            swap2: rules.has_swap2(),
            first: is_hounds.then_some(first),
            limit: rules.limit(),
        }
    }

    /// The numbers of seats that could play by the rest of `rules`.
    pub fn seat_range(rules: &Rules) -> RangeInclusive<u16> {
        let is_allowed = |&seats: &u16| {
            let options = Self { seats: Some(seats), ..Self::of(rules) };
            options.rules(GameName::of(rules.kind()), Lang::En).is_ok()
        };
        let least = (1..rules.seats()).find(is_allowed).unwrap_or(rules.seats());
        least..=(rules.seats()..).take_while(is_allowed).last().unwrap_or(rules.seats())
    }

    /// These options, with `fallback` for those that are left out.
    pub fn or(self, fallback: Self) -> Self {
        Self {
            size: self.size.or(fallback.size),
            rule: self.rule.or(fallback.rule),
            seats: self.seats.or(fallback.seats),
            swap2: self.swap2 || fallback.swap2,
            first: self.first.or(fallback.first),
            limit: self.limit.or(fallback.limit),
        }
    }

    /// The rules, or a sentence on what is wrong with the options.
    pub fn rules(&self, game: GameName, lang: Lang) -> Result<Rules, String> {
        let name = lang.game_name(game.kind());
        let strangers = [
            ("--size", self.size.is_some() && game == GameName::Hounds),
            ("--rule", self.rule.is_some() && game != GameName::Gomoku),
            ("--swap2", self.swap2 && game != GameName::Gomoku),
            ("--first", self.first.is_some() && game != GameName::Hounds),
            ("--limit", self.limit.is_some() && game != GameName::Hounds),
        ];
        if let Some((option, _)) = strangers.iter().find(|(_, is_stranger)| *is_stranger) {
            return Err(lang.option_not_for_game(option, &name));
        }
        let usual = Rules::usual(game.kind());
        let (size, seats) =
            (self.size.unwrap_or(usual.size()), self.seats.unwrap_or(usual.seats()));
        let rules = match game {
            GameName::Gomoku => {
                Rules::gomoku(size, self.rule.map(RuleName::rule).unwrap_or_default(), seats)
            }
            _ if seats != usual.seats() => return Err(lang.two_seats_only(&name, seats.into())),
            GameName::Othello => Rules::othello(size),
            GameName::Hounds => {
                Rules::hounds(self.first.map_or(usual.first(), SideName::seat), self.limit)
            }
        };
        let rules = if self.swap2 { rules.and_then(Rules::with_swap2) } else { rules };
        rules.map_err(|error| lang.rules_error(error))
    }
}
