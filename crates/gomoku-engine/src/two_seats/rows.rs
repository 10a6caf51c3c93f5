//! Arithmetic on the network's rows, in vector registers.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, u16x32};

use super::network::{Layer, Row, WEIGHT_ONE};

/// A cell's own vector, plus all that it hears.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(64))]
pub(super) struct Vector(pub Row);

/// The product of each of sixteen cells with `taste`. Adding neighbours, round by round, sums them all
/// at once.
#[inline(always)]
pub(super) fn products<S: Simd>(simd: S, cells: &[Vector], taste: i16x32<S>) -> i32x16<S> {
    let mut sums = [i32x16::splat(simd, 0); 16];
    for i in 0..16 {
        sums[i] = load(simd, &cells[i].0).max(0).pairwise_dot_product(taste);
    }
    for count in [8, 4, 2, 1] {
        for i in 0..count {
            let (even, odd) = sums[2 * i].deinterleave(sums[2 * i + 1]);
            sums[i] = even + odd;
        }
    }
    sums[0]
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, row: &Row) -> i16x32<S> {
    i16x32::load_array_ref(simd, row)
}

#[inline(always)]
pub(super) fn activation<S: Simd>(simd: S, vectors: &[Vector], place: u16) -> u16x32<S> {
    load(simd, &vectors[usize::from(place)].0).max(0).bitcast()
}

/// So much of a row as fills one register.
#[inline(always)]
pub(super) fn load_part<S: Simd>(simd: S, row: &Row, part: usize) -> S::i16s {
    S::i16s::from_slice(simd, &row[part * S::i16s::LEN..][..S::i16s::LEN])
}

#[inline(always)]
pub(super) fn add<S: Simd>(simd: S, row: &mut Row, part: usize, more: S::i16s) {
    (more + load_part(simd, row, part))
        .store_slice(&mut row[part * S::i16s::LEN..][..S::i16s::LEN]);
}

#[inline(always)]
pub(super) fn apply<S: Simd, const N: usize>(
    simd: S,
    layer: &Layer<N>,
    inputs: &[Row; N],
) -> i16x32<S> {
    let (mut low, mut high) = (i32x16::splat(simd, 0), i32x16::splat(simd, 0));
    let pairs = inputs.as_flattened().as_chunks::<2>().0;
    for (&pair, weights) in pairs.iter().zip(layer.weights.as_flattened()) {
        let pair: i16x32<S> = i32x16::splat(simd, bytemuck::cast(pair)).bitcast();
        low += pair.pairwise_dot_product(weights[0]);
        high += pair.pairwise_dot_product(weights[1]);
    }
    let shift = WEIGHT_ONE.ilog2();
    (low >> shift).saturating_narrow(high >> shift).saturating_add(layer.biases)
}
