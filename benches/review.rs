//! Times `sanban review` on whole games between the built-in opponents.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

const GAMES: u64 = 5;
/// Lopsided Othello endings are the slowest to solve, and long games the slowest in Gomoku.
const PAIRINGS: [(&str, &str); 7] = [
    ("othello", "level5,level5"),
    ("othello", "random,level7"),
    ("gomoku", "level2,level4"),
    ("gomoku --rule renju", "level7,level7"),
    ("gomoku --size 26", "random,random"),
    ("gomoku --size 20", "8xlevel5"),
    ("hounds", "level5,level5"),
];

/// The last line that the program prints.
fn sanban(arguments: &str, input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sanban"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("the program starts");
    child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("it reads its input");
    let output = child.wait_with_output().expect("it ends");
    assert!(output.status.success(), "sanban {arguments} failed");
    String::from_utf8_lossy(&output.stdout).lines().last().unwrap_or_default().to_owned()
}

fn main() {
    for (game, players) in PAIRINGS {
        let time = |seed| {
            let state =
                sanban(&format!("play {game} --players {players} --seed {seed} --json"), "");
            let started = Instant::now();
            let plies = sanban("review - --json", &state).matches("\"label\"").count();
            (started.elapsed(), plies)
        };
        let mut times: Vec<_> = (1..=GAMES).map(time).collect();
        times.sort();
        let ((median, _), (worst, plies)) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{game}, {players}: median {median:.1?}, worst {worst:.1?} ({plies} moves)");
    }
}
