//! "Trap the hare in N", from every position that a game can reach.

use std::collections::{HashSet, VecDeque};

use sanban_core::{Game, GameKind, Limits, Point, Position, Rules, Seat, Value};

use crate::collection::{Collection, grade};
use crate::searcher::Searcher;

const STEPS: [f32; 4] = [7.0, 13.0, 20.0, 27.0];

pub fn collect(collection: &mut Collection) {
    let mut searcher = Searcher::new();
    for game in reachable().iter().filter(|game| game.to_move() == Some(Seat::FIRST)) {
        if let Some((moves, effort)) = effort(game.position(), &mut searcher) {
            collection.add(grade(effort, STEPS), "trap", Some(moves), game);
        }
    }
}

/// A shortest game to each position, but to only one of two mirror images.
fn reachable() -> Vec<Game> {
    let mut queue = VecDeque::from([Game::new(Rules::usual(GameKind::Hounds))]);
    let (mut games, mut seen) = (Vec::new(), HashSet::new());
    while let Some(game) = queue.pop_front() {
        let position = game.position();
        let board = |place: fn(Point) -> Point| -> Vec<_> {
            game.rules().points().map(|point| position.at(place(point))).collect()
        };
        let mirrored = board(|point| Point::new(point.column(), 2 - point.row()));
        if !seen.insert((board(|point| point).min(mirrored), game.to_move())) {
            continue;
        }
        queue.extend(position.legal_moves().into_iter().filter_map(|step| {
            let mut next = game.clone();
            next.play(step).ok().map(|()| next)
        }));
        games.push(game);
    }
    games
}

/// The hounds' moves to the trap, and how hard they are to find: a point for each, and the bits of
/// luck that a guesser would need. At most one first move in three may be quick enough.
fn effort(start: &Position, searcher: &mut Searcher) -> Option<(u16, f32)> {
    let every_move = Limits::new().with_lines(usize::MAX);
    let Value::Win(plies) = searcher.solve(start, every_move).first()?.value() else { return None };
    let (mut position, mut effort) = (start.clone(), 0.0);
    while let Some(seat) = position.to_move() {
        let lines = searcher.solve(&position, every_move);
        let quickest = lines.iter().filter(|line| line.value() == lines[0].value()).count();
        if position == *start && 3 * quickest > lines.len() {
            return None;
        }
        if seat == Seat::FIRST {
            effort += 1.0 + (lines.len() as f32 / quickest as f32).log2();
        }
        position = position.after(lines[0].first());
    }
    Some((plies.div_ceil(2), effort))
}
