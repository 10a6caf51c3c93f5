//! What a program says beside its answers, kept in case it explains a failure.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sanban_app::text::{Lang, Wording};

use crate::pipe::excerpt;

/// Java and Rust put the cause of a crash before the stack, and Python after it.
const FIRST_LINES: usize = 4;
const LAST_LINES: usize = 8;

/// Clones share their lines.
#[derive(Clone, Default)]
pub struct LastWords(Arc<Mutex<Lines>>);

#[derive(Default)]
struct Lines {
    /// Since the latest request.
    first: Vec<String>,
    last: VecDeque<String>,
}

impl LastWords {
    pub fn start_over(&self) {
        self.lock().first.clear();
    }

    pub fn push(&self, line: &str) {
        let (line, mut kept) = (excerpt(line), self.lock());
        // Rules and underlining say nothing, and a line that is repeated nothing new.
        if !line.contains(char::is_alphanumeric) || kept.last.contains(&line) {
            return;
        }
        if kept.first.len() < FIRST_LINES {
            kept.first.push(line.clone());
        }
        if kept.last.len() == LAST_LINES {
            kept.last.pop_front();
        }
        kept.last.push_back(line);
    }

    /// A sentence on what went wrong, and below it the lines, if there are any.
    pub fn after(&self, say: impl Fn(Lang) -> String) -> Wording {
        let quoted: String = self.lines().iter().map(|line| format!("\n  | {line}")).collect();
        Wording::new(|lang| match quoted.as_str() {
            "" => say(lang),
            _ => format!("{} {}{quoted}", say(lang), lang.program_last_words()),
        })
    }

    fn lines(&self) -> Vec<String> {
        let kept = self.lock();
        let mut lines = kept.first.clone();
        lines.retain(|line| !kept.last.contains(line));
        if lines.len() == FIRST_LINES {
            lines.push("...".to_owned());
        }
        lines.extend(kept.last.iter().cloned());
        lines
    }

    fn lock(&self) -> MutexGuard<'_, Lines> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_a_long_trace_are_kept() {
        let last_words = LastWords::default();
        last_words.push("loading");
        last_words.start_over();
        for line in 1..=30 {
            last_words.push(&line.to_string());
            last_words.push("^^^^");
        }
        assert_eq!(last_words.lines().join(" "), "1 2 3 4 ... 23 24 25 26 27 28 29 30");
    }
}
