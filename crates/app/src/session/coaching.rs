//! What a session asks of the coach, and what it does with the findings.

use std::time::Duration;

use sanban_core::{Opponent, Seat};
use web_time::Instant;

use super::{Action, Effect, Event, Exercises, Refusal, Session};
use crate::coach::{
    Entry, Exercise, Finding, Focus, GameResult, Label, Outcome, Probe, Remark, Score, Talker,
    Task, Tip, Verdict,
};
use crate::player::Spec;
use crate::setup::Theme;
use crate::text::Mood;

const HINT_TIME: Duration = Duration::from_millis(500);

/// A hint lasts until the board changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    None,
    Wanted,
    Given(Tip),
}

impl Session {
    /// Has the computers of a session that is not yet open talk, or keep quiet as they do at first.
    pub fn allow_remarks(&mut self, is_allowed: bool) {
        let talker = self.talker.take().unwrap_or_else(|| Talker::new(self.setup.limits.seed()));
        self.talker = is_allowed.then_some(talker);
    }

    pub const fn has_remarks(&self) -> bool {
        self.talker.is_some()
    }

    /// What the computers say when a person leaves.
    pub fn farewell(&self) -> Option<Remark> {
        self.talker.as_ref().filter(|_| self.is_mixed()).map(Talker::farewell)
    }

    /// The hint that is showing.
    pub const fn hint(&self) -> Option<&Tip> {
        if let Hint::Given(tip) = &self.hint { Some(tip) } else { None }
    }

    /// Whether an answer is awaited: a computer's move, a hint, a review or a move's judgement.
    pub fn is_thinking(&self) -> bool {
        self.hint == Hint::Wanted
            || self.wanted_probe().is_some()
            || self.exercises.as_ref().map_or(self.is_reviewing, Exercises::is_judging)
            || self.computer_to_move().is_some() && !self.is_paused()
    }

    fn wanted_probe(&self) -> Option<Probe> {
        let (probe, answer) = self.analysed()?.probe.as_ref()?;
        answer.is_none().then_some(*probe)
    }

    /// Whether anything will come from an engine that a person would wait for before going on.
    pub fn is_busy(&self) -> bool {
        self.is_thinking() || self.wants_a_glance()
    }

    /// Whether live values are wanted, and may yet get better.
    pub fn is_deepening(&self) -> bool {
        self.analysed().is_some_and(|cursor| {
            let is_done = cursor.values.as_ref().is_some_and(|&(_, is_last)| is_last);
            cursor.wants_values && !is_done && cursor.shown().to_move().is_some()
        })
    }

    /// Whether the engine's opinion can be seen, which is as good as a hint.
    pub(super) fn is_engine_showing(&self) -> bool {
        self.is_reviewing
            || self.cursor.as_ref().is_some_and(|it| it.wants_values || it.probe.is_some())
    }

    pub(super) fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        if !self.is_studied() {
            self.person_or_refusal()?;
        } else if !self.actions().contains(&Action::Hint) {
            return Err(Refusal::NotNow);
        }
        self.hint = Hint::Wanted;
        Ok(())
    }

    /// What the coach should be doing now, the most pressing first.
    pub(super) fn task(&self) -> Option<Task> {
        let (shown, limits) = (|| self.shown().clone(), self.setup.limits);
        match (&self.exercises, self.hint == Hint::Wanted) {
            (Some(exercises), true) => Some(Task::Solution(exercises.present().clone(), shown())),
            (Some(exercises), false) => exercises.task(),
            (None, true) => {
                let time = limits.time().map_or(HINT_TIME, |time| time.min(HINT_TIME));
                Some(Task::Hint(shown(), limits.with_time(time)))
            }
            _ if self.wants_a_glance() => Some(Task::Glance(shown())),
            _ if self.wanted_probe().is_some() => Some(Task::Probe(shown(), self.wanted_probe()?)),
            _ if self.is_reviewing => self.review.clone().map(Task::Review),
            _ if !self.is_deepening() => None,
            _ => {
                let focus = self.cursor.as_ref()?.focus.clone();
                Some(Task::Values(shown(), limits, focus.unwrap_or(Focus::Without(Vec::new()))))
            }
        }
    }

    pub(super) fn take_finding(
        &mut self,
        finding: Finding,
        now: Instant,
    ) -> Result<Vec<Effect>, Refusal> {
        let mut entry = None;
        let mut effects = match finding {
            Finding::Hint(tip) => {
                match &mut self.exercises {
                    Some(exercises) => exercises.was_helped = true,
                    None => self.is_rated = false,
                }
                let told = Effect::Tell(Event::Hint(tip.first_move()));
                self.hint = Hint::Given(tip);
                entry = self.missed();
                self.next_job(now).into_iter().chain([Effect::Save, told]).collect()
            }
            Finding::Probed(probe, probed) => {
                self.write_lines(&probed);
                self.cursor.as_mut().ok_or(Refusal::Stale)?.probe = Some((probe, Some(probed)));
                self.settle(vec![Event::Shown], now)
            }
            Finding::Glance(analysis) => {
                let reads_as_far = self.setup.players.contains(&Spec::BuiltIn(Opponent::STRONGEST));
                let talker = self.talker.as_mut().ok_or(Refusal::Stale)?;
                talker.glance(self.record.game(), analysis, reads_as_far);
                Vec::new()
            }
            Finding::Values { analysis, is_last } => {
                self.cursor.as_mut().ok_or(Refusal::Stale)?.values = Some((analysis, is_last));
                Vec::new()
            }
            Finding::Verdict(ply, verdict) => {
                entry = self.mistake_entry(ply, &verdict);
                let review = self.review.as_mut().ok_or(Refusal::Stale)?;
                review.add(ply, *verdict);
                if review.is_complete() {
                    self.is_reviewing = false;
                    self.show_turning_point();
                    self.settle(vec![Event::Reviewed], now)
                } else {
                    vec![Effect::Save]
                }
            }
            Finding::Attempt(attempt) => {
                let exercises = self.exercises.as_mut().ok_or(Refusal::Stale)?;
                let (plies, is_wrong) =
                    (exercises.shown().moves().len(), attempt.outcome == Outcome::Wrong);
                exercises.take(&mut self.record, attempt);
                self.edits += 1;
                let counts = exercises.counts();
                let solved = counts.then(|| Entry::Solved(exercises.present().clone().into()));
                let is_answered = exercises.shown().moves().len() > plies;
                entry = if is_wrong { self.missed() } else { solved };
                self.settle(vec![if is_answered { Event::Tried } else { Event::Shown }], now)
            }
            Finding::Failed(cause) => {
                // Asking again would only fail again.
                (self.talker, self.is_reviewing) = (None, false);
                self.show_values(false);
                self.cursor.iter_mut().for_each(|cursor| cursor.probe = None);
                self.exercises.iter_mut().for_each(Exercises::start_again);
                self.settle(vec![Event::CoachFailed(cause)], now)
            }
        };
        if let (Some(exercises), Some(entry)) = (&mut self.exercises, &entry) {
            exercises.rate(matches!(entry, Entry::Solved(_)));
        }
        effects.extend(entry.map(|entry| Effect::Note(entry.into())));
        Ok(effects)
    }

    fn missed(&self) -> Option<Entry> {
        let present = self.exercises.as_ref()?.present();
        matches!(present, Exercise::Line(_) | Exercise::Mistake(_) | Exercise::Puzzle(_))
            .then(|| Entry::Missed(present.clone().into()))
    }

    /// A mistake for a person who played alone to practise another day. Verdicts are saved, so no
    /// move is judged twice, and a mistake that was mended does not come back.
    fn mistake_entry(&self, ply: usize, verdict: &Verdict) -> Option<Entry> {
        let is_kept = self.own_seat().is_some() && self.is_own_error(verdict, Label::Mistake);
        is_kept.then(|| self.mistake_at(ply))?.map(|mistake| Entry::Erred(mistake.into()))
    }

    /// The same, for all that a review has judged outside the session.
    pub fn mistake_entries(&self) -> impl Iterator<Item = Entry> {
        let verdicts = self.review.iter().flat_map(|review| review.verdicts());
        verdicts.filter_map(|(ply, verdict)| self.mistake_entry(ply, verdict))
    }

    /// Whether there is both somebody to talk and somebody to listen.
    pub fn is_mixed(&self) -> bool {
        (1..self.setup.players.len()).contains(&self.setup.people())
    }

    fn wants_a_glance(&self) -> bool {
        let (game, rules) = (self.game(), self.game().rules());
        let is_duel = rules.seats() == 2 && game.position().task().is_none();
        self.talker.as_ref().is_some_and(|talker| !talker.has_seen(game))
            && is_duel
            && self.is_mixed()
            && self.person_to_move().is_some()
            && !self.is_studied()
    }

    /// Has the opponent answer what has just happened. What it thinks of the position comes later,
    /// with its glance.
    pub(super) fn chat(&mut self, events: &[Event]) {
        let (game, setup) = (self.record.game(), &self.setup);
        let is_computer = |seat: Seat| !setup.player(seat).is_human();
        let Some(talker) = &mut self.talker else { return };
        let moved = |event: &Event| matches!(event, Event::Moved(_));
        let has_person_moved = events
            .iter()
            .any(|event| matches!(event, &Event::Moved(ply) if !is_computer(game.movers()[ply])));
        let is_thinking_aloud = talker.saying().is_some_and(|said| said.mood == Mood::Thinking);
        match game.to_move() {
            None if events.iter().any(|event| moved(event) || *event == Event::Ruled) => {
                talker.sign_off(game, is_computer);
            }
            None => {}
            Some(_) if !talker.has_said(Mood::Greeting) => talker.say(Mood::Greeting),
            Some(_) if events.contains(&Event::Undone) => {
                talker.look_away();
                talker.say(Mood::TakenBack);
            }
            Some(seat) if has_person_moved => {
                let is_slow = match setup.player(seat) {
                    Spec::BuiltIn(opponent) => opponent.level() >= Some(9),
                    player => !player.is_human(),
                };
                talker.hush();
                // Anybody else would have moved before the words could be read.
                if is_slow || is_computer(seat) && setup.style.theme == Some(Theme::Retro) {
                    talker.say(Mood::Thinking);
                }
            }
            Some(seat) if !is_computer(seat) && events.iter().any(moved) => {
                let (seats, plies) = (setup.players.len(), game.moves().len());
                if seats > 2 && (plies / seats).is_multiple_of(3) {
                    talker.say(Mood::Calm);
                } else if is_thinking_aloud {
                    talker.hush();
                }
            }
            Some(_) => {}
        }
    }

    /// The result of a finished game that one person played throughout against one level.
    pub(super) fn result(&self) -> Option<Entry> {
        let (person, level) = match &self.setup.players[..] {
            [Spec::Human, Spec::BuiltIn(opponent)] => (Seat::FIRST, opponent.level()?),
            [Spec::BuiltIn(opponent), Spec::Human] => (Seat::SECOND, opponent.level()?),
            _ => return None,
        };
        let result = match self.game().outcome()?.winner() {
            Some(winner) if winner == person => Score::Win,
            Some(_) => Score::Loss,
            None => Score::Draw,
        };
        let game = self.game().rules().kind();
        self.is_rated.then(|| Entry::Played(GameResult { game, level, result, id: String::new() }))
    }
}
