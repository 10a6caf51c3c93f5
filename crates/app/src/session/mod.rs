//! One document and what is being done with it: play, analysis, a review or exercises.
//!
//! A [`Session`] does no input or output. A [`Command`] and the time go in, and [`Effect`]s come out
//! for the [`Host`](crate::host::Host) to carry out.

mod action;
mod coaching;
mod command;
mod cursor;
mod edit;
mod error_lines;
mod exercises;
mod job;
mod names;
mod play;
mod running_rating;
mod save;
mod study;
#[cfg(test)]
mod tests;
mod typed_commands;
mod view;

use sanban_core::{Colour, Game, MoveError, Record, Seat};
use sanban_rules::NodeId;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::coach::{Exercise, Progress, Review, Standing, Talker};
use crate::player::Spec;
use crate::setup::{Setup, Stopwatch, Style};
use crate::text::Lang;
pub use action::Action;
use coaching::Hint;
pub use command::{Command, Effect, Event, Refusal};
use cursor::Cursor;
pub use edit::Edit;
use exercises::Exercises;
pub use job::{Answer, Job, Reply, Request, Work};
use running_rating::RunningRating;
pub use save::Save;
pub use typed_commands::{Word, tidy};
pub use view::{
    BoardView, Candidate, Comment, Figure, Fork, LessonView, Mark, Narrator, ReviewView, SeatView,
    Shape, Spot, StudyView, Tag, View, symbol, why_it_ended,
};

/// What a session's document is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A game that is or was played here.
    #[default]
    Game,
    /// A record that was opened, with no game to go back to.
    Study,
    /// The position of the present exercise.
    Practice,
}

#[derive(Clone, Debug)]
pub struct Session {
    kind: Kind,
    record: Record,
    setup: Setup,
    /// Counts the changes that make a move, or an engine's answer, out of date.
    revision: u64,
    /// Counts the changes to the record, so that a large one need not be written for each step in it.
    edits: u64,
    /// Clocks and computers stand still until the session is opened, and again once it is closed.
    is_open: bool,
    is_paused: bool,
    /// Times the present turn.
    stopwatch: Stopwatch,
    /// How far the moves that were taken back can be played again.
    redo_to: NodeId,
    /// Whether the result counts: the same players have played it all, without help.
    is_rated: bool,
    /// The side of an opened record that the person has said was theirs.
    own_seat: Option<Seat>,
    /// The place that is being analysed.
    cursor: Option<Cursor>,
    /// The states before each edit since the analysis was opened, the latest last.
    earlier: Vec<edit::Earlier>,
    /// They lie over any analysis, which is there again when they are left.
    exercises: Option<Exercises>,
    review: Option<Review>,
    is_reviewing: bool,
    hint: Hint,
    /// What was told since the last move, other than moves.
    notice: Option<Event>,
    is_hopeless: bool,
    /// There is none while remarks are switched off.
    talker: Option<Talker>,
    /// The person's results, once this game's is among them.
    pub(crate) standing: Option<Standing>,
}

impl Session {
    /// A game to play on. `setup` has a player for each seat.
    pub fn new(game: Game, setup: Setup) -> Self {
        let rules = *game.rules();
        let is_fresh = game == Game::new(rules);
        let game = if is_fresh { Game::opened(rules, setup.limits.seed()) } else { game };
        let is_rated = is_fresh && rules.handicap() == 0;
        Self { is_rated, ..Self::of(Kind::Game, Record::new(game), setup) }.with_set_moves(0)
    }

    /// The same game, with so many of its first moves not held against the players.
    #[must_use]
    pub fn with_set_moves(mut self, count: usize) -> Self {
        let by_the_rules = self.game().rules().set_moves(0).len();
        self.record.header.set_moves = count.max(by_the_rules).min(self.game().moves().len());
        self
    }

    /// A record to look through, from which a game can be played on.
    pub fn study(record: Record) -> Self {
        let (setup, mut cursor) =
            (Setup::for_people(record.rules()), Cursor::at(&record, record.end()));
        // A book of openings has no game whose end would be of interest.
        if record.children(NodeId::ROOT).nth(1).is_some() && !record.header.has_names() {
            cursor.go_to(&record, 0);
        }
        Self { cursor: Some(cursor), ..Self::of(Kind::Study, record, setup) }
    }

    /// The same study, of a game in which the person had this seat. Its mistakes become their exercises.
    #[must_use]
    pub fn with_own_seat(self, own_seat: Option<Seat>) -> Self {
        Self { own_seat, ..self }
    }

    /// The person's seat: as they have said of a study, or in a game the only one that a person had.
    pub fn own_seat(&self) -> Option<Seat> {
        self.own_seat.or(self.setup.only_person().filter(|_| self.kind == Kind::Game))
    }

    /// Exercises to do, unless there are none.
    pub fn practice(list: Vec<Exercise>) -> Option<Self> {
        let record = Record::new(list.first()?.game());
        let (setup, exercises) = (Setup::for_people(record.rules()), Exercises::new(list, &record));
        Some(Self { exercises, ..Self::of(Kind::Practice, record, setup) })
    }

    /// The same, where puzzles follow the solver's rating.
    pub fn rated_practice(list: Vec<Exercise>, progress: &Progress) -> Option<Self> {
        let (rating, mut session) = (RunningRating::new(&list, progress), Self::practice(list)?);
        session.exercises.as_mut()?.rating = rating;
        Some(session)
    }

    fn of(kind: Kind, mut record: Record, setup: Setup) -> Self {
        debug_assert_eq!(setup.players.len(), usize::from(record.rules().seats()));
        if let Some(clock) = setup.clock {
            record.header.set_clock(clock.base, clock.increment);
        }
        let mut session = Self {
            kind,
            redo_to: record.end(),
            record,
            setup,
            own_seat: None,
            revision: 0,
            edits: 0,
            is_open: false,
            is_paused: false,
            stopwatch: Stopwatch::default(),
            is_rated: false,
            cursor: None,
            earlier: Vec::new(),
            exercises: None,
            review: None,
            is_reviewing: false,
            hint: Hint::None,
            notice: None,
            is_hopeless: false,
            talker: None,
            standing: None,
        };
        session.sign();
        session
    }

    pub const fn kind(&self) -> Kind {
        self.kind
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        self.record.game()
    }

    /// The game on the board: the one being played, or the part or branch of it being studied.
    pub fn shown(&self) -> &Game {
        let analysed = || self.cursor.as_ref().map(Cursor::shown);
        self.exercises.as_ref().map(Exercises::shown).or_else(analysed).unwrap_or(self.game())
    }

    /// The place that is being analysed, unless exercises lie over it.
    fn analysed(&self) -> Option<&Cursor> {
        self.cursor.as_ref().filter(|_| self.exercises.is_none())
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub const fn edits(&self) -> u64 {
        self.edits
    }

    pub const fn is_open(&self) -> bool {
        self.is_open
    }

    pub const fn is_studied(&self) -> bool {
        self.cursor.is_some() || self.exercises.is_some()
    }

    /// Whether clocks and computers stand still, for whatever reason.
    pub const fn is_paused(&self) -> bool {
        !self.is_open || self.is_paused || self.is_studied()
    }

    /// Gives a session that is not yet open other players and options, or says why they do not fit.
    pub fn change_setup(&mut self, setup: Setup, lang: Lang) -> Result<(), String> {
        setup.check(self.game().rules(), lang)?;
        self.is_rated &= setup.players == self.setup.players || self.is_in_first_round();
        if let Some(clock) = setup.clock {
            self.record.header.set_clock(clock.base, clock.increment);
        }
        self.setup = setup;
        Ok(())
    }

    /// Has a game that is not yet open start in play, though it was left paused or in analysis.
    pub fn return_to_play(&mut self) {
        if self.kind == Kind::Game {
            (self.cursor, self.exercises) = (None, None);
            (self.is_reviewing, self.is_paused) = (false, false);
        }
    }

    pub const fn restyle(&mut self, style: Style) {
        self.setup.style = style;
    }

    /// Takes the place of another session, so that what was meant for that one is stale here.
    pub const fn follow(&mut self, earlier: &Self) {
        self.revision = earlier.revision + 1;
    }

    /// The seat to move, if a person holds it.
    pub fn person_to_move(&self) -> Option<Seat> {
        self.game().to_move().filter(|&seat| self.setup.player(seat).is_human())
    }

    fn computer_to_move(&self) -> Option<Seat> {
        self.game().to_move().filter(|&seat| !self.setup.player(seat).is_human())
    }

    /// The same, with the usual opponent in the seat of each outside program.
    #[must_use]
    pub fn without_outside_players(mut self) -> Self {
        let outside = self.setup.players.iter_mut().filter(|it| matches!(it, Spec::Outside { .. }));
        outside.for_each(|player| *player = Spec::USUAL_OPPONENT);
        self
    }

    /// Whether an outside program holds a seat.
    pub fn has_outside_player(&self) -> bool {
        self.setup.players.iter().any(|player| matches!(player, Spec::Outside { .. }))
    }

    pub fn apply(&mut self, command: Command, now: Instant) -> Result<Vec<Effect>, Refusal> {
        let is_closing = matches!(command, Command::Close);
        if !is_closing && let Some(event) = self.check_flag(now) {
            return Ok(self.settle(vec![event], now));
        }
        let event = match command {
            Command::Tick => return Ok(Vec::new()),
            // Neither makes a move or an engine's answer out of date.
            Command::Names(names) => {
                self.setup.names = names;
                self.sign();
                return Ok(vec![Effect::Save]);
            }
            Command::StandIn(player) => {
                self.setup.stand_in = Some(player);
                return Ok(Vec::new());
            }
            Command::Open => self.open(),
            Command::Close => {
                self.is_open = false;
                None
            }
            Command::Answer(answer) if answer.revision != self.revision => {
                return Err(Refusal::Stale);
            }
            Command::Answer(answer) => match answer.reply {
                Reply::Move(played) => Some(self.take_move(played, now)?),
                Reply::Coach(finding) => return self.take_finding(finding, now),
            },
            Command::Hint => {
                self.ask_for_hint()?;
                None
            }
            Command::Remarks(are_on) => {
                self.allow_remarks(are_on);
                None
            }
            Command::Rematch if self.kind == Kind::Game => return Ok(self.rematch(now)),
            Command::Rematch => return Err(Refusal::NotNow),
            Command::GoTo(ply) => Some(self.go_to(ply)?),
            Command::Study(action) if !self.actions().contains(&action) => {
                return Err(self.why_not(action));
            }
            Command::Study(Action::PlayOn) => return Ok(self.play_on(now)),
            Command::Study(action) if action.is_edit() => return self.act_on_record(action, now),
            Command::Study(Action::DrillBlack) => return self.drill(Colour::BLACK, now),
            Command::Study(Action::DrillWhite) => return self.drill(Colour::WHITE, now),
            Command::Study(Action::MineBlack) => return Ok(self.claim(Colour::BLACK, now)),
            Command::Study(Action::MineWhite) => return Ok(self.claim(Colour::WHITE, now)),
            Command::Edit(edit) => return self.edit(edit, now),
            Command::Follow { ply, index } => Some(self.follow_fork(ply, index)?),
            Command::Study(action) => Some(self.act(action)?),
            Command::Play(played) if self.is_studied() => Some(self.try_move(played)?),
            Command::Undo if self.is_studied() => {
                let back = self.first_allowed(&[Action::Back, Action::Again]);
                Some(self.act(back.ok_or(Refusal::NothingToUndo)?)?)
            }
            Command::Redo if self.is_studied() => {
                let on = self.first_allowed(&[Action::Forward, Action::Next]);
                Some(self.act(on.ok_or(Refusal::NothingToRedo)?)?)
            }
            _ if self.is_studied() => return Err(Refusal::NotNow),
            Command::Play(played) => {
                self.person_or_refusal()?;
                Some(self.play(played, now).map_err(Refusal::Illegal)?)
            }
            Command::Undo => Some(self.undo(self.undo_point(None))?),
            Command::UndoTo(ply) => Some(self.undo(Some(ply))?),
            Command::Redo => Some(self.redo()?),
            Command::Resign => {
                let seat = self.resigner().ok_or(Refusal::Illegal(MoveError::GameOver))?;
                Some(self.leave(seat, Game::resign))
            }
            Command::Leave(seat) => {
                self.game().to_move().ok_or(Refusal::Illegal(MoveError::GameOver))?;
                self.setup.players.get(seat.index()).ok_or(Refusal::NoSuchSeat)?;
                Some(self.leave(seat, Game::resign))
            }
            Command::Reseat(seat, player) => Some(self.reseat(seat, player)?),
            Command::Pause(is_paused) => {
                self.is_paused = is_paused;
                None
            }
        };
        Ok(self.settle(event.into_iter().collect(), now))
    }

    /// What follows every change: forced passes, the clock, the next job, and the save.
    fn settle(&mut self, mut events: Vec<Event>, now: Instant) -> Vec<Effect> {
        events.extend(std::iter::from_fn(|| self.pass_if_forced()));
        let is_running = self.game().to_move().is_some();
        self.stopwatch.run_if(is_running && !self.is_paused(), now);
        self.revision += 1;
        self.sign();
        if !events.is_empty() {
            self.hint = Hint::None;
        }
        self.notice = events.iter().rfind(|event| !matches!(event, Event::Moved(_))).cloned();
        self.standing.take_if(|_| is_running);
        self.is_rated &= !(is_running && self.is_engine_showing());
        self.review.iter_mut().for_each(|review| review.follow(&self.record));
        self.chat(&events);
        let has_ended = events.iter().any(|event| matches!(event, Event::Moved(_) | Event::Ruled));
        let result = self.result().filter(|_| has_ended).map(|entry| Effect::Note(entry.into()));
        let effects = [self.next_job(now), result, Some(Effect::Save)];
        effects.into_iter().flatten().chain(events.into_iter().map(Effect::Tell)).collect()
    }

    /// The engines' work follows from the state alone, so any change may cancel it: what is still
    /// wanted is asked for again.
    fn next_job(&self, now: Instant) -> Option<Effect> {
        let work = match self.computer_to_move().filter(|_| !self.is_paused()) {
            Some(seat) => Work::Move(Request {
                seat,
                player: self.setup.player(seat).clone(),
                game: self.game().clone(),
                limits: self.setup.limits_with(self.time_left(seat, now)),
            }),
            None => Work::Coach(self.task().filter(|_| self.is_open)?),
        };
        Some(Effect::Think(Box::new(Job { revision: self.revision, work })))
    }

    fn first_allowed(&self, wanted: &[Action]) -> Option<Action> {
        let allowed = self.actions();
        wanted.iter().copied().find(|action| allowed.contains(action))
    }
}
