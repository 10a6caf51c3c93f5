//! Where a grid's cells and labels go.

use std::ops::Range;

use sanban_app::session::{Shape, Spot};
use sanban_core::Point;

use super::place::Place;
use super::{Fit, Scene, ink, lined, move_values, painted};
use crate::tui::canvas::{Area, Canvas};
use crate::tui::key::Key;
use crate::tui::widgets::window;

const TALLEST_PAINTED_CELL: usize = 7;
const TALLEST_LINED_CELL: usize = 4;
/// The frame's width at the right, where it holds no labels.
const RIM: usize = 2;

pub struct Layout {
    /// From one point to the next. A character is about twice as tall as wide.
    cell: (usize, usize),
    /// From the corner of the playing area to where the first point's glyph goes.
    offset: (usize, usize),
    inner: (usize, usize),
    margin: usize,
    is_painted: bool,
    columns: Range<usize>,
    rows: Range<usize>,
    pub fit: Fit,
}

impl Layout {
    pub fn new(scene: &Scene, room: (usize, usize)) -> Self {
        let count = scene.board.rows.len();
        let tallest =
            if scene.look.is_painted() { TALLEST_PAINTED_CELL } else { TALLEST_LINED_CELL };
        let mut layouts =
            (1..=tallest).rev().map(|height| Self::with(scene, height, room.1, 0..count, 0..count));
        let fits = |layout: &Self| layout.fit.size.0 <= room.0 && layout.fit.size.1 <= room.1;
        layouts.find(fits).unwrap_or_else(|| {
            let focus = scene.cursor.unwrap_or(Point::new(count as u8 / 2, count as u8 / 2));
            let part = |room: usize, focus: u8| {
                let first = window(count, room, focus.into());
                first..count.min(first + room)
            };
            let border = Self::with(scene, 1, 0, 0..0, 0..0).fit.size;
            let columns = part(room.0.saturating_sub(border.0) / 2, focus.column());
            let rows = part(room.1.saturating_sub(border.1), focus.row());
            Self::with(scene, 1, room.1, columns, rows)
        })
    }

    fn with(
        scene: &Scene,
        height: usize,
        room_height: usize,
        columns: Range<usize>,
        rows: Range<usize>,
    ) -> Self {
        let is_painted = scene.look.is_painted() && height > 1;
        // An odd number of rows has a middle one, so the columns get a middle one too.
        let width = 2 * height + usize::from(is_painted && height % 2 == 1);
        let (across, down) = (columns.len() * width, rows.len() * height);
        let (offset, inner) = match scene.board.shape {
            _ if is_painted => (((width - 1) / 2, (height - 1) / 2), (across, down)),
            _ if height == 1 => ((1, 0), (across + 1, down)),
            Shape::Squares => ((width / 2, height / 2), (across + 1, down + 1)),
            _ => ((2, 0), (across + 5 - width, down + 1 - height)),
        };
        let margin = scene.board.rows.iter().map(String::len).max().unwrap_or(0) + 2;
        let is_whole = columns.len().min(rows.len()) == scene.board.rows.len();
        // Only a small board gives up its frame to fit.
        let has_bottom_rim = height > 2 || inner.1 + 2 <= room_height;
        let size = (margin + inner.0 + RIM, 1 + inner.1 + usize::from(has_bottom_rim));
        let fit = Fit { size, is_whole };
        Self { cell: (width, height), offset, inner, margin, is_painted, columns, rows, fit }
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Area, scene: &Scene) {
        let (area, surface) = (room.centre(self.fit.size), scene.surface());
        let inner = Area::new(area.x + self.margin, area.y + 1, self.inner.0, self.inner.1);
        canvas.fill(area, ink(surface.label, surface.frame));
        canvas.fill(inner, ink(surface.line, surface.ground));
        self.label(canvas, area, inner, scene);
        self.point_beyond(canvas, area, scene);
        let is_shown = |spot: &&Spot| {
            self.columns.contains(&spot.point.column().into())
                && self.rows.contains(&spot.point.row().into())
        };
        let place = |spot| Place { spot, anchor: self.anchor(inner, spot.point), cell: self.cell };
        let places: Vec<Place> = scene.board.spots.iter().filter(is_shown).map(place).collect();
        if self.is_painted {
            painted::draw(canvas, scene, &places);
        } else {
            lined::draw(canvas, scene, inner, &places);
        }
        for place in &places {
            move_values::draw(canvas, scene, place);
            canvas.on_click(place.area(), Key::Point(place.spot.point));
        }
    }

    /// Arrows on the frame, where the board goes on out of sight.
    fn point_beyond(&self, canvas: &mut Canvas, area: Area, scene: &Scene) {
        let (count, right) = (scene.board.rows.len(), area.right().saturating_sub(1));
        let arrows = [
            (self.columns.start > 0, (area.x + 1, area.y), '<'),
            (self.columns.end < count, (right, area.y), '>'),
            (self.rows.start > 0, (right, area.y + 1), '^'),
            (self.rows.end < count, (right, area.bottom().saturating_sub(1)), 'v'),
        ];
        let style = ink(scene.surface().label, scene.surface().frame).bold().invert();
        for (_, (x, y), arrow) in arrows.into_iter().filter(|&(is_hidden, ..)| is_hidden) {
            canvas.put(x, y, arrow, style);
        }
    }

    fn anchor(&self, inner: Area, point: Point) -> (usize, usize) {
        let column = usize::from(point.column()) - self.columns.start;
        let row = usize::from(point.row()) - self.rows.start;
        (
            inner.x + self.offset.0 + column * self.cell.0,
            inner.y + self.offset.1 + row * self.cell.1,
        )
    }

    fn label(&self, canvas: &mut Canvas, area: Area, inner: Area, scene: &Scene) {
        let surface = scene.surface();
        let style = |is_cursors: bool| {
            let style = ink(surface.label, surface.frame);
            if is_cursors { style.bold().invert() } else { style }
        };
        let mut free_from = 0;
        for (step, column) in self.columns.clone().enumerate() {
            let (x, label) =
                (inner.x + self.offset.0 + step * self.cell.0, &scene.board.columns[column]);
            // Two-digit labels on narrow cells would run together, so every other one is left out.
            if x >= free_from {
                let is_cursors =
                    scene.cursor.is_some_and(|cursor| usize::from(cursor.column()) == column);
                canvas.write_at(x, area.y, label, style(is_cursors));
                free_from = x + label.len() + 1;
            }
        }
        for (step, row) in self.rows.clone().enumerate() {
            let y = inner.y + self.offset.1 + step * self.cell.1;
            let is_cursors = scene.cursor.is_some_and(|cursor| usize::from(cursor.row()) == row);
            let mut line = Area::new(area.x, y, self.margin - 1, 1);
            canvas.write_right(&mut line, &scene.board.rows[row], style(is_cursors));
        }
    }
}
