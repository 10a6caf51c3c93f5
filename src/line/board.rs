//! Boards as lines of text.

use std::io;

use anstyle::Style;
use sanban_app::session::{BoardView, Mark, Shape, Spot, View};
use sanban_app::setup::{Theme, minutes};
use sanban_core::{Point, Seat};

use super::Console;
use crate::look::{Depth, Ruler, stroke};

/// Prints a board and, in words, what a screen reader would otherwise have to count.
pub fn print_view(console: &Console, view: &View) -> io::Result<()> {
    let (lang, board) = (console.lang, &view.board);
    let mut lines = match &board.shape {
        Shape::Graph(joins) => graph(console, board, joins),
        _ => grid(console, board),
    };
    // Coloured stones just below a coloured board would look like part of it.
    lines.extend((console.look.depth > Depth::None).then(String::new));
    let pieces = |seat| -> Vec<String> {
        let mut owned: Vec<&Spot> =
            board.spots.iter().filter(|spot| spot.owner == Some(seat)).collect();
        owned.sort_by_key(|spot| spot.number);
        owned
            .into_iter()
            .map(|spot| lang.piece_on(&mark(console, board, spot).0, &spot.name))
            .collect()
    };
    for seat in
        view.seats.iter().filter(|seat| view.seats.len() <= 2 || Some(seat.seat) == view.active)
    {
        let mut facts = match board.shape {
            Shape::Graph(_) => pieces(seat.seat),
            _ => seat.count.iter().map(usize::to_string).collect(),
        };
        facts.extend(seat.time_left.map(minutes));
        if !facts.is_empty() {
            let side = side(console, view, seat.seat);
            lines.push(format!("{side}: {}", facts.join(&lang.comma())));
        }
    }
    let forbidden: Vec<&str> =
        board.marked(Mark::Forbidden).map(|spot| spot.name.as_str()).collect();
    lines.extend((!forbidden.is_empty()).then(|| lang.forbidden_points(&forbidden.join(" "))));
    let counts_plies = matches!(board.shape, Shape::Graph(_)) && view.study.is_none();
    lines.extend(counts_plies.then(|| view.plies.clone()));
    console.narrate(&lines.join("\n"))
}

/// A seat's name with its stone.
pub(super) fn side(console: &Console, view: &View, seat: Seat) -> String {
    let name = &view.seats[seat.index()].side;
    if matches!(view.board.shape, Shape::Graph(_)) {
        return name.clone();
    }
    let stone = console.look.stone(&view.board, seat);
    let style = Style::new()
        .fg_color(stone.colour)
        .bg_color(console.look.surface(&view.board.shape).ground);
    // A coloured stone brings its ground along, with room for it to be two columns wide.
    let room = if style.is_plain() { "" } else { " " };
    format!("{name} {style}{room}{}{room}{style:#}", stone.mark)
}

fn mark(console: &Console, board: &BoardView, spot: &Spot) -> (String, Style) {
    let (look, surface) = (console.look, console.look.surface(&board.shape));
    let ground = match spot.mark {
        Some(Mark::Recent | Mark::Last) => surface.last,
        Some(Mark::Reason) => surface.reason,
        Some(Mark::Hint) => surface.hint,
        Some(Mark::Winning) => surface.winning,
        _ => surface.ground,
    };
    let letter = spot.label.as_ref().and_then(|label| label.get(..1)).unwrap_or("");
    let (mark, colour) = match (spot.owner, spot.mark) {
        (Some(seat), _) => {
            let stone = look.stone(board, seat);
            (spot.number.map_or(stone.mark, |number| number.to_string()), stone.colour)
        }
        (None, _) if !letter.is_empty() => (letter.to_owned(), surface.legal),
        (None, Some(Mark::Offer)) => ("5".to_owned(), surface.warning),
        (None, Some(Mark::Barred)) => ("/".to_owned(), surface.warning),
        (None, Some(Mark::Branch)) => (">".to_owned(), surface.legal),
        (None, Some(Mark::Zone)) => ("+".to_owned(), surface.legal),
        (None, Some(Mark::Forbidden)) => ("!".to_owned(), surface.warning),
        (None, Some(Mark::Legal | Mark::Hint))
            if board.shape == Shape::Squares && look.theme != Theme::Classic =>
        {
            ("+".to_owned(), surface.legal)
        }
        (None, _) => (".".to_owned(), surface.line),
    };
    (mark, Style::new().fg_color(colour).bg_color(ground))
}

fn grid(console: &Console, board: &BoardView) -> Vec<String> {
    let (ruler, surface) = (console.look.ruler, console.look.surface(&board.shape));
    let widest = |labels: &[String]| labels.iter().map(String::len).max().unwrap_or(1);
    let (margin, cell) =
        (widest(&board.rows), widest(&board.columns).max(board.longest_symbol()) + 1);
    let edge = Style::new().bg_color(surface.ground);
    let border = if edge.is_plain() { "" } else { " " };
    let indent = margin + 1 + border.len();
    let heading: String = board.columns.iter().map(|label| format!("{label:<cell$}")).collect();
    let mut lines = vec![format!("{:indent$}{}", "", heading.trim_end())];
    for (label, spots) in board.rows.iter().zip(board.spots.chunks(board.columns.len())) {
        let mut line = format!("{label:>margin$} {edge}{border}{edge:#}");
        for (column, spot) in spots.iter().enumerate() {
            let (mark, style) = mark(console, board, spot);
            if console.can_align && mark.chars().any(Ruler::is_ambiguous) {
                // Blank the cell, write the stone at its start, and go to the next by number.
                let start = indent + column * cell + 1;
                line += &format!(
                    "{style}{:cell$}\x1b[{start}G{mark}{style:#}\x1b[{}G",
                    "",
                    start + cell
                );
            } else {
                line += &format!("{style}{mark}{0:1$}{style:#}", "", cell - ruler.width(&mark));
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// The pieces, and beside them the map of point numbers.
fn graph(console: &Console, board: &BoardView, joins: &[(Point, Point)]) -> Vec<String> {
    const WIDTH: usize = 24;
    let place = |point: Point| (usize::from(point.column()) * 4, usize::from(point.row()) * 2);
    let height = board.spots.iter().map(|spot| place(spot.point).1 + 1).max().unwrap_or(0);
    let mut cells = vec![vec![" ".to_owned(); 2 * WIDTH]; height];
    for &(from, to) in joins {
        let ((x1, y1), (x2, y2)) = (place(from), place(to));
        for offset in [0, WIDTH] {
            cells[(y1 + y2) / 2][(x1 + x2) / 2 + offset] = stroke(from, to).to_string();
        }
    }
    for spot in &board.spots {
        let ((x, y), (mark, style)) = (place(spot.point), mark(console, board, spot));
        let style = if spot.owner.is_some() { style.bg_color(None) } else { Style::new() };
        cells[y][x] = format!("{style}{mark}{style:#}");
        cells[y][x + WIDTH].clone_from(&spot.name);
    }
    let (left, right) = (console.lang.board_heading(), console.lang.map_heading());
    let heading = format!("{left}{0:1$}{right}", "", WIDTH - console.look.ruler.width(&left));
    let rows = cells.into_iter().map(|row| row.concat().trim_end().to_owned());
    [heading].into_iter().chain(rows).collect()
}
