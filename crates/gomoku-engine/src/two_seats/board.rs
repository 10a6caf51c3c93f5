//! The board that two seats search: every empty cell knows what a stone there would make.

use super::grid::{CELLS, Cell, Cells, Colour};
use super::patterns::{Patterns, View, stone};
use super::shape::{Shapes, Threat};
use sanban_rules::GomokuRule;

/// The most cells that one stone affects.
const MOST_CHANGES: usize = 8 * 5;

/// What is known of a cell. It is frozen while a stone lies there, and so is right again when the
/// stone is taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Site {
    pub views: [View; 8],
    pub features: [u16; 4],
    pub shapes: [Shapes; 2],
    pub threats: [Threat; 2],
    pub empty: bool,
}

/// What a cell knew before a stone landed on one of its lines, and its features after.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub before: Site,
    pub features: [u16; 4],
    pub cell: Cell,
    pub axis: u8,
}

/// A move, and what it takes to undo it.
#[derive(Clone, Copy)]
struct Ply {
    cell: Cell,
    /// The key before it.
    key: u64,
    /// Where its changes begin, and a bit for each of them that altered a threat.
    changes: usize,
    refiled: u64,
}

/// A position of two seats, with its history.
#[derive(Clone)]
pub struct Board {
    pub(super) patterns: &'static Patterns,
    rule: GomokuRule,
    size: usize,
    mover: Colour,
    empties: usize,
    key: u64,
    sites: Box<[Site; CELLS]>,
    stones: Cells,
    black: Cells,
    /// For each colour, the empty cells by threat. The set for `Threat::Nothing` is scratch.
    threats: [[Cells; Threat::COUNT]; 2],
    history: Vec<Ply>,
    changes: Vec<Change>,
    changes_used: usize,
}

impl Board {
    /// An empty board with Black to move.
    pub fn new(rule: GomokuRule, size: usize) -> Self {
        let patterns = Patterns::of(rule);
        let mut sites = Box::new([Site::default(); CELLS]);
        let inside = |cell: Cell| cell.x() < size && cell.y() < size;
        for cell in (0..CELLS).map(Cell::from_index).filter(|&cell| inside(cell)) {
            let room = |ray| (1..=5).take_while(|&n| inside(cell.step(ray, n))).count();
            sites[cell.index()].views = std::array::from_fn(|ray| patterns.open[room(ray)]);
            sites[cell.index()].empty = true;
        }
        Self {
            patterns,
            rule,
            size,
            mover: Colour::Black,
            empties: size * size,
            key: scramble((size as u64) << 32 | (rule as u64) << 16),
            sites,
            stones: Cells::default(),
            black: Cells::default(),
            threats: Default::default(),
            history: Vec::with_capacity(size * size),
            changes: Vec::new(),
            changes_used: 0,
        }
    }

    /// A board with these stones and no history.
    pub fn with_stones(
        rule: GomokuRule,
        size: usize,
        stones: impl IntoIterator<Item = (Cell, Colour)>,
        mover: Colour,
    ) -> Self {
        let mut board = Self::new(rule, size);
        for (cell, colour) in stones {
            board.mover = colour;
            board.play(cell);
            board.history.clear();
            board.changes_used = 0;
        }
        board.mover = mover;
        board
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Colour {
        self.mover
    }

    /// Whether a cell is on the board and free.
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.site(cell).empty
    }

    /// Every cell of the board, row by row.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |y| (0..size).map(move |x| Cell::new(x, y)))
    }

    /// Every free cell.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.is_empty(cell))
    }

    /// The mover's stone lands on an empty cell; [`Cell::NONE`] passes.
    pub fn play(&mut self, cell: Cell) {
        let (colour, key, changes) = (self.mover, self.key(), self.changes_used);
        self.mover = colour.other();
        let mut refiled = 0;
        if cell != Cell::NONE {
            self.flip(cell, colour);
            self.empties -= 1;
            refiled = self.tell_neighbours(cell, colour);
            self.refile(changes, refiled);
        }
        self.history.push(Ply { cell, key, changes, refiled });
    }

    /// Takes the last move back.
    pub fn undo(&mut self) {
        let Some(Ply { cell, changes, refiled, .. }) = self.history.pop() else { return };
        self.mover = self.mover.other();
        if cell == Cell::NONE {
            return;
        }
        self.refile(changes, refiled);
        let sites = &mut *self.sites;
        for change in &self.changes[changes..self.changes_used] {
            sites[change.cell.index()] = change.before;
        }
        self.changes_used = changes;
        self.flip(cell, self.mover);
        self.empties += 1;
    }

    /// Updates the cells that see a new stone, and gives a bit for each whose threats are altered.
    fn tell_neighbours(&mut self, stone: Cell, colour: Colour) -> u64 {
        if self.changes.len() < self.changes_used + MOST_CHANGES {
            self.changes.resize(2 * (self.changes_used + MOST_CHANGES), Change::default());
        }
        let (patterns, sites) = (self.patterns, &mut *self.sites);
        // They are the cells that the stone sees. One loop over them is easier to predict than eight.
        let mut seers =
            u64::from_le_bytes(sites[stone.index()].views.map(|view| patterns.gaps(view)));
        let (mut count, mut refiled) = (0, 0);
        for change in &mut self.changes[self.changes_used..] {
            if seers == 0 {
                break;
            }
            let bit = seers.trailing_zeros() as usize;
            seers &= seers - 1;
            let (ray, distance, axis) = (bit / 8, bit % 8 + 1, bit / 16);
            let cell = stone.step(ray, distance);
            let site = &mut sites[cell.index()];
            *change = Change { before: *site, features: site.features, cell, axis: axis as u8 };

            let view = patterns.after(site.views[ray ^ 1], colour, distance);
            let line = patterns.line(view, site.views[ray]);
            let shapes = [0, 1].map(|side| site.shapes[side].with(axis, line.shapes[side]));
            let threats = [
                patterns.threat(Colour::Black, shapes[0]),
                patterns.threat(Colour::White, shapes[1]),
            ];
            let is_altered = (threats[0] != site.threats[0]) | (threats[1] != site.threats[1]);
            refiled |= u64::from(is_altered) << count;
            count += 1;
            (site.views[ray ^ 1], site.shapes, site.threats) = (view, shapes, threats);
            (site.features[axis], change.features[axis]) = (line.feature, line.feature);
        }
        self.changes_used += count;
        refiled
    }

    /// Moves the cells of some of the last changes between the sets of threats, or back again.
    fn refile(&mut self, start: usize, mut bits: u64) {
        while bits != 0 {
            let Change { cell, ref before, .. } =
                self.changes[start + bits.trailing_zeros() as usize];
            bits &= bits - 1;
            let (before, after) = (before.threats, self.sites[cell.index()].threats);
            for (side, sets) in self.threats.iter_mut().enumerate() {
                sets[before[side] as usize].toggle(cell);
                sets[after[side] as usize].toggle(cell);
            }
        }
    }

    /// Puts a stone down or picks it up, leaving the neighbours to the caller.
    fn flip(&mut self, cell: Cell, colour: Colour) {
        let site = &mut self.sites[cell.index()];
        site.empty = !site.empty;
        for (sets, threat) in self.threats.iter_mut().zip(site.threats) {
            sets[threat as usize].toggle(cell);
        }
        self.stones.toggle(cell);
        if colour == Colour::Black {
            self.black.toggle(cell);
        }
        self.key ^= stone_key(cell, colour);
    }

    pub fn rule(&self) -> GomokuRule {
        self.rule
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub fn empties(&self) -> usize {
        self.empties
    }

    /// A hash of the rule, the size, the stones and the mover.
    pub(super) fn key(&self) -> u64 {
        if self.mover == Colour::Black { self.key } else { !self.key }
    }

    pub(super) fn key_after(&self, cell: Cell) -> u64 {
        !(self.key() ^ stone_key(cell, self.mover))
    }

    pub(super) fn site(&self, cell: Cell) -> &Site {
        &self.sites[cell.index()]
    }

    /// The network's name for each line through a cell.
    #[inline(always)]
    pub(super) fn lines(&self, cell: Cell) -> [u16; 4] {
        let colour = if self.is_black(cell) { Colour::Black } else { Colour::White };
        if self.stones.contains(cell) { [stone(colour); 4] } else { self.site(cell).features }
    }

    pub fn is_black(&self, cell: Cell) -> bool {
        self.black.contains(cell)
    }

    pub(super) fn holds(&self, cell: Cell, colour: Colour) -> bool {
        self.stones.contains(cell) && self.is_black(cell) == (colour == Colour::Black)
    }

    /// What `colour` would make on an empty cell.
    pub(super) fn threat(&self, colour: Colour, cell: Cell) -> Threat {
        self.site(cell).threats[colour as usize]
    }

    /// The empty cells where `colour` would make exactly this threat.
    pub(super) fn points(&self, colour: Colour, threat: Threat) -> &Cells {
        &self.threats[colour as usize][threat as usize]
    }

    /// The empty cells near a stone: the only ones worth playing.
    #[inline]
    pub(super) fn surroundings(&self) -> Cells {
        self.stones.surroundings(self.size)
    }

    /// The move made `ago` plies before the last one.
    pub fn recent(&self, ago: usize) -> Cell {
        self.history.iter().rev().nth(ago).map_or(Cell::NONE, |ply| ply.cell)
    }

    /// How many moves have been made since the board was set up.
    pub(super) fn plies(&self) -> usize {
        self.history.len()
    }

    /// The key after so many of those moves, if there were so many.
    pub(super) fn key_at(&self, plies: usize) -> Option<u64> {
        (plies <= self.plies()).then(|| self.history.get(plies).map_or(self.key(), |ply| ply.key))
    }

    /// The stones that have been played since then.
    pub(super) fn stones_since(&self, plies: usize) -> impl Iterator<Item = Cell> {
        self.history[plies..].iter().map(|ply| ply.cell).filter(|&cell| cell != Cell::NONE)
    }

    /// What they have changed in the empty cells.
    pub(super) fn changes_since(&self, plies: usize) -> &[Change] {
        &self.changes[self.history[plies].changes..self.changes_used]
    }
}

fn stone_key(cell: Cell, colour: Colour) -> u64 {
    scramble(1 + (2 * cell.index() + colour as usize) as u64)
}

/// SplitMix64's output function, which stands in for a table of random keys.
fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
