//! Othello Quest's JSON. The last entry among its moves may be a status such as `LOSE:RESIGN`.

use sanban_rules::notation::fold;
use sanban_rules::{Detail, GameKind, Move, Position, Rules};
use serde_json::Value as Json;

use super::board_string;
use crate::claim::{Claim, Ending};
use crate::draft::{Draft, Written};
use crate::judge::play_draft;
use crate::text::words;
use crate::{RecordError, RecordErrorKind};

/// The game within `json`, which the server may have wrapped in a message.
pub fn find(json: &Json) -> Option<&Json> {
    let is_game = |json: &&Json| {
        entries(json).is_some_and(|moves| {
            json["position"]["moves"].is_array()
                || moves.first().is_some_and(|first| first.get("m").is_some())
        })
    };
    [json, &json["args"][0], &json["game"]].into_iter().find(is_game)
}

fn entries(game: &Json) -> Option<&Vec<Json>> {
    game["position"]["moves"].as_array().or_else(|| game["moves"].as_array())
}

fn number(json: &Json) -> Option<f64> {
    json.as_f64().or_else(|| json.as_str()?.trim().parse().ok())
}

pub fn draft(game: &Json) -> Result<Draft, RecordError> {
    let text = |json: &Json| json.as_str().unwrap_or_default().to_owned();
    let kind = fold(text(&game["gtype"]).trim());
    if kind.contains("anti") || !kind.is_empty() && !kind.starts_with("reversi") {
        return Err(RecordErrorKind::OtherVariant.about(&kind));
    }
    let size = game["position"]["size"].as_u64().map_or(8, |size| size.min(255) as u8);
    let opening = text(&game["position"]["startPos"]);
    let mut draft = match board_string::position(&opening) {
        Ok(start) => Draft::new(start),
        Err(_) => {
            let mut draft = Draft::new(Position::new(Rules::othello(size)?));
            draft.extend(words::strictly(&opening, &Rules::usual(GameKind::Othello)))?;
            draft.header.set_moves = draft.count();
            draft
        }
    };
    let (rules, entries) = (*draft.start.rules(), entries(game).map_or(&[][..], Vec::as_slice));
    let written = |entry: &Json| {
        let name = entry["m"].as_str().map_or_else(|| entry["m"].to_string(), str::to_owned);
        let played = if name == "-" { Ok(Move::Pass) } else { rules.parse_move(&name) };
        let millis = number(&entry["t"]).unwrap_or_default() as u32;
        Written { millis, ..Written::read(played, &name) }
    };
    let is_move = |entry: &&Json| !entry.is_object() || entry.get("m").is_some();
    draft.extend(entries.iter().filter(is_move).map(written))?;

    let ratings = [Detail::BlackRating, Detail::WhiteRating];
    for (seat, rating) in rules.all_seats().zip(ratings) {
        let player = &game["players"][seat.index()];
        let name = [&player["name"], &player["id"], player].into_iter().find_map(Json::as_str);
        draft.header.set_name(seat, name.unwrap_or_default());
        if let Some(points) = number(&player["oldR"]) {
            draft.header.set_detail(rating, &format!("{points:.0}"));
        }
    }
    draft.header.set_detail(
        Detail::Date,
        text(&game["created"]).split(['T', ' ']).next().unwrap_or_default(),
    );
    let status = entries.last().filter(|last| !is_move(last)).map(|last| text(&last["s"]));
    draft.claim = status.as_ref().and_then(|status| claim(status, &draft));
    draft.unread_result = status.filter(|status| !status.is_empty());
    Ok(draft)
}

/// A status speaks for the side whose turn it is.
fn claim(status: &str, draft: &Draft) -> Option<Claim> {
    let (verdict, cause) = status.split_once(':')?;
    let turn = play_draft(draft).0.position().turn();
    let winner = match verdict {
        "WIN" => turn,
        "LOSE" => turn.other(),
        _ => return None,
    };
    Some(Claim::unstated(Some(winner)).ended(Some(Ending::in_words(cause)?)))
}
