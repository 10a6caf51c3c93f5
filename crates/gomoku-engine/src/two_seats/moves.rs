//! A node's moves, in the order the policy likes them.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16};

use super::board::Board;
use super::expand::Node;
use super::grid::{CELLS, Cell, Cells};
use super::network::LOGIT_ONE;
use super::search::Search;
use super::shape::Threat;
use sanban_rules::GomokuRule;

/// The policy has no view of the pass, which is hardly ever the way out.
pub(super) const DOUBT_OF_PASS: i32 = 10 * LOGIT_ONE;

/// A move and its policy logit, packed so that the better move is the larger number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(pub i32);

/// Sixteen cells in a row, each the number of a [`Ranked`] or [`Ranked::NO_MOVE`].
pub(super) type Stretch = [i32; 16];

impl Ranked {
    pub const NO_MOVE: i32 = i32::MIN;

    pub fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub fn logit(self) -> i32 {
        self.0 >> CELLS.ilog2()
    }
}

/// Hands out moves one at a time, and lists them only once the hint has failed.
pub(super) struct Moves<'a> {
    node: &'a Node,
    stage: Stage,
    /// Where this node's list begins in the search's stack of moves.
    start: usize,
    /// The first and the latest move of the list to be handed out.
    top: Option<Ranked>,
    latest: Ranked,
}

enum Stage {
    Hint,
    List,
    Near,
    Far,
    Over,
}

impl<'a> Moves<'a> {
    pub fn new(search: &Search, node: &'a Node) -> Self {
        let start = search.moves.len();
        Self { node, stage: Stage::Hint, start, top: None, latest: Ranked(i32::MAX) }
    }

    /// The next legal move, and how far its logit falls short of the best. If `desperate`, a
    /// search for proof goes on to the moves that are never played.
    pub fn next(&mut self, search: &mut Search, desperate: bool) -> Option<(Cell, i32)> {
        let Node { hint, danger, is_hint_left_out, .. } = *self.node;
        if let Stage::Hint = self.stage {
            self.stage = Stage::List;
            if !is_hint_left_out && search.board.is_empty(hint) && search.board.allows(hint) {
                return Some((hint, 0));
            }
        }
        if let Stage::List = self.stage {
            self.begin(Stage::Near, &list(search.board, danger), search);
        }
        loop {
            // Few moves are ever tried, so selection beats sorting.
            if let Some(best) = highest_below(self.latest, &search.moves[self.start..]) {
                self.latest = best;
                let top = *self.top.get_or_insert(best);
                if best.cell() != hint && search.board.allows(best.cell()) {
                    return Some((best.cell(), (top.logit() - best.logit()).max(0)));
                }
                continue;
            }
            match self.stage {
                Stage::Near if desperate && search.proving && danger.is_none() => {
                    self.begin(Stage::Far, &list_the_rest(search.board), search);
                }
                Stage::Far if desperate && search.board.rule() == GomokuRule::Renju => {
                    self.stage = Stage::Over;
                    return Some((Cell::NONE, DOUBT_OF_PASS));
                }
                _ => return None,
            }
        }
    }

    fn begin(&mut self, stage: Stage, moves: &Cells, search: &mut Search) {
        (self.stage, self.latest) = (stage, Ranked(i32::MAX));
        search.moves.truncate(self.start);
        let favours = search.history.favours(search.board.mover());
        search.evaluator.rank(search.board, moves, favours, &mut search.moves);
    }

    pub fn release(self, search: &mut Search) {
        search.moves.truncate(self.start);
    }
}

/// The moves worth trying, legal or not: against an open four, the defences and the mover's own
/// fours; otherwise every cell near a stone.
pub(super) fn list(board: &Board, danger: Option<Cell>) -> Cells {
    let Some(danger) = danger else { return board.surroundings() };
    let mut moves = Cells::default();
    board.defences(danger, |cell| moves.insert(cell));
    for four in Threat::FOURS {
        board.points(board.mover(), four).iter().for_each(|cell| moves.insert(cell));
    }
    moves
}

/// The cells far from any stone.
pub(super) fn list_the_rest(board: &Board) -> Cells {
    let near = board.surroundings();
    board.empty_cells().filter(|&cell| !near.contains(cell)).collect()
}

fn highest_below(ceiling: Ranked, moves: &[Stretch]) -> Option<Ranked> {
    let highest = dispatch!(Level::new(), simd => {
        let mut highest = i32x16::splat(simd, Ranked::NO_MOVE);
        for stretch in moves {
            let stretch = i32x16::load_array_ref(simd, stretch);
            highest = stretch.simd_lt(ceiling.0).select(highest.max(stretch), highest);
        }
        highest.reduce_max()
    });
    (highest != Ranked::NO_MOVE).then_some(Ranked(highest))
}
