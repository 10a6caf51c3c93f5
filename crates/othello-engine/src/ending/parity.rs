//! From six empty squares to four, where counting replies would cost more than it saves.
//!
//! Each number of empty squares has its own copy of the code, whose branches the processor can
//! then predict apart.

use std::hint::select_unpredictable;

use super::last::last_one;
use super::{NO_SCORE, stability};
use crate::board::{Board, CORNERS, EDGES, QUADRANTS, around, bit, crowded, isolated};
use crate::search::Search;
use crate::simd::{Simd, enter};

/// The most empty squares that are ordered by parity.
pub(super) const PARITY_EMPTIES: u32 = 6;

/// Moving in a quadrant with an odd number of empty squares tends to win its last move.
#[inline(always)]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((empty & quadrant).count_ones() % 2);
    }
    odd
}

/// Two bits of a square name its quadrant.
#[inline(always)]
fn quadrant_of(square: u8) -> u64 {
    QUADRANTS[0] << (square & 0b100_100)
}

/// Takes a square out of a set, narrowing the choice by each preference that leaves one.
#[inline(always)]
pub(super) fn take_preferred<const N: usize>(set: &mut u64, preferences: [u64; N]) -> u8 {
    let mut pool = *set;
    for preferred in preferences {
        pool = select_unpredictable(pool & preferred == 0, pool, pool & preferred);
    }
    let square = pool.trailing_zeros() as u8;
    *set ^= bit(square);
    square
}

impl<S: Simd> Search<'_, S> {
    /// Solves a board with at most [`PARITY_EMPTIES`] empty squares.
    #[inline(always)]
    pub(super) fn by_parity(&mut self, board: Board, moves: u64, beta: i32) -> i32 {
        let (empty, odd) = (board.empty(), odd_quadrants(board.empty()));
        let [lowest, highest] = [empty.trailing_zeros(), (empty | 1).ilog2()].map(|at| at as u8);
        match board.empties() {
            0 => board.margin(),
            1 => last_one(board.own, lowest),
            2 => self.last_two(board, lowest, highest),
            3 => self.last_three(board, beta, odd),
            4 => self.last_four(board, moves, beta, odd, 0),
            5 => self.parity_node::<5>(board, moves, beta, odd, 0),
            _ => self.last_six(board, moves, beta, odd, 0),
        }
    }

    #[inline(always)]
    pub(super) fn last_six(
        &mut self,
        board: Board,
        moves: u64,
        beta: i32,
        odd: u64,
        wanted: u64,
    ) -> i32 {
        enter!(self.simd, self.parity_node::<6>(board, moves, beta, odd, wanted))
    }

    #[inline(always)]
    fn last_four(&mut self, board: Board, moves: u64, beta: i32, odd: u64, wanted: u64) -> i32 {
        enter!(self.simd, self.parity_node::<4>(board, moves, beta, odd, wanted))
    }

    /// Tries first the squares that give no corner away and leave few empty neighbours, and those
    /// that the opponent could have played a move ago: the `wanted` ones.
    #[inline(always)]
    fn parity_node<const EMPTIES: u32>(
        &mut self,
        mut board: Board,
        mut moves: u64,
        mut beta: i32,
        odd: u64,
        wanted: u64,
    ) -> i32 {
        self.meter.count(1);
        let mut sign = 1;
        if moves == 0 {
            (board, beta, sign) = (board.passed(), 2 - beta, -1);
            moves = self.simd.moves(board);
            if moves == 0 {
                return -board.margin();
            }
        }
        if let Some(ceiling) = stability::ceiling_below(board, beta) {
            return sign * ceiling;
        }
        let lone = isolated(board.empty());
        let (all, small) = (moves, !crowded(board.empty()));
        let safe = !around(board.empty() & CORNERS) | CORNERS;
        let by_own = around(board.own);
        let mut best = NO_SCORE;
        loop {
            let square = match EMPTIES {
                4 => take_preferred(
                    &mut moves,
                    [safe & by_own, wanted & small, CORNERS | lone, EDGES],
                ),
                _ => {
                    take_preferred(&mut moves, [safe, small, by_own & lone, wanted | CORNERS, odd])
                }
            };
            let child = board.after(square, self.simd.flips(board, square));
            let odd = odd ^ quadrant_of(square);
            let score = match EMPTIES {
                6 => self.parity_node::<5>(child, self.simd.moves(child), 2 - beta, odd, all),
                5 => self.last_four(child, self.simd.moves(child), 2 - beta, odd, all),
                _ => self.last_three(child, 2 - beta, odd),
            };
            best = best.max(-score);
            // One branch that is hard to predict, in place of two.
            if select_unpredictable(best >= beta, 0, moves) == 0 {
                return sign * best;
            }
        }
    }
}
