//! The numbers that steer the search, as `gomoku tune` in `train/` found them.

use bytemuck::{Pod, Zeroable};

/// Margins are in score, depths in sixteenths of a ply, and bonuses in sixty-fourths of a logit.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Tuning {
    /// A node whose estimate beats beta by this margin is not searched.
    pub futility: i32,
    /// More of it for each ply of depth.
    pub futility_per_ply: i32,
    /// More of it when the opponent threatens an open four.
    pub futility_in_danger: i32,
    /// A node whose estimate misses alpha by this margin only tries its fours.
    pub razor: i32,
    /// More of it for each ply of depth.
    pub razor_per_ply: i32,
    /// More of it when the opponent threatens an open four.
    pub razor_in_danger: i32,
    /// A node whose estimate beats beta by this margin tries a pass.
    pub pass_margin: i32,
    /// The depth that the pass costs, beside a quarter of what there is.
    pub pass_cost: i32,
    /// The least depth at which to ask whether the hint is the only good move.
    pub singular_depth: i32,
    /// It is if all the others fall this far short of it.
    pub singular_margin: i32,
    /// The depth that it then gains.
    pub singular_extension: i32,
    /// More of it when the others fall a further 256 short.
    pub singular_by_shortfall: i32,
    /// The depth that an open three costs.
    pub three_cost: i32,
    /// The depth that an answer to an open three costs.
    pub defence_cost: i32,
    /// The depth that a four costs, its block included.
    pub four_cost: i32,
    /// The depth lost by a node that has no hint from an earlier search.
    pub unknown_cost: i32,
    /// The reduction for every four logits of doubt.
    pub reduction_by_doubt: i32,
    /// More of it for each doubling of the depth.
    pub reduction_by_deep_doubt: i32,
    /// The reduction by the logarithms of a move's rank and of the depth, times four.
    pub reduction_by_rank: i32,
    /// The reduction for every 256 by which the estimate misses alpha.
    pub reduction_by_deficit: i32,
    /// How much less it is when the estimate has risen by 256 since the mover's last turn.
    pub relief_by_trend: i32,
    /// How much less it is in a node that has a hint.
    pub hint_relief: i32,
    /// How much less the principal variation is reduced.
    pub principal_relief: i32,
    /// A move that is reduced this far past the horizon is pruned.
    pub prune_depth: i32,
    /// Sixteenths of a move that are tried at any depth.
    pub move_count: i32,
    /// More of them for each ply of depth.
    pub move_count_per_ply: i32,
    /// The bonus for a cell that always refutes.
    pub history_bonus: i32,
    /// Half the first window of an iteration.
    pub aspiration: i32,
}

/// The numbers in use.
pub const TUNING: Tuning = Tuning {
    futility: -38,
    futility_per_ply: 88,
    futility_in_danger: 216,
    razor: 58,
    razor_per_ply: 221,
    razor_in_danger: 116,
    pass_margin: 58,
    pass_cost: 49,
    singular_depth: 104,
    singular_margin: 65,
    singular_extension: 9,
    singular_by_shortfall: 11,
    three_cost: 9,
    defence_cost: 3,
    four_cost: 7,
    unknown_cost: 5,
    reduction_by_doubt: 55,
    reduction_by_deep_doubt: 2,
    reduction_by_rank: 7,
    reduction_by_deficit: 18,
    relief_by_trend: 10,
    hint_relief: 10,
    principal_relief: 12,
    prune_depth: 28,
    move_count: 58,
    move_count_per_ply: 22,
    history_bonus: 165,
    aspiration: 52,
};
