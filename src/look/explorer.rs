//! The explorer's table of moves.

use sanban_app::text::Lang;
use sanban_core::Rules;
use sanban_library::Explored;

use super::align;

/// The headings, and a line for each of [`Explored::rows`] with its value, if there are any.
pub fn explorer_lines(
    explored: &Explored,
    values: &[Option<String>],
    rules: &Rules,
    lang: Lang,
) -> Vec<String> {
    let has_studies = !explored.studied.is_empty();
    let mut table = vec![lang.explorer_headings(has_studies)];
    for (index, (played, tally, studies)) in explored.rows().into_iter().enumerate() {
        let unless_none = |count: usize, text| if count == 0 { String::new() } else { text };
        let share = |count: usize| {
            unless_none(tally.games, format!("{:.0}%", 100.0 * count as f64 / tally.games as f64))
        };
        let mut row = vec![rules.move_name(played), tally.games.to_string()];
        row.extend([tally.black_wins, tally.draws, tally.white_wins].map(share));
        row.push(values.get(index).cloned().flatten().unwrap_or_default());
        row.extend(has_studies.then(|| unless_none(studies, studies.to_string())));
        table.push(row);
    }
    let lines = align(&table, 1).into_iter().filter(|_| table.len() > 1);
    lines.map(|line| line.trim_end().to_owned()).collect()
}
