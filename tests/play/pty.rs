//! The program on a real pseudo-terminal, with an emulator reading its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a program that has hung takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
const WHERE_IS_THE_CURSOR: &[u8] = b"\x1b[6n";

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    pub emulator: vt100::Parser,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Pty {
    /// Starts the program at 80×24, with `home` for its files.
    pub fn start(home: &Path, arguments: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_sanban"));
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("SANBAN_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "en_US.UTF-8");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut screen, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            master: pty.master,
            child,
            emulator: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            keyboard,
            output,
        }
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Reads the screen until it satisfies `is_ready`.
    #[track_caller]
    pub fn until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_ready(self.emulator.screen()) {
            let Ok(bytes) =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                panic!("the screen stayed at\n{}", self.emulator.screen().contents());
            };
            let question = bytes
                .windows(WHERE_IS_THE_CURSOR.len())
                .position(|part| part == WHERE_IS_THE_CURSOR);
            let (before, after) = bytes.split_at(question.unwrap_or(bytes.len()));
            self.emulator.process(before);
            if question.is_some() {
                let (row, column) = self.emulator.screen().cursor_position();
                self.keys(&format!("\x1b[{};{}R", row + 1, column + 1));
            }
            self.emulator.process(after);
        }
        self
    }

    #[track_caller]
    pub fn until_text(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
