//! Bad input is named, never misread, and never takes the good games with it.

use std::io::{self, Read};

use sanban_formats::{Format, Reader, Record, RecordErrorKind};
use sanban_rules::GameKind::{Gomoku, Othello};
use sanban_rules::Seat;

use crate::formats::RENLIB;
use crate::{BO, CELLS, WITH_PASS, all, game, lengths, named, read, text};

#[test]
fn a_fault_is_told_with_its_line_move_and_reason() {
    for (file, expected) in [
        ("f5 d6 a1", "line 1: move 3: a disc there flips nothing (a1)"),
        ("title\n\nf5d6c9", "line 3: move 3: that point is not on the board (c9)"),
        ("f5d6zzc3", "line 1: move 3: that is not a move (zzc3)"),
        ("title\nxxd6c3d3c4f4", "line 2: move 1: that is not a move (xxd6c3d3c4f4)"),
        ("f5d6c", "line 1: move 3: that is not a move (c)"),
        ("f5 d6 zz", "line 1: move 3: that is not a move (zz)"),
        ("See f5 d6 oops c3 d3 here", "line 1: move 3: that is not a move (oops)"),
        ("f5 pass", "line 1: move 2: a pass is not allowed here (pass)"),
        ("1. f5 d6\n2. c3 a1\n3. c4 f4", "line 2: move 4: a disc there flips nothing (a1)"),
        ("hello", "line 1: move 1: that is not a move (hello)"),
        ("no game\nin here", "no game was found"),
        ("\u{feff} \r\n", "the input is empty"),
        ("\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0 f5d6", "no game was found"),
        (&format!("{CELLS} -"), "line 1: the side to move is missing"),
        (&format!("{} X", &CELLS[1..]), "line 1: a board cannot have 63 cells"),
        (&format!("{} X", &CELLS[2..]), "line 1: a board cannot have 63 cells"),
        ("[Event \"x\"]\n\n1. f5 d6\n2. c3 xyz", "line 4: move 4: that is not a move (xyz)"),
        ("[Event \"x\"]\n[Black \"y\n1. f5", "line 2: unexpected text ([Black \"y)"),
        ("[Event \"x\"]\n1. f5 {open", "line 2: the game is cut short"),
        ("[Event \"x\"]\n1. f5 (1. d3", "line 1: the game is cut short"),
        ("[FEN \"8/8 b\"]", "line 1: the starting position does not fit the board"),
        ("(;GM[Othello];)", "line 1: the starting position does not fit the board"),
        (&format!("(;GM[Othello]{BO}\nW[F5];)"), "line 2: move 1: that move is out of turn (f5)"),
        (&format!("(;GM[Othello]{BO}B[F5"), "line 1: the game is cut short"),
        ("(;GM[4]\n;B[hh]\n;B[hg])", "line 3: move 2: that move is out of turn (h9)"),
        ("(;GM[4];B[hh];W[zz])", "line 1: move 2: that point is not on the board (zz)"),
        ("(;GM[4];B[hh];AW[aa])", "line 1: move 2: the board is edited during the game (aa)"),
        ("(;GM[4];B[hh]\n;W hg)", "line 2: unexpected text (W hg))"),
        ("(;GM[4]SZ[40])", "line 1: Gomoku is played on sizes 5 to 26, not 40"),
        (
            "Piskvorky 15x15, 0:0, 0\n8,8,0\n8,x,0\n9,9,0\n",
            "line 3: move 2: that is not a move (8,x,0)",
        ),
        (
            "Piskvorky 15x15, 0:0, 0\n8,8,0\n0,16,0\n",
            "line 3: move 2: that point is not on the board (0,16,0)",
        ),
        ("<database><games><game id=\"1\">\n<move>h8", "line 1: the game is cut short"),
        ("{\"game\":\"othello\",\"moves\":[{\"x\":1}]}", "line 1: this JSON is no game record"),
        ("{\"game\":\"othello\",\n\"moves\":[f5]}", "line 2: unexpected text (5]})"),
        (
            "{\"format\":\"sanban-record\",\"game\":\"othello\"}",
            "line 1: a field is missing or wrong (missing field `moves`)",
        ),
        (
            "{\"game\":\"othello\",\"moves\":[],\"size\":\"8\"}",
            "line 1: a field is missing or wrong (size: invalid type: string \"8\", expected u8)",
        ),
        ("{\"name\":\"x\",\"version\":2,\"moves\":[]}", "line 1: this JSON is no game record"),
        (
            "{\"format\":\"sanban-record\",\"version\":2}",
            "line 1: format version 2 is newer than 1",
        ),
    ] {
        assert_eq!(lengths(&all(named(Othello), file)), [Err(expected.to_owned())], "{file}");
    }
}

#[test]
fn a_variant_is_refused_by_name() {
    for (file, name) in [
        (&*format!("(;GM[Othello]TY[s8a]{BO};)"), "anti-Othello"),
        ("(;GM[Othello]BO[88 --- *];)", "Octagon Othello"),
        ("(;GM[Checkers]BO[8 - *];)", "Checkers"),
        ("[Variant \"Anti-Reversi\"]\n1. f5", "Anti-Reversi"),
        ("(;GM[2]RU[anti];B[fe])", "anti-Othello"),
        ("(;GM[4]RU[Caro];B[hh])", "Caro"),
        ("(;GM[4]RU[8];B[hh])", "Caro"),
        ("(;GM[4]SZ[15:19])", "15x19"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\na\nb\n-1\n1,Caro", "Caro"),
        ("{\"gtype\":\"go9\",\"position\":{\"moves\":[]}}", "go9"),
    ] {
        let error = Record::read(file.as_bytes()).unwrap_err();
        assert_eq!((error.kind(), error.text()), (RecordErrorKind::OtherVariant, name));
    }
}

#[test]
fn the_games_around_a_bad_one_are_read() {
    let (othello, gomoku) =
        (Record::new(game(Othello, WITH_PASS)), Record::new(game(Gomoku, "h8 h9 j10")));
    for (record, format, right, wrong) in [
        (&othello, Format::Text, "b2", "h8"),
        (&othello, Format::Json, "b2", "h8"),
        (&othello, Format::Json, "]}", ""),
        (&othello, Format::Ggf, "B2", "H8"),
        (&othello, Format::Ggf, "];)", ""),
        (&othello, Format::Pgn, "b2", "h8"),
        (&othello, Format::Pgn, "b2", "b2 {"),
        (&othello, Format::Pgn, "b2", "b2 )"),
        (&othello, Format::Pgn, "[Site \"?\"]", "[Site"),
        (&gomoku, Format::Sgf, "hg", "hh"),
        (&gomoku, Format::Sgf, ")", ""),
        (&gomoku, Format::Sgf, ";W", ";?"),
        (&gomoku, Format::Psq, "8,7", "8,8"),
    ] {
        let good = text(record, format);
        let found =
            lengths(&all(Reader::new(), [&*good, &good.replace(right, wrong), &good].concat()));
        let length = Ok(record.game().moves().len());
        assert!(
            matches!(&found[..], [a, Err(_), b] if *a == length && *b == length),
            "{format:?} {wrong}: {found:?}"
        );
    }
}

#[test]
fn a_count_in_a_header_decides_nothing_but_whether_the_file_is_whole() {
    let mut file = Record::new(game(Othello, WITH_PASS)).to_bytes(Format::Wthor).unwrap();
    assert_eq!(lengths(&all(Reader::new(), file.repeat(2))), [Ok(10), Ok(10)]);
    file[4..8].fill(0xff);
    assert_eq!(
        lengths(&all(Reader::new(), &file)),
        [Ok(10), Err("the game is cut short".to_owned())]
    );
    file[4..8].fill(0);
    file[24] = 99;
    assert_eq!(
        Record::read(&file).unwrap_err().to_string(),
        "move 1: that point is not on the board (99)"
    );
    for length in [12, 25, 27, 33, RENLIB.len() - 2] {
        assert_eq!(
            Record::read(&RENLIB[..length]).unwrap_err().kind(),
            RecordErrorKind::Truncated,
            "{length}"
        );
    }
}

#[test]
fn deep_nesting_is_read_up_to_the_limit_and_refused_past_it() {
    let sgf = |depth| format!("(;GM[4];B[hh]{}{})", "(;".repeat(depth), ")".repeat(depth));
    let pgn = |depth| format!("[Event \"x\"]\nf5 {}{}", "(d3 ".repeat(depth), ")".repeat(depth));
    for nested in [&sgf as &dyn Fn(usize) -> String, &pgn] {
        let record = read(nested(100_000));
        for format in [Format::Json, Format::Sgf] {
            assert_eq!(read(text(&record, format)).game(), record.game());
        }
        let error = Record::read(nested(100_001).as_bytes()).unwrap_err();
        assert_eq!(error.kind(), RecordErrorKind::TooDeep(100_000));
    }
    let json = format!("{{\"moves\":{}", "[".repeat(200_000));
    assert_eq!(Record::read(json.as_bytes()).unwrap_err().kind(), RecordErrorKind::Truncated);
}

#[test]
fn an_endless_input_is_refused() {
    let first_fault = |start: &[u8], byte| {
        Reader::new().read(start.chain(io::repeat(byte))).next().unwrap().unwrap_err().kind()
    };
    assert_eq!(first_fault(b"", 0), RecordErrorKind::NoGame);
    assert_eq!(first_fault(b"(;GM[4]C[", b'x'), RecordErrorKind::TooLarge(64 << 20));
}

#[test]
fn no_control_character_survives_reading() {
    let record = read("(;GM[4]PB[a\x1b[2Jb\u{9b}\u{202e}c];B[hh]C[one\x07\ntwo])");
    assert_eq!(
        (record.name(Seat::FIRST), record.comment(1)),
        (Some("a [2Jb  c"), Some("one\ntwo"))
    );
    assert_eq!(Record::read(b"(;GM[4];B[\x1b[2J])").unwrap_err().text(), "[2J");
}

#[test]
fn many_glyphs_before_the_first_move_take_no_long_time() {
    let record = read(format!("[Event \"x\"]\n{}f5", "$1 ".repeat(100_000)));
    assert_eq!(record.game().move_names(), ["f5"]);
}
