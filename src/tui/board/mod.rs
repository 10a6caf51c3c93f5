//! Draws a [`BoardView`] at the largest size that fits. It knows two shapes, grid and graph, and no rules.

mod animals;
mod disc;
mod graph;
mod grid;
mod lined;
mod move_values;
mod painted;
mod place;

use anstyle::{Color, Style};
use sanban_app::session::{BoardView, Mark, Shape, Spot};
use sanban_core::{Point, Seat};

use super::canvas::{Area, Canvas};
use crate::look::{Look, Stone, Surface};

pub struct Scene<'a> {
    pub board: &'a BoardView,
    pub look: Look,
    pub cursor: Option<Point>,
    /// A piece that has been picked up.
    pub picked: Option<Point>,
    /// How far the last move's discs have turned, from 0 to 1.
    pub flip: Option<f32>,
}

/// The size that a board takes in some room.
#[derive(Clone, Copy)]
pub struct Fit {
    pub size: (usize, usize),
    /// If not, it shows the part around the cursor.
    pub is_whole: bool,
}

impl<'a> Scene<'a> {
    /// A board that is only looked at.
    pub const fn still(board: &'a BoardView, look: Look) -> Self {
        Self { board, look, cursor: None, picked: None, flip: None }
    }

    pub fn fit(&self, room: (usize, usize)) -> Fit {
        match self.board.shape {
            Shape::Graph(_) => graph::Layout::new(self, room).fit,
            _ => grid::Layout::new(self, room).fit,
        }
    }

    /// Draws in the middle of `room`.
    pub fn draw(&self, canvas: &mut Canvas, room: Area) {
        match &self.board.shape {
            Shape::Graph(joins) => {
                graph::Layout::new(self, room.size()).draw(canvas, room, self, joins)
            }
            _ => grid::Layout::new(self, room.size()).draw(canvas, room, self),
        }
    }

    fn surface(&self) -> Surface {
        self.look.surface(&self.board.shape)
    }

    fn stone(&self, seat: Seat) -> Stone {
        self.look.stone(self.board, seat)
    }

    /// The colour behind a point: that of the cursor or its mark, or else `plain`.
    fn ground(&self, spot: &Spot, plain: Option<Color>) -> Option<Color> {
        let surface = self.surface();
        match spot.mark {
            _ if self.cursor == Some(spot.point) => surface.cursor,
            _ if self.picked == Some(spot.point) => surface.hint,
            Some(Mark::Changed) => surface.changed,
            Some(Mark::Recent | Mark::Last) => surface.last,
            Some(Mark::Reason) => surface.reason,
            Some(Mark::Hint) => surface.hint,
            Some(Mark::Winning) => surface.winning,
            _ => plain,
        }
    }

    /// The signs on either side of a point that say without colour what its ground says with it.
    fn brackets(&self, spot: &Spot) -> Option<[char; 2]> {
        match spot.mark {
            _ if self.cursor == Some(spot.point) => Some(['[', ']']),
            _ if self.picked == Some(spot.point) => Some(['{', '}']),
            Some(Mark::Recent | Mark::Last) => Some(['(', ')']),
            Some(Mark::Reason) => Some(['*', '*']),
            Some(Mark::Hint) => Some(['<', '>']),
            Some(Mark::Winning) => Some(['=', '=']),
            _ => None,
        }
    }
}

const fn ink(colour: Option<Color>, ground: Option<Color>) -> Style {
    Style::new().fg_color(colour).bg_color(ground)
}

/// Writes a seat's piece on a scrap of its board, as lists of seats and moves show it.
pub fn write_stone(
    canvas: &mut Canvas,
    line: &mut Area,
    board: &BoardView,
    look: Look,
    seat: Seat,
) {
    let stone = look.stone(board, seat);
    let padding = " ".repeat(2 - look.ruler.width(&stone.mark));
    let style = ink(stone.colour, look.surface(&board.shape).ground);
    canvas.write(line, &format!(" {}{padding}", stone.mark), style);
}

/// Draws a seat's piece on a scrap of its board two rows tall.
pub fn draw_stone(canvas: &mut Canvas, area: Area, board: &BoardView, look: Look, seat: Seat) {
    let scene = Scene::still(board, look);
    canvas.fill(area, ink(None, scene.surface().ground));
    if look.is_painted() && !matches!(board.shape, Shape::Graph(_)) {
        painted::token(canvas, &scene, area, seat);
    } else {
        write_stone(canvas, &mut area.row(0), board, look, seat);
    }
}
