//! The network in floating point, which is what is fitted, and its rounding for the engine.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use sanban_othello_engine::training::{
    DISC, DOUBT_SHIFT, EMPTIES_START, LANES, Network, OUTPUT_SHIFT, SQUARE_SHIFT, STAGES, STATES,
    USUAL_DOUBT, VECTOR_ONE, VECTOR_ZERO,
};

use crate::random::{Draw, Random};

/// The score that an output of 1.0 stands for.
pub const OUTPUT_SCORE: f32 = (16 * DISC) as f32;
/// The output that stands for the usual doubt.
pub const USUAL_OUTPUT: f32 = (USUAL_DOUBT << DOUBT_SHIFT) as f32 / OUTPUT_SCORE;
/// The largest weight that a vector's byte holds.
pub const LARGEST_WEIGHT: f32 = (VECTOR_ZERO - 1) as f32 / VECTOR_ONE as f32;
/// A head's bias of 1.0 once rounded, and its weight.
const BIAS_ONE: f32 = OUTPUT_SCORE * (1 << OUTPUT_SHIFT) as f32;
const WEIGHT_ONE: f32 = BIAS_ONE * (1 << SQUARE_SHIFT) as f32 / (VECTOR_ONE * VECTOR_ONE) as f32;

pub type Lanes = [f32; LANES];
/// The engine's first bytes, and then its second.
pub type Vector = [Lanes; 2];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub weights: Vector,
    pub bias: f32,
}

/// By empty squares, for the score and for the doubt.
pub type Heads = [[Head; 2]; STAGES];

#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub struct Model {
    pub vectors: [Vector; STATES],
    pub heads: Heads,
}

impl Model {
    /// States start at zero, so that one never seen adds nothing. All stages start alike, so that
    /// they want the same from the vectors.
    pub fn new(rng: &mut Random) -> Box<Self> {
        let mut model = bytemuck::zeroed_box::<Self>();
        let weights =
            [0.25, 0.4].map(|size| from_fn(|lane| if lane % 2 == 0 { size } else { -size }));
        model
            .heads
            .fill([Head { weights, bias: 0.0 }, Head { bias: USUAL_OUTPUT, ..Head::zeroed() }]);
        model.vectors[EMPTIES_START..].fill(from_fn(|_| from_fn(|_| rng.between(0.22, 0.4))));
        model
    }

    /// The model that rounds to `network`, so that fitting can go on from a file of weights.
    pub fn of(network: &Network) -> Box<Self> {
        let byte = |weight: u8| (i32::from(weight) - VECTOR_ZERO) as f32 / VECTOR_ONE as f32;
        let word = |weight| f32::from(i16::from_le_bytes(weight)) / WEIGHT_ONE;
        let mut model = bytemuck::zeroed_box::<Self>();
        for (vector, rounded) in model.vectors.iter_mut().zip(&network.vectors) {
            *vector = from_fn(|which| rounded.map(|pair| byte(pair[which])));
        }
        let heads = model.heads.as_flattened_mut();
        for (head, rounded) in heads.iter_mut().zip(network.heads.as_flattened()) {
            head.weights = rounded.weights.map(|lanes| lanes.map(word));
            head.bias = i32::from_le_bytes(rounded.bias) as f32 / BIAS_ONE;
        }
        model
    }

    pub fn rounded(&self) -> Box<Network> {
        let byte = |weight: f32| (weight * VECTOR_ONE as f32 + VECTOR_ZERO as f32).round() as u8;
        let word = |weight: f32| ((weight * WEIGHT_ONE).round() as i16).to_le_bytes();
        let mut network = bytemuck::zeroed_box::<Network>();
        network.format[..Network::FORMAT.len()].copy_from_slice(Network::FORMAT);
        for (rounded, vector) in network.vectors.iter_mut().zip(&self.vectors) {
            *rounded = from_fn(|lane| vector.map(|lanes| byte(lanes[lane])));
        }
        let heads = network.heads.as_flattened_mut();
        for (rounded, head) in heads.iter_mut().zip(self.heads.as_flattened()) {
            rounded.weights = head.weights.map(|lanes| lanes.map(word));
            rounded.bias = ((head.bias * BIAS_ONE).round() as i32).to_le_bytes();
        }
        network
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_library_s_weights_come_back_from_their_model() {
        let network = Network::embedded();
        assert!(bytemuck::bytes_of(&*Model::of(network).rounded()) == bytemuck::bytes_of(network));
    }
}
