//! The opponent behind every protocol, and how it spends a clock.

use std::time::Duration;

use sanban_core::{Analysis, Engine, GameKind, Limits, Opponent, Position, Rules, Stop, Weights};

use crate::players::cores;
use sanban_app::positions::empties;

pub struct Searcher {
    engine: Engine,
    opponent: Opponent,
    weights: Option<Weights>,
    /// From the command line: the cap on time, the threads and the seed.
    own: Limits,
    /// The hash memory that a protocol asked for.
    memory: Option<usize>,
    warmed_up_for: Option<Rules>,
}

impl Searcher {
    pub fn new(opponent: Opponent, weights: Option<Weights>, own: Limits) -> Self {
        let engine = Engine::new().with_weights(weights.clone());
        Self { engine, opponent, weights, own, memory: None, warmed_up_for: None }
    }

    /// Searches within both the protocol's `limits` and the command line's.
    pub fn think(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let limits = limits.with_seed(self.own.seed()).with_threads(self.own.threads());
        let time = limits.time().into_iter().chain(self.own.time()).min();
        let room = self.own.time().zip(time).map_or(Duration::MAX, |(cap, time)| cap - time);
        let limits = limits.with_spare_time(limits.spare_time().min(room));
        let limits = time.map_or(limits, |time| limits.with_time(time));
        self.engine.think(position, self.opponent, &limits, stop, progress)
    }

    /// Does what the first search would otherwise do on the clock, such as unpacking weights.
    pub fn warm_up(&mut self, rules: Rules) {
        if self.warmed_up_for.replace(rules) != Some(rules) {
            let glance = Limits::new().with_nodes(1);
            self.think(&Position::new(rules), glance, &Stop::new(), &mut |_| {});
        }
    }

    /// Keeps the hash tables within `bytes`, or within the usual budget.
    pub fn set_memory(&mut self, bytes: Option<usize>) {
        if bytes != self.memory {
            self.memory = bytes;
            self.forget();
        }
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.own = self.own.with_threads(threads.min(cores()));
    }

    /// Empties the hash tables.
    pub fn forget(&mut self) {
        let engine = self.memory.map_or_else(Engine::new, Engine::with_memory);
        self.engine = engine.with_weights(self.weights.clone());
    }
}

/// The part of a whole game's clock that one move gets.
pub fn share_of_clock(left: Duration, position: &Position) -> Duration {
    /// Games of Gomoku end long before the board fills, and their early moves matter most.
    const GOMOKU_HORIZON: usize = 20;
    let own_moves = empties(position) / 2;
    let planned = match position.rules().kind() {
        GameKind::Gomoku => own_moves.min(GOMOKU_HORIZON),
        GameKind::Othello | GameKind::Hounds => own_moves,
    };
    // Two more than planned, since the opponent's passes add moves.
    left / (planned as u32 + 2)
}

/// Keeps back what the pipe and a busy scheduler may add before the referee sees the answer.
pub fn with_reserve(time: Duration) -> Duration {
    time.saturating_sub(Duration::from_millis(20) + time / 32).max(time / 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reserve_is_kept_from_any_allowance() {
        for (allowed, spent) in [(0, 0), (8, 2), (96, 73), (32_000, 30_980)] {
            assert_eq!(with_reserve(Duration::from_millis(allowed)), Duration::from_millis(spent));
        }
    }
}
