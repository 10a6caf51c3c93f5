//! Cells of the search board, and sets of them.
//!
//! Every board lies in the corner of a 32×32 torus. The six or more spare rows and columns are
//! wall, so a step of up to five in any direction needs no bounds check.

use std::num::NonZeroU32;

const SIDE: usize = 32;
/// Cells on the torus.
pub const CELLS: usize = SIDE * SIDE;
/// The step along each ray. Rays `2 * axis` and `2 * axis + 1` are opposite.
const STEPS: [isize; 8] = [1, -1, 32, -32, 33, -33, 31, -31];

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// The first seat.
    Black,
    /// The second seat.
    White,
}

impl Colour {
    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// A place on the torus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    /// Stands for "no move" or a pass. It is wall on every board.
    pub const NONE: Self = Self::new(28, 28);

    /// The cell in column `x` and row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self::from_index(y * SIDE + x)
    }

    /// The inverse of [`Self::index`].
    pub const fn from_index(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    /// A number below [`CELLS`].
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    /// The column.
    pub fn x(self) -> usize {
        self.index() % SIDE
    }

    /// The row.
    pub fn y(self) -> usize {
        self.index() / SIDE
    }

    pub(super) fn step(self, ray: usize, distance: usize) -> Self {
        Self::from_index(self.index().wrapping_add_signed(STEPS[ray] * distance as isize))
    }

    /// Where this cell would be if `origin` were the corner.
    pub(super) fn seen_from(self, origin: Self) -> Self {
        Self::from_index(self.index().wrapping_sub(origin.index()))
    }

    /// The columns and rows, either way, that a cell from [`Self::seen_from`] stands for.
    pub(super) fn as_offset(self) -> (usize, usize) {
        let centred = Self::from_index(self.index() + Self::new(SIDE / 2, SIDE / 2).index());
        (centred.x().abs_diff(SIDE / 2), centred.y().abs_diff(SIDE / 2))
    }

    /// The ray and distance that lead to `other`, if it lies on a line within five steps.
    pub(super) fn way_to(self, other: Self) -> Option<(usize, usize)> {
        static WAYS: [(u8, u8); CELLS] = {
            let mut ways = [(0, 0); CELLS];
            let mut i = 0;
            while i < 8 * 5 {
                let (ray, distance) = (i / 5, i % 5 + 1);
                let offset = (STEPS[ray] * distance as isize).rem_euclid(CELLS as isize);
                ways[offset as usize] = (ray as u8, distance as u8);
                i += 1;
            }
            ways
        };
        let (ray, distance) = WAYS[other.seen_from(self).index()];
        (distance > 0).then_some((usize::from(ray), usize::from(distance)))
    }
}

/// A set of cells, made to be quick when it is nearly empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells {
    rows: [u32; SIDE],
    /// A bit for each row that has a member.
    used: u32,
}

impl Cells {
    pub fn toggle(&mut self, cell: Cell) {
        let y = cell.y();
        self.rows[y] ^= 1 << cell.x();
        self.used = self.used & !(1 << y) | u32::from(self.rows[y] != 0) << y;
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.y()] >> cell.x() & 1 != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        self.rows[cell.y()] |= 1 << cell.x();
        self.used |= 1 << cell.y();
    }

    /// Covers the set with stretches of sixteen cells in a row: each one's first cell, and a bit for
    /// each of its members.
    #[inline(always)]
    pub fn stretches(&self) -> impl Iterator<Item = (Cell, u16)> {
        self.take_from_rows(|row, x| (row >> x) as u16)
    }

    pub fn is_empty(&self) -> bool {
        self.used == 0
    }

    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.take_from_rows(|_, _| 1).map(|(cell, _)| cell)
    }

    /// Again and again the first member that is left, and the bits from it on that `take` removes.
    #[inline(always)]
    fn take_from_rows(
        &self,
        take: impl Fn(u32, usize) -> u16,
    ) -> impl Iterator<Item = (Cell, u16)> {
        // As `flat_map` would, but always inlined, so that vector code around it stays in registers.
        let (mut used, mut row, mut y) = (self.used, 0_u32, 0);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                if row == 0 {
                    y = NonZeroU32::new(used)?.trailing_zeros() as usize;
                    (used, row) = (used & (used - 1), self.rows[y]);
                }
                let x = row.trailing_zeros() as usize % SIDE;
                let taken = take(row, x);
                row ^= u32::from(taken) << x;
                Some((Cell::new(x, y), taken))
            },
        )
    }

    /// The other cells of a board of `size` that lie within two steps of a member, or three steps
    /// along a line.
    #[inline]
    pub fn surroundings(&self, size: usize) -> Self {
        let mut padded = [0; SIDE + 6];
        padded[3..SIDE + 3].copy_from_slice(&self.rows);
        let mut near = Self::default();
        for y in 0..SIDE {
            let row = |dy: usize| padded[y + dy];
            let square = row(1) | row(2) | row(3) | row(4) | row(5);
            let (level, far) = (row(3), row(0) | row(6));
            let spread = square | square << 1 | square >> 1 | square << 2 | square >> 2;
            let lines = far | (far | level) << 3 | (far | level) >> 3;
            let board = if y < size { (1 << size) - 1 } else { 0 };
            near.rows[y] = (spread | lines) & !level & board;
            near.used |= u32::from(near.rows[y] != 0) << y;
        }
        near
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(members: I) -> Self {
        let mut cells = Self::default();
        members.into_iter().for_each(|cell| cells.insert(cell));
        cells
    }
}
