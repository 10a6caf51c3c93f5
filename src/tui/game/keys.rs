//! What each key does in a game.
//!
//! The letters h, j, k and l move the cursor until a digit follows. A column whose letter is a
//! command is labelled, and typed, in capitals.

use std::time::Instant;

use sanban_app::session::{Action, Command, View, Word, tidy};
use sanban_app::setup::Reading;
use sanban_core::Move;
use sanban_rules::one_line;

use super::GameScreen;
use super::bindings::{action_of, way_out};
use super::cursor::Press;
use super::dialog::Dialog;
use crate::tui::context::{Context, Leave, Preference};
use crate::tui::key::Key;

/// Starts a command in words, in which q is only a letter.
const PROMPT: char = ':';
/// Room for a score sheet of the largest board.
const LONGEST_ENTRY: usize = 4000;

impl GameScreen {
    pub fn press(&mut self, key: Key, context: &mut Context) -> Option<Leave> {
        let leave = self.route(key, context);
        self.hold_clocks(context);
        leave
    }

    fn route(&mut self, key: Key, context: &mut Context) -> Option<Leave> {
        let is_in_words = self.entry.as_ref().is_some_and(|entry| entry.starts_with(PROMPT));
        if key == Key::Char('q') && !is_in_words {
            return Some(Leave::PROGRAM);
        }
        if !matches!(key, Key::OverPoint(_) | Key::OverRow(_)) {
            self.complaint = None;
        }
        let view = self.view(context, Instant::now());
        if let Some(dialog) = self.dialog.take() {
            return self.press_in(dialog, key, &view, context);
        }
        match (self.entry.take(), key) {
            (Some(entry), Key::Enter) => return self.enter(&entry, &view, context),
            (Some(entry), Key::Char(' '))
                if !is_in_words && matches!(self.read(&entry, context), Ok(Reading::Whole(_))) =>
            {
                return self.enter(&entry, &view, context);
            }
            (Some(entry), Key::Char(typed)) if typed != '?' => {
                self.type_in(format!("{entry}{typed}"), context)
            }
            (entry, Key::Paste(text)) => {
                self.type_in(entry.unwrap_or_default() + &one_line(&text), context)
            }
            (Some(mut entry), Key::Backspace) => {
                entry.pop();
                self.type_in(entry, context);
            }
            (Some(_), Key::Escape) => self.cursor.picked = None,
            (Some(entry), Key::OverPoint(_)) => self.entry = Some(entry),
            (_, key) if view.study.is_some() => self.press_in_study(key, &view, context),
            (_, key) => self.press_on_board(key, &view, context),
        }
        None
    }

    /// The keys that mean something else while a game is studied.
    fn press_in_study(&mut self, key: Key, view: &View, context: &mut Context) {
        let is_stepping = self.is_stepping(view);
        let is_browsing = is_stepping || self.is_pointing;
        let action = match key {
            Key::Left if is_stepping => Action::Back,
            Key::Right if is_stepping => Action::Forward,
            Key::Up if is_stepping => Action::PreviousError,
            Key::Down if is_stepping => Action::NextError,
            Key::Char('u') | Key::Wheel(..0) if is_browsing => Action::Back,
            Key::Char('y') | Key::Wheel(_) if is_browsing => Action::Forward,
            Key::Enter | Key::Char(' ') if view.is_refuted() => Action::Again,
            Key::Enter | Key::Char(' ') if view.is_over && !is_browsing => Action::Next,
            Key::Enter | Key::Char(' ') if is_stepping => {
                self.is_pointing = !view.legal.is_empty();
                let best = view.study.iter().flat_map(|study| study.values.first()).next();
                return best.into_iter().for_each(|best| self.cursor.show(best.played));
            }
            Key::Escape if self.cursor.picked.is_none() && self.is_pointing => {
                return self.is_pointing = false;
            }
            Key::Escape if self.cursor.picked.is_none() => match way_out(view) {
                Some(action) => action,
                None => return self.dialog = Some(Dialog::menu()),
            },
            key => {
                let points =
                    matches!(key, Key::Tab | Key::BackTab | Key::Char('h' | 'j' | 'k' | 'l'));
                self.is_pointing |= is_stepping && points && !view.legal.is_empty();
                return self.press_on_board(key, view, context);
            }
        };
        // A held arrow stops at the end without a complaint.
        if view.actions.contains(&action) {
            self.send(action.command(), context);
        }
    }

    fn press_on_board(&mut self, key: Key, view: &View, context: &mut Context) {
        let last_letter = self.last_letter;
        self.last_letter = match key {
            Key::Char(letter @ ('h' | 'j' | 'k' | 'l' | 'v' | 'x')) => Some(letter),
            Key::OverPoint(_) => last_letter,
            _ => None,
        };
        match key.or_arrow() {
            Key::Up => self.cursor.step(&view.board, 0, -1),
            Key::Down => self.cursor.step(&view.board, 0, 1),
            Key::Left => self.cursor.step(&view.board, -1, 0),
            Key::Right => self.cursor.step(&view.board, 1, 0),
            Key::Tab => self.cursor.jump(view, true),
            Key::BackTab => self.cursor.jump(view, false),
            Key::PageUp => self.moves_scroll += 5,
            Key::PageDown => self.moves_scroll = self.moves_scroll.saturating_sub(5),
            Key::Wheel(turns) => {
                self.moves_scroll = self.moves_scroll.saturating_add_signed(-turns)
            }
            Key::OverPoint(point) if self.is_board_whole => self.cursor.point = point,
            Key::Point(point) => {
                self.cursor.point = point;
                self.press_under_cursor(view, context);
            }
            Key::Ply(ply) => self.send(Command::GoTo(ply), context),
            Key::Enter | Key::Char(' ') => self.press_under_cursor(view, context),
            Key::Escape if self.cursor.picked.is_some() => self.cursor.picked = None,
            Key::Escape => self.dialog = Some(Dialog::menu()),
            Key::Char('?') => self.dialog = Some(Dialog::keys()),
            Key::Char('w') if view.study.is_none() => {
                self.dialog = Some(Dialog::seats(self.host.session()));
            }
            Key::Char('[') if view.study.is_none() => {
                self.send(Command::GoTo(view.moves.len().saturating_sub(1)), context);
            }
            Key::Char('x')
                if last_letter != Some('x') && view.actions.contains(&Action::Resign) =>
            {
                self.complaint = Some(context.lang().resign_again());
            }
            Key::Char('z') if view.study.is_none() && !view.is_over => {
                self.send(Command::Pause(!self.host.session().is_paused()), context);
            }
            Key::Char(typed) => {
                if let Some(action) = action_of(typed, view) {
                    self.send(action.command(), context);
                } else if typed.is_alphanumeric() || typed == PROMPT {
                    let has_letters = view.board.columns.first().is_some_and(|label| label == "a");
                    let column = last_letter.filter(|_| typed.is_ascii_digit() && has_letters);
                    self.type_in(column.into_iter().chain([typed]).collect(), context);
                }
            }
            _ => {}
        }
    }

    fn press_under_cursor(&mut self, view: &View, context: &mut Context) {
        match self.cursor.press(view) {
            Press::Try(played) => self.play(played, context),
            Press::Picked => {}
            Press::NeedsPiece => self.complaint = Some(View::needs_piece(context.lang())),
        }
    }

    fn play(&mut self, played: Move, context: &mut Context) {
        context.warning = None;
        self.send(Command::Play(played), context);
    }

    fn read(&self, entry: &str, context: &Context) -> Result<Reading, sanban_core::MoveError> {
        let session = self.host.session();
        let (coords, _) = context.look_of(session.setup().style);
        let begun = self.cursor.picked.map(Reading::Piece);
        coords.read(session.shown().position(), begun, &tidy(entry.trim_start_matches(PROMPT)))
    }

    /// The cursor follows what is typed, so that the point is seen before it is played.
    fn type_in(&mut self, entry: String, context: &Context) {
        if let Ok(Reading::Whole(played)) = self.read(&entry, context) {
            self.cursor.point = played.target().unwrap_or(self.cursor.point);
        }
        self.entry = Some(entry.chars().take(LONGEST_ENTRY).collect())
            .filter(|entry: &String| !entry.is_empty());
    }

    fn enter(&mut self, entry: &str, view: &View, context: &mut Context) -> Option<Leave> {
        let lang = context.lang();
        let typed = tidy(entry.trim_start_matches(PROMPT));
        if let ("explore" | "前例", Some(leave)) = (&*typed, self.explored(view)) {
            return Some(leave);
        }
        match Word::read(&typed, self.host.session(), lang) {
            Some(Ok(Word::Quit)) => return Some(Leave::PROGRAM),
            Some(Ok(Word::Command(command))) => self.send(command, context),
            Some(Ok(Word::Remarks)) => self.prefer(Preference::Remarks, 1, context),
            Some(Ok(Word::Seats)) if view.study.is_some() => self.complaint = Some(lang.not_now()),
            Some(Ok(Word::Seats)) => self.dialog = Some(Dialog::seats(self.host.session())),
            Some(Ok(Word::Help)) => self.dialog = Some(Dialog::keys()),
            Some(Ok(Word::Board | Word::Legal | Word::History)) => {}
            Some(Err(complaint)) => self.complaint = Some(complaint),
            None => match self.read(entry, context) {
                Ok(Reading::Whole(played)) => self.play(played, context),
                Ok(Reading::Piece(piece)) if !view.legal.is_empty() => {
                    (self.cursor.point, self.cursor.picked) = (piece, Some(piece));
                }
                Ok(Reading::Column(_)) => self.entry = Some(format!("{entry} ")),
                Ok(Reading::Piece(_)) => self.complaint = Some(lang.not_your_turn()),
                Err(error) => self.complaint = Some(lang.move_error(error)),
            },
        }
        None
    }
}
