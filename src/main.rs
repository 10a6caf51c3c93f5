//! Sanban: Othello, Gomoku and Hare and Hounds. `docs/architecture.md` is the map of this crate.
#![allow(dead_code, unused_imports)]

mod arena;
mod cli;
mod pipe;
mod players;
mod protocols;
mod record;
mod signals;
mod text;

fn main() -> std::process::ExitCode {
    cli::run()
}
