//! The data folder: saved games, opened records and the person's progress.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sanban_api::{DELETED_FOR, Folder};
use sanban_app::coach::{Entry, Progress};
use sanban_app::session::{Kind, Save, Session};
use sanban_app::text::{Lang, Wording};
use sanban_core::Record;
use sanban_library::seat_of;

use super::lock::{Busy, Lock};
use super::{Autosave, files};

const PROGRESS: &str = "progress.json";

#[derive(Clone, Default)]
pub struct Store {
    /// `None` where the person has no home.
    root: Option<PathBuf>,
}

impl Store {
    pub const fn new(root: Option<PathBuf>) -> Self {
        Self { root }
    }

    pub fn root(&self) -> Result<&Path, Wording> {
        self.root.as_deref().ok_or_else(|| Wording::new(Lang::no_home))
    }

    /// A folder's sessions, the latest first.
    pub fn list(&self, folder: Folder) -> Vec<PathBuf> {
        let Some(root) = &self.root else { return Vec::new() };
        let mut paths = files::json_files(&root.join(folder.name()));
        paths.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|it| it.modified()).ok())
        });
        paths
    }

    /// The session with an [`Autosave::name`], unless it is deleted.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        let root = self.root.as_ref()?;
        let paths = Folder::KEPT.map(|folder| root.join(folder.name()).join(name));
        paths.into_iter().find(|it| it.is_file())
    }

    /// Reads enough of a saved session to list it, or says what is wrong with it.
    pub fn peek(path: &Path, lang: Lang) -> Result<Session, String> {
        read(path, lang)?.session(lang).map_err(|cause| unusable(path, &cause, lang))
    }

    /// Reads all of a saved session, and the name of its copy. The files are not touched.
    pub(super) fn load(path: &Path, lang: Lang) -> Result<(Session, Option<PathBuf>), String> {
        let mut save = read(path, lang)?;
        if save.kind() == Kind::Study {
            let path = record_of(path);
            let file = File::open(&path).map_err(|error| lang.io_error(&error));
            let record =
                file.and_then(|file| Record::read_json(file).map_err(|it| lang.record_error(&it)));
            save.record = record.map_err(|cause| unusable(&path, &cause, lang))?;
        }
        let copy = save.copy().map(Path::to_owned);
        Ok((save.session(lang).map_err(|cause| unusable(path, &cause, lang))?, copy))
    }

    /// One line on a saved session, and how long ago it was in use.
    pub fn describe(path: &Path, session: &Session, lang: Lang) -> String {
        format!("{}{}{}", session.summary(lang), lang.comma(), lang.ago(Self::age(path)))
    }

    pub fn age(path: &Path) -> Duration {
        let modified = fs::metadata(path).and_then(|file| file.modified());
        modified.ok().and_then(|time| time.elapsed().ok()).unwrap_or_default()
    }

    /// Takes up a saved session, unless it is open elsewhere.
    pub fn resume(&self, path: &Path, lang: Lang) -> Result<(Session, Autosave), String> {
        Autosave::resume(self.clone(), path, lang)
    }

    /// A record to look through, in which the person's names may tell their side.
    pub fn study(&self, record: Record) -> Session {
        let own_seat = seat_of(&record, &self.progress(Lang::En).unwrap_or_default().own_names);
        Session::study(record).with_own_seat(own_seat)
    }

    /// A place for a new session.
    pub fn autosave(&self) -> Autosave {
        Autosave::new(self.clone())
    }

    /// Moves a session that nobody has open among the deleted, and forgets those that are old.
    pub fn delete(&self, path: &Path) -> Result<io::Result<()>, Busy> {
        let _claim = self.claim_session(path)?;
        for old in self.list(Folder::Deleted).iter().filter(|it| Self::age(it) > DELETED_FOR) {
            _ = [old.clone(), record_of(old)].map(fs::remove_file);
        }
        Ok(files::set_modified(path, SystemTime::now())
            .and_then(|()| move_to(path, Folder::Deleted)))
    }

    /// Brings a deleted session back.
    pub fn restore(path: &Path) -> io::Result<()> {
        move_to(path, Self::peek(path, Lang::En).map_or(Folder::Unfinished, |it| Folder::of(&it)))
    }

    /// Claims a file for this copy of the program. Without a home, play goes on without a claim.
    pub fn claim(&self, path: &Path) -> Result<Option<Lock>, Busy> {
        self.root.as_ref().map_or(Ok(None), |root| Lock::take(&root.join("locks"), path))
    }

    /// The claim is the same in whichever folder the session is, and however that is reached.
    pub(super) fn claim_session(&self, path: &Path) -> Result<Option<Lock>, Busy> {
        let Some((root, name)) = self.root.as_ref().zip(path.file_name()) else { return Ok(None) };
        let _ = fs::create_dir_all(root);
        self.claim(&files::resolve(root).join(Folder::Unfinished.name()).join(name))
    }

    /// The person's progress, or what is wrong with its file. The file is not touched.
    pub fn progress(&self, lang: Lang) -> Result<Progress, String> {
        let Some(root) = &self.root else { return Ok(Progress::default()) };
        read_progress(&root.join(PROGRESS)).map_err(|cause| cause.in_lang(lang).to_owned())
    }

    pub fn note(&self, entry: &Entry) -> Result<Progress, Wording> {
        self.rewrite_progress(&|progress| progress.note(entry))
    }

    /// Changes the progress as its file now stands, so that what another copy has added is kept.
    pub(super) fn rewrite_progress(
        &self,
        change: &dyn Fn(&mut Progress),
    ) -> Result<Progress, Wording> {
        let root = self.root()?;
        let unwritable = |error| Wording::new(|lang| lang.io_error_at(root, &error));
        let lock = fs::create_dir_all(root).and_then(|()| File::create(root.join("progress.lock")));
        let (lock, path) = (lock.map_err(unwritable)?, root.join(PROGRESS));
        // Some file systems have no locks, and are still worth writing to.
        let _ = lock.lock();
        let mut progress = read_progress(&path)?;
        change(&mut progress);
        files::write_atomically(&path, &progress.to_json()).map_err(unwritable)?;
        Ok(progress)
    }
}

/// The file that holds a study's whole record, which may be large and seldom changes.
pub(super) fn record_of(study: &Path) -> PathBuf {
    study.with_extension("record")
}

fn move_to(path: &Path, folder: Folder) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?.with_file_name(folder.name());
    let new = folder.join(path.file_name().unwrap_or_default());
    fs::create_dir_all(&folder)?;
    if new.exists() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    if record_of(path).exists() {
        fs::rename(record_of(path), record_of(&new))?;
    }
    fs::rename(path, new)
}

fn read(path: &Path, lang: Lang) -> Result<Save, String> {
    let text = files::read_file(path).map_err(|error| lang.io_error(&error));
    text.and_then(|text| Save::from_json(&text, lang)).map_err(|cause| unusable(path, &cause, lang))
}

fn read_progress(path: &Path) -> Result<Progress, Wording> {
    let progress = match files::read_file_if_any(path) {
        Ok(None) => Ok(Progress::default()),
        Ok(Some(text)) => Progress::from_json(&text),
        Err(error) => Err(Wording::new(|lang| lang.io_error(&error))),
    };
    let mut progress =
        progress.map_err(|cause| Wording::new(|lang| unusable(path, cause.in_lang(lang), lang)))?;
    let now = jiff::ZonedDateTime::now();
    let local_seconds = now.timestamp().as_second() + i64::from(now.offset().seconds());
    progress.today = (local_seconds / (24 * 60 * 60)) as u32;
    Ok(progress)
}

fn unusable(path: &Path, cause: &str, lang: Lang) -> String {
    lang.left_as_it_is(&path.display().to_string(), cause)
}
