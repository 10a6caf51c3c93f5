//! What the page in `web/` asks outside a room. The server and the static site both answer with
//! [`Call::answer`], and each supplies only a [`Home`] and its [`Rooms`].
//!
//! The site does a request over again once it has fetched what that was missing, so a request
//! must change nothing but through those two.

#[cfg(feature = "library")]
pub mod backup;
mod first_page;
mod home;
#[cfg(feature = "library")]
pub mod insights;
#[cfg(feature = "library")]
pub mod library;
#[cfg(feature = "library")]
mod records;
mod rooms;

use sanban_app::form::Practice;
use sanban_app::page::{Draft, Problem, RELEASE, lessons, link, puzzles};
use sanban_app::session::Session;
use sanban_app::text::Lang;
use sanban_core::{GameKind, Record};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

pub use home::{DELETED_FOR, Folder, Home, Saved, digest};
pub use rooms::Rooms;

/// The longest line of a backup, which is that of the largest study.
pub const LONGEST_LINE: usize = 64 << 20;

/// One request of the host's.
pub struct Call<'a> {
    pub home: &'a dyn Home,
    pub rooms: &'a dyn Rooms,
    pub lang: Lang,
    /// A GET has none.
    pub body: Option<&'a [u8]>,
    /// Where the body is a file, what is said of it, as JSON.
    pub reading: Option<&'a [u8]>,
}

/// The most bytes in the body of a request for `path`.
pub fn largest_body(path: &str) -> usize {
    match path {
        "restore" => LONGEST_LINE,
        "records" | "library/add" => 16 << 20,
        "links" => 2 * link::LONGEST,
        _ => 4 << 10,
    }
}

/// Whether a request is answered only with the feature `library`.
pub fn needs_library(path: &str) -> bool {
    matches!(
        path.split('/').next(),
        Some("records" | "library" | "insights" | "backup" | "restore")
    )
}

impl Call<'_> {
    /// `path` is what follows `api/`.
    pub fn answer(&self, path: &str) -> Result<Json, Problem> {
        let (home, lang) = (self.home, self.lang);
        let method = if self.body.is_some() { "POST" } else { "GET" };
        match (method, &*path.split('/').collect::<Vec<_>>()) {
            ("GET", ["home"]) => Ok(first_page::describe(self)),
            ("GET", ["folders", folder, first]) => {
                let folder = serde_json::from_value(json!(folder)).or(Err(Problem::NotFound))?;
                Ok(first_page::list(self, folder, first.parse().or(Err(Problem::NotFound))?))
            }
            ("POST", ["saves", id]) => first_page::resume(self, id),
            ("POST", ["saves", id, "delete"]) => first_page::delete(self, id),
            ("POST", ["saves", id, "restore"]) => first_page::restore(self, id),
            ("POST", ["form"]) => {
                let draft: Draft = self.read()?;
                draft.describe(&self.rooms.choices(), home.standing(draft.game), lang)
            }
            ("POST", ["rooms"]) => {
                Ok(json!({"room": self.rooms.start(home, &self.read()?, lang)?}))
            }
            ("POST", ["studies"]) => {
                let session = self.read::<Draft>()?.session(&Default::default(), None, lang)?;
                self.enter(&Session::study(Record::new(session.game().clone())))
            }
            ("POST", ["links"]) => self.enter(&Session::study(link::read(self.bytes(), lang)?)),
            ("GET", ["puzzles"]) => Ok(puzzles::describe(home.progress(lang), lang)),
            ("POST", ["puzzles"]) => {
                let progress = home.progress(lang).unwrap_or_default();
                self.enter(&self.read::<Practice>()?.session(&progress, lang)?)
            }
            ("GET", ["lessons"]) => Ok(lessons::describe(home.progress(lang), lang)),
            ("POST", ["lessons"]) => {
                let progress = home.progress(lang).unwrap_or_default();
                self.enter(&self.read::<lessons::Choice>()?.session(&progress, lang)?)
            }
            ("POST", ["drills"]) => {
                self.enter(&self.read::<puzzles::Drills>()?.session(&home.progress(lang)?, lang)?)
            }
            #[cfg(feature = "library")]
            (method, parts) if needs_library(path) => self.answer_with_library(method, parts),
            _ => Err(Problem::NotFound),
        }
    }

    #[cfg(feature = "library")]
    fn answer_with_library(&self, method: &str, path: &[&str]) -> Result<Json, Problem> {
        let (home, lang) = (self.home, self.lang);
        match (method, path) {
            ("POST", ["records"]) => records::open(self),
            ("POST", ["backup"]) => Ok(json!(backup::Piece::at(&self.read()?, home, lang))),
            ("POST", ["restore"]) => Ok(json!(backup::restore(self.bytes(), home, lang)?)),
            ("POST", ["library", "search"]) => library::search(self),
            ("POST", ["library", "values"]) => library::values(self),
            ("POST", ["library", "export"]) => library::export(self),
            ("POST", ["library", "add"]) => library::add(self),
            ("POST", ["library", "games", id]) => {
                library::open(self, id.parse().or(Err(Problem::NotFound))?)
            }
            ("POST", ["library", "games", id, "remove"]) => {
                library::remove(self, id.parse().or(Err(Problem::NotFound))?)
            }
            (_, ["library", "names"]) => library::own_names(self),
            ("POST", ["insights"]) => insights::answer(self),
            _ => Err(Problem::NotFound),
        }
    }

    fn bytes(&self) -> &[u8] {
        self.body.unwrap_or_default()
    }

    fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_json::from_slice(self.bytes()).or(Err(Problem::Unreadable))
    }

    #[cfg(feature = "library")]
    fn reading<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_json::from_slice(self.reading.unwrap_or(b"{}")).or(Err(Problem::Unreadable))
    }

    /// Opens a room of the host's own, to which the page then goes.
    fn enter(&self, session: &Session) -> Result<Json, Problem> {
        Ok(json!({"room": self.rooms.open(session, false)?}))
    }
}

/// The page's labels, which anybody may ask for.
pub fn words(lang: Lang) -> Json {
    let games: Vec<_> = GameKind::ALL.iter().map(|&game| (game, lang.game_name(game))).collect();
    json!({"lang": lang, "words": lang.page_words(), "games": games, "release": RELEASE})
}
