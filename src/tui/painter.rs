//! Turns a frame into the escape sequences that change the last one into it.

use std::fmt::Write;

use anstyle::{AnsiColor, Effects, Style};

use super::canvas::{Canvas, Cell};
use super::key::Key;
use crate::look::Ruler;

/// Terminals that know this mode show what lies between the two all at once.
const HOLD: (&str, &str) = ("\x1b[?2026h", "\x1b[?2026l");

#[derive(Default)]
pub struct Painter {
    shown: Option<Canvas>,
}

impl Painter {
    pub fn paint(&mut self, frame: Canvas) -> String {
        let shown = self
            .shown
            .take()
            .filter(|shown| (shown.area, shown.ruler) == (frame.area, frame.ruler));
        let mut old_rows = shown.iter().flat_map(Canvas::rows);
        let mut out = String::new();
        for (y, row) in frame.rows().enumerate() {
            let old = old_rows.next();
            let differs = |&x: &usize| old.is_none_or(|old| old[x] != row[x]);
            if let (Some(first), Some(last)) =
                ((0..row.len()).find(differs), (0..row.len()).rfind(differs))
            {
                paint_span(&mut out, &row[first..=last], first, y, frame.ruler);
            }
        }
        self.shown = Some(frame);
        if out.is_empty() { out } else { format!("{}{out}\x1b[0m{}", HOLD.0, HOLD.1) }
    }

    /// What a mouse at a place in the frame now shown is doing. Any other key is itself.
    pub fn resolve(&self, key: Key) -> Key {
        let at = |x, y| self.shown.as_ref().and_then(|shown| shown.key_at(x, y));
        match key {
            Key::Click(x, y) => at(x, y).cloned().unwrap_or(Key::Nothing),
            Key::Hover(x, y) => match at(x, y) {
                Some(&Key::Point(point)) => Key::OverPoint(point),
                Some(&(Key::Row(row) | Key::Turn(row, _))) => Key::OverRow(row),
                _ => Key::Nothing,
            },
            key => key,
        }
    }
}

fn paint_span(out: &mut String, cells: &[Cell], start: usize, y: usize, ruler: Ruler) {
    let go_to = |x: usize| format!("\x1b[{};{}H", y + 1, x + 1);
    *out += &go_to(start);
    let mut pen = None;
    for (x, cell) in (start..).zip(cells) {
        let Some(glyph) = cell.glyph else { continue };
        if pen.replace(cell.style) != Some(cell.style) {
            let _ = write!(out, "\x1b[0m{}", legible(cell.style));
        }
        if ruler == Ruler::Wide && Ruler::is_ambiguous(glyph) {
            // It may take one column or two: blank both, and then put the cursor past both.
            let _ = write!(out, "  {}{glyph}{}", go_to(x), go_to(x + 2));
        } else {
            out.push(glyph);
        }
    }
}

/// Many terminals show bold black as grey.
fn legible(style: Style) -> Style {
    let is_black = style.get_fg_color() == Some(AnsiColor::Black.into());
    if is_black { style.effects(style.get_effects() - Effects::BOLD) } else { style }
}
