//! The one job that is done outside any room: a review for insights, whose answers the page comes for.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use sanban_app::host::Workers;
use sanban_app::session::{Answer, Job};

use crate::native::{Pool, PoolWorkers};

pub struct BackgroundJob {
    pub revision: u64,
    /// Dropping them stops the job.
    _workers: PoolWorkers,
    coming: Receiver<Answer>,
    answers: Vec<Answer>,
}

impl BackgroundJob {
    pub fn start(job: Job, pool: Arc<Pool>) -> Self {
        let (revision, (sender, coming)) = (job.revision, mpsc::channel());
        let mut workers = PoolWorkers::new(pool, move |answer| drop(sender.send(answer)));
        workers.start(job);
        Self { revision, _workers: workers, coming, answers: Vec::new() }
    }

    pub fn answers(&mut self) -> Vec<Answer> {
        self.answers.extend(self.coming.try_iter());
        self.answers.clone()
    }
}
