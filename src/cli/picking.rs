//! Going through the games of the inputs: choosing among them, listing them, and naming the bad ones.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use anyhow::{Error, Result, bail};
use clap::Args;
use sanban_app::record::{self, Opened, Unread, Wanted};
use sanban_app::text::{Lang, Wording, quoted};
use sanban_core::{Record, RecordErrorKind};
use sanban_library::is_played_by;
use sanban_rules::one_line;
use serde_json::json;

use super::options::Usage;
use super::stderr;
use crate::native::Source;

/// A database can have thousands of results that disagree with their boards.
const MOST_WARNINGS: usize = 20;

#[derive(Args, Default)]
pub struct Picking {
    /// List the games with their numbers, and do nothing else
    #[arg(long, help_heading = "Records")]
    pub list: bool,
    /// Only the games of a player whose name holds these words
    #[arg(long, value_name = "NAME", help_heading = "Records")]
    pub by: Option<String>,
    /// Only these games, by their numbers in --list: 3, or 1,5-8
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = numbers, help_heading = "Records")]
    pick: Vec<RangeInclusive<usize>>,
    /// The encoding of the text, such as shift_jis, gb2312 or latin1 (default: what the file says, or UTF-8)
    #[arg(long, value_name = "NAME", help_heading = "Records")]
    pub encoding: Option<String>,
}

fn numbers(text: &str) -> Result<RangeInclusive<usize>, Wording> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err(Wording::new(Lang::game_numbers)),
    }
}

impl Picking {
    pub const fn is_used(&self) -> bool {
        self.list || self.by.is_some() || !self.pick.is_empty() || self.encoding.is_some()
    }

    /// Prints a line for each chosen game.
    pub fn print_list(&self, sources: Sources, is_json: bool, lang: Lang) -> Result<()> {
        let (mut out, mut last_file) = (BufWriter::new(io::stdout()), String::new());
        let listed = self.for_each(sources, lang, &mut |file, number, record| {
            if let Some(file) = file.filter(|&file| !is_json && file != last_file) {
                file.clone_into(&mut last_file);
                writeln!(out, "{}", one_line(file))?;
            }
            Ok(writeln!(out, "{}", list_line(file, number, &record, is_json, lang))?)
        });
        out.flush()?;
        listed
    }

    /// Hands each chosen game to `act`. The numbers run on through the files.
    /// A game that cannot be read is named, and fails the command at the end.
    pub fn for_each(&self, sources: Sources, lang: Lang, act: Act) -> Result<()> {
        let mut sources = sources.peekable();
        let last = self.pick.iter().map(|range| *range.end()).max().unwrap_or(usize::MAX);
        let (mut tally, mut is_one_of_many, mut prefix) = (Tally::default(), false, String::new());
        while let Some(source) = sources.next().filter(|_| tally.games < last) {
            is_one_of_many |= sources.peek().is_some();
            let Source { name, input, wanted } = match source {
                Ok(source) => source,
                Err(cause) if is_one_of_many => {
                    tally.fail(&cause, lang);
                    continue;
                }
                Err(cause) => return Err(Error::msg(cause)),
            };
            wanted.reader(lang).map_err(Usage)?;
            prefix = if name.is_empty() { String::new() } else { format!("{}: ", one_line(&name)) };
            let wanted = Wanted { games_before: tally.games, ..wanted };
            let mut games = record::read(input, &wanted, lang).take(last - tally.games).peekable();
            while let Some(game) = games.next() {
                let (number, is_last) = (tally.games + 1, games.peek().is_none());
                let is_only = is_last && !is_one_of_many && tally.chosen + tally.unread == 0;
                let is_picked =
                    self.pick.is_empty() || self.pick.iter().any(|range| range.contains(&number));
                match game {
                    Err(unread)
                        if wanted.may_be_no_record && is_one_of_many && unread.is_no_record() =>
                    {
                        if unread.kind != Some(RecordErrorKind::NameFile) {
                            tally.warn(unread.kind, &format!("{prefix}{}", unread.cause), lang);
                        }
                        break;
                    }
                    Err(Unread { number: Some(_), .. }) | Ok(_) if !is_picked => {}
                    Err(unread) if is_only && unread.needs_game() => {
                        bail!(Usage(prefix + &unread.cause))
                    }
                    Err(unread) if is_only => bail!(prefix + &unread.cause),
                    Err(unread) => tally.fail(&format!("{prefix}{}", unread.cause), lang),
                    Ok(Opened { record, .. })
                        if self.by.as_ref().is_some_and(|by| !is_played_by(&record, by)) =>
                    {
                        tally.has_names |= record.header.has_names();
                    }
                    Ok(Opened { record, warnings, .. }) => {
                        for (warning, words) in record.warnings().iter().zip(warnings) {
                            tally.warn(Some(warning.kind()), &format!("{prefix}{words}"), lang);
                        }
                        tally.chosen += 1;
                        act(is_one_of_many.then_some(&name), number, record)?;
                    }
                }
                tally.games = number;
            }
        }
        self.conclude(&tally, if is_one_of_many { "" } else { &prefix }, lang)
    }

    fn conclude(&self, tally: &Tally, prefix: &str, lang: Lang) -> Result<()> {
        if tally.unshown > 0 {
            stderr::warn(&lang.more_warnings(tally.unshown), lang);
        }
        let cause = match (self.pick.iter().find(|range| *range.start() > tally.games), &self.by) {
            _ if tally.unread > 0 => bail!(SomeUnread(lang.games_not_read(tally.unread))),
            _ if tally.games == 0 => lang.no_game_found(),
            (Some(missing), _) => lang.no_such_game(*missing.start(), tally.games),
            (_, Some(by)) if tally.chosen == 0 && tally.has_names => lang.no_game_by(&quoted(by)),
            (_, Some(_)) if tally.chosen == 0 => lang.no_names_in_input(),
            _ => return Ok(()),
        };
        bail!("{prefix}{cause}")
    }
}

/// Inputs that are opened in turn, or cannot be.
pub type Sources = Box<dyn Iterator<Item = Result<Source, String>>>;

/// What is done with a game, given its file if there are several, and its number.
type Act<'a> = &'a mut dyn FnMut(Option<&str>, usize, Record) -> Result<()>;

#[derive(Default)]
struct Tally {
    games: usize,
    chosen: usize,
    unread: usize,
    has_names: bool,
    /// The kind of each warning that was shown.
    shown: Vec<Option<RecordErrorKind>>,
    unshown: usize,
}

impl Tally {
    fn fail(&mut self, cause: &str, lang: Lang) {
        self.unread += 1;
        stderr::error(cause, lang);
    }

    /// Many warnings of one kind never hide the first of another.
    fn warn(&mut self, kind: Option<RecordErrorKind>, warning: &str, lang: Lang) {
        if self.shown.len() < MOST_WARNINGS || !self.shown.contains(&kind) {
            self.shown.push(kind);
            stderr::warn(warning, lang);
        } else {
            self.unshown += 1;
        }
    }
}

/// Some games could not be read, and all the others were.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SomeUnread(String);

pub fn list_line(
    file: Option<&str>,
    number: usize,
    record: &Record,
    is_json: bool,
    lang: Lang,
) -> String {
    if !is_json {
        return format!("{number:>5}  {}", lang.record_summary(record));
    }
    let rules = record.game().rules();
    let names: Vec<_> = rules.all_seats().map(|seat| record.name(seat)).collect();
    let mut entry = json!({
        "number": number, "game": rules.kind(), "names": names, "result": record.result(),
        "plies": record.game().moves().len(), "event": record.event(), "date": record.date(),
    });
    file.into_iter().for_each(|file| entry["file"] = file.into());
    entry.to_string()
}
