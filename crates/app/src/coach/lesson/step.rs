//! One position of a lesson. Its record holds the answers, and what is said after each.

use sanban_core::{Game, Mark, Move, Notes, Point, Record};
use serde::{Deserialize, Serialize};

use super::{ALL, Lesson};
use crate::coach::drill::is_choice;
use crate::coach::{Attempt, Outcome};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Step {
    pub lesson: &'static Lesson,
    pub index: usize,
}

impl Step {
    /// A name such as `corners/2`. Saved progress holds it.
    pub fn id(self) -> String {
        format!("{}/{}", self.lesson.id, self.index + 1)
    }

    pub fn is_last(self) -> bool {
        self.index + 1 == self.lesson.records.len()
    }

    pub(super) fn record(self) -> &'static Record {
        &self.lesson.records[self.index]
    }

    /// The game up to the question: the record's set moves.
    pub fn game(self) -> Game {
        let mut game = self.record().game().clone();
        game.rewind(self.record().header.set_moves);
        game
    }

    fn notes(self, game: &Game) -> Option<&'static Notes> {
        self.record().find(game.moves()).map(|node| self.record().notes(node))
    }

    /// What the lesson says when `game` is on the board.
    pub fn words(self, game: &Game, lang: Lang) -> Option<&'static str> {
        let notes = self.notes(game)?;
        lang.either(notes.comment(), notes.property("ja"))
    }

    /// What it says after a wrong move in `game` for which it has no line.
    pub fn clue(self, game: &Game, lang: Lang) -> Option<&'static str> {
        self.notes(game)?.property(lang.either("clue", "clue-ja"))
    }

    pub fn marks(self, game: &Game) -> &'static [(Point, Mark)] {
        self.notes(game).map_or(&[], Notes::marks)
    }

    /// Whether the record has the moves of `game`, right or wrong.
    pub fn foresees(self, game: &Game) -> bool {
        self.notes(game).is_some()
    }

    pub fn next_move(self, game: &Game) -> Option<Move> {
        let record = self.record();
        record.played(record.first_child(record.find(game.moves())?)?)
    }

    /// A line that ends in a cross is wrong, and is played out. Any other goes on until the
    /// learner has a choice again.
    pub fn judge(self, game: &Game, played: Move) -> Option<Attempt> {
        let (record, seat) = (self.record(), game.to_move()?);
        let Some(node) = record.child(record.find(game.moves())?, played) else {
            return Some(Attempt::new(Outcome::Wrong, &[]));
        };
        let line = record.game_at(record.line(node).last().unwrap_or(node));
        let (moves, next) = (line.moves(), game.moves().len() + 1);
        let is_wrong = self.marks(&line).iter().any(|(_, mark)| *mark == Mark::Cross);
        Some(match (next..moves.len()).find(|&ply| is_choice(&line, ply, seat)) {
            _ if is_wrong => Attempt::new(Outcome::Wrong, &moves[next..]),
            Some(own) => Attempt::new(Outcome::Right, &moves[next..own]),
            None => Attempt::new(Outcome::Solved, &moves[next..]),
        })
    }
}

impl TryFrom<String> for Step {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        ALL.iter().flat_map(Lesson::steps).find(|it| it.id() == id).ok_or("there is no such lesson")
    }
}

impl From<Step> for String {
    fn from(step: Step) -> Self {
        step.id()
    }
}
