//! Searching only some of a position's moves.

use sanban_core::{Analysis, Limits, Line, Move, Position, Value};
use serde::{Deserialize, Serialize};

use super::values;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Focus {
    Only(Vec<Move>),
    Without(Vec<Move>),
}

impl Focus {
    /// The legal moves that are left to search.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let mut legal = position.legal_moves();
        legal.retain(|played| self.allows(*played));
        legal
    }

    fn allows(&self, played: Move) -> bool {
        match self {
            Self::Only(moves) => moves.contains(&played),
            Self::Without(moves) => !moves.contains(&played),
        }
    }

    /// What is left of an analysis of more moves, if anything.
    pub fn filter(&self, analysis: &Analysis, most: usize) -> Option<Analysis> {
        let lines = analysis.lines().iter().filter(|line| self.allows(line.first()));
        let lines: Vec<_> = lines.take(most).cloned().collect();
        (!lines.is_empty()).then(|| {
            Analysis::new(lines, analysis.depth(), analysis.nodes())
                .with_sureness(analysis.sureness())
        })
    }

    /// Has `search` look at the position after each move, with an equal share of the time.
    /// In a crowd one seat's chances do not tell another's, so it looks at this one instead.
    pub fn search_each(
        &self,
        position: &Position,
        limits: &Limits,
        mut search: impl FnMut(&Position, &Limits) -> Option<Analysis>,
    ) -> Option<Analysis> {
        if is_crowd(position) {
            return self.filter(&search(position, &limits.with_lines(usize::MAX))?, usize::MAX);
        }
        self.by_replies(position, limits, &mut search)
    }

    fn by_replies(
        &self,
        position: &Position,
        limits: &Limits,
        search: &mut dyn FnMut(&Position, &Limits) -> Option<Analysis>,
    ) -> Option<Analysis> {
        let (seat, moves) = (position.to_move()?, self.moves(position));
        let share = limits.time().and_then(|time| time.checked_div(moves.len() as u32));
        let share = share.map_or(*limits, |time| limits.with_time(time)).with_lines(1);
        let (mut lines, mut depths, mut nodes) = (Vec::new(), Vec::new(), 0);
        for played in moves {
            let after = position.after(played);
            let Some(next) = after.to_move() else {
                lines.push(Line::after(played, &[], values::of_ending(&after, seat)));
                continue;
            };
            let reply = search(&after, &share)?;
            let value = match reply.value() {
                // A third seat may be the winner.
                Value::Loss(_) if is_crowd(position) => Value::Unknown,
                value => values::before_reply(value, next == seat),
            };
            lines.push(Line::after(played, reply.lines()[0].moves(), value));
            depths.push((reply.depth().saturating_add(1), reply.sureness()));
            nodes += reply.nodes();
        }
        lines.sort_by(|one, other| {
            values::rank(other.value()).total_cmp(&values::rank(one.value()))
        });
        let (depth, sureness) = depths.into_iter().min().unwrap_or((1, None));
        (!lines.is_empty()).then(|| Analysis::new(lines, depth, nodes).with_sureness(sureness))
    }

    /// Solves the position after each move. Nothing short of a win is known while any move is unsolved.
    pub fn solve_each(
        &self,
        position: &Position,
        limits: &Limits,
        mut solve: impl FnMut(&Position, &Limits) -> Option<Analysis>,
    ) -> Option<Analysis> {
        let analysis = self.by_replies(position, limits, &mut solve)?;
        let is_proved = matches!(analysis.value(), Value::Win(_))
            || analysis.lines().iter().all(|line| values::is_exact(line.value()));
        let unknown = Line::after(analysis.best(), &[], Value::Unknown);
        Some(if is_proved { analysis } else { Analysis::new(vec![unknown], 0, analysis.nodes()) })
    }
}

fn is_crowd(position: &Position) -> bool {
    position.rules().colours() > 2
}
