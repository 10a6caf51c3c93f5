//! Draws the library's list, and beside it the explored position or the selected game.

use sanban_app::session::BoardView;
use sanban_app::text::Lang;
use sanban_core::Game;

use super::{FILTERS, Item, LibraryScreen, Pending};
use crate::look::{Look, explorer_lines};
use crate::tui::board::Scene;
use crate::tui::canvas::{Area, Canvas};
use crate::tui::context::Context;
use crate::tui::key::Key;
use crate::tui::list::{List, Row};
use crate::tui::widgets::{Hint, key_bar, list_hints, more_marks};

const LARGEST: (usize, usize) = (124, 36);
const LIST_WIDTH: usize = 44;

impl LibraryScreen {
    pub fn draw(&mut self, size: (usize, usize), context: &Context) -> Canvas {
        let (lang, (coords, look)) = (context.lang(), context.look_of(context.style()));
        let (palette, item) = (look.palette(), self.items[self.selected]);
        let mut canvas = Canvas::new(size, look.ruler, palette.text);
        let mut body = canvas.area;
        let keys = body.take_bottom(1);
        body = body.centre(LARGEST).inset(1, usize::from(size.1 > 24));

        let games = self.items.len() - FILTERS.len() - self.explored.rows().len();
        canvas.write(
            &mut body.take_top(1).inset(2, 0),
            &lang.library_found(games),
            palette.text.bold(),
        );
        let mut line = body.take_top(1).inset(2, 0);
        canvas.write(&mut line, &lang.find_games(), palette.faint);
        canvas.write(&mut line, &self.filter.words, palette.text);
        canvas.write(&mut line, if item == Item::Player { "" } else { "_" }, palette.accent);
        body.take_top(usize::from(body.height > 16));

        let record = if let Item::Game(id) = item { self.library.outline(id).ok() } else { None };
        let is_empty = games == 0 && self.game.is_none() && self.filter.words.is_empty();
        let about = match (&record, &self.game) {
            (Some(record), _) => lang.record_summary(record),
            (None, Some(game)) => {
                self.novelty.iter().cloned().chain(game.move_names()).collect::<Vec<_>>().join(" ")
            }
            (None, None) if is_empty && self.filter.player.is_empty() => lang.how_to_fill_library(),
            (None, None) => String::new(),
        };
        let mut foot = body.take_bottom(2.min(body.height / 4)).inset(2, 0);
        match &context.warning {
            Some(warning) => canvas.paragraph(&mut foot, warning, palette.alert),
            None => canvas.paragraph(&mut foot, &about, palette.faint),
        }

        if body.width >= LIST_WIDTH + 26 {
            let beside = body.take_right((body.width - LIST_WIDTH).min(body.width * 2 / 5 + 2));
            if let Some(game) = self.game.as_ref().or(record.as_ref().map(|it| it.game())) {
                let (board, cursor) = (
                    BoardView::of(game, coords),
                    if let Item::Move(it) = item { it.target() } else { None },
                );
                Scene { cursor, ..Scene::still(&board, look) }.draw(&mut canvas, beside);
            }
        }
        body.take_right(1);
        self.draw_list(&mut canvas, body, look, lang);

        let on_enter = match item {
            Item::Game(_) => Some(lang.open_it()),
            Item::Move(_) => Some(lang.one_move_on()),
            Item::Player | Item::Side | Item::Board => None,
        };
        let mut hints = list_hints(look, lang, matches!(item, Item::Board | Item::Side), on_enter);
        let can_go_back = self.game.as_ref().is_some_and(|game| !game.moves().is_empty());
        if can_go_back && !matches!(item, Item::Board | Item::Side) {
            hints.push(Hint(look.either("←", "Left"), lang.move_back(), Key::Left));
        }
        hints.push(Hint("Tab", lang.next_part(), Key::Tab));
        key_bar(&mut canvas, keys, look, &hints, &[Hint("Esc", lang.back(), Key::Escape)]);
        if self.pending == Pending::Drawing {
            self.pending = Pending::Values;
        }
        canvas
    }

    /// Only the rows in sight are made, since a database has a great many.
    fn draw_list(&mut self, canvas: &mut Canvas, area: Area, look: Look, lang: Lang) {
        let table = self
            .game
            .as_ref()
            .map(|game| explorer_lines(&self.explored, &self.values, game.rules(), lang));
        let table = table.unwrap_or_default();
        // A line is kept free before the moves, for their headings, and another before the games.
        self.page = area.height.saturating_sub(2).max(1);
        self.first = self.first.clamp(self.selected.saturating_sub(self.page - 1), self.selected);
        let first_game = FILTERS.len() + table.len().saturating_sub(1);
        let in_sight = self.items.iter().enumerate().skip(self.first).take(self.page);
        let row = |(index, &item): (usize, &Item)| {
            let row = match item {
                Item::Board => {
                    Row::new((), lang.explore()).value(board_name(self.game.as_ref(), lang))
                }
                Item::Player => {
                    let caret = if index == self.selected { "_" } else { "" };
                    Row::new(
                        (),
                        format!("{}: {}{caret}", lang.library_player(), self.filter.player),
                    )
                }
                Item::Side => Row::new((), lang.played_as()).value(
                    self.filter.colour.map_or_else(|| lang.either_colour(), |it| lang.colour(it)),
                ),
                Item::Move(_) => Row::new((), table[1 + index - FILTERS.len()].clone()),
                Item::Game(id) => Row::new((), self.label(id, lang)),
            };
            row.apart(
                index == FILTERS.len().max(self.first) && index < first_game || index == first_game,
            )
        };
        let rows: Vec<_> = in_sight.map(row).collect();
        let palette = look.palette();
        List::at(self.selected - self.first).draw(canvas, area, &rows, look, palette.text);
        let above = FILTERS.len().saturating_sub(self.first);
        if let Some(headings) =
            table.first().filter(|_| self.first < first_game && above < rows.len())
        {
            canvas.write(&mut area.row(above).inset(2, 0), headings, palette.faint);
        }
        more_marks(
            canvas,
            area,
            self.first,
            self.items.len() + area.height - self.page,
            palette.faint,
        );
    }

    fn label(&self, id: sanban_library::GameId, lang: Lang) -> String {
        let summary = self
            .library
            .outline(id)
            .map_or_else(|_| lang.unreadable_game(), |it| lang.record_summary(&it));
        let is_study =
            self.library.origin(id).is_ok_and(|it| it == Some(sanban_library::Origin::Study));
        if is_study { lang.studied_record(&summary) } else { summary }
    }
}

fn board_name(game: Option<&Game>, lang: Lang) -> String {
    let Some(rules) = game.map(Game::rules) else { return lang.none() };
    rules.gomoku_rule().map_or_else(|| lang.game_name(rules.kind()), |rule| lang.rule_name(rule))
}
