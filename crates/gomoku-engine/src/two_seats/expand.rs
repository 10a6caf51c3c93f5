//! Trying a node's moves, each as deeply as it deserves.
//!
//! No move is pruned while every move tried so far loses, so a forced result has met every defence
//! near the stones.

use super::grid::Cell;
use super::moves::Moves;
use super::network::LOGIT_ONE;
use super::score::{INFINITE, Score, WON, win_in};
use super::search::{PLY, Search};
use super::shape::{Shape, Threat};
use super::table::Entry;
use crate::logarithm::log2;

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub estimate: Score,
    /// How far the estimate has risen since the mover's last turn.
    pub trend: Score,
    pub depth: i32,
    pub ply: usize,
    /// The best move of an earlier search.
    pub hint: Cell,
    /// More depth for that move.
    pub extension: i32,
    /// Whether only the other moves are asked about, so that the result is not the position's.
    pub is_hint_left_out: bool,
    /// A point where the opponent threatens an open four.
    pub danger: Option<Cell>,
}

impl Search<'_> {
    /// Tries a node's moves, best first, and records the result.
    pub(super) fn expand(&mut self, node: &Node, mut alpha: Score, beta: Score) -> Score {
        let (floor, principal) = (alpha, beta - alpha > 1);
        let most_moves =
            (self.tuning.move_count + self.tuning.move_count_per_ply * node.depth / PLY) / 16;
        let outlook = self.outlook(node, alpha);
        let mut moves = Moves::new(self, node);
        let (mut best, mut best_score) = (node.hint, -INFINITE);
        let (mut tried, mut failed) = (0, [Cell::NONE; 4]);

        while let Some((cell, doubt)) = moves.next(self, best_score <= -WON) {
            let extension = if tried == 0 { node.extension } else { 0 };
            let depth = node.depth - (self.cost(node, cell) - extension).max(-PLY / 2);
            let reduction =
                (tried > 0).then(|| self.reduction(node.depth, tried, doubt, outlook, principal));
            if reduction.is_some_and(|reduction| depth - reduction < -self.tuning.prune_depth)
                && best_score > -WON
            {
                break;
            }
            let score = self.try_move(cell, (alpha, beta), depth, reduction, node.ply);
            if self.stopped {
                break;
            }
            // A pass proves no win, since a second pass would draw.
            let score = if cell == Cell::NONE { score.min(0) } else { score };
            if score > alpha || score <= -WON && score > best_score {
                best = cell;
            }
            (best_score, alpha) = (best_score.max(score), alpha.max(score));
            if score >= beta {
                self.history.reward(
                    &self.tuning,
                    self.board.mover(),
                    node.depth,
                    cell,
                    &failed[..tried.min(failed.len())],
                );
                break;
            }
            failed[tried % failed.len()] = cell;
            tried += 1;
            if tried as i32 >= most_moves && best_score > -WON {
                break;
            }
        }
        moves.release(self);
        if node.is_hint_left_out {
            return best_score;
        }
        if best_score == -INFINITE {
            best_score = if node.danger.is_some() { -win_in(node.ply + 4) } else { 0 };
        }
        if !self.stopped {
            let (at_least, at_most) = (best_score > floor, best_score < beta);
            let entry = Entry { best, score: best_score, depth: node.depth, at_least, at_most };
            self.table.put(self.key(), node.ply, entry);
        }
        best_score
    }

    /// The depth that a move uses up. Forced play is cheap, since it hardly branches.
    fn cost(&self, node: &Node, cell: Cell) -> i32 {
        let is_unknown = node.hint == Cell::NONE && node.depth > 2 * PLY;
        let (site, own) = (self.board.site(cell), self.board.mover() as usize);
        let cost = match node.danger {
            _ if site.threats[own] >= Threat::Four => self.tuning.four_cost,
            Some(_) => self.tuning.defence_cost,
            None if site.shapes[own].count(Shape::OpenThree) > 0 => self.tuning.three_cost,
            None => PLY,
        };
        cost.max(1) + if is_unknown { self.tuning.unknown_cost } else { 0 }
    }

    /// What all of a node's later moves are reduced by, for how little hope there is in it.
    fn outlook(&self, node: &Node, alpha: Score) -> i32 {
        let deficit = if alpha.abs() < WON { (alpha - node.estimate).clamp(-256, 512) } else { 0 };
        let tuning = &self.tuning;
        let relief = if node.hint == Cell::NONE { 0 } else { tuning.hint_relief };
        let trend = node.trend.clamp(-256, 256);
        (deficit * tuning.reduction_by_deficit - trend * tuning.relief_by_trend) / 256 - relief
    }

    /// How much shallower to search a move that comes after `rank` others.
    pub(super) fn reduction(
        &self,
        depth: i32,
        rank: usize,
        doubt: i32,
        outlook: i32,
        principal: bool,
    ) -> i32 {
        let (tuning, log_depth) = (&self.tuning, log2(depth / PLY + 1));
        let per_doubt = tuning.reduction_by_doubt + tuning.reduction_by_deep_doubt * log_depth / 16;
        let reduction = doubt * per_doubt / (4 * LOGIT_ONE)
            + log2(rank as i32 + 1) * log_depth * tuning.reduction_by_rank / (4 * 16 * 16)
            + outlook;
        (reduction - if principal { tuning.principal_relief } else { 0 }).max(0)
    }

    /// Scores a move. One with a `reduction` is expected to fail, and earns its full depth and then
    /// its full window only by beating alpha.
    pub(super) fn try_move(
        &mut self,
        cell: Cell,
        (alpha, beta): (Score, Score),
        depth: i32,
        reduction: Option<i32>,
        ply: usize,
    ) -> Score {
        let key = self.board.key_after(cell);
        self.table.prefetch(key);
        self.memo.prefetch(key);
        self.board.play(cell);
        let mut search = |beta: Score, depth| -self.search(-beta, -alpha, depth, ply + 1);
        let score = match reduction {
            None => search(beta, depth),
            Some(reduction) => {
                let mut score = search(alpha + 1, depth - reduction);
                if score > alpha && reduction > 0 && depth > 0 {
                    score = search(alpha + 1, depth);
                }
                if score > alpha && score < beta { search(beta, depth) } else { score }
            }
        };
        self.board.undo();
        score
    }
}
