//! All the rooms. One with nobody in it is only a small file; the first browser to enter wakes it.
//! So a restart of the server is nothing special to a room.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use sanban_api::{Rooms as _, Saved};
use sanban_app::form::Choices;
use sanban_app::host::Storage;
use sanban_app::page::{Draft, Problem};
use sanban_app::room::{Message, Request, SavedRoom, Source, Token, Visitor};
use sanban_app::session::{Answer, Job, Kind, Session};
use sanban_app::text::{Lang, Wording};
use sanban_core::{Engine, GameKind};

use super::background_job::BackgroundJob;
use super::room_files::RoomFiles;
use super::{limits, lock, room_thread};
use crate::native::{Autosave, Pool, Settings, Store};

struct Entry {
    saved: SavedRoom,
    changed: SystemTime,
    /// Present while the room is awake.
    inbox: Option<Sender<Message>>,
}

pub struct Rooms {
    /// Whoever has it is the host.
    pub key: Token,
    /// Can be exchanged for the key, once. It is what a browser is started with, since every user of
    /// a machine can read a command line.
    pub voucher: Mutex<Option<Token>>,
    pub store: Store,
    pub pool: Arc<Pool>,
    /// The start of every address that friends are given.
    pub origin: String,
    pub is_on_lan: bool,
    /// The language of the terminal that started the server.
    pub lang: Lang,
    settings: Mutex<Settings>,
    background_job: Mutex<Option<BackgroundJob>>,
    files: RoomFiles,
    entries: Mutex<HashMap<Token, Entry>>,
}

impl Rooms {
    /// Also gives a warning for each room whose file cannot be read, and one if none can be written.
    pub fn new(
        settings: Settings,
        store: Store,
        lang: Lang,
        origin: String,
        is_on_lan: bool,
    ) -> (Arc<Self>, Vec<String>) {
        let (files, mut warnings) = (RoomFiles::new(store.root().ok()), Vec::new());
        let key = files.key();
        // An old key is written again too, which tells before the first game whether saving works.
        if let Err(error) = files.write_key(key) {
            warnings.push(lang.cannot_save_rooms(&lang.io_error(&error)));
        }
        let mut entries = HashMap::new();
        for room in files.read_all(lang) {
            let Ok((mut saved, changed)) = room.map_err(|cause| warnings.push(cause)) else {
                continue;
            };
            if let Source::Record(_) = saved.game
                && let Ok(study) = saved.game.held(Default::default, lang)
            {
                saved.game = source(&study, &store);
                let _ = files.write(&saved);
            }
            entries.insert(saved.token, Entry { saved, changed, inbox: None });
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = cores.clamp(*limits::ENGINE_THREADS.start(), *limits::ENGINE_THREADS.end());
        let pool = Pool::start(threads, || Engine::with_memory(limits::ENGINE_MEMORY / threads));
        let rooms = Self {
            key,
            voucher: Mutex::default(),
            store,
            pool,
            origin,
            is_on_lan,
            lang,
            settings: Mutex::new(settings),
            background_job: Mutex::default(),
            files,
            entries: Mutex::new(entries),
        };
        (Arc::new(rooms), warnings)
    }

    /// The host's key, for whoever shows it or the voucher.
    pub fn redeem(&self, token: Token) -> Option<Token> {
        (token == self.key || lock(&self.voucher).take_if(|it| *it == token).is_some())
            .then_some(self.key)
    }

    fn room_of(&self, name: &str) -> Option<Token> {
        let holds = |it: &&Entry| it.saved.saved_as() == Some(name);
        lock(&self.entries).values().find(holds).map(|it| it.saved.token)
    }

    /// The oldest sleeping room of the host's own makes way if it must. Its game stays saved.
    fn add(&self, saved: SavedRoom) -> Result<Token, Problem> {
        let (mut entries, token) = (lock(&self.entries), saved.token);
        if entries.len() >= limits::ROOMS {
            let idle = entries.values().filter(|it| it.inbox.is_none() && !it.saved.is_shared);
            let oldest =
                idle.min_by_key(|it| it.changed).ok_or(Problem::TooManyRooms(limits::ROOMS))?;
            let oldest = oldest.saved.token;
            entries.remove(&oldest);
            self.files.remove(oldest);
        }
        entries
            .insert(token, Entry { saved: saved.clone(), changed: SystemTime::now(), inbox: None });
        drop(entries);
        // The room tries again when it wakes, and tells the host if it fails.
        let _ = self.files.write(&saved);
        Ok(token)
    }

    /// The longest message that a room's sockets may send.
    pub fn message_bytes(&self, room: Option<Token>) -> usize {
        let is_own = room.and_then(|room| Some(!lock(&self.entries).get(&room)?.saved.is_shared));
        if is_own == Some(true) { limits::OWN_MESSAGE_BYTES } else { limits::MESSAGE_BYTES }
    }

    /// The room for friends that was used last, or else a new one.
    pub fn party_room(&self) -> Result<Token, Problem> {
        let latest = self.shared().first().map(|saved| saved.token);
        latest.map_or_else(|| self.start(&self.store, &Draft::for_a_party(), self.lang), Ok)
    }

    pub fn enter(
        self: &Arc<Self>,
        room: Token,
        visitor: Visitor,
        token: Option<Token>,
    ) -> Result<Visit, Problem> {
        static VISITS: AtomicU64 = AtomicU64::new(0);
        let (mut entries, is_host) = (lock(&self.entries), visitor.is_host());
        let entry = entries.get_mut(&room).filter(|it| it.saved.is_shared || is_host);
        let entry = entry.ok_or(Problem::NoRoom)?;
        let inbox = entry.inbox.get_or_insert_with(|| {
            let (inbox, messages) = mpsc::channel();
            room_thread::start(self.clone(), entry.saved.clone(), inbox.clone(), messages);
            inbox
        });
        let id = VISITS.fetch_add(1, Ordering::Relaxed);
        let _ = inbox.send(Message::Arrive(id, visitor, token));
        Ok(Visit { id, inbox: inbox.clone() })
    }

    /// The store's own reasons for a failure name files, which are no business of a guest's.
    pub fn take_up(&self, saved: &SavedRoom) -> Result<(Session, Autosave), Problem> {
        let (store, lang) = (&self.store, self.lang);
        let taken = match saved.saved_as() {
            Some(name) => {
                let path = store.find(name).ok_or(Problem::GameAway)?;
                store.resume(&path, lang).map_err(|_| Problem::GameAway)?
            }
            None => {
                let progress = || store.progress(lang).unwrap_or_default();
                (saved.game.held(progress, lang)?, store.autosave())
            }
        };
        if taken.0.has_outside_player() { Err(Problem::BuiltInOnly) } else { Ok(taken) }
    }

    pub fn save(&self, saved: &SavedRoom) -> Result<(), Wording> {
        match lock(&self.entries).get_mut(&saved.token) {
            Some(entry) => (entry.saved, entry.changed) = (saved.clone(), SystemTime::now()),
            None => return Ok(()),
        }
        self.files.write(saved)
    }

    /// Lets a room sleep, unless something has just come for it, which is then handed back.
    /// `let_go` is called first, so that the next to wake finds the game's file free.
    pub fn rest(
        &self,
        room: Token,
        messages: &Receiver<Message>,
        let_go: impl FnOnce(),
    ) -> Option<Message> {
        let mut entries = lock(&self.entries);
        if let Ok(message) = messages.try_recv() {
            return Some(message);
        }
        let_go();
        entries.get_mut(&room)?.inbox = None;
        None
    }

    /// Forgets a room, and has its thread end. Its game stays saved.
    pub fn close(&self, room: Token) {
        let inbox = lock(&self.entries).remove(&room).and_then(|entry| entry.inbox);
        inbox.into_iter().for_each(|inbox| _ = inbox.send(Message::Close));
        self.files.remove(room);
    }
}

impl sanban_api::Rooms for Rooms {
    fn choices(&self) -> Choices {
        lock(&self.settings).choices.clone()
    }

    fn remember(&self, change: &dyn Fn(&mut Choices)) {
        let _ = lock(&self.settings).change(self.lang, change);
    }

    fn shared(&self) -> Vec<SavedRoom> {
        let entries = lock(&self.entries);
        let mut shared: Vec<_> = entries.values().filter(|it| it.saved.is_shared).collect();
        shared.sort_by_key(|it| std::cmp::Reverse(it.changed));
        shared.into_iter().map(|it| it.saved.clone()).collect()
    }

    fn open(&self, session: &Session, is_shared: bool) -> Result<Token, Problem> {
        self.add(SavedRoom::new(source(session, &self.store), is_shared))
    }

    fn resume(&self, saved: &Saved) -> Result<Token, Problem> {
        let add = || self.add(SavedRoom::new(Source::Saved(saved.name.clone()), false));
        self.room_of(&saved.name).map_or_else(add, Ok)
    }

    /// Waits for the room to let go of the game.
    fn delete(&self, saved: &Saved, lang: Lang) -> Result<(), Problem> {
        let (path, room) = (self.store.path(saved), self.room_of(&saved.name));
        if self.shared().iter().any(|shared| Some(shared.token) == room) {
            return Err(Problem::Invalid(lang.close_its_room_first()));
        }
        room.into_iter().for_each(|room| self.close(room));
        let attempt = |number| {
            std::thread::sleep(number * Duration::from_millis(10));
            self.store.delete(&path).ok()
        };
        let deleted =
            (0..if room.is_some() { 25 } else { 1 }).find_map(attempt).ok_or(Problem::GameAway)?;
        deleted.map_err(|error| Problem::Invalid(lang.io_error_at(&path, &error)))
    }

    fn engine(&self, _: GameKind) -> Result<Engine, Problem> {
        Ok(Engine::new())
    }

    fn work(&self, _: GameKind, job: Option<Job>) -> Result<Vec<Answer>, Problem> {
        let mut running = lock(&self.background_job);
        running.take_if(|it| job.as_ref().is_none_or(|job| job.revision != it.revision));
        let Some(job) = job else { return Ok(Vec::new()) };
        Ok(running.get_or_insert_with(|| BackgroundJob::start(job, self.pool.clone())).answers())
    }
}

/// A study goes to the store at once, so that a sleeping room holds nothing large.
fn source(session: &Session, store: &Store) -> Source {
    let (mut autosave, now) = (store.autosave(), Instant::now());
    if session.kind() == Kind::Study {
        let _ = autosave.save(session, now);
    }
    autosave.name().map_or_else(|| Source::holding(session, now), Source::Saved)
}

/// A socket's place in a room. Dropping it is leaving.
pub struct Visit {
    id: u64,
    inbox: Sender<Message>,
}

impl Visit {
    pub fn ask(&self, request: Request) {
        let _ = self.inbox.send(Message::Request(self.id, request));
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.inbox.send(Message::Leave(self.id));
    }
}
