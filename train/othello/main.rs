//! Makes the Othello engine's weights and book from its own games. See `docs/othello-engine.md`.

mod book;
mod budget;
mod calibrate;
mod duel;
mod files;
mod fit;
mod gradient;
mod learn;
mod model;
mod positions;
mod probcut_samples;
mod random;
mod samples;
mod selfplay;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand, value_parser};
use sanban_othello_engine::training::{Network, Player};

use budget::Budget;
use random::Random;

/// Self-play, fitting and measuring for the Othello engine.
#[derive(Parser)]
struct Arguments {
    /// The weights to work with, in place of the library's
    #[arg(long, global = true)]
    weights: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play games, and write their labelled positions to a file
    Selfplay {
        out: PathBuf,
        #[arg(long, default_value_t = 20_000)]
        games: usize,
        #[command(flatten)]
        style: selfplay::Style,
        #[arg(long)]
        seed: u64,
    },
    /// Fit the weights to such files
    Learn {
        out: PathBuf,
        #[command(flatten)]
        options: learn::Options,
    },
    /// Play a challenger's weights on equal nodes
    Duel {
        challenger: PathBuf,
        /// For each move
        #[arg(long, default_value_t = 20_000, value_parser = value_parser!(u64).range(1..100_000_000))]
        nodes: u64,
        #[command(flatten)]
        budget: Budget,
    },
    /// Print the scores of positions at every depth
    Measure {
        #[command(flatten)]
        budget: Budget,
    },
    /// Print ProbCut's constants, fitted to a file that `measure` printed
    Calibrate { file: PathBuf },
    /// Print how often the library's cuts are right in such a file
    Check { file: PathBuf },
    /// Grow an opening book, going on from the file if there is one
    Book {
        file: PathBuf,
        /// How many the book is to have
        #[arg(long)]
        positions: usize,
        /// A file of lines that the book must reach, such as f5d6c3
        #[arg(long)]
        lines: Option<PathBuf>,
        /// For each search, in place of an even share of the time
        #[arg(long, value_parser = value_parser!(u64).range(10_000..))]
        nodes: Option<u64>,
        #[command(flatten)]
        budget: Budget,
    },
    /// Print endings to tune the solver on, in the OBF format
    Endings {
        #[arg(value_parser = value_parser!(u32).range(1..=50))]
        empties: u32,
        count: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> Result<()> {
    let Arguments { weights, command } = Arguments::parse();
    let network = files::read_network(weights.as_deref())?;
    for line in run(command, &network)? {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

/// Returns the lines to print.
fn run(command: Command, network: &Network) -> Result<Vec<String>> {
    Ok(match command {
        Command::Selfplay { out, games, style, seed } => {
            samples::write(&out, &selfplay::games(network, style, games, &mut Random::new(seed)))?;
            Vec::new()
        }
        Command::Learn { out, options } => {
            files::write_network(&out, &*learn::learn(network, &options)?)?;
            Vec::new()
        }
        Command::Duel { challenger, nodes, budget } => {
            vec![duel::duel([&*files::read_network(Some(&challenger))?, network], nodes, budget)]
        }
        Command::Measure { budget } => probcut_samples::measure(network, budget),
        Command::Calibrate { file } => calibrate::calibrate(&files::read_text(&file)?)?,
        Command::Check { file } => calibrate::check(&files::read_text(&file)?)?,
        Command::Book { file, positions, lines, nodes, budget } => {
            let lines = lines.as_deref().map(files::read_text).transpose()?.unwrap_or_default();
            book::grow(&file, network, positions, &lines, nodes, budget)?;
            Vec::new()
        }
        Command::Endings { empties, count, seed } => {
            let (mut player, mut rng) = (Player::new(network, 1 << 16), Random::new(seed));
            let ending = |_| positions::obf(positions::close(&mut player, empties, 20, &mut rng));
            (0..count).map(ending).collect()
        }
    })
}
