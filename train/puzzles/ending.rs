//! Othello endings in which exactly one of three or more moves wins, or wins by most.

use sanban_app::positions::empties;
use sanban_core::{Game, GameKind, Limits, Line, Move, Opponent, Position, Rules, Value};

use crate::collection::{Collection, grade};
use crate::searcher::{Searcher, most_even, wins};

pub const RANDOM_PLIES: usize = 6;
const EMPTIES: std::ops::RangeInclusive<usize> = 3..=14;
const STEPS: [f32; 4] = [5.5, 8.0, 10.5, 13.0];

pub fn collect(goal: &str, collection: &mut Collection, seeds: impl Iterator<Item = u64>) {
    collection.fill(&[goal], seeds, |seed, collection| search_game(goal, seed, collection));
}

/// Plays a game, and keeps its first ending that is wanted.
fn search_game(goal: &str, seed: u64, collection: &mut Collection) -> Option<()> {
    let (mut game, mut searcher) = (Game::new(Rules::usual(GameKind::Othello)), Searcher::new());
    loop {
        let position = game.position();
        if EMPTIES.contains(&empties(position))
            && let Some((margin, effort)) = effort(position, goal == "margin", &mut searcher)
            && collection.add(grade(effort, STEPS), goal, margin, &game)
        {
            return Some(());
        }
        let played = if game.moves().len() < RANDOM_PLIES {
            searcher.choose(position, Opponent::RANDOM, seed)?
        } else {
            most_even(&searcher.think(position, Limits::new().with_depth(4).with_lines(2)))?
        };
        game.play(played).ok()?;
    }
}

/// How hard a puzzle is for a person: half a point for each empty square to be read, the bits of
/// luck that a guesser would need along the best line, and one more if the obvious move fails.
/// A margin is asked for only where another move wins too, by at least four discs fewer.
fn effort(
    start: &Position,
    by_margin: bool,
    searcher: &mut Searcher,
) -> Option<(Option<u16>, f32)> {
    let best = searcher.solve(start, Limits::new().with_lines(2));
    if start.legal_moves().len() < 3 || !wins(&best[0]) || wins(&best[1]) != by_margin {
        return None;
    }
    let margin = match (best[0].value(), best[1].value()) {
        _ if !by_margin => None,
        (Value::Margin(most), Value::Margin(next)) if most >= next + 4 => Some(most.unsigned_abs()),
        _ => return None,
    };
    let is_obvious = best[0].first() == obvious_move(start)?;
    let mut effort = empties(start) as f32 / 2.0 + if is_obvious { 0.0 } else { 1.0 };
    let mut position = start.clone();
    while let Some(seat) = position.to_move() {
        let lines = searcher.solve(&position, Limits::new().with_lines(usize::MAX));
        if start.to_move() == Some(seat) {
            let is_right = |line: &&Line| {
                if by_margin { line.value() == lines[0].value() } else { wins(line) }
            };
            effort += (lines.len() as f32 / lines.iter().filter(is_right).count() as f32).log2();
        }
        position = position.after(lines[0].first());
    }
    Some((margin, effort))
}

/// A corner, or else the move that flips most.
pub fn obvious_move(position: &Position) -> Option<Move> {
    let mover = position.to_move()?;
    position.legal_moves().into_iter().max_by_key(|&played| {
        let is_corner = played.target().is_some_and(|at| at.row() % 7 == 0 && at.column() % 7 == 0);
        (is_corner, position.after(played).count(mover))
    })
}
