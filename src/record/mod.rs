//! Games as other programs and files hold them.

mod board_string;
mod json;
mod names;
mod read;
mod state;

pub use board_string::{Problem, board_strings, is_board_string};
pub use json::Record;
pub use names::{GameName, RuleName, RuleOptions, SideName};
pub use read::{FORMAT, VERSION, check_version, is_json, json_games, transcript, transcripts};
pub use state::{State, opening_colour};
