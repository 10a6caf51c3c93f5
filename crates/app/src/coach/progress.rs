//! What is remembered of a player: results, solved puzzles, and mistakes still to mend.
//! `docs/files.md` describes the format, and every version of it must stay readable.

use std::collections::BTreeSet;

use sanban_core::GameKind;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::memory::Memory;
use super::results::{GameResult, Standing};
use super::{Exercise, Lesson, Mistake, Puzzle, Rating, Repertoire, Step};
use crate::stored::StoredFormat;
use crate::text::{Lang, Wording};

const FORMAT: StoredFormat = StoredFormat {
    name: "sanban-progress",
    version: 1,
    other: Lang::not_progress,
    damaged: Lang::damaged_progress,
};

/// Something to be remembered.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Played(GameResult),
    Solved(Box<Exercise>),
    /// An exercise got a wrong move, or its solution was shown.
    Missed(Box<Exercise>),
    Erred(Box<Mistake>),
    /// It was the other side's after all.
    Disowned(Box<Mistake>),
    Chose(Box<Repertoire>),
    /// None of a game's lines is to come back.
    DroppedLines(GameKind),
}

impl Entry {
    /// The same, with any result marked as that of the saved game `id`.
    #[must_use]
    pub fn of_game(self, id: String) -> Self {
        if let Self::Played(result) = self {
            Self::Played(GameResult { id, ..result })
        } else {
            self
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    results: Vec<GameResult>,
    /// The puzzles' ids.
    solved: BTreeSet<String>,
    /// The first try at each puzzle, oldest first. The ratings follow from these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tries: Vec<Try>,
    /// The ids of the lessons' steps that are done.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    lessons: BTreeSet<String>,
    /// Each is a game whose last move is the mistake.
    mistakes: Vec<Json>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cards: Vec<Card>,
    /// The names that the person has in records, set apart by `;`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub own_names: String,
    /// The days since 1970 by the person's own clock, which whoever reads the file should set.
    #[serde(skip)]
    pub today: u32,
    /// What a later version has added. All versions share the one file, so none may drop it.
    #[serde(flatten)]
    rest: Map<String, Json>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Try {
    id: String,
    solved: bool,
}

/// A line or a mistake that comes back. One that was never tried is due at once.
#[derive(Clone, Serialize, Deserialize)]
struct Card {
    exercise: Json,
    memory: Option<Memory>,
}

impl Card {
    fn new(exercise: &Exercise) -> Self {
        Self { exercise: serde_json::to_value(exercise).unwrap_or_default(), memory: None }
    }

    fn exercise(&self) -> Option<Exercise> {
        Exercise::deserialize(&self.exercise).ok()
    }

    fn due(&self) -> u32 {
        self.memory.map_or(0, Memory::due)
    }
}

impl Progress {
    /// Reads the file's text, or says what is wrong with it.
    pub fn from_json(text: &str) -> Result<Self, Wording> {
        let mut progress: Self = FORMAT.read(text)?;
        progress.rest.retain(|key, _| key != "format" && key != "version");
        Ok(progress)
    }

    pub fn to_json(&self) -> String {
        FORMAT.write(self)
    }

    /// Adds what was achieved elsewhere. Where both know a thing, what is here stands.
    pub fn merge(&mut self, other: &Self) {
        let (mut both, mut other) = (serde_json::json!(self), other.clone());
        other.cards.retain(|card| self.cards.iter().all(|own| own.exercise != card.exercise));
        other.tries.retain(|it| self.tries.iter().all(|own| own.id != it.id));
        unite(&mut both, serde_json::json!(other));
        let Ok(mut both) = Self::deserialize(both) else { return };
        if both.results.len() > self.results.len() && !self.results.is_empty() {
            // A game's name begins with its time.
            both.results.sort_by(|one, other| one.id.cmp(&other.id));
        }
        *self = Self { today: self.today, ..both };
    }

    pub fn note(&mut self, entry: &Entry) {
        if let Entry::Solved(exercise) | Entry::Missed(exercise) = entry
            && let Some(puzzle) = exercise.puzzle().filter(|it| !self.has_tried(it))
        {
            let solved = matches!(entry, Entry::Solved(_));
            self.tries.push(Try { id: puzzle.id().into(), solved });
        }
        match entry {
            Entry::Played(played) if self.results.iter().any(|kept| kept.id == played.id) => {}
            Entry::Played(played) => self.results.push(played.clone()),
            Entry::Solved(exercise) => {
                self.schedule(exercise, true);
                match &**exercise {
                    Exercise::Puzzle(puzzle) => _ = self.solved.insert(puzzle.id().into()),
                    Exercise::Lesson(step) => _ = self.lessons.insert(step.id()),
                    Exercise::Mistake(mistake) => self.forget(mistake),
                    Exercise::Line(_) | Exercise::Problem(_) | Exercise::Position(_) => {}
                }
            }
            Entry::Missed(exercise) => self.schedule(exercise, false),
            Entry::Chose(repertoire) => {
                let mut new = repertoire.lines.clone();
                self.cards.retain(|card| {
                    let Some(Exercise::Line(old)) = card.exercise() else { return true };
                    new.retain(|line| *line != old);
                    !repertoire.covers(&old) || repertoire.lines.contains(&old)
                });
                self.cards.extend(new.into_iter().map(|line| Card::new(&Exercise::Line(line))));
            }
            Entry::DroppedLines(game) => self.cards.retain(|card| {
                !matches!(card.exercise(), Some(Exercise::Line(it)) if it.start().rules().kind() == *game)
            }),
            Entry::Disowned(mistake) => {
                self.forget(mistake);
                self.cards.retain(|card| card.exercise() != Some(Exercise::Mistake(*mistake.clone())));
            }
            Entry::Erred(mistake) => {
                self.forget(mistake);
                self.mistakes.extend(serde_json::to_value(mistake).ok());
            }
        }
    }

    /// Of mistakes only the player's own come back, and not those retried in another's game.
    fn schedule(&mut self, exercise: &Exercise, is_recalled: bool) {
        let comes_back = match exercise {
            Exercise::Line(_) => true,
            Exercise::Mistake(_) => self.mistakes(None).contains(exercise),
            Exercise::Puzzle(_)
            | Exercise::Problem(_)
            | Exercise::Position(_)
            | Exercise::Lesson(_) => return,
        };
        let memory = |earlier| Some(Memory::after(earlier, self.today, is_recalled));
        match self.cards.iter_mut().find(|card| card.exercise().as_ref() == Some(exercise)) {
            Some(card) => card.memory = memory(card.memory),
            None if comes_back => {
                self.cards.push(Card { memory: memory(None), ..Card::new(exercise) })
            }
            None => {}
        }
    }

    /// The lines and mistakes to practise today, in one game or in all.
    pub fn due(&self, game: Option<GameKind>) -> Vec<Exercise> {
        let (mut due, mut untried) = (Vec::new(), self.mistakes(game));
        for (card, exercise) in self.cards.iter().filter_map(|it| Some((it, it.exercise()?))) {
            untried.retain(|mistake| *mistake != exercise);
            if card.due() <= self.today
                && game.is_none_or(|it| it == exercise.game().rules().kind())
            {
                due.push((card.due(), exercise));
            }
        }
        due.sort_by_key(|&(day, _)| day);
        due.into_iter().map(|(_, exercise)| exercise).chain(untried).collect()
    }

    /// That of the saved game `id`, if it counted. A later one with its name came from a backup.
    pub fn result(&self, id: &str) -> Option<&GameResult> {
        self.results.iter().find(|result| result.id == id)
    }

    pub fn standing(&self, game: GameKind) -> Option<Standing> {
        Standing::of(&self.results.iter().filter(|played| played.game == game).collect::<Vec<_>>())
    }

    pub fn has_done(&self, step: Step) -> bool {
        self.lessons.contains(&step.id())
    }

    pub fn has_finished(&self, lesson: &'static Lesson) -> bool {
        lesson.steps().all(|step| self.has_done(step))
    }

    /// How far a lesson has got, in a few words.
    pub fn about(&self, lesson: &'static Lesson, lang: Lang) -> String {
        match (lesson.steps().filter(|&step| self.has_done(step)).count(), lesson.steps().len()) {
            (0, all) => lang.lesson_length(all),
            (done, all) if done < all => lang.lesson_tally(done, all),
            _ => lang.lesson_done(),
        }
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(puzzle.id())
    }

    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.has_solved(puzzle) || self.tries.iter().any(|it| it.id == puzzle.id())
    }

    pub fn rating(&self, game: GameKind) -> Rating {
        let tries = self.tries.iter().filter_map(|it| Some((Puzzle::named(&it.id)?, it.solved)));
        let tries = tries.filter(|(puzzle, _)| puzzle.game().rules().kind() == game);
        tries.fold(Rating::default(), |rating, (puzzle, is_solved)| rating.after(puzzle, is_solved))
    }

    /// A game's puzzles: the untried ones, the missed ones and the solved ones, each from the one
    /// that best suits the rating.
    pub fn puzzles(&self, game: GameKind) -> Vec<&'static Puzzle> {
        let (mut puzzles, rating) = (Puzzle::all(game), self.rating(game));
        puzzles
            .sort_by_cached_key(|it| (self.has_solved(it), self.has_tried(it), rating.misfit(it)));
        puzzles
    }

    pub const fn mistake_count(&self) -> usize {
        self.mistakes.len()
    }

    /// The mistakes still to mend in one game or in all, the latest first.
    pub fn mistakes(&self, game: Option<GameKind>) -> Vec<Exercise> {
        let mistakes = self.mistakes.iter().rev().filter_map(restored);
        let is_wanted = |mistake: &Mistake| {
            game.is_none_or(|game| game == mistake.with_its_move().rules().kind())
        };
        mistakes.filter(is_wanted).map(Exercise::Mistake).collect()
    }

    /// Compares games and not their JSON, which another version may have spelt differently.
    fn forget(&mut self, mistake: &Mistake) {
        self.mistakes.retain(|kept| restored(kept).as_ref() != Some(mistake));
    }
}

/// Works on JSON, so that it also covers what a later version has added.
fn unite(ours: &mut Json, theirs: Json) {
    match (ours, theirs) {
        (Json::Object(ours), Json::Object(theirs)) => {
            for (key, it) in theirs {
                unite(ours.entry(key).or_insert(Json::Null), it);
            }
        }
        (Json::Array(ours), Json::Array(theirs)) => {
            let known: BTreeSet<_> = ours.iter().map(Json::to_string).collect();
            ours.extend(theirs.into_iter().filter(|it| !known.contains(&it.to_string())));
        }
        (ours @ Json::Null, theirs) => *ours = theirs,
        _ => {}
    }
}

fn restored(json: &Json) -> Option<Mistake> {
    Mistake::deserialize(json).ok()
}
