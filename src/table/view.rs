//! What a table shows and says, in a person's language and coordinates.

use std::time::{Duration, Instant};

use sanban_core::{GameKind, Move, Point, Seat};

use super::{Board, Coords, Event, Mark, Table};
use crate::coach::Remark;
use crate::text::Lang;

/// Something other than a move that can be done now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Undo,
    Redo,
    Hint,
    Pass,
    Swap,
    AddTwo,
    Resign,
    Rematch,
    Pause,
    Continue,
}

impl Action {
    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Undo => lang.undo(),
            Self::Redo => lang.redo(),
            Self::Hint => lang.hint(),
            Self::Pass => lang.pass_action(),
            Self::Swap => lang.swap(),
            Self::AddTwo => lang.add_two(),
            Self::Resign => lang.resign(),
            Self::Rematch => lang.rematch(),
            Self::Pause => lang.pause(),
            Self::Continue => lang.unpause(),
        }
    }
}

pub struct SeatView {
    pub seat: Seat,
    pub side: String,
    pub holder: String,
    /// Its discs, where they are counted.
    pub count: Option<usize>,
    pub time_left: Option<Duration>,
}

pub struct View {
    pub revision: u64,
    pub title: String,
    pub rule: String,
    pub board: Board,
    pub seats: Vec<SeatView>,
    /// The seat to move, or the winner.
    pub active: Option<Seat>,
    pub is_over: bool,
    pub is_thinking: bool,
    pub moves: Vec<(Seat, String)>,
    /// The plies played, against any limit.
    pub plies: String,
    /// The legal moves, when a person is to move.
    pub legal: Vec<Move>,
    pub actions: Vec<Action>,
    /// Whose turn it is, or who won.
    pub status: String,
    /// What has just happened, a sentence each.
    pub notes: Vec<String>,
    pub remark: Option<Remark>,
}

impl View {
    /// The legal moves that take a piece from one point to another.
    pub fn steps(&self) -> impl Iterator<Item = (Point, Point)> {
        self.legal.iter().filter_map(|&played| {
            if let Move::Step(from, to) = played { Some((from, to)) } else { None }
        })
    }
}

impl Table {
    pub fn view(&self, lang: Lang, coords: Coords, now: Instant) -> View {
        let (game, rules) = (self.game(), self.game().rules());
        let is_persons_turn = self.person_to_move().is_some();
        let mut board = Board::of(game, coords);
        if is_persons_turn {
            board = board.with_choices(game);
        }
        if let Some(Event::Hint(hint)) = self.notice {
            let from = if let Move::Step(from, _) = hint { Some(from) } else { None };
            board.mark(from.into_iter().chain(hint.target()), Mark::Hint);
        }
        let seat_view = |seat| SeatView {
            seat,
            side: lang.side(game.position(), seat),
            holder: self.setup.player(seat).label(self.setup.people(), lang),
            count: (rules.kind() == GameKind::Othello).then(|| game.position().count(seat)),
            time_left: self.time_left(seat, now),
        };
        let name = |&played: &Move| self.move_name(played, lang, coords);
        View {
            revision: self.revision(),
            title: lang.game_name(rules.kind()),
            rule: lang.rule_in_force(rules),
            seats: rules.all_seats().map(seat_view).collect(),
            active: game.to_move().or_else(|| game.outcome()?.winner()),
            is_over: game.to_move().is_none(),
            is_thinking: self.is_thinking(),
            moves: game.movers().iter().copied().zip(game.moves().iter().map(name)).collect(),
            plies: lang.plies_played(game),
            legal: if is_persons_turn { game.position().legal_moves() } else { Vec::new() },
            actions: self.actions(),
            status: self.status(lang),
            notes: self.notes(lang, coords),
            remark: Remark::on(game, &self.setup.players),
            board,
        }
    }

    /// One line that tells a saved game from others.
    pub fn summary(&self, lang: Lang) -> String {
        let (game, people) = (self.game(), self.setup.people());
        let players = match &self.setup.players[..] {
            [first, second] => lang.versus(&first.label(people, lang), &second.label(people, lang)),
            players => lang.seat_count(players.len()),
        };
        let (rules, name) = (game.rules(), lang.game_name(game.rules().kind()));
        let name =
            if rules.kind() == GameKind::Hounds { name } else { lang.sized(&name, rules.size()) };
        lang.game_summary(&name, &players, &lang.plies_played(game))
    }

    fn actions(&self) -> Vec<Action> {
        let (is_running, is_persons_turn) =
            (self.game().to_move().is_some(), self.person_to_move().is_some());
        let can_wait = self.setup.clock.is_some() || self.setup.people() == 0;
        let can_play = |played| is_persons_turn && self.game().position().check(played).is_ok();
        let actions = [
            (Action::Continue, is_running && self.is_paused()),
            (Action::Pause, is_running && !self.is_paused() && can_wait),
            (Action::Undo, self.undo_point().is_some()),
            (Action::Redo, !self.history.undone().is_empty() && is_running),
            (Action::Hint, is_persons_turn),
            (Action::Pass, can_play(Move::Pass)),
            (Action::Swap, can_play(Move::Swap)),
            (Action::AddTwo, can_play(Move::AddTwo)),
            (Action::Resign, self.resigner().is_some()),
            (Action::Rematch, true),
        ];
        actions
            .into_iter()
            .filter(|&(_, is_allowed)| is_allowed)
            .map(|(action, _)| action)
            .collect()
    }

    fn status(&self, lang: Lang) -> String {
        let Some(seat) = self.game().to_move() else {
            return lang.ending(self.game()).map(|(verdict, _)| verdict).unwrap_or_default();
        };
        let side = lang.side(self.game().position(), seat);
        match self.person_to_move() {
            _ if self.is_paused() => lang.paused(&side),
            None => lang.thinking(&side),
            Some(_) if self.awaits_hint => lang.finding_hint(),
            Some(_) if self.setup.people() == 1 => lang.your_move(&side),
            Some(_) => lang.to_move(&side),
        }
    }
}
