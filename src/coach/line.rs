use sanban_core::{Move, Value};

use super::Variation;

/// A move, the play expected after it, and its value: an engine's line, or one pieced together.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    moves: Vec<Move>,
    value: Value,
}

impl Line {
    pub fn after(first: Move, rest: &[Move], value: Value) -> Self {
        Self { moves: [&[first], rest].concat(), value }
    }

    /// Never empty.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub const fn value(&self) -> Value {
        self.value
    }
}

impl From<&sanban_core::Line> for Line {
    fn from(line: &sanban_core::Line) -> Self {
        Self { moves: line.moves().to_vec(), value: line.value() }
    }
}

impl<'a> From<&'a Line> for Variation<'a> {
    fn from(line: &'a Line) -> Self {
        Self { moves: &line.moves, value: line.value }
    }
}
