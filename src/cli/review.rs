use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::ProgressBar;
use sanban_app::coach::Review;
use sanban_app::session::Session;
use sanban_app::setup::{Style, duration};
use sanban_app::text::{Lang, quoted};
use sanban_core::{Engine, Record, Stop};
use sanban_library::seat_of;

use super::front_end::{FrontEnd, FrontOptions};
use super::input::Input;
use super::interrupt::Interrupt;
use super::options::Usage;
use super::stderr;
use crate::native::files;
use crate::report::{self, Report};

#[derive(Args)]
#[command(after_help = "Example: sanban review othello --moves f5d6c3d3c4b3b2 --html review.html")]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Also write a page with boards and the graph; with no FILE, print it instead of the text
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    html: Option<PathBuf>,
    /// Step through the review, and retry the mistakes
    #[arg(long, short, conflicts_with_all = ["html", "json", "time"])]
    interactive: bool,
    /// Do not judge the first N moves, which the players were given (8 in XOT)
    #[arg(long, value_name = "N")]
    set_moves: Option<usize>,
    /// Your side: black, white, or your names set apart by ;. Its mistakes become your exercises
    /// (default: the names given to `library mine`)
    #[arg(long, value_name = "SIDE")]
    mine: Option<String>,
    /// The time for each search, such as 1s (default: a whole game in a few seconds)
    #[arg(long, value_parser = duration)]
    time: Option<Duration>,
    #[command(flatten)]
    pub front: FrontOptions,
}

pub fn run(options: &Options, front: FrontEnd) -> Result<()> {
    let (lang, console) = (front.lang, front.console(Style::default()));
    let own_names = front.store.progress(lang).unwrap_or_default().own_names;
    if options.interactive {
        let only = options.input.only_record(lang, console.is_json, &lang.pick_one_to_review())?;
        let Some(record) = only else { return Ok(()) };
        let (session, review) = options.begin(record, &own_names, lang);
        return front.open_new(session.with_review(review));
    }
    let is_page_printed = options.html.as_deref() == Some(Path::new("-"));
    options.check_page(is_page_printed, console.is_json, lang)?;
    let (mut engine, stop, mut pages, mut gap) = (Engine::new(), Stop::new(), Vec::new(), "");
    let interrupt = Interrupt::watch(&stop);
    let result = options.input.for_each_record(lang, console.is_json, |record| {
        let (session, mut review) = options.begin(record, &own_names, lang);
        let bar = progress_bar(review.progress().1, lang);
        review.complete(options.time, &mut engine, &stop, &mut |_, _| bar.inc(1));
        bar.finish_and_clear();
        if console.is_json && review.is_complete() {
            writeln!(io::stdout(), "{}", report::to_json(&review, lang))?;
        }
        let ((judged, all), is_complete) = (review.progress(), review.is_complete());
        let session = session.with_review(review);
        for entry in session.mistake_entries() {
            front.store.note(&entry)?;
        }
        let report = Report::of(session, lang, console.coords);
        if !is_page_printed {
            console.narrate(&format!("{gap}{}", report.to_text(console.look)))?;
            gap = "\n";
        }
        pages.extend(options.html.is_some().then_some(report));
        if is_complete { Ok(()) } else { bail!(lang.review_stopped(judged, all)) }
    });
    if let Some(path) = options.html.as_ref().filter(|_| !pages.is_empty()) {
        let page = Report::to_page(&pages, lang);
        if is_page_printed {
            io::stdout().write_all(page.as_bytes())?;
        } else {
            let written = files::write_atomically(path, &page);
            written.with_context(|| lang.cannot_write(&path.display().to_string()))?;
        }
    }
    interrupt.pass_on();
    result
}

impl Options {
    /// A game's session, and its review with no move judged yet.
    fn begin(&self, record: Record, own_names: &str, lang: Lang) -> (Session, Review) {
        let review =
            Review::new(record.game().clone(), self.set_moves.unwrap_or(record.preset_moves()));
        let own_seat = seat_of(&record, self.mine.as_deref().unwrap_or(own_names));
        let session = Session::study(record).with_own_seat(own_seat);
        if let (Some(mine), None) = (&self.mine, session.own_seat()) {
            stderr::warn(&lang.not_your_game(&quoted(mine)), lang);
        }
        (session, review)
    }

    /// `--html game.pgn` reads as if it named the input, so only a page is ever written over.
    fn check_page(&self, is_printed: bool, is_json: bool, lang: Lang) -> Result<(), Usage> {
        if is_printed && is_json {
            return Err(Usage(lang.missing_value("--html")));
        }
        let Some(path) = self.html.as_ref().filter(|_| !is_printed) else { return Ok(()) };
        let is_filled = std::fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        let is_page = || {
            let text = files::read_file_loosely(path, files::LARGEST_INPUT);
            text.is_ok_and(|text| text.trim_start().to_lowercase().starts_with("<!doctype html"))
        };
        if is_filled && !is_page() {
            return Err(Usage(lang.not_a_page(&path.display().to_string())));
        }
        Ok(())
    }
}

pub fn progress_bar(steps: usize, lang: Lang) -> ProgressBar {
    let style = stderr::bar_style("{msg} [{bar:30}] {pos}/{len}");
    ProgressBar::new(steps as u64).with_style(style).with_message(lang.review())
}
