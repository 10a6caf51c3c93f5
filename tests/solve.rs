//! `sanban solve` and `sanban analyze`, as a script would use them.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

/// White can only play h8, which turns g8 and the six of the long diagonal: 10 discs to 54.
const LAST_MOVE: &str = "OXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXOX- O";
const SMALLEST_START: &str = "---- -OX- -XO- ---- X";
/// The shortest game there is: Black takes every disc.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn sanban(arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sanban"));
    command.args(arguments).args(["--lang", "en"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn objects(output: &Output) -> Vec<Value> {
    let text = String::from_utf8_lossy(&output.stdout);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn only_object(arguments: &[&str]) -> Value {
    let output = sanban(&[arguments, &["--json"]].concat(), "");
    assert!(output.status.success(), "{}", errors(&output));
    let [object] = objects(&output).try_into().unwrap();
    object
}

fn errors(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn an_option_before_its_command_is_not_lost_in_silence() {
    let output = sanban(&["--json", "perft", "othello", "1"], "");
    assert_eq!(output.status.code(), Some(2));
    assert!(errors(&output).contains("Put --json after the command"));
    assert!(sanban(&["--plain", "perft", "othello", "1"], "").status.success());
}

#[test]
fn a_file_of_boards_is_solved_line_by_line() {
    let stuck = LAST_MOVE.replace("- O", "- X");
    let file = format!(
        "% endings\r\n{LAST_MOVE}; H8:-44; --:-127;\r\n\r\n{SMALLEST_START}\n{stuck}; PA:+44;"
    );
    let output = sanban(&["solve", "othello", "-", "--json", "--hash", "1MB"], &file);
    assert!(output.status.success(), "{}", errors(&output));
    let solved = objects(&output);
    let field = |name: &str| solved.iter().map(|object| object[name].clone()).collect::<Value>();
    assert_eq!(field("score"), json!([-44, -10, 44]));
    assert_eq!(field("result"), json!(["loss", "loss", "win"]));
    assert_eq!((&solved[0]["best"], &solved[2]["line"]), (&json!("h8"), &json!(["pass", "h8"])));
}

#[test]
fn a_wrong_answer_in_the_file_is_reported_and_not_used() {
    let output = sanban(&["solve", "othello", "-", "--json"], &format!("{LAST_MOVE}; H8:+2;"));
    assert_eq!((output.status.code(), &objects(&output)[0]["score"]), (Some(1), &json!(-44)));
    assert!(errors(&output).contains("position 1: the file says +2, but the margin is -44"));
}

#[test]
fn a_bad_line_is_named_and_the_others_are_solved() {
    let cells = &LAST_MOVE[..64];
    let file = format!("{cells} -\n{} O\n{cells} Z\n{LAST_MOVE}; H9:1;\n{LAST_MOVE}", &cells[2..]);
    let output = sanban(&["solve", "othello", "-", "--json"], &file);
    assert_eq!((output.status.code(), objects(&output).len()), (Some(1), 1));
    for cause in
        ["line 1: the side to move", "line 2: a board is", "line 3: \"Z\"", "line 4: \"H9:1\""]
    {
        assert!(errors(&output).contains(cause), "{}", errors(&output));
    }
}

#[test]
fn running_out_of_time_claims_nothing() {
    let solved = only_object(&["solve", "othello", "--moves", "f5d6", "--time", "20ms"]);
    assert_eq!((&solved["result"], &solved["line"]), (&json!("unknown"), &json!([])));
    assert!(solved["score"].is_null() && solved["best"].is_null());
}

#[test]
fn a_finished_game_has_its_result_and_no_move() {
    let solved = only_object(&["solve", "othello", "--moves", WIPE_OUT]);
    assert_eq!((&solved["result"], &solved["score"]), (&json!("loss"), &json!(-64)));
    assert!(solved["best"].is_null());
    assert_eq!(only_object(&["analyze", "othello", "--moves", WIPE_OUT])["lines"], json!([]));
}

#[test]
fn the_other_games_are_solved_too() {
    let hounds = only_object(&["solve", "hounds", "--moves", ""]);
    assert_eq!((&hounds["result"], &hounds["plies"]), (&json!("win"), &json!(23)));
    let gomoku = only_object(&["solve", "gomoku", "--moves", "h8 a1 i8 a3 j8 a5"]);
    assert_eq!((&gomoku["result"], &gomoku["plies"]), (&json!("win"), &json!(3)));
}

#[test]
fn analysis_lists_the_best_moves_first() {
    for (game, moves) in [("othello", "f5d6c3"), ("gomoku", "h8 h9 i9"), ("hounds", "")] {
        let analysis = only_object(&["analyze", game, "--moves", moves, "--depth", "4"]);
        let lines = analysis["lines"].as_array().unwrap();
        assert_eq!((lines.len(), &lines[0]["move"]), (3, &analysis["best"]));
        assert!(lines.is_sorted_by(|a, b| a["value"].as_f64() >= b["value"].as_f64()));
    }
}

#[test]
fn analysis_searches_even_where_the_book_has_a_move() {
    let arguments = ["analyze", "othello", "--moves", "f5", "--lines", "1", "--time", "10ms"];
    assert!(only_object(&arguments)["nodes"].as_u64() > Some(0));
}

#[test]
fn analysis_shows_the_book_and_how_sure_its_depth_is() {
    let analysis = |moves| only_object(&["analyze", "othello", "--moves", moves, "--depth", "6"]);
    let (opening, astray) = (analysis("f5"), analysis("f5f4e3d2g4h4g3d6h3h2"));
    let book = opening["book"].as_array().unwrap();
    assert_eq!((book.len(), &book[2]["move"]), (3, &"f4".into()));
    assert!(book.is_sorted_by(|a, b| a["value"].as_f64() >= b["value"].as_f64()));
    assert_eq!(astray["book"], serde_json::json!([]));
    assert_eq!(opening["sureness"], 86);
    assert!(analysis(LAST_MOVE)["sureness"].is_null());
}

#[test]
fn people_get_sentences() {
    let text = |command| sanban(&[command, "othello", "--moves", LAST_MOVE], "").stdout;
    assert!(text("solve").starts_with(b"Loss for White (-44): h8  ["));
    assert!(text("analyze").ends_with(b"\n  -44 exact  h8\n"));
}

#[test]
fn a_bad_size_of_memory_is_a_wrong_command_line() {
    for size in ["0", "lots", "1.5GB", "99999999999999999GB"] {
        let output = sanban(&["solve", "othello", "--moves", "f5", "--hash", size], "");
        assert_eq!(output.status.code(), Some(2), "{size}");
    }
}

#[test]
#[ignore = "needs SANBAN_DATA"]
fn published_renju_problems_are_proved() {
    use sanban_core::{Engine, GomokuRule, Limits, Position, Rules, Seat, Stop};
    let data = std::env::var_os("SANBAN_DATA").expect("SANBAN_DATA is set");
    let file = Path::new(&data).join("gomoku/puzzles/quintet-with-answers.jsonl");
    let text = std::fs::read_to_string(file).unwrap();
    assert_eq!(text.lines().count(), 15);
    for line in text.lines() {
        let problem: Value = serde_json::from_str(line).unwrap();
        let rules = Rules::gomoku(15, GomokuRule::Renju, 2).unwrap();
        let mut stones = Vec::new();
        for (colour, seat) in [("black", Seat::FIRST), ("white", Seat::SECOND)] {
            for name in problem[colour].as_array().unwrap() {
                let played = rules.parse_move(name.as_str().unwrap()).unwrap();
                stones.push((played.target().unwrap(), seat));
            }
        }
        let mover = if problem["to_move"] == "black" { Seat::FIRST } else { Seat::SECOND };
        let position = Position::set_up(rules, &stones, mover).unwrap();
        let limits = Limits::new().with_nodes(4_000_000);
        let proof = Engine::new().solve(&position, &limits, &Stop::new(), &mut |_| {}).unwrap();
        assert!(matches!(proof.value(), sanban_core::Value::Win(_)), "{}", problem["name"]);
    }
}

/// The command checks each margin against the file's, and fails if one differs.
#[test]
#[ignore = "needs SANBAN_DATA"]
fn published_endings_have_their_published_margins() {
    let data = std::env::var_os("SANBAN_DATA").expect("SANBAN_DATA is set");
    for (name, count) in [("fforum-1-19.obf", 19), ("hard-20.obf", 10)] {
        let text =
            std::fs::read_to_string(Path::new(&data).join("othello/obf").join(name)).unwrap();
        let first: Vec<_> = text.lines().filter(|line| line.contains(':')).take(count).collect();
        let output = sanban(&["solve", "othello", "-", "--json"], &first.join("\n"));
        assert!(output.status.success(), "{}", errors(&output));
        assert_eq!(
            objects(&output).iter().filter(|solved| solved["score"].is_i64()).count(),
            count
        );
    }
}
