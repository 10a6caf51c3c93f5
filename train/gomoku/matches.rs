//! A match between two sets of weights, by nodes, so that a busy machine does not sway it.

use std::cmp::Ordering;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use sanban_gomoku_engine::training::{Cell, Score, WON};

use crate::chance::Chance;
use crate::player::Player;
use crate::record::Rule;

/// A game that lasts this long is drawn.
const MOST_TURNS: usize = 100;

/// Play pairs of games from even openings, and print the first weights' result
#[derive(clap::Args)]
pub struct Options {
    first: PathBuf,
    second: PathBuf,
    #[arg(long, value_enum, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    pairs: u64,
    /// Nodes for a move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let player = |weights| Player::new(weights, options.nodes);
    let players = [player(&options.first)?, player(&options.second)?];
    report(players, options.rule, options.pairs, options.seed);
    Ok(())
}

/// Plays a match, prints how the first player fares, and gives its share of the points.
pub fn report(players: [Player; 2], rule: Rule, pairs: u64, seed: u64) -> f64 {
    let twins = || players.each_ref().map(Player::twin);
    let pair = |pair| play_pair(&mut twins(), rule, &mut Chance::new(seed, pair));
    let results: Vec<_> = (0..pairs).into_par_iter().flat_map_iter(pair).collect();
    let [wins, draws, losses] = [Ordering::Greater, Ordering::Equal, Ordering::Less]
        .map(|kind| results.iter().filter(|&&result| result == kind).count());
    let share = (wins as f64 + draws as f64 / 2.0) / results.len() as f64;
    let elo = 400.0 * (share / (1.0 - share)).log10();
    println!("{wins} won, {draws} drawn, {losses} lost: {:.1}%, {elo:+.0} Elo", 100.0 * share);
    share
}

/// How the first player fares on each side of one opening.
pub fn play_pair(players: &mut [Player; 2], rule: Rule, chance: &mut Chance) -> [Ordering; 2] {
    players[1].new_game();
    let opening = players[1].opening(rule, 15, 80, chance);
    [0, 1].map(|starter| play(players, rule, &opening, starter).0)
}

/// How the first player fares, and each turn's score for its mover. A forced win ends the game.
pub fn play(
    players: &mut [Player; 2],
    rule: Rule,
    opening: &[Cell],
    starter: usize,
) -> (Ordering, Vec<Score>) {
    players.iter_mut().for_each(Player::new_game);
    let (mut board, mut scores) = (rule.board(15), Vec::new());
    opening.iter().for_each(|&cell| board.play(cell));
    for mover in (starter..starter + MOST_TURNS).map(|turn| turn % 2) {
        let best = players[mover].think(&mut board).candidates[0];
        if best.score.abs() >= WON {
            return (if mover == 0 { best.score.cmp(&0) } else { 0.cmp(&best.score) }, scores);
        }
        scores.push(best.score);
        board.play(best.cell);
    }
    (Ordering::Equal, scores)
}
