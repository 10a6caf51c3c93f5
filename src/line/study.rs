//! What line mode says under the board in analysis, review and exercises.

use sanban_app::session::{StudyView, View};
use sanban_app::text::Lang;

use crate::look::comment_lines;

/// More moves than this are listed by `legal`.
const MOST_VALUES: usize = 12;

/// The shown position's comment, notes and values.
pub fn position(view: &View, study: &StudyView, lang: Lang) -> Vec<String> {
    let mut lines = vec![lang.heading(&study.heading, &view.plies)];
    lines.extend(view.opening.as_ref().map(|name| lang.opening_is(name)));
    lines.extend(study.comment.iter().flat_map(|comment| comment_lines(comment, lang)));
    let is_wrong = view.lesson().is_some_and(|it| it.is_refuted || it.clue.is_some());
    lines.extend(is_wrong.then(|| view.status.clone()));
    lines.extend(view.notes.iter().cloned());
    let marked = view.lesson().map(|it| it.marked.join(" ")).filter(|names| !names.is_empty());
    lines.extend(marked.map(|names| lang.marked_points(&names)));
    lines.extend(view.is_over.then(|| view.status.clone()));
    lines.extend(values(study, MOST_VALUES));
    lines
}

pub fn values(study: &StudyView, most: usize) -> Vec<String> {
    let rows = study.values.iter().take(most);
    let rows = rows.map(|one| format!("  {:<4} {}  {}", one.name, one.value, one.line));
    study.values_heading.iter().cloned().chain(rows.map(|row| row.trim_end().to_owned())).collect()
}
