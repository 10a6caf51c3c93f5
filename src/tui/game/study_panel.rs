//! The column beside the board in analysis, review and exercises.

use sanban_app::coach::Label;
use sanban_app::session::{Candidate, Comment, ReviewView, SeatView, StudyView, View};
use sanban_app::text::Lang;

use super::moves;
use super::panel::seat_ground;
use crate::look::{Chart, Look};
use crate::tui::board::write_stone;
use crate::tui::canvas::{Area, Canvas};
use crate::tui::key::Key;
use crate::tui::widgets::{on, window};

/// The rows kept for words, so that the move list does not jump from move to move.
const WORD_ROWS: usize = 9;

pub struct Panel<'a> {
    pub view: &'a View,
    pub study: &'a StudyView,
    pub look: Look,
    pub lang: Lang,
}

impl Panel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, mut area: Area, warning: Option<&str>) {
        let (view, study, palette) = (self.view, self.study, self.look.palette());
        let rows = view.seats.len().min(if area.height > 30 { 4 } else { 2 });
        let first = window(view.seats.len(), rows, view.active.map_or(0, |seat| seat.index()));
        for seat in &view.seats[first..first + rows] {
            self.seat(canvas, area.take_top(1), seat);
        }
        area = area.inset(1, 0);
        match &study.review {
            Some(review) if area.height > 12 => {
                let half = (area.height / 8).clamp(1, 4);
                self.graph(canvas, area.take_top(2 * half + 1), review);
            }
            _ => _ = area.take_top(1),
        }

        let top = area.y;
        if let Some(warning) = warning {
            canvas.paragraph(&mut area, warning, palette.alert);
        }
        if study.is_exercise && view.is_over {
            let banner = area.take_top(if area.height > 14 { 3 } else { 1 });
            canvas.fill(banner, palette.selected);
            canvas.write_centred(banner, &view.status, palette.selected);
            area.take_top(1);
        }
        let is_brief = study.values_heading.is_some() && area.height < 24;
        if let Some(comment) = &study.comment {
            self.comment(canvas, &mut area, comment, is_brief);
        }
        for (index, note) in view.notes.iter().enumerate() {
            let is_old = study.is_exercise && !view.is_over && index == 0 && view.notes.len() > 1;
            canvas.paragraph(&mut area, note, if is_old { palette.faint } else { palette.text });
        }
        if let Some(heading) = &study.values_heading {
            area.take_top((top + if is_brief { 2 } else { WORD_ROWS }).saturating_sub(area.y));
            let rows = if is_brief { area.height.min(10) } else { 11 };
            self.values(canvas, area.take_top(rows), heading);
        }
        area.take_top((top + WORD_ROWS).saturating_sub(area.y).max(usize::from(area.height > 3)));
        moves::draw(canvas, area, view, self.look, self.lang, &mut 0);
    }

    /// A seat, with its marks once it has them.
    fn seat(&self, canvas: &mut Canvas, mut line: Area, seat: &SeatView) {
        let (view, look, palette) = (self.view, self.look, self.look.palette());
        let ground = seat_ground(canvas, &mut line, view.active == Some(seat.seat), look);
        write_stone(canvas, &mut line, &view.board, look, seat.seat);
        if let Some(count) = seat.count {
            canvas.write_right(&mut line, &format!(" {count:>2} "), on(palette.accent, ground));
        }
        let marks = self.study.review.as_ref().and_then(|all| all.marks.get(seat.seat.index()));
        let accuracy = marks.and_then(|marks| marks.accuracy);
        if let Some(accuracy) = accuracy {
            let text = format!(" {} {accuracy:3.0}% ", self.lang.accuracy());
            canvas.write_right(&mut line, &text, ground);
        }
        canvas.write(&mut line, &format!(" {} ", seat.side), ground.bold());
        if accuracy.is_none() || look.ruler.width(&seat.holder) <= line.width {
            canvas.write(&mut line, &seat.holder, on(palette.faint, ground));
        }
    }

    /// The graph, and under it where the errors are and where the board stands.
    fn graph(&self, canvas: &mut Canvas, mut area: Area, review: &ReviewView) {
        let (study, palette) = (self.study, self.look.palette());
        let (marks, half) = (area.take_bottom(1), area.height / 2);
        let chart = Chart { values: &review.graph, width: area.width };
        if review.graph.is_empty() || area.width == 0 {
            return;
        }
        let here = study.branch.unwrap_or(study.ply).checked_sub(1).map(|ply| chart.column_of(ply));
        for (row, line) in chart.rows(half, self.look).iter().enumerate() {
            let ink = if row < half { palette.good } else { palette.alert };
            for (column, glyph) in line.chars().enumerate() {
                let ground = if here == Some(column) { palette.card } else { palette.text };
                canvas.put(area.x + column, area.y + row, glyph, on(ink, ground));
            }
        }
        for seat in &self.view.seats {
            let is_graphed = seat.seat == review.graphed;
            let mut line = area.row(if is_graphed { 0 } else { area.height - 1 });
            let is_blank = |x| canvas.cell(x, line.y).is_some_and(|cell| cell.glyph == Some(' '));
            let is_free = (line.x..=line.x + self.look.ruler.width(&seat.side)).all(is_blank);
            if is_free && (is_graphed || self.view.seats.len() == 2) {
                canvas.write(&mut line, &seat.side, palette.faint);
            }
        }
        for column in 0..area.width {
            let strip = Area::new(area.x + column, area.y, 1, area.height + 1);
            canvas.on_click(strip, Key::Ply(chart.move_at(column) + 1));
        }
        for serious in [Label::Mistake, Label::Blunder] {
            let labels = study.labels.iter().enumerate();
            for (ply, _) in labels.filter(|&(_, &label)| label == Some(serious)) {
                let style = moves::ink(self.look, serious);
                canvas.put(area.x + chart.column_of(ply), marks.y, '?', style);
            }
        }
        canvas.put(area.x + here.unwrap_or(0), marks.y, '^', palette.accent);
    }

    fn comment(&self, canvas: &mut Canvas, area: &mut Area, comment: &Comment, is_brief: bool) {
        let palette = self.look.palette();
        if comment.is_turning_point && !is_brief {
            let text = format!(" {} ", self.lang.turning_point());
            canvas.write(&mut area.take_top(1), &text, palette.selected);
        }
        canvas.paragraph(area, &comment.title, moves::ink(self.look, comment.label).bold());
        for sentence in comment.sentences.iter().filter(|_| !is_brief) {
            canvas.paragraph(area, sentence, palette.text);
        }
        if let Some(lesson) = comment.lesson.filter(|_| !is_brief) {
            let text = self.lang.lesson_on_this(&lesson.title(self.lang));
            canvas.paragraph(area, &text, palette.faint);
        }
    }

    /// The best line, and then each move's value.
    fn values(&self, canvas: &mut Canvas, mut area: Area, heading: &str) {
        let (values, palette, ruler) = (&self.study.values, self.look.palette(), self.look.ruler);
        canvas.write(&mut area.take_top(1), heading, palette.faint);
        let shown = &values[..values.len().min(area.height).min(9)];
        let widest = |of: fn(&Candidate) -> &str| {
            shown.iter().map(|candidate| ruler.width(of(candidate))).max().unwrap_or(0)
        };
        let (names, figures) = (widest(|one| &one.name), widest(|one| &one.value));
        for (rank, candidate) in shown.iter().enumerate() {
            let (mut line, is_best) = (area.take_top(1), rank == 0);
            let style = if is_best { palette.accent } else { palette.text };
            canvas.write(&mut line, &format!("{} ", rank + 1), palette.faint);
            canvas.write(&mut line.take_left(names + 1), &candidate.name, style);
            canvas.write(&mut line.take_left(figures + 1), &candidate.value, style);
            let mut parts = ruler.wrap(&candidate.line, line.width.max(8)).into_iter();
            canvas.write(&mut line.clone(), parts.next().unwrap_or(""), palette.faint);
            if let Some(rest) = parts.next().filter(|_| is_best) {
                canvas.write(&mut Area { y: area.take_top(1).y, ..line }, rest, palette.faint);
            }
        }
    }
}

/// The panel's words alone, run together under the board of a small window.
pub fn caption(canvas: &mut Canvas, mut area: Area, view: &View, study: &StudyView, look: Look) {
    let mut words: Vec<String> = Vec::new();
    if let Some(comment) = &study.comment {
        canvas.write(&mut area.take_top(1), &comment.title, moves::ink(look, comment.label).bold());
        words.extend(comment.sentences.iter().cloned());
    }
    // Once an exercise has an answer, its goal is known.
    let known = usize::from(study.is_exercise && !view.is_over && view.notes.len() > 1);
    words.extend(view.notes[known..].iter().cloned());
    if !study.values.is_empty() {
        words = study.values.iter().map(|one| format!("{} {};", one.name, one.value)).collect();
    }
    canvas.paragraph(&mut area, &words.join(" "), look.palette().text);
}
