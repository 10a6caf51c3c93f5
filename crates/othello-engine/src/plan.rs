//! The iterations of a search, each of which orders the moves for the next.

use super::selectivity::{Effort, Selectivity};

/// Up to this many empty squares, solving is as quick as preparing to.
const TRIVIAL_EMPTIES: u32 = 10;
/// A search this much short of the end costs as much as a selective one that reaches it.
const SKIPPED_DEPTHS: u32 = 10;
/// The depth, as a share of the empty squares, that finds the moves for a solve to start from.
const PREPARATION_PERCENT: u32 = 40;
/// By selectivity, the fewest empty squares at which a pass to the end repays its cost.
const PLAY_PASS_EMPTIES: [u32; 4] = [16, 20, 22, 24];
const SOLVE_PASS_EMPTIES: [u32; 4] = [17, 20, 25, 26];

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// The best move whenever it is stopped.
    Play,
    /// The exact margin as soon as can be.
    Solve,
}

/// The efforts to spend in turn. Only the 8×8 search is `selective`.
pub(super) fn iterations(empties: u32, aim: Aim, selective: bool, most_depth: u32) -> Vec<Effort> {
    let bold = if selective { Selectivity::MIDGAME } else { Selectivity::EXACT };
    let reaches_end = most_depth >= empties;
    // The solver's nodes are so cheap that the last iterations before it are better skipped.
    let last_depth = match aim {
        _ if !reaches_end => most_depth,
        _ if empties <= TRIVIAL_EMPTIES => 1,
        Aim::Play => empties - SKIPPED_DEPTHS,
        Aim::Solve => (empties - TRIVIAL_EMPTIES).min(empties * PREPARATION_PERCENT / 100),
    };
    let mut efforts: Vec<_> =
        (1..=last_depth).map(|depth| Effort { depth, selectivity: bold }).collect();
    if reaches_end {
        let passes =
            Selectivity::inexact().filter(|&pass| selective && empties >= pass_empties(pass, aim));
        let passes = passes.chain([Selectivity::EXACT]);
        efforts.extend(passes.map(|selectivity| Effort { depth: empties, selectivity }));
    }
    efforts
}

fn pass_empties(pass: Selectivity, aim: Aim) -> u32 {
    match aim {
        Aim::Play => PLAY_PASS_EMPTIES[usize::from(pass.0)],
        Aim::Solve => SOLVE_PASS_EMPTIES[usize::from(pass.0)],
    }
}
