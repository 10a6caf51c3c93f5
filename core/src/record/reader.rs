use std::io::Read;

use encoding_rs::Encoding;

use super::draft::{Draft, Parsed};
use super::formats::{ggf, json, pgn, psq, renjunet, renlib, sgf, text, wthor};
use super::judge::judge;
use super::window::{CHUNK, Source, Window};
use super::{Fault, Format, Record, RecordError};
use crate::{GameKind, GomokuRule, Rules};

/// The longest that one game may be in a file.
const LARGEST_GAME: usize = 64 << 20;
/// How far past the end of a game a parser may look.
const LOOKAHEAD: usize = CHUNK / 4;

/// Reads files of any [`Format`], which it tells from their content.
///
/// Its options supply what a file leaves unsaid. What a file does say always holds.
///
/// ```
/// use sanban_core::{GameKind, Reader};
///
/// let file = "f5d6c3\nf5a1\nF5 F6 E6 F4\n".as_bytes();
/// let games: Vec<_> = Reader::new().with_game(GameKind::Othello).read(file).collect();
/// assert_eq!(games[1].as_ref().unwrap_err().line(), Some(2));
/// assert_eq!(games[2].as_ref().unwrap().game().moves().len(), 4);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub(super) rules: Option<Rules>,
    pub(super) gomoku_rule: Option<GomokuRule>,
    pub(super) encoding: Option<&'static Encoding>,
    /// The contents of WTHOR's files of players and of tournaments.
    pub(super) name_files: [Vec<u8>; 2],
}

impl Reader {
    /// The most bytes that are read from one input.
    pub const LARGEST_FILE: u64 = 512 << 20;

    /// A reader with no options.
    pub fn new() -> Self {
        Self::default()
    }

    /// The game of plain moves, and of an SGF file with a wrong `GM`.
    #[must_use]
    pub fn with_game(self, game: GameKind) -> Self {
        self.with_rules(Rules::usual(game))
    }

    /// The same, with the rules of plain moves and the board of a file that gives no size.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// The rule of a Gomoku file that names none. Otherwise the format's usual one is taken,
    /// or another if only that makes the moves legal.
    #[must_use]
    pub fn with_gomoku_rule(self, rule: GomokuRule) -> Self {
        Self { gomoku_rule: Some(rule), ..self }
    }

    /// The encoding of text without a byte-order mark, by a label such as `shift_jis` or `latin1`.
    pub fn with_encoding(self, label: &str) -> Result<Self, RecordError> {
        let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
        let label_is = |name: &str| label.eq_ignore_ascii_case(name);
        let encoding = find(label)
            .or_else(|| find(&label.replace(['-', '_'], "")))
            .or_else(|| label_is("cp932").then_some(encoding_rs::SHIFT_JIS))
            .or_else(|| label_is("cp936").then_some(encoding_rs::GBK))
            .ok_or_else(|| Fault::UnknownEncoding.about(label))?;
        Ok(Self { encoding: Some(encoding), ..self })
    }

    /// The contents of the `.JOU` and `.TRN` files, which name WTHOR's players and tournaments.
    #[must_use]
    pub fn with_wthor_names(self, players: Vec<u8>, tournaments: Vec<u8>) -> Self {
        Self { name_files: [players, tournaments], ..self }
    }

    /// The games in `input`, each read when it is asked for.
    pub fn read<R: Read>(self, input: R) -> Records<R> {
        let mut source = Source::new(input);
        let (format, state) = match open(&mut source, &self) {
            Ok((format, state)) => (Some(format), state),
            Err(error) => (None, State::Failed(Some(error))),
        };
        Records { reader: self, source, format, state, count: 0 }
    }

    /// The rules of a Gomoku file, and those to try next.
    pub(super) fn gomoku(
        &self,
        size: u8,
        named: Option<GomokuRule>,
        usual: &'static [GomokuRule],
    ) -> Result<(Rules, &'static [GomokuRule]), RecordError> {
        let (rule, others) =
            named.or(self.gomoku_rule).map_or((usual[0], &usual[1..]), |rule| (rule, &[]));
        Ok((Rules::gomoku(size, rule, 2)?, others))
    }

    /// The size of a board of `game`, where the file gives none.
    pub(super) fn size(&self, game: GameKind) -> u8 {
        self.rules.filter(|rules| rules.kind() == game).unwrap_or(Rules::usual(game)).size()
    }
}

/// The games of one input, in order. A bad game is an error in its place, and the rest follow it.
/// An input without any game gives one error.
pub struct Records<R> {
    reader: Reader,
    source: Source<R>,
    format: Option<Format>,
    state: State,
    count: usize,
}

enum State {
    Text(Window, Box<renjunet::Tables>),
    Wthor(wthor::Games),
    RenLib(Vec<u8>),
    /// Nothing more can be read, for a reason that is yet to be told, or has been.
    Failed(Option<RecordError>),
}

fn open(source: &mut Source<impl Read>, reader: &Reader) -> Result<(Format, State), RecordError> {
    let mut head = Vec::new();
    source.take(CHUNK, &mut head)?;
    if wthor::starts(&head) {
        return Ok((Format::Wthor, State::Wthor(wthor::Games::new(head)?)));
    }
    if renlib::starts(&head) {
        source.take(LARGEST_GAME, &mut head)?;
        if !source.has_ended {
            return Err(Fault::TooLarge(LARGEST_GAME as u64).into());
        }
        return Ok((Format::RenLib, State::RenLib(head)));
    }
    let mut window = Window::new(head, source, reader.encoding)?;
    let (format, start) = Format::of_text(window.text());
    if source.has_ended && window.text().trim().is_empty() {
        return Err(Fault::Empty.into());
    }
    if format == Format::Text && window.text().trim_end_matches('\0').contains('\0')
        || window.text().starts_with('\0')
    {
        return Err(Fault::NoGame.into());
    }
    window.advance(start);
    Ok((format, State::Text(window, Box::default())))
}

impl<R: Read> Records<R> {
    /// The format, unless the input was refused before that was known.
    pub const fn format(&self) -> Option<Format> {
        self.format
    }

    /// The outer error ends the input; the inner one is a bad game.
    fn advance(&mut self) -> Result<Option<Result<Record, RecordError>>, RecordError> {
        let (reader, source) = (&mut self.reader, &mut self.source);
        let (window, tables) = match &mut self.state {
            State::Failed(error) => return error.take().map_or(Ok(None), Err),
            State::Wthor(games) => return Ok(games.next(source, reader)?.map(judge)),
            State::RenLib(_) if self.count > 0 => return Ok(None),
            State::RenLib(file) => return Ok(Some(renlib::parse(file, reader).and_then(judge))),
            State::Text(window, tables) => (window, tables),
        };
        let mut wanted = 2 * LOOKAHEAD;
        let Parsed { draft, length } = loop {
            window.fill(wanted, source)?;
            let text = window.text();
            let parsed = match self.format {
                Some(Format::Json | Format::OthelloQuest) => json::parse(text),
                Some(Format::Ggf) => ggf::parse(text),
                Some(Format::Pgn) => pgn::parse(text),
                Some(Format::Sgf) => sgf::parse(text, reader),
                Some(Format::Psq) => psq::parse(text, reader),
                Some(Format::RenjuNet) => tables.parse(text, reader),
                _ => text::parse(text, &mut reader.rules, self.count == 0)?,
            };
            // A game that ends near the edge of the window may go on beyond it.
            if source.has_ended || parsed.length + LOOKAHEAD <= text.len() {
                break parsed;
            }
            if text.len() >= LARGEST_GAME {
                return Err(Fault::TooLarge(LARGEST_GAME as u64).into());
            }
            wanted = (4 * text.len()).min(LARGEST_GAME);
        };
        let record = draft.map(|draft| finish(draft, window));
        window.advance(length);
        Ok(record)
    }
}

fn finish(draft: Result<Draft, RecordError>, window: &mut Window) -> Result<Record, RecordError> {
    let mut record = draft.and_then(judge);
    let errors = match &mut record {
        Ok(record) => {
            record.warnings.extend(window.warning());
            &mut record.warnings[..]
        }
        Err(error) => std::slice::from_mut(error),
    };
    errors.iter_mut().for_each(|error| error.find_line(|offset| window.line_at(offset)));
    record
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.advance().unwrap_or_else(|error| {
            self.state = State::Failed(None);
            Some(Err(error))
        });
        self.count += 1;
        next.or_else(|| (self.count == 1).then(|| Err(Fault::NoGame.into())))
    }
}
