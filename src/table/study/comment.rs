//! Puts the coach's findings into sentences.

use sanban_core::{GameKind, Move, Point, Rules, Value};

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

    pub fn value(self, value: Value) -> String {
        worth::describe(self.rules, value, self.lang)
    }

    pub fn reason(self, reason: &Reason) -> String {
        reason.tell(self.lang, &|point: Point| self.coords.point_name(self.rules, point))
    }

    /// The reason where one holds, and otherwise the line, of which nothing is claimed.
    pub fn why(self, reason: Option<&Reason>, line: &[Move]) -> Option<String> {
        let expected = || (line.len() > 1).then(|| self.lang.expected_line(&self.moves(line)));
        reason.map(|reason| self.reason(reason)).or_else(expected)
    }

    pub fn tip(self, tip: &Tip) -> Option<String> {
        self.why(tip.reason.as_ref(), tip.line.moves())
    }

    /// `side` made the move, which is number `number`.
    pub fn comment(self, number: usize, side: &str, verdict: &Verdict) -> Comment {
        let (lang, label) = (self.lang, verdict.label);
        let name = self.move_name(verdict.played_move()) + label.sign();
        let is_forced = verdict.is_only_move && label != Label::Set;
        let word = if is_forced { lang.only_move() } else { label.name(lang) };
        let better = (label > Label::Best).then(|| self.move_name(verdict.best_move()));
        let value = self.value(verdict.played.value());
        let outlook = || lang.outlook_is(side, &self.phrase(verdict.played.value()));
        let sentences = match (&better, &verdict.reason) {
            _ if label == Label::Set => Vec::new(),
            (None, _) => vec![outlook()],
            (Some(better), _) if label == Label::Good => {
                vec![outlook(), lang.engine_prefers(better)]
            }
            (Some(better), Some(reason)) => {
                vec![self.reason(reason), self.cost(side, verdict), lang.better_was(better)]
            }
            (Some(better), None) => {
                let merit = verdict.merit.as_ref().map(|merit| self.reason(merit));
                let better =
                    lang.two_sentences(&lang.better_was(better), &merit.unwrap_or_default());
                let line = self.why(None, verdict.played.moves());
                [Some(self.cost(side, verdict)), line, Some(better.trim_end().to_owned())]
                    .into_iter()
                    .flatten()
                    .collect()
            }
        };
        let title = lang.verdict_title(number, &name, side, &word);
        let loss = (verdict.loss() > 0.0).then(|| match self.rules.kind() {
            GameKind::Othello if verdict.is_exact() => format!("{:.0}", verdict.loss()),
            GameKind::Othello => format!("{:.1}", verdict.loss()),
            _ => format!("{:.0}%", 50.0 * verdict.loss()),
        });
        Comment { label, title, word, value, loss, better, is_turning_point: false, sentences }
    }

    fn phrase(self, value: Value) -> String {
        worth::phrase(self.rules, value, self.lang)
    }

    fn cost(self, side: &str, verdict: &Verdict) -> String {
        let (lang, after, before) = (self.lang, verdict.played.value(), verdict.best.value());
        let discs = |value| worth::brief(self.rules, value);
        let loss = verdict.loss().round() as u8;
        match self.rules.kind() {
            GameKind::Othello if verdict.is_exact() => {
                lang.costs_exactly(loss, &discs(before), &discs(after))
            }
            GameKind::Othello => lang.costs_about(loss, side, &discs(after)),
            _ => lang.outlook_falls(side, &self.phrase(before), &self.phrase(after)),
        }
    }
}
