//! Levels 1 to 9: a short look ahead, and the misjudgements of a person.
//!
//! A fallible player scores every move, misjudges each score a little and plays what then seems
//! best. So it often errs between moves that are close and seldom gives a corner away for nothing,
//! unlike one that plays at random now and then. Beginners also like to turn many discs.

use super::root::Root;
use super::score::DISC;
use crate::engine::Dice;

pub(super) struct Skill {
    pub(super) nodes: u64,
    pub(super) depth: u32,
    /// The most by which a move is misjudged, in half discs. Small errors are the likeliest.
    blur: i32,
    /// What each disc turned seems to be worth, in half discs.
    greed: i32,
}

const SKILLS: [Skill; 9] = [
    Skill { nodes: 1_000, depth: 1, blur: 190, greed: 10 },
    Skill { nodes: 1_000, depth: 1, blur: 90, greed: 6 },
    Skill { nodes: 1_000, depth: 1, blur: 52, greed: 4 },
    Skill { nodes: 1_000, depth: 2, blur: 34, greed: 2 },
    Skill { nodes: 2_000, depth: 2, blur: 21, greed: 1 },
    Skill { nodes: 5_000, depth: 4, blur: 14, greed: 0 },
    Skill { nodes: 20_000, depth: 6, blur: 8, greed: 0 },
    Skill { nodes: 100_000, depth: 12, blur: 4, greed: 0 },
    Skill { nodes: 1_000_000, depth: 100, blur: 1, greed: 0 },
];

impl Skill {
    /// `None` at full strength.
    pub(super) fn of(level: u8) -> Option<&'static Self> {
        SKILLS.get(usize::from(level.saturating_sub(1)))
    }

    /// Moves to the front the candidate that seems best.
    pub(super) fn choose(&self, root: &mut Root, dice: &mut Dice) {
        let blur = self.blur * DISC / 2;
        let mut misjudgement = || dice.below(blur as usize + 1) as i32;
        let seeming = root.candidates.iter().map(|candidate| {
            let (_, kept) = candidate.after.discs();
            let greed = self.greed * kept.count_ones() as i32 * DISC / 2;
            candidate.score + greed + misjudgement() - misjudgement()
        });
        if let Some((chosen, _)) = seeming.enumerate().min_by_key(|&(_, score)| -score) {
            root.candidates[..=chosen].rotate_right(1);
        }
    }
}
