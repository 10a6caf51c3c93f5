//! Tidying up when a signal ends the program, since no destructor runs then.

use std::sync::{Mutex, Once, PoisonError};

static CHORES: Mutex<Vec<fn()>> = Mutex::new(Vec::new());

/// Has `chore` run if the program is interrupted, terminated or hung up on.
pub fn on_termination(chore: fn()) {
    static WATCHING: Once = Once::new();
    CHORES.lock().unwrap_or_else(PoisonError::into_inner).push(chore);
    WATCHING.call_once(watch);
}

#[cfg(unix)]
fn watch() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])
    else {
        return;
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            for chore in CHORES.lock().unwrap_or_else(PoisonError::into_inner).iter() {
                chore();
            }
            // Dying of the signal itself tells a shell loop or a job runner what happened.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Windows sends Ctrl-C to every process on the console, and gives no notice of a termination.
#[cfg(not(unix))]
fn watch() {}
