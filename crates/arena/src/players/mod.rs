//! Computers in a seat: outside programs, and what a built-in search needs around it.

mod fault;
mod guard;
pub mod outside;

pub use fault::{Cause, Fault};
pub use guard::guarded;
pub use sanban_app::player::{Protocol, Spec};

/// A thread on which the engines may search: it has as much stack as a main thread.
pub fn search_thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(8 << 20)
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
