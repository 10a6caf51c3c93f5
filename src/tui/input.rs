//! The thread that reads the terminal, and the keys that it gives.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use crossterm::event::{
    self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use sanban_core::Point;
use unicode_normalization::UnicodeNormalization;

use super::{Wake, probe};
use crate::look::Ruler;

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

pub fn keys(event: Event) -> Option<Key> {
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

/// Starts reading the terminal, having first asked it how wide it draws ○ if `should_probe`.
pub fn listen(waker: Sender<Wake>, should_probe: bool) -> io::Result<()> {
    // The first call starts watching for changes of size.
    event::poll(Duration::ZERO)?;
    #[cfg(unix)]
    {
        watch_for_suspension(waker.clone())?;
        watch_for_hangup(waker.clone());
    }
    let probe = should_probe.then(probe::start).transpose()?;
    std::thread::spawn(move || {
        if let Some(probe) = probe {
            let _ = waker.send(Wake::Ruler(if probe.is_narrow() {
                Ruler::Narrow
            } else {
                Ruler::Wide
            }));
        }
        // Waiting for leave to go on keeps this thread off standard input once line mode has it.
        while let Ok(events) = read_batch() {
            let (more, wanted) = mpsc::channel();
            if waker.send(Wake::Input(events, more)).is_err() || wanted.recv().is_err() {
                return;
            }
        }
        let _ = waker.send(Wake::Closed);
    });
    Ok(())
}

/// All that is waiting, so that a held key cannot run ahead of the screen.
fn read_batch() -> io::Result<Vec<Event>> {
    const LARGEST_BATCH: usize = 256;
    // Crossterm does not look at all when it is given no time.
    const GLANCE: Duration = Duration::from_micros(200);
    let mut events = vec![event::read()?];
    while events.len() < LARGEST_BATCH && event::poll(GLANCE)? {
        events.push(event::read()?);
    }
    Ok(events)
}

#[cfg(unix)]
fn watch_for_suspension(waker: Sender<Wake>) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTSTP])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            if waker.send(Wake::Suspend).is_err() {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

/// Crossterm spins on a terminal that has gone away, and not every such terminal sends SIGHUP.
#[cfg(unix)]
fn watch_for_hangup(waker: Sender<Wake>) {
    use rustix::event::{PollFd, PollFlags, poll};

    std::thread::spawn(move || {
        let stdin = io::stdin();
        let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
        let _ = rustix::io::retry_on_intr(|| poll(&mut terminal, None));
        if terminal[0].revents().contains(PollFlags::HUP) {
            let _ = waker.send(Wake::Closed);
        }
    });
}
