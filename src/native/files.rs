//! Where the program keeps things, and how it reads and writes them without losing any.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::lock;

/// Far above any record or settings file, and small enough to refuse `/dev/zero` at once.
pub const LARGEST_INPUT: u64 = 64 << 20;

/// The folder of the settings file.
pub fn config_folder() -> Option<PathBuf> {
    folder(|platform| platform.config_dir())
}

/// The folder of saved games.
pub fn data_folder() -> Option<PathBuf> {
    folder(|platform| platform.data_dir())
}

fn folder(pick: fn(&dyn BaseStrategy) -> PathBuf) -> Option<PathBuf> {
    match std::env::var_os("SANBAN_HOME") {
        Some(home) if !home.is_empty() => Some(home.into()),
        _ => Some(pick(&etcetera::base_strategy::choose_native_strategy().ok()?).join("sanban")),
    }
}

/// Reads all of a text, which must be UTF-8, or UTF-16 with a byte-order mark.
pub fn read_text(source: impl Read) -> io::Result<String> {
    match encoding_rs::UTF_8.decode(&read_bytes(source, LARGEST_INPUT)?) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(ErrorKind::InvalidData.into()),
    }
}

pub fn read_file(path: &Path) -> io::Result<String> {
    read_text(File::open(path)?)
}

/// Like [`read_file`], for a file that need not exist yet.
pub fn read_file_if_any(path: &Path) -> io::Result<Option<String>> {
    match read_file(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some),
    }
}

/// Like [`read_file`], for text of which only the ASCII matters: the rest may be in any encoding.
pub fn read_file_loosely(path: &Path, largest: u64) -> io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(File::open(path)?, largest)?).0.into_owned())
}

pub fn read_bytes(source: impl Read, largest: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(largest + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > largest { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// The JSON files in a folder, which need not exist.
pub fn json_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|end| end == "json")).collect()
}

pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(time)
}

/// The one name of a file that need not exist yet.
pub fn resolve(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_real_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(in_real_folder).unwrap_or(path)
}

/// Whether `written` is the file `read`, which may be `-` for standard input.
pub fn is_same(read: &Path, written: &Path) -> bool {
    let is_stdin = read == Path::new("-");
    #[cfg(unix)]
    {
        let read = if is_stdin { rustix::fs::fstat(io::stdin()) } else { rustix::fs::stat(read) };
        let identity = |file: rustix::fs::Stat| (file.st_dev, file.st_ino);
        read.is_ok_and(|read| rustix::fs::stat(written).map(identity) == Ok(identity(read)))
    }
    #[cfg(not(unix))]
    {
        use same_file::Handle;
        let read = if is_stdin { Handle::stdin() } else { Handle::from_path(read) };
        read.is_ok_and(|read| Handle::from_path(written).is_ok_and(|written| written == read))
    }
}

/// Replaces a file so that a crash at any moment leaves either the old one or the new.
pub fn write_atomically(path: &Path, content: &(impl AsRef<[u8]> + ?Sized)) -> io::Result<()> {
    let mut new = Replacement::begin(path)?;
    new.file().write_all(content.as_ref())?;
    new.commit()
}

/// A file that is written beside the one that it will replace. Dropped, it leaves no trace.
/// A file's draft always has the same name, so the next write clears away what a kill has left.
pub struct Replacement {
    // The name goes before the lock does, or it might by then be another writer's.
    draft: tempfile::TempPath,
    file: File,
    path: PathBuf,
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        // A link is followed, so that it stays a link.
        let path = resolve(path);
        let old = fs::metadata(&path).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            // A rename would put a file in the place of a pipe or a device.
            Some(old) if !old.is_file() => return Err(ErrorKind::NotSeekable.into()),
            _ => {}
        }
        let name = path.file_name().ok_or(ErrorKind::NotFound)?;
        let draft = path.with_file_name(format!(".sanban-{}", lock::short_name(name.as_ref())));
        let file = lock::create_locked(&draft)?;
        let new = Self { draft: tempfile::TempPath::try_from_path(draft)?, file, path };
        if let Some(old) = old {
            new.file.set_permissions(old.permissions())?;
        }
        Ok(new)
    }

    /// Has the draft removed if a signal ends the program, for one that takes long to write.
    pub fn tidy_on_termination(self) -> Self {
        static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);
        *DRAFT.lock().unwrap_or_else(PoisonError::into_inner) = Some(self.draft.to_path_buf());
        super::signals::on_termination(|| {
            _ = DRAFT.lock().unwrap_or_else(PoisonError::into_inner).take().map(fs::remove_file);
        });
        self
    }

    pub const fn file(&mut self) -> &mut File {
        &mut self.file
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.file.sync_all()?;
        // On Windows the draft's own `persist` cannot replace a file that somebody is reading.
        fs::rename(&self.draft, &self.path)?;
        self.draft.disable_cleanup(true);
        // Until its folder is synced, a power cut can undo a rename. Windows cannot open a folder.
        let _ = self.path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}
