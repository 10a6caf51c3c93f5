//! AVX-512, as on Ice Lake, Zen 4 and later: leading-zero counts.

use std::arch::x86_64::*;

use bytemuck::cast;
use fearless_simd::{Level, Simd as _};

use super::avx2::Avx2;
use super::{Board, Simd, rays};

/// Proof that the processor has Ice Lake's parts of AVX-512.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(Avx2, fearless_simd::Avx512);

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        Some(Self(Avx2::detect()?, Level::new().as_avx512()?))
    }
}

impl Simd for Avx512 {
    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        self.1.vectorize(body)
    }

    #[inline(always)]
    fn level(self) -> Level {
        Level::Avx512(self.1)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // The compiler fuses the pairs of logic operations into ternary ones.
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let rays = rays(square);
        // SAFETY: `self` proves that the instructions exist, and none touches memory.
        unsafe {
            let own = _mm256_set1_epi64x(board.own as i64);
            let other = _mm256_set1_epi64x(board.other as i64);
            let rising = self.0.rising_flips(own, other, cast(rays.rising));

            let falling = cast(rays.falling);
            let above_end = _mm256_lzcnt_epi64(_mm256_andnot_si256(other, falling));
            let run_and_end =
                _mm256_and_si256(falling, _mm256_srav_epi64(cast([i64::MIN; 4]), above_end));
            let closed = _mm256_test_epi64_mask(run_and_end, own);
            let run = _mm256_and_si256(run_and_end, other);
            self.0.union(_mm256_mask_or_epi64(rising, closed, rising, run))
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        self.0.prefetch(value);
    }
}
