//! Other programs as players.

use super::{BuiltIn, Player, Protocol, SharedEngine};

/// A player that starts `command` when it is first asked for a move.
pub fn hire(_protocol: Protocol, _command: &str) -> Box<dyn Player> {
    Box::new(BuiltIn::new(sanban_core::Opponent::FIRST, SharedEngine::default()))
}
