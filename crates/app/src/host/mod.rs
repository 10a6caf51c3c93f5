//! The one loop that carries a session's effects out. The terminal, the server and a browser each
//! give it only storage, workers and the time.

#[cfg(test)]
mod tests;

use std::time::Duration;

use web_time::Instant;

use crate::coach::{Entry, Progress};
use crate::session::{Answer, Command, Effect, Event, Job, Refusal, Session};
use crate::setup::Style;
use crate::text::Wording;

/// How soon a write that failed is tried again.
pub const RETRY: Duration = Duration::from_secs(2);
/// How often a running clock is saved, which is the most that a crash gives back to it.
const CHECKPOINT: Duration = Duration::from_secs(1);
/// Long enough to follow a flip or a slide. A stone that is only put down takes half as long.
const MOVE_DELAY: Duration = Duration::from_millis(550);
/// The longest that people wait for a whole round of computers to be seen.
const ROUND_DELAY: Duration = Duration::from_secs(2);

/// Where one session is kept. Each failure is a sentence for the person.
pub trait Storage {
    /// What tells the present game from every other, resumed or not.
    fn id(&self) -> String;
    fn save(&mut self, session: &Session, now: Instant) -> Result<(), Wording>;
    /// Leaves what was saved as it is, and saves apart from it from now on.
    fn start_another(&mut self);
    /// Adds to the person's progress, and gives that back unless none is kept here.
    fn note(&mut self, entry: &Entry) -> Result<Option<Progress>, Wording>;
}

/// The engines. Their answers come back through [`Host::hear`].
pub trait Workers {
    /// Abandons any earlier job for this one.
    fn start(&mut self, job: Job);
    fn stop(&mut self);
}

/// Which moves are left to be seen before a computer's is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveDelay {
    /// None: each is printed.
    Instant,
    /// All but a stone that a person has only put down.
    Brisk,
    /// All, as others may be watching.
    Calm,
}

pub struct Host<S: ?Sized> {
    session: Session,
    workers: Box<dyn Workers>,
    move_delay: MoveDelay,
    /// A computer's move that has come before `quiet_until`.
    held: Option<Answer>,
    quiet_until: Option<Instant>,
    next_save: Option<Instant>,
    is_saved: bool,
    /// What has yet to reach the person's progress.
    unnoted: Vec<Entry>,
    warning: Option<Wording>,
    /// Last, so that it can be a trait object.
    pub storage: S,
}

impl<S: Storage> Host<S> {
    /// Nothing happens until the session is sent [`Command::Open`].
    pub fn new(
        session: Session,
        storage: S,
        workers: impl Workers + 'static,
        move_delay: MoveDelay,
    ) -> Self {
        Self {
            session,
            workers: Box::new(workers),
            move_delay,
            held: None,
            quiet_until: None,
            next_save: None,
            is_saved: true,
            unnoted: Vec::new(),
            warning: None,
            storage,
        }
    }
}

impl<S: Storage + ?Sized> Host<S> {
    pub const fn session(&self) -> &Session {
        &self.session
    }

    /// Whether the last write succeeded.
    pub const fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// What is not being stored, and why.
    pub const fn warning(&self) -> Option<&Wording> {
        self.warning.as_ref()
    }

    pub const fn restyle(&mut self, style: Style) {
        self.session.restyle(style);
    }

    /// Another session, not yet open. The last stays saved as it is.
    pub fn replace(&mut self, mut session: Session) {
        session.follow(&self.session);
        self.workers.stop();
        self.storage.start_another();
        (self.session, self.held, self.next_save) = (session, None, None);
    }

    pub fn send(&mut self, command: Command, now: Instant) -> Result<Vec<Event>, Refusal> {
        let revision = self.session.revision();
        let effects = self.session.apply(command, now)?;
        if self.session.revision() != revision {
            self.workers.stop();
            self.held = None;
        }
        let (mut events, mut is_changed) = (Vec::new(), false);
        for effect in effects {
            match effect {
                Effect::Think(job) => self.workers.start(*job),
                Effect::NewGame => self.storage.start_another(),
                Effect::Save => is_changed = true,
                Effect::Note(entry) => self.unnoted.push(entry.of_game(self.storage.id())),
                Effect::Tell(event) => events.push(event),
            }
        }
        if events.iter().any(|event| matches!(event, Event::Moved(_) | Event::Tried)) {
            self.quiet_until = Some(now + self.delay());
        }
        if is_changed || self.next_save.is_some_and(|due| due <= now) {
            events.extend(self.store(now));
        }
        Ok(events)
    }

    /// Takes an engine's answer, unless the session has moved on since it asked.
    pub fn hear(&mut self, answer: Answer, now: Instant) -> Vec<Event> {
        let is_early = answer.is_move() && self.quiet_until.is_some_and(|until| now < until);
        if is_early && answer.revision == self.session.revision() {
            self.held = Some(answer);
            return Vec::new();
        }
        self.send(Command::Answer(answer.into()), now).unwrap_or_default()
    }

    /// Lets time pass. Nothing is due before [`next_change`](Self::next_change).
    pub fn advance(&mut self, now: Instant) -> Vec<Event> {
        let mut events = self.held.take().map(|answer| self.hear(answer, now)).unwrap_or_default();
        events.extend(self.send(Command::Tick, now).unwrap_or_default());
        events
    }

    /// When a held move or a write is due, or a flag falls.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let flag = self.session.running_clock(now).map(|left| now + left);
        [self.held.as_ref().and(self.quiet_until), self.next_save, flag].into_iter().flatten().min()
    }

    /// Writes the progress and then the session. A failure is told once, and tried until it passes.
    pub fn store(&mut self, now: Instant) -> Option<Event> {
        let mut failure = None;
        self.unnoted.retain(|entry| match (self.storage.note(entry), entry) {
            (Ok(progress), Entry::Played(result)) => {
                self.session.standing = progress.and_then(|it| it.standing(result.game));
                false
            }
            (Ok(_), _) => false,
            (Err(cause), _) => {
                failure = Some(cause);
                true
            }
        });
        let saved = self.storage.save(&self.session, now);
        self.is_saved = saved.is_ok();
        let earlier = std::mem::replace(&mut self.warning, saved.err().or(failure));
        let checkpoint = self.session.running_clock(now).map(|_| CHECKPOINT);
        self.next_save = checkpoint.or(self.warning.as_ref().map(|_| RETRY)).map(|wait| now + wait);
        self.warning.clone().filter(|warning| earlier.as_ref() != Some(warning)).map(Event::Warning)
    }

    /// The pause between the last move and a computer's. A clock cannot wait at all.
    fn delay(&self) -> Duration {
        let (session, setup) = (&self.session, self.session.setup());
        let was_person =
            || session.game().movers().last().is_some_and(|&it| setup.player(it).is_human());
        let computers = (setup.players.len() - setup.people()).max(1) as u32;
        match self.move_delay {
            MoveDelay::Instant => Duration::ZERO,
            _ if session.is_studied() => MOVE_DELAY,
            _ if setup.clock.is_some() => Duration::ZERO,
            _ if session.has_moved_pieces() => MOVE_DELAY,
            MoveDelay::Brisk if was_person() => Duration::ZERO,
            MoveDelay::Brisk | MoveDelay::Calm => (MOVE_DELAY / 2).min(ROUND_DELAY / computers),
        }
    }
}
