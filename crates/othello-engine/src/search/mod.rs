//! The search of the 8×8 board: principal variation search, from the opening to the last move.
//!
//! [`Search::principal`] finds scores and lines. Nearly all the work is done in
//! [`Search::scout`], which only asks whether a score is reached, and hands the last empty squares
//! to the solver in [`super::ending`].

mod ordering;
pub(crate) mod probcut;
mod proof_size;
mod scout;
pub(crate) mod team;
mod wipe_out;

use super::board::Board;
use super::ending::Memo;
use super::eval::network::{Estimate, Network};
use super::eval::patterns::Parent;
use super::line::Lines;
use super::root::{Tree, Victim};
use super::score::INFINITY;
use super::selectivity::Effort;
use super::simd::{Simd, enter};
use super::table::{Entry, Key, NO_MOVE, Table};
use super::watch::{Meter, Watch};
use ordering::Children;
use sanban_rules::othello::Position;
use scout::Goal;
use team::{Split, Team};

/// What all the threads of a search use.
#[derive(Clone, Copy)]
pub(crate) struct Shared<'a> {
    pub(crate) network: &'a Network,
    pub(crate) table: &'a Table,
    pub(crate) watch: &'a Watch<'a>,
    /// `None` when one thread searches alone.
    pub(crate) team: Option<&'a Team>,
}

/// One thread's search.
pub(crate) struct Search<'a, S> {
    pub(super) simd: S,
    pub(super) shared: Shared<'a>,
    pub(super) meter: Meter<'a>,
    pub(super) memo: &'a mut Memo,
    pub(super) lines: Lines,
    /// The innermost node above this search whose moves are shared between threads.
    split: Option<std::sync::Arc<Split>>,
    /// By empty squares, the move that last refuted a node next to the leaves.
    killers: [u8; 65],
}

impl<'a, S: Simd> Search<'a, S> {
    pub(crate) fn new(simd: S, shared: Shared<'a>, memo: &'a mut Memo) -> Self {
        Self {
            simd,
            shared,
            meter: Meter::new(shared.watch),
            memo,
            lines: Lines::new(),
            split: None,
            killers: [0; 65],
        }
    }

    /// The score of `board` if it lies between `alpha` and `beta`, else a bound beyond them.
    /// The depth must not exceed the empty squares. `None` means that the search was cut short.
    pub(crate) fn principal(
        &mut self,
        board: Board,
        alpha: i32,
        beta: i32,
        effort: Effort,
    ) -> Option<i32> {
        enter!(self.simd, self.principal_node(board, alpha, beta, effort))
    }

    #[inline(always)]
    fn principal_node(
        &mut self,
        board: Board,
        alpha: i32,
        beta: i32,
        effort: Effort,
    ) -> Option<i32> {
        let empties = board.empties();
        self.lines.start(empties);
        let moves = self.simd.moves(board);
        if effort.depth == 0 {
            return Some(self.evaluate(board, moves).score);
        }
        self.visit()?;
        if moves == 0 {
            if self.simd.moves(board.passed()) == 0 {
                return Some(board.final_score());
            }
            return Some(-self.principal(board.passed(), -beta, -alpha, effort)?);
        }

        // The table only suggests a move here: a cut-off would leave the line unfinished.
        let key = Key::of(board);
        let hint = self.shared.table.get(key).map_or(NO_MOVE, |entry| entry.best);
        let mut children = Children::new();
        children.fill(self.simd, board, moves);
        self.rank_principal(&mut children, hint, effort)?;

        let (mut best, mut best_square) = (-INFINITY, NO_MOVE);
        while let Some(child) = children.take_best() {
            let floor = alpha.max(best);
            // A leaf has only its evaluation, which a scout would just repeat.
            if best_square != NO_MOVE && effort.depth > 1 {
                let bound = -self.scout(child.board, child.estimate, -floor, effort.next())?;
                if bound <= floor {
                    best = best.max(bound);
                    continue;
                }
                if bound >= beta {
                    (best, best_square) = (bound, child.square);
                    break;
                }
            }
            let score = -self.principal(child.board, -beta, -floor, effort.next())?;
            if score > best {
                (best, best_square) = (score, child.square);
                self.lines.improve(empties, child.square);
                if best >= beta {
                    break;
                }
                self.scout_ahead(&children, Goal::new(board, alpha.max(best) + 1, effort))?;
            }
        }
        self.shared.table.store(key, Entry::new(best, (alpha, beta), effort, best_square));
        Some(best)
    }

    /// The network's estimate for a board on which the side to move has `moves`.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, board: Board, moves: u64) -> Estimate {
        self.meter.count(1);
        let (network, simd) = (self.shared.network, self.simd);
        self.memo.estimate(board, || enter!(simd, network.evaluate(simd, board, moves)))
    }

    /// The same, sooner, for a board one move on from `parent`.
    #[inline(always)]
    fn evaluate_child(&mut self, parent: &Parent, child: Board, moves: u64) -> Estimate {
        if moves == 0 {
            return self.evaluate(child, moves);
        }
        self.meter.count(1);
        let (network, simd) = (self.shared.network, self.simd);
        self.memo.estimate(
            child,
            #[inline(always)]
            || network.evaluate_child(simd, parent, child, moves),
        )
    }

    /// Counts a node, and now and then asks whether the search is still wanted.
    #[inline(always)]
    pub(super) fn visit(&mut self) -> Option<()> {
        self.meter.count(1);
        if self.meter.due() { self.still_wanted() } else { Some(()) }
    }

    #[cold]
    fn still_wanted(&mut self) -> Option<()> {
        self.meter.check()?;
        self.split.as_ref().is_none_or(|split| split.is_wanted()).then_some(())
    }
}

impl<'a, S: Simd> Tree<'a> for Search<'a, S> {
    fn score(&mut self, position: &Position, alpha: i32, beta: i32, effort: Effort) -> Option<i32> {
        self.principal(Board::of(position), alpha, beta, effort)
    }

    fn bound(&mut self, position: &Position, beta: i32, effort: Effort) -> Option<i32> {
        self.scout(Board::of(position), None, beta, effort)
    }

    fn prepare(
        &mut self,
        position: &Position,
        moves: u128,
        beta: i32,
        effort: Effort,
    ) -> Option<()> {
        if self.shared.team.is_none() {
            return Some(());
        }
        let (board, mut children) = (Board::of(position), Children::new());
        children.fill(self.simd, board, moves as u64);
        self.scout_ahead(&children, Goal::new(board, beta, effort))
    }

    fn wipe_out(
        &mut self,
        position: &Position,
        victim: Victim,
        depth: u32,
    ) -> Option<Option<Vec<u8>>> {
        self.wipe_out_line(Board::of(position), victim, depth)
    }

    fn line(&self, position: &Position) -> Vec<u8> {
        self.lines.get(Board::of(position).empties()).collect()
    }

    fn meter(&mut self) -> &mut Meter<'a> {
        &mut self.meter
    }
}
