//! Small questions about a position that several modules ask, and that the library need not promise.

use sanban_core::{Move, Position, Seat};

/// The position after a move, if that is legal.
pub fn after(position: &Position, played: Move) -> Option<Position> {
    let mut next = position.clone();
    next.play(played).ok().map(|()| next)
}

/// How many points hold nothing.
pub fn empties(position: &Position) -> usize {
    position.rules().points().filter(|&point| position.at(point).is_none()).count()
}

/// Black's lead in a finished game of Othello, the empty squares going to the winner.
pub fn disc_margin(position: &Position) -> Option<i16> {
    position.outcome()?;
    let lead = position.count(Seat::FIRST) as i16 - position.count(Seat::SECOND) as i16;
    Some(lead + lead.signum() * empties(position) as i16)
}
