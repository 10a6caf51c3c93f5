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
const REMEMBERED: usize = 10;
/// Renju has fewer games, so for this many generations its fits start from Gomoku's weights. After
/// that they would throw away more than they bring.
const BORROWING: usize = 4;

/// The rules that one file of weights serves, and how it learns.
struct Family {
    name: &'static str,
    /// In turn. Matches are played under the first.
    rules: &'static [Rule],
    /// Its part of a generation's games, in thirds.
    thirds: usize,
    rate: f32,
}

const GOMOKU: Family = Family {
    name: "gomoku",
    rules: &[Rule::Freestyle, Rule::Freestyle, Rule::Freestyle, Rule::Standard],
    thirds: 2,
    rate: 0.006,
};
/// Its rate is lower, so that it does not forget what it borrows.
const RENJU: Family = Family { name: "renju", rules: &[Rule::Renju], thirds: 1, rate: 0.003 };

/// Make gomoku.bin and renju.bin in a folder; a run that was stopped carries on where it was
#[derive(clap::Args)]
pub struct Options {
    folder: PathBuf,
    /// A folder with the two files to start from; without it, random weights
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 16)]
    generations: usize,
    /// Games in each, a third of them Renju
    #[arg(long, default_value_t = 60_000)]
    games: usize,
    /// Nodes for a move
    #[arg(long, default_value_t = 1800)]
    nodes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = &options.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let (mut gomoku, mut renju) = (GOMOKU.start(options)?, RENJU.start(options)?);
    for generation in 0..options.generations {
        gomoku = GOMOKU.grow(options, generation, &gomoku, &gomoku)?;
        let pupil = if generation < BORROWING { &gomoku } else { &renju };
        renju = RENJU.grow(options, generation, &renju, pupil)?;
    }
    Ok(())
}

impl Family {
    /// Gives the file of the first weights.
    fn start(&self, options: &Options) -> Result<PathBuf> {
        let model = match &options.from {
            Some(folder) => Model::load(&folder.join(self.name).with_extension("bin"))?,
            None => Model::random(&mut Chance::new(0, 0)),
        };
        let start = options.folder.join(format!("{}-start.bin", self.name));
        model.save(&start)?;
        Ok(start)
    }

    /// Lets the last `winner` play, fits `pupil` to its games, and gives the file of the better.
    fn grow(
        &self,
        options: &Options,
        generation: usize,
        winner: &Path,
        pupil: &Path,
    ) -> Result<PathBuf> {
        let name = self.name;
        let file = |generation, kind| options.folder.join(format!("{name}-{generation}.{kind}"));
        let (kept, fitted) = (file(generation, "bin"), file(generation, "new"));
        if !kept.exists() {
            println!("{name}, generation {generation}");
            let (games, nodes) = (options.games * self.thirds / 3, options.nodes);
            // Games with one seed start alike, so no two files share one.
            let seed = (3 * generation + self.thirds) as u64;
            let (weights, out) = (winner.to_owned(), file(generation, "jsonl"));
            let rule = self.rules.to_vec();
            selfplay::run(&selfplay::Options { weights, out, rule, games, nodes, seed })?;
            let recent = (generation + 1).saturating_sub(REMEMBERED)..=generation;
            fit::run(&fit::Options {
                games: recent.map(|generation| file(generation, "jsonl")).collect(),
                from: Some(pupil.to_owned()),
                out: fitted.clone(),
                epochs: 2,
                rate: self.rate,
                hindsight: fit::HINDSIGHT,
                seed,
            })?;
            let players = [Player::new(&fitted, 2 * nodes)?, Player::new(winner, 2 * nodes)?];
            let pairs = options.games.div_ceil(120) as u64;
            let wins = matches::report(players, self.rules[0], pairs, !seed) > 0.5;
            Model::load(if wins { &fitted } else { winner })?.save(&kept)?;
        }
        Model::load(&kept)?.save(&options.folder.join(name).with_extension("bin"))?;
        Ok(kept)
    }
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
            games: 900,
            nodes: 60,
        };
        run(&options).unwrap();
        let players =
            ["gomoku.bin", "gomoku-start.bin"].map(|name| Player::new(&file(name), 60).unwrap());
        assert!(matches::report(players, Rule::Freestyle, 30, 5) > 0.7);

        let renju = fs::read(file("renju.bin")).unwrap();
        fs::remove_file(file("renju-0.jsonl")).unwrap();
        run(&options).unwrap();
        assert_eq!(fs::read(file("renju.bin")).unwrap(), renju);
        assert!(!file("renju-0.jsonl").exists());
    }
}
