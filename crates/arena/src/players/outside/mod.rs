//! Other programs as players.
//!
//! From the bottom up: a `ProcessGroup` cannot outlive Sanban, a `Process` cannot block it, an `Exchange`
//! puts a deadline on one request, and a `Driver` speaks one protocol.

mod bot;
mod cpu_time;
mod driver;
mod exchange;
mod gomocup;
mod gtp;
mod last_words;
mod launch;
mod log;
mod nboard;
mod process;
mod process_group;

use std::time::Duration;

use sanban_core::{Game, Limits, Move, MoveError, Stop};

pub(crate) use self::cpu_time::ProcessTable;
use self::driver::Driver;
use self::exchange::Exchange;
pub use self::launch::words;
pub use self::log::Log;
use self::process::Process;
use super::{Cause, Fault, Protocol};
use sanban_app::text::Lang;

/// A sentence for each limit that `protocol` cannot pass on as it stands.
pub fn limits_lost(protocol: Protocol, limits: &Limits, lang: Lang) -> Vec<String> {
    let unspeakable = [
        ("--nodes", limits.nodes().is_some() && protocol != Protocol::Gomocup),
        ("--depth", limits.depth().is_some() && matches!(protocol, Protocol::Gtp | Protocol::Bot)),
        ("--threads", limits.threads() > 1 && protocol != Protocol::Gomocup),
    ];
    let unspeakable = unspeakable.into_iter().filter(|&(_, is_lost)| is_lost);
    let time = limits.time().and_then(|time| match protocol {
        Protocol::Gtp if gtp::whole_seconds(time) != time => {
            Some(lang.gtp_time_rounded(gtp::whole_seconds(time).as_secs()))
        }
        Protocol::Nboard if limits.depth().is_none() => {
            Some(lang.nboard_depth_guessed(nboard::depth(limits)))
        }
        _ => None,
    });
    unspeakable
        .map(|(option, _)| lang.limit_not_passed(protocol.name(), option))
        .chain(time)
        .collect()
}

/// How long a program is waited for.
#[derive(Clone, Copy)]
pub struct Timeouts {
    /// For starting up, and for getting ready for a game.
    pub startup: Duration,
    /// For a move, beyond any time limit.
    pub margin: Duration,
}

impl Timeouts {
    /// At a table with people, only a program that seems dead is given up on.
    pub const IN_PLAY: Self =
        Self { startup: Duration::from_secs(30), margin: Duration::from_secs(30) };
}

/// A program that is kept from game to game, and started afresh after any fault.
pub struct Outside {
    protocol: Protocol,
    words: Vec<String>,
    timeouts: Timeouts,
    log: Log,
    running: Option<Running>,
    /// Used by processes that have ended, and not yet reported.
    cpu_time_owed: Duration,
}

struct Running {
    process: Process,
    driver: Box<dyn Driver>,
    has_answered: bool,
    is_in_game: bool,
    /// Already reported, or spent on getting ready.
    cpu_time_settled: Duration,
}

impl Outside {
    pub fn new(protocol: Protocol, command: &str, timeouts: Timeouts, log: Log) -> Self {
        let (words, cpu_time_owed) = (words(command), Duration::ZERO);
        Self { protocol, words, timeouts, log, running: None, cpu_time_owed }
    }

    /// Makes sure that the program runs, and that it takes the next position for a new game.
    pub fn start_game(&mut self) -> Result<(), Fault> {
        let mut running = self.take_running()?;
        running.driver.forget_game();
        running.is_in_game = false;
        self.running = Some(running);
        Ok(())
    }

    /// The CPU time used since the last call.
    pub(crate) fn take_cpu_time(&mut self, processes: &ProcessTable) -> Duration {
        let running = self.running.as_mut().map(|running| running.settle_cpu_time(processes));
        std::mem::take(&mut self.cpu_time_owed) + running.unwrap_or_default()
    }

    fn take_running(&mut self) -> Result<Running, Fault> {
        if let Some(running) = self.running.take() {
            return Ok(running);
        }
        let driver: Box<dyn Driver> = match self.protocol {
            Protocol::Gtp => Box::<gtp::Gtp>::default(),
            Protocol::Nboard => Box::<nboard::Nboard>::default(),
            Protocol::Gomocup => Box::<gomocup::Gomocup>::default(),
            Protocol::Bot => Box::new(bot::Bot),
        };
        let process = launch::launch(self.protocol, &self.words, self.log.clone())?;
        let cpu_time_settled = Duration::ZERO;
        Ok(Running { process, driver, has_answered: false, is_in_game: false, cpu_time_settled })
    }

    /// Chooses a move in a game that need not continue the last one asked about. Once `stop` is set
    /// it returns promptly.
    pub fn choose(&mut self, game: &Game, limits: &Limits, stop: &Stop) -> Result<Move, Fault> {
        game.to_move().ok_or_else(Fault::game_over)?;
        if game.position().must_pass() {
            return Ok(Move::Pass);
        }
        if !self.protocol.suits(game.rules()) {
            return Err(Fault::unplayable(|lang| match self.protocol {
                Protocol::Gomocup => lang.protocol_for_gomoku(),
                protocol => lang.protocol_for_othello(protocol.name()),
            }));
        }
        let mut running = self.take_running()?;
        let answer = self.request_move(&mut running, game, limits, stop);
        match answer.and_then(|played| judge(game, played)) {
            Ok(played) => {
                self.running = Some(running);
                Ok(played)
            }
            // Not every protocol can interrupt a search, and after a fault the program's state
            // is anybody's guess. Either way it is killed, and the next move starts another.
            Err(fault) => {
                self.cpu_time_owed += running.settle_cpu_time(&ProcessTable::default());
                Err(match fault {
                    Fault::Forfeit(Cause::Crash, _) => running.process.crash(),
                    _ => fault,
                })
            }
        }
    }

    fn request_move(
        &self,
        running: &mut Running,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
    ) -> Result<Move, Fault> {
        let time = match (self.protocol, limits.time()) {
            (Protocol::Gtp, Some(time)) => gtp::whole_seconds(time),
            (_, time) => time.unwrap_or_default(),
        };
        let for_move = time.saturating_add(self.timeouts.margin);
        let with_startup = for_move.max(self.timeouts.startup);

        let allowed = if running.is_in_game { for_move } else { with_startup };
        let exchange = &mut Exchange::new(&mut running.process, allowed, stop);
        running.driver.prepare(exchange, game, limits)?;
        // An engine has now shown that it is ready, and what that took is not thinking time.
        // A bot shows it only with its first move.
        if !running.is_in_game && self.protocol != Protocol::Bot {
            running.has_answered = true;
            running.settle_cpu_time(&ProcessTable::default());
        }
        running.is_in_game = true;

        let allowed = if running.has_answered { for_move } else { with_startup };
        let exchange = &mut Exchange::new(&mut running.process, allowed, stop);
        let played = running.driver.ask(exchange, game)?;
        running.has_answered = true;
        Ok(played)
    }
}

/// A forbidden point in Renju gets through: it stands, and loses by the rules.
fn judge(game: &Game, played: Move) -> Result<Move, Fault> {
    match game.position().check(played) {
        Ok(()) | Err(MoveError::Forbidden(_)) => Ok(played),
        Err(error) => Err(Fault::bad_move(&game.rules().move_name(played), error)),
    }
}

impl Running {
    fn settle_cpu_time(&mut self, processes: &ProcessTable) -> Duration {
        let total = processes.cpu_time(self.process.id());
        total.saturating_sub(std::mem::replace(&mut self.cpu_time_settled, total))
    }
}

impl Drop for Outside {
    /// A program in good standing gets a moment to save its files.
    fn drop(&mut self) {
        if let Some(Running { process, driver, .. }) = &mut self.running {
            if let Some(quit_command) = driver.quit_command() {
                process.send(quit_command);
            }
            process.close_input();
            process.await_exit();
        }
    }
}
