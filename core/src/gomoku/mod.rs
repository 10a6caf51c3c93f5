//! Five in a row: freestyle, standard and Renju, for one to 400 seats.

mod engine;
pub(crate) mod greedy;
mod grid;
pub(crate) mod minimax;
mod position;
mod renju;
pub(crate) mod swap2;

pub(crate) use engine::Engine;
#[cfg(feature = "_train")]
pub use engine::training;
pub(crate) use position::Position;
