//! Levels 1 to 9: a short look ahead, and the misjudgements of a person.
//!
//! A fallible player scores its moves, misjudges each score and plays what then seems best. So it
//! errs often between moves that are close and seldom between moves that are not, unlike one that
//! plays at random now and then. A beginner also likes to turn many discs, and likes corners
//! without seeing what gives them away. `docs/games.md` has the measurements.

use super::candidate::Candidate;
use super::root::Root;
use super::score::DISC;
use sanban_search::Random;

/// How a level goes about one move. Misjudgements are in tenths of a disc.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub(super) nodes: u64,
    pub(super) depth: u32,
    /// How many of the best moves it chooses among.
    pub(super) choices: usize,
    /// A move is overrated by this much half the time, by twice this a quarter of the time, and so on.
    blur: i32,
    /// What each disc turned seems to be worth.
    greed: i32,
    /// What a corner seems to be worth beyond its true value.
    corner: i32,
}

/// Nodes, depth, choices and blur; greed and corner; the percentage of hasty moves, and their blur.
type Row = ((u64, u32, usize, i32), (i32, i32), (usize, i32));

const ALL: usize = usize::MAX;
const LEVELS: [Row; 9] = [
    ((1_000, 1, ALL, 180), (220, 20), (0, 0)),
    ((1_000, 1, ALL, 45), (70, 110), (40, 185)),
    ((1_000, 1, ALL, 15), (20, 55), (38, 150)),
    ((1_000, 1, ALL, 4), (4, 10), (29, 105)),
    ((1_000, 2, ALL, 2), (0, 0), (20, 85)),
    ((6_000, 5, 3, 2), (0, 0), (16, 72)),
    ((26_000, 8, 2, 1), (0, 0), (11, 60)),
    ((110_000, 60, 2, 1), (0, 0), (7, 48)),
    ((200_000, 60, 1, 1), (0, 0), (2, 35)),
];

/// A hasty move looks no further than the reply.
const HASTY_DEPTH: u32 = 2;

impl Skill {
    /// `None` at full strength.
    pub(super) fn of(level: u8, rng: &mut Random) -> Option<Self> {
        let &((nodes, depth, choices, blur), (greed, corner), (haste, hasty_blur)) =
            LEVELS.get(usize::from(level.saturating_sub(1)))?;
        let careful = Self { nodes, depth, choices, blur, greed, corner };
        let hasty =
            Self { depth: depth.min(HASTY_DEPTH), choices: ALL, blur: hasty_blur, ..careful };
        Some(if rng.below(100) < haste { hasty } else { careful })
    }

    /// Moves to the front the candidate that seems best.
    pub(super) fn choose(&self, root: &mut Root, rng: &mut Random) {
        let seeming = root.candidates.iter().take(self.choices).map(|candidate| {
            candidate.score + (self.appeal(candidate) + self.misjudgement(rng)) * DISC / 10
        });
        if let Some((chosen, _)) = seeming.enumerate().min_by_key(|&(_, score)| -score) {
            root.candidates[..=chosen].rotate_right(1);
        }
    }

    /// What a move has that catches a beginner's eye.
    fn appeal(&self, candidate: &Candidate) -> i32 {
        let (_, kept) = candidate.after.discs();
        let is_outer = |line: u8| line == 0 || line == candidate.after.size() - 1;
        let point = candidate.played.target();
        let is_corner =
            point.is_some_and(|point| is_outer(point.column()) && is_outer(point.row()));
        self.greed * kept.count_ones() as i32 + self.corner * i32::from(is_corner)
    }

    fn misjudgement(&self, rng: &mut Random) -> i32 {
        self.blur * rng.roll().trailing_zeros() as i32 + rng.below(self.blur as usize) as i32
    }
}
