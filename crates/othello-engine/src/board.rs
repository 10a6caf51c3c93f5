//! The 8×8 board as the search sees it: two words, copied rather than undone.

use super::score::DISC;
use sanban_rules::othello::Position;

/// The four corners.
pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
/// The quarters of the board, clockwise from a1.
pub(crate) const QUADRANTS: [u64; 4] =
    [0x0f0f_0f0f, 0xf0f0_f0f0, 0xf0f0_f0f0 << 32, 0x0f0f_0f0f << 32];
/// The four edges, corners included.
pub(crate) const EDGES: u64 = 0xff81_8181_8181_81ff;
/// The left edge.
pub(crate) const COLUMN_A: u64 = 0x0101_0101_0101_0101;
/// Every column but a and h. Discs outside it cannot be flipped sideways.
pub(crate) const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// Discs of the side to move and of its opponent. Bit 0 is a1, bit 7 is h1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// Discs of the side to move.
    pub own: u64,
    /// Discs of its opponent.
    pub other: u64,
}

impl Board {
    /// The position that every game starts from.
    pub const START: Self = Self { own: 0x0000_0008_1000_0000, other: 0x0000_0010_0800_0000 };

    /// The discs of a position on 8×8.
    pub(crate) fn of(position: &Position) -> Self {
        let (own, other) = position.discs();
        Self { own: own as u64, other: other as u64 }
    }

    /// The empty squares.
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    /// How many squares are empty.
    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// The board after a move on `square` that turns over `flips`.
    #[inline(always)]
    #[must_use]
    pub fn after(self, square: u8, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ bit(square) }
    }

    /// The same discs with the opponent to move.
    #[inline(always)]
    #[must_use]
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The margin in discs if the game ends here, with empty squares going to the winner.
    #[inline(always)]
    pub fn margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// [`Self::margin`] in the search's units.
    #[inline(always)]
    pub fn final_score(self) -> i32 {
        self.margin() * DISC
    }

    /// One of the board's eight reflections and rotations; 0 leaves it as it is.
    #[inline(always)]
    #[must_use]
    pub fn reflected(self, symmetry: u8) -> Self {
        Self { own: reflect(self.own, symmetry), other: reflect(self.other, symmetry) }
    }

    /// The one board that stands for all eight reflections of this one.
    #[must_use]
    pub fn canonical(self) -> Self {
        (1..8).map(|symmetry| self.reflected(symmetry)).fold(self, Ord::min)
    }

    /// Spreads every bit of the board over a word.
    #[inline(always)]
    pub(crate) fn hash(self) -> u64 {
        fold(fold(self.own, 0x9e37_79b9_7f4a_7c15) ^ self.other, 0xd6e8_feb8_6659_fd93)
    }
}

/// Multiplies and folds the high half of the product into the low half.
#[inline(always)]
pub(crate) fn fold(word: u64, odd: u64) -> u64 {
    let product = u128::from(word) * u128::from(odd);
    product as u64 ^ (product >> 64) as u64
}

#[inline(always)]
pub(crate) const fn bit(square: u8) -> u64 {
    1 << (square & 63)
}

/// A set of squares together with all their neighbours.
#[inline(always)]
pub(crate) const fn around(set: u64) -> u64 {
    let row = set | ((set << 1) & !COLUMN_A) | ((set & !COLUMN_A) >> 1);
    row | (row << 8) | (row >> 8)
}

/// The squares of a set that have no neighbour in it.
#[inline(always)]
pub(crate) const fn isolated(set: u64) -> u64 {
    let beside = ((set << 1) & !COLUMN_A) | ((set & !COLUMN_A) >> 1);
    let row = set | beside;
    set & !(beside | (row << 8) | (row >> 8))
}

/// The squares with two or more neighbours in a set.
#[inline(always)]
pub(crate) const fn crowded(set: u64) -> u64 {
    let (left, right) = ((set << 1) & !COLUMN_A, (set & !COLUMN_A) >> 1);
    let (beside, between) = (left | right, left & right);
    let (one, two) = (set | beside, between | (set & beside));
    let (below, above) = (one << 8, one >> 8);
    between | (two << 8) | (two >> 8) | (beside & (below | above)) | (below & above)
}

/// Counts moves, corners twice.
#[inline(always)]
pub(crate) fn weighted_mobility(moves: u64) -> u32 {
    moves.count_ones() + (moves & CORNERS).count_ones()
}

/// The squares in a set, from a1 onwards.
#[inline(always)]
pub fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let square = set.trailing_zeros() as u8;
            set &= set - 1;
            square
        })
    })
}

#[inline(always)]
fn reflect(mut set: u64, symmetry: u8) -> u64 {
    if symmetry & 1 != 0 {
        set = set.swap_bytes();
    }
    if symmetry & 2 != 0 {
        set = set.reverse_bits().swap_bytes();
    }
    if symmetry & 4 != 0 {
        // Transposes by exchanging blocks of 4×4, then 2×2, then single squares.
        for (shift, blocks) in
            [(28, 0x0000_0000_f0f0_f0f0), (14, 0x0000_cccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)]
        {
            let differing = (set ^ (set >> shift)) & blocks;
            set ^= differing | (differing << shift);
        }
    }
    set
}

/// The squares from `square` to the edge, itself left out, in steps of `(columns, rows)`.
pub(crate) const fn ray(square: usize, (columns, rows): (i32, i32)) -> u64 {
    let (mut column, mut row) = (square as i32 % 8 + columns, square as i32 / 8 + rows);
    let mut set = 0;
    while 0 <= column && column < 8 && 0 <= row && row < 8 {
        set |= 1 << (row * 8 + column);
        column += columns;
        row += rows;
    }
    set
}
