use anyhow::{Error, Result};
use clap::Args;
use sanban_app::coach::Entry;
use sanban_app::page::puzzles::Drills;
use sanban_core::GameKind;

use super::front_end::{FrontEnd, FrontOptions};
use super::rules::game;

#[derive(Args)]
#[command(after_help = "Example: sanban drill othello --line tiger --white")]
pub struct Options {
    /// The game
    #[arg(ignore_case = true, value_parser = game())]
    game: GameKind,
    /// Practise the opening with this name, as Black
    #[arg(long, value_name = "NAME")]
    line: Option<String>,
    /// Practise it as White
    #[arg(long, requires = "line")]
    white: bool,
    /// Take all of this game's lines out of the drills
    #[arg(long, conflicts_with = "line")]
    forget: bool,
    #[command(flatten)]
    pub front: FrontOptions,
}

pub fn run(options: &Options, front: FrontEnd) -> Result<()> {
    let (lang, game) = (front.lang, options.game);
    if options.forget {
        front.store.note(&Entry::DroppedLines(game))?;
        return Ok(());
    }
    let drills = Drills { game, opening: options.line.clone(), white: options.white };
    let session = front.store.progress(lang).and_then(|progress| drills.session(&progress, lang));
    front.open_new(session.map_err(Error::msg)?)
}
