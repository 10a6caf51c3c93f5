//! Which move to try first.

use arrayvec::ArrayVec;

use super::Search;
use super::scout::Goal;
use crate::board::{Board, CORNERS, squares, weighted_mobility};
use crate::eval::network::Estimate;
use crate::eval::patterns::Parent;
use crate::score::{DISC, INFINITY};
use crate::selectivity::{Effort, Selectivity};
use crate::simd::Simd;

const NEXT_TO_CORNERS: u64 = 0x42c3_0000_0000_c342;
/// Squares from the usually good to the usually bad.
pub(super) const SQUARE_CLASSES: [u64; 3] =
    [CORNERS, !(CORNERS | NEXT_TO_CORNERS), NEXT_TO_CORNERS];

/// Beyond these depths a shallow search, a glance, ranks moves better than the evaluation does.
const MIDGAME_GLANCE_FROM: u32 = 6;
const PRINCIPAL_GLANCE_FROM: u32 = 12;
/// The score that it is worth giving up, for each ply, to leave one reply fewer.
const REPLY_COST: i32 = 8;
/// A move this far short of the goal, or this far past it, gets no glance.
const HOPELESS: i32 = 12 * DISC;
const CERTAIN: i32 = 16 * DISC;
/// A move this far past the goal will most likely reach it, so any surplus is discounted.
const COMFORTABLE: i32 = 4 * DISC;
const SURPLUS_DISCOUNT_PERCENT: i32 = 40;

/// A move and where it leads.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) board: Board,
    /// The evaluation of `board`, for the side to move there.
    pub(super) estimate: Option<Estimate>,
    /// What ranking made of the move, for the side that plays it.
    pub(super) forecast: i32,
    /// The lowest is tried first.
    pub(super) rank: i32,
    pub(super) square: u8,
}

/// The moves of a node that have not been tried yet.
#[derive(Clone)]
pub(super) struct Children(ArrayVec<Child, 62>);

impl Children {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(ArrayVec::new())
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, simd: impl Simd, board: Board, moves: u64) {
        for square in squares(moves) {
            let board = board.after(square, simd.flips(board, square));
            self.0.push(Child { board, estimate: None, forecast: 0, rank: 0, square });
        }
    }

    #[inline(always)]
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &Child> {
        self.0.iter()
    }

    #[inline(always)]
    pub(super) fn retain(&mut self, mut keep: impl FnMut(&Child) -> bool) {
        for at in (0..self.0.len()).rev() {
            if !keep(&self.0[at]) {
                self.0.swap_remove(at);
            }
        }
    }

    #[inline(always)]
    pub(super) fn take(&mut self, square: u8) -> Option<Child> {
        self.0.swap_pop(self.0.iter().position(|child| child.square == square)?)
    }

    /// Picking is cheaper than sorting, since the first move is usually the last.
    #[inline(always)]
    pub(super) fn take_best(&mut self) -> Option<Child> {
        self.0.swap_pop((0..self.0.len()).min_by_key(|&at| self.0[at].rank)?)
    }
}

impl<S: Simd> Search<'_, S> {
    /// Ranks by how likely a move is to reach the goal, and how small its tree will be.
    #[inline(always)]
    pub(super) fn rank(&mut self, board: Board, children: &mut Children, goal: Goal) -> Option<()> {
        if children.0.len() < 2 {
            return Some(());
        }
        if goal.ending {
            return self.rank_by_proof(board, &mut children.0, goal);
        }
        let depth = goal.effort.depth.saturating_sub(MIDGAME_GLANCE_FROM) / 4;
        let reply_cost = REPLY_COST * goal.effort.depth as i32;
        let parent = Parent::of(board);
        for child in &mut children.0 {
            let replies = self.simd.moves(child.board);
            let estimate = self.evaluate_child(&parent, child.board, replies);
            let mut score = estimate.score;
            child.estimate = Some(estimate);
            if depth > 0 && (goal.alpha - HOPELESS..goal.beta + CERTAIN).contains(&-score) {
                score = self.glance(child.board, depth)?;
            }
            child.forecast = -score;
            let surplus = (-score - goal.beta - COMFORTABLE).max(0);
            child.rank = score
                + surplus * SURPLUS_DISCOUNT_PERCENT / 100
                + reply_cost * weighted_mobility(replies) as i32;
        }
        Some(())
    }

    /// Ranks by score alone, the table's move first: here the best move is wanted, not a cheap one.
    #[inline(always)]
    pub(super) fn rank_principal(
        &mut self,
        children: &mut Children,
        hint: u8,
        effort: Effort,
    ) -> Option<()> {
        for child in &mut children.0 {
            if child.square == hint {
                child.rank = -INFINITY;
            } else if effort.depth > 1 {
                let estimate = self.evaluate(child.board, self.simd.moves(child.board));
                (child.rank, child.estimate) = (estimate.score, Some(estimate));
                if effort.depth >= PRINCIPAL_GLANCE_FROM {
                    child.rank = self.glance(child.board, effort.depth / 4 - 1)?;
                }
            }
        }
        Some(())
    }

    /// A shallow search. It starts lines with fewer empty squares only, so the caller's survives.
    fn glance(&mut self, board: Board, depth: u32) -> Option<i32> {
        self.principal(
            board,
            -INFINITY,
            INFINITY,
            Effort { depth, selectivity: Selectivity::MIDGAME },
        )
    }
}
