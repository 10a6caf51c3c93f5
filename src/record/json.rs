use std::collections::HashMap;

use sanban_core::{Game, Point, Position, Reason, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{GameName, RuleOptions, State};
use crate::text::{Lang, quoted};

/// The fields that a saved game and a printed state share: enough to play the game again.
#[derive(Serialize, Deserialize)]
pub struct Record {
    game: GameName,
    #[serde(flatten)]
    rules: RuleOptions,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Start>,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The seat that a resignation, a clock or a referee put out.
    #[serde(skip_serializing_if = "Option::is_none")]
    loser: Option<u16>,
}

/// A position other than the usual one for a game to start from.
#[derive(Serialize, Deserialize)]
struct Start {
    to_move: u16,
    /// Each is a point's name and its owner's seat.
    pieces: Vec<(String, u16)>,
}

impl Start {
    fn of(position: &Position) -> Option<Self> {
        let rules = position.rules();
        let mut pieces: Vec<_> =
            rules.points().filter_map(|point| Some((point, position.at(point)?))).collect();
        pieces.sort_by_key(|&(point, _)| position.piece_number(point));
        (*position != Position::new(*rules)).then(|| Self {
            to_move: position.to_move().unwrap_or(rules.first()).number(),
            pieces: pieces
                .into_iter()
                .map(|(point, seat)| (rules.point_name(point), seat.number()))
                .collect(),
        })
    }

    fn position(&self, rules: Rules) -> Option<Position> {
        let points: HashMap<String, Point> =
            rules.points().map(|point| (rules.point_name(point), point)).collect();
        let pieces =
            self.pieces.iter().map(|(name, seat)| Some((*points.get(name)?, Seat::new(*seat)?)));
        Position::set_up(rules, &pieces.collect::<Option<Vec<_>>>()?, Seat::new(self.to_move)?).ok()
    }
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
            start: Start::of(game.start()),
            moves: game.move_names(),
            reason: reason.map(|reason| State::reason(reason).to_owned()),
            loser: loser.map(Seat::number),
        }
    }

    /// Plays the game again, or says what is wrong with it.
    pub fn replay(&self, lang: Lang) -> Result<Game, String> {
        let rules = self.rules.rules(self.game, lang)?;
        let start =
            self.start.as_ref().map_or(Some(Position::new(rules)), |start| start.position(rules));
        let mut game = Game::from_position(start.ok_or_else(|| lang.impossible_start())?);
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
