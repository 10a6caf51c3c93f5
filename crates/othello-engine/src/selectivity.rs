//! How hard a position is searched.

/// How sure a search must be that a move does not matter before it skips it. Higher is surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selectivity(pub(crate) u8);

impl Selectivity {
    /// The boldest, which plays best while the end is out of reach.
    pub const MIDGAME: Self = Self(0);
    /// Skips only what is nearly sure not to matter.
    pub const CAREFUL: Self = Self(2);
    /// Skips nothing.
    pub const EXACT: Self = Self(Self::CONFIDENCE.len() as u8);

    /// In hundredths of a standard deviation.
    const CONFIDENCE: [i32; 4] = [104, 149, 201, 267];
    /// How often in a hundred a prediction that only just clears that is right.
    const SURENESS: [u8; 4] = [86, 93, 97, 99];

    /// All but [`Self::EXACT`], boldest first.
    pub fn inexact() -> impl Iterator<Item = Self> {
        (0..Self::EXACT.0).map(Self)
    }

    /// In percent, unless nothing is skipped.
    pub fn sureness(self) -> Option<u8> {
        Self::SURENESS.get(usize::from(self.0)).copied()
    }

    /// How many hundredths of a standard deviation a prediction must clear to be believed.
    #[inline(always)]
    pub(crate) fn confidence(self) -> Option<i32> {
        Self::CONFIDENCE.get(usize::from(self.0)).copied()
    }
}

/// A depth and a selectivity. Passes do not count towards the depth, so a search whose depth is
/// the number of empty squares reaches the end of the game on every line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    /// In moves.
    pub depth: u32,
    /// See [`Selectivity`].
    pub selectivity: Selectivity,
}

impl Effort {
    /// Whether a result found with this effort can stand in for one found with `wanted`.
    #[inline(always)]
    pub(crate) fn covers(self, wanted: Self) -> bool {
        self.depth >= wanted.depth && self.selectivity >= wanted.selectivity
    }

    #[inline(always)]
    pub(crate) fn at_depth(self, depth: u32) -> Self {
        Self { depth, ..self }
    }

    /// The effort left after a move.
    #[inline(always)]
    pub(crate) fn next(self) -> Self {
        self.at_depth(self.depth - 1)
    }
}
