//! The rules of Othello, Gomoku and Hare and Hounds, and the players' notation.
//!
//! [`Position`] and [`Game`] serve every game. Each game's own board is in its module.

mod colour;
mod error;
mod game;
pub mod gomoku;
pub mod hounds;
mod kind;
mod moves;
pub mod notation;
mod opening_name;
mod options;
pub mod othello;
mod outcome;
mod point;
mod position;
mod rules;
mod seat;
mod symmetry;
mod tree;

pub use colour::Colour;
pub use error::{MoveError, RulesError, SetupError, TranscriptError};
pub use game::Game;
pub use gomoku::{GomokuRule, Opening};
pub use kind::GameKind;
pub use moves::Move;
pub use opening_name::OpeningName;
pub use options::RuleOptions;
pub use outcome::{EndReason, Foul, Outcome};
pub use point::Point;
pub use position::{Board, Position};
use rules::GameRules;
pub use rules::Rules;
pub use seat::Seat;
pub use symmetry::{Arrangement, Symmetry};
pub use tree::{Detail, GameTree, Header, Label, Mark, NodeId, Notes, one_line};
