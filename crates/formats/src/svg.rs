//! A diagram of the position that a game reaches, with each piece's move number.

use std::collections::HashMap;

use sanban_rules::{Colour, GameKind, Move, Point, Position, Rules, Seat};

use crate::Record;

const CELL: u32 = 40;
const LINE_HEIGHT: u32 = 24;
const INK: &str = "#1c1c1c";
const PAPER: &str = "#fbfaf6";
const LAST_MOVE: &str = "#e5484d";

pub fn write(record: &Record) -> String {
    let (rules, captions) = (record.rules(), captions(record));
    let (columns, rows) = match rules.kind() {
        GameKind::Hounds => (9, 5),
        GameKind::Othello | GameKind::Gomoku => (u32::from(rules.size()), u32::from(rules.size())),
    };
    let (width, board_height) = ((columns + 2) * CELL, (rows + 1) * CELL + CELL / 2);
    let height = board_height + captions.len() as u32 * LINE_HEIGHT + CELL / 4;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         height=\"{height}\" font-family=\"sans-serif\" text-anchor=\"middle\" role=\"img\">\n"
    );
    svg.extend(captions.first().map(|title| format!("<title>{}</title>\n", escape(title))));
    svg += &format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n");
    svg += &match rules.kind() {
        GameKind::Hounds => graph(rules),
        GameKind::Othello | GameKind::Gomoku => grid(rules),
    };
    svg += &pieces(record);
    for (caption, line) in captions.iter().zip(0..) {
        // A long line is set smaller, so that it stays on the page.
        let ems = caption.chars().map(|c| if c.is_ascii() { 6 } else { 10 }).sum::<usize>();
        let size = ((width - CELL) as usize * 10 / ems.max(1)).clamp(1, 16) as u32;
        svg += &text((width / 2, board_height + line * LINE_HEIGHT + 4), size, INK, caption);
    }
    svg + "</svg>\n"
}

/// The lines under the board. They hold no words of ours, and so need no language.
fn captions(record: &Record) -> Vec<String> {
    let rules = record.rules();
    let name = |seat: Seat| {
        let mark = match (rules.kind(), rules.colours(), record.colour_of(seat)) {
            (GameKind::Hounds, ..) | (_, 1 | 3.., _) => format!("{seat}:"),
            (.., Colour::BLACK) => "●".to_owned(),
            _ => "○".to_owned(),
        };
        Some(format!("{mark} {}", record.name(seat)?))
    };
    let mut players: Vec<_> = rules.all_seats().map(name).collect();
    players.insert(1, record.result());
    let joined =
        |parts: Vec<Option<String>>| parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
    let occasion = [record.event(), record.date()].map(|part| part.map(str::to_owned));
    let mut captions = vec![joined(players), joined(occasion.into())];
    if rules.kind() == GameKind::Hounds {
        // Its pieces move, so the numbers go with the moves.
        let moves: Vec<_> = (1..)
            .zip(record.game().move_names())
            .map(|(n, name)| Some(format!("{n}. {name}")))
            .collect();
        captions.extend(moves.chunks(5).map(|moves| joined(moves.to_vec())));
    }
    captions.retain(|caption| !caption.is_empty());
    captions
}

fn centre(point: Point, rules: &Rules) -> (u32, u32) {
    let step = if rules.kind() == GameKind::Hounds { 2 * CELL } else { CELL };
    let place = |line: u8| CELL + CELL / 2 + u32::from(line) * step;
    (place(point.column()), place(point.row()))
}

fn grid(rules: &Rules) -> String {
    let (size, is_othello) = (u32::from(rules.size()), rules.kind() == GameKind::Othello);
    let (side, colour) = (size * CELL, if is_othello { "#2e8b57" } else { "#e3b96b" });
    let mut svg = format!(
        "<rect x=\"{CELL}\" y=\"{CELL}\" width=\"{side}\" height=\"{side}\" fill=\"{colour}\"/>\n"
    );
    // Discs lie between the lines, and stones on them.
    let (first, gaps) = if is_othello { (CELL, size) } else { (CELL + CELL / 2, size - 1) };
    let (last, places) = (first + gaps * CELL, (0..=gaps).map(|line| first + line * CELL));
    let path: String =
        places.map(|at| format!("M{first} {at}H{last}M{at} {first}V{last}")).collect();
    svg +=
        &format!("<path d=\"{path}\" stroke=\"{INK}\" stroke-linecap=\"square\" fill=\"none\"/>\n");
    for line in 0..rules.size() {
        let point = Point::new(line, line);
        let ((x, y), name) = (centre(point, rules), rules.point_name(point));
        svg += &text((x, CELL * 5 / 8), 15, INK, &name[..1]);
        svg += &text((CELL * 5 / 8, y), 15, INK, &name[1..]);
    }
    svg
}

fn graph(rules: &Rules) -> String {
    let line = |(from, to)| {
        let ((x1, y1), (x2, y2)) = (centre(from, rules), centre(to, rules));
        format!("M{x1} {y1}L{x2} {y2}")
    };
    let path: String = rules.lines().into_iter().map(line).collect();
    let mut svg =
        format!("<path d=\"{path}\" stroke=\"{INK}\" stroke-width=\"2\" fill=\"none\"/>\n");
    for point in rules.points() {
        svg += &circle(centre(point, rules), 13, PAPER, INK);
        svg += &text(centre(point, rules), 13, INK, &rules.point_name(point));
    }
    svg
}

fn pieces(record: &Record) -> String {
    let (position, rules) = (record.game().position(), record.rules());
    // A pass is not numbered in Othello, where the numbers run to the count of squares.
    let is_numbered = |played: &Move| {
        played.target().is_some() || *played == Move::Pass && rules.kind() != GameKind::Othello
    };
    let moves = record.board_moves().map(|(_, played)| played).filter(is_numbered).zip(1..);
    let numbers: HashMap<Point, u32> =
        moves.filter_map(|(played, n)| Some((played.target()?, n))).collect();
    let last = numbers.iter().max_by_key(|&(_, number)| number).map(|(&point, _)| point);
    let mut svg = String::new();
    for (point, seat) in position.pieces() {
        let (at, (fill, ink)) = (centre(point, rules), colours(position, record.colour_of(seat)));
        svg += &circle(at, CELL / 2 - 2, &fill, INK);
        let label = match rules.kind() {
            GameKind::Hounds => Some(rules.point_name(point)),
            GameKind::Othello | GameKind::Gomoku => numbers.get(&point).map(u32::to_string),
        };
        let ink = if Some(point) == last && rules.colours() == 2 && rules.kind() != GameKind::Hounds
        {
            LAST_MOVE
        } else {
            ink
        };
        svg.extend(label.map(|label| text(at, if label.len() > 2 { 15 } else { 18 }, ink, &label)));
    }
    svg
}

/// The colour of a piece, and of the number on it.
fn colours(position: &Position, colour: Colour) -> (String, &'static str) {
    let (fill, ink) = match (position.rules().kind(), colour) {
        (GameKind::Hounds, Colour::BLACK) => ("#c0392b", "#fff"),
        (GameKind::Hounds, _) => ("#2563c9", "#fff"),
        (_, Colour::BLACK) => ("#111", "#fff"),
        (_, Colour::WHITE) => ("#fff", INK),
        // Steps of the golden angle keep any number of hues apart.
        _ => return (format!("hsl({},70%,70%)", u32::from(colour.number()) * 137 % 360), INK),
    };
    (fill.to_owned(), ink)
}

fn circle((x, y): (u32, u32), radius: u32, fill: &str, stroke: &str) -> String {
    format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{stroke}\"/>\n")
}

/// Text centred on a place.
fn text((x, y): (u32, u32), size: u32, fill: &str, text: &str) -> String {
    let (baseline, text) = (y + size * 7 / 20, escape(text));
    format!("<text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\" fill=\"{fill}\">{text}</text>\n")
}

fn escape(text: &str) -> String {
    quick_xml::escape::escape(text).into_owned()
}
