//! A board of numbered points joined by paths.

use std::collections::HashMap;

use sanban_app::session::{Mark, Spot};
use sanban_core::{Point, Seat};

use super::animals::{self, PICTURE, SKETCH};
use super::disc::Disc;
use super::{Fit, Scene, ink};
use crate::look::{Ruler, braille, stroke};
use crate::tui::canvas::{Area, Canvas};
use crate::tui::key::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    /// At this many times its smallest size.
    Picture(usize),
    Sketch,
    Letter,
}

pub struct Layout {
    piece: Piece,
    /// The room of one point.
    node: (usize, usize),
    /// From one point to the next.
    step: (usize, usize),
    border: (usize, usize),
    pub fit: Fit,
}

impl Layout {
    pub fn new(scene: &Scene, room: (usize, usize)) -> Self {
        let has_pictures = scene.look.is_painted() && scene.look.ruler == Ruler::Narrow;
        let pictures = [3, 2, 1].map(Piece::Picture).into_iter().filter(|_| has_pictures);
        let mut layouts =
            pictures.chain([Piece::Sketch]).map(|piece| Self::with(scene, piece, room));
        layouts
            .find(|layout| layout.fit.is_whole)
            .unwrap_or_else(|| Self::with(scene, Piece::Letter, room))
    }

    fn with(scene: &Scene, piece: Piece, room: (usize, usize)) -> Self {
        let last = |of: fn(Point) -> u8| {
            scene.board.spots.iter().map(|spot| of(spot.point).into()).max().unwrap_or(1)
        };
        let span: (usize, usize) = (last(Point::column), last(Point::row));
        // A piece has a row below it for its point's number.
        let (node, least_step, border) = match piece {
            Piece::Picture(scale) => {
                let node = (PICTURE.0 * scale, PICTURE.1 * scale + 1);
                (node, (node.0 + 2 * scale - 1, node.1 + 1), (1, 1))
            }
            Piece::Sketch => ((SKETCH.0 + 2, SKETCH.1 + 2), (SKETCH.0 + 4, SKETCH.1 + 3), (1, 1)),
            Piece::Letter => ((4, 1), (5, 2), (0, 0)),
        };
        let across = room.0.saturating_sub(node.0 + 2 * border.0) / span.0;
        let down = room.1.saturating_sub(node.1 + 2 * border.1) / span.1;
        let down = down.min(across * 2 / 3).min(2 * least_step.1).max(least_step.1);
        let step = (across.min(down * 5 / 2).max(least_step.0), down);
        let width = step.0 * span.0 + node.0 + 2 * border.0;
        let height = step.1 * span.1 + node.1 + 2 * border.1;
        let fit = Fit { size: (width, height), is_whole: width <= room.0 && height <= room.1 };
        Self { piece, node, step, border, fit }
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Area, scene: &Scene, joins: &[(Point, Point)]) {
        let (area, surface) = (room.centre(self.fit.size), scene.surface());
        canvas.fill(area, ink(surface.line, surface.ground));
        let node = |point: Point| {
            let x = area.x + self.border.0 + usize::from(point.column()) * self.step.0;
            let y = area.y + self.border.1 + usize::from(point.row()) * self.step.1;
            Area::new(x, y, self.node.0, self.node.1)
        };
        if scene.look.is_painted() && self.piece != Piece::Letter {
            trails(canvas, scene, joins.iter().map(|&(from, to)| (node(from), node(to))));
        } else {
            let middle = |point| node(point).centre((1, 1));
            for &(from, to) in joins {
                let (start, end) = (middle(from), middle(to));
                for (x, y) in walk((start.x, start.y), (end.x, end.y), true) {
                    canvas.put(x, y, stroke(from, to), ink(surface.line, surface.ground));
                }
            }
        }
        for spot in &scene.board.spots {
            let node = node(spot.point);
            match (self.piece, spot.owner) {
                (Piece::Letter, _) | (_, None) => self.point(canvas, node, scene, spot),
                (_, Some(seat)) => self.animal(canvas, node, scene, spot, seat),
            }
            canvas.on_click(node, Key::Point(spot.point));
        }
    }

    /// A point with its number, or in the smallest layout with the letter of its piece.
    fn point(&self, canvas: &mut Canvas, node: Area, scene: &Scene, spot: &Spot) {
        let (surface, is_legal) = (scene.surface(), spot.mark == Some(Mark::Legal));
        let (mut text, mut style) =
            (spot.name.clone(), ink(surface.label, scene.ground(spot, surface.ground)));
        if let Some(seat) = spot.owner {
            let stone = scene.stone(seat);
            text = stone.mark + &spot.number.map(|number| number.to_string()).unwrap_or_default();
            style = style.fg_color(stone.colour).bold();
        } else if scene.look.is_painted() && self.piece != Piece::Letter {
            let colour = scene.ground(spot, if is_legal { surface.legal } else { surface.line });
            let size = if self.node.1 > 5 { (11, 5) } else { (7, 3) };
            canvas.fill(node.centre(size).inset(1, 0), ink(None, surface.ground));
            let disc = Disc::new(size, (0.9, 0.9), canvas.ruler);
            disc.draw(canvas, node.centre(size), colour, surface.ground);
            let is_light = colour == surface.legal || colour == surface.line;
            style = ink(if is_light { surface.ground } else { surface.label }, colour).bold();
        } else if is_legal {
            style = style.fg_color(surface.legal).bold();
        }
        let [open, close] =
            scene.brackets(spot).unwrap_or(if is_legal { ['+'; 2] } else { [' '; 2] });
        canvas.write_centred(node, &format!("{open}{text}{close}"), style);
    }

    fn animal(&self, canvas: &mut Canvas, mut node: Area, scene: &Scene, spot: &Spot, seat: Seat) {
        let (surface, stone, figure) =
            (scene.surface(), scene.stone(seat), scene.board.figure(seat));
        let ground = scene.ground(spot, surface.ground);
        if ground != surface.ground || self.piece == Piece::Sketch {
            canvas.fill(node, ink(None, ground));
        }
        let caption = node.take_bottom(1);
        if self.piece == Piece::Sketch {
            for (row, line) in animals::sketch(figure, spot.number).into_iter().enumerate() {
                canvas.write_centred(node.row(row + 1), &line, ink(stone.colour, ground).bold());
            }
        } else {
            animals::paint(canvas, node, figure, scene.look.depth, ground);
            if let Some(number) = spot.number {
                animals::brand(canvas, node, number, scene.look.depth);
            }
        }
        let [open, close] = scene.brackets(spot).unwrap_or([' '; 2]);
        let name = format!("{open}{}{close}", spot.name);
        canvas.write_centred(caption, &name, ink(surface.label, ground).bold());
    }
}

/// Paths of Braille dots, which can run at any slope.
fn trails(canvas: &mut Canvas, scene: &Scene, ends: impl Iterator<Item = (Area, Area)>) {
    let middle = |node: Area| (2 * node.x + node.width - 1, 4 * node.y + 2 * node.height - 1);
    let mut cells: HashMap<_, Vec<_>> = HashMap::new();
    for (x, y) in ends.flat_map(|(from, to)| walk(middle(from), middle(to), false)) {
        for (x, y) in Area::new(x, y, 2, 2).cells() {
            cells.entry((x / 2, y / 4)).or_default().push((x % 2, y % 4));
        }
    }
    let surface = scene.surface();
    for ((x, y), dots) in cells {
        canvas.put(x, y, braille(dots), ink(surface.line, surface.ground));
    }
}

/// The places on a straight line: all of them, or if `is_thin` only one in each row that it slopes through.
fn walk(
    from: (usize, usize),
    to: (usize, usize),
    is_thin: bool,
) -> impl Iterator<Item = (usize, usize)> {
    let (across, down) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    let steps = if is_thin && down > 0 { down } else { across.max(down).max(1) };
    let between = move |from: usize, to: usize, step: usize| {
        (from * (steps - step) + to * step + steps / 2) / steps
    };
    (0..=steps).map(move |step| (between(from.0, to.0, step), between(from.1, to.1, step)))
}
