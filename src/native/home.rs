//! The data folder as the page's requests see it.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant, UNIX_EPOCH};

use sanban_api::library::trouble;
use sanban_api::{Folder, Home, Saved};
use sanban_app::coach::Progress;
use sanban_app::session::Session;
use sanban_app::text::Lang;
use sanban_library::Library;

use super::store::record_of;
use super::{Store, files};

impl Store {
    pub fn path(&self, saved: &Saved) -> PathBuf {
        self.root().map(|root| root.join(saved.folder.name()).join(&saved.name)).unwrap_or_default()
    }
}

impl Home for Store {
    fn now(&self) -> Duration {
        UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn saves(&self, folder: Folder) -> Vec<Saved> {
        let saved = |path: PathBuf| {
            let written = fs::metadata(&path).ok()?.modified().ok()?.duration_since(UNIX_EPOCH);
            let name = path.file_name()?.to_str()?.to_owned();
            Some(Saved { folder, name, written: written.unwrap_or_default() })
        };
        self.list(folder).into_iter().filter_map(saved).collect()
    }

    fn edited(&self, saved: &Saved) -> Duration {
        let written = fs::metadata(record_of(&self.path(saved))).and_then(|it| it.modified());
        written.ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok()).unwrap_or(saved.written)
    }

    fn outline(&self, saved: &Saved, lang: Lang) -> Result<Session, String> {
        Self::peek(&self.path(saved), lang)
    }

    fn whole(&self, saved: &Saved, lang: Lang) -> Result<Session, String> {
        Ok(Self::load(&self.path(saved), lang)?.0)
    }

    fn add(&self, saved: &Saved, session: &Session, lang: Lang) -> Result<(), String> {
        let mut autosave = self.autosave().named(&saved.name);
        autosave.write(session, Instant::now()).map_err(|cause| cause.in_lang(lang).to_owned())?;
        let (path, written) = (self.path(saved), UNIX_EPOCH + saved.written.min(self.now()));
        files::set_modified(&path, written).map_err(|error| lang.io_error_at(&path, &error))
    }

    fn restore(&self, saved: &Saved, lang: Lang) -> Result<(), String> {
        let path = self.path(saved);
        Self::restore(&path).map_err(|error| lang.io_error_at(&path, &error))
    }

    fn progress(&self, lang: Lang) -> Result<Progress, String> {
        self.progress(lang)
    }

    fn change_progress(&self, change: &dyn Fn(&mut Progress), lang: Lang) -> Result<(), String> {
        self.rewrite_progress(change).map(drop).map_err(|cause| cause.in_lang(lang).to_owned())
    }

    fn open_library(&self, lang: Lang) -> Result<Library, String> {
        let root = self.root().map_err(|cause| cause.in_lang(lang).to_owned())?;
        fs::create_dir_all(root).map_err(|error| lang.library_unusable(&lang.io_error(&error)))?;
        Library::open(&root.join("library.sqlite")).map_err(|error| trouble(&error, lang))
    }
}
