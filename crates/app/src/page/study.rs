//! The part of a scene that shows analysis, a review or an exercise.

use sanban_core::Move;
use serde_json::{Value as Json, json};

use super::code_of;
use crate::coach::Label;
use crate::session::{Candidate, ReviewView, Session, View};
use crate::text::Lang;

/// The board has a value on every point, so the list need not.
const CANDIDATES: usize = 12;

pub fn describe(view: &View, session: &Session, lang: Lang) -> Option<Json> {
    let study = view.study.as_ref()?;
    let shown = session.shown();
    let last = shown.moves().last().and_then(|played| played.target());
    let comment = study.comment.as_ref().map(|comment| {
        json!({
            "label": code_of(&comment.label), "sign": comment.label.sign(), "title": comment.title,
            "sentences": comment.sentences, "turning_point": comment.is_turning_point,
            "lesson": comment.lesson.map(|it| lang.lesson_on_this(&it.title(lang))),
            "spot": last.map(|point| view.board.index(point)),
        })
    });
    let label = |label: &Option<Label>| label.map(|it| (code_of(&it), it.sign(), it.name(lang)));
    let candidate = |it: &Candidate| json!({"name": it.name, "value": it.value, "line": it.line, "step": step(view, it.played)});
    Some(json!({
        "heading": study.heading, "exercise": study.is_exercise, "ply": study.ply, "branch": study.branch,
        "labels": study.labels.iter().map(label).collect::<Vec<_>>(), "comment": comment,
        "text": study.text, "forks": study.forks.iter().map(|it| (it.ply, &it.moves)).collect::<Vec<_>>(),
        "position": session.position_as_text(lang), "transcript": shown.move_names().join(" "),
        "lesson": study.lesson.as_ref().map(|it| super::lessons::scene(it, lang)),
        "values_heading": study.values_heading,
        "values": study.values.iter().take(CANDIDATES).map(candidate).collect::<Vec<_>>(),
        "review": study.review.as_ref().map(|it| review(it, view, lang)),
    }))
}

/// A move as the spots that it leaves and fills, if it is made on the board.
pub fn step(view: &View, played: Move) -> Option<(Option<usize>, usize)> {
    let from = if let Move::Step(from, _) = played { Some(view.board.index(from)) } else { None };
    Some((from, view.board.index(played.target()?)))
}

fn review(review: &ReviewView, view: &View, lang: Lang) -> Json {
    let marks = review.marks.iter().map(|it| json!({"accuracy": it.accuracy, "errors": it.errors}));
    json!({
        "progress": review.progress, "graphed": review.graphed.number(), "graph": review.graph,
        "caption": lang.graph_caption(&view.seats[review.graphed.index()].side),
        "turning_point": review.turning_point, "marks": marks.collect::<Vec<_>>(),
        "errors": Label::ERRORS.map(|label| (code_of(&label), label.name(lang))),
    })
}
