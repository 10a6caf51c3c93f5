use std::collections::BTreeSet;

use sanban_core::Value::{Estimate, Margin, Unknown};
use sanban_core::{Game, Opponent, Point, Position, Rules};

use super::brute_force::holds;
use crate::coach::Reason;
use crate::coach::reason::testing::{Named, blame, cases, games, marks, praise, tell};
use crate::games::Fact;
use crate::text::Lang;

/// One move short of the quickest wipe-out, which is c5.
const NEARLY_WIPED_OUT: &str = "e6f4e3f6g5d6e7f5";

/// A kind, a game on 6×6, a move of which it is said, and one of which it would be false.
const PRAISE: [(&str, &str, &str, &str); 8] = [
    ("takes-corner", "b3b2b1", "a1", "b4"),
    ("forces-pass", "e4e5c2b2a2a1e6e3e2", "f3", "f4"),
    ("wins-corner", "e4e5", "d5", "c2"),
    ("guards-corner", "b3d2e2b4", "d5", "d1"),
    ("secures-edge", "e4e3f2f3e2c5f4f1b6", "f5", "d5"),
    ("last-in-region", "b3b2c2b4c5b6e4e3c6f5a4c1e2e1d2", "d1", "d6"),
    ("limits-moves", "e4e3", "c2", "d2"),
    ("quiet-move", "b3d2e2b4b5c5d5c6d6e5", "b6", "e4"),
];

/// A kind, a game on 6×6, a mistake, a move that shows it up, and one that is no better in this.
const BLAME: [(&str, &str, &str, &str, &str); 11] = [
    ("gives-corner", "e4e3f2f3", "e2 f1", "f4 d5", "d2 f1"),
    ("misses-corner", "b3b2b1", "e3 e4", "a1 c2", "b4 d5"),
    ("loses-corner", "e4e3c2b3f2f5", "b2 f3", "f4 e5", "d2 f3"),
    ("x-square", "e4e3", "b2 c5", "c2 b3", "f2 d5"),
    ("c-square", "d5e3", "f2 f3", "d2 c5", "e2 c5"),
    ("misses-pass", "e4e5c2b2a2a1e6e3e2", "b4 b3", "f3 pass", "f4 f5"),
    ("misses-edge", "e4e5c2b2a2a1e6e3e2b4a4f6d5f3d2d1f5", "b3 f4", "f4 f1", "c1 f1"),
    ("gives-edge", "c2d2e2b2a2d1e4c1b3a4b1e3", "b4 a1", "e1 f1", "f2 f1"),
    ("few-moves", "e4e5", "b3 f4", "d5 e3", "c2 f4"),
    ("opens-moves", "c2b2d5", "e3 a1", "c1 a1", "c5 c6"),
    ("builds-wall", "b3d2e3f2d5", "d6 e4", "c5 e4", "a3 d1"),
];

fn board(size: u8, moves: &str) -> Position {
    Game::from_transcript(Rules::othello(size).unwrap(), moves).unwrap().position().clone()
}

/// Whether the slow way agrees with a reason, if it were given for these lines.
fn is_true(reason: &Reason, position: &Position, played: &str, best: &str) -> bool {
    let Fact::Othello(fact) = reason.fact else { panic!("{reason:?}") };
    let read = |line: &str| {
        Vec::from_iter(line.split(' ').map(|it| position.rules().parse_move(it).unwrap()))
    };
    holds(fact, &reason.points, position, [&read(played), &read(best)])
}

fn kind(reason: Option<Reason>) -> String {
    reason.map_or_else(|| "nothing".to_owned(), |reason| reason.kind())
}

fn bad(position: &Position, played: Named, best: Named) -> String {
    let reason = blame(position, played, best);
    assert!(reason.iter().all(|reason| is_true(reason, position, played.0, best.0)), "{reason:?}");
    kind(reason)
}

#[test]
fn each_praise_is_given_where_it_holds_and_not_beside() {
    for (expected, moves, holding, missing) in PRAISE {
        let position = &board(6, moves);
        let reason = praise(position, (holding, Unknown)).expect(expected);
        assert_eq!(reason.kind(), expected);
        assert!(is_true(&reason, position, holding, holding), "{expected}");
        assert!(!is_true(&reason, position, missing, missing), "{expected}");
        assert_ne!(kind(praise(position, (missing, Unknown))), expected);
    }
}

#[test]
fn each_fault_is_named_only_against_a_move_without_it() {
    for (expected, moves, played, better, no_better) in BLAME {
        let position = &board(6, moves);
        let reason = blame(position, (played, Unknown), (better, Unknown)).expect(expected);
        assert_eq!(reason.kind(), expected);
        assert!(is_true(&reason, position, played, better), "{expected}");
        assert!(!is_true(&reason, position, played, no_better), "{expected}");
        assert_ne!(bad(position, (played, Unknown), (no_better, Unknown)), expected);
    }
}

#[test]
fn a_corner_is_not_the_reason_where_taking_it_would_be_a_mistake() {
    let position = &board(8, "d3c5f6d2c4e3c3b5b4c2d6b6d1f5f4b3a3c6a6a5a4e2f3g6h6g5c1f2g3h4g1e6f7");
    assert_ne!(bad(position, ("b7 g4 h5 a8", Unknown), ("g4", Unknown)), "gives-corner");
}

#[test]
fn a_wipe_out_is_made_missed_or_allowed() {
    let position = &board(8, NEARLY_WIPED_OUT);
    assert_eq!(kind(praise(position, ("c5", Unknown))), "wipes-out");
    assert_ne!(kind(praise(position, ("g4", Unknown))), "wipes-out");
    assert_eq!(bad(position, ("g4", Unknown), ("c5", Unknown)), "misses-wipe-out");
    assert_ne!(bad(position, ("g4", Unknown), ("g6", Unknown)), "misses-wipe-out");
    let position = &board(8, &NEARLY_WIPED_OUT[..14]);
    assert_eq!(bad(position, ("f5", Unknown), ("f3", Unknown)), "allows-wipe-out");
    assert_ne!(bad(position, ("f3", Unknown), ("f5", Unknown)), "allows-wipe-out");
}

#[test]
fn a_forced_wipe_out_is_blamed_on_the_move_that_allows_or_misses_it() {
    let position = &board(8, "f5f4e3f6d3c3c4c5d6f3");
    let (played, best) = ("e6 c6 d2 d1 b2 a1", ("b5", Estimate(16.0)));
    assert_eq!(bad(position, (played, Margin(-64)), best), "allows-wipe-out");
    assert_ne!(bad(position, (played, Estimate(-9.0)), best), "allows-wipe-out");
    let position = &board(8, "f5f4e3f6d3c3c4c5d6f3e6");
    let best = ("c6 d2 d1 b2 a1", Margin(64));
    assert_eq!(bad(position, ("e7", Estimate(-20.0)), best), "misses-wipe-out");
}

#[test]
fn a_pass_is_blamed_only_if_the_reply_forces_it() {
    let position = &board(6, "b3b2b1e3c2b5f3e2e5d5d1f1c5f5e6f2a5a3f6f4d2d6c6b6b4c1a2a6e1");
    let best = ("a4 e4 a1", Unknown);
    assert_eq!(bad(position, ("a1 a4 pass e4", Unknown), best), "allows-pass");
    assert_ne!(bad(position, ("a1 e4", Unknown), best), "allows-pass");
}

#[test]
fn the_last_move_in_a_region_must_change_hands() {
    let position = &board(6, "b3b2d5c5b1e2b4a3d2e4f5f4a5a1a2b5a4a6b6e1f1e5e3c2f6c1d6");
    let (early, late) = (("f3 f2 c6 d1 e6", Unknown), ("c6 d1 e6 f3 f2", Unknown));
    let reason = blame(position, early, late).unwrap();
    assert_eq!(
        tell(position, &reason, Lang::En),
        "It gives Black the last move in that region, at f2."
    );
    assert_eq!(marks(position, &reason), "f2 f3");
    assert_ne!(bad(position, early, ("c6 d1 f3 f2 e6", Unknown)), "loses-region");
}

#[test]
fn a_legal_move_is_never_said_to_flip_nothing() {
    let better = Point::new(3, 1);
    let fact = Fact::Othello(super::Fact::BuildsWall { flipped: 2, better, instead: 0 });
    let position = &board(8, "");
    let reason = Reason::new(position, Some((fact, Vec::new()))).unwrap();
    assert!(tell(position, &reason, Lang::En).ends_with("d2 flips only inner discs."));
    assert!(tell(position, &reason, Lang::Ja).contains("d2 なら内側の石だけ"));
}

#[test]
fn a_result_is_told_only_when_it_is_exact() {
    let position = &board(6, "b3b2c2b4c5b6e4e3c6f5a4c1e2e1d2d6f2a3f4e5b1b5d5a5f3f1");
    let (played, best) = ("f6 d1 e6 a1 a2 pass a6", "d1 a1 a2 pass a6 pass e6 f6");
    assert_eq!(bad(position, (played, Margin(-2)), (best, Margin(2))), "turns-result");
    assert_eq!(bad(position, (played, Estimate(-2.0)), (best, Margin(2))), "nothing");
    assert_eq!(bad(position, (played, Margin(-4)), (best, Margin(-2))), "nothing");
    let reason = blame(position, (played, Margin(-2)), (best, Margin(2))).unwrap();
    assert_eq!(
        tell(position, &reason, Lang::Ja),
        "双方最善なら2石勝ちだった局面が、2石負けになります。"
    );

    let position = &board(6, "b3b2e4e5b1f4f6d6f5b4b5a4a5a6c5a1d5c6d2e6f3c1b6a2a3e2");
    assert_eq!(kind(praise(position, ("e3", Margin(2)))), "exact");
    assert_eq!(kind(praise(position, ("e3", Estimate(2.0)))), "nothing");
}

#[test]
fn nothing_is_said_of_the_same_move_or_an_illegal_one() {
    let position = &board(8, "");
    for played in ["f5", "a1", "pass"] {
        assert_eq!(blame(position, (played, Unknown), ("f5", Unknown)), None);
    }
}

#[test]
fn what_is_said_of_weak_games_is_true() {
    let (players, mut kinds) = ([Opponent::RANDOM, Opponent::at_level(2)], BTreeSet::new());
    for (size, count) in [(4, 5), (6, 4), (8, 1), (10, 1)] {
        let rules = Rules::othello(size).unwrap();
        for case in (0..games(count)).flat_map(|seed| cases(rules, players, seed, 3_000)) {
            let Fact::Othello(fact) = case.reason.fact else { panic!("{case}") };
            let lines = [case.played.moves(), case.best.moves()];
            assert!(holds(fact, &case.reason.points, case.position(), lines), "{case}");
            kinds.insert(case.reason.kind());
        }
    }
    assert!(kinds.len() >= 15, "{kinds:?}");
}

/// A kind, a game, and the engine's lines for a mistake and for the better move.
const LATER: [(&str, &str, &str, &str); 16] = [
    (
        "corner-falls",
        "c4c3d3e3e2c5f3g2b3a3g4e1h1g3d1c1c6f1c2e6d6f4f7h5h3d2f2d7c8d8f6b1e7f5b5b4g6",
        "c7 a4 a6 a5 b8 b6 f8 e8 b7 a8 a7 g8 h6",
        "a4 b6 h6 c7 b8 a5 g5 a2 a7 h4 e8 g8 f8",
    ),
    (
        "forgoes-corner",
        "d3c3c4c5b4b3d2e3f4f5e6a3c2d1c1b1c6e1f3g4g3f6d6g5h5h6g6h4h3h2a4",
        "b5 a2 e2 a5 b7 b6 a7 c7 h7 f1 g1 f2 f7 f8 e7 e8 d7",
        "e2 a2 b5 g2 h1 f2 h7 g7 e7 d7 h8 f8 b6 a5 f7 c7 e8",
    ),
    (
        "fewer-stable-discs",
        "d3c5d6e3f4c6f5c3e2e6e7f8c4d2b5g4f3f1c1d1h5b6e1b1b3f6e8c2b2a2f7b4",
        "c7 d8 a7 d7 a6 a1 a3 a4 a5 a8 b8 c8 b7 g3 g2 h1 f2",
        "g8 f2 d7 a1 a5 a4 c7 a6 a3 c8 b7 g3 h3 g5 h4 a8 a7",
    ),
    (
        "loses-edge",
        "d3e3f3c5b6d2c6g3c2d6d7d8f2f4f5e1c3b3d1a7f1e6a6a5f6g6h3c4c7b5f7c1b4g1b2g4g5h5e7e8f8g2h4a1c8b1e2h6a2g7h8h2h7a4a3g8",
        "h1 b7 a8 b8",
        "b7 b8 h1 pass a8",
    ),
    (
        "loses-last-move",
        "c4c3d3e3e2c5f3g2b3a3g4e1h1g3d1c1c6f1c2e6d6f4f7h5h3d2f2d7c8d8f6b1e7f5b5b4g6c7b6a6b7a8g5b8",
        "a7 a5 a4 g1 a1 h7 h6 h4 h8 h2 a2 b2 f8 g8 g7 e8",
        "a4 a5 a7 g7 h8 h2 g1 h7 h6 h4 e8 f8 g8 pass b2 a1 a2",
    ),
    (
        "loses-parity",
        "f5f4d3f6g5c3e3e2c4f3g3f2g4h4d6h3g6e6h5b5h2h6h7c5d2c2f1d7c1g2d1e1h1g1d8c7c6g7",
        "h8 e8 a5 b6 f8 a6 b4 a4 b3 a3 f7 e7 b2 a2 a1 b1 a7 b7 a8 g8 c8 b8",
        "e7 b4 b3 b6 h8 a2 a3 a4 a6 c8 f7 e8 f8 b7 a8 b8 a7 g8 a5 b2 a1 b1",
    ),
    (
        "odd-regions",
        "c4c5d6e7f6g5c7f5g6f4c6e3d3b4h5e6f7g4b5f8c3h4h3a5f2g7g3b3a4c8d7b6a6d8h8g2g1f3g8f1e1h1h2h6c2a3e2d2e8a7d1",
        "b7 b2 a1 a2 c1 a8 pass b8 pass h7 pass b1",
        "c1 b8 b7 h7 pass b1 a1 a8 b2 a2",
    ),
    (
        "fewer-quiet-moves",
        "e6f6g6d6c6d7c4c3f5b5c8h6d3e2a4f4g5b6c7d8g7h8c5a6e3f2d2g4h7b8g2e1",
        "f1 b7 a5 a3 a8 a7 h3 h4 a2 c2 e8 g3 e7 f7",
        "e8 e7 a8 c2 g8 b7 d1 f8 f1 c1 b1 b2 a7 b4",
    ),
    (
        "breaks-wall",
        "c4c3d3e3e2",
        "c5 f3 f2 b3 d2 f6 f4 c6 f5 d6 b4 c2",
        "b4 b3 d2 f4 f5 d1 c1 b1 c2 f3 e1 f1",
    ),
    (
        "wall-grows",
        "d3c3e6d2c4",
        "b5 b4 c5 d6 c6 a5 d7 e3 f7 e7 f6 e2",
        "c5 b4 d6 c6 f4 f3 f5 e3 f6 e2 c2 b3",
    ),
    (
        "frees-moves",
        "f5d6c4g5f6f4",
        "d7 d3 g4 f3 e6 h4 h3 g3 h5 g6 h6 c5",
        "f3 d3 c3 g6 e3 e6 c5 e2 f2 c6 d7 d2",
    ),
    (
        "moves-run-out",
        "e6f6g6d6c6d7c4c3f5b5c8h6d3",
        "e2 c7 e3 c5 g5 b4 a5 a3 b3 d2 d1 c2",
        "c5 b4 d2 e2 a5 b3 g5 c7 b6 f4 e7 a6",
    ),
    (
        "stable-area",
        "c4e3f4c5e6f5f6g5g6f7c6h6d3c2h5c3g4d6f8h4f3e7h3h2e2b3c1b7a3b5g7b4a8e8g8h8h7d7h1",
        "d2 d1 f1 g3 e1 g1 b1 a4 b2 a2 f2 g2 a1 a5 b6 a7 a6 c8 c7 b8 d8",
        "e1 g3 d2 a4 f2 g1 g2 a5 b6 d1 b1 f1 b2 c8 d8 c7 b8 a6 a7 a1 a2",
    ),
    (
        "corner-access",
        "d3e3f3c5b6d2c6g3c2d6d7d8f2f4f5e1c3b3d1a7f1e6a6a5f6g6h3c4c7b5f7c1b4g1b2g4g5",
        "h5 c8 e2 e8 h4 h6 a1 b1 a4 h2 e7 a3 b7 h1 a2",
        "c8 e2 h6 e7 f8 h5 e8 g7 h4 h7 a1 h2 b1 a2 h8",
    ),
    (
        "later-pass",
        "d3c5d6e3f5f4b4c3f3g4h5e6c4g3c2h4h3e2f2d2f1e1d1f6f7b3a3b1c1d7a1e7c6c7b8b5b6c8d8f8e8a8b7g8g7a6a4g1",
        "a5 h7 h1 b2 h8 h6 a7 g2 pass a2 pass h2 g5 g6",
        "a7 a5 h1 g5 h6 h8 g2 a2 b2 h2 h7 g6",
    ),
    (
        "later-pass",
        "e6f4c3c4d3c2b4a5e3d2d1c1f3e1b3a4f5g4h5e2a3a2c5b6c6b5f2f1g5d7c7d6c8e8g3f6e7f7g6h7a7h6h4h3f8a6a1b8a8g7h8g8",
        "h2 g2 b1 b2 b7 d8 g1 h1",
        "d8 b7 b2 pass h2 g2 b1 pass g1 h1",
    ),
];

#[test]
fn what_differs_later_is_true_of_the_two_lines_and_not_the_other_way_round() {
    for (expected, moves, played, better) in LATER {
        let position = &board(8, moves);
        let reason = blame(position, (played, Unknown), (better, Unknown)).expect(expected);
        assert_eq!(reason.kind(), expected);
        assert!(is_true(&reason, position, played, better), "{expected}");
        assert!(!is_true(&reason, position, better, played), "{expected}");
        assert_eq!(blame(position, (better, Unknown), (played, Unknown)), None, "{expected}");
        let answer = position.rules().parse_move(&better[..2]).unwrap().target();
        let said = tell(position, &reason.keeping_secret(answer), Lang::En);
        assert!(!said.contains(&better[..2]), "{said}");
    }
}

#[test]
fn a_loss_that_is_made_up_for_is_no_reason() {
    let check = |fact, moves, played, other| {
        let position = &board(8, moves);
        let reason = Reason::new(position, Some((Fact::Othello(fact), Vec::new()))).unwrap();
        assert!(is_true(&reason, position, played, other), "{fact:?}");
        assert_eq!(blame(position, (played, Unknown), (other, Unknown)), None);
    };
    check(
        super::Fact::CornerFalls { corner: Point::new(0, 7), better: Point::new(4, 1) },
        "e6f6c4d6f7e7e8f8d7d8g7g6g5f5g8h8h7h6h5c6b6d3f3e3f4a6c7c8c2h4",
        "g4 c5 b8 b3 e2 a8 a4 f2 b5 a5 b4 h3 f1 b1 c3 e1 c1 d1",
        "e2 g4 b7 a7 a8 b8 a5 g3 c5 f2 g1 b5 h3 h2 g2 d1 d2 c1",
    );
    check(
        super::Fact::LosesLastMove(Point::new(3, 1)),
        "f5d6c4g5f6f4d7e7e6c5c6c8f8e8f7g6g3f3d8g8e3c7g4h3h5b6b7b5a5h2h7h6g2b4d3h8c3a8b3h4a6",
        "h1 g7 e2 d2 c1 f1 c2 f2 g1 d1 e1 b2 a1 b1 a2 a3 a4 a7 pass b8",
        "d2 e1 c2 d1 h1 f2 e2 g7 b1 f1 g1 c1 a3 a4 a2 a1 b2 a7 b8",
    );
}
