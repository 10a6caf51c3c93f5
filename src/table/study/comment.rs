//! Puts the coach's findings into sentences.

use sanban_core::{GameKind, Move, Point, Rules, Value};

use crate::coach::{Label, Line, Reason, Tip, Verdict, worth};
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
        let sentences = match &better {
            _ if label == Label::Set => Vec::new(),
            None => vec![lang.outlook_is(side, &value)],
            Some(better) if label == Label::Good => {
                vec![lang.outlook_is(side, &value), lang.engine_prefers(better)]
            }
            Some(better) => {
                let why = self.why(verdict.reason.as_ref(), verdict.played.moves());
                let cost = self.cost(side, &verdict.played, &verdict.best);
                why.into_iter().chain([cost, lang.better_was(better)]).collect()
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

    fn cost(self, side: &str, played: &Line, best: &Line) -> String {
        let (before, after) = (worth::number(best.value()), worth::number(played.value()));
        if self.rules.kind() != GameKind::Othello {
            return self.lang.outlook_falls(
                side,
                &self.value(best.value()),
                &self.value(played.value()),
            );
        }
        // The rounded figures must add up.
        let (before, after) = (before.round() as i32, after.round() as i32);
        if worth::is_exact(best.value()) && worth::is_exact(played.value()) {
            self.lang.costs_exactly(before - after, before, after)
        } else {
            self.lang.costs_about(before - after, before, after)
        }
    }
}
