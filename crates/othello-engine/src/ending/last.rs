//! The last three empty squares, where working out every case is cheaper than guessing branches.
//!
//! Scores are in whole discs, for the side to move.

use std::hint::select_unpredictable;

use super::NO_SCORE;
use super::parity::take_preferred;
use crate::board::{Board, COLUMN_A, ray};
use crate::search::Search;
use crate::simd::Simd;

/// The four lines through a square, and how to read each as a place in [`TURNED`].
#[derive(Clone, Copy)]
struct Lines {
    squares: [u64; 4],
    /// Multiplying by this gathers a line's squares in the top byte, and the shift brings them down.
    gatherers: [u64; 4],
    shifts: [u8; 4],
    starts: [u16; 4],
}

/// Where [`TURNED`] has the lines of a length whose empty square is at a place.
const fn start(length: u32, place: u32) -> usize {
    ((length + place) << length) as usize + 2 - (2 << length)
}

static LINES: [Lines; 64] = {
    let mut all =
        [Lines { squares: [0; 4], gatherers: [0; 4], shifts: [0; 4], starts: [0; 4] }; 64];
    let mut index = 0;
    while index < 4 * 64 {
        let (square, axis) = (index / 4, index % 4);
        let (columns, rows) = [(1, 0), (0, 1), (1, 1), (1, -1)][axis];
        let (after, before) = (ray(square, (columns, rows)), ray(square, (-columns, -rows)));
        let place = before.count_ones();
        all[square].squares[axis] = before | after;
        (all[square].gatherers[axis], all[square].shifts[axis]) = match columns {
            0 => (0x0102_0408_1020_4080 >> (square % 8), 56),
            _ => (COLUMN_A, 56 + square as u8 % 8 - place as u8),
        };
        all[square].starts[axis] = start(place + 1 + after.count_ones(), place) as u16;
        index += 1;
    }
    all
};

/// By the mover's discs in a line that has one empty square: in the low byte, how many discs a move
/// there turns, and in the high byte, how many the opponent's would.
static TURNED: [u16; 1 << 12] = {
    const fn turned(own: u32, place: u32) -> u16 {
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let rising = if above == 0 { 0 } else { above.trailing_zeros() };
        (rising + if below == 0 { 0 } else { place - 1 - below.ilog2() }) as u16
    }
    let (mut all, mut index) = ([0; _], 0);
    while index < 8 * 8 * 256 {
        let (length, place, own) = (1 + index / 256 / 8, index / 256 % 8, index % 256);
        if place < length && own < 1 << length {
            let other = own ^ ((1 << length) - 1);
            all[start(length, place) + own as usize] =
                turned(own, place) | turned(other, place) << 8;
        }
        index += 1;
    }
    all
};

/// The final margin of the side that has `own`, when only `square` is empty.
#[inline(always)]
pub(super) fn last_one(own: u64, square: u8) -> i32 {
    let Lines { squares, gatherers, shifts, starts } = &LINES[usize::from(square & 63)];
    let mut turned = 0;
    for axis in 0..4 {
        let line = ((own & squares[axis]).wrapping_mul(gatherers[axis]) >> shifts[axis]) as usize;
        turned += i32::from(TURNED[(usize::from(starts[axis]) + line) % TURNED.len()]);
    }
    let (won, lost, discs) = (turned & 0xff, turned >> 8, own.count_ones() as i32);
    // If neither side can play the square, it goes to the winner.
    let after_pass = discs - lost + i32::from((lost == 0) & (discs >= 32));
    2 * select_unpredictable(won != 0, discs + 1 + won, after_pass) - 64
}

impl<S: Simd> Search<'_, S> {
    /// The final margin when only `a` and `b` are empty.
    #[inline(always)]
    pub(super) fn last_two(&mut self, mut board: Board, a: u8, b: u8) -> i32 {
        self.meter.count(2);
        let mut sign = 1;
        let mut flips = [self.simd.flips(board, a), self.simd.flips(board, b)];
        if flips[0] | flips[1] == 0 {
            (board, sign) = (board.passed(), -1);
            flips = [self.simd.flips(board, a), self.simd.flips(board, b)];
            if flips[0] | flips[1] == 0 {
                return -board.margin();
            }
        }
        let after_a = -last_one(board.other ^ flips[0], b);
        let after_b = -last_one(board.other ^ flips[1], a);
        let after_a = select_unpredictable(flips[0] == 0, NO_SCORE, after_a);
        let after_b = select_unpredictable(flips[1] == 0, NO_SCORE, after_b);
        sign * after_a.max(after_b)
    }

    /// A bound on the same side of `beta` as the margin. A square in an `odd` quadrant comes first.
    #[inline(always)]
    pub(super) fn last_three(&mut self, mut board: Board, mut beta: i32, odd: u64) -> i32 {
        self.meter.count(1);
        let mut rest = board.empty();
        let a = take_preferred(&mut rest, [odd]);
        let (b, c) = (rest.trailing_zeros() as u8, (rest | 1).ilog2() as u8);
        let mut sign = 1;
        let mut flips = self.flips_of_three(board, [a, b, c]);
        if flips[0] | flips[1] | flips[2] == 0 {
            (board, beta, sign) = (board.passed(), 2 - beta, -1);
            flips = self.flips_of_three(board, [a, b, c]);
            if flips[0] | flips[1] | flips[2] == 0 {
                return -board.margin();
            }
        }
        let mut untried = u32::from(flips[0] != 0)
            | u32::from(flips[1] != 0) << 1
            | u32::from(flips[2] != 0) << 2;
        let squares = [a, b, c, a, b];
        let mut best = NO_SCORE;
        loop {
            let at = (untried.trailing_zeros() as usize).min(2);
            untried &= untried - 1;
            let child = board.after(squares[at], flips[at]);
            best = best.max(-self.last_two(child, squares[at + 1], squares[at + 2]));
            if select_unpredictable(best >= beta, 0, untried) == 0 {
                return sign * best;
            }
        }
    }

    #[inline(always)]
    fn flips_of_three(&self, board: Board, [a, b, c]: [u8; 3]) -> [u64; 3] {
        [self.simd.flips(board, a), self.simd.flips(board, b), self.simd.flips(board, c)]
    }
}

#[cfg(test)]
mod tests {
    use sanban_search::Random;

    use super::*;
    use crate::board::bit;
    use crate::simd::Portable;

    #[test]
    fn the_last_square_is_counted_as_if_it_were_played() {
        let mut rng = Random::new(1);
        for round in 0..64 * 600 {
            let square = (round % 64) as u8;
            // Long runs, and passes, need boards that are mostly of one colour.
            let sparse = rng.roll() & rng.roll() & rng.roll();
            let own = [rng.roll(), sparse, !sparse][round % 3] & !bit(square);
            let board = Board { own, other: !own ^ bit(square) };
            let played = |board: Board| {
                let flips = Portable.flips(board, square);
                (flips != 0).then(|| board.after(square, flips).margin())
            };
            let expected = played(board).map(|margin| -margin).or(played(board.passed()));
            assert_eq!(last_one(own, square), expected.unwrap_or(board.margin()), "{board:?}");
        }
    }
}
