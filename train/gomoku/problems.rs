//! Forced wins that are hard to prove, to measure the prover with.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use sanban_gomoku_engine::Engine;
use sanban_gomoku_engine::training::{Cell, Score};
use sanban_rules::{Board, Position, Rules};
use sanban_search::{Job, Limits, Stop, Value};

use crate::record::{self, Game};

const MEMORY: usize = 128 << 20;
/// A position that the game's own search scored lower is hardly ever a forced win.
const PROMISING: Score = 200;
/// A win is hard if this part of the nodes does not prove it.
const EASY_PART: u64 = 8;

/// Print hard forced wins from a file of games, one transcript a line
#[derive(clap::Args)]
pub struct Options {
    games: PathBuf,
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// Nodes for each step back from a game's end
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let (games, _) = record::read(&options.games)?;
    let problems = games.iter().filter_map(|game| hard_win(game, options.nodes).transpose());
    for transcript in problems.take(options.count) {
        writeln!(std::io::stdout(), "{}", transcript?)?;
    }
    Ok(())
}

/// The moves before the winner's earliest proven win, if that is hard. Going backwards, each proof
/// builds on the last, and so reaches wins that a search from nothing would not.
fn hard_win(game: &Game, nodes: u64) -> Result<Option<String>> {
    let rules = Rules::gomoku(game.size as u8, game.rule.of_game(), 2)?;
    let cells = game.opening.iter().copied().chain(game.turns.iter().map(|turn| turn.0));
    let cells: Vec<_> = cells.map(Cell::from_index).collect();
    let (mut engine, mut earliest) = (Engine::new(MEMORY), None);
    for (number, turn) in game.turns.iter().enumerate().rev() {
        let plies = game.opening.len() + number;
        if game.result != if plies.is_multiple_of(2) { 1 } else { -1 } {
            continue;
        }
        let transcript = record::transcript(&cells[..plies], game.size);
        let position = sanban_rules::Game::from_transcript(rules, &transcript)?.position().clone();
        if turn.best().1 < PROMISING || !proves(&mut engine, &position, nodes) {
            break;
        }
        earliest = Some((transcript, position));
    }
    let is_easy = |position| proves(&mut Engine::new(MEMORY), position, nodes / EASY_PART);
    Ok(earliest.as_ref().filter(|(_, position)| !is_easy(position)).map(|(moves, _)| moves.clone()))
}

fn proves(engine: &mut Engine, position: &Position, nodes: u64) -> bool {
    let (limits, stop, progress) = (Limits::new().with_nodes(nodes), Stop::new(), &mut |_: &_| {});
    let mut job = Job::new(position, Job::FULL_STRENGTH, limits, &stop, progress);
    matches!(&position.board, Board::Gomoku(board) if matches!(engine.solve(board, &mut job).value(), Value::Win(_)))
}
