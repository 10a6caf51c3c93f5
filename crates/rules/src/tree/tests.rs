use std::time::Duration;

use super::{GameTree, Mark, NodeId};
use crate::{Game, GameKind, Move, MoveError, Point, RuleOptions, Rules, Seat, Symmetry};

const RULES: Rules = Rules::usual(GameKind::Gomoku);

fn tree(moves: &str) -> GameTree {
    GameTree::new(Game::from_transcript(RULES, moves).unwrap())
}

fn at(name: &str) -> Move {
    RULES.parse_move(name).unwrap()
}

fn walked(tree: &GameTree) -> String {
    let moves = tree.walk().filter_map(|node| tree.played(node));
    moves.map(|played| RULES.move_name(played)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_tried_move_is_a_variation_even_after_the_end() {
    let mut tree = tree("h8 h9");
    tree.rule(Game::resign, Seat::FIRST);
    let game = tree.game().clone();
    let (first, last) = (tree.parent(tree.end()), tree.end());
    let side = tree.add(first, at("i9")).unwrap();
    let beyond = tree.add(last, at("j8")).unwrap();
    assert_eq!((tree.add(first, at("i9")), tree.add(first, at("h9"))), (Ok(side), Ok(last)));
    assert_eq!(tree.add(side, at("h8")), Err(MoveError::Occupied));
    assert_eq!((tree.game(), &*walked(&tree)), (&game, "h8 h9 j8 i9"));
    assert_eq!(tree.game_at(beyond).move_names(), ["h8", "h9", "j8"]);
    assert_eq!(tree.find(&tree.moves_to(side)), Some(side));
}

#[test]
fn moves_that_are_taken_back_can_be_redone_or_become_a_variation() {
    let mut tree = tree("h8");
    tree.header.set_clock(Duration::from_secs(60), Duration::from_secs(1));
    tree.play(at("h9"), Duration::from_secs(5)).unwrap();
    tree.rewind(0);
    assert!(tree.game().moves().is_empty() && tree.has_variations());
    assert!(tree.redo() && tree.redo() && !tree.redo() && !tree.has_variations());
    assert_eq!(tree.time_left(Seat::SECOND), Some(Duration::from_secs(56)));
    tree.rewind(1);
    tree.play(at("i9"), Duration::ZERO).unwrap();
    assert_eq!(walked(&tree), "h8 i9 h9");
    assert_eq!(tree.time_left(Seat::SECOND), Some(Duration::from_secs(61)));
}

#[test]
fn promoting_and_removing_keep_the_other_nodes() {
    let mut tree = tree("h8 h9 h10");
    let (first, old_end) = (tree.first_child(NodeId::ROOT).unwrap(), tree.end());
    let [second, third] = ["i9", "g9"].map(|name| tree.add(first, at(name)).unwrap());
    let deep = tree.add(third, at("a1")).unwrap();
    tree.notes_mut(deep).add_mark(Point::new(0, 0), Mark::Label("A\x1b".into()));
    tree.promote(third);
    assert_eq!((tree.end(), &*walked(&tree)), (deep, "h8 g9 a1 h9 h10 i9"));
    assert_eq!(tree.notes(deep).marks()[0].1.text(), Some("A"));
    tree.remove(tree.parent(old_end));
    tree.remove(tree.parent(old_end));
    assert_eq!((tree.node(old_end.number()), tree.node(second.number())), (None, Some(second)));
    tree.remove(third);
    assert_eq!((tree.end(), &*walked(&tree)), (first, "h8 i9"));
    assert_eq!(tree.node(99), None);
}

#[test]
fn a_named_opening_is_turned_only_so_that_its_stones_stay() {
    let options = RuleOptions { opening: "kansei".parse().ok(), ..RuleOptions::default() };
    let rules = options.rules(GameKind::Gomoku).unwrap();
    let tree = GameTree::new(Game::from_transcript(rules, "h8 h9 h10 i9").unwrap());
    let turned = Symmetry::all().filter_map(|symmetry| tree.turned(symmetry));
    let games: Vec<_> = turned.map(|tree| tree.game().move_names().join(" ")).collect();
    assert_eq!(games, ["h8 h9 h10 i9", "h8 h9 h10 g9"]);
}
