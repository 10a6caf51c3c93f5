//! The folder of saved games. Each game has a file of its own, and a lock while it is being played.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Event, Save, Table, fresh_seed};
use crate::files;
use crate::text::Lang;

const UNFINISHED: &str = "games";
const FINISHED: &str = "finished";
const REPLACED: &str = "replaced";
const LOCKS: &str = "locks";

#[derive(Clone)]
pub struct Store {
    /// `None` where the person has no home.
    folder: Option<PathBuf>,
}

impl Store {
    pub const fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The unfinished games that no running copy has open, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let store = self.clone();
        self.listed(UNFINISHED).into_iter().filter(move |path| store.lock(path).is_ok())
    }

    /// The finished games, the latest first.
    pub fn finished(&self) -> Vec<PathBuf> {
        self.listed(FINISHED)
    }

    fn listed(&self, shelf: &str) -> Vec<PathBuf> {
        let entries = self.folder.iter().filter_map(|folder| fs::read_dir(folder.join(shelf)).ok());
        let paths = entries.flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<_> =
            paths.filter(|path| path.extension().is_some_and(|end| end == "json")).collect();
        paths.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        paths
    }

    /// The game with an [`Autosave::name`], unless it is finished.
    pub fn unfinished_named(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(UNFINISHED).join(name)).filter(|path| path.is_file())
    }

    /// The game with an [`Autosave::name`], finished or not.
    pub fn named(&self, name: &str) -> Option<PathBuf> {
        let finished = self.folder.as_ref()?.join(FINISHED).join(name);
        self.unfinished_named(name).or(finished.is_file().then_some(finished))
    }

    /// Reads a saved game, or says what is wrong with it. The file is not touched.
    pub fn read(path: &Path, lang: Lang) -> Result<(Table, Save), String> {
        let text = files::read_file(path).map_err(|error| error.to_string());
        let save = text.and_then(|text| Save::from_json(&text, lang));
        let read = save.and_then(|save| Ok((save.table(lang)?, save)));
        read.map_err(|cause| lang.left_as_it_is(&path.display().to_string(), &cause))
    }

    /// One line on a saved game, and how long ago it was played.
    pub fn describe(path: &Path, table: &Table, lang: Lang) -> String {
        let age = fs::metadata(path)
            .and_then(|file| file.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        format!("{}{}{}", table.summary(lang), lang.comma(), lang.ago(age.unwrap_or_default()))
    }

    /// Takes up one of the [`unfinished`](Self::unfinished) games.
    pub fn resume(&self, path: &Path, lang: Lang) -> Result<(Table, Autosave), String> {
        let lock =
            self.lock(path).map_err(|Busy| lang.open_elsewhere(&path.display().to_string()))?;
        let (table, save) = Self::read(path, lang)?;
        let name = path.file_name().unwrap_or_default().into();
        let mut autosave =
            Autosave { name, lock, last_written: Some(path.to_owned()), ..self.autosave() };
        // The copy is dropped if it has since come to hold another game, or is being written.
        let is_same_game = |copy: &PathBuf| {
            Self::read(copy, lang).is_ok_and(|(copied, _)| copied.game() == table.game())
        };
        if let Some(copy) = save.copy.filter(is_same_game) {
            let _ = autosave.copy_to(&copy, lang);
        }
        Ok((table, autosave))
    }

    /// A place for a new game.
    pub fn autosave(&self) -> Autosave {
        let time =
            humantime::format_rfc3339_seconds(SystemTime::now()).to_string().replace(':', "");
        let name = format!("{time}-{:08x}.json", fresh_seed()).into();
        Autosave {
            store: self.clone(),
            name,
            lock: None,
            copy: None,
            last_written: None,
            is_current: false,
        }
    }

    /// Where no lock can be made, as on a read-only disk, play goes on without one.
    fn lock(&self, path: &Path) -> Result<Option<Lock>, Busy> {
        const FNV: (u64, u64) = (0xcbf2_9ce4_8422_2325, 0x0100_0000_01b3);
        let Some(folder) = self.folder.as_ref().map(|folder| folder.join(LOCKS)) else {
            return Ok(None);
        };
        let bytes = path.as_os_str().as_encoded_bytes().iter();
        let hash = bytes.fold(FNV.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(FNV.1));
        let path = folder.join(format!("{hash:016x}"));
        let Ok(file) = fs::create_dir_all(&folder).and_then(|()| File::create(&path)) else {
            return Ok(None);
        };
        match file.try_lock() {
            Ok(()) => Ok(Some(Lock { path, _file: file })),
            Err(TryLockError::WouldBlock) => Err(Busy),
            Err(TryLockError::Error(_)) => Ok(None),
        }
    }
}

struct Busy;

/// The system lets go of it when the process ends, however it ends.
struct Lock {
    path: PathBuf,
    _file: File,
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Keeps one table's game on disk.
pub struct Autosave {
    store: Store,
    name: PathBuf,
    lock: Option<Lock>,
    copy: Option<(PathBuf, Option<Lock>)>,
    last_written: Option<PathBuf>,
    is_current: bool,
}

impl Autosave {
    /// Also keeps the game in `path`, which must not hold anything but a saved game.
    pub fn copy_to(&mut self, path: &Path, lang: Lang) -> Result<(), String> {
        if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
            Store::read(path, lang)?;
        }
        let path = files::resolve(path);
        let lock = self
            .store
            .lock(&path)
            .map_err(|Busy| lang.open_elsewhere(&path.display().to_string()))?;
        self.copy = Some((path, lock));
        Ok(())
    }

    /// Keeps what the copy's file now holds from being lost to another game, and tells where.
    pub fn back_up_copy(&self, next: Option<&Table>, lang: Lang) -> Option<PathBuf> {
        let (path, _) = self.copy.as_ref()?;
        let (old, save) = Store::read(path, lang).ok()?;
        let folder = self
            .store
            .folder
            .as_ref()
            .filter(|_| next.is_none_or(|next| next.game() != old.game()))?
            .join(REPLACED);
        let kept = folder.join(&self.name);
        fs::create_dir_all(folder)
            .and_then(|()| files::write_atomically(&kept, &save.to_json()))
            .ok()
            .map(|()| kept)
    }

    pub(super) const fn store(&self) -> &Store {
        &self.store
    }

    /// What tells this game from every other, resumed or not.
    pub(super) fn id(&self) -> String {
        self.name.with_extension("").to_string_lossy().into_owned()
    }

    /// What the game is called in the store, if it is there as it stands.
    pub fn name(&self) -> Option<String> {
        self.name.to_str().filter(|_| self.is_current).map(str::to_owned)
    }

    pub const fn has_file(&self) -> bool {
        self.last_written.is_some()
    }

    /// Whether the last write reached the folder of saved games.
    pub const fn is_current(&self) -> bool {
        self.is_current
    }

    /// Leaves the last game's files as they are, its copy too.
    pub fn start_another(&mut self) {
        *self = self.store.autosave();
    }

    /// Saves a game that has, or once had, a person in it, and any copy. An error names the file.
    pub fn write(&mut self, table: &Table) -> Result<(), Event> {
        let mut save = Save::of(table);
        let copy = self.copy.as_ref().map(|(path, _)| path.clone());
        let copied = copy.as_ref().map_or(Ok(()), |path| {
            files::write_atomically(path, &save.to_json()).map_err(|error| naming(path, &error))
        });
        if table.setup().people() > 0 || self.has_file() {
            save.copy = copy.filter(|path| path.to_str().is_some());
            let written = self.keep(&save, table.game().to_move().is_some());
            self.is_current = written.is_ok();
            written.map_err(Event::NotSaved)?;
        }
        copied.map_err(Event::NotCopied)
    }

    fn keep(&mut self, save: &Save, is_unfinished: bool) -> Result<(), String> {
        let root = self.store.folder.as_ref().ok_or("HOME")?;
        if self.lock.is_none() {
            self.lock = self.store.lock(&root.join(UNFINISHED).join(&self.name)).ok().flatten();
        }
        let folder = root.join(if is_unfinished { UNFINISHED } else { FINISHED });
        let path = folder.join(&self.name);
        let written = fs::create_dir_all(&folder)
            .and_then(|()| files::write_atomically(&path, &save.to_json()));
        written.map_err(|error| naming(&folder, &error))?;
        if let Some(stale) = self.last_written.replace(path.clone()).filter(|last| *last != path) {
            let _ = fs::remove_file(stale);
        }
        Ok(())
    }
}

fn naming(path: &Path, error: &io::Error) -> String {
    format!("{}: {error}", path.display())
}
