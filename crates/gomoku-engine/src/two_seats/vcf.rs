//! Wins by continuous fours, as far as a leaf can afford to look for them.

use super::grid::Cell;
use super::score::{Score, win_in};
use super::search::Search;
use super::shape::Threat;
use super::table::Entry;
use super::tactics::Urgency;

/// The longest sequence tried.
const MOST_FOURS: i32 = 12;

/// Which fours are tried, beside those that prepare another.
#[derive(Clone, Copy, PartialEq)]
enum Fours {
    /// Few enough for a leaf. Only White in Renju plays one that prepares nothing, since any four
    /// wins if its block is forbidden.
    Likely,
    /// Any to begin with, and then any that lines up with the last.
    Connected,
}

impl Search<'_> {
    /// The score and first move of a win by fours for the mover, who is under no four.
    pub(super) fn win_by_fours(&mut self, ply: usize) -> Option<(Score, Cell)> {
        self.try_fours(Fours::Likely, None, MOST_FOURS, ply)
    }

    /// The same, finding about twice as many of the wins for some six positions more.
    pub(super) fn win_by_unlikely_fours(&mut self, ply: usize) -> Option<(Score, Cell)> {
        self.try_fours(Fours::Connected, None, MOST_FOURS, ply)
    }

    /// `previous` is the mover's last four, if this is not the first.
    fn try_fours(
        &mut self,
        fours: Fours,
        previous: Option<Cell>,
        left: i32,
        ply: usize,
    ) -> Option<(Score, Cell)> {
        let own = self.board.mover();
        let lone_fours = fours == Fours::Connected || self.board.is_restricted(own.other());
        for threat in [Threat::FourThree, Threat::FourPlus, Threat::Four] {
            let points = self.board.points(own, threat);
            if points.is_empty() || threat == Threat::Four && !lone_fours {
                continue;
            }
            let may_begin = threat == Threat::FourPlus || fours == Fours::Connected;
            for cell in { *points }.iter() {
                let follows = previous.map_or(may_begin, |four| four.way_to(cell).is_some());
                let may_trap = || {
                    self.board.threat(own.other(), self.board.block_of_four(cell))
                        != Threat::Nothing
                };
                let promising =
                    threat == Threat::FourThree || follows || threat == Threat::Four && may_trap();
                if promising
                    && self.board.allows(cell)
                    && let Some(score) = self.try_four(fours, cell, left, ply)
                {
                    let entry =
                        Entry { best: cell, score, depth: 0, at_least: true, at_most: false };
                    self.table.put(self.key(), ply, entry);
                    return Some((score, cell));
                }
            }
        }
        None
    }

    fn try_four(&mut self, fours: Fours, cell: Cell, left: i32, ply: usize) -> Option<Score> {
        if left == 0 || !self.visit() {
            return None;
        }
        self.board.play(cell);
        let score = match self.board.urgency() {
            Urgency::Lost => Some(win_in(ply + 3)),
            Urgency::Block(block) => {
                self.board.play(block);
                let own = self.board.mover();
                let score = match self.board.urgency() {
                    Urgency::Win(_, plies) => Some(win_in(ply + 2 + plies)),
                    Urgency::Free => {
                        self.try_fours(fours, Some(cell), left - 1, ply + 2).map(|win| win.0)
                    }
                    Urgency::Block(forced) if self.board.threat(own, forced) >= Threat::Four => {
                        self.try_four(fours, forced, left - 1, ply + 2)
                    }
                    _ => None,
                };
                self.board.undo();
                score
            }
            _ => None,
        };
        self.board.undo();
        score
    }
}
