//! A library of games in one SQLite file, searched by name and by position.
//!
//! `docs/library.md` describes the file. Games come in by [`Import`], and are found by a [`Filter`].

mod explorer;
mod import;
mod players;
mod positions;
mod saves;
mod search;

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB, TransactionBehavior};
use sanban_formats::{Record, RecordError};

pub use explorer::{Explored, Tally};
pub use import::{Added, Import, title_of};
pub use players::{Career, Played, Whose, is_played_by, seat_of};
pub use positions::is_indexed;
pub use saves::{Origin, Save};
pub use search::{Filter, searchable};

/// What takes the file from each version to the next. They are never changed, only added to.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        fingerprint BLOB NOT NULL UNIQUE,
        origin INTEGER NOT NULL,
        game TEXT NOT NULL,
        black TEXT NOT NULL,
        white TEXT NOT NULL,
        other_words TEXT NOT NULL
    );
    CREATE TABLE records (id INTEGER PRIMARY KEY, outline TEXT, json TEXT NOT NULL);
    CREATE TABLE positions (bucket INTEGER NOT NULL, visits BLOB NOT NULL);
    CREATE INDEX buckets ON positions (bucket);
    CREATE TABLE branches (key INTEGER, id INTEGER, next INTEGER, PRIMARY KEY (key, id, next))
        WITHOUT ROWID;
    CREATE INDEX trees ON branches (id);
    CREATE TABLE saves (name TEXT PRIMARY KEY, id INTEGER NOT NULL, own_seat INTEGER);
    CREATE INDEX saved ON saves (id);
    CREATE TABLE reviews (moves BLOB PRIMARY KEY, verdicts TEXT NOT NULL);
"];

/// A game's number, which is never given to another.
pub type GameId = u32;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("version {found} is newer than {known}")]
    Newer { found: u32, known: u32 },
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
}

pub struct Library {
    database: Connection,
}

impl Library {
    /// Opens the file, or makes it. Any number of programs may have it open.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let mut database = Connection::open(path)?;
        database.busy_timeout(Duration::from_secs(30))?;
        let version = |database: &Connection| {
            let known = MIGRATIONS.len() as u32;
            match database.pragma_query_value(None, "user_version", |row| row.get(0))? {
                found if found > known => Err(Error::Newer { found, known }),
                found => Ok(found as usize),
            }
        };
        if version(&database)? < MIGRATIONS.len() {
            // With a log ahead of the file, searches go on during an import.
            database.pragma_update(None, "journal_mode", "wal")?;
            let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            MIGRATIONS[version(&change)?..]
                .iter()
                .try_for_each(|step| change.execute_batch(step))?;
            change.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
            change.commit()?;
        }
        // In kilobytes: room for the index of half a million fingerprints.
        database.pragma_update(None, "cache_size", -32_000)?;
        Ok(Self { database })
    }

    /// The next games that were imported, each with its record as JSON.
    pub fn added_after(&self, last: GameId, most: usize) -> Result<Vec<(GameId, String)>, Error> {
        let mut query = self.database.prepare(
            "SELECT id, CAST(json AS TEXT) FROM games JOIN records USING (id)
             WHERE id > ? AND origin = 0 ORDER BY id LIMIT ?",
        )?;
        let games = query.query_map([last, most as u32], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(games.collect::<Result<_, _>>()?)
    }

    pub fn record(&self, id: GameId) -> Result<Record, Error> {
        let json = self.database.blob_open(MAIN_DB, "records", "json", id.into(), true)?;
        Ok(Record::read_json(json)?)
    }

    /// A record without its variations, which may be a great many.
    pub fn outline(&self, id: GameId) -> Result<Record, Error> {
        outline(&self.database, id)
    }
}

fn outline(database: &Connection, id: GameId) -> Result<Record, Error> {
    let query = "SELECT coalesce(outline, json) FROM records WHERE id = ?";
    let json: String = database.query_row(query, [id], |row| row.get(0))?;
    Ok(Record::from_json(&json)?)
}
