//! Ranks moves near the end by how large their proofs will be. Any move that reaches the goal
//! settles a node, and the proofs of two such moves can differ tenfold.
//!
//! A proof meets every reply with one answer. So its size is the sum, over the replies, of the best
//! answer's size, and a few rounds of that see much more than one evaluation does.

use arrayvec::ArrayVec;

use super::Search;
use super::ordering::Child;
use super::scout::Goal;
use crate::board::{Board, around, squares, weighted_mobility};
use crate::eval::patterns::Parent;
use crate::score::{DISC, INFINITY};
use crate::selectivity::Selectivity;
use crate::simd::{Simd, enter};
use crate::table::Key;

/// Sizes are logarithms, in which this much is a factor of two.
const DOUBLING: i32 = 512;
/// Beyond any size, and below any when negated.
const ENDLESS: i32 = 1 << 16;
/// What a reply adds to a size.
const REPLY: i32 = 176;
/// What an empty square beside the mover's discs adds, since it may become a reply.
const FRONTIER: i32 = 54;
/// What each disc beyond the goal takes off, and how much more up to [`COMFORTABLE`].
const SURPLUS: i32 = 52;
const NARROW_SURPLUS: i32 = 48;
const COMFORTABLE: i32 = 8 * DISC;
/// What a round saves in which the opponent must pass.
const PASS: i32 = 520;
/// A move that is not this far past the goal may fail, which adds so much for each disc.
const SAFE: i32 = 3 * DISC;
const RISK: i32 = 70;

/// The empty squares from which one round repays its cost, and how many more each further one needs.
const FIRST_ROUND: i32 = 15;
const ROUND_EMPTIES: i32 = 5;
/// Proofs are as small as with so many squares fewer in a selective search, and with one fewer
/// for so much surplus.
const SELECTIVE_EMPTIES: i32 = 3;
const SURPLUS_AN_EMPTY: i32 = 20 * DISC;
/// If no move is within this of the goal, and as much again for each round, all must be tried anyway.
const LOST: i32 = 2 * DISC;
/// Moves within this of the best are looked at further: more with each empty square, and fewer
/// after the first round.
const RIVAL: i32 = 400;
const RIVAL_BY_EMPTY: i32 = 40;
const RIVAL_LATER: i32 = 240;
/// In the last round, a move is given up once it is this much larger than the best.
const GIVE_UP: i32 = 280;
/// An answer is evaluated if the replies to it leave it within this of the best.
const PLAUSIBLE: i32 = 420;
/// The second best answer is followed too if it is within this of the best.
const CLOSE: i32 = 240;

/// What is expected of a move, for the side that plays it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outlook {
    size: i32,
    score: i32,
}

impl Outlook {
    /// At first sight, of a move that leaves so much [`room`].
    #[inline(always)]
    fn new(room: i32, score: i32, goal: Goal) -> Self {
        let surplus = score - goal.beta;
        let saving = SURPLUS * surplus + NARROW_SURPLUS * surplus.min(COMFORTABLE);
        Self { size: room - saving / DISC, score }
    }
}

/// The part of a size that comes from the opponent's choice, now and later.
#[inline(always)]
fn room(board: Board, replies: u64) -> i32 {
    let frontier = around(board.other) & board.empty();
    REPLY * weighted_mobility(replies) as i32 + FRONTIER * frontier.count_ones() as i32
}

/// The size of two proofs together.
#[inline(always)]
fn together(one: i32, other: i32) -> i32 {
    // A parabola is near enough to log2(1 + 2^-gap).
    let nearness = (4 * DOUBLING - (one - other).abs()).max(0);
    one.max(other) + nearness * nearness / (16 * DOUBLING)
}

impl<S: Simd> Search<'_, S> {
    /// Ranks at first sight, and then looks ever further at the moves that seem best.
    #[inline(always)]
    pub(super) fn rank_by_proof(
        &mut self,
        board: Board,
        mut rivals: &mut [Child],
        goal: Goal,
    ) -> Option<()> {
        let (parent, mut surplus) = (Parent::of(board), -2 * INFINITY);
        for child in &mut *rivals {
            let replies = self.simd.moves(child.board);
            let estimate = self.evaluate_child(&parent, child.board, replies);
            (child.estimate, child.forecast) = (Some(estimate), -estimate.score);
            child.rank = Outlook::new(room(child.board, replies), child.forecast, goal).size;
            surplus = surplus.max(child.forecast - goal.beta);
        }

        let is_selective = goal.effort.selectivity != Selectivity::EXACT;
        let fewer = SELECTIVE_EMPTIES * i32::from(is_selective) + surplus.max(0) / SURPLUS_AN_EMPTY;
        let spare_empties = goal.effort.depth as i32 - fewer - FIRST_ROUND;
        let rounds = 1 + spare_empties.div_euclid(ROUND_EMPTIES);
        if surplus < -LOST * (1 + rounds) {
            return Some(());
        }
        for round in 1..=rounds {
            rivals.sort_unstable_by_key(|child| (child.rank, child.square));
            let reach = RIVAL + RIVAL_BY_EMPTY * spare_empties - RIVAL_LATER * i32::from(round > 1);
            let count = rivals.partition_point(|child| child.rank <= rivals[0].rank + reach);
            if count < 2 {
                break;
            }
            rivals = &mut rivals[..count];
            let mut too_large = ENDLESS;
            for child in &mut *rivals {
                let outlook = self.look_on(child.board, goal, round, too_large)?;
                let size = outlook.size + (goal.beta + SAFE - outlook.score).max(0) * RISK / DISC;
                if round == rounds {
                    too_large = too_large.min(size + GIVE_UP);
                }
                // Sizes from different rounds cannot be compared, so the later round comes first.
                (child.rank, child.forecast) = (size - 2 * ENDLESS * round, outlook.score);
            }
        }
        Some(())
    }

    /// The outlook of the move that led to `board`, after so many `rounds` of a reply and an
    /// answer. It is left unfinished once it is `too_large`.
    fn look_on(
        &mut self,
        board: Board,
        goal: Goal,
        rounds: i32,
        too_large: i32,
    ) -> Option<Outlook> {
        enter!(self.simd, self.look_on_node(board, goal, rounds, too_large))
    }

    #[inline(always)]
    fn look_on_node(
        &mut self,
        board: Board,
        goal: Goal,
        rounds: i32,
        too_large: i32,
    ) -> Option<Outlook> {
        self.visit()?;
        let replies = self.simd.moves(board);
        if replies == 0 {
            let score = -self.evaluate(board, 0).score;
            return Some(Outlook::new(room(board, 0) - PASS * rounds, score, goal));
        }
        let mut whole = Outlook { size: -ENDLESS, score: goal.beta + SAFE };
        for square in squares(replies) {
            let replied = board.after(square, self.simd.flips(board, square));
            let known = self.shared.table.get(Key::of(replied));
            let effort = goal.effort.at_depth(replied.empties());
            // What a transposition has proved costs nothing more.
            if known.and_then(|entry| entry.settles(goal.beta, effort)) >= Some(goal.beta) {
                continue;
            }
            let answer = self.best_answer(replied, goal, rounds - 1, too_large)?;
            whole.size = together(whole.size, answer.size);
            whole.score = whole.score.min(answer.score);
            if whole.size >= too_large {
                break;
            }
        }
        Some(whole)
    }

    /// The least size of any move, and the highest score.
    #[inline(always)]
    fn best_answer(
        &mut self,
        board: Board,
        goal: Goal,
        rounds: i32,
        too_large: i32,
    ) -> Option<Outlook> {
        let mut answers = ArrayVec::new();
        self.first_sights(board, goal, &mut answers);
        if rounds > 0 {
            answers.sort_unstable();
            let bar = answers[0].0.size + CLOSE;
            answers.truncate(answers.partition_point(|(outlook, _)| outlook.size < bar).min(2));
            let mut too_large = too_large;
            for (outlook, child) in &mut answers {
                *outlook = self.look_on(*child, goal, rounds, too_large)?;
                too_large = too_large.min(outlook.size);
            }
        }
        let mut best = Outlook { size: ENDLESS, score: -INFINITY };
        for (outlook, _) in &answers {
            (best.size, best.score) = (best.size.min(outlook.size), best.score.max(outlook.score));
        }
        Some(best)
    }

    /// Lists the plausible moves, or else the pass, each with the board that it leads to.
    #[inline(always)]
    fn first_sights(
        &mut self,
        board: Board,
        goal: Goal,
        list: &mut ArrayVec<(Outlook, Board), 62>,
    ) {
        let (mut children, mut least_room) = (ArrayVec::<_, 62>::new(), ENDLESS);
        for square in squares(self.simd.moves(board)) {
            let child = board.after(square, self.simd.flips(board, square));
            let replies = self.simd.moves(child);
            let room = room(child, replies);
            least_room = least_room.min(room);
            children.push((child, replies, room));
        }
        let parent = Parent::of(board);
        for &(child, replies, room) in &children {
            if room <= least_room + PLAUSIBLE {
                let score = -self.evaluate_child(&parent, child, replies).score;
                list.push((Outlook::new(room, score, goal), child));
            }
        }
        if list.is_empty() {
            let room = room(board.passed(), self.simd.moves(board.passed()));
            list.push((Outlook::new(room, self.evaluate(board, 0).score, goal), board.passed()));
        }
    }
}
