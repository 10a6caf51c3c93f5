//! Finding games by their words and their positions.

use rusqlite::params_from_iter;
use sanban_rules::{Colour, GameKind, Position};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, GameId, Library};

/// Which games are meant. What is left empty lets all through.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub game: Option<GameKind>,
    /// Each is to be somewhere in the names, the event, the date or the place.
    pub words: String,
    /// One player's name is to hold all of these words.
    pub player: String,
    /// The colour that the player had.
    pub colour: Option<Colour>,
}

/// The games that pass a filter, in order, unless all do.
pub struct Sieve(Option<Vec<GameId>>);

impl Sieve {
    pub fn passes(&self, game: GameId) -> bool {
        self.0.as_ref().is_none_or(|games| games.binary_search(&game).is_ok())
    }
}

impl Library {
    /// The games that pass a filter and have `position` in any line, in the order in which they came.
    pub fn find(&self, filter: &Filter, position: Option<&Position>) -> Result<Vec<GameId>, Error> {
        let Some(position) = position else { return self.passing(filter) };
        let (mut games, sieve) = (Vec::new(), self.sieve(filter)?);
        self.visit(position, &sieve, |visit| games.push(visit.game))?;
        games.extend(self.branches(position, &sieve)?.iter().map(|&(game, _)| game));
        games.sort_unstable();
        games.dedup();
        Ok(games)
    }

    /// For the games that reach a position, which already tells the game.
    pub(crate) fn sieve(&self, filter: &Filter) -> Result<Sieve, Error> {
        let is_open = words(&filter.words).is_empty() && words(&filter.player).is_empty();
        Ok(Sieve(if is_open { None } else { Some(self.passing(filter)?) }))
    }

    pub(crate) fn passing(&self, filter: &Filter) -> Result<Vec<GameId>, Error> {
        let mut values = Vec::new();
        let mut holds = |column: &str, text: &str| {
            let tests = words(text).into_iter().map(|word| {
                values.push(word);
                format!(" AND instr({column}, ?{})", values.len())
            });
            format!("(1{})", tests.collect::<String>())
        };
        let sides = [("black", Colour::BLACK), ("white", Colour::WHITE)].into_iter();
        let sides =
            sides.filter(|&(_, colour)| filter.colour.is_none_or(|wanted| wanted == colour));
        let player: Vec<_> = sides.map(|(column, _)| holds(column, &filter.player)).collect();
        let query = format!(
            "SELECT id FROM games WHERE ({}) AND {} AND {} ORDER BY id",
            player.join(" OR "),
            holds("black || ' ' || white || ' ' || other_words", &filter.words),
            holds("game", filter.game.map_or("", Into::into)),
        );
        let mut query = self.database.prepare(&query)?;
        let games = query.query_map(params_from_iter(values), |row| row.get(0))?;
        Ok(games.collect::<Result<_, _>>()?)
    }
}

pub fn words(text: &str) -> Vec<String> {
    const MOST: usize = 20;
    let text = searchable(text);
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    words.take(MOST).map(str::to_owned).collect()
}

/// Text as it is compared in a search: in lower case and half width, without accents.
pub fn searchable(text: &str) -> String {
    let letters = text.nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c));
    letters.flat_map(char::to_lowercase).collect()
}
