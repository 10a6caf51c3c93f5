//! The null-window search: does a position reach a score, or not?

use std::ops::Neg;

use super::Search;
use super::ordering::{Children, SQUARE_CLASSES};
use super::probcut::static_cut;
use crate::board::{Board, bit, squares};
use crate::ending::{self, stability};
use crate::eval::network::Estimate;
use crate::eval::patterns::Parent;
use crate::score::{DISC, INFINITY, MARGIN_STEP, margin_at_least};
use crate::selectivity::{Effort, Selectivity};
use crate::simd::{Simd, enter};
use crate::table::{Entry, Key, NO_MOVE};

const WIPE_OUT: i32 = 64 * DISC;
/// From this depth on, it pays to look every child up before searching any.
const LOOK_AHEAD_DEPTH: u32 = 5;

/// The question that a node asks of each of its moves.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// The highest score that falls short.
    pub(super) alpha: i32,
    /// The lowest score that does not.
    pub(super) beta: i32,
    pub(super) effort: Effort,
    /// Whether the search reaches the end of the game.
    pub(super) ending: bool,
}

impl Goal {
    #[inline(always)]
    pub(super) fn new(board: Board, beta: i32, effort: Effort) -> Self {
        let ending = effort.depth == board.empties();
        let (beta, step) = if ending { (margin_at_least(beta), MARGIN_STEP) } else { (beta, 1) };
        Self { alpha: beta - step, beta, effort, ending }
    }
}

/// The best score so far, and its move.
#[derive(Clone, Copy)]
pub(super) struct Best {
    pub(super) score: i32,
    pub(super) square: u8,
}

impl Best {
    pub(super) const NONE: Self = Self { score: -INFINITY, square: NO_MOVE };

    #[inline(always)]
    pub(super) fn consider(&mut self, score: i32, square: u8) {
        if score > self.score {
            *self = Self { score, square };
        }
    }
}

impl<S: Simd> Search<'_, S> {
    /// A lower bound on the score if that is `beta` or more, else an upper bound below `beta`.
    /// `estimate` is the board's evaluation, if the caller has it.
    #[inline(always)]
    pub(crate) fn scout(
        &mut self,
        board: Board,
        estimate: Option<Estimate>,
        beta: i32,
        effort: Effort,
    ) -> Option<i32> {
        enter!(self.simd, self.scout_node(board, estimate, Goal::new(board, beta, effort)))
    }

    #[inline(always)]
    fn scout_node(&mut self, board: Board, estimate: Option<Estimate>, goal: Goal) -> Option<i32> {
        let Goal { alpha, beta, effort, ending } = goal;
        if beta <= -WIPE_OUT || beta > WIPE_OUT {
            // Every score is on the same side of such a goal, so no move can beat a wipe-out.
            return Some(beta.clamp(-WIPE_OUT, WIPE_OUT));
        }
        if ending && ending::takes_over(effort, estimate.map(|it| it.score - alpha.midpoint(beta)))
        {
            return match estimate.and_then(|estimate| static_cut(board, estimate, goal)) {
                None => Some(self.solve(board, beta / DISC)? * DISC),
                bound => bound,
            };
        }
        let moves = self.simd.moves(board);
        if effort.depth == 0 {
            return Some(match estimate {
                Some(estimate) => estimate.score,
                None => self.evaluate(board, moves).score,
            });
        }
        self.visit()?;
        if moves == 0 {
            if self.simd.moves(board.passed()) == 0 {
                return Some(board.final_score());
            }
            return Some(-self.scout(board.passed(), estimate.map(Neg::neg), -alpha, effort)?);
        }
        if effort.depth == 1 {
            return Some(self.frontier(board, moves, estimate, goal));
        }

        let key = Key::of(board);
        let entry = self.shared.table.get(key);
        if let Some(bound) = entry.and_then(|entry| entry.settles(beta, effort)) {
            return Some(bound);
        }
        if ending && let Some(ceiling) = stability::ceiling_below(board, beta / DISC) {
            return Some(ceiling * DISC);
        }
        // A solver wants the move with the smallest proof; a shallow search only knows the best.
        let hinting = entry.filter(|entry| !ending || entry.effort.depth == effort.depth);
        let mut hint = hinting.map_or(NO_MOVE, |entry| entry.best);
        if effort.selectivity != Selectivity::EXACT {
            let estimate = match estimate {
                Some(estimate) => estimate,
                None => self.evaluate(board, moves),
            };
            if let Some(bound) = self.probable_cut(board, estimate, goal)? {
                return Some(bound);
            }
            if hint == NO_MOVE && !ending {
                // The shallow searches may have left one.
                hint = self.shared.table.get(key).map_or(NO_MOVE, |entry| entry.best);
            }
        }

        let best = self.try_moves(board, moves, hint, goal)?;
        self.shared.table.store(key, Entry::new(best.score, (alpha, beta), effort, best.square));
        Some(best.score)
    }

    /// Searches moves, likeliest first, until one reaches the goal.
    #[inline(always)]
    fn try_moves(&mut self, board: Board, moves: u64, hint: u8, goal: Goal) -> Option<Best> {
        let mut best = Best::NONE;
        let mut children = Children::new();
        children.fill(self.simd, board, moves);
        // Neither leaves, their parents nor the solver's boards are in the table.
        let next = goal.effort.next();
        let are_tabled = if goal.ending { !ending::takes_over(next, None) } else { next.depth > 1 };
        if are_tabled {
            for child in children.iter() {
                self.shared.table.prefetch(self.simd, Key::of(child.board));
            }
        }
        if are_tabled && goal.effort.depth >= LOOK_AHEAD_DEPTH {
            self.drop_settled(&mut children, &mut best, goal);
        }
        // The table's move mostly settles the matter, and then nothing needs ranking.
        if best.score < goal.beta
            && let Some(child) = children.take(hint)
        {
            best.consider(-self.scout(child.board, None, -goal.alpha, next)?, hint);
        }
        if best.score >= goal.beta {
            return Some(best);
        }
        self.rank(board, &mut children, goal)?;
        let mut tried = 0;
        while best.score < goal.beta {
            if let Some(team) = self.team_after(tried, &children, goal) {
                return self.share(team, &children, best, goal);
            }
            let Some(child) = children.take_best() else { break };
            best.consider(
                -self.scout(child.board, child.estimate, -goal.alpha, next)?,
                child.square,
            );
            tried += 1;
        }
        Some(best)
    }

    /// Takes out the moves whose outcome the table knows from a transposition.
    #[inline(always)]
    fn drop_settled(&self, children: &mut Children, best: &mut Best, goal: Goal) {
        children.retain(|child| {
            let entry = self.shared.table.get(Key::of(child.board));
            let bound = entry.and_then(|entry| entry.settles(-goal.alpha, goal.effort.next()));
            bound.inspect(|bound| best.consider(-bound, child.square)).is_none()
        });
    }

    /// A node one move from the leaves, where the table and ranking cost more than they save.
    #[inline(always)]
    fn frontier(
        &mut self,
        board: Board,
        moves: u64,
        estimate: Option<Estimate>,
        goal: Goal,
    ) -> i32 {
        if let Some(bound) = estimate.and_then(|estimate| static_cut(board, estimate, goal)) {
            return bound;
        }
        let empties = board.empties() as usize;
        let killer = moves & bit(self.killers[empties]);
        let rest = moves ^ killer;
        let parent = Parent::of(board);
        let mut best = -INFINITY;
        for set in
            [killer, rest & SQUARE_CLASSES[0], rest & SQUARE_CLASSES[1], rest & SQUARE_CLASSES[2]]
        {
            for square in squares(set) {
                let child = board.after(square, self.simd.flips(board, square));
                best = best.max(-self.evaluate_child(&parent, child, self.simd.moves(child)).score);
                if best >= goal.beta {
                    self.killers[empties] = square;
                    return best;
                }
            }
        }
        best
    }
}
