//! What a table shows and says, in a person's language and coordinates.

use std::time::{Duration, Instant};

use sanban_core::{Game, GameKind, Move, Point, Seat};

use super::board::changed_by;
use super::{Board, Coords, Event, Mark, Refusal, Table};
use crate::coach::Remark;
use crate::text::Lang;

/// Something other than a move that can be done now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Undo,
    Redo,
    Hint,
    Pass,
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
            side: lang.side(rules, seat),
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
        let actions = [
            (Action::Continue, is_running && self.is_paused()),
            (Action::Pause, is_running && !self.is_paused() && can_wait),
            (Action::Undo, self.undo_point().is_some()),
            (Action::Redo, !self.history.undone().is_empty() && is_running),
            (Action::Hint, is_persons_turn),
            (Action::Pass, is_persons_turn && self.game().position().check(Move::Pass).is_ok()),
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
        let side = lang.side(self.game().rules(), seat);
        match self.person_to_move() {
            _ if self.is_paused() => lang.paused(&side),
            None => lang.thinking(&side),
            Some(_) if self.awaits_hint => lang.finding_hint(),
            Some(_) if self.setup.people() == 1 => lang.your_move(&side),
            Some(_) => lang.to_move(&side),
        }
    }

    /// The last move, any passes around it, and then the ending or the latest notice.
    fn notes(&self, lang: Lang, coords: Coords) -> Vec<String> {
        let (game, moves) = (self.game(), self.game().moves());
        let mut first = moves.iter().rposition(|&played| played != Move::Pass).unwrap_or(0);
        // A person who had to pass must still hear of it after the computer has moved again.
        if first > 0
            && moves[first - 1] == Move::Pass
            && !self.setup.player(game.movers()[first]).is_human()
        {
            first -= 1;
        }
        let hopeless = self.notice.is_none() && moves.len() == 1 && self.is_hopeless;
        let events = (first.max(moves.len().saturating_sub(3))..moves.len()).map(Event::Moved);
        let events = events
            .chain(self.notice.clone().filter(|notice| *notice != Event::Ruled))
            .chain(hopeless.then_some(Event::Hopeless));
        let notes = events.map(|event| self.tell(&event, lang, coords));
        notes.chain(stall_warning(game, lang)).chain(why_it_ended(game, lang, coords)).collect()
    }

    /// An event as a sentence.
    pub fn tell(&self, event: &Event, lang: Lang, coords: Coords) -> String {
        let rules = self.game().rules();
        let side = |&seat: &Seat| lang.side(rules, seat);
        let holder = |&seat: &Seat| self.setup.player(seat).label(usize::MAX, lang);
        match event {
            Event::Moved(ply) => self.tell_move(*ply, lang, coords),
            Event::Undone => lang.undone(),
            Event::Redone => lang.redone(),
            Event::Ruled => lang.game_is_over(),
            Event::Rematch => lang.rematch_begins(),
            Event::Hint(hint) => lang.hint_is(&self.hint_name(*hint, lang, coords)),
            Event::Reseated(seat) => lang.reseated(&side(seat), &holder(seat)),
            Event::HandedOver(seat) => lang.handed_over(&side(seat), &holder(seat)),
            Event::Hopeless => lang.hopeless(rules.limit().unwrap_or_default()),
            Event::Failed(seat, failure) => {
                lang.player_failed(&side(seat), &failure.describe(lang))
            }
            Event::Illegal(seat, played, error) => lang.player_broke_rules(
                &side(seat),
                &rules.move_name(*played),
                &lang.move_error(*error),
            ),
            Event::NotSaved(cause) => lang.not_saved(cause),
            Event::NotCopied(cause) => lang.copy_not_saved(cause),
        }
    }

    fn tell_move(&self, ply: usize, lang: Lang, coords: Coords) -> String {
        let (game, rules) = (self.game(), self.game().rules());
        let (side, played) = (lang.side(rules, game.movers()[ply]), game.moves()[ply]);
        let name = self.move_name(played, lang, coords);
        match (played, rules.kind()) {
            (Move::Pass, GameKind::Othello) => lang.has_to_pass(&side),
            (Move::Pass, _) => lang.chose_to_pass(&side),
            (Move::Step(from, to), _) => {
                let mut after = game.clone();
                after.rewind(ply + 1);
                let (number, from, to) = (
                    after.position().piece_number(to),
                    rules.point_name(from),
                    rules.point_name(to),
                );
                number.map_or_else(
                    || lang.hare_stepped(&from, &to),
                    |number| lang.hound_stepped(number, &from, &to),
                )
            }
            (_, GameKind::Othello) => {
                lang.played_and_flipped(&side, &name, &names(game, &changed_by(game, ply), coords))
            }
            _ => lang.played(&side, &name),
        }
    }

    /// A hound is asked for by its own number, so a hint gives that too.
    fn hint_name(&self, hint: Move, lang: Lang, coords: Coords) -> String {
        let (position, name) = (self.game().position(), self.move_name(hint, lang, coords));
        let Move::Step(from, to) = hint else { return name };
        let to = position.rules().point_name(to);
        position.piece_number(from).map(|number| lang.hound_to(number, &to, &name)).unwrap_or(name)
    }

    pub fn move_name(&self, played: Move, lang: Lang, coords: Coords) -> String {
        if played == Move::Pass {
            lang.pass()
        } else {
            coords.move_name(self.game().rules(), played)
        }
    }
}

/// Warns the hounds well before they stall.
pub fn stall_warning(game: &Game, lang: Lang) -> Option<String> {
    const WORTH_A_WORD: usize = 4;
    let own =
        game.moves().iter().zip(game.movers()).rev().filter(|&(_, &seat)| seat == Seat::FIRST);
    let is_vertical = |(played, _): &(&Move, _)| matches!(played, Move::Step(from, to) if from.column() == to.column());
    let count = own.take_while(is_vertical).count();
    (count >= WORTH_A_WORD && game.to_move().is_some()).then(|| lang.vertical_moves(count))
}

/// The reason for the end of a game, with its winning line.
pub fn why_it_ended(game: &Game, lang: Lang, coords: Coords) -> Option<String> {
    let ((_, reason), outcome) = lang.ending(game).zip(game.outcome())?;
    Some(if outcome.line().is_empty() {
        reason
    } else {
        lang.winning_line(&names(game, outcome.line(), coords))
    })
}

fn names(game: &Game, points: &[Point], coords: Coords) -> String {
    points.iter().map(|&point| coords.point_name(game.rules(), point)).collect::<Vec<_>>().join(" ")
}

impl Refusal {
    pub fn describe(self, lang: Lang) -> String {
        match self {
            Self::Illegal(error) => lang.move_error(error),
            Self::NotYourTurn => lang.not_your_turn(),
            Self::NothingToUndo => lang.nothing_to_undo(),
            Self::NothingToRedo => lang.nothing_to_redo(),
            Self::NoSuchSeat => lang.no_such_seat(),
            Self::Stale => lang.stale(),
        }
    }
}
