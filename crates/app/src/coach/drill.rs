//! Lines to be played from memory.

use sanban_core::{Game, GameKind, GameTree, Move, NodeId, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{Attempt, Outcome};
use crate::games::profile;
use crate::record::as_record;

/// Nobody learns more at once, and all of them are held in one file.
const MOST_LINES: usize = 500;

/// A game, in which the seat that makes the move with index `from` is to find its moves from there on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    #[serde(with = "as_record")]
    line: Game,
    from: usize,
}

/// One seat's lines from a position on.
#[derive(Clone, Debug, PartialEq)]
pub struct Repertoire {
    from: Game,
    seat: Seat,
    pub lines: Vec<Drill>,
}

impl Drill {
    /// The part of a game from `seat`'s first move at or after `from` to its last, if it has any.
    pub fn new(mut line: Game, from: usize, seat: Seat) -> Option<Self> {
        let mut own = (from..line.moves().len()).filter(|&ply| is_choice(&line, ply, seat));
        let from = own.next()?;
        let last = own.next_back().unwrap_or(from);
        line.rewind(last + 1);
        Some(Self { line, from })
    }

    pub fn start(&self) -> Game {
        let mut game = self.line.clone();
        game.rewind(self.from);
        game
    }

    /// The right move in `game`, which is the line so far.
    pub fn next_move(&self, game: &Game) -> Option<Move> {
        self.line.moves().get(game.moves().len()).copied()
    }

    pub fn judge(&self, game: &Game, played: Move) -> Option<Attempt> {
        let (seat, plies) = (game.to_move()?, self.line.moves().len());
        let next = game.moves().len() + 1;
        let (outcome, replies) = match (next..plies).find(|&ply| is_choice(&self.line, ply, seat)) {
            _ if self.next_move(game)? != played => (Outcome::Wrong, &[][..]),
            Some(own) => (Outcome::Right, &self.line.moves()[next..own]),
            None => (Outcome::Solved, &[][..]),
        };
        Some(Attempt::new(outcome, replies))
    }
}

/// Whether a move of a line is one that `seat` has to find.
pub(super) fn is_choice(line: &Game, ply: usize, seat: Seat) -> bool {
    line.movers()[ply] == seat && line.moves()[ply] != Move::Pass
}

impl Repertoire {
    /// The seat's own first move at each turn, against every move of the other side's.
    pub fn of(tree: &GameTree, from: NodeId, seat: Seat) -> Self {
        let (start, mut lines, mut open) = (tree.game_at(from), Vec::new(), vec![from]);
        while let Some(node) = open.pop().filter(|_| lines.len() < MOST_LINES) {
            let game = tree.game_at(node);
            let count = if game.to_move() == Some(seat) { 1 } else { usize::MAX };
            let children: Vec<_> = tree.children(node).take(count).collect();
            let line = children.is_empty().then(|| Drill::new(game, start.moves().len(), seat));
            lines.extend(line.flatten().filter(|line| !lines.contains(line)));
            open.extend(children.into_iter().rev());
        }
        let begins = |short: &Drill, long: &Drill| {
            short != long && long.line.moves().starts_with(short.line.moves())
        };
        let whole = lines.iter().filter(|line| !lines.iter().any(|other| begins(line, other)));
        Self { lines: whole.cloned().collect(), from: start, seat }
    }

    /// A named opening, in either language, with the named ones that go on from it.
    pub fn of_opening(kind: GameKind, name: &str, seat: Seat) -> Option<Self> {
        let openings = profile(kind).openings;
        let game = |moves| Game::from_transcript(Rules::usual(kind), moves).ok();
        let named = openings.iter().find(|it| it.1.eq_ignore_ascii_case(name) || it.2 == name)?;
        let mut tree = GameTree::new(game(named.0)?);
        for longer in openings.iter().filter_map(|it| game(it.0)) {
            if longer.moves().starts_with(tree.game().moves()) {
                let mut moves = longer.moves().iter();
                moves.try_fold(NodeId::ROOT, |node, &it| tree.add(node, it)).ok()?;
            }
        }
        Some(Self::of(&tree, NodeId::ROOT, seat))
    }

    /// Whether an earlier line is one that this repertoire takes the place of.
    pub(super) fn covers(&self, drill: &Drill) -> bool {
        drill.line.start() == self.from.start()
            && drill.line.moves().starts_with(self.from.moves())
            && drill.line.movers().get(drill.from) == Some(&self.seat)
    }
}
