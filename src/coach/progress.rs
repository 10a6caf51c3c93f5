//! What is remembered of a player: results, solved puzzles, and mistakes still to mend.
//! `docs/files.md` describes the format, and every version of it must stay readable.

use std::collections::BTreeSet;

use clap::ValueEnum;
use sanban_core::Record;
use serde::{Deserialize, Serialize};

use super::results::{Bout, Standing};
use super::{Exercise, Mistake, Puzzle};
use crate::record::{Fields, GameName};
use crate::text::Lang;

const FORMAT: &str = "sanban-progress";
const VERSION: u64 = 1;
/// Beyond this many, the oldest mistakes make room.
const MOST_MISTAKES: usize = 500;

/// Something to be remembered.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Played(Bout),
    Solved(Box<Exercise>),
    Erred(Vec<Mistake>),
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    format: String,
    version: u64,
    results: Vec<Bout>,
    /// The puzzles' ids.
    solved: BTreeSet<String>,
    /// Each is a game whose last move is the mistake.
    mistakes: Vec<serde_json::Value>,
}

impl Default for Progress {
    fn default() -> Self {
        let (results, solved, mistakes) = Default::default();
        Self { format: FORMAT.to_owned(), version: VERSION, results, solved, mistakes }
    }
}

impl Progress {
    /// Reads the file's text, or says what is wrong with it.
    pub fn from_json(text: &str, lang: Lang) -> Result<Self, String> {
        let damaged = |error: serde_json::Error| lang.damaged_progress(&error.to_string());
        let json: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        match json["version"].as_u64() {
            _ if json["format"] != FORMAT => Err(lang.not_progress()),
            Some(version) if version > VERSION => Err(lang.newer_save(version, VERSION)),
            _ => Self::deserialize(json).map_err(damaged),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("progress holds only strings, numbers and lists") + "\n"
    }

    pub fn note(&mut self, entry: &Entry) {
        match entry {
            Entry::Played(bout) if self.results.iter().any(|kept| kept.id == bout.id) => {}
            Entry::Played(bout) => self.results.push(bout.clone()),
            Entry::Solved(exercise) => match &**exercise {
                Exercise::Puzzle(puzzle) => _ = self.solved.insert(puzzle.id().into()),
                Exercise::Mistake(mistake) => {
                    let mended = stored(mistake);
                    self.mistakes.retain(|kept| *kept != mended);
                }
            },
            Entry::Erred(mistakes) => {
                for mistake in mistakes.iter().map(stored) {
                    self.mistakes.retain(|kept| *kept != mistake);
                    self.mistakes.push(mistake);
                }
                self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
            }
        }
    }

    pub fn standing(&self, game: GameName) -> Option<Standing> {
        Standing::of(&self.results.iter().filter(|bout| bout.game == game).collect::<Vec<_>>())
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(puzzle.id())
    }

    /// How many of a game's puzzles are solved, and how many there are, at one grade or at all.
    pub fn tally(&self, game: GameName, grade: Option<u8>) -> (usize, usize) {
        let puzzles = graded(game, grade);
        (puzzles.iter().filter(|puzzle| self.has_solved(puzzle)).count(), puzzles.len())
    }

    /// A game's puzzles: the unsolved ones first, and among those the easiest.
    pub fn puzzles(&self, game: GameName, grade: Option<u8>) -> Vec<Exercise> {
        let mut puzzles = graded(game, grade);
        puzzles.sort_by_key(|puzzle| (self.has_solved(puzzle), puzzle.grade()));
        puzzles.into_iter().map(Exercise::Puzzle).collect()
    }

    pub const fn mistake_count(&self) -> usize {
        self.mistakes.len()
    }

    /// The mistakes still to mend in one game or in all, the latest first.
    pub fn mistakes(&self, game: Option<GameName>) -> Vec<Exercise> {
        let games = GameName::value_variants().iter().filter(|&&one| game.is_none_or(|g| g == one));
        let kinds: Vec<_> = games.map(|game| game.kind()).collect();
        let read = |json| Mistake::last_of(Fields::deserialize(json).ok()?.0.game().clone());
        let mistakes = self.mistakes.iter().rev().filter_map(read).map(Exercise::Mistake);
        mistakes.filter(|mistake| kinds.contains(&mistake.game().rules().kind())).collect()
    }
}

fn graded(game: GameName, grade: Option<u8>) -> Vec<Puzzle> {
    let mut puzzles = Puzzle::all(game.kind());
    puzzles.retain(|puzzle| grade.is_none_or(|grade| puzzle.grade() == grade));
    puzzles
}

fn stored(mistake: &Mistake) -> serde_json::Value {
    serde_json::to_value(Fields(Record::new(mistake.with_its_move().clone()))).unwrap_or_default()
}
