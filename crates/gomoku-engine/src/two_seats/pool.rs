//! The cells from which the network takes its value: the stones, and those around them.

use super::board::Board;
use super::evaluator::place;
use super::grid::Cell;

/// How many columns and rows from a stone a cell may be.
const HALO: usize = 2;
const SIDE: usize = 2 * HALO + 1;

/// A plain list, since the network reads all of it at every position.
pub(super) struct Pool {
    places: Vec<u16>,
    /// A bit for each cell of the board that is not in the list, moved down and right by `HALO`.
    outside: [u32; 32],
}

/// What a pool was.
pub(super) struct Mark(usize, [u32; 32]);

impl Pool {
    pub fn new(board: &Board) -> Self {
        let mut pool = Self { places: Vec::with_capacity(board.size().pow(2)), outside: [0; 32] };
        pool.outside[HALO..][..board.size()].fill(((1 << board.size()) - 1) << HALO);
        board.cells().filter(|&cell| !board.is_empty(cell)).for_each(|stone| pool.add(stone));
        pool
    }

    pub fn places(&self) -> &[u16] {
        &self.places
    }

    #[inline(always)]
    pub fn add(&mut self, stone: Cell) {
        let (square, mut new) = (((1 << SIDE) - 1) << stone.x(), 0);
        for (down, row) in self.outside[stone.y()..][..SIDE].iter_mut().enumerate() {
            new |= u64::from((*row & square) >> stone.x()) << (8 * down);
            *row &= !square;
        }
        while new != 0 {
            let bit = new.trailing_zeros() as usize;
            new &= new - 1;
            let cell = Cell::new(stone.x() + bit % 8 - HALO, stone.y() + bit / 8 - HALO);
            self.places.push(place(cell) as u16);
        }
    }

    pub fn mark(&self) -> Mark {
        Mark(self.places.len(), self.outside)
    }

    pub fn go_back(&mut self, Mark(count, outside): &Mark) {
        self.places.truncate(*count);
        self.outside = *outside;
    }
}
