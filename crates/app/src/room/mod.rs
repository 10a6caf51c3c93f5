//! A room: one session, and the pages around it. One's own games are rooms that nobody else can
//! enter. Like a session it does no input or output, and time is an argument.

mod export;
mod members;
mod request;
mod rights;
mod saved;
mod scene;
mod seating;
#[cfg(test)]
mod tests;
mod timer;
mod token;
mod undo;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use sanban_core::Seat;
use serde_json::Value as Json;
use web_time::Instant;

use crate::form::Choices;
use crate::host::{Host, MoveDelay, RETRY, Storage, Workers};
use crate::page::Problem;
use crate::session::{Answer, Command, Event, Refusal, Session};
use crate::text::{Lang, Wording};
pub use members::MOST_MEMBERS;
use members::MemberId;
pub use request::Request;
pub use saved::{SavedRoom, Source};
pub use token::Token;

/// Comings and goings are shown to a crowd at most this often, or its arrival would be sent to all at each step.
const NEWS_INTERVAL: Duration = Duration::from_millis(100);
const CROWD: usize = 16;

/// What a room stores beside its session.
pub trait RoomStorage: Storage {
    /// The session's name in the store, if it is there as it stands.
    fn saved_as(&self) -> Option<String>;
    fn save_room(&mut self, room: &SavedRoom) -> Result<(), Wording>;
    fn choices(&self) -> Choices;
    /// A choice that cannot be written still holds for this run.
    fn remember(&mut self, change: &dyn Fn(&mut Choices));
}

/// A named piece of a scene, as JSON. A page need be sent only the pieces that have changed.
pub type Part = (&'static str, Arc<str>);

/// Parts of a scene as one JSON object.
pub fn to_message<'a>(parts: impl IntoIterator<Item = &'a Part>) -> String {
    let fields: Vec<_> =
        parts.into_iter().map(|(name, json)| format!("\"{name}\":{json}")).collect();
    format!("{{{}}}", fields.join(","))
}

/// The way to one open page. Neither call waits, and dropping it sends the page away.
pub trait Page: Send {
    fn show(&self, scene: Vec<Part>);
    fn reply(&self, reply: Json);
}

pub struct Visitor {
    is_host: bool,
    /// Who they are in the room, once they have given a name.
    member: Option<MemberId>,
    lang: Lang,
    page: Box<dyn Page>,
}

impl Visitor {
    pub fn new(is_host: bool, lang: Lang, page: impl Page + 'static) -> Self {
        Self { is_host, member: None, lang, page: Box::new(page) }
    }

    pub const fn is_host(&self) -> bool {
        self.is_host
    }

    pub fn refuse(&self, problem: &Problem) {
        self.page.reply(problem.to_json(self.lang));
    }
}

/// How friends reach a room.
pub struct Invitation {
    pub address: String,
    pub qr: Json,
    pub is_on_lan: bool,
}

/// What can happen to a room. Each number tells one visitor from the others.
pub enum Message {
    Arrive(u64, Visitor, Option<Token>),
    Request(u64, Request),
    Leave(u64),
    Answer(Box<Answer>),
    Close,
}

pub struct Room {
    saved: SavedRoom,
    /// What the room's file holds, if that is known.
    written: String,
    /// Why that could not be written, and when to try again.
    failure: Option<(Wording, Instant)>,
    host: Box<Host<dyn RoomStorage>>,
    invitation: Option<Invitation>,
    visitors: HashMap<u64, Visitor>,
    wish: Option<undo::Wish>,
    /// What everybody is told, until this many moves have been played.
    announcement: Option<(Wording, usize)>,
    /// The turn that is timed, and since when it has been.
    timed_turn: Option<(timer::Turn, Instant)>,
    /// When the visitors were last shown the room, and the session's revision then.
    shown: (Instant, u64),
    /// Whether there is news since then.
    has_news: bool,
    is_closed: bool,
    /// The time of the message that is being dealt with.
    now: Instant,
}

impl Room {
    /// It stands still until somebody arrives.
    pub fn new(
        mut saved: SavedRoom,
        (mut session, storage): (Session, impl RoomStorage + 'static),
        workers: impl Workers + 'static,
        invitation: Option<Invitation>,
        now: Instant,
    ) -> Self {
        saved.members.fit(session.game().rules().seats());
        session.allow_remarks(!saved.is_shared && storage.choices().has_remarks());
        Self {
            saved,
            written: String::new(),
            failure: None,
            host: Box::new(Host::new(session, storage, workers, MoveDelay::Calm)),
            invitation,
            visitors: HashMap::new(),
            wish: None,
            announcement: None,
            timed_turn: None,
            shown: (now, u64::MAX),
            has_news: false,
            is_closed: false,
            now,
        }
    }

    pub const fn session(&self) -> &Session {
        self.host.session()
    }

    pub fn is_empty(&self) -> bool {
        self.visitors.is_empty()
    }

    pub const fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether the last writes succeeded.
    pub const fn is_saved(&self) -> bool {
        self.host.is_saved() && self.failure.is_none()
    }

    /// Nothing is shown until the next [`advance`](Self::advance), so many messages can share one scene.
    pub fn hear(&mut self, message: Message, now: Instant) {
        self.now = now;
        match message {
            Message::Arrive(id, mut visitor, token) => {
                visitor.member = match self.saved.members.recognise(visitor.is_host, token) {
                    Ok(member) => member,
                    Err(problem) => return visitor.refuse(&problem),
                };
                self.visitors.insert(id, visitor);
                self.introduce();
                if self.saved.has_begun && !self.session().is_open() {
                    let _ = self.send(Command::Open);
                }
            }
            Message::Leave(id) => drop(self.visitors.remove(&id)),
            Message::Answer(answer) => {
                let events = self.host.hear(*answer, now);
                self.heed(events, None);
            }
            Message::Request(id, request) => {
                if let (Err(problem), Some(visitor)) =
                    (self.grant(id, request), self.visitors.get(&id))
                {
                    return visitor.refuse(&problem);
                }
                self.introduce();
            }
            Message::Close => self.is_closed = true,
        }
        self.has_news = true;
    }

    /// Lets time pass, and then saves and shows whatever is new, in that order.
    pub fn advance(&mut self, now: Instant) {
        let (is_due, warning) =
            (self.next_change(now).is_some_and(|due| due <= now), self.warning().cloned());
        self.now = now;
        let events = self.host.advance(now);
        self.heed(events, None);
        self.enforce_timer();
        let revision = self.session().revision();
        let is_new = revision != self.shown.1 || self.news_due().is_some_and(|due| due <= now);
        if is_new || is_due {
            self.save();
        }
        if is_new || self.warning() != warning.as_ref() {
            self.show();
            (self.shown, self.has_news) = ((now, revision), false);
        }
    }

    /// When the room must next [`advance`](Self::advance), if nothing is heard before.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let (limit, retry) = (self.turn_limit(), self.failure.as_ref().map(|it| it.1));
        [self.news_due(), limit, retry, self.host.next_change(now)].into_iter().flatten().min()
    }

    /// Stops the clocks and the engines until somebody arrives.
    pub fn stop(&mut self, now: Instant) {
        self.now = now;
        if self.session().is_open() {
            let _ = self.send(Command::Close);
            self.save();
        }
    }

    /// Tells the visitors that the room is no more.
    pub fn dismiss(self) {
        self.visitors.values().for_each(|visitor| visitor.refuse(&Problem::Closed));
    }

    fn send(&mut self, command: Command) -> Result<(), Refusal> {
        let resigner = if let Command::Leave(seat) = command { Some(seat) } else { None };
        let events = self.host.send(command, self.now)?;
        self.heed(events, resigner);
        Ok(())
    }

    fn heed(&mut self, events: Vec<Event>, resigner: Option<Seat>) {
        for event in events {
            self.review_wish(&event);
            match event {
                Event::HandedOver(seat) => {
                    let say = if resigner == Some(seat) { Lang::is_out } else { Lang::flag_fell };
                    self.announce_stand_in(seat, say);
                    self.saved.members.forfeit(seat);
                }
                Event::Undone | Event::Rematch => {
                    (self.announcement, self.timed_turn) = (None, None)
                }
                _ => {}
            }
        }
        self.time_turn();
    }

    /// Tells everybody something for one round of the table.
    fn announce(&mut self, news: Wording) {
        let game = self.session().game();
        self.announcement = Some((news, game.moves().len() + usize::from(game.rules().seats())));
    }

    /// The members who have a page open.
    fn present(&self) -> HashSet<MemberId> {
        self.visitors.values().filter_map(|visitor| visitor.member).collect()
    }

    fn news_due(&self) -> Option<Instant> {
        let wait = if self.visitors.len() > CROWD { NEWS_INTERVAL } else { Duration::ZERO };
        self.has_news.then(|| self.shown.0 + wait)
    }

    fn warning(&self) -> Option<&Wording> {
        self.host.warning().or(self.failure.as_ref().map(|(cause, _)| cause))
    }

    fn save(&mut self) {
        let held = || Source::holding(self.host.session(), self.now);
        self.saved.game = self.host.storage.saved_as().map_or_else(held, Source::Saved);
        let text = self.saved.to_json();
        if text != self.written {
            let failure = self.host.storage.save_room(&self.saved).err();
            self.written = if failure.is_none() { text } else { String::new() };
            self.failure = failure.map(|cause| (cause.within(Lang::not_saved), self.now + RETRY));
        }
    }
}
