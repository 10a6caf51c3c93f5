//! Scores, from the mover's side: estimates in the middle, forced results at both ends.

use sanban_rules::GomokuRule;

/// An estimate, or a forced result and its distance from the root.
pub type Score = i32;

/// Beyond every score.
pub const INFINITE: Score = 30_001;
/// The largest estimate.
pub const SURE: Score = 4_000;
/// The slowest forced win.
pub const WON: Score = win_in(1_000);

/// The score after which games of self-play are won at odds of e to 1. It depends on the weights.
pub fn score_of_odds_e(rule: GomokuRule) -> Score {
    if rule == GomokuRule::Renju { 240 } else { 280 }
}

/// The score of making five on this ply.
pub const fn win_in(plies: usize) -> Score {
    INFINITE - 1 - plies as Score
}

/// The plies to the end of a forced result.
pub fn plies_to_end(score: Score) -> Option<usize> {
    (score.abs() >= WON).then(|| (win_in(0) - score.abs()).max(0) as usize)
}

/// The same result seen from `plies` further down the line.
pub(super) fn later(score: Score, plies: i32) -> Score {
    if score.abs() >= WON { score + score.signum() * plies } else { score }
}
