//! Games as other programs and files hold them.

mod json;
mod names;
mod read;
mod state;

pub use json::Record;
pub use names::{GameName, RuleName, RuleOptions, SideName};
pub use read::{FORMAT, VERSION, check_version, is_json, json_games, transcript, transcripts};
pub use state::State;
