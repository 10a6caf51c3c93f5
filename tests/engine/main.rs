//! `sanban engine`, spoken to as a GUI or a tournament manager would.

mod gomocup;
mod gtp;
mod nboard;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

const SANBAN: &str = env!("CARGO_BIN_EXE_sanban");
/// Only there so that a hang fails the test instead of blocking it.
const FOREVER: Duration = Duration::from_secs(60);
/// Black has no move after these, and White's first is e3.
const STUCK: [&str; 8] = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"];

struct Engine {
    child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
}

impl Engine {
    fn start(arguments: &str) -> Self {
        Self::spawn(Command::new(SANBAN).arg("engine").args(arguments.split(' ')))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { input: child.stdin.take(), child, lines }
    }

    fn send(&mut self, lines: impl AsRef<[u8]>) {
        self.input.as_mut().unwrap().write_all(&[lines.as_ref(), b"\r\n"].concat()).unwrap();
    }

    /// The next line that is not blank.
    #[track_caller]
    fn line(&mut self) -> String {
        self.until("").pop().unwrap()
    }

    /// The lines that are not blank, up to and with the first that starts with `prefix`.
    #[track_caller]
    fn until(&mut self, prefix: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(prefix)) {
            let line = self.lines.recv_timeout(FOREVER);
            let line = line.unwrap_or_else(|_| panic!("no {prefix:?} after {lines:?}"));
            lines.extend(Some(line.trim().to_owned()).filter(|line| !line.is_empty()));
        }
        lines
    }

    #[track_caller]
    fn ask(&mut self, lines: impl AsRef<[u8]>) -> String {
        self.send(lines);
        self.line()
    }

    /// What else the engine says before it exits, which it must do by itself and successfully.
    #[track_caller]
    fn exits(&mut self) -> Vec<String> {
        let rest = std::iter::from_fn(|| match self.lines.recv_timeout(FOREVER) {
            Err(mpsc::RecvTimeoutError::Timeout) => panic!("the engine is still running"),
            line => line.ok(),
        });
        let rest = rest.filter(|line| !line.is_empty()).collect();
        assert!(self.child.wait().unwrap().success());
        rest
    }

    #[track_caller]
    fn end_input(&mut self) -> Vec<String> {
        self.input = None;
        self.exits()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn what_is_not_played_is_refused_by_name() {
    for (arguments, name) in [
        ("hounds", "Hare and Hounds"),
        ("chess", "othello, gomoku]"),
        ("gomoku --protocol gtp", "gtp"),
        ("othello --protocol gomocup", "gomocup"),
        ("gomoku --seats 3", "two seats"),
        ("othello --size 7", "7"),
        ("othello --player human", "human"),
    ] {
        let mut command = Command::new(SANBAN);
        let output =
            command.args(["--lang", "en", "engine"]).args(arguments.split(' ')).output().unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(name), "{arguments}");
    }
}

#[test]
fn every_protocol_survives_rubbish() {
    for (arguments, probe, answer) in [
        ("othello --protocol gtp", "77 name", "=77 Sanban"),
        ("othello --protocol nboard", "ping 77", "pong 77"),
        ("gomoku", "ABOUT", "name=\"Sanban\""),
    ] {
        let mut engine = Engine::start(arguments);
        engine.send(b"\xff\xfe\0\x1b[2J");
        engine.send("x".repeat(3 << 20));
        let commands = "play genmove boardsize time_left time_settings komi set move hint \
            START RECTSTART TURN TAKEBACK INFO YXNBEST BOARD";
        for command in commands.split_whitespace() {
            for arguments in
                ["", "b", "-1 -1 -1", "1e999 nan inf", "99999999999999999999", "石,石", "game (;"]
            {
                engine.send("INFO timeout_turn 0\nset depth 1");
                engine.send(format!("{command} {arguments}"));
            }
        }
        engine.send(probe);
        engine.until(answer);
        assert!(engine.end_input().is_empty(), "{arguments}");
    }
}

#[test]
fn the_end_of_input_ends_a_search_without_a_limit_in_sight() {
    let mut engines = [
        ("othello", "time_settings 0 100000 1\ngenmove b", "= "),
        ("othello", "nboard 2\nset depth 60\ngo", "=== "),
        ("gomoku", "START 15\nINFO timeout_turn 100000000\nTURN 7,7", ""),
    ]
    .map(|(game, commands, answer)| {
        let mut engine = Engine::start(game);
        engine.send(commands);
        engine.input = None;
        (engine, answer)
    });
    for (engine, answer) in &mut engines {
        let last = engine.exits().pop().unwrap();
        assert!(last.starts_with(*answer) && last.ends_with(char::is_numeric), "{last}");
    }
}

#[test]
fn time_on_the_command_line_caps_what_the_protocol_allows() {
    let mut engine = Engine::start("othello --time 20ms");
    assert_eq!(engine.ask("time_settings 0 100000 1"), "=");
    assert!(["= d3", "= c4", "= f5", "= e6"].contains(&engine.ask("genmove b").as_str()));
}
