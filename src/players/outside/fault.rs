//! The ways in which an outside program fails to move.

use std::process::ExitStatus;
use std::time::Duration;

use sanban_core::MoveError;

use crate::players::Protocol;

/// What it holds of the program's output is already fit to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its answer was no longer wanted.
    Stopped,
    /// The protocol is not for this game, or not for this many seats.
    WrongGame(Protocol),
    /// GTP cannot describe a set-up position.
    NoSetUp,
    /// Gomocup can ask only for a whole turn of Swap2.
    MidSwap2,
    NotStarted {
        program: String,
        obstacle: Obstacle,
    },
    /// It does not play on this board.
    Refused {
        request: String,
        reply: String,
    },
    /// Its output ended. There is no status if it is still running.
    Crash {
        status: Option<ExitStatus>,
        last_words: Vec<String>,
    },
    Late {
        allowed: Duration,
        took: Duration,
    },
    /// It answered only when its input was closed.
    HeldBack {
        allowed: Duration,
    },
    /// No answer at all. A bot's request is a whole state, and is left out.
    Silent {
        allowed: Duration,
        request: Option<String>,
        last_words: Vec<String>,
    },
    Flood,
    /// It answered a proper request with an error.
    Complaint {
        request: String,
        reply: String,
    },
    /// An engine announced a move that is none.
    Unreadable {
        answer: String,
    },
    /// A bot wrote something else than a move.
    Chatter {
        line: String,
    },
    /// A bot wrote when it was not its turn.
    Unasked {
        line: String,
    },
    Illegal {
        answer: String,
        cause: MoveError,
    },
    Resigned,
}

/// Why a program could not be started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Missing,
    /// A bare name is looked up in `PATH`, but the file is in the current folder.
    NotInPath,
    /// The file is there, and the interpreter that it names is not.
    NoInterpreter,
    NotExecutable,
    Other(String),
}
