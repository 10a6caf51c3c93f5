//! Why a move is good or bad, in one sentence that is computed from the position.
//! `docs/coach.md` lists what can be said, and when.

pub mod balance;
#[cfg(test)]
pub mod testing;

use std::cell::Cell;

use sanban_core::{Colour, Engine, Point, Position, Seat, Stop};
use serde::{Deserialize, Serialize};

use super::{Line, Theme};
use crate::games::{Fact, gomoku, profile};
use crate::text::Lang;

/// Something true about a move, and the points that show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub(crate) fact: Fact,
    pub(crate) points: Vec<Point>,
    mover: Side,
    other: Side,
    /// How many in a row win, where that is not five.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    win: Option<u8>,
    /// The answer to an exercise, which is neither named nor marked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    secret: Option<Point>,
}

/// A game's fact, and the points to mark.
pub type Found<F> = Option<(F, Vec<Point>)>;

/// What a sentence calls a seat. The hare and the hounds are named by their own sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Side {
    Black,
    White,
    Player(Seat),
    Team(Seat),
}

/// What a fact needs to become a sentence.
pub struct Words<'a> {
    pub lang: Lang,
    pub mover: &'a str,
    pub other: &'a str,
    /// What any side of a crowd is called.
    pub in_crowd: fn(Lang, Seat) -> String,
    pub name: &'a dyn Fn(Point) -> String,
    pub win: Option<u8>,
    /// What stands for the better move, if that is a secret.
    pub alias: Option<&'a str>,
}

impl Words<'_> {
    /// The better move, in a sentence that only compares with it.
    pub fn better(&self, better: Point) -> String {
        self.alias.map_or_else(|| (self.name)(better), str::to_owned)
    }

    /// How things stand after so many plies, the move's own included, beside the better line's count.
    pub fn later(&self, plies: usize, state: &str, better: Point, instead: usize) -> String {
        match plies - 1 {
            0 => self.lang.at_once(state, &self.better(better), instead),
            moves => self.lang.moves_on(moves, state, &self.better(better), instead),
        }
    }
}

impl Reason {
    /// Why the first move of `best` is good.
    pub fn for_move(
        position: &Position,
        best: &Line,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Option<Self> {
        position.check(best.first()).ok()?;
        Self::new(position, (profile(position.rules().kind()).praise)(position, best, engine, stop))
    }

    /// What is wrong with the first move of `played`, and is not wrong with that of `best`.
    pub fn against(
        position: &Position,
        played: &Line,
        best: &Line,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Option<Self> {
        position.check(best.first()).ok()?;
        if played.first() == best.first() {
            return None;
        }
        let blame = profile(position.rules().kind()).blame;
        Self::new(position, blame(position, played, best, engine, stop))
    }

    pub(crate) fn new(position: &Position, found: Found<Fact>) -> Option<Self> {
        let (fact, mut points) = found?;
        points.sort_unstable();
        points.dedup();
        let (mover, seats) = (position.to_move()?, position.rules().colours());
        let side = |seat| match seats {
            2 if position.colour_of(seat) == Colour::BLACK => Side::Black,
            2 => Side::White,
            _ if position.rules().teams().is_some() => Side::Team(position.rules().team_of(seat)),
            _ => Side::Player(seat),
        };
        let other = mover.next(seats);
        let win = position.rules().win().filter(|&win| win != 5);
        Some(Self { fact, points, mover: side(mover), other: side(other), win, secret: None })
    }

    /// The same for somebody who has yet to find `answer`.
    #[must_use]
    pub fn keeping_secret(mut self, answer: Option<Point>) -> Self {
        if answer.is_some_and(|answer| self.points.contains(&answer)) {
            self.points.clear();
        }
        Self { secret: answer, ..self }
    }

    /// A short name for what is said, such as `gives-corner`.
    pub fn kind(&self) -> String {
        self.fact.kind()
    }

    pub const fn theme(&self) -> Theme {
        self.fact.theme()
    }

    /// Whether the move makes or prepares a threat in Gomoku.
    pub const fn attacks(&self) -> bool {
        matches!(self.fact, Fact::Gomoku(fact) if fact.attacks())
    }

    /// Whether the move is a four that puts off the opponent's open three.
    pub const fn buys_time(&self) -> bool {
        matches!(self.fact, Fact::Gomoku(gomoku::reasons::Fact::BuysTime(_)))
    }

    /// Whether the move only takes a point that the opponent might have wanted.
    pub const fn forestalls(&self) -> bool {
        matches!(self.fact, Fact::Gomoku(gomoku::reasons::Fact::PreventsThree))
    }

    /// Whether it compares the play after the move with that after the better one.
    pub const fn is_about_lines(&self) -> bool {
        matches!(self.fact, Fact::Othello(fact) if fact.is_about_lines())
            || matches!(self.fact, Fact::Gomoku(fact) if fact.is_about_lines())
    }

    /// Whether it takes the line to be seen.
    pub const fn needs_line(&self) -> bool {
        self.is_about_lines() || matches!(self.fact, Fact::Gomoku(fact) if fact.is_long_loss())
    }

    /// The points to mark, in reading order.
    pub fn points(&self) -> Vec<Point> {
        self.points.clone()
    }

    /// The sentence, with each point called what `name` calls it.
    pub fn tell(&self, lang: Lang, name: &dyn Fn(Point) -> String) -> String {
        let (mover, other) = (&self.mover.name(lang), &self.other.name(lang));
        let in_crowd = match self.mover {
            Side::Team(_) => Lang::team_number,
            _ => Lang::player_number,
        };
        let (alias, is_out) = (self.secret.map(|_| lang.the_answer()), Cell::new(false));
        let name = &|point| {
            is_out.set(is_out.get() || Some(point) == self.secret);
            name(point)
        };
        let (win, alias) = (self.win, alias.as_deref());
        let told = self.fact.tell(&Words { lang, mover, other, in_crowd, name, win, alias });
        match alias {
            _ if is_out.get() => lang.think_about(&self.theme().name(lang)),
            // Japanese sets a space after a point's name, and none after a word.
            Some(alias) if lang == Lang::Ja => told.replace(&format!("{alias} "), alias),
            _ => told,
        }
    }
}

impl Side {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::Black => lang.black(),
            Self::White => lang.white(),
            Self::Team(seat) => lang.team_number(seat),
            Self::Player(seat) => lang.player_number(seat),
        }
    }
}
