//! A review as `--json` prints it. Its fields are a promise.

use sanban_app::coach::{Review, Verdict, values};
use sanban_app::session::Narrator;
use sanban_app::setup::Coords;
use sanban_app::text::Lang;
use serde_json::{Value as Json, json};

/// A finished review. Only the reasons are in `lang`.
pub fn to_json(review: &Review, lang: Lang) -> Json {
    let rules = review.game().rules();
    let narrator = Narrator { rules, lang, coords: Coords::A1 };
    let digits = values::decimals(rules);
    let ply = |(_, verdict): (usize, &Verdict)| {
        let names =
            |line: &[_]| line.iter().map(|&played| rules.move_name(played)).collect::<Json>();
        let reason = verdict.reason.as_ref().map(|reason| {
            let points: Json =
                reason.points().into_iter().map(|point| rules.point_name(point)).collect();
            json!({"kind": reason.kind(), "points": points, "text": narrator.reason(reason)})
        });
        json!({
            "seat": verdict.seat.number(),
            "move": rules.move_name(verdict.played_move()),
            "best": rules.move_name(verdict.best_move()),
            "value": rounded(values::number(verdict.played.value()), digits),
            "loss": rounded(verdict.loss(), digits),
            "exact": verdict.is_exact(),
            "label": verdict.label,
            "line": names(verdict.best.moves()),
            "reason": reason,
        })
    };
    let accuracy = |seat| review.accuracy(seat).map(|accuracy| rounded(accuracy, 1));
    json!({
        "game": rules.kind(),
        "plies": review.verdicts().map(ply).collect::<Json>(),
        "accuracy": rules.all_seats().map(accuracy).collect::<Json>(),
        "turning_point": review.turning_point().map(|index| index + 1),
    })
}

/// A whole number is written as one, as `solve` writes a score.
fn rounded(number: f32, digits: i32) -> Json {
    let scale = 10_f64.powi(digits);
    let number = (f64::from(number) * scale).round() / scale;
    if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
}
