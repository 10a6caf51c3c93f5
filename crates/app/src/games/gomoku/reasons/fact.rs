use sanban_core::{Foul, Point, Seat};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::later::Count;
use crate::coach::Theme;
use crate::coach::reason::Words;

/// A way to win, from the quickest to the slowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    Five,
    OpenFour,
    DoubleFour,
    /// A four whose block, on this point, Renju forbids.
    ForbiddenBlock(Point),
    FourThree,
    /// This many fours in a row.
    #[strum(serialize = "win-by-fours")]
    Fours(usize),
    DoubleThree,
    /// Any other win that the engine has proved.
    ForcedWin,
}

/// What a move does about a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Deed {
    Makes,
    Threatens,
    Stops,
    Misses,
    Allows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fact {
    /// The point is where the shape is made, or begins.
    Win(Deed, Shape, Point),
    /// A four, and the point that would complete it.
    MakesFour(Point),
    /// A four that must be blocked, on this point, before an open three can be used.
    BuysTime(Point),
    /// The move blocks one five, and the next seat makes another on this point.
    TooLate(Point),
    MakesOpenThree,
    /// The move takes a point on which the opponent could make an open three.
    PreventsThree,
    /// The lines on which the move has made an open three possible.
    PreparesThrees(usize),
    AllowsThree {
        reply: Point,
        better: Point,
    },
    MissesThree(Point),
    FarAway,
    WastesFour(Point),
    WastesThree {
        block: Point,
        better: Point,
    },
    /// The mover's count, or else the opponent's, after so many plies of each line.
    Later {
        count: Count,
        is_own: bool,
        plies: usize,
        left: usize,
        better: Point,
        instead: usize,
    },
    /// After so many plies the mover has a win by fours in the better line, or else the opponent
    /// has one in the line played.
    Breakthrough {
        is_own: bool,
        plies: usize,
        shape: Shape,
        at: Point,
        better: Point,
    },
    Overline,
    Forbidden(Foul),

    // Among three seats or more.
    BlocksSeat(Seat),
    /// More points that make five than there are players to block them.
    Outnumbers(usize),
    MissesOutnumbering(Point),
    LeavesFives {
        seat: Seat,
        fives: usize,
    },
}

impl Fact {
    /// The names are a promise: `docs/coach.md` lists them.
    pub fn kind(self) -> String {
        let kind = match self {
            Self::Win(Deed::Stops, Shape::Five, _) | Self::BlocksSeat(_) => "blocks-four",
            Self::Win(Deed::Stops, Shape::OpenFour, _) => "blocks-open-three",
            Self::Win(Deed::Allows, Shape::Five, _) => "ignores-four",
            Self::Win(Deed::Allows, Shape::OpenFour, _) => "ignores-open-three",
            Self::Win(deed, shape, _) => {
                return format!("{}-{}", <&str>::from(deed), <&str>::from(shape));
            }
            Self::PreventsThree => "prevents-open-three",
            Self::AllowsThree { .. } => "allows-open-three",
            Self::MissesThree(_) => "misses-open-three",
            Self::Later { is_own: true, .. } => "loses-initiative",
            Self::Later { .. } => "gives-initiative",
            Self::Breakthrough { is_own: true, .. } => "misses-attack",
            Self::Breakthrough { .. } => "allows-attack",
            Self::Outnumbers(_) => "makes-many-fours",
            Self::MissesOutnumbering(_) => "misses-many-fours",
            Self::LeavesFives { .. } => "allows-many-fours",
            _ => self.into(),
        };
        kind.to_owned()
    }

    pub const fn theme(self) -> Theme {
        match self {
            Self::Win(_, Shape::Five, _)
            | Self::MakesFour(_)
            | Self::TooLate(_)
            | Self::BlocksSeat(_)
            | Self::Outnumbers(_)
            | Self::MissesOutnumbering(_)
            | Self::LeavesFives { .. } => Theme::Four,
            Self::Win(_, Shape::OpenFour, _) | Self::MakesOpenThree => Theme::OpenThree,
            Self::Win(_, Shape::ForbiddenBlock(_), _) | Self::Overline | Self::Forbidden(_) => {
                Theme::Forbidden
            }
            Self::Win(Deed::Stops | Deed::Allows, ..) | Self::BuysTime(_) => Theme::Defence,
            Self::Win(_, Shape::FourThree, _) => Theme::FourThree,
            Self::Win(_, Shape::DoubleFour | Shape::DoubleThree, _) => Theme::DoubleThreat,
            Self::Win(_, Shape::Fours(_), _) => Theme::WinByFours,
            Self::Win(_, Shape::ForcedWin, _) | Self::Breakthrough { is_own: true, .. } => {
                Theme::ForcedWin
            }
            Self::Breakthrough { .. } => Theme::Defence,
            Self::PreventsThree
            | Self::PreparesThrees(_)
            | Self::AllowsThree { .. }
            | Self::MissesThree(_)
            | Self::FarAway
            | Self::WastesThree { .. }
            | Self::Later { .. }
            | Self::WastesFour(_) => Theme::Initiative,
        }
    }

    pub const fn attacks(self) -> bool {
        matches!(
            self,
            Self::Win(Deed::Makes | Deed::Threatens, ..)
                | Self::MakesOpenThree
                | Self::PreparesThrees(_)
        )
    }

    pub const fn is_about_lines(self) -> bool {
        matches!(self, Self::Later { plies: 2.., .. } | Self::Breakthrough { .. })
    }

    pub const fn is_long_loss(self) -> bool {
        matches!(self, Self::Win(Deed::Allows, Shape::ForcedWin | Shape::Fours(_), _))
    }

    pub fn tell(self, words: &Words) -> String {
        let &Words { lang, other, name, win, .. } = words;
        if let Some(told) = win.and_then(|win| super::other_lengths::tell(self, win, words)) {
            return told;
        }
        match self {
            Self::Win(Deed::Makes, shape, _) => shape.made(words),
            Self::Win(Deed::Stops, Shape::Five, _) => lang.blocks_four(other),
            Self::Win(Deed::Stops, Shape::OpenFour, _) => lang.blocks_open_three(other),
            Self::Win(Deed::Allows, Shape::Five, at) => lang.ignores_four(other, &name(at)),
            Self::Win(Deed::Allows, Shape::OpenFour, at) => {
                lang.ignores_open_three(other, &name(at))
            }
            Self::Win(Deed::Threatens, shape, at) => lang.threatens_shape(&shape.at(at, words)),
            Self::Win(Deed::Stops, shape, at) => lang.stops_shape(other, &shape.at(at, words)),
            Self::Win(Deed::Misses, shape, at) => lang.misses_shape(&shape.at(at, words)),
            Self::Win(Deed::Allows, shape, at) => lang.allows_shape(other, &shape.at(at, words)),
            Self::MakesFour(five) => lang.makes_four(&name(five)),
            Self::BuysTime(block) => lang.buys_time(other, &name(block)),
            Self::TooLate(five) => lang.blocks_too_late(other, &name(five)),
            Self::MakesOpenThree => lang.makes_open_three(),
            Self::PreventsThree => lang.prevents_three(other),
            Self::PreparesThrees(lines) => lang.prepares_threes(lines),
            Self::AllowsThree { reply, better } if reply == better => {
                lang.leaves_three(other, &name(reply))
            }
            Self::AllowsThree { reply, better } => {
                lang.allows_three(other, &name(reply), &words.better(better))
            }
            Self::MissesThree(better) => lang.misses_three(&name(better)),
            Self::FarAway => lang.far_away(),
            Self::WastesFour(block) => lang.wastes_four(other, &name(block)),
            Self::WastesThree { block, better } => {
                lang.wastes_three(other, &name(block), &words.better(better))
            }
            Self::Later { count, is_own, plies, left, better, instead } => {
                let side = if is_own { words.mover } else { other };
                let state = match count {
                    Count::Footholds => lang.has_footholds(side, left),
                    Count::Threes => lang.has_threes(side, left),
                    Count::Fours => lang.has_fours(side, left),
                    Count::Crossings => lang.has_crossings(side, left),
                    Count::Threats => {
                        let better = &words.better(better);
                        return lang.makes_threats(side, left, plies - 1, better, instead);
                    }
                };
                words.later(plies, &state, better, instead)
            }
            Self::Breakthrough { is_own, plies, shape, at, better } => {
                let (shape, better) = (&shape.at(at, words), &words.better(better));
                if is_own {
                    lang.misses_attack(words.mover, plies - 1, shape, better)
                } else {
                    lang.allows_attack(other, plies - 1, shape, better)
                }
            }
            Self::Overline => lang.idle_overline(),
            Self::Forbidden(foul) => lang.loses_by_foul(&lang.foul(foul)),
            Self::BlocksSeat(seat) => lang.blocks_four(&(words.in_crowd)(lang, seat)),
            Self::Outnumbers(fives) => lang.outnumbers(fives),
            Self::MissesOutnumbering(at) => lang.misses_outnumbering(&name(at)),
            Self::LeavesFives { seat, fives } => {
                lang.leaves_fives(&(words.in_crowd)(lang, seat), fives)
            }
        }
    }
}

impl Shape {
    fn made(self, &Words { lang, other, name, .. }: &Words) -> String {
        match self {
            Self::Five => lang.makes_five(),
            Self::OpenFour => lang.makes_open_four(other),
            Self::DoubleFour => lang.makes_double_four(other),
            Self::ForbiddenBlock(block) => lang.makes_forbidden_block(&name(block)),
            Self::FourThree => lang.makes_four_three(other),
            Self::Fours(fours) => lang.starts_fours(fours),
            Self::DoubleThree => lang.makes_double_three(),
            Self::ForcedWin => lang.wins_by_force(other),
        }
    }

    /// The shape as a phrase within a sentence.
    fn at(self, point: Point, &Words { lang, name, .. }: &Words) -> String {
        let at = &name(point);
        match self {
            Self::Five => lang.five_at(at),
            Self::OpenFour => lang.open_four_at(at),
            Self::DoubleFour => lang.double_four_at(at),
            Self::ForbiddenBlock(block) => lang.forbidden_block_at(at, &name(block)),
            Self::FourThree => lang.four_three_at(at),
            Self::Fours(_) => lang.fours_from(at),
            Self::DoubleThree => lang.double_three_at(at),
            Self::ForcedWin => lang.forced_win_from(at),
        }
    }
}
