//! Writing in a study: comments, marks, lines and the position itself.

use sanban_core::{Game, Mark, Move, MoveError, Point, Position, Record, Seat};
use sanban_rules::{NodeId, Symmetry};
use serde::Deserialize;
use web_time::Instant;

use super::{Action, Cursor, Effect, Event, Kind, Refusal, Session};
use crate::coach::{Focus, Review};
use crate::games::is_grid;
use crate::setup::point_named;

/// How many edits can be undone: fewer, where their copies of the tree would have too many nodes.
const MOST_EDITS: usize = 100;
const MOST_NODES: usize = 100_000;

/// Points are named as in a move.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    Comment(String),
    /// A label, or one of [`SHAPES`]. The same again, or no text, takes it away.
    Mark {
        point: String,
        text: String,
    },
    /// Gives points to a seat, or with 0 to none.
    Pieces {
        seat: u16,
        points: Vec<String>,
    },
    /// A score sheet: for each point in reading order, the number of its move or 0.
    Sheet(Vec<u16>),
    /// Adds points to those that are searched, or left out, or takes them off again. None clears all.
    Focus {
        only: bool,
        points: Vec<String>,
    },
}

/// The marks that are not labels, each with the sign that stands for it and its word.
pub const SHAPES: [(Mark, &str, &str); 4] = [
    (Mark::Circle, "○", "circle"),
    (Mark::Cross, "×", "cross"),
    (Mark::Square, "□", "square"),
    (Mark::Triangle, "△", "triangle"),
];

/// What an edit is undone to.
#[derive(Clone, Debug)]
pub struct Earlier {
    record: Record,
    cursor: Option<Cursor>,
    review: Option<Review>,
    redo_to: NodeId,
}

impl Session {
    /// A game that was played here stays as it was played, and only its variations can go.
    pub(super) fn edit_actions(&self, cursor: &Cursor) -> [(Action, bool); 8] {
        let (is_study, node) = (self.kind == Kind::Study, cursor.node());
        let is_duel = self.game().rules().seats() == 2;
        [
            (Action::UndoEdit, !self.earlier.is_empty()),
            (Action::Promote, is_study && cursor.tip() != self.record.end()),
            (Action::Delete, node != NodeId::ROOT && (is_study || !self.record.is_in_game(node))),
            (Action::Rotate, is_study && is_grid(self.game().rules())),
            (Action::Mirror, is_study),
            (Action::OtherSide, is_duel),
            (Action::ClearBoard, is_grid(self.game().rules())),
            (Action::SearchAll, cursor.focus.is_some()),
        ]
    }

    /// To be called before each change to the record.
    pub(super) fn begin_edit(&mut self) {
        let room = (MOST_NODES / self.record.walk().count()).clamp(1, MOST_EDITS);
        self.earlier.drain(..(self.earlier.len() + 1).saturating_sub(room));
        let (record, mut cursor, review) =
            (self.record.clone(), self.cursor.clone(), self.review.clone());
        if let Some(cursor) = &mut cursor {
            // A probe that came back unanswered would write its lines again.
            cursor.probe.take_if(|(_, answer)| answer.is_none());
        }
        self.earlier.push(Earlier { record, cursor, review, redo_to: self.redo_to });
        self.edits += 1;
    }

    pub(super) fn edit(&mut self, edit: Edit, now: Instant) -> Result<Vec<Effect>, Refusal> {
        let (node, rules) = (self.analysed().ok_or(Refusal::NotNow)?.node(), *self.game().rules());
        let point = |name: &String| point_named(&rules, name).map_err(Refusal::Illegal);
        let points = |names: Vec<String>| names.iter().map(point).collect::<Result<Vec<_>, _>>();
        match edit {
            Edit::Comment(text) => {
                self.begin_edit();
                self.record.notes_mut(node).set_comment(&text);
            }
            Edit::Mark { point: name, text } => {
                let shape =
                    SHAPES.into_iter().find(|&(_, sign, word)| text == sign || text == word);
                let mark = shape.map_or_else(|| Mark::Label(text.as_str().into()), |it| it.0);
                let marked = (point(&name)?, mark);
                self.begin_edit();
                let notes = self.record.notes_mut(node);
                let is_new = !notes.marks().contains(&marked);
                notes.remove_marks(marked.0);
                if is_new {
                    notes.add_mark(marked.0, marked.1);
                }
            }
            Edit::Pieces { seat, points: names } => {
                names.first().ok_or(Refusal::Illegal(MoveError::Unreadable))?;
                let mut position = self.shown().position().clone();
                for point in points(names)? {
                    position = with_piece(&position, point, Seat::new(seat))
                        .ok_or(Refusal::NoSuchPosition)?;
                }
                return Ok(self.study_anew(Game::from_position(position), now));
            }
            Edit::Sheet(numbers) => {
                let game = from_sheet(Game::new(rules), &numbers)?;
                return Ok(self.study_anew(game, now));
            }
            Edit::Focus { only, points: names } => self.focus(only, &points(names)?)?,
        }
        Ok(self.settle(vec![Event::Shown], now))
    }

    /// Does one of the [`edit_actions`](Self::edit_actions), which the caller has found to be allowed.
    pub(super) fn act_on_record(
        &mut self,
        action: Action,
        now: Instant,
    ) -> Result<Vec<Effect>, Refusal> {
        let cursor = self.cursor.clone().ok_or(Refusal::NotNow)?;
        let (position, played) = (cursor.shown().position(), self.game().moves().to_vec());
        let set_up = |pieces: &[_], to_move| {
            let position = Position::set_up(*position.rules(), pieces, to_move);
            position.map(Game::from_position).map_err(|_| Refusal::NoSuchPosition)
        };
        match action {
            Action::UndoEdit => {
                let earlier = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
                // What has been judged since holds as long as the game is the same.
                if earlier.record.game() != self.game() {
                    (self.review, self.is_reviewing) = (earlier.review, false);
                }
                (self.record, self.cursor) = (earlier.record, earlier.cursor);
                (self.redo_to, self.edits) = (earlier.redo_to, self.edits + 1);
                return Ok(self.settle(vec![Event::Shown], now));
            }
            Action::OtherSide => {
                let other = by_colour(position, position.turn().other());
                return Ok(self.study_anew(set_up(&pieces(position), other)?, now));
            }
            Action::ClearBoard => return Ok(self.study_anew(set_up(&[], Seat::FIRST)?, now)),
            Action::Promote => {
                self.begin_edit();
                self.record.promote(cursor.tip());
                self.stand_at(cursor.node());
            }
            Action::Delete => {
                // A line never ends where there is only a pass to play.
                let path = self.record.path(cursor.node());
                let is_forced = |&node: &NodeId| {
                    self.record.game_at(self.record.parent(node)).position().must_pass()
                };
                let node = path.into_iter().rfind(|node| !is_forced(node)).unwrap_or(cursor.node());
                self.begin_edit();
                let parent = self.record.parent(node);
                self.record.remove(node);
                self.stand_at(parent);
            }
            _ => {
                let ways: &[_] = match action {
                    Action::Rotate => &Symmetry::ROTATIONS,
                    _ => &Symmetry::REFLECTIONS,
                };
                let turned =
                    ways.iter().find_map(|&way| self.record.turned(way)).ok_or(Refusal::NotNow)?;
                self.begin_edit();
                *self.record = turned;
                self.stand_at(cursor.node());
            }
        }
        // A verdict holds only while the moves up to it are the same.
        if self.game().moves() != played {
            let same =
                played.iter().zip(self.game().moves()).take_while(|(old, new)| old == new).count();
            let verdicts = self.review.take().map(|it| it.saved().into_iter().take(same).collect());
            self.review = verdicts.map(|verdicts| Review::restored(&self.record, verdicts));
            (self.redo_to, self.is_reviewing) = (self.record.end(), false);
        }
        self.redo_to = self.record.node(self.redo_to.number()).unwrap_or(self.record.end());
        Ok(self.settle(vec![Event::Shown], now))
    }

    /// Shows a node, on the line that goes on from it.
    pub(super) fn stand_at(&mut self, node: NodeId) {
        self.cursor.iter_mut().for_each(|cursor| cursor.jump(&self.record, node));
    }

    /// A study that has moves is left as it is, and another begun.
    fn study_anew(&mut self, game: Game, now: Instant) -> Vec<Effect> {
        let is_blank = self.kind == Kind::Study && self.record.first_child(NodeId::ROOT).is_none();
        let mut record = Record::new(game);
        if is_blank {
            self.begin_edit();
            *record.notes_mut(NodeId::ROOT) = self.record.notes(NodeId::ROOT).clone();
            record.header = self.record.header.clone();
            // These were claims about the position before.
            (record.header.answers, record.header.claimed_discs) = (Vec::new(), None);
        }
        let mut fresh = Self::study(record);
        (fresh.setup.style, fresh.setup.limits) = (self.setup.style, self.setup.limits);
        let earlier = if is_blank { std::mem::take(&mut self.earlier) } else { Vec::new() };
        *self = Self {
            revision: self.revision,
            edits: self.edits,
            is_open: self.is_open,
            talker: self.talker.take(),
            earlier,
            ..fresh
        };
        let another = (!is_blank).then_some(Effect::NewGame);
        another.into_iter().chain(self.settle(vec![Event::Shown], now)).collect()
    }

    fn focus(&mut self, only: bool, points: &[Point]) -> Result<(), Refusal> {
        let cursor = self.cursor.as_mut().ok_or(Refusal::NotNow)?;
        let legal = cursor.shown().position().legal_moves();
        let mut moves = match cursor.focus.clone().filter(|_| !points.is_empty()) {
            Some(Focus::Only(moves)) if only => moves,
            Some(Focus::Without(moves)) if !only => moves,
            _ => Vec::new(),
        };
        for &point in points {
            let (is_there, count) = (|played: &Move| played.target() == Some(point), moves.len());
            moves.retain(|played| !is_there(played));
            if moves.len() == count {
                moves.extend(legal.iter().copied().filter(is_there));
            }
        }
        if !only && moves.len() == legal.len() {
            return Err(Refusal::NotNow);
        }
        let focus = if only { Focus::Only } else { Focus::Without };
        cursor.focus = (!moves.is_empty()).then(|| focus(moves));
        (cursor.values, cursor.wants_values) = (None, true);
        Ok(())
    }
}

/// In a set-up position the first seat is Black, whoever swapped before.
fn by_colour(position: &Position, seat: Seat) -> Seat {
    position.colour_of(seat).usual_seat()
}

fn pieces(position: &Position) -> Vec<(Point, Seat)> {
    position.pieces().into_iter().map(|(at, seat)| (at, by_colour(position, seat))).collect()
}

/// The position by itself, without the moves that led to it.
pub fn bare(position: &Position) -> Option<Position> {
    Position::set_up(*position.rules(), &pieces(position), by_colour(position, position.turn()))
        .ok()
}

/// Where the rules allow no more pieces of a seat's, the nearest of them comes instead.
fn with_piece(position: &Position, point: Point, seat: Option<Seat>) -> Option<Position> {
    let mut pieces = pieces(position);
    let set_up = |pieces: &[_]| {
        Position::set_up(*position.rules(), pieces, by_colour(position, position.turn())).ok()
    };
    pieces.retain(|&(at, _)| at != point);
    pieces.extend(seat.map(|seat| (point, seat)));
    set_up(&pieces).or_else(|| {
        let own = pieces.iter().filter(|&&(at, own)| at != point && Some(own) == seat);
        let distance =
            |at: Point| at.column().abs_diff(point.column()) + at.row().abs_diff(point.row());
        let nearest = *own.min_by_key(|(at, _)| distance(*at))?;
        pieces.retain(|&piece| piece != nearest);
        set_up(&pieces)
    })
}

/// A sheet does not show passes.
fn from_sheet(mut game: Game, numbers: &[u16]) -> Result<Game, Refusal> {
    let mut moves: Vec<_> = numbers.iter().copied().zip(game.rules().points()).collect();
    moves.retain(|&(number, _)| number > 0);
    moves.sort_unstable();
    for (expected, (number, point)) in (1..).zip(moves) {
        if number != expected {
            return Err(Refusal::SheetNumber(number.min(expected)));
        }
        game.play(Move::Place(point)).map_err(|error| Refusal::SheetMove(number, error))?;
        game.pass_if_forced();
    }
    Ok(game)
}
