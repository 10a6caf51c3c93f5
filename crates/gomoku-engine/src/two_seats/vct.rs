//! Wins by threats, found by depth-first proof-number search (Nagai's df-pn).
//!
//! Every move of the attacker must threaten to win by fours. The defender may try anything, and
//! whatever does not lose to fours at once is searched.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::ops::Range;

use super::grid::{Cell, Colour};
use super::moves;
use super::network::{LOGIT_ONE, SCORE_ONE};
use super::root::{Candidate, Root};
use super::score::{Score, plies_to_end, win_in};
use super::search::{MAX_PLY, PLY, Search};
use super::shape::Shapes;
use super::table::Entry;
use super::tactics::Urgency;
use sanban_rules::GomokuRule;

const NEVER: u32 = 1 << 30;
/// The policy's favourites, which are tried as threats even if they make no three, and as defences
/// before all the rest.
const FAVOURITES: usize = 12;
/// The attacker's estimate at which a proof is guessed to be as hard as a refutation.
const PAR: Score = SCORE_ONE;
/// For so many plies any move may be a threat. Further on, the lists would fill the memory.
const WIDE_PLIES: usize = 4;
/// The positions that may go to seeing whether a move threatens, halved for each ply from the root.
const THREAT_NODES: u64 = 512;

/// Roughly how many positions must still be solved for the mover to get its way, or to fail.
#[derive(Clone, Copy, PartialEq)]
struct Effort {
    succeed: u32,
    fail: u32,
}

const SUCCEEDED: Effort = Effort { succeed: 0, fail: NEVER };
const FAILED: Effort = Effort { succeed: NEVER, fail: 0 };

#[derive(Clone)]
struct Node {
    effort: Effort,
    edges: Range<usize>,
    /// Whether the defender has moves that are not yet among the edges.
    is_partial: bool,
    /// The attacker's win or the defender's longest resistance so far, and its plies.
    best: (usize, Cell),
}

#[derive(Clone, Copy)]
struct Edge {
    cell: Cell,
    /// First guesses at the move's effort, from the policy and the estimate.
    succeed: u16,
    fail: u16,
    /// Node 0 is the root, which no move leads to.
    child: Option<NonZeroU32>,
}

/// A proof in progress, for the side to move at the root.
pub(super) struct Prover {
    attacker: Colour,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    known: HashMap<u64, u32>,
    memory: usize,
    /// The search's node count at which to pause.
    pause: u64,
}

impl Prover {
    /// Begins with fours alone, which can run far longer than any threat is followed.
    pub fn new(search: &mut Search, root: &mut Root, memory: usize) -> Self {
        search.prove_by_fours(root);
        let attacker = search.board.mover();
        Self {
            attacker,
            nodes: Vec::new(),
            edges: Vec::new(),
            known: HashMap::new(),
            memory,
            pause: 0,
        }
    }

    /// Works on for about `nodes` positions, and puts a win first among the root's moves if it has
    /// found one.
    pub fn advance(&mut self, search: &mut Search, root: &mut Root, nodes: u64) {
        self.pause = search.nodes().saturating_add(nodes);
        let top = self.find(search, 0);
        self.descend(search, top, Effort { succeed: NEVER, fail: NEVER }, 0);
        let Node { effort, best: (plies, cell), .. } = self.nodes[top];
        if effort == SUCCEEDED {
            root.promote(cell, win_in(plies));
        }
    }

    fn must_pause(&self, search: &Search) -> bool {
        let bytes =
            size_of_val(&self.nodes[..]) + size_of_val(&self.edges[..]) + 20 * self.known.len();
        // A vector that grows needs its old room and twice that again.
        search.stopped || search.nodes() >= self.pause || 3 * bytes >= self.memory
    }

    /// Works on a node until its effort reaches `limit` on either side.
    fn descend(&mut self, search: &mut Search, node: usize, limit: Effort, ply: usize) {
        while ![SUCCEEDED, FAILED].contains(&self.nodes[node].effort) {
            let (effort, easiest, runner_up) = self.survey(node);
            if search.stopped {
                return;
            }
            if effort == FAILED && self.nodes[node].is_partial {
                self.nodes[node] = self.defend(search, usize::MAX);
                continue;
            }
            self.nodes[node].effort = effort;
            if effort == SUCCEEDED || effort == FAILED {
                return self.conclude(search, node, easiest);
            }
            if effort.succeed >= limit.succeed
                || effort.fail >= limit.fail
                || self.must_pause(search)
                || !search.visit()
            {
                return;
            }
            let edge = self.edges[easiest];
            // The slack of a quarter (Pawlewicz and Lew) saves switching back and forth.
            let limit = Effort {
                succeed: limit.fail - effort.fail + self.effort(edge).succeed,
                fail: limit.succeed.min(runner_up + runner_up / 4 + 1),
            };
            search.board.play(edge.cell);
            let child =
                edge.child.map_or_else(|| self.find(search, ply + 1), |child| child.get() as usize);
            self.edges[easiest].child = NonZeroU32::new(child as u32);
            self.descend(search, child, limit, ply + 1);
            search.board.undo();
        }
    }

    /// The effort beyond an edge, for whoever moves there.
    fn effort(&self, edge: Edge) -> Effort {
        let guess = Effort { succeed: edge.fail.into(), fail: edge.succeed.into() };
        edge.child.map_or(guess, |child| self.nodes[child.get() as usize].effort)
    }

    /// A node's effort, its easiest edge, and the effort of the second easiest.
    fn survey(&self, node: usize) -> (Effort, usize, u32) {
        let (mut total, mut easiest, mut runner_up) = (FAILED, 0, NEVER);
        for edge in self.nodes[node].edges.clone() {
            let effort = self.effort(self.edges[edge]);
            total.fail = (total.fail + effort.succeed).min(NEVER - 1);
            runner_up = runner_up.min(effort.fail.max(total.succeed));
            if effort.fail < total.succeed {
                (total.succeed, easiest) = (effort.fail, edge);
            }
        }
        (if total.succeed == 0 { SUCCEEDED } else { total }, easiest, runner_up)
    }

    /// If the attacker has won at a node, works out how soon, and tells the hash table.
    fn conclude(&mut self, search: &Search, node: usize, easiest: usize) {
        let Node { effort, ref edges, best, .. } = self.nodes[node];
        let attacks = search.board.mover() == self.attacker;
        if attacks != (effort == SUCCEEDED) {
            return;
        }
        let edges = if attacks { easiest..easiest + 1 } else { edges.clone() };
        let line =
            |edge: &Edge| Some((self.nodes[edge.child?.get() as usize].best.0 + 1, edge.cell));
        let (plies, cell) = self.edges[edges].iter().filter_map(line).fold(best, Ord::max);
        self.nodes[node].best = (plies, cell);
        let score = if attacks { win_in(plies) } else { -win_in(plies) };
        let entry = Entry {
            best: cell,
            score,
            depth: MAX_PLY as i32 * PLY,
            at_least: attacks,
            at_most: !attacks,
        };
        search.table.put(search.key(), 0, entry);
    }

    /// The node of the board's position, which is made if it is new.
    fn find(&mut self, search: &mut Search, ply: usize) -> usize {
        if let Some(&node) = self.known.get(&search.key()) {
            return node as usize;
        }
        let attacks = search.board.mover() == self.attacker;
        let node = match search.board.urgency() {
            _ if search.board.empties() == 0 || ply >= MAX_PLY => {
                settled(if attacks { FAILED } else { SUCCEEDED }, 0, Cell::NONE)
            }
            Urgency::Win(cell, plies) => settled(SUCCEEDED, plies, cell),
            Urgency::Lost => settled(FAILED, 2, Cell::NONE),
            Urgency::Block(cell) => {
                let score = if attacks { PAR } else { -PAR };
                self.open(
                    search.board.mover(),
                    &[Candidate { cell, score, doubt: 0 }],
                    false,
                    (0, Cell::NONE),
                )
            }
            Urgency::Free => match win_by_fours(search) {
                Some((plies, cell)) => settled(SUCCEEDED, plies, cell),
                None if attacks => self.attack(search, ply),
                None if is_threatened(search, ply) => self.defend(search, FAVOURITES),
                None => settled(SUCCEEDED, 0, Cell::NONE),
            },
        };
        self.known.insert(search.key(), self.nodes.len() as u32);
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Whether a move really threatens is seen only when it is tried, since most never are.
    fn attack(&mut self, search: &mut Search, ply: usize) -> Node {
        let (mut threats, mut rank) = (candidates(search, false), 0);
        threats.retain(|&Candidate { cell, .. }| {
            rank += 1;
            ply < WIDE_PLIES
                || rank <= FAVOURITES
                || search.board.site(cell).shapes[self.attacker as usize] != Shapes::default()
        });
        self.open(self.attacker, &threats, false, (0, Cell::NONE))
    }

    /// The defences among the policy's best `count` moves.
    fn defend(&mut self, search: &mut Search, count: usize) -> Node {
        let mut defences = candidates(search, count > FAVOURITES);
        let is_partial = count == FAVOURITES;
        defences.truncate(count);
        // Ignoring an open three loses in four plies.
        let mut longest = (4, Cell::NONE);
        defences.retain(|&Candidate { cell, .. }| {
            let refutation = after(search, cell, |search| match search.board.urgency() {
                Urgency::Win(_, plies) => Some(plies),
                Urgency::Free => win_by_fours(search).map(|(plies, _)| plies),
                Urgency::Block(_) | Urgency::Lost => None,
            });
            longest = longest.max((refutation.map_or(0, |plies| plies + 1), cell));
            refutation.is_none()
        });
        self.open(self.attacker.other(), &defences, is_partial, longest)
    }

    /// A node with these moves, which all have the estimate of the position itself.
    fn open(
        &mut self,
        mover: Colour,
        moves: &[Candidate],
        is_partial: bool,
        best: (usize, Cell),
    ) -> Node {
        let start = self.edges.len();
        let par = if mover == self.attacker { PAR } else { -PAR };
        self.edges.extend(moves.iter().map(|&Candidate { cell, score, doubt }| {
            let lead =
                ((score - par) * LOGIT_ONE / (2 * SCORE_ONE)).clamp(-5 * LOGIT_ONE, 5 * LOGIT_ONE);
            Edge {
                cell,
                succeed: doubled(doubt + (-lead).max(0)),
                fail: doubled(lead.max(0)),
                child: None,
            }
        }));
        Node {
            effort: Effort { succeed: 1, fail: 1 },
            edges: start..self.edges.len(),
            is_partial,
            best,
        }
    }
}

/// One, doubled for each logit.
fn doubled(logits: i32) -> u16 {
    let (whole, part) = ((logits / LOGIT_ONE).min(12), logits % LOGIT_ONE);
    (((LOGIT_ONE + part) << whole) / LOGIT_ONE) as u16
}

fn settled(effort: Effort, plies: usize, cell: Cell) -> Node {
    Node { effort, edges: 0..0, is_partial: false, best: (plies, cell) }
}

/// The legal moves in the policy's order. With `all`, those that it leaves out lose to an open four.
fn candidates(search: &mut Search, all: bool) -> Vec<Candidate> {
    let danger = search.board.open_four(search.board.mover().other());
    let is_any = all && danger.is_none();
    let moves = if is_any {
        search.board.empty_cells().collect()
    } else {
        moves::list(search.board, danger)
    };
    let moves = search.board.legal(&moves);
    let mut candidates = search.candidates(&moves);
    if is_any && search.board.rule() == GomokuRule::Renju {
        candidates.push(search.pass());
    }
    candidates
}

fn after<T>(search: &mut Search, cell: Cell, look: impl FnOnce(&mut Search) -> T) -> T {
    search.visit();
    search.board.play(cell);
    let seen = look(search);
    search.board.undo();
    seen
}

/// Whether the mover, who faces no four, would lose to fours by passing.
fn is_threatened(search: &mut Search, ply: usize) -> bool {
    // A leaf leaves out fours that prepare nothing, though two of them may make a third.
    let nodes = THREAT_NODES.unbounded_shr(ply as u32);
    after(search, Cell::NONE, |search| match search.board.urgency() {
        Urgency::Win(..) => true,
        Urgency::Free => search.win_by_fours(0).is_some() || search.finds_fours_within(nodes),
        Urgency::Block(_) | Urgency::Lost => false,
    })
}

/// The plies and the first move of a win by fours.
fn win_by_fours(search: &mut Search) -> Option<(usize, Cell)> {
    let (score, cell) = search.win_by_fours(0)?;
    Some((plies_to_end(score)?, cell))
}

#[cfg(test)]
mod tests {
    use super::super::{board::Board, network::Network, table::Table};
    use super::*;

    #[test]
    fn two_fours_that_together_prepare_a_third_are_a_threat() {
        // Fours on (4, 5) and (6, 5) make a three of row 5 with the stone on (7, 5).
        let black = [(4, 2), (4, 3), (4, 4), (6, 7), (6, 8), (6, 9), (7, 5)];
        let white = [(4, 1), (6, 10), (5, 3), (5, 8), (8, 7), (9, 3)];
        let stones = (black.iter().map(|&(x, y)| (Cell::new(x, y), Colour::Black)))
            .chain(white.iter().map(|&(x, y)| (Cell::new(x, y), Colour::White)));
        let mut board = Board::with_stones(GomokuRule::Freestyle, 15, stones, Colour::White);
        let (network, table) = (Network::of(GomokuRule::Freestyle), Table::new(0));
        let search = &mut Search::new(&mut board, network, &table, u64::MAX, &|_| false);
        assert!(is_threatened(search, 1));
        assert!(!is_threatened(search, MAX_PLY), "a leaf alone does not see it");

        search.board.play(Cell::NONE);
        assert_eq!(search.win_by_fours(0), None);
        assert_eq!(search.win_by_unlikely_fours(0).map(|(score, _)| score), Some(win_in(7)));
    }
}
