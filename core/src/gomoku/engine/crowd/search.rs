//! Best-reply search that keeps the order of turns.
//!
//! In each round one opponent makes the move that hurts the searcher most. The others block a four
//! when nobody after them could, and otherwise pass.

use super::board::{Board, Duty, Turn};
use crate::gomoku::engine::watch::Watch;

/// The score of making five now; a later one is worth one less for each round.
pub(super) const FIVE: i32 = 1_000_000;
/// Scores beyond this mean that somebody makes five.
pub(super) const DECIDED: i32 = FIVE - 1_000;
const OWN_MOVES: usize = 8;
const REPLIES: usize = 3;
/// Only the best placed opponents get to reply, so that a round costs the same in any crowd.
const REPLIERS: usize = 2;
const NODES_PER_POLL: u64 = 64;

pub(super) struct Search<'a> {
    pub board: Board,
    pub nodes: u64,
    pub stopped: bool,
    watch: Watch<'a>,
    repliers: Vec<Turn>,
}

/// Where a search stands: what it has left, and the scores that would matter.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub rounds_left: u8,
    pub round: i32,
    pub alpha: i32,
    pub beta: i32,
}

impl<'a> Search<'a> {
    pub fn new(board: Board, watch: Watch<'a>) -> Self {
        let mut repliers: Vec<_> = (1..board.seats).collect();
        repliers.sort_by_key(|&seat| -board.prospects(seat));
        repliers.truncate(REPLIERS);
        Self { board, nodes: 0, stopped: false, watch, repliers }
    }

    /// The searcher's prospects against those of its strongest rival.
    pub fn estimate(&self) -> i32 {
        let rivals = self.board.contenders.iter().filter(|&&seat| seat != 0);
        let strongest = rivals.map(|&seat| self.board.prospects(seat)).max().unwrap_or(0);
        self.board.prospects(0) - strongest / 2
    }

    /// The score of the searcher's move on `cell`.
    pub fn try_move(&mut self, cell: usize, frame: Frame) -> i32 {
        self.after(cell, 0, true, frame)
    }

    /// The score once `seat` has played on `cell`, where `may_reply` if the round has had no reply.
    fn after(&mut self, cell: usize, seat: Turn, may_reply: bool, frame: Frame) -> i32 {
        let is_polled = self.nodes.is_multiple_of(NODES_PER_POLL);
        self.stopped |= self.nodes >= self.watch.nodes || is_polled && self.watch.is_over();
        if self.stopped {
            return 0;
        }
        self.nodes += 1;
        self.board.place(cell, seat);
        let score =
            if self.board.empties == 0 { 0 } else { self.opponents(seat + 1, may_reply, frame) };
        self.board.lift(cell);
        score
    }

    /// The rest of a round, from the seat `first` on.
    fn opponents(&mut self, first: Turn, may_reply: bool, mut frame: Frame) -> i32 {
        let mut worst = FIVE;
        for seat in first..self.board.seats {
            match self.board.duty(seat) {
                Duty::Five(_) => return worst.min(frame.round - FIVE),
                Duty::Block(gaps) => return worst.min(self.after(gaps[0], seat, may_reply, frame)),
                Duty::Free if may_reply && self.repliers.contains(&seat) => {
                    for cell in self.best_cells::<REPLIES>(seat) {
                        worst = worst.min(self.after(cell, seat, false, frame));
                        if worst <= frame.alpha {
                            return worst;
                        }
                        frame.beta = frame.beta.min(worst);
                    }
                }
                Duty::Free => {}
            }
        }
        // If nobody was made to block, a round in which all pass is no worse than a reply.
        if worst < FIVE && self.board.fours.is_empty() {
            worst
        } else {
            worst.min(self.own_turn(frame))
        }
    }

    fn own_turn(&mut self, frame: Frame) -> i32 {
        let rounds_left = frame.rounds_left.saturating_sub(1);
        let frame = Frame { rounds_left, round: frame.round + 1, ..frame };
        match self.board.duty(0) {
            Duty::Five(_) => FIVE - frame.round,
            _ if rounds_left == 0 && self.board.fours.is_empty() => self.estimate(),
            Duty::Block(gaps) => self.best_of(gaps, frame),
            Duty::Free if rounds_left == 0 => self.estimate(),
            Duty::Free => self.best_of(self.best_cells::<OWN_MOVES>(0), frame),
        }
    }

    fn best_of(&mut self, cells: impl IntoIterator<Item = usize>, mut frame: Frame) -> i32 {
        let mut best = -FIVE;
        for cell in cells {
            // Beyond the horizon only the blocks are played out.
            best = best.max(self.after(cell, 0, frame.rounds_left > 0, frame));
            if best >= frame.beta {
                break;
            }
            frame.alpha = frame.alpha.max(best);
        }
        best
    }

    /// The `N` empty cells with the most appeal to `seat`, best first.
    fn best_cells<const N: usize>(&self, seat: Turn) -> impl Iterator<Item = usize> + use<N> {
        let (mut best, appeal) = ([(-1, 0); N], self.board.appeal(seat));
        for &cell in &self.board.cells {
            let appeal = appeal(cell);
            if appeal > best[N - 1].0 && self.board.is_empty(cell) {
                let place = best.partition_point(|&(better, _)| better >= appeal);
                best[place..].rotate_right(1);
                best[place] = (appeal, cell);
            }
        }
        best.into_iter().filter(|&(appeal, _)| appeal >= 0).map(|(_, cell)| cell)
    }
}
