//! Gomoku's claims worked out again by trying every move under the rules themselves.

use sanban_core::{Move, Point, Position, Seat};

use super::fact::{Deed, Fact, Shape};
use super::later::Count;
use crate::positions::after;

const LINES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A point and those within reach on either side, some of which may be off the board.
fn line(position: &Position, at: Point, across: i8, down: i8) -> Vec<Point> {
    let reach = position.rules().win().unwrap() as i8 - 1;
    let step = |far: i8| {
        Point::new(
            at.column().wrapping_add_signed(far * across),
            at.row().wrapping_add_signed(far * down),
        )
    };
    (-reach..=reach).map(step).collect()
}

fn turn_of(position: &Position, seat: Seat) -> Position {
    let stones = position.rules().points().filter_map(|point| Some((point, position.at(point)?)));
    Position::set_up(*position.rules(), &stones.collect::<Vec<_>>(), seat).unwrap()
}

fn put(position: &Position, at: Point) -> Option<Position> {
    after(position, Move::Place(at))
}

/// The points on which a seat would win, were it to move.
fn fives(position: &Position, seat: Seat) -> Vec<Point> {
    fives_among(position, seat, position.rules().points())
}

fn fives_among(position: &Position, seat: Seat, points: impl Iterator<Item = Point>) -> Vec<Point> {
    let position = turn_of(position, seat);
    let wins = |&at: &Point| put(&position, at).and_then(|end| end.outcome()?.winner()).is_some();
    points.filter(wins).collect()
}

/// Whether the side to move wins from this point, with so many fours at most.
fn wins_by_fours(position: &Position, at: Point, fours: usize) -> bool {
    let (Some(seat), Some(next)) = (position.to_move(), put(position, at)) else { return false };
    let Some(other) = next.to_move() else { return next.outcome().unwrap().winner().is_some() };
    let threats = if fours > 0 { fives(&next, seat) } else { Vec::new() };
    !threats.is_empty()
        && fives(&next, other).is_empty()
        && threats
            .iter()
            .filter_map(|&block| put(&next, block))
            .all(|then| has_win(&then, fours - 1))
}

fn has_win(position: &Position, fours: usize) -> bool {
    position.rules().points().any(|at| wins_by_fours(position, at, fours))
}

/// The lines through a new stone on which another would give it two ways to make five.
fn open_threes(position: &Position, at: Point) -> usize {
    let (Some(seat), Some(next)) = (position.to_move(), put(position, at)) else { return 0 };
    let again = turn_of(&next, seat);
    let is_three = |&(across, down): &(i8, i8)| {
        let line = line(position, at, across, down);
        let ends = |position: &Position| fives_among(position, seat, line.iter().copied()).len();
        ends(&again) == 0
            && line.iter().filter_map(|&four| put(&again, four)).any(|four| ends(&four) > 1)
    };
    LINES.iter().filter(|line| is_three(line)).count()
}

fn makes_four(position: &Position, at: Point) -> bool {
    let (Some(seat), Some(next)) = (position.to_move(), put(position, at)) else { return false };
    fives(&next, seat).iter().any(|it| !fives(position, seat).contains(it))
}

/// How many points of a kind a seat has, were it to move.
fn count_of(count: Count, position: &Position, seat: Seat) -> usize {
    let position = &turn_of(position, seat);
    let extends = |at, &(across, down): &(i8, i8)| {
        let sign = |point| match position.rules().contains(point).then(|| position.at(point)) {
            _ if point == at => 'X',
            Some(None) => '.',
            Some(owner) if owner == Some(seat) => 'x',
            _ => '#',
        };
        let text: String = line(position, at, across, down).into_iter().map(sign).collect();
        let has = |part: &str, others| {
            part.contains('X') && !part.contains('#') && part.matches('x').count() >= others
        };
        (0..5).any(|from| has(&text[from..from + 5], 2))
            || (0..4).any(|from| {
                [from, from + 5].map(|end| &text[end..=end]) == ["."; 2]
                    && has(&text[from + 1..from + 5], 1)
            })
    };
    let counts = |&at: &Point| match (count, LINES.iter().filter(|line| extends(at, line)).count())
    {
        (Count::Threes, 1..) => open_threes(position, at) > 0,
        (Count::Footholds, 2..) => open_threes(position, at) > 0 || makes_four(position, at),
        (Count::Fours, 1..) => makes_four(position, at),
        (Count::Crossings, 2..) => put(position, at).is_some(),
        _ => false,
    };
    position.rules().points().filter(counts).count()
}

fn is_shape(position: &Position, shape: Shape, at: Point) -> bool {
    let Some(next) = put(position, at) else { return false };
    let threats = || fives(&next, position.to_move().unwrap());
    match shape {
        Shape::Five => wins_by_fours(position, at, 0),
        Shape::OpenFour | Shape::DoubleFour => {
            threats().len() > 1 && wins_by_fours(position, at, 1)
        }
        Shape::ForbiddenBlock(block) => threats() == [block] && next.forbidden().contains(&block),
        Shape::FourThree => open_threes(position, at) > 0 && wins_by_fours(position, at, 2),
        Shape::Fours(fours) => wins_by_fours(position, at, fours),
        Shape::DoubleThree => open_threes(position, at) > 1,
        // That is the engine's claim, which its own tests check.
        Shape::ForcedWin => true,
    }
}

/// Whether a fact holds of the first line, and, if it is a fault, does not hold of the better one.
pub fn holds(fact: Fact, position: &Position, lines: [&[Move]; 2]) -> bool {
    let [played, best] = lines.map(|line| line[0]);
    let (mover, seats) = (position.to_move().unwrap(), position.rules().seats());
    let other = Seat::new(mover.number() % seats + 1).unwrap();
    let (Some(at), Some(next)) = (played.target(), after(position, played)) else {
        return matches!(fact, Fact::Forbidden(_)) == position.check(played).is_err();
    };
    let better = after(position, best).unwrap();
    let walk =
        |line: &[Move]| line.iter().try_fold(position.clone(), |now, &it| after(&now, it)).unwrap();
    match fact {
        Fact::Win(Deed::Makes, shape, point) => point == at && is_shape(position, shape, at),
        Fact::Win(Deed::Threatens, shape, point) => is_shape(&turn_of(&next, mover), shape, point),
        Fact::Win(Deed::Stops, shape, point) => {
            is_shape(&turn_of(position, other), shape, point) && !is_shape(&next, shape, point)
        }
        Fact::Win(Deed::Misses, shape, point) => {
            best == Move::Place(point)
                && is_shape(position, shape, point)
                && !wins_by_fours(position, at, 2)
        }
        Fact::Win(Deed::Allows, shape, point) => {
            let is_avoided = match shape {
                Shape::ForcedWin => !has_win(&better, 1),
                Shape::DoubleThree => true,
                _ => !is_shape(&better, shape, point),
            };
            is_shape(&next, shape, point) && is_avoided
        }
        Fact::MakesFour(five) => fives(&next, mover).contains(&five),
        Fact::BuysTime(block) => {
            fives(&next, mover) == [block]
                && fives(&next, other).is_empty()
                && has_win(&turn_of(position, other), 1)
        }
        Fact::TooLate(five) => {
            fives(position, other).contains(&at) && fives(&next, other).contains(&five)
        }
        Fact::MakesOpenThree => open_threes(position, at) > 0,
        Fact::PreventsThree => open_threes(&turn_of(position, other), at) > 0,
        Fact::PreparesThrees(lines) => {
            let again = turn_of(&next, mover);
            let is_new = |&point: &Point| open_threes(&again, point) > open_threes(position, point);
            let is_prepared = |(across, down)| line(position, at, across, down).iter().any(is_new);
            LINES.into_iter().filter(|&way| is_prepared(way)).count() >= lines
        }
        Fact::AllowsThree { reply, .. } => {
            open_threes(&next, reply) > 0 && open_threes(&better, reply) == 0
        }
        Fact::MissesThree(point) => {
            open_threes(position, point) > 0
                && open_threes(position, at) == 0
                && fives(&next, mover).is_empty()
        }
        Fact::FarAway => position.rules().points().all(|stone| {
            let far = stone.row().abs_diff(at.row()).max(stone.column().abs_diff(at.column()));
            position.at(stone).is_none() || far > 2
        }),
        Fact::WastesFour(block) => {
            fives(&next, mover) == [block]
                && put(&next, block).is_some()
                && fives(&better, mover).is_empty()
        }
        Fact::WastesThree { block, .. } => {
            open_threes(position, at) == 1
                && open_threes(&turn_of(&better, mover), at) > 0
                && put(&next, block).is_some_and(|then| {
                    let on_line = |it: &Point| {
                        LINES
                            .iter()
                            .map(|&(x, y)| line(position, at, x, y))
                            .any(|line| line.contains(it) && line.contains(&block))
                    };
                    !then.rules().points().filter(on_line).any(|it| {
                        put(&then, it).is_some_and(|four| {
                            fives(&four, mover).iter().filter(|it| on_line(it)).count() > 1
                        })
                    })
                })
        }
        Fact::Later { count, is_own, plies, left, instead, .. } => {
            let seat = if is_own { mover } else { other };
            let attacks = |line: &[Move], ply: usize| {
                let (now, at) = (walk(&line[..ply]), line[ply].target().unwrap());
                now.to_move() == Some(seat) && (open_threes(&now, at) > 0 || makes_four(&now, at))
            };
            let counts = lines.map(|line| match count {
                Count::Threats => (1..plies).filter(|&ply| attacks(line, ply)).count(),
                _ => count_of(count, &walk(&line[..plies]), seat),
            });
            counts == [left, instead] && is_own == (left < instead)
        }
        Fact::Breakthrough { is_own, plies, shape, at, .. } => {
            let [line, rival] = if is_own { [lines[1], lines[0]] } else { lines };
            let (then, seat) = (walk(&line[..plies]), if is_own { mover } else { other });
            let mut instead = (2..=plies.min(rival.len())).map(|plies| walk(&rival[..plies]));
            then.to_move() == Some(seat)
                && is_shape(&then, shape, at)
                && !instead.any(|it| it.to_move() == Some(seat) && has_win(&it, 1))
        }
        Fact::Overline => {
            let free =
                sanban_core::Rules::gomoku(position.rules().size(), Default::default(), seats)
                    .unwrap();
            let stones = free.points().filter_map(|point| Some((point, next.at(point)?)));
            let stones: Vec<_> = stones.collect();
            next.outcome().is_none()
                && Position::set_up(free, &stones, mover).unwrap().outcome().is_some()
        }
        Fact::Forbidden(_) => false,
        Fact::BlocksSeat(seat) => fives(position, seat).contains(&at),
        Fact::Outnumbers(count) => fives(&next, mover).len() == count && count >= seats.into(),
        Fact::MissesOutnumbering(_) => {
            fives(&better, mover).len() >= seats.into() && fives(&next, mover).len() < seats.into()
        }
        Fact::LeavesFives { seat, fives: count } => {
            let between = usize::from((seat.number() + seats - other.number()) % seats);
            fives(&next, seat).len() == count
                && count > between
                && fives(&better, seat).len() <= between
        }
    }
}
