//! What standard error shows while a match runs.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use sanban_app::text::{Lang, quoted};
use sanban_arena::matches::{Cause, GameResult, Header};
use sanban_arena::statistics::{Sprt, Tally};

use crate::cli::stderr;

/// How often a line stands in for the bar, where standard error is a job's log.
const BETWEEN_LINES: Duration = Duration::from_secs(30);
/// A broken program fails the same way in every game.
const FORFEITS_SHOWN: usize = 2;

pub struct Progress {
    bar: ProgressBar,
    last_line: Instant,
    /// By player and cause.
    forfeits: BTreeMap<(usize, Cause), usize>,
    lang: Lang,
}

impl Progress {
    pub fn new(games: usize, lang: Lang) -> Self {
        let style = stderr::bar_style("[{bar:24}] {pos}/{len} {eta:>3}  {wide_msg}");
        let bar = ProgressBar::new(games as u64).with_style(style);
        bar.tick();
        Self { bar, last_line: Instant::now(), forfeits: BTreeMap::new(), lang }
    }

    /// Runs `print` with the bar out of the way.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    pub fn game_over(
        &mut self,
        record: &GameResult,
        header: &Header,
        tally: &Tally,
        sprt: Option<Sprt>,
    ) {
        self.explain_forfeit(record, header);
        let total = tally.players[0].total;
        let mut score = format!("+{} ={} -{}", total.wins, total.draws, total.losses);
        if let Some(test) = sprt {
            score += &format!("  LLR {:.2}", test.log_likelihood_ratio(&tally.distinct_pairs));
        }
        self.bar.inc(1);
        if !io::stderr().is_terminal() && self.last_line.elapsed() >= BETWEEN_LINES {
            self.last_line = Instant::now();
            let (done, games) = (self.bar.position(), self.bar.length().unwrap_or(0));
            stderr::note(&self.lang.games_done(done, games, &score));
        }
        self.bar.set_message(score);
    }

    fn explain_forfeit(&mut self, record: &GameResult, header: &Header) {
        let Some(forfeit) = &record.forfeit else { return };
        let (player, lang) = (record.players[forfeit.seat - 1], self.lang);
        let seen = self.forfeits.entry((player, forfeit.cause)).or_default();
        *seen += 1;
        let name = quoted(&header.players[player - 1].name);
        let told = lang.game_forfeited(record.number, player, &name, &forfeit.detail);
        let text = match *seen {
            1 if matches!(forfeit.cause, Cause::Hang | Cause::Timeout) => {
                format!("{told}\n{}", lang.time_options_hint())
            }
            ..=FORFEITS_SHOWN => told,
            seen if seen == FORFEITS_SHOWN + 1 => lang.more_forfeits_hidden(),
            _ => return,
        };
        self.suspend(|| stderr::note(&text));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
