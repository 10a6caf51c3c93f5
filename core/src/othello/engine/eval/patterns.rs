//! The groups of squares that the evaluation reads, and their states as numbers.

use crate::othello::engine::board::Board;

/// The board is read from each of its four sides, with the same shapes and the same weights.
pub const VIEWS: usize = 4;
/// How many shapes each view reads.
pub const SHAPES: usize = 10;

/// The shapes as seen from the top side. Together the views cover every line of four or more.
const SHAPE_SQUARES: [&str; SHAPES] = [
    "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2", // an edge with its X-squares
    "a1 b1 a2 b2 c1 a3 c2 b3 c3",    // a corner
    "c1 d1 e1 f1 c2 d2 e2 f2",       // the middle of a side
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "f1 e2 d3 c4 b5 a6",
    "e1 d2 c3 b4 a5 d1 c2 b3 a4", // the two short diagonals across a corner
];

const fn length(shape: usize) -> usize {
    SHAPE_SQUARES[shape].len().div_ceil(3)
}

/// Where each shape's states start in a list of them all, and where the list ends.
const STARTS: [usize; SHAPES + 1] = {
    let mut starts = [0; SHAPES + 1];
    let mut shape = 0;
    while shape < SHAPES {
        starts[shape + 1] = starts[shape] + 3usize.pow(length(shape) as u32);
        shape += 1;
    }
    starts
};

/// How many states all the shapes have together.
pub const STATES: usize = STARTS[SHAPES];

/// The state of every shape in every view, in base three: 0 empty, 1 own, 2 other.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Patterns([u16; VIEWS * SHAPES]);

/// What the discs in one row of the board add to each state.
static BY_ROW: [[Patterns; 256]; 8] = {
    let mut by_row = [[Patterns([0; VIEWS * SHAPES]); 256]; 8];
    let mut lane = 0;
    while lane < VIEWS * SHAPES {
        let (view, shape) = (lane / SHAPES, lane % SHAPES);
        let names = SHAPE_SQUARES[shape].as_bytes();
        let mut digit = 0;
        while digit < length(shape) {
            let (x, y) =
                ((names[3 * digit] - b'a') as usize, (names[3 * digit + 1] - b'1') as usize);
            let (column, row) = [(x, y), (7 - y, x), (7 - x, 7 - y), (y, 7 - x)][view];
            let mut discs = 0;
            while discs < 256 {
                if discs >> column & 1 != 0 {
                    by_row[row][discs].0[lane] += 3u16.pow(digit as u32);
                }
                discs += 1;
            }
            digit += 1;
        }
        lane += 1;
    }
    by_row
};

impl Patterns {
    /// Reads a board with sixteen vector additions, however many discs the last move turned.
    /// So the search has no features to carry along or undo.
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let mut states = [0u16; VIEWS * SHAPES];
        for discs in [board.other, board.own] {
            states = states.map(|state| state.wrapping_add(state));
            for (by_discs, row) in BY_ROW.iter().zip(discs.to_le_bytes()) {
                for (state, part) in states.iter_mut().zip(&by_discs[usize::from(row)].0) {
                    *state = state.wrapping_add(*part);
                }
            }
        }
        Self(states)
    }

    /// The place of one shape's state among all [`STATES`].
    #[inline(always)]
    pub fn state(&self, view: usize, shape: usize) -> usize {
        STARTS[shape] + usize::from(self.0[view * SHAPES + shape])
    }
}
