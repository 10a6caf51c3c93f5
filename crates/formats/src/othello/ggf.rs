//! GGF, of the Generic Game Server and the NBoard protocol: `(;GM[Othello]KEY[value]…;)`.

use std::time::Duration;

use sanban_rules::{Detail, GameKind, Move, NodeId, Position, Rules, Seat};

use super::board_string;
use crate::claim::{Claim, Ending};
use crate::draft::{Draft, MOST_MOVES, Parsed, Written};
use crate::syntax::is_half_a_character;
use crate::writer::{COLOURS, rules_for};
use crate::{Format, Omission, Record, RecordError, RecordErrorKind, details};

const DETAILS: [(Detail, &str); 4] = [
    (Detail::Place, "PC"),
    (Detail::Date, "DT"),
    (Detail::BlackRating, "RB"),
    (Detail::WhiteRating, "RW"),
];

/// GGF has no escapes, so a `]` would end a value in any program. These are written as in a URL.
const ESCAPES: [(&str, &str); 6] =
    [("%25", "%"), ("%5B", "["), ("%5D", "]"), ("%3B", ";"), ("%5C", "\\"), ("%0A", "\n")];

struct Property<'a> {
    key: &'a str,
    value: &'a str,
    offset: usize,
}

/// Whether the tree that `text` starts is GGF, and not SGF, which numbers its games.
pub fn starts(text: &str) -> bool {
    let (properties, end) = properties(text, 0);
    let names_game = |Property { key, value, .. }: &Property| {
        key.eq_ignore_ascii_case("GM") && value.starts_with(char::is_alphabetic)
    };
    let has_more_nodes = end.is_err_and(|error| error.text().starts_with(';'));
    properties.iter().all(|property| property.key != "FF")
        && properties.iter().any(|property| {
            property.key.eq_ignore_ascii_case("BO") || names_game(property) && !has_more_nodes
        })
}

pub fn parse(text: &str) -> Parsed {
    let Some(start) = text.find("(;") else { return Parsed::nothing(text) };
    match properties(text, start) {
        (properties, Ok(end)) => Parsed::game(draft(&properties), start, end),
        (_, Err(error)) => {
            let next = text[start + 1..].find("(;").map_or(text.len(), |next| start + 1 + next);
            Parsed::game(Err(error), start, next)
        }
    }
}

/// The properties of the game at `start` as far as they can be read, and where it ends.
fn properties(text: &str, start: usize) -> (Vec<Property<'_>>, Result<usize, RecordError>) {
    let (mut found, mut rest) = (Vec::new(), text[start..].strip_prefix("(;").unwrap_or(""));
    loop {
        rest = rest.trim_start();
        let offset = text.len() - rest.len();
        if let Some(after) = rest.strip_prefix(';').and_then(|r| r.trim_start().strip_prefix(')')) {
            return (found, Ok(text.len() - after.len()));
        }
        let (key, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        let error = match after.trim_start().strip_prefix('[').filter(|_| !key.is_empty()) {
            None if after.trim().is_empty()
                || after.trim_start_matches([' ', '1', '2']).starts_with("(;") =>
            {
                RecordErrorKind::Truncated.into()
            }
            None => RecordErrorKind::Syntax.before(rest).at(offset),
            Some(_) if found.len() >= MOST_MOVES => {
                RecordError::from(RecordErrorKind::TooManyMoves(MOST_MOVES)).at(offset)
            }
            Some(inside) => {
                let mut marks = inside.match_indices([']', '(']);
                let is_end = |at| !is_half_a_character(inside, at, ['[', ']']);
                match marks
                    .find(|&(at, mark)| mark == "]" && is_end(at) || inside[at..].starts_with("(;"))
                {
                    Some((end, "]")) => {
                        found.push(Property { key, value: inside[..end].trim(), offset });
                        rest = &inside[end + 1..];
                        continue;
                    }
                    _ => RecordErrorKind::Truncated.into(),
                }
            }
        };
        return (found, Err(error));
    }
}

fn draft(properties: &[Property]) -> Result<Draft, RecordError> {
    let find = |key: &str| {
        properties.iter().find(|found| found.key.eq_ignore_ascii_case(key)).map(|found| found.value)
    };
    let is_othello =
        |name: &str| ["othello", "reversi"].iter().any(|n| name.eq_ignore_ascii_case(n));
    if let Some(name) = find("GM").filter(|name| !is_othello(name)) {
        return Err(RecordErrorKind::OtherVariant.about(name));
    }
    let kind = unescape(find("TY").unwrap_or_default()).to_ascii_lowercase();
    if kind.contains('a') {
        return Err(RecordErrorKind::OtherVariant.about("anti-Othello"));
    }
    let mut draft = Draft::new(start(find("BO").unwrap_or_default())?);
    draft.writes_passes = true;
    let clocks = ["TB", "TW"].map(|key| find(key).or(find("TI")).unwrap_or_default());
    // Untimed games are written with a clock of zero.
    draft.header.clocks = clocks.map(|text| clock(text, 0).filter(|time| !time.is_zero()));
    draft.header.increment = clock(clocks[0], 1).unwrap_or_default();
    // A komi is counted into the margin, which the board then cannot bear out.
    draft.claim = find("RE")
        .and_then(claim)
        .filter(|claim| !kind.contains('k') || !matches!(claim.ending, Ending::Margin(_)));
    draft.doubt_result("RE", find("RE").unwrap_or_default());

    let rules = *draft.start.rules();
    for &Property { key, value, offset } in properties {
        let (key, end) = (key.to_ascii_uppercase(), draft.end);
        match key.as_str() {
            "B" | "W" => {
                let mut fields = value.split('/');
                let name = fields.next().unwrap_or_default();
                let evaluation = fields.next().and_then(|discs| discs.trim().parse::<f32>().ok());
                let spent = fields.next().and_then(time).unwrap_or_default();
                let millis = (spent.as_secs_f64() * 1000.0).round() as u32;
                let written = Written::read(rules.parse_move(name), name).at(offset);
                let colour = Some(COLOURS[usize::from(key == "W")]);
                draft.extend([Written { colour, millis, ..written }])?;
                if evaluation.is_some_and(f32::is_finite) {
                    draft.notes(draft.end).evaluation = evaluation;
                }
            }
            "PB" => draft.header.set_name(Seat::FIRST, &unescape(value)),
            "PW" => draft.header.set_name(Seat::SECOND, &unescape(value)),
            "CO" | "C" => draft.notes(end).add_comment(&unescape(value)),
            "GM" | "BO" | "RE" => {}
            // These are kept only if they say more than a size, or than a time and an increment.
            "TY" if value.parse::<u8>().is_ok() => {}
            "TI" | "TB" | "TW" if value.split(['/', ',']).count() <= 2 => {}
            _ if details::read(&mut draft.header, &DETAILS, &key, &unescape(value)) => {}
            _ => draft.notes(end).add_property(&key, &unescape(value)),
        }
    }
    Ok(draft)
}

/// Reads the size, the cells and the side to move.
fn start(value: &str) -> Result<Position, RecordError> {
    let (size, cells) = value.split_once(char::is_whitespace).ok_or(RecordErrorKind::BadStart)?;
    let rules = match size.parse().map_err(|_| RecordErrorKind::BadStart)? {
        88 => return Err(RecordErrorKind::OtherVariant.about("Octagon Othello")),
        size => Rules::othello(size)?,
    };
    let start = board_string::position(cells).ok().filter(|start| *start.rules() == rules);
    Ok(start.ok_or(RecordErrorKind::BadStart)?)
}

/// Reads Black's lead, and after a colon `r` for a resignation or `t` for time.
fn claim(value: &str) -> Option<Claim> {
    let (margin, how) = value.split_once(':').unwrap_or((value, ""));
    let margin = margin.trim().parse::<f32>().ok().filter(|margin| margin.abs() <= 100.0)?;
    let claim = Claim::by_margin(margin.round() as i16);
    Some(match how.trim() {
        "r" | "R" => claim.ended(Some(Ending::Resigned)),
        "t" | "T" => claim.ended(Some(Ending::OutOfTime)),
        // The players agreed on the score.
        "s" | "S" => Claim::unstated(claim.winner),
        _ => claim,
    })
}

/// One of the times in `MAIN/INCREMENT/EXTENSION`.
fn clock(value: &str, field: usize) -> Option<Duration> {
    time(value.split('/').nth(field)?.split(',').next()?)
}

/// Reads `[[HOURS:]MINUTES:]SECONDS`.
fn time(text: &str) -> Option<Duration> {
    let add = |sum: f64, field: &str| Some(sum * 60.0 + field.trim().parse::<f64>().ok()?);
    Duration::try_from_secs_f64(text.split(':').try_fold(0.0, add)?).ok()
}

fn unescape(value: &str) -> String {
    ESCAPES.iter().rev().fold(value.to_owned(), |text, (code, plain)| text.replace(code, plain))
}

fn escape(text: &str) -> String {
    // A percent sign that cannot be mistaken is left as it is.
    let is_misread = ESCAPES.iter().any(|(code, _)| text.contains(code));
    let escapes = ESCAPES.iter().skip(usize::from(!is_misread));
    escapes.fold(text.to_owned(), |text, (code, plain)| text.replace(plain, code))
}

pub fn write(record: &Record, omissions: &mut Vec<Omission>) -> Result<String, RecordError> {
    let (rules, header) = (rules_for(GameKind::Othello, record)?, &record.header);
    let mut text = "(;GM[Othello]".to_owned();
    let mut add = |key: &str, value: &str| text.extend([key, "[", &escape(value), "]"]);
    let kept = |node| {
        let is_name =
            |key: &str| key.len() > 1 && key.bytes().all(|byte| byte.is_ascii_uppercase());
        let properties = record.properties_in(Format::Ggf, node).iter();
        properties.filter(move |(key, _)| is_name(key) && !matches!(&**key, "GM" | "BO"))
    };
    let is_kept = |wanted: &str| kept(NodeId::ROOT).any(|(key, _)| key == wanted);
    let names = ["PB", "PW"].into_iter().zip(COLOURS);
    names
        .filter_map(|(key, colour)| Some((key, record.player_of(colour)?)))
        .for_each(|(key, name)| add(key, name));
    details::write(record, Format::Ggf, &DETAILS, omissions)
        .iter()
        .for_each(|(key, value)| add(key, value));
    let minutes = |time: Duration| {
        let seconds = time.as_millis().div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    };
    let increment = Some(header.increment).filter(|increment| !increment.is_zero());
    let increment = increment.map(|time| format!("/{}", time.as_secs_f64())).unwrap_or_default();
    let keys: &[_] = if header.clocks[0] == header.clocks[1] { &["TI"] } else { &["TB", "TW"] };
    for (key, clock) in keys.iter().zip(header.clocks).filter(|(key, _)| !is_kept(key)) {
        clock.into_iter().for_each(|clock| add(key, &(minutes(clock) + &increment)));
    }
    if !is_kept("TY") {
        add("TY", &rules.size().to_string());
    }
    kept(NodeId::ROOT).for_each(|(key, value)| add(key, value));
    if let Some(verdict) = record.verdict().filter(|_| !is_kept("RE")) {
        let how = match verdict.ending {
            Ending::Resigned | Ending::Forfeit => ":r",
            Ending::OutOfTime => ":t",
            Ending::Unstated => ":s",
            Ending::Margin(_) | Ending::OnBoard => "",
        };
        add("RE", &format!("{:+}.000{how}", verdict.margin(rules)));
    }
    let start = board_string::write(record.game().start()).replace('X', "*");
    add("BO", &format!("{} {start}", rules.size()));
    record.notes(NodeId::ROOT).comment().into_iter().for_each(|comment| add("CO", comment));
    let turns = record.game().moves().iter().zip(record.game().movers());
    for (node, (&played, &mover)) in record.main_line().zip(turns) {
        let (notes, spent) = (record.notes(node), record.spent(node));
        let name = if played == Move::Pass { "PA".to_owned() } else { rules.move_name(played) };
        let evaluation = notes.evaluation.map(|discs| format!("{discs:.2}")).unwrap_or_default();
        let seconds = if spent.is_zero() { String::new() } else { spent.as_secs_f64().to_string() };
        let fields = [name.to_ascii_uppercase(), evaluation, seconds].join("/");
        add(if mover == Seat::FIRST { "B" } else { "W" }, fields.trim_end_matches('/'));
        notes.comment().into_iter().for_each(|comment| add("CO", comment));
        kept(node).for_each(|(key, value)| add(key, value));
    }
    Ok(text + ";)\n")
}
