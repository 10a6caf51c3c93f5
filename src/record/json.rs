use sanban_core::{Game, Reason, Seat};
use serde::{Deserialize, Serialize};

use super::{GameName, RuleOptions, State};
use crate::text::{Lang, quoted};

/// The fields that a saved game and a printed state share: enough to play the game again.
#[derive(Serialize, Deserialize)]
pub struct Record {
    game: GameName,
    #[serde(flatten)]
    rules: RuleOptions,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The seat that a resignation, a clock or a referee put out.
    #[serde(skip_serializing_if = "Option::is_none")]
    loser: Option<u16>,
}

impl Record {
    pub fn of(game: &Game) -> Self {
        let reason = game.outcome().map(|outcome| outcome.reason());
        let loser = match reason {
            Some(Reason::Resigned(seat) | Reason::OutOfTime(seat) | Reason::Forfeit(seat)) => {
                Some(seat)
            }
            _ => None,
        };
        Self {
            game: GameName::of(game.rules().kind()),
            rules: RuleOptions::of(game.rules()),
            moves: game.move_names(),
            reason: reason.map(|reason| State::reason(reason).to_owned()),
            loser: loser.map(Seat::number),
        }
    }

    /// Plays the game again, or says what is wrong with it.
    pub fn replay(&self, lang: Lang) -> Result<Game, String> {
        let rules = self.rules.rules(self.game, lang)?;
        let mut game = Game::new(rules);
        for (index, name) in self.moves.iter().enumerate() {
            let played = rules.parse_move(name).and_then(|played| game.referee(played));
            played.map_err(|error| {
                lang.bad_move(index + 1, &quoted(name), &lang.move_error(error))
            })?;
        }
        if let Some(loser) = self.loser {
            let seat = rules.all_seats().find(|seat| seat.number() == loser);
            let seat = seat.ok_or_else(|| lang.no_such_seat())?;
            let is = |reason| self.reason.as_deref() == Some(State::reason(reason));
            if is(Reason::Resigned(seat)) {
                game.resign(seat);
            } else if is(Reason::OutOfTime(seat)) {
                game.lose_on_time(seat);
            } else {
                game.forfeit(seat);
            }
        }
        Ok(game)
    }
}
