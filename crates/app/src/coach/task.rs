//! The work that the coach gives an engine, and what comes of it.

use std::time::Duration;

use sanban_core::{Analysis, Engine, Game, Limits, Move, Opponent, Position, Stop};
use serde::{Deserialize, Serialize};

use super::{Attempt, Exercise, Focus, Line, Probe, Probed, Reason, Review, Verdict};
use crate::record::as_record;

/// How long live values go on deepening, so that a forgotten window does not keep a core busy.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(30);
/// A few milliseconds: enough for a mood.
const GLANCE_NODES: u64 = 20_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Hint(#[serde(with = "as_record")] Game, Limits),
    /// A quick look, for the opponent's remarks.
    Glance(#[serde(with = "as_record")] Game),
    /// The values of the moves in focus, again and again as the search deepens.
    Values(#[serde(with = "as_record")] Game, Limits, Focus),
    Probe(#[serde(with = "as_record")] Game, Probe),
    /// The verdicts that a review still lacks.
    Review(Review),
    /// A move tried in an exercise, which stands as the game does.
    Attempt(Exercise, #[serde(with = "as_record")] Game, Move),
    Solution(Exercise, #[serde(with = "as_record")] Game),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Hint(Tip),
    Glance(Analysis),
    Values {
        analysis: Analysis,
        is_last: bool,
    },
    Verdict(usize, Box<Verdict>),
    Attempt(Attempt),
    Probed(Probe, Probed),
    /// The engine broke down, with this message.
    Failed(String),
}

/// A good move, with why it is good where that can be said.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tip {
    pub line: Line,
    pub reason: Option<Reason>,
}

impl Tip {
    pub(super) fn of(position: &Position, line: Line, engine: &mut Engine, stop: &Stop) -> Self {
        Self { reason: Reason::for_move(position, &line, engine, stop), line }
    }

    pub fn first_move(&self) -> Move {
        self.line.first()
    }
}

impl Task {
    /// Does the work. Whatever is found once `stop` is set is not to be trusted.
    pub fn run(self, engine: &mut Engine, stop: &Stop, found: &mut dyn FnMut(Finding)) {
        let mut think =
            |position: &Position, limits: Limits, progress: &mut dyn FnMut(&Analysis)| {
                engine.think(position, Opponent::STRONGEST, &limits, stop, progress)
            };
        let last = match self {
            Self::Hint(game, limits) => {
                let best = think(game.position(), limits, &mut |_| {});
                let line = best.map(|analysis| analysis.lines()[0].clone());
                line.map(|line| Finding::Hint(Tip::of(game.position(), line, engine, stop)))
            }
            Self::Glance(game) => {
                let limits = Limits::new().with_nodes(GLANCE_NODES).with_lines(2);
                think(game.position(), limits, &mut |_| {}).map(Finding::Glance)
            }
            Self::Values(game, limits, focus @ Focus::Without(_)) => {
                let limits = limits.with_time(LONGEST_ANALYSIS).with_lines(usize::MAX);
                let values = |all: &Analysis, is_last| {
                    Some(Finding::Values { analysis: focus.filter(all, usize::MAX)?, is_last })
                };
                let last = think(game.position(), limits, &mut |all| {
                    values(all, false).into_iter().for_each(&mut *found);
                });
                last.and_then(|all| values(&all, true))
            }
            Self::Values(game, limits, focus) => {
                // Each round has twice the time of the last, and a limit on depth keeps the book out.
                let mut halvings = 8;
                loop {
                    let limits =
                        limits.with_depth(u8::MAX).with_time(LONGEST_ANALYSIS / (1 << halvings));
                    let analysis = focus.search_each(game.position(), &limits, |after, limits| {
                        think(after, *limits, &mut |_| {})
                    });
                    let is_last = halvings == 1 || stop.is_set();
                    match analysis.map(|analysis| Finding::Values { analysis, is_last }) {
                        Some(values) if !is_last => found(values),
                        last => break last,
                    }
                    halvings -= 1;
                }
            }
            Self::Probe(game, probe) => {
                let probed = probe.run(game.position(), engine, stop);
                probed.map(|probed| Finding::Probed(probe, probed))
            }
            Self::Review(mut review) => {
                return review.complete(None, engine, stop, &mut |ply, verdict| {
                    found(Finding::Verdict(ply, verdict.clone().into()));
                });
            }
            Self::Attempt(exercise, game, played) => {
                exercise.judge(&game, played, engine, stop).map(Finding::Attempt)
            }
            Self::Solution(exercise, game) => {
                exercise.solution(&game, engine, stop).map(Finding::Hint)
            }
        };
        // Somebody is waiting, so even an empty hand must be shown.
        found(last.unwrap_or_else(|| Finding::Failed("no answer".to_owned())));
    }
}
