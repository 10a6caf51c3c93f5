//! What was played from a position, under any symmetry and order of moves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sanban_rules::{Game, Move, Position};
use serde::Serialize;

use crate::positions::{Keys, MoveCode, Visit, Winner, is_indexed};
use crate::search::Sieve;
use crate::{Error, Filter, GameId, Library};

/// Games without a result count in `games` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub games: usize,
    pub black_wins: usize,
    pub draws: usize,
    pub white_wins: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explored {
    /// The games that reached the position, also those that ended there.
    pub all: Tally,
    /// The most played first, as on the board asked about. Mirror images count as one.
    pub moves: Vec<(Move, Tally)>,
    /// The moves of variations and of the person's studies, each with how many records have it.
    pub studied: Vec<(Move, usize)>,
}

impl Explored {
    /// The moves that were played and then those that were only studied, with both counts.
    pub fn rows(&self) -> Vec<(Move, Tally, usize)> {
        let mut rows: Vec<_> =
            self.moves.iter().map(|&(played, tally)| (played, tally, 0)).collect();
        for &(played, records) in &self.studied {
            match rows.iter_mut().find(|row| row.0 == played) {
                Some(row) => row.2 = records,
                None => rows.push((played, Tally::default(), records)),
            }
        }
        rows
    }
}

impl Tally {
    fn count(&mut self, winner: Winner) {
        self.games += 1;
        self.black_wins += usize::from(winner == Winner::Black);
        self.draws += usize::from(winner == Winner::Neither);
        self.white_wins += usize::from(winner == Winner::White);
    }
}

impl Library {
    pub fn explore(&self, position: &Position, filter: &Filter) -> Result<Explored, Error> {
        let (mut all, mut by_code) = (Tally::default(), BTreeMap::<_, Tally>::new());
        let sieve = self.sieve(filter)?;
        self.visit(position, &sieve, |visit| {
            all.count(visit.winner);
            if let Some(code) = visit.next {
                by_code.entry(code).or_default().count(visit.winner);
            }
        })?;
        let mut records = BTreeMap::<_, usize>::new();
        for (_, next) in self.branches(position, &sieve)? {
            *records.entry(next).or_default() += 1;
        }
        // Of mirror images, the one furthest right and then highest stands for all, as f5 does.
        let mut points: Vec<_> = position.rules().points().collect();
        points.sort_by_key(|point| Reverse(point.column()));
        let keys = Keys::of(position);
        let moves = points.into_iter().map(Move::Place).chain([Move::Pass]);
        let coded = moves.map(|played| (played, keys.code(played)));
        let mut studied: Vec<_> = coded
            .clone()
            .filter_map(|(played, code)| Some((played, records.remove(&code)?)))
            .collect();
        let mut moves: Vec<_> =
            coded.filter_map(|(played, code)| Some((played, by_code.remove(&code)?))).collect();
        studied.sort_by_key(|&(_, records)| Reverse(records));
        moves.sort_by_key(|(_, tally)| Reverse(tally.games));
        Ok(Explored { all, moves, studied })
    }

    /// After how many plies a game last stood where another in the library has. If it is over,
    /// any that ends as it does is taken for the game itself.
    pub fn known_plies(&self, game: &Game, filter: &Filter) -> Result<Option<usize>, Error> {
        let sieve = self.sieve(filter)?;
        let count = |position: &Position| {
            let mut games = 0;
            self.visit(position, &sieve, |_| games += 1).map(|()| games)
        };
        let (mut game, itself) = (game.clone(), count(game.position())?);
        let itself = if game.to_move().is_none() { itself } else { 0 };
        for plies in (0..=game.moves().len()).rev() {
            game.rewind(plies);
            if count(game.position())? > itself {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    /// Each record that has the position off its game, with the move that it goes on with.
    pub(crate) fn branches(
        &self,
        position: &Position,
        sieve: &Sieve,
    ) -> Result<Vec<(GameId, MoveCode)>, Error> {
        if !is_indexed(position.rules()) {
            return Ok(Vec::new());
        }
        let mut found: Vec<(GameId, MoveCode)> = (self.database)
            .prepare("SELECT id, next FROM branches WHERE key = ?")?
            .query_map([Keys::of(position).key().whole()], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        found.retain(|&(game, _)| sieve.passes(game));
        Ok(found)
    }

    pub(crate) fn visit(
        &self,
        position: &Position,
        sieve: &Sieve,
        mut take: impl FnMut(Visit),
    ) -> Result<(), Error> {
        if !is_indexed(position.rules()) {
            return Ok(());
        }
        let key = Keys::of(position).key();
        let mut query = self
            .database
            .prepare("SELECT visits FROM positions WHERE bucket = ? ORDER BY rowid")?;
        let mut rows = query.query([key.bucket()])?;
        while let Some(row) = rows.next()? {
            let visits: Vec<u8> = row.get(0)?;
            let visits = visits.as_chunks().0.iter().filter_map(|packed| Visit::to(key, packed));
            visits.filter(|visit| sieve.passes(visit.game)).for_each(&mut take);
        }
        Ok(())
    }
}
