use std::collections::HashMap;
use std::time::Duration;

use sanban_rules::{
    Detail, EndReason, GameKind, Header, Mark, Notes, Outcome, Point, Position, Rules, Seat,
};
use serde_json::from_str;

use super::fields::{Fields, Note, SHAPES, Start, Variation};
use crate::claim::Claim;
use crate::draft::{Draft, START, Step, Written};
use crate::{RecordError, RecordErrorKind, details};

pub fn draft(fields: Fields) -> Result<Draft, RecordError> {
    let rules = fields.rules.rules(fields.game)?;
    let has_points = fields.start.is_some() || fields.notes.is_some();
    let points = rules.points().filter(|_| has_points);
    let points: HashMap<_, _> = points.map(|point| (rules.point_name(point), point)).collect();
    let mut draft = Draft::new(match &fields.start {
        Some(start) => position(start, rules, &points).ok_or(RecordErrorKind::BadStart)?,
        None => Position::new(rules),
    });
    let claim = fields.claimed.as_deref().and_then(Claim::from_score);
    draft.claim = claim.filter(|_| rules.kind() == GameKind::Othello);
    (draft.header, draft.ruling) = (header(&fields, &rules)?, ruling(&fields, &rules)?);
    draft.writes_passes = true;

    let (moves, times_ms) = fields.saved.undone.into_iter().unzip();
    let undone = Variation { line: 0, ply: fields.moves.len(), moves, times_ms };
    let times_ms = if fields.times_ms.is_empty() { fields.saved.spent_ms } else { fields.times_ms };
    let main = Variation { line: 0, ply: 0, moves: fields.moves, times_ms };
    let mut lines = vec![Line::add(&mut draft, START, &main)?];
    draft.end = draft.count() as Step;
    let variations = fields.variations.into_iter().flatten().map(|text| from_str(text.get()).ok());
    for variation in variations.chain([Some(undone)]) {
        let placed = variation.and_then(|it| Some((lines.get(it.line)?.step_at(it.ply)?, it)));
        let (fork, variation) =
            placed.ok_or_else(|| RecordErrorKind::BadField.about("variations"))?;
        lines.push(Line::add(&mut draft, fork, &variation)?);
    }
    for text in fields.notes.into_iter().flatten() {
        let added = from_str(text.get()).ok().and_then(|note: Note| {
            add_note(draft.notes(lines.get(note.line)?.step_at(note.ply)?), note, &points)
        });
        added.ok_or_else(|| RecordErrorKind::BadField.about("notes"))?;
    }
    Ok(draft)
}

fn header(fields: &Fields, rules: &Rules) -> Result<Header, RecordError> {
    let mut header = Header::default();
    for (seat, name) in rules.all_seats().zip(&fields.names) {
        header.set_name(seat, name.as_deref().unwrap_or_default());
    }
    let keys = Detail::ALL.map(|detail| (detail, detail.into()));
    for (key, text) in &fields.details {
        details::read(&mut header, &keys, key, text);
    }
    header.set_moves = fields.set_moves;
    header.source = fields.source.map(Into::into);
    header.clocks = fields.clocks_ms.map(|millis| millis.map(Duration::from_millis));
    header.increment = Duration::from_millis(fields.increment_ms);
    if let (Some(clock), [None, None]) = (&fields.saved.clock, header.clocks) {
        let (base, increment) = clock.split_once('+').unwrap_or((clock, "0s"));
        let time = |text| {
            humantime::parse_duration(text).map_err(|_| RecordErrorKind::BadField.about("clock"))
        };
        header.set_clock(time(base)?, time(increment)?);
    }
    for (name, margin) in &fields.answers {
        let played = rules.parse_move(name).map_err(|_| RecordErrorKind::BadAnswer.about(name))?;
        header.answers.push((played, *margin));
    }
    Ok(header)
}

/// A line leaves `fork` at `ply`, and its own moves are the steps from `first` on.
struct Line {
    fork: Step,
    ply: usize,
    first: Step,
    length: usize,
}

impl Line {
    fn add(draft: &mut Draft, fork: Step, line: &Variation) -> Result<Self, RecordError> {
        let (rules, first) = (*draft.start.rules(), draft.count() as Step + 1);
        let times = line.times_ms.iter().copied().chain(std::iter::repeat(0));
        line.moves.iter().zip(times).try_fold(fork, |last, (name, millis)| {
            draft.add(last, Written { millis, ..Written::read(rules.parse_move(name), name) })
        })?;
        Ok(Self { fork, ply: line.ply, first, length: line.moves.len() })
    }

    fn step_at(&self, ply: usize) -> Option<Step> {
        match ply.checked_sub(self.ply).filter(|&moves| moves <= self.length)? {
            0 => Some(self.fork),
            moves => Some(self.first + moves as Step - 1),
        }
    }
}

fn add_note(notes: &mut Notes, note: Note, points: &HashMap<String, Point>) -> Option<()> {
    notes.add_comment(&note.comment);
    for (point, text) in note.labels {
        notes.add_mark(*points.get(&point)?, Mark::Label(text.as_str().into()));
    }
    for (point, name) in note.marks {
        let (shape, _) = SHAPES.into_iter().find(|&(_, own)| own == name)?;
        notes.add_mark(*points.get(&point)?, shape);
    }
    note.properties.iter().for_each(|(key, value)| notes.add_property(key, value));
    notes.evaluation = note.evaluation.filter(|value| value.is_finite());
    Some(())
}

fn position(start: &Start, rules: Rules, points: &HashMap<String, Point>) -> Option<Position> {
    let piece = |(name, seat): &(String, u16)| Some((*points.get(name)?, Seat::new(*seat)?));
    let pieces: Option<Vec<_>> = start.pieces.iter().map(piece).collect();
    Position::set_up(rules, &pieces?, Seat::new(start.to_move)?).ok()
}

/// An ending off the board. Unless there are two sides, it has a loser and no winner.
fn ruling(fields: &Fields, rules: &Rules) -> Result<Option<Outcome>, RecordError> {
    let is = |reason: &EndReason| fields.reason.as_deref() == Some(reason.name());
    let Some(number) = fields.loser else {
        return Ok(is(&EndReason::Declared).then(|| Outcome::new(None, EndReason::Declared)));
    };
    let loser = rules.all_seats().find(|seat| seat.number() == number);
    let loser = loser.ok_or_else(|| RecordErrorKind::BadField.about("loser"))?;
    let reason = [EndReason::Resigned(loser), EndReason::OutOfTime(loser), EndReason::Declared]
        .into_iter()
        .find(is);
    Ok(Some(Outcome::new(rules.rival_of(loser), reason.unwrap_or(EndReason::Forfeit(loser)))))
}
