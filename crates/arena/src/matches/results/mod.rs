//! Results files: a line of JSON for the match, and then one for each finished game.

mod format;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;

use self::format::{FORMAT, VERSION};
pub use self::format::{Forfeit, GameResult, Header, PlayerEntry};
use super::Schedule;
use crate::matches::text_file;
use crate::pipe::excerpt;
use sanban_app::text::{Lang, printable};

/// The games of one match, from any number of files. Errors are sentences.
#[derive(Default)]
pub struct Results {
    pub header: Option<Header>,
    /// By number. A game that is found twice counts once, as it was found first.
    pub games: BTreeMap<usize, GameResult>,
    pub repeated: usize,
}

impl Results {
    pub fn read(paths: &[PathBuf], lang: Lang) -> Result<Self, String> {
        let mut results = Self::default();
        for path in paths {
            let name = path.display().to_string();
            let text = text_file::read_text(path, text_file::LARGEST_RESULTS)
                .map_err(|error| lang.cannot_read_file(&name, &error))?;
            results.add_file(&text[..without_torn_end(text.as_bytes())], &name, lang)?;
        }
        Ok(results)
    }

    /// Takes `header` as that of the same match, or tells how it differs.
    pub fn confirm(&mut self, header: &Header, lang: Lang) -> Result<(), String> {
        let known = self.header.get_or_insert_with(|| header.clone());
        if let Some((earlier, now)) = known.difference(header) {
            let [earlier, now] = [earlier, now].map(|text| printable(&text).collect::<String>());
            return Err(lang.another_match(&earlier, &now));
        }
        known.games = known.games.max(header.games);
        Ok(())
    }

    fn add_file(&mut self, text: &str, name: &str, lang: Lang) -> Result<(), String> {
        let mut schedule = None;
        for (number, line) in text_file::lines(text) {
            let added = self.add_line(line, &mut schedule, lang);
            added.map_err(|cause| lang.at_line(name, number, &cause))?;
        }
        Ok(())
    }

    /// `schedule` is that of the file's header, once there has been one.
    fn add_line(
        &mut self,
        line: &str,
        schedule: &mut Option<Schedule>,
        lang: Lang,
    ) -> Result<(), String> {
        let json = serde_json::from_str::<Value>(line);
        if let Some(json) = json.as_ref().ok().filter(|json| json["format"] == FORMAT) {
            if let Some(version) = json["version"].as_u64().filter(|&v| v > VERSION.into()) {
                return Err(lang.newer_results(version));
            }
            let header: Header = serde_json::from_value(json.clone())
                .map_err(|error| lang.damaged_header(&describe(&error)))?;
            header.rules.rules(header.game).map_err(|error| lang.rules_error(error))?;
            let read = Schedule::new(header.players.len(), header.rules().seats().into());
            *schedule = Some(read.ok_or_else(|| lang.match_needs_players())?);
            return self.confirm(&header, lang);
        }

        let schedule = schedule.as_ref().ok_or_else(|| lang.not_results())?;
        let record: GameResult = json
            .and_then(serde_json::from_value)
            .map_err(|error| lang.damaged_game(&describe(&error)))?;
        if !fits(&record, schedule) {
            return Err(lang.game_does_not_fit(record.number));
        }
        self.repeated += usize::from(self.games.contains_key(&record.number));
        self.games.entry(record.number).or_insert(record);
        Ok(())
    }
}

/// The parser saw a single line, so its own count of lines would mislead.
fn describe(error: &serde_json::Error) -> String {
    excerpt(&error.to_string().replace(" at line 1 column ", " at column "))
}

fn fits(record: &GameResult, schedule: &Schedule) -> bool {
    let Some(index) = record.number.checked_sub(1) else { return false };
    let seated = schedule.fixture(index).players;
    let offender = record.forfeit.as_ref().map(|forfeit| forfeit.seat);
    seated.iter().map(|player| player + 1).eq(record.players.iter().copied())
        && record.winner.iter().chain(&offender).all(|seat| (1..=seated.len()).contains(seat))
        && record.cpu_seconds.len() == seated.len()
}

/// The length of a file without the half line that a crash or a full disk may have left.
fn without_torn_end(bytes: &[u8]) -> usize {
    let start = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let last = &bytes[start..];
    // Anybody else's file must be left whole, so a first line has to look like ours.
    let opening = format!("{{\"format\":\"{FORMAT}\"");
    let is_ours = start > 0 || last.iter().zip(opening.as_bytes()).all(|(a, b)| a == b);
    let is_cut = serde_json::from_slice::<Value>(last).is_err_and(|error| error.is_eof());
    // After a power cut, the part that was not yet written reads as zeros.
    if is_ours && (is_cut || last.ends_with(&[0])) { start } else { bytes.len() }
}

/// Opens a file that others can read but not write, unless another process has done so.
fn open_alone(path: &Path) -> io::Result<Option<File>> {
    let mut options = File::options();
    options.read(true).write(true).create(true);
    // On Windows a lock would keep readers out too.
    #[cfg(windows)]
    {
        const FILE_SHARE_READ: u32 = 1;
        const ERROR_SHARING_VIOLATION: i32 = 32;
        match std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, FILE_SHARE_READ)
            .open(path)
        {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
            opened => opened.map(Some),
        }
    }
    // Some network file systems have no locks; there, it is up to the user.
    #[cfg(not(windows))]
    {
        let file = options.open(path)?;
        Ok((!matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock))).then_some(file))
    }
}

/// A results file that this process alone is appending to.
pub struct ResultsFile {
    file: File,
    name: String,
    /// Where its whole lines end, and whether the last lacks its newline. Mended before the first
    /// write and no sooner, so that a run which is refused changes nothing.
    to_mend: Option<(u64, bool)>,
    /// Waits for the first game, so that a mistyped command leaves nothing to resume.
    header: Option<Header>,
}

impl ResultsFile {
    /// Opens or creates the file, and reads what it already holds.
    pub fn open(path: &Path, lang: Lang) -> Result<(Self, Results), String> {
        let name = path.display().to_string();
        let cannot_write = |error| lang.cannot_write_file(&name, &error);
        let file =
            open_alone(path).map_err(cannot_write)?.ok_or_else(|| lang.results_in_use(&name))?;
        // Reading a pipe or a terminal to see what it holds would never end.
        if !file.metadata().map_err(cannot_write)?.is_file() {
            return Err(lang.results_need_a_file(&name));
        }
        let bytes = text_file::read(&file, text_file::LARGEST_RESULTS).map_err(cannot_write)?;
        let whole = &bytes[..without_torn_end(&bytes)];
        let mut results = Results::default();
        results.add_file(&String::from_utf8_lossy(whole), &name, lang)?;
        let to_mend = Some((whole.len() as u64, whole.last().is_some_and(|&byte| byte != b'\n')));
        Ok((Self { file, name, to_mend, header: None }, results))
    }

    pub fn begin_with(&mut self, header: Header) {
        self.header = Some(header);
    }

    pub fn append(&mut self, record: &GameResult, lang: Lang) -> Result<(), String> {
        let begun = self.header.take().map_or(Ok(()), |header| self.write(&header));
        begun.and_then(|()| self.write(record)).map_err(|e| lang.cannot_write_file(&self.name, &e))
    }

    fn write(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut text = serde_json::to_string(line)? + "\n";
        if let Some((length, lacks_newline)) = self.to_mend.take() {
            self.file.set_len(length)?;
            self.file.seek(SeekFrom::End(0))?;
            if lacks_newline {
                text.insert(0, '\n');
            }
        }
        self.file.write_all(text.as_bytes())
    }
}
