//! The menu: a stack of pages, each a list with a board beside it.

mod draw;
mod pages;

use std::path::PathBuf;

use sanban_api::Folder;
use sanban_app::coach::{Lesson, Progress, Theme};
use sanban_app::form::{self, FIRST_GAME, Form, GRADES, Practice, Variants};
use sanban_app::page::lessons::Choice;
use sanban_app::session::Session;
use sanban_app::setup::read_names;
use sanban_app::text::printable;
use sanban_core::GameKind;

use self::pages::{Item, Page};
use super::context::{Context, Exit, Leave};
use super::key::Key;
use super::list::{List, Pick, turn};
use super::open::Opener;
use super::widgets::Scroll;
use crate::native::Store;

/// More saved games than this of each kind are reached in the browser, or with `sanban resume`.
const MOST_SAVES: usize = 50;

#[derive(Default)]
pub struct Menu {
    main: List,
    /// The pages opened from the main one, the showing one last.
    opened: Vec<(Page, List)>,
    /// The game being set up.
    form: Form,
    /// Its people's names as they were typed, and whether keys now go there.
    names: String,
    is_naming: bool,
    /// Unfinished games, finished ones and then studies, where they can be read.
    /// Only the latest are read until all are asked for.
    saves: Vec<(PathBuf, Option<Session>)>,
    unfinished: usize,
    scroll: Scroll,
    /// The screen that opens a record, which covers the menu while it is in use.
    pub opener: Option<Opener>,
    /// Read when a page that shows it is opened.
    progress: Progress,
    /// The grade of puzzle that is wanted, if only one is.
    grade: Option<u8>,
    /// The same for a theme, which leaves the other games' puzzles as they are.
    theme: Option<Theme>,
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        let mut menu = Self::default();
        menu.read_saves(2, context);
        let last_game = Item::Open(Page::Setup(context.choices().game.unwrap_or(FIRST_GAME)));
        if menu.unfinished == 0 || menu.saves[0].1.is_none() {
            let rows = menu.rows(context);
            menu.main = List::at(rows.iter().position(|row| row.item == last_game).unwrap_or(0));
        }
        menu
    }

    fn read_saves(&mut self, most: usize, context: &Context) {
        let [unfinished, others @ ..] = Folder::KEPT.map(|folder| context.store().list(folder));
        self.unfinished = unfinished.len().min(most);
        let paths = [unfinished].into_iter().chain(others).flat_map(|it| it.into_iter().take(most));
        let read = |path: PathBuf| (path.clone(), Store::peek(&path, context.lang()).ok());
        self.saves = paths.map(read).collect();
    }

    fn page(&self) -> Page {
        self.opened.last().map_or(Page::Main, |&(page, _)| page)
    }

    fn list(&mut self) -> &mut List {
        self.opened.last_mut().map_or(&mut self.main, |(_, list)| list)
    }

    pub fn press(&mut self, key: Key, context: &mut Context) -> Option<Leave> {
        if self.is_naming {
            self.type_names(key);
            return None;
        }
        if self.opener.is_some() || matches!(key, Key::Paste(_)) {
            return self.opener.get_or_insert_with(Opener::new).press(key, context);
        }
        let rows = self.rows(context);
        if !matches!(key, Key::OverRow(_)) {
            context.warning = None;
        }
        let pick = match key {
            Key::Char('q') => return Some(Leave::PROGRAM),
            Key::Char('?') if self.page() != Page::Keys => Pick::Choose(Item::Open(Page::Keys)),
            Key::Escape | Key::Backspace => Pick::Choose(Item::Back),
            key if rows.is_empty() && self.scroll.press(&key) => return None,
            _ if rows.is_empty() => Pick::Choose(Item::Back),
            key => self.list().press(key, &rows)?,
        };
        match (pick, self.page()) {
            (Pick::Turn(Item::Field(field), steps), Page::Setup(game)) => {
                let Variants { forms, current } = field.variants(&self.form, game);
                self.form = form::tidied(turn(forms, &current, steps), game);
            }
            (Pick::Choose(Item::Start | Item::Field(_)), Page::Setup(game)) => {
                return self.start(game, context);
            }
            (Pick::Choose(Item::Names), _) => self.is_naming = true,
            (Pick::Turn(Item::Prefer(preference), steps), _) => {
                _ = context.turn(preference, steps, context.style())
            }
            (Pick::Choose(Item::Open(page)), _) => self.open(page, context),
            (Pick::Choose(Item::Preset(preset)), _) => {
                return Some(Leave::Exit(Exit::Start(Box::new(preset.plan()))));
            }
            (Pick::Choose(Item::Resume(index)), _) => {
                let resumed = context.store().resume(&self.saves[index].0, context.lang());
                return context.or_warn(resumed).map(Leave::to_session);
            }
            (Pick::Turn(Item::Grade, steps), _) => self.grade = turn(GRADES, &self.grade, steps),
            (Pick::Turn(Item::Theme, steps), _) => self.turn_theme(steps),
            (Pick::Choose(Item::Puzzles(game)), _) => {
                return self.practise(self.puzzles(game), context);
            }
            (Pick::Choose(Item::Mistakes), _) => {
                return self.practise(Practice::default(), context);
            }
            (Pick::Choose(Item::Lesson(lesson)), _) => {
                let choice = Choice { game: lesson.game(), lesson: Some(lesson.id().into()) };
                let session = choice.session(&self.progress, context.lang()).ok()?;
                return Some(context.open_new(session));
            }
            (Pick::Choose(Item::Drills), _) => match Session::practice(self.progress.due(None)) {
                Some(due) => return Some(context.open_new(due)),
                None => context.warning = Some(context.lang().nothing_due()),
            },
            (Pick::Choose(Item::Record), _) => self.opener = Some(Opener::new()),
            (Pick::Choose(Item::Library), _) => return Some(Leave::ToLibrary(None)),
            (Pick::Choose(Item::Back), _) => _ = self.opened.pop(),
            (Pick::Choose(Item::Quit), _) => return Some(Leave::PROGRAM),
            _ => {}
        }
        None
    }

    fn type_names(&mut self, key: Key) {
        match key {
            Key::Char(letter) => self.names.push(letter),
            Key::Paste(text) => self.names.extend(printable(text.trim())),
            Key::Backspace => _ = self.names.pop(),
            Key::OverRow(_) | Key::OverPoint(_) | Key::Nothing => {}
            _ => self.is_naming = false,
        }
    }

    fn practise(&self, practice: Practice, context: &mut Context) -> Option<Leave> {
        let session = practice.session(&self.progress, context.lang());
        context.or_warn(session).map(|session| context.open_new(session))
    }

    fn puzzles(&self, game: GameKind) -> Practice {
        let theme = self.theme.filter(|theme| theme.game() == game);
        Practice { game: Some(game), grade: self.grade, theme }
    }

    fn turn_theme(&mut self, steps: i32) {
        let themes = GameKind::ALL.iter().copied().flat_map(Theme::all).map(Some);
        self.theme = turn([None].into_iter().chain(themes), &self.theme, steps);
    }

    fn open(&mut self, page: Page, context: &mut Context) {
        if matches!(page, Page::Setup(_) | Page::Course(_) | Page::Puzzles) {
            match context.store().progress(context.lang()) {
                Ok(progress) => self.progress = progress,
                Err(cause) => context.warning = Some(cause),
            }
        }
        match page {
            Page::Setup(game) => {
                self.form = form::recall(context.choices(), game, self.progress.standing(game))
            }
            Page::Saves => self.read_saves(MOST_SAVES, context),
            _ => self.scroll = Scroll::default(),
        }
        let row = match page {
            Page::Course(game) => Lesson::all(game).position(|it| !self.progress.has_finished(it)),
            _ => None,
        };
        self.opened.push((page, List::at(row.unwrap_or(0))));
    }

    fn start(&self, game: GameKind, context: &mut Context) -> Option<Leave> {
        let (lang, mut plan) = (context.lang(), self.form.plan(game));
        let typed = if self.form.people > 0 { &*self.names } else { "" };
        let names =
            read_names(typed, lang).and_then(|it| plan.setup.check_names(&it, lang).map(|()| it));
        plan.names = context.or_warn(names)?;
        plan.setup.name_people(&plan.names);
        context.remember(|choices| {
            choices.game = Some(game);
            form::remember(choices, game, &self.form, self.progress.standing(game));
        });
        Some(Leave::Exit(Exit::Start(Box::new(plan))))
    }
}
