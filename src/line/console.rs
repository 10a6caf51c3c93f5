//! Standard input and output, as line mode uses them.

use std::cell::Cell;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use sanban_app::session::tidy;
use sanban_app::setup::{AmbiguousWidth, Coords, Theme};
use sanban_app::text::{Lang, printable};

use crate::look::{Depth, Look, Ruler};

/// Longer than any move, or any command line given to `seat`.
const LONGEST_LINE: usize = 1024;

/// Standard input and output as a conversation. Under `--json` standard output is kept for states,
/// so narration is dropped and replies go to standard error.
pub struct Console {
    pub lang: Lang,
    pub coords: Coords,
    pub look: Look,
    pub is_json: bool,
    /// Whether the full-screen menu comes back after the game.
    pub(super) has_menu: bool,
    /// Whether the cursor can be put in a column, which lines a board up on any terminal.
    pub(super) can_align: bool,
    has_ended: Cell<bool>,
}

impl Console {
    pub fn new(
        lang: Lang,
        coords: Coords,
        theme: Theme,
        width: AmbiguousWidth,
        is_json: bool,
    ) -> Self {
        let can_align = io::stdout().is_terminal()
            && anstyle_query::windows::enable_ansi_colors()
                .unwrap_or_else(anstyle_query::term_supports_color);
        let depth = if can_align || anstyle_query::clicolor_force() {
            Depth::of_terminal()
        } else {
            Depth::None
        };
        let ruler = if width == AmbiguousWidth::Wide { Ruler::Wide } else { Ruler::Narrow };
        let (look, has_ended) = (Look::new(theme, depth, ruler), Cell::new(false));
        Self { lang, coords, look, is_json, has_menu: false, can_align, has_ended }
    }

    /// For a game that was picked on the full-screen menu.
    pub fn before_the_menu(self) -> Self {
        Self { has_menu: true, ..self }
    }

    /// Whether a prompt has met the end of input.
    pub fn has_ended(&self) -> bool {
        self.has_ended.get()
    }

    /// Tells what happens in the game.
    pub fn narrate(&self, text: &str) -> io::Result<()> {
        if self.is_json { Ok(()) } else { writeln!(io::stdout(), "{text}") }
    }

    /// Answers what was typed.
    pub fn reply(&self, text: &str) -> io::Result<()> {
        writeln!(self.replies(), "{text}")
    }

    pub fn warn(&self, text: &str) {
        let text: String = printable(text).collect();
        let _ = writeln!(io::stderr(), "{}: {text}", self.lang.warning_prefix());
    }

    fn replies(&self) -> Box<dyn Write> {
        if self.is_json { Box::new(io::stderr()) } else { Box::new(io::stdout()) }
    }

    /// The next line that is text of a sane length, made tidy; `None` at the end of input.
    pub fn prompt(&self, prompt: &str) -> io::Result<Option<String>> {
        self.prompt_with(prompt, || read_line(&mut io::stdin().lock()))
    }

    /// The same, with `chore` done each time that `pause` passes without a line.
    pub fn prompt_and_repeat(
        &self,
        prompt: &str,
        pause: Duration,
        mut chore: impl FnMut(),
    ) -> io::Result<Option<String>> {
        self.prompt_with(prompt, || {
            let (sender, line) = mpsc::channel();
            thread::spawn(move || sender.send(read_line(&mut io::stdin().lock())));
            loop {
                match line.recv_timeout(pause) {
                    Err(RecvTimeoutError::Timeout) => chore(),
                    read => return read.map_err(io::Error::other)?,
                }
            }
        })
    }

    fn prompt_with(
        &self,
        prompt: &str,
        mut read: impl FnMut() -> io::Result<Option<Vec<u8>>>,
    ) -> io::Result<Option<String>> {
        loop {
            let mut out = self.replies();
            write!(out, "{prompt}")?;
            out.flush()?;
            let line = read()?;
            // A terminal has echoed the end of the line; nothing else does.
            if !prompt.is_empty() && (line.is_none() || !io::stdin().is_terminal()) {
                writeln!(out)?;
            }
            self.has_ended.set(line.is_none());
            let Some(line) = line else { return Ok(None) };
            match std::str::from_utf8(&line) {
                _ if line.len() > LONGEST_LINE => self.reply(&self.lang.line_too_long())?,
                Err(_) => self.reply(&self.lang.not_text())?,
                Ok(text) => return Ok(Some(tidy(text))),
            }
        }
    }
}

/// A line, or just enough of a long one to show that it is too long.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then_some(line))
}
