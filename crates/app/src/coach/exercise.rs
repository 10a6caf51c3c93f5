//! A position in which to find the move: a puzzle, or one that the player once got wrong.

use std::time::Duration;

use sanban_core::{Engine, Game, Move, Record, Stop, Value};
use serde::{Deserialize, Serialize};

use super::judge::{Judge, effort};
use super::{Drill, Line, Puzzle, Reason, Ruling, Step, Tip, Verdict};
use crate::record::as_record;

/// The most for each search about a mistake. A review's limit on nodes usually ends it sooner.
const SEARCH_TIME: Duration = Duration::from_millis(400);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exercise {
    Puzzle(Puzzle),
    Mistake(Mistake),
    /// A line of a repertoire.
    Line(Drill),
    /// A problem from a file that gives its solution.
    Problem(Drill),
    /// One from a file that does not, where any move will do that is no error.
    Position(#[serde(with = "as_record")] Game),
    Lesson(Step),
}

/// A game whose last move was a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Mistake {
    game: Game,
    played: Move,
}

/// What is made of a move tried in an exercise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub outcome: Outcome,
    /// The defence to a right move, or the line that refutes a wrong one.
    pub replies: Vec<Move>,
    pub reason: Option<Reason>,
    /// A puzzle's own word on the move.
    pub ruling: Option<Ruling>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Right so far.
    Right,
    Solved,
    Wrong,
    /// Neither proved nor refuted in the time.
    Unsure,
}

impl Attempt {
    pub(super) fn new(outcome: Outcome, replies: &[Move]) -> Self {
        Self { outcome, replies: replies.to_vec(), reason: None, ruling: None }
    }
}

impl From<Ruling> for Attempt {
    fn from(ruling: Ruling) -> Self {
        let (outcome, replies) = match ruling.clone() {
            Ruling::Right { replies } => (Outcome::Right, replies),
            Ruling::Solved { replies } => (Outcome::Solved, replies),
            Ruling::Wrong { refutation, .. } => (Outcome::Wrong, refutation),
            Ruling::Unproven { refutation } => (Outcome::Unsure, refutation),
        };
        Self { outcome, replies, reason: None, ruling: Some(ruling) }
    }
}

impl Mistake {
    pub fn last_of(game: Game) -> Option<Self> {
        Some(Self { played: *game.moves().last()?, game })
    }

    pub const fn with_its_move(&self) -> &Game {
        &self.game
    }

    pub const fn played(&self) -> Move {
        self.played
    }
}

impl TryFrom<Record> for Mistake {
    type Error = &'static str;

    fn try_from(record: Record) -> Result<Self, Self::Error> {
        Self::last_of(record.game().clone()).ok_or("a mistake is a move")
    }
}

impl From<Mistake> for Record {
    fn from(mistake: Mistake) -> Self {
        Self::new(mistake.game)
    }
}

impl Exercise {
    /// The moves from a set-up position are taken for its solution. Any other record asks for the
    /// move after its last, unless the game is over.
    pub fn of_record(record: &Record) -> Option<Self> {
        let game = record.game();
        let line =
            game.start().is_set_up().then(|| Drill::new(game.clone(), 0, game.start().turn()));
        let position = || game.to_move().map(|_| Self::Position(game.clone()));
        line.flatten().map(Self::Problem).or_else(position)
    }

    pub const fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    /// The game as it stands when the exercise begins.
    pub fn game(&self) -> Game {
        match self {
            Self::Puzzle(puzzle) => puzzle.game().clone(),
            Self::Line(drill) | Self::Problem(drill) => drill.start(),
            Self::Position(game) => game.clone(),
            Self::Lesson(step) => step.game(),
            Self::Mistake(mistake) => {
                let mut game = mistake.game.clone();
                game.undo();
                game
            }
        }
    }

    /// Judges a move in `game`, which is the exercise's with what has been played since.
    pub fn judge(
        &self,
        game: &Game,
        played: Move,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Option<Attempt> {
        let mistake = match self {
            Self::Puzzle(puzzle) => {
                return Some(puzzle.judge(since(puzzle, game), played, engine, stop).into());
            }
            Self::Line(drill) | Self::Problem(drill) => return drill.judge(game, played),
            Self::Lesson(step) => return step.judge(game, played),
            Self::Mistake(mistake) => Some(mistake.played),
            Self::Position(_) => None,
        };
        let verdict = verdict(game, played, engine, stop)?;
        Some(if verdict.label.is_error() || Some(played) == mistake {
            let answer = verdict.best_move().target();
            let replies = verdict.played.replies().iter().copied();
            let replies = replies.take_while(|reply| reply.target() != answer).collect();
            let reason = verdict.reason.map(|reason| reason.keeping_secret(answer));
            Attempt { outcome: Outcome::Wrong, replies, reason, ruling: None }
        } else {
            let reason = Reason::for_move(game.position(), &verdict.played, engine, stop);
            Attempt { outcome: Outcome::Solved, replies: Vec::new(), reason, ruling: None }
        })
    }

    /// A move that [`Self::judge`] accepts.
    pub fn solution(&self, game: &Game, engine: &mut Engine, stop: &Stop) -> Option<Tip> {
        let bare = |next| Line::after(next, &[], Value::Unknown);
        let line = match self {
            Self::Puzzle(puzzle) => bare(puzzle.next_move(since(puzzle, game), engine, stop)?),
            Self::Line(drill) | Self::Problem(drill) => bare(drill.next_move(game)?),
            // The lesson gives its own reason, once the move is made.
            Self::Lesson(step) => {
                return Some(Tip { line: bare(step.next_move(game)?), reason: None });
            }
            Self::Position(_) => {
                verdict(game, *game.position().legal_moves().first()?, engine, stop)?.best
            }
            Self::Mistake(mistake) => {
                let best = verdict(game, mistake.played, engine, stop)?.best;
                let mut others = game.position().legal_moves();
                others.retain(|&other| other != mistake.played);
                // On a second look the old move may seem the best after all, and it is never accepted.
                if others.contains(&best.first()) {
                    best
                } else {
                    judge(game, engine, stop).best_among(game.position(), &others)?
                }
            }
        };
        Some(Tip::of(game.position(), line, engine, stop))
    }
}

fn judge<'a>(game: &Game, engine: &'a mut Engine, stop: &'a Stop) -> Judge<'a> {
    Judge { engine, limits: effort(game.rules(), SEARCH_TIME), stop }
}

fn verdict(game: &Game, played: Move, engine: &mut Engine, stop: &Stop) -> Option<Verdict> {
    let mut after = game.clone();
    after.referee(played).ok()?;
    judge(game, engine, stop).verdict((game.position(), after.position()), played, None)
}

fn since<'a>(puzzle: &Puzzle, game: &'a Game) -> &'a [Move] {
    &game.moves()[puzzle.game().moves().len()..]
}
