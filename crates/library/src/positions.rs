//! The index of positions: a key for each that is the same under every symmetry, and a short
//! record of each visit that a game paid to one.
//!
//! A row for each of the 26 million visits in 430,000 games would make an import a storm of random
//! writes. So visits are sorted into buckets, and a batch of games adds one row to each bucket.
//! Variations and studies are far fewer and change often, so each of their moves has a row.

use sanban_formats::Record;
use sanban_rules::{Colour, GameKind, Move, NodeId, Point, Position, Rules, Symmetry};

use crate::GameId;

pub const BUCKETS: usize = 4096;
/// The moves of one record's variations that are indexed: a few seconds' work.
const MOST_BRANCHES: usize = 500_000;

/// Whether games under these rules can be explored.
pub fn is_indexed(rules: &Rules) -> bool {
    rules.kind() == GameKind::Othello || rules.is_five_for_two()
}

/// Keys are stored, so nothing here may change without a migration.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    pub const fn bucket(self) -> u16 {
        (self.0 >> 52) as u16
    }

    pub const fn whole(self) -> i64 {
        self.0 as i64
    }

    /// With the bucket this makes 60 bits: two positions in 26 million hardly ever share them.
    fn rest(self) -> [u8; 6] {
        std::array::from_fn(|index| self.0.to_le_bytes()[index])
    }
}

/// A move as the key's own turn of the board shows it: a point's index, or one of these.
pub type MoveCode = u16;
const PASS: MoveCode = 1000;
const GAME_ENDS: MoveCode = 1001;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Winner {
    Unknown,
    Black,
    Neither,
    White,
}

/// The key's six bytes, four of the game's number, and two of the next move and the winner.
pub type Packed = [u8; 12];

pub struct Visit {
    pub game: GameId,
    pub next: Option<MoveCode>,
    pub winner: Winner,
}

impl Visit {
    pub fn to(key: Key, packed: &Packed) -> Option<Self> {
        let [.., low, high] = *packed;
        let code = u16::from_le_bytes([low, high]);
        (packed[..6] == key.rest()).then(|| Self {
            game: game_of(packed),
            next: Some(code >> 2).filter(|&next| next != GAME_ENDS),
            winner: [Winner::Unknown, Winner::Black, Winner::Neither, Winner::White]
                [usize::from(code & 3)],
        })
    }
}

pub const fn game_of(&[.., a, b, c, d, _, _]: &Packed) -> GameId {
    GameId::from_le_bytes([a, b, c, d])
}

/// Each position of a record's game, with its bucket. The record is to be number `id`.
pub fn visits(record: &Record, id: GameId) -> Vec<(u16, Packed)> {
    let game = record.game();
    if !is_indexed(game.rules()) {
        return Vec::new();
    }
    let winner = winner(record) as u16;
    let (mut position, mut keys) = (game.start().clone(), Keys::of(game.start()));
    let mut visits: Vec<(Key, MoveCode)> = Vec::with_capacity(game.moves().len() + 1);
    for &played in game.moves() {
        if position.is_board_move(played) {
            visits.push((keys.key(), keys.code(played)));
        }
        position.apply(played);
        keys.follow(&position);
    }
    // Two passes bring a position back, and the game counts there only once.
    if visits.iter().rev().nth(1).is_none_or(|&(key, _)| key != keys.key()) {
        visits.push((keys.key(), GAME_ENDS));
    }
    let pack = |(key, next): (Key, MoveCode)| {
        let mut packed = [0; 12];
        packed[..6].copy_from_slice(&key.rest());
        packed[6..10].copy_from_slice(&id.to_le_bytes());
        packed[10..].copy_from_slice(&(next << 2 | winner).to_le_bytes());
        (key.bucket(), packed)
    };
    visits.into_iter().map(pack).collect()
}

/// Each position of a record's tree with each move from it, but for those of its game if that
/// `is_counted` among the [`visits`].
pub fn branches(record: &Record, is_counted: bool) -> Vec<(i64, MoveCode)> {
    let (start, mut branches) = (record.game().start(), Vec::new());
    if !is_indexed(start.rules()) || is_counted && !record.has_variations() {
        return branches;
    }
    let mut open = vec![(NodeId::ROOT, is_counted, start.clone(), Keys::of(start))];
    while let Some((node, is_in_game, position, keys)) = open.pop() {
        let key = keys.key().whole();
        if !is_in_game && record.first_child(node).is_none() {
            branches.push((key, GAME_ENDS));
        }
        for (index, child) in record.children(node).enumerate() {
            let Some(played) = record.played(child) else { continue };
            let is_in_game = is_in_game && index == 0 && node != record.end();
            if !is_in_game && position.is_board_move(played) {
                branches.push((key, keys.code(played)));
            }
            let (mut after, mut keys) = (position.clone(), keys.clone());
            after.apply(played);
            keys.follow(&after);
            open.push((child, is_in_game, after, keys));
        }
        if branches.len() >= MOST_BRANCHES {
            break;
        }
    }
    branches.sort_unstable();
    branches.dedup();
    branches
}

pub fn winner(record: &Record) -> Winner {
    let position = record.game().position();
    match (record.game().outcome(), record.header.claimed_discs) {
        (Some(end), _) => match end.winner().map(|seat| position.colour_of(seat)) {
            Some(Colour::BLACK) => Winner::Black,
            Some(_) => Winner::White,
            None => Winner::Neither,
        },
        (None, Some([black, white])) if black > white => Winner::Black,
        (None, Some([black, white])) if black < white => Winner::White,
        (None, Some(_)) => Winner::Neither,
        (None, None) => Winner::Unknown,
    }
}

/// A position's hash under each symmetry. The least of them makes the key.
#[derive(Clone)]
pub struct Keys {
    rules: Rules,
    to_move: Colour,
    pieces: Vec<Option<Colour>>,
    hashes: Vec<(Symmetry, u64)>,
}

impl Keys {
    pub fn of(position: &Position) -> Self {
        let rules = *position.rules();
        let mut keys = Self {
            rules,
            to_move: Colour::BLACK,
            pieces: vec![None; usize::from(rules.size()).pow(2)],
            hashes: Symmetry::all().map(|symmetry| (symmetry, 0)).collect(),
        };
        keys.follow(position);
        keys
    }

    /// Takes in what has changed on the board.
    fn follow(&mut self, position: &Position) {
        let size = self.rules.size();
        let points = (0..size).flat_map(|row| (0..size).map(move |column| Point::new(column, row)));
        for (point, known) in points.zip(&mut self.pieces) {
            let piece = position.at(point).map(|seat| position.colour_of(seat));
            if piece == *known {
                continue;
            }
            for colour in [std::mem::replace(known, piece), piece].into_iter().flatten() {
                for (symmetry, hash) in &mut self.hashes {
                    let index = symmetry.point(point, &self.rules).index(size);
                    *hash ^= mix(2 * index as u64 + u64::from(colour.number()));
                }
            }
        }
        self.to_move = position.colour();
    }

    fn least(&self) -> u64 {
        self.hashes.iter().map(|&(_, hash)| hash).min().unwrap_or_default()
    }

    /// Opening rules are left out, so that games are found whichever they were played under.
    pub fn key(&self) -> Key {
        let rule: &str = self.rules.gomoku_rule().map_or("othello", Into::into);
        let facts = rule.bytes().chain([self.rules.size(), self.to_move.number() as u8]);
        Key(facts.fold(self.least(), |key, byte| mix(key ^ u64::from(byte))))
    }

    /// Moves that a symmetry of the position makes equal have one code.
    pub fn code(&self, played: Move) -> MoveCode {
        let (least, Some(point)) = (self.least(), played.target()) else { return PASS };
        let turns = self.hashes.iter().filter(|&&(_, hash)| hash == least);
        let indices =
            turns.map(|(turn, _)| turn.point(point, &self.rules).index(self.rules.size()));
        indices.min().unwrap_or_default() as MoveCode
    }
}

/// The finaliser of SplitMix64.
const fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
