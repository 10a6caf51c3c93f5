//! Draws the line of typing, the list under it, and the board of the selected game.

use sanban_app::session::BoardView;
use sanban_app::text::Lang;
use sanban_core::GameKind;

use super::{Opener, Stage};
use crate::look::Look;
use crate::tui::board::Scene;
use crate::tui::canvas::{Area, Canvas};
use crate::tui::context::Context;
use crate::tui::key::Key;
use crate::tui::list::{List, Row};
use crate::tui::widgets::{Hint, key_bar, list_hints, more_marks};

const LARGEST: (usize, usize) = (124, 36);
const LIST_WIDTH: usize = 44;

impl Opener {
    pub fn draw(&mut self, size: (usize, usize), context: &Context) -> Canvas {
        let (lang, (coords, look)) = (context.lang(), context.look_of(context.style()));
        let palette = look.palette();
        let mut canvas = Canvas::new(size, look.ruler, palette.text);
        let mut body = canvas.area;
        let keys = body.take_bottom(1);
        body = body.centre(LARGEST).inset(1, usize::from(size.1 > 12));

        let (title, prompt, mut about) = self.words(lang);
        canvas.write(&mut body.take_top(1).inset(2, 0), &title, palette.text.bold());
        if let Some(prompt) = prompt {
            self.draw_typing(&mut canvas, body.take_top(1).inset(2, 0), &prompt, look);
        }
        body.take_top(usize::from(body.height > 8));
        let (mut style, mut game) = (palette.faint, None);
        if let Stage::Games(_, games) = &self.stage
            && let Some(entry) = games.entry(self.selected)
        {
            game = entry.game.as_ref().map(|(_, game)| game);
            (about, style) = match &*entry.remark {
                "" => (
                    entry.label.trim_start().split_once(' ').unwrap_or_default().1.to_owned(),
                    style,
                ),
                remark => (remark.to_owned(), palette.alert),
            };
        }
        if let Some(warning) = &context.warning {
            (about, style) = (warning.clone(), palette.alert);
        }
        let mut foot = body.take_bottom(4.min(body.height / 2)).inset(2, 0);
        foot.take_top(usize::from(foot.height > 3));
        canvas.paragraph(&mut foot, &about, style);

        if matches!(self.stage, Stage::Games(..)) && body.width >= LIST_WIDTH + 26 {
            let beside = body.take_right((body.width - LIST_WIDTH).min(body.width * 2 / 5 + 2));
            if let Some(game) = game {
                Scene::still(&BoardView::of(game, coords), look).draw(&mut canvas, beside);
                canvas.on_click(beside, Key::Nothing);
            }
        }
        body.take_right(1);
        self.draw_list(&mut canvas, body, look, lang);

        let mut hints = list_hints(look, lang, false, Some(lang.open_it()));
        hints.extend(
            matches!(self.stage, Stage::Files).then(|| Hint("Tab", lang.complete_name(), Key::Tab)),
        );
        key_bar(&mut canvas, keys, look, &hints, &[Hint("Esc", lang.back(), Key::Escape)]);
        canvas
    }

    /// The title, what typing is for if it is for anything, and the help at the foot.
    fn words(&self, lang: Lang) -> (String, Option<String>, String) {
        match &self.stage {
            Stage::Files => (lang.open_record(), Some(lang.file_or_moves()), lang.how_to_open()),
            Stage::WhichGame(input) => (input.name(lang), None, lang.ask_which_game()),
            Stage::WhichEncoding(input, _) => (input.name(lang), None, lang.ask_which_encoding()),
            Stage::Games(input, games) => {
                let title = lang.games_listed(&input.name(lang), games.count(), games.total());
                let title = if games.is_reading() { title + " ..." } else { title };
                (title, Some(lang.find_games()), String::new())
            }
        }
    }

    fn draw_typing(&self, canvas: &mut Canvas, mut line: Area, prompt: &str, look: Look) {
        canvas.write(&mut line, prompt, look.palette().faint);
        // The end of a long path is what is being typed.
        let (typed, mut room) = (self.typed(), line.width.saturating_sub(1));
        let fits = |&(_, c): &(usize, char)| {
            room.checked_sub(look.ruler.char_width(c)).map(|left| room = left).is_some()
        };
        let start =
            typed.char_indices().rev().take_while(fits).last().map_or(typed.len(), |(at, _)| at);
        canvas.write(&mut line, &typed[start..], look.palette().text);
        canvas.write(&mut line, "_", look.palette().accent);
    }

    /// Only the rows in sight are made, since a database has a great many.
    fn draw_list(&mut self, canvas: &mut Canvas, area: Area, look: Look, lang: Lang) {
        self.page = area.height.max(1);
        self.first = self.first.clamp(self.selected.saturating_sub(self.page - 1), self.selected);
        let labels: Vec<String> = match &self.stage {
            Stage::Files => self
                .folder
                .shown()
                .into_iter()
                .skip(self.first)
                .take(self.page)
                .map(str::to_owned)
                .collect(),
            Stage::WhichGame(_) => {
                let games = GameKind::ALL.iter().skip(self.first);
                games.map(|&game| lang.game_name(game)).collect()
            }
            Stage::WhichEncoding(_, previews) => {
                let rows = previews.iter().map(|row| format!("{:<13} {}", row.encoding, row.text));
                rows.chain([lang.without_that_text()]).skip(self.first).collect()
            }
            Stage::Games(_, games) => {
                let entries = (self.first..).map_while(|row| games.entry(row));
                entries.take(self.page).map(|entry| entry.label.clone()).collect()
            }
        };
        let rows: Vec<_> =
            labels.into_iter().take(self.page).map(|label| Row::new((), label)).collect();
        List::at(self.selected - self.first).draw(canvas, area, &rows, look, look.palette().text);
        more_marks(canvas, area, self.first, self.count(), look.palette().faint);
    }
}
