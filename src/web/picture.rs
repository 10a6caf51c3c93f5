//! A board as the page is told of it. Points are referred to by their place in `spots`.

use sanban_core::{Point, Rules};
use serde::Serialize;

use super::code_of;
use crate::look::{Depth, Look, Ruler};
use crate::table::{Board, Shape, Spot, Theme};

/// What stays the same throughout a game.
#[derive(Serialize)]
pub struct Layout {
    shape: String,
    columns: Vec<String>,
    rows: Vec<String>,
    /// Each has its name in a move, its name to the person, its column and its row.
    spots: Vec<(String, String, u8, u8)>,
    lines: Vec<[usize; 2]>,
    /// What is written on each seat's stones, unless they are black and white.
    symbols: Vec<String>,
}

#[derive(Serialize)]
pub struct Pieces {
    /// Each spot's seat, or 0.
    owners: Vec<u16>,
    black: u16,
    numbers: Vec<(usize, u8)>,
    marks: Vec<(usize, String)>,
    /// Live values: each has its text, its rank, and whether it is exact.
    tags: Vec<(usize, String, usize, bool)>,
}

/// A board that is only looked at.
#[derive(Serialize)]
pub struct Picture {
    layout: Layout,
    pieces: Pieces,
}

impl Picture {
    pub fn of(board: &Board, rules: &Rules) -> Self {
        Self { layout: Layout::of(board, rules), pieces: Pieces::of(board) }
    }
}

pub fn index(board: &Board, point: Point) -> usize {
    board.spots.partition_point(|spot| spot.point < point)
}

impl Layout {
    pub fn of(board: &Board, rules: &Rules) -> Self {
        let lines = if let Shape::Graph(lines) = &board.shape { &lines[..] } else { &[] };
        let look = Look::new(Theme::Modern, Depth::None, Ruler::Narrow);
        let crowd = rules.all_seats().filter(|_| board.seats != 2);
        let spots = board.spots.iter().map(|spot| {
            (rules.point_name(spot.point), spot.name.clone(), spot.point.column(), spot.point.row())
        });
        Self {
            shape: code_of(&board.shape),
            columns: board.columns.clone(),
            rows: board.rows.clone(),
            spots: spots.collect(),
            lines: lines.iter().map(|&(from, to)| [index(board, from), index(board, to)]).collect(),
            symbols: crowd.map(|seat| look.stone(board, seat).mark).collect(),
        }
    }
}

impl Pieces {
    pub fn of(board: &Board) -> Self {
        let spots = || board.spots.iter().enumerate();
        let tag = |(index, spot): (_, &Spot)| {
            spot.tag.clone().map(|tag| (index, tag.text, tag.rank, tag.is_exact))
        };
        Self {
            owners: spots().map(|(_, spot)| spot.owner.map_or(0, |seat| seat.number())).collect(),
            black: board.black.number(),
            tags: spots().filter_map(tag).collect(),
            numbers: spots().filter_map(|(index, spot)| Some((index, spot.number?))).collect(),
            marks: spots()
                .filter_map(|(index, spot)| Some((index, code_of(&spot.mark?))))
                .collect(),
        }
    }
}
