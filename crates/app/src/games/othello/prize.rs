//! Prizes of the middle game that can be proved by trying every move: a corner, or a forced pass.

use sanban_core::{Move, Position};

use super::reasons::board::corners;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Corner,
    Pass,
}

impl Prize {
    /// Whether the solver's move, which led to `next`, has won it.
    pub fn is_won(self, played: Move, next: &Position) -> bool {
        match self {
            Self::Corner => played.target().is_some_and(|square| corners(next).contains(&square)),
            Self::Pass => next.must_pass(),
        }
    }

    /// A move that wins it within so many moves of the side to move, this one and passes included.
    pub fn attack(self, position: &Position, moves: u8) -> Option<Move> {
        let wins = |&played: &Move| {
            let next = position.after(played);
            self.is_won(played, &next)
                || moves > 1 && next.outcome().is_none() && self.escape(&next, moves - 1).is_none()
        };
        (moves > 0).then(|| position.legal_moves().into_iter().find(wins))?
    }

    /// A reply after which the solver cannot win it within so many moves.
    pub fn escape(self, position: &Position, moves: u8) -> Option<Move> {
        let holds = |&reply: &Move| self.attack(&position.after(reply), moves).is_none();
        position.legal_moves().into_iter().find(holds)
    }

    /// Where none escapes, the reply that holds out longest.
    pub fn resistance(self, position: &Position, moves: u8) -> Option<Move> {
        (0..moves).rev().find_map(|fewer| self.escape(position, fewer))
    }
}
