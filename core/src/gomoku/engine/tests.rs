//! The engine as its callers see it.

use std::time::Duration;

use crate::engine::Dice;
use crate::{
    Analysis, Engine, Game, GomokuRule, Limits, Move, Opponent, Point, Position, Rules, Seat, Stop,
    Value,
};

pub(super) const RULES: [GomokuRule; 3] =
    [GomokuRule::Freestyle, GomokuRule::Standard, GomokuRule::Renju];

pub(super) fn point(position: &Position, name: &str) -> Point {
    named(position.rules(), name)
}

fn named(rules: &Rules, name: &str) -> Point {
    rules.points().find(|&point| rules.point_name(point) == name).unwrap()
}

/// A position from each seat's stones.
pub(super) fn set_up(rules: Rules, stones: &[&str], mover: Seat) -> Position {
    let owned = stones.iter().zip(rules.all_seats());
    let stones = owned.flat_map(|(names, seat)| {
        names.split_whitespace().map(move |name| (named(&rules, name), seat))
    });
    Position::set_up(rules, &stones.collect::<Vec<_>>(), mover).unwrap()
}

pub(super) fn think(position: &Position, level: u8) -> Analysis {
    ask(&mut Engine::new(), position, level, Limits::new().with_nodes(20_000))
}

fn ask(engine: &mut Engine, position: &Position, level: u8, limits: Limits) -> Analysis {
    engine.think(position, Opponent::at_level(level), &limits, &Stop::new(), &mut |_| {}).unwrap()
}

fn two_seats(rule: GomokuRule) -> Rules {
    Rules::gomoku(15, rule, 2).unwrap()
}

fn after(moves: &str) -> Position {
    Game::from_transcript(two_seats(GomokuRule::Freestyle), moves).unwrap().position().clone()
}

/// Every line can be played out, and no two begin alike.
fn assert_sound(position: &Position, analysis: &Analysis) {
    for (i, line) in analysis.lines().iter().enumerate() {
        let mut position = position.clone();
        line.moves().iter().for_each(|&played| position.play(played).unwrap());
        assert!(analysis.lines()[..i].iter().all(|other| other.moves()[0] != line.moves()[0]));
    }
}

#[test]
fn whole_games_are_legal_under_every_rule_size_level_and_node_limit() {
    let (mut dice, mut engine) = (Dice::new(1), Engine::with_memory(1 << 20));
    for (size, seats) in [(5, 2), (6, 2), (7, 2), (9, 2), (15, 2), (26, 2), (5, 3), (8, 4), (7, 25)]
    {
        for rules in RULES.into_iter().filter_map(|rule| Rules::gomoku(size, rule, seats).ok()) {
            for _ in 0..4 {
                let mut game = Game::new(rules);
                while game.outcome().is_none() {
                    let limits = Limits::new()
                        .with_nodes(dice.below(600) as u64)
                        .with_lines(dice.below(4))
                        .with_seed(dice.roll());
                    let analysis =
                        ask(&mut engine, game.position(), 1 + dice.below(10) as u8, limits);
                    assert_sound(game.position(), &analysis);
                    assert!(analysis.nodes() <= limits.nodes().unwrap().max(1));
                    assert!(
                        analysis.best() != Move::Pass || game.position().legal_moves().len() == 1
                    );
                    game.play(analysis.best()).unwrap();
                }
            }
        }
    }
}

#[test]
fn from_level_five_a_four_is_blocked_and_a_five_taken_even_in_a_lost_game() {
    let lost = "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10";
    let fives = |position: &Position, seat| {
        let stones: Vec<_> =
            position.rules().points().filter_map(|p| Some((p, position.at(p)?))).collect();
        let turn = Position::set_up(*position.rules(), &stones, seat).unwrap();
        let wins = |&played: &Move| {
            turn.after(played).outcome().is_some_and(|end| end.winner() == Some(seat))
        };
        turn.legal_moves().into_iter().filter(wins).collect::<Vec<_>>()
    };
    let mut urgent_turns = 0;
    for (level, seed) in (5..=10).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let mut position = after(&lost[..if seed == 0 { lost.len() } else { 6 }]);
        while let Some(seat) = position.to_move() {
            let limits = Limits::new().with_nodes(1_000).with_seed(seed);
            let best = ask(&mut Engine::new(), &position, level, limits).best();
            let urgent = [seat, seat.other()].map(|seat| fives(&position, seat));
            if let Some(moves) = urgent.iter().find(|moves| !moves.is_empty()) {
                assert!(moves.contains(&best));
                urgent_turns += 1;
            }
            position.play(best).unwrap();
        }
    }
    assert!(urgent_turns > 50);
}

#[test]
fn a_level_depends_on_nothing_but_the_position_and_the_seed() {
    let (position, mut used) = (after("h8h7i7g9h6"), Engine::with_memory(1 << 16));
    for level in 1..=9 {
        ask(&mut used, &position, 10, Limits::new().with_nodes(3_000));
        let limits = Limits::new().with_seed(7);
        let fresh = ask(&mut Engine::new(), &position, level, limits);
        assert_eq!(ask(&mut used, &position, level, limits.with_threads(4)), fresh);
    }
}

#[test]
fn each_level_beats_the_one_three_below() {
    for level in 4..=8 {
        let wins = (0..10).filter(|&seed| {
            let (mut position, own) = (after("e9e7b6"), Seat::new(seed % 2 + 1));
            while let Some(seat) = position.to_move() {
                let level = if Some(seat) == own { level } else { level - 3 };
                let best =
                    ask(&mut Engine::new(), &position, level, Limits::new().with_seed(seed.into()))
                        .best();
                position.play(best).unwrap();
            }
            position.outcome().unwrap().winner() == own
        });
        assert!(wins.count() >= 7, "level {level}");
    }
}

#[test]
fn a_stop_at_any_stage_leaves_a_legal_move() {
    let crowd = set_up(
        Rules::gomoku(15, GomokuRule::Freestyle, 3).unwrap(),
        &["h8", "h9", "i9"],
        Seat::FIRST,
    );
    for (position, stages) in [(after("e9e7b6"), 8), (crowd, 3)] {
        for (stage, threads) in (0..stages).zip([1, 2].into_iter().cycle()) {
            let (stop, mut heard) = (Stop::new(), 0);
            if stage == 0 {
                stop.set();
            }
            let mut progress = |_: &Analysis| {
                heard += 1;
                if heard == stage {
                    stop.set();
                }
            };
            let limits = Limits::new().with_time(Duration::MAX).with_threads(threads);
            let analysis =
                Engine::new().think(&position, Opponent::STRONGEST, &limits, &stop, &mut progress);
            assert_sound(&position, &analysis.unwrap());
            assert!(heard >= stage);
        }
    }
}

#[test]
fn no_time_and_no_memory_still_give_the_block() {
    let position = after("h8h7i8g8j8a1k8");
    let analysis =
        ask(&mut Engine::with_memory(0), &position, 10, Limits::new().with_time(Duration::ZERO));
    assert_eq!(analysis.best(), Move::Place(point(&position, "l8")));
}

#[test]
fn several_lines_come_best_first_at_the_depth_asked() {
    let position = after("e9e7b6");
    let analysis =
        ask(&mut Engine::new(), &position, 10, Limits::new().with_depth(5).with_lines(4));
    assert_sound(&position, &analysis);
    let estimate =
        |value| if let Value::Estimate(estimate) = value { estimate } else { panic!("{value:?}") };
    assert!(analysis.lines().is_sorted_by_key(|line| -estimate(line.value())));
    assert_eq!((analysis.lines().len(), analysis.depth()), (4, 5));
}

#[test]
fn white_wins_in_renju_by_a_four_that_black_may_not_block() {
    let position =
        set_up(two_seats(GomokuRule::Renju), &["f8 g8 h9 h10 c3", "d4 e5 f6"], Seat::SECOND);
    let analysis = think(&position, 10);
    assert_eq!(
        (analysis.best(), analysis.value()),
        (Move::Place(point(&position, "g7")), Value::Win(3))
    );
}

#[test]
fn an_overline_is_taken_only_where_it_wins() {
    for (rule, wins) in RULES.into_iter().zip([true, false, false]) {
        let position = set_up(two_seats(rule), &["a1 b1 c1 e1 f1", "h8 h9 k3"], Seat::FIRST);
        assert_eq!(think(&position, 10).value() == Value::Win(1), wins);
    }
}
