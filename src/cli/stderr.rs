//! What a command says beside its output. None of it is worth stopping for if nobody reads it.

use std::io::{self, Write};

use indicatif::ProgressStyle;
use sanban_app::text::{Lang, printable};

pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn warn(warning: &str, lang: Lang) {
    prefixed(&lang.warning_prefix(), warning);
}

pub fn error(cause: &str, lang: Lang) {
    prefixed(&lang.error_prefix(), cause);
}

/// A message may quote a file, so control characters are kept from the terminal.
fn prefixed(prefix: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(|line| printable(line).collect()).collect();
    note(&format!("{prefix}: {}", lines.join("\n")));
}

/// The look of a progress bar, which is drawn only on a terminal.
pub fn bar_style(template: &'static str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("a sound template").progress_chars("=> ")
}
