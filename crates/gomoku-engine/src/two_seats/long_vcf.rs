//! Wins by continuous fours of any length, which a proof looks for first.

use std::collections::HashSet;

use super::grid::Cell;
use super::root::Root;
use super::score::{Score, win_in};
use super::search::Search;
use super::shape::Threat;
use super::table::Entry;
use super::tactics::Urgency;

/// Fours that lead nowhere multiply, so the search gives up after this many positions.
const MOST_FAILURES: usize = 1 << 16;

impl Search<'_> {
    /// Puts a win by fours first among the root's moves, if one is found.
    pub(super) fn prove_by_fours(&mut self, root: &mut Root) {
        if let Some((score, cell)) = self.attack(0, &mut HashSet::new())
            && score > root.candidates[0].score
        {
            root.promote(cell, score);
        }
    }

    /// Whether a win by fours is found within so many positions.
    pub(super) fn finds_fours_within(&mut self, nodes: u64) -> bool {
        let mut wins = false;
        self.within(nodes, |search| wins = search.attack(0, &mut HashSet::new()).is_some());
        wins
    }

    /// Unlike a leaf, this tries every four.
    fn attack(&mut self, ply: usize, failures: &mut HashSet<u64>) -> Option<(Score, Cell)> {
        if !self.visit() || failures.len() >= MOST_FAILURES || failures.contains(&self.key()) {
            return None;
        }
        let (own, previous) = (self.board.mover(), self.board.recent(1));
        let mut fours: Vec<Cell> =
            Threat::FOURS.iter().flat_map(|&four| self.board.points(own, four).iter()).collect();
        match self.board.urgency() {
            Urgency::Win(cell, plies) => return Some((win_in(ply + plies), cell)),
            Urgency::Lost => return None,
            Urgency::Block(cell) => fours.retain(|&four| four == cell),
            Urgency::Free => fours.sort_by_key(|&four| previous.way_to(four).is_none()),
        }
        for cell in fours {
            if !self.board.allows(cell) {
                continue;
            }
            self.board.play(cell);
            let win = match self.board.urgency() {
                Urgency::Lost => Some(win_in(ply + 3)),
                Urgency::Block(block) => {
                    self.board.play(block);
                    let win = self.attack(ply + 2, failures);
                    self.board.undo();
                    win.map(|(score, _)| score)
                }
                _ => None,
            };
            self.board.undo();
            if let Some(score) = win {
                self.table.put(
                    self.key(),
                    ply,
                    Entry { best: cell, score, depth: 0, at_least: true, at_most: false },
                );
                return Some((score, cell));
            }
        }
        failures.insert(self.key());
        None
    }
}
