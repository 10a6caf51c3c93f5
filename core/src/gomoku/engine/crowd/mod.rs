//! The engine for three seats or more, and for one.

mod board;
mod search;
mod solo;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::level::Level;
use super::watch::Watch;
use crate::engine::Job;
use crate::gomoku::Position;
use crate::{Analysis, Line, Move, Value};
use board::{Board, Duty};
use search::{DECIDED, FIVE, Frame, Search};

/// The root moves that full strength searches.
const IDEAS: usize = 24;
const MOST_ROUNDS: u8 = 30;
/// The difference in estimate that a level's whim treats as one logit.
const LOGIT: i32 = 24;
/// The estimate that is reported as three quarters of the way to a win.
const CLEAR_LEAD: f32 = 2_000.0;

/// A root move and its score.
type Candidate = (usize, i32);

pub(super) fn think(position: &Position, job: &mut Job) -> Analysis {
    if position.seats() == 1 {
        return solo::solve(position);
    }
    let watch = Watch::new(job);
    let mut search = Search::new(Board::new(position), watch);
    if let Duty::Five(cell) = search.board.duty(0) {
        return verdict(&search.board, cell, Value::Win(1));
    }
    let mut candidates = ideas(&mut search, job);
    let lines = job.limits.lines().min(candidates.len());
    let report = |search: &Search, candidates: &[Candidate], rounds: u8| {
        let line = |&(cell, score): &Candidate| {
            let value = Value::Estimate((score as f32 / CLEAR_LEAD).tanh());
            Line::new(vec![Move::Place(search.board.point(cell))], value)
        };
        Analysis::new(
            candidates[..lines].iter().map(line).collect(),
            plies(rounds).min(watch.depth),
            search.nodes,
        )
    };
    let mut rounds = 0;
    while rounds < MOST_ROUNDS
        && plies(rounds) < watch.depth
        && deepen(&mut search, &mut candidates, lines, rounds + 1)
    {
        rounds += 1;
        (job.progress)(&report(&search, &candidates, rounds));
        let is_decided = candidates[..lines].iter().all(|&(_, score)| score.abs() > DECIDED);
        if is_decided || candidates.len() == 1 || search.board.contenders.is_empty() {
            break;
        }
    }
    report(&search, &candidates, rounds)
}

/// A round is searched as a move and a reply.
fn plies(rounds: u8) -> u8 {
    2 * rounds
}

/// The moves to search, the best at a glance first.
fn ideas(search: &mut Search, job: &mut Job) -> Vec<Candidate> {
    let level = Level::of(job);
    let count = level.map_or(IDEAS, |level| level.ideas).max(job.limits.lines());
    let cells = match search.board.duty(0) {
        Duty::Block(gaps) if !level.is_some_and(|level| level.overlooks_four(&mut job.dice)) => {
            gaps
        }
        _ => {
            search.board.cells.iter().copied().filter(|&cell| search.board.is_empty(cell)).collect()
        }
    };
    if search.board.contenders.is_empty() {
        return cells.into_iter().take(count).map(|cell| (cell, 0)).collect();
    }
    let glance = |cell| {
        let appeal = search.board.appeal(0)(cell);
        search.board.place(cell, 0);
        let (estimate, wins) = (search.estimate(), is_unstoppable(&search.board));
        search.board.lift(cell);
        // A four lowers the estimate, as it will be blocked, but is worth reading.
        let fancy = level.map_or(0, |level| level.fancy(LOGIT, &mut job.dice));
        (if wins { FIVE } else { estimate + 2 * appeal + fancy }, (cell, estimate))
    };
    let mut glances: Vec<_> = cells.into_iter().map(glance).collect();
    glances.sort_by_key(|&(appeal, _)| Reverse(appeal));
    glances.into_iter().take(count).map(|(_, candidate)| candidate).collect()
}

/// Whether the seat that has just moved has more fours than the others can block, and they none.
fn is_unstoppable(board: &Board) -> bool {
    gaps_of(board, 0) >= board.seats.into() && board.fours.iter().all(|four| four.seat == 0)
}

/// Searches `rounds` deep and keeps the best `lines` in front. Returns false if it was stopped.
fn deepen(search: &mut Search, candidates: &mut [Candidate], lines: usize, rounds: u8) -> bool {
    for place in 0..candidates.len() {
        let alpha = if place < lines { -FIVE } else { candidates[lines - 1].1 };
        let frame = Frame { rounds_left: rounds, round: 0, alpha, beta: FIVE };
        let score = search.try_move(candidates[place].0, frame);
        if search.stopped {
            return false;
        }
        if score > alpha || place < lines {
            candidates[place].1 = score;
            let rank =
                candidates[..place.min(lines)].partition_point(|&(_, better)| better >= score);
            candidates[rank..=place].rotate_right(1);
        }
    }
    true
}

/// What holds whatever the other seats do: a five, more fours than they can block, two fours of the
/// next seat, or a board on which nobody has the turns to make five.
pub(super) fn solve(position: &Position, job: &mut Job) -> Analysis {
    if position.seats() == 1 {
        return solo::solve(position);
    }
    let mut board = Board::new(position);
    let empty: Vec<_> = board.cells.iter().copied().filter(|&cell| board.is_empty(cell)).collect();
    match board.duty(0) {
        Duty::Five(cell) => return verdict(&board, cell, Value::Win(1)),
        _ if board.contenders.is_empty() => return verdict(&board, empty[0], Value::Draw),
        Duty::Block(gaps) if gaps_of(&board, 1) > 1 => {
            return verdict(&board, gaps[0], Value::Loss(2));
        }
        _ => {}
    }
    for cell in empty {
        board.place(cell, 0);
        let wins = is_unstoppable(&board);
        board.lift(cell);
        if wins {
            return verdict(&board, cell, Value::Win(board.seats + 1));
        }
    }
    let mut search = Search::new(board, Watch::new(job));
    let (guess, _) = ideas(&mut search, job)[0];
    verdict(&search.board, guess, Value::Unknown)
}

/// The number of cells on which `seat` would make five.
fn gaps_of(board: &Board, seat: u16) -> usize {
    let mut gaps: Vec<_> =
        board.fours.iter().filter(|four| four.seat == seat).map(|four| four.gap).collect();
    gaps.dedup();
    gaps.len()
}

fn verdict(board: &Board, cell: usize, value: Value) -> Analysis {
    Analysis::new(vec![Line::new(vec![Move::Place(board.point(cell))], value)], 1, 1)
}
