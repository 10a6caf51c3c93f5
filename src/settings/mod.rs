//! The choices that are remembered between runs, in a TOML file that people may edit too.

mod choices;
mod file;

pub use choices::{Choices, Form};
pub use file::Settings;
