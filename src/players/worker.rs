//! The thread on which computers think, so that a front end never waits for one.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use sanban_core::{Game, Limits, Move, Seat, Stop};

use super::{Failure, Player, SharedEngine, Spec, hire};

pub struct Request {
    pub seat: Seat,
    pub player: Spec,
    pub game: Game,
    pub limits: Limits,
}

/// The players of one table, with one engine between them.
#[derive(Default)]
pub struct Crew {
    pub engine: SharedEngine,
    seated: HashMap<Seat, (Spec, Box<dyn Player>)>,
}

impl Crew {
    /// The move of the player that is asked for, unless that is a person.
    pub fn think(&mut self, request: Request, stop: &Stop) -> Option<Result<Move, Failure>> {
        let kept = self.seated.remove(&request.seat).filter(|(spec, _)| *spec == request.player);
        let mut player =
            kept.map(|(_, player)| player).or_else(|| hire(&request.player, &self.engine))?;
        let thought = player.think(&request.game, &request.limits, stop, &mut |_| {});
        self.seated.insert(request.seat, (request.player, player));
        Some(thought.map(|analysis| analysis.best()))
    }
}

/// A thread on which the engines may search: it has as much stack as a main thread.
pub fn search_thread() -> thread::Builder {
    thread::Builder::new().stack_size(8 << 20)
}

type Work = Box<dyn FnOnce(&mut Crew, &Stop) + Send>;

/// Gives a crew one piece of work at a time.
pub struct Worker {
    queue: Option<Sender<(Work, Stop)>>,
    stop: Stop,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    pub fn start() -> Self {
        let (queue, inbox) = mpsc::channel::<(Work, Stop)>();
        let thread = search_thread().spawn(move || {
            let mut crew = Crew::default();
            for (work, stop) in inbox.iter().filter(|(_, stop)| !stop.is_set()) {
                work(&mut crew, &stop);
            }
        });
        let thread = thread.expect("the system can start one thread");
        Self { queue: Some(queue), stop: Stop::new(), thread: Some(thread) }
    }

    /// Abandons the last piece of work for this one.
    pub fn ask(&mut self, work: impl FnOnce(&mut Crew, &Stop) + Send + 'static) {
        self.cancel();
        self.stop = Stop::new();
        if let Some(queue) = &self.queue {
            let _ = queue.send((Box::new(work), self.stop.clone()));
        }
    }

    pub fn cancel(&self) {
        self.stop.set();
    }
}

/// Waits for the thread, so that outside programs have ended before this one does.
impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
        self.queue = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
