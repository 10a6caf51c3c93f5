//! The command line: one file a subcommand, each of which parses, calls and prints.

mod analyze;
mod bench;
mod engine;
mod front;
mod input;
mod matches;
mod options;
mod perft;
mod play;
mod resume;
mod searching;
mod show;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::files;
use crate::settings::Settings;
use crate::table::Store;
use crate::text::{Lang, printable};
use front::{Front, FrontOptions};
use options::Usage;

/// Othello, Gomoku and Hare and Hounds. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "sanban", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Language (default: from the settings, or else the locale)
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Lang>,
    #[command(flatten)]
    front: FrontOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game, or watch computers play one
    Play(play::Options),
    /// Go on with an unfinished game
    Resume(resume::Options),
    /// Show the position that each game in a file reaches
    Show(show::Options),
    /// Show the best moves of a position, with their values
    Analyze(analyze::Options),
    /// Prove the result of a position with best play
    Solve(solve::Options),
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
    let (settings, complaint) =
        Settings::load(files::config_folder(), cli.lang.unwrap_or_else(Lang::of_locale));
    let lang = cli.lang.or(settings.choices.lang).unwrap_or_else(Lang::of_locale);
    if let Some(complaint) = &complaint {
        print_to_stderr(&lang.warning_prefix(), complaint);
    }
    let front = Front {
        options: cli.front,
        settings,
        complaint,
        store: Store::new(files::data_folder()),
        lang,
    };
    let Some(command) = cli.command else {
        return front.menu().map_or_else(|error| report(&error, lang), |()| ExitCode::SUCCESS);
    };
    let result = match command {
        Command::Play(options) => play::run(&options, front.with(options.front)),
        Command::Resume(options) => resume::run(&options, front.with(options.front)),
        Command::Show(options) => show::run(&options, &front.settings, lang),
        Command::Analyze(options) => analyze::run(&options, lang),
        Command::Solve(options) => solve::run(&options, lang),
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
    print_to_stderr(&lang.error_prefix(), &format!("{error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

/// A message may quote a file, so control characters are kept from the terminal.
fn print_to_stderr(prefix: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(|line| printable(line).collect()).collect();
    let _ = writeln!(io::stderr(), "{prefix}: {}", lines.join("\n"));
}
