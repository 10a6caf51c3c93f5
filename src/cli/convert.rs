use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail};
use clap::Args;
use sanban_app::record;
use sanban_app::text::Lang;
use sanban_core::{Format, Omission, Record, Writer};

use super::input::Input;
use super::options::Usage;
use super::picking::SomeUnread;
use super::rules::one_of;
use super::stderr;
use crate::native::files::{self, Replacement};
use crate::native::{SHARED_LISTS, files_in, name_files};

#[derive(Args)]
#[command(after_help = "Examples:
  sanban convert WTH_2024.wtb --by urano --to pgn -o urano.pgn
  sanban convert othello --moves f5d6c3d3c4 --to svg")]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// The format to write (default: by the ending of the name after -o)
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(&Format::WRITTEN))]
    to: Option<Format>,
    /// Write to this file, which is replaced only once it is whole, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(options: &Options, lang: Lang) -> Result<()> {
    if options.input.picking.list {
        return options.input.for_each_record(lang, options.to == Some(Format::Json), |_| Ok(()));
    }
    let path = options.output.as_deref().filter(|&path| path != Path::new("-"));
    let to = options.to.or_else(|| format_of(path?)).ok_or_else(|| Usage(lang.which_format()))?;
    let lists = path.filter(|_| to == Format::Wthor).map(name_lists);
    if let Some(path) = path {
        guard(&options.input.game_and_paths(lang)?.1, path, lists.as_ref(), lang)?;
    } else if matches!(to, Format::Wthor | Format::RenLib) && io::stdout().is_terminal() {
        bail!(Usage(lang.not_on_terminal(&lang.format_name(to))));
    }
    match to {
        Format::Psq | Format::RenLib | Format::Svg => write_one(&options.input, to, path, lang),
        _ => write_all(&options.input, to, path, lists, lang),
    }
}

fn format_of(path: &Path) -> Option<Format> {
    let ending = path.extension()?;
    Format::WRITTEN.into_iter().find(|format| ending.eq_ignore_ascii_case(format.extension()))
}

/// A WTHOR file numbers its own players, so its lists of them are named after it.
fn name_lists(path: &Path) -> [PathBuf; 2] {
    ["JOU", "TRN"].map(|ending| path.with_extension(ending))
}

/// Refuses to replace what is being read, or the names of other games.
fn guard(
    inputs: &[&PathBuf],
    output: &Path,
    lists: Option<&[PathBuf; 2]>,
    lang: Lang,
) -> Result<()> {
    let mut read: Vec<_> = inputs.iter().flat_map(|input| files_in(input)).collect();
    read.extend(Vec::from_iter(read.iter().flat_map(|file| name_files(file)).flatten()));
    let stem = output.file_stem().unwrap_or_default();
    let is_shared = SHARED_LISTS.iter().any(|shared| stem.eq_ignore_ascii_case(shared));
    let name = |path: &Path| path.display().to_string();
    let mut lists = lists.into_iter().flatten().map(PathBuf::as_path);
    for path in [output].into_iter().chain(lists.clone()) {
        if read.iter().any(|read| files::is_same(read, path)) {
            bail!(lang.would_overwrite(&name(path)));
        }
    }
    let is_in_the_way =
        |&list: &&Path| is_shared || list == output || list.exists() && !output.exists();
    match lists.find(is_in_the_way) {
        Some(list) => bail!(lang.names_in_the_way(&name(list))),
        None => Ok(()),
    }
}

/// Any game that was read is written, so a failure to read others waits until that is done.
fn unless_fatal(read: Result<()>) -> Result<Result<()>> {
    match read {
        Err(error) if !error.is::<SomeUnread>() => Err(error),
        read => Ok(read),
    }
}

fn write_one(input: &Input, to: Format, path: Option<&Path>, lang: Lang) -> Result<()> {
    let mut only: Option<Record> = None;
    let read =
        unless_fatal(input.for_each_record(lang, false, |record| match only.replace(record) {
            Some(_) => bail!(lang.one_game_only(&lang.format_name(to))),
            None => Ok(()),
        }))?;
    let Some(record) = only else { return read };
    let (bytes, warnings) = record::write(&record, to, lang).map_err(Error::msg)?;
    match path {
        Some(path) => {
            files::write_atomically(path, &bytes).with_context(|| cannot_write(path, lang))?
        }
        None => io::stdout().write_all(&bytes)?,
    }
    warnings.iter().for_each(|warning| stderr::warn(warning, lang));
    read
}

fn cannot_write(path: &Path, lang: Lang) -> String {
    lang.cannot_write(&path.display().to_string())
}

fn write_all(
    input: &Input,
    to: Format,
    path: Option<&Path>,
    lists: Option<[PathBuf; 2]>,
    lang: Lang,
) -> Result<()> {
    let blame = |error: io::Error| match path {
        Some(path) => Error::new(error).context(cannot_write(path, lang)),
        None => error.into(),
    };
    let writer = Writer::new(to);
    let mut writer = if lists.is_some() { writer.with_wthor_names() } else { writer };
    let mut sink = Sink::open(path, !writer.header().is_empty()).map_err(blame)?;
    let mut out = BufWriter::new(sink.stream());
    out.write_all(&writer.header()).map_err(blame)?;

    let (mut written, mut unwritten, mut omissions) = (0, 0, BTreeMap::<Omission, usize>::new());
    let read = unless_fatal(input.for_each_numbered(lang, false, &mut |number, record| {
        match writer.write(&record) {
            Ok((bytes, lost)) => {
                written += 1;
                lost.into_iter().for_each(|omission| *omissions.entry(omission).or_default() += 1);
                out.write_all(&bytes).map_err(blame)
            }
            Err(error) => {
                unwritten += 1;
                let cause = lang.write_error(&error, to, &record);
                stderr::error(&lang.in_game(number, &cause), lang);
                Ok(())
            }
        }
    }))?;
    out.into_inner().map_err(|error| blame(error.into_error()))?;
    if written > 0 {
        let mut replacements = Vec::new();
        for (list, names) in lists.iter().flatten().zip(writer.wthor_names()) {
            let begun = Replacement::begin(list)
                .and_then(|mut new| new.file().write_all(&names).map(|()| new));
            replacements.push(begun.with_context(|| cannot_write(list, lang))?);
        }
        sink.close(&writer.header()).map_err(blame)?;
        replacements.into_iter().try_for_each(Replacement::commit).map_err(blame)?;
    }
    for (omission, count) in omissions {
        let warning = lang.omission(omission, to);
        let warning = if count > 1 { lang.in_games(&warning, count) } else { warning };
        stderr::warn(&warning, lang);
    }
    if unwritten > 0 { read.and(Err(Error::msg(lang.games_not_written(unwritten)))) } else { read }
}

/// Where the games go while they are being written.
enum Sink {
    File(Replacement),
    /// Standard output, by way of a file in which the header can still be set.
    Spool(File),
    Direct,
}

impl Sink {
    fn open(path: Option<&Path>, has_header: bool) -> io::Result<Self> {
        match path {
            Some(path) => Ok(Self::File(Replacement::begin(path)?.tidy_on_termination())),
            None if has_header => tempfile::tempfile().map(Self::Spool),
            None => Ok(Self::Direct),
        }
    }

    fn stream(&mut self) -> Box<dyn Write + '_> {
        match self {
            Self::File(new) => Box::new(new.file()),
            Self::Spool(file) => Box::new(file),
            Self::Direct => Box::new(io::stdout()),
        }
    }

    fn close(self, header: &[u8]) -> io::Result<()> {
        let set_header = |file: &mut File| file.rewind().and_then(|()| file.write_all(header));
        match self {
            Self::File(mut new) => set_header(new.file()).and_then(|()| new.commit()),
            Self::Spool(mut file) => {
                set_header(&mut file).and_then(|()| file.rewind())?;
                io::copy(&mut file, &mut io::stdout()).and_then(|_| io::stdout().flush())
            }
            Self::Direct => io::stdout().flush(),
        }
    }
}
