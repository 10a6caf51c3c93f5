//! What an analysis may claim.

use sanban_core::{Engine, Opponent};
use sanban_rules::{Game, GomokuRule, Position, Rules};
use sanban_search::{Limits, Stop, Value};

use crate::tests::{after, ask};

#[test]
fn more_lines_find_the_win_that_one_finds_and_no_slower_one() {
    let wins = include_str!("../tests/forced-wins.txt").lines().map(after);
    let mut found = 0;
    for position in wins {
        let limits = Limits::new().with_nodes(60_000);
        let first =
            |lines| ask(&mut Engine::new(), &position, 10, limits.with_lines(lines)).value();
        if let Value::Win(plies) = first(1) {
            let several = first(3);
            assert!(matches!(several, Value::Win(own) if own <= plies), "{several:?} for {plies}");
            found += 1;
        }
    }
    assert!(found > 80, "{found}");
}

#[test]
fn a_pass_counts_in_the_distance_to_a_win() {
    let rules = Rules::gomoku(9, GomokuRule::Renju, 2).unwrap();
    let game = Game::from_transcript(rules, include_str!("../tests/renju-9x9.txt")).unwrap();
    let limits = Limits::new().with_nodes(100_000).with_lines(20);
    let analysis = ask(&mut Engine::new(), game.position(), 10, limits);
    assert!(analysis.lines().iter().any(|line| line.value() == Value::Win(9)), "{analysis:?}");
    for line in analysis.lines() {
        if let Value::Win(plies) = line.value() {
            assert_eq!(plies % 2, 1, "{line:?}");
        }
    }
}

#[test]
fn a_move_that_draws_the_game_is_no_estimate() {
    let rules = Rules::gomoku(5, GomokuRule::Freestyle, 2).unwrap();
    let mut position = Position::new(rules);
    while position.legal_moves().len() > 1 {
        position
            .play(ask(&mut Engine::new(), &position, 10, Limits::new().with_nodes(500)).best())
            .unwrap();
    }
    let (limits, stop) = (Limits::new().with_nodes(500), Stop::new());
    for level in [1, 5, 10] {
        assert_eq!(ask(&mut Engine::new(), &position, level, limits).value(), Value::Draw);
    }
    let solved = Engine::new().solve(&position, &limits, &stop, &mut |_| {});
    assert_eq!(solved.unwrap().value(), Value::Draw);
}

#[test]
fn the_side_that_an_estimate_favours_scores_about_that_much() {
    assert_calibrated(GomokuRule::Freestyle);
}

#[test]
fn estimates_are_as_true_with_renjus_own_weights() {
    assert_calibrated(GomokuRule::Renju);
}

fn assert_calibrated(rule: GomokuRule) {
    let start = Game::from_transcript(Rules::gomoku(15, rule, 2).unwrap(), "e9e7b6").unwrap();
    let (mut claimed, mut scored, mut count, mut engine) = (0.0, 0.0, 0.0, Engine::new());
    for seed in 0..320 {
        let (mut position, mut estimates) = (start.position().clone(), Vec::new());
        let limits = Limits::new().with_nodes(1_000).with_seed(seed);
        for ply in 0.. {
            let Some(seat) = position.to_move() else { break };
            let opponent = Opponent::at_level(if ply < 5 { 5 } else { 10 });
            let analysis =
                engine.think(&position, opponent, &limits, &Stop::new(), &mut |_| {}).unwrap();
            match analysis.value() {
                Value::Estimate(estimate) if ply >= 5 && (0.3..0.8).contains(&estimate.abs()) => {
                    estimates.push((seat, estimate));
                }
                _ => {}
            }
            position.play(analysis.best()).unwrap();
        }
        let winner = position.outcome().and_then(|outcome| outcome.winner());
        for (seat, estimate) in estimates {
            let result = winner.map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 });
            (claimed, scored, count) =
                (claimed + estimate.abs(), scored + result * estimate.signum(), count + 1.0);
        }
    }
    let (claimed, scored) = (claimed / count, scored / count);
    assert!(count > 200.0 && (claimed - scored).abs() < 0.15, "{claimed} and {scored} in {count}");
}
