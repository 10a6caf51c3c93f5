//! Playing games, one after another.

use std::time::Duration;

use cpu_time::ThreadTime;
use sanban_core::{EndReason, Engine, Game, Limits, Move, Opponent, Seat, Stop, Weights};

use super::plan::{Plan, Stream};
use super::results::{Forfeit, GameResult};
use crate::players::outside::{Log, Outside, ProcessTable};
use crate::players::{Cause, Fault, Spec, cores, guarded};
use sanban_app::text::Lang;

/// The hash memory that the built-in players of one game divide between them.
const MEMORY: usize = 256 << 20;

/// Why a game has no result.
pub enum Abandoned {
    Stopped,
    /// No game can be played with this player; the sentence says why.
    Unplayable(String),
}

pub struct Referee<'a> {
    plan: &'a Plan,
    stop: &'a Stop,
    lang: Lang,
    /// One for each entrant.
    contestants: Vec<Contestant>,
    /// The next game often has the same opening, and generating one takes a search.
    last_opening: Option<(usize, Game)>,
}

enum Contestant {
    BuiltIn {
        opponent: Opponent,
        weights: Option<Weights>,
        engine: Option<Box<Engine>>,
        cpu_time: Duration,
    },
    Outside(Box<Outside>),
}

impl<'a> Referee<'a> {
    /// `table` tells this referee's programs from the others' in the log.
    pub fn new(plan: &'a Plan, table: usize, log: &Log, stop: &'a Stop, lang: Lang) -> Self {
        let contestants = (1..).zip(&plan.entrants).map(|(number, entrant)| match &entrant.spec {
            Spec::Outside { protocol, command } => {
                let log = log.for_speaker(format!("table {table} player {number}"));
                let program = Outside::new(*protocol, command, entrant.timeouts, log);
                Contestant::Outside(Box::new(program))
            }
            &Spec::BuiltIn(opponent) => Contestant::BuiltIn {
                opponent,
                weights: entrant.weights.clone(),
                engine: None,
                cpu_time: Duration::ZERO,
            },
            Spec::Human => unreachable!("the command line admits no person to a match"),
        });
        Self { plan, stop, lang, contestants: contestants.collect(), last_opening: None }
    }

    /// Plays the game with this index, from 0.
    pub fn play(&mut self, index: usize) -> Result<GameResult, Abandoned> {
        let fixture = self.plan.schedule.fixture(index);
        let mut game = self.opening(fixture.opening);
        let opening = game.moves().len();
        for &player in &fixture.players {
            let started =
                self.contestants[player].start_game(MEMORY / fixture.players.len().max(2));
            started.map_err(|fault| self.unplayable(player, &fault))?;
        }

        let seed = Stream::Game(index).seeded(self.plan.seed).roll();
        let mut forfeit = None;
        while let Some(seat) = game.to_move() {
            if game.pass_if_forced() {
                continue;
            }
            let player = fixture.players[seat.index()];
            let limits = self.plan.entrants[player].limits.with_seed(seed);
            let answer = self.contestants[player].think(&game, &limits, self.stop);
            // What a player did while the match was being stopped says nothing about it.
            if self.stop.is_set() {
                return Err(Abandoned::Stopped);
            }
            forfeit = match answer.and_then(|played| enter(&mut game, played)) {
                Ok(()) => self.foul(&game, seat),
                Err(Fault::Stopped) => return Err(Abandoned::Stopped),
                Err(fault @ Fault::Unplayable(_)) => return Err(self.unplayable(player, &fault)),
                Err(Fault::Resigned) => {
                    game.resign(seat);
                    None
                }
                Err(Fault::Forfeit(cause, why)) => {
                    game.forfeit(seat);
                    Some(Forfeit::new(seat, cause, why.in_lang(self.lang).to_owned()))
                }
            };
        }

        let outcome = game.outcome().ok_or(Abandoned::Stopped)?;
        let processes = ProcessTable::default();
        let cpu_times =
            fixture.players.iter().map(|&player| self.contestants[player].end_game(&processes));
        Ok(GameResult {
            number: index + 1,
            cpu_seconds: cpu_times.map(|time| time.as_micros() as f64 / 1e6).collect(),
            players: fixture.players.iter().map(|player| player + 1).collect(),
            opening,
            moves: game.move_names(),
            winner: outcome.winner().map(|seat| seat.number().into()),
            reason: outcome.reason().name().to_owned(),
            forfeit,
        })
    }

    fn opening(&mut self, index: usize) -> Game {
        let Plan { openings, rules, seed, .. } = self.plan;
        self.last_opening.take_if(|(last, _)| *last != index);
        let generate = || (index, openings.get(index, *rules, *seed));
        self.last_opening.get_or_insert_with(generate).1.clone()
    }

    /// The forfeit, if a seat's move has lost the game as a forbidden point.
    fn foul(&self, game: &Game, seat: Seat) -> Option<Forfeit> {
        let (_, detail) = self.lang.ending(game)?;
        let is_forbidden = matches!(game.outcome()?.reason(), EndReason::Forbidden(_));
        is_forbidden.then(|| Forfeit::new(seat, Cause::ForbiddenPoint, detail))
    }

    fn unplayable(&self, player: usize, fault: &Fault) -> Abandoned {
        Abandoned::Unplayable(self.lang.about_player(player + 1, &fault.describe(self.lang)))
    }
}

fn enter(game: &mut Game, played: Move) -> Result<(), Fault> {
    game.referee(played).map_err(|error| Fault::bad_move(&game.rules().move_name(played), error))
}

impl Contestant {
    fn start_game(&mut self, memory: usize) -> Result<(), Fault> {
        match self {
            // An engine of its own, and a fresh one: what it remembers changes how it plays, and
            // a game must not depend on those before it.
            Self::BuiltIn { weights, engine, .. } => {
                *engine = Some(Engine::with_memory(memory).with_weights(weights.clone()).into());
                Ok(())
            }
            Self::Outside(program) => program.start_game(),
        }
    }

    fn think(&mut self, game: &Game, limits: &Limits, stop: &Stop) -> Result<Move, Fault> {
        match self {
            Self::BuiltIn { opponent, engine, cpu_time, .. } => {
                let engine = engine.as_mut().ok_or_else(Fault::game_over)?;
                let started = ThreadTime::try_now();
                let analysis = guarded(engine, |engine| {
                    engine.think(game.position(), *opponent, limits, stop, &mut |_| {})
                });
                // Helper threads cannot be told from those of other games. They work as long as
                // this one does.
                let threads = match limits.threads() {
                    wanted @ 2.. if *opponent == Opponent::STRONGEST => wanted.min(cores()),
                    _ => 1,
                };
                let used = started.and_then(|started| started.try_elapsed()).unwrap_or_default();
                *cpu_time += used * threads as u32;
                let crash = |panic: String| Fault::forfeit(Cause::Crash, |_| panic.clone());
                Ok(analysis.map_err(crash)?.ok_or_else(Fault::game_over)?.best())
            }
            Self::Outside(program) => program.choose(game, limits, stop),
        }
    }

    /// Gives the CPU time of the game.
    fn end_game(&mut self, processes: &ProcessTable) -> Duration {
        match self {
            Self::BuiltIn { engine, cpu_time, .. } => {
                *engine = None;
                std::mem::take(cpu_time)
            }
            Self::Outside(program) => program.take_cpu_time(processes),
        }
    }
}
