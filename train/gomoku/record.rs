//! Self-play games on disk, one JSON object a line.

use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sanban_gomoku_engine::training::{Board, Cell, Score};
use sanban_rules::GomokuRule;
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    Freestyle,
    Standard,
    Renju,
}

impl Rule {
    pub fn of_game(self) -> GomokuRule {
        match self {
            Self::Freestyle => GomokuRule::Freestyle,
            Self::Standard => GomokuRule::Standard,
            Self::Renju => GomokuRule::Renju,
        }
    }

    pub fn board(self, size: usize) -> Board {
        Board::new(self.of_game(), size)
    }
}

/// Moves as `sanban` reads them.
pub fn transcript(cells: &[Cell], size: usize) -> String {
    let name = |cell: &Cell| format!("{}{}", char::from(b'a' + cell.x() as u8), size - cell.y());
    cells.iter().map(name).collect()
}

/// The cell played, and the search's best cells with their scores for the mover, best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn(pub usize, pub Vec<(usize, Score)>);

impl Turn {
    pub fn best(&self) -> (usize, Score) {
        self.1[0]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub version: u32,
    pub rule: Rule,
    pub size: usize,
    pub opening: Vec<usize>,
    pub turns: Vec<Turn>,
    /// 1 if Black won, -1 if White did, and 0 if neither had when the game ended.
    pub result: i32,
}

impl Game {
    /// The board after the opening.
    pub fn start(&self) -> Board {
        let mut board = self.rule.board(self.size);
        self.opening.iter().for_each(|&cell| board.play(Cell::from_index(cell)));
        board
    }

    fn parse(line: &str) -> Result<Self> {
        let game: Self = serde_json::from_str(line)?;
        ensure!(game.version == VERSION, "version {} is not known", game.version);
        ensure!((5..=26).contains(&game.size), "no board has size {}", game.size);
        ensure!(game.turns.iter().all(|turn| !turn.1.is_empty()), "a turn has no score");
        let mut cells: Vec<_> =
            game.turns.iter().map(|turn| turn.0).chain(game.opening.clone()).collect();
        cells.sort_unstable();
        let on_board = |cell: Cell| cell.x().max(cell.y()) < game.size;
        ensure!(
            cells.iter().all(|&cell| on_board(Cell::from_index(cell))),
            "a move is off the board"
        );
        ensure!(cells.windows(2).all(|pair| pair[0] != pair[1]), "a cell is played twice");
        Ok(game)
    }
}

/// The whole lines of a file, and their length in bytes. A run that was killed may have left half
/// a line after them. A missing file has none.
pub fn read(path: &Path) -> Result<(Vec<Game>, u64)> {
    let mut reader = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok((Vec::new(), 0)),
        file => BufReader::new(file.with_context(|| format!("cannot open {}", path.display()))?),
    };
    let (mut games, mut bytes, mut line) = (Vec::new(), 0, String::new());
    while reader.read_line(&mut line)? > 0 && line.ends_with('\n') {
        let place = || format!("{}, line {}", path.display(), games.len() + 1);
        games.push(Game::parse(&line).with_context(place)?);
        bytes += line.len() as u64;
        line.clear();
    }
    Ok((games, bytes))
}
