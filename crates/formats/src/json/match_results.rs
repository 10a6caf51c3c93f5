//! The games in a match's results file: a line that heads the match, and then a line a game.

use sanban_rules::{EndReason, GameKind, Outcome, Position, RuleOptions, Seat};
use serde::Deserialize;

use crate::RecordError;
use crate::draft::{Draft, Written};

pub const FORMAT: &str = "sanban-match";

#[derive(Deserialize)]
pub struct Match {
    game: GameKind,
    #[serde(flatten)]
    rules: RuleOptions,
    players: Vec<Player>,
}

#[derive(Deserialize)]
struct Player {
    name: String,
}

#[derive(Deserialize)]
struct Game {
    /// The number of the player in each seat, from 1.
    players: Vec<usize>,
    /// How many of the moves were set.
    opening: usize,
    moves: Vec<String>,
    winner: Option<Seat>,
    reason: String,
    forfeit: Option<Forfeit>,
}

#[derive(Deserialize)]
struct Forfeit {
    seat: Seat,
}

impl Match {
    pub fn game(&self, line: &str) -> Result<Draft, RecordError> {
        let (game, rules): (Game, _) = (super::parse_as(line)?, self.rules.rules(self.game)?);
        let mut draft = Draft::new(Position::new(rules));
        draft.extend(game.moves.iter().map(|name| Written::read(rules.parse_move(name), name)))?;
        (draft.header.set_moves, draft.writes_passes) = (game.opening, true);
        for (seat, number) in rules.all_seats().zip(game.players) {
            let player = self.players.get(number.wrapping_sub(1));
            draft.header.set_name(seat, player.map_or("", |player| &player.name));
        }
        // To resign is no forfeit, so there only the winner is named.
        let loser = game.forfeit.map(|forfeit| forfeit.seat).or(game.winner.map(Seat::other));
        if let Some(loser) = loser.filter(|seat| seat.number() <= rules.seats()) {
            // A forbidden point counts as a forfeit there, but the board tells of it.
            let reasons = [EndReason::Forfeit, EndReason::OutOfTime, EndReason::Resigned];
            let reason =
                reasons.map(|reason| reason(loser)).into_iter().find(|r| r.name() == game.reason);
            draft.ruling = reason.map(|reason| Outcome::new(rules.rival_of(loser), reason));
        }
        Ok(draft)
    }
}
