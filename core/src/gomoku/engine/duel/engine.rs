//! From a job to a search of two seats, and back to an analysis.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::board::Board;
use super::grid::{Cell, Colour};
use super::network::{Network, SCORE_ONE};
use super::prover::Prover;
use super::root::Root;
use super::score::{SURE, Score, plies_to_end};
use super::search::Search;
use super::table::Table;
use crate::engine::Job;
use crate::gomoku::Position;
use crate::gomoku::engine::level::Level;
use crate::gomoku::engine::watch::Watch;
use crate::{Analysis, Line, Move, Point, Seat, Value};

/// A table larger than a search can fill only costs page faults and cache misses.
const BYTES_PER_NODE: u64 = 8;
const NODES_PER_MILLISECOND: u64 = 2_500;
const LEAST_BYTES: u64 = 16 << 10;

pub(in crate::gomoku::engine) struct Engine {
    memory: usize,
    /// Kept from one full-strength search to the next, with the size that was asked of it.
    table: Option<(Table, usize)>,
}

impl Engine {
    pub fn new(memory: usize) -> Self {
        Self { memory, table: None }
    }

    pub fn think(&mut self, position: &Position, job: &mut Job) -> Analysis {
        let Some(level) = Level::of(job) else { return self.search(position, job, false) };
        // A table of its own keeps a level's move from depending on earlier searches or the budget.
        let table = Table::new((level.nodes * BYTES_PER_NODE / 2).max(LEAST_BYTES) as usize);
        let (watch, mut board) = (Watch::new(job), set_up(position));
        let interrupted = |_| watch.is_over();
        let mut search = Search::new(
            &mut board,
            Network::of(position.rule()),
            &table,
            watch.nodes,
            &interrupted,
        );
        let mut root = search.fallible_root(level, job.limits.lines(), &mut job.dice);
        deepen(&mut search, &mut root, None, position, job, &AtomicU64::new(0))
    }

    pub fn solve(&mut self, position: &Position, job: &mut Job) -> Analysis {
        self.search(position, job, true)
    }

    /// Searches at full strength. Further threads search the same tree, and help through the table.
    fn search(&mut self, position: &Position, job: &mut Job, proving: bool) -> Analysis {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = if job.limits.threads() > 1 { job.limits.threads().min(cores()) } else { 1 };
        let (watch, lines) = (Watch::new(job), job.limits.lines());
        let spare = if proving { self.memory / 2 } else { 0 };
        let (table, network) =
            (self.table_for(job, threads, self.memory - spare), Network::of(position.rule()));
        let (done, helped) = (AtomicBool::new(false), AtomicU64::new(0));
        let interrupted = |_| done.load(Relaxed) || watch.is_over();
        let run = |work: &mut dyn FnMut(&mut Search, &mut Root)| {
            let mut board = set_up(position);
            let mut search =
                Search::new(&mut board, network, table, watch.nodes / threads as u64, &interrupted);
            search.proving = proving;
            let mut root = search.root(lines);
            work(&mut search, &mut root);
        };
        let help = |search: &mut Search, root: &mut Root| {
            let mut counted = 0;
            while !root.is_settled() && !search.stopped {
                search.deepen(root);
                helped.fetch_add(
                    search.nodes() - std::mem::replace(&mut counted, search.nodes()),
                    Relaxed,
                );
            }
        };
        let mut analysis = Analysis::of(Move::Pass);
        thread::scope(|scope| {
            // Also if the progress callback panics, or the scope would wait for ever.
            let _finish = Raise(&done);
            for _ in 1..threads {
                // Without a thread the search is only slower.
                let _ = thread::Builder::new().spawn_scoped(scope, || run(&mut { help }));
            }
            run(&mut |search, root| {
                let mut prover = proving.then(|| Prover::new(search, root, spare));
                analysis = deepen(search, root, prover.as_mut(), position, job, &helped);
            });
        });
        analysis
    }

    fn table_for(&mut self, job: &Job, threads: usize, memory: usize) -> &Table {
        let milliseconds = job.limits.time().and_then(|time| u64::try_from(time.as_millis()).ok());
        let in_time =
            milliseconds.map(|time| time.saturating_mul(NODES_PER_MILLISECOND * threads as u64));
        let nodes = in_time.into_iter().chain(job.limits.nodes()).min().unwrap_or(u64::MAX);
        let wanted =
            nodes.saturating_mul(BYTES_PER_NODE).max(LEAST_BYTES).min(memory as u64) as usize;
        self.table.take_if(|(_, bytes)| !(wanted / 2..=memory).contains(bytes));
        let (table, _) = self.table.get_or_insert_with(|| (Table::new(wanted), wanted));
        table.grow_older();
        table
    }
}

/// Raises a flag when dropped.
struct Raise<'a>(&'a AtomicBool);

impl Drop for Raise<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Runs iterations until the job ends or the answer is plain, and reports each. A `prover` gets as
/// many nodes as each iteration took.
fn deepen(
    search: &mut Search,
    root: &mut Root,
    mut prover: Option<&mut Prover>,
    position: &Position,
    job: &mut Job,
    helped: &AtomicU64,
) -> Analysis {
    let last = u32::from(Watch::new(job).depth);
    loop {
        let before = search.nodes();
        let finished = search.deepen(root);
        if let Some(prover) = prover.as_mut().filter(|_| finished && !root.is_decided()) {
            prover.advance(search, root, search.nodes() - before);
        }
        // More time would refine the value, but not change the move. A level ignores this, since
        // its move must not depend on the clock.
        let is_plain =
            (root.is_decided() || root.candidates.len() == 1) && Level::of(job).is_none();
        let has_glanced =
            || job.limits.time().is_some_and(|time| job.started.elapsed() > time / 16);
        let is_enough = if search.proving { root.is_decided() } else { is_plain && has_glanced() };
        let is_last = !finished || root.depth >= last || root.is_settled() || is_enough;

        let lines = root.best().iter().map(|best| {
            let value = value(best.score, search, root, position);
            let cells = search.line(best.cell, best.score, is_last && search.proving);
            Line::new(cells.into_iter().map(played).collect(), value)
        });
        let analysis =
            Analysis::new(lines.collect(), root.depth as u8, search.nodes() + helped.load(Relaxed));
        if finished {
            (job.progress)(&analysis);
        }
        if is_last {
            return analysis;
        }
    }
}

fn value(score: Score, search: &Search, root: &Root, position: &Position) -> Value {
    // After a pass, passing too would draw.
    let can_escape = !root.is_complete || position.last() == Some(Move::Pass);
    match plies_to_end(score).map(|plies| plies.min(search.board.empties()) as u16) {
        Some(plies) if score > 0 => Value::Win(plies),
        Some(plies) if !can_escape => Value::Loss(plies),
        _ if search.proving => Value::Unknown,
        // The odds are e^(score / SCORE_ONE), put on a scale from -1 to 1.
        _ => Value::Estimate((score.clamp(-SURE, SURE) as f32 / (2 * SCORE_ONE) as f32).tanh()),
    }
}

pub(super) fn set_up(position: &Position) -> Board {
    let colour = |seat| if seat == Seat::FIRST { Colour::Black } else { Colour::White };
    let size = position.size();
    let points = (0..usize::from(size).pow(2)).map(|index| Point::from_index(index, size));
    let stones = points.filter_map(|point| Some((cell(point), colour(position.at(point)?))));
    Board::with_stones(position.rule(), size.into(), stones, colour(position.mover()))
}

pub(super) fn cell(point: Point) -> Cell {
    Cell::new(point.column().into(), point.row().into())
}

pub(super) fn played(cell: Cell) -> Move {
    if cell == Cell::NONE {
        Move::Pass
    } else {
        Move::Place(Point::new(cell.x() as u8, cell.y() as u8))
    }
}
