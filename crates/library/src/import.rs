//! Adding games, a batch to a transaction: after a kill, each is in the library whole or not at all.

use std::hash::Hasher;
use std::io::{self, BufWriter, Write};

use rusqlite::{Connection, MAIN_DB, OptionalExtension, TransactionBehavior, params};
use sanban_formats::Record;
use sanban_rules::{Colour, Detail, NodeId, Seat};
use serde::Serialize;
use siphasher::sip128::{Hasher128, SipHasher13};

use crate::positions::{self, BUCKETS, Packed, game_of};
use crate::{Error, GameId, Library, Origin, Save, outline, searchable};

/// Larger batches make fewer rows for a search to read, and these take some 20 MB.
const BATCH_NODES: usize = 400_000;

pub struct Import<'a> {
    library: &'a mut Library,
    /// Each with the name of its save, unless it is imported.
    waiting: Vec<(Save, Option<String>)>,
    nodes: usize,
    count: Added,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Added {
    pub added: usize,
    /// How many were there already.
    pub known: usize,
}

impl Library {
    pub fn import(&mut self) -> Import<'_> {
        Import { library: self, waiting: Vec::new(), nodes: 0, count: Added::default() }
    }

    /// Takes out a game that was imported. Any other goes only with its save.
    pub fn remove(&mut self, id: GameId) -> Result<(), Error> {
        if self.origin(id)? == Some(Origin::Imported) {
            let change = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            erase(&change, id)?;
            change.commit()?;
        }
        Ok(())
    }
}

pub(crate) fn erase(change: &Connection, id: GameId) -> Result<(), Error> {
    // Another program may just have removed it.
    if change.execute("DELETE FROM games WHERE id = ?", [id])? == 0 {
        return Ok(());
    }
    for (bucket, _) in positions::visits(&outline(change, id)?, id) {
        let rows: Vec<(i64, Vec<u8>)> = change
            .prepare("SELECT rowid, visits FROM positions WHERE bucket = ?")?
            .query_map([bucket], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        for (row, visits) in rows {
            let mut kept: Vec<Packed> = visits.as_chunks().0.to_vec();
            kept.retain(|visit| game_of(visit) != id);
            if kept.as_flattened() != visits {
                let update = "UPDATE positions SET visits = ? WHERE rowid = ?";
                change.execute(update, params![kept.as_flattened(), row])?;
            }
        }
    }
    change.execute("DELETE FROM records WHERE id = ?", [id])?;
    change.execute("DELETE FROM branches WHERE id = ?", [id])?;
    Ok(())
}

impl Import<'_> {
    pub fn add(&mut self, record: Record) -> Result<(), Error> {
        self.admit(Save { record, played_as: None, own_seat: None }, None)
    }

    pub(crate) fn admit(&mut self, save: Save, name: Option<String>) -> Result<(), Error> {
        // A game without moves takes room too.
        self.nodes += save.record.walk().count().max(50);
        self.waiting.push((save, name));
        if self.nodes >= BATCH_NODES { self.write() } else { Ok(()) }
    }

    /// Without this, the games of the last batch are not added.
    pub fn finish(mut self) -> Result<Added, Error> {
        self.write().map(|()| self.count)
    }

    fn write(&mut self) -> Result<(), Error> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let change =
            self.library.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut buckets = vec![Vec::<u8>::new(); BUCKETS];
        let mut find = change.prepare("SELECT id FROM games WHERE fingerprint = ?")?;
        let mut add_game = change.prepare("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?)")?;
        let mut add_record = change.prepare("INSERT INTO records VALUES (?, NULL, ?)")?;
        let mut add_branch = change.prepare("INSERT INTO branches VALUES (?, ?, ?)")?;
        let mut add_save = change.prepare("INSERT OR REPLACE INTO saves VALUES (?, ?, ?)")?;
        for (Save { record, played_as, own_seat }, name) in self.waiting.drain(..) {
            let [black, white, others] = words_of(&record);
            let plain = fingerprint(&record, [&black, &white]);
            // A study is the imported game that it was opened from, until something is written in it.
            let (origin, own, alike) = match (&name, played_as) {
                (None, _) => (Origin::Imported, plain, None),
                (_, Some(played_as)) => (Origin::Played, hash(&(plain, played_as)), None),
                (_, None) => (Origin::Study, hash(&plain), Some(plain)),
            };
            let mut known = None;
            for print in alike.into_iter().chain([own]) {
                known = known.or(find.query_row([print], |row| row.get(0)).optional()?);
            }
            let id: GameId = if let Some(id) = known {
                self.count.known += 1;
                id
            } else {
                let game: &str = record.rules().kind().into();
                let id = add_game.insert(params![own, origin as u8, game, black, white, others])?;
                if record.has_variations() {
                    add_tree(&change, id, &record)?;
                } else {
                    add_record.execute(params![id, to_json(&record)])?;
                }
                let (id, is_counted) = (id as GameId, origin != Origin::Study);
                if is_counted {
                    for (bucket, visit) in positions::visits(&record, id) {
                        buckets[usize::from(bucket)].extend(visit);
                    }
                }
                for (key, next) in positions::branches(&record, is_counted) {
                    add_branch.execute(params![key, id, next])?;
                }
                self.count.added += 1;
                id
            };
            if let Some(name) = name {
                add_save.execute(params![name, id, own_seat.map(Seat::number)])?;
            }
        }
        let mut add_visits = change.prepare("INSERT INTO positions VALUES (?, ?)")?;
        for (bucket, visits) in (0_u16..).zip(buckets).filter(|(_, visits)| !visits.is_empty()) {
            add_visits.execute(params![bucket, visits])?;
        }
        drop((find, add_game, add_record, add_branch, add_save, add_visits));
        self.nodes = 0;
        Ok(change.commit()?)
    }
}

/// Black's name, White's, and all else that a search looks at.
fn words_of(record: &Record) -> [String; 3] {
    let position = record.game().position();
    let [black, white] = [Colour::BLACK, Colour::WHITE]
        .map(|colour| record.name(position.seat_of(colour)).unwrap_or_default());
    let others = record.rules().all_seats().skip(2).map(|seat| record.name(seat));
    let details = [Detail::Event, Detail::Date, Detail::Place].map(|it| record.header.detail(it));
    let others = others.chain(details).chain([title_of(record)]);
    [black, white, &Vec::from_iter(others.flatten()).join("\n")].map(searchable)
}

/// A record without players goes by the first line of the comment on its start.
pub fn title_of(record: &Record) -> Option<&str> {
    record.comment(0).filter(|_| !record.header.has_names())?.lines().next()
}

/// A tree may be large, so its text goes straight into the file.
fn add_tree(change: &Connection, id: i64, record: &Record) -> Result<(), Error> {
    let (mut outline, mut length) = (Record::new(record.game().clone()), 0);
    outline.header = record.header.clone();
    outline.notes_mut(NodeId::ROOT).set_comment(title_of(record).unwrap_or_default());
    pour(record, &mut |bytes| length += bytes.len() as i64);
    change.execute(
        "INSERT INTO records VALUES (?, ?, zeroblob(?))",
        params![id, to_json(&outline), length],
    )?;
    let (mut text, mut written) = (change.blob_open(MAIN_DB, "records", "json", id, false)?, Ok(0));
    pour(record, &mut |bytes| {
        if let Ok(at) = written {
            written = text.write_at(bytes, at).map(|()| at + bytes.len());
        }
    });
    Ok(written.map(drop)?)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record holds only strings, numbers and lists")
}

/// Hands out a value's JSON a piece at a time, so that it is never held whole.
fn pour(value: &impl Serialize, take: &mut dyn FnMut(&[u8])) {
    struct Sink<'a>(&'a mut dyn FnMut(&[u8]));
    impl Write for Sink<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0(bytes);
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    serde_json::to_writer(BufWriter::new(Sink(take)), value)
        .expect("a record holds only strings, numbers and lists");
}

pub(crate) fn hash(value: &impl Serialize) -> [u8; 16] {
    let mut hasher = SipHasher13::new();
    pour(value, &mut |bytes| hasher.write(bytes));
    hasher.finish128().as_bytes()
}

/// The digits of a record's date, as far as the day.
pub(crate) fn day_of(record: &Record) -> String {
    searchable(record.date().unwrap_or_default())
        .matches(|c: char| c.is_ascii_digit())
        .take(8)
        .collect()
}

/// The same for one game from any format, but not once it has comments, marks or variations:
/// those would be lost if it passed for the plain game.
fn fingerprint(record: &Record, players: [&str; 2]) -> [u8; 16] {
    let detail = |detail| searchable(record.header.detail(detail).unwrap_or_default());
    let is_noted = |node: NodeId| {
        record.notes(node).comment().is_some() || !record.notes(node).marks().is_empty()
    };
    let study = (record.has_variations() || record.walk().any(is_noted)).then_some(record);
    let game = (Record::new(record.game().clone()), record.result());
    hash(&(game, players, detail(Detail::Event), detail(Detail::Round), day_of(record), study))
}
