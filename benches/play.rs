//! How quick and how light the program feels, measured on a real pseudo-terminal.
//!
//! `cargo bench --bench play -- [PEER_PERFT_COMMAND]`, where the command is a peer's Othello
//! perft 12. Memory and idle time are read from `/proc`, so this runs on Linux only.

#[cfg(target_os = "linux")]
#[path = "../tests/play/pty.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark runs on Linux only.");
}

#[cfg(target_os = "linux")]
fn main() {
    linux::main();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::hint::black_box;
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    use sanban_core::{Engine, Game, GomokuRule, Limits, Opponent, Rules, Stop};

    use crate::pty::Pty;

    const RUNS: usize = 20;

    pub fn main() {
        for arguments in
            ["", "play othello", "play gomoku --size 20 --rule renju", "play hounds --limit 20"]
        {
            first_frame(arguments);
        }
        idle();
        keys_while_thinking("othello");
        keys_while_thinking("gomoku");
        minimax();
        perft(std::env::args().skip(1).find(|argument| argument != "--bench"));
    }

    fn report(what: &str, mut times: Vec<Duration>) {
        times.sort_unstable();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{what}: median {median:.1?}, worst {worst:.1?} of {}", times.len());
    }

    fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
        let started = Instant::now();
        (work(), started.elapsed())
    }

    /// The sum of a field of `/proc/PID/task/*/status` over the threads, and its largest value.
    fn status(pty: &Pty, field: &str) -> (u64, u64) {
        let threads =
            fs::read_dir(format!("/proc/{}/task", pty.child.process_id().unwrap())).unwrap();
        let value = |thread: fs::DirEntry| {
            let text = fs::read_to_string(thread.path().join("status")).ok()?;
            text.lines().find_map(|line| {
                line.strip_prefix(field)?.split_whitespace().next()?.parse::<u64>().ok()
            })
        };
        threads
            .flatten()
            .filter_map(value)
            .fold((0, 0), |(sum, most), value| (sum + value, most.max(value)))
    }

    fn first_frame(arguments: &str) {
        let mut peak = 0;
        let start = |_| {
            let home = tempfile::tempdir().unwrap();
            let (pty, time) = timed(|| {
                let mut pty = Pty::start(home.path(), arguments);
                pty.until_text("Quit");
                pty
            });
            peak = peak.max(status(&pty, "VmHWM:").1);
            time
        };
        let times = (0..RUNS).map(start).collect();
        report(
            &format!("first frame of `sanban {arguments}` in {:.1} MB", peak as f64 / 1024.0),
            times,
        );
    }

    fn idle() {
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::start(home.path(), "play othello");
        pty.until_text("Quit").keys("\r").until_text("White played");
        std::thread::sleep(Duration::from_secs(1));
        let wakings = || {
            status(&pty, "voluntary_ctxt_switches:").0
                + status(&pty, "nonvoluntary_ctxt_switches:").0
        };
        let before = wakings();
        std::thread::sleep(Duration::from_secs(5));
        println!("times that any thread ran in 5 idle seconds: {}", wakings() - before);
    }

    fn keys_while_thinking(game: &str) {
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::start(
            home.path(),
            &format!("play {game} --players human,level10 --time 2h --threads 2"),
        );
        pty.until_text("Quit").keys("\r").until_text("thinking").keys(":");
        let mut typed = String::from(":");
        let press = |_| {
            std::thread::sleep(Duration::from_millis(50));
            typed.push('a');
            timed(|| _ = pty.keys("a").until_text(&typed)).1
        };
        report(
            &format!("key to screen while the {game} engine thinks"),
            (0..RUNS).map(press).collect(),
        );
        assert!(pty.emulator.screen().contents().contains("thinking"));
    }

    fn minimax() {
        let (mut engine, mut times) = (Engine::new(), Vec::new());
        let rules =
            [Rules::gomoku(10, GomokuRule::Freestyle, 2).unwrap(), Rules::othello(10).unwrap()];
        for rules in rules {
            for (seed, rival) in (0..60)
                .zip([Opponent::RANDOM, Opponent::GREEDY, Opponent::MINIMAX].into_iter().cycle())
            {
                let (mut game, limits) = (Game::new(rules), Limits::new().with_seed(seed));
                for opponent in [rival, Opponent::MINIMAX].into_iter().cycle() {
                    let think = || {
                        engine.think(
                            black_box(game.position()),
                            opponent,
                            &limits,
                            &Stop::new(),
                            &mut |_| {},
                        )
                    };
                    let (Some(analysis), time) = timed(think) else { break };
                    times.extend((opponent == Opponent::MINIMAX).then_some(time));
                    game.play(analysis.best()).unwrap();
                }
            }
            report(
                &format!("minimax's move in 10x10 {:?}", rules.kind()),
                std::mem::take(&mut times),
            );
        }
    }

    fn perft(peer: Option<String>) {
        let best_of_three = |words: &[String]| {
            let run = || {
                Command::new(&words[0]).args(&words[1..]).stdout(Stdio::null()).status().unwrap()
            };
            (0..3).map(|_| timed(|| assert!(run().success())).1).min().unwrap()
        };
        let ours = best_of_three(
            &[env!("CARGO_BIN_EXE_sanban"), "perft", "othello", "12"].map(String::from),
        );
        println!("perft othello 12: {ours:.2?}");
        if let Some(peer) = peer {
            let theirs = best_of_three(&shell_words::split(&peer).unwrap());
            println!(
                "the peer's: {theirs:.2?}; ours takes {:.2} of its time",
                ours.div_duration_f64(theirs)
            );
        }
    }
}
