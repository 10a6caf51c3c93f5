//! How a search's score bears on the result of the game.

use std::path::PathBuf;

use anyhow::Result;
use sanban_gomoku_engine::training::{Score, score_of_odds_e};

use crate::chance::Chance;
use crate::matches::play;
use crate::player::Player;
use crate::record::Rule;

/// Openings are lopsided as well as even, as the positions that people analyse are.
const MARGIN: Score = 400;

/// Print the best `score_of_odds_e`, and how the present one's estimates compare with the results
#[derive(clap::Args)]
pub struct Options {
    weights: PathBuf,
    #[arg(long, value_enum, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// Nodes for a move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let player = || Player::new(&options.weights, options.nodes);
    let (mut players, mut turns) = ([player()?, player()?], Vec::new());
    for game in 0..options.games {
        let opening =
            players[0].opening(options.rule, 15, MARGIN, &mut Chance::new(options.seed, game));
        let (result, scores) = play(&mut players, options.rule, &opening, 0);
        // Each turn is seen from the side that its score favours.
        let results = [result as i32, -(result as i32)].into_iter().cycle();
        turns.extend(
            scores
                .into_iter()
                .zip(results)
                .map(|(score, result)| (score.abs(), f64::from(result * score.signum()))),
        );
    }
    let estimate = |score: Score, scale: Score| (f64::from(score) / f64::from(2 * scale)).tanh();
    let error = |scale| {
        turns.iter().map(|&(score, result)| (estimate(score, scale) - result).powi(2)).sum::<f64>()
    };
    let best = (50..1000)
        .step_by(10)
        .map(|scale| (error(scale), scale))
        .min_by(|a, b| a.0.total_cmp(&b.0));
    println!("best: {}\nturns  estimate  result", best.map_or(0, |(_, scale)| scale));
    let present = score_of_odds_e(options.rule.of_game());
    for fifth in 0..5 {
        let pairs = turns.iter().map(|&(score, result)| (estimate(score, present), result));
        let (claims, results): (Vec<_>, Vec<_>) =
            pairs.filter(|(claim, _)| (5.0 * claim) as u8 == fifth).unzip();
        let mean = |numbers: &[f64]| numbers.iter().sum::<f64>() / numbers.len().max(1) as f64;
        println!("{:5}  {:8.2}  {:6.2}", claims.len(), mean(&claims), mean(&results));
    }
    Ok(())
}
