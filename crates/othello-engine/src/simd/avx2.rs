//! AVX2: the four lines through a square side by side, one in each lane.

use std::arch::x86_64::*;

use bytemuck::cast;
use fearless_simd::{Level, Simd as _};

use super::{Board, Simd, rays};
use crate::board::INNER_COLUMNS;

/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(fearless_simd::Avx2);

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        Level::new().as_avx2().map(Self)
    }

    /// The union of the four lanes.
    #[inline(always)]
    pub(super) fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves that the instructions exist, and none touches memory.
        unsafe {
            let two =
                _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }

    /// The flips on the rays towards higher bits, where a borrow finds the end of each run.
    #[inline(always)]
    pub(super) fn rising_flips(self, own: __m256i, other: __m256i, rays: __m256i) -> __m256i {
        // SAFETY: as in `union`.
        unsafe {
            let (ends, zero) = (_mm256_andnot_si256(other, rays), _mm256_setzero_si256());
            let anchor =
                _mm256_and_si256(_mm256_sub_epi64(zero, ends), _mm256_and_si256(own, rays));
            // The anchor and all beyond it, or everything if there is none.
            let kept = _mm256_sub_epi64(_mm256_cmpeq_epi64(anchor, zero), anchor);
            _mm256_andnot_si256(kept, rays)
        }
    }
}

const ONE_STEP: [u64; 4] = [1, 8, 9, 7];
const TWO_STEPS: [u64; 4] = [2, 16, 18, 14];
const FOUR_STEPS: [u64; 4] = [4, 32, 36, 28];

impl Simd for Avx2 {
    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        self.0.vectorize(body)
    }

    #[inline(always)]
    fn level(self) -> Level {
        Level::Avx2(self.0)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: as in `union`.
        unsafe {
            let (one, two) = (cast(ONE_STEP), cast(TWO_STEPS));
            let own = _mm256_set1_epi64x(board.own as i64);
            let flippable = cast([INNER_COLUMNS, !0, INNER_COLUMNS, INNER_COLUMNS]);
            let other = _mm256_and_si256(_mm256_set1_epi64x(board.other as i64), flippable);
            let rising_pairs = _mm256_and_si256(other, _mm256_sllv_epi64(other, one));
            let falling_pairs = _mm256_srlv_epi64(rising_pairs, one);
            let mut rising = _mm256_and_si256(other, _mm256_sllv_epi64(own, one));
            let mut falling = _mm256_and_si256(other, _mm256_srlv_epi64(own, one));
            for (over_rising, over_falling, step) in [
                (other, other, one),
                (rising_pairs, falling_pairs, two),
                (rising_pairs, falling_pairs, two),
            ] {
                rising = _mm256_or_si256(
                    rising,
                    _mm256_and_si256(over_rising, _mm256_sllv_epi64(rising, step)),
                );
                falling = _mm256_or_si256(
                    falling,
                    _mm256_and_si256(over_falling, _mm256_srlv_epi64(falling, step)),
                );
            }
            let beyond =
                _mm256_or_si256(_mm256_sllv_epi64(rising, one), _mm256_srlv_epi64(falling, one));
            self.union(beyond) & board.empty()
        }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let rays = rays(square);
        // SAFETY: as in `union`.
        unsafe {
            let own = _mm256_set1_epi64x(board.own as i64);
            let other = _mm256_set1_epi64x(board.other as i64);
            let rising = self.rising_flips(own, other, cast(rays.rising));

            // No carry runs downwards, so the nearest own disc is smeared over all that lies beyond.
            let falling = cast(rays.falling);
            let anchors = _mm256_and_si256(own, falling);
            let mut beyond = anchors;
            for step in [ONE_STEP, TWO_STEPS, FOUR_STEPS] {
                beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, cast(step)));
            }
            let run = _mm256_andnot_si256(beyond, falling);
            // A gap in the run would be a higher bit than any anchor.
            let closed = _mm256_cmpgt_epi64(anchors, _mm256_andnot_si256(other, run));
            self.union(_mm256_or_si256(rising, _mm256_and_si256(closed, run)))
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: a prefetch is a hint that cannot fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }
}
