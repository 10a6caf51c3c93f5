//! Fitting the network to self-play games.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use sanban_gomoku_engine::training::{Network, Search, Table, exchanged_lines};

use crate::chance::Chance;
use crate::examples::{self, Example, SLICES};
use crate::gradient::{Loss, Pass};
use crate::model::Model;
use crate::record::{self, Game, Rule};

const BATCH: usize = 1024;
/// Slices of games whose positions are shuffled together.
const SHUFFLED_SLICES: usize = 20_000;
/// One game in so many is kept back to measure with. A prime, since rules take turns in a file.
const HELD_OUT: usize = 101;
/// How much of each weight is forgotten, for each unit of the learning rate.
const DECAY: f32 = 0.005;
/// The share of the fit after which links and messages are rounded as in the engine. The links then
/// stay as they are.
const ROUNDED_FROM: f32 = 0.6;

/// Nearly all of a target is the game's result: matches show that it teaches more than a score.
pub const HINDSIGHT: f32 = 0.97;

/// Fit weights to games, saving them after each epoch
#[derive(clap::Args)]
pub struct Options {
    /// Files of games; with none, the starting weights are written as they are
    pub games: Vec<PathBuf>,
    /// Weights to start from; without them, random ones
    #[arg(long)]
    pub from: Option<PathBuf>,
    #[arg(long)]
    pub out: PathBuf,
    #[arg(long, default_value_t = 3)]
    pub epochs: usize,
    /// The first learning rate, which falls to zero
    #[arg(long, default_value_t = 0.012)]
    pub rate: f32,
    /// How much of a position's target comes from the rest of its game, and not its own score
    #[arg(long, default_value_t = HINDSIGHT)]
    pub hindsight: f32,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut chance = Chance::new(options.seed, 0);
    let mut model = match &options.from {
        Some(path) => Model::load(path)?,
        None => Model::random(&mut chance),
    };
    let (mut games, mut held_out) = (Vec::new(), Vec::new());
    for path in &options.games {
        let (read, _) = record::read(path)?;
        ensure!(!read.is_empty(), "{} holds no games", path.display());
        for (number, game) in read.into_iter().enumerate() {
            if number % HELD_OUT == HELD_OUT - 1 { held_out.push(game) } else { games.push(game) }
        }
    }
    if games.is_empty() {
        return model.save(&options.out);
    }
    let turns: usize = games.iter().map(|game| game.turns.len()).sum();
    println!("{} games, {turns} turns", games.len());

    // The judge only tries fours, so any weights will do.
    let (mut board, table) = (Rule::Freestyle.board(15), Table::new(0));
    let network: Box<Network> = bytemuck::zeroed_box();
    let mut judge = Search::new(&mut board, &network, &table, u64::MAX, &|_| false);
    let mut examples = |slices: &[(&Game, usize)]| -> Vec<Example> {
        let mut all = Vec::new();
        for &(game, slice) in slices {
            examples::collect(game, slice, options.hindsight, &mut judge, &mut all);
        }
        all
    };
    let exchanged = games.iter().all(|game| game.rule != Rule::Renju).then(exchanged_lines);
    let (mut adam, mut pass, mut gradient) = (Adam::new(), Pass::new(), Model::zero());
    let mut slices = sliced(&games);
    for epoch in 0..options.epochs {
        chance.shuffle(&mut slices);
        let (mut seen, mut unseen, mut done) = (Loss::default(), Loss::default(), 0.0);
        for chunk in slices.chunks(SHUFFLED_SLICES) {
            let mut examples = examples(chunk);
            chance.shuffle(&mut examples);
            for batch in examples.chunks(BATCH) {
                let progress = (epoch as f32 + done) / options.epochs as f32;
                let links = (progress >= ROUNDED_FROM).then(|| model.rounded_links());
                pass.rounds_messages = links.is_some();
                gradient.numbers_mut().fill(0.0);
                for example in batch {
                    pass.learn(&model, example, &mut seen, &mut gradient);
                }
                if let Some(exchanged) = &exchanged {
                    gradient.add_mirror_image(exchanged);
                }
                adam.step(&mut model, &gradient, options.rate * (1.0 - progress).max(0.0));
                model.links = links.unwrap_or(model.links);
                done += (batch.len() * chunk.len()) as f32 / (examples.len() * slices.len()) as f32;
            }
        }
        for example in &examples(&sliced(&held_out)) {
            pass.learn(&model, example, &mut unseen, &mut gradient);
        }
        println!("epoch {}: {seen}; held out: {unseen}", epoch + 1);
        model.save(&options.out)?;
    }
    Ok(())
}

fn sliced(games: &[Game]) -> Vec<(&Game, usize)> {
    games.iter().flat_map(|game| (0..SLICES).map(move |slice| (game, slice))).collect()
}

/// Kingma and Ba's optimiser.
struct Adam {
    means: Box<Model>,
    squares: Box<Model>,
    steps: i32,
}

impl Adam {
    fn new() -> Self {
        Self { means: Model::zero(), squares: Model::zero(), steps: 0 }
    }

    fn step(&mut self, model: &mut Model, gradient: &Model, rate: f32) {
        self.steps += 1;
        let warmth = (self.steps as f32 / 100.0).min(1.0);
        let rate = rate * warmth * (1.0 - 0.995_f32.powi(self.steps)).sqrt();
        let moments = self.means.numbers_mut().iter_mut().zip(self.squares.numbers_mut());
        for ((weight, slope), (mean, square)) in
            model.numbers_mut().iter_mut().zip(gradient.numbers()).zip(moments)
        {
            // The tiny terms keep the moments of unseen lines from going subnormal.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.005 * (slope * slope - *square) + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 0.01) + DECAY * *weight);
        }
        model.confine();
    }
}
