//! Generation after generation: play, fit, and keep the new weights if they win.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::chance::Chance;
use crate::model::Model;
use crate::player::Player;
use crate::record::Rule;
use crate::{fit, matches, selfplay};

/// The generations whose games a fit learns from.
const REMEMBERED: usize = 8;

/// Make gomoku.bin and renju.bin in a folder; a run that was stopped carries on where it was
#[derive(clap::Args)]
pub struct Options {
    folder: PathBuf,
    /// Weights to start from; without them, random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// Generations of freestyle and standard. A third as many of Renju follow
    #[arg(long, default_value_t = 12)]
    generations: usize,
    /// Games in each
    #[arg(long, default_value_t = 40_000)]
    games: usize,
    /// Nodes for a move
    #[arg(long, default_value_t = 1200)]
    nodes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = &options.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let start = folder.join("start.bin");
    match &options.from {
        Some(path) => Model::load(path)?.save(&start)?,
        None => Model::random(&mut Chance::new(0, 0)).save(&start)?,
    }
    let rules = [Rule::Freestyle, Rule::Freestyle, Rule::Freestyle, Rule::Standard];
    let gomoku = grow(options, "gomoku", &rules, options.generations, &start)?;
    grow(options, "renju", &[Rule::Renju], options.generations.div_ceil(3), &gomoku)?;
    Ok(())
}

/// Gives the file of the last winner.
fn grow(
    options: &Options,
    name: &str,
    rules: &[Rule],
    count: usize,
    start: &Path,
) -> Result<PathBuf> {
    let file = |generation, kind| options.folder.join(format!("{name}-{generation}.{kind}"));
    let (mut winner, nodes) = (start.to_owned(), options.nodes);
    for generation in 0..count {
        let (kept, fitted, seed) =
            (file(generation, "bin"), file(generation, "new"), generation as u64);
        if !kept.exists() {
            println!("{name}, generation {generation}");
            let (weights, out) = (winner.clone(), file(generation, "jsonl"));
            let (rule, games) = (rules.to_vec(), options.games);
            selfplay::run(&selfplay::Options { weights, out, rule, games, nodes, seed })?;
            let recent = (generation + 1).saturating_sub(REMEMBERED)..=generation;
            fit::run(&fit::Options {
                games: recent.map(|generation| file(generation, "jsonl")).collect(),
                from: Some(winner.clone()),
                out: fitted.clone(),
                epochs: 2,
                // Renju has few games, and must not forget what the others taught.
                rate: if rules == [Rule::Renju] { 0.002 } else { 0.006 },
                hindsight: fit::HINDSIGHT,
                seed,
            })?;
            let players = [Player::new(&fitted, 2 * nodes)?, Player::new(&winner, 2 * nodes)?];
            let wins = matches::report(players, rules[0], games.div_ceil(80) as u64, !seed) > 0.5;
            Model::load(if wins { &fitted } else { &winner })?.save(&kept)?;
        }
        winner = kept;
    }
    let last = options.folder.join(format!("{name}.bin"));
    Model::load(&winner)?.save(&last)?;
    Ok(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_grown_from_nothing_beat_random_ones_and_a_second_run_keeps_them() {
        let folder = tempfile::tempdir().unwrap();
        let file = |name| folder.path().join(name);
        let options = Options {
            folder: folder.path().into(),
            from: None,
            generations: 1,
            games: 600,
            nodes: 60,
        };
        run(&options).unwrap();
        let players = ["gomoku.bin", "start.bin"].map(|name| Player::new(&file(name), 60).unwrap());
        assert!(matches::report(players, Rule::Freestyle, 30, 5) > 0.7);

        let renju = fs::read(file("renju.bin")).unwrap();
        fs::remove_file(file("renju-0.jsonl")).unwrap();
        run(&options).unwrap();
        assert_eq!(fs::read(file("renju.bin")).unwrap(), renju);
        assert!(!file("renju-0.jsonl").exists());
    }
}
