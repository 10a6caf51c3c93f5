//! Hare and Hounds.
//!
//! ```text
//!     1 - 4 - 7
//!   / | \ | / | \
//! 0 - 2 - 5 - 8 - 10
//!   \ | / | \ | /
//!     3 - 6 - 9
//! ```

mod board;
mod engine;
pub(crate) mod greedy;
mod position;

pub(crate) use board::{COLUMNS, POINTS, lines, number};
pub(crate) use engine::Engine;
pub(crate) use position::Position;
