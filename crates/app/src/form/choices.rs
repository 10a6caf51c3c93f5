//! What can be chosen. Each field is a key of the file, and a promise: `docs/files.md` lists them.

use sanban_core::{GameKind, GomokuRule};
use sanban_rules::hounds::Side;
use sanban_rules::{OpeningName, RuleOptions};
use serde::{Deserialize, Serialize};

use crate::player::Spec;
use crate::setup::{AmbiguousWidth, Clock, Coords, Plan, Style, Theme};
use crate::text::Lang;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub coords: Option<Coords>,
    pub ambiguous_width: Option<AmbiguousWidth>,
    /// Whether the computer talks. It does unless this says not.
    pub remarks: Option<bool>,
    /// The game last started from the menu.
    pub game: Option<GameKind>,
    othello: Option<Form>,
    gomoku: Option<Form>,
    hounds: Option<Form>,
}

/// One game's page of the menu, as it was last filled in. The fields of [`RuleOptions`] are repeated,
/// since `#[serde(flatten)]` would hide a misspelt key from the warning about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Form {
    pub size: Option<u8>,
    pub rule: Option<GomokuRule>,
    pub seats: Option<u16>,
    pub teams: Option<u16>,
    pub win: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub swap2: bool,
    pub opening: Option<OpeningName>,
    pub handicap: Option<u8>,
    pub first: Option<Side>,
    pub limit: Option<u32>,
    pub people: u16,
    /// The first person's seat, from 1.
    pub seat: u16,
    /// With none, the menu offers the level that the person's results suggest.
    #[serde(with = "by_name", skip_serializing_if = "Option::is_none")]
    pub opponent: Option<sanban_core::Opponent>,
    pub clock: Option<Clock>,
}

impl Default for Form {
    fn default() -> Self {
        Self::new(RuleOptions::default())
    }
}

impl Form {
    /// For one person, who moves first.
    pub const fn new(rules: RuleOptions) -> Self {
        Self {
            size: rules.size,
            rule: rules.rule,
            seats: rules.seats,
            teams: rules.teams,
            win: rules.win,
            swap2: rules.swap2,
            opening: rules.opening,
            handicap: rules.handicap,
            first: rules.first,
            limit: rules.limit,
            people: 1,
            seat: 1,
            opponent: None,
            clock: None,
        }
    }

    pub const fn rules(&self) -> RuleOptions {
        RuleOptions {
            size: self.size,
            rule: self.rule,
            seats: self.seats,
            teams: self.teams,
            win: self.win,
            swap2: self.swap2,
            opening: self.opening,
            handicap: self.handicap,
            first: self.first,
            limit: self.limit,
        }
    }

    pub fn opponent(&self) -> sanban_core::Opponent {
        self.opponent.unwrap_or(Spec::USUAL_LEVEL)
    }

    pub fn plan(&self, game: GameKind) -> Plan {
        let mut plan = Plan { rules: self.rules(), ..Plan::usual(game) };
        (plan.setup.players, plan.setup.clock) = (vec![Spec::BuiltIn(self.opponent())], self.clock);
        plan.seat(self.people, self.seat.saturating_sub(1));
        plan
    }
}

impl Choices {
    /// The coordinates of a game: its own, or else the person's, or else the usual.
    pub fn coords_of(&self, style: Style) -> Coords {
        style.coords.or(self.coords).unwrap_or_default()
    }

    pub fn has_remarks(&self) -> bool {
        self.remarks != Some(false)
    }

    pub fn form(&self, game: GameKind) -> Form {
        self.clone().slot(game).take().unwrap_or_default()
    }

    pub const fn slot(&mut self, game: GameKind) -> &mut Option<Form> {
        match game {
            GameKind::Othello => &mut self.othello,
            GameKind::Gomoku => &mut self.gomoku,
            GameKind::Hounds => &mut self.hounds,
        }
    }
}

mod by_name {
    use sanban_core::Opponent;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(opponent: &Option<Opponent>, to: S) -> Result<S::Ok, S::Error> {
        opponent.map(|opponent| opponent.to_string()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Opponent>, D::Error> {
        String::deserialize(from)?.parse().map(Some).map_err(serde::de::Error::custom)
    }
}
