//! Accepts connections. This stands in for `axum::serve`, which neither counts them nor times them.

use std::io::{self, Write};
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::Request;
use axum::middleware::map_request;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use sanban_app::page::Problem;
use sanban_app::text::Lang;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::guard::Connection;
use super::limits;
use super::proxy::Proxy;
use super::rate_limit::{Connections, Permit};

pub async fn serve(
    listener: std::net::TcpListener,
    router: Router,
    proxy: Option<Arc<Proxy>>,
) -> io::Result<()> {
    allow_enough_files();
    listener.set_nonblocking(true)?;
    let (listener, connections) = (TcpListener::from_std(listener)?, Connections::default());
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let is_trusted = proxy.is_some() || peer.ip().to_canonical().is_loopback();
                match connections.admit(peer.ip(), is_trusted, Instant::now()) {
                    Some(permit) => {
                        drop(tokio::spawn(answer(stream, permit, proxy.clone(), router.clone())))
                    }
                    None => drop(turn_away(stream)),
                }
            }
            // The caller gave up, or no file is free. Both pass.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn answer(
    stream: TcpStream,
    permit: Permit,
    proxy: Option<Arc<Proxy>>,
    router: Router,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let connection =
        Connection { address: stream.local_addr()?.ip(), permit: Arc::new(permit), proxy };
    let service = TowerToHyperService::new(
        Router::new()
            .fallback_service(router)
            .layer(map_request(inner_path))
            .layer(Extension(connection)),
    );
    let mut exchange = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::GREETING_TIME)
            .max_header_size(limits::HEAD_BYTES)
            .max_buf_size(2 * limits::HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    // A socket leaves this future as it opens, so only plain requests are timed here.
    if timeout(limits::REQUEST_TIME, exchange.as_mut()).await.is_err() {
        exchange.as_mut().graceful_shutdown();
        let _ = timeout(limits::REQUEST_TIME, exchange).await;
    }
    Ok(())
}

async fn inner_path(Extension(connection): Extension<Connection>, mut request: Request) -> Request {
    if let Some(inner) = connection.proxy.and_then(|it| it.url.without_path(request.uri())) {
        *request.uri_mut() = inner;
    }
    request
}

/// The request is never read, so its language is not known.
fn turn_away(stream: TcpStream) -> io::Result<()> {
    let [english, japanese] =
        [Lang::En, Lang::Ja].map(|lang| Problem::TooManyConnections.describe(lang));
    let body = format!("{english}\n{japanese}\n");
    let answer = format!(
        "HTTP/1.1 503 Service Unavailable\r\ncontent-type: text/plain; charset=utf-8\r\n\
         content-length: {}\r\nconnection: close\r\n\r\n{body}",
        body.len()
    );
    stream.into_std()?.write_all(answer.as_bytes())
}

/// A shell's usual limit, 256 on macOS, is fewer files than a full room has sockets.
fn allow_enough_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let (limit, wanted) = (getrlimit(Resource::Nofile), 2 * limits::CONNECTIONS as u64);
        if limit.current.is_some_and(|current| current < wanted) {
            let current = Some(limit.maximum.map_or(wanted, |most| most.min(wanted)));
            let _ = setrlimit(Resource::Nofile, Rlimit { current, ..limit });
        }
    }
}
