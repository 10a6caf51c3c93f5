//! The list of moves, with the coach's signs on those that it has judged.

use anstyle::Style;
use sanban_app::coach::Label;
use sanban_app::session::View;
use sanban_app::text::Lang;

use crate::look::Look;
use crate::tui::canvas::{Area, Canvas};
use crate::tui::key::Key;
use crate::tui::widgets::window;

pub fn ink(look: Look, label: Label) -> Style {
    let palette = look.palette();
    match label {
        Label::Best => palette.good,
        Label::Inaccuracy => palette.doubt,
        Label::Mistake => palette.accent,
        Label::Blunder => palette.alert,
        Label::Set | Label::Good => palette.text,
    }
}

/// Shows the latest moves, `scroll` rows back; in study, those around the one on the board.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Area,
    view: &View,
    look: Look,
    lang: Lang,
    scroll: &mut usize,
) {
    let (palette, study) = (look.palette(), view.study.as_ref());
    if area.height < 2 || view.moves.is_empty() {
        return;
    }
    let mut heading = area.take_top(1);
    let title =
        view.opening.as_ref().map_or_else(|| lang.moves_heading(), |name| lang.opening_is(name));
    canvas.write(&mut heading, &format!("{title} "), palette.faint);
    canvas.write(&mut heading.clone(), &look.either("─", "-").repeat(heading.width), palette.faint);
    let widest = view.moves.iter().map(|(_, name)| look.ruler.width(name)).max().unwrap_or(0);
    let columns = if area.width >= 2 * (widest + 7) { 2 } else { 1 };
    let (rows, ply) =
        (view.moves.len().div_ceil(columns), study.map_or(view.moves.len(), |study| study.ply));
    *scroll = (*scroll).min(rows.saturating_sub(area.height));
    let first = window(rows, area.height, ply.saturating_sub(1) / columns) - *scroll;
    let shown = view.moves.iter().enumerate().skip(first * columns).take(area.height * columns);
    for (index, (seat, name)) in shown {
        let mut line = area.row(index / columns - first);
        line.take_left(index % columns * area.width / columns);
        if study.is_none_or(|study| !study.is_exercise) {
            canvas.on_click(Area { width: area.width / columns, ..line }, Key::Ply(index + 1));
        }
        let is_tried = study.and_then(|study| study.branch).is_some_and(|branch| index >= branch);
        let number = if is_tried { "+".to_owned() } else { (index + 1).to_string() };
        canvas.write(&mut line, &format!("{number:>3} "), palette.faint);
        if view.seats.len() > 2 {
            let stone = look.stone(&view.board, *seat);
            canvas.write(&mut line.take_left(3), &stone.mark, palette.faint);
        }
        let label = study.and_then(|study| study.labels[index]).filter(|label| label.is_error());
        let style = match label {
            _ if index + 1 == ply && study.is_some() => palette.selected,
            _ if index + 1 == ply => palette.accent,
            Some(label) => ink(look, label),
            None => palette.text,
        };
        canvas.write(&mut line, &format!("{name}{}", label.map_or("", Label::sign)), style);
    }
}
