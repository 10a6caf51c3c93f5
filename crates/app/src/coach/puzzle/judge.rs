//! Judging by search and not by a stored answer, so that any winning move is accepted.

use sanban_core::{Engine, GameKind, Limits, Line, Move, MoveError, Position, Stop, Value};

use super::{Fault, Goal, Puzzle, Ruling};
use crate::coach::values;
use crate::games::gomoku::puzzle_proofs;
use crate::games::othello::prize::Prize;

/// Many times what the longest Othello ending needs.
const NODES: u64 = 10_000_000;

impl Puzzle {
    /// Judges the solver's move. `since` are the moves of both sides after the puzzle's position.
    pub fn judge(&self, since: &[Move], played: Move, engine: &mut Engine, stop: &Stop) -> Ruling {
        let wrong =
            |fault, refutation: &[Move]| Ruling::Wrong { fault, refutation: refutation.to_vec() };
        let positions = self.after(since).and_then(|it| it.check(played).map(|()| it));
        let (next, before) = match positions {
            Ok(before) => (before.after(played), before),
            Err(error) => return wrong(Fault::Illegal(error), &[]),
        };
        match self.goal {
            Goal::Gain(prize, moves) => return gain(prize, moves_left(moves, since), played, next),
            Goal::Defend => return puzzle_proofs::ruling_on_defence(&next),
            _ => {}
        }
        let (value, line) = match next.outcome() {
            Some(_) => (values::of_ending(&next, self.solver.other()), Vec::new()),
            None if self.is_gomoku() => {
                puzzle_proofs::defence(&before, played, &next, engine, stop)
            }
            None => solve(&next, engine, stop)
                .map_or((Value::Unknown, Vec::new()), |line| (line.value(), line.moves().to_vec())),
        };
        // The value is the defender's.
        match (value, self.goal) {
            (Value::Loss(plies), Goal::Trap(most)) if trapped_by(since, plies) > most => {
                wrong(Fault::TooSlow(trapped_by(since, plies)), &line)
            }
            (Value::Margin(margin), Goal::Margin(best)) if -margin < best => {
                wrong(Fault::FallsShort(-margin), &line)
            }
            (Value::Loss(_) | Value::Margin(..0), _) => self.defend(next, &line, engine, stop),
            (Value::Draw | Value::Margin(0), _) => wrong(Fault::Draws, &line),
            (Value::Win(_) | Value::Margin(1..), _) => wrong(Fault::Loses, &line),
            _ => {
                match puzzle_proofs::fault(self.goal, &before, played).filter(|_| !stop.is_set()) {
                    Some(fault) => wrong(fault, &line[..line.len().min(1)]),
                    None => Ruling::Unproven { refutation: line.into_iter().take(1).collect() },
                }
            }
        }
    }

    /// A move that is proven to reach the goal after `since`, and the quickest that is found.
    pub fn next_move(&self, since: &[Move], engine: &mut Engine, stop: &Stop) -> Option<Move> {
        let position = self.after(since).ok().filter(|now| now.to_move() == Some(self.solver))?;
        match self.goal {
            Goal::Gain(prize, moves) => {
                return (1..=moves_left(moves, since))
                    .find_map(|moves| prize.attack(&position, moves));
            }
            Goal::Defend => return puzzle_proofs::only_defence(&position),
            Goal::Fours | Goal::Threats => return puzzle_proofs::attack(&position, engine, stop),
            Goal::Win | Goal::Margin(_) | Goal::Trap(_) => {}
        }
        let line = solve(&position, engine, stop)?;
        matches!(line.value(), Value::Win(_) | Value::Margin(1..)).then(|| line.first())
    }

    /// Plays the defender's best line until the solver has a choice again.
    fn defend(
        &self,
        mut position: Position,
        line: &[Move],
        engine: &mut Engine,
        stop: &Stop,
    ) -> Ruling {
        let (mut replies, mut first) = (Vec::new(), line.first().copied());
        while let Some(seat) = position.to_move() {
            let reply = match first.take() {
                Some(reply) => Some(reply),
                None if position.must_pass() => Some(Move::Pass),
                None if seat == self.solver => return Ruling::Right { replies },
                None => solve(&position, engine, stop).map(|line| line.first()),
            };
            match reply.filter(|&reply| position.play(reply).is_ok()) {
                Some(reply) => replies.push(reply),
                None => return Ruling::Unproven { refutation: replies },
            }
        }
        Ruling::Solved { replies }
    }

    fn after(&self, moves: &[Move]) -> Result<Position, MoveError> {
        let mut position = self.game.position().clone();
        moves.iter().try_for_each(|&played| position.play(played))?;
        Ok(position)
    }

    fn is_gomoku(&self) -> bool {
        self.game.rules().kind() == GameKind::Gomoku
    }
}

fn moves_left(moves: u8, since: &[Move]) -> u8 {
    moves.saturating_sub((since.len() / 2) as u8)
}

/// Judges a move that led to `next`, one of `moves` that the solver had left.
fn gain(prize: Prize, moves: u8, played: Move, next: Position) -> Ruling {
    if prize.is_won(played, &next) {
        return Ruling::Solved { replies: Vec::new() };
    }
    let left = moves.saturating_sub(1);
    let escape = prize.escape(&next, left);
    let Some(reply) = prize.resistance(&next, left).filter(|_| escape.is_none()) else {
        let fault = if prize == Prize::Corner { Fault::NoCorner } else { Fault::NoPass };
        return Ruling::Wrong {
            fault,
            refutation: escape.into_iter().filter(|_| left > 0).collect(),
        };
    };
    Ruling::Right { replies: vec![reply] }
}

/// The hounds' moves in all, if the hare loses so many plies after the one that follows `since`.
fn trapped_by(since: &[Move], plies: u16) -> u16 {
    (since.len() as u16 + 1 + plies).div_ceil(2)
}

fn solve(position: &Position, engine: &mut Engine, stop: &Stop) -> Option<Line> {
    let analysis = engine.solve(position, &Limits::new().with_nodes(NODES), stop, &mut |_| {})?;
    analysis.lines().first().cloned()
}
