//! Draws the menu: its name, the page's list, and a board of whatever is selected.

use sanban_app::form::{self, FIRST_GAME, sample};
use sanban_app::session::BoardView;
use sanban_app::setup::Style;
use sanban_core::{Game, Rules};

use super::Menu;
use super::pages::{Item, Page};
use crate::look::{Look, Ruler};
use crate::tui::board::Scene;
use crate::tui::canvas::{Area, Canvas};
use crate::tui::context::Context;
use crate::tui::key::Key;
use crate::tui::list;
use crate::tui::widgets::{Hint, key_bar, list_hints, page};

const LIST_WIDTH: usize = 35;

#[rustfmt::skip]
const LOGO: [&str; 3] = [
    "▄▀▀▀ ▄▀▀▄ █▄ █ █▀▀▄ ▄▀▀▄ █▄ █",
    " ▀▀▄ █▀▀█ █ ▀█ █▀▀▄ █▀▀█ █ ▀█",
    "▀▀▀  ▀  ▀ ▀  ▀ ▀▀▀  ▀  ▀ ▀  ▀",
];

impl Menu {
    pub fn draw(&mut self, size: (usize, usize), context: &Context) -> Canvas {
        let (lang, (_, look)) = (context.lang(), context.look_of(context.style()));
        let (palette, rows) = (look.palette(), self.rows(context));
        let (mut canvas, mut body, keys) = page(size, look, size.1 > 12);
        if let Some(warning) = &context.warning {
            let rows = look.ruler.wrap(warning, body.width).len();
            let mut foot = body.take_bottom(rows.min(body.height / 2));
            canvas.paragraph(&mut foot, warning, palette.alert);
        }

        let selected = rows.get(self.list().selected);
        let text = match self.page() {
            Page::Guide(game) => Some(lang.guide(game)),
            Page::Keys => Some(lang.key_list()),
            _ => None,
        };
        let mut column = body;
        let (game, style) = self.preview(selected.map(|row| row.item), context);
        let (coords, board_look) = context.look_of(style);
        let board = BoardView::of(&game, coords);
        let scene = Scene::still(&board, board_look);
        let column_width = if text.is_some() { 72 } else { LIST_WIDTH };
        let beside = column.take_right(body.width.saturating_sub(column_width + 1));
        if beside.width < 24 {
            column = body.centre((body.width.min(2 * column_width), body.height));
        } else {
            column.take_right(1);
            scene.draw(&mut canvas, beside);
            canvas.on_click(beside, Key::Nothing);
        }

        column = column.centre((column.width, if text.is_some() { column.height } else { 22 }));
        if text.is_none() && column.height >= 19 {
            logo(&mut canvas, column.take_top(3).inset(2, 0), look);
        }
        let title = self.title(context);
        canvas.write(&mut column.take_top(1).inset(2, 0), &title, palette.text.bold());
        column.take_top(usize::from(column.height > 8));
        if let Some(text) = text {
            self.scroll.draw(&mut canvas, column.inset(2, 0), &text, palette.text);
        } else {
            let about_rows = if column.height > rows.len().min(8) + 3 { 4 } else { 0 };
            let area = column.take_top(list::height(&rows).min(column.height - about_rows));
            self.list().draw(&mut canvas, area, &rows, look, palette.text);
            column.take_top(1);
            let about = selected.map_or("", |row| &row.about);
            canvas.paragraph(&mut column.inset(2, 0), about, palette.faint);
        }

        let is_setup = matches!(self.page(), Page::Setup(_))
            && selected.is_some_and(|row| !matches!(row.item, Item::Back | Item::Names));
        let on_enter = selected.map(|_| if is_setup { lang.start() } else { lang.confirm() });
        let mut hints =
            list_hints(look, lang, selected.is_some_and(|row| row.value.is_some()), on_enter);
        hints.extend(self.opened.last().map(|_| Hint("Esc", lang.back(), Key::Escape)));
        let always =
            [Hint("?", lang.keys(), Key::Char('?')), Hint("q", lang.quit(), Key::Char('q'))];
        key_bar(&mut canvas, keys, look, &hints, if self.is_naming { &[] } else { &always });
        canvas
    }

    /// The game that the selected row is about, and the style that it would be shown in.
    fn preview(&self, selected: Option<Item>, context: &Context) -> (Game, Style) {
        let rules = match (self.page(), selected) {
            (Page::Setup(game), _) => form::rules(&self.form, game),
            (Page::Guide(game), _)
            | (_, Some(Item::Open(Page::Setup(game) | Page::Guide(game) | Page::Course(game)))) => {
                Rules::usual(game)
            }
            (_, Some(Item::Lesson(lesson))) => return (lesson.first_position(), context.style()),
            (_, Some(Item::Puzzles(game))) => {
                match self.puzzles(game).puzzles(&self.progress).first() {
                    Some(next) => return (next.game().clone(), context.style()),
                    None => Rules::usual(game),
                }
            }
            (_, Some(Item::Preset(preset))) => {
                let plan = preset.plan();
                let rules = plan.check(context.lang()).unwrap_or(Rules::usual(plan.game));
                return (sample(rules), plan.setup.style);
            }
            (_, Some(Item::Resume(index))) => match &self.saves[index].1 {
                Some(session) => return (session.game().clone(), session.setup().style),
                None => Rules::usual(FIRST_GAME),
            },
            _ => Rules::usual(FIRST_GAME),
        };
        (sample(rules), context.style())
    }
}

fn logo(canvas: &mut Canvas, area: Area, look: Look) {
    let accent = look.palette().accent;
    if look.unicode && look.ruler == Ruler::Narrow {
        for (row, line) in LOGO.into_iter().enumerate() {
            canvas.write(&mut area.row(row), line, accent);
        }
    } else {
        canvas.write(&mut area.row(1), "S A N B A N", accent);
    }
}
