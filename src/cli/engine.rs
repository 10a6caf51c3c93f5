use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;
use sanban_app::player::Protocol;
use sanban_app::setup::fresh_seed;
use sanban_app::text::{Lang, quoted};
use sanban_arena::protocols::{self, Searcher};
use sanban_core::{GameKind, Limits, Opponent};

use super::options::{SearchOptions, Usage};
use super::rules::{RuleArguments, game_among, one_of};
use super::weights;

#[derive(Args)]
#[command(after_help = "Example: sanban engine othello --protocol nboard --player level7")]
pub struct Options {
    /// The game: othello or gomoku. Under a name that starts with pbrain-, the program runs
    /// "engine gomoku" by itself
    #[arg(ignore_case = true, hide_possible_values = true, value_parser = game_among(&[GameKind::Othello, GameKind::Gomoku]))]
    game: GameKind,
    /// The protocol (default: gomocup for Gomoku; for Othello, the first command tells)
    #[arg(long, ignore_case = true, value_parser = one_of(&[Protocol::Gtp, Protocol::Nboard, Protocol::Gomocup]))]
    protocol: Option<Protocol>,
    /// Who plays: first, random, greedy, minimax, or level1 to level10
    #[arg(long, default_value = "level10")]
    player: String,
    /// Evaluate with the weights in this file, as a trainer wrote it
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    rules: RuleArguments,
}

pub fn run(options: &Options, lang: Lang) -> anyhow::Result<()> {
    let rules = options.rules.rules(options.game, lang)?;
    let refusal = match (rules.kind(), options.protocol) {
        (GameKind::Hounds, _) => Some(lang.no_protocol_for_hounds()),
        (GameKind::Gomoku, _) if !rules.is_five_for_two() => Some(lang.engine_needs_two_seats()),
        _ if rules.handicap() > 0
            || options.rules.options().opening.is_some_and(|_| !rules.has_swap2()) =>
        {
            Some(lang.engine_is_told_openings())
        }
        (kind, protocol) => protocol
            .filter(|protocol| !protocol.suits(&rules))
            .map(|protocol| lang.protocol_not_for_game(protocol.name(), &lang.game_name(kind))),
    };
    if let Some(refusal) = refusal {
        return Err(Usage(refusal).into());
    }
    let unknown = |_| Usage(lang.engine_needs_opponent(&quoted(&options.player)));
    let opponent: Opponent = options.player.parse().map_err(unknown)?;
    let weights = options.weights.as_deref().map(|path| weights::read(path, lang)).transpose()?;
    weights::check(weights.as_ref(), &rules, lang)?;
    let limits = options.search.apply(Limits::new().with_seed(fresh_seed()));
    Ok(protocols::serve(options.protocol, rules, Searcher::new(opponent, weights, limits))?)
}

/// The command line, with `engine gomoku` implied by the program's name. Gomocup managers start
/// `pbrain-ANYTHING`, Yixin-Board starts `engine`, and neither passes an argument.
pub fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let name = arguments.first().and_then(|program| Path::new(program).file_stem());
    let name = name.unwrap_or_default().to_string_lossy().to_lowercase();
    let has_command = arguments.get(1).is_some_and(|word| !word.to_string_lossy().starts_with('-'));
    if (name.starts_with("pbrain-") || name == "engine") && !has_command {
        arguments.splice(1..1, ["engine".into(), "gomoku".into()]);
    }
    arguments
}
