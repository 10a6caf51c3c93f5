//! A game in progress. The [`Table`] is a state machine that does no input or output: a command goes
//! in, effects come out, and time is an argument. The [`Host`] carries the effects out.

mod action;
mod beat;
mod board;
mod clock;
mod command;
mod consult;
mod coords;
mod figure;
mod history;
mod host;
mod job;
mod machine;
mod preset;
mod setup;
mod steps;
mod storage;
mod study;
mod style;
mod telling;
#[cfg(test)]
mod tests;
mod turns;
mod view;
mod words;

pub use action::Action;
pub use board::{Board, Mark, Shape, Spot, Tag};
pub use clock::{Clock, duration, minutes};
pub use command::{Command, Effect, Event, Refusal};
pub use coords::{Coords, Reading};
pub use figure::Figure;
pub use host::Host;
pub use job::{Answer, Job, Work};
pub use machine::Table;
pub use preset::{Plan, Preset, Question};
pub use setup::{Setup, can_play, fresh_seed};
pub use storage::{Autosave, Save, Store};
pub use study::{Candidate, Comment, ReviewView, StudyView, Voice};
pub use style::{Style, Theme};
pub use telling::why_it_ended;
pub use view::{SeatView, View};
pub use words::{Word, tidy};
