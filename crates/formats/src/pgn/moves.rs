//! The moves of a PGN game, with their comments, glyphs and variations.

use sanban_rules::Move;
use sanban_rules::notation::fold;

use super::{GLYPH, marks, starts};
use crate::claim::Claim;
use crate::draft::{DEEPEST, Draft, START, Step};
use crate::gomoku::playok;
use crate::syntax::is_half_a_character;
use crate::text::words::{self, Line, Word};
use crate::{RecordError, RecordErrorKind};

/// Reads up to the result that closes the moves, or else to the next game.
pub fn read<'a>(
    text: &'a str,
    rest: &mut &'a str,
    draft: &mut Draft,
) -> Result<Option<Claim>, RecordError> {
    let (rules, mut last, mut outer) = (*draft.start.rules(), draft.end, Vec::new());
    let is_playok = draft.notes.get(&START).is_some_and(|tags| playok::is_told_by(tags));
    loop {
        let before = std::mem::replace(rest, rest.trim_start());
        let offset = text.len() - rest.len();
        let line = || rest.split('\n').next().unwrap_or_default();
        let starts_line = before[..before.len() - rest.len()].contains('\n');
        let length = match rest.chars().next() {
            None | Some('[') if !outer.is_empty() => return Err(RecordErrorKind::Truncated.into()),
            None => return Ok(None),
            Some('[') if starts_line || starts(rest) => return Ok(None),
            Some('{') => {
                let unclosed = || RecordError::from(RecordErrorKind::Truncated).at(offset);
                let end = comment_end(rest).ok_or_else(unclosed)?;
                match marks::read(&rest[1..end], &rules) {
                    Some((point, mark)) => draft.notes(last).add_mark(point, mark),
                    None => draft.notes(last).add_comment(&rest[1..end]),
                }
                end + 1
            }
            Some(';') => {
                draft.notes(last).add_comment(&line()[1..]);
                line().len()
            }
            Some('%') if starts_line => line().len(),
            Some('(') if outer.len() >= DEEPEST => {
                return Err(RecordErrorKind::TooDeep(DEEPEST).into());
            }
            Some('(') => {
                outer.push(last);
                last = draft.parent(last);
                1
            }
            Some(')') => {
                last =
                    outer.pop().ok_or_else(|| RecordErrorKind::Syntax.before(rest).at(offset))?;
                1
            }
            Some('}' | '[') => return Err(RecordErrorKind::Syntax.before(rest).at(offset)),
            Some(_) => {
                let is_end = |c: char| c.is_whitespace() || "{}();[".contains(c);
                let word = rest.split(is_end).next().unwrap_or_default();
                let folded = fold(word);
                let claim = Claim::from_score(&folded);
                if outer.is_empty() && (claim.is_some() || matches!(&*folded, "*" | "0-0")) {
                    *rest = &rest[word.len()..];
                    return Ok(claim);
                }
                let words = words::split(&folded, &rules);
                let is_prose = starts_line
                    && words.iter().any(|word| matches!(word, Word::Other(_)))
                    && matches!(words::scan(line(), &rules), Line::Prose(None));
                if is_prose {
                    line().len()
                } else {
                    last = add(draft, last, &words, offset, is_playok)?;
                    glyph(&folded)
                        .into_iter()
                        .for_each(|n| draft.notes(last).add_property(GLYPH, &n));
                    draft.end = if outer.is_empty() { last } else { draft.end };
                    word.len()
                }
            }
        };
        *rest = &rest[length..];
    }
}

fn add(
    draft: &mut Draft,
    mut last: Step,
    words: &[Word],
    offset: usize,
    is_playok: bool,
) -> Result<Step, RecordError> {
    for &word in words {
        match (word, word.written()) {
            (Word::Colour(_, choice), _) if is_playok => {
                playok::choose(draft, choice).map_err(|error| error.at(offset))?;
                last = draft.end;
            }
            (Word::Move(Move::Pass), _) if is_playok => {}
            (_, Some(written)) => last = draft.add(last, written.at(offset))?,
            (_, None) => {}
        }
    }
    Ok(last)
}

/// The number of the glyph that a word ends with.
fn glyph(word: &str) -> Option<String> {
    let suffix = &word[word.trim_end_matches(['!', '?']).len()..];
    let number = ["!", "?", "!!", "??", "!?", "?!"].iter().position(|&own| own == suffix);
    let number = number.map(|index| index + 1).or_else(|| word.rsplit_once('$')?.1.parse().ok());
    number.map(|number| number.to_string())
}

/// The place of the brace that closes the comment at the start of `text`. A comment may quote
/// tags, but if another comment opens after them, this one was left open and they are the next game's.
fn comment_end(text: &str) -> Option<usize> {
    let mut has_tags = false;
    for (at, mark) in text.match_indices(['{', '}', '\n']) {
        match mark {
            "}" if !is_half_a_character(text, at, ['{', '}']) => return Some(at),
            "{" if has_tags => return None,
            _ => has_tags |= text[at..].strip_prefix('\n').is_some_and(starts),
        }
    }
    None
}
