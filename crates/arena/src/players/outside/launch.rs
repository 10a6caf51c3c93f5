//! From a command as the user wrote it to a running program.

use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::log::Log;
use super::process::Process;
use crate::pipe::excerpt;
use crate::players::{Fault, Protocol};

/// The words of a command. No shell sees it, so `~/` is expanded here.
pub fn words(command: &str) -> Vec<String> {
    // On Windows a backslash belongs to a path, and escapes nothing.
    let command = if cfg!(windows) { command.replace('\\', r"\\") } else { command.to_owned() };
    let expand = |word: String| match (word.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest).display().to_string(),
        _ => word,
    };
    shell_words::split(&command).unwrap_or_default().into_iter().map(expand).collect()
}

pub fn launch(protocol: Protocol, words: &[String], log: Log) -> Result<Process, Fault> {
    let (program, arguments) = words.split_first().map_or(("", words), |(p, rest)| (p, rest));
    let home = own_folder(Path::new(program), arguments).filter(|_| protocol != Protocol::Bot);
    let mut command = match &home {
        Some((folder, full_path)) => {
            let mut command = Command::new(full_path);
            command.current_dir(folder);
            command
        }
        None => Command::new(program),
    };
    Process::spawn(command.args(arguments), protocol, log).map_err(|error| {
        const NO_KNOWN_FORMAT: i32 = if cfg!(windows) { 193 } else { 8 };
        let (path, name) = (Path::new(program), &excerpt(program));
        Fault::unplayable(|lang| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory if !path.is_file() => {
                lang.program_missing(name)
            }
            // A bare name is looked up in `PATH`, but the file is in the current folder.
            ErrorKind::NotFound if is_bare(path) => lang.program_not_in_path(name),
            ErrorKind::NotFound => lang.program_without_interpreter(name),
            ErrorKind::PermissionDenied => lang.program_not_executable(name),
            _ if error.raw_os_error() == Some(NO_KNOWN_FORMAT) => lang.program_not_executable(name),
            _ => lang.program_not_started(name, &lang.io_error(&error)),
        })
    })
}

/// Engines look for their data in the working folder, so one that is named by its path runs beside
/// its file, as under a GUI. But not if an argument would then lose the file that it names.
fn own_folder(program: &Path, arguments: &[String]) -> Option<(PathBuf, PathBuf)> {
    let names_a_file_here = |argument: &String| {
        let path = Path::new(argument.rsplit('=').next().unwrap_or(argument));
        path.is_relative() && path.exists()
    };
    if is_bare(program) || arguments.iter().any(names_a_file_here) {
        return None;
    }
    let full_path = path::absolute(program).ok()?;
    Some((full_path.parent()?.to_owned(), full_path))
}

fn is_bare(program: &Path) -> bool {
    program.parent().is_none_or(|folder| folder.as_os_str().is_empty())
}
