//! The graph of a review, in characters.

use super::{Look, braille};

/// Values from -1 to 1, one a move, spread over some columns.
pub struct Chart<'a> {
    pub values: &'a [Option<f32>],
    pub width: usize,
}

impl Chart<'_> {
    /// Bars up and down from the middle, in `half` rows each way.
    pub fn rows(&self, half: usize, look: Look) -> Vec<String> {
        let glyph = |column, row| match look.unicode {
            true => self.glyph(column, row, half),
            false if self.is_inked(column, 1, row, half) => '#',
            false if row + 1 == half => '_',
            false => ' ',
        };
        (0..2 * half)
            .map(|row| (0..self.width).map(|column| glyph(column, row)).collect())
            .collect()
    }

    /// The move in the middle of a column.
    pub const fn move_at(&self, column: usize) -> usize {
        (2 * column + 1) * self.values.len() / (2 * self.width)
    }

    /// The column in the middle of a move.
    pub const fn column_of(&self, index: usize) -> usize {
        (2 * index + 1) * self.width / (2 * self.values.len())
    }

    fn glyph(&self, column: usize, row: usize, half: usize) -> char {
        let dots = (0..4).flat_map(|down| [(0, down), (1, down)]);
        let inked = dots.filter(|&(across, down)| {
            self.is_inked(2 * column + across, 2, 4 * row + down, 4 * half)
        });
        braille(inked)
    }

    /// Whether a bar covers a dot, with `across` dots to a column and `half` each way from the middle.
    fn is_inked(&self, x: usize, across: usize, y: usize, half: usize) -> bool {
        let index = x * self.values.len() / (across * self.width);
        let Some(&Some(value)) = self.values.get(index) else { return false };
        // Dots are fine enough to leave an even game a line, which stands for the axis.
        let height = ((value.abs() * half as f32).round() as usize).max(across - 1);
        if value >= 0.0 { y < half && y + height >= half } else { y >= half && y < half + height }
    }
}

#[cfg(test)]
mod tests {
    use sanban_app::setup::Theme;

    use super::*;
    use crate::look::{Depth, Ruler};

    #[test]
    fn bars_rise_and_fall_from_the_middle() {
        let values = [Some(1.0), Some(0.5), Some(0.0), None, Some(-0.5), Some(-1.0)];
        let look = |theme| Look::new(theme, Depth::None, Ruler::Narrow);
        let rows = |width, half, theme| Chart { values: &values, width }.rows(half, look(theme));
        assert_eq!(rows(6, 2, Theme::Ascii), ["#     ", "##____", "    ##", "     #"]);
        assert_eq!(rows(3, 1, Theme::Modern), ["⣧⡀ ", "  ⢻"]);
    }
}
