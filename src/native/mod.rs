//! What the application needs of an operating system: files, threads and the locale.

pub mod allocator;
mod autosave;
pub mod files;
mod home;
pub mod locale;
pub mod lock;
mod records;
mod settings;
pub mod signals;
mod store;
mod workers;

use std::time::Instant;

use sanban_app::host::{Host, MoveDelay};
use sanban_app::session::{Answer, Command, Event, Session};

pub use self::autosave::Autosave;
pub use self::records::{SHARED_LISTS, Source, files_in, name_files};
pub use self::settings::Settings;
pub use self::store::Store;
pub use self::workers::{Pool, PoolWorkers};

/// Opens a session in a terminal, with an engine of its own. Each answer that is handed to
/// `deliver` must come back through [`Host::hear`].
pub fn host(
    session: Session,
    autosave: Autosave,
    move_delay: MoveDelay,
    deliver: impl Fn(Answer) + Send + Sync + 'static,
) -> (Host<Autosave>, Vec<Event>) {
    let workers = PoolWorkers::new(Pool::start(1, sanban_core::Engine::new), deliver);
    let mut host = Host::new(session, autosave, workers, move_delay);
    let events = host.send(Command::Open, Instant::now()).unwrap_or_default();
    (host, events)
}
