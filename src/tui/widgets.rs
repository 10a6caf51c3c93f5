//! What every screen shares: the bar of keys, dialogs, and scrolling text.

use anstyle::Style;
use sanban_app::text::Lang;

use super::canvas::{Area, Canvas};
use super::key::Key;
use crate::look::{Look, Ruler};

/// The most that a screen other than a game's takes of a large window.
const LARGEST_PAGE: (usize, usize) = (124, 36);

/// A blank screen, its body, and the line for its keys.
pub fn page(size: (usize, usize), look: Look, is_tall: bool) -> (Canvas, Area, Area) {
    let canvas = Canvas::new(size, look.ruler, look.palette().text);
    let mut body = canvas.area;
    let keys = body.take_bottom(1);
    (canvas, body.centre(LARGEST_PAGE).inset(1, usize::from(is_tall)), keys)
}

/// A key in the bottom bar: its name, what it does, and the key itself, for a click.
pub struct Hint(pub &'static str, pub String, pub Key);

/// Lists keys from the left while they fit. Those in `always` keep their place at the right.
pub fn key_bar(canvas: &mut Canvas, mut line: Area, look: Look, hints: &[Hint], always: &[Hint]) {
    let palette = look.palette();
    canvas.fill(line, palette.card);
    let width = |Hint(name, label, _): &Hint| look.ruler.width(name) + look.ruler.width(label) + 3;
    let mut kept = line.take_right(always.iter().map(width).sum());
    for (hints, line) in [(hints, &mut line), (always, &mut kept)] {
        for hint @ Hint(name, label, key) in hints {
            if width(hint) <= line.width {
                let mut slot = line.take_left(width(hint));
                canvas.on_click(slot, key.clone());
                canvas.write(&mut slot, &format!(" {name} "), on(palette.accent, palette.card));
                canvas.write(&mut slot, label, palette.card);
            }
        }
    }
}

/// The keys of a list, whose Enter does `on_enter`, or else of a text that scrolls.
pub fn list_hints(look: Look, lang: Lang, has_values: bool, on_enter: Option<String>) -> Vec<Hint> {
    let up_and_down = if on_enter.is_some() { lang.select() } else { lang.scroll() };
    let hints = [
        Some(Hint(look.either("↑↓", "Up Down"), up_and_down, Key::Down)),
        has_values.then(|| Hint(look.either("←→", "Left Right"), lang.change(), Key::Right)),
        on_enter.map(|label| Hint("Enter", label, Key::Enter)),
    ];
    hints.into_iter().flatten().collect()
}

/// The ink of one style on the ground of another.
pub const fn on(ink: Style, ground: Style) -> Style {
    ink.bg_color(ground.get_bg_color())
}

/// Draws a box over the middle of the screen, and returns its inside. A click outside closes it.
pub fn dialog(
    canvas: &mut Canvas,
    look: Look,
    title: &str,
    (width, height): (usize, usize),
) -> Area {
    let palette = look.palette();
    let area = canvas.area.inset(0, 1).centre((width + 4, height + 2));
    canvas.on_click(canvas.area.inset(0, 1), Key::Escape);
    canvas.on_click(area, Key::Nothing);
    canvas.fill(area, palette.card);
    let border: Vec<char> = look.either("╭─╮│ │╰─╯", "+-+| |+-+").chars().collect();
    let third =
        |at: usize, start: usize, end: usize| usize::from(at > start) + usize::from(at + 1 == end);
    for (x, y) in area.cells() {
        let glyph = border[third(y, area.y, area.bottom()) * 3 + third(x, area.x, area.right())];
        canvas.put(x, y, glyph, on(palette.faint, palette.card));
    }
    let style = on(palette.accent, palette.card);
    canvas.write(&mut area.row(0).inset(2, 0), &format!(" {title} "), style);
    area.inset(2, 1)
}

/// The first of `count` things to show so that `rows` of them keep `focus` near their middle.
pub fn window(count: usize, rows: usize, focus: usize) -> usize {
    focus.saturating_sub(rows / 2).min(count.saturating_sub(rows))
}

/// Marks at the right of `area` that there is more above or below.
pub fn more_marks(canvas: &mut Canvas, area: Area, first: usize, count: usize, style: Style) {
    if first > 0 {
        canvas.put(area.right(), area.y, '^', style);
    }
    if first + area.height < count {
        canvas.put(area.right(), area.bottom().saturating_sub(1), 'v', style);
    }
}

/// Breaks text into lines. What follows a tab is a second column, and wraps within itself.
pub fn set_out(text: &str, width: usize, ruler: Ruler) -> Vec<String> {
    let rows = || text.lines().map(|line| line.split_once('\t').unwrap_or(("", line)));
    let widest = rows().map(|(term, _)| ruler.width(term)).max().unwrap_or(0);
    let indent = if widest == 0 { 0 } else { (widest + 2).min(width * 2 / 3) };
    let set_row = |(term, rest): (&str, &str)| {
        let terms = [ruler.clip(term, indent)].into_iter().chain(std::iter::repeat(""));
        let lines = terms.zip(ruler.wrap(rest, width - indent));
        lines
            .map(|(term, line)| format!("{term}{0:1$}{line}", "", indent - ruler.width(term)))
            .collect::<Vec<_>>()
    };
    rows().flat_map(set_row).collect()
}

/// Text that scrolls when it is longer than its place.
#[derive(Default)]
pub struct Scroll {
    first: usize,
}

impl Scroll {
    /// Tells whether the key was one that scrolls.
    pub fn press(&mut self, key: &Key) -> bool {
        let rows = match key.clone().or_arrow() {
            Key::Up => -1,
            Key::Down => 1,
            Key::PageUp => -10,
            Key::PageDown => 10,
            Key::Wheel(turns) => 3 * turns,
            _ => return false,
        };
        self.first = self.first.saturating_add_signed(rows);
        true
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Area, text: &str, style: Style) {
        let lines = set_out(text, area.width, canvas.ruler);
        self.first = self.first.min(lines.len().saturating_sub(area.height));
        for (row, line) in lines[self.first..].iter().enumerate() {
            canvas.write(&mut area.row(row), line, style);
        }
        more_marks(canvas, area, self.first, lines.len(), style.bold());
    }
}
