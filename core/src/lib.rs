//! Rules, engines and game records for Othello, Gomoku (with Renju) and Hare and Hounds.
//!
//! ```
//! use sanban_core::{Engine, Game, Limits, Opponent, Rules, Stop};
//!
//! let mut game = Game::from_transcript(Rules::othello(8)?, "f5 d6")?;
//! let (mut engine, opponent) = (Engine::new(), "level3".parse::<Opponent>()?);
//! while let Some(analysis) =
//!     engine.think(game.position(), opponent, &Limits::new(), &Stop::new(), &mut |_| {})
//! {
//!     game.play(analysis.best())?;
//! }
//! assert!(game.outcome().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod engine;
mod error;
mod game;
mod gomoku;
mod hounds;
mod moves;
mod notation;
mod othello;
mod outcome;
mod point;
mod position;
mod record;
mod rules;
mod seat;

pub use engine::{Analysis, Engine, Limits, Line, Opponent, Stop, Value};
pub use error::{MoveError, RulesError, SetupError, TranscriptError, UnknownOpponent};
pub use game::Game;
#[cfg(feature = "train")]
#[doc(hidden)]
pub use gomoku::training as gomoku_training;
pub use moves::Move;
pub use othello::simd_level;
pub use outcome::{Foul, Outcome, Reason};
pub use point::Point;
pub use position::Position;
pub use record::{Fault, Format, Loss, Reader, Record, RecordError, Records, Writer};
pub use rules::{GameKind, GomokuRule, Rules};
pub use seat::Seat;

#[cfg(feature = "train")]
#[doc(hidden)]
pub use othello::engine::training as othello_training;
