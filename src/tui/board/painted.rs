//! A grid with round stones on felt or wood: for large cells and many colours.

use std::f32::consts::PI;

use anstyle::Style;
use sanban_app::session::{Figure, Mark, Shape};
use sanban_core::Seat;

use super::disc::Disc;
use super::place::{Place, junction};
use super::{Scene, ink};
use crate::look::Ruler;
use crate::tui::canvas::{Area, Canvas};

/// As fractions of a cell. Stones nearly touch, except where so few rows would run them together.
const DISC_RADIUS: f32 = 0.84;
const STONE_RADIUS: f32 = 0.92;

/// One side's disc by itself, as it would look on the board.
pub fn token(canvas: &mut Canvas, scene: &Scene, area: Area, seat: Seat) {
    let disc = Disc::new(area.size(), (DISC_RADIUS, DISC_RADIUS), canvas.ruler);
    disc.draw(canvas, area, scene.stone(seat).colour, scene.surface().ground);
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, places: &[Place]) {
    let Some(cell) = places.first().map(|place| place.cell) else { return };
    let (surface, is_felt) = (scene.surface(), scene.board.shape == Shape::Squares);
    let radius = if is_felt || cell.1 == 2 { DISC_RADIUS } else { STONE_RADIUS };
    let disc = Disc::new(cell, (radius, radius), canvas.ruler);
    let discs = [disc.respelt(), disc];
    let turning = scene.flip.map(|flip| {
        Disc::new(cell, (radius * (flip * PI).cos().abs().max(0.1), radius), canvas.ruler)
    });
    for place in places {
        let (spot, area) = (place.spot, place.area());
        let is_dark = (spot.point.column() + spot.point.row()) % 2 == 1;
        let ground = scene.ground(spot, if is_dark { surface.chequer } else { surface.ground });
        canvas.fill(area, ink(None, ground));
        if !is_felt {
            cross(canvas, scene, place, ink(surface.line, ground));
        } else if surface.chequer == surface.ground && spot.owner.is_none() {
            edge(canvas, area, ink(surface.line, ground));
        }
        if scene.cursor == Some(spot.point) {
            corners(canvas, scene, area, ink(surface.bracket, ground));
        }
        match (spot.owner, spot.mark, &turning) {
            (Some(seat), Some(Mark::Changed), Some(turning)) => {
                // It shows its other face until it is half turned.
                let (is_black, has_turned) =
                    (scene.board.figure(seat) == Figure::Black, scene.flip >= Some(0.5));
                let face = scene.look.black_or_white(is_black == has_turned);
                turning.draw(canvas, area, face.colour, ground);
            }
            (Some(seat), ..) => {
                let disc = &discs[usize::from(scene.board.figure(seat) != Figure::Black)];
                disc.draw(canvas, area, scene.stone(seat).colour, ground);
                engrave(canvas, scene, place, seat);
            }
            (None, Some(Mark::Legal | Mark::Zone | Mark::Hint), _) => {
                let colour = if ground == surface.cursor { surface.bracket } else { surface.legal };
                dot(canvas, scene, place, ink(colour, ground).bold());
            }
            (None, Some(Mark::Offer), _) => {
                sign(canvas, place, "5", ["5 ", "  "], ink(surface.warning, ground).bold())
            }
            (None, Some(Mark::Forbidden | Mark::Barred), _) => {
                let cross = [scene.look.either("╲╱", "\\/"), scene.look.either("╱╲", "/\\")];
                sign(canvas, place, "✕", cross, ink(surface.warning, ground).bold());
            }
            _ => {}
        }
    }
}

/// The lines through a point. Where a cell has no middle row they run between its characters:
/// along an underline, and down a sliver at a character's edge.
fn cross(canvas: &mut Canvas, scene: &Scene, place: &Place, style: Style) {
    let ((middle_x, middle_y), arms @ [up, left, right, down]) = (place.anchor, place.arms(scene));
    let (is_between, is_narrow) = (place.cell.1.is_multiple_of(2), canvas.ruler == Ruler::Narrow);
    for (x, y) in place.area().cells() {
        let is_upright = x == middle_x && if y <= middle_y { up } else { down };
        let is_level = y == middle_y && if x <= middle_x { left } else { right };
        let glyphs = match (is_upright, is_level) {
            (true, _) if is_between => ['▕', '⢸'],
            _ if is_between => [' '; 2],
            _ if (x, y) == place.anchor && place.spot.mark == Some(Mark::Star) => ['╋', '+'],
            _ if (x, y) == place.anchor => [junction(arms), '+'],
            (true, _) => ['│', '╎'],
            (_, true) => ['─', '╌'],
            _ => [' '; 2],
        };
        let style = if is_between && is_level { style.underline() } else { style };
        canvas.put(x, y, glyphs[usize::from(!is_narrow)], style);
    }
}

/// Sets a square off from those to its right and below it.
fn edge(canvas: &mut Canvas, area: Area, style: Style) {
    let side = if canvas.ruler == Ruler::Narrow { '▕' } else { '⢸' };
    for (x, y) in area.cells() {
        let style = if y + 1 == area.bottom() { style.underline() } else { style };
        canvas.put(x, y, if x + 1 == area.right() { side } else { ' ' }, style);
    }
}

fn corners(canvas: &mut Canvas, scene: &Scene, area: Area, style: Style) {
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    let places = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
    for ((x, y), corner) in places.into_iter().zip(scene.look.either("┏┓┗┛", "++++").chars())
    {
        canvas.put(x, y, corner, style);
    }
}

/// A sign in the middle of a cell: one character, or four where there is no middle one.
fn sign(canvas: &mut Canvas, place: &Place, single: &str, square: [&str; 2], style: Style) {
    let (x, y) = place.anchor;
    let rows = if place.cell.1.is_multiple_of(2) { &square[..] } else { &[single] };
    for (row, text) in rows.iter().enumerate() {
        canvas.write(&mut Area::new(x, y + row, 2, 1), text, style);
    }
}

fn dot(canvas: &mut Canvas, scene: &Scene, place: &Place, style: Style) {
    let square = if place.cell.1 > 2 { ["⣠⣄", "⠙⠋"] } else { ["⢀⡀", "⠈⠁"] };
    sign(canvas, place, scene.look.either("●", "o"), square, style);
}

/// Puts a seat's own mark on its stone in a crowd, and otherwise a dot on the last stone played.
fn engrave(canvas: &mut Canvas, scene: &Scene, place: &Place, seat: Seat) {
    let (stone, (x, y)) = (scene.stone(seat), place.anchor);
    let mut middle = Area::new(x, y, 2, 1);
    if scene.board.figure(seat) == Figure::Own {
        let white = scene.look.black_or_white(false).colour;
        let style =
            ink(if stone.colour == white { scene.surface().label } else { white }, stone.colour);
        canvas.fill(middle, style);
        canvas.write(&mut middle, &stone.mark, style.bold());
    } else if matches!(place.spot.mark, Some(Mark::Last | Mark::Winning)) {
        let style = ink(scene.surface().winning, stone.colour).bold();
        dot(canvas, scene, place, style);
    }
}
