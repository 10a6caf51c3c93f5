//! The engines, in a worker of their own.

use std::cell::Cell;
use std::time::Duration;

use js_sys::{Function, Uint8Array};
use sanban_app::bench;
use sanban_app::coach::Finding;
use sanban_app::session::{Answer, Job, Reply, Work};
use sanban_app::text::Wording;
use sanban_core::{GameKind, Stop};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;
use web_time::Instant;

/// For the hash tables. A module's memory never shrinks, and a phone ends a tab that takes much more.
const MEMORY: usize = 32 << 20;
/// Its weights are the largest, and 48 MB would save under 1% of the nodes at depth 29.
const OTHELLO_MEMORY: usize = 10 << 20;
/// Asking takes up to a millisecond.
const ASKING_INTERVAL: Duration = Duration::from_millis(50);

#[wasm_bindgen]
extern "C" {
    /// In `web/site/engine.js`.
    #[wasm_bindgen(js_name = isJobDropped)]
    fn is_job_dropped() -> bool;
}

thread_local! {
    static ASKED: Cell<Instant> = Cell::new(Instant::now());
}

/// Takes one of the files in an engine's `weights` folder.
#[wasm_bindgen]
pub fn supply(name: String, file: &Uint8Array) {
    sanban_search::supplied::add(name, file.length() as usize, |place| file.copy_to(place));
}

#[wasm_bindgen]
pub struct Engine(sanban_core::Engine);

#[wasm_bindgen]
impl Engine {
    pub fn create(game: &str) -> Self {
        let is_othello = game == <&str>::from(GameKind::Othello);
        Self(sanban_core::Engine::with_memory(if is_othello { OTHELLO_MEMORY } else { MEMORY }))
    }

    /// Does a job until it is done or dropped, and calls `deliver` with each answer.
    pub fn run(&mut self, job: &str, deliver: &Function) -> Result<(), JsError> {
        let (job, stop): (Job, _) = (serde_json::from_str(job)?, Stop::asking(is_dropped));
        let revision = job.revision;
        ASKED.set(Instant::now());
        job.run(&mut self.0, &stop, &mut |reply| {
            if !stop.is_set() {
                let _ = deliver.call1(&JsValue::NULL, &to_json(revision, reply).into());
            }
        });
        Ok(())
    }
}

/// The answer to a job whose engine broke down.
#[wasm_bindgen]
pub fn failure(job: &str, cause: &str) -> Result<String, JsError> {
    let job: Job = serde_json::from_str(job)?;
    let reply = match job.work {
        Work::Move(_) => Reply::Move(Err(Wording::new(|_| cause.to_owned()))),
        Work::Coach(_) => Reply::Coach(Finding::Failed(cause.to_owned())),
    };
    Ok(to_json(job.revision, reply))
}

/// The searches of `sanban bench`, as JSON: the nodes and the seconds of each part.
#[wasm_bindgen]
pub fn bench() -> Result<String, JsError> {
    let measure = |suite: &bench::Suite| {
        suite.measure().map(|part| json!({"nodes": part.nodes, "seconds": part.seconds}))
    };
    Ok(bench::SUITES.iter().map(measure).collect::<Result<Json, _>>()?.to_string())
}

fn is_dropped() -> bool {
    ASKED.get().elapsed() >= ASKING_INTERVAL && {
        ASKED.set(Instant::now());
        is_job_dropped()
    }
}

fn to_json(revision: u64, reply: Reply) -> String {
    serde_json::to_string(&Answer { revision, reply }).expect("an answer is plain data")
}
