use std::time::Duration;

use super::*;
use sanban_search::Value;

fn assert_legal(position: &Position, analysis: &Analysis) {
    for line in analysis.lines() {
        line.moves().iter().fold(*position, |position, &played| after(&position, played));
    }
}

#[test]
fn ending_a_search_at_any_node_gives_legal_lines_and_spoils_nothing() {
    let (mut rng, mut engine) = (Random::new(8), Engine::new(MEMORY));
    for round in 0..40 {
        let size = [8, 8, 6, 10][round % 4];
        let position = random_game(size, if size == 8 { 17 } else { 12 }, &mut rng);
        let truth = solve(&mut Engine::new(MEMORY), &position, Limits::new());
        for _ in 0..4 {
            let nodes = rng.below(truth.nodes() as usize) as u64;
            let limits = Limits::new()
                .with_nodes(nodes)
                .with_lines(1 + rng.below(2))
                .with_threads(1 + rng.below(2));
            for analysis in
                [think(&mut engine, &position, 10, limits), solve(&mut engine, &position, limits)]
            {
                assert_legal(&position, &analysis);
                assert!(analysis.nodes() < nodes + 5000);
                assert!(
                    !matches!(analysis.value(), Value::Margin(_))
                        || analysis.value() == truth.value()
                );
            }
        }
        assert_eq!(solve(&mut engine, &position, Limits::new()).value(), truth.value());
    }
}

#[test]
fn a_stop_ends_an_endless_search_at_every_level() {
    for (size, level, iterations) in
        [(8, 10, 0), (8, 10, 9), (8, 9, 2), (8, 1, 0), (10, 10, 3), (6, 5, 0)]
    {
        let (position, stop) = (Position::start(size), Stop::new());
        let mut depths = Vec::new();
        let mut progress = |analysis: &Analysis| {
            depths.push(analysis.depth());
            if depths.len() > iterations {
                stop.set();
            }
        };
        let limits = Limits::new().with_time(Duration::MAX).with_threads(2).with_lines(2);
        let analysis = with_job(level, limits, &stop, &mut progress, |job| {
            Engine::new(MEMORY).think(&position, job)
        });
        assert_legal(&position, &analysis);
        assert!(depths.len() > iterations && depths.iter().copied().eq(1..=depths.len() as u8));
    }
}

#[test]
fn an_unfinished_solve_claims_nothing() {
    let position = random_game(8, 40, &mut Random::new(9));
    for limits in [
        Limits::new().with_time(Duration::ZERO),
        Limits::new().with_nodes(50_000),
        Limits::new().with_depth(0),
    ] {
        let analysis = solve(&mut Engine::new(MEMORY), &position, limits);
        assert_eq!(analysis.value(), Value::Unknown);
        assert_legal(&position, &analysis);
    }
}

#[test]
fn a_depth_limit_is_reached_and_not_passed() {
    let position = random_game(8, 40, &mut Random::new(10));
    let analysis = think(&mut Engine::new(MEMORY), &position, 10, Limits::new().with_depth(6));
    assert_eq!((analysis.depth(), analysis.lines()[0].moves().len()), (6, 6));
}

#[test]
fn a_side_without_a_move_passes_at_every_level() {
    let mut rng = Random::new(11);
    for size in [4, 6, 8, 10] {
        let stuck = std::iter::repeat_with(|| random_discs(size, 9, &mut rng))
            .find(|position| position.playable() == 0)
            .unwrap();
        for level in 1..=10 {
            assert_eq!(
                think(&mut Engine::new(MEMORY), &stuck, level, Limits::new()).best(),
                Move::Pass
            );
        }
    }
}

#[test]
fn memory_is_taken_late_and_within_the_budget() {
    let mut engine = Engine::new(MEMORY);
    think(&mut engine, &Position::start(8), 5, Limits::new());
    assert!(engine.kept.is_none());
    think(&mut engine, &Position::start(8), 10, Limits::new().with_depth(13));
    let bytes = engine.kept.as_ref().map_or(0, |(table, _)| table.bytes());
    assert!(MEMORY / 2 < bytes && bytes + super::super::Memo::BYTES <= MEMORY);
}

#[test]
fn lines_are_in_order_wherever_a_search_ends() {
    let mut rng = Random::new(14);
    for _ in 0..100 {
        let position = random_game(8, 40, &mut rng);
        let limits = Limits::new().with_nodes(rng.below(8000) as u64).with_lines(4);
        let analysis = think(&mut Engine::new(MEMORY), &position, 10, limits);
        let discs = analysis.lines().iter().map(|line| match line.value() {
            Value::Estimate(discs) => -discs,
            Value::Margin(discs) => -f32::from(discs),
            other => panic!("{other:?}"),
        });
        assert!(discs.is_sorted());
        assert_eq!(analysis.lines().len(), position.legal_moves().len().min(4));
    }
}

#[test]
fn a_search_to_the_end_of_a_long_game_stops_while_it_ranks_its_first_moves() {
    use crate::board::Board;
    use crate::eval::network::Network;
    use crate::search::{Search, Shared};
    use crate::selectivity::{Effort, Selectivity};
    use crate::{Memo, Table, Watch, simd::Portable};

    let board = Board::of(&random_game(8, 50, &mut Random::new(1)));
    let (table, watch) = (Table::new(MEMORY), Watch::new(None, Some(10_000), &|| false));
    let shared = Shared { network: Network::embedded(), table: &table, watch: &watch, team: None };
    let effort = Effort { depth: 50, selectivity: Selectivity::EXACT };
    let beta = Network::embedded().estimate(board).score;
    assert_eq!(
        Search::new(Portable, shared, &mut Memo::new()).scout(board, None, beta, effort),
        None
    );
    assert!(watch.nodes() < 12_000, "{} nodes", watch.nodes());
}
