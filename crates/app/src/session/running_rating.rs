//! The solver's rating through a sitting of puzzles, which chooses each next one.

use serde::{Deserialize, Serialize};

use crate::coach::{Exercise, Progress, Rating};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RunningRating {
    pub rating: Rating,
    /// The rating before the present puzzle, once that has counted.
    pub earlier: Option<Rating>,
    /// How many at the head of the list were never tried. Only they count.
    untried: usize,
}

impl RunningRating {
    /// Gives none unless the list is of puzzles.
    pub fn new(list: &[Exercise], progress: &Progress) -> Option<Self> {
        let rating = progress.rating(list.first()?.puzzle()?.game().rules().kind());
        let untried =
            list.iter().map_while(Exercise::puzzle).take_while(|it| !progress.has_tried(it));
        Some(Self { rating, earlier: None, untried: untried.count() })
    }

    /// Counts the first result of the puzzle at `index`, and puts next the one that now suits best.
    pub fn count(&mut self, list: &mut [Exercise], index: usize, is_solved: bool) {
        let Some([present, rest @ ..]) = list.get_mut(index..self.untried) else { return };
        if let (Some(puzzle), None) = (present.puzzle(), self.earlier) {
            (self.earlier, self.rating) = (Some(self.rating), self.rating.after(puzzle, is_solved));
            rest.sort_by_key(|it| it.puzzle().map(|it| self.rating.misfit(it)));
        }
    }
}
