//! One job's iterations: when they end, and what they may claim.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::convert::played;
use super::grid::Cell;
use super::root::Root;
use super::score::{SURE, Score, plies_to_end, score_of_odds_e};
use super::search::Search;
use super::single_pv::SinglePv;
use super::time_share::TimeShare;
use super::vct::Prover;
use crate::budget::Budget;
use sanban_rules::gomoku::Position;
use sanban_rules::{GomokuRule, Move};
use sanban_search::Job;
use sanban_search::{Analysis, Line, Value};

/// A result this near leaves the loser no quiet move, so any search proves it.
const PLAIN_PLIES: usize = 3;
/// The depth to which a level reads a move that it has no choice about.
const GLANCE_PLIES: u32 = 6;
/// When more time could not change the move, this much of it is enough for the value.
const GLANCE_PERCENT: u32 = 6;

/// What a run of iterations is for.
pub(super) enum Aim<'t> {
    /// A level's move, which must not depend on the clock.
    Level,
    /// The best move, until the game is decided or the move has had its share of the clock.
    Play(TimeShare),
    /// Proof of what `Play` decided. Nothing is reported until there is one.
    Confirm,
    /// The best moves and their values.
    Analyse(Box<SinglePv<'t>>),
    /// Proof or nothing. The prover gets as many nodes as each iteration took.
    Solve(Prover),
}

pub(super) struct Iterations<'a, 'job> {
    pub position: &'a Position,
    pub job: &'a mut Job<'job>,
    /// The nodes of the other threads.
    pub helped: &'a AtomicU64,
}

impl Iterations<'_, '_> {
    /// The best move. Play saves time by leaving out far-fetched defences, so a forced result is
    /// claimed only if it stands when they are put in.
    pub fn play(&mut self, search: &mut Search, root: &mut Root) -> Analysis {
        let found = self.run(search, root, Aim::Play(TimeShare::default()));
        if !root.is_decided() || search.stopped {
            return found;
        }
        let mut again = search.root_to_confirm(root.candidates[0]);
        let proof = self.run(search, &mut again, Aim::Confirm);
        let proof = self.shortened(search, &mut again, proof, false);
        let lines = if again.is_decided() { proof.lines() } else { found.lines() };
        Analysis::new(lines.to_vec(), found.depth().max(proof.depth()), proof.nodes())
    }

    pub fn solve(&mut self, search: &mut Search, root: &mut Root, prover: Prover) -> Analysis {
        let proof = self.run(search, root, Aim::Solve(prover));
        self.shortened(search, root, proof, true)
    }

    fn shortened(
        &self,
        search: &mut Search,
        root: &mut Root,
        proof: Analysis,
        is_solving: bool,
    ) -> Analysis {
        if !root.is_decided() || search.stopped {
            return proof;
        }
        let first = root.candidates[0].score;
        search.shorten(root, search.nodes(), Budget::new(self.job).depth.into());
        let quicker = (root.candidates[0].score.abs() > first.abs())
            .then(|| self.report(search, root, is_solving, None));
        // A line that was cut short is worth less than a longer way to five.
        let lines = quicker.as_ref().filter(|_| !search.stopped).unwrap_or(&proof).lines();
        Analysis::new(lines.to_vec(), proof.depth(), search.nodes() + self.helped.load(Relaxed))
    }

    /// Runs iterations until the job ends or the aim is met, and reports each.
    pub fn run<'t>(
        &mut self,
        search: &mut Search<'t>,
        root: &mut Root,
        mut aim: Aim<'t>,
    ) -> Analysis {
        let last = u32::from(Budget::new(self.job).depth);
        loop {
            let before = search.nodes();
            let finished = search.deepen(root);
            if let Aim::Solve(prover) = &mut aim
                && finished
                && !root.is_decided()
            {
                prover.advance(search, root, search.nodes() - before);
            }
            if let Aim::Analyse(single_pv) = &mut aim {
                single_pv.advance(search, root, last);
            }
            let is_last = search.stopped
                || root.depth >= last
                || root.is_settled()
                || self.is_met(&mut aim, root);
            let single_pv =
                if let Aim::Analyse(single_pv) = &aim { Some(&**single_pv) } else { None };
            let analysis = self.report(search, root, matches!(aim, Aim::Solve(_)), single_pv);
            if finished && (root.is_decided() || !matches!(aim, Aim::Confirm)) {
                (self.job.progress)(&analysis);
            }
            if is_last {
                return analysis;
            }
        }
    }

    fn report<'t>(
        &self,
        search: &mut Search<'t>,
        root: &Root,
        is_solving: bool,
        single_pv: Option<&SinglePv<'t>>,
    ) -> Analysis {
        let lines = root.best().iter().map(|best| {
            let guess = if is_solving {
                Value::Unknown
            } else {
                estimate(best.score, self.position.rule())
            };
            let after_pass = self.position.last() == Some(Move::Pass);
            let is_last =
                if best.cell == Cell::NONE { after_pass } else { search.board.empties() == 1 };
            let unproven = if is_last { Value::Draw } else { guess };
            let value = self.proven(best.score, search, root).unwrap_or(unproven);
            let table = single_pv
                .and_then(|single_pv| single_pv.table_of_proof(best))
                .unwrap_or(search.table);
            let usual = std::mem::replace(&mut search.table, table);
            let cells = search.line(best.cell, best.score, after_pass, is_solving);
            search.table = usual;
            Line::new(cells.into_iter().map(played).collect(), value)
        });
        let lines = lines.collect();
        Analysis::new(lines, root.depth as u8, search.nodes() + self.helped.load(Relaxed))
    }

    fn is_met(&self, aim: &mut Aim, root: &Root) -> bool {
        let has_spent = |percent| {
            let time = self.job.limits.time().map(|time| (time / 100).saturating_mul(percent));
            time.is_some_and(|time| self.job.started.elapsed() >= time)
        };
        match aim {
            Aim::Level => root.candidates.len() == 1 && root.depth >= GLANCE_PLIES,
            Aim::Play(share) => {
                let deserved = share.deserved(root.candidates[0]);
                root.is_decided()
                    || root.candidates.len() == 1 && has_spent(GLANCE_PERCENT)
                    || !self.job.limits.spare_time().is_zero() && has_spent(deserved)
            }
            Aim::Confirm => root.is_decided() || has_spent(100),
            Aim::Analyse(single_pv) => {
                let is_known = root.is_decided() && single_pv.is_over(root);
                has_spent(if is_known { GLANCE_PERCENT } else { 100 })
            }
            Aim::Solve(_) => root.is_decided(),
        }
    }

    fn proven(&self, score: Score, search: &Search, root: &Root) -> Option<Value> {
        let plies = plies_to_end(score).filter(|&plies| search.proving || plies <= PLAIN_PLIES)?;
        // In Renju a pass takes a ply and no point.
        let plies_a_point = if self.position.rule() == GomokuRule::Renju { 2 } else { 1 };
        let plies = plies.min(plies_a_point * search.board.empties()) as u16;
        // After a pass, passing too would draw.
        let can_escape = !root.is_complete || self.position.last() == Some(Move::Pass);
        if score > 0 {
            Some(Value::Win(plies))
        } else {
            (!can_escape).then_some(Value::Loss(plies))
        }
    }
}

/// The result to be expected, from -1 to 1.
fn estimate(score: Score, rule: GomokuRule) -> Value {
    Value::Estimate((score.clamp(-SURE, SURE) as f32 / (2 * score_of_odds_e(rule)) as f32).tanh())
}
