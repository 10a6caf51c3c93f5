//! One page that needs nothing else: no script, no font and no other file.

use sanban_app::coach::Label;
use sanban_app::session::{Comment, ReviewView, View};
use sanban_app::text::Lang;

use super::markup::{class, each, escaped};
use super::{Report, svg};

const STYLE: &str = include_str!("page.css");

impl Report {
    /// One page for any number of games.
    pub fn to_page(reports: &[Self], lang: Lang) -> String {
        let (code, title) = (if lang == Lang::Ja { "ja" } else { "en" }, lang.review());
        let games: String =
            (1..).zip(reports).map(|(number, report)| report.article(number)).collect();
        format!(
            r#"<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} - Sanban</title>
<style>{STYLE}</style>
</head>
<body>
<main>
{games}</main>
</body>
</html>
"#
        )
    }

    fn article(&self, game: usize) -> String {
        let (lang, anchor) = (self.lang, format!("game{game}-move"));
        let (title, rule, facts) =
            (escaped(&self.end.title), escaped(&self.end.rule), self.facts());
        let summary = self.review().map(|review| self.summary(review, &anchor)).unwrap_or_default();
        let cards: String =
            self.errors(Label::Inaccuracy).map(|error| self.card(error, &anchor)).collect();
        let cards = if cards.is_empty() {
            String::new()
        } else {
            let (heading, played, better, reason) =
                (lang.errors_heading(), lang.played_key(), lang.better_key(), lang.reason_key());
            format!(
                r#"<h2>{heading}</h2><p class="key"><i class="played"></i>{played} <i class="better"></i>{better} <i class="reason"></i>{reason}</p><div class="cards">{cards}</div>"#
            )
        };
        let row = |entry @ (.., comment): (usize, &View, &Comment)| {
            format!(
                "<tr class=\"{}\">{}</tr>\n",
                class(comment.label),
                each("td", &Self::row(entry))
            )
        };
        let (columns, rows) =
            (each("th", &self.columns()), self.comments().map(row).collect::<String>());
        format!(
            r#"<article>
<header><div><h1>{title} <small>{rule}</small></h1>{}{summary}</div>{}</header>
{cards}
<h2>{}</h2><div class="wide"><table class="moves"><tr>{columns}</tr>
{rows}</table></div>
</article>
"#,
            each("p", &facts),
            svg::board(&self.end.board, &self.end.plies),
            lang.moves_heading(),
        )
    }

    fn summary(&self, review: &ReviewView, anchor: &str) -> String {
        let (lang, seats) = (self.lang, &self.end.seats);
        let errors = self.errors(Label::Inaccuracy);
        let errors: Vec<_> =
            errors.map(|(number, _, said)| (number, said.label, &*said.title)).collect();
        let (graph, side) =
            (svg::graph(review, &errors, anchor), &seats[review.graphed.index()].side);
        let heads = [String::new(), lang.accuracy()]
            .into_iter()
            .chain(Label::ERRORS.map(|label| label.name(lang)));
        let rows = seats.iter().zip(&review.marks).filter_map(|(seat, marks)| {
            let cells = [seat.title(lang), format!("{:.0}%", marks.accuracy?)];
            let cells: Vec<_> =
                cells.into_iter().chain(marks.errors.map(|count| count.to_string())).collect();
            Some(format!("<tr>{}</tr>", each("td", &cells)))
        });
        format!(
            r#"<table class="marks"><tr>{}</tr>{}</table><figure>{graph}<figcaption>{}</figcaption></figure>"#,
            each("th", &heads.collect::<Vec<_>>()),
            rows.collect::<String>(),
            escaped(&lang.graph_caption(side)),
        )
    }

    fn card(&self, (number, view, comment): (usize, &View, &Comment), anchor: &str) -> String {
        let turn =
            comment.is_turning_point.then(|| format!("<mark>{}</mark>", self.lang.turning_point()));
        format!(
            "<section id=\"{anchor}{number}\" class=\"{}\">{}<h3>{}</h3>{}{}</section>\n",
            class(comment.label),
            svg::board(&view.board, &comment.title),
            escaped(&comment.title),
            turn.unwrap_or_default(),
            each("p", &comment.sentences),
        )
    }
}
