//! The formats that hold only Othello.

pub mod board_string;
pub mod fen;
pub mod ggf;
pub mod quest;
pub mod wthor;

use sanban_rules::{Detail, Header};

/// XOT games start with this many moves drawn from a list.
pub const XOT_MOVES: usize = 8;

/// WTHOR marks XOT games only in the name of their tournament.
pub fn is_xot_event(header: &Header) -> bool {
    let event = header.detail(Detail::Event).unwrap_or_default();
    event.split(|c: char| !c.is_alphanumeric()).any(|word| word.eq_ignore_ascii_case("xot"))
}
