use std::io::{self, Write};
use std::time::Instant;

use clap::Args;
use sanban_app::text::Lang;
use sanban_core::{Engine, GameKind, Position};

use super::rules::{RuleArguments, game};

#[derive(Args)]
#[command(after_help = "Example: sanban perft othello 11")]
pub struct Options {
    /// The game
    #[arg(ignore_case = true, value_parser = game())]
    game: GameKind,
    /// The number of plies
    depth: u8,
    /// Print JSON, one object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleArguments,
}

pub fn run(options: &Options, lang: Lang) -> anyhow::Result<()> {
    let start = Position::new(options.rules.rules(options.game, lang)?);
    let started = Instant::now();
    let nodes = Engine::perft(&start, options.depth);
    if options.json {
        let (game, depth, seconds) = (options.game, options.depth, started.elapsed().as_secs_f64());
        let counted =
            serde_json::json!({"game": game, "depth": depth, "nodes": nodes, "seconds": seconds});
        writeln!(io::stdout(), "{counted}")?;
    } else {
        writeln!(io::stdout(), "{nodes}")?;
    }
    Ok(())
}
