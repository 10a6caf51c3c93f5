//! What the page and its pictures both write.

use sanban_app::coach::Label;
use sanban_app::text::printable;

pub fn escaped(text: &str) -> String {
    quick_xml::escape::escape(printable(text).collect::<String>()).into_owned()
}

/// A label's class in the style sheet.
pub fn class(label: Label) -> String {
    format!("{label:?}").to_lowercase()
}

/// Each text in an element of its own.
pub fn each<'a>(element: &str, texts: impl IntoIterator<Item = &'a String>) -> String {
    texts.into_iter().map(|text| format!("<{element}>{}</{element}>", escaped(text))).collect()
}
