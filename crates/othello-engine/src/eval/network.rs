//! The network's weights, laid out as they are stored, and its forward pass.
//!
//! Each state of a pattern selects a short vector. Its four parts go to four sums: that of its own
//! side or corner, those of the two next to it round the board, and that of the whole board. The
//! sums are clipped and squared, so that the shapes in each act together, and then weighed by the
//! number of empty squares.

use std::hint::black_box;
use std::ops::Neg;

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{Simd as Wide, dispatch, i16x16, i32x8, u8x32, u16x16};

use super::patterns::{CORNER_STATES, Parent, Patterns, SHARED_STATES, SIDE_STATES, STATES, VIEWS};
use crate::board::Board;
use crate::score::DISC;
use crate::simd::Simd;

/// How many numbers the sum of a side or a corner has.
pub const PART: usize = 8;
/// A view's corner and side are worked on together, in this order.
pub const LANES: usize = 2 * PART;
/// How many sets of output weights there are: one for each number of empty squares.
pub const STAGES: usize = 65;
/// A sum of 1.0, at which it is clipped.
pub const VECTOR_ONE: i32 = 255;
/// Squares lose this many bits, so that four of them fit a signed lane.
pub const SQUARE_SHIFT: u32 = 3;
/// The byte that stands for a vector's weight of 0.
pub const VECTOR_ZERO: i32 = 128;
/// The weighted sum of the squares is a score with this many bits to spare.
pub const OUTPUT_SHIFT: i32 = 12;
/// A doubt has this many more.
pub const DOUBT_SHIFT: i32 = 3;
/// The mean doubt at every stage of a close game.
pub const USUAL_DOUBT: i32 = 64;

/// What the network makes of a board, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub score: i32,
    /// In proportion to how far off the score is likely to be: see [`USUAL_DOUBT`].
    pub doubt: u8,
}

impl Neg for Estimate {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { score: -self.score, ..self }
    }
}

/// From the squares to one output, as little-endian signed numbers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// For the views' squares, and for the whole board's.
    pub weights: [[[u8; 2]; LANES]; 2],
    pub bias: [u8; 4],
}

/// Two bytes in each lane. The first is for the view that reads the state: for its corner in the
/// first half of the lanes, and for its side in the rest. Of the second, a side gives one half to
/// the corner at which it ends, a corner one half to the side that ends there, and both give the
/// other half to the whole board.
pub type Vector = [[u8; 2]; LANES];

/// A whole file of weights. It is used where it lies, so the first move costs no decoding.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    /// [`Network::FORMAT`], padded with zeros to a cache line.
    pub format: [u8; 64],
    /// What each state selects.
    pub vectors: [Vector; STATES],
    /// By empty squares, for the score and for the doubt.
    pub heads: [[Head; 2]; STAGES],
}

/// A file that does not hold this engine's weights, or not all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a whole file of the format \"sanban othello network 4\"")]
pub struct WrongWeights;

impl Network {
    /// The first bytes of a file of weights in this layout.
    pub const FORMAT: &[u8] = b"sanban othello network 4\n";

    /// The weights that come with the library.
    pub fn embedded() -> &'static Self {
        bytemuck::from_bytes(sanban_search::weights!("othello.bin"))
    }

    /// The weights in a file.
    pub fn from_bytes(file: &[u8]) -> Result<Box<Self>, WrongWeights> {
        if !file.starts_with(Self::FORMAT) || file.len() != size_of::<Self>() {
            return Err(WrongWeights);
        }
        let mut network = bytemuck::zeroed_box::<Self>();
        bytemuck::bytes_of_mut(&mut *network).copy_from_slice(file);
        Ok(network)
    }

    /// Estimates the final margin of a board on which the side to move has `moves`.
    #[inline(always)]
    pub(crate) fn evaluate(&self, simd: impl Simd, board: Board, moves: u64) -> Estimate {
        let replies = simd.moves(board.passed());
        if moves | replies == 0 {
            return Estimate { score: board.final_score(), doubt: 0 };
        }
        let (board, moves, replies, sign) = if moves == 0 {
            (board.passed(), replies, moves, -1)
        } else {
            (board, moves, replies, 1)
        };
        let estimate = dispatch!(simd.level(), wide => {
            self.forward(wide, &Patterns::of(wide, board, [moves, replies]), board.empties())
        });
        Estimate { score: sign * estimate.score, ..estimate }
    }

    /// The same for a board one move on from `parent`, on which the side to move has a move.
    #[inline(always)]
    pub(crate) fn evaluate_child(
        &self,
        simd: impl Simd,
        parent: &Parent,
        child: Board,
        moves: u64,
    ) -> Estimate {
        dispatch!(simd.level(), wide => {
            let patterns = parent.patterns_of(wide, child, [moves, simd.moves(child.passed())]);
            self.forward(wide, &patterns, child.empties())
        })
    }

    #[inline(always)]
    fn forward(&self, wide: impl Wide, patterns: &Patterns, empties: u32) -> Estimate {
        // Values behind `black_box` stay in memory. Otherwise the optimiser picks them out of
        // vector registers one at a time, which is much slower than loading them.
        let (patterns, [score, doubt]) = (black_box(patterns), &self.heads[empties as usize]);
        let squares = self.squares(wide, patterns);
        Estimate {
            // Only a finished game may claim every disc.
            score: score.weigh(squares).clamp(-63 * DISC, 63 * DISC),
            doubt: (doubt.weigh(squares) >> DOUBT_SHIFT).clamp(16, 255) as u8,
        }
    }

    /// The squares of the views' sums, added up, and of the whole board's.
    #[inline(always)]
    fn squares<W: Wide>(&self, wide: W, patterns: &Patterns) -> [u16x16<W>; 2] {
        let zero = u16x16::splat(wide, 0);
        let [shared, mut whole] = self.sum(wide, patterns.shared());
        let ([mut sums, mut sides, mut corners], mut far) = ([[zero; VIEWS]; 3], zero);
        for view in 0..VIEWS {
            let side = self.sum(wide, patterns.side(view));
            let corner = self.sum(wide, patterns.corner(view));
            sums[view] = shared + side[0] + corner[0];
            (sides[view], corners[view]) = (side[1], corner[1]);
            far += halves(corner[1], side[1]);
        }
        let (from_corners, from_sides) = far.split();
        // Each sum is there twice, with two biases.
        whole += far + from_sides.combine(from_corners);

        // Each byte that was added is too large by the one that stands for zero.
        let terms = |count: usize| u16x16::splat(wide, (count * VECTOR_ZERO as usize) as u16);
        let own = SHARED_STATES + SIDE_STATES + CORNER_STATES;
        let (zeros, mut squares) =
            (halves(terms(own + SIDE_STATES), terms(own + CORNER_STATES)), zero);
        for view in 0..VIEWS {
            let beside = halves(sides[(view + VIEWS - 1) % VIEWS], corners[(view + 1) % VIEWS]);
            squares += square(sums[view] + beside, zeros);
        }
        [squares, square(whole, terms(SHARED_STATES + VIEWS * (SIDE_STATES + CORNER_STATES)))]
    }

    /// The sums of some vectors' first bytes and of their second. Adding whole pairs, and the
    /// second bytes apart, needs no unpacking: the sum of the first is the difference.
    #[inline(always)]
    fn sum<W: Wide>(&self, wide: W, states: impl Iterator<Item = usize>) -> [u16x16<W>; 2] {
        let [mut pairs, mut seconds] = [u16x16::splat(wide, 0); 2];
        for state in states {
            let vector = load(wide, &self.vectors[state]);
            pairs += vector;
            seconds += vector >> 8;
        }
        [pairs - (seconds << 8), seconds]
    }
}

impl Head {
    #[inline(always)]
    fn weigh<W: Wide>(&self, [views, whole]: [u16x16<W>; 2]) -> i32 {
        (products(views, &self.weights[0]) + products(whole, &self.weights[1]))
            .reduce_sum()
            .wrapping_add(i32::from_le_bytes(self.bias))
            >> OUTPUT_SHIFT
    }
}

#[inline(always)]
fn products<W: Wide>(squares: u16x16<W>, weights: &Vector) -> i32x8<W> {
    squares
        .bitcast::<i16x16<W>>()
        .pairwise_dot_product(load(squares.simd, weights).bitcast::<i16x16<W>>())
}

#[inline(always)]
fn load<W: Wide>(wide: W, pairs: &Vector) -> u16x16<W> {
    let lanes: u16x16<W> = u8x32::from_slice(wide, pairs.as_flattened()).bitcast();
    if cfg!(target_endian = "big") { lanes.swap_bytes() } else { lanes }
}

#[inline(always)]
fn square<W: Wide>(sum: u16x16<W>, zero: u16x16<W>) -> u16x16<W> {
    let clipped = sum.saturating_sub(zero).min(VECTOR_ONE as u16);
    (clipped * clipped) >> SQUARE_SHIFT
}

/// The first half of one, and the second of the other.
#[inline(always)]
fn halves<W: Wide>(first: u16x16<W>, second: u16x16<W>) -> u16x16<W> {
    first.split().0.combine(second.split().1)
}
