//! Lays a game out: a title, the board and its panel, a line of status, and the keys.

use std::time::{Instant, SystemTime};

use sanban_app::session::{Mark, SeatView, View};
use sanban_app::setup::minutes;
use sanban_core::Move;

use super::animation::SPINNER_STEP;
use super::bindings::{hints, label_columns, way_out};
use super::{GameScreen, panel, study_panel};
use crate::look::Look;
use crate::tui::board::{Scene, write_stone};
use crate::tui::canvas::{Area, Canvas};
use crate::tui::context::Context;
use crate::tui::key::Key;
use crate::tui::widgets::{Hint, key_bar, on};

const NARROWEST_PANEL: usize = 26;
const WIDEST_PANEL: usize = 38;
const SHORTEST_PANEL: usize = 18;
const CAPTION_ROWS: usize = 4;

struct Places {
    board: Area,
    /// There is none where it would cost part of the board.
    panel: Option<Area>,
    /// What a study has to say, where there is no panel to say it in.
    caption: Area,
    status: Area,
}

impl Places {
    /// A study has more to say, so its panel takes all the height there is.
    fn of(scene: &Scene, mut body: Area, is_study: bool) -> Self {
        let last_row = body.take_bottom(1);
        let beside_panel = scene.fit((body.width.saturating_sub(NARROWEST_PANEL + 1), body.height));
        let (width, height) = beside_panel.size;
        let spare = body.width.saturating_sub(width);
        if spare <= NARROWEST_PANEL
            || !beside_panel.is_whole && width < scene.fit(body.size()).size.0
        {
            let words =
                body.take_bottom(if is_study && body.height > 8 { CAPTION_ROWS } else { 0 });
            let (caption, status) = (words.inset(1, 0), last_row.inset(1, 0));
            return Self { board: body, panel: None, caption, status };
        }
        let gap = (spare - NARROWEST_PANEL).div_ceil(4).min(3);
        let margins = if spare > NARROWEST_PANEL + gap + 2 { 2 } else { 0 };
        let panel_width = (spare - gap - margins).min(WIDEST_PANEL);
        let shortest = if is_study { 2 * SHORTEST_PANEL } else { SHORTEST_PANEL };
        let mut block = body.centre((width + gap + panel_width, height.max(shortest)));
        let status = Area { y: last_row.y.min(block.bottom() + 1), height: 1, ..block };
        let status = status.inset(usize::from(block.x == 0), 0);
        let panel = Some(block.take_right(panel_width));
        Self { caption: block.take_bottom(0), board: block.take_left(width), panel, status }
    }
}

impl GameScreen {
    pub fn draw(&mut self, size: (usize, usize), context: &Context, now: Instant) -> Canvas {
        let (lang, mut view) = (context.lang(), self.view(context, now));
        let (_, look) = context.look_of(self.host.session().setup().style);
        let mut canvas = Canvas::new(size, look.ruler, look.palette().text);
        let mut body = canvas.area;
        let (title, keys) = (body.take_top(1), body.take_bottom(1));
        self.cursor.narrow_marks(&mut view);
        label_columns(&mut view.board);
        if let Some(status) = self.cursor.picked.and_then(|piece| view.holding(piece, lang)) {
            view.status = status;
        }
        let is_stepping = self.is_stepping(&view) && self.entry.is_none();
        if is_stepping {
            // The other side's legal moves would be taken for comments on the last one.
            for spot in &mut view.board.spots {
                spot.mark.take_if(|mark| *mark == Mark::Legal);
            }
        }
        let can_point = view.study.is_some() || self.host.session().setup().people() > 0;
        let has_cursor = !view.is_over && can_point && !is_stepping;
        let cursor = has_cursor.then_some(self.cursor.point);
        let mut scene = Scene {
            cursor,
            picked: self.cursor.picked,
            flip: self.animation.flip(now),
            ..Scene::still(&view.board, look)
        };

        let places = Places::of(&scene, body, view.study.is_some());
        self.is_board_whole = scene.fit(places.board.size()).is_whole;
        if !self.is_board_whole {
            // With no cursor to follow, the rest of the board would be out of reach.
            scene.cursor = Some(self.cursor.point);
        }
        scene.draw(&mut canvas, places.board);
        match (places.panel, &view.study) {
            (Some(area), Some(study)) => {
                let panel = study_panel::Panel { view: &view, study, look, lang };
                panel.draw(&mut canvas, area, context.warning.as_deref());
            }
            (Some(area), None) => {
                panel::draw(&mut canvas, area, &view, look, context, &mut self.moves_scroll);
            }
            (None, Some(study)) => {
                study_panel::caption(&mut canvas, places.caption, &view, study, look)
            }
            (None, None) => {}
        }
        let (status, has_panel) = (places.status, places.panel.is_some());
        title_bar(&mut canvas, title, &view, look, has_panel);
        self.status_line(&mut canvas, status, &view, look, context, has_panel);
        let hints = self.dialog.as_ref().map_or_else(
            || hints(&view, is_stepping, look, lang),
            |dialog| dialog.hints(look, lang),
        );
        let goes_back = self.dialog.is_some() || self.is_pointing || way_out(&view).is_some();
        let always = [
            Hint("Esc", if goes_back { lang.back() } else { lang.menu() }, Key::Escape),
            Hint("?", lang.keys(), Key::Char('?')),
            Hint("q", lang.quit(), Key::Char('q')),
        ];
        key_bar(&mut canvas, keys, look, &hints, &always[usize::from(keys.width < 40)..]);
        self.draw_dialog(&mut canvas, &view, look, context);
        canvas
    }

    fn status_line(
        &self,
        canvas: &mut Canvas,
        mut line: Area,
        view: &View,
        look: Look,
        context: &Context,
        has_panel: bool,
    ) {
        let palette = look.palette();
        match (&self.entry, view.board.spot(self.cursor.point)) {
            (Some(entry), _) => {
                // The end of a long entry is what is being typed.
                let hidden = entry.chars().count().saturating_sub(line.width / 2);
                let shown: String = entry.chars().skip(hidden).collect();
                canvas.write_right(&mut line, &format!(" {shown}_ "), palette.selected);
            }
            (None, Some(spot)) if !view.legal.is_empty() && !self.is_stepping(view) => {
                let mut values = view.study.iter().flat_map(|study| &study.values);
                let under = values.find(|one| one.played == Move::Place(spot.point));
                let value = under.map(|one| format!(": {}", one.value)).unwrap_or_default();
                canvas.write_right(&mut line, &format!(" {}{value}", spot.name), palette.faint);
            }
            _ => {}
        }
        let trouble = self.complaint.as_ref().or(context.warning.as_ref().filter(|_| !has_panel));
        if let Some(trouble) = trouble {
            canvas.write(&mut line, trouble, palette.alert);
            return;
        }
        if let Some(seat) = view.active {
            write_stone(canvas, &mut line, &view.board, look, seat);
            line.take_left(1);
        }
        let style = if view.is_over { palette.accent } else { palette.text.bold() };
        canvas.write(&mut line, &view.status, style);
        if view.is_thinking {
            let frames: Vec<char> = look.either("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏", "|/-\\").chars().collect();
            let step = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis()
                / SPINNER_STEP.as_millis();
            let frame = frames[step as usize % frames.len()];
            canvas.write(&mut line, &format!(" {frame}"), palette.accent);
        }
        if let (Some(note), false) = (view.notes.last(), has_panel || view.study.is_some()) {
            canvas.write(&mut line, &format!("  {note}"), palette.faint);
        }
    }
}

/// A seat's clock and count, where the game has either.
fn tally(seat: &SeatView) -> Option<String> {
    let parts = [seat.time_left.map(minutes), seat.count.map(|count| count.to_string())];
    parts.into_iter().flatten().reduce(|clock, count| format!("{clock} {count}"))
}

fn title_bar(canvas: &mut Canvas, mut line: Area, view: &View, look: Look, has_panel: bool) {
    let palette = look.palette();
    canvas.fill(line, palette.card);
    let tallies: Vec<String> = view.seats.iter().filter_map(tally).collect();
    let is_tallied = !has_panel && tallies.len() == 2;
    let corner = if is_tallied { tallies.join(" - ") } else { view.plies.clone() };
    canvas.write_right(&mut line, &format!(" {corner} "), on(palette.faint, palette.card));
    canvas.write(&mut line, &format!(" {}  ", view.title), on(palette.accent, palette.card));
    if let Some(study) = &view.study {
        canvas.write(&mut line, &format!("{}  ", study.heading), palette.card.bold());
    }
    // Half a rule would mislead.
    if look.ruler.width(&view.rule) <= line.width {
        canvas.write(&mut line, &view.rule, palette.card);
    }
}
