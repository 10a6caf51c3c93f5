//! What can be read off the board without searching. Everything here is exact, since proofs rest
//! on it.

use super::board::Board;
use super::grid::{Cell, Cells, Colour};
use super::shape::{Shape, Threat};
use sanban_rules::GomokuRule;

/// How urgent the mover's situation is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// This move wins, and the game lasts at most so many plies.
    Win(Cell, usize),
    /// The opponent makes five next, whatever the mover does.
    Lost,
    /// The opponent makes five here unless the mover blocks.
    Block(Cell),
    /// Nobody is about to make five.
    Free,
}

impl Board {
    /// Fives, fours, and the wins that need no search.
    pub fn urgency(&mut self) -> Urgency {
        let (own, other) = (self.mover(), self.mover().other());
        if let Some(five) = self.points(own, Threat::Five).first() {
            return Urgency::Win(five, 1);
        }
        if let Some(five) = self.points(other, Threat::Five).first() {
            let two = self.points(other, Threat::Five).iter().nth(1).is_some();
            return if two || !self.allows(five) { Urgency::Lost } else { Urgency::Block(five) };
        }
        if let Some(four) = self.open_four(own) {
            return Urgency::Win(four, 3);
        }
        // Black's threes may be false in Renju, which only playing them out shows.
        if self.is_restricted(own) {
            return Urgency::Free;
        }
        for cell in self.points(own, Threat::FourThree).iter() {
            if self.threat(other, self.block_of_four(cell)) < Threat::Foul {
                return Urgency::Win(cell, 5);
            }
        }
        match self.points(own, Threat::DoubleThree).first() {
            Some(cell) if !self.might_make_four(other) => Urgency::Win(cell, 5),
            _ => Urgency::Free,
        }
    }

    /// Whether the mover may play on an empty cell.
    #[inline]
    pub fn allows(&mut self, cell: Cell) -> bool {
        !self.is_restricted(self.mover()) || !self.is_forbidden(cell)
    }

    /// Those of some empty cells where the mover may play.
    pub(super) fn legal(&mut self, cells: &Cells) -> Cells {
        cells.iter().filter(|&cell| self.allows(cell)).collect()
    }

    pub(super) fn is_restricted(&self, colour: Colour) -> bool {
        self.rule() == GomokuRule::Renju && colour == Colour::Black
    }

    /// A foul counts, since a stone that blocks half of it leaves a legal four.
    fn might_make_four(&self, colour: Colour) -> bool {
        Threat::FOURS
            .iter()
            .chain(&[Threat::Foul])
            .any(|&four| !self.points(colour, four).is_empty())
    }

    /// A point where `colour` makes an open four, and that no distant stone could forbid.
    pub(super) fn open_four(&self, colour: Colour) -> Option<Cell> {
        self.open_fours(colour).next()
    }

    fn open_fours(&self, colour: Colour) -> impl Iterator<Item = Cell> {
        let restricted = self.is_restricted(colour);
        self.points(colour, Threat::OpenFour)
            .iter()
            .filter(move |&cell| !restricted || self.black_threes(cell) < 2)
    }

    fn black_threes(&self, cell: Cell) -> usize {
        self.site(cell).shapes[Colour::Black as usize].count(Shape::OpenThree)
    }

    /// Where the opponent must answer if the mover makes a four on `cell`.
    pub(super) fn block_of_four(&self, cell: Cell) -> Cell {
        let (site, own) = (self.site(cell), self.mover());
        for ray in (0..8).filter(|ray| site.shapes[own as usize].on(ray / 2) >= Shape::Four) {
            if let Some(distance) = (1..=4).find(|&n| self.is_empty(cell.step(ray, n))) {
                let view = self.patterns.after(site.views[ray], own, distance);
                if self.patterns.line(view, site.views[ray ^ 1]).shapes[own as usize] == Shape::Five
                {
                    return cell.step(ray, distance);
                }
            }
        }
        Cell::NONE
    }

    /// Visits the cells where the mover stops all the opponent's open fours, `four` being one.
    pub(super) fn defences(&self, four: Cell, mut visit: impl FnMut(Cell)) {
        let other = self.mover().other();
        let mut offer = |cell| {
            if self.open_fours(other).all(|four| self.spoils(cell, four)) {
                visit(cell);
            }
        };
        offer(four);
        let shapes = self.site(four).shapes[other as usize];
        for ray in (0..8).filter(|ray| shapes.on(ray / 2) >= Shape::Four) {
            // Only the gap nearest to the four can complete it.
            if let Some(gap) = (1..=4).map(|n| four.step(ray, n)).find(|&gap| self.is_empty(gap)) {
                offer(gap);
            }
        }
    }

    /// Whether the mover's stone on `cell` keeps the opponent from an open four on `four`.
    fn spoils(&self, cell: Cell, four: Cell) -> bool {
        let Some((ray, distance)) = four.way_to(cell) else { return cell == four };
        let (site, other) = (self.site(four), self.mover().other());
        let view = self.patterns.after(site.views[ray], self.mover(), distance);
        let shape = self.patterns.line(view, site.views[ray ^ 1]).shapes[other as usize];
        let shapes = site.shapes[other as usize].with(ray / 2, shape);
        self.patterns.threat(other, shapes) < Threat::OpenFour
    }

    /// Renju's judgement of an empty cell, with Black to move.
    fn is_forbidden(&mut self, cell: Cell) -> bool {
        match self.threat(Colour::Black, cell) {
            Threat::Foul => true,
            Threat::Nothing | Threat::Five => false,
            _ => self.black_threes(cell) >= 2 && self.real_threes(cell) >= 2,
        }
    }

    fn real_threes(&mut self, cell: Cell) -> usize {
        let shapes = self.site(cell).shapes[Colour::Black as usize];
        self.play(cell);
        self.play(Cell::NONE);
        let real = (0..4)
            .filter(|&axis| shapes.on(axis) == Shape::OpenThree)
            .filter(|&axis| self.opens_four(cell, 2 * axis) || self.opens_four(cell, 2 * axis + 1))
            .count();
        self.undo();
        self.undo();
        real
    }

    /// Whether Black may turn the three through `cell` into an open four at its end along `ray`.
    fn opens_four(&mut self, cell: Cell, ray: usize) -> bool {
        let end = (1..=3).map(|n| cell.step(ray, n)).find(|&end| !self.is_black(end));
        end.is_some_and(|end| {
            self.is_empty(end)
                && self.site(end).shapes[Colour::Black as usize].on(ray / 2) == Shape::OpenFour
                && self.threat(Colour::Black, end) != Threat::Five
                && !self.is_forbidden(end)
        })
    }
}
