use crate::{Engine, STUCK};

fn stuck() -> Engine {
    let mut engine = Engine::start("othello --protocol gtp --player first");
    for (square, colour) in STUCK.iter().zip(["b", "w"].iter().cycle()) {
        assert_eq!(engine.ask(format!("play {colour} {square}")), "=");
    }
    engine
}

#[test]
fn a_session_as_quarry_opens_it() {
    let mut engine = Engine::start("othello --player first");
    for (command, reply) in [
        ("protocol_version", "= 2"),
        ("# a comment\n\n12\tname # another", "=12 Sanban"),
        ("known_command set_game", "= true"),
        ("known_command loadsgf", "= false"),
        ("list_games", "= Othello"),
        ("set_game Go", "? unsupported game go"),
        ("set_game Othello", "="),
        ("boardsize 19", "? unacceptable size"),
        ("boardsize 8", "="),
        ("clear_board", "="),
        ("komi 0.0", "="),
        ("undo", "? cannot undo"),
        ("play black a1", "? illegal move"),
        ("play white f4", "? illegal move"),
        ("play black pass", "? illegal move"),
        ("play green f5", "? syntax error"),
        ("3 fly", "?3 unknown command"),
        ("reg_genmove b", "= d3"),
        ("play BLACK F5", "="),
        ("genmove white", "= f4"),
        ("final_score", "? cannot score"),
        ("quit", "="),
    ] {
        assert_eq!(engine.ask(command), reply, "{command}");
    }
    assert!(engine.exits().is_empty());
}

#[test]
fn every_command_listed_is_known() {
    let mut engine = Engine::start("othello --protocol gtp --player first");
    engine.send("list_commands\n1 name");
    let mut listed = engine.until("=1");
    listed.pop();
    assert!(listed.len() > 15);
    for name in
        listed.iter().map(|line| line.trim_start_matches("= ")).filter(|&name| name != "quit")
    {
        engine.send(format!("{name}\n1 name"));
        assert_ne!(engine.until("=1")[0], "? unknown command", "{name}");
    }
}

#[test]
fn a_pass_may_be_unspoken_told_or_asked_for() {
    assert_eq!(stuck().ask("genmove w"), "= e3");
    assert_eq!(stuck().ask("play w e3"), "=");
    for (command, reply) in [("play b PASS", "="), ("genmove b", "= pass")] {
        let mut engine = stuck();
        assert_eq!(engine.ask(command), reply);
        assert_eq!(engine.ask("genmove w"), "= e3");
    }
}

#[test]
fn undo_takes_an_unspoken_pass_along() {
    let mut engine = stuck();
    for command in ["play w e3", "undo", "undo", "play w c1"] {
        assert_eq!(engine.ask(command), "=", "{command}");
    }
}

#[test]
fn the_final_score_gives_the_empty_squares_to_the_winner() {
    let mut engine = Engine::start("othello --protocol gtp");
    let shortest_game = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];
    for (square, colour) in shortest_game.iter().zip(["b", "w"].iter().cycle()) {
        assert_eq!(engine.ask(format!("play {colour} {square}")), "=");
    }
    assert_eq!(engine.ask("genmove w"), "= pass");
    assert_eq!(engine.ask("final_score"), "= B+64");
}

#[test]
fn other_boards_are_played() {
    let mut engine = Engine::start("othello --protocol gtp --player first");
    assert_eq!(engine.ask("boardsize 10"), "=");
    assert_eq!(engine.ask("genmove b"), "= e4");
}
