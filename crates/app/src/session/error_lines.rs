//! The two lines of a mistake, the one expected after it and the better one, as branches to step through.

use sanban_core::{Move, NodeId};

use super::{Action, Event, Refusal, Session};
use crate::coach::{Line, Verdict};

impl Session {
    /// The error that the board shows, or one of whose lines it shows, and its index.
    pub(super) fn error_in_view(&self) -> Option<(usize, &Verdict)> {
        let (shown, review) = (self.cursor.as_ref()?.shown().moves(), self.review.as_ref()?);
        let game = review.game().moves();
        review.verdicts().rfind(|&(ply, verdict)| {
            let since = shown.strip_prefix(&game[..ply]).filter(|since| !since.is_empty());
            let is_on = |line: &Line| since.is_some_and(|since| line.moves().starts_with(since));
            verdict.label.is_error() && (is_on(&verdict.played) || is_on(&verdict.best))
        })
    }

    pub(super) fn line_actions(&self) -> [(Action, bool); 2] {
        let Some(((ply, verdict), cursor)) = self.error_in_view().zip(self.cursor.as_ref()) else {
            return [(Action::PlayedLine, false), (Action::BetterLine, false)];
        };
        let is_better = cursor.shown().moves()[ply] != verdict.played_move();
        let is_at_start = cursor.ply() == ply + 1;
        let has_replies = !verdict.played.replies().is_empty();
        [
            (Action::PlayedLine, has_replies && (is_better || is_at_start)),
            (Action::BetterLine, !is_better),
        ]
    }

    /// Shows the better move, or else the reply to the one played, with the rest of its line to come.
    pub(super) fn follow_line(&mut self, is_better: bool) -> Result<Event, Refusal> {
        let (ply, verdict) = self.error_in_view().ok_or(Refusal::NotNow)?;
        let (line, shown) = if is_better { (&verdict.best, 1) } else { (&verdict.played, 2) };
        let moves: Vec<Move> = line.moves().to_vec();
        if self.record.find(&[&self.game().moves()[..ply], &moves].concat()).is_none() {
            self.begin_edit();
        }
        let mut node = self.record.main_line().take(ply).last().unwrap_or(NodeId::ROOT);
        let add = |played| {
            node = self.record.add(node, played).ok()?;
            Some(node)
        };
        let nodes: Vec<_> = moves.into_iter().map_while(add).collect();
        let (Some(cursor), Some(&first)) = (&mut self.cursor, nodes.get(shown - 1)) else {
            return Err(Refusal::NotNow);
        };
        cursor.jump(&self.record, first);
        cursor.aim(&self.record, node);
        Ok(Event::Tried)
    }
}
