//! A thread's own tables of solved endings and of evaluations, small enough to stay in the cache.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};

use crate::board::Board;
use crate::eval::network::Estimate;
use crate::simd::Simd;

const BITS: u32 = 15;
const ESTIMATE_BITS: u32 = 15;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Solved {
    own: u64,
    other: u64,
    lower: i32,
    upper: i32,
}

pub(crate) struct Memo {
    solved: Box<[Solved; 1 << BITS]>,
    /// The upper 40 bits of a board's hash, and its evaluation.
    estimates: Box<[u64; 1 << ESTIMATE_BITS]>,
}

impl Memo {
    pub(crate) const BYTES: usize =
        (size_of::<Solved>() << BITS) + (size_of::<u64>() << ESTIMATE_BITS);

    pub(crate) fn new() -> Self {
        Self { solved: bytemuck::zeroed_box(), estimates: bytemuck::zeroed_box() }
    }

    /// The board's evaluation: as remembered, or else as `evaluate` finds it.
    #[inline(always)]
    pub(crate) fn estimate(
        &mut self,
        board: Board,
        evaluate: impl FnOnce() -> Estimate,
    ) -> Estimate {
        let hash = board.hash();
        let known = &mut self.estimates[hash as usize % (1 << ESTIMATE_BITS)];
        if (*known ^ hash) >> 24 != 0 {
            let Estimate { score, doubt } = evaluate();
            *known = hash >> 24 << 24 | u64::from(doubt) << 16 | u64::from(score as u16);
        }
        Estimate { score: i32::from(*known as i16), doubt: (*known >> 16) as u8 }
    }

    #[inline(always)]
    pub(super) fn place(board: Board) -> usize {
        (board.hash() >> (64 - BITS)) as usize
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, simd: impl Simd, place: usize) {
        simd.prefetch(&self.solved[place % (1 << BITS)]);
    }

    /// The most that the margin can be, as far as is known.
    #[inline(always)]
    pub(super) fn ceiling(&self, place: usize, board: Board) -> i32 {
        let solved = &self.solved[place % (1 << BITS)];
        let is_known = (solved.own ^ board.own) | (solved.other ^ board.other) == 0;
        select_unpredictable(is_known, solved.upper, 64)
    }

    /// A bound that tells whether the margin reaches `beta`, if one is known.
    #[inline(always)]
    pub(super) fn settles(&self, place: usize, board: Board, beta: i32) -> Option<i32> {
        let solved = &self.solved[place % (1 << BITS)];
        if (solved.own ^ board.own) | (solved.other ^ board.other) != 0 {
            None
        } else if solved.lower >= beta {
            Some(solved.lower)
        } else {
            (solved.upper < beta).then_some(solved.upper)
        }
    }

    #[inline(always)]
    pub(super) fn store(&mut self, place: usize, board: Board, beta: i32, bound: i32) {
        let (lower, upper) = if bound >= beta { (bound, 64) } else { (-64, bound) };
        self.solved[place] = Solved { own: board.own, other: board.other, lower, upper };
    }
}
