//! The games that a command is given: in a file, on standard input or on the command line.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use sanban_core::Game;

use super::options::Usage;
use crate::files;
use crate::record::{self, GameName, Problem, RuleOptions};
use crate::text::{Lang, printable, quoted};

#[derive(Args)]
pub struct Input {
    /// othello, gomoku or hounds; it may be left out where the file tells it
    game: Option<PathBuf>,
    /// A saved game, JSON states, or a game a line as moves or an Othello board (OBF); - is
    /// standard input
    input: Option<PathBuf>,
    /// The moves of one game, such as f5d6c3, or an Othello board
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Input {
    /// Hands each game to `act`. One that cannot be read is named, and fails the command at the end.
    pub fn for_each_game(&self, lang: Lang, mut act: impl FnMut(Game) -> Result<()>) -> Result<()> {
        self.for_each_problem(lang, |problem| act(problem.game))
    }

    /// The same, with what the file says of each game.
    pub fn for_each_problem(
        &self,
        lang: Lang,
        mut act: impl FnMut(Problem) -> Result<()>,
    ) -> Result<()> {
        let named =
            self.game.as_ref().and_then(|word| GameName::from_str(word.to_str()?, true).ok());
        let path = match (named, &self.game, &self.input) {
            (None, Some(word), second) if second.is_some() || self.moves.is_some() => {
                bail!(Usage(lang.unknown_game(&quoted(&word.to_string_lossy()))))
            }
            (None, path, _) | (Some(_), _, path) => path,
        };
        let path = match (path, &self.moves) {
            (Some(path), None) => path,
            (None, Some(moves)) if record::is_board_string(moves) => {
                return problems_in(moves, named, self.rules, lang)?
                    .into_iter()
                    .try_for_each(|problem| act(problem.map_err(anyhow::Error::msg)?));
            }
            (None, Some(moves)) => {
                let game = named.ok_or_else(|| Usage(lang.name_the_game()))?;
                let rules = self.rules.rules(game, lang).map_err(Usage)?;
                return act(record::transcript(rules, moves, lang)
                    .map_err(anyhow::Error::msg)?
                    .into());
            }
            _ => bail!(Usage(lang.one_input())),
        };
        let games = problems_in(&read(path, lang)?, named, self.rules, lang)?;
        let (is_alone, mut unread) = (games.len() == 1, 0);
        for game in games {
            match game.map_err(|cause| format!("{}: {cause}", path.display())) {
                Ok(game) => act(game)?,
                Err(cause) if is_alone => bail!(cause),
                Err(cause) => {
                    unread += 1;
                    let _ = writeln!(io::stderr(), "{}", printable(&cause).collect::<String>());
                }
            }
        }
        if unread > 0 { bail!(lang.games_not_read(unread)) } else { Ok(()) }
    }
}

/// The text of a file, or of standard input for `-`.
pub fn read(path: &Path, lang: Lang) -> Result<String> {
    let text =
        if path == Path::new("-") { files::read_text(io::stdin()) } else { files::read_file(path) };
    text.with_context(|| lang.cannot_read(&path.display().to_string()))
}

/// Each game in a text, or what is wrong with it. JSON tells its own rules, and the options must agree.
pub fn games_in(
    text: &str,
    game: Option<GameName>,
    options: RuleOptions,
    lang: Lang,
) -> Result<Vec<Result<Game, String>>, Usage> {
    let problems = problems_in(text, game, options, lang)?;
    Ok(problems.into_iter().map(|problem| Ok(problem?.game)).collect())
}

fn problems_in(
    text: &str,
    game: Option<GameName>,
    options: RuleOptions,
    lang: Lang,
) -> Result<Vec<Result<Problem, String>>, Usage> {
    if text.trim().is_empty() {
        return Ok(vec![Err(lang.no_game())]);
    }
    let agreed =
        |read: Problem| Ok(Problem { game: agree(read.game, game, options, lang)?, ..read });
    if record::is_json(text) {
        return Ok(record::json_games(text, lang).map(|read| agreed(read?.into())).collect());
    }
    if record::is_board_string(text) {
        return Ok(record::board_strings(text, lang).map(|read| agreed(read?)).collect());
    }
    let game = game.ok_or_else(|| Usage(lang.name_the_game()))?;
    let games = record::transcripts(options.rules(game, lang).map_err(Usage)?, text, lang);
    Ok(games.into_iter().map(|read| read.map(Problem::from)).collect())
}

fn agree(
    read: Game,
    wanted: Option<GameName>,
    options: RuleOptions,
    lang: Lang,
) -> Result<Game, String> {
    let (kind, own) = (read.rules().kind(), RuleOptions::of(read.rules()));
    match wanted.map(GameName::kind) {
        Some(wanted) if wanted != kind => {
            Err(lang.other_game(&lang.game_name(kind), &lang.game_name(wanted)))
        }
        _ if options.or(own) != own => Err(lang.other_rules()),
        _ => Ok(read),
    }
}
