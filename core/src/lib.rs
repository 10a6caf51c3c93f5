#![doc = include_str!("guide.md")]
#![deny(missing_docs)]

mod engine;
mod error;
mod game;
mod gomoku;
mod hounds;
mod moves;
mod notation;
mod opponents;
mod othello;
mod outcome;
mod point;
mod position;
mod record;
mod rules;
mod seat;

pub use engine::{Analysis, Limits, Line, Stop, Value};
pub use error::{MoveError, RulesError, SetupError, TranscriptError, UnknownOpponent};
pub use game::Game;
pub use moves::Move;
pub use opponents::{Engine, Opponent};
pub use outcome::{EndReason, Foul, Outcome};
pub use point::Point;
pub use position::Position;
pub use record::{Format, Omission, Reader, Record, RecordError, RecordErrorKind, Records, Writer};
pub use rules::{GameKind, GomokuRule, Rules};
pub use seat::Seat;

// What the trainer in this repository needs. None of it is a promise.
#[cfg(feature = "_train")]
#[doc(hidden)]
pub use {gomoku::training as gomoku_training, othello::engine::training as othello_training};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
