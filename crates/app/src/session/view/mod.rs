//! What a session shows and says, in a person's language and coordinates.

mod annotations;
mod board;
mod comment;
mod from_to;
mod lesson;
mod narration;
mod opening_rule;
mod piece;
mod study;

use std::time::Duration;
use web_time::Instant;

use sanban_core::{Game, Move, Point, Seat};

use crate::coach::{Opening, Remark, Talker, Tip};
use crate::games::{Scale, is_grid};
use crate::session::{Action, Event, Exercises, Hint, Session};
use crate::setup::Coords;
use crate::text::Lang;
pub use annotations::Fork;
pub use board::{BoardView, Mark, Shape, Spot, Tag};
pub use comment::{Comment, Narrator};
pub use lesson::LessonView;
pub use narration::why_it_ended;
pub use piece::{Figure, symbol};
pub use study::{Candidate, ReviewView, StudyView};

pub struct SeatView {
    pub seat: Seat,
    pub side: String,
    pub holder: String,
    pub is_person: bool,
    /// Its discs, where they are counted.
    pub count: Option<usize>,
    pub time_left: Option<Duration>,
}

impl SeatView {
    /// Its side, with whoever holds it if that is known.
    pub fn title(&self, lang: Lang) -> String {
        if self.holder.is_empty() {
            self.side.clone()
        } else {
            lang.held_by(&self.side, &self.holder)
        }
    }
}

pub struct View {
    pub revision: u64,
    pub title: String,
    pub rule: String,
    pub board: BoardView,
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
    /// The name of the opening, where it has one.
    pub opening: Option<String>,
    /// While the game is analysed or reviewed, or an exercise is done. The rest of the view is
    /// then of the studied position, and `moves` may go on past it.
    pub study: Option<StudyView>,
}

impl View {
    /// The legal moves that take a piece from one point to another.
    pub fn steps(&self) -> impl Iterator<Item = (Point, Point)> {
        self.legal.iter().filter_map(|&played| {
            if let Move::Step(from, to) = played { Some((from, to)) } else { None }
        })
    }
}

/// Of a team, it is the member who moved last.
fn winning_seat(game: &Game) -> Option<Seat> {
    let winner = game.outcome()?.winner()?;
    let last = game.movers().iter().rfind(|&&seat| game.rules().team_of(seat) == winner);
    last.copied().or(Some(winner))
}

impl Session {
    pub fn view(&self, lang: Lang, coords: Coords, now: Instant) -> View {
        self.view_with(self.hint(), lang, coords, now)
    }

    /// The view of those who did not ask for the hint that is showing.
    pub fn view_without_hint(&self, lang: Lang, coords: Coords, now: Instant) -> View {
        self.view_with(None, lang, coords, now)
    }

    fn view_with(&self, tip: Option<&Tip>, lang: Lang, coords: Coords, now: Instant) -> View {
        let (game, rules) = (self.shown(), self.shown().rules());
        let (is_persons_turn, narrator) = (self.takes_a_move(), Narrator { rules, lang, coords });
        let mut board = BoardView::of(game, coords);
        board.mark(self.recent_stones(), Mark::Recent);
        if is_persons_turn {
            board = board.with_choices(game);
        }
        if let Some(tip) = tip {
            let hint = tip.first_move();
            board.mark(tip.reason.iter().flat_map(|reason| reason.points()), Mark::Reason);
            let from = if let Move::Step(from, _) = hint { Some(from) } else { None };
            board.mark(from.into_iter().chain(hint.target()), Mark::Hint);
        }
        let people = self.setup.people();
        let seat_view = |seat| SeatView {
            seat,
            side: lang.side(game.position(), seat),
            holder: self.holder(seat, people, lang),
            is_person: self.setup.player(seat).is_human(),
            count: (Scale::of(rules) == Scale::Discs).then(|| game.position().count(seat)),
            time_left: self.time_left(seat, now).filter(|_| !self.is_studied()),
        };
        let offers = opening_rule::offers_among(game);
        let name = |(ply, &played): (usize, &Move)| {
            let name = narrator.move_name(played);
            if offers.contains(&ply) { format!("({name})") } else { name }
        };
        let names = game.moves().iter().enumerate().map(name);
        let talker = self.talker.as_ref().filter(|_| self.is_mixed() && !self.is_studied());
        let mut view = View {
            revision: self.revision(),
            title: lang.game_name(rules.kind()),
            rule: lang.rule_in_force(rules),
            seats: rules.all_seats().map(seat_view).collect(),
            active: game.to_move().or_else(|| winning_seat(game)),
            is_over: game.to_move().is_none(),
            is_thinking: self.is_thinking(),
            moves: game.movers().iter().copied().zip(names).collect(),
            plies: lang.plies_played(game),
            legal: if is_persons_turn { game.position().legal_moves() } else { Vec::new() },
            actions: self.actions(),
            status: self.status(lang),
            notes: if self.is_studied() { Vec::new() } else { self.notes(lang, coords) },
            remark: talker.and_then(Talker::saying),
            opening: Opening::of(game).map(|opening| opening.name(lang)),
            study: None,
            board,
        };
        self.add_study(&mut view, narrator);
        let has_failed = matches!(self.notice, Some(Event::CoachFailed(_))) && self.is_studied();
        let failure = self.notice.clone().filter(|_| has_failed);
        let told = tip.map(|tip| Event::Hint(tip.first_move())).or(failure);
        view.notes.extend(told.map(|event| self.tell(&event, lang, coords)));
        view
    }

    /// In a crowd, the stones that the next person to move has not yet answered.
    fn recent_stones(&self) -> impl Iterator<Item = Point> {
        let game = self.game();
        let is_crowd = game.rules().seats() > 2 && !self.is_studied();
        let next = self.resigner().or(game.to_move()).filter(|_| is_crowd);
        let turns = game.moves().iter().zip(game.movers()).rev();
        let since = turns.take_while(move |&(_, &mover)| next.is_some_and(|seat| seat != mover));
        since.filter_map(|(played, _)| played.target())
    }

    /// Whether the last move flipped or moved pieces, as against only putting one down.
    pub fn has_moved_pieces(&self) -> bool {
        let last = self.shown().moves().iter().rposition(|played| played.target().is_some());
        last.is_some_and(|ply| !board::changed_by(self.shown(), ply).is_empty())
    }

    /// Whether a person can move on the shown board.
    fn takes_a_move(&self) -> bool {
        match &self.exercises {
            Some(exercises) => exercises.is_asking(),
            None if self.is_studied() => self.shown().to_move().is_some(),
            None => self.person_to_move().is_some(),
        }
    }

    /// Who won, or else how far the game has got.
    pub fn stage(&self, lang: Lang) -> String {
        lang.ending(self.game())
            .map_or_else(|| lang.plies_played(self.game()), |(verdict, _)| verdict)
    }

    /// One line that tells a saved game from others.
    pub fn summary(&self, lang: Lang) -> String {
        let (rules, name) = (self.game().rules(), lang.game_name(self.game().rules().kind()));
        let name = if is_grid(rules) { lang.sized(&name, rules.size()) } else { name };
        let players = self.players(lang).unwrap_or_else(|| lang.opened_record());
        lang.game_summary(&name, &players, &self.stage(lang))
    }

    pub fn actions(&self) -> Vec<Action> {
        let can_play =
            |played| self.takes_a_move() && self.shown().position().check(played).is_ok();
        let mut actions =
            if self.is_studied() { self.study_actions() } else { self.play_actions() };
        let is_lesson = self.exercises.as_ref().is_some_and(Exercises::is_lesson);
        actions.extend([
            (Action::Pass, can_play(Move::Pass) && !is_lesson),
            (Action::Swap, can_play(Move::Swap)),
            (Action::AddTwo, can_play(Move::AddTwo)),
            (Action::OfferTen, can_play(Move::Swap) && can_play(Move::Declare(10))),
        ]);
        let counts = (1..).take_while(|&fifths| can_play(Move::Declare(fifths)));
        actions.extend(counts.map(|fifths| (Action::Declare(fifths), true)));
        actions
            .into_iter()
            .filter_map(|(action, is_allowed)| is_allowed.then_some(action))
            .collect()
    }

    fn play_actions(&self) -> Vec<(Action, bool)> {
        let is_running = self.game().to_move().is_some();
        let can_wait = self.setup.clock.is_some() || self.setup.people() == 0;
        vec![
            (Action::Continue, is_running && self.is_paused()),
            (Action::Pause, is_running && !self.is_paused() && can_wait),
            (Action::Undo, self.undo_point(None).is_some()),
            (Action::Redo, !self.undone().is_empty() && is_running),
            (Action::Hint, self.person_to_move().is_some()),
            (Action::Resign, self.resigner().is_some()),
            (Action::Rematch, true),
            (Action::Review, !is_running && !self.game().moves().is_empty()),
            (Action::Analyse, true),
        ]
    }

    fn status(&self, lang: Lang) -> String {
        let Some(seat) = self.game().to_move() else {
            let winner = self.game().outcome().and_then(|it| self.named_team(it.winner()?, lang));
            let verdict = lang.ending(self.game()).map(|(verdict, _)| verdict);
            return winner.map(|it| lang.side_wins(&it)).or(verdict).unwrap_or_default();
        };
        let side = lang.side(self.game().position(), seat);
        match self.person_to_move() {
            _ if self.is_paused() => lang.paused(&side),
            None => lang.thinking(&side),
            Some(_) if self.hint == Hint::Wanted => lang.finding_hint(),
            Some(_) if self.setup.people() == 1 => lang.your_move(&side),
            Some(_) => lang.to_move(&self.named_side(seat, lang).unwrap_or(side)),
        }
    }
}
