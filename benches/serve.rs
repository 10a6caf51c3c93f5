//! The server under load, on loopback: 400 clients play a game of 400 seats to its end.
//!
//! `cargo bench --bench serve`. The clients share the machine with the server. Memory is read
//! from `/proc`, and so is given on Linux only.

#[path = "../tests/serve/server.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod server;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;
use server::{Client, Server};
use tungstenite::Message;

const SEATS: usize = 400;
const SIZE: usize = 26;
/// Each seat fills the next point, so nobody makes five and the board fills up.
const PLIES: usize = SIZE * SIZE;

fn main() {
    let server = Server::start("--lan --bind 127.0.0.1");
    report("From a move to the last of 400 clients, engines idle", crowd(&server));

    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for game in ["othello", "gomoku", "othello", "gomoku"] {
            scope.spawn(|| keep_thinking(&server, game, &is_done));
        }
        let page = scope.spawn(|| fetch_pages(&server, &is_done));
        report("The same, while level10 plays itself in four other rooms", crowd(&server));
        is_done.store(true, Ordering::Relaxed);
        report("Fetching the page meanwhile", page.join().unwrap());
    });
    if let Ok(status) = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())) {
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default();
        println!("The server's peak memory: {}", peak.trim());
    }
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let [median, tail, worst] =
        [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1]);
    println!(
        "{what}: median {median:.1?}, 99th percentile {tail:.1?}, worst {worst:.1?} of {}",
        times.len()
    );
}

/// Plays one game, and gives for each move the time from its sending until every client has it.
fn crowd(server: &Server) -> Vec<Duration> {
    let mut host = server.share("gomoku", json!({"size": SIZE, "seats": SEATS}));
    let room = host.room.clone();
    let timings: Vec<_> = thread::scope(|scope| {
        let spawn = |index| {
            let mut client = server.knock(&room, None);
            client.send(json!({"ask": "join", "name": format!("Guest {index}")}));
            client.send(json!({"ask": "sit", "seat": index + 1}));
            scope.spawn(move || guest(client, index))
        };
        let guests: Vec<_> = (0..SEATS).map(spawn).collect();
        let is_full =
            |seats: &Vec<serde_json::Value>| seats.iter().all(|seat| seat["name"].is_string());
        host.until(|scene| scene["seats"].as_array().is_some_and(is_full));
        host.send(json!({"ask": "start"})).until(|scene| scene["room"]["begun"] == true);
        drop(host);
        guests.into_iter().map(|guest| guest.join().unwrap()).collect()
    });
    let time = |ply: usize| {
        let last = timings.iter().map(|(_, seen)| seen[ply]).max().unwrap();
        last - timings[ply % SEATS].0[ply / SEATS]
    };
    (0..PLIES).map(time).collect()
}

/// Moves the moment that its turn is seen. Gives when it sent each of its moves, and when it first
/// knew of each of the game's. It searches the text, since parsing it 400 times would time the clients.
fn guest(mut client: Client, index: usize) -> (Vec<Instant>, Vec<Instant>) {
    let (mut sent, mut seen) = (Vec::new(), Vec::new());
    loop {
        let Message::Text(text) = client.socket.read().unwrap() else { continue };
        assert!(!text.starts_with("{\"refused\""), "{text}");
        let Some(turn) = text.rfind("\"turn\":{").map(|start| &text[start..]) else { continue };
        let plies = number_after(turn, "\"plies\":\"Move ").unwrap();
        seen.resize(plies, Instant::now());
        if turn.contains("\"over\":true") {
            assert_eq!(plies, PLIES);
            return (sent, seen);
        }
        if number_after(turn, "\"active\":") == Some(index + 1) && sent.len() == plies / SEATS {
            let to = format!("{}{}", char::from(b'a' + (plies % SIZE) as u8), 1 + plies / SIZE);
            sent.push(Instant::now());
            client.send(
                json!({"ask": "play", "revision": number_after(turn, "\"revision\":"), "to": to}),
            );
        }
    }
}

fn number_after(text: &str, start: &str) -> Option<usize> {
    text.split_once(start)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn keep_thinking(server: &Server, game: &str, is_done: &AtomicBool) {
    let mut host = server.play(game, json!({"people": 0, "opponent": "level10", "clock": "30m"}));
    while !is_done.load(Ordering::Relaxed) {
        if host.read()["turn"]["over"] == true {
            host.act("rematch");
        }
    }
}

fn fetch_pages(server: &Server, is_done: &AtomicBool) -> Vec<Duration> {
    let mut times = Vec::new();
    while !is_done.load(Ordering::Relaxed) {
        let started = Instant::now();
        assert_eq!(server.send("GET /", "", b"").status, 200);
        times.push(started.elapsed());
        thread::sleep(Duration::from_millis(25));
    }
    times
}
