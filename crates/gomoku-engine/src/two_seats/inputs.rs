//! A position as the trainer sees it.

use super::board::Board;
use super::evaluator::{PLACES, place};
use super::grid::Cell;
use super::moves;
use super::network::nearness;
use super::pool::Pool;
use super::search::Search;

/// A cell as the network sees it.
#[derive(Clone, Copy, Debug)]
pub struct Input {
    pub cell: Cell,
    /// Where its vector is kept.
    pub place: u16,
    pub lines: [u16; 4],
    /// Where it lies from each of the last two moves.
    pub nearness: [u8; 2],
    /// Whether it counts towards the value.
    pub is_pooled: bool,
}

impl Board {
    /// The legal moves that a search would rank, then the other cells that matter; and how many are
    /// moves.
    pub fn inputs(&mut self) -> (Vec<Input>, usize) {
        let sensible = moves::list(self, self.open_four(self.mover().other()));
        let listed = self.legal(&sensible);
        let mut pooled = [false; PLACES];
        Pool::new(self).places().iter().for_each(|&place| pooled[usize::from(place)] = true);
        let matters = |&cell: &Cell| pooled[place(cell)] || self.lines(cell) != [0; 4];
        let others = self.cells().filter(|&cell| !listed.contains(cell)).filter(matters);
        let earlier = [self.recent(0), self.recent(1)];
        let input = |cell| Input {
            cell,
            place: place(cell) as u16,
            lines: self.lines(cell),
            nearness: earlier.map(|earlier| nearness(cell, earlier) as u8),
            is_pooled: pooled[place(cell)],
        };
        let mut inputs = Vec::with_capacity(self.size().pow(2));
        inputs.extend(listed.iter().map(input));
        let moves = inputs.len();
        others.for_each(|cell| inputs.push(input(cell)));
        (inputs, moves)
    }
}

impl Search<'_> {
    /// Whether the mover on another board, who is under no four, wins by fours as a leaf would see.
    pub fn wins_by_fours(&mut self, board: &mut Board) -> bool {
        std::mem::swap(self.board, board);
        let mut wins = false;
        self.within(1_000, |search| wins = search.win_by_fours(0).is_some());
        std::mem::swap(self.board, board);
        wins
    }
}
