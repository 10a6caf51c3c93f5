use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use sanban_app::coach::{Lesson, Progress};
use sanban_app::page::lessons::Choice;
use sanban_app::session::tidy;
use sanban_core::GameKind;

use super::front_end::{FrontEnd, FrontOptions};
use super::options::Usage;
use super::rules::game;
use super::stderr;

#[derive(Args)]
#[command(after_help = "Example: sanban learn othello corners")]
pub struct Options {
    /// The game
    #[arg(ignore_case = true, value_parser = game())]
    game: GameKind,
    /// A lesson's name or number (default: where you left off)
    lesson: Option<String>,
    /// List the lessons, and how far you have got
    #[arg(long, conflicts_with_all = ["lesson", "json"])]
    list: bool,
    #[command(flatten)]
    pub front: FrontOptions,
}

pub fn run(options: &Options, front: FrontEnd) -> Result<()> {
    let (lang, game) = (front.lang, options.game);
    let progress = front.store.progress(lang).unwrap_or_else(|cause| {
        stderr::warn(&cause, lang);
        Progress::default()
    });
    if options.list {
        for lesson in Lesson::all(game) {
            let (number, id, title) = (lesson.number(), lesson.id(), lesson.title(lang));
            let about = lang.held_by(&title, &progress.about(lesson, lang));
            writeln!(io::stdout(), "{number}  {id:<12}{about}")?;
        }
        return Ok(());
    }
    let choice = Choice { game, lesson: options.lesson.as_deref().map(tidy) };
    front.open_new(choice.session(&progress, lang).map_err(Usage)?)
}
