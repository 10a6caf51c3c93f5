//! RenLib: a 20-byte header, then a tree in pre-order with a point and flags for each node.

use std::collections::VecDeque;

use encoding_rs::UTF_8;
use sanban_rules::{GameKind, Mark, Move, MoveError, NodeId, Point, Position};

use super::USUALLY_RENJU;
use crate::draft::{DEEPEST, Draft, START, Written};
use crate::options::Options;
use crate::writer::rules_for;
use crate::{Omission, Record, RecordError, RecordErrorKind};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER: usize = 20;
const SIZE: u8 = 15;
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second of the further flag bytes.
const HAS_LABEL: u8 = 0x01;
/// RenLib has one mark of its own, which is read as a circle. These are written as labels.
const SHAPES: [(Mark, &str); 3] = [(Mark::Cross, "×"), (Mark::Square, "□"), (Mark::Triangle, "△")];

/// The oldest files have no header, and start with the centre. So may a text, as that is an `x`.
pub fn starts(head: &[u8]) -> bool {
    head.starts_with(MAGIC)
        || head.first() == Some(&CENTRE)
            && head.contains(&0)
            && nodes(head).take(8).all(|n| n.is_ok())
}

struct Node<'a> {
    /// `None` is the root, or else a pass.
    point: Option<Point>,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

fn nodes(file: &[u8]) -> impl Iterator<Item = Result<Node<'_>, RecordError>> {
    let mut rest = file.get(if file.starts_with(MAGIC) { HEADER } else { 0 }..).unwrap_or(&[0]);
    std::iter::from_fn(move || (!rest.is_empty()).then(|| node(&mut rest)))
}

fn node<'a>(rest: &mut &'a [u8]) -> Result<Node<'a>, RecordError> {
    let [code, flags] = pair(rest)?;
    let more_flags = if flags & HAS_MORE_FLAGS != 0 { pair(rest)?[1] } else { 0 };
    let point = match (code & 0xf, code >> 4) {
        (0, 0) => None,
        (column @ 1.., row @ ..SIZE) => Some(Point::new(column - 1, row)),
        _ => Err(RecordErrorKind::Move(MoveError::OffBoard).about(&format!("{code:#04x}")))?,
    };
    let comment = match flags {
        _ if flags & HAS_OLD_COMMENT != 0 => string(rest, |byte| byte >= 0x80)?,
        _ if flags & HAS_COMMENT != 0 => string(rest, |byte| byte == 0)?,
        _ => &[],
    };
    let label = if more_flags & HAS_LABEL != 0 { string(rest, |byte| byte == 0)? } else { &[] };
    Ok(Node { point, flags, comment, label })
}

fn pair(rest: &mut &[u8]) -> Result<[u8; 2], RecordErrorKind> {
    let (&pair, after) = rest.split_first_chunk().ok_or(RecordErrorKind::Truncated)?;
    *rest = after;
    Ok(pair)
}

/// A string as far as the byte that `is_last`, without any NUL. It is padded to an even length.
fn string<'a>(rest: &mut &'a [u8], is_last: fn(u8) -> bool) -> Result<&'a [u8], RecordErrorKind> {
    let last = rest.iter().position(|&byte| is_last(byte)).ok_or(RecordErrorKind::Truncated)?;
    let text = &rest[..last + usize::from(rest[last] != 0)];
    *rest = rest.get((last + 1).next_multiple_of(2)..).ok_or(RecordErrorKind::Truncated)?;
    Ok(text)
}

/// Old comments are in the seven bits of Swedish ASCII.
fn swedish(byte: &u8) -> char {
    let plain = char::from(byte & 0x7f);
    "[\\]{|}"
        .chars()
        .zip("ÄÖÅäöå".chars())
        .find(|&(from, _)| from == plain)
        .map_or(plain, |to| to.1)
}

/// The comments and labels that are in a local code page, a line each.
pub fn texts(file: &[u8]) -> Vec<u8> {
    let nodes = nodes(file).map_while(Result::ok).filter(|node| node.flags & HAS_OLD_COMMENT == 0);
    nodes.flat_map(|node| [node.comment, b"\n", node.label, b"\n"]).flatten().copied().collect()
}

pub fn parse(file: &[u8], options: &Options) -> Result<Draft, RecordError> {
    let mut draft = super::draft(SIZE, None, USUALLY_RENJU, options)?;
    let (encoding, mut is_misfit) = (options.encoding.unwrap_or(UTF_8), false);
    let mut decode = |bytes| {
        let (text, has_errors) = encoding.decode_without_bom_handling(bytes);
        is_misfit |= has_errors;
        text
    };
    let (mut last, mut forks, mut is_whole) = (START, Vec::new(), true);
    for (index, node) in nodes(file).enumerate() {
        let (Node { point, flags, comment, label }, parent) = (node?, last);
        forks.extend((flags & HAS_SIBLING != 0).then_some(parent));
        if forks.len() > DEEPEST {
            return Err(RecordErrorKind::TooDeep(DEEPEST).into());
        }
        if flags & NO_MOVE == 0 && (point.is_some() || index > 0) {
            last = draft.add(parent, Written::new(point.map_or(Move::Pass, Move::Place)))?;
            draft.end = if parent == draft.end && last == parent + 1 { last } else { draft.end };
        }
        if !comment.is_empty() {
            let is_old = flags & HAS_OLD_COMMENT != 0;
            let text = if is_old { comment.iter().map(swedish).collect() } else { decode(comment) };
            // A backspace ends the comment's title.
            draft.notes(last).add_comment(&text.replace('\x08', "\n"));
        }
        // These show on the move's point while the move is still to be chosen.
        let label = (!label.is_empty()).then(|| decode(label)).map(|text| {
            let shape = SHAPES.into_iter().find(|&(_, sign)| sign == text);
            shape.map_or_else(|| Mark::Label((*text).into()), |(shape, _)| shape)
        });
        let marks = label.into_iter().chain((flags & IS_MARKED != 0).then_some(Mark::Circle));
        for (point, mark) in marks.filter_map(|mark| Some((point?, mark))) {
            draft.notes(parent).add_mark(point, mark);
        }
        is_whole = forks.is_empty();
        if flags & IS_LEAF != 0 {
            let Some(fork) = forks.pop() else { break };
            last = fork;
        }
    }
    if !is_whole {
        return Err(RecordErrorKind::Truncated.into());
    }
    draft.warnings.extend(is_misfit.then(|| RecordErrorKind::BadEncoding.about(encoding.name())));
    Ok(draft)
}

/// A node that is yet to be written.
#[derive(Default)]
struct Entry<'a> {
    /// The record's own node, with the position after it. There is none for a mark on a point where
    /// no move is made.
    place: Option<(NodeId, Position)>,
    point: Option<Point>,
    is_marked: bool,
    label: Option<&'a str>,
    has_sibling: bool,
}

/// Its text is UTF-8, as the format names no code page.
pub fn write(record: &Record, omissions: &mut Vec<Omission>) -> Result<Vec<u8>, RecordError> {
    let rules = rules_for(GameKind::Gomoku, record)?;
    if rules.size() != SIZE {
        return Err(RecordErrorKind::CannotHoldGame.into());
    } else if record.set_up().is_some() {
        return Err(RecordErrorKind::CannotHoldStart.into());
    }
    let mut file = [MAGIC, &[3, 4], &[0xff; 10]].concat();
    let place = Some((NodeId::ROOT, record.game().start().clone()));
    let mut waiting = vec![Entry { place, ..Entry::default() }];
    while let Some(entry) = waiting.pop() {
        let comment = entry.place.as_ref().and_then(|&(node, _)| record.notes(node).comment());
        let is_move = entry.place.is_some();
        let next = entry.place.map(|place| entries(record, place, omissions)).unwrap_or_default();
        // RenLib's own files start with the first move.
        let is_bare_root = file.len() == HEADER && entry.point.is_none() && comment.is_none();
        if !is_bare_root || next.first().is_none_or(|first| first.point.is_none()) {
            let flags = [
                (entry.has_sibling, HAS_SIBLING),
                (next.is_empty(), IS_LEAF),
                (entry.is_marked, IS_MARKED),
                (comment.is_some(), HAS_COMMENT),
                (!is_move, NO_MOVE),
                (entry.label.is_some(), HAS_MORE_FLAGS),
            ];
            file.push(entry.point.map_or(0, |point| point.row() << 4 | (point.column() + 1)));
            file.push(flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).sum());
            file.extend(entry.label.iter().flat_map(|_| [0, HAS_LABEL]));
            let comment = comment.map(|text| text.replacen('\n', "\x08", 1).replace('\n', "\r\n"));
            for text in comment.as_deref().into_iter().chain(entry.label) {
                file.extend(text.bytes());
                file.resize((file.len() + 1).next_multiple_of(2), 0);
            }
        }
        waiting.extend(next.into_iter().rev());
    }
    Ok(file)
}

/// The moves after a node, each with the node's marks on its point, and then the other marks.
fn entries<'a>(
    record: &'a Record,
    place: (NodeId, Position),
    omissions: &mut Vec<Omission>,
) -> Vec<Entry<'a>> {
    let (marks, mut entries) = (record.notes(place.0).marks(), Vec::new());
    // An opening rule's swaps and offers are passed through.
    let mut steps = VecDeque::from([place]);
    while let Some((node, position)) = steps.pop_front() {
        for (child, played) in record.children(node).filter_map(|it| Some((it, record.played(it)?)))
        {
            let mut after = position.clone();
            after.apply(played);
            if position.is_board_move(played) {
                entries.push(Entry {
                    place: Some((child, after)),
                    point: played.target(),
                    ..Entry::default()
                });
            } else {
                omissions.extend(record.notes(child).comment().map(|_| Omission::Comments));
                omissions.extend(record.notes(child).marks().first().map(|_| Omission::Labels));
                steps.push_back((child, after));
            }
        }
    }
    for (point, mark) in marks {
        let label = mark.text().or(SHAPES.iter().find(|(shape, _)| shape == mark).map(|it| it.1));
        let has_room = |it: &Entry| {
            it.point == Some(*point)
                && if label.is_some() { it.label.is_none() } else { !it.is_marked }
        };
        let index = entries.iter().position(has_room).unwrap_or_else(|| {
            entries.push(Entry { point: Some(*point), ..Entry::default() });
            entries.len() - 1
        });
        entries[index].is_marked |= label.is_none();
        entries[index].label = label.or(entries[index].label);
    }
    entries.iter_mut().rev().skip(1).for_each(|entry| entry.has_sibling = true);
    entries
}
