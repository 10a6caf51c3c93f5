//! Gradient descent. A vector moves after every sample that selects it; the heads, which every
//! sample touches, move by Adam after each batch.

use bytemuck::Zeroable;
use sanban_othello_engine::training::{
    Cache, DISC, Patterns, STAGES, STATES, VIEWS, patterns, vectorized,
};

use crate::gradient::{Pass, add_scaled};
use crate::model::{Heads, LARGEST_WEIGHT, Model, OUTPUT_SCORE, USUAL_OUTPUT, Vector};
use crate::random::Random;
use crate::samples::Sample;

pub const BATCH: usize = 2048;
/// The heads' first step size.
const HEAD_RATE: f32 = 0.001;
/// A vector is rare if it is met in less than one of so many samples.
const RARE: f32 = 10_000.0;
/// How common each state is, is counted over so many samples.
const COUNTED_SAMPLES: usize = 1 << 21;
/// Errors beyond ten discs count as ten (Huber's loss): most are tactics that no pattern sees.
const LARGEST_ERROR: f32 = (10 * DISC) as f32 / OUTPUT_SCORE;
/// A position with this score counts half: close ones decide the games.
const LOPSIDED: f32 = (16 * DISC) as f32 / OUTPUT_SCORE;
/// The doubt's share of the loss, beside the score's 1.
const DOUBT_WEIGHT: f32 = 0.1;
/// How fast a stage's usual miss follows its samples, and the least that it is taken to be.
const MISS_RATE: f32 = 0.0005;
const LEAST_MISS: f32 = 0.01;

/// What descent remembers from one batch to the next.
pub struct Fitter {
    /// The first step size of a rare state's vector.
    rate: f32,
    /// How many samples have been fitted.
    pub seen: usize,
    /// How often each state was met in the first of them.
    counts: Vec<u32>,
    /// By state. Common vectors take smaller steps, much as Adagrad would give them.
    relative_rates: Vec<f32>,
    adam: Adam,
    /// By empty squares, a running mean of how far the scores are from the labels.
    usual_misses: [f32; STAGES],
}

impl Fitter {
    pub fn new(rate: f32) -> Self {
        let (counts, relative_rates) = (vec![0; STATES], vec![0.0; STATES]);
        Self {
            rate,
            seen: 0,
            counts,
            relative_rates,
            adam: Adam::new(),
            usual_misses: [0.2; STAGES],
        }
    }

    /// Fits a batch, with steps that are a `share` of the first.
    pub fn step(&mut self, model: &mut Model, batch: &[Sample], share: f32, rng: &mut Random) {
        let rate = self.rate * share;
        self.seen += batch.len();
        vectorized(
            #[inline(always)]
            |cache| {
                let mut all_patterns = Vec::with_capacity(batch.len());
                for sample in batch {
                    let board = sample.board.reflected(rng.below(2) as u8);
                    all_patterns.push(patterns(board));
                }
                if self.seen <= COUNTED_SAMPLES {
                    self.count(&all_patterns);
                }
                let mut gradients = Heads::zeroed();
                for (at, (sample, patterns)) in batch.iter().zip(&all_patterns).enumerate() {
                    if let Some(next) = all_patterns.get(at + 1) {
                        prefetch(cache, model, next);
                    }
                    self.learn(model, sample, patterns, rate, &mut gradients);
                }
                self.adam.step(&mut model.heads, &gradients, share * HEAD_RATE);
            },
        );
    }

    /// Moves the vectors that a sample reads, and adds to the heads' `gradients`.
    #[inline(always)]
    fn learn(
        &mut self,
        model: &mut Model,
        sample: &Sample,
        patterns: &Patterns,
        rate: f32,
        gradients: &mut Heads,
    ) {
        let (stage, pass) = (sample.board.empties() as usize, Pass::new(model, patterns));
        let (heads, mut slopes) = (&model.heads[stage], Vector::zeroed());
        let outputs = [pass.output(&heads[0]), pass.output(&heads[1])];
        let errors = self.errors(outputs, sample.score as f32 / OUTPUT_SCORE, stage);
        for ((head, error), gradient) in heads.iter().zip(errors).zip(&mut gradients[stage]) {
            pass.blame(head, error, gradient, &mut slopes);
        }
        let (vectors, rates) = (&mut model.vectors, &self.relative_rates);
        pass.hand_back(
            patterns,
            &slopes,
            #[inline(always)]
            |state, slopes| descend(&mut vectors[state], rate * rates[state], slopes),
        );
    }

    /// The loss's slopes along the score and the doubt.
    #[inline(always)]
    fn errors(&mut self, [score, doubt]: [f32; 2], label: f32, stage: usize) -> [f32; 2] {
        // A weight that depended on the label would pull every score towards zero.
        let weight = 1.0 / (1.0 + (score / LOPSIDED).powi(2));
        let (miss, usual) = ((score - label).abs().min(1.0), &mut self.usual_misses[stage]);
        *usual += MISS_RATE * weight * (miss - *usual);
        let doubt_error = doubt - USUAL_OUTPUT * miss / usual.max(LEAST_MISS);
        let capped = |error: f32| weight * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        [capped(score - label), DOUBT_WEIGHT * capped(doubt_error)]
    }

    fn count(&mut self, batch: &[Patterns]) {
        for patterns in batch {
            for view in 0..VIEWS {
                let states = patterns.side(view).chain(patterns.corner(view));
                states.chain(patterns.shared()).for_each(|state| self.counts[state] += 1);
            }
        }
        for (rate, &count) in self.relative_rates.iter_mut().zip(&self.counts) {
            *rate = (1.0 + count as f32 * RARE / self.seen as f32).sqrt().recip();
        }
    }
}

#[inline(always)]
fn prefetch(cache: Cache, model: &Model, patterns: &Patterns) {
    for view in 0..VIEWS {
        for state in patterns.side(view).chain(patterns.corner(view)) {
            let [first, second] = &model.vectors[state];
            cache.load(first);
            cache.load(second);
        }
    }
}

#[inline(always)]
fn descend(vector: &mut Vector, rate: f32, slopes: &Vector) {
    let mut moved = *vector;
    add_scaled(&mut moved, -rate, slopes);
    for weight in moved.as_flattened_mut() {
        *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
    *vector = moved;
}

/// Running means of each head weight's gradient and of its square.
struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    /// The share of `squares` that is still their starting zero.
    unfilled: f32,
}

impl Adam {
    fn new() -> Self {
        let zeros = vec![0.0; size_of::<Heads>() / size_of::<f32>()];
        Self { means: zeros.clone(), squares: zeros, unfilled: 1.0 }
    }

    #[inline(always)]
    fn step(&mut self, heads: &mut Heads, gradients: &Heads, rate: f32) {
        self.unfilled *= 0.99;
        let rate = rate * (1.0 - self.unfilled).sqrt();
        let weights: &mut [f32] = bytemuck::cast_slice_mut(heads);
        let gradients: &[f32] = bytemuck::cast_slice(gradients);
        for (((weight, gradient), mean), square) in
            weights.iter_mut().zip(gradients).zip(&mut self.means).zip(&mut self.squares)
        {
            // The tiny terms keep the means of an unseen stage from turning subnormal, which is slow.
            *mean = 0.9 * *mean + 0.1 * gradient + 1e-20;
            *square = 0.99 * *square + 0.01 * gradient * gradient + 1e-12;
            *weight -= rate * *mean / square.sqrt();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::error;
    use crate::selfplay::{Style, games};

    #[test]
    fn the_engine_s_rounded_network_learns_what_it_is_fitted_to() {
        let mut rng = Random::new(1);
        let (mut model, mut fitter) = (Model::new(&mut rng), Fitter::new(0.1));
        let (network, style) = (model.rounded(), Style { depth: 1, exact: 7, lambda: 90 });
        let played = games(&network, style, 20, &mut rng);
        let before = error(&network, &played);
        for left in (1..=20u8).rev() {
            fitter.step(&mut model, &played, f32::from(left) / 20.0, &mut rng);
        }
        let after = error(&model.rounded(), &played);
        assert!(before > 2.0 && after < before / 2.0, "from {before} to {after}");
    }
}
