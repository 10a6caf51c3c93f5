//! When a search must end.

use std::time::Duration;

use web_time::Instant;

use super::level::Level;
use sanban_search::Job;
use sanban_search::Stop;

/// Kept back from the time allowed, for unwinding and answering.
const RESERVE: Duration = Duration::from_micros(400);

/// A job's limits, and those of its level, in a form that threads can share.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    pub nodes: u64,
    pub depth: u8,
    deadline: Option<Instant>,
    stop: &'a Stop,
}

impl<'a> Budget<'a> {
    pub fn new(job: &Job<'a>) -> Self {
        Self::of_level(job, |level| level.nodes)
    }

    pub fn in_a_crowd(job: &Job<'a>) -> Self {
        Self::of_level(job, |level| level.stones)
    }

    fn of_level(job: &Job<'a>, nodes: fn(&Level) -> u64) -> Self {
        let nodes = Level::of(job).map_or(u64::MAX, nodes);
        let time = job.limits.time().map(|time| time.saturating_sub(RESERVE));
        Self {
            nodes: nodes.min(job.limits.nodes().unwrap_or(u64::MAX)),
            depth: job.limits.depth().unwrap_or(u8::MAX).max(1),
            deadline: time.and_then(|time| job.started.checked_add(time)),
            stop: job.stop,
        }
    }

    /// The same, with the job's spare time added, for a search that paces itself.
    pub fn with_spare_time(self, job: &Job) -> Self {
        let spare = job.limits.spare_time();
        Self { deadline: self.deadline.and_then(|deadline| deadline.checked_add(spare)), ..self }
    }

    /// Whether the time is up or the job was stopped.
    pub fn is_over(&self) -> bool {
        self.stop.is_set() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
