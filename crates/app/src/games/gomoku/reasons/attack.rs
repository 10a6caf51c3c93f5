//! Names the win that a colour has on a board of two.

use sanban_core::{Colour, Point};
use sanban_rules::gomoku::{Fours, Grid, win_by_fours};

use super::fact::{Deed, Fact, Shape};

/// The positions that one search for fours may look at.
const MOST_POSITIONS: usize = 600;

/// A shape that a colour on the move can make at a point.
pub struct Attack {
    pub shape: Shape,
    pub at: Point,
    points: Vec<Point>,
}

impl Attack {
    pub fn told(self, deed: Deed) -> (Fact, Vec<Point>) {
        (Fact::Win(deed, self.shape, self.at), self.points)
    }

    pub fn five(stones: &Grid, colour: Colour, at: Point) -> Option<Self> {
        let four = stones.four_behind(at, colour);
        (!four.is_empty()).then(|| Self::new(Shape::Five, at, four))
    }

    /// The quickest win that is made of fours alone.
    pub fn quickest(stones: &Grid, colour: Colour) -> Option<Self> {
        let attack = Self::by_fours(stones, colour, None)?;
        // Of the wins by one four, an open four is the one that a beginner should see.
        if let Shape::DoubleFour | Shape::ForbiddenBlock(_) = attack.shape
            && let Some(open_four) = (stones.gaps(colour, 3).into_iter())
                .filter(|&at| stones.with(at, colour).open_four(at).is_some())
                .find_map(|at| Self::starting_at(stones, colour, at))
        {
            return Some(open_four);
        }
        Some(attack)
    }

    /// Whether it is certain that a colour has no win by fours.
    pub fn is_ruled_out(stones: &Grid, colour: Colour) -> bool {
        win_by_fours(stones, colour, None, MOST_POSITIONS) == Fours::NoWin
    }

    /// The quickest win by fours that begins at a point.
    pub fn starting_at(stones: &Grid, colour: Colour, at: Point) -> Option<Self> {
        Self::by_fours(stones, colour, Some(at))
    }

    /// Two open threes by one legal stone. Unlike the other shapes, they may yet lose to fours.
    pub fn double_three(stones: &Grid, colour: Colour, at: Point) -> Option<Self> {
        let threes = stones.with(at, colour).open_threes(at);
        (threes.len() > 1 && stones.foul(at, colour).is_none())
            .then(|| Self::new(Shape::DoubleThree, at, threes.concat()))
    }

    pub fn double_threes(stones: &Grid, colour: Colour) -> impl Iterator<Item = Self> {
        stones
            .gaps(colour, 2)
            .into_iter()
            .filter_map(move |at| Self::double_three(stones, colour, at))
    }

    pub fn forced_win(at: Point) -> Self {
        Self::new(Shape::ForcedWin, at, Vec::new())
    }

    fn by_fours(stones: &Grid, colour: Colour, first: Option<Point>) -> Option<Self> {
        match win_by_fours(stones, colour, first, MOST_POSITIONS) {
            Fours::Win(path) => Some(Self::named(stones, colour, &path)),
            Fours::NoWin | Fours::Unknown => None,
        }
    }

    fn named(stones: &Grid, colour: Colour, path: &[Point]) -> Self {
        let at = path[0];
        if let Some(five) = Self::five(stones, colour, at) {
            return five;
        }
        let made = stones.with(at, colour);
        let (fives, threes) = (made.fives_with(at), made.open_threes(at));
        let fours: Vec<_> = fives.iter().flat_map(|&five| made.four_behind(five, colour)).collect();
        let (shape, points) = match (path.len(), &fives[..], made.open_four(at)) {
            (1, _, Some(three)) => (Shape::OpenFour, three),
            (1, &[block], _) => (Shape::ForbiddenBlock(block), [fours, fives].concat()),
            (1, ..) => (Shape::DoubleFour, fours),
            (3, ..) if !threes.is_empty() => (Shape::FourThree, [fours, threes.concat()].concat()),
            (plies, ..) => {
                (Shape::Fours(plies.div_ceil(2)), path.iter().copied().step_by(2).collect())
            }
        };
        Self::new(shape, at, points)
    }

    fn new(shape: Shape, at: Point, mut points: Vec<Point>) -> Self {
        points.push(at);
        Self { shape, at, points }
    }
}
