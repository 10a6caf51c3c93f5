//! The thread that reads the terminal.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use crossterm::event::{self, Event};

use super::{Wake, paste, width_probe};

/// Starts reading the terminal, having first asked it how wide it draws ○ if `should_probe`.
pub fn listen(waker: Sender<Wake>, should_probe: bool) -> io::Result<()> {
    // The first call starts watching for changes of size.
    event::poll(Duration::ZERO)?;
    #[cfg(unix)]
    super::hangup::wake_from_now_on(waker.clone())?;
    let probe = should_probe.then(width_probe::start).transpose()?;
    std::thread::spawn(move || {
        if let Some(probe) = probe {
            let _ = waker.send(Wake::Ruler(probe.ruler()));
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

/// On Windows crossterm also says no if its time runs out on a key that it drops, such as Shift.
fn is_waiting(within: Duration) -> io::Result<bool> {
    const MOST_DROPPED: usize = if cfg!(windows) { 12 } else { 0 };
    for wait in [within].into_iter().chain([Duration::ZERO; MOST_DROPPED]) {
        if event::poll(wait)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// All that is waiting, so that a held key cannot run ahead of the screen.
fn read_batch() -> io::Result<Vec<Event>> {
    const LARGEST_BATCH: usize = 256;
    // Crossterm does not look at all when it is given no time.
    const GLANCE: Duration = Duration::from_micros(200);
    // Longer than between the keys of a paste, and shorter than between those of a held key.
    const AFTER_KEY: Duration = if cfg!(windows) { Duration::from_millis(10) } else { GLANCE };
    let wait = |events: &[Event]| {
        if events.last().is_some_and(Event::is_key) { AFTER_KEY } else { GLANCE }
    };
    let mut events = vec![event::read()?];
    while events.len() < LARGEST_BATCH && is_waiting(wait(&events))? {
        events.push(event::read()?);
    }
    if cfg!(windows) && paste::text_of(&events).is_some() {
        // A long paste comes in parts.
        const GAP: Duration = Duration::from_millis(50);
        while is_waiting(GAP)? {
            events.push(event::read()?);
        }
        // Whatever cannot be read as its text is still not to be obeyed.
        return Ok(paste::text_of(&events).map(Event::Paste).into_iter().collect());
    }
    Ok(events)
}
