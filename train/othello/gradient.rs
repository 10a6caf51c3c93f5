//! One position through the network, and its errors back again. The engine's `network.rs` is the
//! same network in integers.

use std::hint::black_box;

use sanban_othello_engine::training::{LANES, PART, Patterns, VIEWS};

use crate::model::{Head, Lanes, Model, Vector};

/// The clipped sums of one position.
pub struct Pass {
    views: [Lanes; VIEWS],
    whole: Lanes,
    /// What the heads weigh.
    squares: Vector,
}

impl Pass {
    #[inline(always)]
    pub fn new(model: &Model, patterns: &Patterns) -> Self {
        let [mut sides, mut corners] = [[[[0.0; LANES]; 2]; VIEWS]; 2];
        for view in 0..VIEWS {
            add_vectors(&mut sides[view], model, patterns.side(view));
            add_vectors(&mut corners[view], model, patterns.corner(view));
        }
        let mut shared = [[0.0; LANES]; 2];
        add_vectors(&mut shared, model, patterns.shared());

        let (mut views, [mut squares, mut far]) = ([[0.0; LANES]; VIEWS], [[0.0; LANES]; 2]);
        for (view, sum) in views.iter_mut().enumerate() {
            let (side, corner) = (&sides[view], &corners[view]);
            let beside = halves(&sides[before(view)][1], &corners[after(view)][1]);
            *sum = lanes(|at| clipped(shared[0][at] + side[0][at] + corner[0][at] + beside[at]));
            squares = lanes(|at| squares[at] + sum[at] * sum[at]);
            let rest = halves(&corner[1], &side[1]);
            far = lanes(|at| far[at] + rest[at]);
        }
        let whole = lanes(|at| clipped(shared[1][at] + far[at] + far[at ^ PART]));
        Self { views, whole, squares: [squares, lanes(|at| whole[at] * whole[at])] }
    }

    #[inline(always)]
    pub fn output(&self, head: &Head) -> f32 {
        let ([views, whole], [by_view, by_whole]) = (&self.squares, &head.weights);
        let terms = lanes(|at| views[at] * by_view[at] + whole[at] * by_whole[at]);
        (0..PART).map(|at| terms[at] + terms[at + PART]).sum::<f32>() + head.bias
    }

    /// Adds to a head's `gradient` for an `error` of its output, and to the loss's `slopes` along
    /// the squares.
    #[inline(always)]
    pub fn blame(&self, head: &Head, error: f32, gradient: &mut Head, slopes: &mut Vector) {
        add_scaled(&mut gradient.weights, error, &self.squares);
        gradient.bias += error;
        add_scaled(slopes, error, &head.weights);
    }

    /// Gives each state that was read the slopes along its vector, from those along the squares.
    #[inline(always)]
    pub fn hand_back(
        &self,
        patterns: &Patterns,
        slopes: &Vector,
        mut learn: impl FnMut(usize, &Vector),
    ) {
        let unsquared = |sum: f32, slope: f32| if sum < 1.0 { 2.0 * sum * slope } else { 0.0 };
        let whole = lanes(|at| unsquared(self.whole[at], slopes[1][at]));
        let far = lanes(|at| whole[at] + whole[at ^ PART]);
        let mut views = self.views;
        for sums in &mut views {
            *sums = lanes(|at| unsquared(sums[at], slopes[0][at]));
        }
        for view in 0..VIEWS {
            let side = black_box([views[view], halves(&views[after(view)], &far)]);
            let corner = black_box([views[view], halves(&far, &views[before(view)])]);
            for state in patterns.side(view) {
                learn(state, &side);
            }
            for state in patterns.corner(view) {
                learn(state, &corner);
            }
        }
        let shared = [lanes(|at| views.iter().map(|view| view[at]).sum()), whole];
        for state in patterns.shared() {
            learn(state, &shared);
        }
    }
}

fn before(view: usize) -> usize {
    (view + VIEWS - 1) % VIEWS
}

fn after(view: usize) -> usize {
    (view + 1) % VIEWS
}

#[inline(always)]
fn clipped(sum: f32) -> f32 {
    sum.clamp(0.0, 1.0)
}

#[inline(always)]
fn lanes(lane: impl Fn(usize) -> f32) -> Lanes {
    let mut lanes = [0.0; LANES];
    for (at, value) in lanes.iter_mut().enumerate() {
        *value = lane(at);
    }
    lanes
}

/// The first half of one, and the second of the other.
#[inline(always)]
fn halves(first: &Lanes, second: &Lanes) -> Lanes {
    lanes(|at| if at < PART { first[at] } else { second[at] })
}

#[inline(always)]
fn add_vectors(sum: &mut Vector, model: &Model, states: impl Iterator<Item = usize>) {
    for state in states {
        // Otherwise the optimiser gathers single numbers across the views.
        add_scaled(black_box(sum), 1.0, &model.vectors[state]);
    }
}

/// `sum += factor * terms`.
#[inline(always)]
pub fn add_scaled(sum: &mut Vector, factor: f32, terms: &Vector) {
    // A copy cannot overlap the terms, so the loop is vectorised.
    let mut copy = *sum;
    for (sum, term) in copy.as_flattened_mut().iter_mut().zip(terms.as_flattened()) {
        *sum = factor.mul_add(*term, *sum);
    }
    *sum = copy;
}
