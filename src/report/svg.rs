//! Boards and the graph, for the page. Their colours are in its style sheet.

use std::fmt::Write;

use sanban_app::coach::Label;
use sanban_app::session::{BoardView, Figure, Mark, ReviewView, Shape, Spot};
use sanban_core::Point;

use super::markup::{class, escaped};

/// From one point of a grid to the next.
const CELL: u32 = 10;

pub fn board(board: &BoardView, description: &str) -> String {
    let (kind, step) = match board.shape {
        Shape::Squares => ("felt", CELL),
        Shape::Crossings => ("wood", CELL),
        Shape::Graph(_) => ("field", 2 * CELL),
    };
    let centre = |point: Point| {
        let place = |line: u8| CELL + 3 + step * u32::from(line);
        (place(point.column()), place(point.row()))
    };
    let centres = || board.spots.iter().map(|spot| centre(spot.point));
    let (right, bottom) = centres().fold((0, 0), |far, (x, y)| (x.max(far.0), y.max(far.1)));
    let (first, rim) = (CELL + 3, if board.rows.is_empty() { CELL + 3 } else { 8 });
    let mut lines = String::new();
    match &board.shape {
        Shape::Graph(joins) => {
            for ((x1, y1), (x2, y2)) in joins.iter().map(|&(from, to)| (centre(from), centre(to))) {
                let _ = write!(lines, "M{x1} {y1}L{x2} {y2}");
            }
        }
        shape => {
            let out = if *shape == Shape::Squares { CELL / 2 } else { 0 };
            let (near, far) = (first - out, right + out);
            for at in (near..=far).step_by(CELL as usize) {
                let _ = write!(lines, "M{near} {at}H{far}M{at} {near}V{far}");
            }
        }
    }
    let (width, height, description) = (right + rim, bottom + rim, escaped(description));
    let mut svg = format!(
        r#"<svg class="board {kind}" viewBox="0 0 {width} {height}" role="img" aria-label="{description}"><path d="{lines}"/>"#
    );
    for (at, (column, row)) in
        (first..).step_by(CELL as usize).zip(board.columns.iter().zip(&board.rows))
    {
        let _ =
            write!(svg, r#"<text x="{at}" y="4">{column}</text><text x="4" y="{at}">{row}</text>"#);
    }
    for spot in &board.spots {
        svg += &point(board, spot, centre(spot.point));
    }
    svg + "</svg>"
}

fn point(board: &BoardView, spot: &Spot, (x, y): (u32, u32)) -> String {
    let is_graph = matches!(board.shape, Shape::Graph(_));
    let radius = if is_graph { 6.0 } else { 4.3 };
    let circle =
        |class: &str, r: f32| format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="{r}"/>"#);
    let text =
        |class: &str, text: &str| format!(r#"<text class="{class}" x="{x}" y="{y}">{text}</text>"#);
    let named = |class| circle(class, radius) + &text("name", &spot.name);
    let piece = match spot.owner.map(|seat| (board.figure(seat), seat)) {
        None if is_graph => named("empty"),
        None => String::new(),
        Some((Figure::Hound, _)) => named("hound"),
        Some((Figure::Hare, _)) => named("hare"),
        Some((Figure::Black, _)) => circle("black", radius),
        Some((Figure::White, _)) => circle("white", radius),
        Some((Figure::Own, seat)) => {
            // Steps of the golden angle keep neighbouring seats' hues apart.
            let hue = u32::from(seat.number()) * 137 % 360;
            let stone =
                format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="hsl({hue} 70% 75%)"/>"#);
            stone + &text("name", &seat.to_string())
        }
    };
    let mark = match spot.mark {
        Some(Mark::Last) => circle("played", radius),
        Some(Mark::Hint) => circle("better", radius),
        Some(Mark::Reason) => circle("reason", radius),
        _ => String::new(),
    };
    piece + &mark
}

/// The outlook move by move. Each error is a dot that leads to `#{anchor}{number}`.
pub fn graph(review: &ReviewView, errors: &[(usize, Label, &str)], anchor: &str) -> String {
    const WIDTH: f32 = 600.0;
    const HALF: f32 = 70.0;
    let x = |number: usize| WIDTH * number as f32 / review.graph.len().max(1) as f32;
    let y = |number: usize| HALF * (1.0 - 0.9 * review.graph[number - 1].unwrap_or(0.0));
    let outline: String = (1..=review.graph.len())
        .map(|number| format!("L{:.1} {:.1}", x(number), y(number)))
        .collect();
    let mut svg = format!(
        r#"<svg class="graph" viewBox="-8 0 616 158"><rect width="{WIDTH}" height="140"/><path class="outlook" d="M0 {HALF}{outline}V{HALF}Z"/><path class="axis" d="M0 {HALF}H{WIDTH}"/>"#
    );
    let step = 10 * review.graph.len().div_ceil(200).max(1);
    for number in (step..=review.graph.len()).step_by(step) {
        let _ = write!(svg, r#"<text x="{:.1}" y="150">{number}</text>"#, x(number));
    }
    if let Some(index) = review.turning_point {
        let _ = write!(svg, r#"<path class="turn" d="M{:.1} 0V140"/>"#, x(index + 1));
    }
    for &(number, label, title) in errors {
        let (x, y, class, title) = (x(number), y(number), class(label), escaped(title));
        let _ = write!(
            svg,
            r##"<a href="#{anchor}{number}"><title>{title}</title><circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="4.5"/></a>"##
        );
    }
    svg + "</svg>"
}
