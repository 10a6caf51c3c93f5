//! The screen that opens a record: from a file, or from text that is typed or pasted.
//! Whatever it shows is a list under a line of typing that narrows it.

mod draw;
mod folder;
mod games;

use std::io::Read;
use std::path::PathBuf;

use sanban_app::record::{self, Wanted};
use sanban_app::text::Lang;
use sanban_core::{GameKind, Preview, Reader, Record};

use self::folder::Folder;
use self::games::Games;
use super::context::Context;
use super::key::Key;
use crate::native::Source;
use crate::native::files::LARGEST_INPUT;

pub enum Outcome {
    Open(Box<Record>),
    Close,
}

/// An input, with what the person has said of it.
#[derive(Clone)]
struct Input {
    origin: Origin,
    wanted: Wanted,
    has_seen_previews: bool,
}

#[derive(Clone)]
enum Origin {
    File(PathBuf),
    Text(String),
}

enum Stage {
    Files,
    /// The input does not tell its game.
    WhichGame(Input),
    /// Some of its text is not UTF-8. The last row goes on without that.
    WhichEncoding(Input, Vec<Preview>),
    Games(Input, Box<Games>),
}

pub struct Opener {
    stage: Stage,
    /// It keeps its place while a file's games are shown.
    folder: Folder,
    selected: usize,
    /// The first row shown, and how many fit.
    first: usize,
    page: usize,
}

impl Opener {
    pub fn new() -> Self {
        Self { stage: Stage::Files, folder: Folder::current(), selected: 0, first: 0, page: 1 }
    }

    fn count(&self) -> usize {
        match &self.stage {
            Stage::Files => self.folder.shown().len(),
            Stage::WhichGame(_) => GameKind::ALL.len(),
            Stage::WhichEncoding(_, previews) => previews.len() + 1,
            Stage::Games(_, games) => games.count(),
        }
    }

    fn typed(&self) -> &str {
        match &self.stage {
            Stage::Files => self.folder.typed(),
            Stage::WhichGame(_) | Stage::WhichEncoding(..) => "",
            Stage::Games(_, games) => games.filter(),
        }
    }

    fn retype(&mut self, change: impl FnOnce(&mut String)) {
        let mut typed = self.typed().to_owned();
        change(&mut typed);
        match &mut self.stage {
            Stage::Files => self.folder.set_typed(typed),
            Stage::WhichGame(_) | Stage::WhichEncoding(..) => return,
            Stage::Games(_, games) => games.set_filter(typed),
        }
        self.selected = 0;
    }

    pub fn press(&mut self, key: Key, context: &mut Context) -> Option<Outcome> {
        if !matches!(key, Key::OverRow(_)) {
            context.warning = None;
        }
        let (is_in_files, page) = (matches!(self.stage, Stage::Files), self.page as isize);
        let mut step = |rows| self.selected = self.selected.saturating_add_signed(rows);
        match key {
            Key::Up | Key::BackTab => step(-1),
            Key::Down => step(1),
            Key::PageUp => step(-page),
            Key::PageDown => step(page),
            Key::Wheel(turns) => step(3 * turns),
            Key::OverRow(row) => self.selected = self.first + row,
            Key::Row(row) => {
                self.selected = self.first + row;
                return self.choose(context);
            }
            Key::Enter => return self.choose(context),
            Key::Tab if is_in_files => {
                self.folder.complete(self.selected);
                self.selected = 0;
            }
            Key::Escape if is_in_files => return Some(Outcome::Close),
            Key::Escape => (self.stage, self.selected) = (Stage::Files, 0),
            Key::Backspace => self.retype(|typed| _ = typed.pop()),
            Key::Char(letter) => self.retype(|typed| typed.push(letter)),
            Key::Paste(text) => return self.paste(&text, context),
            _ => {}
        }
        self.selected = self.selected.min(self.count().saturating_sub(1));
        None
    }

    /// A paste is a path, as when a file is dropped on the terminal; a name to look for; or a record.
    fn paste(&mut self, text: &str, context: &mut Context) -> Option<Outcome> {
        const LONGEST_NAME: usize = 30;
        let is_name = text.chars().count() <= LONGEST_NAME && !text.contains(char::is_control);
        match folder::pasted_path(text) {
            Some(path) if path.is_file() => return self.read(Origin::File(path).into(), context),
            Some(path) => {
                self.stage = Stage::Files;
                self.retype(|typed| *typed = path.join("").display().to_string());
            }
            None if is_name && matches!(self.stage, Stage::Games(..)) => {
                self.retype(|typed| typed.push_str(text));
            }
            None => return self.read(Origin::Text(text.to_owned()).into(), context),
        }
        None
    }

    fn choose(&mut self, context: &mut Context) -> Option<Outcome> {
        match &self.stage {
            Stage::Files => match self.folder.path(self.selected) {
                Some(path) if path.is_file() => self.read(Origin::File(path).into(), context),
                Some(_) => {
                    self.folder.complete(self.selected);
                    self.selected = 0;
                    None
                }
                None if self.folder.is_path() => {
                    context.warning = Some(context.lang().no_such_file());
                    None
                }
                None => self.read(Origin::Text(self.typed().to_owned()).into(), context),
            },
            Stage::WhichGame(input) => {
                let mut input = input.clone();
                input.wanted.game = Some(*GameKind::ALL.get(self.selected)?);
                self.read(input, context)
            }
            Stage::WhichEncoding(input, previews) => {
                let mut input = Input { has_seen_previews: true, ..input.clone() };
                input.wanted.encoding =
                    previews.get(self.selected).map(|preview| preview.encoding.to_owned());
                self.read(input, context)
            }
            Stage::Games(input, games) => {
                let (entry, lang) = (games.entry(self.selected)?, context.lang());
                if entry.needs_encoding && !input.has_seen_previews {
                    self.ask_for_encoding(input.clone(), lang);
                    return None;
                }
                let source =
                    input.open(lang).map_err(|cause| context.warning = Some(cause)).ok()?;
                let chosen = record::read(source.input, &source.wanted, lang)
                    .nth(entry.game.as_ref()?.0 - 1);
                Some(Outcome::Open(Box::new(chosen?.ok()?.record)))
            }
        }
    }

    /// A lone game opens at once, unless there is something to say of it first.
    fn read(&mut self, input: Input, context: &mut Context) -> Option<Outcome> {
        let lang = context.lang();
        let source = input.open(lang).map_err(|cause| context.warning = Some(cause));
        let mut games = Games::new(source.ok()?, lang);
        if games.needs_game() {
            (self.stage, self.selected) = (Stage::WhichGame(input), 0);
        } else if games.needs_encoding() && !input.has_seen_previews {
            self.ask_for_encoding(input, lang);
        } else if let Some(cause) = games.failure() {
            context.warning = Some(format!("{}: {cause}", input.name(lang)));
        } else if let Some(record) = games.lone_record() {
            return Some(Outcome::Open(Box::new(record)));
        } else {
            (self.stage, self.selected) = (Stage::Games(input, Box::new(games)), 0);
        }
        None
    }

    fn ask_for_encoding(&mut self, input: Input, lang: Lang) {
        let mut bytes = Vec::new();
        // What cannot be read again has no previews.
        _ = input.open(lang).map(|source| source.input.take(LARGEST_INPUT).read_to_end(&mut bytes));
        (self.stage, self.selected) = (Stage::WhichEncoding(input, Reader::previews(&bytes)), 0);
    }

    /// Whether a long file is still being read, a little for each [`advance`](Self::advance).
    pub fn is_reading(&self) -> bool {
        matches!(&self.stage, Stage::Games(_, games) if games.is_reading())
    }

    pub fn advance(&mut self) {
        if let Stage::Games(_, games) = &mut self.stage {
            games.read_on();
        }
    }
}

impl From<Origin> for Input {
    fn from(origin: Origin) -> Self {
        Self { origin, wanted: Wanted::default(), has_seen_previews: false }
    }
}

impl Input {
    fn name(&self, lang: Lang) -> String {
        match &self.origin {
            Origin::File(path) => path.file_name().unwrap_or_default().display().to_string(),
            Origin::Text(_) => lang.given_text(),
        }
    }

    fn open(&self, lang: Lang) -> Result<Source, String> {
        match &self.origin {
            Origin::File(path) => Source::open(path, self.wanted.clone(), lang),
            Origin::Text(text) => Ok(Source::text(text, self.wanted.clone())),
        }
    }
}
