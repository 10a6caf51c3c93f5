//! What the program has to say about a game.

#[allow(dead_code)]
mod puzzle;
#[allow(dead_code)]
mod reason;
mod remark;
mod threats;

#[allow(unused_imports)]
pub use puzzle::{Fault, Puzzle, Verdict};
#[allow(unused_imports)]
pub use reason::{Reason, Variation};
pub use remark::Remark;
