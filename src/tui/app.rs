//! Which screen is showing.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use anstyle::Style;
use sanban_app::session::{Answer, Session};
use sanban_core::Game;

use super::Wake;
use super::canvas::Canvas;
use super::context::{Context, Exit, Leave};
use super::game::GameScreen;
use super::key::Key;
use super::library::LibraryScreen;
use super::menu::Menu;
use super::open::Opener;
use crate::native::Autosave;

/// Below this nothing useful can be drawn.
const SMALLEST: (usize, usize) = (24, 8);

enum Screen {
    Menu(Box<Menu>),
    Game(Box<GameScreen>),
}

pub struct App<'a> {
    pub context: Context<'a>,
    screen: Screen,
    /// It covers the screen.
    library: Option<LibraryScreen>,
    /// The library as it was when the game was opened from it.
    left_library: Option<LibraryScreen>,
    waker: Sender<Wake>,
    /// Counts games, so that a late answer for one is not played in the next.
    serial: usize,
}

impl<'a> App<'a> {
    pub fn new(context: Context<'a>, waker: Sender<Wake>) -> Self {
        let screen = Screen::Menu(Box::new(Menu::new(&context)));
        Self { screen, library: None, left_library: None, context, waker, serial: 0 }
    }

    pub fn open(&mut self, mut session: Session, autosave: Autosave) {
        session.allow_remarks(self.context.choices().has_remarks());
        self.serial += 1;
        let (waker, serial) = (self.waker.clone(), self.serial);
        let deliver = move |answer| drop(waker.send(Wake::Answer(serial, answer)));
        self.screen =
            Screen::Game(Box::new(GameScreen::open(session, autosave, deliver, &mut self.context)));
    }

    /// Gives a key to the screen, and tells if the full screen is done with.
    pub fn press(&mut self, key: Key) -> Option<Exit> {
        let context = &mut self.context;
        let leave = match (&mut self.library, &mut self.screen) {
            _ if key == Key::Interrupt => return Some(Exit::Quit),
            _ if key == Key::Nothing => return None,
            (Some(library), _) => library.press(key, context)?,
            (_, Screen::Menu(menu)) => menu.press(key, context)?,
            (_, Screen::Game(game)) => game.press(key, context)?,
        };
        match (leave, &mut self.screen) {
            (Leave::Back, Screen::Game(game)) if self.library.is_none() => {
                game.close();
                self.screen = Screen::Menu(Box::new(Menu::new(context)));
                self.library = self.left_library.take().and_then(|it| it.reopen(context));
            }
            (Leave::Back, Screen::Menu(menu)) => (self.library, menu.opener) = (None, None),
            (Leave::Back, Screen::Game(_)) => self.library = None,
            (Leave::ToLibrary(game), _) => {
                self.library = LibraryScreen::open(game.map(|it| *it), context)
            }
            (Leave::Exit(exit), _) => return self.follow(exit),
        }
        None
    }

    /// Opens a game that is for the full screen, and hands anything else back.
    fn follow(&mut self, exit: Exit) -> Option<Exit> {
        self.left_library = self.library.take();
        let (mut session, autosave) = match exit {
            Exit::Start(plan) if !plan.setup.style.plain => {
                let rules = plan.check(self.context.lang()).ok()?;
                (Session::new(Game::new(rules), plan.setup), self.context.store().autosave())
            }
            Exit::Open(game) if !game.0.setup().style.plain => *game,
            exit => return Some(exit),
        };
        session.restyle(self.context.style().over(session.setup().style));
        self.open(session, autosave);
        None
    }

    pub fn hear(&mut self, serial: usize, answer: Answer) {
        if let (Screen::Game(game), true) = (&mut self.screen, serial == self.serial) {
            game.hear(answer, &mut self.context);
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, now: Instant) {
        self.library.iter_mut().for_each(|library| library.advance(&mut self.context));
        match &mut self.screen {
            Screen::Game(game) => game.advance(now, &mut self.context),
            Screen::Menu(menu) => menu.opener.iter_mut().for_each(Opener::advance),
        }
    }

    /// How soon the screen changes by itself, if it does.
    pub fn next_change(&self, now: Instant) -> Option<Duration> {
        match &self.screen {
            _ if self.library.as_ref().is_some_and(LibraryScreen::is_busy) => Some(Duration::ZERO),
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
        match (&mut self.library, &mut self.screen) {
            _ if size.0 < SMALLEST.0 || size.1 < SMALLEST.1 => {
                let mut canvas = Canvas::new(size, context.ruler, Style::new());
                let mut area = canvas.area;
                canvas.paragraph(&mut area, &context.lang().window_too_small(), Style::new());
                canvas
            }
            (Some(library), _) => library.draw(size, context),
            (_, Screen::Menu(menu)) => match &mut menu.opener {
                Some(opener) => opener.draw(size, context),
                None => menu.draw(size, context),
            },
            (_, Screen::Game(game)) => game.draw(size, context, now),
        }
    }

    /// Leaves any game, and gives what is left on the terminal afterwards.
    pub fn close(&mut self) -> Vec<String> {
        if let Screen::Game(game) = &mut self.screen {
            game.close();
            game.parting_words(&self.context)
        } else {
            Vec::new()
        }
    }
}
