//! Othello's claims worked out again the slow way, sharing nothing with the code that makes them.

use std::collections::HashSet;

use sanban_core::{Move, Point, Position};

use super::Fact;
use super::later::Count;

type Square = (i32, i32);

/// The mover's discs are 1, and the opponent's -1.
#[derive(Clone)]
struct Grid(Vec<Vec<i8>>);

fn square(point: Point) -> Square {
    (point.column().into(), point.row().into())
}

impl Grid {
    fn at(&self, (x, y): Square) -> Option<i8> {
        self.0.get(y as usize)?.get(x as usize).copied()
    }

    fn squares(&self, colour: i8) -> Vec<Square> {
        let (width, height) = (self.0[0].len() as i32, self.0.len() as i32);
        let all = (0..width * height).map(|index| (index % width, index / width));
        all.filter(|&at| self.at(at) == Some(colour)).collect()
    }

    fn play(&self, (x, y): Square, colour: i8) -> Option<Self> {
        self.at((x, y)).filter(|&disc| disc == 0)?;
        let mut flips = Vec::new();
        for (dx, dy) in (0..9).map(|way| (way % 3 - 1, way / 3 - 1)) {
            let step = |far: i32| (x + far * dx, y + far * dy);
            let end = (1..).find(|&far| self.at(step(far)) != Some(-colour))?;
            flips.extend((1..end).filter(|_| self.at(step(end)) == Some(colour)).map(step));
        }
        (!flips.is_empty()).then(|| {
            let mut next = self.clone();
            flips
                .iter()
                .chain([&(x, y)])
                .for_each(|at| next.0[at.1 as usize][at.0 as usize] = colour);
            next
        })
    }

    fn moves(&self, colour: i8) -> Vec<Square> {
        self.squares(0).into_iter().filter(|&at| self.play(at, colour).is_some()).collect()
    }

    /// What a colour's turn can lead to, which after a pass is the same grid.
    fn turns(&self, colour: i8) -> Vec<Self> {
        let turns: Vec<_> =
            self.squares(0).iter().filter_map(|&at| self.play(at, colour)).collect();
        if turns.is_empty() { vec![self.clone()] } else { turns }
    }

    /// The mover begins, and a pass is one of the moves.
    fn after(&self, line: &[Move]) -> Self {
        let turns = line.iter().zip([1, -1].into_iter().cycle());
        turns.fold(self.clone(), |grid, (it, colour)| match it.target() {
            Some(at) => grid.play(square(at), colour).unwrap(),
            None => grid,
        })
    }

    fn count(&self, count: Count, colour: i8) -> usize {
        let corners = |colour| self.squares(colour).into_iter().filter(|&at| self.is_corner(at));
        let is_safe =
            |at: &Square| corners(0).all(|it| (it.0 - at.0).abs().max((it.1 - at.1).abs()) != 1);
        let is_anchored = |&(x, y): &Square| {
            corners(colour).any(|(a, b)| {
                let mut between =
                    (a.min(x)..=a.max(x)).flat_map(|x| (b.min(y)..=b.max(y)).map(move |y| (x, y)));
                (a == x || b == y) && between.all(|it| self.at(it) == Some(colour))
            })
        };
        match count {
            Count::Moves => self.moves(colour).len(),
            Count::SafeMoves => self.moves(colour).into_iter().filter(is_safe).count(),
            Count::QuietMoves => {
                let is_quiet = |at: &Square| {
                    let next = self.play(*at, colour).unwrap();
                    let is_outer =
                        |it: &Square| next.at(*it) == Some(colour) && next.touches_empty(*it);
                    !self.squares(-colour).iter().any(is_outer)
                };
                self.moves(colour).into_iter().filter(is_safe).filter(is_quiet).count()
            }
            Count::OddRegions => {
                let can = |region: &[Square], colour| {
                    self.moves(colour).iter().any(|it| region.contains(it))
                };
                let is_own =
                    |it: &&Vec<Square>| it.len() % 2 == 1 && can(it, colour) && !can(it, -colour);
                self.regions().iter().filter(is_own).count()
            }
            Count::Wall => {
                self.squares(colour).into_iter().filter(|&it| self.touches_empty(it)).count()
            }
            Count::Anchored => self.squares(colour).into_iter().filter(is_anchored).count(),
            Count::Corners => {
                corners(colour).count()
                    + corners(0).filter(|&it| self.play(it, colour).is_some()).count()
            }
            Count::Stable => self.stable(colour).len(),
        }
    }

    /// Gathers, one by one, the discs that are shielded on all four of their lines.
    fn stable(&self, colour: i8) -> Vec<Square> {
        let mut exposed = self.squares(colour);
        let mut stable = Vec::new();
        let is_shielded = |(x, y): Square, stable: &[Square]| {
            [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().all(|(dx, dy)| {
                let step = |far: i32| (x + far * dx, y + far * dy);
                let is_firm = |at| self.at(at).is_none() || stable.contains(&at);
                let size = self.0.len() as i32;
                (-size..size).all(|far| self.at(step(far)) != Some(0))
                    || is_firm(step(1))
                    || is_firm(step(-1))
            })
        };
        while let Some(index) = exposed.iter().position(|&it| is_shielded(it, &stable)) {
            stable.push(exposed.swap_remove(index));
        }
        stable
    }

    fn regions(&self) -> Vec<Vec<Square>> {
        self.squares(0).into_iter().fold(Vec::new(), |regions, (x, y)| {
            let (joined, mut apart): (Vec<_>, _) = regions.into_iter().partition(|region| {
                region.iter().any(|(a, b)| (a - x).abs() < 2 && (b - y).abs() < 2)
            });
            apart.push([joined.concat(), vec![(x, y)]].concat());
            apart
        })
    }

    fn is_corner(&self, (x, y): Square) -> bool {
        x % (self.0.len() as i32 - 1) == 0 && y % (self.0.len() as i32 - 1) == 0
    }

    fn touches_empty(&self, (x, y): Square) -> bool {
        (0..9).any(|way| self.at((x + way % 3 - 1, y + way / 3 - 1)) == Some(0))
    }

    /// Whether no order of discs put on its edge, legal or not, would ever flip this one.
    fn is_safe_edge(&self, (x, y): Square) -> bool {
        let far = self.0.len() as i32 - 1;
        let (edge, place): (Vec<_>, _) = match (x % far, y % far) {
            (_, 0) => (self.0[y as usize].clone(), x),
            (0, _) => (self.0.iter().map(|row| row[x as usize]).collect(), y),
            _ => return false,
        };
        let (mut open, mut seen) = (vec![edge], HashSet::new());
        while let Some(edge) = open.pop() {
            let row = Self(vec![edge]);
            for (at, colour) in row.squares(0).into_iter().flat_map(|at| [(at, 1), (at, -1)]) {
                let mut next = row.play(at, colour).unwrap_or_else(|| row.clone()).0.remove(0);
                next[at.0 as usize] = colour;
                if Some(next[place as usize]) != self.at((x, y)) {
                    return false;
                }
                open.extend(seen.insert(next.clone()).then_some(next));
            }
        }
        true
    }

    /// Whether the `victim` loses every disc within so many moves, when `colour` is to play.
    fn is_doomed(&self, victim: i8, colour: i8, moves: u32) -> bool {
        if moves == 0 || (self.moves(1).is_empty() && self.moves(-1).is_empty()) {
            return self.squares(victim).is_empty();
        }
        let left = moves - u32::from(!self.moves(colour).is_empty());
        let mut fates =
            self.turns(colour).into_iter().map(|it| it.is_doomed(victim, -colour, left));
        if colour == victim { fates.all(|it| it) } else { fates.any(|it| it) }
    }

    /// The mover's final margin when `colour` is to play.
    fn margin(&self, colour: i8) -> i16 {
        if self.moves(1).is_empty() && self.moves(-1).is_empty() {
            let lead = self.squares(1).len() as i16 - self.squares(-1).len() as i16;
            return lead + lead.signum() * self.squares(0).len() as i16;
        }
        let margins = self.turns(colour).into_iter().map(|next| next.margin(-colour));
        margins.max_by_key(|margin| margin * i16::from(colour)).unwrap()
    }
}

/// Whether a fact holds of the first line, and, if it is a fault, does not hold of the better one.
pub fn holds(fact: Fact, marks: &[Point], position: &Position, lines: [&[Move]; 2]) -> bool {
    let [played, best] = lines.map(|line| line[0]);
    let (size, mover) = (position.rules().size(), position.to_move());
    let colour = |at| position.at(at).map_or(0, |seat| if Some(seat) == mover { 1 } else { -1 });
    let now =
        Grid((0..size).map(|y| (0..size).map(|x| colour(Point::new(x, y))).collect()).collect());
    let [at, better_at] = [played, best].map(|it| square(it.target().unwrap()));
    let (next, better) = (now.play(at, 1).unwrap(), now.play(better_at, 1).unwrap());
    let can = |grid: &Grid, point, colour| grid.play(square(point), colour).is_some();
    let then = |reply| next.play(square(reply), -1).unwrap();
    let is_stuck =
        |grid: &Grid, colour| grid.moves(colour).is_empty() && !grid.moves(-colour).is_empty();
    let safe = |grid: &Grid, colour, discs| {
        let is_safe =
            |&mark| grid.at(square(mark)) == Some(colour) && grid.is_safe_edge(square(mark));
        marks.len() == discs && marks.iter().all(is_safe)
    };
    let outer = |grid: &Grid| {
        now.squares(-1)
            .iter()
            .filter(|&&it| grid.at(it) == Some(1) && grid.touches_empty(it))
            .count()
    };
    let beside = |corner: Point, at: Square| {
        let (x, y) = square(corner);
        let steps = [(x - at.0).abs(), (y - at.1).abs()];
        (now.is_corner((x, y)) && now.at((x, y)) == Some(0) && steps[0].max(steps[1]) == 1)
            .then_some(steps[0] + steps[1])
    };
    let is_clear = || position.rules().points().all(|corner| beside(corner, better_at).is_none());
    let ends = |grid: &Grid, margin| now.squares(0).len() > 7 || grid.margin(-1) == margin;
    let walk = |plies| lines.map(|line| now.after(&line[..line.len().min(plies)]));
    let [last, last_instead] = walk(usize::MAX);
    let is_over = || {
        [&last, &last_instead].iter().all(|it| it.moves(1).is_empty() && it.moves(-1).is_empty())
    };
    let changes_hands = |corner: Point, colour, gets: &Grid, lacks: &Grid| {
        let corner = square(corner);
        now.is_corner(corner) && gets.at(corner) == Some(colour) && lacks.at(corner) != Some(colour)
    };
    match fact {
        Fact::CornerFalls { corner, .. } => changes_hands(corner, -1, &last, &last_instead),
        Fact::ForgoesCorner { corner, .. } => changes_hands(corner, 1, &last_instead, &last),
        Fact::Later { count, is_own, plies, left, instead, .. } => {
            let is_worse =
                if is_own == (count == Count::Wall) { left > instead } else { left < instead };
            is_worse
                && walk(plies).map(|it| it.count(count, if is_own { 1 } else { -1 }))
                    == [left, instead]
        }
        Fact::LaterPass { is_own, .. } => {
            let (first, colour) = if is_own { (0, 1) } else { (1, -1) };
            let passes = lines.map(|line| {
                (first..=line.len())
                    .step_by(2)
                    .any(|ply| is_stuck(&now.after(&line[..ply]), colour))
            });
            passes == [is_own, !is_own]
        }
        Fact::LosesEdge { ends, left, instead, .. } => {
            let [from, to] = ends.map(square);
            let is_on =
                |it: &&Square| (from.0..=to.0).contains(&it.0) && (from.1..=to.1).contains(&it.1);
            let held = [&last, &last_instead].map(|it| it.squares(1).iter().filter(is_on).count());
            is_over()
                && now.is_corner(from)
                && now.is_corner(to)
                && held == [left, instead]
                && left < instead
        }
        Fact::LosesLastMove(_) => is_over() && lines.map(|line| line.len() % 2) == [0, 1],
        Fact::LosesParity { left, instead, .. } => {
            let closed = lines.map(|line| {
                let regions = |plies| now.after(&line[..plies]).regions().len();
                let closes = |&ply: &usize| regions(ply + 1) < regions(ply);
                [0, 1].map(|first| (first..line.len()).step_by(2).filter(closes).count())
            });
            is_over() && closed == [left, instead] && left[0] < instead[0]
        }
        Fact::WipesOut => next.squares(-1).is_empty(),
        Fact::TakesCorner => now.is_corner(at),
        Fact::ForcesPass => is_stuck(&next, -1),
        Fact::WinsCorner(corner) => next.turns(-1).iter().all(|grid| can(grid, corner, 1)),
        Fact::GuardsCorner(corner) => can(&now, corner, -1) && !can(&next, corner, -1),
        Fact::SecuresEdge(discs) => safe(&next, 1, discs),
        Fact::LastInRegion => !next.touches_empty(at) && now.play(at, -1).is_some(),
        Fact::LimitsMoves(moves) => {
            next.moves(-1).len() == moves
                && now.turns(1).iter().all(|it| it.moves(-1).len() >= moves)
        }
        Fact::QuietMove => {
            outer(&next) == 0 && next.moves(-1).iter().all(|it| now.moves(-1).contains(it))
        }
        Fact::Exact(margin) => ends(&next, margin),
        Fact::MissesWipeOut(_) => better.squares(-1).is_empty() && !next.squares(-1).is_empty(),
        Fact::MissesForcedWipeOut(_) => (1..12).any(|moves| better.is_doomed(-1, -1, moves)),
        Fact::AllowsForcedWipeOut(reply) => (1..12).any(|moves| then(reply).is_doomed(1, 1, moves)),
        Fact::AllowsWipeOut(reply) => {
            then(reply).squares(1).is_empty()
                && better.turns(-1).iter().all(|it| !it.squares(1).is_empty())
        }
        Fact::GivesCorner(corner) => can(&next, corner, -1) && !can(&better, corner, -1),
        Fact::MissesCorner(corner) => {
            square(corner) == better_at && now.is_corner(better_at) && !now.is_corner(at)
        }
        Fact::LosesCorner { reply, corner } => {
            let is_lost = |grid: &Grid| grid.turns(1).iter().all(|it| can(it, corner, -1));
            is_lost(&then(reply)) && !better.turns(-1).iter().any(is_lost)
        }
        Fact::MissesPass(_) => is_stuck(&better, -1) && !is_stuck(&next, -1),
        Fact::AllowsPass(reply) => {
            is_stuck(&then(reply), 1) && !better.turns(-1).iter().any(|it| is_stuck(it, 1))
        }
        Fact::MissesEdge { discs, .. } => safe(&better, 1, discs) && !safe(&next, 1, discs),
        Fact::GivesEdge { reply, discs } => {
            safe(&then(reply), -1, discs) && !better.turns(-1).iter().any(|it| safe(it, -1, discs))
        }
        Fact::LosesRegion(last) => {
            let mut filled = now.clone();
            marks
                .iter()
                .for_each(|mark| filled.0[usize::from(mark.row())][usize::from(mark.column())] = 1);
            let is_closed = marks.iter().all(|&mark| !filled.touches_empty(square(mark)));
            is_closed && marks.contains(&last) && square(last) != at && filled.at(at) == Some(1)
        }
        Fact::TurnsResult { from, to } => {
            from.signum() > to.signum() && ends(&next, to) && ends(&better, from)
        }
        Fact::XSquare(corner) => beside(corner, at) == Some(2) && is_clear(),
        Fact::CSquare(corner) => beside(corner, at) == Some(1) && is_clear(),
        Fact::FewMoves { reply, left, kept, .. } => {
            then(reply).moves(1).len() == left
                && better.turns(-1).iter().all(|it| it.moves(1).len() >= kept)
        }
        Fact::OpensMoves { given, instead, .. } => {
            (next.moves(-1).len(), better.moves(-1).len()) == (given, instead)
        }
        Fact::BuildsWall { flipped, instead, .. } => {
            (outer(&next), outer(&better)) == (flipped, instead)
        }
    }
}
