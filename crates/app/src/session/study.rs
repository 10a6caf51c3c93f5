//! Looking at a game rather than playing it: analysis, its review, and exercises.
//! The game stands still meanwhile, and only gains variations.

use sanban_core::{Colour, Move, MoveError, NodeId, Record, Seat};
use web_time::Instant;

use super::{Action, Cursor, Effect, Event, Exercises, Kind, Refusal, Session};
use crate::coach::{
    Entry, Exercise, Label, Lesson, Mistake, Probe, Probed, Repertoire, Review, Verdict,
};
use crate::games::is_grid;
use crate::player::Spec;
use crate::setup::Setup;

impl Session {
    /// Has a session that is not yet open start with this review, which it finishes if need be.
    #[must_use]
    pub fn with_review(self, review: Review) -> Self {
        let session = self.with_set_moves(review.set_moves());
        Self { is_reviewing: !review.is_complete(), review: Some(review), ..session }
    }

    pub const fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    fn is_reviewed(&self) -> bool {
        self.review.as_ref().is_some_and(Review::is_complete)
    }

    /// What can be done in study now.
    pub(super) fn study_actions(&self) -> Vec<(Action, bool)> {
        if let Some(exercises) = &self.exercises {
            return vec![
                (Action::Hint, exercises.is_asking()),
                (Action::Again, exercises.is_begun()),
                (Action::Next, exercises.next().is_some()),
                (Action::Close, self.cursor.is_some()),
            ];
        }
        let Some(cursor) = &self.cursor else { return Vec::new() };
        let (ply, is_last) = (cursor.ply(), cursor.node() == cursor.tip());
        let can_review =
            !self.is_reviewed() && !self.is_reviewing && !self.game().moves().is_empty();
        let (record, rules) = (&self.record, self.game().rules());
        let has_others = ply > 0 && record.children(record.parent(cursor.node())).nth(1).is_some();
        let has_colours = self.kind == Kind::Study && rules.seats() == 2 && is_grid(rules);
        let can_drill = has_colours && record.first_child(cursor.node()).is_some();
        let mut actions = vec![
            (Action::First, ply > 0),
            (Action::Back, ply > 0),
            (Action::Forward, !is_last),
            (Action::Last, !is_last),
            (Action::PreviousError, self.errors().any(|error| error < ply)),
            (Action::NextError, self.errors().any(|error| error > ply)),
            (Action::Retry, self.is_reviewed() && !self.own_errors(Label::Inaccuracy).is_empty()),
            (Action::Learn, self.lesson_on_shown_move().is_some()),
            (Action::Review, can_review),
            (Action::StopReview, self.is_reviewing),
            (Action::ShowValues, !cursor.wants_values),
            (Action::HideValues, cursor.wants_values),
            (Action::MainLine, cursor.tip() != self.record.end()),
            (Action::PlayOn, cursor.shown().to_move().is_some()),
            (Action::Close, self.kind == Kind::Game),
            (Action::OtherMove, has_others),
        ];
        let probes = Probe::offered(cursor.shown().position());
        actions.splice(0..0, self.line_actions());
        actions.extend(self.edit_actions(cursor));
        actions.extend(probes.iter().map(|&probe| (Action::Probe(probe), true)));

        let can_claim = |colour| {
            let seat = self.game().position().seat_of(colour);
            has_colours && !self.game().moves().is_empty() && self.own_seat != Some(seat)
        };
        actions.extend([
            (Action::DrillBlack, can_drill),
            (Action::DrillWhite, can_drill),
            (Action::MineBlack, can_claim(Colour::BLACK)),
            (Action::MineWhite, can_claim(Colour::WHITE)),
        ]);
        actions
    }

    /// Makes one side of a study the person's own, with the mistakes that have been found in it.
    pub(super) fn claim(&mut self, colour: Colour, now: Instant) -> Vec<Effect> {
        let disown = |entry| if let Entry::Erred(it) = entry { Entry::Disowned(it) } else { entry };
        let mut entries: Vec<_> = self.mistake_entries().map(disown).collect();
        self.own_seat = Some(self.game().position().seat_of(colour));
        entries.extend(self.mistake_entries());
        // The library looks at a study again only when its record has been written.
        self.edits += 1;
        let notes = entries.into_iter().map(|entry| Effect::Note(entry.into()));
        self.settle(vec![Event::Shown], now).into_iter().chain(notes).collect()
    }

    pub(super) fn why_not(&self, action: Action) -> Refusal {
        match action {
            Action::Retry | Action::NextError if self.is_reviewing => Refusal::StillReviewing,
            Action::Retry | Action::NextError if self.is_reviewed() && self.exercises.is_none() => {
                Refusal::NoErrors
            }
            _ => Refusal::NotNow,
        }
    }

    /// The lesson on why the shown move was an error. Its positions are for two seats.
    pub(super) fn lesson_on_shown_move(&self) -> Option<&'static Lesson> {
        let cursor = self.cursor.as_ref().filter(|it| self.record.is_in_game(it.node()))?;
        let verdict = self.review.as_ref()?.verdict(cursor.ply().checked_sub(1)?)?;
        verdict.lesson().filter(|_| self.game().rules().seats() == 2)
    }

    /// The places just after each error that the review has found.
    pub(super) fn errors(&self) -> impl DoubleEndedIterator<Item = usize> {
        let verdicts = self.review.iter().flat_map(Review::verdicts);
        verdicts.filter(|(_, verdict)| verdict.label.is_error()).map(|(ply, _)| ply + 1)
    }

    /// Whether a move was at least this bad, and a person's; anybody's, where only computers played.
    pub(super) fn is_own_error(&self, verdict: &Verdict, least: Label) -> bool {
        let is_person = self.setup.players.get(verdict.seat.index()).is_some_and(Spec::is_human);
        verdict.label >= least
            && self.own_seat.is_none_or(|own| own == verdict.seat)
            && (is_person || self.setup.people() == 0)
    }

    fn own_errors(&self, least: Label) -> Vec<usize> {
        let verdicts = self.review.iter().flat_map(Review::verdicts);
        verdicts
            .filter(|(_, verdict)| self.is_own_error(verdict, least))
            .map(|(ply, _)| ply)
            .collect()
    }

    pub(super) fn mistake_at(&self, ply: usize) -> Option<Mistake> {
        Mistake::last_of(self.record.game_at(self.record.main_line().nth(ply)?))
    }

    /// Opens the analysis if need be, and shows the board after `ply` moves.
    pub(super) fn go_to(&mut self, ply: usize) -> Result<Event, Refusal> {
        if self.exercises.is_some() {
            return Err(Refusal::NotNow);
        }
        let record = &self.record;
        self.cursor.get_or_insert_with(|| Cursor::at(record, record.end())).go_to(record, ply);
        Ok(Event::Shown)
    }

    pub(super) fn follow_fork(&mut self, ply: usize, index: usize) -> Result<Event, Refusal> {
        let path = self.record.path(self.analysed().ok_or(Refusal::NotNow)?.tip());
        let fork = [NodeId::ROOT].into_iter().chain(path).nth(ply);
        let node = fork.and_then(|it| self.record.children(it).nth(index));
        self.stand_at(node.ok_or(Refusal::NotNow)?);
        Ok(Event::Shown)
    }

    pub(super) fn try_move(&mut self, played: Move) -> Result<Event, Refusal> {
        let tried = match &mut self.exercises {
            Some(exercises) if !exercises.is_asking() => return Err(Refusal::NotNow),
            Some(exercises) => exercises.play(played),
            None => self.add_move(played),
        };
        tried.map(|()| Event::Tried).map_err(Refusal::Illegal)
    }

    /// The main line of a study that is nobody's game grows with the moves that are tried at its end.
    fn add_move(&mut self, played: Move) -> Result<(), MoveError> {
        let node = self.cursor.as_ref().ok_or(MoveError::GameOver)?.node();
        let is_open_end = self.kind == Kind::Study
            && node == self.record.end()
            && self.record.first_child(node).is_none()
            && self.game().to_move().is_some()
            && !self.record.header.has_names()
            && self.review.is_none();
        if self.record.child(node, played).is_none() {
            self.shown().position().check(played)?;
            self.begin_edit();
        }
        let Some(cursor) = &mut self.cursor else { return Err(MoveError::GameOver) };
        let wanted_values = cursor.wants_values;
        cursor.play(&mut self.record, played)?;
        if is_open_end {
            self.record.end_at(cursor.tip());
            (cursor.wants_values, self.redo_to) = (wanted_values, cursor.tip());
        }
        Ok(())
    }

    /// Writes the lines that a probe found under the shown move, and follows the first.
    pub(super) fn write_lines(&mut self, probed: &Probed) {
        let Some(cursor) = self.cursor.as_ref().filter(|_| !probed.lines.is_empty()) else {
            return;
        };
        let from = cursor.node();
        self.begin_edit();
        let add = |line: &Vec<Move>| {
            line.iter().try_fold(from, |node, &it| self.record.add(node, it)).ok()
        };
        let ends: Vec<_> = probed.lines.iter().filter_map(add).collect();
        if let (Some(cursor), Some(&end)) = (&mut self.cursor, ends.first()) {
            cursor.aim(&self.record, end);
        }
    }

    pub(super) fn drill(&mut self, colour: Colour, now: Instant) -> Result<Vec<Effect>, Refusal> {
        let cursor = self.cursor.as_ref().ok_or(Refusal::NotNow)?;
        let seat = cursor.shown().position().seat_of(colour);
        let repertoire = Repertoire::of(&self.record, cursor.node(), seat);
        // Neighbours in the tree would give each other away.
        let mut lines: Vec<_> = (self.revision..).zip(&repertoire.lines).collect();
        lines.sort_by_key(|(index, _)| index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let lines = lines.into_iter().map(|(_, line)| Exercise::Line(line.clone())).collect();
        self.exercises = Some(Exercises::new(lines, &self.record).ok_or(Refusal::NoLines)?);
        let chosen = Effect::Note(Entry::Chose(repertoire.into()).into());
        Ok(self.settle(vec![Event::Shown], now).into_iter().chain([chosen]).collect())
    }

    /// Does one of the actions of study, which the caller has found to be allowed.
    pub(super) fn act(&mut self, action: Action) -> Result<Event, Refusal> {
        let ply = self.shown().moves().len();
        let branch = self.cursor.as_ref().and_then(|cursor| cursor.branch(&self.record));
        match action {
            Action::First => return self.go_to(0),
            Action::Back => return self.go_to(ply.saturating_sub(1)),
            Action::Forward => {
                self.cursor.iter_mut().for_each(|cursor| cursor.step_on(&self.record));
                return Ok(Event::Tried);
            }
            Action::PlayedLine => return self.follow_line(false),
            Action::BetterLine => return self.follow_line(true),
            Action::Last => return self.go_to(usize::MAX),
            Action::MainLine => return self.go_to(branch.unwrap_or(ply)),
            Action::PreviousError | Action::NextError => {
                let error = match action {
                    Action::NextError => self.errors().find(|&error| error > ply),
                    _ => self.errors().rfind(|&error| error < ply),
                };
                self.go_to(branch.unwrap_or(ply))?;
                return self.go_to(error.unwrap_or(ply));
            }
            Action::Analyse | Action::ShowValues | Action::HideValues => {
                self.go_to(ply)?;
                self.show_values(action != Action::HideValues);
            }
            Action::Review => {
                self.go_to(branch.unwrap_or(ply))?;
                let fresh =
                    || Review::new(self.record.game().clone(), self.record.header.set_moves);
                self.is_reviewing = !self.review.get_or_insert_with(fresh).is_complete();
                self.show_values(false);
                self.show_turning_point();
            }
            Action::StopReview => self.is_reviewing = false,
            Action::Retry => {
                let serious = Some(self.own_errors(Label::Mistake)).filter(|all| !all.is_empty());
                let plies = serious.unwrap_or_else(|| self.own_errors(Label::Inaccuracy));
                let mistakes = plies.into_iter().filter_map(|ply| self.mistake_at(ply));
                self.exercises =
                    Exercises::new(mistakes.map(Exercise::Mistake).collect(), &self.record);
            }
            Action::Learn => {
                let steps = self.lesson_on_shown_move().into_iter().flat_map(Lesson::steps);
                self.exercises =
                    Exercises::new(steps.map(Exercise::Lesson).collect(), &self.record);
            }
            Action::Again => self.exercises.iter_mut().for_each(Exercises::try_again),
            Action::Next => self.next_exercise(),
            Action::Close if self.exercises.is_some() => self.exercises = None,
            Action::Close => {
                (self.cursor, self.is_reviewing, self.earlier) = (None, false, Vec::new())
            }
            Action::OtherMove => {
                let node = self.cursor.as_ref().ok_or(Refusal::NotNow)?.node();
                let others = self.record.children(self.record.parent(node)).cycle();
                let next = others.skip_while(|&other| other != node).nth(1).unwrap_or(node);
                self.stand_at(next);
            }
            Action::SearchAll => {
                self.cursor.iter_mut().for_each(|it| (it.focus, it.values) = (None, None))
            }
            Action::Probe(probe) => {
                self.cursor.iter_mut().for_each(|it| it.probe = Some((probe, None)))
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(Event::Shown)
    }

    pub(super) fn show_values(&mut self, are_wanted: bool) {
        self.cursor.iter_mut().for_each(|cursor| cursor.wants_values = are_wanted);
    }

    fn next_exercise(&mut self) {
        let Some(exercises) = &mut self.exercises else { return };
        if let (Kind::Practice, Some(next)) = (self.kind, exercises.next()) {
            self.record = Record::new(next.game());
            self.setup.players = Setup::for_people(self.record.rules()).players;
            self.redo_to = self.record.end();
        }
        exercises.go_on();
    }

    /// Where the game turned: for a person who played alone and did not win, one of their own moves.
    pub(super) fn turning_point(&self) -> Option<usize> {
        let (review, own) = (self.review.as_ref()?, self.own_seat.or(self.setup.only_person()));
        review.turning_point_of(own).or_else(|| review.turning_point())
    }

    /// Shows the turning point, unless the person has begun to look around.
    pub(super) fn show_turning_point(&mut self) {
        let ply = self.turning_point();
        let cursor = self.cursor.as_mut().filter(|cursor| cursor.node() == self.record.end());
        if let (Some(cursor), Some(ply)) = (cursor, ply) {
            cursor.go_to(&self.record, ply + 1);
        }
    }

    /// Starts a new game from the shown position, with a person in the seat that is to move.
    pub(super) fn play_on(&mut self, now: Instant) -> Vec<Effect> {
        let game = self.shown().clone();
        let (mover, players) = (game.to_move().unwrap_or(Seat::FIRST), &mut self.setup.players);
        if self.kind != Kind::Game {
            players.fill(Spec::USUAL_OPPONENT);
        } else if let Some(person) = players.iter().position(Spec::is_human)
            && !players[mover.index()].is_human()
        {
            players.swap(person, mover.index());
            self.setup.names.resize(players.len(), String::new());
            self.setup.names.swap(person, mover.index());
        }
        players[mover.index()] = Spec::Human;
        self.begin_another(game, Event::PlayedOn, now)
    }
}
