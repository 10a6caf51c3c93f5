use sanban_core::Point;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::later::Count;
use crate::coach::Theme;
use crate::coach::reason::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fact {
    WipesOut,
    TakesCorner,
    ForcesPass,
    WinsCorner(Point),
    GuardsCorner(Point),
    SecuresEdge(usize),
    LastInRegion,
    /// The opponent's moves, which no other move makes fewer.
    LimitsMoves(usize),
    QuietMove,
    Exact(i16),

    MissesWipeOut(Point),
    AllowsWipeOut(Point),
    MissesForcedWipeOut(Point),
    AllowsForcedWipeOut(Point),
    GivesCorner(Point),
    MissesCorner(Point),
    LosesCorner {
        reply: Point,
        corner: Point,
    },
    MissesPass(Point),
    AllowsPass(Point),
    MissesEdge {
        better: Point,
        discs: usize,
    },
    GivesEdge {
        reply: Point,
        discs: usize,
    },
    LosesRegion(Point),
    TurnsResult {
        from: i16,
        to: i16,
    },
    XSquare(Point),
    CSquare(Point),
    FewMoves {
        reply: Point,
        left: usize,
        better: Point,
        kept: usize,
    },
    OpensMoves {
        given: usize,
        better: Point,
        instead: usize,
    },
    BuildsWall {
        flipped: usize,
        better: Point,
        instead: usize,
    },

    // Along the two lines.
    CornerFalls {
        corner: Point,
        better: Point,
    },
    ForgoesCorner {
        corner: Point,
        better: Point,
    },
    /// The mover's count, or else the opponent's, after so many plies, this move included.
    Later {
        count: Count,
        is_own: bool,
        plies: usize,
        left: usize,
        better: Point,
        instead: usize,
    },
    /// The mover has to pass only after this move, or else the opponent only after the better one.
    LaterPass {
        is_own: bool,
        better: Point,
    },
    /// The mover's discs on an edge when the game is over.
    LosesEdge {
        ends: [Point; 2],
        left: usize,
        better: Point,
        instead: usize,
    },
    LosesLastMove(Point),
    /// The regions whose last squares the mover and the opponent fill.
    LosesParity {
        left: [usize; 2],
        better: Point,
        instead: [usize; 2],
    },
}

impl Fact {
    /// The names are a promise: `docs/coach.md` lists them.
    pub fn kind(self) -> &'static str {
        match self {
            Self::MissesForcedWipeOut(_) => "misses-wipe-out",
            Self::AllowsForcedWipeOut(_) => "allows-wipe-out",
            Self::Later { count, is_own, .. } => match count {
                Count::Moves | Count::SafeMoves if is_own => "moves-run-out",
                Count::Moves | Count::SafeMoves => "frees-moves",
                Count::QuietMoves => "fewer-quiet-moves",
                Count::Wall if is_own => "wall-grows",
                Count::Wall => "breaks-wall",
                Count::OddRegions => "odd-regions",
                Count::Anchored => "fewer-stable-discs",
                Count::Stable => "stable-area",
                Count::Corners => "corner-access",
            },
            _ => self.into(),
        }
    }

    pub const fn theme(self) -> Theme {
        match self {
            Self::TakesCorner
            | Self::WinsCorner(_)
            | Self::GuardsCorner(_)
            | Self::GivesCorner(_)
            | Self::MissesCorner(_)
            | Self::LosesCorner { .. }
            | Self::CornerFalls { .. }
            | Self::ForgoesCorner { .. } => Theme::Corner,
            Self::XSquare(_) => Theme::XSquare,
            Self::CSquare(_) => Theme::CSquare,
            Self::WipesOut
            | Self::MissesWipeOut(_)
            | Self::AllowsWipeOut(_)
            | Self::MissesForcedWipeOut(_)
            | Self::AllowsForcedWipeOut(_)
            | Self::ForcesPass
            | Self::MissesPass(_)
            | Self::AllowsPass(_)
            | Self::LaterPass { .. }
            | Self::LimitsMoves(_)
            | Self::FewMoves { .. }
            | Self::OpensMoves { .. } => Theme::Mobility,
            Self::QuietMove | Self::BuildsWall { .. } => Theme::Wall,
            Self::SecuresEdge(_)
            | Self::MissesEdge { .. }
            | Self::GivesEdge { .. }
            | Self::LosesEdge { .. } => Theme::Edge,
            Self::LastInRegion
            | Self::LosesRegion(_)
            | Self::LosesLastMove(_)
            | Self::LosesParity { .. } => Theme::Parity,
            Self::Exact(_) | Self::TurnsResult { .. } => Theme::Counting,
            Self::Later { count, .. } => match count {
                Count::Moves | Count::SafeMoves => Theme::Mobility,
                Count::Wall | Count::QuietMoves => Theme::Wall,
                Count::OddRegions => Theme::Parity,
                Count::Anchored | Count::Stable => Theme::Edge,
                Count::Corners => Theme::Corner,
            },
        }
    }

    pub const fn is_about_lines(self) -> bool {
        matches!(
            self,
            Self::CornerFalls { .. }
                | Self::ForgoesCorner { .. }
                | Self::Later { .. }
                | Self::LaterPass { .. }
                | Self::LosesEdge { .. }
                | Self::LosesLastMove(_)
                | Self::LosesParity { .. }
        )
    }

    pub fn tell(self, words: &Words) -> String {
        let &Words { lang, mover, other, name, .. } = words;
        match self {
            Self::CornerFalls { corner, better } => {
                lang.corner_falls(other, &name(corner), &words.better(better))
            }
            Self::ForgoesCorner { corner, better } => {
                lang.forgoes_corner(mover, &name(corner), &words.better(better))
            }
            Self::Later { count, is_own, plies, left, better, instead } => {
                let side = if is_own { mover } else { other };
                let state = match count {
                    Count::Moves => lang.has_places(side, left),
                    Count::SafeMoves => lang.has_safe_places(side, left),
                    Count::QuietMoves => lang.has_quiet_moves(side, left),
                    Count::OddRegions => lang.has_odd_regions(side, left),
                    Count::Wall => lang.has_wall(side, left),
                    Count::Anchored => lang.has_anchored(side, left),
                    Count::Corners => lang.has_corners(side, left),
                    Count::Stable => lang.has_stable(side, left),
                };
                words.later(plies, &state, better, instead)
            }
            Self::LaterPass { is_own: true, better } => {
                lang.passes_later(mover, &words.better(better))
            }
            Self::LaterPass { better, .. } => lang.spares_pass(other, &words.better(better)),
            Self::LosesEdge { ends: [from, to], left, better, instead } => {
                lang.loses_edge(mover, left, &name(from), &name(to), &words.better(better), instead)
            }
            Self::LosesLastMove(better) => {
                lang.loses_last_move(mover, other, &words.better(better))
            }
            Self::LosesParity { left: [own, others], better, instead: [kept, given] } => {
                let instead = lang.and_counts(kept, given);
                lang.loses_parity(mover, own, other, others, &words.better(better), &instead)
            }
            Self::WipesOut => lang.wipes_out(other),
            Self::TakesCorner => lang.takes_corner(),
            Self::ForcesPass => lang.forces_pass(mover, other),
            Self::WinsCorner(corner) => lang.wins_corner(mover, other, &name(corner)),
            Self::GuardsCorner(corner) => lang.guards_corner(other, &name(corner)),
            Self::SecuresEdge(discs) => lang.secures_edge(discs),
            Self::LastInRegion => lang.last_in_region(other),
            Self::LimitsMoves(moves) => lang.limits_moves(other, &lang.squares_to_play(moves)),
            Self::QuietMove => lang.quiet_move(other),
            Self::Exact(margin) => lang.ends_exactly(mover, &lang.final_margin(margin)),
            Self::MissesWipeOut(better) => lang.misses_wipe_out(other, &name(better)),
            Self::AllowsWipeOut(reply) => lang.allows_wipe_out(mover, other, &name(reply)),
            Self::MissesForcedWipeOut(better) => lang.misses_forced_wipe_out(other, &name(better)),
            Self::AllowsForcedWipeOut(reply) => {
                lang.allows_forced_wipe_out(mover, other, &name(reply))
            }
            Self::GivesCorner(corner) => lang.gives_corner(other, &name(corner)),
            Self::MissesCorner(corner) => lang.misses_corner(&name(corner)),
            Self::LosesCorner { reply, corner } => {
                lang.loses_corner(mover, other, &name(reply), &name(corner))
            }
            Self::MissesPass(better) => lang.misses_pass(other, &name(better)),
            Self::AllowsPass(reply) => lang.allows_pass(mover, other, &name(reply)),
            Self::MissesEdge { better, discs } => lang.misses_edge(&name(better), discs),
            Self::GivesEdge { reply, discs } => lang.gives_edge(other, &name(reply), discs),
            Self::LosesRegion(last) => lang.loses_region(other, &name(last)),
            Self::TurnsResult { from, to } => {
                lang.turns_result(&lang.final_margin(from), &lang.final_margin(to))
            }
            Self::XSquare(corner) => lang.x_square(&name(corner)),
            Self::CSquare(corner) => lang.c_square(&name(corner)),
            Self::FewMoves { reply, left, better, kept } => {
                let left = lang.squares_to_play(left);
                if reply == better {
                    lang.few_moves_unless_first(mover, other, &name(reply), &left, kept)
                } else {
                    lang.few_moves(mover, other, &name(reply), &left, &words.better(better), kept)
                }
            }
            Self::OpensMoves { given, better, instead } => {
                lang.opens_moves(other, given, &words.better(better), instead)
            }
            Self::BuildsWall { flipped, better, instead: 0 } => {
                lang.builds_needless_wall(flipped, &words.better(better))
            }
            Self::BuildsWall { flipped, better, instead } => {
                lang.builds_wall(flipped, &words.better(better), instead)
            }
        }
    }
}
