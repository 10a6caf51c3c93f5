//! One file with all that a person has stored, a line of JSON for each thing. It is written and read
//! in pieces, so its size has no limit. `docs/files.md` describes it, and every release must read it.

use std::collections::HashMap;
use std::time::Duration;

use sanban_app::coach::Progress;
use sanban_app::session::{Kind, Save, Session};
use sanban_app::text::{Lang, quoted};
use sanban_core::Record;
use sanban_library::{Added, GameId};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::home::digest;
use crate::library::blame;
use crate::records::MOST_FAULTS;
use crate::{Folder, Home, Saved};

const FORMAT: &str = "sanban-backup";
const VERSION: u64 = 1;
/// The saves, and the library's games, in one piece.
const SAVES: usize = 50;
const GAMES: usize = 2000;

#[derive(Serialize, Deserialize)]
struct Head {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Line {
    Progress(Box<RawValue>),
    Save { name: String, written_ms: u64, session: Box<RawValue> },
    Game(Box<RawValue>),
    End(bool),
}

/// Where a piece begins. Names and numbers keep their order while games are being played.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Start,
    AfterSave(String),
    AfterGame(GameId),
}

#[derive(Default, Serialize)]
pub struct Piece {
    pub content: String,
    pub next: Option<Place>,
    /// What cannot be read, and is left out.
    pub warnings: Vec<String>,
}

impl Piece {
    pub fn at(place: &Place, home: &dyn Home, lang: Lang) -> Self {
        let mut piece = Self::default();
        piece.next = match place {
            Place::Start => {
                piece.push(&Head { format: FORMAT.into(), version: VERSION });
                match home.progress(lang) {
                    Ok(progress) => piece.push(&Line::Progress(raw(progress.to_json()))),
                    Err(cause) => piece.warnings.push(cause),
                }
                Some(Place::AfterSave(String::new()))
            }
            Place::AfterSave(last) => Some(piece.saves(last, home, lang)),
            Place::AfterGame(last) => piece.games(*last, home, lang),
        };
        piece
    }

    fn saves(&mut self, last: &str, home: &dyn Home, lang: Lang) -> Place {
        let mut saves: Vec<_> = Folder::KEPT.into_iter().flat_map(|it| home.saves(it)).collect();
        saves.retain(|saved| *saved.name > *last);
        saves.sort_by(|one, other| one.name.cmp(&other.name));
        saves.truncate(SAVES);
        for saved in &saves {
            match home.whole(saved, lang) {
                Ok(session) => self.push(&Line::Save {
                    name: saved.name.clone(),
                    written_ms: saved.written.as_millis() as u64,
                    session: raw(session.to_json(None, web_time::Instant::now())),
                }),
                Err(cause) => self.warnings.push(cause),
            }
        }
        saves.pop().map_or(Place::AfterGame(0), |saved| Place::AfterSave(saved.name))
    }

    /// A library that cannot be used is no reason to go without a backup of the rest.
    fn games(&mut self, last: GameId, home: &dyn Home, lang: Lang) -> Option<Place> {
        let games = (home.open_library(lang))
            .and_then(|it| it.added_after(last, GAMES).map_err(blame(lang)));
        let mut next = None;
        for (id, json) in games.map_err(|cause| self.warnings.push(cause)).unwrap_or_default() {
            self.push(&Line::Game(raw(json)));
            next = Some(Place::AfterGame(id));
        }
        if next.is_none() {
            self.push(&Line::End(true));
        }
        next
    }

    fn push(&mut self, line: &impl Serialize) {
        self.content += &serde_json::to_string(line).expect("a line is plain data");
        self.content.push('\n');
    }
}

fn raw(json: String) -> Box<RawValue> {
    RawValue::from_string(json).expect("what we have written is JSON")
}

#[derive(Default, Serialize)]
pub struct Restored {
    /// Of saves and the library's games together.
    pub count: Added,
    /// Whether the backup's last line was among these.
    pub has_ended: bool,
    pub warnings: Vec<String>,
}

/// Adds some of a backup's lines, of which the first must be its first. Nothing that is there is replaced.
pub fn restore(lines: &[u8], home: &dyn Home, lang: Lang) -> Result<Restored, String> {
    let lines = lines.strip_prefix("\u{feff}".as_bytes()).unwrap_or(lines);
    let mut lines = lines.split(|&byte| byte == b'\n').filter(|it| !it.trim_ascii().is_empty());
    let head = lines.next().and_then(|line| serde_json::from_slice::<Head>(line).ok());
    let head = head.filter(|head| head.format == FORMAT).ok_or_else(|| lang.not_a_backup())?;
    if head.version > VERSION {
        return Err(lang.newer_save(head.version, VERSION));
    }

    let everywhere = Folder::KEPT.into_iter().chain([Folder::Deleted]);
    let mut taken: HashMap<_, _> =
        everywhere.flat_map(|it| home.saves(it)).map(|it| (it.name.to_lowercase(), it)).collect();
    let (mut restored, mut library) = (Restored::default(), home.open_library(lang)?);
    let mut import = library.import();
    for line in lines {
        match read(line, lang) {
            Ok(Read::Progress(theirs)) => {
                home.change_progress(&|ours| ours.merge(&theirs), lang)?
            }
            Ok(Read::Save(saved, session)) => match free_name(&saved, &session, &taken, home) {
                Some(name) => {
                    let saved = Saved { name, ..saved };
                    home.add(&saved, &session, lang)?;
                    taken.insert(saved.name.to_lowercase(), saved);
                    restored.count.added += 1;
                }
                None => restored.count.known += 1,
            },
            Ok(Read::Game(record)) => import.add(*record).map_err(blame(lang))?,
            Ok(Read::End) => restored.has_ended = true,
            Err(cause) => restored.warnings.push(lang.damaged_backup(&cause)),
        }
        restored.warnings.truncate(MOST_FAULTS);
    }
    let games = import.finish().map_err(blame(lang))?;
    restored.count.added += games.added;
    restored.count.known += games.known;
    Ok(restored)
}

enum Read {
    Progress(Progress),
    Save(Saved, Box<Session>),
    Game(Box<Record>),
    End,
}

/// A backup may be a stranger's: no name in it becomes a path, and no player in it a program.
fn read(line: &[u8], lang: Lang) -> Result<Read, String> {
    Ok(match serde_json::from_slice(line).map_err(|error| lang.bad_json(&error))? {
        Line::Progress(json) => Read::Progress(
            Progress::from_json(json.get()).map_err(|it| it.in_lang(lang).to_owned())?,
        ),
        Line::Save { name, written_ms, session } => {
            let session = Save::from_json(session.get(), lang).and_then(|it| it.session(lang));
            let session = session.map_err(|cause| format!("{}: {cause}", quoted(&name)))?;
            let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-';
            let is_ours =
                |stem: &str| stem.len() < 80 && stem.starts_with('2') && stem.chars().all(is_plain);
            let name = match name.strip_suffix(".json") {
                Some(stem) if is_ours(stem) => name,
                _ => format!("{}.json", digest(name.as_bytes())),
            };
            let (folder, written) = (Folder::of(&session), Duration::from_millis(written_ms));
            Read::Save(Saved { folder, name, written }, session.without_outside_players().into())
        }
        Line::Game(json) => {
            Read::Game(Record::from_json(json.get()).map_err(|it| lang.record_error(&it))?.into())
        }
        Line::End(_) => Read::End,
    })
}

/// The name to keep a session by, unless it is here already. One that has gone another way here is
/// kept beside it.
fn free_name(
    saved: &Saved,
    session: &Session,
    taken: &HashMap<String, Saved>,
    home: &dyn Home,
) -> Option<String> {
    let json = |session: &Session| serde_json::to_vec(session.record()).unwrap_or_default();
    let covers = |ours: Session| {
        let is_earlier_stage = session.kind() == Kind::Game
            && !session.record().has_variations()
            && session.game().moves().len() < ours.game().moves().len()
            && ours.game().moves().starts_with(session.game().moves());
        is_earlier_stage || json(&ours) == json(session)
    };
    let mut name = saved.name.clone();
    while let Some(here) = taken.get(&name.to_lowercase()) {
        if here.folder != Folder::Deleted && home.whole(here, Lang::En).is_ok_and(covers) {
            return None;
        }
        let stem = saved.name.trim_end_matches(".json");
        name = format!("{stem}-{}.json", digest(&[name.as_bytes(), &json(session)].concat()));
    }
    Some(name)
}
