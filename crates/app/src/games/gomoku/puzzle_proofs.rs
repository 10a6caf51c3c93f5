//! Gomoku cannot be solved outright, so its proofs have a budget, and its goals are checked apart.

use sanban_core::{Analysis, Engine, Limits, Move, Opponent, Position, Stop, Value};
use sanban_rules::gomoku::{Fours, win_by_fours};

use crate::coach::puzzle::{Fault, Goal, Ruling};

/// The nodes for each try at a proof.
const ROUNDS: [u64; 3] = [20_000, 50_000, 120_000];
/// The nodes for a hint. There is a win to be found, so they are hardly ever all spent.
const HINT: u64 = 2_000_000;
/// The nodes for finding the quickest win or the longest resistance, once the result is known.
const POLISH: u64 = 40_000;
/// The positions for a search of fours alone.
const MOST_POSITIONS: usize = 5_000;

/// The value for the defender after the solver's move, and the best defence that is found.
pub fn defence(
    before: &Position,
    played: Move,
    next: &Position,
    engine: &mut Engine,
    stop: &Stop,
) -> (Value, Vec<Move>) {
    let mut found = (Value::Unknown, Vec::new());
    for nodes in ROUNDS {
        let Some(proof) = solve(next, nodes, engine, stop) else { break };
        found = (proof.value(), proof.lines()[0].moves().to_vec());
        if let Value::Loss(_) = proof.value() {
            return (proof.value(), vec![polished(next, &proof, engine, stop)]);
        }
        if proof.value() != Value::Unknown {
            break;
        }
        if let Fours::Win(path) = fours(before, Some(played)) {
            return (Value::Loss(path.len() as u16 + 1), vec![proof.best()]);
        }
        // The engine proves wins more readily than losses. One against the best defence so far
        // stays in its hash table, and the next round builds on that.
        let mut defended = next.clone();
        if ROUNDS.last() != Some(&nodes) && defended.play(proof.best()).is_ok() {
            solve(&defended, nodes, engine, stop);
        }
    }
    found
}

/// The first move of a proven win, by fours if there is one.
pub fn attack(position: &Position, engine: &mut Engine, stop: &Stop) -> Option<Move> {
    if let Fours::Win(path) = fours(position, None) {
        return Some(Move::Place(path[0]));
    }
    let proof = solve(position, HINT, engine, stop)?;
    matches!(proof.value(), Value::Win(_)).then(|| polished(position, &proof, engine, stop))
}

/// How a move that is not proven to win departs from the goal, if it is certain that it does.
pub fn fault(goal: Goal, before: &Position, played: Move) -> Option<Fault> {
    if !matches!(goal, Goal::Fours | Goal::Threats) {
        return None;
    }
    let (stones, solver) = before.stones()?;
    let made = played.target().map_or_else(|| stones.clone(), |at| stones.with(at, solver));
    if goal == Goal::Threats {
        let is_forced = !stones.fives(stones.next(solver)).is_empty();
        let is_idle = win_by_fours(&made, solver, None, MOST_POSITIONS) == Fours::NoWin;
        return (is_idle && !is_forced).then_some(Fault::NoThreat);
    }
    // After a win of another kind has been accepted, fours may no longer be there to ask for.
    let Fours::Win(_) = fours(before, None) else { return None };
    if made.fives(solver).is_empty() {
        return Some(Fault::NotAFour);
    }
    (fours(before, Some(played)) == Fours::NoWin).then_some(Fault::FoursRunOut)
}

/// Whether the defender's move has left the side to move no win by fours. The winning line is not
/// told, since it runs through the point that had to be taken.
pub fn ruling_on_defence(next: &Position) -> Ruling {
    match (fours(next, None), next.stones()) {
        (Fours::Win(path), Some((stones, attacker))) => {
            let fours = if stones.wins_at(path[0], attacker) { 0 } else { path.len().div_ceil(2) };
            Ruling::Wrong { fault: Fault::NoDefence(fours), refutation: Vec::new() }
        }
        (Fours::NoWin, _) => Ruling::Solved { replies: Vec::new() },
        _ => Ruling::Unproven { refutation: Vec::new() },
    }
}

pub fn only_defence(position: &Position) -> Option<Move> {
    let holds = |&played: &Move| fours(&position.after(played), None) == Fours::NoWin;
    position.legal_moves().into_iter().find(holds)
}

fn fours(position: &Position, first: Option<Move>) -> Fours {
    match (position.stones(), first.map(Move::target)) {
        (None, _) | (_, Some(None)) => Fours::NoWin,
        (Some((stones, seat)), first) => {
            win_by_fours(stones, seat, first.flatten(), MOST_POSITIONS)
        }
    }
}

fn solve(position: &Position, nodes: u64, engine: &mut Engine, stop: &Stop) -> Option<Analysis> {
    engine.solve(position, &Limits::new().with_nodes(nodes), stop, &mut |_| {})
}

/// A proof stops at the first result, while a search for two lines goes on to measure it.
fn polished(position: &Position, proof: &Analysis, engine: &mut Engine, stop: &Stop) -> Move {
    let limits = Limits::new().with_nodes(POLISH).with_lines(2);
    let measured = engine.think(position, Opponent::STRONGEST, &limits, stop, &mut |_| {});
    let is_tighter = |measured: &Analysis| match (measured.value(), proof.value()) {
        (Value::Win(plies), Value::Win(bound)) => plies <= bound,
        (Value::Loss(_), Value::Loss(_)) => true,
        _ => false,
    };
    measured.filter(is_tighter).map_or(proof.best(), |measured| measured.best())
}
