//! Records on disk.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use sanban_app::record::Wanted;
use sanban_app::text::Lang;
use sanban_core::Reader;
use walkdir::{DirEntry, WalkDir};

use super::files;

/// Room for the 65,536 names that WTHOR can number.
const LARGEST_NAME_FILE: u64 = 2 << 20;

/// The federation's lists of names serve every file beside them.
pub const SHARED_LISTS: [&str; 2] = ["WTHOR", "WTH"];

/// An input that is open, with the options under which to read it.
pub struct Source {
    /// The file's, or empty if there is none.
    pub name: String,
    pub input: Box<dyn Read>,
    pub wanted: Wanted,
}

impl Source {
    /// Opens a file, or standard input for `-`. WTHOR's names are taken from beside the file.
    pub fn open(path: &Path, mut wanted: Wanted, lang: Lang) -> Result<Self, String> {
        let name = path.display().to_string();
        if path == Path::new("-") {
            return Ok(Self { name, input: Box::new(io::stdin()), wanted });
        }
        let file = File::open(path).map_err(|error| lang.cannot_read_file(&name, &error))?;
        if file.metadata().is_ok_and(|file| file.len() > Reader::LARGEST_FILE) {
            return Err(format!("{name}: {}", lang.too_large(Reader::LARGEST_FILE)));
        }
        let read = |list| files::read_bytes(File::open(list).ok()?, LARGEST_NAME_FILE).ok();
        wanted.name_files = name_files(path).map(|list| list.and_then(read).unwrap_or_default());
        Ok(Self { name, input: Box::new(file), wanted })
    }

    /// Text that was typed or pasted, and so is in no other encoding.
    pub fn text(text: &str, wanted: Wanted) -> Self {
        let input = Box::new(Cursor::new(text.to_owned()));
        Self { name: String::new(), input, wanted: Wanted { encoding: None, ..wanted } }
    }
}

/// The files in a folder and below it, by name and without hidden ones; or else `path` itself.
pub fn files_in(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    // What cannot be listed is passed on, so that opening it tells why.
    let file = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|path| path.is_file()),
        Err(error) => error.path().map(Path::to_owned),
    };
    entries.filter_map(file).collect()
}

/// The lists of players and tournaments for a WTHOR file: its own, or else the federation's.
pub fn name_files(path: &Path) -> [Option<PathBuf>; 2] {
    let own = path.file_stem().unwrap_or_default().to_string_lossy();
    // Lists that have a file of games under their own name are that file's alone.
    let is_shared = |stem: &&str| !path.with_file_name(format!("{stem}.wtb")).exists();
    ["JOU", "TRN"].map(|ending| {
        let stems = [&*own].into_iter().chain(SHARED_LISTS.into_iter().filter(is_shared));
        let names = stems.flat_map(|stem| {
            let lower = ending.to_lowercase();
            [
                format!("{stem}.{ending}"),
                format!("{stem}.{lower}"),
                format!("{}.{lower}", stem.to_lowercase()),
            ]
        });
        names.map(|name| path.with_file_name(name)).find(|path| path.is_file())
    })
}
