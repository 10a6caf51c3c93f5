//! A series of puzzles, of a lesson's steps or of one's own mistakes, and how the present one is going.

use sanban_core::{Game, Move, MoveError};
use sanban_rules::{GameTree, NodeId};
use serde::{Deserialize, Serialize};

use super::running_rating::RunningRating;
use crate::coach::{Attempt, Exercise, Outcome, Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Asking,
    /// The move is on the board, and the engine has yet to say what it makes of it.
    Judging(Move),
    /// What it made of it.
    Judged(Move, Attempt),
}

/// Each exercise starts from a node of the session's tree, and right moves are added below it.
/// Only a lesson has positions of its own, so that it can be taken in the middle of a review.
#[derive(Clone, Debug)]
pub struct Exercises {
    list: Vec<Exercise>,
    index: usize,
    /// After the moves that were found right, and the defence to each.
    reached: Game,
    /// With the move that is being judged, or the line that refutes it.
    shown: Game,
    stage: Stage,
    /// An exercise whose solution was shown does not count as solved.
    pub was_helped: bool,
    pub rating: Option<RunningRating>,
}

/// Exercises as a save holds them.
#[derive(Serialize, Deserialize)]
pub struct SavedExercises {
    list: Vec<Exercise>,
    index: usize,
    moves: Vec<Move>,
    stage: Stage,
    helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pace: Option<RunningRating>,
}

impl Exercises {
    /// Starts on the first exercise, if there is one.
    pub fn new(list: Vec<Exercise>, tree: &GameTree) -> Option<Self> {
        let moves = list.first()?.game().moves().to_vec();
        let (index, stage) = (0, Stage::Asking);
        Self::restored(
            SavedExercises { list, index, moves, stage, helped: false, pace: None },
            tree,
        )
    }

    /// Gives none if they do not fit the tree.
    pub fn restored(saved: SavedExercises, tree: &GameTree) -> Option<Self> {
        let SavedExercises { list, index, moves, stage, helped, pace } = saved;
        let present = list.get(index)?;
        let start = present.game();
        let fits = match present {
            Exercise::Lesson(_) => start.rules().seats() == tree.rules().seats(),
            _ => start.start() == tree.game().start() && tree.find(&moves).is_some(),
        };
        let reached = after(&start, moves.strip_prefix(start.moves()).filter(|_| fits)?)?;
        let shown = board(present, &reached, &stage)?;
        Some(Self { list, index, reached, shown, stage, was_helped: helped, rating: pace })
    }

    pub fn saved(&self) -> SavedExercises {
        let (list, stage, moves) =
            (self.list.clone(), self.stage.clone(), self.reached.moves().to_vec());
        SavedExercises {
            list,
            index: self.index,
            moves,
            stage,
            helped: self.was_helped,
            pace: self.rating,
        }
    }

    pub fn present(&self) -> &Exercise {
        &self.list[self.index]
    }

    pub fn next(&self) -> Option<&Exercise> {
        self.list.get(self.index + 1)
    }

    /// The present exercise's number, and how many there are.
    pub const fn place(&self) -> (usize, usize) {
        (self.index + 1, self.list.len())
    }

    pub const fn shown(&self) -> &Game {
        &self.shown
    }

    pub const fn reached(&self) -> &Game {
        &self.reached
    }

    pub const fn stage(&self) -> &Stage {
        &self.stage
    }

    pub const fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Judged(_, Attempt { outcome: Outcome::Solved, .. }))
    }

    pub const fn is_judging(&self) -> bool {
        matches!(self.stage, Stage::Judging(_))
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.present(), Exercise::Lesson(_))
    }

    /// Whether it goes into the progress as solved. In a lesson a hint is part of learning.
    pub fn counts(&self) -> bool {
        self.is_solved() && (!self.was_helped || self.is_lesson())
    }

    /// Whether the board shows where a wrong move leads.
    pub fn is_refuted(&self) -> bool {
        !self.is_judging() && self.shown != self.reached
    }

    pub fn is_asking(&self) -> bool {
        !self.is_solved() && self.shown == self.reached
    }

    pub fn is_begun(&self) -> bool {
        self.shown != self.present().game()
    }

    pub fn start_again(&mut self) {
        self.ask_at(self.present().game());
    }

    /// Takes a refuted move back, or else starts again.
    pub fn try_again(&mut self) {
        self.ask_at(if self.is_refuted() { self.reached.clone() } else { self.present().game() });
    }

    fn ask_at(&mut self, game: Game) {
        (self.shown, self.reached, self.stage) = (game.clone(), game, Stage::Asking);
    }

    pub fn go_on(&mut self) {
        (self.index, self.was_helped) = (self.index + 1, false);
        self.rating.iter_mut().for_each(|it| it.earlier = None);
        self.start_again();
    }

    pub fn rate(&mut self, is_solved: bool) {
        self.rating.iter_mut().for_each(|it| it.count(&mut self.list, self.index, is_solved));
    }

    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        self.shown.play(played)?;
        self.stage = Stage::Judging(played);
        Ok(())
    }

    pub fn task(&self) -> Option<Task> {
        let Stage::Judging(played) = self.stage else { return None };
        Some(Task::Attempt(self.present().clone(), self.reached.clone(), played))
    }

    /// Keeps a right move and plays the defence to it, or takes a wrong one back.
    pub fn take(&mut self, tree: &mut GameTree, attempt: Attempt) {
        let Stage::Judging(played) = self.stage else { return };
        let is_right = matches!(attempt.outcome, Outcome::Right | Outcome::Solved);
        if let Some(game) = after(&self.shown, &attempt.replies).filter(|_| is_right) {
            if !self.is_lesson() {
                game.moves().iter().fold(NodeId::ROOT, |node, &it| tree.add_checked(node, it));
            }
            self.reached = game;
        }
        self.stage = Stage::Judged(played, attempt);
        let shown = board(self.present(), &self.reached, &self.stage);
        self.shown = shown.unwrap_or_else(|| self.reached.clone());
    }
}

fn after(game: &Game, moves: &[Move]) -> Option<Game> {
    let mut game = game.clone();
    moves.iter().try_for_each(|&played| game.referee(played)).ok()?;
    Some(game)
}

/// What is shown at a stage. A wrong move stays only where a lesson has something to say about it.
fn board(present: &Exercise, reached: &Game, stage: &Stage) -> Option<Game> {
    match (stage, present) {
        (Stage::Judging(played), _) => after(reached, &[*played]),
        (Stage::Judged(played, it), Exercise::Lesson(step)) if it.outcome == Outcome::Wrong => {
            let refuted = after(reached, &[&[*played], &it.replies[..]].concat());
            refuted.filter(|game| step.foresees(game)).or_else(|| Some(reached.clone()))
        }
        _ => Some(reached.clone()),
    }
}
