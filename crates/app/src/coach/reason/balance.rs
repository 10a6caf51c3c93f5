//! Two lines of play differ in many ways, and nearly always in some way that favours each. A
//! difference is a reason only if the others do not make up for it.

use super::Found;

/// The least total that tells two lines apart.
const CLEAR: f32 = 0.3;
/// A lighter difference is too small a part of the story to be told as the whole.
const TELLING: f32 = 0.2;

/// The differences between two lines. Each has a weight, which is positive if it speaks against the
/// move played, and a fact if it is plain enough to tell. Weights are roughly log-odds that this
/// move is the worse of the two.
pub struct Balance<F>(pub Vec<(f32, Found<F>)>);

impl<F: Clone> Balance<F> {
    fn total(&self) -> f32 {
        self.0.iter().map(|(weight, _)| weight).sum()
    }

    /// Whether the move played gets something for whatever it gives up.
    pub fn is_paid(&self) -> bool {
        self.total() <= -CLEAR
    }

    /// The heaviest difference, if the move played is clearly worse on the whole.
    pub fn heaviest(&self) -> Found<F> {
        self.heaviest_of(|_| true)
    }

    /// The same, among some facts only. All of them still count towards the whole.
    pub fn heaviest_of(&self, is_wanted: impl Fn(&F) -> bool) -> Found<F> {
        let told = self.0.iter().filter(|(weight, found)| {
            *weight >= TELLING && found.as_ref().is_some_and(|(fact, _)| is_wanted(fact))
        });
        let (_, found) = told.max_by(|one, other| one.0.total_cmp(&other.0))?;
        found.clone().filter(|_| self.total() >= CLEAR)
    }
}

/// Of gaps, each with its plies and whose it is, one that is wide and soon.
pub fn plainest<T>(gaps: impl Iterator<Item = (i32, usize, T)>, least: i32) -> Option<(usize, T)> {
    let wide = gaps.filter(|&(gap, ..)| gap >= least);
    wide.max_by_key(|&(gap, plies, _)| 2 * gap - plies as i32).map(|(_, plies, who)| (plies, who))
}
