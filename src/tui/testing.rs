//! A screen for tests to type at and read, with no terminal behind it.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use sanban_app::player::Spec;
use sanban_app::session::Session;
use sanban_app::setup::{Coords, Setup, Style, Theme};
use sanban_app::text::Lang;
use sanban_core::{Game, GomokuRule, Point, Rules};

use super::Wake;
use super::app::App;
use super::canvas::Canvas;
use super::context::{Context, Environment, Exit};
use super::key::Key;
use crate::look::{Depth, Ruler};
use crate::native::{Settings, Store};

pub const USUAL: (usize, usize) = (80, 24);
pub const LOOKS: [(Theme, Depth, Ruler); 7] = [
    (Theme::Modern, Depth::True, Ruler::Narrow),
    (Theme::Modern, Depth::Indexed, Ruler::Wide),
    (Theme::Modern, Depth::Sixteen, Ruler::Narrow),
    (Theme::Modern, Depth::None, Ruler::Wide),
    (Theme::Ascii, Depth::Sixteen, Ruler::Narrow),
    (Theme::Classic, Depth::True, Ruler::Narrow),
    (Theme::Retro, Depth::Sixteen, Ruler::Wide),
];

pub struct Screen<'a> {
    pub app: App<'a>,
    wakes: Receiver<Wake>,
    pub store: &'a Store,
}

/// Runs `test` on the menu of a newcomer.
pub fn with_screen(
    mut lang: Lang,
    (theme, depth, ruler): (Theme, Depth, Ruler),
    test: impl FnOnce(&mut Screen),
) {
    let home = tempfile::tempdir().unwrap();
    let (mut settings, store) = (Settings::default(), Store::new(Some(home.path().to_owned())));
    let style = Style { plain: false, coords: Some(Coords::A1), theme: Some(theme) };
    let environment =
        Environment { settings: &mut settings, store: &store, lang: &mut lang, style };
    let (waker, wakes) = mpsc::channel();
    test(&mut Screen {
        app: App::new(Context::new(environment, depth, ruler, None), waker),
        wakes,
        store: &store,
    });
}

impl Screen<'_> {
    pub fn open(&mut self, rules: Rules, moves: &str) {
        let people = vec![Spec::Human; rules.seats().into()];
        self.open_with(Game::from_transcript(rules, moves).unwrap(), people);
    }

    pub fn open_with(&mut self, game: Game, players: Vec<Spec>) {
        let setup = Setup {
            style: self.app.context.style(),
            limits: Default::default(),
            ..Setup::new(players)
        };
        self.app.open(Session::new(game, setup), self.store.autosave());
    }

    /// Types, with a new line for Enter, and Escape and Tab as themselves.
    pub fn keys(&mut self, keys: &str) -> Option<Exit> {
        keys.chars().find_map(|key| {
            self.app.press(match key {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '\x1b' => Key::Escape,
                key => Key::Char(key),
            })
        })
    }

    pub fn let_computer_move(&mut self) {
        loop {
            let Ok(Wake::Answer(serial, answer)) = self.wakes.recv() else { panic!("no answer") };
            let is_move = answer.is_move();
            self.app.hear(serial, answer);
            if is_move {
                break;
            }
        }
        self.app.advance(Instant::now() + Duration::from_secs(5));
    }

    /// Gives the screen the engine's answers until it shows `text`.
    pub fn wait_for(&mut self, text: &str) {
        while !self.text(USUAL).contains(text) {
            let wake = self.wakes.recv_timeout(Duration::from_secs(60));
            let Ok(Wake::Answer(serial, answer)) = wake else { return self.shows(text) };
            self.app.hear(serial, answer);
            self.app.advance(Instant::now() + Duration::from_secs(5));
        }
    }

    /// The frame once any animation has ended.
    pub fn frame(&mut self, size: (usize, usize)) -> Canvas {
        self.app.draw(size, Instant::now() + Duration::from_secs(5))
    }

    pub fn text(&mut self, size: (usize, usize)) -> String {
        let frame = self.frame(size);
        let lines =
            frame.rows().map(|row| row.iter().filter_map(|cell| cell.glyph).collect::<String>());
        lines.map(|line| line.trim_end().to_owned() + "\n").collect()
    }

    pub fn shows(&mut self, text: &str) {
        let screen = self.text(USUAL);
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
    }

    pub fn clickable_points(&mut self, size: (usize, usize)) -> Vec<Point> {
        let frame = self.frame(size);
        let keys = frame.area.cells().filter_map(|(x, y)| frame.key_at(x, y));
        let mut points: Vec<Point> = keys
            .filter_map(|key| if let Key::Point(point) = key { Some(*point) } else { None })
            .collect();
        points.sort_unstable();
        points.dedup();
        points
    }
}

pub fn gomoku(size: u8, rule: GomokuRule, seats: u16) -> Rules {
    Rules::gomoku(size, rule, seats).unwrap()
}
