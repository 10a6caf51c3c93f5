//! Reasons between two seats, where every four must be answered.

use sanban_core::{Colour, Engine, Limits, Line, Move, Point, Position, Stop, Value};
use sanban_rules::gomoku::Grid;

use super::attack::Attack;
use super::fact::{Deed, Fact, Shape};
use super::{later, positional, threat_made};
use crate::coach::reason::Found;
use crate::coach::reason::balance::Balance;
use crate::positions::after;

/// Enough to prove that a double three wins, through a few fours played in spite.
const NODES: u64 = 4_000;
/// The plies by which a loss must be put off for the quicker one to be blamed.
const RESPITE: u16 = 4;
/// A move estimated above this may well win too, so it has missed nothing for certain.
const NEARLY_WON: f32 = 0.9;

pub fn praise(stones: &Grid, mover: Colour, at: Point, value: Value) -> Found<Fact> {
    let (other, made) = (stones.next(mover), stones.with(at, mover));
    if let Some(win) = Attack::starting_at(stones, mover, at) {
        return Some(win.told(Deed::Makes));
    }
    if let Some(five) = Attack::five(stones, other, at) {
        return Some(five.told(Deed::Stops));
    }
    let forced_win =
        || matches!(value, Value::Win(_)).then(|| Attack::forced_win(at).told(Deed::Makes));
    // A four only puts the opponent's threats off, so it is not said to stop them.
    if let Some(&block) = made.fives_with(at).first() {
        let is_in_time =
            has_open_three(&made, other) && made.with(block, other).fives(other).is_empty();
        let buys_time =
            || is_in_time.then(|| (Fact::BuysTime(block), made.four_behind(block, mover)));
        return forced_win().or_else(buys_time).or_else(|| threat_made(&made, mover, at));
    }
    let is_safe = Attack::is_ruled_out(&made, other);
    if is_safe && let Some(threes) = Attack::double_three(stones, mover, at) {
        return Some(threes.told(Deed::Makes));
    }
    if let Some(danger) = Attack::quickest(stones, other)
        && (is_safe || danger.shape == Shape::OpenFour && !has_open_three(&made, other))
    {
        return Some(danger.told(Deed::Stops));
    }
    if !is_safe {
        return forced_win();
    }
    let stops_threes = || {
        let threes = Attack::double_threes(stones, other).next()?;
        Attack::double_threes(&made, other).next().is_none().then(|| threes.told(Deed::Stops))
    };
    let threatens = || {
        let threat = Attack::quickest(&made, mover)?;
        Attack::is_ruled_out(stones, mover).then(|| threat.told(Deed::Threatens))
    };
    forced_win()
        .or_else(|| threat_made(&made, mover, at))
        .or_else(threatens)
        .or_else(stops_threes)
        .or_else(|| positional::praise(stones, mover, at))
}

/// Whether a colour could make an open four.
fn has_open_three(stones: &Grid, colour: Colour) -> bool {
    stones.gaps(colour, 3).into_iter().any(|at| {
        stones.with(at, colour).open_four(at).is_some() && stones.foul(at, colour).is_none()
    })
}

/// One of the two moves that are compared. It has no point if it is a pass.
struct Choice<'a> {
    at: Option<Point>,
    line: &'a Line,
    /// The board after it.
    stones: Grid,
}

/// The move that was played, beside the better one.
struct Comparison<'a> {
    position: &'a Position,
    stones: &'a Grid,
    mover: Colour,
    other: Colour,
    played: Choice<'a>,
    best: Choice<'a>,
}

pub fn blame<'a>(
    position: &'a Position,
    played: &'a Line,
    best: &'a Line,
    engine: &mut Engine,
    stop: &Stop,
) -> Found<Fact> {
    let (stones, mover) = position.stones()?;
    let [played, best] = [played, best].map(|line| {
        let at = line.first().target();
        Choice { at, line, stones: at.map_or_else(|| stones.clone(), |at| stones.with(at, mover)) }
    });
    let still_wins = matches!(played.line.value(), Value::Win(_))
        || played.at.is_some_and(|at| Attack::starting_at(stones, mover, at).is_some());
    if still_wins {
        return None;
    }
    let comparison =
        Comparison { position, stones, mover, other: stones.next(mover), played, best };
    (comparison.misses_fours())
        .or_else(|| comparison.allows_fours())
        .or_else(|| comparison.double_three(engine, stop))
        .or_else(|| comparison.forced_win())
        .or_else(|| comparison.initiative())
}

impl Comparison<'_> {
    fn misses_fours(&self) -> Found<Fact> {
        let is_four_ignored = !self.played.stones.fives(self.other).is_empty();
        let win = Attack::starting_at(self.stones, self.mover, self.best.at?)?;
        (!is_four_ignored).then(|| win.told(Deed::Misses))
    }

    fn allows_fours(&self) -> Found<Fact> {
        let Self { other, played, best, .. } = self;
        let attack = Attack::quickest(&played.stones, *other)?;
        let is_lost_anyway = match (best.line.value(), played.line.value()) {
            // Losing at once is worse than holding out, as it is in the review's verdict.
            (Value::Loss(later), Value::Loss(sooner @ ..=4)) => later < sooner + RESPITE,
            (value, _) => matches!(value, Value::Loss(_)),
        };
        let is_avoided = || !is_lost_anyway && self.is_calm(best);
        let is_mistake = match attack.shape {
            Shape::Five => best.stones.fives(*other).is_empty(),
            Shape::OpenFour => !has_open_three(&best.stones, *other) || is_avoided(),
            _ => is_avoided(),
        };
        is_mistake.then(|| attack.told(Deed::Allows))
    }

    fn double_three(&self, engine: &mut Engine, stop: &Stop) -> Found<Fact> {
        let Self { position, stones, mover, other, played, best } = self;
        let mut wins = |position: &Position, at| {
            let limits = Limits::new().with_nodes(NODES);
            let next = after(position, Move::Place(at));
            let proof = next.and_then(|next| engine.solve(&next, &limits, stop, &mut |_| {}));
            proof.is_some_and(|proof| matches!(proof.value(), Value::Loss(_)))
        };
        if let Some(threes) = Attack::double_three(stones, *mover, best.at?)
            && played.at.is_none_or(|at| Attack::double_three(stones, *mover, at).is_none())
            && wins(position, threes.at)
        {
            return Some(threes.told(Deed::Misses));
        }
        // An open three or a four of the mover's own would come before the opponent's threes.
        let is_avoided = has_open_three(&best.stones, *mover)
            || !best.stones.fives(*mover).is_empty()
            || Attack::double_threes(&best.stones, *other).next().is_none();
        if !is_avoided || matches!(best.line.value(), Value::Loss(_)) {
            return None;
        }
        let next = after(position, played.line.first())?;
        let mut threes = Attack::double_threes(&played.stones, *other).take(3);
        threes.find(|threes| wins(&next, threes.at)).map(|threes| threes.told(Deed::Allows))
    }

    fn forced_win(&self) -> Found<Fact> {
        match (self.best.line.value(), self.played.line.value()) {
            (Value::Win(_), Value::Unknown | Value::Estimate(NEARLY_WON..)) => None,
            (Value::Win(_), _) => Some(Attack::forced_win(self.best.at?).told(Deed::Misses)),
            (Value::Draw | Value::Estimate(_), Value::Loss(_)) => {
                let is_nearly_lost =
                    matches!(self.best.line.value(), Value::Estimate(guess) if guess < -NEARLY_WON);
                let reply = self.played.line.replies().first()?.target()?;
                (!is_nearly_lost).then(|| Attack::forced_win(reply).told(Deed::Allows))
            }
            _ => None,
        }
    }

    fn wastes_four(&self) -> Found<Fact> {
        let &[block] = &self.played.stones.fives_with(self.played.at?)[..] else { return None };
        let is_waste = self.best.stones.fives(self.mover).is_empty()
            && self.played.stones.fives(self.other).is_empty()
            && self.played.stones.foul(block, self.other).is_none();
        is_waste.then(|| (Fact::WastesFour(block), vec![block]))
    }

    fn wastes_three(&self) -> Found<Fact> {
        let Self { mover, other, played, best, .. } = self;
        let (at, block) = (played.at?, played.line.replies().first()?.target()?);
        let three = positional::three_at(&best.stones, *mover, at)?;
        let is_waste = played.stones.open_threes(at).len() == 1
            && played.stones.fives(*mover).is_empty()
            && !has_open_three(&played.stones.with(block, *other), *mover)
            && threat_made(&best.stones, *mover, best.at?).is_none()
            && self.is_calm(best);
        is_waste.then_some((Fact::WastesThree { block, better: best.at? }, three))
    }

    fn initiative(&self) -> Found<Fact> {
        let balance = later::balance(self.stones, self.mover, [self.played.line, self.best.line]);
        // A threat that is spent or allowed for something greater is no fault.
        let is_paid = balance.as_ref().is_some_and(Balance::is_paid);
        let plain =
            || self.wastes_four().or_else(|| self.groundwork()).or_else(|| self.wastes_three());
        let is_open =
            || self.is_calm(&self.best) && !matches!(self.best.line.value(), Value::Loss(_));
        ((!is_paid).then(plain).flatten())
            .or_else(|| self.breakthrough())
            .or_else(|| balance?.heaviest().filter(|_| is_open()))
    }

    /// The far end of a line may hold a slip, so its win is believed only if the value agrees.
    fn breakthrough(&self) -> Found<Fact> {
        let lines = [self.played.line, self.best.line];
        let [Value::Estimate(played), Value::Estimate(best)] = lines.map(Line::value) else {
            return None;
        };
        let of = |is_own| later::breakthrough(self.stones, self.mover, lines, is_own);
        let crosses = |mark: f32| played < mark && mark < best;
        (crosses(-NEARLY_WON).then(|| of(false)).flatten())
            .or_else(|| crosses(NEARLY_WON).then(|| of(true))?)
    }

    /// Whether the opponent has no win by fours after a move.
    fn is_calm(&self, choice: &Choice) -> bool {
        Attack::is_ruled_out(&choice.stones, self.other)
    }

    fn groundwork(&self) -> Found<Fact> {
        // While a win by fours hangs over the board, threes are beside the point.
        if !self.is_calm(&self.played) || !self.is_calm(&self.best) {
            return None;
        }
        let reply = self.played.line.replies().first().and_then(|reply| reply.target());
        positional::blame(self.stones, self.mover, self.played.at?, reply, self.best.at?)
    }
}
