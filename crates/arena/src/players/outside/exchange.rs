//! One request to an outside program, under one deadline.

use std::time::{Duration, Instant};

use sanban_core::Stop;

use super::process::{Output, Process};
use crate::pipe::excerpt;
use crate::players::{Cause, Fault};

/// How often the stop flag is looked at.
const TICK: Duration = Duration::from_millis(10);
/// A tick this long means that Sanban itself was suspended, which is not the program's fault.
const SUSPENDED: Duration = Duration::from_secs(1);
/// How long each step of finding out why an answer is missing may take.
const DIAGNOSIS: Duration = Duration::from_millis(700);
/// More than this in reply to one request is a flood. The most talkative engines write a
/// thousandth of it.
const MOST_LINES: usize = 100_000;
const MOST_BYTES: usize = 16 << 20;

/// What a line means: `None` if it is not the answer, and the next one should be read.
pub type Reading<T> = Option<Result<T, Fault>>;

pub struct Exchange<'a> {
    process: &'a mut Process,
    stop: &'a Stop,
    allowed: Duration,
    waited: Duration,
    last_sent: String,
    lines: usize,
    bytes: usize,
}

impl<'a> Exchange<'a> {
    pub fn new(process: &'a mut Process, allowed: Duration, stop: &'a Stop) -> Self {
        let (waited, last_sent) = (Duration::ZERO, String::new());
        Self { process, stop, allowed, waited, last_sent, lines: 0, bytes: 0 }
    }

    pub fn send(&mut self, line: impl Into<String>) {
        self.last_sent = line.into();
        self.process.send(&self.last_sent);
    }

    /// Reads lines until one is the answer.
    pub fn expect<T>(&mut self, mut read: impl FnMut(&str) -> Reading<T>) -> Result<T, Fault> {
        match self.listen(self.allowed, &mut read)? {
            Some(answer) => Ok(answer),
            None => Err(self.diagnose(&mut read)),
        }
    }

    /// Like [`expect`](Self::expect), but gives `None` if `wait` passes and there is still time.
    pub fn expect_within<T>(
        &mut self,
        wait: Duration,
        mut read: impl FnMut(&str) -> Reading<T>,
    ) -> Result<Option<T>, Fault> {
        match self.waited + wait {
            until if until < self.allowed => self.listen(until, &mut read),
            _ => self.expect(read).map(Some),
        }
    }

    /// A line that is already there, before anything was asked.
    pub fn unasked(&mut self) -> Option<String> {
        match self.process.receive(Duration::ZERO)? {
            Output::Line(line) => Some(line),
            Output::TooLong => Some("...".to_owned()),
            Output::Closed => None,
        }
    }

    /// `fault`, unless the line that caused it was only the first drop of a flood.
    pub fn unless_flooded(&mut self, fault: Fault) -> Fault {
        const STEADY_STREAM: usize = 1000;
        let mut lines = 0;
        let mut count = |_: &str| {
            lines += 1;
            (lines == STEADY_STREAM).then_some(Ok(()))
        };
        match self.listen(self.waited + DIAGNOSIS, &mut count) {
            Ok(Some(())) | Err(Fault::Forfeit(Cause::Flood, _)) => flood(),
            _ => fault,
        }
    }

    fn listen<T>(
        &mut self,
        until: Duration,
        read: &mut dyn FnMut(&str) -> Reading<T>,
    ) -> Result<Option<T>, Fault> {
        while self.waited < until {
            if self.stop.is_set() {
                return Err(Fault::Stopped);
            }
            let started = Instant::now();
            let output = self.process.receive(TICK.min(until - self.waited));
            self.waited += Some(started.elapsed()).filter(|&tick| tick < SUSPENDED).unwrap_or(TICK);
            match output {
                None => {}
                Some(Output::Closed) => return Err(closed()),
                Some(Output::TooLong) => return Err(flood()),
                Some(Output::Line(line)) => {
                    if let Some(answer) = read(&line) {
                        return answer.map(Some);
                    }
                    self.process.last_words.push(&line);
                    (self.lines, self.bytes) = (self.lines + 1, self.bytes + line.len());
                    if self.lines > MOST_LINES || self.bytes > MOST_BYTES {
                        return Err(flood());
                    }
                }
            }
        }
        Ok(None)
    }

    /// Finds out whether a missing answer is late, stuck in a buffer, or never coming.
    fn diagnose<T>(&mut self, read: &mut dyn FnMut(&str) -> Reading<T>) -> Fault {
        let allowed = self.allowed.as_secs_f64();
        match self.listen(self.waited + DIAGNOSIS, read) {
            Ok(Some(_)) => {
                let took = self.waited.as_secs_f64();
                return Fault::forfeit(Cause::Timeout, |lang| lang.program_late(took, allowed));
            }
            Err(fault) => return fault,
            // It has died, and something that it started holds its output open.
            Ok(None) if self.process.status().is_some() => return closed(),
            Ok(None) => {}
        }
        let silent = self.process.last_words.after(|lang| match &self.last_sent {
            // A bot's request is a whole state, and is left out.
            state if state.starts_with('{') => lang.bot_silent(allowed),
            request => lang.program_silent(&excerpt(request), allowed),
        });
        // Most programs exit when their input ends, and exiting flushes their output.
        self.process.close_input();
        match self.listen(self.waited + DIAGNOSIS, read) {
            Ok(Some(_)) => Fault::forfeit(Cause::Hang, |lang| lang.program_held_back(allowed)),
            Err(Fault::Stopped) => Fault::Stopped,
            _ => Fault::Forfeit(Cause::Hang, silent),
        }
    }
}

/// The caller says more, once it has read the CPU time that the system forgets with the status.
fn closed() -> Fault {
    Fault::forfeit(Cause::Crash, |lang| lang.program_closed_output())
}

fn flood() -> Fault {
    Fault::forfeit(Cause::Flood, |lang| lang.program_flooded())
}
