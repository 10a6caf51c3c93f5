//! The board as the protocol knows it: stones that are the engine's or its opponent's, in no
//! promised order and with no colours.

use sanban_core::{Move, MoveError, Point, Position, Rules, Seat};

use crate::notation::gomocup::{self, write_move};
use crate::pipe::excerpt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Own,
    Opponent,
}

#[derive(Clone)]
pub struct Board {
    size: u8,
    moves: Vec<(Move, Side)>,
}

impl Board {
    pub const fn new(size: u8) -> Self {
        Self { size, moves: Vec::new() }
    }

    pub const fn size(&self) -> u8 {
        self.size
    }

    pub fn moves(&self) -> Vec<Move> {
        self.moves.iter().map(|&(played, _)| played).collect()
    }

    pub fn has_pass(&self) -> bool {
        self.moves.iter().any(|&(played, _)| played == Move::Pass)
    }

    /// Reads `x,y`.
    pub fn read_move(&self, text: &str) -> Result<Move, String> {
        gomocup::read_move(text, self.size).map_err(|error| match error {
            MoveError::OffBoard => format!("{} is off the {1}x{1} board", excerpt(text), self.size),
            _ => format!("\"{}\" is not a point x,y", excerpt(text)),
        })
    }

    pub fn add(&mut self, played: Move, side: Side) -> Result<(), String> {
        if played != Move::Pass && self.moves.iter().any(|&(earlier, _)| earlier == played) {
            return Err(format!("{} is taken", write_move(played)));
        }
        self.moves.push((played, side));
        Ok(())
    }

    /// Adds a line `x,y,field` of a `BOARD` command.
    pub fn add_line(&mut self, line: &str) -> Result<(), String> {
        let (point, side) = match line.rsplit_once(',').map(|(point, field)| (point, field.trim()))
        {
            Some((point, "1")) => (point, Side::Own),
            Some((point, "2")) => (point, Side::Opponent),
            Some((point, "3")) if point.contains(',') => {
                return Err("the continuous game (field 3) is not played".to_owned());
            }
            _ => return Err(format!("\"{}\" is not a stone x,y,1 or x,y,2", excerpt(line))),
        };
        self.add(self.read_move(point)?, side)
    }

    pub fn take_back(&mut self, played: Move) -> Result<(), String> {
        let index = self.moves.iter().rposition(|&(earlier, _)| earlier == played);
        self.moves.remove(index.ok_or_else(|| format!("{} is empty", write_move(played)))?);
        Ok(())
    }

    /// The position with the engine to move. The opponent's last stone is played and not set up,
    /// since the weaker levels look where it fell.
    pub fn position(&self, rules: Rules) -> Result<Position, String> {
        if let [earlier @ .., (last @ Move::Place(_), Side::Opponent)] = &self.moves[..] {
            let mut position = self.set_up(rules, earlier, self.seat(Side::Opponent))?;
            if position.play(*last).is_ok() && position.outcome().is_none() {
                return Ok(position);
            }
        }
        self.set_up(rules, &self.moves, self.seat(Side::Own))
    }

    /// The points forbidden to the side whose turn it is, which need not be the engine.
    pub fn forbidden(&self, rules: Rules) -> Result<Vec<Point>, String> {
        let is_whites_turn = 2 * self.moves_of(Seat::FIRST) > self.moves.len();
        let mover = if is_whites_turn { Seat::SECOND } else { Seat::FIRST };
        Ok(self.set_up(rules, &self.moves, mover)?.forbidden())
    }

    fn moves_of(&self, seat: Seat) -> usize {
        self.moves.iter().filter(|&&(_, side)| self.seat(side) == seat).count()
    }

    /// Only Renju tells the colours apart, and there the first stone is promised to be Black's.
    fn seat(&self, side: Side) -> Seat {
        let black = self.moves.first().map_or(Side::Own, |&(_, first)| first);
        if side == black { Seat::FIRST } else { Seat::SECOND }
    }

    fn set_up(
        &self,
        rules: Rules,
        moves: &[(Move, Side)],
        mover: Seat,
    ) -> Result<Position, String> {
        let stone = |&(played, side): &(Move, Side)| Some((played.target()?, self.seat(side)));
        let stones: Vec<_> = moves.iter().filter_map(stone).collect();
        Position::set_up(rules, &stones, mover).map_err(|error| error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use sanban_core::GomokuRule;

    use super::*;

    fn after(lines: &str) -> (Board, Position) {
        let mut board = Board::new(15);
        lines.split(' ').try_for_each(|line| board.add_line(line)).unwrap();
        let position = board.position(Rules::gomoku(15, GomokuRule::Renju, 2).unwrap()).unwrap();
        (board, position)
    }

    #[test]
    fn the_engine_knows_the_opponents_last_stone() {
        for (lines, mover) in [("7,7,2", Seat::SECOND), ("0,0,1 7,7,2", Seat::FIRST)] {
            let (board, position) = after(lines);
            let sanban_rules::Board::Gomoku(gomoku) = &position.board else { panic!("not Gomoku") };
            assert_eq!(gomoku.last(), board.moves().pop());
            assert_eq!(position.to_move(), Some(mover));
        }
    }

    #[test]
    fn a_stone_on_a_forbidden_point_is_the_managers_to_judge() {
        let (_, position) = after("5,7,2 0,0,1 6,7,2 14,0,1 7,5,2 0,14,1 7,6,2 14,14,1 7,7,2");
        assert_eq!((position.pieces().len(), position.to_move()), (9, Some(Seat::SECOND)));
    }
}
