use sanban_core::{Game, Seat};

use crate::players::Spec;
use crate::text::Lang;

/// What a talkative opponent says. The numbered ones have several wordings, taken in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Greeting,
    Thinking(usize),
    Moved(usize),
    Won,
    Lost,
    Drew,
    Farewell,
}

impl Remark {
    pub fn words(self, lang: Lang) -> String {
        match self {
            Self::Greeting => lang.greeting(),
            Self::Thinking(turn) => lang.musing(turn),
            Self::Moved(turn) => lang.over_to_you(turn),
            Self::Won => lang.i_won(),
            Self::Lost => lang.i_lost(),
            Self::Drew => lang.we_drew(),
            Self::Farewell => lang.farewell(),
        }
    }

    /// The remark that fits a game between people and computers; nobody talks in any other.
    pub fn on(game: &Game, players: &[Spec]) -> Option<Self> {
        if players.iter().all(Spec::is_human) || !players.iter().any(Spec::is_human) {
            return None;
        }
        let is_computer = |seat: Seat| !players[seat.index()].is_human();
        let turn = game.moves().len() / players.len();
        Some(match (game.to_move(), game.outcome().and_then(|outcome| outcome.winner())) {
            (None, Some(winner)) if is_computer(winner) => Self::Won,
            (None, Some(_)) => Self::Lost,
            (None, None) => Self::Drew,
            (Some(_), _) if game.movers().iter().all(|&seat| is_computer(seat)) => Self::Greeting,
            (Some(seat), _) if is_computer(seat) => Self::Thinking(turn),
            (Some(_), _) => Self::Moved(turn),
        })
    }
}
