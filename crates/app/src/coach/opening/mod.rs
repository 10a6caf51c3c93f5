//! The names of openings. They belong to positions, so any symmetry and order of moves finds them.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

use sanban_core::{Game, GameKind, Position, Rules};
use sanban_rules::Arrangement;

use crate::games::{NamedOpening, profile};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening(&'static NamedOpening);

/// One game's named positions.
struct Names {
    by_arrangement: HashMap<Arrangement, Opening>,
    longest: usize,
}

static NAMES: LazyLock<HashMap<GameKind, Names>> =
    LazyLock::new(|| GameKind::ALL.iter().map(|&kind| (kind, Names::new(kind))).collect());

impl Opening {
    /// The latest named position that a game has passed through.
    pub fn of(game: &Game) -> Option<Self> {
        let kind = game.rules().kind();
        let names = (profile(kind).names_openings)(game.rules()).then(|| &NAMES[&kind])?;
        let mut position = game.start().clone();
        let mut latest = names.find(&position);
        for &played in game.moves().iter().take(names.longest) {
            position.apply(played);
            latest = names.find(&position).or(latest);
        }
        latest
    }

    pub fn name(self, lang: Lang) -> String {
        let &(_, english, japanese) = self.0;
        lang.either(english, japanese).to_owned()
    }
}

impl Names {
    fn new(kind: GameKind) -> Self {
        let mut names = Self { by_arrangement: HashMap::new(), longest: 0 };
        for opening in profile(kind).openings {
            if let Ok(game) = Game::from_transcript(Rules::usual(kind), opening.0) {
                names.longest = names.longest.max(game.moves().len());
                names.by_arrangement.insert(game.position().arrangement(), Opening(opening));
            }
        }
        names
    }

    fn find(&self, position: &Position) -> Option<Opening> {
        self.by_arrangement.get(&position.arrangement()).copied()
    }
}
