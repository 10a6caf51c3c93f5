//! Set-up positions as Edax puts them in a `FEN` tag: rows from the eighth, `p` black and `P` white.

use sanban_rules::{Point, Position, Seat};

use super::board_string;

/// Also takes a board string, which other programs put there.
pub fn read(text: &str) -> Option<Position> {
    if !text.contains('/') {
        return board_string::position(text).ok();
    }
    let mut fields = text.split_whitespace();
    let (rows, side) = (fields.next()?, fields.next()?);
    let (size, mut cells) = (rows.split('/').count(), String::new());
    for row in rows.rsplit('/').take(10) {
        let start = cells.len();
        for cell in row.replace("10", "55").chars().take(2 * size) {
            match cell {
                'p' => cells.push('X'),
                'P' => cells.push('O'),
                _ => cells += &"-".repeat(cell.to_digit(10)? as usize),
            }
        }
        if cells.len() - start != size {
            return None;
        }
    }
    board_string::position(&(cells + side)).ok()
}

pub fn write(position: &Position) -> String {
    let size = position.rules().size();
    let row = |row: u8| {
        let cell = |column| match position.at(Point::new(column, row)) {
            Some(Seat::FIRST) => 'p',
            Some(_) => 'P',
            None => '-',
        };
        let cells: String = (0..size).map(cell).collect();
        (1..=size)
            .rev()
            .fold(cells, |cells, run| cells.replace(&"-".repeat(run.into()), &run.to_string()))
    };
    let side = if position.turn() == Seat::FIRST { 'b' } else { 'w' };
    format!("{} {side} - - 0 1", (0..size).rev().map(row).collect::<Vec<_>>().join("/"))
}
