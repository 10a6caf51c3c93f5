//! The server's own files: the host's key, and a file for each room.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use sanban_app::room::{SavedRoom, Token};
use sanban_app::text::{Lang, Wording};

use crate::native::files;

pub struct RoomFiles {
    /// `None` where the person has no home.
    folder: Option<PathBuf>,
}

impl RoomFiles {
    pub fn new(data_folder: Option<&Path>) -> Self {
        Self { folder: data_folder.map(|folder| folder.join("web")) }
    }

    /// The same key as last time, so that an open page stays the host's. Where none can be kept,
    /// it lasts for this run.
    pub fn key(&self) -> Token {
        let read =
            |folder: &PathBuf| files::read_file(&folder.join("key")).ok()?.trim().parse().ok();
        self.folder.as_ref().and_then(read).unwrap_or_else(Token::fresh)
    }

    pub fn write_key(&self, key: Token) -> io::Result<()> {
        self.put("key", &format!("{key}\n"))
    }

    /// Each room with when it last changed, or a warning for a file that is not one.
    pub fn read_all(
        &self,
        lang: Lang,
    ) -> impl Iterator<Item = Result<(SavedRoom, SystemTime), String>> {
        self.folder.iter().flat_map(|folder| files::json_files(folder)).map(move |path| {
            read_room(&path, lang)
                .map_err(|cause| lang.left_as_it_is(&path.display().to_string(), &cause))
        })
    }

    pub fn write(&self, room: &SavedRoom) -> Result<(), Wording> {
        self.put(&file_of(room.token), &room.to_json())
            .map_err(|error| Wording::new(|lang| lang.io_error(&error)))
    }

    pub fn remove(&self, room: Token) {
        if let Some(folder) = &self.folder {
            let _ = fs::remove_file(folder.join(file_of(room)));
        }
    }

    /// These files hold secrets, so their folder is closed to the machine's other users.
    fn put(&self, name: &str, text: &str) -> io::Result<()> {
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        #[cfg(unix)]
        fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        files::write_atomically(&folder.join(name), text)
    }
}

fn file_of(room: Token) -> String {
    format!("{room}.json")
}

fn read_room(path: &Path, lang: Lang) -> Result<(SavedRoom, SystemTime), String> {
    let text = files::read_file(path).map_err(|error| lang.io_error(&error))?;
    let changed = path.metadata().and_then(|file| file.modified());
    let room = SavedRoom::from_json(&text).map_err(|cause| cause.in_lang(lang).to_owned())?;
    // A copy under another name would never be brought up to date, or removed with its room.
    if !path.ends_with(file_of(room.token)) {
        return Err(lang.misnamed_room(&file_of(room.token)));
    }
    Ok((room, changed.unwrap_or(SystemTime::UNIX_EPOCH)))
}
