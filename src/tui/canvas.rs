//! A frame in memory. Whatever falls outside it is dropped, so no window is too small to draw on.

use anstyle::Style;
use sanban_app::text::printable;

use super::key::Key;
use crate::look::Ruler;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    pub const fn new(x: usize, y: usize, width: usize, height: usize) -> Self {
        Self { x, y, width, height }
    }

    pub const fn right(self) -> usize {
        self.x + self.width
    }

    pub const fn bottom(self) -> usize {
        self.y + self.height
    }

    pub const fn size(self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// One row, counted from the top. It is empty if the area has no such row.
    pub const fn row(self, row: usize) -> Self {
        Self::new(self.x, self.y + row, if row < self.height { self.width } else { 0 }, 1)
    }

    pub const fn inset(self, columns: usize, rows: usize) -> Self {
        let (width, height) =
            (self.width.saturating_sub(2 * columns), self.height.saturating_sub(2 * rows));
        Self::new(self.x + columns, self.y + rows, width, height)
    }

    /// An area in the middle of this one, as near to `size` as fits.
    pub fn centre(self, size: (usize, usize)) -> Self {
        let (width, height) = (size.0.min(self.width), size.1.min(self.height));
        let (left, top) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::new(self.x + left, self.y + top, width, height)
    }

    /// Cuts rows off the top, and returns them.
    pub fn take_top(&mut self, rows: usize) -> Self {
        let taken = Self { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (taken.bottom(), self.height - taken.height);
        taken
    }

    pub fn take_bottom(&mut self, rows: usize) -> Self {
        let height = rows.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn take_left(&mut self, columns: usize) -> Self {
        let taken = Self { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (taken.right(), self.width - taken.width);
        taken
    }

    pub fn take_right(&mut self, columns: usize) -> Self {
        let width = columns.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Every column and row inside.
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// `None` in the right half of a wide character.
    pub glyph: Option<char>,
    pub style: Style,
}

pub struct Canvas {
    pub area: Area,
    pub ruler: Ruler,
    cells: Vec<Cell>,
    targets: Vec<(Area, Key)>,
}

impl Canvas {
    pub fn new((width, height): (usize, usize), ruler: Ruler, style: Style) -> Self {
        let cells = vec![Cell { glyph: Some(' '), style }; width * height];
        Self { area: Area::new(0, 0, width, height), ruler, cells, targets: Vec::new() }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.area.width.max(1))
    }

    pub fn cell(&self, x: usize, y: usize) -> Option<Cell> {
        (x < self.area.width).then(|| self.cells.get(y * self.area.width + x).copied()).flatten()
    }

    pub fn put(&mut self, x: usize, y: usize, glyph: char, style: Style) {
        let width = self.ruler.char_width(glyph);
        if width == 0 || x + width > self.area.width || y >= self.area.height {
            return;
        }
        let index = y * self.area.width + x;
        // Half of a wide character cannot stay behind.
        if self.cells[index].glyph.is_none() {
            self.cells[index - 1].glyph = Some(' ');
        }
        if let Some(after) = self.cells.get_mut(index + width) {
            after.glyph.get_or_insert(' ');
        }
        self.cells[index..index + width].fill(Cell { glyph: None, style });
        self.cells[index].glyph = Some(glyph);
    }

    pub fn fill(&mut self, area: Area, style: Style) {
        area.cells().for_each(|(x, y)| self.put(x, y, ' ', style));
    }

    /// Writes at the left of `line`, and takes what it used off it.
    pub fn write(&mut self, line: &mut Area, text: &str, style: Style) -> Area {
        let text: String = printable(text).collect();
        let text = self.ruler.clip(&text, if line.height == 0 { 0 } else { line.width });
        let used = line.take_left(self.ruler.width(text));
        let mut x = used.x;
        for glyph in text.chars() {
            self.put(x, used.y, glyph, style);
            x += self.ruler.char_width(glyph);
        }
        used
    }

    pub fn write_at(&mut self, x: usize, y: usize, text: &str, style: Style) {
        self.write(&mut Area::new(x, y, self.ruler.width(text), 1), text, style);
    }

    /// Writes at the right of `line`, and takes what it used off it.
    pub fn write_right(&mut self, line: &mut Area, text: &str, style: Style) -> Area {
        self.write(&mut line.take_right(self.ruler.width(text)), text, style)
    }

    pub fn write_centred(&mut self, line: Area, text: &str, style: Style) {
        self.write(&mut line.centre((self.ruler.width(text), 1)), text, style);
    }

    /// Wraps text into the top of `area`, and takes the rows that it used off it.
    pub fn paragraph(&mut self, area: &mut Area, text: &str, style: Style) {
        for line in self.ruler.wrap(text, area.width) {
            self.write(&mut area.take_top(1), line, style);
        }
    }

    /// Makes a click in `area` count as `key`, over whatever was there before.
    pub fn on_click(&mut self, area: Area, key: Key) {
        self.targets.push((area, key));
    }

    pub fn key_at(&self, x: usize, y: usize) -> Option<&Key> {
        let holds = |area: &Area| {
            (area.x..area.right()).contains(&x) && (area.y..area.bottom()).contains(&y)
        };
        self.targets.iter().rfind(|(area, _)| holds(area)).map(|(_, key)| key)
    }
}
