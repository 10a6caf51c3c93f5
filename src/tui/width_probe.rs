//! Learns how wide a terminal draws ambiguous characters, by writing some and asking where the cursor went.

use std::io::{self, Write};

use crate::look::Ruler;

const SAMPLE: &str = "○─▄";

pub struct Probe {
    #[cfg(not(unix))]
    column: u16,
}

#[cfg(unix)]
pub fn start() -> io::Result<Probe> {
    write!(io::stdout(), "\x1b[H{SAMPLE}\x1b[6n\x1b[2J")?;
    io::stdout().flush().map(|()| Probe {})
}

#[cfg(not(unix))]
pub fn start() -> io::Result<Probe> {
    write!(io::stdout(), "\x1b[H{SAMPLE}")?;
    io::stdout().flush()?;
    crossterm::cursor::position().map(|(column, _)| Probe { column })
}

impl Probe {
    pub fn ruler(&self) -> Ruler {
        let is_narrow = self.column().map(usize::from) == Some(SAMPLE.chars().count());
        if is_narrow { Ruler::Narrow } else { Ruler::Wide }
    }

    #[cfg(not(unix))]
    fn column(&self) -> Option<u16> {
        Some(self.column)
    }

    /// Crossterm holds keys back for two seconds from a terminal that never answers,
    /// so it is only let in once something as long as an answer is waiting.
    #[cfg(unix)]
    fn column(&self) -> Option<u16> {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};

        const SHORTEST_ANSWER: u64 = "\x1b[1;1R".len() as u64;
        let (stdin, patience) = (io::stdin(), Timespec { tv_sec: 0, tv_nsec: 700_000_000 });
        poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&patience)).ok()?;
        let has_answer = rustix::io::ioctl_fionread(&stdin).ok()? >= SHORTEST_ANSWER;
        has_answer.then(crossterm::cursor::position)?.ok().map(|(column, _)| column)
    }
}
