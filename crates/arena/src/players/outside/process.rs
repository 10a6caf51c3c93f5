//! A running program and the three threads that serve its pipes, so that nothing it does or
//! fails to do can block the caller.

use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::last_words::LastWords;
use super::log::Log;
use super::process_group::ProcessGroup;
use crate::pipe::{Lines, TooLong};
use crate::players::{Cause, Fault, Protocol};

/// How long a program that is on its way out gets to arrive.
const TIME_TO_EXIT: Duration = Duration::from_millis(250);

pub enum Output {
    Line(String),
    TooLong,
    Closed,
}

pub struct Process {
    group: ProcessGroup,
    input: Option<Sender<String>>,
    output: Receiver<Output>,
    error_reader: JoinHandle<()>,
    line_ending: &'static str,
    /// What it wrote to standard error, and the lines that were no answer.
    pub last_words: LastWords,
    log: Log,
}

impl Process {
    pub fn spawn(command: &mut Command, protocol: Protocol, log: Log) -> io::Result<Self> {
        // The NBoard specification lets an engine answer on either stream.
        let answers_on_stderr = protocol == Protocol::Nboard;
        let line_ending = if protocol == Protocol::Gomocup { "\r\n" } else { "\n" };
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = ProcessGroup::spawn(command)?;
        let child = &mut group.child;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        let (input, unsent) = mpsc::channel::<String>();
        thread::Builder::new().spawn(move || {
            unsent.into_iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        })?;

        // Bounded, so that a flood waits in the program and not in our memory.
        let (sender, output) = mpsc::sync_channel(256);
        let last_words = LastWords::default();
        let error_reader = thread::Builder::new().spawn({
            let (sender, last_words, log) = (sender.clone(), last_words.clone(), log.clone());
            move || {
                for line in Lines::new(stderr).flatten() {
                    log.write('!', &line);
                    last_words.push(&line);
                    if answers_on_stderr && sender.send(Output::Line(line)).is_err() {
                        break;
                    }
                }
            }
        })?;
        thread::Builder::new().spawn({
            let log = log.clone();
            move || {
                let lines = Lines::new(stdout).map(|line| match line {
                    Ok(line) => {
                        log.write('<', &line);
                        Output::Line(line)
                    }
                    Err(TooLong) => Output::TooLong,
                });
                lines.chain([Output::Closed]).try_for_each(|output| sender.send(output))
            }
        })?;
        Ok(Self { group, input: Some(input), output, error_reader, line_ending, last_words, log })
    }

    /// Queues a line. A program that has died shows it by closing its output.
    pub fn send(&self, line: &str) {
        self.log.write('>', line);
        self.last_words.start_over();
        if let Some(input) = &self.input {
            let _ = input.send(format!("{line}{}", self.line_ending));
        }
    }

    pub fn receive(&self, wait: Duration) -> Option<Output> {
        match self.output.recv_timeout(wait) {
            Ok(output) => Some(output),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Output::Closed),
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn id(&self) -> u32 {
        self.group.child.id()
    }

    /// How the program exited, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.group.child.try_wait().ok().flatten()
    }

    /// Gives the program a moment to exit, and its last words a moment to arrive.
    pub fn await_exit(&mut self) {
        let started = Instant::now();
        while started.elapsed() < TIME_TO_EXIT {
            if self.status().is_some() && self.error_reader.is_finished() {
                break;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// What there is to know about a program whose output has ended.
    pub fn crash(&mut self) -> Fault {
        self.await_exit();
        let status = self.status();
        let why = self.last_words.after(|lang| match status {
            None => lang.program_closed_output(),
            Some(status) if status.success() => lang.program_finished(),
            Some(status) => lang.program_crashed(status),
        });
        Fault::Forfeit(Cause::Crash, why)
    }
}
