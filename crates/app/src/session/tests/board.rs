//! The study board and the drills.

use sanban_core::{Format, Reader, Record};

use super::*;
use crate::coach::{Exercise, Probe, Progress};

const TREE: &str = "(;GM[4]SZ[15];B[hh]C[One.\nTwo.]LB[ig:A](;W[hg];B[ig](;W[gi];B[ff])(;W[jf];B[gg]))(;W[ig];B[jj];W[aa]))";

fn opened(text: &str) -> Driver {
    let record: Record = Reader::new().read(text.as_bytes()).next().unwrap().unwrap();
    Driver::open(Session::study(record))
}

fn blank(kind: GameKind) -> Driver {
    Driver::open(Session::study(Record::new(Game::new(Rules::usual(kind)))))
}

impl Driver {
    fn try_typing(&mut self, text: &str) -> Result<(), Refusal> {
        let word = Word::read(text, &self.session, Lang::En);
        let Some(Ok(Word::Command(command))) = word else { panic!("{text}") };
        self.send(command)
    }

    /// Each of several lines, which a semicolon ends.
    fn typing(&mut self, lines: &str) -> &mut Self {
        for line in lines.split("; ") {
            assert_eq!(self.try_typing(line), Ok(()), "{line}");
        }
        self
    }

    fn sgf(&self) -> String {
        let (bytes, _) =
            crate::record::write(self.session.record(), Format::Sgf, Lang::En).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    fn says(&self, words: &str) -> bool {
        self.view().notes.iter().any(|note| note.contains(words))
    }
}

#[test]
fn variations_comments_and_labels_are_seen_and_walked() {
    let mut driver = opened(TREE);
    let study = driver.typing("go 1").study();
    assert_eq!(
        (study.text.as_str(), study.forks.iter().map(|it| it.ply).collect()),
        ("One.\nTwo.", vec![1, 3])
    );
    assert!(driver.says("Marks: i9 A") && driver.marked(Mark::Branch) == ["h9", "i9"]);
    driver.send(Command::Follow { ply: 3, index: 1 }).unwrap();
    assert_eq!(driver.typing("last").shown(), "h8h9i9j10g9");
    assert_eq!(driver.typing("go 2; other; last").shown(), "h8i9j6a15");
    assert_eq!(driver.send(Command::Follow { ply: 1, index: 2 }), Err(Refusal::NotNow));
}

#[test]
fn every_edit_is_saved_and_can_be_undone() {
    let mut driver = opened(TREE);
    let mut states = vec![driver.typing("go 2; other").sgf()];
    for edit in
        ["comment Mine", "mark b1 x", "mark a1 triangle", "promote", "rotate", "mirror", "delete"]
    {
        let state = driver.typing(edit).sgf();
        assert!(!states.contains(&state), "{edit}");
        assert_eq!(Driver::open(driver.reloaded()).sgf(), state);
        states.push(state);
    }
    for state in states.iter().rev().skip(1) {
        assert_eq!(driver.typing("revert").sgf(), *state);
    }
    assert_eq!(driver.try_typing("revert"), Err(Refusal::NotNow));
    assert_eq!(driver.typing("rotate; rotate; rotate; rotate; mirror; mirror").sgf(), states[0]);
}

#[test]
fn a_played_game_keeps_its_moves_and_loses_only_variations() {
    let mut driver = Driver::at(GameKind::Othello, "f5d6c3", "human,human");
    driver.act(Action::Analyse).act(Action::Back);
    for edit in ["delete", "promote", "rotate"] {
        assert_eq!(driver.try_typing(edit), Err(Refusal::NotNow));
    }
    assert!(!driver.play("c4").typing("delete; close").session.record().has_variations());
}

#[test]
fn othello_is_turned_only_so_that_its_start_stays() {
    let mut driver = blank(GameKind::Othello);
    driver.play_all("f5d6");
    assert_eq!(driver.session.game().move_names(), ["f5", "d6"]);
    assert_eq!(driver.typing("rotate").shown(), "c4e3");
    assert_eq!(driver.typing("mirror").shown(), "d3c5");
}

#[test]
fn setting_up_leaves_a_study_with_moves_as_it_is() {
    let mut driver = opened(TREE);
    driver.typing("go 2; black a1 a2; white b1; empty h8; turn");
    let position = driver.restart().session.shown().position().clone();
    assert_eq!((driver.new_games, position.pieces().len(), position.turn()), (1, 4, Seat::SECOND));
    let copied = driver.session.position_as_text(Lang::En).unwrap();
    assert_eq!(*opened(&copied).session.shown().position(), position);

    let mut hunt = blank(GameKind::Hounds);
    let centre = hunt.view().board.spots[5].point;
    let name = hunt.session.game().rules().point_name(centre);
    let position = hunt.typing(&format!("put2 {name}")).session.shown().position().clone();
    assert_eq!((position.at(centre), position.pieces().len()), (Some(Seat::SECOND), 4));
}

#[test]
fn setting_up_keeps_the_names_of_a_study_without_moves() {
    let mut driver = opened("(;GM[4]SZ[15]PB[Aoki]AB[hh])");
    let record = &driver.typing("white a1").session.record;
    assert_eq!(record.game().position().pieces().len(), 2);
    assert_eq!(record.header.name(Seat::FIRST), Some("Aoki"));
}

#[test]
fn a_score_sheet_is_entered_or_its_slip_named() {
    let sheet = |numbers: &[(usize, u16)]| {
        let at = |spot| numbers.iter().find(|it| it.0 == spot).map_or(0, |it| it.1);
        Command::Edit(Edit::Sheet((0..64).map(at).collect()))
    };
    let mut driver = blank(GameKind::Othello);
    assert_eq!(driver.send(sheet(&[(37, 1), (43, 3)])), Err(Refusal::SheetNumber(2)));
    assert!(matches!(driver.send(sheet(&[(37, 1), (0, 2)])), Err(Refusal::SheetMove(2, _))));
    driver.send(sheet(&[(37, 1), (43, 2), (18, 3)])).unwrap();
    assert_eq!(driver.shown(), "f5d6c3");
}

#[test]
fn values_cover_only_the_chosen_moves() {
    let mut driver =
        Driver::open(Session::study(Record::new(Game::new(Rules::othello(4).unwrap()))));
    let mut values = |words| {
        let values = driver.typing(words).work().study().values;
        assert!(values.iter().all(|it| it.value == "-10 exact"), "{words}");
        let mut names: Vec<_> = values.into_iter().map(|it| it.name).collect();
        names.sort();
        names
    };
    assert_eq!(values("only a2 b1"), ["a2", "b1"]);
    assert_eq!(values("without a2"), ["b1", "c4", "d3"]);
    assert_eq!(values("all").len(), 4);
}

#[test]
fn fours_defences_and_proofs_are_found() {
    let mut driver = blank(GameKind::Gomoku);
    assert!(driver.typing("black h8 i8 j8; white a1; fours").work().says("A win by fours"));
    assert!(driver.typing("turn; fours").work().says("no win by fours"));
    assert!(driver.typing("defences").work().says("stop the win by fours: g8 k8"));

    // Two open threes at once are the start of a win that fours alone do not find.
    driver.typing("clear; black h8 i8 j9 j10; white a1 a15 o1 o15; prove").work();
    assert!(driver.says("The win is written in"), "{:?}", driver.view().notes);
    let record = driver.session.record();
    for leaf in record.walk().filter(|&node| record.first_child(node).is_none()) {
        let game = record.game_at(leaf);
        let (stones, _) = game.position().stones().unwrap();
        assert!(game.outcome().is_some() || stones.fives(sanban_core::Colour::BLACK).len() > 1);
    }
}

#[test]
fn stable_discs_grow_from_a_corner() {
    let mut driver = blank(GameKind::Othello);
    driver.typing("black a1 b1 c1 a2 b2 c2; white h8 f8").act(Action::Probe(Probe::Stable)).work();
    assert_eq!(driver.marked(Mark::Reason), ["a1", "b1", "c1", "a2", "b2", "h8"]);
}

#[test]
fn a_repertoire_is_drilled_and_comes_back_when_it_is_due() {
    let mut driver = opened(TREE);
    driver.typing("first; drill black");
    let mut lines = Vec::new();
    for number in 0..3 {
        if number == 0 {
            assert!(driver.play("a1").work().restart().says("goes on with h8"));
        }
        while !driver.view().is_over {
            let right = match driver.shown().as_str() {
                "" => "h8",
                "h8h9" => "i9",
                "h8i9" => "j6",
                "h8h9i9g7" => "f10",
                _ => "g9",
            };
            driver.play(right).work();
        }
        lines.push(driver.shown());
        assert_eq!(driver.try_typing("next").is_ok(), number < 2);
    }
    lines.sort();
    assert_eq!(lines, ["h8h9i9g7f10", "h8h9i9j10g9", "h8i9j6"]);

    let mut progress = Progress::default();
    driver.noted.iter().for_each(|entry| progress.note(entry));
    let mut progress = Progress::from_json(&progress.to_json()).unwrap();
    let due = [0, 1, 2].map(|day| {
        progress.today = day;
        progress.due(None).len()
    });
    assert_eq!(due, [0, 1, 3]);

    // A line that the study has lost goes when the rest is chosen again.
    driver.noted.clear();
    driver.typing("close; go 2; other; delete; first; drill black");
    driver.noted.iter().for_each(|entry| progress.note(entry));
    assert_eq!(progress.due(Some(GameKind::Gomoku)).len(), 2);
}

#[test]
fn a_file_sets_its_own_solution_or_leaves_the_move_to_the_engine() {
    let problem = |text| Exercise::of_record(opened(text).session.record()).unwrap();
    let list = [
        "(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa]PL[B];B[gh];W[fh];B[kh])",
        "(;GM[4]SZ[15]AB[hh][ih][jh][kh]AW[gh]PL[B])",
    ];
    let mut driver = Driver::open(Session::practice(list.map(problem).into()).unwrap());
    assert!(driver.play("g8").work().play("k8").work().view().is_over);
    assert!(!driver.act(Action::Next).restart().play("a1").work().view().is_over);
    assert!(driver.play("l8").work().view().is_over);
}

#[test]
fn the_lines_of_a_probe_stay_away_once_they_are_reverted() {
    let mut driver = blank(GameKind::Gomoku);
    let before = driver.typing("black h8 i8 j8; white a1").sgf();
    assert_ne!(driver.typing("fours").work().sgf(), before);
    assert_eq!(driver.typing("revert").work().sgf(), before);
}

#[test]
fn a_review_outlasts_the_reverting_of_an_earlier_edit() {
    let mut driver = Driver::at(GameKind::Gomoku, IGNORED_THREE, "human,level3");
    driver.typing("go 1; comment Mine; review").work();
    let review = driver.session.review().cloned();
    assert!(review.is_some() && driver.typing("revert").session.review() == review.as_ref());

    // One that an edit has cut short comes back with the moves.
    let study = Session::study(driver.session.record().clone());
    let mut driver = Driver::open(study.with_review(review.clone().unwrap()));
    assert_ne!(driver.typing("delete").session.review(), review.as_ref());
    assert_eq!(driver.typing("revert").session.review(), review.as_ref());
}

#[test]
fn the_computer_still_talks_in_a_game_from_a_position_that_was_set_up() {
    let mut driver = blank(GameKind::Gomoku);
    driver.send(Command::Remarks(true)).unwrap();
    assert!(driver.typing("black h8; play").session.has_remarks());
}
