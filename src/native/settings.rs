//! Reading the file, and changing it without losing what a person or a later version put there.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use sanban_app::form::Choices;
use sanban_app::setup::{Coords, Style, Theme};
use sanban_app::text::{Lang, Wording, quoted};
use sanban_core::GameKind;
use toml_edit::{Document, DocumentMut, Item, Table, TableLike};

use super::{files, locale};

#[derive(Default)]
pub struct Settings {
    pub choices: Choices,
    /// `None` where nothing may be written: there is no home, or the file is broken.
    path: Option<PathBuf>,
}

impl Settings {
    /// Reads the person's settings, and gives any warning. What is not TOML gives the defaults.
    /// `asked` is the language that the command line names.
    pub fn load(folder: Option<PathBuf>, asked: Option<Lang>) -> (Self, Option<String>) {
        let Some(path) = folder.map(|folder| folder.join("settings.toml")) else {
            return Default::default();
        };
        let (name, lang) = (path.display().to_string(), asked.unwrap_or_else(locale::language));
        match Contents::read(&path, lang) {
            Ok(Contents { choices, faults, .. }) => {
                let lang = asked.or(choices.lang).unwrap_or(lang);
                let tell =
                    |(line, fault): &(_, Wording)| lang.at_line(&name, *line, fault.in_lang(lang));
                let warnings: Vec<_> = faults.iter().map(tell).collect();
                let warning = (!warnings.is_empty()).then(|| warnings.join("\n"));
                (Self { choices, path: Some(path) }, warning)
            }
            Err(cause) => (Self::default(), Some(lang.broken_settings(&name, &cause))),
        }
    }

    /// The coordinates and theme of a game: its own, or else the person's, or else the usual.
    pub fn look_of(&self, style: Style) -> (Coords, Theme) {
        let theme = style.theme.or(self.choices.theme).unwrap_or_else(locale::theme);
        (self.choices.coords_of(style), theme)
    }

    /// Makes a change here and in the file. The file is read again first, so that its comments,
    /// and what another copy has chosen meanwhile, are kept. Only the first failure is told.
    pub fn change(&mut self, lang: Lang, change: &dyn Fn(&mut Choices)) -> Result<(), String> {
        change(&mut self.choices);
        let Some(path) = self.path.take() else { return Ok(()) };
        let written = Contents::read(&path, lang).and_then(|contents| {
            let text = contents.changed(change);
            let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
            let written = folder.and_then(|()| files::write_atomically(&path, &text));
            written.map_err(|error| lang.io_error(&error))
        });
        written
            .map_err(|cause| lang.settings_not_saved(&format!("{}: {cause}", path.display())))?;
        self.path = Some(path);
        Ok(())
    }
}

struct Contents {
    document: DocumentMut,
    choices: Choices,
    /// What was passed over, after its line.
    faults: Vec<(usize, Wording)>,
}

impl Contents {
    /// Reads the file, or says on which line it is not TOML.
    fn read(path: &Path, lang: Lang) -> Result<Self, String> {
        let text = files::read_file_if_any(path).map_err(|error| lang.io_error(&error))?;
        let text = text.unwrap_or_default();
        let line = |span: Option<Range<usize>>| {
            let before = &text.as_bytes()[..span.map_or(0, |span| span.start.min(text.len()))];
            1 + before.iter().filter(|&&byte| byte == b'\n').count()
        };
        let document = Document::parse(text.clone())
            .map_err(|error| lang.on_line(line(error.span()), &lang.not_toml(error.message())))?;

        // Each value is tried on top of those that were sound, so that a wrong one spoils no other.
        let (mut sound, mut choices, mut faults) =
            (DocumentMut::new(), Choices::default(), Vec::new());
        for (keys, item) in entries(document.as_table()) {
            let mut tried = sound.clone();
            *keys.iter().fold(tried.as_item_mut(), |table, key| &mut table[key]) =
                match item.as_str() {
                    Some(word) => toml_edit::value(word.to_lowercase()),
                    None => item.clone(),
                };
            match check(&tried, &keys.join("."), item) {
                Ok(read) => (sound, choices) = (tried, read),
                Err(fault) => faults.push((line(item.span()), fault)),
            }
        }
        faults.sort_by_key(|&(line, _)| line);
        Ok(Self { document: document.into_mut(), choices, faults })
    }

    /// The file's text after a change.
    fn changed(mut self, change: &dyn Fn(&mut Choices)) -> String {
        let spell = |choices: &Choices| {
            toml_edit::ser::to_document(choices).expect("choices are only names and small numbers")
        };
        let old = spell(&self.choices);
        change(&mut self.choices);
        merge(&mut self.document, Some(old.as_table()), spell(&self.choices).as_table());
        self.document.to_string()
    }
}

/// Each value with the keys that lead to it. A size comes first, since it limits the seats.
fn entries(file: &Table) -> Vec<(Vec<&str>, &Item)> {
    let mut entries = Vec::new();
    for (key, item) in file {
        match item.as_table_like().filter(|_| key.parse::<GameKind>().is_ok()) {
            Some(form) => entries.extend(form.iter().map(|(inner, item)| (vec![key, inner], item))),
            None => entries.push((vec![key], item)),
        }
    }
    entries.sort_by_key(|(keys, _)| keys.last() != Some(&"size"));
    entries
}

/// The choices in `document`, or what is wrong with the value that was just added under `key`.
fn check(document: &DocumentMut, key: &str, item: &Item) -> Result<Choices, Wording> {
    let (key, mut is_unknown) = (quoted(key), false);
    let passed_over = |cause: &dyn Fn(Lang) -> String| {
        Wording::new(|lang| lang.setting_passed_over(&key, &cause(lang)))
    };
    let value = item.as_value().map(|value| value.clone().decorated("", "").to_string());
    let source = toml_edit::de::Deserializer::from(document.clone());
    let choices: Choices =
        serde_ignored::deserialize(source, |_| is_unknown = true).map_err(|_| {
            passed_over(&|lang| lang.bad_setting(&quoted(value.as_deref().unwrap_or("[...]"))))
        })?;
    if is_unknown {
        return Err(Wording::new(|lang| lang.unknown_setting(&key)));
    }
    for &game in GameKind::ALL {
        let rules = choices.form(game).rules().rules(game);
        rules.map_err(|error| passed_over(&|lang| lang.rules_error(error)))?;
    }
    Ok(choices)
}

/// Takes `file` from the `old` choices to the `new`, and keeps its comments, order and other keys.
fn merge(file: &mut Table, old: Option<&dyn TableLike>, new: &Table) {
    file.retain(|key, _| new.contains_key(key) || old.is_none_or(|old| !old.contains_key(key)));
    for (key, item) in new {
        let (slot, was) = (file.entry(key).or_insert(Item::None), old.and_then(|old| old.get(key)));
        match item.clone().into_table() {
            Ok(table) => {
                let mut inner = std::mem::take(slot).into_table().unwrap_or_default();
                merge(&mut inner, was.and_then(Item::as_table_like), &table);
                *slot = Item::Table(inner);
            }
            // What the person wrote stays, right or wrong, until another value is chosen.
            Err(item)
                if !slot.is_none()
                    && was.is_some_and(|was| was.to_string() == item.to_string()) => {}
            Err(mut item) => {
                if let (Some(was), Some(value)) = (slot.as_value(), item.as_value_mut()) {
                    *value.decor_mut() = was.decor().clone();
                }
                *slot = item;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use sanban_app::form::Form;

    use super::*;

    fn settings_with(text: &str) -> (tempfile::TempDir, Settings, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let (settings, warning) = Settings::load(Some(folder.path().to_owned()), Some(Lang::En));
        (folder, settings, warning)
    }

    #[test]
    fn a_change_keeps_comments_and_is_read_back() {
        let (folder, mut settings, _) = settings_with("# mine\ntheme = \"ascii\" # for ssh\n");
        let change = |choices: &mut Choices| {
            choices.theme = Some(Theme::Retro);
            *choices.slot(GameKind::Gomoku) =
                Some(Form { size: Some(19), clock: "5m+3s".parse().ok(), ..Form::default() });
        };
        settings.change(Lang::En, &change).unwrap();
        let text = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
        assert!(text.starts_with("# mine\ntheme = \"retro\" # for ssh\n"), "{text}");
        assert_eq!(settings_with(&text).1.choices, settings.choices);
    }

    #[test]
    fn an_unknown_key_is_named_and_kept_and_the_rest_is_used() {
        for (unknown, name) in [
            ("them = 1", "them"),
            ("[chess]", "chess"),
            ("chess.size = 8", "chess"),
            ("gomoku.komi = 1", "gomoku.komi"),
        ] {
            let (folder, mut settings, warning) =
                settings_with(&format!("lang = 'ja'\n{unknown}\n"));
            assert!(warning.as_ref().unwrap().contains(&format!("line 2: {name} ")), "{warning:?}");
            assert_eq!(settings.choices.lang, Some(Lang::Ja));
            assert!(
                Settings::load(Some(folder.path().to_owned()), None).1.unwrap().contains("2行目")
            );
            settings.change(Lang::En, &|choices| choices.lang = None).unwrap();
            let text = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
            assert!(text.starts_with(unknown) && !text.contains("lang"), "{text}");
        }
    }

    #[test]
    fn every_key_of_the_first_release_is_read_and_written_back() {
        let text = include_str!("../../tests/fixtures/settings-1.toml");
        let (folder, mut settings, warning) = settings_with(text);
        assert_eq!(warning, None);
        let read = settings.choices.clone();
        settings.change(Lang::En, &|choices| *choices = Choices::default()).unwrap();
        settings.change(Lang::En, &|choices| *choices = read.clone()).unwrap();
        let written = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
        let values = |text| toml_edit::de::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(values(&written), values(text));
    }

    #[test]
    fn a_value_is_read_in_any_case() {
        let text = "theme = 'retro'\n[gomoku]\nseats = 400\nrule = 'standard'\nsize = 26\nopponent = 'level5'\nclock = '5m'";
        let shouted = text.split('\'').enumerate().map(|(index, part)| {
            if index % 2 == 1 { part.to_uppercase() } else { part.to_owned() }
        });
        let (_, settings, warning) = settings_with(&shouted.collect::<Vec<_>>().join("'"));
        assert_eq!((warning, settings.choices.theme), (None, Some(Theme::Retro)));
        assert_eq!(settings.choices, settings_with(text).1.choices);
    }

    #[test]
    fn a_wrong_value_is_named_and_kept_and_the_rest_is_used() {
        for wrong in ["theme = 'neon'", "othello.size = 7", "hounds.clock = '5'", "hounds = 3"] {
            let text = format!("lang = 'ja'\n\n{wrong}\ncoords = 'one'\n");
            let (folder, mut settings, warning) = settings_with(&text);
            assert!(warning.as_ref().unwrap().contains("line 3:"), "{warning:?}");
            assert_eq!(settings.choices, settings_with("lang = 'ja'\ncoords = 'one'").1.choices);
            settings.change(Lang::En, &|choices| choices.remarks = Some(false)).unwrap();
            let written = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
            assert_eq!(written, text + "remarks = false\n");
        }
    }

    #[test]
    fn a_file_that_is_not_toml_is_reported_with_its_line_and_never_written() {
        let text = "lang = 'ja'\n\ntheme = \n";
        let (folder, mut settings, warning) = settings_with(text);
        assert!(warning.as_ref().unwrap().contains("line 3:"), "{warning:?}");
        settings.change(Lang::En, &|choices| choices.lang = Some(Lang::En)).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("settings.toml")).unwrap(), text);
    }
}
