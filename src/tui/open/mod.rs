//! The screen that opens a record: from a file, or from text that is typed or pasted.
//! Whatever it shows is a list under a line of typing that narrows it.

mod draw;
mod folder;
mod games;

use std::io::Read;
use std::path::PathBuf;

use sanban_app::record::{self, Wanted};
use sanban_app::text::Lang;
use sanban_core::{GameKind, Preview, Reader};

use self::folder::Folder;
use self::games::Games;
use super::context::{Context, Leave};
use super::key::Key;
use super::long_list::LongList;
use crate::native::Source;
use crate::native::files::LARGEST_INPUT;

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
    list: LongList,
}

impl Opener {
    pub fn new() -> Self {
        Self { stage: Stage::Files, folder: Folder::current(), list: LongList::default() }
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
        self.list.selected = 0;
    }

    fn show(&mut self, stage: Stage) {
        (self.stage, self.list.selected) = (stage, 0);
    }

    fn complete(&mut self) {
        self.folder.complete(std::mem::take(&mut self.list.selected));
    }

    pub fn press(&mut self, key: Key, context: &mut Context) -> Option<Leave> {
        if !matches!(key, Key::OverRow(_)) {
            context.warning = None;
        }
        self.list.press(&key, self.count());
        let is_in_files = matches!(self.stage, Stage::Files);
        match key {
            Key::Enter | Key::Row(_) => return self.choose(context),
            Key::Tab if is_in_files => self.complete(),
            Key::Escape if is_in_files => return Some(Leave::Back),
            Key::Escape => self.show(Stage::Files),
            Key::Backspace => self.retype(|typed| _ = typed.pop()),
            Key::Char(letter) => self.retype(|typed| typed.push(letter)),
            Key::Paste(text) => return self.paste(&text, context),
            _ => {}
        }
        None
    }

    /// A paste is a path, as when a file is dropped on the terminal; a name to look for; or a record.
    fn paste(&mut self, text: &str, context: &mut Context) -> Option<Leave> {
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

    fn choose(&mut self, context: &mut Context) -> Option<Leave> {
        match &self.stage {
            Stage::Files => match self.folder.path(self.list.selected) {
                Some(path) if path.is_file() => self.read(Origin::File(path).into(), context),
                Some(_) => {
                    self.complete();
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
                input.wanted.game = Some(*GameKind::ALL.get(self.list.selected)?);
                self.read(input, context)
            }
            Stage::WhichEncoding(input, previews) => {
                let mut input = Input { has_seen_previews: true, ..input.clone() };
                input.wanted.encoding =
                    previews.get(self.list.selected).map(|preview| preview.encoding.to_owned());
                self.read(input, context)
            }
            Stage::Games(input, games) => {
                let (entry, lang) = (games.entry(self.list.selected)?, context.lang());
                if entry.needs_encoding && !input.has_seen_previews {
                    self.ask_for_encoding(input.clone(), lang);
                    return None;
                }
                let source = context.or_warn(input.open(lang))?;
                let chosen = record::read(source.input, &source.wanted, lang)
                    .nth(entry.game.as_ref()?.0 - 1);
                Some(context.open_new(context.store().study(chosen?.ok()?.record)))
            }
        }
    }

    /// A lone game opens at once, unless there is something to say of it first.
    fn read(&mut self, input: Input, context: &mut Context) -> Option<Leave> {
        let lang = context.lang();
        let mut games = Games::new(context.or_warn(input.open(lang))?, lang);
        if games.needs_game() {
            self.show(Stage::WhichGame(input));
        } else if games.needs_encoding() && !input.has_seen_previews {
            self.ask_for_encoding(input, lang);
        } else if let Some(cause) = games.failure() {
            context.warning = Some(format!("{}: {cause}", input.name(lang)));
        } else if let Some(record) = games.lone_record() {
            return Some(context.open_new(context.store().study(record)));
        } else {
            self.show(Stage::Games(input, Box::new(games)));
        }
        None
    }

    fn ask_for_encoding(&mut self, input: Input, lang: Lang) {
        let mut bytes = Vec::new();
        // What cannot be read again has no previews.
        _ = input.open(lang).map(|source| source.input.take(LARGEST_INPUT).read_to_end(&mut bytes));
        self.show(Stage::WhichEncoding(input, Reader::previews(&bytes)));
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
