//! What the search learns about good moves as it goes, on top of the policy.

use super::grid::{Cell, Colour};
use super::network::Logits;
use super::search::PLY;
use super::tuning::Tuning;

/// For each colour, sixteen times what to add to a cell's logit for how often it has refuted of late.
pub(super) struct History(Box<[Logits; 2]>);

impl History {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    /// Records that `cell` refuted, where the moves in `failed` did not.
    pub fn reward(
        &mut self,
        tuning: &Tuning,
        colour: Colour,
        depth: i32,
        cell: Cell,
        failed: &[Cell],
    ) {
        let (step, most) = ((depth / PLY + 1).min(16), 16 * tuning.history_bonus);
        for (cell, goal) in failed.iter().map(|cell| (cell, -most)).chain([(&cell, most)]) {
            let favour = &mut self.0[colour as usize][cell.index()];
            *favour += (goal - *favour) * step / 32;
        }
    }

    pub fn favours(&self, colour: Colour) -> &Logits {
        &self.0[colour as usize]
    }
}
