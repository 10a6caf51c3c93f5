//! Puts what happens in a session into sentences.

use sanban_core::{Game, GameKind, Move, Seat};
use sanban_rules::gomoku::Task;

use super::board::changed_by;
use super::opening_rule;
use crate::session::{Event, Narrator, Refusal, Session};
use crate::setup::Coords;
use crate::text::Lang;

impl Session {
    /// The last move, any passes around it, and then the ending or the latest notice.
    pub(in crate::session) fn notes(&self, lang: Lang, coords: Coords) -> Vec<String> {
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
        let notice = self.notice.clone().filter(|it| !matches!(it, Event::Ruled | Event::Shown));
        let events = events.chain(notice).chain(hopeless.then_some(Event::Hopeless));
        let notes = events.map(|event| self.tell(&event, lang, coords));
        let notes = notes.chain(self.advice(lang, coords)).chain(why_it_ended(game, lang, coords));
        notes.chain(self.standing(lang)).collect()
    }

    /// The person's results so far and the level that they suggest, once a game has added to them.
    pub fn standing(&self, lang: Lang) -> Option<String> {
        self.standing.map(|standing| standing.describe(lang))
    }

    /// An event as a sentence.
    pub fn tell(&self, event: &Event, lang: Lang, coords: Coords) -> String {
        let rules = self.game().rules();
        let side = |&seat: &Seat| lang.side(self.game().position(), seat);
        let holder = |&seat: &Seat| self.holder(seat, usize::MAX, lang);
        match event {
            Event::Moved(ply) => tell_move(self.game(), *ply, lang, coords),
            Event::Undone => lang.undone(),
            Event::Redone => lang.redone(),
            Event::Ruled => lang.game_is_over(),
            Event::Rematch => lang.rematch_begins(),
            Event::Hint(hint) => {
                let narrator = Narrator { rules: self.shown().rules(), lang, coords };
                let why = self.hint().and_then(|tip| narrator.tip(tip));
                let hint = lang.hint_is(&self.hint_name(*hint, lang, coords));
                why.map(|why| lang.with_reason(&hint, &why)).unwrap_or(hint)
            }
            Event::Reseated(seat) => lang.reseated(&side(seat), &holder(seat)),
            Event::HandedOver(seat) => lang.handed_over(&side(seat), &holder(seat)),
            Event::Hopeless => lang.hopeless(rules.limit().unwrap_or_default()),
            Event::Failed(seat, failure) => lang.player_failed(&side(seat), failure.in_lang(lang)),
            Event::Illegal(seat, played, error) => lang.player_broke_rules(
                &side(seat),
                &rules.move_name(*played),
                &lang.move_error(*error),
            ),
            Event::Warning(warning) => warning.in_lang(lang).to_owned(),
            Event::Shown | Event::Tried => lang.plies_played(self.shown()),
            Event::Reviewed => lang.review_is_done(),
            Event::PlayedOn => lang.played_on(),
            Event::CoachFailed(cause) => lang.coach_failed(cause),
        }
    }

    /// What a person needs to know for this turn, and cannot see on the board.
    pub fn advice(&self, lang: Lang, coords: Coords) -> Option<String> {
        let position = self.game().position();
        let Some(task) = position.task() else { return stall_warning(self.game(), lang) };
        self.person_to_move().map(|_| opening_rule::prompt(position, task, lang, coords))
    }

    /// A hound is asked for by its own number, so a hint gives that too.
    fn hint_name(&self, hint: Move, lang: Lang, coords: Coords) -> String {
        let (position, name) = (self.shown().position(), self.move_name(hint, lang, coords));
        let Move::Step(from, to) = hint else { return name };
        let to = position.rules().point_name(to);
        position.piece_number(from).map(|number| lang.hound_to(number, &to, &name)).unwrap_or(name)
    }

    pub fn move_name(&self, played: Move, lang: Lang, coords: Coords) -> String {
        Narrator { rules: self.shown().rules(), lang, coords }.move_name(played)
    }
}

pub(in crate::session) fn tell_move(game: &Game, ply: usize, lang: Lang, coords: Coords) -> String {
    let rules = game.rules();
    let (mover, played, mut then) = (game.movers()[ply], game.moves()[ply], game.clone());
    then.rewind(ply + 1);
    let (after, name) = (then.position(), Narrator { rules, lang, coords }.move_name(played));
    let side = lang.side(after, mover);
    match (played, rules.kind()) {
        (Move::Pass, GameKind::Othello) => lang.has_to_pass(&side),
        (Move::Pass, GameKind::Gomoku | GameKind::Hounds) => lang.chose_to_pass(&side),
        (Move::Swap, _) => lang.swapped(mover, &lang.colour(after.colour_of(mover))),
        (Move::Declare(fifths), _) => lang.declared_fifths(&side, fifths),
        (Move::AddTwo, _) => lang.adds_two(&side),
        (Move::Step(from, to), _) => {
            let (number, from, to) =
                (after.piece_number(to), rules.point_name(from), rules.point_name(to));
            number.map_or_else(
                || lang.hare_stepped(&from, &to),
                |number| lang.hound_stepped(number, &from, &to),
            )
        }
        (Move::Place(_), GameKind::Othello) => lang.played_and_flipped(
            &side,
            &name,
            &coords.point_names(rules, &changed_by(game, ply)),
        ),
        (Move::Place(_), GameKind::Gomoku | GameKind::Hounds) => {
            let mut before = then.clone();
            before.undo();
            match before.position().task() {
                Some(Task::Offer) => lang.offered(&side, &name),
                Some(Task::Pick) => lang.picked(&side, &name),
                _ if after.swaps_ahead() > 0 => {
                    lang.placed(&side, &lang.colour(before.position().colour()), &name)
                }
                _ => lang.played(&side, &name),
            }
        }
    }
}

/// Warns the hounds well before they stall.
fn stall_warning(game: &Game, lang: Lang) -> Option<String> {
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
    let line = coords.point_names(game.rules(), outcome.line());
    Some(if line.is_empty() { reason } else { lang.winning_line(&line) })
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
            Self::NotNow => lang.not_now(),
            Self::StillReviewing => lang.still_reviewing(),
            Self::NoErrors => lang.no_errors(),
            Self::NoLines => lang.no_lines_to_drill(),
            Self::NoSuchPosition => lang.no_such_position(),
            Self::SheetNumber(number) => lang.sheet_number(number),
            Self::SheetMove(number, error) => lang.sheet_move(number, &lang.move_error(error)),
        }
    }
}
