//! What the record holds about the shown position, and what a probe has found in it.

use sanban_core::{Engine, Format, Game, NodeId, Record, Seat};

use super::comment::Narrator;
use crate::coach::{Conclusion, Focus, Probe, Probed, values};
use crate::session::edit::{SHAPES, bare};
use crate::session::{Cursor, Kind, Mark, Session, StudyView, View};
use crate::text::Lang;

/// A place on the shown line where the record has another move than the line's.
pub struct Fork {
    /// How many moves come before it.
    pub ply: usize,
    /// Each move's name, and whether it is the line's own.
    pub moves: Vec<(String, bool)>,
}

impl Session {
    /// The shown position by itself, in the plainest format that holds it.
    pub fn position_as_text(&self, lang: Lang) -> Option<String> {
        let record = Record::new(Game::from_position(bare(self.shown().position())?));
        [Format::Text, Format::Sgf, Format::Json].into_iter().find_map(|format| {
            let (bytes, losses) = crate::record::write(&record, format, lang).ok()?;
            let text = String::from_utf8(bytes).ok()?.trim().to_owned();
            (losses.is_empty() && !text.is_empty()).then_some(text)
        })
    }

    pub(super) fn add_annotations(
        &self,
        cursor: &Cursor,
        view: &mut View,
        study: &mut StudyView,
        narrator: Narrator,
    ) {
        let (record, lang) = (&self.record, narrator.lang);
        let (notes, path) = (record.notes(cursor.node()), record.path(cursor.tip()));
        for (ply, node) in [NodeId::ROOT].iter().chain(&path).enumerate() {
            let name = |child| {
                Some((narrator.move_name(record.played(child)?), path.get(ply) == Some(&child)))
            };
            let moves: Vec<_> = record.children(*node).filter_map(name).collect();
            if moves.iter().any(|(_, is_own)| !is_own) {
                study.forks.push(Fork { ply, moves });
            }
        }
        study.text = notes.comment().unwrap_or_default().to_owned();
        study.in_words.extend(study.text.lines().filter(|it| !it.is_empty()).map(str::to_owned));
        if let Some(fork) = study.forks.iter().find(|fork| fork.ply == study.ply) {
            let others = fork.moves.iter().filter(|(_, is_own)| !is_own).map(|(name, _)| &**name);
            study.in_words.push(lang.branches_here(&others.collect::<Vec<_>>().join(" ")));
            let points =
                record.children(cursor.node()).filter_map(|it| record.played(it)?.target());
            view.board.mark(points, Mark::Branch);
        }
        let mut labels = Vec::new();
        for (point, mark) in notes.marks() {
            let sign = SHAPES.iter().find(|(shape, ..)| shape == mark).map(|&(_, sign, _)| sign);
            let spot = view.board.spot_mut(*point);
            if let (Some(spot), Some(text)) = (spot, mark.text().or(sign)) {
                labels.push(format!("{} {text}", spot.name));
                spot.label = Some(text.to_owned());
            }
        }
        study.in_words.extend((!labels.is_empty()).then(|| lang.marks_here(&labels.join(", "))));
        view.notes.extend(study.in_words.iter().cloned());

        let own_side = self.own_seat.map(|seat| lang.side(self.game().position(), seat));
        study.heading.extend(own_side.map(|side| lang.you_played(&side)));

        match &cursor.focus {
            Some(Focus::Only(moves)) => view.board.mark_moves(moves, Mark::Zone),
            Some(Focus::Without(moves)) => view.board.mark_moves(moves, Mark::Barred),
            None => {}
        }
        if self.kind == Kind::Study && cursor.wants_values {
            let book = Engine::book(cursor.shown().position());
            let valued = book.iter().map(|line| {
                let value = values::brief(narrator.rules, line.value());
                format!("{} {value}", narrator.move_name(line.first()))
            });
            let valued = valued.collect::<Vec<_>>().join(&lang.comma());
            view.notes.extend((!book.is_empty()).then(|| lang.book_moves(&valued)));
        }
        match &cursor.probe {
            Some((probe, Some(probed))) => {
                view.board.mark(probed.points.iter().copied(), Mark::Reason);
                view.notes.push(tell(*probe, probed, view, narrator));
            }
            Some((_, None)) => view.status = lang.probing(),
            None => {}
        }
    }
}

fn tell(probe: Probe, probed: &Probed, view: &View, narrator: Narrator) -> String {
    let (lang, lines) = (narrator.lang, probed.lines.len());

    match (probe, probed.conclusion) {
        (Probe::Stable, _) => {
            let owners = || probed.points.iter().filter_map(|&it| view.board.spot(it)?.owner);
            let count = |seat| owners().filter(|&owner| owner == seat).count();
            lang.stable_counts(count(Seat::FIRST), count(Seat::SECOND))
        }
        (Probe::Proof, Conclusion::Found) => lang.proof_written(lines),
        (Probe::Proof, Conclusion::Partly) => lang.proof_partly_written(lines),
        (Probe::Proof, _) => lang.no_proof_found(),
        (_, Conclusion::Unknown) => lang.too_many_fours(),
        (_, Conclusion::NoThreat) => lang.no_threat_of_fours(),
        (Probe::Fours, Conclusion::None) => lang.no_win_by_fours(),
        (Probe::Fours, _) => lang.fours_found(&narrator.moves(&probed.lines.concat())),
        (Probe::Defences, Conclusion::None) => lang.no_defence_found(),
        (Probe::Defences, conclusion) => {
            let names = narrator.coords.point_names(narrator.rules, &probed.points);
            let doubt =
                if conclusion == Conclusion::Partly { lang.perhaps_more() } else { String::new() };
            lang.defences_found(&names, &doubt)
        }
    }
}
