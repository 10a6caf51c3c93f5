//! What a screen can be told: keys, and clicks on what it has drawn.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use sanban_core::Point;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Enter,
    Escape,
    Backspace,
    Tab,
    BackTab,
    Char(char),
    Paste(String),
    /// A turn of the mouse wheel, downwards if positive.
    Wheel(isize),
    Interrupt,
    Suspend,
    Redraw,
    /// The mouse, by column and row, until the frame under it tells what is there.
    Click(usize, usize),
    Hover(usize, usize),
    Point(Point),
    OverPoint(Point),
    /// The board after this many moves.
    Ply(usize),
    Row(usize),
    OverRow(usize),
    /// An arrow beside the value in a row.
    Turn(usize, i32),
    Nothing,
}

impl Key {
    /// The arrow that h, j, k or l stands for.
    pub fn or_arrow(self) -> Self {
        match self {
            Self::Char('h') => Self::Left,
            Self::Char('j') => Self::Down,
            Self::Char('k') => Self::Up,
            Self::Char('l') => Self::Right,
            key => key,
        }
    }
}

pub fn key_of(event: Event) -> Option<Key> {
    Some(match event {
        // Windows reports each key twice: going down, and coming up.
        Event::Key(key) if key.kind == KeyEventKind::Release => return None,
        // Windows reports AltGr, with which some layouts type ordinary signs, as Control with Alt.
        Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => {
            match key.code {
                KeyCode::Char('c') => Key::Interrupt,
                KeyCode::Char('z') => Key::Suspend,
                KeyCode::Char('l') => Key::Redraw,
                KeyCode::Char('h') => Key::Backspace,
                KeyCode::Char('j' | 'm') => Key::Enter,
                _ => return None,
            }
        }
        Event::Key(key) => match key.code {
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
            KeyCode::Tab => Key::Tab,
            KeyCode::BackTab => Key::BackTab,
            KeyCode::Home => Key::Char('{'),
            KeyCode::End => Key::Char('}'),
            KeyCode::F(1) => Key::Char('?'),
            // Keys work with a Japanese input method left on.
            KeyCode::Char(c) => Key::Char(c.nfkc().next().unwrap_or(c)),
            _ => return None,
        },
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Key::Click(mouse.column.into(), mouse.row.into())
            }
            MouseEventKind::Moved => Key::Hover(mouse.column.into(), mouse.row.into()),
            MouseEventKind::ScrollUp => Key::Wheel(-1),
            MouseEventKind::ScrollDown => Key::Wheel(1),
            _ => return None,
        },
        Event::Paste(text) => Key::Paste(text),
        Event::Resize(..) => Key::Redraw,
        Event::FocusGained | Event::FocusLost => return None,
    })
}
