use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::Args;
use sanban_api::Folder;
use sanban_app::record::State;

use super::front_end::{FrontEnd, FrontOptions};
use super::options::{PlayerOptions, SearchOptions, Usage};
use super::stderr;
use crate::native::Store;

#[derive(Args)]
#[command(after_help = "Example: sanban resume --list")]
pub struct Options {
    /// Which game, by its number in --list (default: the latest)
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    number: Option<u16>,
    /// List the unfinished games, the latest first
    #[arg(long, conflicts_with = "number")]
    list: bool,
    #[command(flatten)]
    players: PlayerOptions,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    pub front: FrontOptions,
}

pub fn run(options: &Options, front: FrontEnd) -> Result<()> {
    let (lang, players) = (front.lang, options.players.specs(front.lang)?);
    if options.list {
        return list(&front);
    }
    let number = options.number.map_or(1, usize::from);
    let saved = front.store.list(Folder::Unfinished);
    let path = saved.get(number - 1).ok_or_else(|| match saved.len() {
        0 => anyhow!(lang.nothing_to_resume()),
        count => anyhow!(lang.no_such_save(number, count)),
    })?;
    let (mut session, autosave) =
        front.store.resume(path, lang).map_err(|cause| match saved.len() {
            1 => anyhow!(cause),
            _ => anyhow!("{cause}\n{}", lang.other_saves()),
        })?;
    let mut setup = session.setup().clone();
    (setup.players, setup.limits) =
        (players.unwrap_or(setup.players), options.search.apply(setup.limits));
    session.change_setup(setup, lang).map_err(Usage)?;
    front.open(session, autosave)
}

fn list(front: &FrontEnd) -> Result<()> {
    for (number, path) in (1..).zip(front.store.list(Folder::Unfinished)) {
        match Store::peek(&path, front.lang) {
            Ok(session) if front.options.json => {
                writeln!(io::stdout(), "{}", State::of(session.game()).to_json())?
            }
            Ok(session) => {
                let summary = Store::describe(&path, &session, front.lang);
                writeln!(io::stdout(), "{number:>2}  {summary}")?
            }
            Err(cause) => stderr::warn(&format!("{number}: {cause}"), front.lang),
        }
    }
    Ok(())
}
