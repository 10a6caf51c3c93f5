//! The file of a player's progress, which several copies of the program may write to.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::{Autosave, Event, Store, Table};
use crate::coach::{Entry, Progress};
use crate::files;
use crate::record::GameName;
use crate::text::Lang;

const FILE: &str = "progress.json";
const LOCK: &str = "progress.lock";

impl Store {
    /// The player's progress, or what is wrong with its file. The file is not touched.
    pub fn progress(&self, lang: Lang) -> Result<Progress, String> {
        let Some(path) = self.folder().map(|folder| folder.join(FILE)) else {
            return Ok(Progress::default());
        };
        match files::read_file(&path) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Ok(Progress::default())
            }
            read => read
                .map_err(|error| error.to_string())
                .and_then(|text| Progress::from_json(&text, lang))
                .map_err(|cause| lang.left_as_it_is(&path.display().to_string(), &cause)),
        }
    }

    /// Adds to the file as it now stands, so that what another copy has added is kept.
    fn note(&self, entry: &Entry) -> Result<Progress, Trouble> {
        let folder = self.folder().ok_or_else(|| Trouble::Unwritable("HOME".to_owned()))?;
        let unwritable =
            |error: io::Error| Trouble::Unwritable(format!("{}: {error}", folder.display()));
        let _lock = lock(folder).map_err(unwritable)?;
        let unreadable =
            |_| Trouble::Unreadable([Lang::En, Lang::Ja].map(|lang| self.progress(lang).err()));
        let mut progress = self.progress(Lang::En).map_err(unreadable)?;
        progress.note(entry);
        files::write_atomically(&folder.join(FILE), &progress.to_json()).map_err(unwritable)?;
        Ok(progress)
    }
}

/// Why progress was not saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// What is wrong with the file, in English and in Japanese.
    Unreadable([Option<String>; 2]),
    /// With the system's reason.
    Unwritable(String),
}

impl Trouble {
    pub fn describe(&self, lang: Lang) -> String {
        lang.progress_not_saved(match self {
            Self::Unreadable(causes) => {
                causes[usize::from(lang == Lang::Ja)].as_deref().unwrap_or(FILE)
            }
            Self::Unwritable(cause) => cause,
        })
    }
}

/// Waits for any other copy, which holds the lock only while it writes.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(LOCK))?;
    // Some file systems have no locks, and are still worth writing to.
    let _ = file.lock();
    Ok(file)
}

impl Autosave {
    /// Carries out [`super::Effect::Note`] for `table`, and gives what there is to tell.
    pub fn note(&self, table: &mut Table, mut entry: Entry) -> Option<Event> {
        if let Entry::Played(bout) = &mut entry {
            bout.id = self.id();
        }
        match self.store().note(&entry) {
            Ok(progress) if matches!(entry, Entry::Played(_)) => {
                table.standing = progress.standing(GameName::of(table.game().rules().kind()));
                None
            }
            Ok(_) => None,
            Err(trouble) => Some(Event::NotNoted(trouble)),
        }
    }
}
