//! The page's files. A release holds them; a debug build reads them afresh for each request.

use axum::http::header;
use axum::response::{IntoResponse, Response};

macro_rules! files {
    ($($name:literal)*) => {
        const NAMES: &[&str] = &[$($name),*];
        #[cfg(not(debug_assertions))]
        const CONTENTS: &[&str] = &[$(include_str!(concat!("page/", $name))),*];
    };
}

files! {
    "index.html" "dom.js" "header.js" "home.js" "icons.js" "main.js" "memory.js" "puzzles.js" "records.js" "server.js"
    "setup.js" "sound.js" "theme.js" "tiles.js" "widgets.js"
    "art/felt.svg" "art/icon.svg" "art/meadow.svg" "art/wood.svg"
    "board/board.js" "board/geometry.js" "board/ground.js" "board/hand.js" "board/pieces.js"
    "board/stones.js"
    "room/actions.js" "room/company.js" "room/export.js" "room/graph.js" "room/info.js" "room/study.js"
    "room/invitation.js" "room/joining.js" "room/link.js" "room/lobby.js"
    "room/moves.js" "room/occupant.js" "room/options.js" "room/outage.js" "room/players.js" "room/room.js" "room/table.js"
    "style/base.css" "style/board.css" "style/home.css" "style/lobby.css" "style/room.css"
    "style/study.css"
}

#[cfg(any(debug_assertions, test))]
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/page");

/// A request only ever picks from the list: it never becomes a path.
pub fn respond(name: &str) -> Option<Response> {
    let index = NAMES.iter().position(|&listed| listed == name)?;
    #[cfg(debug_assertions)]
    let content = std::fs::read_to_string(format!("{FOLDER}/{}", NAMES[index])).ok()?;
    #[cfg(not(debug_assertions))]
    let content = CONTENTS[index];
    let kind = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    Some(([(header::CONTENT_TYPE, kind)], content).into_response())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::{Path, PathBuf};

    use super::*;
    use crate::text::Lang;

    fn files_in(path: PathBuf) -> Vec<PathBuf> {
        match fs::read_dir(&path) {
            Ok(entries) => entries.flat_map(|entry| files_in(entry.unwrap().path())).collect(),
            Err(_) => vec![path],
        }
    }

    #[test]
    fn every_file_of_the_page_is_served() {
        let listed = NAMES.iter().chain(&["types.d.ts"]).map(|name| Path::new(FOLDER).join(name));
        assert_eq!(listed.collect::<BTreeSet<_>>(), files_in(FOLDER.into()).into_iter().collect());
    }

    #[test]
    fn the_page_says_all_of_its_words_and_no_others() {
        let read = |name| fs::read_to_string(Path::new(FOLDER).join(name)).unwrap();
        let source: String = NAMES.iter().map(read).collect();
        let calls = source.split("say(\"").skip(1);
        let said: BTreeSet<_> = calls.filter_map(|rest| rest.split('"').next()).collect();
        let (english, japanese) = (Lang::En.page_words(), Lang::Ja.page_words());
        assert_eq!(said, english.keys().copied().collect());
        for (name, words) in english {
            assert_eq!(words.contains("{}"), japanese[name].contains("{}"), "{name}");
        }
    }
}
