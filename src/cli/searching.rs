//! What `solve` and `analyze` share: their limits, their progress and the naming of lines.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use sanban_app::coach::Focus;
use sanban_app::text::{Lang, Wording, quoted};
use sanban_core::{Analysis, Engine, Line, Position, Rules, Value, Weights};

use super::options::Usage;
use super::{stderr, weights};

/// Where standard error is a log, only a search this long reports its progress.
const QUIET_TIME: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct FocusOptions {
    /// Search only these moves, such as f5,d3
    #[arg(long, value_name = "MOVES")]
    only: Option<String>,
    /// Search all moves but these
    #[arg(long, value_name = "MOVES", conflicts_with = "only")]
    without: Option<String>,
}

impl FocusOptions {
    /// There is none where the game is over.
    pub fn of(&self, position: &Position, lang: Lang) -> Result<Option<Focus>, Usage> {
        let given = self.only.as_ref().or(self.without.as_ref());
        let Some(names) = given.filter(|_| position.to_move().is_some()) else { return Ok(None) };
        let read = |name: &str| {
            let played = position.rules().parse_move(name).ok();
            played
                .filter(|&it| position.check(it).is_ok())
                .ok_or_else(|| Usage(lang.not_a_legal_move(&quoted(name))))
        };
        let moves = names
            .split([',', ' '])
            .filter(|it| !it.is_empty())
            .map(read)
            .collect::<Result<_, _>>()?;
        let focus = if self.only.is_some() { Focus::Only(moves) } else { Focus::Without(moves) };
        if focus.moves(position).is_empty() {
            Err(Usage(lang.no_move_left()))
        } else {
            Ok(Some(focus))
        }
    }
}

#[derive(Args)]
pub struct EngineOptions {
    /// The most memory for hash tables, such as 64MB or 2GB (default 128MB)
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    hash: Option<usize>,
    /// Evaluate with the weights in this file, as a trainer wrote it
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl EngineOptions {
    /// The engine, and the weights that it was given.
    pub fn engine(&self, lang: Lang) -> Result<(Engine, Option<Weights>)> {
        let weights = self.weights.as_deref().map(|path| weights::read(path, lang)).transpose()?;
        let engine = self.hash.map_or_else(Engine::new, Engine::with_memory);
        Ok((engine.with_weights(weights.clone()), weights))
    }
}

/// Reads a size in megabytes or gigabytes. A bare number is megabytes.
fn bytes(text: &str) -> Result<usize, Wording> {
    let unit = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let unit_bytes: Option<usize> = match unit.trim().to_ascii_lowercase().as_str() {
        "" | "m" | "mb" | "mib" => Some(1 << 20),
        "g" | "gb" | "gib" => Some(1 << 30),
        _ => None,
    };
    let count = text[..text.len() - unit.len()].parse().ok().filter(|&count| count > 0);
    let bytes = count.zip(unit_bytes).and_then(|(count, unit)| unit.checked_mul(count));
    bytes.ok_or_else(|| Wording::new(Lang::memory_needs_unit))
}

/// Runs the search of the input's position `number`, showing its progress on standard error.
/// Returns its result and the seconds it took.
pub fn watched<T>(
    number: usize,
    rules: &Rules,
    lang: Lang,
    search: impl FnOnce(&mut dyn FnMut(&Analysis)) -> T,
) -> (T, f64) {
    let spinner = io::stderr().is_terminal().then(|| {
        let spinner = ProgressBar::new_spinner().with_message(lang.searching_position(number));
        spinner.set_style(stderr::bar_style("{elapsed:>4} {wide_msg}"));
        spinner.enable_steady_tick(Duration::from_millis(250));
        spinner
    });
    let started = Instant::now();
    let result = search(&mut |analysis| {
        let (best, value) = (rules.move_name(analysis.best()), value_text(analysis.value(), lang));
        let text = lang.search_so_far(number, &analysis.depth_label(), &best, &value);
        match &spinner {
            Some(spinner) => spinner.set_message(text),
            None if started.elapsed() >= QUIET_TIME => stderr::note(&text),
            None => {}
        }
    });
    let seconds = started.elapsed().as_secs_f64();
    spinner.inspect(ProgressBar::finish_and_clear);
    (result, seconds)
}

pub fn move_names(rules: &Rules, line: &Line) -> Vec<String> {
    line.moves().iter().map(|&played| rules.move_name(played)).collect()
}

pub fn value_text(value: Value, lang: Lang) -> String {
    match value {
        Value::Estimate(estimate) => format!("{estimate:+.2}"),
        Value::Margin(margin) => lang.exact_margin(margin),
        Value::Win(plies) => lang.win_by_ply(plies),
        Value::Loss(plies) => lang.loss_by_ply(plies),
        Value::Draw => lang.drawn(),
        _ => "?".to_owned(),
    }
}

/// What a value proves for the side to move.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Loss,
    Draw,
    Unknown,
}

impl Verdict {
    pub fn of(value: Value) -> Self {
        match value {
            Value::Win(_) | Value::Margin(1..) => Self::Win,
            Value::Loss(_) | Value::Margin(..0) => Self::Loss,
            Value::Draw | Value::Margin(0) => Self::Draw,
            _ => Self::Unknown,
        }
    }
}
