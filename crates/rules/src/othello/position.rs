use std::cmp::Ordering;
use std::sync::LazyLock;

use crate::{EndReason, Move, MoveError, Outcome, Point, Seat};

/// Two sets of discs. Bit `row * size + column` is a square, so 8×8 fills the low 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: u8,
    own: u128,
    other: u128,
    mover: Seat,
}

impl Position {
    pub fn start(size: u8) -> Self {
        let (near, far) = (size / 2 - 1, size / 2);
        let discs = [
            (Point::new(near, near), Seat::SECOND),
            (Point::new(far, far), Seat::SECOND),
            (Point::new(far, near), Seat::FIRST),
            (Point::new(near, far), Seat::FIRST),
        ];
        Self::set_up(size, &discs, Seat::FIRST)
    }

    /// The start, with any corners that Black is given.
    pub(crate) fn start_under(rules: super::Rules) -> Self {
        let start = Self::start(rules.size);
        Self {
            own: rules.corners().fold(start.own, |own, corner| own | start.square(corner)),
            ..start
        }
    }

    pub fn set_up(size: u8, discs: &[(Point, Seat)], mover: Seat) -> Self {
        let discs_of = |seat: Seat| {
            let owned = discs.iter().filter(|&&(_, owner)| owner == seat);
            owned.fold(0, |bits, &(point, _)| bits | 1 << point.index(size))
        };
        Self { size, own: discs_of(mover), other: discs_of(mover.other()), mover }
    }

    pub const fn size(&self) -> u8 {
        self.size
    }

    pub const fn mover(&self) -> Seat {
        self.mover
    }

    /// The discs of the side to move, and then its opponent's.
    pub const fn discs(&self) -> (u128, u128) {
        (self.own, self.other)
    }

    pub fn count(&self, seat: Seat) -> usize {
        let discs = [(self.mover, self.own), (self.mover.other(), self.other)];
        discs
            .iter()
            .find(|&&(owner, _)| owner == seat)
            .map_or(0, |(_, discs)| discs.count_ones() as usize)
    }

    pub fn at(&self, point: Point) -> Option<Seat> {
        let (own, other) = self.discs();
        let square = self.square(point);
        match (own & square != 0, other & square != 0) {
            (true, _) => Some(self.mover),
            (_, true) => Some(self.mover.other()),
            _ => None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let is_full = (self.own | self.other).count_ones() == u32::from(self.size).pow(2);
        if !is_full && (self.playable() != 0 || self.passed().playable() != 0) {
            return None;
        }
        let winner = match self.own.count_ones().cmp(&self.other.count_ones()) {
            Ordering::Greater => Some(self.mover),
            Ordering::Less => Some(self.mover.other()),
            Ordering::Equal => None,
        };
        Some(Outcome::new(winner, EndReason::NoMoves))
    }

    /// The moves of a game that is not over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let playable = self.playable();
        if playable == 0 {
            return vec![Move::Pass];
        }
        let squares = (0..u128::BITS as usize).filter(|index| playable >> index & 1 != 0);
        squares.map(|index| Move::Place(Point::from_index(index, self.size()))).collect()
    }

    pub fn check(&self, played: Move) -> Result<(), MoveError> {
        match played {
            Move::Place(point) if self.at(point).is_some() => Err(MoveError::Occupied),
            Move::Place(point) if self.flips(point) == 0 => Err(MoveError::NothingFlipped),
            Move::Pass if self.playable() != 0 => Err(MoveError::CannotPass),
            Move::Step(..) | Move::Swap | Move::AddTwo | Move::Declare(_) => {
                Err(MoveError::Unreadable)
            }
            _ => Ok(()),
        }
    }

    pub fn play(&mut self, played: Move) {
        match played {
            Move::Place(point) => _ = self.place(point),
            _ => *self = self.passed(),
        }
    }

    /// Plays a disc if that is legal, and tells whether it is.
    pub fn place(&mut self, point: Point) -> bool {
        let flips = if self.at(point).is_none() { self.flips(point) } else { 0 };
        if flips != 0 {
            self.own |= flips | self.square(point);
            self.other &= !flips;
            *self = self.passed();
        }
        flips != 0
    }

    const fn passed(&self) -> Self {
        Self { size: self.size, own: self.other, other: self.own, mover: self.mover.other() }
    }

    /// The squares on which the side to move can play.
    pub fn playable(&self) -> u128 {
        let empty = !(self.own | self.other);
        self.directions().iter().fold(0, |playable, &direction| {
            playable | direction.step(self.run_from(self.own, direction)) & empty
        })
    }

    /// The discs that a move on an empty point turns over.
    pub fn flips(&self, point: Point) -> u128 {
        self.directions().iter().fold(0, |flips, &direction| {
            let run = self.run_from(self.square(point), direction);
            if direction.step(run) & self.own != 0 { flips | run } else { flips }
        })
    }

    /// The unbroken runs of the opponent's discs that begin one step from `origins`.
    fn run_from(&self, origins: u128, direction: Direction) -> u128 {
        let (mut run, mut head) = (0, direction.step(origins) & self.other);
        while head != 0 {
            run |= head;
            head = direction.step(head) & self.other;
        }
        run
    }

    const fn square(&self, point: Point) -> u128 {
        1 << point.index(self.size)
    }

    fn directions(&self) -> &'static [Direction; 8] {
        static BY_SIZE: LazyLock<[[Direction; 8]; 4]> =
            LazyLock::new(|| [4, 6, 8, 10].map(Direction::all));
        &BY_SIZE[usize::from(self.size / 2 - 2)]
    }
}

#[derive(Clone, Copy)]
struct Direction {
    shift: i32,
    landing: u128,
}

impl Direction {
    fn all(size: i32) -> [Self; 8] {
        let board = (1_u128 << (size * size)) - 1;
        let left_edge = (0..size).fold(0, |edge, row| edge | 1 << (row * size));
        // A step to the right can only land on the left edge by wrapping round, and vice versa.
        let (rightwards, leftwards) = (board & !left_edge, board & !(left_edge << (size - 1)));
        [
            (1, rightwards),
            (size + 1, rightwards),
            (1 - size, rightwards),
            (-1, leftwards),
            (size - 1, leftwards),
            (-size - 1, leftwards),
            (size, board),
            (-size, board),
        ]
        .map(|(shift, landing)| Self { shift, landing })
    }

    const fn step(self, squares: u128) -> u128 {
        let moved = if self.shift > 0 { squares << self.shift } else { squares >> -self.shift };
        moved & self.landing
    }
}
