//! What is remembered of recent leaves. Each iteration meets many of the last one's again, and they
//! are too many and too cheap for the hash table.

use super::score::Score;
use super::table::prefetch;

const SLOTS: usize = 1 << 14;
/// A slot is the high bits of a key, then this flag, then the estimate.
const FOURS_FAIL: u64 = 1 << 16;
const KEY: u64 = u64::MAX << 17;

pub(super) struct Memo(Box<[u64; SLOTS]>);

impl Memo {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    pub fn prefetch(&self, key: u64) {
        prefetch(&self.0[key as usize % SLOTS]);
    }

    pub fn estimate(&mut self, key: u64, work_out: impl FnOnce() -> Score) -> Score {
        let slot = &mut self.0[key as usize % SLOTS];
        if *slot & KEY != key & KEY {
            *slot = key & KEY | u64::from(work_out() as u16);
        }
        (*slot as i16).into()
    }

    pub fn have_fours_failed(&self, key: u64) -> bool {
        self.0[key as usize % SLOTS] & (KEY | FOURS_FAIL) == key & KEY | FOURS_FAIL
    }

    pub fn note_that_fours_fail(&mut self, key: u64) {
        let slot = &mut self.0[key as usize % SLOTS];
        if *slot & KEY == key & KEY {
            *slot |= FOURS_FAIL;
        }
    }
}
