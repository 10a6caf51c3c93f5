//! A row of the network in vector registers.

use std::ops::{Add, AddAssign, Mul};

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::model::Row;

#[derive(Clone, Copy)]
pub struct Wide<S: Simd>(f32x16<S>, f32x16<S>);

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub fn splat(simd: S, number: f32) -> Self {
        Self(f32x16::splat(simd, number), f32x16::splat(simd, number))
    }

    #[inline(always)]
    pub fn load(simd: S, row: &Row) -> Self {
        let (halves, _) = row.as_chunks();
        Self(f32x16::load_array_ref(simd, &halves[0]), f32x16::load_array_ref(simd, &halves[1]))
    }

    #[inline(always)]
    pub fn row(self) -> Row {
        bytemuck::cast([self.0.to_array(), self.1.to_array()])
    }

    #[inline(always)]
    pub fn add_to(self, row: &mut Row) {
        *row = (self + Self::load(self.0.simd, row)).row();
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0), self.1.max(other.1))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1.min(other.1))
    }

    /// The nearest multiple of `step`, with halves rounded up.
    #[inline(always)]
    pub fn rounded(self, step: f32) -> Self {
        let steps = self * (1.0 / step) + Self::splat(self.0.simd, 0.5);
        Self(steps.0.floor(), steps.1.floor()) * step
    }

    /// Zero in the lanes where `high` is not above `low`.
    #[inline(always)]
    pub fn where_above(self, high: Self, low: Self) -> Self {
        let zero = f32x16::splat(self.0.simd, 0.0);
        Self(high.0.simd_gt(low.0).select(self.0, zero), high.1.simd_gt(low.1).select(self.1, zero))
    }

    /// Zero in the lanes where the two differ.
    #[inline(always)]
    pub fn where_equal(self, one: Self, other: Self) -> Self {
        let zero = f32x16::splat(self.0.simd, 0.0);
        Self(
            one.0.simd_eq(other.0).select(self.0, zero),
            one.1.simd_eq(other.1).select(self.1, zero),
        )
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        (self.0 * other.0 + self.1 * other.1).reduce_sum()
    }
}

impl<S: Simd> Add for Wide<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl<S: Simd> AddAssign for Wide<S> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<S: Simd> Mul for Wide<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0, self.1 * other.1)
    }
}

impl<S: Simd> Mul<f32> for Wide<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}
