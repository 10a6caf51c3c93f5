//! Finds the games in a text: our own JSON, or plain moves.

use sanban_core::{Game, Move, Rules};
use serde::Deserialize;
use serde_json::Value as Json;

use super::Record;
use crate::files;
use crate::text::{Lang, quoted};

/// The `format` and the latest `version` of a saved game.
pub const FORMAT: &str = "sanban-game";
pub const VERSION: u64 = 1;

pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

/// Refuses a save from a later release, before its fields can be misread.
pub fn check_version(json: &Json, lang: Lang) -> Result<(), String> {
    match json["version"].as_u64() {
        Some(version) if version > VERSION => Err(lang.newer_save(version, VERSION)),
        _ => Ok(()),
    }
}

/// Each saved game or printed state in the text, or what is wrong with it.
pub fn json_games(text: &str, lang: Lang) -> impl Iterator<Item = Result<Game, String>> {
    serde_json::Deserializer::from_str(text).into_iter::<Json>().map(move |json| {
        let damaged = |error: serde_json::Error| lang.damaged(&error.to_string());
        let json = json.map_err(damaged)?;
        check_version(&json, lang)?;
        Record::deserialize(json).map_err(damaged)?.replay(lang)
    })
}

/// One game from its moves.
pub fn transcript(rules: Rules, text: &str, lang: Lang) -> Result<Game, String> {
    Game::from_transcript(rules, text).map_err(|error| {
        lang.bad_move(error.number(), &quoted(error.text()), &lang.move_error(error.cause()))
    })
}

/// A game a line. The lines are one game if they only make sense together,
/// or if each holds no more than a move for every seat.
pub fn transcripts(rules: Rules, text: &str, lang: Lang) -> Vec<Result<Game, String>> {
    let on_line = |(number, line)| {
        transcript(rules, line, lang).map_err(|cause| lang.on_line(number, &cause))
    };
    let apart: Vec<_> = files::lines(text).map(on_line).collect();
    let is_whole_game = |game: &Game| {
        game.moves().iter().filter(|&&played| played != Move::Pass).count()
            > usize::from(rules.seats()).max(2)
    };
    let has_whole_game = apart.iter().flatten().any(is_whole_game);
    if has_whole_game && apart.iter().all(Result::is_ok) {
        return apart;
    }
    match transcript(rules, text, lang) {
        Err(_) if has_whole_game || apart.iter().all(Result::is_ok) => apart,
        together => vec![together],
    }
}

#[cfg(test)]
mod tests {
    use sanban_core::GameKind;

    use super::*;

    fn lengths(kind: GameKind, text: &str) -> Vec<Result<usize, String>> {
        let games = transcripts(Rules::usual(kind), text, Lang::En);
        games.into_iter().map(|game| game.map(|game| game.moves().len())).collect()
    }

    #[test]
    fn lines_are_games_unless_they_only_make_sense_together() {
        assert_eq!(lengths(GameKind::Gomoku, "e9e7b6\r\n\r\na5b7d5d6\r\n"), [Ok(3), Ok(4)]);
        assert_eq!(lengths(GameKind::Gomoku, "h8 h9\ni8 i9\nj8"), [Ok(5)]);
        assert_eq!(lengths(GameKind::Othello, "f5d6c3\nd3c4f4"), [Ok(6)]);
        assert_eq!(lengths(GameKind::Othello, "f5d6\nf5f6"), [Ok(2), Ok(2)]);
        assert_eq!(lengths(GameKind::Othello, ""), [Ok(0)]);
    }

    #[test]
    fn a_bad_line_is_named_and_the_others_are_read() {
        let cause = "line 2: move 2 (a1): A disc there flips nothing.".to_owned();
        assert_eq!(lengths(GameKind::Othello, "f5d6c3\nf5a1\nf5f6e6"), [Ok(3), Err(cause), Ok(3)]);
    }
}
