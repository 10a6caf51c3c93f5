//! Games of the engine against itself, to learn from.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rayon::prelude::*;
use sanban_gomoku_engine::training::{Candidate, Cell, Colour, LOGIT_ONE, Urgency, WON};

use crate::chance::Chance;
use crate::player::Player;
use crate::record::{self, Game, Rule, Turn};

/// Games that last longer teach little for what they cost.
const MOST_TURNS: usize = 150;
/// How often a move is drawn from the policy. A search mostly meets positions after poor moves.
const STRAYING: f32 = 0.04;
/// How many moves are scored, and how often. Doing it at every turn would halve the games.
const COMPARED: (usize, f32) = (3, 0.15);
/// Games are written in rounds, so that the file does not depend on the number of threads.
const GAMES_PER_THREAD: usize = 100;

/// Play games and append them to a file; a run that was stopped carries on where it was
#[derive(clap::Args)]
pub struct Options {
    #[arg(long)]
    pub weights: PathBuf,
    #[arg(long)]
    pub out: PathBuf,
    /// Rules to take turns, such as freestyle,freestyle,standard
    #[arg(long, value_enum, value_delimiter = ',', default_value = "freestyle")]
    pub rule: Vec<Rule>,
    /// Games that the file should hold in the end
    #[arg(long)]
    pub games: usize,
    /// Nodes for a move
    #[arg(long, default_value_t = 1200)]
    pub nodes: u64,
    #[arg(long)]
    pub seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let player = Player::new(&options.weights, options.nodes)?;
    let (done, bytes) = record::read(&options.out)?;
    let context = || format!("cannot write {}", options.out.display());
    let mut file =
        File::options().create(true).append(true).open(&options.out).with_context(context)?;
    file.set_len(bytes).with_context(context)?;
    let line = |number: usize| {
        let rule = options.rule[number % options.rule.len()];
        let game = play(&mut player.twin(), rule, &mut Chance::new(options.seed, number as u64));
        Ok(serde_json::to_string(&game)? + "\n")
    };
    let round = GAMES_PER_THREAD * rayon::current_num_threads();
    for first in (done.len()..options.games).step_by(round) {
        let numbers = first..options.games.min(first + round);
        let lines: Result<String> = numbers.into_par_iter().map(line).collect();
        file.write_all(lines?.as_bytes()).with_context(context)?;
    }
    Ok(())
}

fn play(player: &mut Player, rule: Rule, chance: &mut Chance) -> Game {
    player.new_game();
    let size = if rule != Rule::Renju && chance.below(4) == 0 { 20 } else { 15 };
    let opening = player.opening(rule, size, 300, chance).into_iter().map(Cell::index).collect();
    let mut game =
        Game { version: record::VERSION, rule, size, opening, turns: Vec::new(), result: 0 };
    let mut board = game.start();
    while game.turns.len() < MOST_TURNS {
        let is_over = matches!(board.urgency(), Urgency::Win(..) | Urgency::Lost);
        let (lines, share) = COMPARED;
        let compares = board.urgency() == Urgency::Free && chance.fraction() < share;
        let root = player.compare(&mut board, if compares { lines } else { 1 });
        let candidates = &root.candidates;
        let Candidate { cell: best, score, .. } = candidates[0];
        if best == Cell::NONE {
            break;
        }
        let strays = score.abs() < WON && chance.fraction() < STRAYING;
        let played = if strays { draw(candidates, chance) } else { best };
        let scored = root.best().iter().map(|line| (line.cell.index(), line.score));
        game.turns.push(Turn(played.index(), scored.collect()));
        if is_over {
            let mover_wins = matches!(board.urgency(), Urgency::Win(..));
            game.result = if mover_wins == (board.mover() == Colour::Black) { 1 } else { -1 };
            break;
        }
        board.play(played);
    }
    game
}

/// A move by the policy, flattened to half its logits.
fn draw(candidates: &[Candidate], chance: &mut Chance) -> Cell {
    let weight = |candidate: &Candidate| (-candidate.doubt as f32 / (2 * LOGIT_ONE) as f32).exp();
    let mut left = chance.fraction() * candidates.iter().map(weight).sum::<f32>();
    let drawn = candidates.iter().find(|candidate| {
        left -= weight(candidate);
        left <= 0.0
    });
    drawn.unwrap_or(&candidates[0]).cell
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::model::Model;

    #[test]
    fn a_run_that_was_cut_off_ends_with_the_same_games() {
        let folder = tempfile::tempdir().unwrap();
        let (weights, out) = (folder.path().join("weights"), folder.path().join("games"));
        Model::random(&mut Chance::new(0, 0)).save(&weights).unwrap();
        assert_eq!(Model::load(&weights).unwrap().encode(), fs::read(&weights).unwrap());

        let options = Options {
            weights,
            out: out.clone(),
            rule: vec![Rule::Renju, Rule::Standard],
            games: 5,
            nodes: 200,
            seed: 1,
        };
        run(&options).unwrap();
        let whole = fs::read(&out).unwrap();
        fs::write(&out, &whole[..whole.len() / 2]).unwrap();
        run(&options).unwrap();
        assert_eq!(fs::read(&out).unwrap(), whole);
        assert_eq!(record::read(&out).unwrap().0.len(), 5);
    }
}
