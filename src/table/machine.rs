use std::time::{Duration, Instant};

use sanban_core::{Engine, Game, Limits, Move, MoveError, Opponent, Position, Seat, Stop, Value};

use super::history::History;
use super::{Command, Effect, Event, Refusal, Setup, Style};
use crate::players::{Failure, Request, Spec};
use crate::text::Lang;

const HINT_TIME: Duration = Duration::from_millis(500);

/// The one owner of a game's history, seats and clocks.
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) setup: Setup,
    pub(super) history: History,
    /// Counts the changes that make a move, or a computer's answer, out of date.
    revision: u64,
    /// When the clock of the seat to move last started; `None` while paused.
    running_since: Option<Instant>,
    /// The time that this turn took before then.
    banked: Duration,
    /// What was told since the last move, other than moves.
    pub(super) notice: Option<Event>,
    pub(super) awaits_hint: bool,
    pub(super) is_hopeless: bool,
}

impl Table {
    /// A table that stands paused. `setup` has a player for each seat.
    pub fn new(game: Game, setup: Setup) -> Self {
        Self::with_history(History::new(game, Vec::new(), Vec::new()), setup)
    }

    pub(super) fn with_history(history: History, setup: Setup) -> Self {
        debug_assert_eq!(setup.players.len(), usize::from(history.game().rules().seats()));
        Self {
            setup,
            history,
            revision: 0,
            running_since: None,
            banked: Duration::ZERO,
            notice: None,
            awaits_hint: false,
            is_hopeless: false,
        }
    }

    pub const fn game(&self) -> &Game {
        self.history.game()
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Gives a table that is not yet open other players and options, or says why they do not fit.
    pub fn lay_again(&mut self, setup: Setup, lang: Lang) -> Result<(), String> {
        setup.check(self.game().rules(), lang).map(|()| self.setup = setup)
    }

    pub const fn restyle(&mut self, style: Style) {
        self.setup.style = style;
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub const fn is_paused(&self) -> bool {
        self.running_since.is_none()
    }

    /// The seat to move, if a person holds it.
    pub fn person_to_move(&self) -> Option<Seat> {
        self.game().to_move().filter(|&seat| self.setup.player(seat).is_human())
    }

    /// Whether an answer is awaited from a computer: its move, or a hint.
    pub fn is_thinking(&self) -> bool {
        self.awaits_hint || self.computer_to_move().is_some() && !self.is_paused()
    }

    fn computer_to_move(&self) -> Option<Seat> {
        self.game().to_move().filter(|&seat| !self.setup.player(seat).is_human())
    }

    /// What a seat has on its clock, if the game has clocks.
    pub fn time_left(&self, seat: Seat, now: Instant) -> Option<Duration> {
        let left = self.setup.clock?.left_after(self.history.spent_by(seat));
        let is_its_turn = self.game().position().to_move() == Some(seat);
        Some(if is_its_turn { left.saturating_sub(self.turn_time(now)) } else { left })
    }

    fn turn_time(&self, now: Instant) -> Duration {
        let running = self.running_since.filter(|_| self.game().to_move().is_some());
        self.banked + running.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }

    /// Starts play, or takes it up again after a save.
    pub fn open(&mut self, now: Instant) -> Vec<Effect> {
        self.is_hopeless = self.game().moves().is_empty() && is_hopeless(self.game().position());
        self.begin_turn(now);
        self.settle(self.is_hopeless.then_some(Event::Hopeless).into_iter().collect(), now)
    }

    /// Carries out a command that was given with the table at `revision`.
    pub fn apply(
        &mut self,
        revision: u64,
        command: Command,
        now: Instant,
    ) -> Result<Vec<Effect>, Refusal> {
        if revision != self.revision {
            return Err(Refusal::Stale);
        }
        let is_flagged =
            |&seat: &Seat| self.time_left(seat, now).is_some_and(|left| left.is_zero());
        if let Some(seat) = self.game().to_move().filter(is_flagged) {
            let event = self.leave(seat, Game::lose_on_time, now);
            return Ok(self.settle(vec![event], now));
        }
        let event = match command {
            Command::Tick => return Ok(Vec::new()),
            Command::Hint => return self.ask_for_hint(),
            Command::Rematch => return Ok(self.rematch(now)),
            Command::Answer(answer) if self.awaits_hint => return Ok(self.show_hint(answer)),
            Command::Answer(answer) => Some(self.take_answer(answer, now)?),
            Command::Play(played) => {
                self.person_or_refusal()?;
                Some(self.play(played, now).map_err(Refusal::Illegal)?)
            }
            Command::Undo => Some(self.undo(now)?),
            Command::Redo => Some(self.redo(now)?),
            Command::Resign => {
                let seat = self.resigner().ok_or(Refusal::Illegal(MoveError::GameOver))?;
                Some(self.leave(seat, Game::resign, now))
            }
            Command::Reseat(seat, player) => {
                *self.setup.players.get_mut(seat.index()).ok_or(Refusal::NoSuchSeat)? = player;
                Some(Event::Reseated(seat))
            }
            Command::Pause(is_paused) => {
                self.pause(is_paused, now);
                None
            }
        };
        Ok(self.settle(event.into_iter().collect(), now))
    }

    /// What follows every change: forced passes, the save, and the next computer's turn.
    fn settle(&mut self, mut events: Vec<Event>, now: Instant) -> Vec<Effect> {
        while self.game().position().must_pass()
            && self.history.play(Move::Pass, Duration::ZERO).is_ok()
        {
            events.push(Event::Moved(self.game().moves().len() - 1));
        }
        self.revision += 1;
        self.awaits_hint = false;
        self.notice = events.iter().rfind(|event| !matches!(event, Event::Moved(_))).cloned();
        let think = self.computer_to_move().filter(|_| !self.is_paused()).map(|seat| {
            let limits = self.setup.limits_with(self.time_left(seat, now));
            self.request(seat, self.setup.player(seat).clone(), limits)
        });
        think
            .into_iter()
            .chain([Effect::Save])
            .chain(events.into_iter().map(Effect::Tell))
            .collect()
    }

    fn request(&self, seat: Seat, player: Spec, limits: Limits) -> Effect {
        Effect::Think(Box::new(Request {
            ticket: self.revision,
            seat,
            player,
            game: self.game().clone(),
            limits,
        }))
    }

    fn person_or_refusal(&self) -> Result<Seat, Refusal> {
        self.game().to_move().ok_or(Refusal::Illegal(MoveError::GameOver))?;
        self.person_to_move().ok_or(Refusal::NotYourTurn)
    }

    fn begin_turn(&mut self, now: Instant) {
        (self.running_since, self.banked) = (Some(now), Duration::ZERO);
    }

    fn pause(&mut self, is_paused: bool, now: Instant) {
        self.banked = self.turn_time(now);
        self.running_since = (!is_paused).then_some(now);
    }

    fn play(&mut self, played: Move, now: Instant) -> Result<Event, MoveError> {
        self.history.play(played, self.turn_time(now))?;
        self.begin_turn(now);
        Ok(Event::Moved(self.game().moves().len() - 1))
    }

    /// A computer that fails pauses the game: it can be asked again, or its seat given to another.
    fn take_answer(
        &mut self,
        answer: Result<Move, Failure>,
        now: Instant,
    ) -> Result<Event, Refusal> {
        let seat = self.computer_to_move().ok_or(Refusal::Stale)?;
        let trouble = match answer.map(|played| (played, self.play(played, now))) {
            Ok((_, Ok(moved))) => return Ok(moved),
            Ok((played, Err(error))) => Event::Illegal(seat, played, error),
            Err(failure) => Event::Failed(seat, failure),
        };
        self.pause(true, now);
        Ok(trouble)
    }

    fn ask_for_hint(&mut self) -> Result<Vec<Effect>, Refusal> {
        let seat = self.person_or_refusal()?;
        self.revision += 1;
        self.awaits_hint = true;
        let time = self.setup.limits.time().map_or(HINT_TIME, |time| time.min(HINT_TIME));
        Ok(vec![self.request(
            seat,
            Spec::BuiltIn(Opponent::STRONGEST),
            self.setup.limits.with_time(time),
        )])
    }

    fn show_hint(&mut self, answer: Result<Move, Failure>) -> Vec<Effect> {
        let seat = self.game().to_move().unwrap_or(Seat::FIRST);
        let event = answer.map_or_else(|failure| Event::Failed(seat, failure), Event::Hint);
        (self.awaits_hint, self.notice) = (false, Some(event.clone()));
        vec![Effect::Tell(event)]
    }

    /// The ply that an undo goes back to: the last at which a person had a choice.
    pub(super) fn undo_point(&self) -> Option<usize> {
        if self.history.is_ruled() {
            return Some(self.game().moves().len());
        }
        let is_watched = self.setup.people() == 0;
        self.history.last_choice(|seat| is_watched || self.setup.player(seat).is_human())
    }

    fn undo(&mut self, now: Instant) -> Result<Event, Refusal> {
        self.history.rewind(self.undo_point().ok_or(Refusal::NothingToUndo)?);
        self.step_through(now);
        Ok(Event::Undone)
    }

    fn redo(&mut self, now: Instant) -> Result<Event, Refusal> {
        if !self.history.redo() {
            return Err(Refusal::NothingToRedo);
        }
        let has_people = self.setup.people() > 0;
        while (self.game().position().must_pass() || has_people && self.person_to_move().is_none())
            && self.history.redo()
        {}
        self.step_through(now);
        Ok(Event::Redone)
    }

    /// Computers that play by themselves would at once play over a step back, so they wait.
    fn step_through(&mut self, now: Instant) {
        self.begin_turn(now);
        self.pause(self.setup.people() == 0, now);
    }

    /// The person to move, or else the next one, in a running game.
    pub(super) fn resigner(&self) -> Option<Seat> {
        let (mover, rules) = (self.game().to_move()?, self.game().rules());
        let in_turn = rules.all_seats().skip(mover.index()).chain(rules.all_seats());
        in_turn.into_iter().find(|&seat| self.setup.player(seat).is_human())
    }

    /// Ends the game against `seat`, unless other people are left to play on in a crowd.
    fn leave(&mut self, seat: Seat, ruling: fn(&mut Game, Seat), now: Instant) -> Event {
        let is_person = self.setup.player(seat).is_human();
        if is_person && self.game().rules().seats() > 2 && self.setup.people() > 1 {
            self.setup.players[seat.index()] = Spec::USUAL_OPPONENT;
            self.history.forget_time_of(seat);
            if self.game().to_move() == Some(seat) {
                self.begin_turn(now);
            }
            return Event::HandedOver(seat);
        }
        self.pause(self.is_paused(), now);
        self.history.rule(ruling, seat);
        Event::Ruled
    }

    fn rematch(&mut self, now: Instant) -> Vec<Effect> {
        self.setup.players.rotate_right(1);
        self.setup.limits = self.setup.limits.with_seed(self.setup.limits.seed().wrapping_add(1));
        self.history =
            History::new(Game::from_position(self.game().start().clone()), Vec::new(), Vec::new());
        let mut effects = vec![Effect::NewGame, Effect::Tell(Event::Rematch)];
        effects.extend(self.open(now));
        self.notice.get_or_insert(Event::Rematch);
        effects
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
