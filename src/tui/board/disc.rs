//! Round shapes out of block characters: each cell takes the block that covers it most nearly.

use anstyle::Color;

use super::ink;
use crate::look::Ruler;
use crate::tui::canvas::{Area, Canvas};

/// A character's cell as 8×8 dots, a byte to a row.
type Dots = u64;

const ALL: Dots = Dots::MAX;
const LEFT_COLUMN: Dots = 0x0101_0101_0101_0101;
const LEFT_HALF: Dots = LEFT_COLUMN * 0x0f;
const LOWER_HALF: Dots = ALL << 32;

/// Each is also tried in reverse video, which gives the upper and right-hand blocks.
const BLOCKS: [(char, Dots); 15] = [
    (' ', 0),
    ('▁', ALL << 56),
    ('▂', ALL << 48),
    ('▃', ALL << 40),
    ('▄', LOWER_HALF),
    ('▅', ALL << 24),
    ('▆', ALL << 16),
    ('▇', ALL << 8),
    ('▎', LEFT_COLUMN * 0x03),
    ('▐', !LEFT_HALF),
    ('▊', LEFT_COLUMN * 0x3f),
    ('▖', LOWER_HALF & LEFT_HALF),
    ('▗', LOWER_HALF & !LEFT_HALF),
    ('▘', !LOWER_HALF & LEFT_HALF),
    ('▝', !LOWER_HALF & !LEFT_HALF),
];

pub struct Disc {
    /// In reading order: a block, and whether it is the ground that the block's ink shows.
    cells: Vec<(char, bool)>,
}

impl Disc {
    /// An ellipse in a box of characters, with its radii as fractions of the box's half-sides.
    pub fn new((width, height): (usize, usize), radii: (f32, f32), ruler: Ruler) -> Self {
        let offset = |cell: usize, dot: usize, cells: usize| {
            ((cell * 8 + dot) as f32 + 0.5) / (cells * 4) as f32 - 1.0
        };
        let best_block = |(x, y)| {
            let is_inside = |dot: &usize| {
                (offset(x, dot % 8, width) / radii.0).hypot(offset(y, dot / 8, height) / radii.1)
                    < 1.0
            };
            let wanted = (0..64).filter(is_inside).fold(0, |dots: Dots, dot| dots | 1 << dot);
            let blocks = BLOCKS.into_iter().filter(|&(block, _)| ruler.char_width(block) == 1);
            let both_ways =
                blocks.flat_map(|(block, dots)| [((block, false), dots), ((block, true), !dots)]);
            both_ways
                .min_by_key(|(_, dots)| (dots ^ wanted).count_ones())
                .map_or((' ', false), |(cell, _)| cell)
        };
        Self { cells: Area::new(0, 0, width, height).cells().map(best_block).collect() }
    }

    /// The same shape with its corners spelt the other way round, so that two sides' discs
    /// differ in their characters and not only in their colours.
    pub fn respelt(&self) -> Self {
        let respell = |&(block, is_reversed): &(char, bool)| {
            let pairs = [('▖', '▜'), ('▗', '▛'), ('▘', '▟'), ('▝', '▙')];
            let other = pairs.into_iter().find(|&(quadrant, _)| quadrant == block);
            other.map_or((block, is_reversed), |(_, rest)| (rest, !is_reversed))
        };
        Self { cells: self.cells.iter().map(respell).collect() }
    }

    /// Cells that it does not touch are left as they are.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Area,
        colour: Option<Color>,
        ground: Option<Color>,
    ) {
        for ((x, y), &(block, is_reversed)) in area.cells().zip(&self.cells) {
            match (block, is_reversed) {
                (' ', false) => {}
                (_, false) => canvas.put(x, y, block, ink(colour, ground)),
                (_, true) => canvas.put(x, y, block, ink(ground, colour)),
            }
        }
    }
}
