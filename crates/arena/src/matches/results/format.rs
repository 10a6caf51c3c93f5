//! The lines of a results file. Their fields are a promise: `docs/matches.md` lists them.

use std::hash::Hasher;

use fnv::FnvHasher;
use sanban_core::{GameKind, Rules, Seat, Weights};
use sanban_rules::RuleOptions;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::matches::{Entrant, Plan};
use crate::players::Cause;

pub const FORMAT: &str = "sanban-match";
pub const VERSION: u32 = 1;

/// The line that says which match the games after it belong to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
    pub game: GameKind,
    #[serde(flatten)]
    pub rules: RuleOptions,
    pub players: Vec<PlayerEntry>,
    pub openings: String,
    pub seed: u64,
    /// The only thing that may change when a match is resumed.
    pub games: usize,
}

/// A player and its limits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerEntry {
    pub name: String,
    pub player: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nodes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<u8>,
    pub threads: usize,
    /// A hash of the file of weights that it was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<String>,
}

fn fingerprint(weights: &Weights) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(weights.bytes());
    format!("{:016x}", hasher.finish())
}

impl Header {
    pub fn of(plan: &Plan) -> Self {
        let entry = |entrant: &Entrant| PlayerEntry {
            name: plan.name_of(entrant),
            player: entrant.spec.to_string(),
            seconds: entrant.limits.time().map(|time| time.as_micros() as f64 / 1e6),
            nodes: entrant.limits.nodes(),
            depth: entrant.limits.depth(),
            threads: entrant.limits.threads(),
            weights: entrant.weights.as_ref().map(fingerprint),
        };
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            game: plan.rules.kind(),
            rules: RuleOptions::of(&plan.rules),
            players: plan.entrants.iter().map(entry).collect(),
            openings: plan.openings.fingerprint(),
            seed: plan.seed,
            games: plan.games,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules.rules(self.game).expect("a header's rules are checked when it is read")
    }

    /// The first option that makes `other` another match, as it stands here and as it stands there.
    pub fn difference(&self, other: &Self) -> Option<(String, String)> {
        self.options().into_iter().zip(other.options()).find(|(ours, theirs)| ours != theirs)
    }

    /// What makes the match, in the words of the command line.
    fn options(&self) -> Vec<String> {
        fn option(name: &str, value: impl Serialize) -> String {
            match serde_json::json!(value) {
                Value::Null => format!("{name} -"),
                Value::String(text) => format!("{name} {text}"),
                value => format!("{name} {value}"),
            }
        }
        let RuleOptions {
            size,
            rule,
            seats,
            teams,
            win,
            opening,
            swap2: _,
            handicap,
            first,
            limit,
        } = RuleOptions::of(&self.rules());
        let players: Vec<_> = self.players.iter().map(|entry| entry.player.as_str()).collect();
        let mut options = vec![
            option("match", self.game),
            option("--size", size),
            option("--rule", rule),
            option("--seats", seats),
            option("--teams", teams),
            option("--win", win),
            option("--opening", opening),
            option("--handicap", handicap),
            option("--first", first),
            option("--limit", limit),
            option("--players", players.join(",")),
            option("--seed", self.seed),
            option("--openings", format!("({})", self.openings)),
        ];
        for (number, entry) in (1..).zip(&self.players) {
            options.extend([
                option("--time", entry.seconds.map(|seconds| format!("{number}={seconds}s"))),
                option("--nodes", entry.nodes.map(|nodes| format!("{number}={nodes}"))),
                option("--depth", entry.depth.map(|depth| format!("{number}={depth}"))),
                option("--threads", format!("{number}={}", entry.threads)),
                option(
                    "--weights",
                    entry.weights.as_ref().map(|hash| format!("{number}=({hash})")),
                ),
            ]);
        }
        options
    }
}

/// A finished game. Games, players and seats count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub number: usize,
    /// The player in each seat.
    pub players: Vec<usize>,
    /// How many of the moves were the opening.
    pub opening: usize,
    pub moves: Vec<String>,
    /// A seat.
    pub winner: Option<usize>,
    pub reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// For each seat.
    pub cpu_seconds: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    pub seat: usize,
    pub cause: Cause,
    /// For people, in the language of the run that played the game.
    pub detail: String,
}

impl Forfeit {
    pub fn new(seat: Seat, cause: Cause, detail: String) -> Self {
        Self { seat: seat.number().into(), cause, detail }
    }
}
