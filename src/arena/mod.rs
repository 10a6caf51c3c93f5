//! Matches and their statistics.
//!
//! A `Plan` fixes every game before any is played. The `referee` plays one game and makes a
//! `Record` of it, the `runner` does that on several threads, and a `Tally` adds the records up.
//! Records alone make the report, so it is the same from one run, from a resumed one or from shards.

pub mod bench;
mod elo;
mod interrupt;
mod openings;
mod plan;
mod referee;
mod report;
mod results;
mod runner;
mod schedule;
mod tally;

pub use elo::Sprt;
pub use interrupt::Interrupt;
pub use openings::Openings;
pub use plan::{Entrant, Plan};
pub use report::{Report, align};
pub use results::{Cause, Header, Record, Results, ResultsFile};
pub use runner::run;
pub use schedule::{Schedule, Shard};
pub use tally::Tally;
