//! What an Othello player sees on a board: corners, edges, regions and the frontier.

use std::collections::BTreeSet;

use sanban_core::{Move, Point, Position, Seat};

use crate::positions::after;

pub fn corners(position: &Position) -> [Point; 4] {
    let far = position.rules().size() - 1;
    [(0, 0), (far, 0), (0, far), (far, far)].map(|(column, row)| Point::new(column, row))
}

/// The squares on which the side to move can play.
pub fn playable(position: &Position) -> Vec<Point> {
    position.legal_moves().into_iter().filter_map(Move::target).collect()
}

/// The corners that the side to move can take.
pub fn open_corners(position: &Position) -> Vec<Point> {
    let is_open = |&corner: &Point| position.check(Move::Place(corner)).is_ok();
    corners(position).into_iter().filter(is_open).collect()
}

/// The position after each legal move, a pass included.
pub fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(|played| position.after(played))
}

/// A corner that the side to move cannot keep its opponent from taking next.
pub fn lost_corner(position: &Position) -> Option<Point> {
    position.to_move()?;
    let children: Vec<_> = children(position).collect();
    let is_lost =
        |&corner: &Point| children.iter().all(|next| next.check(Move::Place(corner)).is_ok());
    corners(position).into_iter().find(is_lost)
}

/// The same discs with the other side to move, unless the game is over.
pub fn turned(position: &Position) -> Option<Position> {
    Position::set_up(*position.rules(), &position.pieces(), position.to_move()?.other()).ok()
}

/// The same discs with this side to move.
pub fn turn_of(position: &Position, seat: Seat) -> Option<Position> {
    if position.to_move()? == seat { Some(position.clone()) } else { turned(position) }
}

/// Whether the game is over with discs of one colour only.
pub fn is_wiped_out(position: &Position) -> bool {
    position.count(Seat::FIRST) == 0 || position.count(Seat::SECOND) == 0
}

pub fn neighbours(position: &Position, point: Point) -> impl Iterator<Item = Point> {
    let around = |at: u8| at.saturating_sub(1)..=at + 1;
    around(point.row())
        .flat_map(move |row| around(point.column()).map(move |column| Point::new(column, row)))
        .filter(move |&other| other != point && position.rules().contains(other))
}

/// The empty corner that a square touches.
pub fn empty_corner_beside(position: &Position, square: Point) -> Option<Point> {
    neighbours(position, square)
        .find(|&point| corners(position).contains(&point) && position.at(point).is_none())
}

/// An empty square and all that are joined to it, also diagonally.
pub fn region(position: &Position, square: Point) -> Vec<Point> {
    let (mut region, mut done) = (vec![square], 0);
    while let Some(&point) = region.get(done) {
        for next in neighbours(position, point) {
            if position.at(next).is_none() && !region.contains(&next) {
                region.push(next);
            }
        }
        done += 1;
    }
    region
}

/// The regions of an odd number of squares in which only the side to move can play.
pub fn own_odd_regions(position: &Position) -> usize {
    let others = turned(position).map(|it| playable(&it)).unwrap_or_default();
    let regions = playable(position).into_iter().map(|square| region(position, square));
    let own = regions.filter(|it| it.len() % 2 == 1 && !it.iter().any(|at| others.contains(at)));
    own.map(|region| region.into_iter().min()).collect::<BTreeSet<_>>().len()
}

pub fn is_outer(position: &Position, disc: Point) -> bool {
    neighbours(position, disc).any(|next| position.at(next).is_none())
}

/// The discs that a move flipped and that now touch an empty square.
pub fn outer_flips(before: &Position, now: &Position) -> Vec<Point> {
    let is_flipped = |point| before.at(point).is_some() && before.at(point) != now.at(point);
    now.rules().points().filter(|&point| is_flipped(point) && is_outer(now, point)).collect()
}

/// Whether a move flips only inner discs.
pub fn is_quiet(position: &Position, square: Point) -> bool {
    after(position, Move::Place(square)).is_some_and(|next| outer_flips(position, &next).is_empty())
}

/// The edge discs that a move made safe for good for the side that played it.
pub fn secured(before: &Position, now: &Position) -> Vec<Point> {
    let Some(seat) = before.to_move() else { return Vec::new() };
    stable_edges(now, seat).difference(&stable_edges(before, seat)).copied().collect()
}

pub fn edges(position: &Position) -> [Vec<Point>; 4] {
    let far = position.rules().size() - 1;
    let row = |row| (0..=far).map(|along| Point::new(along, row)).collect();
    let column = |column| (0..=far).map(|along| Point::new(column, along)).collect();
    [row(0), row(far), column(0), column(far)]
}

/// A seat's discs that lie along an edge in an unbroken row from its corner.
pub fn anchored(position: &Position, seat: Seat) -> BTreeSet<Point> {
    let (is_own, edges) = (|point: &&Point| position.at(**point) == Some(seat), edges(position));
    let rows = edges
        .iter()
        .flat_map(|it| it.iter().take_while(is_own).chain(it.iter().rev().take_while(is_own)));
    rows.copied().collect()
}

/// Those, and its discs on a full edge.
fn stable_edges(position: &Position, seat: Seat) -> BTreeSet<Point> {
    let is_full = |edge: &Vec<Point>| edge.iter().all(|&point| position.at(point).is_some());
    let full = edges(position).into_iter().filter(is_full).flatten();
    full.filter(|&point| position.at(point) == Some(seat)).chain(anchored(position, seat)).collect()
}
