use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};

use sanban_core::{Analysis, Engine, Game, Limits, Opponent, Stop};

use super::{Failure, Player};

/// One engine and one memory budget for any number of seats.
#[derive(Clone, Default)]
pub struct SharedEngine(Arc<Mutex<Engine>>);

impl SharedEngine {
    pub fn new(engine: Engine) -> Self {
        Self(Arc::new(Mutex::new(engine)))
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
    ) -> Result<Analysis, Failure> {
        let mut engine = self.engine.0.lock().unwrap_or_else(PoisonError::into_inner);
        let search = || engine.think(game.position(), self.opponent, limits, stop, progress);
        let thought = catch_unwind(AssertUnwindSafe(search)).map_err(|panic| {
            // Its tables may be half written.
            *engine = Engine::new();
            let message = panic.downcast_ref::<String>().map(String::as_str);
            Failure::Panic(
                message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?").to_owned(),
            )
        });
        thought?.ok_or(Failure::GameOver)
    }
}
