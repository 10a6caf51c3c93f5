//! Options that mean the same in every command.

use std::time::Duration;

use clap::Args;
use sanban_app::player::Spec;
use sanban_app::setup::duration;
use sanban_app::text::Lang;
use sanban_core::Limits;

/// A wrong command line: exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

#[derive(Args)]
pub struct PlayerOptions {
    /// Players in seat order, such as human,3xlevel5: human, first, random, greedy, minimax,
    /// level1 to level10, or a program as bot:, gtp:, nboard: or gomocup:COMMAND
    #[arg(long, value_name = "LIST", conflicts_with = "player")]
    players: Option<String>,
    /// One seat's player; repeat it for each seat. Its command may hold commas
    #[arg(long, value_name = "PLAYER")]
    player: Vec<String>,
}

impl PlayerOptions {
    /// The players named, if any are.
    pub fn specs(&self, lang: Lang) -> Result<Option<Vec<Spec>>, Usage> {
        let specs = match &self.players {
            Some(list) => Spec::parse_list(list, lang),
            None if self.player.is_empty() => return Ok(None),
            None => self.player.iter().map(|player| Spec::parse(player, lang)).collect(),
        };
        specs.map(Some).map_err(Usage)
    }
}

#[derive(Args)]
pub struct SearchOptions {
    /// The most time for a move, such as 100ms or 2s (level10 takes 1s by default)
    #[arg(long, value_parser = duration)]
    pub time: Option<Duration>,
    /// The most threads for a search
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Seed for chance; the same seed repeats a game (default: a new one each time)
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SearchOptions {
    /// `limits`, with what these options set.
    pub fn apply(&self, mut limits: Limits) -> Limits {
        limits = self.time.map_or(limits, |time| limits.with_time(time));
        limits = self.threads.map_or(limits, |threads| limits.with_threads(threads.into()));
        self.seed.map_or(limits, |seed| limits.with_seed(seed))
    }
}
