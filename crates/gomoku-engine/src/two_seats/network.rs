//! The weights of the network that values positions and ranks moves. [`super::evaluator`] applies
//! them, and `train/gomoku/gradient.rs` is the same network in floating point.

use std::sync::OnceLock;

use bytemuck::{Pod, Zeroable};
use sanban_rules::GomokuRule;
use sanban_search::weights;

use super::grid::{CELLS, Cell};
use super::patterns::FEATURES;

/// The network's numbers come in rows of this many.
pub const LANES: usize = 32;
pub(super) type Row = [i16; LANES];
/// A number for each cell, and some more so that sixteen can be read from any.
pub(super) type Logits = [i32; CELLS + 16];
/// The kinds of line through an empty cell, then a black stone and a white one.
pub const LINES: usize = FEATURES + 2;
/// How many steps a message travels.
pub const REACH: usize = 2;
/// Columns or rows from an earlier move beyond which the policy sees no difference.
const NEAR: usize = 6;
/// What stands for 1.0 in an activation, and in what is added to one.
pub const ACTIVATION_ONE: i32 = 512;
/// What stands for 1.0 in a link.
pub const LINK_ONE: i32 = 16;
/// What stands for 1.0 in a layer's weight.
pub const WEIGHT_ONE: i32 = 1024;
/// What stands for 1.0 in a policy logit.
pub const LOGIT_ONE: i32 = 64;
/// The score of a position whose odds of winning the network puts at e to 1.
pub const SCORE_ONE: i32 = 200;
/// The first bytes of a weights file: a name and the version of the layout.
pub const MAGIC: &[u8; 4] = b"SGN2";

/// What a line adds to the cell that it runs through.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Line {
    pub own: Row,
    /// To the cell's messages along all four axes.
    pub message: Row,
    /// To its message along this line alone.
    pub along: Row,
}

/// A fully connected layer from so many rows to one.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct Layer<const ROWS: usize> {
    /// For each two inputs, their weights to each output: the layout that multiply-add wants.
    pub weights: [[[Row; 2]; LANES / 2]; ROWS],
    pub biases: Row,
}

/// The layers that depend on who is to move.
#[derive(Zeroable)]
#[repr(C)]
pub(super) struct Head {
    pub first: Layer<2>,
    pub second: Layer<1>,
    /// Gives the vector whose product with a cell's own is the cell's logit.
    pub taste: Layer<1>,
    /// From each hidden layer to the value.
    pub value: [Row; 2],
    /// Logits for where a cell lies from the last move, and from the one before.
    pub nearness: [Logits; 2],
}

/// A set of weights.
#[derive(Zeroable)]
#[repr(C)]
pub struct Network {
    /// Padded, so that a mask stands in for a bounds check.
    pub(super) lines: [Line; LINES.next_power_of_two()],
    /// How loud a message is after each step along a row or column, and along a diagonal.
    pub(super) links: [[Row; REACH]; 2],
    pub(super) heads: [Head; 2],
}

impl Network {
    /// The built-in weights for a rule.
    pub fn of(rule: GomokuRule) -> &'static Self {
        static NETWORKS: [OnceLock<Box<Network>>; 2] = [const { OnceLock::new() }; 2];
        let (slot, file): (_, &[u8]) = match rule {
            GomokuRule::Renju => (1, weights!("renju.bin")),
            _ => (0, weights!("gomoku.bin")),
        };
        NETWORKS[slot].get_or_init(|| Self::decode(file).expect("the built-in weights are whole"))
    }

    /// Reads [`MAGIC`], and then rows of little-endian `i16`s in the order of the fields.
    pub fn decode(file: &[u8]) -> Option<Box<Self>> {
        let file = &mut file.strip_prefix(MAGIC)?;
        let mut network: Box<Self> = bytemuck::zeroed_box();
        for line in &mut network.lines[..LINES] {
            *line = Line { own: row(file)?, message: row(file)?, along: row(file)? };
        }
        for link in network.links.as_flattened_mut() {
            *link = row(file)?;
        }
        for head in &mut network.heads {
            head.first.read(file)?;
            head.second.read(file)?;
            head.taste.read(file)?;
            head.value = [row(file)?, row(file)?];
            for spread in &mut head.nearness {
                let logits = row(file)?;
                *spread = std::array::from_fn(|i| {
                    logits[nearness(Cell::from_index(i), Cell::new(0, 0))].into()
                });
            }
        }
        file.is_empty().then_some(network)
    }
}

impl<const ROWS: usize> Layer<ROWS> {
    /// Reads each input's weights, and then the biases.
    fn read(&mut self, file: &mut &[u8]) -> Option<()> {
        for pair in self.weights.as_flattened_mut() {
            let (even, odd) = (row(file)?, row(file)?);
            *pair = bytemuck::cast::<[_; LANES], _>(std::array::from_fn(|i| [even[i], odd[i]]));
        }
        self.biases = row(file)?;
        Some(())
    }
}

fn row(file: &mut &[u8]) -> Option<Row> {
    let (pairs, _) = file.split_off(..size_of::<Row>())?.as_chunks();
    Some(std::array::from_fn(|lane| i16::from_le_bytes(pairs[lane])))
}

/// Which nearness logit applies to `cell` after a move on `earlier`.
pub(super) fn nearness(cell: Cell, earlier: Cell) -> usize {
    let (across, down) = cell.seen_from(earlier).as_offset();
    let (far, near) = (across.max(down), across.min(down));
    if far > NEAR || earlier == Cell::NONE { 0 } else { far * (far + 1) / 2 + near }
}
