//! One session's place in the store, and the copy that `--save` asks for.

use std::fs;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

use sanban_api::Folder;
use sanban_app::coach::{Entry, Progress};
use sanban_app::host::Storage;
use sanban_app::session::{Kind, Session};
use sanban_app::setup::fresh_seed;
use sanban_app::text::{Lang, Wording};
use sanban_core::Record;

use super::Store;
use super::files::{self, Replacement};
use super::lock::{Busy, Lock};
use super::store::record_of;

#[derive(Default)]
pub struct Autosave {
    store: Store,
    name: PathBuf,
    lock: Option<Lock>,
    /// The session's file, once it has one.
    path: Option<PathBuf>,
    /// The [`Session::edits`] that a study's record had when it was last written.
    edits: Option<u64>,
    copy: Option<(PathBuf, Option<Lock>)>,
    /// Why a resumed game no longer has its copy, until that is told.
    dropped_copy: Option<String>,
    /// Whether the last write reached the store.
    is_current: bool,
    /// Whether it reached neither the store nor the copy.
    is_unsaved: bool,
    /// Whether to save a board that was only looked at, which is seldom worth a place.
    pub keeps_empty_board: bool,
}

impl Autosave {
    pub(super) fn new(store: Store) -> Self {
        let time = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
        let name = format!("{}-{:08x}.json", time.replace(':', ""), fresh_seed()).into();
        Self { store, name, ..Self::default() }
    }

    pub(super) fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    pub(super) fn resume(store: Store, path: &Path, lang: Lang) -> Result<(Session, Self), String> {
        let lock = store.claim_session(path).map_err(|Busy| match Store::peek(path, lang) {
            Ok(session) => lang.game_open_elsewhere(&session.summary(lang)),
            Err(cause) => cause,
        })?;
        let (session, copy) = Store::load(path, lang)?;
        let (name, path) = (path.file_name().unwrap_or_default().into(), Some(path.to_owned()));
        let mut autosave =
            Self { name, lock, path, edits: Some(0), is_current: true, ..Self::new(store) };
        if let Some(copy) = copy {
            autosave.dropped_copy = match Store::peek(&copy, lang) {
                Ok(copied) if !is_same_game(&copied, &session) => {
                    Some(lang.holds_another_game(&copy.display().to_string()))
                }
                _ => autosave.copy_to(&copy, lang).err(),
            };
        }
        Ok((session, autosave))
    }

    /// Also keeps the game in `path`, which must not hold anything but a saved game.
    pub fn copy_to(&mut self, path: &Path, lang: Lang) -> Result<(), String> {
        if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
            Store::peek(path, lang)?;
        }
        let path = files::resolve(path);
        let lock = self
            .store
            .claim(&path)
            .map_err(|Busy| lang.open_elsewhere(&path.display().to_string()))?;
        self.copy = Some((path, lock));
        Ok(())
    }

    /// Keeps what the copy's file now holds from being lost to another game, and tells where.
    pub fn back_up_copy(
        &self,
        next: Option<&Session>,
        lang: Lang,
    ) -> Result<Option<PathBuf>, String> {
        let Some((path, _)) = &self.copy else { return Ok(None) };
        let Ok(old) = Store::peek(path, lang) else { return Ok(None) };
        if next.is_some_and(|next| **next.record() == **old.record()) {
            return Ok(None);
        }
        let refusal = |cause: &str| lang.replaced_game_not_kept(&path.display().to_string(), cause);
        let folder =
            self.store.root().map_err(|cause| refusal(cause.in_lang(lang)))?.join("replaced");
        let kept = folder.join(&self.name);
        let written = fs::create_dir_all(&folder)
            .and_then(|()| files::write_atomically(&kept, &fs::read(path)?));
        written.map(|()| Some(kept)).map_err(|error| refusal(&lang.io_error_at(&folder, &error)))
    }

    /// What the session is called in the store, if it is there as it stands.
    pub fn name(&self) -> Option<String> {
        self.name.to_str().filter(|_| self.is_current).map(str::to_owned)
    }

    /// What someone who leaves should know: that `resume` will find the game, or that it is not saved.
    pub fn parting_words(&self, session: &Session, lang: Lang) -> Option<String> {
        let can_resume = self.is_current && Folder::of(session) == Folder::Unfinished;
        if self.is_unsaved {
            Some(lang.left_unsaved())
        } else {
            can_resume.then(|| lang.saved_for_resume())
        }
    }

    pub(super) fn write(&mut self, session: &Session, now: Instant) -> Result<(), Wording> {
        let folder = self.store.root()?.join(Folder::of(session).name());
        if self.lock.is_none() {
            self.lock = self.store.claim_session(&self.name).ok().flatten();
        }
        let path = folder.join(&self.name);
        let mut write = || {
            fs::create_dir_all(&folder)?;
            let text = if session.kind() == Kind::Game {
                session.to_json(self.copy.as_ref().map(|(path, _)| &**path), now)
            } else {
                if self.edits != Some(session.edits()) {
                    write_record(&record_of(&path), session.record())?;
                    self.edits = Some(session.edits());
                }
                session.outline_to_json(now)
            };
            // A game that has ended changes its folder in one step, and so is never in both.
            let old = self.path.as_ref().filter(|old| **old != path && old.exists());
            files::write_atomically(old.unwrap_or(&path), &text)?;
            old.map_or(Ok(()), |old| fs::rename(old, &path))
        };
        write().map_err(|error| Wording::new(|lang| lang.io_error_at(&folder, &error)))?;
        self.path = Some(path);
        Ok(())
    }
}

impl Storage for Autosave {
    fn id(&self) -> String {
        self.name.with_extension("").to_string_lossy().into_owned()
    }

    /// Saves a study, or a game that has or once had a person in it, and any copy.
    fn save(&mut self, session: &Session, now: Instant) -> Result<(), Wording> {
        let is_empty =
            Folder::of(session) == Folder::Unfinished && session.record().walk().nth(1).is_none();
        if session.kind() == Kind::Practice
            || is_empty && self.path.is_none() && !self.keeps_empty_board
        {
            return Ok(());
        }
        let copied = self.copy.as_ref().map(|(path, _)| {
            files::write_atomically(path, &session.to_json(None, now)).map_err(|error| {
                Wording::new(|lang| lang.copy_not_saved(&lang.io_error_at(path, &error)))
            })
        });
        if session.setup().people() > 0 || self.path.is_some() {
            let written = self.write(session, now);
            (self.is_current, self.is_unsaved) =
                (written.is_ok(), written.is_err() && copied != Some(Ok(())));
            written.map_err(|cause| cause.within(Lang::not_saved))?;
        }
        match self.dropped_copy.take() {
            Some(cause) if copied.is_none() => Err(Wording::new(|lang| lang.copy_dropped(&cause))),
            _ => copied.unwrap_or(Ok(())),
        }
    }

    fn start_another(&mut self) {
        *self = self.store.autosave();
    }

    fn note(&mut self, entry: &Entry) -> Result<Option<Progress>, Wording> {
        self.store.note(entry).map(Some).map_err(|cause| cause.within(Lang::progress_not_saved))
    }
}

/// A large record is never held as text too.
fn write_record(path: &Path, record: &Record) -> io::Result<()> {
    let mut new = Replacement::begin(path)?;
    let mut out = BufWriter::new(new.file());
    record.write_json(&mut out)?;
    out.into_inner()?;
    new.commit()
}

/// A kill between the two writes leaves a game and its copy a turn apart.
fn is_same_game(one: &Session, other: &Session) -> bool {
    let (ours, theirs) = (one.game(), other.game());
    one.setup().limits.seed() == other.setup().limits.seed()
        && ours.start() == theirs.start()
        && ours.moves().iter().zip(theirs.moves()).all(|(our, their)| our == their)
}
