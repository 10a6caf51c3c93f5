mod openings;
pub mod prize;
pub mod reasons;
mod stable;

use sanban_core::{GameKind, Position, Rules};

use super::{Fact, Method, Profile, Scale, wrap};
use crate::coach::{Conclusion, Probe, Probed};
use crate::positions::empties;
use crate::session::Shape;

pub const PROFILE: Profile = Profile {
    shape: |_| Shape::Squares,
    sample: "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6",
    openings: openings::OPENINGS,
    names_openings: |rules| rules.size() == 8,
    puzzles: || vec![('o', Rules::usual(GameKind::Othello), include_str!("puzzles.txt"))],
    lessons: lessons![
        "flipping",
        "corners",
        "x-squares",
        "stable",
        "mobility",
        "walls",
        "edges",
        "parity",
        "counting"
    ],
    scale: Scale::Discs,
    method,
    nodes: 1_000_000,
    phases: |rules| [1, 2].map(|thirds| thirds * (usize::from(rules.size()).pow(2) - 4) / 3),
    accuracies: &[47.0, 58.0, 69.0, 74.0, 79.0, 86.0, 93.0, 96.0, 98.0],
    probes: |_| &[Probe::Stable],
    probe: |_, position, _, _| {
        Some(Probed { points: stable::discs(position), ..Conclusion::Found.into() })
    },
    praise: |position, best, _, _| wrap(Fact::Othello, reasons::praise(position, best)),
    blame: |position, played, best, engine, stop| {
        wrap(Fact::Othello, reasons::blame(position, played, best, engine, stop))
    },
};

fn method(position: &Position) -> Method {
    // The other sizes have a slower solver.
    let solvable = if position.rules().size() == 8 { 22 } else { 14 };
    if empties(position) <= solvable { Method::Solve } else { Method::AllMoves }
}
