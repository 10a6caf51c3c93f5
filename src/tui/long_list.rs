//! A list of which only the rows in sight are made, since a database has a great many.

use std::ops::Range;

use super::canvas::{Area, Canvas};
use super::key::Key;
use super::list::{List, Row};
use super::widgets::more_marks;
use crate::look::Look;

const LIST_WIDTH: usize = 44;

#[derive(Default)]
pub struct LongList {
    pub selected: usize,
    /// The rows that were last drawn.
    shown: Range<usize>,
}

impl LongList {
    /// Moves the selection among `count` rows, if the key is one that does.
    pub fn press(&mut self, key: &Key, count: usize) {
        let (step, page) =
            (|rows| self.selected.saturating_add_signed(rows), self.shown.len().max(1) as isize);
        let selected = match *key {
            Key::Up | Key::BackTab => step(-1),
            Key::Down => step(1),
            Key::PageUp => step(-page),
            Key::PageDown => step(page),
            Key::Wheel(turns) => step(3 * turns),
            Key::Row(row) | Key::OverRow(row) | Key::Turn(row, _) => self.shown.start + row,
            _ => return,
        };
        self.selected = selected.min(count.saturating_sub(1));
    }

    /// Scrolls no further than it must to show the selected row, and tells which rows to draw.
    pub fn in_sight(&mut self, room: usize) -> Range<usize> {
        let room = room.max(1);
        let first = self.shown.start.clamp(self.selected.saturating_sub(room - 1), self.selected);
        self.shown = first..first + room;
        self.shown.clone()
    }

    /// Draws the `rows` in sight, of `count` in all.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Area,
        rows: &[Row<()>],
        count: usize,
        look: Look,
    ) {
        let (first, palette) = (self.shown.start, look.palette());
        List::at(self.selected - first).draw(canvas, area, rows, look, palette.text);
        let lines = (count + area.height).saturating_sub(self.shown.len());
        more_marks(canvas, area, first, lines, palette.faint);
    }
}

/// Cuts the room for a board off the list's, if there is enough for both.
pub fn take_board(body: &mut Area) -> Option<Area> {
    let spare = body.width.checked_sub(LIST_WIDTH).filter(|&spare| spare >= 26)?;
    Some(body.take_right(spare.min(body.width * 2 / 5 + 2)))
}
