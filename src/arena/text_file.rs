use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Room for a million games, and an end to a file that has none.
const LARGEST: u64 = 1 << 30;

/// A text file in UTF-8, or in the UTF-16 that PowerShell and spreadsheets write.
pub fn read(path: &Path) -> io::Result<String> {
    let bytes = read_bytes(&File::open(path)?)?;
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    Ok(match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    })
}

pub fn read_bytes(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match file.take(LARGEST).read_to_end(&mut bytes)? as u64 {
        LARGEST => Err(io::ErrorKind::FileTooLarge.into()),
        _ => Ok(bytes),
    }
}

/// The lines that are not blank, trimmed, with their numbers from 1. They may end in any style.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Files that were joined keep their byte-order marks, and DOS ends a file with Ctrl-Z.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines.map(move |line| line.trim_matches(is_padding))).filter(|(_, l)| !l.is_empty())
}
