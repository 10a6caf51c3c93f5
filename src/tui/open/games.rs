//! The games of one input, read a little at a time so that the screen stays alive.

use std::time::{Duration, Instant};

use sanban_app::record::{self, Opened, Unread};
use sanban_app::text::Lang;
use sanban_core::{Game, Record};
use sanban_library::searchable;

use crate::native::Source;

/// Several times the largest database. The command line takes any number.
const MOST_GAMES: usize = 500_000;
const SLICE: Duration = Duration::from_millis(15);

pub struct Entry {
    pub label: String,
    /// Its warnings, or why it cannot be read.
    pub remark: String,
    key: String,
    /// Its number and its main line, unless it is bad. The rest is read again when it is chosen.
    pub game: Option<(usize, Game)>,
    needs_game: bool,
    pub needs_encoding: bool,
}

pub struct Games {
    unread: Option<Box<dyn Iterator<Item = Result<Opened, Unread>>>>,
    entries: Vec<Entry>,
    /// The first game, which is often the only one.
    first: Option<Record>,
    filter: String,
    /// The entries that hold every word of the filter.
    shown: Vec<usize>,
    lang: Lang,
}

impl Games {
    /// Reads at least two games, to know whether there is a choice.
    pub fn new(Source { input, wanted, .. }: Source, lang: Lang) -> Self {
        let unread = Some(Box::new(record::read(input, &wanted, lang)) as Box<_>);
        let mut games = Self {
            unread,
            entries: Vec::new(),
            first: None,
            filter: String::new(),
            shown: Vec::new(),
            lang,
        };
        games.read_on();
        games
    }

    pub const fn is_reading(&self) -> bool {
        self.unread.is_some()
    }

    pub fn read_on(&mut self) {
        let (started, known) = (Instant::now(), self.entries.len());
        while let Some(unread) = &mut self.unread
            && (self.entries.len() < 2 || started.elapsed() < SLICE)
        {
            let mut next = unread.next();
            if next.is_none() || self.entries.len() == MOST_GAMES {
                let cause = self.lang.too_many_to_list(MOST_GAMES);
                next = next.map(|_| Err(Unread { number: None, cause, kind: None }));
                self.unread = None;
            }
            self.entries.extend(next.as_ref().map(|game| entry(game, self.lang)));
            if self.entries.len() == 1 && self.first.is_none() {
                self.first = next.and_then(Result::ok).map(|opened| opened.record);
            }
        }
        self.sift(known);
    }

    fn sift(&mut self, from: usize) {
        let filter = searchable(&self.filter);
        let fits = |entry: &Entry| filter.split_whitespace().all(|word| entry.key.contains(word));
        self.shown.extend((from..self.entries.len()).filter(|&index| fits(&self.entries[index])));
    }

    pub fn filter(&self) -> &str {
        &self.filter
    }

    pub fn set_filter(&mut self, filter: String) {
        (self.filter, self.shown) = (filter, Vec::new());
        self.sift(0);
    }

    pub const fn count(&self) -> usize {
        self.shown.len()
    }

    pub const fn total(&self) -> usize {
        self.entries.len()
    }

    pub fn entry(&self, row: usize) -> Option<&Entry> {
        self.shown.get(row).map(|&index| &self.entries[index])
    }

    pub fn needs_encoding(&self) -> bool {
        self.entries.iter().any(|entry| entry.needs_encoding)
    }

    pub fn needs_game(&self) -> bool {
        self.entries.iter().all(|entry| entry.needs_game)
    }

    /// Why the only game cannot be read.
    pub fn failure(&self) -> Option<&str> {
        let [only] = &self.entries[..] else { return None };
        only.game.is_none().then_some(&only.remark)
    }

    /// The only game, if nothing needs saying of it.
    pub fn lone_record(&mut self) -> Option<Record> {
        self.first.take_if(|_| matches!(&self.entries[..], [only] if only.remark.is_empty()))
    }
}

fn entry(game: &Result<Opened, Unread>, lang: Lang) -> Entry {
    let (number, summary, remark) = match game {
        Ok(game) => (Some(game.number), lang.record_summary(&game.record), game.warnings.first()),
        Err(unread) => (unread.number, lang.unreadable_game(), Some(&unread.cause)),
    };
    let number = number.map(|number| number.to_string()).unwrap_or_default();
    Entry {
        label: format!("{number:>4} {summary}"),
        remark: remark.cloned().unwrap_or_default(),
        key: searchable(&summary),
        game: game.as_ref().ok().map(|game| (game.number, game.record.game().clone())),
        needs_game: game.as_ref().is_err_and(Unread::needs_game),
        needs_encoding: game.as_ref().map_or_else(Unread::needs_encoding, Opened::needs_encoding),
    }
}
