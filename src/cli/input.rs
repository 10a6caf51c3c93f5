//! The games that a command is given: in files and folders, on standard input or on the command line.

use std::iter::once;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use sanban_app::record::Wanted;
use sanban_app::setup::fresh_seed;
use sanban_app::text::{Lang, quoted};
use sanban_core::{Game, GameKind, Record};

use super::options::Usage;
use super::picking::{Picking, Sources};
use super::rules::RuleArguments;
use crate::native::{Source, files_in};

#[derive(Args)]
pub struct Input {
    /// othello, gomoku or hounds; it may be left out where the file tells it
    game: Option<PathBuf>,
    /// Files of games in any format, which is told from their content, or folders of them; - is standard input
    input: Vec<PathBuf>,
    /// A game as text, such as f5d6c3 or an Othello board
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    #[command(flatten)]
    pub picking: Picking,
    #[command(flatten)]
    rules: RuleArguments,
}

impl Input {
    /// Hands each chosen game to `act`, unless `--list` asks only for a list, as JSON if `is_json`.
    /// A game that cannot be read is named, and fails the command at the end.
    pub fn for_each_record(
        &self,
        lang: Lang,
        is_json: bool,
        mut act: impl FnMut(Record) -> Result<()>,
    ) -> Result<()> {
        self.for_each_numbered(lang, is_json, &mut |_, record| act(record))
    }

    /// The one chosen game, unless only a list is asked for. With more it fails with `complaint`.
    pub fn only_record(
        &self,
        lang: Lang,
        is_json: bool,
        complaint: &str,
    ) -> Result<Option<Record>> {
        let mut only = None;
        self.for_each_record(lang, is_json, |record| match only.replace(record) {
            Some(_) => bail!(Usage(complaint.to_owned())),
            None => Ok(()),
        })?;
        Ok(only)
    }

    /// Like [`Self::for_each_record`], with each game's number in the input.
    pub fn for_each_numbered(
        &self,
        lang: Lang,
        is_json: bool,
        act: &mut dyn FnMut(usize, Record) -> Result<()>,
    ) -> Result<()> {
        let (game, paths) = self.game_and_paths(lang)?;
        let encoding = self.picking.encoding.clone();
        let wanted = Wanted {
            game,
            rules: self.rules.options(),
            encoding,
            has_options: true,
            ..Wanted::default()
        };
        let sources: Sources = match &self.moves {
            Some(moves) if moves.trim().is_empty() && !self.picking.list => {
                let game = game.ok_or_else(|| Usage(lang.name_the_game()))?;
                return act(1, self.unplayed(game, lang)?);
            }
            Some(moves) => Box::new(once(Ok(Source::text(moves, wanted)))),
            None => {
                let mut files = Vec::new();
                for path in paths {
                    let is_listed = path.is_dir();
                    files.extend(files_in(path).into_iter().map(|file| (file, is_listed)));
                }
                if files.is_empty() {
                    bail!(lang.no_game_found());
                }
                Box::new(files.into_iter().map(move |(file, may_be_no_record)| {
                    Source::open(&file, Wanted { may_be_no_record, ..wanted.clone() }, lang)
                }))
            }
        };
        if self.picking.list {
            self.picking.print_list(sources, is_json, lang)
        } else {
            self.picking.for_each(sources, lang, &mut |_, number, record| act(number, record))
        }
    }

    /// A record with no moves, if only a game is named.
    pub fn blank(&self, lang: Lang) -> Result<Option<Record>, Usage> {
        let named = self.named_game().filter(|_| self.input.is_empty() && self.moves.is_none());
        named.map(|game| self.unplayed(game, lang)).transpose()
    }

    fn unplayed(&self, game: GameKind, lang: Lang) -> Result<Record, Usage> {
        Ok(Record::new(Game::opened(self.rules.rules(game, lang)?, fresh_seed())))
    }

    fn named_game(&self) -> Option<GameKind> {
        self.game.as_ref()?.to_str()?.parse().ok()
    }

    /// The game, if it is named, and the files and folders, unless the input is `--moves`.
    pub fn game_and_paths(&self, lang: Lang) -> Result<(Option<GameKind>, Vec<&PathBuf>), Usage> {
        let named = self.named_game();
        let first = self.game.as_ref().filter(|_| named.is_none());
        let is_word =
            |word: &&PathBuf| !word.exists() && !word.to_string_lossy().contains(['.', '/', '-']);
        if let Some(word) =
            first.filter(is_word).filter(|_| !self.input.is_empty() || self.moves.is_some())
        {
            return Err(Usage(lang.unknown_game(&quoted(&word.to_string_lossy()))));
        }
        let paths: Vec<_> = first.into_iter().chain(&self.input).collect();
        if paths.is_empty() != self.moves.is_some() {
            return Err(Usage(lang.one_input()));
        }
        Ok((named, paths))
    }
}
