use crate::{Point, Seat};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) winner: Option<Seat>,
    pub(crate) reason: Reason,
    pub(crate) line: Vec<Point>,
}

impl Outcome {
    pub(crate) const fn new(winner: Option<Seat>, reason: Reason) -> Self {
        Self { winner, reason, line: Vec::new() }
    }

    /// The winner, unless the game was drawn.
    pub const fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// Why the game ended.
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// The stones that won a game of Gomoku, in reading order; otherwise empty.
    pub fn line(&self) -> &[Point] {
        &self.line
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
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
    Limit,
    /// This seat gave up.
    Resigned(Seat),
    /// This seat's clock ran out.
    OutOfTime(Seat),
    /// A referee ruled against this seat.
    Forfeit(Seat),
    /// A record gives the result of an unfinished game, and no reason for it.
    Declared,
}

impl Reason {
    /// The name that JSON gives to it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoMoves => "no_moves",
            Self::Five => "five",
            Self::FullBoard => "full_board",
            Self::TwoPasses => "two_passes",
            Self::Forbidden(_) => "forbidden",
            Self::Trapped => "trapped",
            Self::Escaped => "escaped",
            Self::Stalled => "stalled",
            Self::Limit => "time_limit",
            Self::Resigned(_) => "resigned",
            Self::OutOfTime(_) => "clock",
            Self::Forfeit(_) => "forfeit",
            Self::Declared => "declared",
        }
    }
}

/// What makes a point forbidden to Black in Renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two or more fours at once.
    DoubleFour,
    /// Real threes on two or more lines.
    DoubleThree,
}
