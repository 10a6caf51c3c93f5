use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag by which one thread ends another's search.
///
/// Clones share the flag, and it is never lowered: each search gets its own, so a late stop cannot
/// hit the next one.
///
/// ```
/// use std::{thread, time::Duration};
///
/// use sanban_core::{Engine, Limits, Opponent, Position, Rules, Stop};
///
/// let (position, stop) = (Position::new(Rules::othello(8)?), Stop::new());
/// let endless = Limits::new().with_time(Duration::MAX);
/// let search = thread::spawn({
///     let stop = stop.clone();
///     move || Engine::new().think(&position, Opponent::STRONGEST, &endless, &stop, &mut |_| {})
/// });
/// stop.set();
/// assert!(search.join().unwrap().is_some());
/// # Ok::<(), sanban_core::RulesError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A flag that is not set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the search to answer now.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the search has been asked to answer.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
