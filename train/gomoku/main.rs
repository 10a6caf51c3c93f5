//! Makes the Gomoku engine's weights from its own games. `docs/gomoku-engine.md` has the recipe.

mod chance;
mod duel;
mod fit;
mod gradient;
mod model;
mod openings;
mod player;
mod record;
mod selfplay;
mod tune;

use clap::Parser;

/// Train the Gomoku engine by self-play
#[derive(Parser)]
enum Command {
    Selfplay(selfplay::Options),
    Fit(fit::Options),
    Match(duel::Options),
    Openings(openings::Options),
    Tune(tune::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Fit(options) => fit::run(&options),
        Command::Match(options) => duel::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::Tune(options) => tune::run(&options),
    }
}
