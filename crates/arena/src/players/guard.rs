//! A panic in a search costs one move, and not the program.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sanban_core::Engine;

/// Lends the engine to `work`. A panic in it comes back as its message.
pub fn guarded<T>(engine: &mut Engine, work: impl FnOnce(&mut Engine) -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(|| work(engine))).map_err(|panic| {
        // Its tables may be half written.
        *engine = Engine::new();
        let message = panic.downcast_ref::<String>().map(String::as_str);
        message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?").to_owned()
    })
}
