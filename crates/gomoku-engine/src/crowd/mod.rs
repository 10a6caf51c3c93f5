//! The engine for three seats or more, and for one.

mod board;
mod one_seat;
mod playout;
mod proof;
#[cfg(test)]
mod tests;
mod tree;

use std::cmp::Reverse;

use super::budget::Budget;
use super::level::{Disguise, Level};
use super::logarithm::log2;
use board::{Board, Duty};
use playout::{PlayoutPolicy, overwhelming};
use sanban_rules::Move;
use sanban_rules::gomoku::Position;
use sanban_search::Job;
use sanban_search::{Analysis, Line, Value};
use tree::{Node, Tree};

/// The moves that full strength chooses among.
const IDEAS: usize = 12;
/// What a level's whim takes for one logit: half a doubling of appeal.
const LOGIT: i32 = 8;
/// Progress is reported after so many playouts, and each time that their number has doubled.
const FIRST_REPORT: u32 = 64;
/// A limit on depth allows as many doublings as plies, and no limit this many.
const MOST_DOUBLINGS: u8 = 17;
/// A move's value starts from that of the moves like it, which counts as this many playouts.
const PREJUDICE: f32 = 100.0;

pub(super) fn think(position: &Position, job: &mut Job) -> Analysis {
    if position.seats() == 1 {
        return one_seat::solve(position);
    }
    let (board, budget, lines) =
        (Board::new(position), Budget::in_a_crowd(job), job.limits.lines());
    let proven = proof::of_position(&board);
    if let Some((cell, value)) = proven.filter(|_| lines == 1) {
        return verdict(&board, cell, value);
    }
    let mut policy = PlayoutPolicy::new(&board, &mut job.rng);
    let (mut moves, mut ideas) = ideas(&board, &mut policy, job);
    if let Some((cell, _)) = proven {
        moves.sort_by_key(|&(other, _)| other != cell);
        ideas = 1;
    }
    moves.truncate(ideas.max(lines));
    let mut tree = Tree::new(&board, policy, &moves, budget);
    // When there is no choice, a few playouts are enough for the value.
    let doublings = if moves.len() == 1 { 0 } else { budget.depth.min(MOST_DOUBLINGS) };
    for playout in 0..FIRST_REPORT << doublings {
        if tree.stones >= budget.nodes || budget.is_over() || !board.has_contenders() {
            break;
        }
        // Moves that are wanted only for their values take turns at every other playout.
        let spare =
            (playout % 2 == 1).then(|| (playout as usize / 2).checked_rem(moves.len() - ideas));
        let choice = spare.flatten().map_or(0..ideas, |spare| ideas + spare..ideas + spare + 1);
        tree.grow(choice, &mut job.rng);
        if playout + 1 >= FIRST_REPORT && (playout + 1).is_power_of_two() {
            (job.progress)(&report(&board, &tree, ideas, lines));
        }
    }
    report(&board, &tree, ideas, lines)
}

/// The empty cells with their appeal, and how many of them, at the front, the mover chooses among.
fn ideas(board: &Board, policy: &mut PlayoutPolicy, job: &mut Job) -> (Vec<(usize, u16)>, usize) {
    let (level, appeals) = (Level::of(job), policy.appeals(board));
    let overlooks =
        level.is_some_and(|level| level.overlooks_four(Disguise::default(), &mut job.rng));
    let (urgent, count) = match board.duty() {
        Duty::Block(gaps) if !overlooks => (gaps.clone(), gaps.len()),
        _ => (
            Vec::from_iter(overwhelming(board)),
            level.map_or(IDEAS, |level| level.ideas(&mut job.rng)),
        ),
    };
    let mut moves: Vec<_> = board
        .empty_cells()
        .into_iter()
        .map(|cell| (cell, appeals[cell - board.span().start]))
        .collect();
    moves.sort_by_cached_key(|&(cell, appeal)| {
        let fancy = level.map_or(0, |level| level.fancy(LOGIT, &mut job.rng));
        let rank = urgent.iter().position(|&other| other == cell).unwrap_or(usize::MAX);
        (rank, Reverse(log2(i32::from(appeal) + 1) + fancy))
    });
    let count = count.min(moves.len());
    (moves, count)
}

/// The most tried move, and then the others by their values.
fn report(board: &Board, tree: &Tree, ideas: usize, count: usize) -> Analysis {
    let (chosen, spare) = tree.moves().split_at(ideas);
    let mut moves: Vec<_> = chances(board, chosen).chain(chances(board, spare)).collect();
    let best = (0..ideas).rev().max_by_key(|&place| chosen[place].playouts).unwrap_or(0);
    moves[..=best].rotate_right(1);
    let ceiling = moves[0].1;
    let value = |(node, chance): (&'_ Node, f32)| {
        let value = proof::of_move(board, node.cell)
            .unwrap_or(Value::Estimate(2.0 * chance.min(ceiling) - 1.0));
        let plies = if let Value::Win(plies) | Value::Loss(plies) = value {
            plies.into()
        } else {
            usize::MAX
        };
        Line::new(
            tree.line(node).take(plies).map(|cell| Move::Place(board.point(cell))).collect(),
            value,
        )
    };
    let mut lines: Vec<_> = moves.into_iter().map(value).collect();
    lines[1..].sort_by(|one, other| merit(other.value()).total_cmp(&merit(one.value())));
    lines.truncate(count);
    let depth = lines[0].moves().len() as u8;
    Analysis::new(lines, depth, tree.stones)
}

/// Each move's share of the points.
fn chances<'a>(board: &Board, moves: &'a [Node]) -> impl Iterator<Item = (&'a Node, f32)> {
    let (points, playouts) = moves.iter().fold((1.0 / f32::from(board.seats), 1.0), |sum, node| {
        (sum.0 + node.points(board.seats), sum.1 + node.playouts as f32)
    });
    moves.iter().map(move |node| {
        let points = node.points(board.seats) + PREJUDICE * points / playouts;
        (node, points / (node.playouts as f32 + PREJUDICE))
    })
}

fn merit(value: Value) -> f32 {
    match value {
        Value::Win(plies) => 1.0 + 1.0 / f32::from(plies),
        Value::Loss(_) => -2.0,
        Value::Estimate(estimate) => estimate,
        _ => 0.0,
    }
}

/// Gives a value only if it holds whatever the other seats do.
pub(super) fn solve(position: &Position, job: &mut Job) -> Analysis {
    if position.seats() == 1 {
        return one_seat::solve(position);
    }
    let board = Board::new(position);
    let (cell, value) = proof::of_position(&board).unwrap_or_else(|| {
        let (moves, _) = ideas(&board, &mut PlayoutPolicy::new(&board, &mut job.rng), job);
        (moves[0].0, Value::Unknown)
    });
    verdict(&board, cell, value)
}

fn verdict(board: &Board, cell: usize, value: Value) -> Analysis {
    Analysis::new(vec![Line::new(vec![Move::Place(board.point(cell))], value)], 1, 1)
}
