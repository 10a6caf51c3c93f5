//! One position through the network, and its errors back again. The engine's `evaluator.rs` is the
//! same network in integers.

use bytemuck::Zeroable;
use fearless_simd::{Level, Simd, dispatch};
use sanban_gomoku_engine::training::{
    ACTIVATION_ONE, Input, LANES, LINK_ONE, MARGIN, PLACES, REACH, STEPS, SUM_DIVISOR,
};

use crate::examples::Example;
use crate::model::{Head, Line, Model, Row};
use crate::wide::Wide;

/// Where the engine's sum over the pool saturates.
const MOST_SUM: f32 = u16::MAX as f32 / ACTIVATION_ONE as f32;
/// The engine's messages are multiples of this.
const MESSAGE_STEP: f32 = LINK_ONE as f32 / ACTIVATION_ONE as f32;
/// The policy's share of the loss, beside the value's 1.
const POLICY_WEIGHT: f32 = 0.35;

/// Sums of errors.
#[derive(Default)]
pub struct Loss {
    values: f64,
    value: f64,
    policies: f64,
    policy: f64,
    hits: f64,
}

impl std::fmt::Display for Loss {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (value, policy) = (self.value / self.values, self.policy / self.policies);
        let hits = 100.0 * self.hits / self.policies;
        write!(f, "value {value:.4}, policy {policy:.3}, best move first {hits:.1}%")
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The activations of one position.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub struct Pass {
    /// Only the inputs' vectors mean anything.
    vectors: [Row; PLACES],
    /// The slope of the loss by each vector. Zero between positions.
    errors: [Row; PLACES],
    /// Each move's logit, then its probability, then its error.
    moves: [f32; PLACES],
    /// Whether messages are as coarse as the engine's. Errors go back as if they were not.
    pub rounds_messages: bool,
}

impl Pass {
    pub fn new() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    /// Adds the example's errors to `loss` and their derivatives to `gradient`, and gives the
    /// value as a logit.
    pub fn learn(
        &mut self,
        model: &Model,
        example: &Example,
        loss: &mut Loss,
        gradient: &mut Model,
    ) -> f32 {
        dispatch!(Level::new(), simd => {
            self.spread(simd, model, &example.inputs);
            let (head, slopes) = (&model.heads[example.mover], &mut gradient.heads[example.mover]);
            let value = self.judge(simd, head, example, loss, slopes);
            self.spread_back(simd, model, &example.inputs, gradient);
            value
        })
    }

    /// Gives each cell its own vector, and what it hears.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, model: &Model, inputs: &[Input]) {
        for input in inputs {
            let mut own = Wide::splat(simd, 0.0);
            for line in lines(model, input) {
                own += Wide::load(simd, &line.own);
            }
            self.vectors[usize::from(input.place)] = own.row();
        }
        for input in inputs {
            let messages = messages(simd, model, input, self.rounds_messages);
            let around = &mut self.vectors[usize::from(input.place) - MARGIN..][..=2 * MARGIN];
            for axis in 0..4 {
                for steps in 1..REACH + 1 {
                    let heard =
                        messages[axis] * Wide::load(simd, &model.links[axis / 2][steps - 1]);
                    heard.add_to(&mut around[MARGIN + steps * STEPS[axis]]);
                    heard.add_to(&mut around[MARGIN - steps * STEPS[axis]]);
                }
            }
        }
    }

    /// From the vectors to the value and the policy, and back to the vectors' errors.
    #[inline(always)]
    fn judge<S: Simd>(
        &mut self,
        simd: S,
        head: &Head,
        example: &Example,
        loss: &mut Loss,
        slopes: &mut Head,
    ) -> f32 {
        let (zero, most_sum) = (Wide::splat(simd, 0.0), Wide::splat(simd, MOST_SUM));
        let (mut sum, mut most) = (zero, zero);
        for input in &example.inputs {
            let row = &mut self.vectors[usize::from(input.place)];
            let vector = Wide::load(simd, row).max(zero);
            *row = vector.row();
            let pooled = vector * f32::from(input.is_pooled);
            (sum, most) = (sum + pooled, most.max(pooled));
        }
        let mean = sum.min(most_sum) * (1.0 / SUM_DIVISOR as f32);
        let first = apply(simd, &head.first[0], mean) + apply(simd, &head.first[1], most);
        let first = (first + Wide::load(simd, &head.first_bias)).max(zero);
        let second =
            (apply(simd, &head.second, first) + Wide::load(simd, &head.second_bias)).max(zero);
        let taste = apply(simd, &head.taste, first) + Wide::load(simd, &head.taste_bias);
        let to_value = [Wide::load(simd, &head.value[0]), Wide::load(simd, &head.value[1])];
        let value = first.dot(to_value[0]) + second.dot(to_value[1]);

        let value_error = loss.of_value(value, example.result);
        let ranked = &example.inputs[..if example.best.is_some() { example.moves } else { 0 }];
        for (logit, input) in self.moves.iter_mut().zip(ranked) {
            let [last, before] = input.nearness.map(usize::from);
            *logit = Wide::load(simd, &self.vectors[usize::from(input.place)]).dot(taste)
                + (head.nearness[0][last] + head.nearness[1][before]);
        }
        if let Some(best) = example.best {
            loss.of_policy(&mut self.moves[..ranked.len()], best);
        }
        self.moves[ranked.len()..example.inputs.len()].fill(0.0);

        let mut taste_error = zero;
        for (&error, input) in self.moves.iter().zip(ranked) {
            taste_error += Wide::load(simd, &self.vectors[usize::from(input.place)]) * error;
            (0..2).for_each(|ago| slopes.nearness[ago][usize::from(input.nearness[ago])] += error);
        }
        taste_error.add_to(&mut slopes.taste_bias);
        (first * value_error).add_to(&mut slopes.value[0]);
        (second * value_error).add_to(&mut slopes.value[1]);
        let second_error = (to_value[1] * value_error).where_above(second, zero);
        second_error.add_to(&mut slopes.second_bias);
        let first_error = to_value[0] * value_error
            + apply_back(simd, &head.second, first, second_error, &mut slopes.second)
            + apply_back(simd, &head.taste, first, taste_error, &mut slopes.taste);
        let first_error = first_error.where_above(first, zero);
        first_error.add_to(&mut slopes.first_bias);
        let mean_error = apply_back(simd, &head.first[0], mean, first_error, &mut slopes.first[0]);
        let sum_error = mean_error.where_above(most_sum, sum) * (1.0 / SUM_DIVISOR as f32);
        let most_error = apply_back(simd, &head.first[1], most, first_error, &mut slopes.first[1]);

        for (&move_error, input) in self.moves.iter().zip(&example.inputs) {
            let vector = Wide::load(simd, &self.vectors[usize::from(input.place)]);
            let pooled =
                (sum_error + most_error.where_equal(vector, most)) * f32::from(input.is_pooled);
            let error = (pooled + taste * move_error).where_above(vector, zero);
            self.errors[usize::from(input.place)] = error.row();
        }
        value
    }

    /// Hands the vectors' errors to the lines and the links.
    #[inline(always)]
    fn spread_back<S: Simd>(
        &mut self,
        simd: S,
        model: &Model,
        inputs: &[Input],
        slopes: &mut Model,
    ) {
        let zero = Wide::splat(simd, 0.0);
        let mut links = [[zero; REACH]; 2];
        for input in inputs {
            let messages = messages(simd, model, input, self.rounds_messages);
            let around = &self.errors[usize::from(input.place) - MARGIN..][..=2 * MARGIN];
            let (mut along, mut shared) = ([zero; 4], zero);
            for axis in 0..4 {
                for steps in 1..REACH + 1 {
                    let error = Wide::load(simd, &around[MARGIN + steps * STEPS[axis]])
                        + Wide::load(simd, &around[MARGIN - steps * STEPS[axis]]);
                    along[axis] += error * Wide::load(simd, &model.links[axis / 2][steps - 1]);
                    links[axis / 2][steps - 1] += error * messages[axis];
                }
                along[axis] = along[axis].where_above(messages[axis], zero);
                shared += along[axis];
            }
            let own = Wide::load(simd, &around[MARGIN]);
            for (&line, along) in input.lines.iter().zip(&along) {
                let line = &mut slopes.lines[usize::from(line)];
                own.add_to(&mut line.own);
                shared.add_to(&mut line.message);
                along.add_to(&mut line.along);
            }
        }
        for (error, slope) in links.as_flattened().iter().zip(slopes.links.as_flattened_mut()) {
            error.add_to(slope);
        }
        for input in inputs {
            self.errors[usize::from(input.place)] = zero.row();
        }
    }
}

impl Loss {
    /// Counts a value's error, and gives the derivative by its logit.
    fn of_value(&mut self, logit: f32, result: f32) -> f32 {
        let entropy = |p: f32| {
            let p = p.clamp(1e-6, 1.0 - 1e-6);
            -result * p.ln() - (1.0 - result) * (1.0 - p).ln()
        };
        let expected = sigmoid(logit.clamp(-25.0, 25.0));
        self.values += 1.0;
        self.value += f64::from(entropy(expected) - entropy(result));
        expected - result
    }

    /// Counts a policy's error, and turns each logit into the derivative by it.
    #[inline(always)]
    fn of_policy(&mut self, moves: &mut [f32], best: usize) {
        let top = moves.iter().copied().fold(f32::MIN, f32::max);
        self.hits += f64::from(moves[best] == top);
        // The floor keeps clear of subnormal numbers, which are slow.
        moves.iter_mut().for_each(|logit| *logit = (*logit - top).max(-25.0).exp());
        let total: f32 = moves.iter().sum();
        self.policies += 1.0;
        self.policy -= f64::from((moves[best] / total).ln());
        moves.iter_mut().for_each(|weight| *weight *= POLICY_WEIGHT / total);
        moves[best] -= POLICY_WEIGHT;
    }
}

#[inline(always)]
fn lines<'m>(model: &'m Model, input: &Input) -> [&'m Line; 4] {
    let line = |axis: usize| &model.lines[usize::from(input.lines[axis])];
    [line(0), line(1), line(2), line(3)]
}

/// What a cell says along each axis.
#[inline(always)]
fn messages<S: Simd>(simd: S, model: &Model, input: &Input, rounded: bool) -> [Wide<S>; 4] {
    let (lines, zero) = (lines(model, input), Wide::splat(simd, 0.0));
    let mut shared = zero;
    for line in lines {
        shared += Wide::load(simd, &line.message);
    }
    let mut messages = [zero; 4];
    for axis in 0..4 {
        let message = (shared + Wide::load(simd, &lines[axis].along)).max(zero);
        messages[axis] = if rounded { message.rounded(MESSAGE_STEP) } else { message };
    }
    messages
}

#[inline(always)]
fn apply<S: Simd>(simd: S, weights: &[Row; LANES], inputs: Wide<S>) -> Wide<S> {
    let mut outputs = Wide::splat(simd, 0.0);
    for (weights, input) in weights.iter().zip(inputs.row()) {
        outputs += Wide::load(simd, weights) * input;
    }
    outputs
}

/// Adds to a layer's `slopes`, and gives the errors of its inputs.
#[inline(always)]
fn apply_back<S: Simd>(
    simd: S,
    weights: &[Row; LANES],
    inputs: Wide<S>,
    error: Wide<S>,
    slopes: &mut [Row; LANES],
) -> Wide<S> {
    let (inputs, mut errors) = (inputs.row(), [0.0; LANES]);
    for i in 0..LANES {
        (error * inputs[i]).add_to(&mut slopes[i]);
        errors[i] = Wide::load(simd, &weights[i]).dot(error);
    }
    Wide::load(simd, &errors)
}

#[cfg(test)]
mod tests {
    use sanban_gomoku_engine::training::{
        Board, Cell, LOGIT_ONE, Network, SCORE_ONE, Search, Table,
    };

    use super::*;
    use crate::chance::Chance;
    use crate::record::Rule;

    fn position() -> (Board, Example) {
        let mut board = Rule::Freestyle.board(15);
        for (x, y) in [(7, 7), (8, 8), (8, 6), (6, 8), (0, 1)] {
            board.play(Cell::new(x, y));
        }
        let (inputs, moves) = board.inputs();
        (board, Example { mover: 1, inputs, moves, best: Some(20), result: 0.7 })
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let (mut model, (_, example)) = (Model::random(&mut Chance::new(1, 0)), position());
        let learn = |model: &Model| {
            let (mut loss, mut gradient) = (Loss::default(), Model::zero());
            Pass::new().learn(model, &example, &mut loss, &mut gradient);
            gradient.lines[0] = Line::zeroed();
            (loss.value as f32 + POLICY_WEIGHT * loss.policy as f32, gradient)
        };

        let (before, gradient) = learn(&model);
        let steepness: f32 = gradient.numbers().iter().map(|slope| slope * slope).sum();
        const FALL: f32 = 0.0005;
        for (weight, slope) in model.numbers_mut().iter_mut().zip(gradient.numbers()) {
            *weight -= FALL * slope / steepness;
        }
        let fall = before - learn(&model).0;
        assert!((fall / FALL - 1.0).abs() < 0.03, "{fall}");
    }

    #[test]
    fn the_engine_computes_what_was_fitted() {
        const WEIGHTS: &str =
            concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/gomoku-engine/weights");
        for file in ["gomoku.bin", "renju.bin"] {
            let model = Model::load(format!("{WEIGHTS}/{file}").as_ref()).unwrap();
            let ((mut board, example), mut pass) = (position(), Pass::new());
            pass.rounds_messages = true;
            let value = pass.learn(&model, &example, &mut Loss::default(), &mut Model::zero());

            let (network, table) = (Network::decode(&model.encode()).unwrap(), Table::new(0));
            let moves = Search::new(&mut board, &network, &table, 0, &|_| false).root(1).candidates;
            let error = moves[0].score as f32 / SCORE_ONE as f32 - value;
            assert!(error.abs() < 0.03, "{file}: {error}");
            // Each error but the best move's is in proportion to the move's probability.
            let logit = |cell| {
                pass.moves[example.inputs.iter().position(|input| input.cell == cell).unwrap()].ln()
            };
            for other in &moves[1..6] {
                let doubt = logit(moves[0].cell) - logit(other.cell);
                let error = other.doubt as f32 / LOGIT_ONE as f32 - doubt;
                assert!(error.abs() < 0.04, "{file}: {other:?}: {error}");
            }
        }
    }
}
