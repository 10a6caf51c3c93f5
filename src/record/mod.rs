//! Games as other programs and files hold them.

mod names;
mod state;

pub use names::{GameName, RuleName, RuleOptions, SideName};
pub use state::State;
