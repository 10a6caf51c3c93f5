//! The threads on which computers think, so that no front end waits for one. A terminal has one
//! to itself, and the server's rooms share a few.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use sanban_app::coach::{Finding, Task};
use sanban_app::host::Workers;
use sanban_app::player::Spec;
use sanban_app::session::{Answer, Job, Reply, Work};
use sanban_app::text::Wording;
use sanban_arena::players::outside::{Log, Outside, Timeouts};
use sanban_arena::players::{Fault, guarded, search_thread};
use sanban_core::{Engine, Seat, Stop};

type Deliver = Arc<dyn Fn(Answer) + Send + Sync>;

/// One session's use of a pool. It has one job at a time, which bounds the queue.
pub struct PoolWorkers {
    pool: Arc<Pool>,
    deliver: Deliver,
    stop: Stop,
}

impl PoolWorkers {
    pub fn new(pool: Arc<Pool>, deliver: impl Fn(Answer) + Send + Sync + 'static) -> Self {
        Self { pool, deliver: Arc::new(deliver), stop: Stop::new() }
    }
}

impl Workers for PoolWorkers {
    fn start(&mut self, job: Job) {
        std::mem::replace(&mut self.stop, Stop::new()).set();
        self.pool.queue.add(Order { job, stop: self.stop.clone(), deliver: self.deliver.clone() });
    }

    fn stop(&mut self) {
        self.stop.set();
    }
}

impl Drop for PoolWorkers {
    fn drop(&mut self) {
        self.stop.set();
    }
}

pub struct Pool {
    queue: Arc<Queue>,
    threads: Vec<JoinHandle<()>>,
}

impl Pool {
    /// Each thread has an engine. Of several threads, one is always left for moves.
    pub fn start(threads: usize, engine: impl Fn() -> Engine) -> Arc<Self> {
        let state = Mutex::new(State { spare: (threads - 1).max(1), ..State::default() });
        let queue = Arc::new(Queue { state, has_work: Condvar::new() });
        let start = |_| {
            let (queue, mut engine) = (queue.clone(), engine());
            search_thread()
                .spawn(move || queue.serve(&mut engine))
                .expect("the system can start a few threads")
        };
        Arc::new(Self { threads: (0..threads).map(start).collect(), queue })
    }
}

/// Waits for the threads, so that outside programs have ended before this one does.
impl Drop for Pool {
    fn drop(&mut self) {
        self.queue.lock().is_closed = true;
        self.queue.has_work.notify_all();
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}

struct Order {
    job: Job,
    stop: Stop,
    deliver: Deliver,
}

impl Order {
    /// Whether it may go on for many seconds.
    const fn is_long(&self) -> bool {
        matches!(self.job.work, Work::Coach(Task::Values(..) | Task::Review(_)))
    }

    /// `programs` are the outside players that this thread has started, by seat.
    fn run(self, engine: &mut Engine, programs: &mut HashMap<Seat, (Spec, Outside)>) {
        let (revision, stop) = (self.job.revision, &self.stop);
        let mut reply = |reply| {
            if !stop.is_set() {
                (self.deliver)(Answer { revision, reply });
            }
        };
        let is_move = matches!(self.job.work, Work::Move(_));
        if let Work::Move(request) = &self.job.work {
            let kept = programs.remove(&request.seat).filter(|(spec, _)| *spec == request.player);
            if let Spec::Outside { protocol, command } = &request.player {
                let start = || Outside::new(*protocol, command, Timeouts::IN_PLAY, Log::default());
                let mut program = kept.map_or_else(start, |(_, program)| program);
                let chosen = program.choose(&request.game, &request.limits, stop);
                programs.insert(request.seat, (request.player.clone(), program));
                let describe = |fault: Fault| Wording::new(|lang| fault.describe(lang));
                return reply(Reply::Move(chosen.map_err(describe)));
            }
        }
        match guarded(engine, |engine| self.job.run(engine, stop, &mut reply)) {
            Err(panic) if is_move => reply(Reply::Move(Err(Wording::new(|_| panic.clone())))),
            Err(panic) => reply(Reply::Coach(Finding::Failed(panic))),
            Ok(()) => {}
        }
    }
}

struct Queue {
    state: Mutex<State>,
    has_work: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Order>,
    /// How many more long jobs may start.
    spare: usize,
    /// The searches for live values, the oldest first. They give way to any long job that comes later.
    deepening: VecDeque<Stop>,
    is_closed: bool,
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&self, order: Order) {
        let mut state = self.lock();
        state.waiting.retain(|order| !order.stop.is_set());
        if order.is_long() && state.spare == 0 && !state.deepening.iter().any(Stop::is_set) {
            state.deepening.front().into_iter().for_each(Stop::set);
        }
        state.waiting.push_back(order);
        self.has_work.notify_all();
    }

    fn next(&self) -> Option<Order> {
        let mut state = self.lock();
        while !state.is_closed {
            let can_start = |it: &Order| !it.stop.is_set() && (state.spare > 0 || !it.is_long());
            let place = state.waiting.iter().position(can_start);
            if let Some(order) = place.and_then(|place| state.waiting.remove(place)) {
                state.spare -= usize::from(order.is_long());
                if let Work::Coach(Task::Values(..)) = order.job.work {
                    state.deepening.push_back(order.stop.clone());
                }
                return Some(order);
            }
            state = self.has_work.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    fn serve(&self, engine: &mut Engine) {
        let mut programs = HashMap::new();
        while let Some(order) = self.next() {
            let (is_long, stop) = (order.is_long(), order.stop.clone());
            order.run(engine, &mut programs);
            stop.set();
            let mut state = self.lock();
            state.spare += usize::from(is_long);
            state.deepening.retain(|stop| !stop.is_set());
            self.has_work.notify_all();
        }
    }
}
