//! The exact solver for the last empty squares, where nodes must above all be cheap.
//!
//! Scores here are in whole discs, and `beta` is even. Every search has a null window: it returns
//! a lower bound if the margin reaches `beta`, and else an upper bound.

mod last;
mod memo;
pub(crate) mod stability;

pub(crate) use memo::Memo;

use std::hint::select_unpredictable;

use super::board::{Board, CORNERS, QUADRANTS, bit, squares, weighted_mobility};

use super::search::Search;
use super::simd::{Simd, enter};
use last::NO_SCORE;

/// The solver takes over at this many empty squares.
pub(crate) const SOLVER_EMPTIES: u32 = 10;
/// Up to this many, counting replies to rank moves costs more than it saves.
const PARITY_EMPTIES: u32 = 6;

const X_SQUARES: u64 = 0x0042_0000_0000_4200;

/// The quadrants whose number of empty squares passes a test.
#[inline(always)]
fn quadrants_where(empty: u64, test: impl Fn(u32) -> bool) -> u64 {
    let mut passed = 0;
    for quadrant in QUADRANTS {
        passed |= quadrant * u64::from(test((empty & quadrant).count_ones()));
    }
    passed
}

/// Moving in a quadrant with an odd number of empty squares tends to win its last move.
#[inline(always)]
fn odd_quadrants(empty: u64) -> u64 {
    quadrants_where(empty, |count| count % 2 == 1)
}

#[inline(always)]
fn lone_quadrants(empty: u64) -> u64 {
    quadrants_where(empty, |count| count == 1)
}

/// Takes a square out of a set, narrowing the choice by each preference that leaves one.
#[inline(always)]
fn take_preferred<const N: usize>(set: &mut u64, preferences: [u64; N]) -> u8 {
    let mut pool = *set;
    for preferred in preferences {
        pool = select_unpredictable(pool & preferred == 0, pool, pool & preferred);
    }
    let square = pool.trailing_zeros() as u8;
    *set ^= bit(square);
    square
}

/// The lowest is tried first. Finer measures, even the evaluation, save nothing this late.
#[inline(always)]
fn rank(square: u8, replies: u64, odd: u64) -> u32 {
    let outside = |set: u64| u32::from(set & bit(square) == 0);
    6 * weighted_mobility(replies) + 4 * outside(odd) + 2 * outside(CORNERS)
}

impl<S: Simd> Search<'_, S> {
    /// Solves a board with at most [`SOLVER_EMPTIES`] empty squares.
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
        if let Some(ceiling) = stability::ceiling_below(board, beta) {
            return Some(ceiling);
        }
        let place = Memo::place(board);
        if let Some(bound) = self.memo.settles(place, board, beta) {
            return Some(bound);
        }

        let empties = board.empties();
        let odd = odd_quadrants(board.empty());
        let mut children = [(Board::default(), 0); 16];
        let mut ranks = [u32::MAX; 16];
        let count = moves.count_ones();
        for (at, square) in squares(moves).enumerate() {
            let child = board.after(square, self.simd.flips(board, square));
            let replies = self.simd.moves(child);

            children[at & 15] = (child, replies);
            ranks[at & 15] = rank(square, replies, odd) << 4 | at as u32;
        }

        let mut best = NO_SCORE;
        for _ in 0..count {
            let at = ranks.iter().fold(u32::MAX, |a, &b| a.min(b)) as usize & 15;
            ranks[at] = u32::MAX;
            let (child, replies) = children[at];
            let score = if empties - 1 > PARITY_EMPTIES {
                self.fastest_first(child, replies, 2 - beta)?
            } else {
                self.by_parity(child, replies, 2 - beta)
            };
            best = best.max(-score);
            if best >= beta {
                break;
            }
        }
        self.memo.store(place, board, beta, best);
        Some(best)
    }

    /// Tries first the moves in odd quadrants.
    fn by_parity(&mut self, board: Board, moves: u64, beta: i32) -> i32 {
        enter!(self.simd, self.by_parity_node(board, moves, beta))
    }

    #[inline(always)]
    fn by_parity_node(&mut self, board: Board, moves: u64, beta: i32) -> i32 {
        self.meter.count(1);
        if moves == 0 {
            let replies = self.simd.moves(board.passed());
            return if replies == 0 {
                board.margin()
            } else {
                -self.by_parity(board.passed(), replies, 2 - beta)
            };
        }
        if let Some(ceiling) = stability::ceiling_below(board, beta) {
            return ceiling;
        }
        let preferences =
            [odd_quadrants(board.empty()), lone_quadrants(board.empty()), CORNERS, !X_SQUARES];
        let mut best = NO_SCORE;
        let mut left = moves;
        while left != 0 && best < beta {
            let square = take_preferred(&mut left, preferences);
            let child = board.after(square, self.simd.flips(board, square));
            let score = if board.empties() == 5 {
                self.last_four(child, 2 - beta, lone_first(child.empty()))
            } else {
                self.by_parity(child, self.simd.moves(child), 2 - beta)
            };
            best = best.max(-score);
        }
        best
    }
}

/// Four empty squares, those alone in their quadrant first.
#[inline(always)]
fn lone_first(mut empty: u64) -> [u8; 4] {
    let lone = lone_quadrants(empty);
    [(); 4].map(|()| take_preferred(&mut empty, [lone]))
}
