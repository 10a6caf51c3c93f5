//! The ways in which people name points: letter and number, or two numbers.

use clap::ValueEnum;
use sanban_core::{Move, MoveError, Point, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::games::is_grid;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Coords {
    /// A letter and a number
    #[default]
    A1,
    /// Column and row, from 0 at the top left
    Zero,
    /// Column and row, from 1 at the top left
    One,
}

/// What a person has typed so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Whole(Move),
    /// A column, which needs its row.
    Column(u8),
    /// The place of a piece, which needs somewhere to go.
    Piece(Point),
}

impl Coords {
    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::A1 => lang.letters(),
            Self::Zero => lang.numbers_from(0),
            Self::One => lang.numbers_from(1),
        }
    }

    /// The number of the first column and row, if they are numbered.
    pub fn origin(self, rules: &Rules) -> Option<u8> {
        match self {
            _ if !is_grid(rules) => None,
            Self::A1 => None,
            Self::Zero => Some(0),
            Self::One => Some(1),
        }
    }

    /// The labels of a point's column and row.
    pub fn labels(self, rules: &Rules, point: Point) -> (String, String) {
        match self.origin(rules) {
            Some(origin) => {
                ((point.column() + origin).to_string(), (point.row() + origin).to_string())
            }
            None => {
                let mut column = rules.point_name(point);
                let row = column.split_off(1);
                (column, row)
            }
        }
    }

    pub fn point_name(self, rules: &Rules, point: Point) -> String {
        let (column, row) = self.labels(rules, point);
        if self.origin(rules).is_some() { format!("({column},{row})") } else { column + &row }
    }

    /// With blanks between.
    pub fn point_names(self, rules: &Rules, points: &[Point]) -> String {
        points.iter().map(|&point| self.point_name(rules, point)).collect::<Vec<_>>().join(" ")
    }

    pub fn move_name(self, rules: &Rules, played: Move) -> String {
        match played {
            Move::Place(point) => self.point_name(rules, point),
            _ => rules.move_name(played),
        }
    }

    /// Reads a move, half of one, or the half that completes `begun`.
    /// The usual notation is understood whatever the coordinates.
    pub fn read(
        self,
        position: &Position,
        begun: Option<Reading>,
        text: &str,
    ) -> Result<Reading, MoveError> {
        let rules = position.rules();
        let Some(numbers) = numbers(text) else {
            return rules.parse_move(text).map(Reading::Whole);
        };
        if !is_grid(rules) {
            return read_step(position, begun, &numbers);
        }
        let origin = self.origin(rules).ok_or(MoveError::Unreadable)?;
        let line = |digits: &str| {
            let index = digits.parse::<u8>().ok().and_then(|number| number.checked_sub(origin));
            index.filter(|&index| index < rules.size()).ok_or(MoveError::OffBoard)
        };
        let place = |column, row| Ok(Reading::Whole(Move::Place(Point::new(column, row))));
        let has_single_digits = rules.size() + origin <= 10;
        match (begun, &numbers[..]) {
            (Some(Reading::Column(column)), [row]) => place(column, line(row)?),
            (_, [both]) if both.len() == 2 && has_single_digits => {
                place(line(&both[..1])?, line(&both[1..])?)
            }
            (_, [column]) => line(column).map(Reading::Column),
            (_, [column, row]) => place(line(column)?, line(row)?),
            _ => Err(MoveError::Unreadable),
        }
    }
}

/// The point with this name in the usual notation.
pub fn point_named(rules: &Rules, name: &str) -> Result<Point, MoveError> {
    let named = rules.points().find(|&point| rules.point_name(point).eq_ignore_ascii_case(name));
    named.ok_or(MoveError::OffBoard)
}

/// The numbers in a text that holds nothing else but blanks, commas and brackets.
fn numbers(text: &str) -> Option<Vec<&str>> {
    let words = text.split(|c: char| c.is_whitespace() || "(),、".contains(c));
    let numbers: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    numbers.iter().all(|word| word.bytes().all(|digit| digit.is_ascii_digit())).then_some(numbers)
}

/// A hound is named by its own number; the hare, being alone, need not be named.
fn read_step(
    position: &Position,
    begun: Option<Reading>,
    numbers: &[&str],
) -> Result<Reading, MoveError> {
    let rules = position.rules();
    let own: Vec<Point> =
        rules.points().filter(|&at| position.at(at) == position.to_move()).collect();
    let point = |name| point_named(rules, name);
    let piece = |name: &str| {
        let is_named = |&at: &Point| {
            position.piece_number(at).is_some_and(|number| name.parse() == Ok(number))
        };
        own.iter().copied().find(is_named).ok_or(MoveError::NotYourPiece)
    };
    let step = |from, to| Ok(Reading::Whole(Move::Step(from, point(to)?)));
    match (begun, &own[..], numbers) {
        (Some(Reading::Piece(from)), _, [to]) | (_, &[from], [to]) => step(from, to),
        (_, [_], [from, to]) => step(point(from)?, to),
        (_, _, [hound]) => piece(hound).map(Reading::Piece),
        (_, _, [hound, to]) => step(piece(hound)?, to),
        _ => Err(MoveError::Unreadable),
    }
}

#[cfg(test)]
mod tests {
    use sanban_core::{Game, GameKind};

    use super::*;

    fn read(
        kind: GameKind,
        moves: &str,
        coords: Coords,
        lines: &[&str],
    ) -> Result<String, MoveError> {
        let game = Game::from_transcript(Rules::usual(kind), moves).unwrap();
        let mut begun = None;
        for line in lines {
            begun = Some(coords.read(game.position(), begun, line)?);
        }
        let Some(Reading::Whole(played)) = begun else { panic!("{begun:?} is half a move") };
        Ok(game.rules().move_name(played))
    }

    #[test]
    fn column_and_row_come_together_or_one_after_the_other() {
        for lines in [&["43"][..], &["4 3"], &["(4,3)"], &["4", "3"], &["1", "d3"]] {
            assert_eq!(read(GameKind::Othello, "", Coords::One, lines).unwrap(), "d3");
        }
        assert_eq!(read(GameKind::Gomoku, "", Coords::Zero, &["12", "0"]).unwrap(), "m15");
        for text in ["0 3", "49", "99999999999999999999 1"] {
            assert_eq!(read(GameKind::Othello, "", Coords::One, &[text]), Err(MoveError::OffBoard));
        }
        assert_eq!(read(GameKind::Othello, "", Coords::A1, &["4 3"]), Err(MoveError::Unreadable));
    }

    #[test]
    fn a_hound_goes_by_its_number_and_the_hare_needs_none() {
        for lines in [&["2", "4"][..], &["2 4"], &["1-4"]] {
            assert_eq!(read(GameKind::Hounds, "", Coords::A1, lines).unwrap(), "1-4");
        }
        assert_eq!(read(GameKind::Hounds, "", Coords::A1, &["4"]), Err(MoveError::NotYourPiece));
        assert_eq!(read(GameKind::Hounds, "1-4", Coords::A1, &["8"]).unwrap(), "10-8");
    }
}
