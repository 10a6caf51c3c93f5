mod openings;
mod probes;
pub mod puzzle_proofs;
pub mod reasons;

use sanban_core::{GameKind, GomokuRule, Rules};

use super::{Collection, Fact, Method, Profile, Scale, wrap};
use crate::session::Shape;

pub const PROFILE: Profile = Profile {
    shape: |_| Shape::Crossings,
    sample: "h8 h9 j10 i9 g9 i7 i8 g8 j8 k8 j9 j7 k7 i10 h7 g6",
    openings: openings::OPENINGS,
    names_openings: Rules::is_five_for_two,
    puzzles,
    lessons: lessons![
        "five",
        "fours",
        "threes",
        "two-threes",
        "four-three",
        "by-fours",
        "defending",
        "renju"
    ],
    scale: Scale::Chance,
    method: |position| {
        if position.rules().is_five_in_two_colours() { Method::Replies } else { Method::AllMoves }
    },
    nodes: 80_000,
    phases: |_| [10, 24],
    accuracies: &[],
    probes: probes::offered,
    probe: probes::run,
    praise: |position, best, _, _| wrap(Fact::Gomoku, reasons::praise(position, best)),
    blame: |position, played, best, engine, stop| {
        wrap(Fact::Gomoku, reasons::blame(position, played, best, engine, stop))
    },
};

fn puzzles() -> Vec<Collection> {
    let freestyle = Rules::usual(GameKind::Gomoku);
    let renju = Rules::gomoku(freestyle.size(), GomokuRule::Renju, 2).expect("Renju is for two");
    vec![
        ('g', freestyle, include_str!("freestyle-puzzles.txt")),
        ('r', renju, include_str!("renju-puzzles.txt")),
    ]
}
