//! Tuning the search by simultaneous perturbation (Spall's SPSA): two opposite nudges of all the
//! numbers play a pair of games, and the numbers move towards the winner's.

use std::path::PathBuf;

use anyhow::Result;
use bytemuck::cast;
use sanban_gomoku_engine::training::{TUNING, Tuning};

use crate::chance::Chance;
use crate::matches::play_pair;
use crate::player::Player;
use crate::record::Rule;

const COUNT: usize = size_of::<Tuning>() / size_of::<i32>();
const PAIRS_PER_REPORT: u64 = 250;

/// How far each number is nudged: enough to cost a little strength.
const NUDGES: Tuning = Tuning {
    futility: 45,
    futility_per_ply: 20,
    futility_in_danger: 70,
    razor: 70,
    razor_per_ply: 50,
    razor_in_danger: 80,
    pass_margin: 70,
    pass_cost: 18,
    singular_depth: 24,
    singular_margin: 35,
    singular_extension: 7,
    singular_by_shortfall: 10,
    three_cost: 4,
    defence_cost: 3,
    four_cost: 4,
    unknown_cost: 5,
    reduction_by_doubt: 14,
    reduction_by_deep_doubt: 4,
    reduction_by_rank: 7,
    reduction_by_deficit: 8,
    relief_by_trend: 12,
    hint_relief: 7,
    principal_relief: 7,
    prune_depth: 10,
    move_count: 30,
    move_count_per_ply: 14,
    history_bonus: 80,
    aspiration: 20,
};

/// Improve the numbers that steer the search, printing them now and then
#[derive(clap::Args)]
pub struct Options {
    weights: PathBuf,
    #[arg(long, default_value_t = 3000)]
    pairs: u64,
    /// Nodes for a move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// The first share of a nudge that a won game earns; it falls to a third
    #[arg(long, default_value_t = 0.03)]
    rate: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let player = || Player::new(&options.weights, options.nodes);
    let mut players = [player()?, player()?];
    let numbers = |tuning| cast::<Tuning, [i32; COUNT]>(tuning).map(|number| number as f32);
    let mut centre = numbers(TUNING);
    for pair in 1..=options.pairs {
        let mut chance = Chance::new(options.seed, pair);
        let nudges = numbers(NUDGES).map(|nudge| if chance.below(2) == 0 { nudge } else { -nudge });
        let moved = |by: f32| std::array::from_fn(|i| centre[i] + by * nudges[i]);
        (players[0].tuning, players[1].tuning) = (rounded(moved(1.0)), rounded(moved(-1.0)));
        let [one, other] = play_pair(&mut players, Rule::Freestyle, &mut chance);
        let rate = options.rate * (1.0 - pair as f32 / options.pairs as f32 / 1.5);
        centre = moved(rate * f32::from(one as i8 + other as i8));
        if pair % PAIRS_PER_REPORT == 0 || pair == options.pairs {
            println!("{pair}: {:?}", rounded(centre));
        }
    }
    Ok(())
}

fn rounded(numbers: [f32; COUNT]) -> Tuning {
    cast(numbers.map(|number| number.round() as i32))
}
