use sanban_rules::{GameKind, Move, NodeId, Seat};

use super::{DETAILS, GLYPH, marks};
use crate::claim::Ending;
use crate::gomoku::playok;
use crate::othello::{XOT_MOVES, fen};
use crate::syntax::Wrapped;
use crate::writer::rules_for;
use crate::{Format, Omission, Record, RecordError, details};

/// The tags that every game starts with, and their values where nothing is known.
pub const REQUIRED: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("Black", "?"),
    ("White", "?"),
    ("Result", "*"),
];

pub const ENDINGS: [(Ending, &str); 3] = [
    (Ending::Resigned, "resignation"),
    (Ending::OutOfTime, "time forfeit"),
    (Ending::Forfeit, "rules infraction"),
];

/// What is left to write. A move comes with its ply, counted so that Black's are even.
enum Task {
    Move(NodeId, usize),
    /// The game's last move once more, to start a variation that goes on beyond it.
    Again(usize),
    Bracket(&'static str),
}

pub fn write(record: &Record, omissions: &mut Vec<Omission>) -> Result<String, RecordError> {
    let mut out = Wrapped::default();
    comment(record, NodeId::ROOT, &mut out);
    let mut drawn = record.walk().flat_map(|node| record.notes(node).marks());
    let is_unwritable = |mark| marks::write(mark, record.rules()).is_none();
    omissions.extend(drawn.any(is_unwritable).then_some(Omission::Labels));
    // Gomoku has no agreed PGN, so only a game that came with its own tags is written so.
    let is_gomoku = record.is_from(Format::Pgn) && rules_for(GameKind::Gomoku, record).is_ok();
    if !is_gomoku {
        rules_for(GameKind::Othello, record)?;
    }
    if is_gomoku && playok::is_told_by(record.notes(NodeId::ROOT)) {
        for (pair, number) in playok::words(record.game()).chunks(2).zip(1..) {
            out.push(" ", &format!("{number}. {}", pair.join(" ")));
        }
        let has_comments = record.main_line().any(|node| record.notes(node).comment().is_some());
        let has_marks = record.main_line().any(|node| !record.notes(node).marks().is_empty());
        omissions.extend(has_marks.then_some(Omission::Labels));
        omissions.extend(has_comments.then_some(Omission::Comments));
        omissions.extend(record.has_variations().then_some(Omission::Variations));
    } else {
        moves(record, &mut out);
    }
    out.push(" ", record.result().as_deref().unwrap_or("*"));
    Ok(format!("{}\n{}\n\n", tags(record, omissions), out.text))
}

fn moves(record: &Record, out: &mut Wrapped) {
    let (end, first_ply) = (record.end(), record.game().start().colour().index());
    let bracketed = |task| [Task::Bracket(")"), task, Task::Bracket("(")];
    let mut tasks = match record.first_child(NodeId::ROOT) {
        Some(first) if end == NodeId::ROOT => bracketed(Task::Move(first, first_ply)).into(),
        first => Vec::from_iter(first.map(|first| Task::Move(first, first_ply))),
    };
    let mut follows_move = false;
    while let Some(task) = tasks.pop() {
        let (node, ply, is_again) = match task {
            Task::Move(node, ply) => (node, ply, false),
            Task::Again(ply) => (end, ply, true),
            Task::Bracket(bracket) => {
                out.push(" ", bracket);
                follows_move = false;
                continue;
            }
        };
        let name = match record.played(node) {
            Some(Move::Pass) | None => "--".to_owned(),
            Some(played) => record.rules().move_name(played),
        };
        let number = ply / 2 + 1;
        match (ply % 2, follows_move) {
            (0, _) => out.push(" ", &format!("{number}. {name}")),
            (_, false) => out.push(" ", &format!("{number}... {name}")),
            (_, true) => out.push(" ", &name),
        }
        let next = record.first_child(node).map(|next| Task::Move(next, ply + 1));
        follows_move = true;
        if is_again {
            tasks.extend(next);
            continue;
        }
        let glyphs = record.properties_in(Format::Pgn, node).iter().filter(|(key, _)| key == GLYPH);
        for number in glyphs.filter_map(|(_, value)| value.parse::<u8>().ok()) {
            out.push(" ", &format!("${number}"));
        }
        follows_move = !comment(record, node, out);
        match next {
            Some(_) if node == end => tasks.extend(bracketed(Task::Again(ply))),
            next => tasks.extend(next),
        }
        let mut others = Vec::from_iter(record.children(record.parent(node)));
        while let Some(other) = others.pop().filter(|_| others.first() == Some(&node)) {
            tasks.extend(bracketed(Task::Move(other, ply)));
        }
    }
}

fn tags(record: &Record, omissions: &mut Vec<Omission>) -> String {
    let (size, is_playok) = (record.rules().size(), playok::is_told_by(record.notes(NodeId::ROOT)));
    let kept = record.properties_in(Format::Pgn, NodeId::ROOT).iter();
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let kept = kept.filter(|(name, _)| !name.is_empty() && is_name(name));
    let ending = record.verdict().map(|verdict| verdict.ending);
    // The file's own words for the ending are kept if they still tell it.
    let worded =
        record.notes(NodeId::ROOT).property("Termination").filter(|_| record.is_from(Format::Pgn));
    let ending = ending.filter(|&ending| worded.and_then(Ending::in_words) != Some(ending));
    let own = [
        ("Black", record.name(Seat::FIRST).map(str::to_owned)),
        ("White", record.name(Seat::SECOND).map(str::to_owned)),
        ("Result", record.result()),
        (
            "Termination",
            ENDINGS
                .iter()
                .find(|(own, _)| Some(*own) == ending)
                .map(|(_, words)| (*words).to_owned()),
        ),
        ("Variant", (record.header.set_moves == XOT_MOVES).then(|| "xot".to_owned())),
        ("Size", (!is_playok && size != 8).then(|| size.to_string())),
        ("SetUp", record.set_up().map(|_| "1".to_owned())),
        ("FEN", record.set_up().map(fen::write)),
    ];
    let mut tags: Vec<(&str, String)> = details::write(record, Format::Pgn, &DETAILS, omissions);
    tags.extend(own.into_iter().filter_map(|(name, value)| Some((name, value?))));
    let others = kept.map(|(name, value)| (&**name, value.replace('\n', " ")));
    for (name, value) in others.chain(REQUIRED.map(|(name, value)| (name, value.to_owned()))) {
        if tags.iter().all(|(own, _)| !own.eq_ignore_ascii_case(name)) {
            tags.push((name, value));
        }
    }
    tags.sort_by_key(|(name, _)| {
        REQUIRED.iter().position(|(own, _)| own == name).unwrap_or(usize::MAX)
    });
    let line = |(name, value): &(&str, String)| {
        format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
    };
    tags.iter().map(line).collect()
}

/// Tells whether there was one. Braces have no escape, so what could end them is written after `;`.
fn comment(record: &Record, node: NodeId, out: &mut Wrapped) -> bool {
    let marks = record.notes(node).marks();
    for command in marks.iter().filter_map(|mark| marks::write(mark, record.rules())) {
        out.push(" ", &format!("{{{command}}}"));
    }
    let Some(comment) = record.notes(node).comment() else { return !marks.is_empty() };
    if comment.contains('}')
        || comment.starts_with("[%")
        || comment.contains("\n[")
        || comment.contains("\n%")
    {
        for line in comment.lines() {
            out.push(" ", &format!("; {line}"));
            out.end_line();
        }
    } else {
        out.push(" ", &format!("{{{comment}}}"));
    }
    true
}
