//! The thread on which computers think, so that a front end never waits for one.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use sanban_core::{Game, Limits, Move, Seat, Stop};

use super::{Failure, Player, SharedEngine, Spec, hire};

pub struct Request {
    /// Comes back with the answer, to tell which question it was.
    pub ticket: u64,
    pub seat: Seat,
    pub player: Spec,
    pub game: Game,
    pub limits: Limits,
}

pub struct Answer {
    pub ticket: u64,
    pub choice: Result<Move, Failure>,
}

/// Serves every seat of a table, one request at a time, with one engine between them.
pub struct Worker {
    requests: Option<Sender<(Request, Stop)>>,
    stop: Stop,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    pub fn start(deliver: impl Fn(Answer) + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let thread = thread::spawn(move || serve(&inbox, deliver));
        Self { requests: Some(requests), stop: Stop::new(), thread: Some(thread) }
    }

    /// Abandons the last request for this one.
    pub fn ask(&mut self, request: Request) {
        self.cancel();
        self.stop = Stop::new();
        if let Some(requests) = &self.requests {
            let _ = requests.send((request, self.stop.clone()));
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
        self.requests = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(inbox: &Receiver<(Request, Stop)>, deliver: impl Fn(Answer)) {
    let engine = SharedEngine::default();
    let mut seated: HashMap<Seat, (Spec, Box<dyn Player>)> = HashMap::new();
    for (request, stop) in inbox.iter().filter(|(_, stop)| !stop.is_set()) {
        let kept = seated.remove(&request.seat).filter(|(spec, _)| *spec == request.player);
        let player = kept.map(|(_, player)| player).or_else(|| hire(&request.player, &engine));
        let Some(mut player) = player else { continue };
        let thought = player.think(&request.game, &request.limits, &stop, &mut |_| {});
        seated.insert(request.seat, (request.player, player));
        if !stop.is_set() {
            deliver(Answer {
                ticket: request.ticket,
                choice: thought.map(|analysis| analysis.best()),
            });
        }
    }
}
