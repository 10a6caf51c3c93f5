//! WTHOR, the French federation's database: a 16-byte header and 68 bytes a game, little-endian.
//! Players and tournaments are numbers, which a `.JOU` and a `.TRN` file name.

use std::collections::HashMap;
use std::io::Read;

use encoding_rs::WINDOWS_1252;
use sanban_rules::{Detail, GameKind, Move, MoveError, NodeId, Point, Position, Rules, Seat};

use crate::claim::Claim;
use crate::details::Day;
use crate::draft::{Draft, Written};
use crate::input::{CHUNK, Source};
use crate::options::Options;
use crate::writer::{COLOURS, rules_for};
use crate::{Format, Omission, Record, RecordError, RecordErrorKind};

const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYERS: usize = 0;
const TOURNAMENTS: usize = 1;
/// The length of a name in each of those files, with its closing NUL.
const NAME_LENGTHS: [usize; 2] = [20, 26];

/// The key for Black's discs under perfect play from some number of empty squares: `33/22`.
const THEORY: &str = "theoretical";

pub fn starts(head: &[u8]) -> bool {
    matches!(
        head,
        [0 | 19..=21, _, ..=12, ..=31, _, _, _, _, _, _, _, _, 0 | 8 | 10, 0 | 1, _, _, ..]
    ) && head[..HEADER] != [0; HEADER]
}

pub struct Games {
    bytes: Vec<u8>,
    start: usize,
    /// How many more games the header promises. It only tells when a file is cut short.
    promised: u32,
    year: u16,
    /// The empty squares from which the theoretical scores hold.
    empties: u8,
}

impl Games {
    pub fn new(head: Vec<u8>) -> Result<Self, RecordError> {
        let (promised, year, empties) = header(&head)?;
        Ok(Self { bytes: head, start: HEADER, promised, year, empties })
    }

    pub fn next(
        &mut self,
        source: &mut Source<impl Read>,
        options: &Options,
    ) -> Result<Option<Draft>, RecordError> {
        if self.bytes.len() - self.start < HEADER + GAME {
            self.bytes.drain(..std::mem::take(&mut self.start));
            source.take(CHUNK, &mut self.bytes)?;
        }
        // Years are often joined end to end, each with its header.
        if self.promised == 0 && starts(&self.bytes[self.start..]) {
            (self.promised, self.year, self.empties) = header(&self.bytes[self.start..])?;
            self.start += HEADER;
        }
        let Some(game) = self.bytes[self.start..].get(..GAME) else {
            return if self.promised > 0 {
                Err(RecordErrorKind::Truncated.into())
            } else {
                Ok(None)
            };
        };
        (self.start, self.promised) = (self.start + GAME, self.promised.saturating_sub(1));

        let mut draft = Draft::new(Position::new(Rules::usual(GameKind::Othello)));
        draft.header.set_detail(Detail::Event, &name(options, TOURNAMENTS, number(game)));
        draft.header.set_name(Seat::FIRST, &name(options, PLAYERS, number(&game[2..])));
        draft.header.set_name(Seat::SECOND, &name(options, PLAYERS, number(&game[4..])));
        if self.year > 0 {
            draft.header.set_detail(Detail::Date, &self.year.to_string());
        }
        draft.claim = (game[6] <= 64).then(|| Claim::by_margin(2 * i16::from(game[6]) - 64));
        if self.empties > 1 {
            draft.keep(THEORY, &format!("{}/{}", game[7], self.empties));
        }
        let written = |&code: &u8| match (code % 10, code / 10) {
            (column @ 1..=8, row @ 1..=8) => {
                Written::new(Move::Place(Point::new(column - 1, row - 1)))
            }
            _ => Written::read(Err(MoveError::OffBoard), &code.to_string()),
        };
        draft.extend(game[8..].iter().filter(|&&code| code != 0).map(written))?;
        Ok(Some(draft))
    }
}

/// The number of games, their year and their depth of theory, from bytes that [`starts`] has accepted.
fn header(head: &[u8]) -> Result<(u32, u16, u8), RecordError> {
    let games = u32::from_le_bytes([head[4], head[5], head[6], head[7]]);
    match (games, number(&head[8..]), head[12], head[13]) {
        (_, _, _, 1) => Err(RecordErrorKind::OtherVariant.about("WTHOR solitaires")),
        (_, _, 10, _) => Err(RecordErrorKind::OtherVariant.about("WTHOR 10x10")),
        (0, 1.., ..) => Err(RecordErrorKind::NameFile.into()),
        _ => Ok((games, number(&head[10..]), head[14])),
    }
}

fn number(bytes: &[u8]) -> u16 {
    u16::from_le_bytes([bytes[0], bytes[1]])
}

fn name(options: &Options, list: usize, number: u16) -> String {
    let length = NAME_LENGTHS[list];
    let field = options.name_files[list].get(HEADER + usize::from(number) * length..);
    let bytes = field.unwrap_or_default().iter().take(length).take_while(|&&byte| byte != 0);
    let bytes: Vec<u8> = bytes.copied().collect();
    options.encoding.unwrap_or(WINDOWS_1252).decode_without_bom_handling(&bytes).0.into_owned()
}

/// What the games of a file that is being written have in common.
#[derive(Clone, Debug, Default)]
pub struct Base {
    year: Option<u16>,
    empties: Option<u8>,
    /// The number of each player and of each tournament, from 1; 0 is for the unknown.
    numbers: Option<[HashMap<Vec<u8>, u16>; 2]>,
}

impl Base {
    pub fn with_names() -> Self {
        Self { numbers: Some(Default::default()), ..Self::default() }
    }

    pub fn write(
        &mut self,
        record: &Record,
        omissions: &mut Vec<Omission>,
    ) -> Result<Vec<u8>, RecordError> {
        let rules = rules_for(GameKind::Othello, record)?;
        if rules.size() != 8 {
            return Err(RecordErrorKind::CannotHoldGame.into());
        }
        if record.set_up().is_some() {
            return Err(RecordErrorKind::CannotHoldStart.into());
        }
        let day = record.date().and_then(Day::read);
        let year = day.as_ref().map_or(0, |day| day.year as u16);
        let is_year = record.date().is_none() || day.is_some_and(|day| day.is_only_a_year());
        if *self.year.get_or_insert(year) != year || !is_year {
            omissions.push(Omission::Details);
        }
        let mut bytes = Vec::with_capacity(GAME);
        let [black, white] =
            COLOURS.map(|colour| (PLAYERS, record.player_of(colour), Omission::Names));
        for (list, name, omission) in
            [(TOURNAMENTS, record.event(), Omission::Details), black, white]
        {
            let (number, is_whole) = name.map_or((0, true), |name| self.number(list, name));
            bytes.extend(number.to_le_bytes());
            omissions.extend((!is_whole).then_some(omission));
        }
        let on_board = || record.game().position().count(Seat::FIRST) as i16;
        let discs = record.verdict().map_or_else(on_board, |verdict| verdict.black_discs(rules));
        let theory =
            record.notes(NodeId::ROOT).property(THEORY).filter(|_| record.is_from(Format::Wthor));
        let theory = theory.and_then(|text| text.split_once('/'));
        let theory =
            theory.and_then(|(discs, empties)| discs.parse().ok().zip(empties.parse().ok()));
        // With one square left the theoretical score is the real one, which is always known.
        let empties = *self.empties.get_or_insert(theory.map_or(1, |(_, empties)| empties));
        let kept = theory.filter(|&(_, own)| own == empties).map(|(discs, _)| discs);
        omissions.extend((theory.is_some() && kept.is_none()).then_some(Omission::Properties));
        bytes.extend([discs.min(64) as u8, kept.unwrap_or(discs.min(64) as u8)]);
        let points = record.game().moves().iter().filter_map(|played| played.target());
        bytes.extend(points.map(|point| 10 * (point.row() + 1) + point.column() + 1));
        bytes.resize(GAME, 0);
        Ok(bytes)
    }

    /// The number of a name, and whether the list holds all of it.
    fn number(&mut self, list: usize, name: &str) -> (u16, bool) {
        let Some(numbers) = self.numbers.as_mut().map(|lists| &mut lists[list]) else {
            return (0, false);
        };
        let (bytes, _, is_unfit) = WINDOWS_1252.encode(name);
        if is_unfit {
            return (0, false);
        }
        let kept = bytes.len().min(NAME_LENGTHS[list] - 1);
        let next = u16::try_from(numbers.len() + 1).ok().filter(|&next| next < u16::MAX);
        match (numbers.get(&bytes[..kept]), next) {
            (Some(&number), _) => (number, kept == bytes.len()),
            (None, Some(next)) => {
                numbers.insert(bytes[..kept].to_vec(), next);
                (next, kept == bytes.len())
            }
            (None, None) => (0, false),
        }
    }

    pub fn header(&self, games: u32) -> Vec<u8> {
        let mut header = self.any_header(games, 0);
        header[10..12].copy_from_slice(&self.year.unwrap_or(0).to_le_bytes());
        (header[12], header[14]) = (8, self.empties.unwrap_or(1));
        header
    }

    /// The file is dated by its games, so that the same games always give the same bytes.
    fn any_header(&self, games: u32, names: u16) -> Vec<u8> {
        let year = self.year.filter(|year| (1900..2200).contains(year)).unwrap_or(2000);
        let date = [(year / 100) as u8, (year % 100) as u8, 1, 1];
        [&date[..], &games.to_le_bytes(), &names.to_le_bytes(), &[0; 6]].concat()
    }

    pub fn name_files(&self) -> [Vec<u8>; 2] {
        [PLAYERS, TOURNAMENTS].map(|list| {
            let numbers = self.numbers.iter().flat_map(|lists| &lists[list]);
            let (count, length) = (numbers.clone().count() + 1, NAME_LENGTHS[list]);
            let mut file = self.any_header(0, count as u16);
            file.extend(b"???");
            file.resize(HEADER + count * length, 0);
            for (name, &number) in numbers {
                file[HEADER + usize::from(number) * length..][..name.len()].copy_from_slice(name);
            }
            file
        })
    }
}
