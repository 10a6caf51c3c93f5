//! What many games say about one player. `docs/library.md#insights` has the rules in words.

use std::cmp::Reverse;

use sanban_core::{Colour, Game, GameKind, Seat};
use serde::Serialize;

use super::{GameResult, Label, Opening, Review, Score, Standing, Theme, Verdict};
use crate::games::profile;

/// With fewer reviewed games than this, no conclusion is drawn.
pub const ENOUGH_GAMES: usize = 5;
/// A kind of mistake, or an opening's results, is taken for a habit once seen in so many games.
const HABIT: usize = 3;
/// The games whose accuracy is averaged for a level.
const FORM: usize = 10;

/// One of the player's games.
pub struct Outing {
    pub game: Game,
    pub seat: Seat,
    pub score: Option<Score>,
    /// The result as the person's progress has it, if the game counted for their level.
    pub rated: Option<GameResult>,
    /// A whole one, or none.
    pub review: Option<Review>,
}

pub struct Insights {
    /// For each game, in their order.
    pub accuracies: Vec<Option<f32>>,
    pub levels: Vec<Option<u8>>,
    /// Whether the levels follow results against Sanban's, and not accuracy.
    pub is_rated: bool,
    pub reviewed: usize,
    /// The opening, the middle game and the ending.
    pub phases: [Phase; 3],
    /// As Black and as White.
    pub colours: [Results; 2],
    /// The most played first.
    pub openings: Vec<(Opening, Colour, Results)>,
    /// The commonest first.
    pub habits: Vec<Habit>,
    pub weakness: Option<Weakness>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Phase {
    /// Those in which there was a choice that mattered.
    pub moves: usize,
    /// The mean, in the units of [`Verdict::loss`].
    pub loss: f32,
    /// With blunders.
    pub mistakes: usize,
}

/// A game without a result counts in `games` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// The mistakes and blunders whose reasons have one theme, and the games that they were made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Habit {
    pub theme: Theme,
    pub mistakes: usize,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    Opening(Opening, Colour, Results),
    Habit(Habit),
    /// Nothing keeps coming back.
    Scattered,
}

impl Outing {
    pub fn colour(&self) -> Colour {
        self.game.position().colour_of(self.seat)
    }

    fn own_verdicts(&self) -> impl Iterator<Item = (usize, &Verdict)> {
        let all = self.review.iter().flat_map(Review::verdicts);
        all.filter(|(_, verdict)| verdict.seat == self.seat)
    }
}

impl Results {
    fn count(&mut self, score: Option<Score>) {
        self.games += 1;
        self.wins += usize::from(score == Some(Score::Win));
        self.draws += usize::from(score == Some(Score::Draw));
        self.losses += usize::from(score == Some(Score::Loss));
    }

    /// Whether at most a third of the points came from enough games.
    const fn is_poor(self) -> bool {
        let decided = self.wins + self.draws + self.losses;
        decided >= HABIT && 3 * (2 * self.wins + self.draws) <= 2 * decided
    }
}

impl Insights {
    /// From games of one kind, the earliest first.
    pub fn of(kind: GameKind, games: &[Outing]) -> Self {
        let accuracy = |game: &Outing| game.review.as_ref()?.accuracy(game.seat);
        let accuracies: Vec<_> = games.iter().map(accuracy).collect();
        let is_rated = games.iter().filter(|game| game.rated.is_some()).count() >= ENOUGH_GAMES;
        let (mut colours, mut openings) = ([Results::default(); 2], Vec::new());
        for game in games {
            colours[usize::from(game.colour() != Colour::BLACK)].count(game.score);
            let Some(opening) = Opening::of(&game.game) else { continue };
            let known = openings
                .iter()
                .position(|&(it, colour, _)| (it, colour) == (opening, game.colour()));
            let index = known.unwrap_or(openings.len());
            openings.extend(known.is_none().then(|| (opening, game.colour(), Results::default())));
            openings[index].2.count(game.score);
        }
        openings.sort_by_key(|(.., results)| Reverse(results.games));
        let mut insights = Self {
            levels: if is_rated { by_results(games) } else { by_accuracy(kind, &accuracies) },
            accuracies,
            is_rated,
            reviewed: games.iter().filter(|game| game.review.is_some()).count(),
            phases: phases(kind, games),
            colours,
            openings,
            habits: habits(kind, games),
            weakness: None,
        };
        insights.weakness = (insights.reviewed >= ENOUGH_GAMES).then(|| insights.weakest());
        insights
    }

    /// An opening is blamed only if the opening is also where most is lost.
    fn weakest(&self) -> Weakness {
        let starts_badly = self.phases[1..].iter().all(|later| self.phases[0].loss > later.loss);
        let poor = self.openings.iter().find(|(.., results)| starts_badly && results.is_poor());
        if let Some(&(opening, colour, results)) = poor {
            return Weakness::Opening(opening, colour, results);
        }
        let habit = self.habits.iter().find(|habit| habit.games >= HABIT);
        habit.copied().map_or(Weakness::Scattered, Weakness::Habit)
    }
}

fn phases(kind: GameKind, games: &[Outing]) -> [Phase; 3] {
    let mut phases = [Phase::default(); 3];
    for game in games {
        let ends = (profile(kind).phases)(game.game.rules());
        for (ply, verdict) in game.own_verdicts().filter(|(_, it)| it.severity.is_some()) {
            let phase = &mut phases[ends.partition_point(|&end| end <= ply)];
            phase.moves += 1;
            phase.loss += (verdict.loss() - phase.loss) / phase.moves as f32;
            phase.mistakes += usize::from(verdict.label >= Label::Mistake);
        }
    }
    phases
}

fn habits(kind: GameKind, games: &[Outing]) -> Vec<Habit> {
    let habit = |theme| {
        let is_such = |verdict: &Verdict| {
            verdict.label >= Label::Mistake
                && verdict.reason.as_ref().is_some_and(|it| it.theme() == theme)
        };
        let counts =
            games.iter().map(|game| game.own_verdicts().filter(|(_, it)| is_such(it)).count());
        Habit {
            theme,
            mistakes: counts.clone().sum(),
            games: counts.filter(|&count| count > 0).count(),
        }
    };
    let mut habits: Vec<_> = Theme::all(kind).map(habit).filter(|it| it.mistakes > 0).collect();
    habits.sort_by_key(|habit| Reverse((habit.mistakes, habit.games)));
    habits
}

fn by_results<'a>(games: &'a [Outing]) -> Vec<Option<u8>> {
    // Earlier results have faded to nothing.
    const LATEST: usize = 100;
    let mut results = Vec::new();
    let after = |game: &'a Outing| {
        results.push(game.rated.as_ref()?);
        Some(Standing::of(&results[results.len().saturating_sub(LATEST)..])?.level)
    };
    games.iter().map(after).collect()
}

/// After each reviewed game, the level whose own accuracy is nearest to that of the latest few.
fn by_accuracy(kind: GameKind, accuracies: &[Option<f32>]) -> Vec<Option<u8>> {
    let mut known = Vec::new();
    let after = |accuracy: &Option<f32>| {
        known.push((*accuracy)?);
        let latest = &known[known.len().saturating_sub(FORM)..];
        let mean = latest.iter().sum::<f32>() / latest.len() as f32;
        let distances =
            (1..).zip(profile(kind).accuracies).map(|(level, own)| (level, (own - mean).abs()));
        let (level, _) = distances.min_by(|one, other| one.1.total_cmp(&other.1))?;
        (latest.len() >= ENOUGH_GAMES).then_some(level)
    };
    accuracies.iter().map(after).collect()
}

#[cfg(test)]
mod tests {
    use sanban_core::{Line, Rules, Value};

    use super::*;

    /// A Tiger as Black, in which each of Black's moves lost so many discs.
    fn tiger(loss: f32, score: Score, against: Option<u8>) -> Outing {
        let rules = Rules::usual(GameKind::Othello);
        let game = Game::from_transcript(rules, "f5d6c3d3c4").unwrap();
        let mut review = Review::new(game.clone(), 0);
        for (ply, (&played, &seat)) in game.moves().iter().zip(game.movers()).enumerate() {
            let line = |played, value| Line::after(played, &[], Value::Estimate(value));
            let (played, best) = (line(played, -loss), line(sanban_core::Move::Pass, 0.0));
            review.add(ply, Verdict::new(&rules, seat, played, best, false));
        }
        let rated = against.map(|level| GameResult {
            game: rules.kind(),
            level,
            result: score,
            id: String::new(),
        });
        Outing { game, seat: Seat::FIRST, score: Some(score), rated, review: Some(review) }
    }

    fn insights(count: usize, game: impl Fn(usize) -> Outing) -> Insights {
        Insights::of(GameKind::Othello, &(0..count).map(game).collect::<Vec<_>>())
    }

    #[test]
    fn an_opening_is_blamed_only_after_enough_games_that_went_badly() {
        let weakness = |count, wins| {
            insights(count, |number| {
                tiger(4.0, if number < wins { Score::Win } else { Score::Loss }, None)
            })
            .weakness
        };
        assert_eq!((weakness(4, 0), weakness(6, 3)), (None, Some(Weakness::Scattered)));
        let Some(Weakness::Opening(opening, Colour::BLACK, results)) = weakness(6, 2) else {
            panic!()
        };
        assert_eq!((&*opening.name(crate::text::Lang::En), results.losses), ("Tiger", 4));
    }

    #[test]
    fn the_level_follows_results_where_there_are_any_and_otherwise_accuracy() {
        let improving =
            insights(20, |number| tiger(if number < 10 { 9.0 } else { 0.0 }, Score::Loss, None));
        assert_eq!([3, 9, 19].map(|game| improving.levels[game]), [None, Some(1), Some(9)]);
        let Phase { moves, loss, mistakes } = improving.phases[0];
        assert_eq!((moves, (10.0 * loss).round(), mistakes), (60, 45.0, 30));
        let beaten = insights(6, |_| tiger(0.0, Score::Loss, Some(1)));
        assert_eq!((beaten.is_rated, beaten.levels[5]), (true, Some(1)));
    }
}
