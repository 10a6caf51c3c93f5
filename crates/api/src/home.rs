//! All that a person has stored: in a data folder, or in a browser.

use std::hash::Hasher;
use std::time::Duration;

use fnv::FnvHasher;
use sanban_app::coach::{Progress, Standing};
use sanban_app::session::{Kind, Session};
use sanban_app::text::Lang;
use sanban_core::GameKind;
#[cfg(feature = "library")]
use sanban_library::{Library, Save};
use serde::Deserialize;

/// How long what was deleted can be brought back.
pub const DELETED_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

const MIRRORED: [Folder; 2] = [Folder::Finished, Folder::Studies];

/// Where a saved session is. It has the same name in each.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Folder {
    Unfinished,
    Finished,
    Studies,
    Deleted,
}

impl Folder {
    /// All but the deleted.
    pub const KEPT: [Self; 3] = [Self::Unfinished, Self::Finished, Self::Studies];

    pub fn of(session: &Session) -> Self {
        match session.kind() {
            Kind::Game if session.game().to_move().is_some() => Self::Unfinished,
            Kind::Game => Self::Finished,
            Kind::Study | Kind::Practice => Self::Studies,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "games",
            Self::Finished => "finished",
            Self::Studies => "studies",
            Self::Deleted => "deleted",
        }
    }
}

/// A saved session, unread.
#[derive(Clone)]
pub struct Saved {
    pub folder: Folder,
    /// Its file's.
    pub name: String,
    /// When it last changed, since 1970.
    pub written: Duration,
}

impl Saved {
    /// What a page calls it. That is looked for among those that are listed, and is never a path.
    pub(crate) fn id(&self) -> String {
        digest(self.name.as_bytes())
    }
}

/// A short name for some bytes, the same in every release.
pub fn digest(bytes: &[u8]) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

/// Each failure is a sentence for the person.
pub trait Home {
    /// The time since 1970.
    fn now(&self) -> Duration;
    /// A folder's sessions, the latest first.
    fn saves(&self, folder: Folder) -> Vec<Saved>;
    /// Enough of a session to list it: of a study, only the main line.
    fn outline(&self, saved: &Saved, lang: Lang) -> Result<Session, String>;
    fn whole(&self, saved: &Saved, lang: Lang) -> Result<Session, String>;
    /// Stores a session under a name that is not in use.
    fn add(&self, saved: &Saved, session: &Session, lang: Lang) -> Result<(), String>;
    /// Brings a deleted session back.
    fn restore(&self, saved: &Saved, lang: Lang) -> Result<(), String>;
    fn progress(&self, lang: Lang) -> Result<Progress, String>;
    fn change_progress(&self, change: &dyn Fn(&mut Progress), lang: Lang) -> Result<(), String>;
    /// The library as it is stored. Others want [`library`](Self::library).
    #[cfg(feature = "library")]
    fn open_library(&self, lang: Lang) -> Result<Library, String>;

    /// When a session's record last changed, where that can be told from a step through it.
    fn edited(&self, saved: &Saved) -> Duration {
        saved.written
    }

    /// Opens the library, and brings the person's finished games and studies in it up to date.
    #[cfg(feature = "library")]
    fn library(&self, lang: Lang) -> Result<Library, String> {
        // A session keeps its name as it changes, so the library's name for it has the time too.
        let named =
            |saved: Saved| (format!("{}@{}", saved.name, self.edited(&saved).as_millis()), saved);
        let saves = MIRRORED.into_iter().flat_map(|folder| self.saves(folder));
        let saves: std::collections::BTreeMap<_, _> = saves.map(named).collect();
        let load = |name: &str| for_library(&saves[name], self.whole(&saves[name], lang).ok()?);
        let mut library = self.open_library(lang)?;
        library
            .mirror(saves.keys().cloned().collect(), load)
            .map_err(crate::library::blame(lang))?;
        Ok(library)
    }

    /// The session that the library has under this name.
    fn mirrored(&self, name: &str) -> Option<Saved> {
        let (name, _) = name.rsplit_once('@')?;
        let saves =
            MIRRORED.map(|folder| Saved { folder, name: name.to_owned(), written: Duration::ZERO });
        saves.into_iter().find(|saved| self.outline(saved, Lang::En).is_ok())
    }

    fn standing(&self, game: GameKind) -> Option<Standing> {
        self.progress(Lang::En).ok()?.standing(game)
    }
}

/// An empty board is not worth finding again.
#[cfg(feature = "library")]
fn for_library(saved: &Saved, session: Session) -> Option<Save> {
    let (own_seat, mut record) = (session.own_seat(), session.into_record());
    let played_as = (saved.folder == Folder::Finished).then(|| saved.name.clone());
    // A save's name begins with its date.
    if let Some((date, _)) = played_as.as_ref().and_then(|name| name.split_once('T'))
        && record.date().is_none()
    {
        record.header.set_detail(sanban_rules::Detail::Date, date);
    }
    let is_empty = record.walk().nth(1).is_none() && !record.game().start().is_set_up();
    (!is_empty).then_some(Save { record, played_as, own_seat })
}
