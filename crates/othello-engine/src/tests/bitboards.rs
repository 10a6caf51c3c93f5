use super::*;
use crate::board::{Board, squares};
use crate::ending::stability::stable;
use crate::eval::network::Network;
use crate::eval::patterns::Parent;
use crate::simd::Portable;
use crate::simd::{Simd, dispatch};

fn positions(count: u32) -> impl Iterator<Item = Position> {
    let mut rng = Random::new(1);
    (0..count).map(move |at| [random_game, random_discs][at as usize % 2](8, 1 + at % 59, &mut rng))
}

#[test]
fn moves_and_flips_follow_the_rules_on_every_instruction_set() {
    for position in positions(4000) {
        let board = Board::of(&position);
        for instructions in InstructionSet::available() {
            assert_eq!(
                u128::from(dispatch!(instructions, simd => simd.moves(board))),
                position.playable()
            );
            for square in squares(board.empty()) {
                let flips = dispatch!(instructions, simd => simd.flips(board, square));
                assert_eq!(u128::from(flips), position.flips(Point::from_index(square.into(), 8)));
            }
        }
    }
}

#[test]
fn every_instruction_set_evaluates_alike() {
    let network = Network::embedded();
    assert!(network.format.starts_with(Network::FORMAT));
    for board in positions(2000).map(|position| Board::of(&position)) {
        let moves = Portable.moves(board);
        for instructions in InstructionSet::available() {
            assert_eq!(
                dispatch!(instructions, simd => network.evaluate(simd, board, moves)),
                network.evaluate(Portable, board, moves)
            );
        }
    }
}

#[test]
fn a_child_is_evaluated_alike_from_its_parent_and_afresh() {
    let network = Network::embedded();
    for board in positions(1000).map(|position| Board::of(&position)) {
        for square in squares(Portable.moves(board)) {
            let child = board.after(square, Portable.flips(board, square));
            let moves = Portable.moves(child);
            if moves != 0 {
                assert_eq!(
                    network.evaluate_child(Portable, &Parent::of(board), child, moves),
                    network.evaluate(Portable, child, moves)
                );
            }
        }
    }
}

#[test]
fn every_instruction_set_searches_the_same_tree() {
    let mut rng = Random::new(2);
    for (left, limits) in
        [(50, Limits::new().with_depth(8)), (30, Limits::new().with_depth(8)), (17, Limits::new())]
    {
        let position = random_game(8, left, &mut rng);
        let analyses: Vec<_> = InstructionSet::available()
            .map(|instructions| think(&mut engine_on(instructions), &position, 10, limits))
            .collect();
        assert!(analyses.iter().all(|analysis| *analysis == analyses[0]));
    }
}

#[test]
fn reflections_are_eight_and_keep_the_moves() {
    let board = Board::of(&random_game(8, 30, &mut Random::new(3)));
    let mut seen = std::collections::HashSet::new();
    for symmetry in 0..8 {
        let reflected = board.reflected(symmetry);
        let moves = Board { own: Portable.moves(board), other: 0 }.reflected(symmetry).own;
        assert_eq!(Portable.moves(reflected), moves);
        assert_eq!(reflected.canonical(), board.canonical());
        assert!(seen.insert(reflected));
    }
}

#[test]
fn no_move_by_either_side_turns_a_stable_disc() {
    let mut found = 0;
    for board in positions(4000).map(|position| Board::of(&position)) {
        let safe = stable(board.other, board.empty());
        found += safe.count_ones();
        for square in squares(board.empty()) {
            let next = board.after(square, Portable.flips(board, square));
            // Still stable after any move, so stable for ever.
            assert_eq!(stable(next.own, next.empty()) & safe, safe);
        }
    }
    assert!(found > 10_000);
}

#[test]
fn an_engine_takes_a_whole_file_of_weights_and_nothing_else() {
    let file = bytemuck::bytes_of(Network::embedded());
    for wrong in [&[], &file[1..], &file[..file.len() - 1], &vec![0; file.len()]] {
        assert!(Engine::with_weights(MEMORY, wrong).is_err());
    }
    let (position, limits) = (Position::start(8), Limits::new().with_depth(6));
    let analysis =
        |file| think(&mut Engine::with_weights(MEMORY, file).unwrap(), &position, 10, limits);
    let expected = think(&mut Engine::new(MEMORY), &position, 10, limits);
    assert_eq!(analysis(file), expected);
    let mut noise = file.to_vec();
    let mut rng = Random::new(20);
    noise[64..].fill_with(|| rng.roll() as u8);
    assert_ne!(analysis(&noise), expected);
}

#[test]
fn neighbours_are_counted_as_one_by_one() {
    use crate::board::{around, bit, crowded, isolated};
    let mut rng = sanban_search::Random::new(1);
    for _ in 0..200 {
        let set = rng.roll() & rng.roll();
        for square in 0..64 {
            let count = (around(bit(square)) & !bit(square) & set).count_ones();
            assert_eq!(crowded(set) & bit(square) != 0, count >= 2);
            assert_eq!(isolated(set) & bit(square) != 0, count == 0 && set & bit(square) != 0);
        }
    }
}
