//! Games of the engine against itself, and the labels drawn from them.

use std::ops::RangeInclusive;

use sanban_othello_engine::training::{
    Board, DISC, Effort, Network, Player, Selectivity, moves, play, squares,
};

use crate::random::{Draw, Random};
use crate::samples::Sample;

/// A search's leaves mostly have so many empty squares. Of other positions, a share is kept.
const LEAF_EMPTIES: RangeInclusive<u32> = 10..=48;
const OTHERS_PERCENT: usize = 20;
/// The share of games in which one side plays as beginners do, and often loses every disc.
const LOPSIDED_PERCENT: usize = 12;
const TABLE_BYTES: usize = 1 << 18;

/// How the games are played and labelled.
#[derive(Clone, Copy, clap::Args)]
pub struct Style {
    /// The depth of the search for each move
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=60))]
    pub depth: u32,
    /// Play perfectly from this many empty squares
    #[arg(long, default_value_t = 11)]
    pub exact: u32,
    /// The percentage of a label that comes from the next position's label, as in TD(λ)
    #[arg(long, default_value_t = 80, value_parser = clap::value_parser!(i32).range(0..=100))]
    pub lambda: i32,
}

struct Turn {
    board: Board,
    score: i32,
    played_best: bool,
    opponent_passed: bool,
}

impl Turn {
    /// A score for one of this turn's mover and the next turn's, as the other sees it.
    fn across(&self, score: i32) -> i32 {
        if self.opponent_passed { score } else { -score }
    }
}

/// The labelled positions of so many games.
pub fn games(network: &Network, style: Style, count: usize, rng: &mut Random) -> Vec<Sample> {
    let mut player = Player::new(network, TABLE_BYTES);
    let mut samples = Vec::new();
    for _ in 0..count {
        player.move_on();
        label(&game(&mut player, style, rng), style.lambda, &mut samples);
    }
    samples
        .retain(|one| LEAF_EMPTIES.contains(&one.board.empties()) || rng.percent(OTHERS_PERCENT));
    samples
}

fn game(player: &mut Player, style: Style, rng: &mut Random) -> Vec<Turn> {
    let mut board = Board::START;
    for _ in 0..rng.below(13) {
        board = rng.square(moves(board)).map_or(board.passed(), |square| play(board, square));
    }
    let beginner_errs = if rng.percent(LOPSIDED_PERCENT) { 20 + rng.below(60) } else { 0 };
    let mut is_beginner_s_turn = rng.percent(50);
    let mut turns: Vec<Turn> = Vec::new();
    while moves(board) != 0 {
        let effort = if board.empties() <= style.exact {
            Effort { depth: style.exact, selectivity: Selectivity::EXACT }
        } else {
            Effort { depth: style.depth, selectivity: Selectivity::MIDGAME }
        };
        let (score, best) = match turns.last() {
            Some(last) if last.played_best => {
                player.search_near(board, last.across(last.score), effort)
            }
            _ => player.search(board, effort),
        };
        // A search meets blunders all the time, so the games must have some. Leaving most of
        // them to the side that leads keeps the games close.
        let blunders = rng.percent(if score > 2 * DISC { 16 } else { 4 });
        let square = match is_beginner_s_turn && rng.percent(beginner_errs) {
            true => beginner_s_move(board, rng),
            false if blunders && beginner_errs == 0 => rng.square(moves(board)),
            false => best,
        };
        let Some(square) = square else { break };
        let next = play(board, square);
        let opponent_passed = moves(next) == 0;
        turns.push(Turn { board, score, played_best: Some(square) == best, opponent_passed });
        board = if opponent_passed { next.passed() } else { next };
        is_beginner_s_turn ^= !opponent_passed;
    }
    turns
}

/// Any move, or the one that turns the most discs.
fn beginner_s_move(board: Board, rng: &mut Random) -> Option<u8> {
    if rng.percent(60) {
        return rng.square(moves(board));
    }
    squares(moves(board)).max_by_key(|&square| play(board, square).other.count_ones())
}

/// A label is a turn's score plus each later surprise, which fades by `lambda` a turn.
fn label(turns: &[Turn], lambda: i32, samples: &mut Vec<Sample>) {
    let (mut next_score, mut luck) = (None, 0);
    for turn in turns.iter().rev() {
        // What a blunder throws away is no fault of the position.
        let surprise = next_score
            .filter(|_| turn.played_best)
            .map_or(0, |next| turn.across(next) - turn.score);
        (next_score, luck) = (Some(turn.score), (surprise + turn.across(luck)) * lambda / 100);
        let score = (turn.score + luck).clamp(-64 * DISC, 64 * DISC);
        samples.push(Sample { board: turn.board, score });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_surprise_fades_towards_the_start_and_a_blunder_is_none() {
        let turn = |(score, played_best)| Turn {
            board: Board::START,
            score,
            played_best,
            opponent_passed: false,
        };
        let turns = [(0, true), (0, false), (500, true), (-900, true)].map(turn);
        let mut samples = Vec::new();
        label(&turns, 50, &mut samples);
        let labels: Vec<_> = samples.iter().rev().map(|sample| sample.score).collect();
        assert_eq!(labels, [50, -100, 700, -900]);
    }
}
