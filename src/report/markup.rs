//! What the page and its pictures both write.

use crate::coach::Label;
use crate::text::printable;

pub fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    printable(text).map(escape).collect()
}

/// A label's class in the style sheet.
pub fn class(label: Label) -> String {
    format!("{label:?}").to_lowercase()
}

/// Each text in an element of its own.
pub fn each<'a>(element: &str, texts: impl IntoIterator<Item = &'a String>) -> String {
    texts.into_iter().map(|text| format!("<{element}>{}</{element}>", escaped(text))).collect()
}
