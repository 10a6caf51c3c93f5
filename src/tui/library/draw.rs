//! Draws the library's list, and beside it the explored position or the selected game.

use sanban_app::session::BoardView;
use sanban_app::text::Lang;
use sanban_core::Game;
use sanban_library::{Filter, GameId, Origin};

use super::{FILTERS, Item, LibraryScreen, Pending};
use crate::look::{Look, explorer_lines};
use crate::tui::board::Scene;
use crate::tui::canvas::{Area, Canvas};
use crate::tui::context::Context;
use crate::tui::key::Key;
use crate::tui::list::Row;
use crate::tui::long_list::take_board;
use crate::tui::widgets::{Hint, key_bar, list_hints, page};

impl LibraryScreen {
    pub fn draw(&mut self, size: (usize, usize), context: &Context) -> Canvas {
        let (lang, (coords, look)) = (context.lang(), context.look_of(context.style()));
        let (palette, item) = (look.palette(), self.items[self.list.selected]);
        let (mut canvas, mut body, keys) = page(size, look, size.1 > 24);

        let games = self.items.len() - FILTERS.len() - self.explored.rows().len();
        let title = lang.library_found(games);
        canvas.write(&mut body.take_top(1).inset(2, 0), &title, palette.text.bold());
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

        let game = self.game.as_ref().or(record.as_ref().map(|it| it.game()));
        if let (Some(beside), Some(game)) = (take_board(&mut body), game) {
            let board = BoardView::of(game, coords);
            let cursor = if let Item::Move(it) = item { it.target() } else { None };
            Scene { cursor, ..Scene::still(&board, look) }.draw(&mut canvas, beside);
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

    fn draw_list(&mut self, canvas: &mut Canvas, area: Area, look: Look, lang: Lang) {
        let lines = |game: &Game| explorer_lines(&self.explored, &self.values, game.rules(), lang);
        let table = self.game.as_ref().map(lines).unwrap_or_default();
        // A line is kept free before the moves, for their headings, and another before the games.
        let in_sight = self.list.in_sight(area.height.saturating_sub(2));
        let (first, first_game) = (in_sight.start, FILTERS.len() + table.len().saturating_sub(1));
        let row = |index: usize| {
            let Filter { player, colour, .. } = &self.filter;
            let row = match *self.items.get(index)? {
                Item::Board => {
                    Row::new((), lang.explore()).value(board_name(self.game.as_ref(), lang))
                }
                Item::Player => {
                    let caret = if index == self.list.selected { "_" } else { "" };
                    Row::new((), format!("{}: {player}{caret}", lang.library_player()))
                }
                Item::Side => Row::new((), lang.played_as())
                    .value(colour.map_or_else(|| lang.either_colour(), |it| lang.colour(it))),
                Item::Move(_) => Row::new((), table[1 + index - FILTERS.len()].clone()),
                Item::Game(id) => Row::new((), self.label(id, lang)),
            };
            let is_first_move = index == FILTERS.len().max(first) && index < first_game;
            Some(row.apart(is_first_move || index == first_game))
        };
        let rows: Vec<_> = in_sight.map_while(row).collect();
        self.list.draw(canvas, area, &rows, self.items.len(), look);
        let above = FILTERS.len().saturating_sub(first);
        if let Some(headings) = table.first().filter(|_| first < first_game && above < rows.len()) {
            canvas.write(&mut area.row(above).inset(2, 0), headings, look.palette().faint);
        }
    }

    fn label(&self, id: GameId, lang: Lang) -> String {
        let outline = self.library.outline(id);
        let summary =
            outline.map_or_else(|_| lang.unreadable_game(), |it| lang.record_summary(&it));
        let is_study = self.library.origin(id).is_ok_and(|it| it == Some(Origin::Study));
        if is_study { lang.studied_record(&summary) } else { summary }
    }
}

fn board_name(game: Option<&Game>, lang: Lang) -> String {
    let Some(rules) = game.map(Game::rules) else { return lang.none() };
    rules.gomoku_rule().map_or_else(|| lang.game_name(rules.kind()), |rule| lang.rule_name(rule))
}
