//! Refereeing a GTP engine. No passes are sent, since some engines reject them.

use std::time::Duration;

use sanban_core::{Game, Limits, Move, Seat};

use super::driver::{Driver, after, moves_since, read_move};
use super::exchange::Exchange;
use crate::pipe::{excerpt, first_word};
use crate::players::Fault;

#[derive(Default)]
pub struct Gtp {
    /// The game as the engine knows it.
    known: Option<Game>,
}

/// GTP counts in whole seconds.
pub fn whole_seconds(time: Duration) -> Duration {
    Duration::from_secs(time.as_secs().saturating_add((time.subsec_nanos() > 0).into()).max(1))
}

impl Driver for Gtp {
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
        let told = match moves_since(self.known.as_ref(), game) {
            Some(news) => game.moves().len() - news.len(),
            None => start(exchange, game, limits).map(|()| 0)?,
        };
        for (&played, &seat) in game.moves().iter().zip(game.movers()).skip(told) {
            if played != Move::Pass {
                let name = game.rules().move_name(played);
                insist(exchange, format!("play {} {name}", colour(seat)))?;
            }
        }
        self.known = Some(game.clone());
        Ok(())
    }

    fn ask(&mut self, exchange: &mut Exchange, game: &Game) -> Result<Move, Fault> {
        let mover = game.to_move().unwrap_or(Seat::FIRST);
        let answer = insist(exchange, format!("genmove {}", colour(mover)))?;
        if answer.eq_ignore_ascii_case("resign") {
            return Err(Fault::Resigned);
        }
        let played = read_move(game, &answer)?;
        self.known = after(game, played);
        Ok(played)
    }
}

fn start(exchange: &mut Exchange, game: &Game, limits: &Limits) -> Result<(), Fault> {
    if game.start().is_set_up() {
        return Err(Fault::unplayable(|lang| lang.gtp_has_no_set_up()));
    }
    // An engine that knows one game, or has no clock, may refuse these and still play.
    let _ = command(exchange, "set_game Othello")?;
    let request = format!("boardsize {}", game.rules().size());
    command(exchange, &request)?.map_err(|reply| Fault::refused(&request, &reply))?;
    insist(exchange, "clear_board".to_owned())?;
    if let Some(time) = limits.time() {
        let _ = command(exchange, &format!("time_settings 0 {} 1", whole_seconds(time).as_secs()))?;
    }
    Ok(())
}

/// The first line of the engine's success or failure.
fn command(exchange: &mut Exchange, request: &str) -> Result<Result<String, String>, Fault> {
    exchange.send(request);
    exchange.expect(|line| match first_word(line) {
        ("=", text) => Some(Ok(Ok(text.to_owned()))),
        _ if line.starts_with('?') => Some(Ok(Err(excerpt(line[1..].trim())))),
        // The blank after the sign is often forgotten; a banner of signs is no reply.
        (word, "") if !word.starts_with("==") => {
            word.strip_prefix('=').map(|text| Ok(Ok(text.to_owned())))
        }
        _ => None,
    })
}

fn insist(exchange: &mut Exchange, request: String) -> Result<String, Fault> {
    command(exchange, &request)?.map_err(|reply| Fault::complaint(&request, &reply))
}

fn colour(seat: Seat) -> &'static str {
    if seat == Seat::FIRST { "black" } else { "white" }
}
