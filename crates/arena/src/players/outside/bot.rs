//! Refereeing a bot: a line of JSON goes out, and a move comes back.

use sanban_core::{Game, Limits, Move, MoveError};

use super::driver::{Driver, read_move};
use super::exchange::Exchange;
use crate::pipe::excerpt;
use crate::players::{Cause, Fault};
use sanban_app::record::State;

pub struct Bot;

impl Driver for Bot {
    fn prepare(&mut self, exchange: &mut Exchange, _: &Game, _: &Limits) -> Result<(), Fault> {
        // Left where it is, a stray line would pass for the next move.
        let Some(line) = exchange.unasked() else { return Ok(()) };
        let unasked =
            Fault::forfeit(Cause::ProtocolError, |lang| lang.bot_spoke_unasked(&excerpt(&line)));
        Err(exchange.unless_flooded(unasked))
    }

    fn ask(&mut self, exchange: &mut Exchange, game: &Game) -> Result<Move, Fault> {
        exchange.send(State::of(game).to_json());
        let answer = exchange.expect(|line| Some(Ok(line.to_owned())))?;
        if game.rules().parse_move(&answer) == Err(MoveError::Unreadable) {
            let chatter =
                Fault::forfeit(Cause::ProtocolError, |lang| lang.bot_chattered(&excerpt(&answer)));
            return Err(exchange.unless_flooded(chatter));
        }
        read_move(game, &answer)
    }
}
