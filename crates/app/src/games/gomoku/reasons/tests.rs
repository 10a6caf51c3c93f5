//! A near miss that is played in a corner is told as `far-away`, the last thing left to say.

use std::collections::BTreeSet;

use sanban_core::GomokuRule::{self, Freestyle, Renju, Standard};
use sanban_core::Value::{self, Estimate, Loss, Unknown, Win};
use sanban_core::{Game, Opponent, Position, Rules, Seat};

use super::brute_force::holds;
use crate::coach::Reason;
use crate::coach::reason::testing::{Named, blame, cases, games, marks, praise, tell};
use crate::games::Fact;
use crate::text::Lang;

/// Each seat's stones, set apart by `/`. The mover's are marked with `*`.
fn board(rule: GomokuRule, seats: &str) -> Position {
    let rules = Rules::gomoku(15, rule, seats.split('/').count() as u16).unwrap();
    let (mut stones, mut mover) = (Vec::new(), Seat::FIRST);
    for (seat, names) in rules.all_seats().zip(seats.split('/')) {
        for name in names.split_whitespace() {
            match rules.parse_move(name) {
                Ok(placed) => stones.push((placed.target().unwrap(), seat)),
                Err(_) => mover = seat,
            }
        }
    }
    Position::set_up(rules, &stones, mover).unwrap()
}

/// The kind of a reason, once the slow way has agreed with it.
fn checked(position: &Position, reason: Option<Reason>, played: &str, best: &str) -> String {
    let Some(reason) = reason else { return "nothing".to_owned() };
    let Fact::Gomoku(fact) = reason.fact else { panic!("{reason:?}") };
    let read = |line: &str| {
        Vec::from_iter(line.split(' ').map(|it| position.rules().parse_move(it).unwrap()))
    };
    assert!(holds(fact, position, [&read(played), &read(best)]), "{reason:?}");
    reason.kind()
}

fn good(rule: GomokuRule, seats: &str, at: &str) -> String {
    let position = &board(rule, seats);
    checked(position, praise(position, (at, Unknown)), at, at)
}

fn valued(position: &Position, played: Named, best: Named) -> String {
    checked(position, blame(position, played, best), played.0, best.0)
}

fn bad(rule: GomokuRule, seats: &str, played: &str, best: &str) -> String {
    valued(&board(rule, seats), (played, Unknown), (best, Unknown))
}

#[test]
fn a_five_depends_on_the_rule() {
    let six = "* d8 e8 f8 h8 i8 / a1";
    assert_eq!(good(Freestyle, six, "g8"), "makes-five");
    assert_eq!(good(Standard, six, "g8"), "nothing");
    assert_eq!(good(Renju, "a1 / * d8 e8 f8 h8 i8", "g8"), "makes-five");
    assert_eq!(bad(Freestyle, six, "a15", "g8"), "misses-five");
    assert_eq!(bad(Standard, six, "a15", "g8"), "far-away");
    assert_eq!(bad(Freestyle, "* e8 f8 g8 h8 / a1", "d8", "i8"), "nothing");
    assert_eq!(bad(Standard, six, "g8", "a15"), "overline");
    assert_eq!(bad(Renju, six, "g8", "a15"), "forbidden");
    assert_eq!(bad(Renju, "* h7 h6 f8 g8 / a1", "h8", "a15"), "forbidden");
    assert_eq!(bad(Renju, "* h7 h6 f8 g8 / h5", "h8", "a15"), "nothing");
}

#[test]
fn a_four_must_be_blocked_unless_it_cannot_be() {
    assert_eq!(good(Freestyle, "* d8 / e8 f8 g8 h8", "i8"), "blocks-four");
    assert_eq!(good(Freestyle, "* a2 / e8 f8 g8 h8", "i8"), "too-late");
    assert_eq!(good(Freestyle, "* a2 / e8 f8 g8 h8 / a4", "i8"), "too-late");
    assert_eq!(good(Freestyle, "* a2 / a4 / e8 f8 g8 h8", "i8"), "blocks-four");
    assert_eq!(good(Standard, "* d8 / e8 f8 g8 h8 j8", "i8"), "nothing");
    assert_eq!(bad(Freestyle, "* d8 / e8 f8 g8 h8", "a1", "i8"), "ignores-four");
    assert_eq!(bad(Renju, "* d8 / e8 f8 g8 h8", "pass", "i8"), "ignores-four");
    assert_eq!(bad(Freestyle, "* a2 / e8 f8 g8 h8", "a1", "i8"), "nothing");
    assert_eq!(bad(Standard, "* d8 / e8 f8 g8 h8 j8", "a1", "i8"), "far-away");
}

#[test]
fn a_three_is_open_only_if_it_can_become_an_open_four() {
    assert_eq!(good(Freestyle, "* a1 / f8 g8 i8", "h8"), "blocks-open-three");
    assert_eq!(good(Freestyle, "* a1 / f8 g8 h8", "j8"), "nothing");
    assert_eq!(bad(Freestyle, "* a1 / f8 g8 h8", "j8", "i8"), "ignores-open-three");
    assert_eq!(bad(Freestyle, "* e8 / f8 g8 h8", "a1", "i8"), "far-away");
    assert_eq!(bad(Freestyle, "* d8 j8 / f8 g8 h8", "a1", "i8"), "far-away");
    assert_eq!(bad(Freestyle, "* a1 / f8 g8 h8 c3 d3 e3", "a15", "i8"), "nothing");
    // The only open four would be a double four, which Black may not make.
    let fenced = "f8 g8 i8 h9 h10 h11 / * h12";
    assert_eq!(bad(Freestyle, fenced, "a1", "h8"), "ignores-open-three");
    assert_eq!(bad(Renju, fenced, "a1", "h8"), "far-away");
    assert_eq!(good(Freestyle, "* f8 g8 / a1", "h8"), "makes-open-three");
    assert_eq!(good(Freestyle, "* f8 g8 / e8", "h8"), "nothing");
}

#[test]
fn fours_are_open_double_or_plain() {
    assert_eq!(good(Freestyle, "* f8 g8 h8 / a1", "i8"), "makes-open-four");
    assert_eq!(good(Freestyle, "* f8 g8 h8 / e8", "i8"), "makes-four");
    assert_eq!(good(Standard, "* f8 g8 h8 k8 / a1", "i8"), "makes-four");
    assert_eq!(good(Freestyle, "* f8 g8 h8 / e8 c3 d3 e3", "i8"), "buys-time");
    assert_eq!(good(Freestyle, "* f8 g8 h8 b3 / e8 c3 d3 e3", "i8"), "makes-four");
    assert_eq!(bad(Freestyle, "* f8 g8 h8 / a1", "a15", "i8"), "misses-open-four");
    assert_eq!(bad(Freestyle, "* f8 g8 h8 / a1", "e8", "i8"), "nothing");
    let crossing = "f8 g8 h8 i9 i10 i11 / e8 i12";
    assert_eq!(good(Freestyle, crossing, "i8"), "makes-double-four");
    assert_eq!(bad(Freestyle, crossing, "a1", "i8"), "misses-double-four");
    assert_eq!(bad(Freestyle, &format!("{crossing} *"), "a1", "i8"), "allows-double-four");
    assert_eq!(bad(Renju, &format!("{crossing} *"), "a1", "i8"), "far-away");
    assert_eq!(bad(Freestyle, "* f8 g8 h8 / e8", "i8", "h9"), "wastes-four");
    assert_eq!(bad(Freestyle, "* f8 g8 h8 / e8", "i8", "j8"), "nothing");
}

#[test]
fn a_four_three_must_really_win() {
    let (black, white) = ("g9 h9 i9 j10 j11", "f9");
    assert_eq!(good(Renju, &format!("{black} / {white}"), "j9"), "makes-four-three");
    assert_eq!(good(Renju, &format!("{black} / {white} j12"), "j9"), "makes-four");
    // The block on k9 makes a four of White's own.
    assert_eq!(good(Renju, &format!("{black} / {white} k6 k7 k8"), "j9"), "makes-four");
    assert_eq!(bad(Renju, &format!("{black} / {white}"), "a1", "j9"), "misses-four-three");
    let defending = &format!("{black} / * {white}");
    assert_eq!(good(Renju, defending, "j9"), "stops-four-three");
    assert_eq!(good(Renju, defending, "a1"), "nothing");
    assert_eq!(bad(Renju, defending, "a1", "j9"), "allows-four-three");
    assert_eq!(bad(Renju, defending, "a1", "a2"), "nothing");
    assert_eq!(good(Renju, "g9 h9 i9 j10 / f9", "j11"), "threatens-four-three");
    assert_eq!(good(Renju, "g9 h9 i9 j10 / f9 j12", "j11"), "nothing");

    let position = &board(Renju, defending);
    let reason = blame(position, ("a1", Unknown), ("j9", Unknown)).unwrap();
    assert_eq!(marks(position, &reason), "j11 j10 g9 h9 i9 j9");
    assert_eq!(tell(position, &reason, Lang::Ja), "黒に j9 の四三を許してしまいます。");
    assert_eq!(valued(position, ("a1", Loss(6)), ("j9", Loss(20))), "nothing");
}

#[test]
fn a_win_by_fours_is_followed_to_its_end() {
    // f3 makes a four, then f7 another, and that an open three along row 7.
    let (black, white) = ("c3 d3 e3 f4 f5 c7 d7", "b3 f2");
    assert_eq!(good(Freestyle, &format!("{black} / {white}"), "f3"), "makes-win-by-fours");
    assert_eq!(good(Freestyle, &format!("{black} / {white} f6"), "f3"), "makes-four");
    assert_eq!(bad(Freestyle, &format!("{black} / {white}"), "o15", "f3"), "misses-win-by-fours");
    assert_eq!(bad(Freestyle, &format!("{black} / {white} f6"), "o15", "f3"), "far-away");
    assert_eq!(bad(Freestyle, &format!("{black} / * {white}"), "o15", "f3"), "allows-win-by-fours");
    assert_eq!(bad(Freestyle, &format!("{black} / * {white}"), "o15", "o14"), "nothing");
    assert_eq!(good(Freestyle, &format!("{black} / * {white}"), "f3"), "stops-win-by-fours");
}

#[test]
fn two_threes_count_only_where_they_are_allowed_and_in_time() {
    let (black, white) = ("f8 g8 h9 h10", "a1");
    assert_eq!(good(Freestyle, &format!("{black} / {white}"), "h8"), "makes-double-three");
    assert_eq!(good(Freestyle, &format!("{black} / h11"), "h8"), "makes-open-three");
    assert_eq!(good(Freestyle, &format!("{black} / c3 d3 e3"), "h8"), "nothing");
    assert_eq!(bad(Freestyle, &format!("{black} / {white}"), "o15", "h8"), "misses-double-three");
    let defending = &format!("{black} / * {white}");
    assert_eq!(good(Freestyle, defending, "h8"), "stops-double-three");
    assert_eq!(bad(Freestyle, defending, "o15", "h8"), "allows-double-three");
    assert_eq!(bad(Freestyle, defending, "o15", "o14"), "nothing");
    assert_eq!(bad(Renju, defending, "o15", "h8"), "far-away");
}

#[test]
fn white_wins_by_a_block_that_is_forbidden() {
    let (black, white) = ("f8 g8 h9 h10 m3", "j6 k5 l4");
    let attacking = &format!("{black} / * {white}");
    assert_eq!(good(Renju, attacking, "i7"), "makes-forbidden-block");
    assert_eq!(good(Freestyle, attacking, "i7"), "makes-four");
    assert_eq!(bad(Renju, attacking, "a1", "i7"), "misses-forbidden-block");
    assert_eq!(bad(Renju, &format!("{black} / {white}"), "a1", "i7"), "allows-forbidden-block");
    assert_eq!(bad(Renju, &format!("{black} / {white} h11"), "a1", "i7"), "far-away");
}

#[test]
fn a_forced_win_is_claimed_only_on_a_proof() {
    let position = &board(Freestyle, "h8 / h9");
    let kind = |value: Value| praise(position, ("i9", value)).map(|reason| reason.kind());
    assert_eq!(kind(Win(21)).unwrap(), "makes-forced-win");
    assert_eq!(kind(Estimate(1.0)), None);
    assert_eq!(valued(position, ("a1", Estimate(0.1)), ("i9", Win(21))), "misses-forced-win");
    assert_eq!(valued(position, ("a1", Estimate(0.99)), ("i9", Win(21))), "far-away");
    assert_eq!(valued(position, ("a1", Win(25)), ("i9", Win(21))), "nothing");
    assert_eq!(valued(position, ("a1 i9", Loss(20)), ("i9", Estimate(0.1))), "allows-forced-win");
    assert_eq!(valued(position, ("a1 i9", Loss(20)), ("i9", Loss(30))), "far-away");
}

#[test]
fn a_calm_board_is_about_who_makes_the_next_three() {
    assert_eq!(good(Freestyle, "* a1 / f8 g8", "h8"), "prevents-open-three");
    assert_eq!(good(Freestyle, "* e8 / f8 g8", "h8"), "nothing");
    assert_eq!(good(Freestyle, "* g8 h9 / a1", "h8"), "prepares-threes");
    assert_eq!(good(Freestyle, "* g8 h9 / f8", "h8"), "nothing");
    assert_eq!(bad(Freestyle, "* g9 / f8 g8", "g10 h8", "h8"), "allows-open-three");
    assert_eq!(bad(Freestyle, "* g9 / f8 g8", "g10 h8", "f10"), "nothing");
    assert_eq!(bad(Freestyle, "* f8 g8 / g9", "f10", "h8"), "misses-open-three");
    assert_eq!(bad(Freestyle, "* f8 g8 / g9", "e8", "h8"), "nothing");
    assert_eq!(bad(Freestyle, "h8 / *", "k8", "i9"), "far-away");
    assert_eq!(bad(Freestyle, "h8 / *", "j8", "i9"), "nothing");
    assert_eq!(bad(Freestyle, "h8 / *", "k8", "a1"), "nothing");
}

#[test]
fn in_a_crowd_a_four_may_be_left_to_a_later_seat() {
    assert_eq!(bad(Standard, "* d8 / e8 f8 g8 h8 / a2", "a1", "i8"), "ignores-four");
    assert_eq!(bad(Standard, "* d8 / a2 / e8 f8 g8 h8", "a1", "i8"), "nothing");
    assert_eq!(bad(Standard, "* a3 / a2 / e8 f8 g8 h8", "a1", "i8"), "allows-many-fours");
    assert_eq!(bad(Standard, "* a3 / a2 / a4 / e8 f8 g8 h8", "a1", "i8"), "nothing");
    assert_eq!(good(Standard, "* d8 / a2 / e8 f8 g8 h8", "i8"), "blocks-four");
    assert_eq!(good(Standard, "* f8 g8 h8 / a1 / a2", "i8"), "makes-four");
    let three_ends = "* f8 g8 h8 i9 i10 i11 / i12 / a2";
    assert_eq!(good(Standard, three_ends, "i8"), "makes-many-fours");
    assert_eq!(good(Standard, &format!("{three_ends} / a3"), "i8"), "makes-four");
    assert_eq!(bad(Standard, three_ends, "a1", "i8"), "misses-many-fours");
    assert_eq!(bad(Standard, &format!("{three_ends} / a3"), "a1", "i8"), "nothing");
    assert_eq!(bad(Freestyle, "* e8 f8 g8 h8", "a1", "i8"), "misses-five");
    assert_eq!(good(Freestyle, "* e8 f8 g8", "h8"), "makes-four");
}

#[test]
fn sides_go_by_colour_after_a_swap() {
    let rules = Rules::gomoku(15, Renju, 2).unwrap().with_swap2().unwrap();
    let game = Game::from_transcript(rules, "h8 a1 i8 swap a3 j8").unwrap();
    let reason = blame(game.position(), ("a5", Unknown), ("k8", Unknown)).unwrap();
    let said = tell(game.position(), &reason, Lang::En);
    assert_eq!(said, "It ignores Black's open three, which becomes an open four at g8.");
    let undecided = Game::from_transcript(rules, "h8 a1 i8").unwrap();
    assert_eq!(blame(undecided.position(), ("a5", Unknown), ("swap", Unknown)), None);
}

#[test]
fn what_is_said_of_weak_games_is_true() {
    let (players, mut kinds) = ([1, 2].map(Opponent::at_level), BTreeSet::new());
    for (rule, seats) in [(Freestyle, 2), (Standard, 2), (Renju, 2), (Standard, 3)] {
        let rules = Rules::gomoku(9, rule, seats).unwrap();
        for case in (0..games(2)).flat_map(|seed| cases(rules, players, seed, 1_000)) {
            let Fact::Gomoku(fact) = case.reason.fact else { panic!("{case}") };
            let lines = [case.played.moves(), case.best.moves()];
            assert!(holds(fact, case.position(), lines), "{case}");
            kinds.insert(case.reason.kind());
        }
    }
    assert!(kinds.len() >= 8, "{kinds:?}");
}

#[test]
fn other_lengths_have_true_reasons_that_name_no_four_or_five() {
    let players = [1, 2].map(Opponent::at_level);
    for (win, seats) in [(4, 2), (6, 2), (4, 3)] {
        let rules = Rules::gomoku(9, Freestyle, seats).unwrap().with_win(win).unwrap();
        let cases: Vec<_> =
            (0..games(2)).flat_map(|seed| cases(rules, players, seed, 1_000)).collect();
        let is_blamed = cases.iter().any(|case| case.played != case.best);
        assert!(!cases.is_empty() && (is_blamed || seats > 2), "{win} {seats}");
        for case in cases {
            let Fact::Gomoku(fact) = case.reason.fact else { panic!("{case}") };
            let lines = [case.played.moves(), case.best.moves()];
            assert!(holds(fact, case.position(), lines), "{case}");
            let said =
                [Lang::En, Lang::Ja].map(|it| tell(case.position(), &case.reason, it)).concat();
            assert!(
                !["three", "four", "five", "三", "四", "五"].iter().any(|it| said.contains(it)),
                "{case}"
            );
        }
    }
}

/// Part of a sentence, a game, and the engine's lines for a mistake and for the better move.
const LATER: [(&str, &str, &str, &str); 6] = [
    (
        "on which to make an open three",
        "h8h9i9j10",
        "i8 g8 i10 i7 h6 f7 k8 j9 j7 h5 g6 i11",
        "i7 h10 i10 i8 j7 i11 g9 j6 g7 h7",
    ),
    (
        "on which to make a four",
        "h8i7h7h9g8i8i6f9",
        "g9 g10 f11 j10 i10 k9 h6 l8 i11 j8 k6 j6",
        "h5 h6 j7 g4 j8 j9 i9 k7 i4 g5 j5 k4",
    ),
    (
        "would build two lines at once",
        "h8i8h7h6",
        "i7 g7 j6 k5 f9 g8 g10 f10 i5 k7 h11 i12",
        "h10 h9 g10 i10 g8 g9 f9 e10 i9 g7 h11 e8",
    ),
    (
        "would also build another line",
        "h8h7g8f8g7g9h10i9j9i10i8j8h9g10h11h12i11g11f10f6e6f5f7d5c5g5e7",
        "e4 c7 d7 c6 d3 g6 h5 e5 d6 d4 c8 d9",
        "f4 e5 e4 f3 h4 e9 e8 c7 d7 d4 h6 i7",
    ),
    (
        "White attacks with an open three or a four 5 times, against 0",
        "h8i8h7h6i7g7j6k5",
        "k7 i5 j4 j5 l5 g10 f8 h9 f11 g9 g8 f9",
        "f9 g8 g10 f10 i5 k7 h11 i12 k6 h9 i10 l6",
    ),
    (
        "It uses up an open three",
        "h8h9i9j10i8i10",
        "g8 j8 j11 k10 l10 f8 g7 f6 e7 f7 f9 g6",
        "k10 j9 k8 j8 j11 l9 j6 i7 k9 k7 g6 f6",
    ),
];

#[test]
fn what_is_said_of_the_initiative_is_true_of_the_two_lines_and_not_the_other_way_round() {
    for (expected, moves, played, better) in LATER {
        let position = &freestyle(moves);
        let reason = blame(position, (played, Unknown), (better, Unknown)).expect(expected);
        let said = tell(position, &reason, Lang::En);
        assert!(said.contains(expected), "{said}");
        checked(position, Some(reason), played, better);
        assert_eq!(valued(position, (better, Unknown), (played, Unknown)), "nothing");
    }
}

fn freestyle(moves: &str) -> Position {
    let game = Game::from_transcript(Rules::gomoku(15, Freestyle, 2).unwrap(), moves).unwrap();
    game.position().clone()
}

#[test]
fn an_attack_is_followed_to_its_win_only_if_the_value_bears_it_out() {
    let (slip, attack) = ("l10", "j6 h9 k5 l4 h6 g5 j9 j7 i6 e9 f9 k6 i5 i4 f8 g8");
    let (position, lost) = (&freestyle("h8h7i7g9i8i9j8k8k9"), &*format!("{slip} {attack}"));
    let held = ("h6 j10 j9 i10 h10 i11 h12 h9 j11 k5 j6 j4 m7 k6", Estimate(-0.6));
    assert_eq!(valued(position, (lost, Estimate(-0.99)), held), "allows-attack");
    assert_ne!(valued(position, (lost, Estimate(-0.8)), held), "allows-attack");
    assert_ne!(valued(position, (held.0, Estimate(-0.99)), (lost, held.1)), "allows-attack");

    let position = &freestyle("h8h7i7g9i8i9j8k8k9l10");
    let idle = ("j9 j7 i5 h6 i6 i4 k5 j5 j4 h3 k6 j6 k3 k4", Estimate(0.0));
    assert_eq!(valued(position, idle, (attack, Estimate(0.99))), "misses-attack");
    assert_ne!(valued(position, idle, (attack, Estimate(0.5))), "misses-attack");
    let reason = blame(position, idle, (attack, Estimate(0.99))).unwrap();
    assert!(tell(position, &reason, Lang::Ja).contains("11手先で黒に f8 から四を打ち続ける"));
}

#[test]
fn a_quick_loss_is_blamed_where_the_better_move_holds_out_far_longer() {
    let position = &freestyle("h8h7i7g9i8i9j8k8k9l10j9j10j7j6k6l5i4k10i10g8i5i6j5");
    let kind = |later| valued(position, ("g7", Loss(4)), ("m10", Loss(later)));
    assert_eq!([kind(12), kind(6)], ["ignores-open-three", "nothing"]);
}
