//! The network's weights, laid out as they are stored, and its forward pass.
//!
//! Each state of a shape selects a short vector. A view adds up those of its shapes and three for
//! the whole board: the empty squares and each side's mobility. The four sums, clipped, feed one
//! hidden layer, which has weights of its own for each stage of the game.

use bytemuck::{Pod, Zeroable};

use super::patterns::{Patterns, SHAPES, STATES, VIEWS};
use crate::othello::engine::board::Board;
use crate::othello::engine::score::DISC;
use crate::othello::engine::simd::Simd;

/// The length of the vector that a state selects.
pub const WIDTH: usize = 32;
/// The inputs of the hidden layer.
pub const INPUTS: usize = VIEWS * WIDTH;
/// The units of the hidden layer. The first is not clipped, so it carries a plain sum of patterns.
pub const HIDDEN: usize = 16;
/// How many sets of weights the hidden layer has.
pub const STAGES: usize = 8;
/// An input of 1.0, the largest there is.
pub const INPUT_ONE: i32 = 127;
/// A hidden weight of 1.0.
pub const WEIGHT_ONE: i32 = 64;
/// The weighted sum of the hidden units is a score with this many bits to spare.
pub const OUTPUT_SHIFT: i32 = 10;

const MOBILITIES: usize = 24;
/// How many vectors there are: for states, counts of empty squares, and both mobilities.
pub const VECTORS: usize = STATES + 65 + 2 * MOBILITIES;

/// Hidden weights by group of four inputs, then unit: the order that byte dot products want.
pub type HiddenWeights = [[[i8; 4]; HIDDEN]; INPUTS / 4];

/// The layers after the patterns, for one stage of the game.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// From the inputs to the hidden units.
    pub weights: HiddenWeights,
    /// Of the hidden units, as little-endian `i32`.
    pub biases: [[u8; 4]; HIDDEN],
    /// From the hidden units to the score, as little-endian `i32`.
    pub outputs: [[u8; 4]; HIDDEN],
}

/// A whole file of weights. It is used where it lies, so the first move costs no decoding.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    /// [`Network::FORMAT`], padded with zeros to a cache line.
    pub format: [u8; 64],
    /// By stage.
    pub heads: [Head; STAGES],
    /// What each state, count of empty squares and mobility selects.
    pub vectors: [[i8; WIDTH]; VECTORS],
}

/// The stage of a game with so many empty squares.
#[inline(always)]
pub fn stage(empties: u32) -> usize {
    (empties.saturating_sub(4) as usize / 6).min(STAGES - 1)
}

/// The vectors that every view adds, given the legal moves of each side.
#[inline(always)]
pub fn shared_vectors(board: Board, moves: u64, replies: u64) -> [usize; 3] {
    let [own, other] = [moves, replies].map(|set| (set.count_ones() as usize).min(MOBILITIES - 1));
    [STATES + board.empties() as usize, STATES + 65 + own, STATES + 65 + MOBILITIES + other]
}

impl Network {
    /// The first bytes of a file of weights in this layout.
    #[cfg(any(test, feature = "train"))]
    pub const FORMAT: &[u8] = b"sanban othello network 1\n";

    /// The weights that come with the library.
    pub fn embedded() -> &'static Self {
        #[repr(align(64))]
        struct Aligned([u8; size_of::<Network>()]);
        static FILE: Aligned = Aligned(*include_bytes!("../../../../weights/othello.bin"));
        bytemuck::from_bytes(&FILE.0)
    }

    /// Estimates the final margin of a board on which the side to move has `moves`.
    #[inline(always)]
    pub(crate) fn evaluate(&self, simd: impl Simd, board: Board, moves: u64) -> i32 {
        let replies = simd.moves(board.passed());
        if moves | replies == 0 {
            return board.final_score();
        }
        let (board, moves, replies, sign) = if moves == 0 {
            (board.passed(), replies, moves, -1)
        } else {
            (board, moves, replies, 1)
        };

        let patterns = Patterns::of(board);
        let mut shared = [0; WIDTH];
        for vector in shared_vectors(board, moves, replies) {
            self.add(&mut shared, vector);
        }
        let mut inputs = [0; INPUTS];
        for (view, inputs) in inputs.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            let mut sum = shared;
            for shape in 0..SHAPES {
                self.add(&mut sum, patterns.state(view, shape));
            }
            for (input, sum) in inputs.iter_mut().zip(sum) {
                *input = sum.clamp(0, INPUT_ONE as i16) as u8;
            }
        }

        let head = &self.heads[stage(board.empties())];
        let sums = simd.hidden_sums(&inputs, &head.weights);
        let mut output = 0;
        for (unit, sum) in sums.into_iter().enumerate() {
            let (low, high) =
                if unit == 0 { (i32::MIN, i32::MAX) } else { (0, INPUT_ONE * WEIGHT_ONE) };
            let activity = (sum + i32::from_le_bytes(head.biases[unit])).clamp(low, high);
            output += activity * i32::from_le_bytes(head.outputs[unit]);
        }
        // Only a finished game may claim every disc.
        sign * (output >> OUTPUT_SHIFT).clamp(-63 * DISC, 63 * DISC)
    }

    #[inline(always)]
    fn add(&self, sum: &mut [i16; WIDTH], vector: usize) {
        for (sum, &weight) in sum.iter_mut().zip(&self.vectors[vector]) {
            *sum = sum.wrapping_add(i16::from(weight));
        }
    }
}
