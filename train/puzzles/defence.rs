//! Gomoku positions in which exactly one move stops a win by fours.

use sanban_core::{Game, Limits, Move, Rules, Value};
use sanban_rules::gomoku::{Fours, win_by_fours};

use crate::attack::{PLAY_NODES, STONES, opening};
use crate::collection::{Collection, grade};
use crate::searcher::{Searcher, most_even, wins};

/// A small part of what the judge may look at.
const MOST_POSITIONS: usize = 500;
const STEPS: [f32; 4] = [2.0, 3.0, 4.0, 6.0];
/// A defence after which the engine gives less than this only puts the loss off.
const HOPELESS: f32 = -0.8;
/// So does one after which this proves a win that the estimate missed.
const PROOF: Limits = Limits::new().with_nodes(1_000_000);

pub fn collect(rules: Rules, collection: &mut Collection, seeds: impl Iterator<Item = u64>) {
    collection.fill(&["defend"], seeds, |seed, collection| search_game(rules, seed, collection));
}

/// Plays a game, and keeps its first defence that is wanted.
fn search_game(rules: Rules, seed: u64, collection: &mut Collection) -> Option<()> {
    let (mut game, mut searcher) = (opening(rules, seed), Searcher::new());
    let play = Limits::new().with_nodes(PLAY_NODES[seed as usize % PLAY_NODES.len()]).with_lines(2);
    while game.moves().len() <= *STONES.end() {
        if STONES.contains(&game.moves().len())
            && let Some((answer, fours)) = only_defence(&game)
            && let grade = grade(fours as f32, STEPS)
            && collection.wants(grade, "defend")
            && let [attack, ..] = &searcher
                .think(&game.position().after(answer), Limits::new().with_nodes(60_000))[..]
            && matches!(attack.value(), Value::Estimate(value) if -value > HOPELESS)
            && !searcher.solve(&game.position().after(answer), PROOF).iter().any(wins)
            && collection.add(grade, "defend", None, &game)
        {
            return Some(());
        }
        game.play(most_even(&searcher.think(game.position(), play))?).ok()?;
    }
    None
}

/// The defence, and the most fours that it takes to refute another move. The defender has no four
/// to put the question off with.
fn only_defence(game: &Game) -> Option<(Move, usize)> {
    let (stones, defender) = game.position().stones()?;
    let attack = |now| win_by_fours(&now, stones.next(defender), None, MOST_POSITIONS);
    let Fours::Win(threat) = attack(stones.clone()) else { return None };
    if !stones.gaps(defender, 3).is_empty() || !stones.fives(defender).is_empty() {
        return None;
    }
    // Two defences are soonest found near the threat.
    let mut points: Vec<_> =
        game.position().legal_moves().into_iter().filter_map(Move::target).collect();
    points.sort_by_key(|point| threat.iter().map(|it| it.distance(*point)).min());
    let (mut answer, mut fours) = (None, 0);
    for point in points {
        match attack(stones.with(point, defender)) {
            Fours::Win(path) => fours = fours.max(path.len().div_ceil(2)),
            Fours::NoWin if answer.is_none() => answer = Some(Move::Place(point)),
            _ => return None,
        }
    }
    Some((answer?, fours))
}
