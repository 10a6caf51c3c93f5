//! Lessons: studies to be worked through on the board. `docs/lessons.md` describes their files.

mod readings;
mod step;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use clap::ValueEnum;
use sanban_core::{Game, GameKind, NodeId, Reader, Record};

use super::Theme;
use crate::games::profile;
use crate::text::Lang;
pub use readings::{with_readings_in_brackets, without_readings};
pub use step::Step;

static ALL: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| GameKind::ALL.iter().copied().flat_map(course).collect());

/// One idea, taught by a few positions.
#[derive(Debug)]
pub struct Lesson {
    id: &'static str,
    game: GameKind,
    number: usize,
    /// One for each step.
    records: Vec<Record>,
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Lesson {
    /// A game's lessons, in the order in which to take them.
    pub fn all(game: GameKind) -> impl Iterator<Item = &'static Self> {
        ALL.iter().filter(move |lesson| lesson.game == game)
    }

    /// The lesson that has this id or this number.
    pub fn named(game: GameKind, name: &str) -> Option<&'static Self> {
        Self::all(game).find(|it| it.id.eq_ignore_ascii_case(name) || name.parse() == Ok(it.number))
    }

    /// The lesson that teaches a theme.
    pub fn on(theme: Theme) -> Option<&'static Self> {
        let is_named = |(key, name): &(String, String)| {
            key == "theme" && Theme::from_str(name, false) == Ok(theme)
        };
        ALL.iter().find(|it| it.records[0].notes(NodeId::ROOT).properties().iter().any(is_named))
    }

    /// A name such as `corners`. Saved progress holds it.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    pub const fn game(&self) -> GameKind {
        self.game
    }

    /// Its place among its game's lessons, from 1.
    pub const fn number(&self) -> usize {
        self.number
    }

    pub fn is_last(&self) -> bool {
        self.number == profile(self.game).lessons.len()
    }

    pub fn title(&self, lang: Lang) -> String {
        without_readings(self.title_with_readings(lang))
    }

    pub fn title_with_readings(&self, lang: Lang) -> &str {
        let key = lang.either("title", "title-ja");
        self.records[0].notes(NodeId::ROOT).property(key).unwrap_or(self.id)
    }

    pub fn first_position(&'static self) -> Game {
        Step { lesson: self, index: 0 }.game()
    }

    pub fn steps(&'static self) -> impl ExactSizeIterator<Item = Step> {
        (0..self.records.len()).map(move |index| Step { lesson: self, index })
    }
}

fn course(game: GameKind) -> impl Iterator<Item = Lesson> {
    (1..).zip(profile(game).lessons).map(move |(number, &(id, file))| {
        let records = Reader::new().read(file.as_bytes()).collect::<Result<_, _>>();
        Lesson { id, game, number, records: records.expect("a test reads every lesson") }
    })
}
