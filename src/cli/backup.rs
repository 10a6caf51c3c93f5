//! `sanban backup` and `sanban restore`: all that is stored, in one file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use anyhow::{Error, Result, bail};
use clap::Args;
use sanban_api::LONGEST_LINE;
use sanban_api::backup::{self, Piece, Place};
use sanban_app::text::Lang;

use super::stderr;
use crate::native::Store;
use crate::native::files::Replacement;

/// So much is restored at a time.
const PIECE: u64 = 4 << 20;

#[derive(Args)]
#[command(after_help = "Example: sanban backup sanban.jsonl")]
pub struct Backup {
    /// The file to write
    file: PathBuf,
}

#[derive(Args)]
#[command(after_help = "Example: sanban restore sanban.jsonl")]
pub struct Restore {
    /// A backup, made by the program or in a browser
    file: PathBuf,
}

pub fn write(Backup { file }: &Backup, store: &Store, lang: Lang) -> Result<()> {
    let blame = |error| Error::msg(lang.io_error_at(file, &error));
    let mut new = Replacement::begin(file).map_err(blame)?.tidy_on_termination();
    let mut next = Some(Place::Start);
    while let Some(place) = next {
        let piece = Piece::at(&place, store, lang);
        new.file().write_all(piece.content.as_bytes()).map_err(blame)?;
        piece.warnings.iter().for_each(|it| stderr::warn(it, lang));
        next = piece.next;
    }
    new.commit().map_err(blame)
}

pub fn restore(Restore { file }: &Restore, store: &Store, lang: Lang) -> Result<()> {
    let name = file.display().to_string();
    let blame = |error| Error::msg(lang.cannot_read_file(&name, &error));
    let mut input = BufReader::new(File::open(file).map_err(blame)?);
    let (mut head, mut added, mut known, mut has_ended) = (Vec::new(), 0, 0, false);
    input.by_ref().take(PIECE).read_until(b'\n', &mut head).map_err(blame)?;
    loop {
        let mut lines = head.clone();
        input.by_ref().take(PIECE).read_to_end(&mut lines).map_err(blame)?;
        input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut lines).map_err(blame)?;
        let restored = backup::restore(&lines, store, lang);
        let restored = restored.map_err(|cause| Error::msg(format!("{name}: {cause}")))?;
        restored.warnings.iter().for_each(|it| stderr::warn(it, lang));
        (added, known) = (added + restored.count.added, known + restored.count.known);
        has_ended |= restored.has_ended;
        if lines.len() == head.len() {
            break;
        }
    }
    writeln!(io::stdout(), "{}", lang.restored(added, known))?;
    if !has_ended {
        bail!("{name}: {}", lang.backup_cut_short());
    }
    Ok(())
}
