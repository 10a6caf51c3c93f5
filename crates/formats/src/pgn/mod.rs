//! PGN for Othello, and for Gomoku where a file has it so: tags as in chess, then numbered moves with `{comments}`
//! and `(variations)`.

mod marks;
mod moves;
mod write;

use sanban_rules::notation::fold;
use sanban_rules::{Detail, GameKind, GomokuRule, Position, Rules, Seat};

use crate::claim::{Claim, Ending};
use crate::draft::{Draft, Parsed};
use crate::gomoku::{self, USUALLY_FREESTYLE, USUALLY_STANDARD, playok, rule_names};
use crate::options::Options;
use crate::othello::{XOT_MOVES, fen};
use crate::syntax::{ends_damaged, lines, square_size};
use crate::text::words::{self, Line};
use crate::{RecordError, RecordErrorKind, details};
pub use write::write;

/// The key under which a move's glyph, such as `$2` or `?`, is kept.
const GLYPH: &str = "$";

const DETAILS: [(Detail, &str); 6] = [
    (Detail::Event, "Event"),
    (Detail::Place, "Site"),
    (Detail::Date, "Date"),
    (Detail::Round, "Round"),
    (Detail::BlackRating, "BlackElo"),
    (Detail::WhiteRating, "WhiteElo"),
];

/// Far more than any program writes, and few enough to compare each with all.
const MOST_TAGS: usize = 500;

/// Whether `text` starts with a tag.
pub fn starts(text: &str) -> bool {
    tag_name(text).is_some()
}

/// The name in `[Name "value"]`, and the text from the first quote on.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches([' ', '\t']).strip_prefix('[')?.trim_start_matches(' ');
    let length =
        rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    let value = rest[length..].trim_start_matches([' ', '\t', '\u{a0}']);
    (length > 0 && value.starts_with(['"', '“'])).then_some((&rest[..length], value))
}

/// A tag's name and value, and what follows it. Many programs leave inner quotes unescaped.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = tag_name(text)?;
    let (mut value, mut characters) = (String::new(), rest.chars());
    // A word processor curls the quotes.
    let quote = if characters.next()? == '"' { '"' } else { '”' };
    loop {
        match characters.next()? {
            '\n' => return None,
            // The second byte of a character that could not be decoded is no escape.
            '\\' if ends_damaged(&value) => {}
            '\\' if characters.as_str().starts_with(['"', '\\']) => value.extend(characters.next()),
            c if c == quote => {
                match characters.as_str().trim_start_matches(' ').strip_prefix(']') {
                    Some(after) => return Some((name, value, after)),
                    None => value.push(c),
                }
            }
            c => value.push(c),
        }
    }
}

/// Whether a line is words that stand around a game.
fn is_prose(line: &str, rules: &Rules) -> bool {
    !line.trim_start().starts_with(['[', '{']) && matches!(words::scan(line, rules), Line::Prose(_))
}

pub fn parse(text: &str, options: &Options) -> Parsed {
    let usual = Rules::usual(GameKind::Othello);
    let Some((start, _)) = lines(text).find(|(_, line)| !is_prose(line, &usual)) else {
        return Parsed::nothing(text);
    };
    let mut rest = &text[start..];
    match game(text, &mut rest, options) {
        Ok(draft) => Parsed::game(Ok(draft), start, text.len() - rest.len()),
        Err(error) => {
            // The next game starts with a tag that does not follow another.
            let read = text[..text.len() - rest.len()].trim_end();
            let from = read.rfind('\n').map_or(0, |end| end + 1).max(start);
            let pairs = lines(&text[from..]).zip(lines(&text[from..]).skip(1));
            let mut next = pairs.filter(|((_, line), (_, next))| {
                starts(next) && !line.trim_start().starts_with('[')
            });
            let end = next.next().map_or(text.len(), |(_, (offset, _))| from + offset);
            Parsed::game(Err(error), start, end)
        }
    }
}

/// Reads one game, and leaves `rest` where it ends or where it went wrong.
fn game<'a>(text: &'a str, rest: &mut &'a str, options: &Options) -> Result<Draft, RecordError> {
    let mut tags: Vec<(&str, String)> = Vec::new();
    while rest.trim_start().starts_with('[') {
        *rest = rest.trim_start();
        let wrong = || RecordErrorKind::Syntax.before(rest).at(text.len() - rest.len());
        let (name, value, after) =
            tag(rest).filter(|_| tags.len() < MOST_TAGS).ok_or_else(wrong)?;
        // A game without moves or a result ends where its first tag comes again.
        if tags.first().is_some_and(|(first, _)| *first == name) {
            break;
        }
        tags.push((name, value));
        *rest = after;
    }
    let mut draft = draft(&tags, options)?;
    let closing = moves::read(text, rest, &mut draft)?;
    let (kind, result) = (draft.start.rules().kind(), find(&tags, "Result").unwrap_or_default());
    let tagged = Claim::from_score(&fold(result));
    if let Some(closing) =
        closing.filter(|c| tagged.is_some_and(|tagged| tagged.winner != c.winner))
    {
        draft.warnings.push(RecordErrorKind::TwoResults.about(&closing.score(draft.start.rules())));
    }
    let ending = find(&tags, "Termination").and_then(Ending::in_words);
    draft.claim =
        tagged.or(closing).filter(|claim| claim.fits(kind)).map(|claim| claim.ended(ending));
    draft.doubt_result("Result", result);
    Ok(draft)
}

fn find<'a>(tags: &'a [(&str, String)], wanted: &str) -> Option<&'a str> {
    let found = tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
    found.map(|(_, value)| value.trim())
}

/// A draft that has no moves yet.
fn draft(tags: &[(&str, String)], options: &Options) -> Result<Draft, RecordError> {
    let find = |wanted| find(tags, wanted);
    let variant = ["Game", "Variant", "Rule", "Rules"].map(|name| find(name).unwrap_or_default());
    let (words, playok_size) =
        (variant.join(" ").to_lowercase(), find("GameType").and_then(playok::size));
    let size = playok_size.or(find("Size")).map(square_size).transpose()?;
    let rule = rule_names::in_words(&words)?;
    let is_gomoku = playok_size.is_some()
        || words.contains("gomoku")
        || rule.is_some_and(|rule| rule != GomokuRule::Standard)
        || size > Some(10);
    let mut draft = if is_gomoku {
        let usual = if playok_size.is_some() { USUALLY_STANDARD } else { USUALLY_FREESTYLE };
        gomoku::draft(size.unwrap_or(options.size(GameKind::Gomoku)), rule, usual, options)?
    } else if let Some(board) = find("FEN") {
        Draft::new(fen::read(board).ok_or(RecordErrorKind::BadStart)?)
    } else {
        Draft::new(Position::new(Rules::othello(size.unwrap_or(8))?))
    };
    for variant in variant[..2].iter().filter(|_| !is_gomoku) {
        match variant.to_ascii_lowercase().as_str() {
            "xot" => draft.header.set_moves = XOT_MOVES,
            "" | "?" | "-" | "standard" | "normal" | "othello" | "reversi" => {}
            "anti" => return Err(RecordErrorKind::OtherVariant.about("anti-Othello")),
            number if number.parse::<u64>().is_ok() => {}
            _ => return Err(RecordErrorKind::OtherVariant.about(variant)),
        }
    }
    draft.header.set_name(Seat::FIRST, find("Black").unwrap_or_default());
    draft.header.set_name(Seat::SECOND, find("White").unwrap_or_default());
    for (name, value) in tags {
        // The rest is written anew from the game itself, or is how PGN says that nothing is known.
        let is_told = ["Black", "White", "Result", "FEN", "SetUp", "Size"]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(name))
            || write::ENDINGS.iter().any(|&(_, words)| (*name, &**value) == ("Termination", words))
            || (*name, &**value) == ("Variant", "xot")
            || write::REQUIRED.contains(&(name, value));
        if !is_told && !details::read(&mut draft.header, &DETAILS, name, value) {
            draft.keep(name, value);
        }
    }
    Ok(draft)
}
