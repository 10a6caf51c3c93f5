use std::iter::once;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};
use clap::{Args, ValueEnum, value_parser};
use sanban_app::coach::{Exercise, Theme};
use sanban_app::form::Practice;
use sanban_app::record::Wanted;
use sanban_app::session::Session;
use sanban_app::text::{Lang, quoted};
use sanban_core::GameKind;

use super::front_end::{FrontEnd, FrontOptions};
use super::options::Usage;
use super::picking::Picking;
use super::rules::game;
use super::stderr;
use crate::native::Source;

#[derive(Args)]
#[command(after_help = "Example: sanban puzzle gomoku --grade 2")]
pub struct Options {
    /// The game
    #[arg(ignore_case = true, value_parser = game())]
    game: GameKind,
    /// Set the problems of this file, in any format
    #[arg(conflicts_with_all = ["grade", "about", "id", "mistakes"])]
    file: Option<PathBuf>,
    /// Only puzzles of this grade, from 1, the easiest, to 5
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=5))]
    grade: Option<u8>,
    /// Only puzzles on this theme
    #[arg(long, value_name = "THEME", ignore_case = true)]
    about: Option<Theme>,
    /// Only the puzzle with this name, such as o-036d18
    #[arg(long, conflicts_with_all = ["grade", "about"])]
    id: Option<String>,
    /// Your own mistakes, from the games that you have reviewed
    #[arg(long, conflicts_with_all = ["grade", "about", "id"])]
    mistakes: bool,
    #[command(flatten)]
    pub front: FrontOptions,
}

pub fn run(options: &Options, front: FrontEnd) -> Result<()> {
    let lang = front.lang;
    let progress = match front.store.progress(lang) {
        Ok(progress) => progress,
        Err(cause) if options.mistakes => return Err(Error::msg(cause)),
        Err(cause) => {
            stderr::warn(&cause, lang);
            Default::default()
        }
    };
    if options.about.is_some_and(|theme| theme.game() != options.game) {
        let themes = Theme::all(options.game).filter_map(|theme| theme.to_possible_value());
        let names: Vec<_> = themes.map(|theme| theme.get_name().to_owned()).collect();
        bail!(Usage(lang.not_its_theme(&lang.game_name(options.game), &names.join(", "))));
    }
    let practice =
        Practice { game: Some(options.game), grade: options.grade, theme: options.about };
    let puzzles = practice.puzzles(&progress).into_iter();
    let puzzles = puzzles.filter(|it| options.id.as_ref().is_none_or(|id| it.id() == id));
    let puzzles = puzzles.cloned().map(Exercise::Puzzle).collect();
    let (exercises, lack) = match (&options.file, &options.id) {
        (Some(file), _) => (problems(file, options.game, lang)?, lang.no_problem_found()),
        _ if options.mistakes => (progress.mistakes(Some(options.game)), lang.no_mistakes()),
        (_, Some(id)) => (puzzles, lang.no_such_puzzle(&quoted(id))),
        _ => (puzzles, lang.no_puzzles()),
    };
    front.open_new(Session::rated_practice(exercises, &progress).ok_or_else(|| anyhow!(lack))?)
}

fn problems(file: &Path, game: GameKind, lang: Lang) -> Result<Vec<Exercise>> {
    let source = Source::open(file, Wanted { game: Some(game), ..Wanted::default() }, lang);
    let mut problems = Vec::new();
    Picking::default().for_each(Box::new(once(source)), lang, &mut |_, _, record| {
        problems.extend(Exercise::of_record(&record));
        Ok(())
    })?;
    Ok(problems)
}
