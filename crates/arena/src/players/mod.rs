//! Whatever can hold a seat: built-in opponents and outside programs, behind one trait.

mod built_in;
mod fault;
pub mod outside;

use sanban_core::{Analysis, Game, Limits, Stop};

pub use built_in::{BuiltIn, SharedEngine};
pub use fault::{Cause, Fault};
pub use sanban_app::player::{Protocol, Spec};

/// Something that chooses moves: in play, in matches and behind the engine protocols.
pub trait Player: Send {
    /// Chooses a move in a game that is not over. The game need not continue the last one asked
    /// about. Once `stop` is set it returns promptly, with its best so far or with a fault.
    fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, Fault>;
}

/// The player that `spec` names, unless it is a person. Built-in ones search with `engine`.
pub fn hire(spec: &Spec, engine: &SharedEngine) -> Option<Box<dyn Player>> {
    match spec {
        Spec::Human => None,
        Spec::BuiltIn(opponent) => Some(Box::new(BuiltIn::new(*opponent, engine.clone()))),
        Spec::Outside { protocol, command } => {
            let (timeouts, log) = (outside::Timeouts::IN_PLAY, outside::Log::default());
            Some(Box::new(outside::Outside::new(*protocol, command, timeouts, log)))
        }
    }
}

/// A thread on which the engines may search: it has as much stack as a main thread.
pub fn search_thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(8 << 20)
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
