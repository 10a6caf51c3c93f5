//! Choosing a front end, and handing a game to it.

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::Args;
use sanban_app::session::Session;
use sanban_app::setup::{AmbiguousWidth, Coords, Plan, Style, Theme};
use sanban_app::text::Lang;
use sanban_core::Game;

use super::options::Usage;
use crate::line::{self, Console};
use crate::native::{Autosave, Settings, Store};
use crate::tui::{self, Exit};

#[derive(Args, Clone, Copy)]
pub struct LookOptions {
    /// How points are named
    #[arg(long, ignore_case = true, help_heading = "Display")]
    coords: Option<Coords>,
    /// How the board is drawn
    #[arg(long, ignore_case = true, help_heading = "Display")]
    theme: Option<Theme>,
    /// How wide the terminal draws round stones and box lines
    #[arg(long, value_name = "WIDTH", ignore_case = true, help_heading = "Display")]
    ambiguous_width: Option<AmbiguousWidth>,
}

impl LookOptions {
    /// `style`, with what these options set.
    fn over(&self, style: Style) -> Style {
        Style { plain: false, coords: self.coords, theme: self.theme }.over(style)
    }

    fn width(&self, settings: &Settings) -> AmbiguousWidth {
        self.ambiguous_width.or(settings.choices.ambiguous_width).unwrap_or_default()
    }

    pub fn console(&self, style: Style, settings: &Settings, lang: Lang, is_json: bool) -> Console {
        let (coords, theme) = settings.look_of(self.over(style));
        Console::new(lang, coords, theme, self.width(settings), is_json)
    }
}

#[derive(Args, Clone, Copy)]
pub struct FrontOptions {
    /// Line mode: prompts instead of a full screen (the default when not on a terminal)
    #[arg(long, overrides_with = "full_screen", help_heading = "Display")]
    plain: bool,
    /// The full screen, where a preset or a saved game asks for line mode
    #[arg(long, conflicts_with = "json", help_heading = "Display")]
    full_screen: bool,
    /// The computer makes no remarks
    #[arg(long, help_heading = "Display")]
    no_remarks: bool,
    /// Print JSON, one object a line; in play, the state at the start and after every move
    #[arg(long, help_heading = "Display")]
    pub json: bool,
    #[command(flatten)]
    look: LookOptions,
}

/// What a game needs around it, whichever way it was started.
pub struct FrontEnd {
    pub options: FrontOptions,
    pub settings: Settings,
    /// What is wrong with the settings file, which the full screen would otherwise hide.
    pub complaint: Option<String>,
    pub store: Store,
    pub lang: Lang,
}

impl FrontEnd {
    /// A subcommand's display options, over any that were given before it.
    pub fn with(self, later: FrontOptions) -> Self {
        let earlier = self.options;
        let options = FrontOptions {
            plain: later.plain || earlier.plain,
            full_screen: later.full_screen || earlier.full_screen,
            no_remarks: later.no_remarks || earlier.no_remarks,
            json: later.json || earlier.json,
            look: LookOptions {
                coords: later.look.coords.or(earlier.look.coords),
                theme: later.look.theme.or(earlier.look.theme),
                ambiguous_width: later.look.ambiguous_width.or(earlier.look.ambiguous_width),
            },
        };
        Self { options, ..self }
    }

    fn style(&self, style: Style) -> Style {
        let plain = (style.plain || self.options.plain) && !self.options.full_screen;
        self.options.look.over(Style { plain, ..style })
    }

    pub fn console(&self, style: Style) -> Console {
        self.options.look.console(style, &self.settings, self.lang, self.options.json)
    }

    fn has_screen(&self, style: Style) -> bool {
        let is_dumb = std::env::var("TERM").is_ok_and(|term| term == "dumb");
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        is_terminal && !is_dumb && !self.options.json && !self.style(style).plain
    }

    pub fn menu(self) -> Result<()> {
        if self.has_screen(Style::default()) {
            return self.full_screen(None);
        }
        let Some(game) = line::choose_game(&self.console(Style::default()))? else { return Ok(()) };
        let autosave = self.store.autosave();
        self.start(Plan::usual(game), autosave)
    }

    /// Asks the plan's questions, and plays the game that it describes.
    pub fn start(self, plan: Plan, autosave: Autosave) -> Result<()> {
        let Some(session) = new_session(&self.console(plan.setup.style), plan)? else {
            return Ok(());
        };
        self.open(session, autosave)
    }

    /// Opens a session that has no place in the store yet.
    pub fn open_new(self, session: Session) -> Result<()> {
        let autosave = self.store.autosave();
        self.open(session, autosave)
    }

    pub fn open(self, session: Session, autosave: Autosave) -> Result<()> {
        let console = self.console(session.setup().style);
        match self.play_in_lines(&console, session, autosave)? {
            None => Ok(()),
            game => self.full_screen(game),
        }
    }

    /// Plays a game in line mode, or hands it back if it is one for the full screen.
    fn play_in_lines(
        &self,
        console: &Console,
        mut session: Session,
        autosave: Autosave,
    ) -> Result<Option<(Session, Autosave)>> {
        let style = self.style(session.setup().style);
        session.restyle(style);
        if self.has_screen(style) {
            return Ok(Some((session, autosave)));
        }
        let is_quiet = self.options.no_remarks || self.options.json;
        session.allow_remarks(self.settings.choices.has_remarks() && !is_quiet);
        line::play(console, session, autosave).map(|()| None)
    }

    /// The screen gives way to a game in line mode that is picked on its menu, and then comes back.
    fn full_screen(mut self, mut game: Option<(Session, Autosave)>) -> Result<()> {
        let (width, style) =
            (self.options.look.width(&self.settings), self.style(Style::default()));
        if self.options.no_remarks {
            self.settings.choices.remarks = Some(false);
        }
        loop {
            let environment = tui::Environment {
                settings: &mut self.settings,
                store: &self.store,
                lang: &mut self.lang,
                style,
            };
            let exit = tui::run(environment, width, game.take(), self.complaint.take())?;
            let (console, picked) = match exit {
                Exit::Quit => return Ok(()),
                Exit::Start(plan) => {
                    let console = self.console(plan.setup.style).before_the_menu();
                    let session = new_session(&console, *plan)?;
                    (console, session.map(|session| (session, self.store.autosave())))
                }
                Exit::Open(picked) => {
                    (self.console(picked.0.setup().style).before_the_menu(), Some(*picked))
                }
            };
            if let Some((session, autosave)) = picked {
                game = self.play_in_lines(&console, session, autosave)?;
            }
            if console.has_ended() {
                return Ok(());
            }
        }
    }
}

/// The session of a plan, unless its questions go unanswered.
fn new_session(console: &Console, plan: Plan) -> Result<Option<Session>> {
    let Some(plan) = line::ask(console, plan)? else { return Ok(None) };
    let rules = plan.check(console.lang).map_err(Usage)?;
    Ok(Some(Session::new(Game::new(rules), plan.setup)))
}
