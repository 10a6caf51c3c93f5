//! What goes into a table, and what comes out.

use sanban_core::{Move, MoveError, Seat};

use crate::players::{Failure, Request, Spec};

#[derive(Clone, Debug)]
pub enum Command {
    /// A person's move.
    Play(Move),
    Undo,
    Redo,
    Hint,
    Resign,
    /// A new game, with everyone moved round one seat.
    Rematch,
    Reseat(Seat, Spec),
    /// Stops the clocks and the computers, or starts them again.
    Pause(bool),
    /// The answer to the last [`Effect::Think`].
    Answer(Result<Move, Failure>),
    /// Only time has passed.
    Tick,
}

pub enum Effect {
    /// Ask a computer for a move, and send it back as [`Command::Answer`].
    Think(Box<Request>),
    /// From here on this is another game, to be saved apart from the last.
    NewGame,
    Save,
    Tell(Event),
}

/// Something that the people at the table are told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The move with this index was played.
    Moved(usize),
    Undone,
    Redone,
    /// A resignation or a clock ended the game.
    Ruled,
    Rematch,
    Hint(Move),
    Reseated(Seat),
    /// A person left a game of many seats, and a computer took over.
    HandedOver(Seat),
    /// The limit on plies is too low for this game to be fair.
    Hopeless,
    Failed(Seat, Failure),
    /// A computer answered with a move that the rules do not allow.
    Illegal(Seat, Move, MoveError),
    /// With the system's reason.
    NotSaved(String),
    /// Only the copy that `--save` keeps could not be written.
    NotCopied(String),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It was meant for an earlier state of the table.
    Stale,
    Illegal(MoveError),
    NotYourTurn,
    NothingToUndo,
    NothingToRedo,
    NoSuchSeat,
}
