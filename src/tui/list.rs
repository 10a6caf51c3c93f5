//! A column of choices: the menu's pages and the dialogs are all made of it.

use anstyle::Style;

use super::canvas::{Area, Canvas};
use super::key::Key;
use super::widgets::{more_marks, on, window};
use crate::look::Look;

pub struct Row<T> {
    pub label: String,
    /// Something that left and right change.
    pub value: Option<String>,
    /// Shown while the row is selected.
    pub about: String,
    /// Whether a blank line comes before it, where there is room.
    pub is_apart: bool,
    /// Whether Enter, too, changes the value.
    is_setting: bool,
    pub item: T,
}

impl<T> Row<T> {
    pub const fn new(item: T, label: String) -> Self {
        Self { label, value: None, about: String::new(), is_apart: false, is_setting: false, item }
    }

    pub fn setting(item: T, label: String, value: String) -> Self {
        Self { is_setting: true, ..Self::new(item, label).value(value) }
    }

    pub fn value(self, value: String) -> Self {
        Self { value: Some(value), ..self }
    }

    pub fn about(self, about: String) -> Self {
        Self { about, ..self }
    }

    pub fn apart(self, is_apart: bool) -> Self {
        Self { is_apart, ..self }
    }
}

pub enum Pick<T> {
    Choose(T),
    /// Move the row's value on by this many steps.
    Turn(T, i32),
}

#[derive(Clone, Copy, Default)]
pub struct List {
    pub selected: usize,
    /// The first row shown. It stays put under a moving mouse.
    first: usize,
}

impl List {
    pub const fn at(selected: usize) -> Self {
        Self { selected, first: 0 }
    }

    pub fn press<T: Clone>(&mut self, key: Key, rows: &[Row<T>]) -> Option<Pick<T>> {
        let last = rows.len().checked_sub(1)?;
        let key = key.or_arrow();
        self.selected = match key {
            Key::Up | Key::BackTab => self.selected.checked_sub(1).unwrap_or(last),
            Key::Down | Key::Tab => (self.selected + 1) % rows.len(),
            Key::Wheel(turns) => self.selected.saturating_add_signed(turns),
            Key::Row(row) | Key::OverRow(row) | Key::Turn(row, _) => row,
            _ => self.selected,
        }
        .min(last);
        let Row { value, item, is_setting, .. } = &rows[self.selected];
        let steps = match (key, value) {
            (Key::Enter, _) if *is_setting => 1,
            (Key::Enter, _) | (Key::Char(' ') | Key::Row(_), None) => {
                return Some(Pick::Choose(item.clone()));
            }
            (Key::Left, Some(_)) => -1,
            (Key::Right | Key::Char(' ') | Key::Row(_), Some(_)) => 1,
            (Key::PageDown, Some(_)) => -10,
            (Key::PageUp, Some(_)) => 10,
            (Key::Turn(_, steps), Some(_)) => steps,
            _ => return None,
        };
        Some(Pick::Turn(item.clone(), steps))
    }

    pub fn draw<T>(
        &mut self,
        canvas: &mut Canvas,
        area: Area,
        rows: &[Row<T>],
        look: Look,
        ground: Style,
    ) {
        let palette = look.palette();
        self.selected = self.selected.min(rows.len().saturating_sub(1));
        if !(self.first..self.first + area.height).contains(&self.selected)
            || rows.len() <= area.height
        {
            self.first = window(rows.len(), area.height, self.selected);
        }
        let has_room_for_gaps = height(rows) <= area.height;
        let mut rest = area;
        for (index, row) in rows.iter().enumerate().skip(self.first).take(area.height) {
            rest.take_top(usize::from(row.is_apart && has_room_for_gaps));
            let (mut line, is_selected) = (rest.take_top(1), index == self.selected);
            let style = if is_selected { palette.selected } else { on(palette.text, ground) };
            canvas.fill(line, style);
            canvas.on_click(line, Key::Row(index));
            let sign =
                |fancy, plain, blank| if is_selected { look.either(fancy, plain) } else { blank };
            canvas.write(&mut line, sign("▸ ", "> ", "  "), style);
            if let Some(value) = &row.value {
                let ink = if is_selected { style } else { on(palette.accent, ground) };
                let forwards = canvas.write_right(&mut line, sign(" ▸ ", " > ", "   "), style);
                canvas.write_right(&mut line, value, ink);
                let backwards = canvas.write_right(&mut line, sign(" ◂ ", " < ", "   "), style);
                canvas.on_click(forwards, Key::Turn(index, 1));
                canvas.on_click(backwards, Key::Turn(index, -1));
            }
            canvas.write(&mut line, &row.label, style);
        }
        more_marks(canvas, area, self.first, rows.len(), on(palette.faint, ground));
    }
}

/// The lines that rows take with their gaps.
pub fn height<T>(rows: &[Row<T>]) -> usize {
    rows.iter().map(|row| 1 + usize::from(row.is_apart)).sum()
}

/// The choice that lies `steps` on from `current`, going round. One not among them counts as the first.
pub fn turn<T: Clone + PartialEq>(
    choices: impl IntoIterator<Item = T>,
    current: &T,
    steps: i32,
) -> T {
    let choices: Vec<T> = choices.into_iter().collect();
    let index = choices.iter().position(|choice| choice == current).unwrap_or(0) as i32 + steps;
    let index = index.checked_rem_euclid(choices.len() as i32);
    index.map_or(current, |index| &choices[index as usize]).clone()
}
