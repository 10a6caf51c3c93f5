//! The command line: one file a subcommand, each of which parses, calls and prints.

mod analyze;
mod backup;
mod bench;
mod completions;
mod convert;
mod drill;
mod engine;
mod explore;
mod front_end;
mod help;
mod input;
mod insights;
mod interrupt;
mod learn;
mod library;
mod man;
mod matches;
mod options;
mod perft;
mod picking;
mod play;
mod puzzle;
mod resume;
mod review;
mod rules;
mod searching;
mod serve;
mod show;
mod solve;
mod stderr;
mod study;
mod weights;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use sanban_app::text::{Lang, Wording};

use self::front_end::{FrontEnd, FrontOptions};
use self::options::Usage;
use crate::native::{Settings, Store, files};

/// Othello, Gomoku and Hare and Hounds. With no command, opens the menu.
#[derive(Parser)]
#[command(
    name = "sanban",
    version,
    after_help = "Examples:
  sanban
  sanban play gomoku --players human,level5
  sanban serve"
)]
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
    /// Learn a game on the board, from its rules to its ideas
    Learn(learn::Options),
    /// Judge every move of a game, and explain its mistakes
    Review(review::Options),
    /// Find the winning move, in puzzles or in your own games
    Puzzle(puzzle::Options),
    /// Open the study board: variations, comments and any position
    Study(study::Options),
    /// Practise the lines and mistakes that are due
    Drill(drill::Options),
    /// Tell what many games say about one player, and what to practise
    Insights(insights::Options),
    /// Play in a browser, or with friends on their phones
    Serve(serve::Options),
    /// Show the position that each game in a file reaches
    Show(show::Options),
    /// Write games in another format, or as a diagram
    Convert(convert::Options),
    /// Keep games in a library, and find them there
    Library(library::Options),
    /// Show what the library's games played from a position
    Explore(explore::Options),
    /// Write your games, studies, library and progress to one file
    Backup(backup::Backup),
    /// Add what a backup holds, and replace nothing
    Restore(backup::Restore),
    /// Show the best moves of a position, with their values
    #[command(alias = "analyse")]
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
    /// Print a script that completes commands and options in a shell
    Completions(completions::Options),
    /// Print the manual page, for man
    Man(man::Options),
}

pub fn run() -> ExitCode {
    let arguments = engine::arguments();
    let asked = help::asked_language(&arguments);
    let (settings, complaint) = Settings::load(files::config_folder(), asked);
    let lang = asked.or(settings.choices.lang).unwrap_or_else(crate::native::locale::language);
    if let Some(complaint) = &complaint {
        stderr::warn(complaint, lang);
    }
    let result = parse(arguments, lang).and_then(|cli| {
        let store = Store::new(files::data_folder());
        dispatch(cli.command, FrontEnd { options: cli.front, settings, complaint, store, lang })
    });
    result.map_or_else(|error| report(&error, lang), |()| ExitCode::SUCCESS)
}

/// The commands and options, with their help in a language.
fn grammar(lang: Lang) -> clap::Command {
    if lang == Lang::Ja { help::in_japanese(Cli::command()) } else { Cli::command() }
}

/// Exits by itself after printing help, or a complaint in the parser's own English.
fn parse(arguments: Vec<OsString>, lang: Lang) -> anyhow::Result<Cli> {
    let complain = |error| match help::complaint(&error, lang).filter(|_| lang == Lang::Ja) {
        Some(complaint) => Usage(complaint),
        None => error.exit(),
    };
    let mut grammar = grammar(lang);
    let matches = grammar.try_get_matches_from_mut(arguments).map_err(complain)?;
    if let Some(option) = lost_option(&grammar, &matches) {
        return Err(Usage(lang.option_before_command(option)).into());
    }
    Ok(Cli::from_arg_matches(&matches).map_err(complain)?)
}

/// An option of the menu's that was meant for the command after it. Only those that can open a
/// screen take theirs from there too.
fn lost_option<'g>(grammar: &'g clap::Command, matches: &ArgMatches) -> Option<&'g str> {
    let (mut command, mut rest) = (grammar, matches);
    while let Some((name, inner)) = rest.subcommand() {
        (command, rest) = (command.find_subcommand(name)?, inner);
    }
    let takes = |long| command.get_arguments().any(|option| option.get_long() == Some(long));
    let is_given = |option: &&clap::Arg| {
        let source = || matches.value_source(option.get_id().as_str());
        let is_help = matches!(option.get_action(), ArgAction::Help | ArgAction::Version);
        !option.is_global_set() && !is_help && source() == Some(ValueSource::CommandLine)
    };
    let mut given = grammar.get_arguments().filter(is_given).filter_map(clap::Arg::get_long);
    given.find(|long| takes(long) && !takes("full-screen"))
}

fn dispatch(command: Option<Command>, front: FrontEnd) -> anyhow::Result<()> {
    let (Some(command), lang) = (command, front.lang) else { return front.menu() };
    match command {
        Command::Play(options) => play::run(&options, front.with(options.front)),
        Command::Resume(options) => resume::run(&options, front.with(options.front)),
        Command::Learn(options) => learn::run(&options, front.with(options.front)),
        Command::Review(options) => review::run(&options, front.with(options.front)),
        Command::Puzzle(options) => puzzle::run(&options, front.with(options.front)),
        Command::Study(options) => study::run(&options, front.with(options.front)),
        Command::Drill(options) => drill::run(&options, front.with(options.front)),
        Command::Insights(options) => insights::run(&options, front.with(options.front)),
        Command::Serve(options) => serve::run(&options, front),
        Command::Show(options) => show::run(&options, &front.settings, lang),
        Command::Convert(options) => convert::run(&options, lang),
        Command::Library(options) => library::run(&options, &front.store, lang),
        Command::Explore(options) => explore::run(options, &front.store, lang),
        Command::Backup(options) => backup::write(&options, &front.store, lang),
        Command::Restore(options) => backup::restore(&options, &front.store, lang),
        Command::Analyze(options) => analyze::run(&options, lang),
        Command::Solve(options) => solve::run(&options, lang),
        Command::Perft(options) => perft::run(&options, lang),
        Command::Match(options) => matches::run(&options, lang),
        Command::Engine(options) => engine::run(&options, lang),
        Command::Bench(options) => bench::run(&options, lang),
        Command::Completions(options) => completions::run(&options, grammar(lang)),
        Command::Man(_) => man::run(grammar(lang), lang),
    }
}

fn report(error: &anyhow::Error, lang: Lang) -> ExitCode {
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let causes = error.chain().map(|cause| match (cause.downcast_ref(), cause.downcast_ref()) {
        (Some(error), _) => lang.io_error(error),
        (_, Some(wording)) => Wording::in_lang(wording, lang).to_owned(),
        _ => cause.to_string(),
    });
    stderr::error(&causes.collect::<Vec<_>>().join(": "), lang);
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}
