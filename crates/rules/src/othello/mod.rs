//! Othello on boards of 4, 6, 8 and 10.

mod position;
mod rules;

pub use position::Position;
pub(crate) use rules::Rules;
pub use rules::xot_openings;
