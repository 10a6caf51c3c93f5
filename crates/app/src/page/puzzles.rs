//! What the page offers to practise, and how far the host has got.

use sanban_core::{GameKind, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::picture::Picture;
use crate::coach::{Exercise, Progress, Repertoire, Theme};
use crate::form::{GRADES, Practice};
use crate::games::profile;
use crate::session::Session;
use crate::text::{Lang, quoted};

pub fn describe(progress: Result<Progress, String>, lang: Lang) -> Json {
    let warning = progress.as_ref().err().cloned();
    let progress = progress.unwrap_or_default();
    let game = |&game: &GameKind| {
        let whole = Practice { game: Some(game), ..Practice::default() };
        let next = whole.puzzles(&progress).first().map(|puzzle| puzzle.game());
        let tallies =
            |theme| GRADES.map(|grade| Practice { grade, theme, ..whole }.tally(&progress, lang));
        let theme =
            |it: Theme| json!({"theme": it, "name": it.name(lang), "tallies": tallies(Some(it))});
        json!({
            "game": game, "title": lang.game_name(game),
            "tallies": tallies(None), "themes": Theme::all(game).map(theme).collect::<Vec<_>>(),
            "openings": opening_names(game, lang),
            "due": lang.due_today(progress.due(Some(game)).len()),
            "picture": next.map(Picture::of_game),
        })
    };
    json!({
        "games": GameKind::ALL.iter().map(game).collect::<Vec<_>>(),
        "grades": GRADES, "warning": warning,
        "mistakes": lang.about_own_mistakes(progress.mistake_count()),
    })
}

fn opening_names(game: GameKind, lang: Lang) -> Vec<&'static str> {
    let openings = profile(game).openings.iter();
    openings
        .map(|&(_, english, japanese)| if lang == Lang::Ja { japanese } else { english })
        .collect()
}

/// The lines and mistakes that are due, or else the lines of a named opening.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drills {
    pub game: GameKind,
    pub opening: Option<String>,
    #[serde(default)]
    pub white: bool,
}

impl Drills {
    pub fn session(&self, progress: &Progress, lang: Lang) -> Result<Session, String> {
        let Some(name) = &self.opening else {
            return Session::practice(progress.due(Some(self.game)))
                .ok_or_else(|| lang.nothing_due());
        };
        let seat = if self.white { Seat::SECOND } else { Seat::FIRST };
        let repertoire = Repertoire::of_opening(self.game, name, seat).ok_or_else(|| {
            lang.no_such_line(&quoted(name), &opening_names(self.game, lang).join(", "))
        })?;
        let lines = repertoire.lines.into_iter().map(Exercise::Line).collect();
        Session::practice(lines).ok_or_else(|| lang.no_lines_to_drill())
    }
}
