//! The one [`Engine`], which hands each request to the right game and opponent.

use std::fmt;
use std::time::Duration;

use sanban_rules::{Board, Move, Position};
use sanban_search::{Analysis, Job, Limits, Line, Random, Stop};

use crate::gomoku::opening;
use crate::opponent::Style;
use crate::{Opponent, Weights, gomoku, hounds, minimax, othello};

/// Plays any [`Opponent`] in any game, and solves positions.
///
/// One engine can serve every seat at a table: it takes memory only when a search needs it, and
/// keeps it for the next. A search blocks the calling thread, and a [`Stop`] ends it from another.
///
/// ```
/// use std::{thread, time::Duration};
///
/// use sanban_core::{Engine, Limits, Opponent, Position, Rules, Stop};
///
/// let (position, stop) = (Position::new(Rules::othello(8)?), Stop::new());
/// let endless = Limits::new().with_time(Duration::MAX);
/// let search = thread::spawn({
///     let stop = stop.clone();
///     move || Engine::new().think(&position, Opponent::STRONGEST, &endless, &stop, &mut |_| {})
/// });
/// stop.set();
/// assert!(search.join().unwrap().is_some());
/// # Ok::<(), sanban_core::RulesError>(())
/// ```
pub struct Engine {
    memory: usize,
    weights: Option<Weights>,
    othello: Option<sanban_othello_engine::Engine>,
    gomoku: Option<sanban_gomoku_engine::Engine>,
    hounds: hounds::Engine,
}

impl Engine {
    const USUAL_MEMORY: usize = 128 << 20;
    const USUAL_TIME: Duration = Duration::from_secs(1);

    /// An engine whose hash tables stay within 128 MiB.
    pub fn new() -> Self {
        Self::with_memory(Self::USUAL_MEMORY)
    }

    /// An engine whose hash tables stay within `bytes`, or are as small as they can be.
    pub fn with_memory(bytes: usize) -> Self {
        let hounds = hounds::Engine::default();
        Self { memory: bytes, weights: None, othello: None, gomoku: None, hounds }
    }

    /// Makes the engine evaluate with `weights` in their game, or with its own again. With other
    /// weights it plays without its opening book.
    #[must_use]
    pub fn with_weights(self, weights: Option<Weights>) -> Self {
        Self { weights, ..Self::with_memory(self.memory) }
    }

    /// The vector instructions that the Othello engine uses on this processor, for a benchmark to
    /// report: at present `"avx512"`, `"avx2"`, `"neon"`, `"simd128"` or `"portable"`. They change
    /// only its speed.
    pub fn instruction_set() -> &'static str {
        sanban_othello_engine::Engine::instruction_set()
    }

    /// Chooses a legal move, unless the game is over.
    ///
    /// `progress` hears of each finished stage of a search. Once `stop` is set the best move so
    /// far comes back at once. `level10` takes a second if `limits` set no time, nodes or depth.
    pub fn think(
        &mut self,
        position: &Position,
        opponent: Opponent,
        limits: &Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        position.to_move()?;
        let Style::Level(level) = opponent.style else {
            let mut rng = Random::for_position(limits.seed(), position);
            let played = simple_move(position, opponent.style, &mut rng, stop);
            return Some(Analysis::from_move(played));
        };
        let needs_time = level == Job::FULL_STRENGTH && !limits.is_bounded();
        let limits = if needs_time { limits.with_time(Self::USUAL_TIME) } else { *limits };
        let job = &mut Job::new(position, level, limits, stop, progress);
        Some(match &position.board {
            Board::Othello(board) => self.othello().think(board, job),
            Board::Gomoku(board) => opening::think(self.gomoku(), position, board, job),
            Board::Hounds(board) => self.hounds.think(board, job),
        })
    }

    /// Proves the result with best play, unless the game is over.
    ///
    /// The value is [`Value::Unknown`](sanban_search::Value::Unknown) if `limits` or `stop` end the search
    /// first, or in Gomoku if no proof is found. Without a limit, an early position can take for ever.
    ///
    /// ```
    /// use sanban_core::{Engine, Limits, Position, Rules, Stop, Value};
    ///
    /// let start = Position::new(Rules::othello(4)?);
    /// let solved = Engine::new().solve(&start, &Limits::new(), &Stop::new(), &mut |_| {});
    /// assert_eq!(solved.map(|analysis| analysis.value()), Some(Value::Margin(-10)));
    /// # Ok::<(), sanban_core::RulesError>(())
    /// ```
    pub fn solve(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        position.to_move()?;
        let job = &mut Job::new(position, Job::FULL_STRENGTH, *limits, stop, progress);
        Some(match &position.board {
            Board::Othello(board) => self.othello().solve(board, job),
            Board::Gomoku(board) => opening::solve(self.gomoku(), position, board, job),
            Board::Hounds(board) => self.hounds.think(board, job),
        })
    }

    /// The moves of the opening book, best first, each as a line of one move with its value. Only
    /// Othello on 8×8 has a book.
    ///
    /// ```
    /// use sanban_core::{Engine, Position, Rules};
    ///
    /// assert_eq!(Engine::book(&Position::new(Rules::othello(8)?)).len(), 4);
    /// # Ok::<(), sanban_core::RulesError>(())
    /// ```
    pub fn book(position: &Position) -> Vec<Line> {
        match &position.board {
            Board::Othello(board) => sanban_othello_engine::book_moves(board),
            Board::Gomoku(_) | Board::Hounds(_) => Vec::new(),
        }
    }

    /// [`Position::perft`], which for Othello on 8×8 is counted on the engine's faster board.
    pub fn perft(position: &Position, depth: u8) -> u64 {
        match &position.board {
            Board::Othello(board) => sanban_othello_engine::perft(board, depth),
            Board::Gomoku(_) | Board::Hounds(_) => position.perft(depth),
        }
    }

    // The budget covers one game at a time, so taking up one lets go of the other.
    fn othello(&mut self) -> &mut sanban_othello_engine::Engine {
        self.gomoku = None;
        self.othello.get_or_insert_with(|| {
            use sanban_othello_engine::Engine;
            let given = |weights: &Weights| Engine::with_weights(self.memory, weights.bytes()).ok();
            self.weights.as_ref().and_then(given).unwrap_or_else(|| Engine::new(self.memory))
        })
    }

    fn gomoku(&mut self) -> &mut sanban_gomoku_engine::Engine {
        self.othello = None;
        self.gomoku.get_or_insert_with(|| {
            use sanban_gomoku_engine::Engine;
            let given = |weights: &Weights| Engine::with_weights(self.memory, weights.bytes());
            self.weights.as_ref().and_then(given).unwrap_or_else(|| Engine::new(self.memory))
        })
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("memory", &self.memory).finish_non_exhaustive()
    }
}

/// The move of an opponent that needs no engine. None of them passes by choice.
fn simple_move(position: &Position, style: Style, rng: &mut Random, stop: &Stop) -> Move {
    let mut moves = position.legal_moves();
    moves.retain(|&played| played != Move::Pass);
    match (style, &position.board) {
        _ if moves.is_empty() => Move::Pass,
        (Style::Random, _) => moves[rng.below(moves.len())],
        _ if moves[0].target().is_none() => moves[0],
        (Style::Greedy, Board::Othello(board)) => othello::greedy::choose(board, &moves, rng),
        (Style::Greedy, Board::Gomoku(board)) => gomoku::greedy::choose(board, &moves, rng),
        (Style::Greedy, Board::Hounds(board)) => hounds::greedy::choose(board, &moves),
        (Style::Minimax, Board::Gomoku(board)) => gomoku::minimax::choose(board, &moves, rng, stop),
        (Style::Minimax, _) => minimax::choose(position, moves, rng, stop),
        (Style::First | Style::Level(_), _) => moves[0],
    }
}
