//! Why a browser is refused: a code for programs, and a sentence for the person.

use serde_json::{Value as Json, json};

use super::code_of;
use crate::room::MOST_MEMBERS;
use crate::session::Refusal;
use crate::setup::LONGEST_NAME;
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    WrongHost,
    WrongOrigin,
    HostOnly,
    NotFound,
    NoRoom,
    Unreadable,
    TooLarge(usize),
    TooFast,
    TooManyConnections,
    TooManyRooms(usize),
    RoomFull,
    BadName,
    NameTaken,
    NeedsName,
    SeatTaken,
    NotYourTurn,
    NotNow,
    NoHints,
    BuiltInOnly,
    WhichGame,
    /// The room's game is open in a terminal, or its file is gone.
    GameAway,
    /// The static site has no such room, or has given it to another tab.
    NotInBrowser,
    OtherTab,
    NothingToPractise,
    Removed,
    Closed,
    Session(Refusal),
    /// Rules or a record that cannot be used, with the reason in the reader's language.
    Invalid(String),
}

impl Problem {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::WrongHost => lang.wrong_host(),
            Self::WrongOrigin => lang.wrong_origin(),
            Self::HostOnly => lang.host_only(),
            Self::NotFound => lang.no_such_page(),
            Self::NoRoom => lang.no_such_room(),
            Self::Unreadable => lang.unreadable_request(),
            Self::TooLarge(bytes) => lang.request_too_large(bytes >> 10),
            Self::TooFast => lang.too_many_requests(),
            Self::TooManyConnections => lang.too_many_connections(),
            Self::TooManyRooms(most) => lang.too_many_rooms(*most),
            Self::RoomFull => lang.room_is_full(MOST_MEMBERS),
            Self::BadName => lang.bad_member_name(LONGEST_NAME),
            Self::NameTaken => lang.name_is_taken(),
            Self::NeedsName => lang.join_first(),
            Self::SeatTaken => lang.seat_is_taken(),
            Self::NotYourTurn => lang.wait_your_turn(),
            Self::NotNow => lang.not_possible_now(),
            Self::NoHints => lang.hints_are_off(),
            Self::BuiltInOnly => lang.built_in_only(),
            Self::WhichGame => lang.choose_records_game(),
            Self::GameAway => lang.game_is_away(),
            Self::NotInBrowser => lang.not_in_this_browser(),
            Self::OtherTab => lang.open_in_another_tab(),
            Self::NothingToPractise => lang.no_mistakes(),
            Self::Removed => lang.removed_from_room(),
            Self::Closed => lang.room_was_closed(),
            Self::Session(refusal) => refusal.describe(lang),
            Self::Invalid(cause) => cause.clone(),
        }
    }

    pub fn to_json(&self, lang: Lang) -> Json {
        let code = if let Self::Session(refusal) = self { code_of(refusal) } else { code_of(self) };
        json!({"refused": {"code": code, "text": self.describe(lang)}})
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Session(refusal)
    }
}

impl From<String> for Problem {
    fn from(cause: String) -> Self {
        Self::Invalid(cause)
    }
}
