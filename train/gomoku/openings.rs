//! Even openings for matches against other engines.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::chance::Chance;
use crate::player::Player;
use crate::record::{Rule, transcript};

/// The largest score that counts as even: odds of about four to three.
const MARGIN: i32 = 60;

/// Print random openings that a search scores as even, one transcript a line
#[derive(clap::Args)]
pub struct Options {
    weights: PathBuf,
    #[arg(long, value_enum, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u8).range(9..=26))]
    size: u8,
    #[arg(long, default_value_t = 50)]
    count: usize,
    /// Nodes for judging an opening
    #[arg(long, default_value_t = 50_000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut player, size) = (Player::new(&options.weights, options.nodes)?, options.size.into());
    player.new_game();
    let even = (0..).filter_map(|attempt| {
        let cells =
            player.opening(options.rule, size, MARGIN, &mut Chance::new(options.seed, attempt));
        let mut board = options.rule.board(size);
        cells.iter().for_each(|&cell| board.play(cell));
        (player.think(&mut board).candidates[0].score.abs() <= MARGIN).then_some(cells)
    });
    for cells in even.take(options.count) {
        writeln!(std::io::stdout(), "{}", transcript(&cells, size))?;
    }
    Ok(())
}
