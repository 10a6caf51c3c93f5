//! Our own JSON, one object a game. Saved games and printed states have its fields too.

mod fields;
mod match_results;
mod read;
mod write;

use std::io::{self, BufReader, Read, Write};

use sanban_rules::{GameKind, RuleOptions};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value as Json;

use crate::draft::{Draft, Parsed};
use crate::judge::judge;
use crate::othello::quest;
use crate::{Format, Record, RecordError, RecordErrorKind};
use fields::Fields;
pub use fields::SHAPES;
pub use match_results::Match;

const FORMAT: &str = "sanban-record";
const VERSION: u64 = 1;
/// The latest version of a saved game, whose record has the fields of this format.
const SAVE_VERSION: u64 = 1;

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write::fields(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read::draft(Fields::deserialize(deserializer)?).and_then(judge).map_err(de::Error::custom)
    }
}

impl Record {
    /// The record among the fields of one JSON object, whatever others that has. Unlike serde's
    /// `flatten`, this holds no copy of the object, and gives an error whose kind can be told.
    pub fn from_json(object: &str) -> Result<Self, RecordError> {
        judge(read::draft(fields(object)?)?)
    }

    /// Reads what [`write_json`](Self::write_json) wrote, without first holding all of its text.
    pub fn read_json(mut input: impl Read) -> Result<Self, RecordError> {
        judge(read::draft(read_fields(&mut input)?)?)
    }

    /// Writes a file of [`Format::Json`] without first holding all of its text.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut out, &File { format: FORMAT, version: VERSION, record: self })?;
        writeln!(out)
    }
}

/// Whether `text` starts with an object, or with a list of them.
pub fn starts(text: &str) -> bool {
    let list = text.strip_prefix('[').map(str::trim_start);
    let inside = list.unwrap_or(text).strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '}']))
}

pub fn format_of(text: &str) -> Format {
    let first = serde_json::Deserializer::from_str(text.trim_start_matches('[')).into_iter().next();
    let is_quest = first.and_then(Result::ok).is_some_and(|json| quest::find(&json).is_some());
    if is_quest { Format::OthelloQuest } else { Format::Json }
}

/// The fields that tell whose an object is.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Label {
    format: Json,
    version: Json,
    game: Json,
    moves: Option<de::IgnoredAny>,
}

/// `last_match` is the heading that the lines of a match's results belong to.
pub fn parse(text: &str, last_match: &mut Option<Match>) -> Parsed {
    let mut end = 0;
    while let Some(start) = text[end..].find('{').map(|start| end + start) {
        let mut objects = serde_json::Deserializer::from_str(&text[start..]).into_iter();
        let label = match objects.next() {
            Some(Ok(label)) => label,
            Some(Err(error)) => return broken(text, start, &error),
            None => break,
        };
        end = start + objects.byte_offset();
        if let Some(draft) = object(&text[start..end], &label, last_match).transpose() {
            return Parsed::game(draft, start, end);
        }
    }
    Parsed::nothing(text)
}

fn broken(text: &str, start: usize, error: &serde_json::Error) -> Parsed {
    let lines = text[start..].split_inclusive('\n').take(error.line().saturating_sub(1));
    let line = start + lines.map(str::len).sum::<usize>();
    let place = text.floor_char_boundary(line + error.column().saturating_sub(1));
    // The next game is an object that starts a line. One that was cut short runs into it.
    let next = text[start..].find("\n{").map_or(text.len(), |next| start + next + 1);
    let error = if error.is_eof() || place + 1 >= next && next < text.len() {
        RecordErrorKind::Truncated.into()
    } else {
        RecordErrorKind::Syntax.before(&text[place..]).at(place)
    };
    Parsed::game(Err(error), start, next)
}

/// The game in an object, unless that only heads a match.
fn object(
    text: &str,
    label: &Label,
    last_match: &mut Option<Match>,
) -> Result<Option<Draft>, RecordError> {
    let format = label.format.as_str();
    let is_ours = match format {
        Some(format) => [FORMAT, "sanban-game", match_results::FORMAT].contains(&format),
        None => label.moves.is_some() && GameKind::deserialize(&label.game).is_ok(),
    };
    if !is_ours {
        let json = parse_as(text)?;
        return match (quest::find(&json), last_match) {
            (Some(game), _) => quest::draft(game).map(Some),
            (None, Some(heading)) if label.moves.is_some() => heading.game(text).map(Some),
            (None, _) => Err(RecordErrorKind::OtherJson.into()),
        };
    }
    let known = if format == Some("sanban-game") { SAVE_VERSION } else { VERSION };
    if let Some(found) = label.version.as_u64().filter(|&version| version > known) {
        return Err(RecordErrorKind::NewerVersion { found, known }.into());
    }
    if format == Some(match_results::FORMAT) {
        *last_match = Some(parse_as(text)?);
        return Ok(None);
    }
    // Other programs have a `game` and its `moves` too, in forms of their own.
    let is_foreign = |error: &RecordError| format.is_none() && error.text().starts_with("moves");
    let mut fields = fields(text).map_err(|error| {
        if is_foreign(&error) { RecordErrorKind::OtherJson.into() } else { error }
    })?;
    if let (Some(players), []) = (fields.saved.players.as_array(), &fields.names[..]) {
        fields.names = players.iter().map(|player| Some(player.as_str()?.to_owned())).collect();
    }
    read::draft(fields).map(Some)
}

fn fields(text: &str) -> Result<Fields, RecordError> {
    // The name of a wrong option is known only when the options are read by themselves.
    parse_as(text).map_err(|error| parse_as::<RuleOptions>(text).err().unwrap_or(error))
}

/// Not generic, since a deserialiser is compiled anew for each type of input.
fn read_fields(input: &mut dyn Read) -> Result<Fields, RecordError> {
    serde_json::from_reader(BufReader::new(input))
        .map_err(|error| RecordErrorKind::BadField.about(&error.to_string()))
}

fn parse_as<T: DeserializeOwned>(text: &str) -> Result<T, RecordError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(
        |error| {
            let cause = error.to_string();
            RecordErrorKind::BadField
                .about(cause.rsplit_once(" at line ").map_or(&cause, |cut| cut.0))
        },
    )
}

#[derive(Serialize)]
struct File<'a> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    record: &'a Record,
}

pub fn write(record: &Record) -> Vec<u8> {
    let mut bytes = Vec::new();
    record.write_json(&mut bytes).expect("a record holds only strings, numbers and lists");
    bytes
}
