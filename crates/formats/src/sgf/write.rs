use std::collections::HashMap;

use sanban_rules::{Colour, Detail, GameKind, Move, NodeId, Point, Position, Seat};

use super::tokens::escape;
use super::{DETAILS, OPENING, REWRITTEN, SHAPES, STEP, TITLES};
use crate::claim::Ending;
use crate::gomoku::rule_names;
use crate::syntax::Wrapped;
use crate::writer::{COLOURS, rules_for};
use crate::{Format, Omission, Record, RecordError, details};

/// What is left to write. A node comes with the position before its move.
enum Task {
    Node(NodeId, Box<Position>),
    Text(&'static str),
}

pub fn write(record: &Record, omissions: &mut Vec<Omission>) -> Result<String, RecordError> {
    let rules =
        rules_for(GameKind::Othello, record).or_else(|_| rules_for(GameKind::Gomoku, record))?;
    let (start, mut out) = (Box::new(record.game().start().clone()), Wrapped::default());
    let mut tasks = vec![Task::Text(")"), Task::Node(NodeId::ROOT, start), Task::Text("(")];
    while let Some(task) = tasks.pop() {
        let (node, mut position) = match task {
            Task::Node(node, position) => (node, position),
            Task::Text(text) => {
                out.push("", text);
                continue;
            }
        };
        let key = if position.colour() == Colour::BLACK { 'B' } else { 'W' };
        let (mut properties, children) =
            (notes(record, node), Vec::from_iter(record.children(node)));
        // Quarry refuses a pass, and any program can tell one from a colour that moves twice.
        let is_told = rules.kind() == GameKind::Othello
            && properties.is_empty()
            && !children.is_empty()
            && node != record.end()
            && record.children(record.parent(node)).count() == 1
            && record.parent(node) != NodeId::ROOT
            && record.parent(node) != record.end();
        match record.played(node) {
            None => {
                out.push("", ";");
                properties = root(record, properties, omissions);
            }
            Some(played) if !position.is_board_move(played) => {
                out.push("", &format!(";{STEP}[{}]", rules.move_name(played)));
            }
            Some(Move::Place(point)) => out.push("", &format!(";{key}[{}]", letters(point))),
            Some(_) if is_told => {}
            Some(_) => out.push("", &format!(";{key}[]")),
        }
        let mut last_key = "";
        for (key, value) in &properties {
            let shown = if *key == std::mem::replace(&mut last_key, key) { "" } else { key };
            out.push("", &format!("{shown}[{value}]"));
        }
        match record.played(node) {
            Some(played) => position.apply(played),
            None => out.end_line(),
        }
        match children[..] {
            [only] if node != record.end() => tasks.push(Task::Node(only, position)),
            _ => {
                for &child in children.iter().rev() {
                    tasks.extend([
                        Task::Text(")"),
                        Task::Node(child, position.clone()),
                        Task::Text("("),
                    ]);
                }
                // An empty first variation shows that the game itself goes no further.
                tasks.extend(
                    (node == record.end() && !children.is_empty()).then_some(Task::Text("(;)")),
                );
            }
        }
    }
    Ok(out.text + "\n")
}

fn letters(point: Point) -> String {
    [point.column(), point.row()].map(|place| char::from(b'a' + place)).iter().collect()
}

/// A node's properties, escaped, with the values of each key together.
fn notes(record: &Record, node: NodeId) -> Vec<(&str, String)> {
    let (notes, mut properties) = (record.notes(node), Vec::new());
    let mut comment = notes.comment().unwrap_or_default();
    for (key, value) in record.properties_in(Format::Sgf, node) {
        let is_name = !key.is_empty() && key.chars().all(|c| matches!(c, 'A'..='Z' | '0'..='9'));
        if is_name && !REWRITTEN.contains(&&**key) {
            properties.push((&**key, escape(value)));
        }
        if TITLES.contains(&&**key) {
            comment = comment.strip_prefix(value).unwrap_or(comment).trim_start();
        }
    }
    properties.extend((!comment.is_empty()).then(|| ("C", escape(comment))));
    for (point, mark) in notes.marks() {
        let key = SHAPES.iter().find(|(shape, _)| shape == mark).map_or("LB", |(_, key)| key);
        let label = mark.text().map(|text| format!(":{}", escape(text).replace(':', "\\:")));
        properties.push((key, letters(*point) + &label.unwrap_or_default()));
    }
    let first: HashMap<_, _> =
        properties.iter().enumerate().rev().map(|(index, (key, _))| (*key, index)).collect();
    properties.sort_by_key(|(key, _)| first[key]);
    properties
}

/// What is said of the whole game, and then `notes`.
fn root<'a>(
    record: &'a Record,
    mut notes: Vec<(&'a str, String)>,
    omissions: &mut Vec<Omission>,
) -> Vec<(&'a str, String)> {
    let (rules, start, mut properties) = (record.rules(), record.game().start(), Vec::new());
    let mut add = |key, value: &str| properties.push((key, escape(value)));
    add("FF", "4");
    add("GM", if rules.kind() == GameKind::Othello { "2" } else { "4" });
    add("CA", "UTF-8");
    add("SZ", &rules.size().to_string());
    let names = ["PB", "PW"].into_iter().zip(COLOURS);
    let names = names.filter_map(|(key, colour)| Some((key, record.player_of(colour)?)));
    let keys = [&DETAILS[..], &[(Detail::Rule, "RU")]].concat();
    let mut details = details::write(record, Format::Sgf, &keys, omissions);
    let named = details.pop_if(|(key, _)| *key == "RU").map(|(_, name)| name);
    rule_names::in_full(named, rules).iter().for_each(|rule| add("RU", rule));
    rules.opening().iter().for_each(|opening| add(OPENING, (*opening).into()));
    names.for_each(|(key, name)| add(key, name));
    details.extend(result(record).map(|result| ("RE", result)));
    details.iter().for_each(|(key, value)| add(key, value));
    notes.retain(|(key, _)| details.iter().all(|(own, _)| own != key));
    // Programs differ on whether Othello's first four discs are implied, so they are spelt out.
    let usual = Position::new(*rules);
    for (key, owner) in [("AB", Some(Seat::FIRST)), ("AW", Some(Seat::SECOND)), ("AE", None)] {
        let is_set =
            |&point: &Point| start.at(point) == owner && owner.or(usual.at(point)).is_some();
        rules.points().filter(is_set).for_each(|point| add(key, &letters(point)));
    }
    if record.set_up().is_some() {
        add("PL", if start.colour() == Colour::BLACK { "B" } else { "W" });
    }
    [properties, notes].concat()
}

fn result(record: &Record) -> Option<String> {
    let verdict = record.verdict()?;
    let Some(winner) = verdict.winner else { return Some("0".to_owned()) };
    let how = match verdict.ending {
        Ending::Margin(margin) => &margin.abs().to_string(),
        Ending::Resigned => "R",
        Ending::OutOfTime => "T",
        Ending::Forfeit => "F",
        Ending::OnBoard | Ending::Unstated => "",
    };
    Some(format!("{}+{how}", if record.colour_of(winner) == Colour::BLACK { 'B' } else { 'W' }))
}
