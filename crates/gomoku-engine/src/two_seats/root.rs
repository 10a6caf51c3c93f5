//! Iterative deepening over the moves of the root.

use std::cmp::Reverse;

use super::grid::{Cell, Cells};
use super::moves::{self, Ranked};
use super::score::{INFINITE, SURE, Score, WON, plies_to_end, win_in};
use super::search::{PLY, Search};
use super::shape::Threat;
use super::tactics::Urgency;
use sanban_rules::GomokuRule;

/// The deepest iteration.
const MAX_DEPTH: u32 = 100;
/// The nodes that go to shortening any proof, beside an eighth of what it took.
const SHORTENING: u64 = 20_000;

/// A move of the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The move.
    pub cell: Cell,
    /// Its score, if it is one of the lines asked for; otherwise a bound from above.
    pub score: Score,
    /// How far its policy logit falls short of the best.
    pub doubt: i32,
}

/// The root's moves, best first, and how deeply they have been searched.
pub struct Root {
    /// Never empty: a mover without a legal cell has the pass.
    pub candidates: Vec<Candidate>,
    /// The last iteration that was finished.
    pub depth: u32,
    depth_since_decided: u32,
    pub(super) lines: usize,
    /// Whether no move that was left out could be better.
    pub(super) is_complete: bool,
}

impl Search<'_> {
    /// Lists the moves, in order to find the best `lines` of them.
    pub fn root(&mut self, lines: usize) -> Root {
        let mut candidates = self.root_moves(lines);
        if lines > candidates.len() {
            self.add_hopeless(&mut candidates);
        }
        let mut root = Root::new(candidates, lines, true);
        if let Urgency::Win(cell, plies) = self.board.urgency() {
            root.promote(cell, win_in(plies));
        }
        root
    }

    /// A root from which to prove the forced result that play has found for `best`.
    pub(super) fn root_to_confirm(&mut self, best: Candidate) -> Root {
        self.proving = true;
        let mut root = self.root(1);
        if !root.is_decided() {
            root.promote(best.cell, best.score.clamp(-SURE, SURE));
        }
        root
    }

    /// The moves in the policy's order, each with the estimate of the root itself.
    pub(super) fn candidates(&mut self, moves: &Cells) -> Vec<Candidate> {
        let (score, mut stretches) = (self.evaluator.value(self.board), Vec::new());
        self.evaluator.rank(self.board, moves, &[0; _], &mut stretches);
        let mut moves = stretches.into_flattened();
        moves.retain(|&number| number != Ranked::NO_MOVE);
        moves.sort_unstable_by_key(|&number| Reverse(number));
        let candidate = |ranked: Ranked| Candidate {
            cell: ranked.cell(),
            score,
            doubt: Ranked(moves[0]).logit() - ranked.logit(),
        };
        moves.iter().copied().map(Ranked).map(candidate).collect()
    }

    /// The pass, as one more of those.
    pub(super) fn pass(&mut self) -> Candidate {
        let score = self.evaluator.value(self.board);
        Candidate { cell: Cell::NONE, score, doubt: moves::DOUBT_OF_PASS }
    }

    /// The legal moves of the first of these that has any: blocks of a five, answers to an open
    /// four, blocks of one, cells near the stones, cells near the centre, the pass.
    pub(super) fn root_moves(&mut self, lines: usize) -> Vec<Candidate> {
        let board = &mut *self.board;
        let other = board.mover().other();
        let blocks = |threat| *board.points(other, threat);
        let mut urgent = [blocks(Threat::Five), Cells::default(), blocks(Threat::OpenFour)];
        match (board.urgency(), board.open_four(other)) {
            (Urgency::Win(_, 1), _) => urgent = Default::default(),
            (Urgency::Free | Urgency::Win(..), danger @ Some(_)) => {
                urgent[1] = moves::list(board, danger);
            }
            _ => urgent[2] = Cells::default(),
        }
        let near = if self.proving { board.empty_cells().collect() } else { board.surroundings() };
        for moves in urgent.into_iter().chain([near]) {
            let moves = board.legal(&moves);
            if !moves.is_empty() {
                return self.candidates(&moves);
            }
        }
        let (mut cells, middle): (Vec<_>, _) = (board.empty_cells().collect(), board.size() / 2);
        cells.retain(|&cell| board.allows(cell));
        cells.sort_by_key(|cell| cell.x().abs_diff(middle) + cell.y().abs_diff(middle));
        if cells.is_empty() {
            vec![self.pass()]
        } else {
            self.candidates(&cells.into_iter().take(lines).collect())
        }
    }

    /// Searches one ply deeper. Returns false if it was stopped first; the best move may have
    /// improved all the same.
    pub fn deepen(&mut self, root: &mut Root) -> bool {
        if root.lines > 1 {
            self.deepen_several(root);
        } else {
            self.deepen_line(root, 0);
            self.try_passing(root);
        }
        if self.stopped {
            return false;
        }
        root.depth += 1;
        root.depth_since_decided += u32::from(root.is_decided());
        true
    }

    /// A short look for a quicker result than the one that took `spent` nodes to prove, since the
    /// first is often a long way round.
    pub(super) fn shorten(&mut self, root: &mut Root, spent: u64, last: u32) {
        self.within((SHORTENING + spent / 8).min(self.node_limit / 4), |search| {
            while root.depth < last && !root.is_settled() && search.deepen(root) {}
        });
    }

    /// Brings the best of the moves from `line` on to that place.
    pub(super) fn deepen_line(&mut self, root: &mut Root, line: usize) {
        let candidates = &mut root.candidates[line..];
        if candidates[0].score >= WON {
            // A win stands until a quicker one replaces it. Nothing can be pruned by estimates on
            // the way to that, so the depth starts again.
            let depth = (root.depth_since_decided as i32 + 1) * PLY;
            self.search_root(candidates, candidates[0].score, INFINITE, depth);
        } else {
            self.aspire(candidates, (root.depth as i32 + 1) * PLY);
        }
    }

    /// The pass is never chosen, but in Renju a proof of loss must meet it too.
    fn try_passing(&mut self, root: &mut Root) {
        let best = &mut root.candidates[0];
        if self.proving && self.board.rule() == GomokuRule::Renju && best.score <= -WON {
            let depth = root.depth as i32 * PLY;
            let score = self.try_move(Cell::NONE, (-INFINITE, -WON + 1), depth, None, 0);
            best.score = if self.stopped || score > -WON { -SURE } else { best.score.max(score) };
        }
    }

    /// Searches in a window around the last score, and widens it until the score lies inside.
    fn aspire(&mut self, candidates: &mut [Candidate], depth: i32) {
        let expected = candidates[0].score;
        let is_steady = depth > 3 * PLY && expected > -WON;
        let mut margin = if is_steady { self.tuning.aspiration.max(1) } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(WON));
            let score = self.search_root(candidates, alpha, beta, depth);
            margin = if score <= -WON { 2 * INFINITE } else { 2 * margin };
            match score {
                _ if self.stopped || score >= WON => return,
                _ if score <= alpha => alpha = score - margin,
                _ if score >= beta => beta = score + margin,
                _ => return,
            }
        }
    }

    /// Brings the best of `candidates` to the front, if it beats alpha.
    fn search_root(
        &mut self,
        candidates: &mut [Candidate],
        mut alpha: Score,
        beta: Score,
        depth: i32,
    ) -> Score {
        let (mut best_score, was_lost) = (-INFINITE, candidates[0].score <= -WON);
        for place in 0..candidates.len() {
            let Candidate { cell, doubt, .. } = candidates[place];
            let reduction = (place > 0).then(|| self.reduction(depth, place, doubt, 0, true));
            let score = self.try_root_move(cell, (alpha, beta), depth, reduction);
            if self.stopped {
                if place > 0 && best_score <= -WON && !was_lost {
                    // Every move so far loses, and this one might not.
                    candidates[place].score = -SURE;
                    candidates[..=place].rotate_right(1);
                }
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                candidates[place].score = score;
                candidates[..=place].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best_score
    }

    /// Only at the root can a move make five.
    pub(super) fn try_root_move(
        &mut self,
        cell: Cell,
        window: (Score, Score),
        depth: i32,
        reduction: Option<i32>,
    ) -> Score {
        if self.board.threat(self.board.mover(), cell) == Threat::Five {
            win_in(1)
        } else {
            self.try_move(cell, window, depth - PLY, reduction, 0)
        }
    }
}

impl Root {
    pub(super) fn new(candidates: Vec<Candidate>, lines: usize, is_complete: bool) -> Self {
        Self {
            lines: lines.clamp(1, candidates.len()),
            candidates,
            depth: 0,
            depth_since_decided: 0,
            is_complete,
        }
    }

    /// Puts a move that is known to win first.
    pub(super) fn promote(&mut self, cell: Cell, score: Score) {
        self.candidates.retain(|candidate| candidate.cell != cell);
        self.candidates.insert(0, Candidate { cell, score, doubt: 0 });
    }

    /// Whether every line asked for ends in a forced result.
    pub fn is_decided(&self) -> bool {
        self.best().iter().all(|best| best.score.abs() >= WON)
    }

    /// The best moves, as many as were asked for and exist.
    pub fn best(&self) -> &[Candidate] {
        &self.candidates[..self.lines]
    }

    /// Whether a deeper search would add nothing.
    pub fn is_settled(&self) -> bool {
        let found = |plies| self.depth_since_decided as usize + 3 >= plies;
        self.depth >= MAX_DEPTH
            || self.best().iter().all(|c| plies_to_end(c.score).is_some_and(found))
    }
}
