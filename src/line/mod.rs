//! Line mode: the same games through prompts, for pipes, scripts and screen readers.

mod board;
mod console;
mod play;
mod prompts;
mod questions;
mod study;

pub use self::board::print_view;
pub use self::console::Console;
pub use self::play::play;
pub use self::questions::{ask, choose_game};
