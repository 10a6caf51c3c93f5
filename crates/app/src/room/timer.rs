//! The turn timer, which keeps one person from holding up the rest.

use std::time::Duration;

use sanban_core::Seat;
use web_time::Instant;

use super::Room;
use super::members::MemberId;
use crate::text::Lang;

/// A turn that is timed. If any of this changes, the whole time starts again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    ply: usize,
    seat: Seat,
    holder: Option<MemberId>,
    seconds: u16,
}

impl Room {
    /// A person is timed only while others are kept waiting.
    fn turn_to_time(&self) -> Option<Turn> {
        let (session, seconds) = (self.session(), self.saved.options.timer?);
        let is_awaited = !session.is_paused() && session.setup().people() > 1;
        let seat = session.person_to_move().filter(|_| is_awaited)?;
        let (ply, holder) = (session.game().moves().len(), self.saved.members.holder(seat));
        Some(Turn { ply, seat, holder, seconds })
    }

    /// A turn's timer starts when it becomes timed.
    pub(super) fn time_turn(&mut self) {
        let turn = self.turn_to_time();
        if turn != self.timed_turn.map(|(turn, _)| turn) {
            self.timed_turn = turn.map(|turn| (turn, self.now));
        }
    }

    /// When the person to move loses their seat to a computer.
    pub(super) fn turn_limit(&self) -> Option<Instant> {
        self.timed_turn.map(|(turn, since)| since + Duration::from_secs(turn.seconds.into()))
    }

    pub(super) fn enforce_timer(&mut self) {
        let is_up = self.turn_limit().is_some_and(|limit| limit <= self.now);
        if let Some((Turn { seat, .. }, _)) = self.timed_turn.filter(|_| is_up) {
            let _ = self.reseat(seat, self.saved.options.stand_in());
            self.announce_stand_in(seat, Lang::timed_out);
        }
    }
}
