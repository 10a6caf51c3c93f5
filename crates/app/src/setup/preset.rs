//! The options of a game that has not begun, and the presets, which are bundles of them.

use clap::ValueEnum;
use sanban_core::{GameKind, GomokuRule, Opponent, Rules};
use sanban_rules::RuleOptions;

use super::{Coords, Setup, Style, Theme};
use crate::player::Spec;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Preset {
    /// Othello in line mode against first, with coordinates from 0
    Classic,
    /// Othello in line mode against greedy, with coordinates from 1
    Greedy,
    /// Gomoku in line mode on 20x20, for any number of people and computers
    Party,
    /// Gomoku on 10x10 against minimax, in the look of a PC-98
    Retro,
    /// Hare and Hounds in line mode for two people, in 20 plies
    Short,
}

/// Something that line mode asks before the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Question {
    /// Which side the person takes
    Side,
    /// How many play
    Seats,
    /// How many of them are computers
    Computers,
    /// Which side starts
    First,
}

#[derive(Clone)]
pub struct Plan {
    pub game: GameKind,
    pub rules: RuleOptions,
    pub setup: Setup,
    pub questions: Vec<Question>,
    /// The people's names, wherever the questions come to seat them.
    pub names: Vec<String>,
}

impl Plan {
    /// One person, who moves first, against the usual opponent.
    pub fn usual(game: GameKind) -> Self {
        let setup = Setup::new(vec![Spec::Human, Spec::USUAL_OPPONENT]);
        Self {
            game,
            rules: RuleOptions::default(),
            setup,
            questions: Vec::new(),
            names: Vec::new(),
        }
    }

    /// The plan's rules, or what is wrong with it.
    pub fn check(&self, lang: Lang) -> Result<Rules, String> {
        let rules = self.rules.rules(self.game).map_err(|error| lang.rules_error(error))?;
        self.setup.check(&rules, lang).map(|()| rules)
    }

    /// Seats `people` in a row from `first` (counted from 0). The plan's first computer, or else the
    /// usual one, takes every other seat.
    pub fn seat(&mut self, people: u16, first: u16) {
        let (seats, players) = (self.rules.seats.unwrap_or(2), &mut self.setup.players);
        let computer = players.iter().find(|player| !player.is_human()).cloned();
        *players = vec![Spec::Human; people.into()];
        players.resize(seats.into(), computer.unwrap_or(Spec::USUAL_OPPONENT));
        players.rotate_right(first.checked_rem(seats).unwrap_or(0).into());
        self.setup.name_people(&self.names);
    }
}

impl Preset {
    /// Its name on the menu, and a line about it.
    pub fn label(self, lang: Lang) -> (String, String) {
        match self {
            Self::Classic => (lang.classic_preset(), lang.about_classic_preset()),
            Self::Greedy => (lang.greedy_preset(), lang.about_greedy_preset()),
            Self::Party => (lang.party_preset(), lang.about_party_preset()),
            Self::Retro => (lang.retro_preset(), lang.about_retro_preset()),
            Self::Short => (lang.short_preset(), lang.about_short_preset()),
        }
    }

    pub const fn game(self) -> GameKind {
        match self {
            Self::Classic | Self::Greedy => GameKind::Othello,
            Self::Party | Self::Retro => GameKind::Gomoku,
            Self::Short => GameKind::Hounds,
        }
    }

    pub fn plan(self) -> Plan {
        let mut plan = Plan::usual(self.game());
        let Plan { rules, setup, questions, .. } = &mut plan;
        let lines = |coords, theme| Style { plain: true, coords, theme };
        match self {
            Self::Classic => {
                setup.players[1] = Spec::BuiltIn(Opponent::FIRST);
                setup.style = lines(Some(Coords::Zero), Some(Theme::Classic));
            }
            Self::Greedy => {
                setup.players[1] = Spec::BuiltIn(Opponent::GREEDY);
                setup.style = lines(Some(Coords::One), Some(Theme::Modern));
                *questions = vec![Question::Side];
            }
            Self::Party => {
                (rules.size, rules.rule) = (Some(20), Some(GomokuRule::Standard));
                setup.style = lines(Some(Coords::Zero), None);
                *questions = vec![Question::Seats, Question::Computers];
            }
            Self::Retro => {
                (rules.size, rules.rule) = (Some(10), Some(GomokuRule::Freestyle));
                setup.players[1] = Spec::BuiltIn(Opponent::MINIMAX);
                setup.style.theme = Some(Theme::Retro);
            }
            Self::Short => {
                rules.limit = Some(20);
                setup.players[1] = Spec::Human;
                setup.style = lines(None, None);
                *questions = vec![Question::First];
            }
        }
        plan
    }
}
