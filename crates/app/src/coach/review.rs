//! A whole game, judged move by move.

use std::time::Duration;
use web_time::Instant;

use sanban_core::{Engine, Game, Limits, Position, Seat, Stop, Value};
use sanban_rules::GameTree;
use serde::{Deserialize, Serialize};

use super::judge::{Judge, effort, method};
use super::values::{is_exact, outlook};
use super::{Label, Line, Verdict};
use crate::games::Method;
use crate::record::as_record;

/// What a review may take before it thinks less about each move.
const BUDGET: Duration = Duration::from_secs(8);
const LEAST_TIME: Duration = Duration::from_millis(3);
/// An outlook below which a side is taken to be losing.
const LOSING: f32 = -0.3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    #[serde(with = "as_record")]
    game: Game,
    /// How many of the first moves the players were given.
    set_moves: usize,
    /// One for each move, filled from the last to the first.
    verdicts: Vec<Option<Verdict>>,
    /// The same for moves that were taken back, and may be played again.
    undone: Vec<Option<Verdict>>,
}

impl Review {
    /// A review with nothing judged yet.
    pub fn new(game: Game, set_moves: usize) -> Self {
        Self { verdicts: vec![None; game.moves().len()], undone: Vec::new(), game, set_moves }
    }

    /// From what [`saved`](Self::saved) gave.
    pub fn restored(tree: &GameTree, verdicts: Vec<Option<Verdict>>) -> Self {
        let mut review = Self { verdicts, ..Self::new(tree.game().clone(), 0) };
        review.follow(tree);
        review
    }

    pub fn saved(&self) -> Vec<Option<Verdict>> {
        [&self.verdicts[..], &self.undone].concat()
    }

    /// Keeps up with a game that has gone on, or back.
    pub fn follow(&mut self, tree: &GameTree) {
        let plies = tree.game().moves().len();
        self.verdicts.append(&mut self.undone);
        self.verdicts.resize(self.verdicts.len().max(plies), None);
        self.undone = self.verdicts.split_off(plies);
        (self.game, self.set_moves) = (tree.game().clone(), tree.header.set_moves);
    }

    /// Drops the verdicts on moves that were taken back, since another was played at `ply`.
    pub fn forget_from(&mut self, ply: usize) {
        self.undone.truncate(ply.saturating_sub(self.verdicts.len()));
    }

    pub const fn set_moves(&self) -> usize {
        self.set_moves
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn verdict(&self, ply: usize) -> Option<&Verdict> {
        self.verdicts.get(ply)?.as_ref()
    }

    pub fn verdicts(&self) -> impl DoubleEndedIterator<Item = (usize, &Verdict)> {
        self.verdicts.iter().enumerate().filter_map(|(ply, verdict)| Some((ply, verdict.as_ref()?)))
    }

    /// The first move that the opening book does not have, if the game began in the book.
    pub fn left_book_at(&self) -> Option<usize> {
        let mut position = self.game.start().clone();
        for (ply, &played) in self.game.moves().iter().enumerate() {
            let book = Engine::book(&position);
            if !book.iter().any(|line| line.first() == played) {
                return (ply > 0 || !book.is_empty()).then_some(ply);
            }
            position.play(played).ok()?;
        }
        None
    }

    /// The moves judged, and all the moves.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts().count(), self.verdicts.len())
    }

    pub fn is_complete(&self) -> bool {
        self.verdicts.iter().all(Option::is_some)
    }

    pub fn add(&mut self, ply: usize, verdict: Verdict) {
        if let Some(slot) = self.verdicts.get_mut(ply) {
            *slot = Some(verdict);
        }
    }

    /// Judges what is left, backwards, since each position is easier once the next is known.
    /// `time` is for each search; with none, the whole game shares a budget.
    pub fn complete(
        &mut self,
        time: Option<Duration>,
        engine: &mut Engine,
        stop: &Stop,
        found: &mut dyn FnMut(usize, &Verdict),
    ) {
        let (started, rules) = (Instant::now(), *self.game.rules());
        // By replies a move takes up to three searches, and most take two.
        let searches = if method(self.game.start()) == Method::Replies { 2 } else { 1 };
        let limits = |ply: usize| {
            let share = BUDGET.saturating_sub(started.elapsed()) / (searches * (ply as u32 + 1));
            time.map_or_else(
                || effort(&rules, share.max(LEAST_TIME)),
                |time| Limits::new().with_time(time),
            )
        };
        self.judge_each(&limits, engine, stop, found);
    }

    /// The same with no budget, so that a slow machine finds what a fast one does.
    pub fn complete_unhurried(&mut self, engine: &mut Engine, stop: &Stop) {
        let limits = effort(self.game.rules(), Duration::MAX);
        self.judge_each(&|_| limits, engine, stop, &mut |_, _| {});
    }

    fn judge_each(
        &mut self,
        limits: &dyn Fn(usize) -> Limits,
        engine: &mut Engine,
        stop: &Stop,
        found: &mut dyn FnMut(usize, &Verdict),
    ) {
        let (rules, mut game) = (*self.game.rules(), self.game.clone());
        for ply in (0..self.verdicts.len()).rev() {
            let after = game.position().clone();
            let Some(played) = game.undo().filter(|_| self.verdicts[ply].is_none()) else {
                continue;
            };
            let (before, limits) = (game.position(), limits(ply));
            let verdict = if let Some(seat) = before.to_move().filter(|_| is_unsettled(&after)) {
                let line = Line::after(played, &[], Value::Unknown);
                Some(Verdict::new(&rules, seat, line.clone(), line, false).excused())
            } else {
                let next = self.verdict(ply + 1).filter(|next| next.label != Label::Set);
                let reply = next.map(|next| &next.best);
                Judge { engine, limits, stop }.verdict((before, &after), played, reply)
            };
            let Some(verdict) = verdict else { return };
            let verdict = if ply < self.set_moves { verdict.excused() } else { verdict };
            found(ply, &verdict);
            self.add(ply, verdict);
        }
    }

    pub fn count(&self, seat: Seat, label: Label) -> usize {
        self.verdicts()
            .filter(|(_, verdict)| (verdict.seat, verdict.label) == (seat, label))
            .count()
    }

    /// From 0 to 100, over the moves in which `seat` had a choice that mattered.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        let own = self.verdicts().filter(|(_, verdict)| verdict.seat == seat);
        let scores: Vec<f32> = own
            .filter_map(|(_, verdict)| verdict.severity)
            .map(|severity| (100.0 * (-severity / 4.0).exp()).max(10.0))
            .collect();
        let count = scores.len() as f32;
        // The harmonic mean keeps one ruinous move from vanishing among many easy ones.
        let harmonic = count / scores.iter().map(|score| score.recip()).sum::<f32>();
        (count > 0.0).then(|| (scores.iter().sum::<f32>() / count + harmonic) / 2.0)
    }

    /// The outlook of `seat` after each move. In a crowd it is known only at the seat's own moves.
    pub fn graph(&self, seat: Seat) -> Vec<Option<f32>> {
        let (rules, team) = (self.game.rules(), self.game.rules().team_of(seat));
        let mut latest = None;
        let point = |verdict: &Option<Verdict>| {
            let verdict = verdict.as_ref()?;
            let own = outlook(rules, verdict.played.value());
            if rules.team_of(verdict.seat) == team {
                latest = Some(own);
            } else if rules.colours() == 2 {
                latest = Some(-own);
            }
            latest
        };
        let mut graph: Vec<_> = self.verdicts.iter().map(point).collect();
        if let (Some(last @ Some(_)), Some(winner)) =
            (graph.last_mut(), self.game.position().outcome().and_then(|end| end.winner()))
            && rules.colours() > 2
        {
            *last = Some(if winner == team { 1.0 } else { -1.0 });
        }
        graph
    }

    /// The loser's worst error from the last time that it slid into a losing position. One
    /// without a reason teaches less, and counts half.
    pub fn turning_point(&self) -> Option<usize> {
        self.turning_point_of(None)
    }

    /// The same among one seat's errors, if a seat is given.
    pub fn turning_point_of(&self, seat: Option<Seat>) -> Option<usize> {
        let rules = self.game.rules();
        let winner = self.game.outcome().and_then(|outcome| outcome.winner());
        let errors = || {
            let errors = self.verdicts().filter(|(_, verdict)| verdict.label.is_error());
            errors.filter(move |(_, verdict)| {
                Some(rules.team_of(verdict.seat)) != winner
                    && seat.is_none_or(|it| it == verdict.seat)
            })
        };
        let is_losing = |line: &Line| match line.value() {
            Value::Margin(margin) => margin < 0,
            value => outlook(rules, value) < LOSING,
        };
        let slide = errors()
            .rfind(|(_, verdict)| is_losing(&verdict.played) && !is_losing(&verdict.best))
            .filter(|_| winner.is_some());
        let swing = |verdict: &Verdict| {
            outlook(rules, verdict.best.value()) - outlook(rules, verdict.played.value())
        };
        let weight = |it: &Verdict| swing(it) * if it.reason.is_some() { 1.0 } else { 0.5 };
        let since = slide.map_or(0, |(ply, _)| ply);
        let worst = errors()
            .filter(|&(ply, verdict)| ply >= since && swing(verdict) > 0.0)
            .max_by(|(_, one), (_, other)| weight(one).total_cmp(&weight(other)));
        // After a proved loss nothing could turn the game, however many discs it cost.
        let proved = slide.filter(|(_, verdict)| is_exact(verdict.played.value()));
        proved.or(worst).map(|(ply, _)| ply).filter(|_| self.is_complete())
    }
}

/// Whether a swap or a pick is still to come. The move that led here was not meant to get ahead.
fn is_unsettled(position: &Position) -> bool {
    position.swaps_ahead() > 0 || position.fifths().is_some()
}
