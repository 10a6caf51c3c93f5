//! The engine's few calls that making puzzles needs. All are limited by nodes, so a seed repeats.

use sanban_core::{Analysis, Engine, Limits, Line, Move, Opponent, Position, Stop, Value};

pub struct Searcher(Engine);

impl Searcher {
    pub fn new() -> Self {
        Self(Engine::with_memory(8 << 20))
    }

    /// The best lines at full strength; none if the game is over.
    pub fn think(&mut self, position: &Position, limits: Limits) -> Vec<Line> {
        lines(self.0.think(position, Opponent::STRONGEST, &limits, &Stop::new(), &mut |_| {}))
    }

    pub fn solve(&mut self, position: &Position, limits: Limits) -> Vec<Line> {
        lines(self.0.solve(position, &limits, &Stop::new(), &mut |_| {}))
    }

    pub fn choose(&mut self, position: &Position, opponent: Opponent, seed: u64) -> Option<Move> {
        let limits = Limits::new().with_seed(seed);
        Some(self.0.think(position, opponent, &limits, &Stop::new(), &mut |_| {})?.best())
    }
}

/// Of a few good moves, the one that keeps the game most even: close games make sharp puzzles.
pub fn most_even(lines: &[Line]) -> Option<Move> {
    let lead = |line: &&Line| match line.value() {
        Value::Estimate(value) => value.abs(),
        Value::Margin(margin) => f32::from(margin.abs()),
        _ => f32::INFINITY,
    };
    Some(lines.iter().min_by(|one, other| lead(one).total_cmp(&lead(other)))?.first())
}

pub fn wins(line: &Line) -> bool {
    matches!(line.value(), Value::Win(_) | Value::Margin(1..))
}

fn lines(analysis: Option<Analysis>) -> Vec<Line> {
    analysis.map_or_else(Vec::new, |analysis| analysis.lines().to_vec())
}
