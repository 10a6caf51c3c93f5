//! A game with its variations and all that is written about it.

mod header;
mod notes;
mod play;
mod rotation;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::iter::successors;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crate::{Game, Move, MoveError, Rules};
pub use header::{Detail, Header};
pub use notes::{Label, Mark, Notes, one_line};

/// A place in a [`GameTree`]: the position after a move. It stays the same whatever is added,
/// promoted or removed, but not when the tree is written and read again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);

    /// A number by which [`GameTree::node`] finds it again.
    pub const fn number(self) -> u32 {
        self.0
    }

    /// The root is nobody's child or sibling, so in those links it means "none".
    fn link(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

/// A game in play, a saved game, a record, a study or a puzzle.
///
/// The game itself is the line from the root to [`end`](Self::end), always by first children.
/// Every other move is a variation, also one that was taken back or tried after the end.
/// No two children of a node have the same move.
///
/// ```
/// use sanban_rules::{Game, GameTree, Rules};
///
/// let rules = Rules::othello(8)?;
/// let mut tree = GameTree::new(Game::from_transcript(rules, "f5d6")?);
/// let diagonal = tree.add(tree.parent(tree.end()), rules.parse_move("f6")?)?;
/// assert_eq!(tree.game().move_names(), ["f5", "d6"]);
/// tree.promote(diagonal);
/// assert_eq!(tree.game().move_names(), ["f5", "f6"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct GameTree {
    /// What is said of the game as a whole.
    pub header: Header,
    game: Game,
    end: NodeId,
    /// One flat list, so that no depth of variations can overflow the stack.
    nodes: Vec<Node>,
    /// Apart from the nodes, as most of those have none. Copies of a tree share each page of them
    /// until one writes on it, so that a copy that is kept to undo an edit costs little.
    notes: BTreeMap<u32, Arc<Page>>,
}

type Page = BTreeMap<NodeId, Box<Notes>>;
const NODES_A_PAGE: u32 = 1024;

#[derive(Clone, Debug, PartialEq)]
struct Node {
    played: Move,
    millis: u32,
    parent: NodeId,
    first_child: NodeId,
    next_sibling: NodeId,
}

impl Node {
    const fn new(played: Move, parent: NodeId) -> Self {
        Self { played, millis: 0, parent, first_child: NodeId::ROOT, next_sibling: NodeId::ROOT }
    }
}

impl GameTree {
    /// A tree of nothing but the game.
    pub fn new(game: Game) -> Self {
        let mut nodes = Vec::with_capacity(game.moves().len() + 1);
        nodes.push(Node::new(Move::Pass, NodeId::ROOT));
        for (parent, &played) in (0..).zip(game.moves()) {
            nodes[parent as usize].first_child = NodeId(parent + 1);
            nodes.push(Node::new(played, NodeId(parent)));
        }
        let end = NodeId(game.moves().len() as u32);
        Self { header: Header::default(), game, end, nodes, notes: BTreeMap::new() }
    }

    /// The main line, with its start and its ending.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Rules {
        self.game.rules()
    }

    /// The last node of the game.
    pub const fn end(&self) -> NodeId {
        self.end
    }

    /// The node with this [`number`](NodeId::number), unless there is none or it was removed.
    pub fn node(&self, number: u32) -> Option<NodeId> {
        self.nodes.get(number as usize)?;
        let is_linked = |node| self.children(self.parent(node)).any(|child| child == node);
        self.back_from(NodeId(number)).all(is_linked).then_some(NodeId(number))
    }

    /// The move that leads to a node. The root has none.
    pub fn played(&self, node: NodeId) -> Option<Move> {
        node.link().map(|node| self.at(node).played)
    }

    /// The node before another. The root is its own.
    pub fn parent(&self, node: NodeId) -> NodeId {
        self.at(node).parent
    }

    /// The move that goes on with a node's line.
    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.at(node).first_child.link()
    }

    /// The moves after a node: first the one that goes on with its line, and then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(self.first_child(node), |&child| self.at(child).next_sibling.link())
    }

    /// The child that a move leads to, if it is in the tree.
    pub fn child(&self, node: NodeId, played: Move) -> Option<NodeId> {
        self.children(node).find(|&child| self.at(child).played == played)
    }

    /// A node and the moves that go on with its line, past the end of the game too.
    pub fn line(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.first_child(node))
    }

    /// The node of each of the game's moves.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line(NodeId::ROOT).skip(1).take(self.game.moves().len())
    }

    /// The node of each move that leads to `node`, its own last.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.back_from(node).collect();
        path.reverse();
        path
    }

    /// Every node from the root on, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| {
            let aside = || self.back_from(node).find_map(|node| self.at(node).next_sibling.link());
            self.first_child(node).or_else(aside)
        })
    }

    /// The moves that lead to a node. They name it in any copy of the tree: see [`find`](Self::find).
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        self.path(node).into_iter().map(|node| self.at(node).played).collect()
    }

    /// The node that these moves lead to.
    pub fn find(&self, moves: &[Move]) -> Option<NodeId> {
        moves.iter().try_fold(NodeId::ROOT, |node, &played| self.child(node, played))
    }

    /// The game as far as a node, without any resignation or other ruling.
    pub fn game_at(&self, node: NodeId) -> Game {
        let (game, checked) = self.replay(node);
        debug_assert_eq!(checked, Ok(()), "a tree holds only legal moves");
        game
    }

    /// The game as far as a node, or else as far as the first illegal move.
    fn replay(&self, node: NodeId) -> (Game, Result<(), MoveError>) {
        let mut game = Game::from_position(self.game.start().clone());
        let checked = self.moves_to(node).into_iter().try_for_each(|played| {
            game.overlook_foul();
            game.referee(played)
        });
        (game, checked)
    }

    /// Finds or adds a move after `parent`. The game stays as it is.
    pub fn add(&mut self, parent: NodeId, played: Move) -> Result<NodeId, MoveError> {
        if self.child(parent, played).is_none() {
            self.game_at(parent).play(played)?;
        }
        Ok(self.add_checked(parent, played))
    }

    /// Like [`add`](Self::add), for a caller that has the position and has checked the move in it.
    #[doc(hidden)]
    pub fn add_checked(&mut self, parent: NodeId, played: Move) -> NodeId {
        self.child(parent, played).unwrap_or_else(|| {
            let node = NodeId(self.nodes.len() as u32);
            self.nodes.push(Node::new(played, parent));
            match self.children(parent).last() {
                Some(elder) => self.at_mut(elder).next_sibling = node,
                None => self.at_mut(parent).first_child = node,
            }
            node
        })
    }

    /// Makes the line through a node the main line, and so the game.
    pub fn promote(&mut self, node: NodeId) {
        if !self.is_in_game(node) {
            self.end_at(self.line(node).last().unwrap_or(node));
        }
    }

    /// Removes a move and all that follows it. If it was in the game, that now ends before it.
    pub fn remove(&mut self, node: NodeId) {
        if node != NodeId::ROOT {
            if self.is_in_game(node) {
                self.end_at(self.parent(node));
            }
            self.unlink(node);
        }
    }

    /// Whether a node is the root or one of the game's moves.
    pub fn is_in_game(&self, node: NodeId) -> bool {
        node == NodeId::ROOT || self.back_from(self.end).any(|own| own == node)
    }

    /// Whether there is any move but the game's.
    pub fn has_variations(&self) -> bool {
        self.walk().nth(self.game.moves().len() + 1).is_some()
    }

    /// The time that a move took, or zero if that is not known.
    pub fn spent(&self, node: NodeId) -> Duration {
        Duration::from_millis(self.at(node).millis.into())
    }

    /// Sets the time that a move took, to the millisecond.
    pub fn set_spent(&mut self, node: NodeId, spent: Duration) {
        self.at_mut(node).millis = spent.as_millis().try_into().unwrap_or(u32::MAX);
    }

    /// What is written about a move and the position after it.
    pub fn notes(&self, node: NodeId) -> &Notes {
        static NONE: LazyLock<Notes> = LazyLock::new(Notes::default);
        let page = self.notes.get(&(node.0 / NODES_A_PAGE));
        page.and_then(|page| page.get(&node)).map_or(&NONE, |notes| notes)
    }

    /// The same, to be changed.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        Arc::make_mut(self.notes.entry(node.0 / NODES_A_PAGE).or_default()).entry(node).or_default()
    }

    /// Every name, detail, comment, label and property's value.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.header.texts().chain(self.walk().flat_map(|node| self.notes(node).texts()))
    }

    /// Keeps only the [`texts`](Self::texts) that `is_kept`.
    pub fn retain_texts(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.header.retain_texts(&is_kept);
        self.all_notes_mut().for_each(|notes| notes.retain_texts(&is_kept));
    }

    fn all_notes_mut(&mut self) -> impl Iterator<Item = &mut Box<Notes>> {
        self.notes.values_mut().flat_map(|page| Arc::make_mut(page).values_mut())
    }

    fn at(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }

    fn at_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0 as usize]
    }

    /// A node and those before it, without the root.
    fn back_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(node.link(), |&node| self.parent(node).link())
    }

    fn unlink(&mut self, node: NodeId) {
        let (parent, next) = (self.parent(node), self.at(node).next_sibling);
        let elder = self.children(parent).find(|&child| self.at(child).next_sibling == node);
        match elder {
            Some(elder) => self.at_mut(elder).next_sibling = next,
            None if self.at(parent).first_child == node => self.at_mut(parent).first_child = next,
            None => {}
        }
    }

    fn put_first(&mut self, node: NodeId) {
        self.unlink(node);
        let parent = self.parent(node);
        self.at_mut(node).next_sibling = self.at(parent).first_child;
        self.at_mut(parent).first_child = node;
    }
}
