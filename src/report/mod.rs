//! A review written out whole: as text, as JSON, or as a page.

mod json;
mod markup;
mod page;
mod svg;
mod text;

use std::time::Instant;

use sanban_app::coach::Label;
use sanban_app::session::{Command, Comment, ReviewView, Session, View};
use sanban_app::setup::Coords;
use sanban_app::text::Lang;

pub use self::json::to_json;

/// What a session shows at each move of a reviewed game.
pub struct Report {
    lang: Lang,
    /// The view after each move.
    moves: Vec<View>,
    end: View,
    /// Who won and why, if the game is over.
    result: Option<String>,
}

impl Report {
    /// From a session that holds the review.
    pub fn of(mut session: Session, lang: Lang, coords: Coords) -> Self {
        let (now, plies) = (Instant::now(), session.game().moves().len());
        let result =
            lang.ending(session.game()).map(|(verdict, why)| lang.result_is(&why, &verdict));
        let mut view_at = |ply| {
            let _ = session.apply(Command::GoTo(ply), now);
            session.view(lang, coords, now)
        };
        Self { lang, moves: (1..=plies).map(&mut view_at).collect(), end: view_at(plies), result }
    }

    fn review(&self) -> Option<&ReviewView> {
        self.end.study.as_ref()?.review.as_ref()
    }

    /// Each move that was judged, with its number.
    fn comments(&self) -> impl Iterator<Item = (usize, &View, &Comment)> {
        let views = (1..).zip(&self.moves);
        views.filter_map(|(number, view)| {
            Some((number, view, view.study.as_ref()?.comment.as_ref()?))
        })
    }

    /// The moves that are at least this bad, and the turning point.
    fn errors(&self, least: Label) -> impl Iterator<Item = (usize, &View, &Comment)> {
        self.comments()
            .filter(move |(.., comment)| comment.label >= least || comment.is_turning_point)
    }

    /// The heads of the columns of [`Self::row`].
    fn columns(&self) -> [String; 7] {
        let lang = self.lang;
        let (side, played, label) = (lang.side_column(), lang.move_column(), lang.label_column());
        let (value, loss, better) = (lang.value_column(), lang.loss_column(), lang.better_column());
        [String::new(), side, played, label, value, loss, better]
    }

    fn row((number, view, comment): (usize, &View, &Comment)) -> [String; 7] {
        let (seat, name) = &view.moves[number - 1];
        [
            number.to_string(),
            view.seats[seat.index()].side.clone(),
            format!("{name}{}", comment.label.sign()),
            comment.word.clone(),
            comment.value.clone(),
            comment.loss.clone().unwrap_or_default(),
            comment.better.clone().unwrap_or_default(),
        ]
    }

    /// The players, the opening and the result, as far as they are known.
    fn facts(&self) -> Vec<String> {
        let (lang, end) = (self.lang, &self.end);
        let players = match &end.seats[..] {
            [first, second] if !first.holder.is_empty() || !second.holder.is_empty() => {
                Some(lang.versus(&first.title(lang), &second.title(lang)))
            }
            _ => None,
        };
        let opening = end.opening.as_ref().map(|name| lang.opening_is(name));
        let left_at = self.review().and_then(|review| review.left_book_at);
        let left_book = left_at.map(|ply| lang.left_book(ply + 1, &end.moves[ply].1));
        let progress = self.review().map(|review| review.progress).filter(|(done, all)| done < all);
        let stopped = progress.map(|(judged, all)| lang.review_stopped(judged, all));
        [players, opening, left_book, self.result.clone(), stopped].into_iter().flatten().collect()
    }
}
