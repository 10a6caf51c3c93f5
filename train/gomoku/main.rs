//! Makes the Gomoku engine's weights from its own games. `docs/gomoku-engine.md` has the recipe.

mod calibrate;
mod chance;
mod examples;
mod fit;
mod gradient;
mod grow;
mod matches;
mod model;
mod openings;
mod player;
mod problems;
mod record;
mod selfplay;
mod tune;
mod wide;

use clap::Parser;

/// Train the Gomoku engine by self-play
#[derive(Parser)]
enum Command {
    Grow(grow::Options),
    Selfplay(selfplay::Options),
    Fit(fit::Options),
    Match(matches::Options),
    Openings(openings::Options),
    Problems(problems::Options),
    Tune(tune::Options),
    Calibrate(calibrate::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Grow(options) => grow::run(&options),
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Fit(options) => fit::run(&options),
        Command::Match(options) => matches::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::Problems(options) => problems::run(&options),
        Command::Tune(options) => tune::run(&options),
        Command::Calibrate(options) => calibrate::run(&options),
    }
}
