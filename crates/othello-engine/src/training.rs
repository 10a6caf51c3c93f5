//! What the trainer needs of the Othello engine. None of it is a stable interface.

pub use super::board::{Board, squares};
pub use super::book::{BOOK_FORMAT, Book, BookEntry, Leaf};
pub use super::eval::network::{
    DOUBT_SHIFT, Estimate, LANES, Network, OUTPUT_SHIFT, PART, SQUARE_SHIFT, STAGES, USUAL_DOUBT,
    VECTOR_ONE, VECTOR_ZERO,
};
pub use super::eval::patterns::{EMPTIES_START, Patterns, STATES, VIEWS};
pub use super::score::DISC;
pub use super::search::probcut::{TERMS, error_terms, safety_margin, shallow_depth};
pub use super::selectivity::{Effort, Selectivity};

use std::sync::Arc;

use web_time::Instant;

use super::deepening::{self, Deepening};
use super::ending::Memo;
use super::plan::{self, Aim};
use super::root::Root;
use super::score::{INFINITY, MARGIN_STEP, margin_at_least};
use super::search::{Search, Shared};
use super::simd::{InstructionSet, Portable, Simd, dispatch, enter};
use super::table::Table;
use super::watch::Watch;
use sanban_rules::othello::Position;
use sanban_rules::{Point, Seat};
use sanban_search::Limits;

/// Runs `body`, which should be `#[inline(always)]`, with the processor's widest vectors.
#[inline(always)]
pub fn vectorized<R>(body: impl FnOnce(Cache) -> R) -> R {
    let instructions = InstructionSet::best();
    dispatch!(instructions, simd => enter!(simd, body(Cache(instructions))))
}

/// The processor's cache.
#[derive(Clone, Copy)]
pub struct Cache(InstructionSet);

impl Cache {
    /// Starts loading a value that will soon be wanted.
    #[inline(always)]
    pub fn load<T>(self, value: &T) {
        dispatch!(self.0, simd => simd.prefetch(value));
    }
}

/// The legal moves of the side to move.
#[inline(always)]
pub fn moves(board: Board) -> u64 {
    Portable.moves(board)
}

/// What the network reads of a board.
#[inline(always)]
pub fn patterns(board: Board) -> Patterns {
    fearless_simd::dispatch!(fearless_simd::Level::new(), wide => {
        Patterns::of(wide, board, [moves(board), moves(board.passed())])
    })
}

/// The board after a legal move.
pub fn play(board: Board, square: u8) -> Board {
    board.after(square, Portable.flips(board, square))
}

impl Network {
    /// The evaluation of a board, with no search.
    pub fn estimate(&self, board: Board) -> Estimate {
        self.evaluate(Portable, board, moves(board))
    }
}

/// The best moves of a board, as a whole search found them.
pub struct Ranking {
    /// Squares and their scores, best first. A side that must pass has none.
    pub moves: Vec<(u8, i32)>,
    pub depth: u8,
}

/// The engine with any weights, and without the public interface's costs for each move.
pub struct Player<'a> {
    network: &'a Network,
    table: Arc<Table>,
    memo: Memo,
}

impl<'a> Player<'a> {
    /// A player with a hash table of `bytes`.
    pub fn new(network: &'a Network, bytes: usize) -> Self {
        Self { network, table: Arc::new(Table::new(bytes)), memo: Memo::new() }
    }

    /// A player for another thread, with the same hash table.
    #[must_use]
    pub fn partner(&self) -> Self {
        Self { network: self.network, table: Arc::clone(&self.table), memo: Memo::new() }
    }

    /// Lets what the table holds give way to what comes next, unless a partner is using it.
    pub fn move_on(&mut self) {
        if let Some(table) = Arc::get_mut(&mut self.table) {
            table.grow_older();
        }
    }

    /// The score after one search, and the best move if there is one and the depth is not 0.
    pub fn search(&mut self, board: Board, effort: Effort) -> (i32, Option<u8>) {
        self.search_between(board, (-INFINITY, INFINITY), effort, None).expect("no limit is set")
    }

    /// The same, and sooner if `guess` is close.
    pub fn search_near(&mut self, board: Board, guess: i32, effort: Effort) -> (i32, Option<u8>) {
        let (guess, reach) = (margin_at_least(guess - DISC), 2 * MARGIN_STEP);
        self.search_between(board, (guess - reach, guess + reach), effort, None)
            .filter(|(score, _)| (score - guess).abs() < reach)
            .unwrap_or_else(|| self.search(board, effort))
    }

    /// The score after one search, if that ends in time.
    pub fn score_by(&mut self, board: Board, effort: Effort, deadline: Instant) -> Option<i32> {
        Some(self.search_between(board, (-INFINITY, INFINITY), effort, Some(deadline))?.0)
    }

    fn search_between(
        &mut self,
        board: Board,
        (alpha, beta): (i32, i32),
        effort: Effort,
        deadline: Option<Instant>,
    ) -> Option<(i32, Option<u8>)> {
        let watch = Watch::new(deadline, None, &|| false);
        let shared =
            Shared { network: self.network, table: &self.table, watch: &watch, team: None };
        let effort = effort.at_depth(effort.depth.min(board.empties()));
        dispatch!(InstructionSet::best(), simd => {
            let mut search = Search::new(simd, shared, &mut self.memo);
            let score = search.principal(board, alpha, beta, effort)?;
            Some((score, search.lines.get(board.empties()).next()))
        })
    }

    /// What the whole engine makes of the moves `among` a set of squares, which must have one if
    /// the side to move has any.
    pub fn rank(&mut self, board: Board, among: u64, limits: Limits) -> Ranking {
        let discs =
            |set, seat| squares(set).map(move |square| (Point::from_index(square.into(), 8), seat));
        let discs: Vec<_> =
            discs(board.own, Seat::FIRST).chain(discs(board.other, Seat::SECOND)).collect();
        let position = Position::set_up(8, &discs, Seat::FIRST);
        let mut root = Root::new(&position);
        root.candidates
            .retain(|candidate| candidate.square().is_none_or(|at| among >> at & 1 != 0));

        let (started, depth) = (Instant::now(), limits.depth().map_or(u32::MAX, u32::from));
        let deepening = Deepening {
            plan: plan::iterations(board.empties(), Aim::Play, true, depth),
            lines: limits.lines(),
            threads: 1,
            watch: &Watch::new(limits.time().map(|time| started + time), limits.nodes(), &|| false),
            last_start: limits
                .time()
                .map(|time| started + deepening::time_to_begin(time, &position)),
            progress: &mut |_, _| {},
        };
        self.move_on();
        let (root, _) =
            deepening.run(root, InstructionSet::best(), self.network, &self.table, &mut self.memo);
        let best = root.candidates.iter().take(limits.lines());
        let moves = best.filter_map(|candidate| Some((candidate.square()?, candidate.score)));
        Ranking { moves: moves.collect(), depth: root.depth() }
    }
}
