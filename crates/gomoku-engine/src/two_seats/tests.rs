use fearless_simd::Level;

use super::board::Board;
use super::convert::{cell, played, set_up};
use super::evaluator::Evaluator;
use super::grid::{Cell, Colour};
use super::network::{MAGIC, Network};
use super::shape::Threat;
use super::tactics::Urgency;
use crate::tests::RULES;
use sanban_rules::gomoku::Position;
use sanban_rules::{Colour as Stone, GomokuRule, Move, Point, Rules};
use sanban_search::Random;

/// Positions that are not over, crowded enough to be full of threes, fours and overlines.
pub(super) fn scattered(
    rule: GomokuRule,
    size: u8,
    count: usize,
) -> impl Iterator<Item = Position> {
    let (rules, mut rng) = (Rules::gomoku(size, rule, 2).unwrap(), Random::new(size.into()));
    let positions = std::iter::repeat_with(move || {
        let (black, white) = (10 + rng.below(25), 5 + rng.below(25));
        let mut stone = |point| match rng.below(100) {
            roll if roll < black => Some((point, Stone::BLACK)),
            roll => (roll < black + white).then_some((point, Stone::WHITE)),
        };
        let stones: Vec<_> = rules.points().filter_map(&mut stone).collect();
        Position::set_up(rules, &stones, [Stone::BLACK, Stone::WHITE][rng.below(2)])
    });
    positions.filter(|position| position.outcome().is_none()).take(count)
}

fn assert_alike(one: &Board, other: &Board) {
    assert_eq!((one.key(), one.empties()), (other.key(), other.empties()));
    assert!(one.empty_cells().eq(other.empty_cells()));
    one.empty_cells().for_each(|cell| assert_eq!(one.site(cell), other.site(cell)));
    for colour in [Colour::Black, Colour::White] {
        for threat in
            Threat::FOURS.into_iter().chain([Threat::DoubleThree, Threat::Foul, Threat::Five])
        {
            let expected = other.empty_cells().filter(|&cell| other.threat(colour, cell) == threat);
            assert!(one.points(colour, threat).iter().eq(expected));
        }
    }
}

#[test]
fn patterns_and_values_match_recomputation_after_random_play_and_undo() {
    for (rule, size) in RULES.into_iter().flat_map(|rule| [5, 9, 15, 26].map(|size| (rule, size))) {
        let (mut board, network, mut rng) =
            (Board::new(rule, size), Network::of(rule), Random::new(3));
        let (mut stones, mut evaluator) = (Vec::new(), Evaluator::new(network, &board));
        for _ in 0..400 {
            if board.empties() > 0 && (stones.is_empty() || rng.below(3) > 0) {
                let cell = board.empty_cells().nth(rng.below(board.empties())).unwrap();
                stones.push((cell, board.mover()));
                board.play(cell);
            } else {
                board.undo();
                stones.pop();
            }
            let afresh =
                Board::with_stones(rule, size, stones.iter().rev().copied(), board.mover());
            assert_alike(&board, &afresh);
            // The evaluator must also catch up after several moves and undos.
            if rng.below(3) == 0 {
                let mut fresh = Evaluator::new(network, &afresh);
                assert_eq!(evaluator.value(&board), fresh.value(&afresh));
                let (cells, mut moves) = (board.empty_cells().collect(), [vec![], vec![]]);
                evaluator.rank(&board, &cells, &[0; _], &mut moves[0]);
                Evaluator::new(network, &board).rank(&board, &cells, &[0; _], &mut moves[1]);
                assert_eq!(moves[0], moves[1]);
            }
        }
    }
}

#[test]
fn forbidden_points_are_those_of_the_rules() {
    let mut forbidden = 0;
    for position in scattered(GomokuRule::Renju, 15, 4000) {
        let mut board = set_up(&position);
        for point in position.grid().empty_points() {
            assert_eq!(
                board.allows(cell(point)),
                position.grid().foul(point, position.mover()).is_none(),
                "{point:?} in {position:?}"
            );
            forbidden += usize::from(position.grid().foul(point, position.mover()).is_some());
        }
    }
    assert!(forbidden > 3000);
}

fn fives(position: &Position, seat: Stone) -> Vec<Point> {
    position.grid().empty_points().filter(|&point| position.grid().wins_at(point, seat)).collect()
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut position = position.clone();
    position.play(played(cell));
    position
}

#[test]
fn fives_and_fours_are_those_of_the_rules() {
    for position in RULES.into_iter().flat_map(|rule| scattered(rule, 9, 150)) {
        let (mut board, seat) = (set_up(&position), position.mover());
        let known = fives(&position, seat);
        assert!(
            board.points(board.mover(), Threat::Five).iter().eq(known.iter().copied().map(cell))
        );
        for cell in position.grid().empty_points().map(cell).filter(|_| known.is_empty()) {
            if board.allows(cell) {
                let made = fives(&after(&position, cell), seat);
                let threat = board.threat(board.mover(), cell);
                assert_eq!(
                    (threat >= Threat::Four, threat == Threat::OpenFour),
                    (!made.is_empty(), made.len() > 1)
                );
                if let [five] = made[..] {
                    assert_eq!(played(board.block_of_four(cell)), Move::Place(five));
                }
            }
        }
    }
}

#[test]
fn the_defences_are_exactly_the_moves_that_leave_no_open_four() {
    let mut threatened = 0;
    for position in RULES.into_iter().flat_map(|rule| scattered(rule, 9, 1500)) {
        let mut board = set_up(&position);
        let other = board.mover().other();
        let (Urgency::Free, Some(four)) = (board.urgency(), board.open_four(other)) else {
            continue;
        };
        let mut defences = Vec::new();
        board.defences(four, |cell| defences.push(cell));
        for cell in position.grid().empty_points().map(cell) {
            board.play(cell);
            // In Renju a block can also make a forbidden four legal, so a defence may fail.
            let holds = board.open_four(other).is_none();
            assert!(holds == defences.contains(&cell) || !holds && board.is_restricted(other));
            board.undo();
        }
        threatened += 1;
    }
    assert!(threatened > 100);
}

#[test]
fn the_plainest_vector_instructions_give_the_same_values_and_logits() {
    let mut rng = Random::new(5);
    let length = include_bytes!("../../weights/gomoku.bin").len();
    // From numbers of the usual size to those that wrap and saturate.
    for shift in [9, 6, 0] {
        let numbers = std::iter::repeat_with(|| (rng.roll() as i16 >> shift).to_le_bytes());
        let file: Vec<_> = MAGIC.iter().copied().chain(numbers.flatten()).take(length).collect();
        let network = Network::decode(&file).unwrap();
        for board in scattered(GomokuRule::Standard, 20, 30).map(|position| set_up(&position)) {
            let [chosen, plainest] = [Level::new(), Level::baseline()].map(|level| {
                let (mut evaluator, mut moves) =
                    (Evaluator::using(level, &network, &board), vec![]);
                evaluator.rank(&board, &board.empty_cells().collect(), &[0; _], &mut moves);
                (evaluator.value(&board), moves)
            });
            assert_eq!(chosen, plainest);
        }
    }
}

#[test]
fn damaged_weights_are_refused() {
    let whole = include_bytes!("../../weights/gomoku.bin");
    assert!(Network::decode(whole).is_some());
    for damaged in [&whole[1..], &whole[..whole.len() - 2], &[whole, &[0, 0][..]].concat()] {
        assert!(Network::decode(damaged).is_none());
    }
}
