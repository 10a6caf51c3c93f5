//! Principal variation search, pruned and reduced by the network's value and policy.
//!
//! This is the work before a node's moves are tried, which often makes that needless. They are tried
//! in [`super::expand`].

use super::board::Board;
use super::evaluator::Evaluator;
use super::expand::Node;
use super::grid::Cell;
use super::history::History;
use super::memo::Memo;
use super::moves::Stretch;
use super::network::Network;
use super::score::{Score, WON, win_in};
use super::table::{Entry, Table};
use super::tactics::Urgency;
use super::tuning::{TUNING, Tuning};
use sanban_rules::GomokuRule;

/// Depth is counted in fractions of a ply.
pub(super) const PLY: i32 = 16;
/// No line is followed further, which bounds the stack.
pub(super) const MAX_PLY: usize = 250;
/// A node this deep is worth a search of unlikely fours.
const FOURS_DEPTH: i32 = 2 * PLY;
const NODES_PER_POLL: u64 = 256;

/// One thread's search of one position.
pub struct Search<'a> {
    pub(super) board: &'a mut Board,
    pub(super) evaluator: Evaluator<'a>,
    pub(super) memo: Memo,
    pub(super) table: &'a Table,
    /// The move lists of the nodes on the current line, end to end.
    pub(super) moves: Vec<Stretch>,
    pub(super) history: History,
    /// The estimate at each ply of the current line.
    estimates: [Score; MAX_PLY],
    nodes: u64,
    pub(super) node_limit: u64,
    next_poll: u64,
    interrupted: &'a dyn Fn(u64) -> bool,
    pub(super) stopped: bool,
    /// Whether a loss must also hold against the cells far from any stone, and the pass.
    pub(super) proving: bool,
    /// The numbers that steer it.
    pub tuning: Tuning,
}

impl<'a> Search<'a> {
    /// A search that ends at `node_limit`, or when `interrupted`, told the node count, says so.
    pub fn new(
        board: &'a mut Board,
        network: &'a Network,
        table: &'a Table,
        node_limit: u64,
        interrupted: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        let moves = Vec::with_capacity(256);
        let (nodes, next_poll, stopped) = (0, 0, false);
        Self {
            evaluator: Evaluator::new(network, board),
            memo: Memo::new(),
            estimates: [0; MAX_PLY],
            board,
            table,
            moves,
            nodes,
            node_limit,
            next_poll,
            interrupted,
            stopped,
            proving: false,
            tuning: TUNING,
            history: History::new(),
        }
    }

    /// Positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Does some `work` that is stopped after `nodes` more positions, and leaves the search free to
    /// go on.
    pub(super) fn within(&mut self, nodes: u64, work: impl FnOnce(&mut Self)) {
        let whole = self.node_limit;
        self.node_limit = whole.min(self.nodes.saturating_add(nodes));
        self.next_poll = self.next_poll.min(self.node_limit);
        work(self);
        (self.node_limit, self.next_poll, self.stopped) = (whole, self.nodes, false);
    }

    /// Proofs are filed apart, since they must not rest on the results of play.
    pub(super) fn key(&self) -> u64 {
        self.board.key() ^ u64::from(self.proving)
    }

    /// Counts a node, unless the search must end.
    pub(super) fn visit(&mut self) -> bool {
        if self.nodes >= self.next_poll {
            if self.stopped || self.nodes >= self.node_limit || (self.interrupted)(self.nodes) {
                self.stopped = true;
                return false;
            }
            self.next_poll = self.node_limit.min(self.nodes + NODES_PER_POLL);
        }
        self.nodes += 1;
        true
    }

    /// The score of the position just reached.
    pub(super) fn search(&mut self, alpha: Score, beta: Score, depth: i32, ply: usize) -> Score {
        if !self.visit() || self.board.empties() == 0 || ply >= MAX_PLY {
            return 0;
        }
        match self.board.urgency() {
            Urgency::Win(_, plies) => return win_in(ply + plies),
            Urgency::Lost => return -win_in(ply + 2),
            Urgency::Block(cell) => {
                self.estimates[ply] = self.estimates[ply.saturating_sub(2)];
                self.board.play(cell);
                let score = -self.search(-beta, -alpha, depth, ply + 1);
                self.board.undo();
                return score;
            }
            Urgency::Free => {}
        }
        // A quicker result than any possible here is already known.
        if alpha >= win_in(ply + 3) {
            return alpha;
        }
        if beta <= -win_in(ply + 4) {
            return beta;
        }

        let principal = beta - alpha > 1;
        let known = self.table.get(self.key(), ply);
        if let Some(entry) = known
            && (entry.is_decisive() || entry.depth >= depth && !principal)
            && (entry.at_least && entry.score >= beta || entry.at_most && entry.score <= alpha)
        {
            return entry.score;
        }

        let estimate = self.estimate();
        if depth <= 0 {
            return self.settle(estimate, beta, ply);
        }
        self.estimates[ply] = estimate;
        let node = Node {
            estimate: known.map_or(estimate, |entry| entry.refine(estimate)),
            trend: if ply > 2 { estimate - self.estimates[ply - 2] } else { 0 },
            depth,
            ply,
            hint: known.map_or(Cell::NONE, |entry| entry.best),
            danger: self.board.open_four(self.board.mover().other()),
            ..Node::default()
        };
        let may_prune = !principal && alpha.abs() < WON;
        if may_prune && let Some(score) = self.is_beyond_reach(&node, alpha, beta) {
            return score;
        }
        if known.is_none()
            && let Some(win) = self.fours(ply).filter(|&win| win >= beta)
        {
            return win;
        }
        // This pays in Renju alone, where a forced block can make a forbidden point.
        if depth >= FOURS_DEPTH
            && self.board.rule() == GomokuRule::Renju
            && known.is_none_or(|entry| entry.depth < FOURS_DEPTH)
            && let Some((win, _)) = self.win_by_unlikely_fours(ply)
            && win >= beta
        {
            return win;
        }
        if may_prune && self.can_afford_to_pass(&node, beta) {
            return beta;
        }
        match known {
            Some(entry) if self.may_be_the_only_move(&node, entry) => {
                self.expand_if_singular(node, entry.score, alpha, beta)
            }
            _ => self.expand(&node, alpha, beta),
        }
    }

    fn estimate(&mut self) -> Score {
        self.memo.estimate(self.board.key(), || self.evaluator.value(self.board))
    }

    /// The score of a win by fours, in a position that has just been estimated.
    fn fours(&mut self, ply: usize) -> Option<Score> {
        if self.memo.have_fours_failed(self.board.key()) {
            return None;
        }
        let win = self.win_by_fours(ply);
        if win.is_none() && !self.stopped {
            self.memo.note_that_fours_fail(self.board.key());
        }
        win.map(|(score, _)| score)
    }

    /// The score of a leaf: the estimate, unless fours win.
    fn settle(&mut self, estimate: Score, beta: Score, ply: usize) -> Score {
        if estimate >= beta { estimate } else { self.fours(ply).unwrap_or(estimate) }
    }

    /// A score for a node whose estimate is too far outside the window for its depth to matter.
    fn is_beyond_reach(&mut self, node: &Node, alpha: Score, beta: Score) -> Option<Score> {
        let (tuning, danger) = (&self.tuning, i32::from(node.danger.is_some()));
        let margin = |base, in_danger, per_ply| {
            Score::max(0, base + in_danger * danger + per_ply * node.depth / PLY)
        };
        let fall = margin(tuning.futility, tuning.futility_in_danger, tuning.futility_per_ply);
        let rise = margin(tuning.razor, tuning.razor_in_danger, tuning.razor_per_ply);
        let is_hopeless = node.estimate + rise <= alpha;
        (node.estimate - fall >= beta || is_hopeless)
            .then(|| self.settle(node.estimate, beta, node.ply))
    }

    /// Whether a shallow search beats beta even without a move: null-move pruning.
    fn can_afford_to_pass(&mut self, node: &Node, beta: Score) -> bool {
        let depth = node.depth * 3 / 4 - self.tuning.pass_cost;
        node.danger.is_none()
            && node.estimate - self.tuning.pass_margin >= beta
            && node.depth >= 2 * PLY
            && self.board.recent(0) != Cell::NONE
            && self.try_move(Cell::NONE, (beta - 1, beta), depth, None, node.ply) >= beta
    }

    fn may_be_the_only_move(&self, node: &Node, entry: Entry) -> bool {
        node.depth >= self.tuning.singular_depth
            && entry.at_least
            && entry.depth >= node.depth - 3 * PLY
            && entry.score.abs() < WON
            && self.board.is_empty(node.hint)
    }

    /// Searches the hint more deeply if no other move comes near the score that it had: a singular
    /// extension. If one does, and beats beta, then two moves refute and the node is done.
    fn expand_if_singular(&mut self, node: Node, had: Score, alpha: Score, beta: Score) -> Score {
        let bar = had - self.tuning.singular_margin;
        let others = Node { depth: node.depth * 5 / 8, is_hint_left_out: true, ..node };
        let shortfall = bar - self.expand(&others, bar - 1, bar);
        let extension = match shortfall {
            1.. => {
                let more = shortfall.min(256) * self.tuning.singular_by_shortfall / 256;
                self.tuning.singular_extension + more
            }
            _ if bar >= beta => return bar,
            _ => 0,
        };
        self.expand(&Node { extension, ..node }, alpha, beta)
    }
}
