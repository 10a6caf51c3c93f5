//! `sanban library`: adding games, listing them and writing them out again.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};

use anyhow::{Error, Result};
use clap::{Args, Subcommand};
use indicatif::ProgressBar;
use sanban_api::Home;
use sanban_api::library::{Side, check_removable, trouble};
use sanban_app::profile;
use sanban_app::text::{Lang, quoted};
use sanban_core::{Format, Game, GameKind, GomokuRule, Record};
use sanban_library::{Filter, GameId, Library, searchable};
use sanban_rules::{RuleOptions, one_line};

use super::input::Input;
use super::options::Usage;
use super::picking::{SomeUnread, list_line};
use super::rules::one_of;
use crate::native::Store;

#[derive(Args)]
#[command(after_help = "Examples:
  sanban library add wthor/
  sanban library list othello --by urano --opening tiger
  sanban library export --by urano | sanban convert - -o urano.pgn")]
pub struct Options {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Add the games in files or folders. One that is already there is not added twice
    Add {
        #[command(flatten)]
        input: Box<Input>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List games, a line each
    List {
        #[command(flatten)]
        search: Search,
        /// Print JSON, one object a game
        #[arg(long)]
        json: bool,
    },
    /// Print games whole, as JSON that every command reads
    Export(Search),
    /// Take games that were added out of the library
    Remove {
        /// Their numbers, as list shows them
        #[arg(required = true, value_name = "N", value_delimiter = ',')]
        numbers: Vec<GameId>,
    },
    /// Say which names in records are yours, or show them
    Mine {
        /// The names, set apart by ;. An empty text forgets them
        names: Option<String>,
    },
}

#[derive(Args)]
struct Search {
    /// Only this game
    #[arg(ignore_case = true, value_parser = one_of(GameKind::ALL))]
    game: Option<GameKind>,
    /// Only the games of a player whose name holds these words
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
    /// Only those in which that player had this colour
    #[arg(long = "as", value_name = "COLOUR", requires = "by", ignore_case = true)]
    side: Option<Side>,
    /// Only games with these words in the names, the event, the date or the place
    #[arg(long, value_name = "WORDS")]
    find: Option<String>,
    /// Only games that went through the named opening, such as tiger or kagetsu
    #[arg(long, value_name = "NAME")]
    opening: Option<String>,
    /// Only the games with these numbers
    #[arg(long, value_name = "N", value_delimiter = ',')]
    number: Vec<GameId>,
}

pub fn run(options: &Options, store: &Store, lang: Lang) -> Result<()> {
    let mut library = store.library(lang).map_err(Error::msg)?;
    let mut out = BufWriter::new(io::stdout());
    match &options.command {
        Command::Add { input, json } => add(&mut library, input, *json, lang)?,
        Command::List { search, json } => search.for_each(&library, lang, &mut |id, record| {
            Ok(writeln!(out, "{}", list_line(None, id as usize, record, *json, lang))?)
        })?,
        Command::Export(search) => search.for_each(&library, lang, &mut |_, record| {
            Ok(out.write_all(&record.to_bytes(Format::Json)?)?)
        })?,
        Command::Remove { numbers } => {
            let numbers: BTreeSet<_> = numbers.iter().copied().collect();
            for &id in &numbers {
                check_removable(&library, id, lang).map_err(Error::msg)?;
            }
            for &id in &numbers {
                library.remove(id).map_err(|error| Error::msg(trouble(&error, lang)))?;
            }
            writeln!(out, "{}", lang.games_removed(numbers.len()))?;
        }
        Command::Mine { names: Some(names) } => {
            store
                .change_progress(&|it| it.own_names = one_line(names), lang)
                .map_err(Error::msg)?;
        }
        Command::Mine { names: None } => {
            writeln!(out, "{}", one_line(&store.progress(lang).map_err(Error::msg)?.own_names))?;
        }
    }
    Ok(out.flush()?)
}

fn add(library: &mut Library, input: &Input, is_json: bool, lang: Lang) -> Result<()> {
    let (mut import, progress) = (library.import(), ProgressBar::new_spinner());
    let blame = |error| Error::msg(trouble(&error, lang));
    let read = input.for_each_numbered(lang, is_json, &mut |number, record| {
        if number % 1000 == 0 {
            progress.set_message(lang.games_read(number));
        }
        import.add(record).map_err(blame)
    });
    let count = import.finish().map_err(blame);
    progress.finish_and_clear();
    let count = count?;
    if !input.picking.list && read.as_ref().err().is_none_or(Error::is::<SomeUnread>) {
        let line = if is_json {
            serde_json::to_string(&count)?
        } else {
            lang.games_added(count.added, count.known)
        };
        writeln!(io::stdout(), "{line}")?;
    }
    read
}

impl Search {
    fn for_each(
        &self,
        library: &Library,
        lang: Lang,
        act: &mut dyn FnMut(GameId, &Record) -> Result<()>,
    ) -> Result<()> {
        let blame = |error| Error::msg(trouble(&error, lang));
        let filter = Filter {
            game: self.game,
            words: self.find.clone().unwrap_or_default(),
            player: self.by.clone().unwrap_or_default(),
            colour: self.side.map(Side::colour),
        };
        let mut found = BTreeSet::new();
        for opening in self.openings(lang)? {
            let position = opening.as_ref().map(Game::position);
            found.extend(library.find(&filter, position).map_err(blame)?);
        }
        found.retain(|id| self.number.is_empty() || self.number.contains(id));
        found.into_iter().try_for_each(|id| act(id, &library.record(id).map_err(blame)?))
    }

    /// The named opening under each rule, or else one `None`.
    fn openings(&self, lang: Lang) -> Result<Vec<Option<Game>>, Usage> {
        let Some(name) = &self.opening else { return Ok(vec![None]) };
        let (wanted, mut games) = (searchable(name), Vec::new());
        // Gomoku's names end with their number, in brackets.
        let is_wanted =
            |own: &str| searchable(own).split('(').next().map(str::trim) == Some(wanted.trim());
        for &game in GameKind::ALL.iter().filter(|&&game| self.game.is_none_or(|own| own == game)) {
            let named =
                profile(game).openings.iter().filter(|(_, en, ja)| is_wanted(en) || is_wanted(ja));
            for (moves, ..) in named {
                let rules = GomokuRule::ALL.iter().copied().map(Some).chain([None]);
                let rules = rules.filter_map(|rule| {
                    RuleOptions { rule, ..RuleOptions::default() }.rules(game).ok()
                });
                games.extend(
                    rules.filter_map(|rules| Game::from_transcript(rules, moves).ok()).map(Some),
                );
            }
        }
        if games.is_empty() { Err(Usage(lang.no_such_opening(&quoted(name)))) } else { Ok(games) }
    }
}
