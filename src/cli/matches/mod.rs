//! `sanban match`.

mod options;
mod progress;
mod report;

use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Error, Result};
use sanban_app::setup::fresh_seed;
use sanban_app::text::Lang;
use sanban_arena::matches::{self, Header, Plan, Results, ResultsFile, Shard};
use sanban_arena::players::outside::Log;
use sanban_arena::statistics::Tally;
use sanban_core::Stop;

pub use self::options::Options;
use self::progress::Progress;
use self::report::Report;
use super::interrupt::Interrupt;
use super::options::Usage;
use super::stderr;

/// A sequential test that has heard nothing new for so many pairs would never end.
const MOST_REPEATS: usize = 100;

pub fn run(options: &Options, lang: Lang) -> Result<()> {
    if options.report.is_empty() { play(options, lang) } else { merge(options, lang) }
}

fn play(options: &Options, lang: Lang) -> Result<()> {
    let mut plan = options.plan(lang)?;
    options.check_files(&plan, lang)?;
    let (mut file, earlier) = resume(options, &mut plan, lang)?;
    // The log may be a link to a results file that has only now come to exist.
    options.check_files(&plan, lang)?;
    let log = open_log(options, lang)?;
    let tables = options.concurrency.into();
    // A sequential test has no set length for its openings and seats to fit.
    plan.warnings(tables, options.sprt.is_none(), lang)
        .iter()
        .for_each(|warning| stderr::warn(warning, lang));

    let header = Header::of(&plan);
    let mut tally = Tally::of(&header, earlier.games.values());
    let is_settled = |tally: &Tally| {
        let is_stuck = options.games.is_none() && tally.repeats.in_a_row >= MOST_REPEATS;
        options.sprt.is_some_and(|test| is_stuck || test.verdict(&tally.distinct_pairs).is_some())
    };
    let shard = options.shard.unwrap_or(Shard::WHOLE);
    let is_due = |&index: &usize| {
        shard.has_round(plan.schedule.round(index)) && !earlier.games.contains_key(&(index + 1))
    };
    let planned = if is_settled(&tally) { 0 } else { plan.games };
    let games: Vec<usize> = (0..planned).filter(is_due).collect();

    let stop = Stop::new();
    let interrupt = Interrupt::watch(&stop);
    let mut progress = Progress::new(games.len(), lang);
    matches::run(&plan, &games, tables, &log, &stop, lang, |record| {
        if let Some(file) = &mut file {
            file.append(&record, lang).map_err(Error::msg)?;
        }
        tally.add(&record);
        progress.game_over(&record, &header, &tally, options.sprt);
        if options.json {
            let line = serde_json::to_string(&record)?;
            progress.suspend(|| writeln!(io::stdout(), "{line}"))?;
        }
        Ok(if is_settled(&tally) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    drop(progress);

    let printed = print(&header, &tally, options, lang);
    if interrupt.has_come() {
        stderr::note(&if file.is_some() {
            lang.match_interrupted_resumable()
        } else {
            lang.match_interrupted()
        });
    }
    interrupt.pass_on();
    printed
}

/// Seeds the plan, and opens the results file with the games that it already holds.
fn resume(
    options: &Options,
    plan: &mut Plan,
    lang: Lang,
) -> Result<(Option<ResultsFile>, Results)> {
    let Some(path) = &options.results else {
        options.set_seed(plan, options.seed.unwrap_or_else(fresh_seed));
        return Ok((None, Results::default()));
    };
    let (mut file, mut earlier) = ResultsFile::open(path, lang).map_err(Error::msg)?;
    let stored_seed = earlier.header.as_ref().map(|header| header.seed);
    options.set_seed(plan, options.seed.or(stored_seed).unwrap_or_else(fresh_seed));

    let (name, header) = (path.display().to_string(), Header::of(plan));
    let is_known = earlier.header.as_ref().is_some_and(|known| known.games >= header.games);
    let mismatch = |cause: String| Error::msg(lang.results_of_another_match(&name, &cause));
    earlier.confirm(&header, lang).map_err(mismatch)?;
    if !is_known {
        file.begin_with(header);
    }
    if !earlier.games.is_empty() {
        stderr::note(&lang.resuming(&name, earlier.games.len()));
    }
    Ok((Some(file), earlier))
}

fn open_log(options: &Options, lang: Lang) -> Result<Log> {
    let Some(path) = &options.log else { return Ok(Log::default()) };
    let file = File::options().append(true).create(true).open(path);
    let name = path.display().to_string();
    file.map(Log::new).map_err(|error| Error::msg(lang.cannot_write_file(&name, &error)))
}

fn merge(options: &Options, lang: Lang) -> Result<()> {
    let results = Results::read(&options.report, lang).map_err(Error::msg)?;
    let header = results.header.ok_or_else(|| Error::msg(lang.no_results()))?;
    let tally = Tally::of(&header, results.games.values());
    if options.sprt.is_some() && !tally.is_head_to_head() {
        return Err(Usage(lang.sprt_needs_two()).into());
    }
    if results.repeated > 0 {
        stderr::warn(&lang.games_repeated(results.repeated), lang);
    }
    if tally.games < header.games && options.sprt.is_none() {
        stderr::warn(&lang.games_missing(tally.games, header.games), lang);
    }
    print(&header, &tally, options, lang)
}

fn print(header: &Header, tally: &Tally, options: &Options, lang: Lang) -> Result<()> {
    let report = Report { header, tally, sprt: options.sprt };
    let text = if options.json { report.to_json().to_string() } else { report.to_text(lang) };
    Ok(writeln!(io::stdout(), "{text}")?)
}
