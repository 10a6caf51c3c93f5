//! The boxes that open over a game: its menu, its seats and its keys.

use std::time::Instant;

use sanban_app::form::opponents;
use sanban_app::player::Spec;
use sanban_app::session::{Action, Command, Session, View};
use sanban_app::text::Lang;
use sanban_library::is_indexed;

use super::bindings::ACTION_KEYS;
use super::{GameScreen, Leave};
use crate::look::Look;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Preference};
use crate::tui::key::Key;
use crate::tui::list::{self, List, Pick, Row};
use crate::tui::widgets::{self, Hint, Scroll};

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
            Row::new(Item::Prefer(preference), label)
                .value(value)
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
        (is_free && is_indexed(shown.rules())).then(|| Leave::ToLibrary(shown.clone().into()))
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
                    self.prefer(preference, steps, context)
                }
                Some(Pick::Choose(Item::Prefer(preference))) => self.prefer(preference, 1, context),
                Some(Pick::Choose(item)) => return self.choose(item, context),
                _ => true,
            },
        };
        self.dialog = stays_open.then_some(dialog);
        None
    }

    pub(super) fn prefer(
        &mut self,
        preference: Preference,
        steps: i32,
        context: &mut Context,
    ) -> bool {
        self.host.restyle(context.turn(preference, steps, self.host.session().setup().style));
        if preference == Preference::Remarks {
            self.set_remarks(context);
        }
        true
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
            Item::MainMenu => return Some(Leave::ToMenu),
            Item::Quit => return Some(Leave::Program),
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
                for seat in view
                    .seats
                    .iter()
                    .map(|seat| seat.seat)
                    .filter(|seat| before[seat.index()] != players[seat.index()])
                {
                    self.send(Command::Reseat(seat, players[seat.index()].clone()), context);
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
        const LIST_WIDTH: usize = 36;
        const TEXT_WIDTH: usize = 70;
        let (lang, card) = (context.lang(), look.palette().card);
        let mut page = |scroll: &mut Scroll, title: &str, text: &str| {
            let width = TEXT_WIDTH.min(canvas.area.width.saturating_sub(4));
            let area = widgets::dialog(
                canvas,
                look,
                title,
                (width, widgets::set_out(text, width, look.ruler).len()),
            );
            scroll.draw(canvas, area, text, card);
        };
        let (menu_rows, kind) =
            (self.menu_rows(view, context), self.host.session().game().rules().kind());
        match &mut self.dialog {
            None => {}
            Some(Dialog::Keys(scroll)) if view.study.is_some() => {
                page(scroll, &lang.keys(), &lang.study_key_list());
            }
            Some(Dialog::Keys(scroll)) => page(scroll, &lang.keys(), &lang.key_list()),
            Some(Dialog::Rules(scroll)) => page(scroll, &view.title, &lang.guide(kind)),
            Some(Dialog::Menu(list)) => {
                let area = widgets::dialog(
                    canvas,
                    look,
                    &lang.menu(),
                    (LIST_WIDTH, list::height(&menu_rows)),
                );
                list.draw(canvas, area, &menu_rows, look, card);
            }
            Some(Dialog::Seats(list, players)) => {
                let rows = seat_rows(players, view, context);
                let area = widgets::dialog(
                    canvas,
                    look,
                    &lang.change_seats(),
                    (LIST_WIDTH, list::height(&rows)),
                );
                list.draw(canvas, area, &rows, look, card);
            }
        }
    }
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
    players
        .iter()
        .enumerate()
        .map(row)
        .chain([Row::new(None, lang.confirm()).apart(true)])
        .collect()
}
