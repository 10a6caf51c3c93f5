//! A board as plain data, which a front end can draw without knowing any rule.

use sanban_core::{Colour, Game, Move, Point, Rules, Seat};

use crate::games::profile;
use crate::setup::Coords;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A grid with pieces inside its squares.
    Squares,
    /// A grid with pieces where its lines cross.
    Crossings,
    /// Named points joined by these lines.
    Graph(Vec<(Point, Point)>),
}

/// What sets a point apart. Where several hold, the last of these is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A guide point, printed on the board.
    Star,
    /// The last move flipped this disc, or left this point.
    Changed,
    /// A legal move, where those are few enough to mark.
    Legal,
    /// One of several moves that the record has here.
    Branch,
    /// The opening rule wants the next stone on one of these points.
    Zone,
    /// The opening rule bars this point for now.
    Barred,
    Forbidden,
    /// In a crowd, a stone that was played since one's own last turn.
    Recent,
    Last,
    /// The undo that is asked for would take this move back.
    Going,
    /// A fifth stone that has been offered.
    Offer,
    /// The coach's sentence is about this point.
    Reason,
    Hint,
    Winning,
}

#[derive(Clone, Debug)]
pub struct Spot {
    pub point: Point,
    pub name: String,
    pub owner: Option<Seat>,
    /// The number that the piece carries.
    pub number: Option<u8>,
    pub mark: Option<Mark>,
    pub tag: Option<Tag>,
    /// What the record has drawn here: a label, or the sign of a shape.
    pub label: Option<String>,
}

/// The live value of a move, to be written on its point.
#[derive(Clone, Debug)]
pub struct Tag {
    /// Three ASCII characters at most.
    pub text: String,
    /// The best move's is 0.
    pub rank: usize,
    pub is_exact: bool,
}

#[derive(Clone, Debug)]
pub struct BoardView {
    pub shape: Shape,
    pub(crate) rules: Rules,
    /// The seat whose stones are black, at a table of two.
    pub(in crate::session) black: Seat,
    /// The labels of a grid; a graph has none.
    pub columns: Vec<String>,
    pub rows: Vec<String>,
    /// In reading order.
    pub spots: Vec<Spot>,
}

impl BoardView {
    /// The board as it stands, with its last move and any winning line.
    pub fn of(game: &Game, coords: Coords) -> Self {
        let (rules, position) = (game.rules(), game.position());
        let shape = (profile(rules.kind()).shape)(rules);
        let diagonal = (0..rules.size()).filter(|_| !matches!(shape, Shape::Graph(_)));
        let (columns, rows) =
            diagonal.map(|step| coords.labels(rules, Point::new(step, step))).unzip();
        let spot = |point| Spot {
            point,
            name: coords.point_name(rules, point),
            owner: position.at(point),
            number: position.piece_number(point),
            mark: (shape == Shape::Crossings && is_star(point, rules.size())).then_some(Mark::Star),
            tag: None,
            label: None,
        };
        let spots = rules.points().map(spot).collect();
        let black = position.seat_of(Colour::BLACK);
        let mut board = Self { rules: *rules, black, shape, columns, rows, spots };
        if let Some(ply) = game.moves().iter().rposition(|played| played.target().is_some()) {
            board.mark(changed_by(game, ply), Mark::Changed);
            board.mark(game.moves()[ply].target(), Mark::Last);
        }
        board.mark(position.offers().iter().copied(), Mark::Offer);
        if let Some(outcome) = game.outcome() {
            board.mark(outcome.line().iter().copied(), Mark::Winning);
        }
        board
    }

    /// Adds what the seat to move may and may not play.
    pub fn with_choices(mut self, game: &Game) -> Self {
        if game.to_move().is_some() {
            self.mark(game.position().forbidden(), Mark::Forbidden);
            super::opening_rule::mark_choices(&mut self, game.position());
            if self.shape != Shape::Crossings {
                self.mark_moves(&game.position().legal_moves(), Mark::Legal);
            }
        }
        self
    }

    pub fn mark(&mut self, points: impl IntoIterator<Item = Point>, mark: Mark) {
        for point in points {
            if let Some(spot) = self.spot_mut(point) {
                spot.mark = spot.mark.max(Some(mark));
            }
        }
    }

    /// Marks the points that these moves fill.
    pub fn mark_moves(&mut self, moves: &[Move], mark: Mark) {
        self.mark(moves.iter().filter_map(|played| played.target()), mark);
    }

    /// A point's place in `spots`.
    pub fn index(&self, point: Point) -> usize {
        self.spots.partition_point(|spot| spot.point < point)
    }

    pub fn spot(&self, point: Point) -> Option<&Spot> {
        self.spots.get(self.index(point)).filter(|spot| spot.point == point)
    }

    pub fn spot_mut(&mut self, point: Point) -> Option<&mut Spot> {
        let index = self.index(point);
        self.spots.get_mut(index).filter(|spot| spot.point == point)
    }

    /// Where a person would first look: the most central point that one of `moves` fills.
    pub fn nearest_to_centre(&self, moves: &[Move]) -> Point {
        let centre = self.spots[self.spots.len() / 2].point;
        let middle = if self.rows.is_empty() { centre.column() } else { centre.row() };
        let distance =
            |point: &Point| point.column().abs_diff(middle) + point.row().abs_diff(centre.row());
        let fallback = Point::new(middle, centre.row());
        moves.iter().filter_map(|played| played.target()).min_by_key(distance).unwrap_or(fallback)
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = &Spot> {
        self.spots.iter().filter(move |spot| spot.mark == Some(mark))
    }
}

/// The points, other than its own, that the move with index `ply` changed.
pub fn changed_by(game: &Game, ply: usize) -> Vec<Point> {
    let mut earlier = game.clone();
    earlier.rewind(ply + 1);
    let after = earlier.position().clone();
    let target = earlier.undo().and_then(Move::target);
    let differs =
        |&point: &Point| Some(point) != target && earlier.position().at(point) != after.at(point);
    game.rules().points().filter(differs).collect()
}

fn is_star(point: Point, size: u8) -> bool {
    let inset = if size < 12 { 2 } else { 3 };
    let is_corner = |line: u8| line == inset || line + inset + 1 == size;
    let is_centre = |line: u8| 2 * line + 1 == size;
    let lines = [point.column(), point.row()];
    lines.into_iter().all(is_centre) || size > 8 && lines.into_iter().all(is_corner)
}
