//! What differs from one protocol to the next.

use sanban_core::{Game, Limits, Move};

use super::exchange::Exchange;
use crate::pipe::excerpt;
use crate::players::Fault;

/// The referee's side of a protocol, with what it has told one running program.
pub trait Driver: Send {
    /// The command that asks the program to exit.
    fn quit_command(&self) -> Option<&'static str> {
        None
    }

    /// Has the next [`prepare`](Self::prepare) start a new game.
    fn forget_game(&mut self) {}

    /// Does what can be done before the program's clock starts.
    fn prepare(
        &mut self,
        exchange: &mut Exchange,
        game: &Game,
        limits: &Limits,
    ) -> Result<(), Fault>;

    /// Asks for a move, which the caller then judges.
    fn ask(&mut self, exchange: &mut Exchange, game: &Game) -> Result<Move, Fault>;
}

/// The moves that lead from `known` to `game`, unless one was taken back or the game is another.
pub fn moves_since<'a>(known: Option<&Game>, game: &'a Game) -> Option<&'a [Move]> {
    game.moves().strip_prefix(known.filter(|known| known.start() == game.start())?.moves())
}

/// `game` after the program's own move, if that is legal.
pub fn after(game: &Game, played: Move) -> Option<Game> {
    let mut next = game.clone();
    next.play(played).ok().map(|()| next)
}

/// Reads an answer in the players' notation.
pub fn read_move(game: &Game, answer: &str) -> Result<Move, Fault> {
    game.rules().parse_move(answer).map_err(|error| Fault::bad_move(&excerpt(answer), error))
}
