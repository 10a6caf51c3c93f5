//! The network at work on one board.
//!
//! Each cell adds up a vector for each of its four lines, and sends a message along each of them to
//! its neighbours. That is how a cell learns that a stone on it would link up with a threat
//! elsewhere. The sum and the maximum of the cells near the stones feed two small layers.
//!
//! A position is worked out only when it is asked about, from a copy of the latest one before it that
//! was. So nothing is ever taken back.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16, mask32x16, u16x32};

use super::board::{Board, Change};
use super::grid::{CELLS, Cell, Cells};
use super::moves::{Ranked, Stretch};
use super::network::{ACTIVATION_ONE, LANES, LINK_ONE, LOGIT_ONE, REACH, SCORE_ONE, WEIGHT_ONE};
use super::network::{Line, Logits, Network, Row};
use super::pool::{Mark, Pool};
use super::rows::{Vector, activation, add, apply, load, load_part, products};
use super::score::{self, Score};

/// The pool's sum is divided by this on its way to the first layer.
pub const SUM_DIVISOR: i32 = 8;
const LOGIT_SHIFT: u32 = (ACTIVATION_ONE * ACTIVATION_ONE / LOGIT_ONE).ilog2();
/// Whatever a file of weights holds, sums and differences of logits then stay in range.
const MOST_LOGIT: i32 = 1 << 14;
/// One less than the board's, so that the cells of a column do not compete for the cache.
const STRIDE: usize = 31;
/// The steps along a row, a column and the two diagonals, from one [`place`] to another.
pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
const EVERY_AXIS: [usize; 4] = [0, 1, 2, 3];
/// The furthest that a message moves.
pub const MARGIN: usize = REACH * (STRIDE + 1);
/// Room for every cell and its messages.
pub const PLACES: usize = CELLS + 2 * MARGIN;

/// A position that has been worked out.
struct Frame {
    plies: usize,
    key: u64,
    pool: Mark,
    first_layer: Row,
}

pub(super) struct Evaluator<'a> {
    level: Level,
    network: &'a Network,
    /// Positions on the way to the last one that was asked about.
    frames: Vec<Frame>,
    /// Each frame's vectors, `places` of them, end to end.
    vectors: Vec<Vector>,
    places: usize,
    pool: Pool,
}

impl<'a> Evaluator<'a> {
    /// An evaluator for the positions that `board` goes on to.
    pub fn new(network: &'a Network, board: &Board) -> Self {
        Self::using(Level::new(), network, board)
    }

    /// The same, with these vector instructions.
    pub fn using(level: Level, network: &'a Network, board: &Board) -> Self {
        let places = place(Cell::new(0, board.size())) + MARGIN;
        let mut evaluator = Self {
            level,
            network,
            frames: Vec::new(),
            vectors: bytemuck::zeroed_vec(places),
            places,
            pool: Pool::new(board),
        };
        dispatch!(evaluator.level, simd => {
            for cell in board.cells() {
                let features = [&[0; 4], &board.lines(cell)];
                revise(simd, network, &mut evaluator.vectors, cell, features, EVERY_AXIS);
            }
            evaluator.add_frame(simd, board);
        });
        evaluator
    }

    /// The value for the mover.
    pub fn value(&mut self, board: &Board) -> Score {
        let (head, top) = (&self.network.heads[board.mover() as usize], self.follow(board));
        let first = &self.frames[top].first_layer;
        let odds = dispatch!(self.level, simd => {
            let second = apply(simd, &head.second, std::array::from_ref(first)).max(0);
            let direct = load(simd, first).pairwise_dot_product(head.value[0]);
            (direct + second.pairwise_dot_product(head.value[1])).reduce_sum() / WEIGHT_ONE
        });
        (odds * SCORE_ONE / ACTIVATION_ONE).clamp(-score::SURE, score::SURE)
    }

    /// Appends cells of the board with their policy logits, to which `favours` add sixteenths.
    pub fn rank(&mut self, board: &Board, moves: &Cells, favours: &Logits, out: &mut Vec<Stretch>) {
        let (head, top) = (&self.network.heads[board.mover() as usize], self.follow(board));
        let (first, vectors) = (&self.frames[top].first_layer, &self.vectors[top * self.places..]);
        let earlier = [board.recent(0), board.recent(1)];
        dispatch!(self.level, simd => {
            let taste = apply(simd, &head.taste, std::array::from_ref(first));
            for (start, members) in moves.stretches() {
                let mut logits = products(simd, &vectors[place(start)..][..16], taste) >> LOGIT_SHIFT;
                logits += i32x16::from_slice(simd, &favours[start.index()..][..16]) >> 4;
                for (nearness, earlier) in head.nearness.iter().zip(earlier) {
                    if earlier != Cell::NONE {
                        let offset = start.seen_from(earlier).index();
                        logits += i32x16::from_slice(simd, &nearness[offset..][..16]);
                    }
                }
                let steps = i32x16::load_array(simd, std::array::from_fn(|step| step as i32));
                let logits = logits.max(-MOST_LOGIT).min(MOST_LOGIT);
                let ranked = (logits << CELLS.ilog2()) + steps + start.index() as i32;
                let members = mask32x16::from_bitmask(simd, members.into());
                let ranked = members.select(ranked, i32x16::splat(simd, Ranked::NO_MOVE));
                out.push(ranked.to_array());
            }
        });
    }

    /// Makes the last frame that of the board's position, and gives its number.
    fn follow(&mut self, board: &Board) -> usize {
        let is_on_the_way = |frame: &Frame| board.key_at(frame.plies) == Some(frame.key);
        let latest = self.frames.iter().rposition(is_on_the_way).expect("a search keeps its root");
        self.frames.truncate(latest + 1);
        let Frame { plies, ref pool, .. } = self.frames[latest];
        if plies == board.plies() {
            return latest;
        }
        self.pool.go_back(pool);
        let end = (latest + 2) * self.places;
        if self.vectors.len() < end {
            self.vectors.resize(end, Vector::zeroed());
        }
        dispatch!(self.level, simd => {
            let (old, new) = self.vectors[latest * self.places..end].split_at_mut(self.places);
            // A plain copy would become a call for each row, which costs more than the copying.
            let nothing = i16x32::splat(simd, std::hint::black_box(0));
            for row in 0..board.size() {
                let cells = place(Cell::new(0, row))..place(Cell::new(board.size(), row));
                for (new, old) in new[cells.clone()].iter_mut().zip(&old[cells]) {
                    new.0 = (load(simd, &old.0) | nothing).to_array();
                }
            }
            for Change { before, features, cell, axis } in board.changes_since(plies) {
                let axis = usize::from(*axis) % 4;
                revise(simd, self.network, new, *cell, [&before.features, features], [axis]);
            }
            for stone in board.stones_since(plies) {
                let features = [&board.site(stone).features, &board.lines(stone)];
                revise(simd, self.network, new, stone, features, EVERY_AXIS);
                self.pool.add(stone);
            }
            self.add_frame(simd, board);
        });
        latest + 1
    }

    /// Completes the frame whose vectors and pool are ready.
    #[inline(always)]
    fn add_frame<S: Simd>(&mut self, simd: S, board: &Board) {
        let vectors = &self.vectors[self.frames.len() * self.places..];
        // Sums saturate, and so do not depend on the order of the pool.
        let (mut sum, mut most) = (u16x32::splat(simd, 0), u16x32::splat(simd, 0));
        let (pairs, last) = self.pool.places().as_chunks();
        for &[one, other] in pairs {
            let (one, other) = (activation(simd, vectors, one), activation(simd, vectors, other));
            (sum, most) = (sum.saturating_add(one + other), most.max(one.max(other)));
        }
        for &place in last {
            let one = activation(simd, vectors, place);
            (sum, most) = (sum.saturating_add(one), most.max(one));
        }
        let most: i16x32<S> = most.bitcast();
        let sum: i16x32<S> = (sum >> SUM_DIVISOR.ilog2()).bitcast();
        let first = &self.network.heads[board.mover() as usize].first;
        let first_layer = apply(simd, first, &[sum.to_array(), most.to_array()]).max(0).to_array();
        let (plies, key) = (board.plies(), board.key());
        self.frames.push(Frame { plies, key, pool: self.pool.mark(), first_layer });
    }
}

/// Where a cell's vector is kept.
#[inline(always)]
pub fn place(cell: Cell) -> usize {
    MARGIN + cell.y() * STRIDE + cell.x()
}

/// Gives a cell new lines on some `axes`, and tells its neighbours how its messages have changed.
/// Sums wrap, so the order of changes does not matter.
#[inline(always)]
fn revise<S: Simd, const N: usize>(
    simd: S,
    network: &Network,
    vectors: &mut [Vector],
    cell: Cell,
    [before, after]: [&[u16; 4]; 2],
    axes: [usize; N],
) {
    let line = |feature: u16| &network.lines[usize::from(feature) % network.lines.len()];
    let changed = axes.map(|axis| (line(before[axis]), line(after[axis])));
    let (before, after) = (before.map(line), after.map(line));
    let around = &mut vectors[place(cell) - MARGIN..][..2 * MARGIN + 1];
    // A register's worth of lanes at a time, or narrow processors would run out of registers.
    for part in 0..LANES / S::i16s::LEN {
        let mut old_shared = S::i16s::splat(simd, LINK_ONE as i16 / 2);
        for line in before {
            old_shared += load_part(simd, &line.message, part);
        }
        let (mut own, mut shared) = (S::i16s::splat(simd, 0), old_shared);
        for (old, new) in changed {
            own += load_part(simd, &new.own, part) - load_part(simd, &old.own, part);
            shared += load_part(simd, &new.message, part) - load_part(simd, &old.message, part);
        }
        add(simd, &mut around[MARGIN].0, part, own);
        for axis in 0..4 {
            let news = message(simd, shared, after[axis], part)
                - message(simd, old_shared, before[axis], part);
            for steps in 1..REACH + 1 {
                let heard = news * load_part(simd, &network.links[axis / 2][steps - 1], part);
                add(simd, &mut around[MARGIN + steps * STEPS[axis]].0, part, heard);
                add(simd, &mut around[MARGIN - steps * STEPS[axis]].0, part, heard);
            }
        }
    }
}

/// What a cell says along one of its lines, in the units that a link turns into an activation.
#[inline(always)]
fn message<S: Simd>(simd: S, shared: S::i16s, line: &Line, part: usize) -> S::i16s {
    (shared + load_part(simd, &line.along, part)).max(0) >> LINK_ONE.ilog2()
}
