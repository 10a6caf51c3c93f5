//! Searches positions to every depth, for ProbCut's model to be fitted to and checked against.

use std::time::Instant;

use sanban_othello_engine::training::{Board, Effort, Network, Player, Selectivity, moves, play};

use crate::budget::Budget;
use crate::positions;
use crate::random::{Draw, Random};

/// Deeper searches skip what is nearly sure not to matter.
const FULL_WIDTH_DEPTH: u32 = 8;

/// A line for each position: its empty squares, the network's doubt, then `DEPTH:SCORE` for each search.
pub fn measure(network: &Network, budget: Budget) -> Vec<String> {
    budget.spend(|rng, deadline| {
        let mut lines = Vec::new();
        while Instant::now() < deadline {
            let empties = 9 + rng.below(46) as u32;
            let board = like_a_node(&mut Player::new(network, 1 << 16), empties, rng);
            // The deepest search, and the most squares to be solved. Dear ones are few.
            let (deepest, solved) = match rng.below(40) {
                0 => (20, 25),
                1..7 => (16, 23),
                _ => (12, 20),
            };
            // A new player, so that no deeper result answers for a shallow search.
            let (mut player, empties) =
                (Player::new(network, 1 << (deepest / 2 + 16)), board.empties());
            let depths =
                (0..=deepest.min(empties - 4)).chain((empties <= solved).then_some(empties));
            let scores = depths.map_while(|depth| {
                let skips = depth > FULL_WIDTH_DEPTH && depth < empties;
                let selectivity = if skips { Selectivity::CAREFUL } else { Selectivity::EXACT };
                let score = player.score_by(board, Effort { depth, selectivity }, deadline)?;
                Some(format!(" {depth}:{score}"))
            });
            let doubt = network.estimate(board).doubt;
            lines.push(format!("{empties} {doubt}{}", scores.collect::<String>()));
        }
        lines
    })
}

/// Most nodes of a search follow a move that was not the best.
fn like_a_node(player: &mut Player, empties: u32, rng: &mut Random) -> Board {
    let board = positions::close(player, empties + 1, 16, rng);
    rng.square(moves(board)).map_or(board, |square| play(board, square))
}
