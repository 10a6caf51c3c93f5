//! RenjuNet's XML: tables of rules, players and tournaments, and then games that refer to them.

use std::collections::HashMap;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use sanban_rules::{Detail, GameKind, GomokuRule, Seat};

use super::{USUALLY_RENJU, renjunet_steps, rule_names};
use crate::claim::Claim;
use crate::draft::{Draft, Parsed, START};
use crate::options::Options;
use crate::text::words;
use crate::{RecordError, RecordErrorKind};

pub fn starts(text: &str) -> bool {
    ["<?xml", "<database", "<games", "<game "].iter().any(|mark| text.starts_with(mark))
}

#[derive(Default)]
pub struct Tables {
    players: HashMap<String, String>,
    /// Each one's name and date.
    tournaments: HashMap<String, (String, String)>,
    /// Each one's name, and what wins under it.
    rules: HashMap<String, (String, Result<Option<GomokuRule>, RecordError>)>,
    /// Whether the tables were also looked for after the first game.
    has_looked_ahead: bool,
}

type Xml<'a> = quick_xml::Reader<&'a [u8]>;

/// A reader for a stretch from the middle of a document.
fn xml(text: &str) -> Xml<'_> {
    let mut xml = quick_xml::Reader::from_str(text);
    let config = xml.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
    xml
}

fn is(name: &str, wanted: &str) -> bool {
    name.trim().eq_ignore_ascii_case(wanted)
}

/// Only XML's own entities are known, so none that a file defines can be made to grow.
fn plain(text: &str) -> String {
    unescape(text).map_or_else(|_| text.to_owned(), String::from)
}

fn attribute(element: &BytesStart, key: &str) -> String {
    let mut attributes = element.attributes();
    let found = attributes
        .with_checks(false)
        .map_while(Result::ok)
        .find(|found| is(found.key.as_ref(), key));
    found.map(|found| plain(&found.value)).unwrap_or_default()
}

impl Tables {
    pub fn parse(&mut self, text: &str, options: &Options) -> Parsed {
        if !std::mem::replace(&mut self.has_looked_ahead, true) {
            let mut xml = xml(text);
            while let Some(event) = xml.read_event().ok().filter(|event| *event != Event::Eof) {
                self.learn(&event);
            }
        }
        let (mut xml, mut is_closed) = (xml(text), false);
        let (start, read) = loop {
            let start = xml.buffer_position() as usize;
            match xml.read_event() {
                Ok(Event::Start(game)) if is(game.name().as_ref(), "game") => {
                    let inside = contents(&mut xml);
                    break (start, inside.map(|inside| self.draft(&game, &inside, start, options)));
                }
                Ok(Event::Eof) if is_closed || text.trim().is_empty() => {
                    return Parsed::nothing(text);
                }
                Ok(Event::Eof) => break (start, Err(RecordErrorKind::Truncated.into())),
                Ok(event) => {
                    is_closed |= matches!(event, Event::End(_));
                    self.learn(&event);
                }
                Err(error) => break (start, Err(broken(&error, &xml))),
            }
        };
        let start = text.floor_char_boundary(start);
        match read {
            Ok(draft) => {
                let end = text.ceil_char_boundary(xml.buffer_position() as usize);
                Parsed::game(draft, start, end)
            }
            Err(error) => {
                let mut games = text[start..].match_indices("<game ").map(|(at, _)| start + at);
                Parsed::game(Err(error), start, games.find(|&at| at > start).unwrap_or(text.len()))
            }
        }
    }

    fn learn(&mut self, event: &Event) {
        let Event::Start(element) = event else { return };
        let get = |key| attribute(element, key);
        match element.name().as_ref().to_ascii_lowercase().as_str() {
            "player" => {
                self.players.insert(get("id"), format!("{} {}", get("name"), get("surname")));
            }
            "tournament" => {
                let date =
                    Some(get("start")).filter(|date| !date.is_empty() && !date.starts_with("0000"));
                self.tournaments
                    .insert(get("id"), (get("name"), date.unwrap_or_else(|| get("year"))));
            }
            "rule" => {
                let is_gomoku =
                    get("category") == "2" || get("name").to_lowercase().contains("gomoku");
                let rule = rule_names::rule(&get("name")).map(|named| match named {
                    Some(GomokuRule::Freestyle) => named,
                    _ if is_gomoku => Some(GomokuRule::Standard),
                    _ if get("category") == "1" => Some(GomokuRule::Renju),
                    _ => named,
                });
                self.rules.insert(get("id"), (get("name"), rule));
            }
            _ => {}
        }
    }

    fn draft(
        &self,
        game: &BytesStart,
        inside: &Contents,
        offset: usize,
        options: &Options,
    ) -> Result<Draft, RecordError> {
        let get = |key| attribute(game, key);
        let (name, rule) =
            self.rules.get(&get("rule")).cloned().unwrap_or((String::new(), Ok(None)));
        let mut draft =
            super::draft(options.size(GameKind::Gomoku), rule?, USUALLY_RENJU, options)?;
        rule_names::keep(&mut draft, &name);
        draft.header.set_moves = rule_names::set_moves(&draft.header, std::iter::empty());
        for (seat, key) in [(Seat::FIRST, "black"), (Seat::SECOND, "white")] {
            draft.header.set_name(seat, self.players.get(&get(key)).map_or("", String::as_str));
        }
        if let Some((event, date)) = self.tournaments.get(&get("tournament")) {
            draft.header.set_detail(Detail::Event, event);
            draft.header.set_detail(Detail::Date, date);
        }
        draft.header.set_detail(Detail::Round, &get("round"));
        draft.claim = match get("bresult").trim().replace(',', ".").parse::<f32>() {
            Ok(1.0) => Some(Claim::unstated(Some(Seat::FIRST))),
            Ok(0.0) => Some(Claim::unstated(Some(Seat::SECOND))),
            Ok(0.5) => Some(Claim::unstated(None)),
            _ => None,
        };
        draft.doubt_result("bresult", &get("bresult"));
        draft.notes(START).add_comment(&plain(&inside.info));
        let moves = words::strictly(&plain(&inside.moves), draft.start.rules());
        draft.extend(moves.into_iter().map(|written| written.at(offset)))?;
        if renjunet_steps::insert(&mut draft, &name, &get("swap"), &get("alt")).is_none() {
            for key in ["alt", "swap"].into_iter().filter(|key| !get(key).is_empty()) {
                draft.keep(key, &get(key));
            }
        }
        Ok(draft)
    }
}

/// The text within a game, still escaped.
#[derive(Default)]
struct Contents {
    moves: String,
    info: String,
}

fn contents(xml: &mut Xml) -> Result<Contents, RecordError> {
    let (mut contents, mut within) = (Contents::default(), String::new());
    loop {
        let text = match xml.read_event().map_err(|error| broken(&error, xml))? {
            Event::Eof => return Err(RecordErrorKind::Truncated.into()),
            Event::End(end) if is(end.name().as_ref(), "game") => return Ok(contents),
            Event::Start(start) if is(start.name().as_ref(), "game") => {
                return Err(RecordErrorKind::Truncated.into());
            }
            Event::Start(start) => {
                within = start.name().as_ref().to_ascii_lowercase();
                " ".to_owned()
            }
            Event::End(_) => {
                within.clear();
                continue;
            }
            Event::Text(text) => (*text).to_owned(),
            Event::CData(text) => text.replace('&', "&amp;"),
            Event::GeneralRef(name) => format!("&{};", &*name),
            _ => continue,
        };
        match within.as_str() {
            "move" | "moves" => contents.moves += &text,
            "info" => contents.info += &text,
            _ => {}
        }
    }
}

fn broken(error: &quick_xml::Error, xml: &Xml) -> RecordError {
    let fault = match error {
        quick_xml::Error::Syntax(_) if xml.get_ref().is_empty() => {
            RecordErrorKind::Truncated.into()
        }
        _ => RecordErrorKind::Syntax.about(&error.to_string()),
    };
    fault.at(xml.error_position() as usize)
}
