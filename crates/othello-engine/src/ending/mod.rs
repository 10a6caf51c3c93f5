//! The exact solver for the last empty squares, where nodes must above all be cheap.
//!
//! Scores here are in whole discs, and `beta` is even. Every search has a null window: it returns
//! a lower bound if the margin reaches `beta`, and else an upper bound.

mod last;
mod memo;
mod parity;
pub(crate) mod stability;

pub(crate) use memo::Memo;

use super::board::{Board, CORNERS, EDGES, around, bit, isolated, squares};
use super::score::DISC;
use super::search::Search;
use super::selectivity::{Effort, Selectivity};
use super::simd::{Simd, enter};
use parity::{PARITY_EMPTIES, odd_quadrants};

/// The solver takes over from a selective search at this many empty squares: late, since skipping
/// a lopsided board is cheaper than solving it.
const SELECTIVE_EMPTIES: u32 = 8;
/// It takes over from an exact search at this many.
const SOLVER_EMPTIES: u32 = 10;
/// It takes over one square sooner for each time that the evaluation is this far from the goal.
const LOPSIDED_ABOVE: i32 = 11 * DISC;
const LOPSIDED_BELOW: i32 = 8 * DISC;
/// Beyond this the hash table, which the solver does without, saves more.
const MOST_EMPTIES: u32 = 15;

/// Below any margin: no move has been found.
const NO_SCORE: i32 = -66;

/// Whether the solver should take a board whose evaluation is `surplus` above the goal. Far from
/// the goal nearly any move does as well as another, so evaluating each would be wasted.
#[inline(always)]
pub(crate) fn takes_over(to_the_end: Effort, surplus: Option<i32>) -> bool {
    if to_the_end.selectivity != Selectivity::EXACT {
        return to_the_end.depth <= SELECTIVE_EMPTIES;
    }
    let sooner = surplus.map_or(0, |it| (it / LOPSIDED_ABOVE).max(-it / LOPSIDED_BELOW) as u32);
    to_the_end.depth <= (SOLVER_EMPTIES + sooner).min(MOST_EMPTIES)
}

/// The lowest is tried first: the move that leaves the fewest good replies, now and later.
#[inline(always)]
fn rank(square: u8, child: Board, replies: u64, lone: u64) -> u32 {
    let outside = |set: u64| u32::from(set & bit(square) == 0);
    let frontier = around(child.other) & child.empty();
    6 * (replies.count_ones() + (replies & CORNERS).count_ones())
        + 3 * (replies & lone).count_ones()
        + frontier.count_ones()
        + 2 * (outside(lone) + outside(CORNERS) + outside(EDGES))
}

impl<S: Simd> Search<'_, S> {
    /// Solves a board that the solver [`takes_over`].
    #[inline(always)]
    pub(super) fn solve(&mut self, board: Board, beta: i32) -> Option<i32> {
        let moves = self.simd.moves(board);
        if board.empties() > PARITY_EMPTIES {
            self.fastest_first(board, moves, beta)
        } else {
            Some(self.by_parity(board, moves, beta))
        }
    }

    /// Tries first the moves that leave the fewest replies.
    fn fastest_first(&mut self, board: Board, moves: u64, beta: i32) -> Option<i32> {
        enter!(self.simd, self.fastest_first_node(board, moves, beta))
    }

    #[inline(always)]
    fn fastest_first_node(&mut self, board: Board, moves: u64, beta: i32) -> Option<i32> {
        self.visit()?;
        if moves == 0 {
            let replies = self.simd.moves(board.passed());
            return Some(if replies == 0 {
                board.margin()
            } else {
                -self.fastest_first(board.passed(), replies, 2 - beta)?
            });
        }
        let place = Memo::place(board);
        self.memo.prefetch(self.simd, place);
        if let Some(ceiling) = stability::ceiling_below(board, beta) {
            return Some(ceiling);
        }
        if let Some(bound) = self.memo.settles(place, board, beta) {
            return Some(bound);
        }

        let (lone, is_last) = (isolated(board.empty()), board.empties() == PARITY_EMPTIES + 1);
        let mut children = [(Board::default(), 0); 16];
        let mut ranks = [u32::MAX; 16];
        let (mut places, count) = ([0; 16], moves.count_ones() as usize);
        let mut first = u32::MAX;
        for (at, square) in squares(moves).enumerate() {
            let child = board.after(square, self.simd.flips(board, square));
            let replies = self.simd.moves(child);
            if !is_last {
                places[at & 15] = Memo::place(child);
                self.memo.prefetch(self.simd, places[at & 15]);
            }
            children[at & 15] = (child, replies);
            ranks[at & 15] = rank(square, child, replies, lone) << 4 | at as u32;
            first = first.min(ranks[at & 15]);
        }

        if !is_last {
            // A transposition may have settled a move already.
            let mut known = NO_SCORE;
            for (&(child, _), &place) in children.iter().zip(&places).take(count) {
                known = known.max(-self.memo.ceiling(place, child));
            }
            if known >= beta {
                return Some(known);
            }
        }

        let mut best = NO_SCORE;
        for _ in 0..count {
            let at = first as usize & 15;
            ranks[at] = u32::MAX;
            let (child, replies) = children[at];
            let score = if is_last {
                self.last_six(child, replies, 2 - beta, odd_quadrants(child.empty()), moves)
            } else {
                self.fastest_first(child, replies, 2 - beta)?
            };
            best = best.max(-score);
            if best >= beta {
                break;
            }
            first = ranks.into_iter().fold(u32::MAX, u32::min);
        }
        self.memo.store(place, board, beta, best);
        Some(best)
    }
}
