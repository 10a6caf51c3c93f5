//! The full screen. Each frame is drawn whole on a [`canvas`], and only what changed is sent.

mod app;
mod board;
mod canvas;
mod context;
mod game;
#[cfg(unix)]
mod hangup;
mod input;
mod key;
mod library;
mod list;
mod long_list;
mod menu;
mod open;
mod painter;
mod paste;
mod terminal;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod widgets;
mod width_probe;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Result;
use sanban_app::session::{Answer, Session};
use sanban_app::setup::AmbiguousWidth;

use self::app::App;
use self::context::Context;
pub use self::context::{Environment, Exit};
use self::key::{Key, key_of};
use self::painter::Painter;
use self::terminal::Terminal;
use crate::look::{Depth, Ruler};
use crate::native::Autosave;

/// How long the first frame waits to hear how wide the terminal draws ○.
const PROBE_WAIT: Duration = Duration::from_millis(15);

/// What wakes the screen. With nothing to animate it sleeps until one of these comes.
enum Wake {
    /// Keys and clicks. No more are read until the sender that comes with them is used.
    Input(Vec<crossterm::event::Event>, mpsc::Sender<()>),
    Ruler(Ruler),
    /// From the computers of the game with this serial number.
    Answer(usize, Answer),
    #[cfg(unix)]
    Suspend,
    Closed,
}

/// Shows `game`, or else the menu, until the person leaves or picks a game for line mode.
pub fn run(
    environment: Environment,
    width: AmbiguousWidth,
    game: Option<(Session, Autosave)>,
    complaint: Option<String>,
) -> Result<Exit> {
    let (waker, wakes) = mpsc::channel();
    let terminal = Terminal::enter()?;
    input::listen(waker.clone(), width == AmbiguousWidth::Auto)?;
    let ruler = if width == AmbiguousWidth::Narrow { Ruler::Narrow } else { Ruler::Wide };
    let mut app =
        App::new(Context::new(environment, Depth::of_terminal(), ruler, complaint), waker);
    if let Some((session, autosave)) = game {
        app.open(session, autosave);
    }
    let first_wait = if width == AmbiguousWidth::Auto { PROBE_WAIT } else { Duration::ZERO };
    let exit = show(&mut app, &terminal, &wakes, first_wait);
    drop(terminal);
    for line in app.close() {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(exit?)
}

fn show(
    app: &mut App,
    terminal: &Terminal,
    wakes: &Receiver<Wake>,
    first_wait: Duration,
) -> io::Result<Exit> {
    let (mut painter, mut wait) = (Painter::default(), Some(first_wait));
    loop {
        let wake = match wait {
            Some(wait) => wakes.recv_timeout(wait),
            None => wakes.recv().map_err(RecvTimeoutError::from),
        };
        match wake {
            Ok(Wake::Input(events, more)) => {
                for key in events.into_iter().flat_map(key_of) {
                    match key {
                        Key::Suspend => suspend(app, terminal, &mut painter)?,
                        Key::Redraw => painter = Painter::default(),
                        key => {
                            if let Some(exit) = app.press(painter.resolve(key)) {
                                return Ok(exit);
                            }
                        }
                    }
                }
                let _ = more.send(());
            }
            Ok(Wake::Ruler(ruler)) => app.context.ruler = ruler,
            Ok(Wake::Answer(serial, answer)) => app.hear(serial, answer),
            #[cfg(unix)]
            Ok(Wake::Suspend) => suspend(app, terminal, &mut painter)?,
            Ok(Wake::Closed) | Err(RecvTimeoutError::Disconnected) => return Ok(Exit::Quit),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let now = Instant::now();
        app.advance(now);
        terminal.send(&painter.paint(app.draw(Terminal::size(), now)))?;
        wait = app.next_change(now);
    }
}

fn suspend(app: &mut App, terminal: &Terminal, painter: &mut Painter) -> io::Result<()> {
    app.stop_clocks();
    *painter = Painter::default();
    terminal.suspend()
}
