//! How levels 1 to 9 fall short. Like a person, they think of only a few moves, not always the most
//! natural ones, read those only so far, and at first can be too busy with their own plans to see
//! the opponent's. It is all integers, so a seed gives the same game on any machine.

use crate::engine::{Dice, Job};

pub(super) struct Level {
    /// The positions it reads.
    pub nodes: u64,
    /// The moves it thinks of.
    pub ideas: usize,
    /// How far those stray from the most natural ones: the mean noise, in tenths of a logit.
    whim: i32,
    /// The longest win, in plies, that it sees at a glance.
    pub foresight: usize,
    /// How often, in a hundred, it overlooks an open three.
    misses_three: usize,
    /// How often, in a hundred, it overlooks a four.
    misses_four: usize,
}

#[rustfmt::skip]
const LEVELS: [Level; 9] = [
    Level { nodes:       0, ideas:  1, whim: 26, foresight: 1, misses_three: 55, misses_four: 20 },
    Level { nodes:       0, ideas:  1, whim: 20, foresight: 3, misses_three: 28, misses_four:  6 },
    Level { nodes:       0, ideas:  1, whim: 15, foresight: 3, misses_three: 10, misses_four:  2 },
    Level { nodes:      20, ideas:  2, whim: 15, foresight: 5, misses_three:  3, misses_four:  0 },
    Level { nodes:     100, ideas:  3, whim: 13, foresight: 5, misses_three:  0, misses_four:  0 },
    Level { nodes:     500, ideas:  4, whim: 10, foresight: 5, misses_three:  0, misses_four:  0 },
    Level { nodes:   2_500, ideas:  6, whim:  8, foresight: 5, misses_three:  0, misses_four:  0 },
    Level { nodes:  15_000, ideas: 10, whim:  6, foresight: 5, misses_three:  0, misses_four:  0 },
    Level { nodes: 100_000, ideas: 20, whim:  4, foresight: 5, misses_three:  0, misses_four:  0 },
];

impl Level {
    /// The job's level, unless it plays at full strength.
    pub fn of(job: &Job) -> Option<&'static Self> {
        LEVELS.get(usize::from(job.level).saturating_sub(1))
    }

    pub fn overlooks_three(&self, dice: &mut Dice) -> bool {
        dice.below(100) < self.misses_three
    }

    pub fn overlooks_four(&self, dice: &mut Dice) -> bool {
        dice.below(100) < self.misses_four
    }

    /// Exponential noise for a move's appeal, where `logit` stands for one logit. The move with the
    /// highest sum is close to a draw from the softmax.
    pub fn fancy(&self, logit: i32, dice: &mut Dice) -> i32 {
        const BITS: i32 = 20;
        let sixteenth_bits = 16 * BITS - log2(1 + dice.below(1 << BITS) as i32);
        // A nat is 23 sixteenths of a bit.
        sixteenth_bits * logit * self.whim / (23 * 10)
    }
}

/// The binary logarithm in sixteenths, interpolated between powers of two.
pub(super) fn log2(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + ((16 * number) >> whole) - 16
}
