use super::{Position, greedy};
use crate::Analysis;
use crate::engine::Job;

pub(crate) struct Engine;

impl Engine {
    pub fn new(_memory: usize) -> Self {
        Self
    }

    /// Chooses a move at the job's level in a game that is not over.
    pub fn think(&mut self, position: &Position, job: &mut Job) -> Analysis {
        Analysis::of(greedy::choose(position, &position.legal_moves(), &mut job.dice))
    }

    /// Gives a proven value, or `Value::Unknown` if the job ends first.
    pub fn solve(&mut self, position: &Position, job: &mut Job) -> Analysis {
        self.think(position, job)
    }
}
