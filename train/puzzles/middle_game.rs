//! Othello positions in which exactly one move wins a corner, or forces a pass, within a few moves.

use sanban_app::coach::values::number;
use sanban_app::coach::{Puzzle, Ruling};
use sanban_app::positions::empties;
use sanban_core::{Engine, Game, GameKind, Limits, Move, Opponent, Rules, Stop};

use crate::collection::{Collection, grade};
use crate::ending::{RANDOM_PLIES, obvious_move};
use crate::searcher::Searcher;

const EMPTIES: std::ops::RangeInclusive<usize> = 20..=46;
const STEPS: [f32; 4] = [6.0, 7.25, 8.5, 9.5];
/// A prize that costs more discs than this, beside the engine's choice, would teach a bad habit.
const FAIR_PRICE: f32 = 2.0;

pub fn collect(collection: &mut Collection, seeds: impl Iterator<Item = u64>) {
    collection.fill(&["corner", "pass"], seeds, search_game);
}

/// Plays a game between a weak level and a better one, and keeps its first position that is wanted.
fn search_game(seed: u64, collection: &mut Collection) -> Option<()> {
    let (mut game, mut searcher) = (Game::new(Rules::usual(GameKind::Othello)), Searcher::new());
    let levels = [2 + seed % 4, 2 + seed / 4 % 4].map(|level| Opponent::at_level(level as u8));
    while empties(game.position()) >= *EMPTIES.start() {
        for goal in ["pass", "corner"] {
            if EMPTIES.contains(&empties(game.position()))
                && collection.wants_any(goal)
                && let Some((moves, answer)) = only_way(&game, goal)
                && let grade = grade(effort(&game, moves, answer), STEPS)
                && collection.wants(grade, goal)
                && is_sound(&game, answer, &mut searcher)
                && collection.add(grade, goal, Some(moves), &game)
            {
                return Some(());
            }
        }
        let is_opening = game.moves().len() < RANDOM_PLIES;
        let opponent = if is_opening { Opponent::RANDOM } else { levels[game.to_move()?.index()] };
        game.play(searcher.choose(game.position(), opponent, seed)?).ok()?;
    }
    None
}

/// The fewest moves that reach a goal, two or three, if one of four or more first moves does.
fn only_way(game: &Game, goal: &str) -> Option<(u16, Move)> {
    let (engine, stop) = (&mut Engine::new(), &Stop::new());
    let choices = Some(game.position().legal_moves()).filter(|moves| moves.len() >= 4)?;
    let (moves, puzzle, answer) = (1..=3).find_map(|moves| {
        let puzzle = Puzzle::draft(game.clone(), &format!("{goal}{moves}"))?;
        puzzle.next_move(&[], engine, stop).map(|answer| (moves, puzzle, answer))
    })?;
    let is_wrong = |played| matches!(puzzle.judge(&[], played, engine, stop), Ruling::Wrong { .. });
    (moves > 1 && choices.into_iter().filter(|&it| it != answer).all(is_wrong))
        .then_some((moves, answer))
}

/// One for each ply to be read, the bits of luck in the first move, and one unless that is obvious.
fn effort(game: &Game, moves: u16, answer: Move) -> f32 {
    let luck = (game.position().legal_moves().len() as f32).log2();
    f32::from(2 * moves - 1) + luck + f32::from(obvious_move(game.position()) != Some(answer))
}

fn is_sound(game: &Game, answer: Move, searcher: &mut Searcher) -> bool {
    let lines = searcher.think(game.position(), Limits::new().with_nodes(200_000).with_lines(3));
    let own = lines.iter().find(|line| line.first() == answer);
    own.is_some_and(|own| number(own.value()) >= number(lines[0].value()) - FAIR_PRICE)
}
