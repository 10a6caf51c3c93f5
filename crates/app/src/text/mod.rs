//! Every sentence that a person reads, in English and Japanese.

/// Declares messages as methods of [`Lang`]: a name, its arguments, the English and the Japanese.
/// A missing translation or a misspelt argument fails to compile. English that ends
/// in `by count` has `{s}`, the plural ending that fits that count.
macro_rules! messages {
    ($(
        $name:ident($($argument:ident: $type:ty),*) =>
            $english:literal $(by $count:ident)?, $japanese:literal;
    )*) => {
        impl $crate::text::Lang {
            $(
                pub fn $name(self $(, $argument: $type)*) -> String {
                    match self {
                        Self::En => std::fmt::format(format_args!(
                            $english $(, s = if $count == 1 { "" } else { "s" })?
                        )),
                        Self::Ja => std::fmt::format(format_args!($japanese)),
                    }
                }
            )*
        }
    };
}

mod arena;
mod banter;
mod coach;
mod files;
mod guide;
mod help;
mod insights;
mod lessons;
mod library;
mod line_mode;
mod menu;
mod open_record;
mod opening_rules;
mod options;
mod outside_programs;
mod page;
mod play;
mod puzzles;
mod reasons;
mod records;
mod rules;
mod screen;
mod serve;
mod site;
mod solve;
mod study;
mod system;
mod themes;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

pub use banter::Mood;
pub use help::japanese_help;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Ja,
}

impl Lang {
    /// For words that are not messages of their own, such as those in a table or a file.
    pub fn either<T>(self, english: T, japanese: T) -> T {
        match self {
            Self::En => english,
            Self::Ja => japanese,
        }
    }
}

/// A sentence in every language, for when it is not yet known who will read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    english: Box<str>,
    japanese: Box<str>,
}

impl Wording {
    pub fn new(say: impl Fn(Lang) -> String) -> Self {
        Self { english: say(Lang::En).into(), japanese: say(Lang::Ja).into() }
    }

    /// This, as the cause in a longer sentence.
    #[must_use]
    pub fn within(&self, sentence: fn(Lang, &str) -> String) -> Self {
        Self::new(|lang| sentence(lang, self.in_lang(lang)))
    }

    pub fn in_lang(&self, lang: Lang) -> &str {
        lang.either(&self.english, &self.japanese)
    }
}

/// In English, for a parser that takes any error. It is found again by its type.
impl std::fmt::Display for Wording {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.english)
    }
}

impl std::error::Error for Wording {}

/// Text from outside made fit to quote: short, and with nothing that a terminal would obey.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut shown = printable(text).take(LONGEST).collect::<String>();
    if text.chars().nth(LONGEST).is_some() {
        shown.push_str("...");
    }
    shown
}

/// The characters of `text`, with a stand-in for each that a terminal would obey.
pub fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if c.is_control() { '?' } else { c })
}

#[cfg(test)]
mod tests {
    use super::Lang;

    #[test]
    fn only_a_count_of_one_takes_the_singular() {
        assert_eq!(
            [0, 1, 2].map(|count| Lang::En.moves_long(count)),
            ["0 moves", "1 move", "2 moves"]
        );
        assert_eq!(Lang::En.seat_count(1), "1 player");
        assert_eq!(Lang::Ja.moves_long(1), "1手");
    }
}
