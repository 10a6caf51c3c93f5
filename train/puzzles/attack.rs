//! Gomoku's wins by fours and by threats, in positions where a quiet move would not do as well.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use sanban_core::{Game, Limits, Line, Move, Point, Position, Rules, Value};

use crate::collection::{Collection, grade};
use crate::searcher::{Searcher, most_even, wins};

pub const SIZE: u8 = 15;
pub const STONES: std::ops::RangeInclusive<usize> = 10..=56;
/// The players see so little that they leave wins of every length.
pub const PLAY_NODES: [u64; 3] = [60, 200, 600];
/// A small part of what the judge may spend, so that it proves the same with ease.
const PROOF: Limits = Limits::new().with_nodes(10_000);
const STEPS: [f32; 4] = [4.5, 6.5, 8.5, 11.5];
const MOST_EFFORT: f32 = 18.0;

/// What the solver plays against the longest resistance.
#[derive(Default)]
struct Solution {
    fours: u8,
    /// Threes, and other moves that threaten to win by fours.
    threats: u8,
}

pub fn collect(rules: Rules, collection: &mut Collection, seeds: impl Iterator<Item = u64>) {
    collection.fill(&["fours", "threats"], seeds, |seed, collection| {
        search_game(rules, seed, collection)
    });
}

/// Plays a game, and keeps its first win that is wanted.
fn search_game(rules: Rules, seed: u64, collection: &mut Collection) -> Option<()> {
    let (mut game, mut searcher) = (opening(rules, seed), Searcher::new());
    let play = Limits::new().with_nodes(PLAY_NODES[seed as usize % PLAY_NODES.len()]).with_lines(2);
    while game.moves().len() <= *STONES.end() {
        let lines = searcher.think(game.position(), play);
        let is_promising =
            matches!(lines.first()?.value(), Value::Win(5..) | Value::Estimate(0.15..));
        if is_promising
            && STONES.contains(&game.moves().len())
            && (collection.wants_any("threats") || wins_by_fours(game.position(), &mut searcher))
            && let Some((goal, effort)) = puzzle(game.position(), &mut searcher)
            && collection.add(grade(effort, STEPS), goal, None, &game)
        {
            return Some(());
        }
        game.play(most_even(&lines)?).ok()?;
    }
    None
}

/// The centre, a stone beside it, and two more within two lines of it.
pub fn opening(rules: Rules, seed: u64) -> Game {
    let (mut game, mut chance) = (Game::new(rules), Xoshiro256PlusPlus::seed_from_u64(seed));
    for reach in [0, 1, 2, 2] {
        let mut near = || SIZE / 2 - reach + (chance.next_u64() % u64::from(2 * reach + 1)) as u8;
        while game.play(Move::Place(Point::new(near(), near()))).is_err() {}
    }
    game
}

/// The goal of a position that makes a good puzzle, and how hard it is for a person: a point for
/// each four, two for each other threat, and more for every doubling of the fours to choose from.
fn puzzle(position: &Position, searcher: &mut Searcher) -> Option<(&'static str, f32)> {
    let passed = turned(position)?;
    let danger = searcher.solve(&passed, Limits::new().with_nodes(1_500)).first()?.value();
    if matches!(danger, Value::Win(1) | Value::Loss(_))
        || !wins(searcher.solve(position, PROOF).first()?)
    {
        return None;
    }
    let best = searcher.think(position, PROOF.with_lines(3));
    if best.iter().filter(|line| wins(line)).count() > 2 {
        return None;
    }
    let Solution { fours, threats } = solution(position, searcher)?;
    let goal = match (threats, danger) {
        // Fours are asked for only where the opponent's own attack leaves no time for less.
        (0, Value::Win(_)) if fours > 1 => "fours",
        (1.., _) if !wins_by_fours(position, searcher) => "threats",
        _ => return None,
    };
    let choices = position.legal_moves().into_iter().filter(|&played| is_four(position, played));
    let effort = f32::from(fours + 2 * threats) + (choices.count().max(2) as f32 / 2.0).log2();
    (effort <= MOST_EFFORT).then_some((goal, effort))
}

/// Plays the win out, proving each move as the judge will, unless one of them threatens nothing.
fn solution(start: &Position, searcher: &mut Searcher) -> Option<Solution> {
    let (mut position, mut solution) = (start.clone(), Solution::default());
    loop {
        let attack =
            searcher.think(&position, PROOF.with_lines(2)).into_iter().next().filter(wins)?;
        let next = position.after(attack.first());
        if next.outcome().is_some() {
            return Some(solution);
        }
        if is_four(&position, attack.first()) {
            solution.fours += 1;
        } else if !wins_by_fours(&turned(&next)?, searcher) {
            return None;
        } else if !has_five(&turned(&position)?) {
            // Blocking a four that is played in spite takes no thought.
            solution.threats += 1;
        }
        let Value::Loss(_) = searcher.solve(&next, PROOF).first()?.value() else { return None };
        position = next.after(searcher.think(&next, PROOF.with_lines(2)).first()?.first());
    }
}

/// A proof looks for fours first, so the shallowest one finds a win by fours if there is any.
fn wins_by_fours(position: &Position, searcher: &mut Searcher) -> bool {
    let is_all_fours = |line: &Line| {
        let mut now = position.clone();
        line.moves().iter().enumerate().all(|(ply, &played)| {
            (ply % 2 == 1 || has_five(&now) || is_four(&now, played)) && now.play(played).is_ok()
        })
    };
    searcher
        .solve(position, PROOF.with_depth(1))
        .first()
        .is_some_and(|line| wins(line) && is_all_fours(line))
}

fn is_four(position: &Position, played: Move) -> bool {
    let (Some((stones, mover)), Some(at)) = (position.stones(), played.target()) else {
        return false;
    };
    !stones.with(at, mover).fives(mover).is_empty()
}

/// Whether the side to move can win at once.
fn has_five(position: &Position) -> bool {
    position.stones().is_some_and(|(stones, mover)| !stones.fives(mover).is_empty())
}

/// The same stones with the other side to move.
fn turned(position: &Position) -> Option<Position> {
    Position::set_up(*position.rules(), &position.pieces(), position.to_move()?.other()).ok()
}
