use std::collections::VecDeque;
use std::iter::successors;
use std::time::Duration;

use sanban_rules::{Detail, EndReason, Mark, NodeId, Notes, Position, RuleOptions, Rules, Seat};
use serde::{Serialize, Serializer};

use super::fields::{Fields, Note, SHAPES, SavedGame, Start, Variation};
use crate::Record;

pub fn fields(record: &Record) -> Fields<impl Serialize, impl Serialize> {
    let (game, header, rules) = (record.game(), &record.header, record.rules());
    let loser = game.ruling().and_then(|ruling| match ruling.reason() {
        EndReason::Resigned(seat) | EndReason::OutOfTime(seat) | EndReason::Forfeit(seat) => {
            Some(seat)
        }
        _ => ruling.winner().map(Seat::other),
    });
    let names = rules.all_seats().map(|seat| header.name(seat).map(str::to_owned));
    let detail =
        |detail| Some((<&str>::from(detail).to_owned(), header.detail(detail)?.to_owned()));
    let answer = |&(played, margin)| (rules.move_name(played), margin);
    let has_notes = record.walk().any(|node| *record.notes(node) != Notes::default());
    let has_properties = record.walk().any(|node| !record.notes(node).properties().is_empty());
    Fields {
        game: rules.kind(),
        rules: RuleOptions::of(rules),
        start: record.set_up().filter(|&start| *start != Position::new(*rules)).map(start),
        moves: game.move_names(),
        reason: game.outcome().map(|outcome| outcome.reason().name().to_owned()),
        loser: loser.map(Seat::number),
        claimed: header.claimed_discs.map(|[black, white]| format!("{black}-{white}")),
        names: if header.has_names() { names.collect() } else { Vec::new() },
        details: Detail::ALL.into_iter().filter_map(detail).collect(),
        set_moves: header.set_moves,
        clocks_ms: header.clocks.map(|clock| clock.map(millis)),
        increment_ms: millis(header.increment),
        times_ms: times(record, record.main_line()),
        answers: header.answers.iter().map(answer).collect(),
        variations: record.has_variations().then_some(Streamed(move || variations(record))),
        notes: has_notes.then_some(Streamed(move || notes(record))),
        source: header.source.filter(|_| has_properties).and_then(|name| name.parse().ok()),
        saved: SavedGame::default(),
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// The time of each move, unless none is known.
fn times(record: &Record, line: impl Iterator<Item = NodeId>) -> Vec<u32> {
    let times: Vec<_> = line.map(|node| record.spent(node).as_millis() as u32).collect();
    if times.iter().any(|&millis| millis > 0) { times } else { Vec::new() }
}

fn start(position: &Position) -> Start {
    let named = |(point, seat): (_, Seat)| (position.rules().point_name(point), seat.number());
    Start {
        to_move: position.turn().number(),
        pieces: position.pieces().into_iter().map(named).collect(),
    }
}

/// A list that is written as it is made, and so is never held.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Each node with the number of its line and its ply, a line at a time.
fn places(record: &Record) -> impl Iterator<Item = (usize, usize, NodeId)> {
    // The first node of each line that is still to come, with its ply.
    let mut heads = VecDeque::new();
    successors(Some((0, 0, NodeId::ROOT)), move |&(line, ply, node)| {
        heads.extend(forks(record, node).map(|head| (ply + 1, head)));
        let next = record.first_child(node).filter(|_| node != record.end());
        let next = next.map(|next| (line, ply + 1, next));
        next.or_else(|| heads.pop_front().map(|(ply, head)| (line + 1, ply, head)))
    })
}

/// The moves after a node that start variations, as every move after the end of the game does.
fn forks(record: &Record, node: NodeId) -> impl Iterator<Item = NodeId> {
    record.children(node).skip(usize::from(node != record.end()))
}

fn variations(record: &Record) -> impl Iterator<Item = Variation> {
    places(record).flat_map(move |(line, ply, node)| {
        forks(record, node).map(move |head| {
            let moves = record.line(head).filter_map(|node| record.played(node));
            let moves = moves.map(|played| record.rules().move_name(played)).collect();
            Variation { line, ply, moves, times_ms: times(record, record.line(head)) }
        })
    })
}

fn notes(record: &Record) -> impl Iterator<Item = Note> {
    places(record)
        .filter_map(|(line, ply, node)| note(line, ply, record.notes(node), record.rules()))
}

fn note(line: usize, ply: usize, notes: &Notes, rules: &Rules) -> Option<Note> {
    let drawn = |name: fn(&Mark) -> Option<&str>| {
        let named = |(point, mark): &_| Some((rules.point_name(*point), name(mark)?.to_owned()));
        notes.marks().iter().filter_map(named).collect()
    };
    (*notes != Notes::default()).then(|| Note {
        line,
        ply,
        comment: notes.comment().unwrap_or_default().to_owned(),
        labels: drawn(Mark::text),
        marks: drawn(|mark| Some(SHAPES.iter().find(|(shape, _)| shape == mark)?.1)),
        evaluation: notes.evaluation,
        properties: notes.properties().to_vec(),
    })
}
