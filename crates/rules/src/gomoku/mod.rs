//! Five in a row: freestyle, standard and Renju, for one to 400 seats.

pub mod grid;
mod named_opening;
mod opening;
mod opening_state;
mod position;
mod renju;
mod rules;
mod threats;
mod vcf;

pub use grid::Grid;
pub use named_opening::NamedOpening;
pub use opening::{Opening, Zone};
pub(crate) use opening_state::Progress;
pub use opening_state::Task;
pub use position::Position;
pub use rules::GomokuRule;
pub(crate) use rules::Rules;
pub use vcf::{Fours, win_by_fours};
