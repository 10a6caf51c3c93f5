//! Sanban: Othello, Gomoku and Hare and Hounds. `docs/architecture.md` is the map of this crate.

mod cli;
mod line;
mod look;
mod native;
mod report;
mod server;
mod tui;

fn main() -> std::process::ExitCode {
    native::signals::survive_file_size_limit();
    cli::run()
}
