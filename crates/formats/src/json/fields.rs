//! The fields of our JSON, each a promise: `docs/records.md` lists them.

use std::collections::BTreeMap;

use sanban_rules::{GameKind, Mark, RuleOptions};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use serde_json::value::RawValue;

use crate::Format;

#[derive(Serialize, Deserialize)]
pub struct Fields<Lines = Texts, Notes = Texts> {
    pub game: GameKind,
    #[serde(flatten)]
    pub rules: RuleOptions,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    pub moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The seat that lost off the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loser: Option<u16>,
    /// The score that a file gave for an unfinished game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claimed: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<Option<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub details: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub set_moves: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub clocks_ms: [Option<u64>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub increment_ms: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub times_ms: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<(String, i16)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variations: Option<Lines>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<Notes>,
    /// The format whose terms the notes' properties are in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Format>,
    #[serde(flatten, skip_serializing)]
    pub saved: SavedGame,
}

/// Each [`Variation`] or [`Note`] that is read stays text until it is used, in a fifth of the memory.
pub type Texts = Vec<Box<RawValue>>;

/// What version 1 of a saved game has in the place of some of the fields above.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    /// Such as `human` or `level3`.
    pub players: Json,
    /// Such as `5m+3s`.
    pub clock: Option<String>,
    pub spent_ms: Vec<u32>,
    /// The moves that can be redone, each with its time.
    pub undone: Vec<(String, u32)>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub const SHAPES: [(Mark, &str); 4] = [
    (Mark::Circle, "circle"),
    (Mark::Cross, "cross"),
    (Mark::Square, "square"),
    (Mark::Triangle, "triangle"),
];

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub to_move: u16,
    /// Each is a point's name and its owner's seat.
    pub pieces: Vec<(String, u16)>,
}

/// Variations are a flat list, so that no depth of them is too deep for a reader of JSON.
/// Line 0 is the main line, and line N the Nth variation. A ply counts from the start of the game.
#[derive(Serialize, Deserialize)]
pub struct Variation {
    pub line: usize,
    pub ply: usize,
    pub moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub times_ms: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Note {
    pub line: usize,
    pub ply: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Each is a point's name and its text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<(String, String)>,
    /// Each is a point's name and its shape.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evaluation: Option<f32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<(String, String)>,
}
