//! The files that a half-typed path could mean.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use percent_encoding::percent_decode_str;
use sanban_library::searchable;

const PARENT: &str = "..";

#[derive(Default)]
pub struct Folder {
    typed: String,
    /// What is in the typed folder, folders first, and those with a separator at their end.
    names: Vec<String>,
}

impl Folder {
    pub fn current() -> Self {
        Self { typed: String::new(), names: names_in("") }
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn set_typed(&mut self, typed: String) {
        if split(&typed).0 != split(&self.typed).0 {
            self.names = names_in(split(&typed).0);
        }
        self.typed = typed;
    }

    /// Whether what is typed can only be a path, and not moves.
    pub fn is_path(&self) -> bool {
        self.typed.is_empty() || !split(&self.typed).0.is_empty() && !self.typed.contains("://")
    }

    /// The names that hold what is typed after the folder: the very name first, hidden ones only on request.
    pub fn shown(&self) -> Vec<&str> {
        let part = split(&self.typed).1;
        let wanted = searchable(part);
        let is_shown = |name: &&str| {
            let is_hidden = name.starts_with('.') && !name.starts_with(PARENT);
            (!is_hidden || part.starts_with('.')) && searchable(name).contains(&wanted)
        };
        let mut shown: Vec<_> = self.names.iter().map(String::as_str).filter(is_shown).collect();
        shown.sort_by_key(|name| name.trim_end_matches(is_separator) != part);
        shown
    }

    pub fn path(&self, row: usize) -> Option<PathBuf> {
        Some(expand(split(&self.typed).0).join(self.shown().get(row)?))
    }

    /// Types the rest of a row's name.
    pub fn complete(&mut self, row: usize) {
        let Some(&name) = self.shown().get(row) else { return };
        let folder = split(&self.typed).0;
        let (outer, inner) = split(folder.trim_end_matches(is_separator));
        let goes_up = name.trim_end_matches(is_separator) == PARENT
            && !["", ".", PARENT, "~"].contains(&inner);
        self.set_typed(if goes_up { outer.to_owned() } else { format!("{folder}{name}") });
    }
}

/// The folder, with its last separator, and the start of a name in it.
fn split(typed: &str) -> (&str, &str) {
    typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1))
}

fn expand(folder: &str) -> PathBuf {
    match (Path::new(folder).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => Path::new(".").join(folder),
    }
}

/// Only ordinary files are offered: reading a pipe or a device could hang the screen.
fn names_in(folder: &str) -> Vec<String> {
    let Ok(entries) = expand(folder).read_dir() else { return Vec::new() };
    let name = |entry: std::fs::DirEntry| {
        let (name, kind) = (entry.file_name().into_string().ok()?, entry.path().metadata().ok()?);
        if kind.is_dir() {
            Some(format!("{name}{MAIN_SEPARATOR}"))
        } else {
            kind.is_file().then_some(name)
        }
    };
    let mut names: Vec<_> = entries.flatten().filter_map(name).collect();
    names.sort_by_cached_key(|name| (!name.ends_with(is_separator), name.to_lowercase()));
    names.insert(0, format!("{PARENT}{MAIN_SEPARATOR}"));
    names
}

/// The file or folder that a paste names. A terminal quotes or escapes a file that is dropped on it.
pub fn pasted_path(text: &str) -> Option<PathBuf> {
    let text = text.trim();
    let text = text.strip_prefix("file://").map_or_else(|| text.to_owned(), path_of_url);
    let unquoted =
        shell_words::split(&text).ok().filter(|words| words.len() == 1).map(|words| words.concat());
    let names = [text.trim_matches('"').to_owned()].into_iter().chain(unquoted);
    let mut paths = names.filter(|name| !name.is_empty()).map(|name| expand(&name));
    paths.find(|path| path.is_file() || path.is_dir())
}

/// On Windows the slash before the drive is no part of the path.
fn path_of_url(url: &str) -> String {
    let path = if cfg!(windows) { url.trim_start_matches('/') } else { url };
    percent_decode_str(path).decode_utf8_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_is_found_however_the_terminal_spells_it() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("棋譜 (1).sgf");
        std::fs::write(&file, "").unwrap();
        let url = format!("file://{}/%E6%A3%8B%E8%AD%9C%20%281%29.sgf", folder.path().display());
        for pasted in [url, format!("\"{}\"", file.display()), format!("'{}' ", file.display())] {
            assert_eq!(pasted_path(&pasted).as_ref(), Some(&file), "{pasted}");
        }
    }
}
