//! The thread that a room has while anybody is in it. It sleeps until something happens.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use sanban_api::Rooms as _;
use sanban_app::coach::{Entry, Progress, Task};
use sanban_app::form::Choices;
use sanban_app::host::{Storage, Workers};
use sanban_app::page::Problem;
use sanban_app::player::Spec;
use sanban_app::room::{Invitation, Message, Room, RoomStorage, SavedRoom};
use sanban_app::session::{Job, Session, Work};
use sanban_app::text::Wording;

use super::rooms::Rooms;
use super::{address, limits};
use crate::native::{Autosave, PoolWorkers, allocator};

/// How long an empty room goes on. That outlasts a reload, and soon frees the game for a terminal.
const LINGER: Duration = Duration::from_secs(3);
/// How long an empty room keeps trying a write that fails. After that it tries when it next wakes.
const KEEP_TRYING: Duration = Duration::from_secs(600);

/// `inbox` is the other end of `messages`.
pub fn start(
    rooms: Arc<Rooms>,
    saved: SavedRoom,
    inbox: Sender<Message>,
    messages: Receiver<Message>,
) {
    std::thread::spawn(move || {
        let token = saved.token;
        let live = || run(&rooms, saved, inbox, &messages);
        let ending = catch_unwind(AssertUnwindSafe(live));
        allocator::give_back();
        // After a panic the pages connect again, and the room wakes from what was last saved.
        let trouble = match ending {
            Ok(Ok(())) => return,
            Ok(Err(problem)) => Some(problem),
            Err(_) => None,
        };
        while let Some(message) = rooms.rest(token, &messages, || ()) {
            if let (Message::Arrive(_, visitor, _), Some(problem)) = (message, &trouble) {
                visitor.refuse(problem);
            }
        }
    });
}

fn run(
    rooms: &Arc<Rooms>,
    saved: SavedRoom,
    inbox: Sender<Message>,
    messages: &Receiver<Message>,
) -> Result<(), Problem> {
    let (token, (session, autosave)) = (saved.token, rooms.take_up(&saved)?);
    allocator::give_back();
    let storage = Files { rooms: rooms.clone(), autosave, is_personal: !saved.is_shared };
    let deliver = move |answer| drop(inbox.send(Message::Answer(Box::new(answer))));
    let workers = Limited(PoolWorkers::new(rooms.pool.clone(), deliver));
    let invitation = saved.is_shared.then(|| {
        let address = format!("{}/r/{token}", rooms.origin);
        Invitation { qr: address::qr_path(&address), address, is_on_lan: rooms.is_on_lan }
    });
    let mut last_seen = Instant::now();
    let mut room = Room::new(saved, (session, storage), workers, invitation, last_seen);
    loop {
        let (now, was_empty) = (Instant::now(), room.is_empty());
        let stop =
            Some(last_seen + LINGER).filter(|&stop| was_empty && (stop > now || room.is_saved()));
        let message = match stop.into_iter().chain(room.next_change(now)).min() {
            Some(then) => messages.recv_timeout(then.saturating_duration_since(now)).ok(),
            None => messages.recv().ok(),
        };
        // What has piled up is dealt with before anything is shown, within reason.
        for message in message.into_iter().chain(messages.try_iter().take(100)) {
            room.hear(message, Instant::now());
        }
        if room.is_closed() {
            rooms.close(token);
            room.dismiss();
            return Ok(());
        }
        let now = Instant::now();
        room.advance(now);
        if !was_empty || !room.is_empty() {
            last_seen = now;
        } else if now >= last_seen + LINGER {
            room.stop(now);
            if room.is_saved() || now >= last_seen + KEEP_TRYING {
                let mut awake = Some(room);
                let message = rooms.rest(token, messages, || awake = None);
                let Some((message, woken)) = message.zip(awake) else { return Ok(()) };
                room = woken;
                room.hear(message, now);
            }
        }
    }
}

/// A room's files.
struct Files {
    rooms: Arc<Rooms>,
    autosave: Autosave,
    /// Whether results and mistakes are the host's own, and so belong in the host's progress.
    is_personal: bool,
}

impl Storage for Files {
    fn id(&self) -> String {
        self.autosave.id()
    }

    fn save(&mut self, session: &Session, now: Instant) -> Result<(), Wording> {
        self.autosave.save(session, now)
    }

    fn start_another(&mut self) {
        self.autosave.start_another();
    }

    fn note(&mut self, entry: &Entry) -> Result<Option<Progress>, Wording> {
        if self.is_personal { self.autosave.note(entry) } else { Ok(None) }
    }
}

impl RoomStorage for Files {
    fn saved_as(&self) -> Option<String> {
        self.autosave.name()
    }

    fn save_room(&mut self, room: &SavedRoom) -> Result<(), Wording> {
        self.rooms.save(room)
    }

    fn choices(&self) -> Choices {
        self.rooms.choices()
    }

    fn remember(&mut self, change: &dyn Fn(&mut Choices)) {
        self.rooms.remember(change);
    }
}

/// A saved game may ask for what a terminal would give it. Here a job gets one thread, a move gets
/// little time, and no outside program is ever started.
struct Limited(PoolWorkers);

impl Workers for Limited {
    fn start(&mut self, mut job: Job) {
        let limits = match &mut job.work {
            Work::Move(request) if !matches!(request.player, Spec::BuiltIn(_)) => return,
            Work::Move(request) => Some(&mut request.limits),
            Work::Coach(Task::Hint(_, limits) | Task::Values(_, limits, _)) => Some(limits),
            Work::Coach(_) => None,
        };
        if let Some(limits) = limits {
            *limits = limits.with_threads(1);
            if limits.time().is_some_and(|time| time > limits::MOVE_TIME) {
                *limits = limits.with_time(limits::MOVE_TIME);
            }
        }
        self.0.start(job);
    }

    fn stop(&mut self) {
        self.0.stop();
    }
}
