//! Refereeing a Gomocup engine.

use std::time::Duration;

use sanban_core::{Game, GomokuRule, Limits, Move, MoveError, Point, Seat};

use super::driver::{Driver, after, moves_since};
use super::exchange::{Exchange, Reading};
use crate::notation::gomocup::{read_move, write_move};
use crate::pipe::{excerpt, first_word};
use crate::players::Fault;

/// What Gomocup itself allows.
const MEMORY: u64 = 350 << 20;
/// The protocol's spelling of "no limit" for a clock.
const UNLIMITED: u128 = i32::MAX as u128;
/// How long to wait before asking again whether the engine is listening.
const RETRY: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Gomocup {
    /// The game as the engine knows it: nothing until it has moved.
    known: Option<Game>,
    is_started: bool,
    /// The rest of its answer in a Swap2 opening, the next move last.
    queued: Vec<Move>,
    /// `None` until its first `START`.
    answers_about: Option<bool>,
}

impl Driver for Gomocup {
    fn quit_command(&self) -> Option<&'static str> {
        Some("END")
    }

    fn forget_game(&mut self) {
        (self.known, self.is_started, self.queued) = (None, false, Vec::new());
    }

    fn prepare(
        &mut self,
        exchange: &mut Exchange,
        game: &Game,
        limits: &Limits,
    ) -> Result<(), Fault> {
        if !self.queued.is_empty() && self.known.as_ref() == Some(game) {
            return Ok(());
        }
        self.await_ready(exchange)?;
        // `BOARD` is promised an empty board.
        if self.known.is_some() && self.opponents_move(game).is_none() {
            self.forget_game();
        }
        if !self.is_started {
            self.start(exchange, game)?;
            send_settings(exchange, game, limits);
            // Settings get no answer, and may have the engine allocate its tables.
            self.await_ready(exchange)?;
        }
        Ok(())
    }

    fn ask(&mut self, exchange: &mut Exchange, game: &Game) -> Result<Move, Fault> {
        if game.position().black().is_none() {
            return self.ask_for_opening(exchange, game);
        }
        exchange.send(format!("INFO time_left {UNLIMITED}"));
        let stones = stones_in_order(game);
        let request = match self.opponents_move(game) {
            Some(point) => format!("TURN {}", write_point(point)),
            None if stones.is_empty() => "BEGIN".to_owned(),
            None => "BOARD".to_owned(),
        };
        exchange.send(&request);
        if request == "BOARD" {
            for (point, seat) in stones {
                let field = if Some(seat) == game.to_move() { 1 } else { 2 };
                exchange.send(format!("{},{field}", write_point(point)));
            }
            exchange.send("DONE");
        }

        let (mut played, is_suggestion) =
            exchange.expect(|line| read_answer(line, game, &request))?;
        // The engine makes a suggested move only when told to, and then answers with what it played.
        if is_suggestion {
            let request = format!("PLAY {}", write_move(played));
            exchange.send(&request);
            (played, _) = exchange.expect(|line| read_answer(line, game, &request))?;
        }
        self.known = after(game, played);
        Ok(played)
    }
}

impl Gomocup {
    /// One answer to `SWAP2BOARD` holds up to three moves, which are given out one at a time.
    fn ask_for_opening(&mut self, exchange: &mut Exchange, game: &Game) -> Result<Move, Fault> {
        if self.queued.is_empty() {
            if game.movers().last().is_some_and(|&last| Some(last) == game.to_move()) {
                return Err(Fault::unplayable(|lang| lang.gomocup_mid_swap2()));
            }
            exchange.send(format!("INFO time_left {UNLIMITED}"));
            exchange.send("SWAP2BOARD");
            stones_in_order(game)
                .into_iter()
                .for_each(|(point, _)| exchange.send(write_point(point)));
            exchange.send("DONE");
            self.queued = exchange.expect(|line| read_opening(line, game))?;
            self.queued.reverse();
        }
        let played = self.queued.pop().unwrap_or(Move::Pass);
        self.known = after(game, played);
        // After the opening it is sent the whole board, as the specification has it.
        if self.queued.is_empty() {
            self.forget_game();
        }
        Ok(played)
    }

    /// Some engines drop what arrives just after their move, so ask until there is an answer.
    fn await_ready(&mut self, exchange: &mut Exchange) -> Result<(), Fault> {
        match self.answers_about {
            None => {}
            Some(false) => _ = exchange.expect_within(RETRY, |_| None::<Result<(), _>>)?,
            Some(true) => {
                for tries in 1.. {
                    exchange.send("ABOUT");
                    let heard = |line: &str| is_reply(line).then_some(Ok(()));
                    if exchange.expect_within(RETRY * tries, heard)?.is_some() {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn start(&mut self, exchange: &mut Exchange, game: &Game) -> Result<(), Fault> {
        if self.answers_about.is_none() {
            exchange.send("ABOUT");
        }
        let request = format!("START {}", game.rules().size());
        exchange.send(&request);
        let mut has_replied = false;
        let mut read = |line: &str| match keyword(line).as_str() {
            "OK" => Some(Ok(None)),
            "ERROR" => Some(Ok(Some(excerpt(line)))),
            word => {
                has_replied |= word == "UNKNOWN" || line.contains("name=");
                None
            }
        };
        let mut refusal = exchange.expect(&mut read)?;
        // The error may have been the answer to `ABOUT`, with that to `START` still to come.
        if refusal.is_some() && self.answers_about.is_none() {
            refusal =
                exchange.expect_within(RETRY * 25, &mut read).ok().flatten().unwrap_or(refusal);
        }
        if let Some(reply) = refusal {
            return Err(Fault::refused(&request, &reply));
        }
        self.answers_about.get_or_insert(has_replied);
        self.is_started = true;
        Ok(())
    }

    /// The opponent's stone, if that is all that has happened since the engine moved.
    fn opponents_move(&self, game: &Game) -> Option<Point> {
        // The protocol has no pass, and one leaves an engine unsure of its colour.
        match moves_since(self.known.as_ref(), game)? {
            [Move::Place(point)] if !game.moves().contains(&Move::Pass) => Some(*point),
            _ => None,
        }
    }
}

fn send_settings(exchange: &mut Exchange, game: &Game, limits: &Limits) {
    let rule = match game.rules().gomoku_rule() {
        Some(GomokuRule::Standard) => 1,
        Some(GomokuRule::Renju) => 4,
        Some(GomokuRule::Freestyle) | None => 0,
    };
    let turn = match limits.time() {
        Some(time) => time.as_millis().min(UNLIMITED),
        // Too large a number overflows the engines' own arithmetic.
        None if limits.nodes().is_some() || limits.depth().is_some() => 3_600_000,
        None => 1000,
    };
    exchange.send(format!("INFO rule {rule}"));
    exchange.send(format!("INFO timeout_turn {turn}"));
    exchange.send("INFO timeout_match 0");
    exchange.send(format!("INFO max_memory {MEMORY}"));
    exchange.send(format!("INFO thread_num {}", limits.threads()));
    if let Some(depth) = limits.depth() {
        exchange.send(format!("INFO max_depth {depth}"));
    }
    if let Some(nodes) = limits.nodes() {
        exchange.send(format!("INFO max_node {nodes}"));
    }
}

/// Every stone. Those of a set-up position take turns, Black first, as Renju engines expect.
fn stones_in_order(game: &Game) -> Vec<(Point, Seat)> {
    let set_up = |seat| game.rules().points().filter(move |&p| game.start().at(p) == Some(seat));
    let numbered = |seat| set_up(seat).enumerate().map(move |(turn, point)| (turn, seat, point));
    let mut stones: Vec<_> = numbered(Seat::FIRST).chain(numbered(Seat::SECOND)).collect();
    stones.sort_unstable();
    let played = game.moves().iter().filter_map(|played| played.target());
    let played = played.filter_map(|point| Some((point, game.position().at(point)?)));
    stones.into_iter().map(|(_, seat, point)| (point, seat)).chain(played).collect()
}

/// The move, and whether it was only suggested, in which case the engine has not played it.
fn read_answer(line: &str, game: &Game, request: &str) -> Reading<(Move, bool)> {
    let (text, is_suggestion) = match keyword(line).as_str() {
        "ERROR" => return Some(Err(Fault::complaint(request, &excerpt(line)))),
        "SUGGEST" => (first_word(line).1, true),
        _ => (line, false),
    };
    match read_move(text, game.rules().size()) {
        Ok(played) => Some(Ok((played, is_suggestion))),
        Err(MoveError::Unreadable) => None,
        Err(error) => Some(Err(Fault::bad_move(&excerpt(text), error))),
    }
}

/// The moves in an answer to `SWAP2BOARD`: `SWAP`, or one, two or three points.
fn read_opening(line: &str, game: &Game) -> Reading<Vec<Move>> {
    const REQUEST: &str = "SWAP2BOARD";
    match keyword(line).as_str() {
        "SWAP" => return Some(Ok(vec![Move::Swap])),
        "ERROR" | "UNKNOWN" => return Some(Err(Fault::refused(REQUEST, &excerpt(line)))),
        _ => {}
    }
    let points = line.split_whitespace().map(|word| read_answer(word, game, REQUEST));
    let moves: Result<Vec<Move>, Fault> =
        points.map(|point| Some(point?.map(|(played, _)| played))).collect::<Option<_>>()?;
    Some(match (game.moves().len(), moves.as_deref()) {
        (_, Ok([])) => return None,
        (0, Ok([_, _, _])) | (1.., Ok([_])) | (_, Err(_)) => moves,
        (3, Ok(&[white, black])) => Ok(vec![Move::AddTwo, white, black]),
        _ => Err(Fault::bad_move(&excerpt(line), MoveError::Unreadable)),
    })
}

fn is_reply(line: &str) -> bool {
    !matches!(keyword(line).as_str(), "MESSAGE" | "DEBUG")
}

fn keyword(line: &str) -> String {
    first_word(line).0.to_ascii_uppercase()
}

fn write_point(point: Point) -> String {
    write_move(Move::Place(point))
}
