//! SGF, for Othello (`GM[2]`) and Gomoku (`GM[4]`): a tree of nodes, each with its properties.
//!
//! What a point means is not known until the game and its size are, so a tree is gone through
//! twice: here for its outline, and in `read` for all of it.

mod read;
mod root;
mod tokens;
mod write;

use sanban_rules::{Colour, Detail, Mark};

use crate::draft::{DEEPEST, MOST_MOVES, Parsed};
use crate::options::Options;
use crate::{RecordError, RecordErrorKind};
use tokens::{Property, Token, Tokens};
pub use write::write;

const DETAILS: [(Detail, &str); 6] = [
    (Detail::Event, "EV"),
    (Detail::Date, "DT"),
    (Detail::Place, "PC"),
    (Detail::Round, "RO"),
    (Detail::BlackRating, "BR"),
    (Detail::WhiteRating, "WR"),
];

const SHAPES: [(Mark, &str); 4] =
    [(Mark::Circle, "CR"), (Mark::Cross, "MA"), (Mark::Square, "SQ"), (Mark::Triangle, "TR")];

/// The properties that are written anew from the game itself.
const REWRITTEN: [&str; 16] = [
    "B", "W", "AB", "AW", "AE", "PL", "C", "FF", "GM", "CA", "SZ", "RU", "PB", "PW", OPENING, STEP,
];

/// Our own two properties: the opening rule, and each step of it that places no stone.
const OPENING: &str = "OPENING";
const STEP: &str = "STEP";

/// A node's name and the game's comment are shown with the comment, and kept apart too.
const TITLES: [&str; 2] = ["GC", "N"];

/// What tells the game and its start.
#[derive(Default)]
struct Outline<'a> {
    /// What is said before the first move, and what is said of the whole game anywhere.
    root: Vec<Property<'a>>,
    first_moves: Vec<Property<'a>>,
}

/// Whether `text` starts with a tree, and not with a winking face.
pub fn starts(text: &str) -> bool {
    let inside = text.strip_prefix('(').and_then(|rest| rest.trim_start().strip_prefix(';'));
    inside.is_some_and(|inside| {
        let inside = inside.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        let after = inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        let is_nested =
            inside.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'));
        is_nested || after.len() < inside.len() && after.trim_start().starts_with('[')
    })
}

fn trees(text: &str, from: usize) -> impl Iterator<Item = usize> {
    let brackets = text[from..].match_indices('(').map(move |(at, _)| from + at);
    brackets.filter(|&at| starts(&text[at..]))
}

/// Whether the tree at `start` is a game and not a variation: it opens with what only a root has.
fn is_game(text: &str, start: usize) -> bool {
    const GLANCE: usize = 400;
    let mut tokens = Tokens::new(&text[..text.floor_char_boundary(start + GLANCE)], start);
    let mut keys =
        std::iter::from_fn(|| tokens.next().ok()).skip(2).map_while(|token| match token {
            Token::Value(property) => Some(property.key),
            _ => None,
        });
    keys.any(|key| matches!(&*key, "GM" | "FF"))
}

pub fn parse(text: &str, options: &Options) -> Parsed {
    let Some(start) = trees(text, 0).next() else { return Parsed::nothing(text) };
    let mut tokens = Tokens::new(text, start);
    match Outline::read(text, &mut tokens) {
        Ok(outline) => {
            let draft = root::draft(&outline, options)
                .and_then(|draft| read::nodes(draft, Tokens::new(text, start)));
            Parsed::game(draft, start, tokens.offset)
        }
        Err(error) => {
            let next = trees(text, tokens.offset.max(start + 1)).find(|&at| is_game(text, at));
            Parsed::game(Err(error), start, next.unwrap_or(text.len()))
        }
    }
}

impl<'a> Outline<'a> {
    /// Stones that are put down freely hardly ever make this many legal moves of Othello.
    const TELLING_MOVES: usize = 4;

    fn read(text: &'a str, tokens: &mut Tokens<'a>) -> Result<Self, RecordError> {
        let (mut outline, mut depth, mut count) = (Self::default(), 0, 0);
        let (mut is_start, mut is_main_line) = (true, true);
        loop {
            match tokens.next()? {
                Token::Value(_) if count >= MOST_MOVES => {
                    return Err(RecordErrorKind::TooManyMoves(MOST_MOVES).into());
                }
                Token::Value(property) if property.mover().is_some() => {
                    count += 1;
                    if is_main_line && outline.first_moves.len() < Self::TELLING_MOVES {
                        outline.first_moves.push(property);
                    }
                }
                Token::Value(property) => {
                    count += 1;
                    let is_of_start = property.is_edit() || property.key == "PL";
                    if is_of_start && is_start
                        || ["GM", "SZ", "RU", "RE", "TE", OPENING].contains(&&*property.key)
                    {
                        outline.root.push(property);
                    }
                }
                Token::Open if depth > DEEPEST => {
                    return Err(RecordErrorKind::TooDeep(DEEPEST).into());
                }
                Token::Open
                    if !outline.first_moves.is_empty() && is_game(text, tokens.offset - 1) =>
                {
                    tokens.offset -= 1;
                    return Err(RecordErrorKind::Truncated.into());
                }
                Token::Open => depth += 1,
                Token::Close if depth <= 1 => return Ok(outline),
                Token::Close => (depth, is_start, is_main_line) = (depth - 1, false, false),
                Token::Node => is_start &= outline.first_moves.is_empty(),
            }
        }
    }

    fn find(&self, key: &str) -> Option<&'a str> {
        let values = self.root.iter().filter(|property| property.key == key);
        values.map(|property| property.value.trim()).find(|value| !value.is_empty())
    }
}

impl Property<'_> {
    /// The colour, if this is a move.
    fn mover(&self) -> Option<Colour> {
        match &*self.key {
            "B" => Some(Colour::BLACK),
            "W" => Some(Colour::WHITE),
            _ => None,
        }
    }

    /// Whether this adds or removes pieces.
    fn is_edit(&self) -> bool {
        matches!(&*self.key, "AB" | "AW" | "AE") && !self.value.trim().is_empty()
    }
}
