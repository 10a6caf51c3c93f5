//! Othello on boards of 4, 6, 8 and 10.

pub(crate) mod engine;
pub(crate) mod greedy;
pub(crate) mod perft;
mod position;

pub(crate) use engine::Engine;
pub(crate) use position::Position;
