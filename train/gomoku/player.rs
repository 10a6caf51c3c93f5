//! A network and a hash table that play by nodes.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use sanban_gomoku_engine::training::{
    Board, Cell, Network, Root, Search, TUNING, Table, Tuning, Urgency,
};

use crate::chance::Chance;
use crate::model::read_weights;
use crate::record::Rule;

pub struct Player {
    network: Arc<Network>,
    table: Table,
    nodes: u64,
    pub tuning: Tuning,
}

impl Player {
    pub fn new(weights: &Path, nodes: u64) -> Result<Self> {
        let (_, network) = read_weights(weights)?;
        Ok(Self { network: network.into(), table: Table::new(0), nodes, tuning: TUNING })
    }

    /// The same player with a table of its own, for another thread.
    pub fn twin(&self) -> Self {
        Self { network: self.network.clone(), table: Table::new(0), ..*self }
    }

    /// Forgets earlier games, so that each depends on its seed alone.
    pub fn new_game(&mut self) {
        self.table = Table::new((self.nodes as usize).saturating_mul(64).min(64 << 20));
    }

    pub fn think(&mut self, board: &mut Board) -> Root {
        self.think_for(board, self.nodes, 1)
    }

    /// Scores several moves, with more nodes to make up for it.
    pub fn compare(&mut self, board: &mut Board, lines: usize) -> Root {
        self.think_for(board, self.nodes * (lines as u64 + 1) / 2, lines)
    }

    fn think_for(&mut self, board: &mut Board, nodes: u64, lines: usize) -> Root {
        self.table.grow_older();
        let mut search = Search::new(board, &self.network, &self.table, nodes, &|_| false);
        search.tuning = self.tuning;
        let mut root = search.root(lines);
        let last = if root.candidates.len() == 1 { 3 } else { u32::MAX };
        while search.deepen(&mut root) && root.depth < last && !root.is_decided() {}
        root
    }

    /// A few stones scattered around a random point, which this player scores within `margin`.
    pub fn opening(
        &mut self,
        rule: Rule,
        size: usize,
        margin: i32,
        chance: &mut Chance,
    ) -> Vec<Cell> {
        loop {
            let span = (4 + chance.below(5)).min(size);
            // The mean of two draws favours the centre and still visits the edges.
            let mut corner = || {
                (chance.below(size - span + 1) + chance.below(size - span + 1) + chance.below(2))
                    / 2
            };
            let (left, top) = (corner(), corner());
            let (mut board, mut cells) = (rule.board(size), Vec::new());
            for _ in 0..2 + chance.below(8) {
                let cell = Cell::new(left + chance.below(span), top + chance.below(span));
                if board.is_empty(cell) && board.allows(cell) && board.urgency() == Urgency::Free {
                    board.play(cell);
                    cells.push(cell);
                }
            }
            let mut is_even = |nodes, margin| {
                self.think_for(&mut board, nodes, 1).candidates[0].score.abs() <= margin
            };
            if is_even(0, 3 * margin / 2) && is_even(1000, margin) {
                return cells;
            }
        }
    }
}
