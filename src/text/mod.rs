//! Every sentence that a person reads, in English and Japanese.

/// Declares messages as methods of [`Lang`]: a name, its arguments, the English and the Japanese.
/// A missing translation or a misspelt argument fails to compile.
macro_rules! messages {
    ($($name:ident($($argument:ident: $type:ty),*) => $english:literal, $japanese:literal;)*) => {
        impl $crate::text::Lang {
            $(
                pub fn $name(self $(, $argument: $type)*) -> String {
                    match self {
                        Self::En => std::fmt::format(format_args!($english)),
                        Self::Ja => std::fmt::format(format_args!($japanese)),
                    }
                }
            )*
        }
    };
}

mod arena;
mod options;
mod outside;
mod rules;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Ja,
}

impl Lang {
    /// The language of the person's locale.
    pub fn of_locale() -> Self {
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].map(std::env::var);
        let named = variables.into_iter().flatten().find(|locale| !locale.is_empty());
        match named.or_else(sys_locale::get_locale) {
            Some(locale) if locale.starts_with("ja") => Self::Ja,
            _ => Self::En,
        }
    }
}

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
