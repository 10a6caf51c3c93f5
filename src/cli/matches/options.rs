//! The options of `match`, and the plan that they describe.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use clap::{Args, value_parser};
use sanban_app::player::Spec;
use sanban_app::setup::duration;
use sanban_app::text::{Lang, Wording};
use sanban_arena::matches::{Entrant, Openings, Plan, Schedule, Shard};
use sanban_arena::players::outside::{self, Timeouts};
use sanban_arena::statistics::Sprt;
use sanban_core::{GameKind, GomokuRule, Limits, Rules};
use sanban_rules::RuleOptions;

use crate::cli::options::{PlayerOptions, Usage};
use crate::cli::rules::{RuleArguments, game};
use crate::cli::weights;
use crate::native::files;

const USUAL_GAMES: u32 = 100;
/// Enough for a sequential test to end by itself.
const MOST_SPRT_GAMES: u32 = 100_000;

const EXAMPLES: &str = "\
Examples:
  sanban match othello --players 'bot:python3 bot.py,level2' --games 200
  sanban match othello --players level10,nboard:./ntest --time 1=50ms --depth 2=14
  sanban match gomoku --players level10,2xgreedy --time 100ms --games 150
  sanban match --report part-*.jsonl";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The game
    #[arg(ignore_case = true, value_parser = game(), required_unless_present = "report")]
    game: Option<GameKind>,
    #[command(flatten)]
    players: PlayerOptions,
    /// The number of games in all (default 100, or with --sprt as many as it takes)
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: Option<u32>,
    /// Stop once it is settled whether the first player leads by ELO0 or by ELO1 (default 0,10)
    #[arg(
        long, value_name = "ELO0,ELO1[,ALPHA,BETA]", value_parser = sprt,
        num_args = 0..=1, default_missing_value = "0,10"
    )]
    pub sprt: Option<Sprt>,
    /// The number of games played at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    pub concurrency: u16,
    /// Seed for openings and built-in players (default: that of the results file, or a new one)
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print JSON: a line for each game, and a last one for the report
    #[arg(long)]
    pub json: bool,

    /// A trainer's file of weights for the built-in players, or as 2=FILE for player 2
    #[arg(long, value_name = "[P=]FILE", value_parser = file_for_player)]
    weights: Vec<ForPlayer<PathBuf>>,

    #[command(flatten)]
    rules: RuleArguments,

    /// A file with an opening a line: transcripts, an XOT list or Gomocup offsets
    #[arg(long, value_name = "FILE", help_heading = "Openings")]
    openings: Option<PathBuf>,
    /// Take the file's openings in an order drawn from the seed
    #[arg(long, requires = "openings", help_heading = "Openings")]
    shuffle: bool,
    /// The length of generated openings; 0 plays every game from the start
    #[arg(long, value_name = "N", conflicts_with = "openings", help_heading = "Openings")]
    opening_plies: Option<u8>,

    /// The time for a move, such as 100ms. As 2=100ms it is for player 2, and a player with a
    /// time, nodes or depth of its own takes none of the common ones
    #[arg(long, value_name = "[P=]TIME", value_parser = for_player(duration), help_heading = "Limits")]
    time: Vec<ForPlayer<Duration>>,
    /// The positions that a search may visit
    #[arg(long, value_name = "[P=]N", value_parser = for_player(nodes), help_heading = "Limits")]
    nodes: Vec<ForPlayer<u64>>,
    /// The plies that a search may look ahead
    #[arg(long, value_name = "[P=]N", value_parser = for_player(up_to_255), help_heading = "Limits")]
    depth: Vec<ForPlayer<u8>>,
    /// The threads that a search may use (default 1)
    #[arg(long, value_name = "[P=]N", value_parser = for_player(up_to_255), help_heading = "Limits")]
    threads: Vec<ForPlayer<u8>>,
    /// How long a program may take beyond its time before it loses (default 1s; without a time,
    /// 10s; with only nodes or depth, 60s)
    #[arg(long, value_name = "TIME", value_parser = duration, help_heading = "Limits")]
    margin: Option<Duration>,
    /// How long a program may take to start, and to get ready for each game
    #[arg(long, value_name = "TIME", value_parser = duration, default_value = "10s", help_heading = "Limits")]
    startup: Duration,

    /// Append each finished game to this file, and resume the match that it already holds
    #[arg(long, value_name = "FILE", help_heading = "Files")]
    pub results: Option<PathBuf>,
    /// Play only the Kth of N equal shares of the match
    #[arg(
        long, value_name = "K/N", value_parser = shard, requires = "seed", conflicts_with = "sprt",
        help_heading = "Files"
    )]
    pub shard: Option<Shard>,
    /// Play nothing, and make one report of these results files
    #[arg(
        long, value_name = "FILE", num_args = 1.., help_heading = "Files",
        conflicts_with_all = ["players", "player", "games", "results", "shard", "openings", "seed"]
    )]
    pub report: Vec<PathBuf>,
    /// Append all that is said to and by outside programs to this file
    #[arg(long, value_name = "FILE", help_heading = "Files")]
    pub log: Option<PathBuf>,
}

impl Options {
    /// The match, but for its seed, which a results file may yet supply.
    pub fn plan(&self, lang: Lang) -> anyhow::Result<Plan> {
        let specs = self.players.specs(lang)?.unwrap_or_default();
        let rules = self.rules(specs.len(), lang).map_err(Usage)?;
        let mut entrants = self.entrants(specs, &rules, lang).map_err(Usage)?;
        for (number, entrant) in (1..).zip(&mut entrants) {
            let own = pick(&self.weights, Some(number));
            let is_built_in = matches!(entrant.spec, Spec::BuiltIn(_));
            ensure!(is_built_in || own.is_none(), Usage(lang.weights_need_built_in(number)));
            if let Some(path) = own.or(pick(&self.weights, None)).filter(|_| is_built_in) {
                entrant.weights = Some(weights::read(&path, lang)?);
                weights::check(entrant.weights.as_ref(), &rules, lang)?;
            }
        }
        let schedule = Schedule::new(entrants.len(), rules.seats().into())
            .ok_or_else(|| Usage(lang.too_many_lineups(entrants.len(), rules.seats())))?;
        let openings = match &self.openings {
            Some(path) => Openings::read(path, rules, lang).map_err(|why| anyhow!(why))?,
            None => Openings::generated(&rules, self.opening_plies.map(usize::from)),
        };
        let usual = if self.sprt.is_some() { MOST_SPRT_GAMES } else { USUAL_GAMES } as usize;
        let usual = usual.next_multiple_of(schedule.games_per_opening());
        let games = self.games.map_or(usual, |games| games as usize);
        Ok(Plan { rules, entrants, schedule, openings, seed: 0, games })
    }

    /// Refuses an output that is also an input, a player's own file or the other output.
    pub fn check_files(&self, plan: &Plan, lang: Lang) -> Result<(), Usage> {
        let words = plan.entrants.iter().flat_map(|entrant| match &entrant.spec {
            Spec::Outside { command, .. } => outside::words(command),
            Spec::Human | Spec::BuiltIn(_) => Vec::new(),
        });
        let programs = words.map(PathBuf::from).filter(|path| path.is_file());
        let mut used: Vec<_> = programs.map(|path| ("--players", path)).collect();
        used.extend(self.openings.clone().map(|path| ("--openings", path)));
        used.extend(self.weights.iter().map(|given| ("--weights", given.value.clone())));
        for (output, path) in [("--results", &self.results), ("--log", &self.log)] {
            let Some(path) = path else { continue };
            let is_same = |other| {
                files::is_same(other, path) || files::resolve(other) == files::resolve(path)
            };
            if let Some((other, _)) = used.iter().find(|(_, other)| is_same(other)) {
                let name = path.display().to_string();
                return Err(Usage(lang.output_is_in_use(output, &name, other)));
            }
            used.push((output, path.clone()));
        }
        Ok(())
    }

    pub fn set_seed(&self, plan: &mut Plan, seed: u64) {
        plan.seed = seed;
        if self.shuffle {
            plan.openings.shuffle(seed);
        }
    }

    fn rules(&self, players: usize, lang: Lang) -> Result<Rules, String> {
        let given = self.rules.options();
        let Some(game) = self.game.filter(|_| players >= 2 && given.seats != Some(1)) else {
            return Err(lang.match_needs_players());
        };
        if self.sprt.is_some() && players != 2 {
            return Err(lang.sprt_needs_two());
        }
        // As in `play`, everybody gets a seat where the game allows it.
        let seats_all = game == GameKind::Gomoku
            && given.rule != Some(GomokuRule::Renju)
            && given.opening.is_none()
            && !given.swap2;
        let seats = u16::try_from(players).ok().filter(|_| seats_all);
        let rules = given
            .or(RuleOptions { seats, ..RuleOptions::default() })
            .rules(game)
            .map_err(|error| lang.rules_error(error))?;
        if players < rules.seats().into() {
            return Err(lang.too_few_players(players, rules.seats()));
        }
        Ok(rules)
    }

    fn entrants(
        &self,
        specs: Vec<Spec>,
        rules: &Rules,
        lang: Lang,
    ) -> Result<Vec<Entrant>, String> {
        let highest = [
            ("--time", highest_player(&self.time)),
            ("--nodes", highest_player(&self.nodes)),
            ("--depth", highest_player(&self.depth)),
            ("--threads", highest_player(&self.threads)),
            ("--weights", highest_player(&self.weights)),
        ];
        if let Some(&(option, number)) = highest.iter().find(|&&(_, number)| number > specs.len()) {
            return Err(lang.no_such_player(option, number, specs.len()));
        }
        let enter = |(number, spec): (usize, Spec)| {
            if spec.is_human() {
                return Err(lang.match_without_people());
            }
            spec.check(rules, lang)?;
            let limits = self.limits(number);
            let usual_margin = match limits {
                _ if limits.time().is_some() => 1,
                _ if limits.nodes().is_some() || limits.depth().is_some() => 60,
                _ => 10,
            };
            let margin = self.margin.unwrap_or(Duration::from_secs(usual_margin));
            let timeouts = Timeouts { startup: self.startup, margin };
            Ok(Entrant { spec, limits, weights: None, timeouts })
        };
        (1..).zip(specs).map(enter).collect()
    }

    fn limits(&self, number: usize) -> Limits {
        let given = |to| (pick(&self.time, to), pick(&self.nodes, to), pick(&self.depth, to));
        let (time, nodes, depth) = match given(Some(number)) {
            (None, None, None) => given(None),
            own => own,
        };
        let threads = pick(&self.threads, Some(number)).or(pick(&self.threads, None));
        let limits = Limits::new().with_threads(threads.unwrap_or(1).into());
        let limits = time.map_or(limits, |time| limits.with_time(time));
        let limits = nodes.map_or(limits, |nodes| limits.with_nodes(nodes));
        depth.map_or(limits, |depth| limits.with_depth(depth))
    }
}

/// A value for the player with this number, or for all.
#[derive(Clone, Copy)]
struct ForPlayer<T> {
    player: Option<usize>,
    value: T,
}

fn pick<T: Clone>(given: &[ForPlayer<T>], player: Option<usize>) -> Option<T> {
    given.iter().rfind(|given| given.player == player).map(|given| given.value.clone())
}

fn highest_player<T>(given: &[ForPlayer<T>]) -> usize {
    given.iter().filter_map(|given| given.player).max().unwrap_or(0)
}

fn for_player<T>(
    read: fn(&str) -> Result<T, Wording>,
) -> impl Fn(&str) -> Result<ForPlayer<T>, Wording> + Clone {
    move |text| match text.split_once('=') {
        None => Ok(ForPlayer { player: None, value: read(text)? }),
        Some((player, value)) => {
            let player =
                positive(player).ok_or_else(|| Wording::new(Lang::player_before_equals))?;
            Ok(ForPlayer { player: Some(player), value: read(value)? })
        }
    }
}

/// A path may have a = of its own.
fn file_for_player(text: &str) -> Result<ForPlayer<PathBuf>, String> {
    for_player(|path| Ok(path.into()))(text)
        .or_else(|_| Ok(ForPlayer { player: None, value: text.into() }))
}

fn positive<T: FromStr + PartialOrd + Default>(text: &str) -> Option<T> {
    text.parse().ok().filter(|number| *number > T::default())
}

fn nodes(text: &str) -> Result<u64, Wording> {
    positive(text).ok_or_else(|| Wording::new(|lang| lang.whole_number_from("1")))
}

fn up_to_255(text: &str) -> Result<u8, Wording> {
    positive(text).ok_or_else(|| Wording::new(|lang| lang.whole_number_between("1", "255")))
}

fn sprt(text: &str) -> Result<Sprt, Wording> {
    text.parse().map_err(|()| Wording::new(Lang::sprt_figures))
}

fn shard(text: &str) -> Result<Shard, Wording> {
    text.parse().map_err(|()| Wording::new(Lang::shard_figures))
}
