//! The few operations that gain from vector instructions, once for each instruction set.
//!
//! The network is written once, with `fearless_simd`, which also has SSE2, NEON and WebAssembly.
//!
//! The unsafe code stays in this folder. A value of a type that implements [`Simd`] exists only
//! if the processor has its instructions, which is what makes the methods safe.
//! Every implementation gives the same answers, so node counts do not depend on the processor.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

pub(crate) use portable::Portable;

use fearless_simd::Level;

use super::board::{Board, ray};

/// An instruction set.
pub(crate) trait Simd: Copy + Send + Sync {
    /// Runs `body` in a function of its own that may use this instruction set.
    ///
    /// Vector code is fast only when inlined into such a function. So a hot function is either
    /// `#[inline(always)]` or, if it recurses, wraps its body in this.
    #[inline]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    /// The same instructions, for the network's arithmetic.
    #[inline(always)]
    fn level(self) -> Level {
        Level::baseline()
    }

    /// The legal moves of the side to move.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on the empty `square` turns over; none if the move is illegal.
    fn flips(self, board: Board, square: u8) -> u64;

    /// Starts loading `value` into the cache, if there is an instruction for that.
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}
}

/// An instruction set that this processor has, chosen at run time.
#[derive(Clone, Copy, Debug)]
pub(crate) enum InstructionSet {
    /// A module with vectors loads only where they run, so it is spared a second copy of the search.
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(wasm::Simd128),
}

impl InstructionSet {
    /// Every one that this processor can run, slowest first.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        [
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            Some(Self::Portable(Portable)),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Self::Simd128(wasm::Simd128)),
        ]
        .into_iter()
        .flatten()
    }

    pub(crate) fn best() -> Self {
        Self::available().last().expect("every build has one")
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            #[cfg(target_feature = "neon")]
            Self::Portable(_) => "neon",
            #[cfg(not(any(target_feature = "neon", target_feature = "simd128")))]
            Self::Portable(_) => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128(_) => "simd128",
        }
    }
}

/// Evaluates an expression with `$simd` bound to the [`Simd`] of an [`InstructionSet`].
macro_rules! dispatch {
    ($instructions:expr, $simd:ident => $body:expr) => {
        match $instructions {
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            $crate::InstructionSet::Portable($simd) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::InstructionSet::Avx2($simd) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::InstructionSet::Avx512($simd) => $body,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            $crate::InstructionSet::Simd128($simd) => $body,
        }
    };
}
pub(crate) use dispatch;

/// Short for [`Simd::enter`] with a body that is sure to be inlined.
macro_rules! enter {
    ($simd:expr, $body:expr) => {
        $simd.enter(
            #[inline(always)]
            move || $body,
        )
    };
}
pub(crate) use enter;

/// How far apart neighbours are along a row, a column and the two diagonals.
pub(crate) const STRIDES: [u32; 4] = [1, 8, 9, 7];

/// The eight rays from a square, in the order of [`STRIDES`]: one cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Rays {
    /// Towards higher bits.
    pub(crate) rising: [u64; 4],
    /// Towards lower bits.
    pub(crate) falling: [u64; 4],
}

#[inline(always)]
pub(crate) fn rays(square: u8) -> &'static Rays {
    static RAYS: [Rays; 64] = {
        let mut all = [Rays { rising: [0; 4], falling: [0; 4] }; 64];
        let mut at = 0;
        while at < 64 {
            all[at] = Rays {
                rising: [ray(at, (1, 0)), ray(at, (0, 1)), ray(at, (1, 1)), ray(at, (-1, 1))],
                falling: [ray(at, (-1, 0)), ray(at, (0, -1)), ray(at, (-1, -1)), ray(at, (1, -1))],
            };
            at += 1;
        }
        all
    };
    &RAYS[usize::from(square & 63)]
}
