//! PlayOK's Gomoku, which is PGN with `[GameType "61,SIZE"]`.
//!
//! Its words belong to the two seats in turn: stones, `black` or `white` for the choice of colour
//! in Swap2, and `--` where a seat has nothing to say. The tags `Black` and `White` name the seats.

use sanban_rules::{Game, Move, Notes, Position, Seat};

use crate::draft::{Draft, Written};
use crate::{RecordError, RecordErrorKind};

/// The side of the board, if this is the `GameType` of such a game.
pub fn size(game_type: &str) -> Option<&str> {
    let mut fields = game_type.split(',').map(str::trim);
    (fields.next() == Some("61")).then(|| fields.next().unwrap_or("15"))
}

/// Whether these are the tags of such a game.
pub fn is_told_by(tags: &Notes) -> bool {
    tags.property("GameType").and_then(size).is_some()
}

/// Takes a seat's choice of colour, which shows that the stones so far were a Swap2 opening.
pub fn choose(draft: &mut Draft, word: &str) -> Result<(), RecordError> {
    let mut stones: Vec<_> = draft.main_line().collect();
    if draft.start.rules().has_swap2() || !matches!(stones.len(), 3 | 5) {
        return Err(RecordErrorKind::Syntax.about(word));
    }
    if stones.len() == 5 {
        stones.insert(3, Written::new(Move::AddTwo));
    }
    stones.extend((word == "black").then(|| Written::new(Move::Swap)));
    draft.start = Position::new(draft.start.rules().with_swap2()?);
    draft.restart();
    draft.extend(stones)
}

/// The words that tell a game.
pub fn words(game: &Game) -> Vec<String> {
    let (rules, mut words, mut position) = (game.rules(), Vec::new(), game.start().clone());
    for (&played, &seat) in game.moves().iter().zip(game.movers()) {
        let was_open = position.black().is_none();
        position.apply(played);
        let choice = position.black().filter(|_| was_open);
        let choice = choice.map(|black| if black == seat { "black" } else { "white" });
        let mut say = |word: String, seat: Option<Seat>| {
            words.extend(
                seat.filter(|seat| seat.index() != words.len() % 2).map(|_| "--".to_owned()),
            );
            words.push(word);
        };
        choice.into_iter().for_each(|choice| say(choice.to_owned(), Some(seat)));
        // The stones of the opening follow each other without fillers.
        let mover = position.black().map(|_| seat);
        played.target().into_iter().for_each(|point| say(rules.point_name(point), mover));
    }
    words
}
