use std::ops::{Deref, DerefMut};
use std::time::Duration;

use sanban_rules::{Colour, Detail, Game, GameTree, Move, NodeId, Position, Seat};

use crate::claim::Claim;
use crate::{Format, Reader, RecordError, RecordErrorKind, Writer};

/// A [`GameTree`] that can be read and written: a game with its players, result, comments and
/// variations. The tree's own methods walk and change it.
///
/// ```
/// use sanban_formats::{Format, Record};
/// use sanban_rules::Seat;
///
/// let record = Record::read(b"(;GM[4]SZ[15]PB[Kuro];B[hh];W[hg]C[direct])")?;
/// assert_eq!(record.game().move_names(), ["h8", "h9"]);
/// assert_eq!((record.name(Seat::FIRST), record.comment(2)), (Some("Kuro"), Some("direct")));
/// assert_eq!(record.to_bytes(Format::Text)?, b"h8 h9\n");
/// # Ok::<(), sanban_formats::RecordError>(())
/// ```
///
/// With serde it is the fields of [`Format::Json`] without `format` and `version`, to be put within
/// a larger object. No text in a record holds a control character, but for line breaks.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(crate) tree: GameTree,
    pub(crate) warnings: Vec<RecordError>,
}

impl Deref for Record {
    type Target = GameTree;

    fn deref(&self) -> &GameTree {
        &self.tree
    }
}

impl DerefMut for Record {
    fn deref_mut(&mut self) -> &mut GameTree {
        &mut self.tree
    }
}

impl Record {
    /// A record of nothing but the game.
    pub fn new(game: Game) -> Self {
        Self { tree: GameTree::new(game), warnings: Vec::new() }
    }

    /// The first game in a file of any format. A [`Reader`] gives them all, and takes options.
    pub fn read(file: &[u8]) -> Result<Self, RecordError> {
        Reader::new().read(file).next().unwrap_or_else(|| Err(RecordErrorKind::NoGame.into()))
    }

    /// A file of this one game. A [`Writer`] takes many, and tells what the format leaves out.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, RecordError> {
        let mut writer = Writer::new(format);
        let (body, _) = writer.write(self)?;
        Ok([writer.header(), body].concat())
    }

    /// The same record, with the name of who played a seat. One that is not at the table is ignored.
    #[must_use]
    pub fn with_name(mut self, seat: Seat, name: &str) -> Self {
        if seat.number() <= self.rules().seats() {
            self.header.set_name(seat, name);
        }
        self
    }

    /// The same record, with this much time on every clock at the start.
    #[must_use]
    pub fn with_clock(mut self, time: Duration) -> Self {
        self.header.set_clock(time, Duration::ZERO);
        self
    }

    /// The main line, with its start and its ending.
    pub const fn game(&self) -> &Game {
        self.tree.game()
    }

    /// Who played a seat.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.header.name(seat)
    }

    /// The tournament or other occasion.
    pub fn event(&self) -> Option<&str> {
        self.header.detail(Detail::Event)
    }

    /// When the game was played, as the file words it.
    pub fn date(&self) -> Option<&str> {
        self.header.detail(Detail::Date)
    }

    /// The result of a game for two, seat 1 first: `1-0`, `0-1`, `1/2-1/2`, or in Othello a score
    /// such as `34-30`, with the empty squares given to the winner.
    pub fn result(&self) -> Option<String> {
        Some(self.verdict()?.score(self.rules()))
    }

    /// How many of the first moves were set by the event, as in XOT, and not chosen by the players.
    pub const fn preset_moves(&self) -> usize {
        self.tree.header.set_moves
    }

    /// The comment on the position after this many moves of the game.
    pub fn comment(&self, plies: usize) -> Option<&str> {
        let node = [NodeId::ROOT].into_iter().chain(self.main_line()).nth(plies)?;
        self.notes(node).comment()
    }

    /// Moves in the last position, each with the final margin that the file claims for it.
    pub fn answers(&self) -> &[(Move, i16)] {
        &self.header.answers
    }

    /// What was wrong or unclear in the file, and yet let the game be read.
    pub fn warnings(&self) -> &[RecordError] {
        &self.warnings
    }

    /// The start, if it is not the usual one.
    pub(crate) fn set_up(&self) -> Option<&Position> {
        Some(self.game().start()).filter(|&start| start.is_set_up())
    }

    /// The name of who played a colour.
    pub(crate) fn player_of(&self, colour: Colour) -> Option<&str> {
        self.name(self.game().position().seat_of(colour))
    }

    pub(crate) fn colour_of(&self, seat: Seat) -> Colour {
        self.game().position().colour_of(seat)
    }

    /// The game's moves without the choices and offers of an opening rule.
    pub(crate) fn board_moves(&self) -> impl Iterator<Item = (NodeId, Move)> {
        let mut position = self.game().start().clone();
        self.main_line().zip(self.game().moves().iter().copied()).filter(move |&(_, played)| {
            let is_board_move = position.is_board_move(played);
            position.apply(played);
            is_board_move
        })
    }

    pub(crate) fn verdict(&self) -> Option<Claim> {
        Claim::of(self.game()).or(self.header.claimed_discs.map(Claim::by_discs))
    }

    /// Whether the properties in the notes are in the terms of `format`.
    pub(crate) fn is_from(&self, format: Format) -> bool {
        self.header.source == Some(format.into())
    }

    /// The properties of a node that can be written back in `format`.
    pub(crate) fn properties_in(&self, format: Format, node: NodeId) -> &[(String, String)] {
        if self.is_from(format) { self.notes(node).properties() } else { &[] }
    }
}
