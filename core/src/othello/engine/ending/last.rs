//! The last four empty squares, where trying each is cheaper than generating moves.
//!
//! Scores are in whole discs. Each function returns a bound on the same side of `beta` as the
//! true margin.

use std::hint::select_unpredictable;

use crate::othello::engine::board::{Board, COLUMN_A, around};
use crate::othello::engine::search::Search;
use crate::othello::engine::simd::{Simd, enter, rays};

/// Below any margin: no move has been found.
pub(super) const NO_SCORE: i32 = -66;

static NEIGHBOURS: [u64; 64] = {
    let mut all = [0; 64];
    let mut square = 0;
    while square < 64 {
        all[square] = around(1 << square);
        square += 1;
    }
    all
};

/// By place in a line of eight and the mover's discs in it: how many discs a move there turns, if
/// all other squares hold opposing discs. A short diagonal's missing squares bracket nothing.
static TURNED: [[u8; 256]; 8] = {
    let mut turned = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, own) = (index / 256, index % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let rising = if above == 0 { 0 } else { (above as u32).trailing_zeros() };
        let falling = if below == 0 { 0 } else { place as u32 - 1 - (below as u32).ilog2() };
        turned[place][own] = (rising + falling) as u8;
        index += 1;
    }
    turned
};

/// How many discs `mover` turns by playing the only empty square.
#[inline(always)]
fn last_flips(mover: u64, square: u8) -> i32 {
    let (column, row) = (usize::from(square & 7), usize::from(square >> 3 & 7));
    let rays = rays(square);
    // A multiplication gathers each line into the top byte.
    let diagonal = |line: usize| {
        ((mover & (rays.rising[line] | rays.falling[line])).wrapping_mul(COLUMN_A) >> 56) as usize
    };
    let vertical =
        (((mover >> column) & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize;
    let horizontal = usize::from((mover >> (8 * row)) as u8);
    let by_column = &TURNED[column];
    i32::from(
        by_column[horizontal]
            + by_column[diagonal(2)]
            + by_column[diagonal(3)]
            + TURNED[row][vertical],
    )
}

/// The final margin of the side to move, which has `own`, when only `square` is empty.
#[inline(always)]
pub(super) fn last_one(own: u64, square: u8) -> i32 {
    let with_square = 2 * own.count_ones() as i32 + 2 - 64;
    match last_flips(own, square) {
        0 => match last_flips(!own, square) {
            0 if with_square > 0 => with_square,
            turned => with_square - 2 - 2 * turned,
        },
        turned => with_square + 2 * turned,
    }
}

impl<S: Simd> Search<'_, S> {
    /// The board after a move on the empty `square`, if that is legal.
    #[inline(always)]
    fn try_square(&self, board: Board, square: u8) -> Option<Board> {
        if NEIGHBOURS[usize::from(square & 63)] & board.other == 0 {
            return None;
        }
        let flips = self.simd.flips(board, square);
        (flips != 0).then(|| board.after(square, flips))
    }

    #[inline(always)]
    fn best_of_two(&mut self, board: Board, beta: i32, [a, b]: [u8; 2]) -> i32 {
        let best = self.before_last(board, a, b);
        if best >= beta { best } else { best.max(self.before_last(board, b, a)) }
    }

    #[inline(always)]
    fn before_last(&mut self, board: Board, square: u8, last: u8) -> i32 {
        let Some(child) = self.try_square(board, square) else { return NO_SCORE };
        self.meter.count(1);
        -last_one(child.own, last)
    }

    #[inline(always)]
    fn best_of_three(&mut self, board: Board, beta: i32, [a, b, c]: [u8; 3]) -> i32 {
        let mut best = NO_SCORE;
        for (square, rest) in [(a, [b, c]), (b, [a, c]), (c, [a, b])] {
            if best < beta
                && let Some(child) = self.try_square(board, square)
            {
                best = best.max(-self.or_pass(
                    child,
                    2 - beta,
                    #[inline(always)]
                    |search, board, beta| search.best_of_two(board, beta, rest),
                ));
            }
        }
        best
    }

    /// Tries the squares in the order given.
    #[inline(always)]
    pub(super) fn last_four(&mut self, board: Board, beta: i32, [a, b, c, d]: [u8; 4]) -> i32 {
        self.or_pass(
            board,
            beta,
            #[inline(always)]
            |search, board, beta| {
                let mut best = NO_SCORE;
                for (square, rest) in
                    [(a, [b, c, d]), (b, [a, c, d]), (c, [d, a, b]), (d, [c, a, b])]
                {
                    if best < beta
                        && let Some(child) = search.try_square(board, square)
                    {
                        best = best.max(-search.last_three(child, 2 - beta, rest));
                    }
                }
                best
            },
        )
    }

    #[inline(always)]
    fn last_three(&mut self, board: Board, beta: i32, [a, b, c]: [u8; 3]) -> i32 {
        // A square alone in its quadrant comes first. Two bits of a square name its quadrant.
        let together = |one: u8, another: u8| (one ^ another) & 0b100_100 == 0;
        let (a, b, c) = select_unpredictable(together(a, b), (c, a, b), (a, b, c));
        let squares = select_unpredictable(together(a, c), [b, a, c], [a, b, c]);
        enter!(
            self.simd,
            self.or_pass(
                board,
                beta,
                #[inline(always)]
                |search, board, beta| search.best_of_three(board, beta, squares)
            )
        )
    }

    /// Gives the turn to the side to move, then to its opponent, and else ends the game.
    #[inline(always)]
    fn or_pass(
        &mut self,
        mut board: Board,
        mut beta: i32,
        best_move: impl Fn(&mut Self, Board, i32) -> i32,
    ) -> i32 {
        self.meter.count(1);
        for sign in [1, -1] {
            let best = best_move(self, board, beta);
            if best != NO_SCORE {
                return sign * best;
            }
            (board, beta) = (board.passed(), 2 - beta);
        }
        board.margin()
    }
}
