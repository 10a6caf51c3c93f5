//! A game as a parser found it, before any move is checked.

use std::collections::BTreeMap;
use std::iter::successors;

use sanban_rules::{Colour, GomokuRule, Header, Move, MoveError, Notes, Outcome, Position};

use crate::claim::Claim;
use crate::{RecordError, RecordErrorKind};

pub const MOST_MOVES: usize = 10_000_000;
pub const DEEPEST: usize = 100_000;

/// The place of a move among those written, from 1.
pub type Step = u32;
/// What comes before the first move.
pub const START: Step = 0;

pub struct Draft {
    pub start: Position,
    /// If the rule in `start` is only assumed: those to try when the moves break it.
    pub other_rules: Option<&'static [GomokuRule]>,
    pub header: Header,
    /// The last move of the game itself. All that do not lead to it are variations.
    pub end: Step,
    pub notes: BTreeMap<Step, Box<Notes>>,
    pub claim: Option<Claim>,
    /// An ending off the board that our own JSON states, and that needs no weighing.
    pub ruling: Option<Outcome>,
    /// Words that may be a result, and are worth a warning if the game turns out to have none.
    pub unread_result: Option<String>,
    /// Whether the format always writes passes, so that a game may stop just before a forced one.
    pub writes_passes: bool,
    pub warnings: Vec<RecordError>,
    steps: Vec<Packed>,
    unreadable: BTreeMap<Step, Box<RecordError>>,
}

#[derive(Clone)]
pub struct Written {
    pub played: Result<Move, Box<RecordError>>,
    /// The colour that the file gives the move to.
    pub colour: Option<Colour>,
    /// Its place in the parser's text.
    pub offset: Option<usize>,
    pub millis: u32,
}

/// A [`Written`] in 20 bytes, since RenLib spends only two on a move.
struct Packed {
    played: Move,
    colour: Option<Colour>,
    /// `u32::MAX` for none.
    offset: u32,
    millis: u32,
    parent: Step,
}

impl Written {
    pub const fn new(played: Move) -> Self {
        Self { played: Ok(played), colour: None, offset: None, millis: 0 }
    }

    pub fn wrong(error: RecordError) -> Self {
        Self { played: Err(Box::new(error)), ..Self::new(Move::Pass) }
    }

    /// What was made of `text`.
    pub fn read(read: Result<Move, MoveError>, text: &str) -> Self {
        read.map_or_else(|cause| Self::wrong(RecordErrorKind::Move(cause).about(text)), Self::new)
    }

    pub fn at(self, offset: usize) -> Self {
        Self { offset: Some(offset), ..self }
    }
}

impl Draft {
    pub fn new(start: Position) -> Self {
        const USUAL_GAME: usize = 64;
        Self {
            start,
            other_rules: None,
            header: Header::default(),
            end: START,
            notes: BTreeMap::new(),
            claim: None,
            ruling: None,
            unread_result: None,
            writes_passes: false,
            warnings: Vec::new(),
            steps: Vec::with_capacity(USUAL_GAME),
            unreadable: BTreeMap::new(),
        }
    }

    /// The number of moves in all lines.
    pub const fn count(&self) -> usize {
        self.steps.len()
    }

    /// Adds a move after `parent`, and leaves the end of the game where it is.
    pub fn add(&mut self, parent: Step, written: Written) -> Result<Step, RecordError> {
        if self.count() >= MOST_MOVES {
            return Err(RecordErrorKind::TooManyMoves(MOST_MOVES).into());
        }
        let (step, Written { played, colour, offset, millis }) =
            (self.count() as Step + 1, written);
        let played = played.unwrap_or_else(|error| {
            self.unreadable.insert(step, error);
            Move::Pass
        });
        let offset = offset.map_or(u32::MAX, |offset| offset as u32);
        self.steps.push(Packed { played, colour, offset, millis, parent });
        Ok(step)
    }

    /// Adds moves to the game itself.
    pub fn extend(&mut self, moves: impl IntoIterator<Item = Written>) -> Result<(), RecordError> {
        moves
            .into_iter()
            .try_for_each(|written| self.add(self.end, written).map(|end| self.end = end))
    }

    /// Forgets the moves, so that they can be added anew.
    pub fn restart(&mut self) {
        (self.end, self.unreadable) = (START, BTreeMap::new());
        self.steps.clear();
    }

    pub fn written(&self, step: Step) -> Written {
        let Packed { played, colour, offset, millis, .. } = self.steps[step as usize - 1];
        let played = self.unreadable.get(&step).cloned().map_or(Ok(played), Err);
        Written { played, colour, offset: (offset != u32::MAX).then_some(offset as usize), millis }
    }

    pub fn parent(&self, step: Step) -> Step {
        step.checked_sub(1).map_or(START, |index| self.steps[index as usize].parent)
    }

    /// The moves of the game itself.
    pub fn main_line(&self) -> impl Iterator<Item = Written> {
        let back = successors(Some(self.end), |&step| Some(self.parent(step)));
        let mut line = Vec::with_capacity(self.count().min(1024));
        line.extend(back.take_while(|&step| step != START));
        line.into_iter().rev().map(|step| self.written(step))
    }

    pub fn has_times(&self) -> bool {
        self.steps.iter().any(|step| step.millis > 0)
    }

    pub fn notes(&mut self, step: Step) -> &mut Notes {
        self.notes.entry(step).or_default()
    }

    /// Keeps a tag of the whole game that means nothing here.
    pub fn keep(&mut self, key: &str, value: &str) {
        self.notes(START).add_property(key, value);
    }

    /// Keeps the text of a result if no claim could be made of it, with a warning unless it says
    /// that there is none.
    pub fn doubt_result(&mut self, key: &str, text: &str) {
        if self.claim.is_none() && text.contains(char::is_alphanumeric) {
            self.keep(key, text);
            let is_none = ["void", "unknown", "0-0"].iter().any(|w| w.eq_ignore_ascii_case(text));
            self.unread_result = (!is_none).then(|| text.to_owned());
        }
    }
}

/// What a parser makes of the start of a text.
pub struct Parsed {
    /// `None` if there is no further game.
    pub draft: Option<Result<Draft, RecordError>>,
    /// Where the next game is to be looked for.
    pub length: usize,
}

impl Parsed {
    pub const fn nothing(text: &str) -> Self {
        Self { draft: None, length: text.len() }
    }

    /// The game between two places. An error that has no place of its own is put at its start.
    pub fn game(draft: Result<Draft, RecordError>, start: usize, end: usize) -> Self {
        Self { draft: Some(draft.map_err(|error| error.at(start))), length: end }
    }
}
