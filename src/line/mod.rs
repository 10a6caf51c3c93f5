//! Line mode: the same games through prompts, for pipes, scripts and screen readers.

mod console;
mod picture;
mod prompts;
mod questions;
mod session;
mod study;

pub use console::Console;
pub use picture::print_view;
pub use questions::{ask, choose_game};
pub use session::play;
