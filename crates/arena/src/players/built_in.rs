use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};

use sanban_core::{Analysis, Engine, Game, Limits, Opponent, Stop};

use super::{Cause, Fault, Player};

/// One engine and one memory budget for any number of seats.
#[derive(Clone, Default)]
pub struct SharedEngine(Arc<Mutex<Engine>>);

impl SharedEngine {
    pub fn new(engine: Engine) -> Self {
        Self(Arc::new(Mutex::new(engine)))
    }

    /// Lends the engine to `work`. A panic in it comes back as its message.
    pub fn guarded<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> Result<T, String> {
        let mut engine = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        catch_unwind(AssertUnwindSafe(|| work(&mut engine))).map_err(|panic| {
            // Its tables may be half written.
            *engine = Engine::new();
            let message = panic.downcast_ref::<String>().map(String::as_str);
            message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?").to_owned()
        })
    }
}

pub struct BuiltIn {
    opponent: Opponent,
    engine: SharedEngine,
}

impl BuiltIn {
    pub const fn new(opponent: Opponent, engine: SharedEngine) -> Self {
        Self { opponent, engine }
    }
}

impl Player for BuiltIn {
    fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, Fault> {
        let search = |engine: &mut Engine| {
            engine.think(game.position(), self.opponent, limits, stop, progress)
        };
        let crash = |panic: String| Fault::forfeit(Cause::Crash, |_| panic.clone());
        self.engine.guarded(search).map_err(crash)?.ok_or_else(Fault::game_over)
    }
}
