//! The page's files. A release holds them; a debug build reads them afresh for each request.

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Page;

/// A request only ever picks from the list: it never becomes a path.
pub fn respond(name: &str) -> Option<Response> {
    let kind = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    let file = Page::get(&Page::iter().find(|listed| listed == name)?)?;
    Some(([(header::CONTENT_TYPE, kind)], file.data).into_response())
}

/// The page names its files by relative addresses, and a room's address is one folder down.
pub fn page_of_a_room() -> Html<String> {
    let page = Page::get("index.html").expect("the page is in the program");
    Html(String::from_utf8_lossy(&page.data).replace("=\"page/", "=\"../page/"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use sanban_app::text::Lang;

    use super::*;

    #[test]
    fn the_page_says_all_of_its_words_and_no_others() {
        let read =
            |name: &str| String::from_utf8_lossy(&Page::get(name).unwrap().data).into_owned();
        let source: String = Page::iter().map(|name| read(&name)).collect();
        let calls = source.split("say(\"").skip(1);
        let said: BTreeSet<_> = calls.filter_map(|rest| rest.split('"').next()).collect();
        let (english, japanese) = (Lang::En.page_words(), Lang::Ja.page_words());
        assert_eq!(said, english.keys().copied().collect());
        for (name, words) in english {
            assert_eq!(words.contains("{}"), japanese[name].contains("{}"), "{name}");
        }
    }
}
