//! A grid of lines with a character for each stone: for small cells, few colours and old terminals.

use anstyle::Style;
use sanban_app::session::{Mark, Shape};
use sanban_app::setup::Theme;

use super::place::{Place, junction};
use super::{Scene, ink};
use crate::look::Depth;
use crate::tui::canvas::{Area, Canvas};

pub fn draw(canvas: &mut Canvas, scene: &Scene, inner: Area, places: &[Place]) {
    let has_box_lines = scene.look.either("─", "") == "─";
    for place in places {
        match scene.board.shape {
            Shape::Squares if place.cell.1 > 1 => fence(canvas, scene, place, has_box_lines),
            Shape::Squares => {}
            _ => cross(canvas, scene, inner, place, has_box_lines),
        }
    }
    for place in places {
        content(canvas, scene, place);
    }
    // The cursor's brackets go on last, as neighbours may share a place for one.
    let (cursor, others): (Vec<_>, Vec<_>) =
        places.iter().partition(|place| scene.cursor == Some(place.spot.point));
    for place in others.into_iter().chain(cursor) {
        bracket(canvas, scene, place);
    }
}

/// The lines around a square.
fn fence(canvas: &mut Canvas, scene: &Scene, place: &Place, has_box_lines: bool) {
    let (surface, (width, height)) = (scene.surface(), place.cell);
    let (left, top) = (place.anchor.0 - width / 2, place.anchor.1 - height / 2);
    let [has_above, has_left, has_right, has_below] = place.arms(scene);
    for (x, y) in Area::new(0, 0, width + 1, height + 1).cells() {
        let arms = [
            y > 0 || has_above,
            x > 0 || has_left,
            x < width || has_right,
            y < height || has_below,
        ];
        let (fancy, plain) = match (x % width == 0, y % height == 0) {
            (true, true) => (junction(arms), '+'),
            (true, false) => ('│', '|'),
            (false, true) => ('─', '-'),
            (false, false) => continue,
        };
        let glyph = if has_box_lines { fancy } else { plain };
        canvas.put(left + x, top + y, glyph, ink(surface.line, surface.ground));
    }
}

/// A crossing, and the lines from it to the right and downwards.
fn cross(canvas: &mut Canvas, scene: &Scene, inner: Area, place: &Place, has_box_lines: bool) {
    let (surface, (x, y), arms) = (scene.surface(), place.anchor, place.arms(scene));
    let (style, is_small) = (ink(surface.line, surface.ground), place.cell.1 == 1);
    let [crossing, across, down] = match place.spot.mark {
        Some(Mark::Star) if has_box_lines && !is_small => ['╋', '─', '│'],
        _ if has_box_lines => [junction(arms), '─', '│'],
        Some(Mark::Star) => ['+', if is_small { ' ' } else { '-' }, '|'],
        // Plus signs with no room between them would drown the stones.
        _ if is_small && scene.look.theme != Theme::Retro => ['.', ' ', ' '],
        _ => ['+', '-', '|'],
    };
    canvas.put(x, y, crossing, style);
    for x in (x + 1..inner.right().min(x + place.cell.0)).filter(|_| arms[2]) {
        canvas.put(x, y, across, style);
    }
    for y in (y + 1..y + place.cell.1).filter(|_| arms[3]) {
        canvas.put(x, y, down, style);
    }
}

/// The characters that a point's stone takes, with their margin.
fn plot(scene: &Scene, place: &Place) -> Area {
    let ((x, y), (width, height)) = (place.anchor, place.cell);
    match scene.board.shape {
        _ if height == 1 => Area::new(x, y, 1, 1),
        Shape::Squares => Area::new(x + 1 - width / 2, y + 1 - height / 2, width - 1, height - 1),
        // One character however large the cell: a wider stone would read as several in a row.
        _ => Area::new(x - 1, y, 3, 1),
    }
}

fn content(canvas: &mut Canvas, scene: &Scene, place: &Place) {
    let (surface, spot, plot) = (scene.surface(), place.spot, plot(scene, place));
    let ground = scene.ground(spot, surface.ground);
    let (mark, style) = match (spot.owner, spot.mark) {
        (Some(seat), mark) => {
            let stone = scene.stone(seat);
            let style = ink(stone.colour, ground);
            (stone.mark, if mark == Some(Mark::Changed) { style.underline() } else { style })
        }
        (None, Some(Mark::Forbidden)) => ("!".to_owned(), ink(surface.warning, ground).bold()),
        (None, Some(Mark::Offer)) => ("5".to_owned(), ink(surface.warning, ground).bold()),
        (None, Some(Mark::Barred)) => ("/".to_owned(), ink(surface.warning, ground)),
        (None, Some(Mark::Legal | Mark::Zone | Mark::Hint)) => {
            ("+".to_owned(), ink(surface.legal, ground))
        }
        (None, _) if scene.board.shape == Shape::Squares => {
            (if place.cell.1 == 1 { "." } else { " " }.to_owned(), ink(surface.line, ground))
        }
        (None, _) => return restyle(canvas, plot, |style| style.bg_color(ground)),
    };
    canvas.fill(plot, ink(None, ground));
    let width = canvas.ruler.width(&mark);
    if plot.width > 3 && width == 1 && spot.owner.is_some() {
        plot.inset(1, 0).cells().for_each(|(x, y)| canvas.write_at(x, y, &mark, style));
    } else {
        canvas.write_at(place.anchor.0, place.anchor.1, &mark, style);
    }
}

fn bracket(canvas: &mut Canvas, scene: &Scene, place: &Place) {
    let Some(brackets) = scene.brackets(place.spot) else { return };
    let (surface, (x, y), plot) = (scene.surface(), place.anchor, plot(scene, place));
    let sides = if plot.width == 1 { [x - 1, x + 1] } else { [plot.x, plot.right() - 1] };
    let is_free = |&x: &usize| {
        canvas.cell(x, y).and_then(|cell| cell.glyph).is_some_and(|c| " -─()<>=".contains(c))
    };
    let free = sides.map(|x| is_free(&x));
    let style = ink(surface.bracket, scene.ground(place.spot, surface.ground)).bold();
    for ((x, bracket), _) in
        sides.into_iter().zip(brackets).zip(free).filter(|&(_, is_free)| is_free)
    {
        canvas.put(x, y, bracket, style);
    }
    // A wide stone leaves no room for brackets, and without colours something must still show.
    if free != [true; 2] && scene.look.depth == Depth::None {
        let is_cursor = scene.cursor == Some(place.spot.point);
        let mark = Area::new(x, y, if free[1] { 1 } else { 2 }, 1);
        restyle(canvas, mark, |style| if is_cursor { style.invert() } else { style.underline() });
    }
}

fn restyle(canvas: &mut Canvas, area: Area, change: impl Fn(Style) -> Style) {
    for (x, y) in area.cells() {
        if let Some((Some(glyph), style)) = canvas.cell(x, y).map(|cell| (cell.glyph, cell.style)) {
            canvas.put(x, y, glyph, change(style));
        }
    }
}
