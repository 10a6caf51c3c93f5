use super::*;

/// The margin of `levels[0]`, which moves first from `position`.
fn play_out(mut position: Position, levels: [u8; 2], seed: u64) -> i16 {
    let (first, mut engine) = (position.mover(), Engine::new(MEMORY));
    while position.outcome().is_none() {
        let level = levels[usize::from(position.mover() != first)];
        let limits = Limits::new().with_seed(seed * 100 + u64::from(empties(&position)));
        position = after(&position, think(&mut engine, &position, level, limits).best());
    }
    if position.mover() == first { margin(&position) } else { -margin(&position) }
}

#[test]
fn a_level_beats_the_one_two_below_it() {
    let mut dice = Dice::new(12);
    for (size, level) in [(8, 3), (8, 5), (8, 7), (6, 5), (10, 5)] {
        let mut wins = 0;
        for seed in 0..10 {
            let opening = random_game(size, u32::from(size).pow(2) - 6, &mut dice);
            wins += u32::from(play_out(opening, [level, level - 2], seed) > 0);
            wins += u32::from(play_out(opening, [level - 2, level], seed) < 0);
        }
        assert!(wins >= 14, "level {level} won {wins} of 20 on {size}×{size}");
    }
}

#[test]
fn a_level_ignores_earlier_searches_memory_threads_and_the_processor() {
    let (mut dice, mut used) = (Dice::new(13), Engine::new(MEMORY));
    for level in 1..=9 {
        let position = random_game(8, 14 + 4 * u32::from(level % 7), &mut dice);
        let limits = Limits::new().with_seed(level.into());
        think(&mut used, &position, 10, Limits::new().with_nodes(100_000));
        let expected = think(&mut used, &position, level, limits.with_threads(2));
        for simd in Level::available() {
            assert_eq!(
                think(&mut Engine { simd, ..Engine::new(0) }, &position, level, limits),
                expected
            );
        }
    }
}

#[test]
fn the_book_varies_the_opening_and_keeps_it_even() {
    let mut engine = Engine::new(MEMORY);
    let mut openings = std::collections::HashSet::new();
    for seed in 0..40 {
        let mut position = Position::start(8);
        for ply in 0..8 {
            let limits =
                Limits::new().with_time(std::time::Duration::ZERO).with_seed(seed * 8 + ply);
            let analysis = think(&mut engine, &position, 10, limits);
            assert_eq!(analysis.nodes(), 0, "out of the book after {ply} plies");
            position = after(&position, analysis.best());
        }
        let value = think(&mut engine, &position, 10, Limits::new().with_depth(8)).value();
        assert!(matches!(value, crate::Value::Estimate(discs) if discs.abs() < 5.0), "{value:?}");
        openings.insert(super::super::Board::of(&position).canonical());
    }
    assert!(openings.len() >= 10, "{}", openings.len());
}
