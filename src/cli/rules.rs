//! The game and its rules on the command line.

use std::error::Error;
use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use sanban_app::text::{Lang, Wording};
use sanban_rules::hounds::Side;
use sanban_rules::{GameKind, GomokuRule, OpeningName, RuleOptions, Rules};

use super::options::Usage;

/// The options that make a game's rules. What is left out takes its usual value.
#[derive(Clone, Copy, Args)]
pub struct RuleArguments {
    /// Board size: 4, 6, 8 or 10 in Othello (default 8), 5 to 26 in Gomoku (default 15)
    #[arg(long, value_name = "N", value_parser = size, help_heading = "Rules")]
    size: Option<u8>,
    /// Gomoku: what wins (default freestyle)
    #[arg(long, ignore_case = true, value_parser = one_of(GomokuRule::ALL), help_heading = "Rules")]
    rule: Option<GomokuRule>,
    /// Gomoku: the number of players, 1 to 400 (default 2)
    #[arg(long, value_name = "N", value_parser = seats, help_heading = "Rules")]
    seats: Option<u16>,
    /// Gomoku: deal the seats round N teams, each of which shares a colour
    #[arg(long, value_name = "N", help_heading = "Rules")]
    teams: Option<u16>,
    /// Gomoku: how many in a row win, 4 to 9 (default 5)
    #[arg(long, value_name = "N", help_heading = "Rules")]
    win: Option<u8>,
    /// How the game opens. Gomoku for two: pro, long-pro, swap, swap2, or one of the 26 openings,
    /// such as kagetsu. Renju: rif, yamaguchi, soosorv8 or taraguchi10. Othello: xot
    #[arg(
        long, value_name = "RULE", ignore_case = true, hide_possible_values = true,
        value_parser = one_of(&Vec::from_iter(OpeningName::all())), help_heading = "Rules"
    )]
    opening: Option<OpeningName>,
    /// The same as --opening swap2
    #[arg(long, help_heading = "Rules")]
    swap2: bool,
    /// Othello: Black, the weaker side, starts with 1 to 4 corners
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=4), help_heading = "Rules")]
    handicap: Option<u8>,
    /// Hare and Hounds: who starts (default hounds)
    #[arg(long, value_name = "SIDE", ignore_case = true, value_parser = one_of(Side::ALL), help_heading = "Rules")]
    first: Option<Side>,
    /// Hare and Hounds: the hare wins once N plies have been played
    #[arg(long, value_name = "N", help_heading = "Rules")]
    limit: Option<u32>,
}

fn size(text: &str) -> Result<u8, Wording> {
    text.parse().map_err(|_| Wording::new(Lang::board_sizes))
}

fn seats(text: &str) -> Result<u16, Wording> {
    text.parse().map_err(|_| Wording::new(Lang::seat_counts))
}

impl RuleArguments {
    pub fn options(self) -> RuleOptions {
        let Self { size, rule, seats, teams, win, opening, swap2, handicap, first, limit } = self;
        let options =
            RuleOptions { size, rule, seats, teams, win, opening, swap2, handicap, first, limit };
        RuleOptions { rule: rule.or(options.implied_rule()), ..options }
    }

    pub fn rules(self, game: GameKind, lang: Lang) -> Result<Rules, Usage> {
        self.options().rules(game).map_err(|error| Usage(lang.rules_error(error)))
    }
}

/// Reads the name of a game.
pub fn game() -> impl TypedValueParser<Value = GameKind> {
    game_among(GameKind::ALL)
}

/// The other games are not offered, but are understood, so that they can be refused with a reason.
pub fn game_among(offered: &'static [GameKind]) -> impl TypedValueParser<Value = GameKind> {
    let name = |game| PossibleValue::new(<&str>::from(game)).hide(!offered.contains(game));
    let names = GameKind::ALL.iter().map(name);
    let alias = PossibleValue::new("reversi").hide(true);
    PossibleValuesParser::new(names.chain([alias])).try_map(|name| name.parse())
}

/// Reads the name of one of `values`, which help and completions then list.
pub fn one_of<T>(values: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Into<&'static str> + FromStr<Err: Error + Send + Sync> + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.iter().copied().map(T::into)).try_map(|name| name.parse())
}
