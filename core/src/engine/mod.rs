//! What the engines of all three games share: what they are asked, and how they answer.

mod analysis;
mod dice;
mod job;
mod limits;
pub(crate) mod minimax;
mod stop;

pub use analysis::{Analysis, Line, Value};
pub(crate) use dice::Dice;
pub(crate) use job::Job;
pub use limits::Limits;
pub use stop::Stop;
