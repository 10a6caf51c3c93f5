//! Counts the mistakes and blunders that get a reason, and how often each reason would also fit a
//! good move, or the better move if the two are swapped.
//! `docs/coach.md` has the method and the figures.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use sanban_app::coach::{Label, Line, Reason, Review, Verdict};
use sanban_app::text::Lang;
use sanban_core::{Engine, Game, GameKind, GomokuRule, Limits, Rules, Stop};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// It says that a move is bad and not why, so it is not counted.
const ONLY_THE_RESULT: &str = "turns-result";

#[derive(Clone, Copy, ValueEnum)]
enum Played {
    Othello,
    Freestyle,
    Renju,
}

#[derive(Parser)]
struct Options {
    played: Played,
    /// The first game's seed, or its line in the transcripts
    first: usize,
    games: usize,
    /// Games to review, one a line, in place of games between levels 2 to 7
    #[arg(long)]
    transcripts: Option<PathBuf>,
    /// A folder in which to keep the engine's findings, so that only the reasons are worked out again
    #[arg(long)]
    keep: Option<PathBuf>,
    /// Print every mistake
    #[arg(long)]
    show: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let (mut engine, stop) = (Engine::with_memory(32 << 20), Stop::new());
    // For each reason: the mistakes, the good moves and the better moves that it is given for.
    let (mut counts, mut all) = (BTreeMap::<String, [usize; 3]>::new(), [0; 3]);
    for number in options.first..options.first + options.games {
        let review = options.review(number)?;
        for (ply, Verdict { label, played, best, .. }) in review.verdicts() {
            let pairs = match label {
                Label::Mistake | Label::Blunder => vec![(0, played, best), (2, best, played)],
                Label::Good => vec![(1, played, best)],
                _ => continue,
            };
            let mut game = review.game().clone();
            game.rewind(ply);
            for (column, one, other) in pairs {
                let reason = Reason::against(game.position(), one, other, &mut engine, &stop);
                all[column] += 1;
                reason.iter().for_each(|it| counts.entry(it.kind()).or_default()[column] += 1);
                if options.show && column == 0 {
                    show(&game, reason.as_ref(), [played, best]);
                }
            }
        }
    }
    let telling = || counts.iter().filter(|(kind, _)| *kind != ONLY_THE_RESULT);
    let sums =
        [("with a reason", [0, 1, 2].map(|at| telling().map(|it| it.1[at]).sum())), ("all", all)];
    println!("{:24} mistakes  good moves  better moves", "");
    for (kind, [mistakes, good, better]) in
        counts.iter().map(|(kind, &it)| (&**kind, it)).chain(sums)
    {
        println!("{kind:24} {mistakes:8} {good:11} {better:13}");
    }
    Ok(())
}

fn show(game: &Game, reason: Option<&Reason>, lines: [&Line; 2]) {
    let told = reason.map(|it| it.tell(Lang::En, &|point| game.rules().point_name(point)));
    println!("{}: {}", game.move_names().join(""), told.unwrap_or_default());
    for line in lines {
        let names: Vec<_> = line.moves().iter().map(|&it| game.rules().move_name(it)).collect();
        println!("  {:?} {}", line.value(), names.join(" "));
    }
}

impl Options {
    #[expect(clippy::disallowed_methods, reason = "this is a program, with files to use")]
    fn review(&self, number: usize) -> Result<Review> {
        let file = self.keep.as_ref().map(|folder| folder.join(format!("{number}.json")));
        if let Some(file) = file.as_ref().filter(|file| file.exists()) {
            return Ok(serde_json::from_str(&fs::read_to_string(file)?)?);
        }
        let mut review = Review::new(self.game(number)?, 0);
        review.complete_unhurried(&mut Engine::with_memory(32 << 20), &Stop::new());
        if let Some(file) = file {
            fs::write(file, serde_json::to_string(&review)?)?;
        }
        Ok(review)
    }

    fn game(&self, number: usize) -> Result<Game> {
        let rules = match self.played {
            Played::Othello => Rules::usual(GameKind::Othello),
            Played::Freestyle => Rules::usual(GameKind::Gomoku),
            Played::Renju => Rules::gomoku(15, GomokuRule::Renju, 2)?,
        };
        if let Some(file) = &self.transcripts {
            let text = fs::read_to_string(file)?;
            return Ok(Game::from_transcript(
                rules,
                text.lines().nth(number).ok_or("too few games")?,
            )?);
        }
        // Any six games have each level on each side, and any 36 every pairing.
        let levels = [number % 6, (number + number / 6) % 6].map(|it| format!("level{}", 2 + it));
        let (mut game, mut engine) = (Game::new(rules), Engine::with_memory(8 << 20));
        let limits = Limits::new().with_seed(number as u64);
        while let Some(seat) = game.to_move() {
            let level = levels[seat.index()].parse()?;
            let chosen = engine.think(game.position(), level, &limits, &Stop::new(), &mut |_| {});
            game.play(chosen.ok_or("no move")?.best())?;
        }
        Ok(game)
    }
}
