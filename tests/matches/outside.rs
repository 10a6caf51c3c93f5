//! Other programs as players, good and bad.

use std::fs::File;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::{Club, Played};

crate::trials! {
    every_protocol_plays_the_same_games_passes_included,
    sanban_referees_its_own_engine_through_every_protocol,
    a_bot_plays_every_game_and_any_number_of_seats,
    the_quirks_of_real_engines_cost_them_nothing,
    renju_engines_may_pass_and_lose_on_a_forbidden_point,
    each_fault_loses_the_game_and_is_named,
    no_answer_in_time_loses_the_game_and_is_named,
    a_report_with_forfeits_does_not_blame_the_opponent,
    after_a_fault_the_engine_is_restarted,
    a_resignation_is_no_fault,
    namesakes_are_told_apart_by_their_paths,
    a_player_that_cannot_play_stops_the_match,
    limits_are_passed_on_or_else_warned_of,
    cpu_time_is_billed_to_the_side_that_used_it,
    no_program_outlives_the_match_however_it_ends,
    the_example_bot_plays_every_game,
}

const PROTOCOLS: [(&str, &str); 4] =
    [("othello", "gtp"), ("othello", "nboard"), ("gomoku", "gomocup"), ("othello", "bot")];
/// Black must pass after these.
const STUCK: &str = "d3c3b3b2f5a3a1c1";

#[track_caller]
fn assert_no_forfeit(played: &Played) {
    assert!(played.games.iter().all(|game| game["forfeit"].is_null()), "{}", played.errors);
}

/// Checks that `player`, who plays the first legal move, plays just the games that `first` does.
#[track_caller]
fn assert_plays_like_first(club: &Club, options: &str, player: &str) -> Played {
    let options = format!("{options} --seed 1 --margin 60s --player random");
    let played = club.play(&format!("{options} {player}"));
    assert_no_forfeit(&played);
    assert_eq!(played.each("moves"), club.play(&format!("{options} --player first")).each("moves"));
    played
}

fn every_protocol_plays_the_same_games_passes_included() {
    let club = Club::new();
    club.write("o", format!("{STUCK}\nf5\nc4\nd3\ne6\n"));
    for (mock, time) in [("gtp", ""), ("nboard", ""), ("nboard", "--time 1s"), ("bot", "")] {
        let options = format!("othello --openings o --games 10 {time}");
        let played = assert_plays_like_first(&club, &options, &format!("@{mock}:good"));
        assert!(played.each("moves").to_string().matches("pass").count() > 2);
    }
    assert_plays_like_first(&club, "gomoku --games 2 --opening-plies 0", "@gomocup:good");
    assert_plays_like_first(&club, "gomoku --games 2 --rule renju", "@gomocup:good");
}

fn sanban_referees_its_own_engine_through_every_protocol() {
    let club = Club::new();
    club.write("o", format!("{STUCK}\nf5\n"));
    for (game, protocol, options) in [
        ("othello", "gtp", "--openings o"),
        ("othello", "gtp", "--size 10"),
        ("othello", "nboard", "--openings o --time 1s"),
        ("othello", "nboard", "--size 6"),
        ("gomoku", "gomocup", "--rule renju --size 9"),
    ] {
        let sanban = env!("CARGO_BIN_EXE_sanban");
        let player = format!("--player '{protocol}:\"{sanban}\" engine {game} --player first'");
        assert_plays_like_first(&club, &format!("{game} --games 4 {options}"), &player);
    }
}

fn a_bot_plays_every_game_and_any_number_of_seats() {
    for options in
        ["hounds --games 2", "gomoku --rule renju --games 2", "gomoku --games 3 --player greedy"]
    {
        assert_plays_like_first(&Club::new(), options, "@bot:good");
    }
}

fn the_quirks_of_real_engines_cost_them_nothing() {
    for habit in ["deaf", "anonymous", "grumpy", "suggest"] {
        assert_plays_like_first(
            &Club::new(),
            "gomoku --games 2 --opening-plies 0",
            &format!("@gomocup:{habit}"),
        );
    }
    assert_plays_like_first(&Club::new(), "othello --games 1", "@nboard:stderr");
    assert_plays_like_first(&Club::new(), "othello --size 4 --games 1", "@bot:noisy");
}

fn renju_engines_may_pass_and_lose_on_a_forbidden_point() {
    let club = Club::new();
    let options = "gomoku --rule renju --games 1 --openings o --margin 60s";
    club.write("o", "f8a1g8o1h10a15h9o15");
    let both_pass = club.play(&format!("{options} @gomocup:pass @gomocup:pass"));
    assert_eq!(both_pass.each("reason"), json!(["two_passes"]));
    let one_passes = club.play(&format!("{options} @gomocup:pass @gomocup:good"));
    assert_eq!(
        (one_passes.each("reason"), one_passes.each("winner")),
        (json!(["five"]), json!([2]))
    );

    let foul = &club.play(&format!("{options} @gomocup:forbidden --player first")).games[0];
    assert_eq!(
        (&foul["forfeit"]["cause"], &foul["winner"]),
        (&json!("forbidden_point"), &json!(2))
    );
    assert_eq!(foul["moves"][8], "h8");
}

#[track_caller]
fn assert_forfeits(options: &str, mock: &str, cause: &str, explanation: &str) {
    let played = Club::new()
        .play(&format!("{options} --games 2 --concurrency 2 --seed 1 @{mock} --player first"));
    let errors = &played.errors;
    assert_eq!(played.report["players"][0]["forfeits"], json!({cause: 2}), "{mock}: {errors}");
    assert_eq!(played.report["losses"], 2, "{mock}");
    assert!(errors.contains(explanation), "{mock}: {errors}");
    assert!(played.games[0]["forfeit"]["detail"].as_str().unwrap().contains(explanation));
}

fn a_report_with_forfeits_does_not_blame_the_opponent() {
    let club = Club::new();
    let output = club.command("othello --games 2 @bot:crash --player first").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.contains("Forfeits count") && !report.contains("closer opponent"), "{report}");
}

fn each_fault_loses_the_game_and_is_named() {
    for (game, protocol) in PROTOCOLS {
        for (habit, cause, explanation) in [
            ("crash", "crash", "KeyError: 'legl'"),
            ("exit", "crash", "exited without answering"),
            ("illegal", "illegal_move", "which is illegal"),
            ("flood", "flood", "flooded"),
            ("endless", "flood", "flooded"),
        ] {
            let options = format!("{game} --opening-plies 2 --margin 60s");
            assert_forfeits(&options, &format!("{protocol}:{habit}"), cause, explanation);
        }
    }
    for (game, mock, cause, explanation) in [
        ("othello", "gtp:garbage", "protocol_error", "\"hello\", which is not a move"),
        ("othello", "nboard:garbage", "protocol_error", "\"hello\", which is not a move"),
        ("othello", "bot:garbage", "protocol_error", "standard error"),
        ("othello", "bot:afterthought", "protocol_error", "\"done!\""),
        ("othello", "gtp:complain", "protocol_error", "cannot think"),
        ("gomoku", "gomocup:complain", "protocol_error", "out of memory"),
        ("gomoku", "gomocup:pass", "illegal_move", "passed"),
    ] {
        assert_forfeits(
            &format!("{game} --opening-plies 2 --margin 60s"),
            mock,
            cause,
            explanation,
        );
    }
}

fn no_answer_in_time_loses_the_game_and_is_named() {
    let cases = [
        ("othello", "gtp:hang", "hang", "genmove"),
        ("othello", "nboard:hang", "hang", "\"go\""),
        ("gomoku", "gomocup:hang", "hang", "did not answer"),
        ("othello", "bot:hang", "hang", "gave no move"),
        ("othello", "bot:unflushed", "hang", "flush=True"),
        ("othello", "bot:late", "timeout", "was allowed 0.30s"),
    ];
    std::thread::scope(|scope| {
        for (game, mock, cause, explanation) in cases {
            let options = format!("{game} --opening-plies 0 --time 100ms --margin 200ms");
            scope.spawn(move || assert_forfeits(&options, mock, cause, explanation));
        }
    });
}

fn after_a_fault_the_engine_is_restarted() {
    for (game, protocol) in PROTOCOLS {
        let played = Club::new()
            .play(&format!("{game} --games 3 --margin 60s @{protocol}:once-crash --player first"));
        let causes: Vec<_> =
            played.games.iter().map(|game| game["forfeit"]["cause"].as_str()).collect();
        assert_eq!(causes, [Some("crash"), None, None], "{protocol}");
    }
}

fn a_resignation_is_no_fault() {
    let played = Club::new().play("othello --games 1 @gtp:resign --player first");
    assert_no_forfeit(&played);
    assert_eq!((played.each("reason"), played.each("winner")), (json!(["resigned"]), json!([2])));
}

fn namesakes_are_told_apart_by_their_paths() {
    let played =
        Club::new().play("othello --size 4 --games 6 @bot:old/good @bot:new/good @bot:own/x");
    for (player, ending) in [(0, " bot old/good"), (1, " bot new/good"), (2, " bot x")] {
        assert!(played.report["players"][player]["name"].as_str().unwrap().ends_with(ending));
    }
}

fn a_player_that_cannot_play_stops_the_match() {
    let club = Club::new();
    club.write("bot.py", "print()");
    club.refuses(
        "othello --players first,bot:./none --results r",
        1,
        "player 2: The program \"./none\" was not found",
    );
    assert_eq!(club.read("r"), "");
    club.refuses("othello --players first,gtp:none/such", 1, "was not found");
    club.refuses("othello --players first,bot:./bot.py", 1, "python3 bot.py");
    club.refuses("othello --players first,bot:bot.py", 1, "python3 bot.py");
    club.refuses("othello --size 6 @gtp:good --player first", 1, "unacceptable size");
    club.refuses("gomoku --size 20 @gomocup:good --player first", 1, "too large");
}

fn limits_are_passed_on_or_else_warned_of() {
    for (options, said, warning) in [
        (
            "gomoku @gomocup:good --time 250ms --rule standard",
            "INFO rule 1|INFO timeout_turn 250",
            "",
        ),
        (
            "gomoku @gomocup:good --depth 3 --nodes 50 --threads 1=2",
            "max_depth 3|max_node 50|thread_num 2",
            "",
        ),
        ("othello @nboard:good --depth 1=7 --time 2=1s", "set depth 7", ""),
        ("othello @nboard:good --time 2s", "set depth 16|TI[1:00]", "depth 16"),
        ("othello @gtp:good --time 1500ms", "time_settings 0 2 1", "whole seconds"),
        ("othello @bot:good --time 1s --concurrency 1024", "legal", "1024 threads will share"),
        ("othello @bot:good --nodes 9", "\"to_move\":1", "no way to pass on --nodes"),
    ] {
        let club = Club::new();
        let played = club.play(&format!(
            "{options} --player first --games 2 --opening-plies 0 --margin 60s --log log"
        ));
        assert!(said.split('|').all(|line| club.read("log").contains(line)), "{options}");
        assert!(played.errors.contains(warning) && played.errors.is_empty() == warning.is_empty());
    }
}

fn cpu_time_is_billed_to_the_side_that_used_it() {
    let played =
        Club::new().play("othello --size 4 --games 1 --opening-plies 0 @bot:busy @bot:late");
    let [busy, asleep] =
        [0, 1].map(|p| played.report["players"][p]["cpu_seconds"].as_f64().unwrap());
    // The busy one counts out a tenth of a second of its own CPU time for every move but its first.
    assert!(busy > 0.25 && asleep < busy / 2.0, "{busy} {asleep}");
}

fn no_program_outlives_the_match_however_it_ends() {
    let wait_for = |condition: &dyn Fn() -> bool| {
        let started = Instant::now();
        while !condition() {
            assert!(started.elapsed() < Duration::from_secs(60));
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    let endings =
        if cfg!(unix) { &["finish", "kill", "INT", "TERM"][..] } else { &["finish", "kill"] };
    for &ending in endings {
        let club = Club::new();
        let games = if ending == "finish" { 2 } else { 1_000_000 };
        let mut command = club
            .command(&format!("hounds @bot:stubborn --player first --games {games} --results r"));
        let piped = std::process::Stdio::piped;
        let mut sanban = command.stdout(piped()).stderr(piped()).spawn().unwrap();
        wait_for(&|| club.0.path().join("r").metadata().is_ok_and(|file| file.len() > 0));
        match ending {
            "finish" => {}
            "kill" => sanban.kill().unwrap(),
            #[cfg(unix)]
            name => {
                use rustix::process::{Pid, Signal, kill_process};
                let signal = if name == "INT" { Signal::INT } else { Signal::TERM };
                kill_process(Pid::from_child(&sanban), signal).unwrap();
            }
            #[cfg(not(unix))]
            _ => unreachable!(),
        }
        let output = sanban.wait_with_output().unwrap();
        assert_eq!(output.status.success(), ending == "finish");
        assert_eq!(String::from_utf8_lossy(&output.stdout).contains("Elo"), ending != "kill");
        for name in ["stubborn.lock", "grandchild.lock"] {
            wait_for(&|| File::open(club.0.path().join(name)).unwrap().try_lock().is_ok());
        }
        assert!(!club.read("r").contains("forfeit"), "{ending}");
    }
}

fn the_example_bot_plays_every_game() {
    if !Command::new("python3").arg("--version").output().is_ok_and(|run| run.status.success()) {
        return eprintln!("skipped: python3 is not installed");
    }
    let club = Club::new();
    club.write("bot.py", include_str!("../../examples/bot.py"));
    for game in ["othello", "gomoku", "hounds"] {
        assert_no_forfeit(
            &club.play(&format!("{game} --players 'bot:python3 bot.py,greedy' --games 2")),
        );
    }
}
