//! The screen on which a game is played.

mod animation;
mod bindings;
mod cursor;
mod dialog;
mod draw;
mod keys;
mod moves;
mod panel;
mod study_panel;

use std::time::{Duration, Instant};

use sanban_app::host::{Host, MoveDelay};
use sanban_app::session::{Action, Answer, Command, Event, Kind, Session, View, why_it_ended};
use sanban_app::setup::Theme;

use self::animation::Animation;
use self::cursor::Cursor;
use self::dialog::Dialog;
use super::context::Context;
use crate::native::{self, Autosave};

pub struct GameScreen {
    host: Host<Autosave>,
    cursor: Cursor,
    /// Whether the arrows move the cursor in analysis, where they otherwise go through the moves.
    is_pointing: bool,
    /// A coordinate or a command that is being typed.
    entry: Option<String>,
    /// The last key, if it was a letter that a digit would turn into a column.
    last_letter: Option<char>,
    /// Why the last key did nothing.
    complaint: Option<String>,
    dialog: Option<Dialog>,
    /// Whether the clocks are stopped only because a dialog hides the board.
    is_held: bool,
    animation: Animation,
    /// How many rows the move list is scrolled back.
    moves_scroll: usize,
    /// Whether the whole board is showing. If not, a cursor that followed the mouse would run away.
    is_board_whole: bool,
}

impl GameScreen {
    pub fn open(
        session: Session,
        autosave: Autosave,
        deliver: impl Fn(Answer) + Send + Sync + 'static,
        context: &mut Context,
    ) -> Self {
        let (host, events) = native::host(session, autosave, MoveDelay::Brisk, deliver);
        let view = host.session().view(context.lang(), Default::default(), Instant::now());
        let mut screen = Self {
            host,
            cursor: Cursor::new(&view),
            is_pointing: false,
            entry: None,
            last_letter: None,
            is_held: false,
            complaint: None,
            dialog: None,
            animation: Animation::default(),
            moves_scroll: 0,
            is_board_whole: true,
        };
        screen.heed(events, context);
        screen
    }

    fn view(&self, context: &Context, now: Instant) -> View {
        let session = self.host.session();
        session.view(context.lang(), context.look_of(session.setup().style).0, now)
    }

    fn send(&mut self, command: Command, context: &mut Context) {
        let is_another_board =
            matches!(command, Command::Study(Action::Retry | Action::Learn | Action::Next));
        match self.host.send(command, Instant::now()) {
            Ok(events) => self.heed(events, context),
            Err(refusal) => self.complaint = Some(refusal.describe(context.lang())),
        }
        if is_another_board {
            (self.cursor, self.is_pointing) =
                (Cursor::new(&self.view(context, Instant::now())), false);
        }
    }

    /// The view tells of most events by itself; these are what the screen adds.
    fn heed(&mut self, events: Vec<Event>, context: &mut Context) {
        for event in events {
            let session = self.host.session();
            match event {
                Event::Warning(warning) => {
                    context.warning = Some(warning.in_lang(context.lang()).to_owned())
                }
                Event::Hint(hint) => self.cursor.show(hint),
                Event::Moved(_) | Event::Tried => {
                    let view = self.view(context, Instant::now());
                    self.animation.moved(&view);
                    self.cursor.begin_turn(&view);
                    (self.moves_scroll, self.complaint) = (0, None);
                }
                Event::Undone | Event::Redone | Event::Rematch | Event::PlayedOn | Event::Shown => {
                    (self.animation, self.cursor.picked, self.moves_scroll) =
                        (Animation::default(), None, 0);
                    self.is_pointing &= session.is_studied();
                }
                _ => {}
            }
        }
    }

    /// Whether the arrows go through the moves.
    fn is_stepping(&self, view: &View) -> bool {
        !self.is_pointing && view.study.as_ref().is_some_and(|study| !study.is_exercise)
    }

    pub fn hear(&mut self, answer: Answer, context: &mut Context) {
        let events = self.host.hear(answer, Instant::now());
        self.heed(events, context);
    }

    pub fn advance(&mut self, now: Instant, context: &mut Context) {
        let events = self.host.advance(now);
        self.heed(events, context);
    }

    pub fn next_change(&self, now: Instant) -> Option<Duration> {
        let due = self.host.next_change(now).map(|due| due.saturating_duration_since(now));
        due.into_iter().chain(self.animation.next_change(self.host.session(), now)).min()
    }

    /// Saves the time that the present turn has taken.
    pub fn close(&mut self) {
        if self.host.session().running_clock(Instant::now()).is_some() {
            let _ = self.host.send(Command::Close, Instant::now());
        }
    }

    pub fn stop_clocks(&mut self, context: &mut Context) {
        if self.host.session().setup().clock.is_some() && !self.host.session().is_paused() {
            self.send(Command::Pause(true), context);
        }
    }

    /// Stops the clocks while a dialog is open, and starts them again when none is.
    fn hold_clocks(&mut self, context: &mut Context) {
        let session = self.host.session();
        let is_running = session.setup().clock.is_some()
            && session.game().to_move().is_some()
            && !session.is_paused();
        let should_hold = self.dialog.is_some() && (is_running || self.is_held);
        if std::mem::replace(&mut self.is_held, should_hold) != should_hold {
            self.send(Command::Pause(should_hold), context);
        }
    }

    pub fn parting_words(&self, context: &Context) -> Vec<String> {
        let (lang, session) = (context.lang(), self.host.session());
        let (coords, look) = context.look_of(session.setup().style);
        let ending = why_it_ended(session.game(), lang, coords).zip(lang.ending(session.game()));
        let result = ending
            .filter(|_| session.kind() == Kind::Game)
            .map(|(reason, (verdict, _))| format!("{reason} {verdict}"));
        let farewell =
            session.farewell().map(|remark| remark.words(lang, look.theme == Theme::Retro));
        [result, farewell, self.host.storage.parting_words(session, lang)]
            .into_iter()
            .flatten()
            .collect()
    }
}
