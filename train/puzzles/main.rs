//! Makes and proves the puzzles in `crates/app/src/games`, from the engines' own games.
//! `docs/coach.md` has the recipe.

mod attack;
mod collection;
mod defence;
mod ending;
mod hounds;
mod middle_game;
mod searcher;
mod themes;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use sanban_core::{GameKind, GomokuRule, Rules};

use collection::Collection;

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Endings,
    Margins,
    MiddleGames,
    Freestyle,
    FreestyleDefences,
    Renju,
    RenjuDefences,
    Hounds,
}

/// Add puzzles to a collection, one a line: its grade, its goal, its themes and the moves that lead to it
#[derive(Parser)]
struct Options {
    kind: Kind,
    /// The collection. Its puzzles stay, since saves name them, and get their themes anew
    file: PathBuf,
    /// Puzzles wanted for each grade of each goal
    #[arg(long, default_value_t = 12)]
    each: usize,
    /// The most games to look through
    #[arg(long, default_value_t = 2_000)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

fn main() -> anyhow::Result<()> {
    let Options { kind, file, each, games, seed } = Options::parse();
    let seeds = (0..games).map(|game| u64::from(seed) << 32 | game);
    let rules = match kind {
        Kind::Endings | Kind::Margins | Kind::MiddleGames => Rules::usual(GameKind::Othello),
        Kind::Freestyle | Kind::FreestyleDefences => Rules::usual(GameKind::Gomoku),
        Kind::Renju | Kind::RenjuDefences => Rules::gomoku(attack::SIZE, GomokuRule::Renju, 2)?,
        Kind::Hounds => Rules::usual(GameKind::Hounds),
    };
    let mut collection = Collection::read(rules, &std::fs::read_to_string(&file)?, each)?;
    match kind {
        Kind::Endings => ending::collect("win", &mut collection, seeds),
        Kind::Margins => ending::collect("margin", &mut collection, seeds),
        Kind::MiddleGames => middle_game::collect(&mut collection, seeds),
        Kind::Freestyle | Kind::Renju => attack::collect(rules, &mut collection, seeds),
        Kind::FreestyleDefences | Kind::RenjuDefences => {
            defence::collect(rules, &mut collection, seeds)
        }
        Kind::Hounds => hounds::collect(&mut collection),
    }
    let mut text = Vec::new();
    collection.write(&mut text)?;
    Ok(std::fs::write(file, text)?)
}
