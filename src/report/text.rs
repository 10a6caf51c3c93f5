//! A review as plain text.

use sanban_app::coach::Label;

use super::Report;
use crate::look::{Look, comment_lines, summary_lines};

/// The columns of the move's number and its loss.
const RIGHT_ALIGNED: [usize; 2] = [0, 5];

impl Report {
    /// Every move, then the mistakes in words, and last what a reader wants to find on the screen.
    pub fn to_text(&self, look: Look) -> String {
        let lang = self.lang;
        let heading = [vec![lang.heading(&self.end.title, &self.end.rule)], self.facts()].concat();
        let rows = [self.columns()].into_iter().chain(self.comments().map(Self::row));
        let rows: Vec<_> = rows.map(Vec::from).collect();
        let lines = look.ruler.align(&rows, &|column| RIGHT_ALIGNED.contains(&column));
        let table =
            lines.iter().filter(|_| rows.len() > 1).map(|it| it.trim_end().to_owned()).collect();
        let has_mistakes = self.comments().any(|(.., comment)| comment.label >= Label::Mistake);
        let errors = self.errors(if has_mistakes { Label::Mistake } else { Label::Inaccuracy });
        let errors = errors.flat_map(|(.., comment)| comment_lines(comment, lang)).collect();
        let review = self.review().filter(|review| review.progress.0 > 0);
        let mut summary: Vec<_> =
            review.iter().flat_map(|all| summary_lines(&self.end, all, look, lang)).collect();
        let turn = self.comments().find(|(.., comment)| comment.is_turning_point);
        summary.extend(
            turn.map(|(.., comment)| format!("{}: {}", lang.turning_point(), comment.title)),
        );
        let parts =
            [heading, table, errors, summary].into_iter().filter(|part: &Vec<_>| !part.is_empty());
        parts.map(|part| part.join("\n")).collect::<Vec<_>>().join("\n\n")
    }
}
