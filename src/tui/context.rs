//! What the screens share: the settings, the saved games, and what is known of the terminal.

use clap::ValueEnum;
use sanban_app::form::Choices;
use sanban_app::session::Session;
use sanban_app::setup::{Coords, Plan, Style};
use sanban_app::text::Lang;
use sanban_core::Game;

use super::list::turn;
use crate::look::{Depth, Look, Ruler};
use crate::native::{Autosave, Settings, Store};

/// What the full screen borrows from the program around it.
pub struct Environment<'a> {
    pub settings: &'a mut Settings,
    pub store: &'a Store,
    pub lang: &'a mut Lang,
    /// What the command line asked for.
    pub style: Style,
}

/// The end of the program, or a game, which may be one for line mode.
pub enum Exit {
    Quit,
    Start(Box<Plan>),
    Open(Box<(Session, Autosave)>),
}

/// Where a screen goes next.
pub enum Leave {
    /// To the one that it was opened from.
    Back,
    /// For a while, and with any position that is to be explored.
    ToLibrary(Option<Box<Game>>),
    Exit(Exit),
}

impl Leave {
    pub const PROGRAM: Self = Self::Exit(Exit::Quit);

    pub fn to_session(session: (Session, Autosave)) -> Self {
        Self::Exit(Exit::Open(Box::new(session)))
    }
}

/// The environment, and what is known of the terminal.
pub struct Context<'a> {
    environment: Environment<'a>,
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

impl<'a> Context<'a> {
    pub const fn new(
        environment: Environment<'a>,
        depth: Depth,
        ruler: Ruler,
        warning: Option<String>,
    ) -> Self {
        Self { environment, depth, ruler, warning }
    }

    pub const fn lang(&self) -> Lang {
        *self.environment.lang
    }

    pub const fn store(&self) -> &Store {
        self.environment.store
    }

    pub const fn choices(&self) -> &Choices {
        &self.environment.settings.choices
    }

    /// The style of the menu, and of a game that has none of its own.
    pub const fn style(&self) -> Style {
        self.environment.style
    }

    pub fn look_of(&self, style: Style) -> (Coords, Look) {
        let (coords, theme) = self.environment.settings.look_of(style);
        (coords, Look::new(theme, self.depth, self.ruler))
    }

    /// The way to a session that has no place in the store yet.
    pub fn open_new(&self, session: Session) -> Leave {
        Leave::to_session((session, self.store().autosave()))
    }

    /// Keeps a failure as the warning.
    pub fn or_warn<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.warning = Some(cause)).ok()
    }

    pub fn remember(&mut self, change: impl Fn(&mut Choices)) {
        let lang = self.lang();
        let changed = self.environment.settings.change(lang, &change);
        self.or_warn(changed);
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
                *self.environment.lang = lang;
                self.remember(|choices| choices.lang = Some(lang));
            }
            Preference::Theme => {
                (style.theme, self.environment.style.theme) = (None, None);
                self.remember(|choices| choices.theme = Some(next(look.theme, steps)));
            }
            Preference::Coords => {
                (style.coords, self.environment.style.coords) = (None, None);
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
