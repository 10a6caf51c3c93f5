//! The HTTP routes. Everything under `/api` but the words and a room's socket needs the host's key.
//! It is private to the page, and may change with any release.

use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{Extension, Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use sanban_api::Call;
use sanban_app::page::Problem;
use sanban_app::room::Token;
use sanban_app::text::Lang;
use serde_json::{Value as Json, json};

use super::guard::{self, Connection, language, refuse};
use super::rate_limit::Permit;
use super::rooms::Rooms;
use super::{assets, limits, socket};
use crate::native::allocator;

type Shared = State<Arc<Rooms>>;

pub fn router(rooms: Arc<Rooms>) -> Router {
    let page = |headers| asset(Path("index.html".to_owned()), headers);
    Router::new()
        .route("/", get(page))
        .route("/r/{room}", get(async || assets::page_of_a_room()))
        .route("/page/{*name}", get(asset))
        .route("/api/words/{lang}", get(words))
        .route("/api/key", post(key))
        .route("/api/{*path}", get(answer).post(answer))
        .route("/api/rooms/{room}/socket", get(enter))
        .fallback(
            |headers: HeaderMap| async move { refuse(&Problem::NotFound, language(&headers)) },
        )
        .layer(middleware::from_fn(guard::guard))
        .with_state(rooms)
}

async fn asset(Path(name): Path<String>, headers: HeaderMap) -> Response {
    assets::respond(&name).unwrap_or_else(|| refuse(&Problem::NotFound, language(&headers)))
}

/// A person who has not chosen gets their browser's language, or as host their terminal's Japanese.
async fn words(State(rooms): Shared, Path(wish): Path<String>, headers: HeaderMap) -> Response {
    let lang = match wish.as_str() {
        "en" => Lang::En,
        "ja" => Lang::Ja,
        _ if rooms.lang == Lang::Ja && is_host(&rooms, &headers) => Lang::Ja,
        _ => language(&headers),
    };
    respond(Ok(sanban_api::words(lang)), lang)
}

async fn key(State(rooms): Shared, headers: HeaderMap) -> Response {
    let key = bearer(&headers).and_then(|token| rooms.redeem(token)).ok_or(Problem::HostOnly);
    respond(key.map(|key| json!({"key": key})), language(&headers))
}

async fn enter(
    State(rooms): Shared,
    Path(room): Path<String>,
    Extension(connection): Extension<Connection>,
    Extension(caller): Extension<Arc<Permit>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let lang = language(&headers);
    // A page cannot read why a socket did not open, so even an address that is cut short gets one.
    let room = room.parse().ok();
    upgrade
        .read_buffer_size(limits::MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_frame_size(rooms.message_bytes(room))
        .max_message_size(rooms.message_bytes(room))
        .on_upgrade(move |socket| async move {
            socket::attend(socket, rooms, room, lang).await;
            // They are counted until here.
            drop((connection, caller));
        })
}

fn bearer(headers: &HeaderMap) -> Option<Token> {
    guard::text(headers, header::AUTHORIZATION)?.strip_prefix("Bearer ")?.parse().ok()
}

fn is_host(rooms: &Rooms, headers: &HeaderMap) -> bool {
    bearer(headers) == Some(rooms.key)
}

/// Checks the key, reads the body, and does the work away from the sockets' thread.
async fn answer(State(rooms): Shared, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let lang = language(&head.headers);
    let answer = async {
        if !is_host(&rooms, &head.headers) {
            return Err(Problem::HostOnly);
        }
        let path = head.uri.path().trim_start_matches("/api/").to_owned();
        let largest = sanban_api::largest_body(&path);
        let bytes = to_bytes(body, largest).await.map_err(|_| Problem::TooLarge(largest))?;
        let work = move || {
            let body = (head.method == Method::POST).then_some(&*bytes);
            let reading = head.headers.get("sanban-reading").map(HeaderValue::as_bytes);
            let answer =
                Call { home: &rooms.store, rooms: &*rooms, lang, body, reading }.answer(&path);
            allocator::give_back();
            answer
        };
        tokio::task::spawn_blocking(work)
            .await
            .map_err(|panic| Problem::Invalid(panic.to_string()))?
    };
    respond(answer.await, lang)
}

fn respond(answer: Result<Json, Problem>, lang: Lang) -> Response {
    match answer {
        Ok(json) => {
            ([(header::CONTENT_TYPE, "application/json")], json.to_string()).into_response()
        }
        Err(problem) => refuse(&problem, lang),
    }
}
