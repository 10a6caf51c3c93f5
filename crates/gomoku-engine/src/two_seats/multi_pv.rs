//! Values for several moves of the root, or for all of them.
//!
//! The best few are searched to the full depth, and each time against every other move. The rest
//! are searched for their own values, the more shallowly the lower they rank.

use std::cmp::Reverse;

use super::grid::Cells;
use super::network::LOGIT_ONE;
use super::root::{Candidate, Root};
use super::score::{INFINITE, SURE, WON};
use super::search::{PLY, Search};
use crate::logarithm::log2;

const DEEP_LINES: usize = 5;
/// The plies that a later line loses for each doubling of its rank. All of them together then cost
/// about twice as much as the deep ones.
const PLIES_PER_DOUBLING: i32 = 2;

impl Search<'_> {
    /// Adds the legal cells that play would not consider, because they ignore a threat.
    pub(super) fn add_hopeless(&mut self, candidates: &mut Vec<Candidate>) {
        let listed: Cells = candidates.iter().map(|candidate| candidate.cell).collect();
        for cell in self.board.empty_cells().collect::<Vec<_>>() {
            if !listed.contains(cell) && self.board.allows(cell) {
                candidates.push(Candidate { cell, score: -SURE, doubt: 16 * LOGIT_ONE });
            }
        }
    }

    /// One iteration. However early it is stopped, the lines are left best first.
    pub(super) fn deepen_several(&mut self, root: &mut Root) {
        let deep = root.lines.min(DEEP_LINES);
        let mut done = 0;
        while done < deep && !self.stopped {
            let before = root.candidates[done..].to_vec();
            self.deepen_line(root, done);
            // Of an unfinished search, only a win is sure.
            if self.stopped && root.candidates[done].score < WON {
                root.candidates[done..].copy_from_slice(&before);
                break;
            }
            done += 1;
        }
        let (searched, rest) = root.candidates.split_at_mut(done);
        let Some(ceiling) = searched.iter().map(|line| line.score).min() else { return };
        if root.lines > deep {
            self.value_the_rest(rest, root.depth as i32 + 1);
        }
        // The deep search has found none of the rest better, unless it missed a win.
        for line in rest.iter_mut().filter(|line| line.score < WON) {
            line.score = line.score.min(ceiling);
        }
        let ordered = if root.lines > deep { root.candidates.len() } else { root.lines };
        root.candidates[..ordered].sort_by_key(|line| Reverse(line.score));
    }

    fn value_the_rest(&mut self, rest: &mut [Candidate], depth: i32) {
        let undecided = rest.iter_mut().filter(|line| line.score.abs() < WON);
        for (rank, line) in (DEEP_LINES as i32 + 1..).zip(undecided) {
            let doublings = log2(rank) - log2(DEEP_LINES as i32);
            let depth = (depth * PLY - PLIES_PER_DOUBLING * doublings).max(PLY);
            let score = self.try_root_move(line.cell, (-INFINITE, WON), depth, None);
            if self.stopped {
                return;
            }
            line.score = score;
        }
    }
}
