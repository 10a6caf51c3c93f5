#![doc = include_str!("guide.md")]
#![deny(missing_docs)]

mod engine;
mod gomoku;
mod hounds;
mod minimax;
mod opponent;
mod othello;
mod weights;

pub use engine::Engine;
pub use opponent::{Opponent, UnknownOpponent};
pub use sanban_formats::{
    Format, Omission, Preview, Reader, Record, RecordError, RecordErrorKind, Records, Writer,
};
pub use sanban_rules::{
    Colour, Detail, EndReason, Foul, Game, GameKind, GameTree, GomokuRule, Header, Label, Mark,
    Move, MoveError, NodeId, Notes, Opening, Outcome, Point, Position, Rules, RulesError, Seat,
    SetupError, TranscriptError,
};
pub use sanban_search::{Analysis, Limits, Line, Stop, Value};
pub use weights::Weights;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
