//! The hash table, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::grid::Cell;
use super::score::{self, Score};

/// What a search learned of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Cell,
    pub score: Score,
    pub depth: i32,
    /// The true score is no less than `score`.
    pub at_least: bool,
    /// The true score is no more than `score`.
    pub at_most: bool,
}

impl Entry {
    /// Whether the entry proves a win or a loss.
    pub fn is_decisive(&self) -> bool {
        self.at_least && self.score >= score::WON || self.at_most && self.score <= -score::WON
    }

    /// A better estimate, where the entry's bound rules this one out.
    pub fn refine(&self, estimate: Score) -> Score {
        let is_tighter = if self.score > estimate { self.at_least } else { self.at_most };
        if is_tighter && self.score.abs() < score::WON { self.score } else { estimate }
    }
}

/// An entry and its key XORed with it, so that one torn between two threads matches nothing.
type Slot = [AtomicU64; 2];
type Bucket = [Slot; 2];

/// Remembers positions between iterations, moves and threads.
pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// A table of at most this size. The system supplies its pages as they are first used.
    pub fn new(bytes: usize) -> Self {
        let mut count = bytes / size_of::<Bucket>();
        loop {
            match bytemuck::try_zeroed_vec(count.max(1)) {
                // Empty slots then look old, and are taken first.
                Ok(buckets) => return Self { buckets, age: 1 },
                Err(()) => count /= 2,
            }
        }
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts fetching a position's bucket, while the move that leads to it is made.
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (_, bits) = self.bucket(key).iter().map(read).find(|&(found, _)| found == key)?;
        Some(Entry {
            best: Cell::from_index(bits as usize),
            at_least: bits >> 10 & 1 != 0,
            at_most: bits >> 11 & 1 != 0,
            score: score::later((bits >> 16) as i16 as Score, -(ply as i32)),
            depth: depth(bits),
        })
    }

    pub(super) fn put(&self, key: u64, ply: usize, entry: Entry) {
        let worth = |slot| match read(slot) {
            (found, _) if found == key => i32::MIN,
            (_, bits) if (bits >> 48) as u8 != self.age => depth(bits) / 4 - 1,
            (_, bits) => depth(bits),
        };
        let [first, second] = self.bucket(key);
        let slot = if worth(first) <= worth(second) { first } else { second };
        // What is proven is worth more than a newer guess, or a slower proof.
        let is_better = |old: Entry| !entry.is_decisive() || old.score.abs() > entry.score.abs();
        if self.get(key, ply).is_some_and(|old| old.is_decisive() && is_better(old)) {
            return;
        }
        let bits = entry.best.index() as u64
            | u64::from(entry.at_least) << 10
            | u64::from(entry.at_most) << 11
            | u64::from(score::later(entry.score, ply as i32) as u16) << 16
            | u64::from(entry.depth.max(0) as u16) << 32
            | u64::from(self.age) << 48;
        slot[0].store(key ^ bits, Relaxed);
        slot[1].store(bits, Relaxed);
    }
}

fn read(slot: &Slot) -> (u64, u64) {
    let bits = slot[1].load(Relaxed);
    (slot[0].load(Relaxed) ^ bits, bits)
}

fn depth(bits: u64) -> i32 {
    i32::from((bits >> 32) as u16)
}

/// Asks for `data` to be brought into the cache, where the processor has a way.
#[inline(always)]
pub(super) fn prefetch<T>(data: &T) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(data).cast());
    }
    let _ = data;
}
