//! The cursor, and the move that a press under it means. It goes by the legal moves alone.

use sanban_app::session::{BoardView, Mark, Shape, View};
use sanban_core::{Move, Point};

pub struct Cursor {
    pub point: Point,
    /// A piece that waits to be told where to go.
    pub picked: Option<Point>,
}

/// What a press under the cursor comes to.
pub enum Press {
    /// A move to try, which the session will judge.
    Try(Move),
    Picked,
    NeedsPiece,
}

impl Cursor {
    pub fn new(view: &View) -> Self {
        let mut cursor = Self { point: view.board.nearest_to_centre(&view.legal), picked: None };
        cursor.begin_turn(view);
        cursor
    }

    /// Where pieces step, goes to the nearest one that can.
    pub fn begin_turn(&mut self, view: &View) {
        let (column, row) = (self.point.column(), self.point.row());
        let distance = |piece: &Point| piece.column().abs_diff(column) + piece.row().abs_diff(row);
        self.point = view.steps().map(|(from, _)| from).min_by_key(distance).unwrap_or(self.point);
        self.picked = None;
    }

    /// Steps by columns or rows, wrapping at the edges. A short column gives its nearest point.
    pub fn step(&mut self, board: &BoardView, across: i16, down: i16) {
        let points = || board.spots.iter().map(|spot| spot.point);
        let width = points().map(|point| i16::from(point.column()) + 1).max().unwrap_or(1);
        let column = (i16::from(self.point.column()) + across).rem_euclid(width) as u8;
        let file: Vec<Point> = points().filter(|point| point.column() == column).collect();
        let nearest =
            (0..file.len()).min_by_key(|&index| file[index].row().abs_diff(self.point.row()));
        if let Some(index) = nearest {
            self.point = file[(index as i16 + down).rem_euclid(file.len() as i16) as usize];
        }
    }

    /// Goes to the next point at which a press would do something, or the one before.
    pub fn jump(&mut self, view: &View, is_forwards: bool) {
        let mut stops: Vec<Point> = self.choices(view).collect();
        stops.sort_unstable();
        let next = if is_forwards {
            stops.iter().find(|&&stop| stop > self.point).or(stops.first())
        } else {
            stops.iter().rfind(|&&stop| stop < self.point).or(stops.last())
        };
        self.point = next.copied().unwrap_or(self.point);
    }

    /// The points that the legal moves fill: only the picked piece's, if there is one.
    fn choices(&self, view: &View) -> impl Iterator<Item = Point> {
        let is_picked = |played: &&Move| match played {
            Move::Step(from, _) => self.picked.is_none_or(|picked| picked == *from),
            _ => true,
        };
        view.legal.iter().filter(is_picked).filter_map(|played| played.target())
    }

    /// Leaves the marks of legal moves only where the picked piece can go.
    pub fn narrow_marks(&self, view: &mut View) {
        let choices: Vec<Point> = self.choices(view).collect();
        for spot in &mut view.board.spots {
            spot.mark.take_if(|mark| *mark == Mark::Legal && !choices.contains(&spot.point));
        }
    }

    /// Stands ready to play `hint` at the next press.
    pub fn show(&mut self, hint: Move) {
        self.point = hint.target().unwrap_or(self.point);
        self.picked = if let Move::Step(from, _) = hint { Some(from) } else { None };
    }

    pub fn press(&mut self, view: &View) -> Press {
        if !matches!(view.board.shape, Shape::Graph(_)) || view.legal.is_empty() {
            return Press::Try(Move::Place(self.point));
        }
        if view.board.spot(self.point).is_some_and(|spot| spot.owner == view.active) {
            self.picked = Some(self.point).filter(|&piece| self.picked != Some(piece));
            if self.picked.is_some() {
                self.jump(view, true);
            }
            return Press::Picked;
        }
        let able: Vec<Point> =
            view.steps().filter(|&(_, to)| to == self.point).map(|(from, _)| from).collect();
        let own = view.board.spots.iter().filter(|spot| spot.owner == view.active);
        let own: Vec<Point> = own.map(|spot| spot.point).collect();
        match (self.picked, &able[..], &own[..]) {
            (Some(from), ..) | (_, &[from], _) | (_, _, &[from]) => {
                Press::Try(Move::Step(from, self.point))
            }
            _ => Press::NeedsPiece,
        }
    }
}
