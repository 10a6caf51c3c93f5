//! Work for an engine, which a table hands out and never waits for.

use sanban_core::Stop;

use super::Command;
use crate::coach::{Finding, Task};
use crate::players::{Crew, Request};

/// It is out of date, and should be stopped, as soon as its table's revision changes.
pub struct Job {
    /// The revision at which it was asked.
    pub ticket: u64,
    pub work: Work,
}

pub enum Work {
    Move(Box<Request>),
    Coach(Box<Task>),
}

/// What comes of a job, to be applied to the table at the revision `ticket`.
pub struct Answer {
    pub ticket: u64,
    pub command: Command,
}

impl Job {
    /// Does the work. A move gives one answer and the coach any number, but none once it is stopped.
    pub fn run(self, crew: &mut Crew, stop: &Stop, deliver: &dyn Fn(Answer)) {
        let answer = |command| {
            if !stop.is_set() {
                deliver(Answer { ticket: self.ticket, command });
            }
        };
        let mut found = |finding| answer(Command::Finding(Box::new(finding)));
        match self.work {
            Work::Move(request) => _ = crew.think(*request, stop).map(Command::Answer).map(answer),
            Work::Coach(task) => {
                if let Err(cause) = crew.engine.guarded(|engine| task.run(engine, stop, &mut found))
                {
                    found(Finding::Failed(cause));
                }
            }
        }
    }
}

impl Answer {
    /// Whether it may put a piece on the board, which a front end may want to give its moment.
    pub fn is_move(&self) -> bool {
        match &self.command {
            Command::Finding(finding) => matches!(**finding, Finding::Attempt(_)),
            _ => true,
        }
    }
}
