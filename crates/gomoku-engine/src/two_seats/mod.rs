//! The engine for two seats.
//!
//! [`engine`] turns a job into [`iterations`], each of which searches the moves of the [`root`].
//! Below that, [`search`] is guided by the network's [`evaluator`], on a [`board`] that keeps the [`shape`] of
//! every line. Leaves look for wins by continuous fours ([`vcf`]), and a solve for wins by
//! continuous threats ([`vct`]).

mod board;
mod convert;
mod engine;
mod evaluator;
mod expand;
mod grid;
mod history;
mod inputs;
mod iterations;
mod long_vcf;
mod memo;
mod moves;
mod multi_pv;
mod network;
mod patterns;
mod pool;
#[cfg(test)]
mod proof_tests;
mod root;
mod rows;
mod score;
mod search;
mod shape;
mod single_pv;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod time_share;
mod tuning;
mod variation;
mod vcf;
mod vct;
mod weak_levels;

pub(super) use engine::Engine;

/// What self-play and fitting need.
pub mod training {
    pub use super::board::Board;
    pub use super::evaluator::{MARGIN, PLACES, STEPS, SUM_DIVISOR};
    pub use super::grid::{Cell, Colour};
    pub use super::inputs::Input;
    pub use super::network::{
        ACTIVATION_ONE, LANES, LINES, LINK_ONE, LOGIT_ONE, MAGIC, Network, REACH, SCORE_ONE,
        WEIGHT_ONE,
    };
    pub use super::patterns::exchanged_lines;
    pub use super::root::{Candidate, Root};
    pub use super::score::{Score, WON, score_of_odds_e};
    pub use super::search::Search;
    pub use super::table::Table;
    pub use super::tactics::Urgency;
    pub use super::tuning::{TUNING, Tuning};
}
