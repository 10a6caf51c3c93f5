//! Each seat's own piece. No two differ by colour alone.

use anstyle::AnsiColor::*;
use anstyle::Color;
use sanban_app::session::{BoardView, Figure, Shape, symbol};
use sanban_app::setup::Theme;
use sanban_core::Seat;

use super::palette::Surface;
use super::{Depth, Look};

pub struct Stone {
    /// One character or two, and at most two columns.
    pub mark: String,
    pub colour: Option<Color>,
}

impl Look {
    /// The colours of a board of this shape.
    pub fn surface(&self, shape: &Shape) -> Surface {
        let palette = self.palette();
        match shape {
            Shape::Squares => palette.felt,
            Shape::Crossings => palette.wood,
            Shape::Graph(_) => palette.field,
        }
    }

    /// The piece of `seat`, to be shown on the board's own ground.
    pub fn stone(&self, board: &BoardView, seat: Seat) -> Stone {
        let animal = |mark: &str, colour| Stone { mark: mark.to_owned(), colour };
        match board.figure(seat) {
            Figure::Black => self.black_or_white(true),
            Figure::White => self.black_or_white(false),
            Figure::Hound => animal("H", self.depth.colour(0xff7a5c, 203, BrightRed)),
            Figure::Hare => animal("R", self.depth.colour(0x7db9ff, 75, BrightBlue)),
            Figure::Own => self.one_of_many(board.team_of(seat)),
        }
    }

    pub fn black_or_white(&self, is_black: bool) -> Stone {
        let white = self.depth.colour(0xf7f5ee, 231, BrightWhite);
        let black = self.depth.colour(0x15161a, 16, Black);
        let marks = match self.theme {
            Theme::Classic => ["*", "o"],
            // On a ground that is not ours, ● would read as white wherever the terminal is dark.
            _ if self.depth == Depth::None || !self.unicode => ["X", "O"],
            // In white ink ○ would be a faint ring; this fills it, and is still not the same character.
            _ => ["●", "◉"],
        };
        let (mark, colour) = if is_black { (marks[0], black) } else { (marks[1], white) };
        Stone { mark: mark.to_owned(), colour }
    }

    fn one_of_many(&self, seat: Seat) -> Stone {
        const ON_WOOD: [(u32, u8, anstyle::AnsiColor); 7] = [
            (0x15161a, 16, Black),
            (0xf7f5ee, 231, BrightWhite),
            (0xb3140f, 124, Red),
            (0x143fb3, 19, Blue),
            (0x0b5c24, 22, Black),
            (0x7a1596, 90, Magenta),
            (0x04545e, 23, Blue),
        ];
        let (rgb, indexed, basic) = ON_WOOD[seat.index() % ON_WOOD.len()];
        Stone { mark: symbol(seat, self.unicode), colour: self.depth.colour(rgb, indexed, basic) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::look::Ruler;

    #[test]
    fn all_400_seats_have_their_own_mark_of_at_most_two_columns() {
        for theme in [Theme::Modern, Theme::Ascii] {
            let look = Look::new(theme, Depth::None, Ruler::Wide);
            let seats = (1..=400).filter_map(Seat::new);
            let marks: HashSet<_> = seats.map(|seat| look.one_of_many(seat).mark).collect();
            assert_eq!(marks.len(), 400);
            assert!(marks.iter().all(|mark| (1..=2).contains(&Ruler::Wide.width(mark))));
            assert_eq!(marks.iter().all(|mark| mark.is_ascii()), theme == Theme::Ascii);
        }
    }
}
