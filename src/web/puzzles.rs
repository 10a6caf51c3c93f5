//! Choosing what to practise: a game's puzzles, or the host's own mistakes.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::picture::Picture;
use crate::coach::{Exercise, Progress};
use crate::record::GameName;
use crate::table::{Board, Coords, Store, Table};
use crate::text::Lang;

const GRADES: [Option<u8>; 6] = [None, Some(1), Some(2), Some(3), Some(4), Some(5)];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    /// With none, it is the mistakes.
    game: Option<GameName>,
    grade: Option<u8>,
}

impl Practice {
    fn exercises(self, progress: &Progress) -> Vec<Exercise> {
        self.game.map_or_else(|| progress.mistakes(None), |game| progress.puzzles(game, self.grade))
    }

    /// A table at the first exercise that is still to do, unless there is none.
    pub fn table(self, store: &Store) -> Option<Table> {
        Table::for_exercises(self.exercises(&store.progress(Lang::En).unwrap_or_default()))
    }

    pub fn lack(self, lang: Lang) -> String {
        if self.game.is_some() { lang.no_puzzles() } else { lang.no_mistakes() }
    }
}

pub fn describe(store: &Store, lang: Lang) -> Json {
    let progress = store.progress(lang);
    let warning = progress.as_ref().err().cloned();
    let progress = progress.unwrap_or_default();
    let game = |&game: &GameName| {
        let tallies = GRADES.map(|grade| progress.tally(game, grade));
        let next = progress.puzzles(game, None).first().map(Exercise::game);
        json!({
            "game": game, "title": lang.game_name(game.kind()),
            "tallies": tallies.map(|(solved, all)| lang.puzzle_tally(solved, all)),
            "picture": next.map(|next| Picture::of(&Board::of(&next, Coords::A1), next.rules())),
        })
    };
    json!({
        "games": GameName::value_variants().iter().map(game).collect::<Vec<_>>(),
        "grades": GRADES, "warning": warning,
        "mistakes": lang.about_own_mistakes(progress.mistake_count()),
    })
}
