//! How line mode asks for a move, and the lists that it gives when asked.

use sanban_app::session::{Action, Session, Shape, View};
use sanban_app::setup::Reading;

use super::Console;
use super::board::side;

/// The prompt for a move, or for the rest of one that is `begun`.
pub fn for_move(
    console: &Console,
    session: &Session,
    view: &View,
    begun: Option<Reading>,
) -> String {
    let (lang, rules) = (console.lang, session.shown().rules());
    if view.is_refuted() {
        return lang.after_the_wrong_try();
    }
    let Some(seat) = view.active.filter(|_| !view.is_over) else {
        return match view.study {
            Some(_) if view.actions.contains(&Action::Next) => lang.after_the_exercise(),
            Some(_) => lang.ask_command(),
            None => lang.after_the_game(),
        };
    };
    let side = side(console, view, seat);
    let range = console.coords.origin(rules).map(|origin| (origin, origin + rules.size() - 1));
    match (begun, range) {
        (Some(Reading::Piece(from)), _) => lang.ask_destination(&view.destinations(from, lang)),
        (Some(_), Some((least, most))) => lang.ask_row(least, most),
        (None, Some((least, most))) => lang.ask_column(&side, least, most),
        _ => view.ask_for_step(&side, lang).unwrap_or_else(|| lang.ask_move(&side)),
    }
}

pub fn how_to_move(console: &Console, session: &Session, view: &View) -> String {
    let (lang, coords, rules) = (console.lang, console.coords, session.shown().rules());
    // An example whose column and row were the same would not show which comes first.
    let mut moves = session.shown().position().legal_moves();
    moves.retain(|played| played.target().is_some_and(|point| point.column() != point.row()));
    let example = view.board.nearest_to_centre(&moves);
    let (column, row) = coords.labels(rules, example);
    match (&view.board.shape, coords.origin(rules)) {
        (Shape::Graph(_), _) => lang.how_to_step(),
        (_, Some(_)) => lang.how_to_type_numbers(&column, &row),
        (_, None) => lang.how_to_type_point(&coords.point_name(rules, example)),
    }
}

pub fn seats(console: &Console, view: &View) -> String {
    let seats = view
        .seats
        .iter()
        .filter(|seat| !seat.holder.is_empty())
        .map(|seat| format!("{}: {}", side(console, view, seat.seat), seat.holder));
    seats.collect::<Vec<_>>().join("\n")
}

pub fn legal_moves(console: &Console, session: &Session, view: &View) -> String {
    let names =
        view.legal.iter().map(|&played| session.move_name(played, console.lang, console.coords));
    console.lang.legal_moves(&names.collect::<Vec<_>>().join(" "))
}

pub fn history(console: &Console, view: &View) -> String {
    let moves = (1..).zip(&view.moves).map(|(number, (_, name))| format!("{number}. {name}"));
    console.lang.moves_so_far(&moves.collect::<Vec<_>>().join("  "))
}
