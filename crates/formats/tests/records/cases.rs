//! Small files made after faults seen in real ones, and others of the same kinds.

use sanban_formats::RecordErrorKind as Kind;
use sanban_formats::{Format, Reader, Record};
use sanban_rules::GameKind::{Gomoku, Hounds, Othello};
use sanban_rules::{EndReason, Game, GameKind, GomokuRule, Position, Rules, Seat};
use serde_json::json;

use crate::{CELLS, WITH_PASS, all, game, json, lengths, named, only, read, text, warnings};

pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/records/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn renju() -> Reader {
    Reader::new().with_rules(Rules::gomoku(15, GomokuRule::Renju, 2).unwrap())
}

fn moves(record: &Record) -> String {
    record.game().move_names().join(" ")
}

fn ending(record: &Record) -> Option<(Option<u16>, EndReason)> {
    record.game().outcome().map(|end| (end.winner().map(Seat::number), end.reason()))
}

fn rule(record: &Record) -> GomokuRule {
    record.rules().gomoku_rule().unwrap()
}

fn fault(reader: Reader, file: impl AsRef<[u8]>) -> Kind {
    all(reader, file).remove(0).unwrap_err().kind()
}

#[test]
fn a_line_that_wins_by_itself_is_a_game_by_itself() {
    for reader in [Reader::new(), named(Gomoku)] {
        assert_eq!(lengths(&all(reader, case("two-games.txt"))), [Ok(6), Ok(9)]);
    }
    let folded = only(named(Gomoku), "h8 h9 i8 i9\nj8 j9 k8 k10\nl8");
    assert_eq!(warnings(&folded), [Kind::MayBeSeveralGames]);
}

#[test]
fn stones_listed_by_colour_are_a_position() {
    let start =
        json!({"to_move": 2, "pieces": [["h9", 2], ["i9", 1], ["h8", 1], ["i8", 2], ["j8", 1]]});
    for form in [
        &*String::from_utf8(case("stones-by-colour.txt")).unwrap(),
        "White: h9, i8\nBlack: h8, i9, j8\n\nWhat now?",
        "黒：h8 i9 j8　白：h9 i8",
        "B: h8i9j8 W: h9i8",
        "X: h8 i9 j8\nO: h9 i8",
        "Black h8 i9 j8\nWhite h9 i8",
    ] {
        for reader in [Reader::new(), named(Gomoku)] {
            assert_eq!(json(&only(reader, form))["start"], start, "{form}");
        }
    }
    assert_eq!(fault(named(Gomoku), "h8,i9,j8/h9,i8"), Kind::TwoLists);
    assert_eq!(moves(&only(named(Gomoku), "h8/i9/j8 1/2-1/2")), "h8 i9 j8");
    assert_eq!(lengths(&all(named(Gomoku), "black h8 i9 j8\nwhite h8 h9")), [Ok(3), Ok(2)]);
    let uneven = "Black: h8 i9 j8\nWhite: h9\n";
    assert_eq!(fault(named(Gomoku), uneven), Kind::NoSide);
    let told = only(named(Gomoku), format!("{uneven}Black to move\nk7"));
    assert_eq!((told.game().movers(), &*moves(&told)), (&[Seat::FIRST][..], "k7"));
    assert_eq!(fault(named(Gomoku), "black h8 i9 white j8 black k8"), Kind::OutOfTurn);
    assert_eq!(fault(named(Othello), "black: f5 c3 white: d6"), Kind::BadStart);
    assert_eq!(moves(&only(named(Gomoku), "Black h8 White i9 Black j8")), "h8 i9 j8");
    assert_eq!(moves(&only(named(Gomoku), "h8,black,i9,white")), "h8 i9");
}

#[test]
fn moves_in_brackets_are_not_played() {
    let record = only(named(Gomoku), "h8 i9 j8 (j9 j10) g8");
    assert_eq!((&*moves(&record), warnings(&record)), ("h8 i9 j8 g8", vec![Kind::MoveSkipped]));
    assert_eq!(moves(&only(named(Gomoku), "My game (h8 i9 j8)")), "h8 i9 j8");
}

#[test]
fn hexadecimal_is_not_taken_for_moves() {
    for form in [case("hexadecimal.txt"), b"88 97 A8 A7 B8 C8\n".into(), b"7768a8b8".into()] {
        for reader in [Reader::new(), named(Gomoku)] {
            assert_eq!(fault(reader, &form), Kind::Hexadecimal);
        }
    }
}

#[test]
fn closing_passes_end_a_game_of_renju() {
    for form in [
        case("closing-passes.txt"),
        b"h8h9i9g7----".into(),
        b"See h8 h9 i9 g7 pass pass here".into(),
    ] {
        let record = only(renju(), form);
        assert_eq!(moves(&record), "h8 h9 i9 g7 pass pass");
        assert_eq!(
            (ending(&record), warnings(&record)),
            (Some((None, EndReason::TwoPasses)), vec![])
        );
    }
}

#[test]
fn a_foul_that_is_not_claimed_stands() {
    let record = only(renju(), case("played-on-after-foul.txt"));
    assert_eq!((record.game().moves().len(), record.warnings()[0].text()), (12, "j8"));
    assert_eq!(warnings(&record), [Kind::FoulUnclaimed, Kind::ResultSkipped]);
    assert_eq!(&record.game_at(record.end()), record.game());
    for format in [Format::Json, Format::Sgf] {
        assert_eq!(read(text(&record, format)).game(), record.game());
    }
}

#[test]
fn a_rule_is_never_silently_another() {
    let record = read(case("pass-without-rule.sgf"));
    assert_eq!((&*moves(&record), rule(&record)), ("h8 h9 i7 pass j6", GomokuRule::Renju));
    assert_eq!(warnings(&record), [Kind::RuleGuessed]);
    let record = read(case("rule-tarannikov.sgf"));
    assert_eq!((rule(&record), warnings(&record)), (GomokuRule::Renju, vec![]));
    let record = read("(;GM[4]RU[Club rules];B[hh])");
    assert_eq!(
        (warnings(&record), record.warnings()[0].text()),
        (vec![Kind::UnknownRule], "Club rules")
    );
    assert!(text(&record, Format::Sgf).contains("RU[Freestyle (Club rules)]"));

    assert_eq!(warnings(&read("Rule: Renju\nh8 i9 j8")), [Kind::RuleSkipped]);
    let record = read("[Game \"Gomoku\"]\n[Rule \"Renju\"]\n1. h8 -- 2. j8 *");
    assert_eq!((&*moves(&record), rule(&record)), ("h8 pass j8", GomokuRule::Renju));
    assert_eq!(json(&read(text(&record, Format::Pgn))), json(&record));

    let overline = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8";
    let record = only(named(Gomoku), overline);
    assert_eq!(
        (record.result().unwrap(), warnings(&record)),
        ("1-0".into(), vec![Kind::RuleDecides])
    );
    let unnamed = text(&record, Format::Sgf).replace("RU[Freestyle]", "");
    assert_eq!(warnings(&read(unnamed)), [Kind::RuleDecides]);
    assert_eq!(warnings(&only(Reader::new().with_rules(Rules::usual(Gomoku)), overline)), []);
    assert_eq!(warnings(&only(named(Gomoku), "c8 a1 d8 a3 e8 a5 g8 a7 f8")), []);
}

#[test]
fn a_named_opening_rule_is_kept_and_sets_its_stones() {
    let record = read(case("rule-taraguchi.sgf"));
    assert_eq!((rule(&record), record.preset_moves()), (GomokuRule::Renju, 5));
    assert!(text(&read(text(&record, Format::Json)), Format::Sgf).contains("RU[Taraguchi-10]"));
    for name in ["Soosõrv-8", "Soosyrv8", "RIF", "Renju (Sakata)", "山口ルール"] {
        let file =
            String::from_utf8(case("rule-taraguchi.sgf")).unwrap().replace("Taraguchi-10", name);
        assert_eq!(
            (rule(&read(&file)), read(&file).preset_moves()),
            (GomokuRule::Renju, 5),
            "{name}"
        );
    }
}

#[test]
fn playok_gomoku_is_swap2_and_is_written_back() {
    let file = String::from_utf8(case("playok-gomoku.pgn")).unwrap();
    let records: Vec<_> = all(Reader::new(), &file).into_iter().map(Result::unwrap).collect();
    let five = |seat| Some((Some(seat), EndReason::Five));
    assert_eq!(Vec::from_iter(records.iter().map(ending)), [2, 1, 1, 2].map(five));
    assert_eq!(moves(&records[2]), "d4 m12 e4 add m10 f4 swap m8 g4 m6 h4");
    assert_eq!(records[1].name(Seat::FIRST), Some("player2"));
    assert!(
        records.iter().all(|record| record.rules().has_swap2() && record.warnings().is_empty())
    );
    let written: String = records.iter().map(|record| text(record, Format::Pgn)).collect();
    let sorted = |text| {
        let mut lines = Vec::from_iter(str::lines(text));
        lines.sort_unstable();
        lines
    };
    assert_eq!(sorted(&written), sorted(&file));
}

#[test]
fn a_broken_pgn_game_keeps_its_number() {
    let records = all(Reader::new(), case("unclosed-variation.pgn"));
    let [Err(_), Ok(b), Ok(c)] = &records[..] else { panic!("{:?}", lengths(&records)) };
    assert_eq!([b, c].map(|record| record.name(Seat::FIRST)), [Some("B"), Some("C")]);
    let quoting = read("[Black \"A\"]\n\n1. f5 {As in\n\n[Event \"Paris\"]\n\n[1] too} d6 *");
    assert_eq!(quoting.comment(1), Some("As in\n\n[Event \"Paris\"]\n\n[1] too"));
    let unclosed =
        all(Reader::new(), "[Black \"A\"]\n\n1. f5 {a\n\n[Black \"B\"]\n\n1. f5 {b} d6 *");
    assert!(matches!(lengths(&unclosed)[..], [Err(_), Ok(2)]));
}

#[test]
fn a_result_is_kept_as_it_is_given() {
    let record = read(case("declared-score.pgn"));
    for format in [Format::Json, Format::Pgn] {
        assert_eq!(read(text(&record, format)).result().as_deref(), Some("20-10"));
    }
    for (name, expected) in [
        ("league-result.psq", (Some(2), EndReason::Declared)),
        ("league-standard1.psq", (Some(2), EndReason::Declared)),
        ("adjudicated.sgf", (Some(1), EndReason::Declared)),
        ("lost-by-foul.sgf", (Some(2), EndReason::Forfeit(Seat::FIRST))),
        ("b-plus-draw.sgf", (None, EndReason::Declared)),
        ("fifth-offer.sgf", (Some(1), EndReason::Resigned(Seat::SECOND))),
    ] {
        let record = read(case(name));
        assert_eq!((ending(&record), warnings(&record)), (Some(expected), vec![]), "{name}");
    }
    assert_eq!(rule(&read(case("league-standard1.psq"))), GomokuRule::Standard);
    assert_eq!(moves(&read(case("fifth-offer.sgf"))), "h8 h9 i7");

    let taken =
        read("Piskvorky 20x20, 11:11, 0\n8,8,0\n9,9,0\n8,8,5\nA.zip\nB.zip\n-1\n2,Fastgame\n");
    assert_eq!(ending(&taken), Some((Some(2), EndReason::Forfeit(Seat::FIRST))));
    assert_eq!(warnings(&taken), [Kind::LostByIllegalMove]);
    for form in ["h8 h9 i9 0-1", "h8 h9 i9\nW+"] {
        assert_eq!(ending(&read(form)), Some((Some(2), EndReason::Declared)), "{form}");
    }
    for (file, warning) in [
        ("h8 h9 i9\nWhite resigned", Kind::ResultSkipped),
        ("(;GM[4]RE[黑胜];B[hh])", Kind::ResultSkipped),
        ("[Result \"1-0\"]\n1. f5 0-1", Kind::TwoResults),
        ("d3c3b3b2f5a3a1c1e3 B+4", Kind::ResultDiffers),
    ] {
        assert_eq!(warnings(&read(file)), [warning], "{file}");
    }
}

#[test]
fn unknown_properties_with_points_are_named() {
    let record = read(case("unknown-stone-properties.sgf"));
    assert_eq!(
        (warnings(&record), record.warnings()[0].text()),
        (vec![Kind::UnknownProperties], "QPR, QSLW")
    );
    assert_eq!(warnings(&read("(;GM[4](;AB[aa])(;AB[bb];W[cc]))")), [Kind::BoardEdited]);
}

#[test]
fn every_age_of_renlib_is_read() {
    assert_eq!(moves(&read(case("renlib-pass.lib"))), "h8 pass i8 pass j8 a1");
    let old = read(case("renlib-old-comment.lib"));
    assert_eq!((&*moves(&old), old.comment(1)), ("h8 h9 i7 g9", Some("Hi")));
    assert_eq!(moves(&read(case("renlib-headerless.lib"))), "h8 h9 i7 g9 i9 i8 g7 j7 f6 e5 k6");
}

/// The position alone, as a board without its moves gives it.
fn laid(kind: GameKind, moves: &str) -> Position {
    let game = game(kind, moves);
    let position = game.position();
    Position::set_up(*game.rules(), &position.pieces(), position.turn()).unwrap()
}

#[test]
fn a_printed_board_is_read() {
    let othello = "Othello (8x8, most discs wins)\n  a b c d e f g h\n1 . . . . . . . .\n2 . . . . . . . .\n\
        3 . . X + . + . .\n4 . . . X X + . .\n5 . . . O X X + .\n6 . . . O . . . .\n7 . . . . . . . .\n\
        8 . . . . . . . .\nBlack X: 5\nWhite O: 2\nWhite to move\n";
    let hounds = "うさぎと猟犬　手数制限なし\n盤面                    点の番号\n    . - 2 - .               1 - 4 - 7\n  \
        / | \\ | / | \\           / | \\ | / | \\\n1 - . - . - . - R       0 - 2 - 5 - 8 - 10\n  \
        \\ | / | \\ | /           \\ | / | \\ | /\n    3 - . - .               3 - 6 - 9\n\
        猟犬: 1＝0番、2＝4番、3＝3番\nうさぎ: R＝10番\n1手目\nうさぎの番です\n";
    let renju = "五目並べ　6路・連珠（黒に禁手あり）\n  0 1 2 3 4 5\n0 . . . . . o\n1 . . . . . .\n2 . . * . . .\n\
        3 . . . . . .\n4 . ! . . . .\n5 . . . . . .\n黒の禁手（!）: b2 c3\n黒の番です\n";
    let records = all(Reader::new(), [othello, hounds, renju].join("\n"));
    let [Ok(first), Ok(second), Ok(third)] = &records[..] else {
        panic!("{:?}", lengths(&records))
    };
    assert_eq!(first.game().position(), &laid(Othello, "f5d6c3"));
    assert_eq!(second.game().position(), &laid(Hounds, "1-4"));
    assert_eq!(
        json(third),
        json!({"game": "gomoku", "size": 6, "rule": "renju", "seats": 2, "moves": [],
            "start": {"to_move": 1, "pieces": [["f6", 2], ["c4", 1]]}})
    );
    assert!([first, second, third].iter().all(|record| record.warnings().is_empty()));
    let bare = othello.replace("White to move\n", "d3\n");
    assert_eq!(
        read(bare).game().position().pieces(),
        game(Othello, "f5d6c3d3").position().pieces()
    );
}

#[test]
fn the_count_of_pieces_tells_the_side_to_move() {
    let start = read(CELLS);
    assert_eq!((start.game().to_move(), warnings(&start)), (Some(Seat::FIRST), vec![]));
    let late = text(&Record::new(Game::from_position(laid(Othello, WITH_PASS))), Format::Text);
    let late = read(&late[..64]);
    assert_eq!(
        (late.game().to_move(), warnings(&late)),
        (Some(Seat::SECOND), vec![Kind::SideAssumed])
    );
    assert_eq!(read("(;GM[4]AB[aa][bb]AW[cc])").game().to_move(), Some(Seat::SECOND));
    let rows = format!("X......\n{}", ".......\n".repeat(6));
    assert_eq!(read(rows).game().to_move(), Some(Seat::SECOND));
}

#[test]
fn the_results_of_a_match_are_its_games() {
    let file = r#"{"format":"sanban-match","version":1,"game":"gomoku","size":9,"rule":"standard","seats":2,"players":[{"name":"a","player":"first"},{"name":"b","player":"random"}],"games":2}
{"number":1,"players":[2,1],"opening":2,"moves":["e5","e6","f6"],"winner":1,"reason":"clock","forfeit":{"seat":2,"cause":"timeout","detail":""}}
{"number":2,"players":[1,2],"opening":0,"moves":["a1","a2","b1","b2","c1","c2","d1","d2","e1"],"winner":1,"reason":"five"}"#;
    let records = all(Reader::new(), file);
    let [Ok(first), Ok(second)] = &records[..] else { panic!("{:?}", lengths(&records)) };
    assert_eq!(
        json(first),
        json!({"game": "gomoku", "size": 9, "rule": "standard", "seats": 2, "moves": ["e5", "e6", "f6"],
            "reason": "clock", "loser": 2, "names": ["b", "a"], "set_moves": 2})
    );
    assert_eq!(ending(second), Some((Some(1), EndReason::Five)));
}

#[test]
fn a_resignation_in_a_match_is_read() {
    let record = read(
        r#"{"format":"sanban-match","version":1,"game":"othello","players":[{"name":"a"},{"name":"b"}]}
{"number":1,"players":[1,2],"opening":0,"moves":["f5"],"winner":1,"reason":"resigned"}"#,
    );
    assert_eq!(ending(&record), Some((Some(1), EndReason::Resigned(Seat::SECOND))));
}
