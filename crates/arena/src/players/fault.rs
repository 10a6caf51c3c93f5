//! The ways in which a player fails to move.

use sanban_app::text::{Lang, Wording};
use sanban_core::MoveError;
use serde::{Deserialize, Serialize};

/// Why a player gave no move. What it holds of a program's output is already fit to show.
#[derive(Clone, Debug)]
pub enum Fault {
    /// Its answer was no longer wanted.
    Stopped,
    Resigned,
    /// It cannot be started, or cannot play this game, so no match with it can go on.
    Unplayable(Wording),
    /// It loses this game.
    Forfeit(Cause, Wording),
}

impl Fault {
    pub(crate) fn unplayable(say: impl Fn(Lang) -> String) -> Self {
        Self::Unplayable(Wording::new(say))
    }

    pub(crate) fn forfeit(cause: Cause, say: impl Fn(Lang) -> String) -> Self {
        Self::Forfeit(cause, Wording::new(say))
    }

    /// It was asked about a finished game.
    pub(crate) fn game_over() -> Self {
        Self::forfeit(Cause::Crash, |lang| lang.game_is_over())
    }

    /// It does not play on this board, or under this rule.
    pub(crate) fn refused(request: &str, reply: &str) -> Self {
        Self::unplayable(|lang| lang.program_refused(request, reply))
    }

    /// It answered a proper request with an error.
    pub(crate) fn complaint(request: &str, reply: &str) -> Self {
        Self::forfeit(Cause::ProtocolError, |lang| lang.program_complained(request, reply))
    }

    /// It named a move that is none, or that cannot be played.
    pub(crate) fn bad_move(answer: &str, error: MoveError) -> Self {
        match error {
            MoveError::Unreadable => {
                Self::forfeit(Cause::ProtocolError, |lang| lang.program_unreadable(answer))
            }
            MoveError::CannotPass => {
                Self::forfeit(Cause::IllegalMove, |lang| lang.program_passed())
            }
            _ => Self::forfeit(Cause::IllegalMove, |lang| {
                lang.program_illegal(answer, &lang.move_error(error))
            }),
        }
    }

    /// A sentence or two, and below them any last words of the program.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Stopped => lang.program_stopped(),
            Self::Resigned => lang.program_resigned(),
            Self::Unplayable(why) | Self::Forfeit(_, why) => why.in_lang(lang).to_owned(),
        }
    }
}

/// Results files hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Crash,
    Hang,
    Timeout,
    IllegalMove,
    ForbiddenPoint,
    Flood,
    ProtocolError,
}

impl Cause {
    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Crash => lang.cause_crash(),
            Self::Hang => lang.cause_hang(),
            Self::Timeout => lang.cause_timeout(),
            Self::IllegalMove => lang.cause_illegal_move(),
            Self::ForbiddenPoint => lang.cause_forbidden_point(),
            Self::Flood => lang.cause_flood(),
            Self::ProtocolError => lang.cause_protocol_error(),
        }
    }
}
