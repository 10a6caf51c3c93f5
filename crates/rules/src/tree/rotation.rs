//! Rotating and mirroring a whole tree.

use super::GameTree;
use crate::{Game, Position, Symmetry};

impl GameTree {
    /// The tree with every move and mark moved by a symmetry. There is none if that would make the
    /// usual start a set-up position, or break an opening rule.
    pub fn turned(&self, symmetry: Symmetry) -> Option<Self> {
        let (rules, start) = (*self.rules(), self.game.start());
        Symmetry::of_board(&rules).find(|&own| own == symmetry)?;
        let point = |point| symmetry.point(point, &rules);
        let start = if start.symmetries().any(|own| own == symmetry) {
            start.clone()
        } else {
            let pieces: Vec<_> =
                start.pieces().iter().map(|&(at, seat)| (point(at), seat)).collect();
            Position::set_up(rules, &pieces, start.turn()).ok().filter(|_| start.is_set_up())?
        };
        let mut tree = Self { game: Game::from_position(start), ..self.clone() };
        let answers = tree.header.answers.iter_mut().map(|(played, _)| played);
        for played in tree.nodes.iter_mut().map(|node| &mut node.played).chain(answers) {
            *played = symmetry.of_move(*played, &rules);
        }
        tree.all_notes_mut().for_each(|notes| notes.move_marks(point));
        let is_legal = |node| tree.replay(node).1.is_ok();
        let is_end = |&node: &_| tree.first_child(node).is_none();
        if self.game.start().task().is_some() && !tree.walk().filter(is_end).all(is_legal) {
            return None;
        }
        tree.game = tree.game_at(tree.end);
        self.game.ruling().into_iter().for_each(|ruling| tree.game.overrule(ruling.clone()));
        Some(tree)
    }
}
