//! What the steps of an opening rule ask of a person, in words and on the board.

use sanban_core::{Game, Move, MoveError, Point, Position};
use sanban_rules::gomoku::{Task, Zone};

use super::board::{BoardView, Mark};
use crate::setup::Coords;
use crate::text::Lang;

/// What is asked now, and what may be done instead.
pub fn prompt(position: &Position, task: Task, lang: Lang, coords: Coords) -> String {
    let (colour, offers) = (lang.colour(position.colour()), position.offers());
    let names = |points: &[Point]| {
        (!points.is_empty()).then(|| coords.point_names(position.rules(), points))
    };
    let asked = match task {
        Task::Place(Zone::Anywhere | Zone::At(_)) => lang.place_anywhere(&colour),
        Task::Place(Zone::Within(1)) => lang.place_on_centre(&colour),
        Task::Place(Zone::Within(side)) => lang.place_within(&colour, side),
        Task::Place(Zone::Outside(side)) => lang.place_outside(&colour, side),
        Task::Declare(most) => lang.ask_declare(most),
        Task::Offer => lang.ask_offer(offers.len() + 1, position.fifths().unwrap_or(1)),
        Task::Pick => lang.ask_pick(),
    };
    let may = |played| position.check(played).is_ok();
    let (may_swap, is_placing) = (may(Move::Swap), matches!(task, Task::Place(_)));
    let sentences = [
        may_swap.then(|| lang.or_swap(&lang.colour(position.colour().other()))),
        may(Move::AddTwo).then(|| lang.or_add_two()),
        (may_swap && may(Move::Declare(10))).then(|| lang.or_offer_ten()),
        (!may_swap && position.swaps_ahead() > 0).then(|| lang.aim_for_even()),
        position.fifths().filter(|_| is_placing).map(|fifths| lang.fifths_to_come(fifths)),
        names(offers).map(|points| lang.offers_are(&points)),
        names(&barred(position)).filter(|_| !is_placing).map(|points| lang.symmetric_are(&points)),
    ];
    sentences.into_iter().flatten().fold(asked, |told, next| lang.two_sentences(&told, &next))
}

/// Marks the zone in which the next stone must go, or the few points on which it may not.
pub fn mark_choices(board: &mut BoardView, position: &Position) {
    if let Some(Task::Place(Zone::Within(_) | Zone::At(_))) = position.task() {
        board.mark_moves(&position.legal_moves(), Mark::Zone);
    }
    board.mark(barred(position), Mark::Barred);
}

fn barred(position: &Position) -> Vec<Point> {
    let is_barred = |&point: &Point| {
        let verdict = position.check(Move::Place(point));
        matches!(verdict, Err(MoveError::InsideZone(_) | MoveError::SymmetricOffer))
    };
    position.task().iter().flat_map(|_| position.rules().points()).filter(is_barred).collect()
}

/// The plies that only offered a fifth.
pub fn offers_among(game: &Game) -> Vec<usize> {
    let (mut position, mut offers) = (game.start().clone(), Vec::new());
    for (ply, &played) in game.moves().iter().enumerate() {
        let Some(task) = position.task() else { break };
        offers.extend((task == Task::Offer && played.target().is_some()).then_some(ply));
        position.apply(played);
    }
    offers
}
