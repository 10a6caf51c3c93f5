//! Refereeing an NBoard engine.

use std::time::Duration;

use sanban_core::{Game, Limits, Move};

use super::driver::{Driver, moves_since, read_move};
use super::exchange::Exchange;
use crate::notation::nboard;
use crate::pipe::first_word;
use crate::players::Fault;
use sanban_app::positions::empties;

#[derive(Default)]
pub struct Nboard {
    /// The game as the engine knows it.
    known: Option<Game>,
    /// Sent only when it changes, since some engines start afresh on hearing it.
    depth: Option<u8>,
    pings: u64,
}

/// The protocol must name a depth. Without one, this is what engines reach well within the time.
pub fn depth(limits: &Limits) -> u8 {
    const AT_A_TENTH_OF_A_SECOND: f64 = 12.0;
    let doublings = limits.time().map_or(0.0, |time| (time.as_secs_f64() * 10.0).log2());
    limits.depth().unwrap_or((AT_A_TENTH_OF_A_SECOND + doublings).clamp(1.0, 60.0) as u8)
}

impl Driver for Nboard {
    fn quit_command(&self) -> Option<&'static str> {
        Some("quit")
    }

    fn forget_game(&mut self) {
        self.known = None;
    }

    fn prepare(
        &mut self,
        exchange: &mut Exchange,
        game: &Game,
        limits: &Limits,
    ) -> Result<(), Fault> {
        if self.pings == 0 {
            exchange.send("nboard 2");
        }
        if self.depth.replace(depth(limits)) != Some(depth(limits)) {
            exchange.send(format!("set depth {}", depth(limits)));
        }
        // The only clock is the whole game's, and only a new record can wind it up again.
        let clock = limits.time().map(|time| time_for_rest_of(game, time));
        match moves_since(self.known.as_ref(), game).filter(|_| clock.is_none()) {
            Some(news) => news.iter().for_each(|&played| {
                exchange.send(format!("move {}", nboard::move_name(game.rules(), played)));
            }),
            None => exchange.send(format!("set game {}", nboard::game(game, clock))),
        }
        self.known = Some(game.clone());

        self.pings += 1;
        let ping = self.pings.to_string();
        exchange.send(format!("ping {ping}"));
        exchange.expect(|line| (first_word(line) == ("pong", &ping)).then_some(Ok(())))
    }

    fn ask(&mut self, exchange: &mut Exchange, game: &Game) -> Result<Move, Fault> {
        exchange.send("go");
        exchange.expect(|line| {
            let answer = line.strip_prefix("===").filter(|rest| !rest.starts_with('='))?;
            Some(read_move(game, nboard::split_move(first_word(answer).0).0))
        })
    }
}

fn time_for_rest_of(game: &Game, each_move: Duration) -> Duration {
    each_move.saturating_mul(empties(game.position()).div_ceil(2) as u32)
}
