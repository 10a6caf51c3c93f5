//! Renju's 26 openings: all the ways to put three stones on the centre, in the 3×3 and in the 5×5.

use crate::{GameKind, Move, Point, Rules};

/// One of the 26, as a start that the players are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening(u8);

/// The 13 direct openings and then the 13 indirect, on a board whose centre is h8.
#[rustfmt::skip]
const OPENINGS: [(&str, &str); 26] = [
    ("kansei", "h8h9h10"), ("keigetsu", "h8h9i10"), ("sosei", "h8h9j10"),
    ("kagetsu", "h8h9i9"), ("zangetsu", "h8h9j9"), ("ugetsu", "h8h9i8"),
    ("kinsei", "h8h9j8"), ("shogetsu", "h8h9h7"), ("kyugetsu", "h8h9i7"),
    ("shingetsu", "h8h9j7"), ("zuisei", "h8h9h6"), ("sangetsu", "h8h9i6"),
    ("yusei", "h8h9j6"), ("chosei", "h8i9j10"), ("kyogetsu", "h8i9j9"),
    ("kosei", "h8i9j8"), ("suigetsu", "h8i9j7"), ("ryusei", "h8i9j6"),
    ("ungetsu", "h8i9i8"), ("hogetsu", "h8i9i7"), ("rangetsu", "h8i9i6"),
    ("gingetsu", "h8i9h7"), ("myojo", "h8i9h6"), ("shagetsu", "h8i9g7"),
    ("meigetsu", "h8i9g6"), ("suisei", "h8i9f6"),
];

impl NamedOpening {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..OPENINGS.len() as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn name(self) -> &'static str {
        OPENINGS[self.index()].0
    }

    /// The stones' names on 15×15, run together.
    pub const fn transcript(self) -> &'static str {
        OPENINGS[self.index()].1
    }

    pub const fn at(index: u8) -> Self {
        Self(index)
    }

    /// The stones around the centre of a board.
    pub(crate) fn stones(self, size: u8) -> Vec<Move> {
        let usual = Rules::usual(GameKind::Gomoku);
        let centred = |line: u8| line + size / 2 - usual.size() / 2;
        let stones = usual.known_moves(self.transcript()).into_iter().filter_map(Move::target);
        stones.map(|at| Move::Place(Point::new(centred(at.column()), centred(at.row())))).collect()
    }
}
