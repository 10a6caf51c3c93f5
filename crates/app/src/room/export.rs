//! A room's game as a file to download.

use std::borrow::Cow;

use sanban_core::{Format, Record};
use serde_json::{Value as Json, json};

use super::Room;
use crate::page::{Problem, code_of, link};
use crate::player::Spec;
use crate::record;
use crate::session::Kind;
use crate::text::Lang;

impl Room {
    /// The session's own record, with the names of a game's players.
    fn exported(&self) -> Cow<'_, Record> {
        let (session, members) = (self.session(), &self.saved.members);
        let mut record = Cow::Borrowed(session.record());
        for seat in session.game().rules().all_seats().filter(|_| session.kind() == Kind::Game) {
            let (signed, player) =
                (session.record().header.name(seat), session.setup().player(seat));
            let name = signed.map_or_else(|| player.to_string(), str::to_owned);
            // The first release kept a guest's name only in the room.
            let person = members.name_at(seat).unwrap_or_default();
            let is_unnamed = name == Spec::Human.to_string();
            record.to_mut().header.set_name(seat, if is_unnamed { person } else { &name });
        }
        record
    }

    /// The file in one format, or else the formats that can hold the game and what each leaves out.
    pub(super) fn export(&self, format: Option<Format>, lang: Lang) -> Result<Json, Problem> {
        let record = self.exported();
        let Some(format) = format else {
            let offer = |&format: &Format| {
                let (_, losses) = record::write(&record, format, lang).ok()?;
                Some(json!({"format": format, "label": lang.format_name(format), "losses": losses}))
            };
            let formats: Vec<_> = Format::WRITTEN.iter().filter_map(offer).collect();
            let position = Record::new(self.session().shown().clone());
            return Ok(json!({
                "formats": formats, "transcript": record.game().move_names().join(" "),
                "links": {"game": link::write(&record), "position": link::write(&position)},
            }));
        };
        let (bytes, _) = record::write(&record, format, lang)?;
        let game = code_of(&record.game().rules().kind());
        let content = String::from_utf8(bytes).map_or_else(|it| json!(it.as_bytes()), Json::from);
        Ok(json!({"name": format!("{game}.{}", format.extension()), "content": content}))
    }
}
