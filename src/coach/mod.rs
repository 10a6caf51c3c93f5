//! What the program has to say about a game.

mod remark;

pub use remark::Remark;
