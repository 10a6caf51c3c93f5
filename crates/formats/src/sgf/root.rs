//! What an SGF game says of itself: which game it is, its rule, its start and its result.

use sanban_rules::notation::fold;
use sanban_rules::{Colour, Game, GameKind, Point, Position, Rules, Seat};

use super::read::{points, written};
use super::tokens::{Property, unescape};
use super::{OPENING, Outline};
use crate::claim::{Claim, Ending};
use crate::draft::Draft;
use crate::gomoku::{self, USUALLY_FREESTYLE, rule_names};
use crate::judge::play_all;
use crate::options::Options;
use crate::syntax::square_size;
use crate::text::position::side_by_count;
use crate::{RecordError, RecordErrorKind};

/// A draft that has no moves yet.
pub(super) fn draft(outline: &Outline, options: &Options) -> Result<Draft, RecordError> {
    let size = outline.find("SZ").map(|size| square_size(&fold(size))).transpose()?;
    let (kind, rule) =
        (game(outline, size, options)?, unescape(outline.find("RU").unwrap_or_default()));
    let size = size.unwrap_or_else(|| options.size(kind));
    let mut draft = if kind == GameKind::Gomoku {
        gomoku::draft(size, rule_names::rule(&rule)?, USUALLY_FREESTYLE, options)?
    } else if rule.to_ascii_lowercase().contains("anti") {
        return Err(RecordErrorKind::OtherVariant.about("anti-Othello"));
    } else {
        Draft::new(Position::new(Rules::othello(size)?))
    };
    let mut rules = *draft.start.rules();
    if let Some(opening) = outline.find(OPENING).and_then(|name| name.parse().ok()) {
        rules = rules.with_opening(opening)?;
    }
    draft.start = start(outline, rules)?;
    rule_names::keep(&mut draft, &rule);
    if let Some(result) = outline.find("RE") {
        // This is how c-gomoku-cli tells how a game ended.
        let ending = outline.find("TE").and_then(Ending::in_words);
        draft.claim = Claim::read(&fold(result), kind).map(|claim| claim.ended(ending));
        draft.doubt_result("RE", &unescape(result));
    }
    Ok(draft)
}

/// Editors made for Go write their own `GM` whatever is on the board, so that is only one clue.
fn game(outline: &Outline, size: Option<u8>, options: &Options) -> Result<GameKind, RecordError> {
    let othello = Rules::othello(size.unwrap_or(8)).ok();
    let plays_as_othello = || {
        let Some(Ok(start)) = othello.map(|rules| start(outline, rules)) else { return false };
        let moves: Vec<_> = outline.first_moves.iter().map(|m| written(m, start.rules())).collect();
        play_all(&mut Game::from_position(start), &moves) == Outline::TELLING_MOVES
    };
    let names_rule = outline.find("RU").is_some_and(|rule| rule_names::rule(rule) != Ok(None));
    let is_gomoku_board = matches!(size, Some(15 | 20));
    let named = options.rules.map(|rules| rules.kind());
    let number = outline.find("GM").unwrap_or_default();
    Ok(match number.to_ascii_lowercase().as_str() {
        "2" | "othello" | "reversi" if !is_gomoku_board => GameKind::Othello,
        "4" | "gomoku" | "renju" if names_rule || named == Some(GameKind::Gomoku) => {
            GameKind::Gomoku
        }
        _ if plays_as_othello() => GameKind::Othello,
        "4" | "gomoku" | "renju" => GameKind::Gomoku,
        _ if is_gomoku_board || names_rule || named == Some(GameKind::Gomoku) => GameKind::Gomoku,
        _ if named == Some(GameKind::Othello) => GameKind::Othello,
        _ => return Err(RecordErrorKind::WhichGame.about(&format!("GM[{number}]"))),
    })
}

fn start(outline: &Outline, rules: Rules) -> Result<Position, RecordError> {
    // Othello's first four discs stand unless the file says otherwise of their squares.
    let usual = Position::new(rules);
    if rules.opening().is_some() && outline.find("PL").is_none() {
        return Ok(usual);
    }
    let mut owners: Vec<_> = rules.points().map(|point| usual.at(point)).collect();
    for edit in outline.root.iter().filter(|property| property.is_edit()) {
        let owner = [("AB", Seat::FIRST), ("AW", Seat::SECOND)]
            .into_iter()
            .find(|(key, _)| *key == edit.key);
        for point in points(edit.value, &rules).ok_or(RecordErrorKind::BadStart)? {
            owners[point.index(rules.size())] = owner.map(|(_, seat)| seat);
        }
    }
    let pieces: Vec<(Point, Seat)> =
        rules.points().zip(owners).filter_map(|(at, owner)| Some((at, owner?))).collect();
    let to_move = match outline.find("PL") {
        Some("W" | "w" | "2") => Some(Seat::SECOND),
        Some(_) => Some(Seat::FIRST),
        None => outline.first_moves.first().and_then(Property::mover).map(Colour::usual_seat),
    };
    let to_move = to_move.or_else(|| side_by_count(&pieces, &rules));
    let start = Position::set_up(rules, &pieces, to_move.unwrap_or(Seat::FIRST));
    Ok(start.map_err(|_| RecordErrorKind::BadStart)?)
}
