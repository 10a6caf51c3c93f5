//! What the environment says of the person's language and terminal.

use sanban_app::setup::Theme;
use sanban_app::text::Lang;

pub fn language() -> Lang {
    match named("LC_MESSAGES").or_else(sys_locale::get_locale) {
        Some(locale) if locale.starts_with("ja") => Lang::Ja,
        _ => Lang::En,
    }
}

/// The theme of a person who has chosen none: ASCII where the locale is not Unicode.
pub fn theme() -> Theme {
    let charset = named("LC_CTYPE").and_then(|name| Some(name.split_once('.')?.1.to_lowercase()));
    if charset.is_some_and(|name| !name.starts_with("utf")) { Theme::Ascii } else { Theme::Modern }
}

/// The locale that the environment names for a category, such as `ja_JP.UTF-8`.
fn named(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().flat_map(std::env::var).find(|name| !name.is_empty())
}
