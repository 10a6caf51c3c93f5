//! A board as the page is told of it. Points are referred to by their place in `spots`.

use sanban_core::{Game, Seat};
use serde::Serialize;

use super::code_of;
use crate::session::{BoardView, Figure, Shape, Spot, symbol};
use crate::setup::Coords;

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
    /// Each seat's piece, unless every seat has a symbol.
    figures: Vec<String>,
    numbers: Vec<(usize, u8)>,
    marks: Vec<(usize, String)>,
    /// Live values: each has its text, its rank, and whether it is exact.
    tags: Vec<(usize, String, usize, bool)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    labels: Vec<(usize, String)>,
}

/// A board that is only looked at.
#[derive(Serialize)]
pub struct Picture {
    layout: Layout,
    pieces: Pieces,
}

impl Picture {
    pub fn of_game(game: &Game) -> Self {
        Self::of(&BoardView::of(game, Coords::A1))
    }

    pub fn of(board: &BoardView) -> Self {
        Self { layout: Layout::of(board), pieces: Pieces::of(board) }
    }
}

impl Layout {
    pub fn of(board: &BoardView) -> Self {
        let rules = board.rules;
        let lines = if let Shape::Graph(lines) = &board.shape { &lines[..] } else { &[] };
        let crowd = board.seats().filter(|&seat| board.figure(seat) == Figure::Own);
        let spots = board.spots.iter().map(|spot| {
            (rules.point_name(spot.point), spot.name.clone(), spot.point.column(), spot.point.row())
        });
        Self {
            shape: code_of(&board.shape),
            columns: board.columns.clone(),
            rows: board.rows.clone(),
            spots: spots.collect(),
            lines: lines.iter().map(|&(from, to)| [board.index(from), board.index(to)]).collect(),
            symbols: crowd.map(|seat| symbol(board.team_of(seat), true)).collect(),
        }
    }
}

impl Pieces {
    pub fn of(board: &BoardView) -> Self {
        let figures = board.seats().map(|seat| board.figure(seat));
        let tags = sparse(board, |spot| spot.tag.clone()).into_iter();
        Self {
            owners: board.spots.iter().map(|spot| spot.owner.map_or(0, Seat::number)).collect(),
            figures: figures.take_while(|&it| it != Figure::Own).map(|it| code_of(&it)).collect(),
            numbers: sparse(board, |spot| spot.number),
            marks: sparse(board, |spot| spot.mark.as_ref().map(code_of)),
            tags: tags.map(|(index, tag)| (index, tag.text, tag.rank, tag.is_exact)).collect(),
            labels: sparse(board, |spot| spot.label.clone()),
        }
    }
}

/// What only some spots have, each after its spot's place.
fn sparse<T>(board: &BoardView, of: fn(&Spot) -> Option<T>) -> Vec<(usize, T)> {
    board.spots.iter().enumerate().filter_map(|(index, spot)| Some((index, of(spot)?))).collect()
}
