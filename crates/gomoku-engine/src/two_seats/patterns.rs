//! Tables that turn the stones on a line into shapes and into the network's features.
//!
//! What a cell sees along one ray is a [`View`]. Nothing matters beyond the point where both
//! colours are blocked, which leaves 57 views of four cells and 120 of five. A new stone moves
//! a view to another by one look-up, and two opposite views give the whole line by one more.

use std::sync::OnceLock;

use super::grid::Colour;
use super::shape::{Goal, Run, Shape, Shapes, Threat, shapes_between_runs};
use sanban_rules::GomokuRule;

/// The number of a view.
pub(super) type View = u8;
const VIEWS: usize = 128;
const SHORT_VIEWS: usize = 57;
/// Lines that the network tells apart. Feature 0 is every line without a stone.
pub const FEATURES: usize = 1 + SHORT_VIEWS * (SHORT_VIEWS + 1) / 2;

/// What lies on one axis through an empty cell.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub feature: u16,
    pub shapes: [Shape; 2],
}

/// The tables of one rule.
pub(super) struct Patterns {
    /// The view of an empty board from each distance to the wall.
    pub open: [View; 6],
    gaps: [u8; VIEWS],
    after: [[[View; VIEWS]; 8]; 2],
    lines: Box<[[Line; VIEWS]; VIEWS]>,
    threats: [[Threat; Shapes::COUNT]; 2],
}

impl Patterns {
    pub fn of(rule: GomokuRule) -> &'static Self {
        static TABLES: [OnceLock<Patterns>; 3] = [const { OnceLock::new() }; 3];
        let (slot, goals) = match rule {
            GomokuRule::Freestyle => (0, [Goal::FiveOrMore; 2]),
            GomokuRule::Standard => (1, [Goal::ExactlyFive; 2]),
            GomokuRule::Renju => (2, [Goal::Restricted, Goal::FiveOrMore]),
        };
        TABLES[slot].get_or_init(|| Self::new(goals))
    }

    fn new(goals: [Goal; 2]) -> Self {
        // The fifth cell matters only where an overline must be told from a five.
        let reach = if goals == [Goal::FiveOrMore; 2] { 4 } else { 5 };
        let (views, short_views) = (Spots::all(reach), Spots::all(4));
        let mut after = [[[0; VIEWS]; 8]; 2];
        for (view, spots) in views.iter().enumerate() {
            for (colour, after) in after.iter_mut().enumerate() {
                for (place, after) in after[..5].iter_mut().enumerate() {
                    after[view] = spots.with(place, 1 << colour).number_in(&views);
                }
            }
        }

        let shapes = goals.map(shapes_between_runs);
        let digests: Vec<_> = views
            .iter()
            .map(|spots| ([spots.run(0), spots.run(1)], spots.shortened(goals)))
            .map(|(runs, short)| (runs, short.number_in(&short_views), short.has_stone()))
            .collect();
        let blank = Line { feature: 0, shapes: [Shape::Nothing; 2] };
        let mut lines = Box::new([[blank; VIEWS]; VIEWS]);
        for (row, left) in lines.iter_mut().zip(&digests) {
            for (line, right) in row.iter_mut().zip(&digests) {
                line.feature = if left.2 || right.2 { feature(left.1, right.1) } else { 0 };
                line.shapes = [0, 1].map(|colour| shapes[colour][left.0[colour]][right.0[colour]]);
            }
        }

        Self {
            gaps: std::array::from_fn(|view| views.get(view).map_or(0, |spots| spots.gaps())),
            open: std::array::from_fn(|room| {
                Spots(0).with(room.min(reach), WALL).number_in(&views)
            }),
            after,
            lines,
            threats: goals.map(|goal| std::array::from_fn(|i| Shapes::from_index(i).threat(goal))),
        }
    }

    /// A bit for each empty cell in a view, nearest first.
    pub fn gaps(&self, view: View) -> u8 {
        self.gaps[usize::from(view) % VIEWS]
    }

    /// What `view` becomes when a stone lands `distance` steps along it.
    pub fn after(&self, view: View, colour: Colour, distance: usize) -> View {
        self.after[colour as usize][distance - 1][usize::from(view) % VIEWS]
    }

    pub fn line(&self, one: View, opposite: View) -> Line {
        self.lines[usize::from(one) % VIEWS][usize::from(opposite) % VIEWS]
    }

    pub fn threat(&self, colour: Colour, shapes: Shapes) -> Threat {
        self.threats[colour as usize][shapes.index()]
    }
}

/// A line reads the same from either end, so its feature is an unordered pair.
fn feature(one: View, other: View) -> u16 {
    let (low, high) = (u16::from(one.min(other)), u16::from(one.max(other)));
    1 + high * (high + 1) / 2 + low
}

/// What the network takes for each line of a cell that holds a stone.
pub(super) fn stone(colour: Colour) -> u16 {
    FEATURES as u16 + colour as u16
}

/// For each of the network's lines, the one with the colours exchanged.
pub fn exchanged_lines() -> Vec<u16> {
    let views = Spots::all(4);
    let other = |s: Spots| Spots((s.0 & 0x155) << 1 | s.0 >> 1 & 0x155).number_in(&views);
    let mut exchanged = vec![0; FEATURES];
    for &left in &views {
        for &right in &views {
            let index = feature(left.number_in(&views), right.number_in(&views));
            exchanged[usize::from(index)] = feature(other(left), other(right));
        }
    }
    exchanged.extend([stone(Colour::White), stone(Colour::Black)]);
    exchanged
}

/// Five cells of a ray, nearest first, two bits each: black, white, or both for a wall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Spots(u16);

const WALL: u16 = 3;

impl Spots {
    /// Every view that ends within `reach` cells, in order.
    fn all(reach: usize) -> Vec<Self> {
        (0..1 << 10).map(Self).filter(|&spots| spots.with(reach, WALL) == spots).collect()
    }

    fn number_in(self, views: &[Self]) -> View {
        views.partition_point(|&view| view < self) as View
    }

    fn at(self, place: usize) -> u16 {
        self.0 >> (2 * place) & WALL
    }

    /// Adds a stone or a wall, and walls off whatever neither colour can then use.
    fn with(self, place: usize, spot: u16) -> Self {
        let spots = Self(self.0 | spot << (2 * place));
        let (mut seen, mut kept) = (0, 0);
        for place in 0..5 {
            seen |= spots.at(place);
            kept |= if seen == WALL { WALL } else { spots.at(place) } << (2 * place);
        }
        Self(kept)
    }

    fn gaps(self) -> u8 {
        (0..5).map(|place| u8::from(self.at(place) == 0) << place).sum()
    }

    fn has_stone(self) -> bool {
        (0..5).any(|place| matches!(self.at(place), 1 | 2))
    }

    fn run(self, colour: usize) -> Run {
        let length = (0..5).take_while(|&place| self.at(place) & 2 >> colour == 0).count();
        (0..length).fold(1 << length, |run, place| run | usize::from(self.at(place) != 0) << place)
    }

    /// The four cells that the network sees. A fifth stone that would make an overline spoils the
    /// fourth cell as a wall would, which lets one network serve freestyle and standard.
    fn shortened(self, goals: [Goal; 2]) -> Self {
        let short = self.with(4, WALL);
        let spoils = |colour: usize| goals[colour] != Goal::FiveOrMore && self.at(4) == 1 << colour;
        if short.has_stone() && (spoils(0) || spoils(1)) { self.with(3, WALL) } else { short }
    }
}
