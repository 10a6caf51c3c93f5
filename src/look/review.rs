//! A review's findings as lines of text, for line mode and for the printed report.

use sanban_app::coach::Label;
use sanban_app::session::{Comment, ReviewView, View};
use sanban_app::text::Lang;

use super::{Chart, Look};

const CHART_WIDTH: usize = 60;
const CHART_HALF: usize = 3;

/// A comment's title, and its sentences set in under it.
pub fn comment_lines(comment: &Comment, lang: Lang) -> Vec<String> {
    let title = match comment.is_turning_point {
        true => lang.heading(&comment.title, &lang.turning_point()),
        false => comment.title.clone(),
    };
    let lesson = comment.lesson.map(|it| {
        let command = format!("sanban learn {} {}", it.game(), it.id());
        lang.lesson_on_this(&lang.held_by(&it.title(lang), &command))
    });
    let sentences = comment.sentences.iter().chain(&lesson);
    [title].into_iter().chain(sentences.map(|one| format!("    {one}"))).collect()
}

/// The graph, and each seat's accuracy and errors.
pub fn summary_lines(view: &View, review: &ReviewView, look: Look, lang: Lang) -> Vec<String> {
    let chart = Chart { values: &review.graph, width: CHART_WIDTH };
    let mut lines = vec![lang.graph_caption(&view.seats[review.graphed.index()].side)];
    lines.extend(chart.rows(CHART_HALF, look).iter().map(|row| format!("  |{}", row.trim_end())));
    let mut axis = vec![b' '; CHART_WIDTH + 3];
    let step = 10 * review.graph.len().div_ceil(100).max(1);
    for number in (step..=review.graph.len()).step_by(step) {
        let (column, label) = (chart.column_of(number - 1), number.to_string());
        axis[column..column + label.len()].copy_from_slice(label.as_bytes());
    }
    lines.push(format!("   {}", String::from_utf8_lossy(&axis).trim_end()));
    for (seat, marks) in view.seats.iter().zip(&review.marks) {
        let Some(accuracy) = marks.accuracy else { continue };
        let errors = Label::ERRORS.iter().zip(marks.errors);
        let errors: Vec<_> = errors.map(|(label, count)| label.tally(count, lang)).collect();
        lines.push(lang.marks(&seat.title(lang), accuracy, &errors.join(&lang.comma())));
    }
    lines
}
