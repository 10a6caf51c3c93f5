//! The front end for browsers: a server for the page in `web/`.
//!
//! One thread runs the sockets, and it alone is asynchronous. Each room with somebody in it has
//! a thread of its own, and all rooms share one pool of engines.

mod address;
mod assets;
mod background_job;
mod guard;
mod limits;
mod listen;
mod outbox;
mod proxy;
mod rate_limit;
mod room_files;
mod room_thread;
mod rooms;
mod routes;
mod socket;

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sanban_app::room::Token;
use sanban_app::text::Lang;

pub use self::address::qr_lines;
use self::proxy::Proxy;
pub use self::proxy::PublicUrl;
use self::rooms::Rooms;
use crate::native::lock::{Busy, Lock};
use crate::native::{Settings, Store, allocator};

/// Who can reach the server.
pub enum Reach {
    ThisMachine,
    Lan,
    /// Whoever comes through the reverse proxy at this address.
    Proxy(PublicUrl),
}

/// A server that is ready to run.
pub struct Server {
    listener: TcpListener,
    rooms: Arc<Rooms>,
    proxy: Option<Arc<Proxy>>,
    /// A second server would write its own idea of each room over this one's.
    _claim: Option<Lock>,
    /// The host's page, without a key.
    page: String,
    /// The room that friends join, by each of this machine's addresses, the likeliest first.
    pub invitations: Vec<String>,
    pub warnings: Vec<String>,
}

impl Server {
    pub fn new(
        listener: TcpListener,
        reach: Reach,
        settings: Settings,
        store: Store,
        lang: Lang,
    ) -> io::Result<Self> {
        allocator::keep_little();
        let bound = listener.local_addr()?;
        let claim = store.claim("web".as_ref()).map_err(|Busy| {
            let folder = store.root().map(|root| root.display().to_string()).unwrap_or_default();
            io::Error::other(lang.already_serving(&folder))
        })?;
        let origin = |address| format!("http://{}", SocketAddr::new(address, bound.port()));
        let (own, public) = match bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => {
                (Ipv4Addr::LOCALHOST.into(), address::on_the_network())
            }
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => {
                (Ipv6Addr::LOCALHOST.into(), address::on_the_network())
            }
            chosen => (chosen, vec![chosen]),
        };
        let has_friends = !matches!(reach, Reach::ThisMachine);
        let (own, public, proxy) = match reach {
            Reach::Proxy(url) => {
                (url.to_string(), vec![url.to_string()], Some(Arc::new(Proxy::new(url, lang))))
            }
            _ => (origin(own), public.into_iter().map(origin).collect(), None),
        };
        let for_friends = public.first().unwrap_or(&own).clone();
        let (rooms, mut warnings) =
            Rooms::new(settings, store, lang, for_friends, has_friends && !public.is_empty());
        allocator::give_back();
        let (mut path, mut invitations) = (String::new(), Vec::new());
        if has_friends {
            let room =
                rooms.party_room().map_err(|problem| io::Error::other(problem.describe(lang)))?;
            path = format!("r/{room}");
            invitations = public.iter().map(|it| format!("{it}/{path}")).collect();
            warnings.extend(public.is_empty().then(|| lang.no_network()));
        }
        let page = format!("{own}/{path}");
        Ok(Self { listener, rooms, proxy, _claim: claim, page, invitations, warnings })
    }

    /// The host's address. What follows # is in no request line, and the page takes it out of the address bar.
    pub fn address(&self) -> String {
        format!("{}#key={}", self.page, self.rooms.key)
    }

    /// The same, for a single use.
    pub fn address_for_once(&self) -> String {
        format!("{}#key={}", self.page, lock(&self.rooms.voucher).insert(Token::fresh()))
    }

    /// Serves until the program is ended. Nothing is shown before it is saved, so that can be any time.
    pub fn run(self) -> io::Result<()> {
        let mut builder = tokio::runtime::Builder::new_current_thread();
        let runtime = builder.enable_all().max_blocking_threads(2).build()?;
        runtime.block_on(listen::serve(self.listener, routes::router(self.rooms), self.proxy))
    }
}

/// A panic elsewhere leaves nothing here half changed, so it is no reason to stop serving.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
