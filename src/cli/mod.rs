//! The command line: one file a subcommand, each of which parses, calls and prints.

mod bench;
mod engine;
mod matches;
mod options;
mod perft;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::text::Lang;
use options::Usage;

/// Othello, Gomoku and Hare and Hounds. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "sanban", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Language (default: from the settings, or else the locale)
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    /// Count the ways to play some plies, which checks the rules and their speed
    Perft(perft::Options),
    /// Play programs against each other, and measure their strength
    Match(Box<matches::Options>),
    /// Be an engine for a GUI or a tournament manager
    Engine(engine::Options),
    /// Search fixed positions, and print the nodes and the speed
    Bench(bench::Options),
}

pub fn run() -> ExitCode {
    let cli = Cli::parse_from(engine::arguments());
    let lang = cli.lang.unwrap_or_else(Lang::of_locale);
    let result = match cli.command {
        Command::Perft(options) => perft::run(&options, lang),
        Command::Match(options) => matches::run(&options, lang),
        Command::Engine(options) => engine::run(&options, lang),
        Command::Bench(options) => bench::run(&options, lang),
    };
    result.map_or_else(|error| report(&error, lang), |()| ExitCode::SUCCESS)
}

fn report(error: &anyhow::Error, lang: Lang) -> ExitCode {
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "{}: {error:#}", lang.error_prefix());
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}
