//! The board that a crowd searches: every window of five cells, and who can still fill it.

use crate::gomoku::Position;
use crate::gomoku::grid::DIRECTIONS;
use crate::{GomokuRule, Point, Seat};

/// A seat, counted in turns after the one that is searching.
pub(super) type Turn = u16;

const EMPTY: Turn = Turn::MAX;
const WALL: Turn = Turn::MAX - 1;
/// Wall around the board, wide enough for any window that touches it and its two neighbours.
const MARGIN: usize = 6;
/// What a window adds to each of its cells, by its stones. A four adds no more than a three, since
/// somebody will block it.
const WORTH: [i16; 6] = [0, 1, 4, 12, 12, 0];

/// Five cells in line that hold the stones of one seat only. The default is any other five.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Window {
    owner: Turn,
    stones: u8,
}

/// A window that lacks one stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Four {
    pub seat: Turn,
    pub gap: usize,
    window: (usize, usize),
}

/// What a seat has to do on its turn.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Duty {
    Five(usize),
    /// Fill one of these cells, the most urgent first, or somebody makes five.
    Block(Vec<usize>),
    Free,
}

/// A seat that will get enough turns to make five.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Prospects {
    /// For each cell and axis, the worth of the seat's windows there.
    lines: Vec<[i16; 4]>,
    /// The sum of [`promise`] over the empty cells.
    total: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub seats: Turn,
    pub empties: usize,
    /// Every cell of the board, from the centre outwards.
    pub cells: Vec<usize>,
    /// The seats that can still make five, in turn order.
    pub contenders: Vec<Turn>,
    /// Sorted by seat.
    pub fours: Vec<Four>,
    stride: usize,
    steps: [usize; 4],
    exactly_five: bool,
    stones: Vec<Turn>,
    /// The window that begins on each cell along each axis.
    windows: Vec<[Window; 4]>,
    prospects: Vec<Option<Prospects>>,
    /// For each cell, the promise it holds for all the other seats together.
    rivalry: Vec<i32>,
}

/// What a cell promises a seat. A lone line can always be blocked in a crowd, so it is the
/// crossings that count.
fn promise(lines: [i16; 4]) -> i32 {
    let [a, b, c, d] = lines.map(i32::from);
    2 * (a + b + c + d) + a * b + c * d + (a + b) * (c + d)
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let (size, seats) = (usize::from(position.size()), position.seats());
        let stride = size + MARGIN;
        let area = stride * (size + 2 * MARGIN + 1);
        let step = |(across, down): (i8, i8)| {
            (isize::from(across) + isize::from(down) * stride as isize).unsigned_abs()
        };
        let mut board = Self {
            seats,
            empties: size * size,
            cells: Vec::new(),
            contenders: Vec::new(),
            fours: Vec::new(),
            stride,
            steps: DIRECTIONS.map(step),
            exactly_five: position.rule() != GomokuRule::Freestyle,
            stones: vec![WALL; area],
            windows: vec![Default::default(); area],
            prospects: vec![None; seats.into()],
            rivalry: vec![0; area],
        };
        let mut points: Vec<_> =
            (0..size * size).map(|i| Point::from_index(i, position.size())).collect();
        let from_centre = |line: u8| usize::from(line).abs_diff(size / 2).pow(2);
        points.sort_by_cached_key(|point| from_centre(point.column()) + from_centre(point.row()));

        let turn = |seat: Seat| (seat.number() + seats - position.mover().number()) % seats;
        let mut counts = vec![0; seats.into()];
        for point in points {
            let cell =
                (usize::from(point.row()) + MARGIN) * stride + usize::from(point.column()) + MARGIN;
            board.cells.push(cell);
            board.stones[cell] = position.at(point).map_or(EMPTY, turn);
            if let Some(count) = counts.get_mut(usize::from(board.stones[cell])) {
                *count += 1;
                board.empties -= 1;
            }
        }
        for (seat, count) in (0..seats).zip(counts) {
            if count + board.turns_left(seat) >= 5 {
                board.contenders.push(seat);
                board.prospects[usize::from(seat)] =
                    Some(Prospects { lines: vec![[0; 4]; area], total: 0 });
            }
        }
        if !board.contenders.is_empty() {
            for place in 0..board.cells.len() {
                (0..4).for_each(|axis| board.review(board.cells[place], axis));
            }
        }
        board
    }

    pub fn point(&self, cell: usize) -> Point {
        let cell = cell - MARGIN * self.stride - MARGIN;
        Point::new((cell % self.stride) as u8, (cell / self.stride) as u8)
    }

    pub fn is_empty(&self, cell: usize) -> bool {
        self.stones[cell] == EMPTY
    }

    fn turns_left(&self, seat: Turn) -> usize {
        self.empties.saturating_sub(seat.into()).div_ceil(self.seats.into())
    }

    pub fn place(&mut self, cell: usize, seat: Turn) {
        self.count_cell(cell, -1);
        self.empties -= 1;
        self.set(cell, seat);
    }

    pub fn lift(&mut self, cell: usize) {
        self.set(cell, EMPTY);
        self.empties += 1;
    }

    fn set(&mut self, cell: usize, stone: Turn) {
        self.stones[cell] = stone;
        if stone == EMPTY {
            self.count_cell(cell, 1);
        }
        // Where an overline fails, a stone also spoils the windows that it merely touches.
        let touch = usize::from(self.exactly_five);
        for (axis, step) in self.steps.into_iter().enumerate() {
            for back in 0..5 + 2 * touch {
                self.review(cell + touch * step - back * step, axis);
            }
        }
    }

    /// Adds an empty cell's promise to the totals, or takes it away.
    fn count_cell(&mut self, cell: usize, sign: i32) {
        for &seat in &self.contenders {
            if let Some(prospects) = &mut self.prospects[usize::from(seat)] {
                prospects.total += sign * promise(prospects.lines[cell]);
            }
        }
    }

    /// Brings the window that begins on `start` up to date.
    fn review(&mut self, start: usize, axis: usize) {
        let (old, new) = (self.windows[start][axis], self.read(start, self.steps[axis]));
        if old == new {
            return;
        }
        self.windows[start][axis] = new;
        if old.owner == new.owner {
            self.credit(
                start,
                axis,
                new.owner,
                WORTH[usize::from(new.stones)] - WORTH[usize::from(old.stones)],
            );
        } else {
            self.credit(start, axis, old.owner, -WORTH[usize::from(old.stones)]);
            self.credit(start, axis, new.owner, WORTH[usize::from(new.stones)]);
        }
        self.note_four(start, axis, old, new);
    }

    fn read(&self, start: usize, step: usize) -> Window {
        let mut window = Window::default();
        for stone in (0..5).map(|i| self.stones[start + i * step]).filter(|&stone| stone != EMPTY) {
            if stone == WALL || window.stones > 0 && stone != window.owner {
                return Window::default();
            }
            window = Window { owner: stone, stones: window.stones + 1 };
        }
        let overlong =
            || [start - step, start + 5 * step].iter().any(|&end| self.stones[end] == window.owner);
        if self.exactly_five && overlong() { Window::default() } else { window }
    }

    fn credit(&mut self, start: usize, axis: usize, seat: Turn, worth: i16) {
        let Some(prospects) = self.prospects[usize::from(seat)].as_mut().filter(|_| worth != 0)
        else {
            return;
        };
        for cell in (0..5).map(|i| start + i * self.steps[axis]) {
            let before = promise(prospects.lines[cell]);
            prospects.lines[cell][axis] += worth;
            let gain = promise(prospects.lines[cell]) - before;
            prospects.total += if self.stones[cell] == EMPTY { gain } else { 0 };
            self.rivalry[cell] += if seat == 0 { 0 } else { gain };
        }
    }

    fn note_four(&mut self, start: usize, axis: usize, old: Window, new: Window) {
        if old.stones == 4 {
            self.fours.retain(|four| four.window != (start, axis));
        }
        let gap = || (0..5).map(|i| start + i * self.steps[axis]).find(|&cell| self.is_empty(cell));
        if new.stones == 4
            && let Some(gap) = gap()
        {
            self.fours.push(Four { seat: new.owner, gap, window: (start, axis) });
            self.fours.sort_unstable();
        }
    }

    /// The promise of all the empty cells to a seat.
    pub fn prospects(&self, seat: Turn) -> i32 {
        self.prospects[usize::from(seat)].as_ref().map_or(0, |prospects| prospects.total)
    }

    /// How good a cell looks for a seat: what it builds, and what it takes from the other side.
    pub fn appeal(&self, seat: Turn) -> impl Fn(usize) -> i32 {
        let lines = |seat: Turn| {
            self.prospects[usize::from(seat)].as_ref().map(|prospects| &prospects.lines[..])
        };
        let (own, searcher) = (lines(seat), lines(0));
        move |cell| {
            let promise =
                |lines: Option<&[[i16; 4]]>| lines.map_or(0, |lines| promise(lines[cell]));
            if seat == 0 {
                promise(own) + self.rivalry[cell] / 2
            } else {
                promise(own) + promise(searcher)
            }
        }
    }

    /// What the fours on the board ask of `seat`, whose turn it is.
    ///
    /// A four whose owner moves in `n` turns can be blocked by `n` seats. So `seat` must block only
    /// if, for some `n`, the fours due within `n` turns need `n` blocks or more.
    pub fn duty(&self, seat: Turn) -> Duty {
        let (earlier, later) =
            self.fours.split_at(self.fours.partition_point(|four| four.seat < seat));
        let mut gaps = Vec::new();
        let mut fours = later.iter().chain(earlier).peekable();
        while let Some(four) = fours.next() {
            let turns = usize::from((four.seat + self.seats - seat) % self.seats);
            if turns == 0 {
                return Duty::Five(four.gap);
            }
            if turns >= self.empties {
                break;
            }
            if !gaps.contains(&four.gap) {
                gaps.push(four.gap);
            }
            if gaps.len() >= turns && fours.peek().is_none_or(|next| next.seat != four.seat) {
                return Duty::Block(gaps);
            }
        }
        Duty::Free
    }
}
