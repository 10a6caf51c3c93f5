//! Refereeing a bot: a line of JSON goes out, and a move comes back.

use sanban_core::{Game, Limits, Move};

use super::dialect::{Dialect, read_move};
use super::exchange::Exchange;
use super::fault::Fault;
use crate::pipe::excerpt;
use crate::record::State;

pub struct Bot;

impl Dialect for Bot {
    fn prepare(&mut self, link: &mut Exchange, _: &Game, _: &Limits) -> Result<(), Fault> {
        // Left where it is, a stray line would pass for the next move.
        match link.unasked() {
            Some(line) => Err(link.unless_flooded(Fault::Unasked { line: excerpt(&line) })),
            None => Ok(()),
        }
    }

    fn ask(&mut self, link: &mut Exchange, game: &Game) -> Result<Move, Fault> {
        link.send(State::of(game).to_json());
        let answer = link.expect(|line| Some(Ok(line.to_owned())))?;
        read_move(game, &answer).map_err(|fault| match fault {
            Fault::Unreadable { answer } => link.unless_flooded(Fault::Chatter { line: answer }),
            _ => fault,
        })
    }
}
