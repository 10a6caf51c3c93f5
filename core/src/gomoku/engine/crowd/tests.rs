use super::board::Board;
use crate::engine::Dice;
use crate::gomoku::Position;
use crate::gomoku::engine::tests::{point, set_up, think};
use crate::{Engine, Game, GomokuRule, Limits, Move, Opponent, Rules, Seat, Stop, Value};

fn three_seats(stones: &[&str]) -> crate::Position {
    set_up(Rules::gomoku(15, GomokuRule::Freestyle, 3).unwrap(), stones, Seat::FIRST)
}

fn solve(position: &crate::Position) -> Value {
    Engine::new().solve(position, &Limits::new(), &Stop::new(), &mut |_| {}).unwrap().value()
}

#[test]
fn the_board_matches_one_built_afresh_after_play_and_undo() {
    for (seed, rule) in
        (0..20).zip([GomokuRule::Freestyle, GomokuRule::Standard].into_iter().cycle())
    {
        let (mut dice, rules) = (Dice::new(seed), Rules::gomoku(9, rule, 3).unwrap());
        let mut board = Board::new(&Position::set_up(rules, &[], Seat::FIRST));
        let (start, mut cells, mut stones) = (board.clone(), board.cells.clone(), Vec::new());
        dice.shuffle(&mut cells);
        for &cell in &cells[..45] {
            // One seat gets most of the stones, so that there are fours and overlines.
            let seat = dice.below(8).saturating_sub(5) as u16;
            board.place(cell, seat);
            stones.push((board.point(cell), Seat::new(seat + 1).unwrap()));
            assert_eq!(board, Board::new(&Position::set_up(rules, &stones, Seat::FIRST)));
        }
        cells[..45].iter().rev().for_each(|&cell| board.lift(cell));
        assert_eq!(board, start);
    }
}

#[test]
fn takes_a_five_before_blocking() {
    let position = three_seats(&["a1 b1 c1 d1", "a5 b5 c5 d5", ""]);
    assert!(
        (1..=10).all(|level| think(&position, level).best() == Move::Place(point(&position, "e1")))
    );
    assert_eq!(solve(&position), Value::Win(1));
}

#[test]
fn blocks_when_no_later_seat_could() {
    let cases: [(_, &[_]); 3] = [
        (["h8 i8 j8", "a5 b5 c5 d5", ""], &["e5"]),
        (["h8 i8 j8", "", "b5 c5 d5 e5"], &["a5", "f5"]),
        (["h8 i8 j8", "a5 b5 c5 d5", "a1 b1 c1 d1"], &["e5"]),
    ];
    for (stones, blocks) in cases {
        let position = three_seats(&stones);
        for level in 5..=10 {
            let best = think(&position, level).best();
            assert!(
                blocks.iter().any(|&name| best == Move::Place(point(&position, name))),
                "{stones:?}"
            );
        }
    }
}

#[test]
fn leaves_a_block_to_the_next_seat() {
    let position = three_seats(&["h8 i8 h9 j10", "o15", "a5 b5 c5 d5"]);
    assert_ne!(think(&position, 10).best(), Move::Place(point(&position, "e5")));
}

#[test]
fn makes_more_fours_than_the_others_can_block() {
    let position = three_seats(&["e8 f8 g8 h9 h10 h11", "h12 a1 c1", "o1 o3"]);
    assert_eq!(think(&position, 10).best(), Move::Place(point(&position, "h8")));
    assert_eq!(solve(&position), Value::Win(4));
}

#[test]
fn an_open_four_proves_nothing_against_two_but_beats_the_seat_before() {
    assert_eq!(solve(&three_seats(&["e8 f8 g8", "a1", "o1"])), Value::Unknown);
    assert_eq!(solve(&three_seats(&["a1", "e8 f8 g8 h8", "o1"])), Value::Loss(2));
}

#[test]
fn one_seat_makes_five_in_five_moves() {
    for (size, rule) in
        [(5, GomokuRule::Standard), (15, GomokuRule::Freestyle), (26, GomokuRule::Standard)]
    {
        for level in [1, 5, 10] {
            let mut game = Game::new(Rules::gomoku(size, rule, 1).unwrap());
            for left in (1..=5).rev() {
                let analysis = think(game.position(), level);
                assert_eq!(analysis.value(), Value::Win(left));
                game.play(analysis.best()).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner(), Some(Seat::FIRST));
        }
    }
}

#[test]
fn one_seat_steers_clear_of_an_overline() {
    let rules = Rules::gomoku(15, GomokuRule::Standard, 1).unwrap();
    assert_eq!(solve(&set_up(rules, &["a1 b1 c1 e1 f1"], Seat::FIRST)), Value::Win(3));
}

#[test]
fn four_hundred_seats_fill_the_board() {
    let mut game = Game::new(Rules::gomoku(20, GomokuRule::Standard, 400).unwrap());
    assert_eq!(solve(game.position()), Value::Draw);
    while game.outcome().is_none() {
        game.play(think(game.position(), 5).best()).unwrap();
    }
    assert_eq!(game.moves().len(), 400);
}

#[test]
fn beats_two_greedy_players() {
    let wins = (0..9).filter(|&seed| {
        let mut game = Game::new(Rules::gomoku(20, GomokuRule::Standard, 3).unwrap());
        let (own, limits) =
            (Seat::new(seed % 3 + 1), Limits::new().with_nodes(5_000).with_seed(seed.into()));
        while let Some(seat) = game.to_move() {
            let player = if Some(seat) == own { Opponent::STRONGEST } else { Opponent::GREEDY };
            let analysis =
                Engine::new().think(game.position(), player, &limits, &Stop::new(), &mut |_| {});
            game.play(analysis.unwrap().best()).unwrap();
        }
        game.outcome().unwrap().winner() == own
    });
    assert!(wins.count() >= 7);
}
