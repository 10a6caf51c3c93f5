//! Live values, written on the points of a grid.

use anstyle::Color;
use sanban_app::session::{Mark, Shape};

use super::place::Place;
use super::{Scene, ink};
use crate::tui::canvas::{Area, Canvas};

/// How many of the best moves stand out, and are all that a small board has room for.
const LEADERS: usize = 5;

pub fn draw(canvas: &mut Canvas, scene: &Scene, place: &Place) {
    let (Some(tag), (x, y), surface) = (&place.spot.tag, place.anchor, scene.surface()) else {
        return draw_label(canvas, scene, place);
    };
    let (is_leader, is_small) = (tag.rank < LEADERS, place.cell.0 < 4);
    if is_small && !is_leader {
        return;
    }
    // Values on neighbouring small cells would run together, so those show a place in the list.
    let text = if is_small { (tag.rank + 1).to_string() } else { tag.text.clone() };
    let ground = canvas.cell(x, y).and_then(|cell| cell.style.get_bg_color());
    let is_felt = scene.board.shape == Shape::Squares;
    let colour = match is_felt {
        true if ground == surface.cursor => surface.bracket,
        true => surface.legal,
        false if is_leader => surface.label,
        false => surface.line,
    };
    clear_dot(canvas, scene, place, ground);
    let style = if is_leader || is_felt { ink(colour, ground).bold() } else { ink(colour, ground) };
    let style = if tag.is_exact && is_felt && !is_small { style.underline() } else { style };
    canvas.write_at(x - (text.len() - 1) / 2, y, &text, style);
}

/// The dot of a legal move may take two rows and two columns.
fn clear_dot(canvas: &mut Canvas, scene: &Scene, place: &Place, ground: Option<Color>) {
    if scene.board.shape == Shape::Squares && scene.look.is_painted() && place.cell.0 >= 4 {
        let ((x, y), rows) = (place.anchor, 2 - place.cell.1 % 2);
        canvas.fill(Area::new(x, y, 2, rows), ink(None, ground));
    }
}

/// One character on an empty point. The panel has every label in full.
fn draw_label(canvas: &mut Canvas, scene: &Scene, place: &Place) {
    let (spot, (x, y), surface) = (place.spot, place.anchor, scene.surface());
    let text = match spot.label.as_deref() {
        _ if spot.owner.is_some() => return,
        Some(label) => label.get(..1).unwrap_or("*"),
        None if spot.mark == Some(Mark::Branch) => ">",
        None => return,
    };
    let ground = canvas.cell(x, y).and_then(|cell| cell.style.get_bg_color());
    clear_dot(canvas, scene, place, ground);
    let colour = if scene.board.shape == Shape::Squares { surface.legal } else { surface.label };
    canvas.write(&mut Area::new(x, y, 1, 1), text, ink(colour, ground).bold());
}
