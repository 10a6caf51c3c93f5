//! From games to positions, and what the network should say of each.

use sanban_gomoku_engine::training::{Board, Cell, Input, SCORE_ONE, Score, Search, Urgency, WON};

use crate::gradient::sigmoid;
use crate::record::Game;

pub struct Example {
    pub mover: usize,
    /// The moves come first.
    pub inputs: Vec<Input>,
    pub moves: usize,
    /// Which input is the best move, if one is.
    pub best: Option<usize>,
    /// The mover's expected result, from 0 to 1.
    pub result: f32,
}

/// A game's positions are learned in so many slices, far apart in time. They share one result, which
/// the network would otherwise learn by heart. An odd number gives each slice both colours.
pub const SLICES: usize = 9;

/// Adds the positions of one slice of a game whose estimates a search would rely on. `hindsight` is
/// how much of each result comes from the rest of the game, and not from its own score.
pub fn collect(
    game: &Game,
    slice: usize,
    hindsight: f32,
    judge: &mut Search,
    examples: &mut Vec<Example>,
) {
    // How much better each turn's mover fared than the score said.
    let mut luck = vec![0.0; game.turns.len()];
    for (i, pair) in game.turns.windows(2).enumerate().rev() {
        let (played, (best, score), (_, next)) = (pair[0].0, pair[0].best(), pair[1].best());
        // What a stray move throws away is no fault of the position.
        let surprise = if played == best { expected(-next) - expected(score) } else { 0.0 };
        luck[i] = if score.abs() < WON { hindsight * (surprise - luck[i + 1]) } else { 0.0 };
    }
    let mut add = |board: &mut Board, best: Option<usize>, score: Score, luck: f32| {
        // A leaf finds a win by fours for itself. Learning those too would only make the network
        // too hopeful of positions that look like one and are not.
        if board.urgency() == Urgency::Free && !(score >= WON && judge.wins_by_fours(board)) {
            let (inputs, moves) = board.inputs();
            let best = inputs[..moves].iter().position(|input| Some(input.cell.index()) == best);
            // In a lost position the search only delays.
            let best = best.filter(|_| score > -WON);
            let result = expected(score) + if score.abs() < WON { luck } else { 0.0 };
            let result = result.clamp(0.0, 1.0);
            examples.push(Example { mover: board.mover() as usize, inputs, moves, best, result });
        }
    };
    let mut board = game.start();
    let mut played = game.turns.iter().map(|turn| Cell::from_index(turn.0));
    for (number, (turn, luck)) in
        game.turns.iter().zip(luck).enumerate().skip(slice).step_by(SLICES)
    {
        played.by_ref().take(number.min(SLICES)).for_each(|cell| board.play(cell));
        let (best, score) = turn.best();
        add(&mut board, Some(best), score, luck);
        for &(other, score) in turn.1[1..].iter().filter(|&&(other, _)| other != turn.0) {
            let other = Cell::from_index(other);
            if board.is_empty(other) && board.urgency() == Urgency::Free {
                board.play(other);
                add(&mut board, None, -score, -luck);
                board.undo();
            }
        }
    }
}

fn expected(score: Score) -> f32 {
    sigmoid((score as f32 / SCORE_ONE as f32).clamp(-20.0, 20.0))
}
