//! Solves Hare and Hounds outright. Hounds never go back and may not stall, so no position
//! repeats, and remembering each one makes the whole tree some milliseconds' work.

mod levels;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashMap;

use sanban_rules::hounds::{HARE, Position};
use sanban_rules::{Move, Seat};
use sanban_search::{Analysis, Job, Line, Value};

/// Who wins with best play, and after how many plies.
#[derive(Clone, Copy)]
struct Ending {
    winner: Seat,
    plies: u16,
}

impl Ending {
    /// Higher is better for `seat`: the quickest win, or else the longest resistance.
    fn merit(self, seat: Seat) -> i32 {
        let urgency = i32::from(u16::MAX - self.plies);
        if self.winner == seat { urgency } else { -urgency }
    }

    /// A limit changes the result but never the best move: it only ends long games early.
    fn within(self, limit: Option<u32>) -> Self {
        match limit.and_then(|plies| u16::try_from(plies).ok()) {
            Some(plies) if plies <= self.plies => Self { winner: HARE, plies },
            _ => self,
        }
    }

    fn value(self, seat: Seat) -> Value {
        if self.winner == seat { Value::Win(self.plies) } else { Value::Loss(self.plies) }
    }
}

#[derive(Default)]
pub(crate) struct Engine {
    solved: HashMap<Position, Ending>,
}

impl Engine {
    /// Chooses a move at the job's level in a game that is not over.
    pub fn think(&mut self, position: &Position, job: &mut Job) -> Analysis {
        let mover = position.mover();
        let outlook = levels::Outlook::new(job.level, mover, &mut job.rng);
        let mut moves = position.legal_moves();
        let nodes = moves.len() as u64;
        job.rng.shuffle(&mut moves);
        moves.sort_by_cached_key(|&played| {
            let ending = self.ending_after(position, played);
            // Any merit is far beyond any looks, so a win that is seen comes first and a loss last.
            Reverse(if outlook.sees(ending.winner, ending.plies) {
                ending.merit(mover)
            } else {
                outlook.looks(&position.after(played), &mut job.rng)
            })
        });
        moves.truncate(job.limits.lines());
        let lines: Vec<Line> =
            moves.into_iter().map(|played| self.line(position, played)).collect();
        let depth = u8::try_from(lines[0].moves().len()).unwrap_or(u8::MAX);
        let analysis = Analysis::new(lines, depth, nodes);
        (job.progress)(&analysis);
        analysis
    }

    fn line(&mut self, position: &Position, first: Move) -> Line {
        let ending = self.ending_after(position, first).within(position.plies_left());
        let (mut moves, mut next) = (vec![first], position.after(first));
        while let Some((played, _)) = next.outcome().is_none().then(|| self.best(&next)).flatten() {
            moves.push(played);
            next.play(played);
        }
        Line::new(moves, ending.value(position.mover()))
    }

    /// The best move in a game that is not over.
    fn best(&mut self, position: &Position) -> Option<(Move, Ending)> {
        let moves = position.legal_moves().into_iter();
        let endings = moves.map(|played| (played, self.ending_after(position, played)));
        endings.max_by_key(|(_, ending)| ending.merit(position.mover()))
    }

    /// The ending with no limit, counted from before the move.
    fn ending_after(&mut self, position: &Position, played: Move) -> Ending {
        let next = position.after(played).essence();
        let ending = self.solved.get(&next).copied().unwrap_or_else(|| {
            let ending = match next.outcome() {
                Some(outcome) => outcome.winner().map(|winner| Ending { winner, plies: 0 }),
                None => self.best(&next).map(|(_, ending)| ending),
            };
            let ending = ending.unwrap_or(Ending { winner: HARE, plies: 0 });
            self.solved.insert(next, ending);
            ending
        });
        Ending { plies: ending.plies + 1, ..ending }
    }
}
