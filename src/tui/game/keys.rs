//! What each key does in a game.
//!
//! Commands take letters from the end of the alphabet, which leaves a to t for columns.
//! Of those, h, j, k and l move the cursor until a digit follows. A column whose letter is a
//! command is labelled, and typed, in capitals.

use std::time::Instant;

use sanban_core::Move;

use super::cursor::Press;
use super::dialog::Dialog;
use super::{GameScreen, Leave};
use crate::table::{Action, Board, Command, Reading, View, Word, tidy};
use crate::tui::app::Context;
use crate::tui::input::Key;

/// The key that does each action. A rematch has its key only once the game is over.
pub const ACTION_KEYS: [(Action, &str); 10] = [
    (Action::Swap, "="),
    (Action::AddTwo, "+"),
    (Action::Continue, "z"),
    (Action::Pause, "z"),
    (Action::Undo, "u"),
    (Action::Redo, "y"),
    (Action::Hint, "v"),
    (Action::Pass, "."),
    (Action::Resign, "x"),
    (Action::Rematch, "r"),
];

/// Puts in capitals the columns whose small letters are taken by commands.
pub fn label_columns(board: &mut Board) {
    let is_command = |label: &str| {
        ["q", "w"].contains(&label)
            || ACTION_KEYS.iter().any(|&(action, key)| key == label && action != Action::Rematch)
    };
    board
        .columns
        .iter_mut()
        .filter(|label| is_command(label))
        .for_each(|label| label.make_ascii_uppercase());
}

/// Starts a command in words, in which q is only a letter.
const PROMPT: char = ':';
const LONGEST_ENTRY: usize = 200;

impl GameScreen {
    pub fn press(&mut self, key: Key, context: &mut Context) -> Option<Leave> {
        let leave = self.route(key, context);
        self.hold_clocks(context);
        leave
    }

    fn route(&mut self, key: Key, context: &mut Context) -> Option<Leave> {
        let is_in_words = self.entry.as_ref().is_some_and(|entry| entry.starts_with(PROMPT));
        if key == Key::Char('q') && !is_in_words {
            return Some(Leave::Program);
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
            (entry, Key::Paste(text)) => self.type_in(entry.unwrap_or_default() + &text, context),
            (Some(mut entry), Key::Backspace) => {
                entry.pop();
                self.type_in(entry, context);
            }
            (Some(_), Key::Escape) => self.cursor.picked = None,
            (Some(entry), Key::OverPoint(_)) => self.entry = Some(entry),
            (_, key) => self.press_on_board(key, &view, context),
        }
        None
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
            Key::Enter | Key::Char(' ') => self.press_under_cursor(view, context),
            Key::Escape if self.cursor.picked.is_some() => self.cursor.picked = None,
            Key::Escape => self.dialog = Some(Dialog::menu()),
            Key::Char('?') => self.dialog = Some(Dialog::keys()),
            Key::Char('w') => self.dialog = Some(Dialog::seats(self.host.table())),
            Key::Char('x')
                if last_letter != Some('x') && view.actions.contains(&Action::Resign) =>
            {
                self.complaint = Some(context.lang().resign_again());
            }
            Key::Char('z') => self.send(Command::Pause(!self.host.table().is_paused()), context),
            Key::Char(typed) => {
                let is_its_key = |&&(action, key): &&(Action, &str)| {
                    key.starts_with(typed) && (action != Action::Rematch || view.is_over)
                };
                if let Some(&(action, _)) = ACTION_KEYS.iter().find(is_its_key) {
                    self.act(action, context);
                } else if typed.is_alphanumeric() || typed == PROMPT {
                    let has_letters = view.board.columns.first().is_some_and(|label| label == "a");
                    let column = last_letter.filter(|_| typed.is_ascii_digit() && has_letters);
                    self.type_in(column.into_iter().chain([typed]).collect(), context);
                }
            }
            _ => {}
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        let command = match action {
            Action::Undo => Command::Undo,
            Action::Redo => Command::Redo,
            Action::Hint => Command::Hint,
            Action::Pass => Command::Play(Move::Pass),
            Action::Swap => Command::Play(Move::Swap),
            Action::AddTwo => Command::Play(Move::AddTwo),
            Action::Resign => Command::Resign,
            Action::Rematch => Command::Rematch,
            Action::Pause => Command::Pause(true),
            Action::Continue => Command::Pause(false),
        };
        self.send(command, context);
    }

    fn press_under_cursor(&mut self, view: &View, context: &mut Context) {
        match self.cursor.press(view) {
            Press::Try(played) => self.play(played, context),
            Press::Picked => {}
            Press::NeedsPiece => self.complaint = Some(context.lang().pick_a_hound()),
        }
    }

    fn play(&mut self, played: Move, context: &mut Context) {
        context.warning = None;
        self.send(Command::Play(played), context);
    }

    fn read(&self, entry: &str, context: &Context) -> Result<Reading, sanban_core::MoveError> {
        let table = self.host.table();
        let (coords, _) = context.look_of(table.setup().style);
        let begun = self.cursor.picked.map(Reading::Piece);
        coords.read(table.game().position(), begun, &tidy(entry.trim_start_matches(PROMPT)))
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
        match Word::read(&tidy(entry.trim_start_matches(PROMPT)), self.host.table(), lang) {
            Some(Ok(Word::Quit)) => return Some(Leave::Program),
            Some(Ok(Word::Command(command))) => self.send(command, context),
            Some(Ok(Word::Seats)) => self.dialog = Some(Dialog::seats(self.host.table())),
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
