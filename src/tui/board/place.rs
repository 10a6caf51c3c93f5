//! Where one point of a grid is drawn, and which lines meet there.

use sanban_app::session::Spot;

use super::Scene;
use crate::tui::canvas::Area;

/// One point of the board, on the screen.
pub struct Place<'a> {
    pub spot: &'a Spot,
    /// Its middle character, or where there is none, the one up and left of its middle.
    pub anchor: (usize, usize),
    pub cell: (usize, usize),
}

impl Place<'_> {
    pub const fn area(&self) -> Area {
        let (width, height) = self.cell;
        let (x, y) = (
            self.anchor.0.saturating_sub((width - 1) / 2),
            self.anchor.1.saturating_sub((height - 1) / 2),
        );
        Area::new(x, y, width, height)
    }

    /// Whether the board goes on upwards, to the left, to the right and downwards.
    pub fn arms(&self, scene: &Scene) -> [bool; 4] {
        let (point, last) = (self.spot.point, scene.board.rows.len() as u8 - 1);
        [point.row() > 0, point.column() > 0, point.column() < last, point.row() < last]
    }
}

/// The box-drawing character with these arms: up, left, right, down.
pub const fn junction([up, left, right, down]: [bool; 4]) -> char {
    const JUNCTIONS: [[char; 3]; 3] = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];
    JUNCTIONS[up as usize + !down as usize][left as usize + !right as usize]
}
