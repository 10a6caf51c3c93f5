use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{Point, Seat};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) winner: Option<Seat>,
    pub(crate) reason: EndReason,
    pub(crate) line: Vec<Point>,
}

impl Outcome {
    #[doc(hidden)]
    pub const fn new(winner: Option<Seat>, reason: EndReason) -> Self {
        Self { winner, reason, line: Vec::new() }
    }

    /// The winner, or the first seat of the winning team. There is none after a draw, or when a seat
    /// loses off the board and there are not just two sides.
    pub const fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// Why the game ended.
    pub const fn reason(&self) -> EndReason {
        self.reason
    }

    /// The stones that won a game of Gomoku, in reading order; otherwise empty.
    pub fn line(&self) -> &[Point] {
        &self.line
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EndReason {
    /// Othello: neither side can move.
    NoMoves,
    /// Gomoku: the winner made a line.
    Five,
    /// Gomoku: no point is left.
    FullBoard,
    /// Renju: both sides passed.
    TwoPasses,
    /// Renju: Black played a forbidden point.
    Forbidden(Foul),
    /// The hare has no empty neighbour.
    Trapped,
    /// The hare stands left of every hound.
    Escaped,
    /// The hounds made ten vertical moves in a row.
    Stalled,
    /// The hare outlasted the limit on plies.
    #[strum(serialize = "move_limit")]
    Limit,
    /// This seat gave up.
    Resigned(Seat),
    /// This seat's clock ran out.
    #[strum(serialize = "clock")]
    OutOfTime(Seat),
    /// A referee ruled against this seat.
    Forfeit(Seat),
    /// A record gives the result of an unfinished game, and no reason for it.
    Declared,
}

impl EndReason {
    /// Its name in JSON, such as `"no_moves"`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What makes a point forbidden to Black in Renju. Its rules know these three and no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two or more fours at once.
    DoubleFour,
    /// Real threes on two or more lines.
    DoubleThree,
}
