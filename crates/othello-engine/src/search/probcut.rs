//! Multi-ProbCut: a shallow search predicts a deep one, and is believed when it is far enough from
//! the goal. How far is measured in standard deviations of its error, which grow with the network's
//! doubt of the position.

use super::Search;
use super::scout::Goal;
use crate::board::Board;
use crate::eval::network::{Estimate, USUAL_DOUBT};
use crate::score::DISC;
use crate::selectivity::Effort;
use crate::simd::Simd;

/// The weights of [`error_terms`], in 256ths of a score unit. The trainer's `calibrate` command
/// fits them to the network.
const DEVIATION: [i32; TERMS] = [8566, -217, 127, 2483, -602, -156];
/// The end of the game is so much harder to predict, in percent. `calibrate` fits this too.
const ENDING_PERCENT: i32 = 107;

/// The shallow search's share of the depth.
const MIDGAME_SHALLOW_PERCENT: u32 = 50;
const ENDING_SHALLOW_PERCENT: u32 = 34;
const ENDING_SHALLOW_LESS: u32 = 2;
/// The evaluation alone must clear this percentage of its margin: it misses tactics altogether,
/// and where the search is deep a shallow one costs little in comparison.
const STATIC_CAUTION: i32 = 100;
const STATIC_CAUTION_BY_PLY: i32 = 12;

/// A shallow search is tried once the evaluation has this percentage of its margin.
const PROMISING_PERCENT: i32 = 50;

/// How many terms the model of the error has.
pub const TERMS: usize = 6;

/// What the error of predicting a search of depth `deep` by one of depth `shallow` depends on.
pub const fn error_terms(empties: u32, shallow: u32, deep: u32) -> [i32; TERMS] {
    // Each further move changes a score less than the one before.
    const DIMINISHING: [i32; 17] =
        [0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64, 65];
    const fn diminishing(depth: u32) -> i32 {
        DIMINISHING[if depth < 16 { depth as usize } else { 16 }]
    }
    let (empties, gap) = (empties as i32, diminishing(deep) - diminishing(shallow));
    [16, empties * 16, empties * empties / 4, gap, gap * empties / 16, diminishing(shallow)]
}

/// The standard deviation of that error at the usual doubt, by empty squares and the two depths, up to 16.
static DEVIATIONS: [[[i16; 17]; 17]; 65] = {
    let (mut all, mut at) = ([[[0; 17]; 17]; 65], 0);
    while at < 65 * 17 * 17 {
        let (empties, shallow, deep) = (at / 17 / 17, at / 17 % 17, at % 17);
        let terms = error_terms(empties as u32, shallow as u32, deep as u32);
        let (mut sum, mut term) = (0, 0);
        while term < TERMS {
            sum += terms[term] * DEVIATION[term];
            term += 1;
        }
        all[empties][shallow][deep] = if sum > 256 * DISC { sum / 256 } else { DISC } as i16;
        at += 1;
    }
    all
};

/// The depth that predicts a search of `depth`.
#[inline(always)]
pub fn shallow_depth(depth: u32, ending: bool) -> u32 {
    if ending {
        (depth * ENDING_SHALLOW_PERCENT / 100).saturating_sub(ENDING_SHALLOW_LESS)
    } else {
        depth * MIDGAME_SHALLOW_PERCENT / 100
    }
}

/// How far from the goal a search of depth `shallow` must be to be believed, if it ever is.
#[inline(always)]
pub fn safety_margin(empties: u32, doubt: u8, shallow: u32, effort: Effort) -> Option<i32> {
    let confidence = effort.selectivity.confidence()?;
    let [shallow, deep] = [shallow, effort.depth].map(|depth| depth.min(16) as usize);
    let deviation = i32::from(DEVIATIONS[empties as usize][shallow][deep]);
    let deviation =
        if effort.depth == empties { deviation * ENDING_PERCENT / 100 } else { deviation };
    Some(deviation * i32::from(doubt) * confidence / (100 * USUAL_DOUBT))
}

/// The bound to return if the evaluation alone is far enough from the goal.
#[inline(always)]
pub(super) fn static_cut(board: Board, estimate: Estimate, goal: Goal) -> Option<i32> {
    let margin = safety_margin(board.empties(), estimate.doubt, 0, goal.effort)?
        * (STATIC_CAUTION + STATIC_CAUTION_BY_PLY * goal.effort.depth.min(8) as i32)
        / 100;
    let middle = goal.alpha.midpoint(goal.beta);
    if estimate.score >= middle + margin {
        Some(goal.beta)
    } else {
        (estimate.score <= middle - margin).then_some(goal.alpha)
    }
}

impl<S: Simd> Search<'_, S> {
    /// Within the outer `Option` of every search: the bound to return, if the outcome is plain.
    #[inline(always)]
    pub(super) fn probable_cut(
        &mut self,
        board: Board,
        estimate: Estimate,
        goal: Goal,
    ) -> Option<Option<i32>> {
        if let Some(bound) = static_cut(board, estimate, goal) {
            return Some(Some(bound));
        }
        let shallow = shallow_depth(goal.effort.depth, goal.ending);
        let middle = goal.alpha.midpoint(goal.beta);
        let is_promising = |margin: &i32| {
            shallow > 0 && (estimate.score - middle).abs() * 100 >= margin * PROMISING_PERCENT
        };
        let margin = safety_margin(board.empties(), estimate.doubt, shallow, goal.effort);
        let Some(margin) = margin.filter(is_promising) else { return Some(None) };
        // Only the side of the goal on which the evaluation lies is worth a try.
        let high = estimate.score >= middle;
        let threshold = if high { middle + margin } else { middle - margin };
        if threshold.abs() >= 63 * DISC {
            return Some(None);
        }
        let reached =
            self.scout(board, Some(estimate), threshold, goal.effort.at_depth(shallow))?
                >= threshold;
        Some((reached == high).then_some(if high { goal.beta } else { goal.alpha }))
    }
}
