//! Puts the coach's findings into sentences.

use sanban_core::{GameKind, Move, Point, Rules, Seat, Value};

use crate::coach::{Label, Reason, Tip, Verdict, worth};
use crate::table::Coords;
use crate::text::Lang;

/// A longer line is seldom followed, and seldom right.
const LONGEST_LINE: usize = 8;

/// The verdict on one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Comment {
    pub label: Label,
    /// The move, its player and its label.
    pub title: String,
    /// The label, or that there was no choice.
    pub word: String,
    /// What the move left its player with.
    pub value: String,
    /// In discs, or in points of the chance to win.
    pub loss: Option<String>,
    pub better: Option<String>,
    pub is_turning_point: bool,
    pub sentences: Vec<String>,
}

/// All that it takes to name things.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub rules: &'a Rules,
    pub lang: Lang,
    pub coords: Coords,
}

impl Voice<'_> {
    pub fn move_name(self, played: Move) -> String {
        if played == Move::Pass {
            self.lang.pass()
        } else {
            self.coords.move_name(self.rules, played)
        }
    }

    pub fn moves(self, moves: &[Move]) -> String {
        let names = moves.iter().take(LONGEST_LINE).map(|&played| self.move_name(played));
        names.collect::<Vec<_>>().join(" ")
    }

    pub fn value(self, seat: Seat, value: Value) -> String {
        worth::describe(self.rules, seat, value, self.lang)
    }

    pub fn reason(self, reason: &Reason) -> String {
        reason.tell(self.lang, &|point: Point| self.coords.point_name(self.rules, point))
    }

    /// What is expected to follow a move, of which nothing is claimed.
    pub fn sequel(self, played: Move, replies: &[Move]) -> Option<String> {
        let sequel = || self.lang.expected_after(&self.move_name(played), &self.moves(replies));
        (!replies.is_empty()).then(sequel)
    }

    /// The reason where one holds, and otherwise the line.
    pub fn tip(self, tip: &Tip) -> Option<String> {
        let reason = tip.reason.as_ref().map(|reason| self.reason(reason));
        reason.or_else(|| self.sequel(tip.first_move(), tip.line.replies()))
    }

    /// `side` made the move, which is number `number`.
    pub fn comment(self, number: usize, side: &str, verdict: &Verdict) -> Comment {
        let (lang, label) = (self.lang, verdict.label);
        let name = self.move_name(verdict.played_move()) + label.sign();
        let word = match label {
            Label::Set => label.name(lang),
            _ if verdict.is_only_move => lang.only_move(),
            _ if verdict.is_moot => lang.already_lost(),
            _ => label.name(lang),
        };
        let better = (label > Label::Best).then(|| self.move_name(verdict.best_move()));
        let value = self.value(verdict.seat, verdict.played.value());
        let outlook =
            || Some(lang.outlook_is(side, &self.phrase(verdict.seat, verdict.played.value())));
        let sentences = match (&better, &verdict.reason) {
            _ if label == Label::Set => Vec::new(),
            (None, _) => vec![outlook()],
            (Some(better), _) if label == Label::Good => {
                vec![outlook(), Some(lang.engine_prefers(better))]
            }
            (Some(better), Some(reason)) => {
                vec![
                    Some(self.reason(reason)),
                    self.cost(side, verdict),
                    Some(lang.better_was(better)),
                ]
            }
            (Some(better), None) => {
                let better = lang.better_was(better);
                let merit = verdict.merit.as_ref().map(|merit| self.reason(merit));
                let better =
                    merit.map(|merit| lang.two_sentences(&better, &merit)).unwrap_or(better);
                let sequel = self.sequel(verdict.played_move(), verdict.played.replies());
                vec![self.cost(side, verdict), sequel, Some(better)]
            }
        };
        let sentences = sentences.into_iter().flatten().collect();
        let title = lang.verdict_title(number, &name, side, &word);
        let loss = (verdict.loss() > 0.0).then(|| match self.rules.kind() {
            GameKind::Othello if verdict.is_exact() => format!("{:.0}", verdict.loss()),
            GameKind::Othello => format!("{:.1}", verdict.loss()),
            _ => format!("{:.0}%", 50.0 * verdict.loss()),
        });
        Comment { label, title, word, value, loss, better, is_turning_point: false, sentences }
    }

    fn phrase(self, seat: Seat, value: Value) -> String {
        worth::phrase(self.rules, seat, value, self.lang)
    }

    /// What an error costs, unless words would put it the same before and after.
    fn cost(self, side: &str, verdict: &Verdict) -> Option<String> {
        let (lang, values) = (self.lang, [verdict.best.value(), verdict.played.value()]);
        if self.rules.kind() != GameKind::Othello {
            let [before, after] = values.map(|value| self.phrase(verdict.seat, value));
            return (before != after).then(|| lang.outlook_falls(side, &before, &after));
        }
        let [before, after] = values.map(|value| worth::brief(self.rules, value));
        let loss = verdict.loss().round() as u8;
        Some(match verdict.is_exact() {
            true => lang.costs_exactly(loss, &before, &after),
            false => lang.costs_about(loss, side, &after),
        })
    }
}
