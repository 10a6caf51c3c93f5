//! What the words around the moves say of the result and the rule.

use sanban_rules::GameKind;
use sanban_rules::notation::fold;

use crate::RecordErrorKind;
use crate::claim::Claim;
use crate::draft::Draft;
use crate::gomoku::rule_names;

/// Warns if `text` mentions another rule than the one that was assumed. It may be only talk.
pub fn note_rule(draft: &mut Draft, text: &str) {
    let mentioned = match draft.other_rules.map(|_| rule_names::in_words(text)) {
        Some(Ok(rule)) => rule
            .filter(|&rule| Some(rule) != draft.start.rules().gomoku_rule())
            .map(rule_names::name),
        Some(Err(variant)) => Some(variant.text().to_owned()),
        None => None,
    };
    draft.warnings.extend(mentioned.map(|name| RecordErrorKind::RuleSkipped.about(&name)));
}

/// Takes a result such as `1-0`, `34-30` or `B+R` from the end of a line of moves, or from a line
/// of its own. One in words is only noted.
pub fn take_result(draft: &mut Draft, line: &str, has_moves: bool) {
    let (rules, line) = (*draft.start.rules(), fold(line));
    let words: Vec<_> = line.split_whitespace().collect();
    let last =
        words.last().filter(|last| (has_moves || words.len() == 1) && last.contains(['+', '-']));
    let claim = last.filter(|_| rules.kind() != GameKind::Hounds && rules.seats() == 2);
    draft.claim = claim.and_then(|last| Claim::read(last, rules.kind())).or(draft.claim);
    let winner = words
        .first()
        .filter(|word| has_moves && words.len() > 3 && ["black", "white"].contains(word));
    let winner =
        winner.filter(|_| line.matches("black").count() + line.matches("white").count() == 1);
    let noted = result_in_words(&line).or(winner.map(|word| (*word).to_owned()));
    draft.unread_result = noted.or(draft.unread_result.take());
}

/// The word in folded text that tells of an ending.
pub fn result_in_words(text: &str) -> Option<String> {
    let is_word =
        |word: &&str| text.split(|c: char| !c.is_ascii_alphabetic()).any(|own| own == *word);
    let english =
        ["wins", "won", "resign", "resigns", "resigned", "draw", "drawn"].into_iter().find(is_word);
    let japanese = || ["勝ち", "投了", "引き分け"].into_iter().find(|word| text.contains(word));
    english.or_else(japanese).map(str::to_owned)
}
