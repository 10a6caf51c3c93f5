//! What changes a game that is being played: moves, clocks, undo and redo, and changes of seat.

use std::time::Duration;

use sanban_core::{EndReason, Engine, Game, Limits, Move, MoveError, Position, Seat, Stop, Value};
use sanban_rules::NodeId;
use web_time::Instant;

use super::{Effect, Event, Refusal, Session};
use crate::player::Spec;
use crate::setup::Stopwatch;
use crate::text::Wording;

impl Session {
    pub(super) fn open(&mut self) -> Option<Event> {
        self.is_open = true;
        let is_new = self.game().moves().is_empty() && !self.is_studied();
        self.is_hopeless = is_new && is_hopeless(self.game().position());
        self.is_hopeless.then_some(Event::Hopeless)
    }

    /// What a seat has on its clock, if the game has clocks.
    pub fn time_left(&self, seat: Seat, now: Instant) -> Option<Duration> {
        let left = self.setup.clock.and(self.record.time_left(seat))?;
        let reason = self.game().outcome().map(|outcome| outcome.reason());
        Some(match self.game().position().to_move() {
            _ if reason == Some(EndReason::OutOfTime(seat)) => Duration::ZERO,
            Some(mover) if mover == seat => left.saturating_sub(self.stopwatch.elapsed(now)),
            _ => left,
        })
    }

    /// What is left on the clock that is running, if one is.
    pub fn running_clock(&self, now: Instant) -> Option<Duration> {
        self.time_left(self.game().to_move().filter(|_| !self.is_paused())?, now)
    }

    pub(super) fn check_flag(&mut self, now: Instant) -> Option<Event> {
        let seat = self.game().to_move()?;
        self.running_clock(now)?.is_zero().then(|| self.leave(seat, Game::lose_on_time))
    }

    pub(super) fn person_or_refusal(&self) -> Result<Seat, Refusal> {
        self.game().to_move().ok_or(Refusal::Illegal(MoveError::GameOver))?;
        self.person_to_move().ok_or(Refusal::NotYourTurn)
    }

    pub(super) fn play(&mut self, played: Move, now: Instant) -> Result<Event, MoveError> {
        let moved = self.extend(played, self.stopwatch.elapsed(now))?;
        (self.stopwatch, self.is_paused) = (Stopwatch::default(), false);
        Ok(moved)
    }

    pub(super) fn pass_if_forced(&mut self) -> Option<Event> {
        let is_forced = !self.is_studied() && self.game().position().must_pass();
        is_forced.then(|| self.extend(Move::Pass, Duration::ZERO).ok())?
    }

    /// What was undone can still be redone if this is the move that came next.
    fn extend(&mut self, played: Move, spent: Duration) -> Result<Event, MoveError> {
        let (expected, ply) = (self.undone().first().copied(), self.game().moves().len());
        let node = self.record.play(played, spent)?;
        if expected != Some(node) {
            self.redo_to = node;
            self.review.iter_mut().for_each(|review| review.forget_from(ply));
        }
        Ok(Event::Moved(ply))
    }

    /// A computer that fails pauses the game: it can be asked again, or its seat given to another.
    pub(super) fn take_move(
        &mut self,
        answer: Result<Move, Wording>,
        now: Instant,
    ) -> Result<Event, Refusal> {
        let seat = self.computer_to_move().ok_or(Refusal::Stale)?;
        let trouble = match answer.map(|played| (played, self.play(played, now))) {
            Ok((_, Ok(moved))) => return Ok(moved),
            Ok((played, Err(error))) => Event::Illegal(seat, played, error),
            Err(failure) => Event::Failed(seat, failure),
        };
        self.is_paused = true;
        Ok(trouble)
    }

    /// The moves that can be redone, the next first.
    pub(super) fn undone(&self) -> Vec<NodeId> {
        self.record.path(self.redo_to).split_off(self.game().moves().len())
    }

    /// The ply that an undo goes back to: the last at which `asker`, or else any person, had a choice.
    pub fn undo_point(&self, asker: Option<Seat>) -> Option<usize> {
        let (game, is_watched) = (self.game(), self.setup.people() == 0);
        if game.to_move() != game.position().to_move() {
            return Some(game.moves().len());
        }
        let mut earlier = game.clone();
        let is_wanted = |&ply: &usize| match asker {
            Some(seat) => game.movers()[ply] == seat,
            None => is_watched || self.setup.player(game.movers()[ply]).is_human(),
        };
        (game.rules().set_moves(0).len()..game.moves().len()).rev().filter(is_wanted).find(|&ply| {
            earlier.rewind(ply);
            !earlier.position().must_pass()
        })
    }

    pub(super) fn undo(&mut self, ply: Option<usize>) -> Result<Event, Refusal> {
        let ply =
            ply.filter(|&it| it <= self.game().moves().len()).ok_or(Refusal::NothingToUndo)?;
        self.record.rewind(ply);
        self.is_rated = false;
        self.step_through();
        Ok(Event::Undone)
    }

    pub(super) fn redo(&mut self) -> Result<Event, Refusal> {
        let undone = self.undone();
        undone.first().ok_or(Refusal::NothingToRedo)?;
        for node in undone {
            self.record.end_at(node);
            let is_choice = self.setup.people() == 0 || self.person_to_move().is_some();
            if is_choice && !self.game().position().must_pass() {
                break;
            }
        }
        self.step_through();
        Ok(Event::Redone)
    }

    /// Computers that play by themselves would at once play over a step back, so they wait.
    fn step_through(&mut self) {
        (self.stopwatch, self.is_paused) = (Stopwatch::default(), self.setup.people() == 0);
    }

    /// The person to move, or else the next one, in a running game.
    pub(super) fn resigner(&self) -> Option<Seat> {
        let (mover, rules) = (self.game().to_move()?, self.game().rules());
        let mut in_turn = rules.all_seats().skip(mover.index()).chain(rules.all_seats());
        in_turn.find(|&seat| self.setup.player(seat).is_human())
    }

    /// Ends the game against `seat`, unless it is a crowd's and goes on for other people.
    pub(super) fn leave(&mut self, seat: Seat, ruling: fn(&mut Game, Seat)) -> Event {
        let is_person = self.setup.player(seat).is_human();
        let is_alone = self.setup.people() <= 1 && self.setup.stand_in.is_none();
        if !is_person || self.game().rules().seats() <= 2 || is_alone {
            self.record.rule(ruling, seat);
            return Event::Ruled;
        }
        self.setup.players[seat.index()] =
            self.setup.stand_in.clone().unwrap_or(Spec::USUAL_OPPONENT);
        // Whoever takes the seat over gets a full clock.
        let turns = self.record.main_line().zip(self.game().movers());
        let own: Vec<_> =
            turns.filter(|&(_, &mover)| mover == seat).map(|(node, _)| node).collect();
        own.into_iter().for_each(|node| self.record.set_spent(node, Duration::ZERO));
        if self.game().to_move() == Some(seat) {
            self.stopwatch = Stopwatch::default();
        }
        Event::HandedOver(seat)
    }

    pub(super) fn reseat(&mut self, seat: Seat, player: Spec) -> Result<Event, Refusal> {
        let holder = self.setup.players.get_mut(seat.index()).ok_or(Refusal::NoSuchSeat)?;
        let is_same = std::mem::replace(holder, player) == *holder;
        self.is_rated &= is_same || self.is_in_first_round();
        Ok(Event::Reseated(seat))
    }

    /// Until every seat has moved, other players may sit down and the result still count.
    pub(super) fn is_in_first_round(&self) -> bool {
        self.game().moves().len() < self.setup.players.len()
    }

    /// Whether a rematch moves everybody round. A handicap's corners stay with the weaker player.
    pub fn rotates(&self) -> bool {
        self.game().rules().handicap() == 0
    }

    pub(super) fn rematch(&mut self, now: Instant) -> Vec<Effect> {
        if self.rotates() {
            self.setup.names.resize(self.setup.players.len(), String::new());
            self.setup.names.rotate_right(1);
            self.setup.players.rotate_right(1);
        }
        self.begin_another(Game::from_position(self.game().start().clone()), Event::Rematch, now)
    }

    /// Becomes a new game from where `game` stands, with the players as they now sit.
    pub(super) fn begin_another(&mut self, game: Game, event: Event, now: Instant) -> Vec<Effect> {
        self.setup.limits = self.setup.limits.with_seed(self.setup.limits.seed().wrapping_add(1));
        let has_remarks = self.has_remarks();
        let fresh = Self::new(game, self.setup.clone()).with_set_moves(usize::MAX);
        *self = Self { revision: self.revision, ..fresh };
        self.allow_remarks(has_remarks);
        let events = [Some(event), self.open()].into_iter().flatten().collect();
        [Effect::NewGame].into_iter().chain(self.settle(events, now)).collect()
    }
}

/// Whether a limit on plies leaves the hounds no forced win.
fn is_hopeless(position: &Position) -> bool {
    position.rules().limit().is_some() && {
        let solved = Engine::new().solve(position, &Limits::new(), &Stop::new(), &mut |_| {});
        let starter_wins = solved.is_some_and(|analysis| matches!(analysis.value(), Value::Win(_)));
        starter_wins != (position.to_move() == Some(Seat::FIRST))
    }
}
