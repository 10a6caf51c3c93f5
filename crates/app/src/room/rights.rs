//! Who may do what. The page shows the buttons that this allows, and each message is checked here again.

use sanban_core::Seat;

use super::{Room, Visitor};
use crate::page::Problem;
use crate::session::{Action, Refusal};

impl Room {
    pub(super) fn seat_of(&self, visitor: &Visitor) -> Option<Seat> {
        self.saved.members.seat_of(visitor.member?)
    }

    /// The visitor's seat, unless a computer is standing in.
    pub(super) fn playing_seat(&self, visitor: &Visitor) -> Option<Seat> {
        self.seat_of(visitor).filter(|&seat| self.session().setup().player(seat).is_human())
    }

    pub(super) fn is_running(&self) -> bool {
        self.saved.has_begun && self.session().game().to_move().is_some()
    }

    /// In their own room the host moves for every person. Among friends nobody moves for another.
    pub(super) fn may_move(&self, visitor: &Visitor) -> Result<(), Problem> {
        let session = self.session();
        match session.person_to_move() {
            _ if !self.saved.is_shared => Ok(()),
            _ if session.is_studied() => visitor.is_host.then_some(()).ok_or(Problem::HostOnly),
            _ if !self.is_running() || session.is_paused() => Err(Problem::NotNow),
            Some(seat) if self.seat_of(visitor) == Some(seat) => Ok(()),
            _ => Err(Problem::NotYourTurn),
        }
    }

    /// Whether a visitor may do something that the session offers.
    pub(super) fn may(&self, visitor: &Visitor, action: Action) -> Result<(), Problem> {
        if !self.saved.is_shared {
            return Ok(());
        }
        match action {
            _ if !self.saved.has_begun => Err(Problem::NotNow),
            Action::Pass
            | Action::Swap
            | Action::AddTwo
            | Action::OfferTen
            | Action::Declare(_) => self.may_move(visitor),
            Action::Resign => self.playing_seat(visitor).map(drop).ok_or(Problem::NotNow),
            Action::Hint if !visitor.is_host && !self.saved.options.hints => Err(Problem::NoHints),
            Action::Hint => self.may_move(visitor),
            _ if !visitor.is_host => Err(Problem::HostOnly),
            Action::Undo if self.playing_seat(visitor).is_some_and(|it| !self.has_undo(it)) => {
                Err(Refusal::NothingToUndo.into())
            }
            // It plays the next person's move for them.
            Action::Redo if self.session().person_to_move().is_some() => self.may_move(visitor),
            Action::Undo | Action::Redo | Action::Pause | Action::Continue => Ok(()),
            // It would move the people to other seats.
            Action::PlayOn => Err(Problem::NotNow),
            // They would put a study in the game's place.
            Action::OtherSide | Action::ClearBoard => Err(Problem::NotNow),
            // The rest would end the game, or show everybody the best moves.
            _ if self.is_running() => Err(Problem::NotNow),
            _ => Ok(()),
        }
    }

    /// Whether a guest may ask to take a move back.
    pub(super) fn may_wish_undo(&self, visitor: &Visitor) -> bool {
        let is_at_table = self.saved.has_begun && !self.session().is_studied() && !visitor.is_host;
        is_at_table && self.playing_seat(visitor).is_some_and(|seat| self.has_undo(seat))
    }
}
