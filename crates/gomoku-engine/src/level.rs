//! How levels 1 to 9 fall short. Like a person, they think of only a few moves, at first the
//! obvious ones rather than the good ones, read those only so far, and can be too busy with their
//! own plans to see the opponent's. It is all integers, so a seed gives the same game on any machine.

use sanban_search::{Job, Random};

pub(super) struct Level {
    /// The positions it reads with two seats.
    pub nodes: u64,
    /// The stones that it plays out in a crowd, where no network helps it.
    pub stones: u64,
    /// The moves it thinks of.
    ideas: usize,
    /// How often, in a hundred, it plays the first of them without a look at the others.
    haste: usize,
    /// How much of its taste in moves, in a hundred, is the network's. The rest is a beginner's.
    pub insight: i32,
    /// What that beginner's own lines count for, in a hundred. The first levels mostly follow the
    /// opponent about.
    pub ambition: i32,
    /// The most that chance adds to a move's appeal, in tenths of a logit. Since there is a most, a
    /// move that looks pointless is never played.
    whim: usize,
    /// The longest win, in plies, that it sees at a glance.
    pub foresight: usize,
    /// How often, in a hundred, it overlooks the plainest open three.
    misses_three: usize,
    /// How often, in a hundred, it overlooks the plainest four.
    misses_four: usize,
}

#[rustfmt::skip]
const LEVELS: [Level; 9] = [
    Level { nodes:      0, stones:       0, ideas:  1, haste:  0, insight:   0, ambition:  50, whim: 29, foresight: 1, misses_three: 55, misses_four: 20 },
    Level { nodes:      0, stones:       0, ideas:  1, haste:  0, insight:   0, ambition:  90, whim: 26, foresight: 3, misses_three: 21, misses_four:  7 },
    Level { nodes:      0, stones:       0, ideas:  1, haste:  0, insight:  17, ambition: 100, whim: 21, foresight: 3, misses_three:  8, misses_four:  3 },
    Level { nodes:     30, stones:      60, ideas:  2, haste: 35, insight:  29, ambition: 100, whim: 20, foresight: 5, misses_three:  5, misses_four:  1 },
    Level { nodes:    100, stones:     600, ideas:  3, haste: 23, insight:  50, ambition: 100, whim: 20, foresight: 5, misses_three:  2, misses_four:  0 },
    Level { nodes:    400, stones:   3_800, ideas:  6, haste: 16, insight:  66, ambition: 100, whim: 20, foresight: 5, misses_three:  1, misses_four:  0 },
    Level { nodes:    950, stones:  20_000, ideas: 10, haste: 11, insight: 100, ambition: 100, whim: 15, foresight: 5, misses_three:  0, misses_four:  0 },
    Level { nodes:  4_600, stones: 110_000, ideas: 12, haste:  5, insight: 100, ambition: 100, whim: 10, foresight: 5, misses_three:  0, misses_four:  0 },
    Level { nodes: 15_000, stones: 270_000, ideas: 30, haste:  0, insight: 100, ambition: 100, whim:  5, foresight: 5, misses_three:  0, misses_four:  0 },
];

/// What makes a line hard to see. The default is a solid row or column that has just grown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Disguise {
    pub is_diagonal: bool,
    pub is_broken: bool,
    /// Whether the last move was somewhere else.
    pub is_old: bool,
}

impl Disguise {
    /// How many times it multiplies the odds of overlooking the line.
    pub fn factor(self) -> usize {
        let factors = [(self.is_diagonal, 2), (self.is_broken, 3), (self.is_old, 2)];
        factors.into_iter().filter(|&(holds, _)| holds).map(|(_, factor)| factor).product()
    }

    fn hides(self, percent: usize, rng: &mut Random) -> bool {
        let odds = percent * self.factor();
        rng.below(100 - percent + odds) < odds
    }
}

impl Level {
    /// The job's level, unless it plays at full strength.
    pub fn of(job: &Job) -> Option<&'static Self> {
        LEVELS.get(usize::from(job.level).saturating_sub(1))
    }

    /// How many moves it chooses among this time.
    pub fn ideas(&self, rng: &mut Random) -> usize {
        if rng.below(100) < self.haste { 1 } else { self.ideas }
    }

    pub fn overlooks_three(&self, disguise: Disguise, rng: &mut Random) -> bool {
        disguise.hides(self.misses_three, rng)
    }

    pub fn overlooks_four(&self, disguise: Disguise, rng: &mut Random) -> bool {
        disguise.hides(self.misses_four, rng)
    }

    /// Noise for a move's appeal, where `logit` stands for one logit.
    pub fn fancy(&self, logit: i32, rng: &mut Random) -> i32 {
        rng.below(1 + self.whim * logit as usize / 10) as i32
    }
}
