//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// Held while writing, so that no frame lands on a screen that a signal has just given back.
static WRITING: Mutex<()> = Mutex::new(());

pub struct Terminal(());

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        static GUARDED: Once = Once::new();
        GUARDED.call_once(give_back_at_any_end);
        let terminal = Self(());
        take().map(|()| terminal)
    }

    /// Columns and rows. A terminal that tells none, or nonsense, is taken to be an ordinary one.
    pub fn size() -> (usize, usize) {
        match terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => (columns.min(1000).into(), rows.min(500).into()),
            _ => (80, 24),
        }
    }

    pub fn send(&self, frame: &str) -> io::Result<()> {
        let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
        let mut out = io::stdout().lock();
        if IS_TAKEN.load(Ordering::SeqCst) {
            out.write_all(frame.as_bytes())?;
        }
        out.flush()
    }

    /// Returns when the shell has brought the program back.
    pub fn suspend(&self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        take()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back_at_any_end() {
    crate::native::signals::on_termination(give_back);
    let (owner, report) = (std::thread::current().id(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == owner {
            give_back();
        }
        // An engine's panic is caught on its own thread, and told on the screen.
        if !IS_TAKEN.load(Ordering::SeqCst) {
            report(panic);
        }
    }));
}

fn take() -> io::Result<()> {
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, EnableMouseCapture)?;
    // An old Windows console has no such mode, and does well without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

fn give_back() {
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, SetAttribute(Attribute::Reset));
        let _ = terminal::disable_raw_mode();
        let _ = execute!(io::stdout(), EnableLineWrap, Show, LeaveAlternateScreen);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const IN_TERMINAL: &str = "SANBAN_TEST_IN_TERMINAL";

    /// The test runs itself again on a terminal of its own, and there it panics.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        if std::env::var_os(IN_TERMINAL).is_some() {
            let _terminal = super::Terminal::enter().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_is_reported_on_a_restored_terminal", "--nocapture"]);
        command.env(IN_TERMINAL, "1");
        let (modes, mut output) = (pty.master.get_termios(), Vec::new());
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());
        let output = String::from_utf8_lossy(&output);
        assert!(output.split_once("\x1b[?1049l").unwrap().1.contains("on purpose"), "{output}");
        assert_eq!(pty.master.get_termios(), modes);
    }
}
