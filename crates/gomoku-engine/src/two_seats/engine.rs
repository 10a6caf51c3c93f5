//! From a job to a search of two seats, and back to an analysis.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::convert::{cell, set_up};
use super::grid::Cell;
use super::iterations::{Aim, Iterations};
use super::network::Network;
use super::search::Search;
use super::single_pv::SinglePv;
use super::table::Table;
use super::vct::Prover;
use crate::budget::Budget;
use crate::level::Level;
use sanban_rules::Move;
use sanban_rules::gomoku::Position;
use sanban_search::Analysis;
use sanban_search::Job;

/// A table larger than a search can fill only costs page faults and cache misses.
const BYTES_PER_NODE: u64 = 8;
const NODES_PER_MILLISECOND: u64 = 2_500;
const LEAST_BYTES: u64 = 16 << 10;

pub(crate) struct Engine {
    memory: usize,
    /// In place of the built-in weights.
    network: Option<Box<Network>>,
    /// Kept from one full-strength search to the next, with the size that was asked of it.
    table: Option<(Table, usize)>,
}

impl Engine {
    pub fn new(memory: usize, network: Option<Box<Network>>) -> Self {
        Self { memory, network, table: None }
    }

    pub fn think(&mut self, position: &Position, job: &mut Job) -> Analysis {
        let Some(level) = Level::of(job) else { return self.search(position, job, false) };
        // A table of its own keeps a level's move from depending on earlier searches or the budget.
        let table = Table::new((level.nodes * BYTES_PER_NODE / 2).max(LEAST_BYTES) as usize);
        let (budget, mut board) = (Budget::new(job), set_up(position));
        let interrupted = |_| budget.is_over();
        let mut search = Search::new(
            &mut board,
            self.network.as_deref().unwrap_or_else(|| Network::of(position.rule())),
            &table,
            budget.nodes,
            &interrupted,
        );
        let last = position.last().and_then(Move::target).map_or(Cell::NONE, cell);
        let mut root = search.weak_root(level, last, job.limits.lines(), &mut job.rng);
        Iterations { position, job, helped: &AtomicU64::new(0) }.run(
            &mut search,
            &mut root,
            Aim::Level,
        )
    }

    pub fn solve(&mut self, position: &Position, job: &mut Job) -> Analysis {
        self.search(position, job, true)
    }

    /// Searches at full strength. Further threads search the same tree, and help through the table.
    fn search(&mut self, position: &Position, job: &mut Job, solving: bool) -> Analysis {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = if job.limits.threads() > 1 { job.limits.threads().min(cores()) } else { 1 };
        let (budget, lines) = (Budget::new(job), job.limits.lines());
        let budget = if solving || lines > 1 { budget } else { budget.with_spare_time(job) };
        // The other half is for the prover, or the search for the first line.
        let memory = if solving || lines > 1 { self.memory / 2 } else { self.memory };
        let bytes = table_bytes(job, threads, memory);
        self.table.take_if(|(_, kept)| !(bytes / 2..=memory).contains(kept));
        let (table, _) = self.table.get_or_insert_with(|| (Table::new(bytes), bytes));
        table.grow_older();
        let single_pv_table = (lines > 1 && !solving).then(|| Table::new(bytes));
        let table = &*table;
        let network = self.network.as_deref().unwrap_or_else(|| Network::of(position.rule()));
        let (done, helped) = (AtomicBool::new(false), AtomicU64::new(0));
        let interrupted = |_| done.load(Relaxed) || budget.is_over();
        let nodes = budget.nodes / threads as u64;
        let help = || {
            let mut board = set_up(position);
            let mut search = Search::new(&mut board, network, table, nodes, &interrupted);
            search.proving = solving || lines > 1;
            let (mut root, mut counted) = (search.root(lines), 0);
            while !root.is_settled() && !search.stopped {
                search.deepen(&mut root);
                let before = std::mem::replace(&mut counted, search.nodes());
                helped.fetch_add(search.nodes() - before, Relaxed);
            }
        };
        thread::scope(|scope| {
            // Also if the progress callback panics, or the scope would wait for ever.
            let _finish = Raise(&done);
            for _ in 1..threads {
                // Without a thread the search is only slower.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let mut board = set_up(position);
            let search = &mut Search::new(&mut board, network, table, nodes, &interrupted);
            search.proving = solving || lines > 1;
            let root = &mut search.root(lines);
            let mut iterations = Iterations { position, job, helped: &helped };
            if solving {
                let prover = Prover::new(search, root, memory);
                iterations.solve(search, root, prover)
            } else if let Some(table) = &single_pv_table {
                let single_pv = SinglePv::new(search, table);
                iterations.run(search, root, Aim::Analyse(Box::new(single_pv)))
            } else {
                iterations.play(search, root)
            }
        })
    }
}

fn table_bytes(job: &Job, threads: usize, memory: usize) -> usize {
    let milliseconds = job.limits.time().and_then(|time| u64::try_from(time.as_millis()).ok());
    let in_time =
        milliseconds.map(|time| time.saturating_mul(NODES_PER_MILLISECOND * threads as u64));
    let nodes = in_time.into_iter().chain(job.limits.nodes()).min().unwrap_or(u64::MAX);
    nodes.saturating_mul(BYTES_PER_NODE).max(LEAST_BYTES).min(memory as u64) as usize
}

/// Raises a flag when dropped.
struct Raise<'a>(&'a AtomicBool);

impl Drop for Raise<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
