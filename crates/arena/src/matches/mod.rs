//! Matches between programs.
//!
//! A [`Plan`] fixes every game before any is played. The `referee` plays one game and gives its
//! [`GameResult`], and the `runner` does that on several threads. Results alone make the report, so
//! it is the same from one run, from a resumed one or from shards.

mod openings;
mod plan;
mod referee;
mod results;
mod runner;
mod schedule;
mod text_file;

pub use crate::players::Cause;
pub use openings::Openings;
pub use plan::{Entrant, Plan};
pub use results::{Forfeit, GameResult, Header, PlayerEntry, Results, ResultsFile};
pub use runner::run;
pub use schedule::{Schedule, Shard};
