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
mod position;
mod rules;

pub use board::{COLUMNS, POINTS, ROWS, lines, number};
pub use position::{HARE, HOUNDS, Position};
pub(crate) use rules::Rules;
pub use rules::Side;
