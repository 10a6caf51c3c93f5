//! Wins by fours, the defences against them, and whole proofs.

use std::collections::VecDeque;
use std::time::Duration;

use sanban_core::{Colour, Engine, Limits, Move, Point, Position, Stop, Value};
use sanban_rules::gomoku::{Fours, Grid, win_by_fours};
use web_time::Instant;

use crate::coach::{Conclusion, Probe, Probed};

/// The positions for one search by fours that a person asked for, and for each of many.
const THOROUGH: usize = 20_000;
const QUICK: usize = 500;
const PROOF_TIME: Duration = Duration::from_secs(30);
const STEP_TIME: Duration = Duration::from_secs(10);

pub fn offered(position: &Position) -> &'static [Probe] {
    let applies = position.rules().colours() == 2 && position.stones().is_some();
    if applies { &[Probe::Fours, Probe::Defences, Probe::Proof] } else { &[] }
}

pub fn run(probe: Probe, position: &Position, engine: &mut Engine, stop: &Stop) -> Option<Probed> {
    let (stones, colour) = position.stones()?;
    Some(match probe {
        Probe::Defences => defences(stones, colour, stop),
        Probe::Proof => proof(position, engine, stop),
        Probe::Fours | Probe::Stable => match win_by_fours(stones, colour, None, THOROUGH) {
            Fours::Win(points) => Probed {
                conclusion: Conclusion::Found,
                lines: vec![points.iter().copied().map(Move::Place).collect()],
                points: points.into_iter().step_by(2).collect(),
            },
            Fours::NoWin => Conclusion::None.into(),
            Fours::Unknown => Conclusion::Unknown.into(),
        },
    })
}

fn defences(stones: &Grid, defender: Colour, stop: &Stop) -> Probed {
    let attacker = stones.next(defender);
    match win_by_fours(stones, attacker, None, THOROUGH) {
        Fours::Win(_) => {}
        Fours::NoWin => return Conclusion::NoThreat.into(),
        Fours::Unknown => return Conclusion::Unknown.into(),
    }
    let (mut points, mut is_sure) = (Vec::new(), true);
    let legal = stones.empty_points().filter(|&point| stones.foul(point, defender).is_none());
    for point in legal.take_while(|_| !stop.is_set()) {
        match attack_after(stones, point, defender) {
            Fours::Win(_) => {}
            Fours::NoWin => points.push(point),
            Fours::Unknown => is_sure = false,
        }
    }
    let conclusion = match (points.is_empty(), is_sure) {
        (false, true) => Conclusion::Found,
        (false, false) => Conclusion::Partly,
        (true, true) => Conclusion::None,
        (true, false) => Conclusion::Unknown,
    };
    Probed { points, ..conclusion.into() }
}

/// A four that leaves the threat standing once it is blocked only puts it off, and is no defence.
fn attack_after(stones: &Grid, point: Point, defender: Colour) -> Fours {
    let (attacker, after) = (stones.next(defender), stones.with(point, defender));
    if stones.wins_at(point, defender) {
        return Fours::NoWin;
    }
    match (win_by_fours(&after, attacker, None, QUICK), &after.fives_with(point)[..]) {
        (Fours::NoWin, &[block]) if after.foul(block, attacker).is_none() => {
            win_by_fours(&after.with(block, attacker), attacker, None, QUICK)
        }
        (attack, _) => attack,
    }
}

/// A defence that loses to fours alone is left out, unless all do: then the longest stands for them.
fn proof(position: &Position, engine: &mut Engine, stop: &Stop) -> Probed {
    let (deadline, mut lines) = (Instant::now() + PROOF_TIME, Vec::new());
    let (mut open, mut is_whole) = (VecDeque::from([(position.clone(), Vec::new())]), true);
    while let Some((position, mut line)) = open.pop_front() {
        if let Some(fours) = fours_of(&position) {
            lines.push([line, fours].concat());
            continue;
        }
        let time = deadline.saturating_duration_since(Instant::now()).min(STEP_TIME);
        let solved = (!time.is_zero() && !stop.is_set())
            .then(|| engine.solve(&position, &Limits::new().with_time(time), stop, &mut |_| {}));
        let Some(win) = solved.flatten().filter(|it| matches!(it.value(), Value::Win(_))) else {
            if line.is_empty() {
                return Conclusion::Unknown.into();
            }
            is_whole = false;
            lines.push(line);
            continue;
        };
        line.push(win.best());
        let after = position.after(win.best());
        let replies = after.legal_moves().into_iter().take_while(|_| !stop.is_set());
        let mut replies: Vec<_> = replies
            .map(|reply| (fours_of(&after.after(reply)).map(|it| it.len()), reply))
            .collect();
        replies.sort_by_key(|&(length, _)| std::cmp::Reverse(length.unwrap_or(usize::MAX)));
        let real = replies.iter().filter(|(length, _)| length.is_none()).count();
        for &(_, reply) in replies.iter().take(real.max(1)) {
            open.push_back((after.after(reply), [&line[..], &[reply]].concat()));
        }
    }
    let conclusion = if is_whole { Conclusion::Found } else { Conclusion::Partly };
    let points = lines.first().and_then(|line| line.first()?.target()).into_iter().collect();
    Probed { conclusion, points, lines }
}

fn fours_of(position: &Position) -> Option<Vec<Move>> {
    let (stones, colour) = position.stones()?;
    let Fours::Win(points) = win_by_fours(stones, colour, None, QUICK) else { return None };
    Some(points.into_iter().map(Move::Place).collect())
}
