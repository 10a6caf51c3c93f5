//! Asks the engine how a move compares with the best.

use std::num::NonZero;
use std::time::Duration;

use sanban_core::{Engine, Limits, Move, Opponent, Position, Rules, Seat, Stop, Value};

use super::values::{self, is_exact, number, rank};
use super::{Line, Reason, Verdict};
use crate::games::{Method, profile};
use crate::positions::after;

const MOST_THREADS: usize = 4;
/// A reply that shows a move to be this much worse than it looked sends the judge back for another.
const SECOND_THOUGHTS: f32 = 0.1;

/// The limits of one search, given `time` at most. With time to spare the nodes end it, so that a
/// review comes out the same from run to run.
pub fn effort(rules: &Rules, time: Duration) -> Limits {
    Limits::new().with_time(time).with_nodes(profile(rules.kind()).nodes)
}

pub struct Judge<'a> {
    pub engine: &'a mut Engine,
    pub limits: Limits,
    pub stop: &'a Stop,
}

impl Judge<'_> {
    /// Judges the move that led from `before` to `after`, unless it is stopped first.
    /// `reply` is the best line from `after`, where that is known.
    pub fn verdict(
        &mut self,
        (before, after): (&Position, &Position),
        played: Move,
        reply: Option<&Line>,
    ) -> Option<Verdict> {
        let (rules, seat) = (before.rules(), before.to_move()?);
        let is_only_move = before.legal_moves() == [played];
        let goes_by_replies = method(before) != Method::AllMoves || before.must_pass();
        let (played, best) = if goes_by_replies {
            let played = self.line_through(seat, played, after, reply)?;
            if is_only_move {
                (played.clone(), played)
            } else {
                self.against_rival(before, played)?
            }
        } else {
            let (own, best) = self.among_all(before, played)?;
            // A search short of the end calls even a finished game an estimate.
            let end = after.outcome().map(|_| values::of_ending(after, seat));
            best_of(end.map_or(own, |value| Line::after(played, &[], value)), best)
        };
        let is_its_twin = before.are_mirror_images(played.first(), best.first());
        let best = if is_its_twin { played.clone() } else { best };
        let mut verdict = Verdict::new(rules, seat, played, best, is_only_move);
        if verdict.label.is_error() {
            self.explain(&mut verdict, before, after);
        }
        (!self.stop.is_set()).then_some(verdict)
    }

    pub fn explain(&mut self, verdict: &mut Verdict, before: &Position, after: &Position) {
        let Verdict { played, best, .. } = &*verdict;
        let reason = Reason::against(before, played, best, self.engine, self.stop);
        let mut praise = |position, line| Reason::for_move(position, line, self.engine, self.stop);
        if reason.is_some() {
            // A four that leaves the same three on the board would seem no better.
            verdict.merit = praise(before, best).filter(Reason::buys_time);
        } else {
            let own = praise(before, played).map(|reason| reason.kind());
            // What both moves do does not make one better.
            let merit = praise(before, best).filter(|merit| Some(merit.kind()) != own);
            let reply = played.replies().first().map(|&at| Line::after(at, &[], Value::Unknown));
            verdict.attack =
                reply.as_ref().and_then(|reply| praise(after, reply)).filter(Reason::attacks);
            verdict.merit = merit.filter(|merit| !merit.forestalls());
        }
        verdict.reason = reason;
    }

    pub fn best_among(&mut self, position: &Position, moves: &[Move]) -> Option<Line> {
        self.search(position, 2)?.into_iter().find(|line| moves.contains(&line.first()))
    }

    fn among_all(&mut self, before: &Position, played: Move) -> Option<(Line, Line)> {
        let lines = self.search(before, usize::MAX)?;
        let own = lines.iter().find(|line| line.first() == played).cloned();
        let own = own.or_else(|| Some(Line::after(played, &[], lines.last()?.value())))?;
        Some((own, lines.into_iter().next()?))
    }

    /// Finds the best move, and gives it the same scrutiny as the move that was played.
    fn against_rival(&mut self, before: &Position, played: Line) -> Option<(Line, Line)> {
        let (seat, own) = (before.to_move()?, played.first());
        let mut rival = self.search(before, 1)?.into_iter().next()?;
        let is_own = rival.first() == own;
        let is_unproved_loss = matches!(rival.value(), Value::Loss(_)) && !is_exact(played.value());
        if is_exact(rival.value()) {
            let played = if is_own {
                rival.clone()
            } else if is_unproved_loss {
                Line::after(own, played.replies(), rival.value())
            } else {
                played
            };
            return Some(best_of(played, rival));
        }
        let is_lost = matches!(played.value(), Value::Loss(_));
        if is_own {
            if !is_lost && number(played.value()) > number(rival.value()) - SECOND_THOUGHTS {
                return Some((played.clone(), played));
            }
            let mut lines = self.search(before, 2)?.into_iter();
            rival = lines.find(|line| line.first() != own).unwrap_or(rival);
        }
        let rival = self.line_through(seat, rival.first(), &after(before, rival.first())?, None)?;
        if is_lost && matches!(rival.value(), Value::Loss(_)) {
            // Two lost moves do not prove the position lost, nor the move before it a win.
            let played = Line::after(own, played.replies(), Value::Estimate(-1.0));
            return Some((played.clone(), played));
        }
        Some(best_of(played, rival))
    }

    /// A move of `seat`, with the value that the best reply leaves it.
    fn line_through(
        &mut self,
        seat: Seat,
        played: Move,
        after: &Position,
        reply: Option<&Line>,
    ) -> Option<Line> {
        let Some(next) = after.to_move() else {
            return Some(Line::after(played, &[], values::of_ending(after, seat)));
        };
        let reply = reply.cloned().or_else(|| self.search(after, 1)?.into_iter().next())?;
        Some(Line::after(played, reply.moves(), values::before_reply(reply.value(), next == seat)))
    }

    fn search(&mut self, position: &Position, lines: usize) -> Option<Vec<Line>> {
        let analysis = if method(position) == Method::Solve {
            let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
            let limits = Limits::new().with_threads(cores.min(MOST_THREADS)).with_lines(lines);
            self.engine.solve(position, &limits, self.stop, &mut |_| {})
        } else {
            // A limit on depth keeps the opening book from answering in the search's place.
            let limits = self.limits.with_lines(lines).with_depth(u8::MAX);
            self.engine.think(position, Opponent::STRONGEST, &limits, self.stop, &mut |_| {})
        };
        analysis.filter(|_| !self.stop.is_set()).map(|analysis| analysis.lines().to_vec())
    }
}

fn best_of(played: Line, rival: Line) -> (Line, Line) {
    let best = if rank(played.value()) >= rank(rival.value()) { played.clone() } else { rival };
    (played, best)
}

pub fn method(position: &Position) -> Method {
    (profile(position.rules().kind()).method)(position)
}
