//! The moves that a level below full strength thinks of.

use super::moves;
use super::network::LOGIT_ONE;
use super::root::Root;
use super::search::Search;
use super::shape::Threat;
use super::tactics::Urgency;
use crate::engine::Dice;
use crate::gomoku::engine::level::Level;

impl Search<'_> {
    pub(super) fn fallible_root(&mut self, level: &Level, lines: usize, dice: &mut Dice) -> Root {
        let urgency = self.board.urgency();
        let overlooks = match urgency {
            Urgency::Win(_, plies) if plies <= level.foresight => return self.root(lines),
            Urgency::Block(_) | Urgency::Lost => level.overlooks_four(dice),
            Urgency::Win(..) | Urgency::Free => level.overlooks_three(dice),
        };
        let mut moves = Vec::new();
        if overlooks {
            let other = self.board.mover().other();
            moves::list(self.board, None, &mut moves);
            moves.retain(|ranked| {
                self.board.threat(other, ranked.cell()) < Threat::Four
                    && self.board.allows(ranked.cell())
            });
        }
        let mut is_complete = moves.is_empty();
        if is_complete {
            moves = self.root_moves(lines);
        }
        let mut candidates = self.candidates(moves);
        let ideas = level.ideas.max(lines);
        is_complete &= candidates.len() <= ideas;
        candidates.sort_by_cached_key(|candidate| candidate.doubt - level.fancy(LOGIT_ONE, dice));
        candidates.truncate(ideas);
        Root::new(candidates, lines, is_complete)
    }
}
