//! Fitting weights to files of self-play.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use sanban_othello_engine::training::{DISC, Network};

use crate::fit::{BATCH, Fitter};
use crate::model::Model;
use crate::random::Random;
use crate::samples::{self, Sample};

/// One position in so many, from the first games of each file, is kept back to measure with.
const HELD_OUT: usize = 50;

#[derive(clap::Args)]
pub struct Options {
    /// Files from `selfplay`. One that is named twice counts twice
    files: Vec<PathBuf>,
    /// Start with no knowledge
    #[arg(long, conflicts_with = "weights")]
    afresh: bool,
    /// How often each position is fitted
    #[arg(long, default_value_t = 3)]
    passes: usize,
    /// The first step size of the patterns' weights. Fewer games want smaller steps
    #[arg(long, default_value_t = 0.01)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn learn(start: &Network, options: &Options) -> Result<Box<Network>> {
    let mut rng = Random::new(options.seed);
    let mut model = if options.afresh { Model::new(&mut rng) } else { Model::of(start) };
    let (mut fitted, mut held_out) = (Vec::new(), Vec::new());
    for path in &options.files {
        let read = samples::read(path)?;
        let (first, rest) = read.split_at(read.len() / HELD_OUT);
        held_out.extend_from_slice(first);
        fitted.extend_from_slice(rest);
    }
    ensure!(options.afresh || !fitted.is_empty(), "there is nothing to fit");
    eprintln!("{} positions; held out: {:.4} discs", fitted.len(), error(start, &held_out));

    let (mut fitter, total) = (Fitter::new(options.rate), fitted.len() * options.passes);
    for pass in 1..=options.passes {
        for last in (1..fitted.len()).rev() {
            fitted.swap(last, rng.below(last + 1));
        }
        for batch in fitted.chunks(BATCH) {
            fitter.step(&mut model, batch, 1.0 - fitter.seen as f32 / total as f32, &mut rng);
        }
        eprintln!("pass {pass}: held out: {:.4} discs", error(&model.rounded(), &held_out));
    }
    Ok(model.rounded())
}

/// How far the engine's evaluation is from the labels on average, in discs.
pub fn error(network: &Network, samples: &[Sample]) -> f64 {
    let miss =
        |sample: &Sample| f64::from((network.estimate(sample.board).score - sample.score).abs());
    samples.iter().map(miss).sum::<f64>() / samples.len() as f64 / f64::from(DISC)
}
