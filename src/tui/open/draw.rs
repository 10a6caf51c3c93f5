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
use crate::tui::list::Row;
use crate::tui::long_list::take_board;
use crate::tui::widgets::{Hint, key_bar, list_hints, page};

impl Opener {
    pub fn draw(&mut self, size: (usize, usize), context: &Context) -> Canvas {
        let (lang, (coords, look)) = (context.lang(), context.look_of(context.style()));
        let palette = look.palette();
        let (mut canvas, mut body, keys) = page(size, look, size.1 > 12);

        let (title, prompt, mut about) = self.words(lang);
        canvas.write(&mut body.take_top(1).inset(2, 0), &title, palette.text.bold());
        if let Some(prompt) = prompt {
            self.draw_typing(&mut canvas, body.take_top(1).inset(2, 0), &prompt, look);
        }
        body.take_top(usize::from(body.height > 8));
        let (mut style, mut game) = (palette.faint, None);
        if let Stage::Games(_, games) = &self.stage
            && let Some(entry) = games.entry(self.list.selected)
        {
            game = entry.game.as_ref().map(|(_, game)| game);
            let (_number, summary) = entry.label.trim_start().split_once(' ').unwrap_or_default();
            (about, style) = match &*entry.remark {
                "" => (summary.to_owned(), style),
                remark => (remark.to_owned(), palette.alert),
            };
        }
        if let Some(warning) = &context.warning {
            (about, style) = (warning.clone(), palette.alert);
        }
        let mut foot = body.take_bottom(4.min(body.height / 2)).inset(2, 0);
        foot.take_top(usize::from(foot.height > 3));
        canvas.paragraph(&mut foot, &about, style);

        if matches!(self.stage, Stage::Games(..))
            && let (Some(beside), Some(game)) = (take_board(&mut body), game)
        {
            Scene::still(&BoardView::of(game, coords), look).draw(&mut canvas, beside);
            canvas.on_click(beside, Key::Nothing);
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
        let typed = look.ruler.clip_start(self.typed(), line.width.saturating_sub(1));
        canvas.write(&mut line, typed, look.palette().text);
        canvas.write(&mut line, "_", look.palette().accent);
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Area, look: Look, lang: Lang) {
        let in_sight = self.list.in_sight(area.height);
        let names =
            if matches!(self.stage, Stage::Files) { self.folder.shown() } else { Vec::new() };
        let label = |row: usize| match &self.stage {
            Stage::Files => names.get(row).map(|&name| name.to_owned()),
            Stage::WhichGame(_) => GameKind::ALL.get(row).map(|&game| lang.game_name(game)),
            Stage::WhichEncoding(_, previews) => match previews.get(row) {
                Some(preview) => Some(format!("{:<13} {}", preview.encoding, preview.text)),
                None => (row == previews.len()).then(|| lang.without_that_text()),
            },
            Stage::Games(_, games) => games.entry(row).map(|entry| entry.label.clone()),
        };
        let rows: Vec<_> = in_sight.map_while(label).map(|label| Row::new((), label)).collect();
        self.list.draw(canvas, area, &rows, self.count(), look);
    }
}
