//! Which screen is showing, and what the screens share.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use sanban_core::Game;

use super::Wake;
use super::canvas::Canvas;
use super::game::GameScreen;
use super::input::Key;
use super::list::turn;
use super::menu::Menu;
use super::open::Opener;
use crate::look::{Depth, Look, Ruler};
use crate::settings::{Choices, Settings};
use crate::table::{Answer, Autosave, Coords, Plan, Store, Style, Table};
use crate::text::Lang;

/// Below this nothing useful can be drawn.
const SMALLEST: (usize, usize) = (24, 8);

/// What the full screen borrows from the program around it.
pub struct World<'a> {
    pub settings: &'a mut Settings,
    pub store: &'a Store,
    pub lang: &'a mut Lang,
    /// What the command line asked for.
    pub style: Style,
}

/// Where a screen goes next, or the whole program.
pub enum Exit {
    Quit,
    Start(Box<Plan>),
    Sit(Box<(Table, Autosave)>),
}

/// The world, and what is known of the terminal.
pub struct Context<'a> {
    world: World<'a>,
    depth: Depth,
    pub ruler: Ruler,
    /// Something wrong with a file, shown until the person has moved on.
    pub warning: Option<String>,
}

/// A setting that can be changed from any screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preference {
    Lang,
    Theme,
    Coords,
    Remarks,
}

impl Context<'_> {
    pub const fn lang(&self) -> Lang {
        *self.world.lang
    }

    pub const fn store(&self) -> &Store {
        self.world.store
    }

    pub const fn choices(&self) -> &Choices {
        &self.world.settings.choices
    }

    /// The style of the menu, and of a game that has none of its own.
    pub const fn style(&self) -> Style {
        self.world.style
    }

    pub fn look_of(&self, style: Style) -> (Coords, Look) {
        let (coords, theme) = self.choices().look_of(style);
        (coords, Look::new(theme, self.depth, self.ruler))
    }

    pub fn remember(&mut self, change: impl Fn(&mut Choices)) {
        if let Err(warning) = self.world.settings.change(*self.world.lang, change) {
            self.warning = Some(warning);
        }
    }

    /// The label and the value of a preference, as it stands under `style`.
    pub fn describe(&self, preference: Preference, style: Style) -> (String, String) {
        let (lang, (coords, look)) = (self.lang(), self.look_of(style));
        match preference {
            Preference::Lang => (lang.language(), lang.own_name()),
            Preference::Theme => (lang.theme(), look.theme.label(lang)),
            Preference::Coords => (lang.coordinates(), coords.label(lang)),
            Preference::Remarks => {
                (lang.remarks(), if self.choices().has_remarks() { lang.on() } else { lang.off() })
            }
        }
    }

    /// Moves a preference on and remembers it. Gives back `style` without its own say in the matter.
    pub fn turn(&mut self, preference: Preference, steps: i32, mut style: Style) -> Style {
        fn next<T: ValueEnum + PartialEq>(current: T, steps: i32) -> T {
            turn(T::value_variants().iter().cloned(), &current, steps)
        }
        let (coords, look) = self.look_of(style);
        match preference {
            Preference::Lang => {
                let lang = next(self.lang(), steps);
                *self.world.lang = lang;
                self.remember(|choices| choices.lang = Some(lang));
            }
            Preference::Theme => {
                (style.theme, self.world.style.theme) = (None, None);
                self.remember(|choices| choices.theme = Some(next(look.theme, steps)));
            }
            Preference::Coords => {
                (style.coords, self.world.style.coords) = (None, None);
                self.remember(|choices| choices.coords = Some(next(coords, steps)));
            }
            Preference::Remarks => {
                let remarks = Some(!self.choices().has_remarks());
                self.remember(|choices| choices.remarks = remarks);
            }
        }
        style
    }
}

enum Screen {
    Menu(Box<Menu>),
    Game(Box<GameScreen>),
}

pub struct App<'a> {
    pub context: Context<'a>,
    screen: Screen,
    waker: Sender<Wake>,
    /// Counts games, so that a late answer for one is not played in the next.
    serial: usize,
}

impl<'a> App<'a> {
    pub fn new(
        world: World<'a>,
        depth: Depth,
        ruler: Ruler,
        waker: Sender<Wake>,
        warning: Option<String>,
    ) -> Self {
        let context = Context { world, depth, ruler, warning };
        Self { screen: Screen::Menu(Box::new(Menu::new(&context))), context, waker, serial: 0 }
    }

    pub fn sit(&mut self, mut table: Table, autosave: Autosave) {
        table.allow_remarks(self.context.choices().has_remarks());
        self.serial += 1;
        let (waker, serial) = (self.waker.clone(), self.serial);
        let deliver = move |answer| drop(waker.send(Wake::Answer(serial, answer)));
        self.screen =
            Screen::Game(Box::new(GameScreen::open(table, autosave, deliver, &mut self.context)));
    }

    /// Gives a key to the screen, and tells if the full screen is done with.
    pub fn press(&mut self, key: Key) -> Option<Exit> {
        let exit = match (&mut self.screen, key) {
            (_, Key::Interrupt) => Exit::Quit,
            (_, Key::Nothing) => return None,
            (Screen::Menu(menu), key) => menu.press(key, &mut self.context)?,
            (Screen::Game(game), key) => match game.press(key, &mut self.context)? {
                super::game::Leave::Program => Exit::Quit,
                super::game::Leave::ToMenu => {
                    // The game goes first: while it is open, the menu cannot offer to continue it.
                    self.screen = Screen::Menu(Box::default());
                    self.screen = Screen::Menu(Box::new(Menu::new(&self.context)));
                    return None;
                }
            },
        };
        let (mut table, autosave) = match exit {
            Exit::Start(plan) if !plan.setup.style.plain => {
                let rules = plan.check(self.context.lang()).ok()?;
                (Table::new(Game::new(rules), plan.setup), self.context.store().autosave())
            }
            Exit::Sit(game) if !game.0.setup().style.plain => *game,
            exit => return Some(exit),
        };
        table.restyle(self.context.style().over(table.setup().style));
        self.sit(table, autosave);
        None
    }

    pub fn hear(&mut self, serial: usize, answer: Answer) {
        if let (Screen::Game(game), true) = (&mut self.screen, serial == self.serial) {
            game.hear(answer, &mut self.context);
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, now: Instant) {
        match &mut self.screen {
            Screen::Game(game) => game.advance(now, &mut self.context),
            Screen::Menu(menu) => menu.opener.iter_mut().for_each(Opener::advance),
        }
    }

    /// How soon the screen changes by itself, if it does.
    pub fn next_change(&self, now: Instant) -> Option<Duration> {
        match &self.screen {
            Screen::Game(game) => game.next_change(now),
            Screen::Menu(menu) => menu.opener.as_ref()?.is_reading().then_some(Duration::ZERO),
        }
    }

    pub fn stop_clocks(&mut self) {
        if let Screen::Game(game) = &mut self.screen {
            game.stop_clocks(&mut self.context);
        }
    }

    pub fn draw(&mut self, size: (usize, usize), now: Instant) -> Canvas {
        let context = &self.context;
        match &mut self.screen {
            _ if size.0 < SMALLEST.0 || size.1 < SMALLEST.1 => {
                let mut canvas = Canvas::new(size, context.ruler, anstyle::Style::new());
                let mut area = canvas.area;
                canvas.paragraph(
                    &mut area,
                    &context.lang().window_too_small(),
                    anstyle::Style::new(),
                );
                canvas
            }
            Screen::Menu(menu) => match &mut menu.opener {
                Some(opener) => opener.draw(size, context),
                None => menu.draw(size, context),
            },
            Screen::Game(game) => game.draw(size, context, now),
        }
    }

    /// What is left on the terminal afterwards.
    pub fn parting_words(&self) -> Vec<String> {
        if let Screen::Game(game) = &self.screen {
            game.parting_words(&self.context)
        } else {
            Vec::new()
        }
    }
}
