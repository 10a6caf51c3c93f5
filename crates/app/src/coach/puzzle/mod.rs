//! Positions to be won, and the judging of a solver's moves. `docs/coach.md` explains both.

mod goal;
mod judge;
mod rating;
mod ruling;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use clap::ValueEnum;
use sanban_core::{Game, GameKind, Position, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::Theme;
use crate::games::profile;
use crate::text::Lang;
pub(crate) use goal::Goal;
pub use rating::Rating;
pub use ruling::{Fault, Ruling};

static ALL: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| GameKind::ALL.iter().copied().flat_map(collection).collect());

/// A game, and what the side to move is asked to do in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Puzzle {
    id: String,
    grade: u8,
    goal: Goal,
    themes: Vec<Theme>,
    game: Game,
    solver: Seat,
}

impl Puzzle {
    /// The collection for a game, from the easiest grade to the hardest.
    pub fn all(kind: GameKind) -> Vec<&'static Self> {
        ALL.iter().filter(|puzzle| puzzle.game.rules().kind() == kind).collect()
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        ALL.iter().find(|puzzle| puzzle.id == id)
    }

    /// One that is in no collection yet, with its goal as a collection writes it.
    pub fn draft(game: Game, goal: &str) -> Option<Self> {
        let (goal, solver) = (goal.parse().ok()?, game.to_move()?);
        Some(Self { id: String::new(), grade: 1, goal, themes: Vec::new(), game, solver })
    }

    /// From a line of a collection: a grade, a goal, themes, and the moves that lead to the position.
    fn read(letter: char, rules: Rules, line: &str) -> Option<Self> {
        let [grade, goal, themes, moves] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let game = Game::from_transcript(rules, moves).ok()?;
        let themes = themes.split(',').map(|name| Theme::from_str(name, false).ok());
        let (id, grade) = (id(letter, game.position()), grade.parse().ok()?);
        Some(Self { id, grade, themes: themes.collect::<Option<_>>()?, ..Self::draft(game, goal)? })
    }

    /// A name such as `o-036d18`. It depends on the position alone, so it outlives any reordering.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// From 1, the easiest, to 5.
    pub const fn grade(&self) -> u8 {
        self.grade
    }

    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    /// The game up to the puzzle's position, with the solver to move.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn goal(&self, lang: Lang) -> String {
        let name = |seat| lang.side(self.game.position(), seat);
        self.goal.tell(&name(self.solver), &name(self.solver.other()), lang)
    }
}

impl TryFrom<String> for Puzzle {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        Self::named(&id).cloned().ok_or("there is no such puzzle")
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.id
    }
}

fn collection(kind: GameKind) -> Vec<Puzzle> {
    let files = (profile(kind).puzzles)().into_iter();
    let read = |(letter, rules, text): (_, _, &'static str)| {
        text.lines().filter_map(move |line| Puzzle::read(letter, rules, line))
    };
    let mut puzzles: Vec<_> = files.flat_map(read).collect();
    // Within a grade the ids shuffle them, so that rules and goals take turns.
    puzzles.sort_by(|one, other| (one.grade, &one.id[1..]).cmp(&(other.grade, &other.id[1..])));
    puzzles
}

/// Saved progress holds these, so the letters and the hash (FNV-1a) must never change.
fn id(letter: char, position: &Position) -> String {
    let rules = position.rules();
    let seats = rules.points().map(|point| position.at(point)).chain([position.to_move()]);
    let hash = seats.fold(0x811c_9dc5_u32, |hash, seat| {
        (hash ^ u32::from(seat.map_or(0, Seat::number))).wrapping_mul(0x0100_0193)
    });
    format!("{letter}-{:06x}", hash >> 8)
}
