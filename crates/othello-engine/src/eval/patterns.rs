//! The groups of squares that the evaluation reads, and their states as numbers.

use fearless_simd::prelude::*;
use fearless_simd::{Simd as Wide, u16x8, u16x32, u64x2};

use crate::board::{Board, QUADRANTS};

/// The board is read four times, with the same shapes and the same weights. A view is a side, and
/// the corner at which that side starts.
pub const VIEWS: usize = 4;
/// How many states a view reads of its side.
pub(super) const SIDE_STATES: usize = 5;
/// How many it reads of its corner: those of the other shapes, and three of its quadrant.
pub(super) const CORNER_STATES: usize = SHAPES - SIDE_STATES + 3;
const VIEW_STATES: usize = SIDE_STATES + CORNER_STATES;
/// How many states all views share: the empty squares and each side's mobility.
pub(super) const SHARED_STATES: usize = 3;

const SHAPES: usize = 10;
/// The shapes of the top side, and then of the corner a1. Together the views cover every line of
/// four or more.
const SHAPE_SQUARES: [&str; SHAPES] = [
    "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2", // an edge with its X-squares
    "c1 d1 e1 f1 c2 d2 e2 f2",       // the middle of a side
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b1 a2 b2 c1 a3 c2 b3 c3", // a corner
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "g1 f2 e3 d4 c5 b6 a7",
    "f1 e2 d3 c4 b5 a6",
    "e1 d2 c3 b4 a5 d1 c2 b3 a4", // the two short diagonals across a corner
];
/// The squares whose legality for each side is read, which no shape of discs can tell.
const ACCESS_SQUARES: &str = "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4";
const ACCESS_BITS: usize = length(ACCESS_SQUARES);
/// Counts of moves are capped below these, in a quadrant and on the whole board.
const LOCAL_MOBILITIES: usize = 8;
const MOBILITIES: usize = 24;

// Where each kind of state starts in the list of them all.
const SHAPE_STARTS: [usize; SHAPES + 1] = {
    let mut starts = [0; SHAPES + 1];
    let mut shape = 0;
    while shape < SHAPES {
        starts[shape + 1] = starts[shape] + 3usize.pow(length(SHAPE_SQUARES[shape]) as u32);
        shape += 1;
    }
    starts
};
const ACCESS_START: usize = SHAPE_STARTS[SHAPES];
const QUADRANT_START: usize = ACCESS_START + (2 << ACCESS_BITS);
const MOBILITY_START: usize = QUADRANT_START + 17 * LOCAL_MOBILITIES * LOCAL_MOBILITIES;
/// The state of a board without empty squares. Each empty square adds one.
pub const EMPTIES_START: usize = MOBILITY_START + 2 * MOBILITIES;
/// How many states there are in all.
pub const STATES: usize = EMPTIES_START + 65;

/// The first state of a kind that a view reads.
const fn start(kind: usize) -> usize {
    match kind.checked_sub(SHAPES) {
        None => SHAPE_STARTS[kind],
        Some(side @ (0 | 1)) => ACCESS_START + (side << ACCESS_BITS),
        Some(_) => QUADRANT_START,
    }
}

/// A state is kept in 16 bits, as its distance from a base. No base is nearer the end than this,
/// so no look-up needs its bounds checked.
const LAST_BASE: usize = STATES - (1 << 16);

/// For each kind, its base, and how far from there its first state is in each view.
const PLACES: ([usize; VIEW_STATES], [[u16; VIEWS]; VIEW_STATES]) = {
    let (mut bases, mut firsts, mut kind) = ([0; _], [[0; _]; _], 0);
    while kind < VIEW_STATES {
        let first = start(kind).saturating_sub(LAST_BASE);
        (bases[kind], firsts[kind]) = (start(kind) - first, [first as u16; VIEWS]);
        kind += 1;
    }
    (bases, firsts)
};

const fn length(names: &str) -> usize {
    names.len().div_ceil(3)
}

/// The column and row of one of the `names`, after as many quarter turns as `view`.
const fn locate(names: &str, at: usize, view: usize) -> (usize, usize) {
    let names = names.as_bytes();
    let (x, y) = ((names[3 * at] - b'a') as usize, (names[3 * at + 1] - b'1') as usize);
    [(x, y), (7 - y, x), (7 - x, 7 - y), (y, 7 - x)][view]
}

/// By row of the board and the squares set in it, what that row adds to some states.
#[repr(align(64))]
struct RowTable<const LANES: usize>([[[u16; LANES]; 256]; 8]);

impl<const LANES: usize> RowTable<LANES> {
    /// Makes a square worth so much more in one lane.
    const fn weigh(&mut self, (column, row): (usize, usize), lane: usize, worth: u16) {
        let mut set = 0;
        while set < 256 {
            self.0[row][set][lane] += (set >> column & 1) as u16 * worth;
            set += 1;
        }
    }

    /// Adds the worth of every square in `set`.
    #[inline(always)]
    fn add(&self, mut sums: [u16; LANES], set: u64) -> [u16; LANES] {
        for (by_set, row) in self.0.iter().zip(set.to_le_bytes()) {
            for (sum, worth) in sums.iter_mut().zip(&by_set[usize::from(row)]) {
                *sum = sum.wrapping_add(*worth);
            }
        }
        sums
    }
}

/// For every shape in every view, the digits in base three of a row's discs.
static DISC_ROWS: RowTable<{ SHAPES * VIEWS }> = {
    let mut table = RowTable([[[0; _]; 256]; 8]);
    let mut lane = 0;
    while lane < SHAPES * VIEWS {
        let names = SHAPE_SQUARES[lane / VIEWS];
        let mut digit = 0;
        while digit < length(names) {
            table.weigh(locate(names, digit, lane % VIEWS), lane, 3u16.pow(digit as u32));
            digit += 1;
        }
        lane += 1;
    }
    table
};

/// For every view, a bit for each of its [`ACCESS_SQUARES`]; then a count of its quadrant.
static REGION_ROWS: RowTable<{ 2 * VIEWS }> = {
    let mut table = RowTable([[[0; _]; 256]; 8]);
    let mut at = 0;
    while at < VIEWS * 64 {
        let (view, square) = (at / 64, at % 64);
        if square < ACCESS_BITS {
            table.weigh(locate(ACCESS_SQUARES, square, view), view, 1 << square);
        }
        table.weigh((square % 8, square / 8), VIEWS + view, (QUADRANTS[view] >> square & 1) as u16);
        at += 1;
    }
    table
};

/// Which of each view's [`ACCESS_SQUARES`] are among `moves`; then how many its quadrant has.
#[inline(always)]
fn regions<W: Wide>(wide: W, moves: u64) -> u64x2<W> {
    let mut regions = u16x8::splat(wide, 0);
    for (by_set, row) in REGION_ROWS.0.iter().zip(moves.to_le_bytes()) {
        regions += u16x8::load_array_ref(wide, &by_set[usize::from(row)]);
    }
    regions.bitcast()
}

/// The state of every shape in every view. Its digits in base three are 0 for an empty square, 1 for
/// the mover's disc and 2 for the other's.
type Shapes = [u16; SHAPES * VIEWS];

#[inline(always)]
fn shapes(board: Board) -> Shapes {
    let mut shapes = DISC_ROWS.add([0; _], board.other);
    shapes.iter_mut().for_each(|shape| *shape <<= 1);
    let mut shapes = DISC_ROWS.add(shapes, board.own);
    shapes.iter_mut().zip(PLACES.1.as_flattened()).for_each(|(shape, first)| *shape += first);
    shapes
}

/// [`Shapes`] in vector registers.
#[derive(Clone, Copy)]
struct WideShapes<W: Wide>(u16x32<W>, u16x8<W>);

impl<W: Wide> WideShapes<W> {
    #[inline(always)]
    fn load(wide: W, shapes: &Shapes) -> Self {
        Self(u16x32::from_slice(wide, &shapes[..32]), u16x8::from_slice(wide, &shapes[32..]))
    }

    #[inline(always)]
    fn store(self, shapes: &mut [u16]) {
        self.0.store_slice(&mut shapes[..32]);
        self.1.store_slice(&mut shapes[32..]);
    }

    #[inline(always)]
    fn add(&mut self, shapes: &Shapes) {
        let more = Self::load(self.0.simd, shapes);
        *self = Self(self.0 + more.0, self.1 + more.1);
    }
}

/// A board whose children are to be read. Each starts from its shapes and adds what the move
/// changed, so there is nothing to undo.
#[repr(C, align(64))]
pub(crate) struct Parent {
    /// As the opponent sees them, who is to move in every child.
    shapes: Shapes,
    board: Board,
}

impl Parent {
    #[inline(always)]
    pub(crate) fn of(board: Board) -> Self {
        Self { board, shapes: shapes(board.passed()) }
    }

    /// [`Patterns::of`] a board one move on.
    #[inline(always)]
    pub(crate) fn patterns_of(&self, wide: impl Wide, child: Board, moves: [u64; 2]) -> Patterns {
        // A turned disc's digit goes from 1 to 2, and the new disc's from 0 to 2.
        let mut shapes = WideShapes::load(wide, &self.shapes);
        let square = (self.board.empty() ^ child.empty()).trailing_zeros() as usize % 64;
        let new = &DISC_ROWS.0[square / 8][1 << (square % 8)];
        shapes.add(new);
        shapes.add(new);
        for (by_set, row) in DISC_ROWS.0.iter().zip((self.board.other ^ child.own).to_le_bytes()) {
            shapes.add(&by_set[usize::from(row)]);
        }
        Patterns::with_shapes(shapes, child, moves)
    }
}

/// Everything that the network is told about a board.
#[repr(C, align(64))]
pub struct Patterns {
    /// By kind and then view.
    local: [[u16; VIEWS]; VIEW_STATES],
    shared: [u16; SHARED_STATES],
}

impl Patterns {
    /// Reads a board, given the legal moves of the side to move and of its opponent.
    #[inline(always)]
    pub(crate) fn of(wide: impl Wide, board: Board, moves: [u64; 2]) -> Self {
        Self::with_shapes(WideShapes::load(wide, &shapes(board)), board, moves)
    }

    /// The places among all [`STATES`] of those that a view reads of its side.
    #[inline(always)]
    pub fn side(&self, view: usize) -> impl Iterator<Item = usize> {
        (0..SIDE_STATES).map(move |kind| self.place(kind, view))
    }

    /// The same for its corner.
    #[inline(always)]
    pub fn corner(&self, view: usize) -> impl Iterator<Item = usize> {
        (SIDE_STATES..VIEW_STATES).map(move |kind| self.place(kind, view))
    }

    /// The same for those that every view reads.
    #[inline(always)]
    pub fn shared(&self) -> impl Iterator<Item = usize> {
        self.shared.iter().map(|&state| LAST_BASE + usize::from(state))
    }

    #[inline(always)]
    fn place(&self, kind: usize, view: usize) -> usize {
        PLACES.0[kind] + usize::from(self.local[kind][view])
    }

    #[inline(always)]
    fn with_shapes<W: Wide>(shapes: WideShapes<W>, board: Board, moves: [u64; 2]) -> Self {
        let (wide, mut local) = (shapes.0.simd, PLACES.1);
        let (shape_lanes, access_lanes) = local.as_flattened_mut().split_at_mut(SHAPES * VIEWS);
        shapes.store(shape_lanes);

        let [own, other] = [regions(wide, moves[0]), regions(wide, moves[1])];
        let (access, access_lanes) = (own.zip_low(other), &mut access_lanes[..2 * VIEWS]);
        (u16x8::from_slice(wide, access_lanes) + access.bitcast::<u16x8<W>>())
            .store_slice(access_lanes);

        // Who can move in a quadrant, and how many squares it has left, decides its parity.
        let counts = own.zip_high(other).bitcast::<u16x8<W>>().min(LOCAL_MOBILITIES as u16 - 1);
        for (view, state) in local[SHAPES + 2].iter_mut().enumerate() {
            let (left, each) =
                ((board.empty() & QUADRANTS[view]).count_ones() as u16, LOCAL_MOBILITIES as u16);
            *state += (left * each + counts[view]) * each + counts[VIEWS + view];
        }
        let mobility = |side: usize| (moves[side].count_ones() as usize).min(MOBILITIES - 1);
        let shared = [
            (EMPTIES_START - LAST_BASE + board.empties() as usize) as u16,
            (MOBILITY_START - LAST_BASE + mobility(0)) as u16,
            (MOBILITY_START - LAST_BASE + MOBILITIES + mobility(1)) as u16,
        ];
        Self { local, shared }
    }
}
