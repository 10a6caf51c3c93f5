//! The boxes that open over a game: its menu, its seats and its keys.

use std::time::Instant;

use sanban_app::form::opponents;
use sanban_app::player::Spec;
use sanban_app::session::{Action, Command, SeatView, Session, View};
use sanban_app::text::Lang;
use sanban_library::is_indexed;

use super::GameScreen;
use super::bindings::ACTION_KEYS;
use crate::look::Look;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Leave, Preference};
use crate::tui::key::Key;
use crate::tui::list::{self, List, Pick, Row};
use crate::tui::widgets::{self, Hint, Scroll};

const LIST_WIDTH: usize = 36;
const TEXT_WIDTH: usize = 70;

pub enum Dialog {
    Menu(List),
    /// The players as they will be once the dialog is confirmed.
    Seats(List, Vec<Spec>),
    Keys(Scroll),
    Rules(Scroll),
}

#[derive(Clone, Copy)]
enum Item {
    Close,
    Act(Action),
    Explore,
    Seats,
    Rules,
    Prefer(Preference),
    MainMenu,
    Quit,
}

impl Dialog {
    pub fn menu() -> Self {
        Self::Menu(List::default())
    }

    pub fn keys() -> Self {
        Self::Keys(Scroll::default())
    }

    pub fn hints(&self, look: Look, lang: Lang) -> Vec<Hint> {
        let is_list = matches!(self, Self::Menu(_) | Self::Seats(..));
        widgets::list_hints(look, lang, is_list, is_list.then(|| lang.confirm()))
    }

    pub fn seats(session: &Session) -> Self {
        let mover = session.game().to_move().map_or(0, |seat| seat.index());
        Self::Seats(List::at(mover), session.setup().players.clone())
    }
}

impl GameScreen {
    fn menu_rows(&self, view: &View, context: &Context) -> Vec<Row<Item>> {
        let lang = context.lang();
        let mut rows = vec![Row::new(Item::Close, lang.back_to_game())];
        let is_moot = |action: &Action| self.is_held && *action == Action::Continue;
        let allowed = ACTION_KEYS
            .iter()
            .filter(|(action, _)| view.actions.contains(action) && !is_moot(action));
        rows.extend(
            allowed.map(|&(action, _)| Row::new(Item::Act(action), view.label(action, lang))),
        );
        rows.extend(self.explored(view).map(|_| Row::new(Item::Explore, lang.explore())));
        let tools = Action::TOOLS.iter().filter(|(action, ..)| view.actions.contains(action));
        rows.extend(tools.map(|&(action, ..)| Row::new(Item::Act(action), action.label(lang))));
        rows.extend(view.study.is_none().then(|| Row::new(Item::Seats, lang.change_seats())));
        rows.push(Row::new(Item::Rules, lang.how_to_play()));
        rows.extend([Preference::Theme, Preference::Remarks, Preference::Lang].map(|preference| {
            let (label, value) = context.describe(preference, self.host.session().setup().style);
            Row::setting(Item::Prefer(preference), label, value)
                .apart(preference == Preference::Theme)
        }));
        rows.extend([
            Row::new(Item::MainMenu, lang.main_menu()).apart(true),
            Row::new(Item::Quit, lang.quit()),
        ]);
        rows
    }

    /// The way to the library at the shown position, where it can be explored.
    pub(super) fn explored(&self, view: &View) -> Option<Leave> {
        let shown = self.host.session().shown();
        let is_free = view.study.as_ref().is_some_and(|study| !study.is_exercise);
        (is_free && is_indexed(shown.rules())).then(|| Leave::ToLibrary(Some(shown.clone().into())))
    }

    /// Gives a key to a dialog, which stays open unless the key closes it.
    pub(super) fn press_in(
        &mut self,
        mut dialog: Dialog,
        key: Key,
        view: &View,
        context: &mut Context,
    ) -> Option<Leave> {
        let stays_open = match &mut dialog {
            _ if key == Key::Escape => false,
            Dialog::Keys(scroll) | Dialog::Rules(scroll) => scroll.press(&key),
            Dialog::Seats(list, players) => self.press_in_seats(list, players, key, view, context),
            Dialog::Menu(list) => match list.press(key, &self.menu_rows(view, context)) {
                Some(Pick::Turn(Item::Prefer(preference), steps)) => {
                    self.prefer(preference, steps, context);
                    true
                }
                Some(Pick::Choose(item)) => return self.choose(item, context),
                _ => true,
            },
        };
        self.dialog = stays_open.then_some(dialog);
        None
    }

    pub(super) fn prefer(&mut self, preference: Preference, steps: i32, context: &mut Context) {
        self.host.restyle(context.turn(preference, steps, self.host.session().setup().style));
        if preference == Preference::Remarks {
            self.send(Command::Remarks(context.choices().has_remarks()), context);
        }
    }

    fn choose(&mut self, item: Item, context: &mut Context) -> Option<Leave> {
        match item {
            Item::Act(action) => {
                self.hold_clocks(context);
                self.send(action.command(), context);
            }
            Item::Explore => return self.explored(&self.view(context, Instant::now())),
            Item::Seats => self.dialog = Some(Dialog::seats(self.host.session())),
            Item::Rules => self.dialog = Some(Dialog::Rules(Scroll::default())),
            Item::MainMenu => return Some(Leave::Back),
            Item::Quit => return Some(Leave::PROGRAM),
            Item::Close | Item::Prefer(_) => {}
        }
        None
    }

    fn press_in_seats(
        &mut self,
        list: &mut List,
        players: &mut [Spec],
        key: Key,
        view: &View,
        context: &mut Context,
    ) -> bool {
        let before = self.host.session().setup().players.clone();
        match list.press(key, &seat_rows(players, view, context)) {
            Some(Pick::Turn(Some(index), steps)) => {
                let outside = Some(before[index].clone())
                    .filter(|player| matches!(player, Spec::Outside { .. }));
                let choices = [Spec::Human].into_iter().chain(opponents().map(Spec::BuiltIn));
                players[index] = list::turn(choices.chain(outside), &players[index], steps);
            }
            Some(Pick::Choose(_)) => {
                for (SeatView { seat, .. }, player) in view.seats.iter().zip(players) {
                    if before[seat.index()] != *player {
                        self.send(Command::Reseat(*seat, player.clone()), context);
                    }
                }
                return false;
            }
            _ => {}
        }
        true
    }

    pub(super) fn draw_dialog(
        &mut self,
        canvas: &mut Canvas,
        view: &View,
        look: Look,
        context: &Context,
    ) {
        let (lang, kind) = (context.lang(), self.host.session().game().rules().kind());
        let menu_rows = self.menu_rows(view, context);
        match &mut self.dialog {
            None => {}
            Some(Dialog::Keys(scroll)) => {
                let keys =
                    if view.study.is_some() { lang.study_key_list() } else { lang.key_list() };
                text_box(canvas, look, &lang.keys(), scroll, &keys);
            }
            Some(Dialog::Rules(scroll)) => {
                text_box(canvas, look, &view.title, scroll, &lang.guide(kind))
            }
            Some(Dialog::Menu(list)) => list_box(canvas, look, &lang.menu(), list, &menu_rows),
            Some(Dialog::Seats(list, players)) => {
                let rows = seat_rows(players, view, context);
                list_box(canvas, look, &lang.change_seats(), list, &rows);
            }
        }
    }
}

fn text_box(canvas: &mut Canvas, look: Look, title: &str, scroll: &mut Scroll, text: &str) {
    let width = TEXT_WIDTH.min(canvas.area.width.saturating_sub(4));
    let height = widgets::set_out(text, width, look.ruler).len();
    let area = widgets::dialog(canvas, look, title, (width, height));
    scroll.draw(canvas, area, text, look.palette().card);
}

fn list_box<T>(canvas: &mut Canvas, look: Look, title: &str, list: &mut List, rows: &[Row<T>]) {
    let area = widgets::dialog(canvas, look, title, (LIST_WIDTH, list::height(rows)));
    list.draw(canvas, area, rows, look, look.palette().card);
}

/// A row for each seat, and one that confirms.
fn seat_rows(players: &[Spec], view: &View, context: &Context) -> Vec<Row<Option<usize>>> {
    let lang = context.lang();
    let row = |(index, player): (usize, &Spec)| {
        let seat = &view.seats[index];
        let is_named = player.is_human() && seat.is_person && seat.holder != lang.you();
        let holder = if is_named { seat.holder.clone() } else { player.label(0, lang) };
        Row::new(Some(index), seat.side.clone()).value(context.ruler.clip(&holder, 16).to_owned())
    };
    let confirm = Row::new(None, lang.confirm()).apart(true);
    players.iter().enumerate().map(row).chain([confirm]).collect()
}
