//! The choices that are remembered between runs, in a TOML file that people may edit too.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, Table};

use crate::files;
use crate::look::AmbiguousWidth;
use crate::players::Spec;
use crate::record::{GameName, RuleName, RuleOptions, SideName};
use crate::table::{Clock, Coords, Plan, Style, Theme};
use crate::text::Lang;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub coords: Option<Coords>,
    pub ambiguous_width: Option<AmbiguousWidth>,
    /// Whether the computer talks. It does unless this says not.
    pub remarks: Option<bool>,
    /// The game last started from the menu.
    pub game: Option<GameName>,
    othello: Option<Form>,
    gomoku: Option<Form>,
    hounds: Option<Form>,
}

/// One game's page of the menu, as it was last filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Form {
    pub size: Option<u8>,
    pub rule: Option<RuleName>,
    pub seats: Option<u16>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub swap2: bool,
    pub first: Option<SideName>,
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
        let (size, rule, seats, swap2, first, limit) = Default::default();
        Self {
            size,
            rule,
            seats,
            swap2,
            first,
            limit,
            people: 1,
            seat: 1,
            opponent: None,
            clock: None,
        }
    }
}

impl Form {
    pub const fn rules(&self) -> RuleOptions {
        RuleOptions {
            size: self.size,
            rule: self.rule,
            seats: self.seats,
            swap2: self.swap2,
            first: self.first,
            limit: self.limit,
        }
    }

    pub fn opponent(&self) -> sanban_core::Opponent {
        self.opponent.unwrap_or(Spec::USUAL_LEVEL)
    }

    pub fn plan(&self, game: GameName) -> Plan {
        let mut plan = Plan { rules: self.rules(), ..Plan::usual(game) };
        (plan.setup.players, plan.setup.clock) = (vec![Spec::BuiltIn(self.opponent())], self.clock);
        plan.seat(self.people, self.seat.saturating_sub(1));
        plan
    }
}

impl Choices {
    /// The coordinates and theme of a game: its own, or else the person's, or else the usual.
    pub fn look_of(&self, style: Style) -> (Coords, Theme) {
        let coords = style.coords.or(self.coords).unwrap_or_default();
        (coords, style.theme.or(self.theme).unwrap_or_else(Theme::of_locale))
    }

    pub fn has_remarks(&self) -> bool {
        self.remarks != Some(false)
    }

    pub fn form(&self, game: GameName) -> Form {
        self.clone().slot(game).take().unwrap_or_default()
    }

    pub const fn slot(&mut self, game: GameName) -> &mut Option<Form> {
        match game {
            GameName::Othello => &mut self.othello,
            GameName::Gomoku => &mut self.gomoku,
            GameName::Hounds => &mut self.hounds,
        }
    }

    /// Reads the file's text, or says what is wrong and on which line.
    fn parse(text: &str, lang: Lang) -> Result<Self, String> {
        let on_line = |span: Option<std::ops::Range<usize>>, cause: &str| {
            let before = &text.as_bytes()[..span.map_or(0, |span| span.start.min(text.len()))];
            lang.on_line(1 + before.iter().filter(|&&byte| byte == b'\n').count(), cause)
        };
        let document = toml_edit::Document::parse(text)
            .map_err(|error| on_line(error.span(), error.message()))?;
        let choices: Self = toml_edit::de::from_str(text)
            .map_err(|error| on_line(error.span(), error.message()))?;
        for (key, game) in [
            ("othello", GameName::Othello),
            ("gomoku", GameName::Gomoku),
            ("hounds", GameName::Hounds),
        ] {
            let checked = choices.form(game).rules().rules(game, lang);
            checked.map_err(|cause| on_line(document.get(key).and_then(Item::span), &cause))?;
        }
        Ok(choices)
    }
}

#[derive(Default)]
pub struct Settings {
    pub choices: Choices,
    /// `None` where nothing may be written: there is no home, or the file is broken.
    path: Option<PathBuf>,
}

impl Settings {
    /// Reads the person's settings. A broken file gives the defaults and a warning.
    pub fn load(folder: Option<PathBuf>, lang: Lang) -> (Self, Option<String>) {
        let Some(path) = folder.map(|folder| folder.join("settings.toml")) else {
            return Default::default();
        };
        match read(&path).and_then(|text| Choices::parse(&text, lang)) {
            Ok(choices) => (Self { choices, path: Some(path) }, None),
            Err(cause) => {
                (Self::default(), Some(lang.broken_settings(&path.display().to_string(), &cause)))
            }
        }
    }

    /// Makes a change here and in the file. The file is read again first, so that its comments,
    /// and what another copy has chosen meanwhile, are kept. Only the first failure is told.
    pub fn change(&mut self, lang: Lang, change: impl Fn(&mut Choices)) -> Result<(), String> {
        change(&mut self.choices);
        let Some(path) = self.path.take() else { return Ok(()) };
        let rewrite = || -> Result<(), Box<dyn std::error::Error>> {
            let text = read(&path)?;
            let (mut choices, mut document) =
                (Choices::parse(&text, lang)?, text.parse::<DocumentMut>()?);
            change(&mut choices);
            merge(&mut document, toml_edit::ser::to_document(&choices)?.as_table());
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            Ok(files::write_atomically(&path, &document.to_string())?)
        };
        rewrite()
            .map_err(|cause| lang.settings_not_saved(&format!("{}: {cause}", path.display())))?;
        self.path = Some(path);
        Ok(())
    }
}

fn read(path: &std::path::Path) -> Result<String, String> {
    match files::read_file(path) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(String::new())
        }
        read => read.map_err(|error| error.to_string()),
    }
}

/// Gives `old` the values of `new`, and keeps its own comments and order.
fn merge(old: &mut Table, new: &Table) {
    old.retain(|key, _| new.contains_key(key));
    for (key, item) in new {
        match (old.entry(key).or_insert(Item::None), item.clone().into_table()) {
            (Item::Table(inner), Ok(table)) => merge(inner, &table),
            (slot, Ok(table)) => *slot = Item::Table(table),
            (slot, Err(mut item)) => {
                if let (Some(was), Some(value)) = (slot.as_value(), item.as_value_mut()) {
                    *value.decor_mut() = was.decor().clone();
                }
                *slot = item;
            }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn settings_with(text: &str) -> (tempfile::TempDir, Settings, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.toml"), text).unwrap();
        let (settings, warning) = Settings::load(Some(folder.path().to_owned()), Lang::En);
        (folder, settings, warning)
    }

    #[test]
    fn a_change_keeps_comments_and_is_read_back() {
        let (folder, mut settings, _) = settings_with("# mine\ntheme = \"ascii\" # for ssh\n");
        let change = |choices: &mut Choices| {
            choices.theme = Some(Theme::Retro);
            *choices.slot(GameName::Gomoku) =
                Some(Form { size: Some(19), clock: "5m+3s".parse().ok(), ..Form::default() });
        };
        settings.change(Lang::En, change).unwrap();
        let text = std::fs::read_to_string(folder.path().join("settings.toml")).unwrap();
        assert!(text.starts_with("# mine\ntheme = \"retro\" # for ssh\n"), "{text}");
        assert_eq!(settings_with(&text).1.choices, settings.choices);
    }

    #[test]
    fn a_broken_file_is_reported_with_its_line_and_never_written() {
        for broken in [
            "theme = ",
            "theme = \"neon\"",
            "them = 1",
            "[othello]\nsize = 7",
            "hounds.clock = \"5\"",
        ] {
            let text = format!("lang = \"ja\"\n\n{broken}\n");
            let (folder, mut settings, warning) = settings_with(&text);
            assert!(warning.as_ref().unwrap().contains("line 3:"), "{warning:?}");
            settings.change(Lang::En, |choices| choices.lang = Some(Lang::En)).unwrap();
            assert_eq!(std::fs::read_to_string(folder.path().join("settings.toml")).unwrap(), text);
        }
    }
}
