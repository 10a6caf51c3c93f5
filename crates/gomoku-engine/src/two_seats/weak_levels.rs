//! The moves that a level below full strength thinks of.

use std::cmp::Reverse;

use super::board::Board;
use super::grid::{Cell, Cells, Colour};
use super::network::LOGIT_ONE;
use super::root::Root;
use super::search::Search;
use super::shape::{Shape, Threat};
use super::tactics::Urgency;
use crate::level::{Disguise, Level};
use sanban_search::Random;

/// The axes from this one on are the diagonals.
const DIAGONAL: usize = 2;

impl Search<'_> {
    /// `last` is the opponent's last move, if that is known.
    pub(super) fn weak_root(
        &mut self,
        level: &Level,
        last: Cell,
        lines: usize,
        rng: &mut Random,
    ) -> Root {
        if matches!(self.board.urgency(), Urgency::Win(_, plies) if plies <= level.foresight) {
            return self.root(lines);
        }
        let mut heedless = Cells::default();
        if self.board.is_overlooked(level, last, rng) {
            let (other, near) = (self.board.mover().other(), self.board.surroundings());
            let is_quiet = |&cell: &Cell| self.board.threat(other, cell) < Threat::Four;
            heedless = self.board.legal(&near.iter().filter(is_quiet).collect());
        }
        let is_aware = heedless.is_empty();
        let mut candidates =
            if is_aware { self.root_moves(lines) } else { self.candidates(&heedless) };
        // The network would see the threat, and rank the moves for a game that is lost.
        let insight = if is_aware { level.insight } else { 0 };
        let ideas = level.ideas(rng).max(lines);
        let is_complete = is_aware && candidates.len() <= ideas;
        candidates.sort_by_cached_key(|candidate| {
            let obvious = self.board.obviousness(candidate.cell, last, level.ambition);
            let appeal = ((100 - insight) * obvious - insight * candidate.doubt) / 100;
            Reverse(appeal + level.fancy(LOGIT_ONE, rng))
        });
        candidates.truncate(ideas);
        Root::new(candidates, lines, is_complete)
    }
}

impl Board {
    /// Whether the opponent has a four or an open three, and the mover fails to see the plainest.
    fn is_overlooked(&self, level: &Level, last: Cell, rng: &mut Random) -> bool {
        let plainest = |threat| {
            let points = self.points(self.mover().other(), threat).iter();
            points.map(|cell| self.disguise(cell, last)).min_by_key(|disguise| disguise.factor())
        };
        match plainest(Threat::Five) {
            Some(four) => level.overlooks_four(four, rng),
            None => {
                plainest(Threat::OpenFour).is_some_and(|three| level.overlooks_three(three, rng))
            }
        }
    }

    /// How the opponent's best line through an empty cell is hidden.
    fn disguise(&self, cell: Cell, last: Cell) -> Disguise {
        let other = self.mover().other();
        let shape = |axis| self.site(cell).shapes[other as usize].on(axis);
        let axis = (0..4).rev().max_by_key(|&axis| shape(axis)).unwrap_or(0);
        let has_gap = (0..2).all(|side| self.holds(cell.step(2 * axis + side, 1), other));
        Disguise {
            is_diagonal: axis >= DIAGONAL,
            // Two closed threes that cross are as hard to see.
            is_broken: has_gap || shape(axis) < Shape::OpenFour,
            is_old: cell.way_to(last).is_none_or(|(ray, _)| ray / 2 != axis),
        }
    }

    /// How a cell strikes a beginner, on the scale of the policy's logits: it lengthens a line of
    /// the mover's, it stops one of the opponent's, or it is beside the last move.
    fn obviousness(&self, cell: Cell, last: Cell, ambition: i32) -> i32 {
        let (own, shapes) = (self.mover(), self.site(cell).shapes);
        let line = |axis: usize, colour: Colour| match shapes[colour as usize].on(axis) {
            Shape::OpenFour | Shape::Five => 7 * LOGIT_ONE,
            Shape::OpenThree | Shape::Four => 3 * LOGIT_ONE,
            Shape::Three => 3 * LOGIT_ONE / 2,
            _ if (0..2).any(|side| self.holds(cell.step(2 * axis + side, 1), colour)) => LOGIT_ONE,
            _ => 0,
        };
        let lines = (0..4).map(|axis| {
            let worth = line(axis, own) * ambition / 100 + line(axis, own.other()) / 2;
            if axis >= DIAGONAL { worth * 3 / 4 } else { worth }
        });
        // The line that catches the eye counts in full, and those that cross it hardly.
        let (most, all) = lines.fold((0, 0), |(most, all), worth| (worth.max(most), all + worth));
        let distance = cell.x().abs_diff(last.x()).max(cell.y().abs_diff(last.y()));
        most + all / 4 + 3_usize.saturating_sub(distance) as i32 * LOGIT_ONE / 2
    }
}
