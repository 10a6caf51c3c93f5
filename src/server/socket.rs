//! One browser's WebSocket: its greeting, its heartbeat, and the passing of messages each way.

use std::collections::HashMap;
use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use sanban_app::page::Problem;
use sanban_app::room::{Request, Token, Visitor};
use sanban_app::text::Lang;
use serde::Deserialize;
use serde_json::Value as Json;
use tokio::time::{Interval, MissedTickBehavior, interval_at, sleep, timeout};
use tungstenite::error::CapacityError;

use super::limits;
use super::outbox::{Outbox, changes};
use super::rate_limit::Throttle;
use super::rooms::{Rooms, Visit};

/// The first message. Tokens travel in it, and so stay out of addresses and logs.
#[derive(Deserialize)]
struct Hello {
    lang: Lang,
    /// A guest's token, or the host's key.
    token: Option<Token>,
    /// The key, from a browser that may also have been a guest.
    key: Option<Token>,
}

/// The socket has ended, for a reason that the browser is told if it can be.
type Ended = Option<Problem>;

pub async fn attend(mut socket: WebSocket, rooms: Arc<Rooms>, room: Option<Token>, mut lang: Lang) {
    if let Err(Some(problem)) = converse(&mut socket, &rooms, room, &mut lang).await {
        let _ = send_json(&mut socket, &problem.to_json(lang)).await;
    }
    let _ = send(&mut socket, Message::Close(None)).await;
}

async fn converse(
    socket: &mut WebSocket,
    rooms: &Arc<Rooms>,
    room: Option<Token>,
    lang: &mut Lang,
) -> Result<(), Ended> {
    let first = timeout(limits::GREETING_TIME, receive(socket)).await.map_err(|_| None)??;
    let hello: Hello =
        serde_json::from_slice(&first.into_data()).map_err(|_| Problem::Unreadable)?;
    *lang = hello.lang;
    let (outbox, mut scenes, mut replies) = Outbox::open();
    let is_host = [hello.key, hello.token].contains(&Some(rooms.key));
    let visitor = Visitor::new(is_host, hello.lang, outbox);
    let visit = rooms.enter(room.ok_or(Problem::NoRoom)?, visitor, hello.token)?;

    let mut shown = HashMap::new();
    let mut throttle = Throttle::new(limits::MESSAGES, Instant::now());
    let (mut heartbeat, mut pulse) = (every(limits::HEARTBEAT), every(limits::PULSE));
    let mut has_answered = true;
    loop {
        tokio::select! {
            // Replies come first: the last of them says why the line is closed.
            biased;
            reply = replies.recv() => send_json(socket, &reply.ok_or(None)?).await?,
            Ok(()) = scenes.changed() => {
                let changes = changes(&scenes.borrow_and_update(), &mut shown);
                if let Some(changes) = changes {
                    send(socket, Message::text(changes)).await?;
                }
            }
            message = receive(socket) => {
                has_answered = true;
                // A page that has asked for something hears at once that the line is alive.
                pulse.reset_immediately();
                if let Err(problem) = pass_on(message?, &visit, &mut throttle) {
                    send_json(socket, &problem.to_json(*lang)).await?;
                    if problem == Problem::TooFast {
                        sleep(Duration::from_millis(100)).await;
                    }
                }
            }
            _ = heartbeat.tick() => {
                if !std::mem::take(&mut has_answered) {
                    return Err(None);
                }
                send(socket, Message::Ping(Default::default())).await?;
            }
            // A page cannot see pings, so it gets an empty change.
            _ = pulse.tick() => send(socket, Message::text("{}")).await?,
        }
    }
}

/// It first ticks after a whole period, and never hurries to catch up.
fn every(period: Duration) -> Interval {
    let mut ticks = interval_at((Instant::now() + period).into(), period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}

fn pass_on(message: Message, visit: &Visit, throttle: &mut Throttle) -> Result<(), Problem> {
    if !throttle.allows(Instant::now()) {
        return Err(Problem::TooFast);
    }
    if let Message::Text(_) | Message::Binary(_) = message {
        let ask = serde_json::from_slice::<Request>(&message.into_data());
        visit.ask(ask.map_err(|_| Problem::Unreadable)?);
    }
    Ok(())
}

async fn receive(socket: &mut WebSocket) -> Result<Message, Ended> {
    match socket.recv().await {
        None | Some(Ok(Message::Close(_))) => Err(None),
        Some(Ok(message)) => Ok(message),
        Some(Err(error)) => Err(match error.source().and_then(|cause| cause.downcast_ref()) {
            Some(tungstenite::Error::Capacity(CapacityError::MessageTooLong {
                max_size, ..
            })) => Some(Problem::TooLarge(*max_size)),
            _ => None,
        }),
    }
}

async fn send_json(socket: &mut WebSocket, json: &Json) -> Result<(), Ended> {
    send(socket, Message::text(json.to_string())).await
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Ended> {
    timeout(limits::HEARTBEAT, socket.send(message)).await.map_err(|_| None)?.map_err(|_| None)
}
