//! The many names by which files call the rules of Gomoku.

use sanban_rules::GomokuRule::{self, Freestyle, Renju, Standard};
use sanban_rules::notation::fold;
use sanban_rules::{Detail, Header, Opening, Rules};

use crate::draft::Draft;
use crate::{RecordError, RecordErrorKind};

const NOT_PLAYED: [&str; 5] = ["Caro", "Pente", "Connect6", "Omok", "Continuous"];

/// Each name, the rule of winning that it implies, and how many stones its opening sets.
const NAMES: [(&str, Option<GomokuRule>, usize); 23] = [
    ("freestyle", Some(Freestyle), 0),
    ("fastgame", Some(Freestyle), 0),
    ("rif", Some(Renju), 5),
    ("yamaguchi", Some(Renju), 5),
    ("soosyrv", Some(Renju), 5),
    ("soosorv", Some(Renju), 5),
    ("soosõrv", Some(Renju), 5),
    ("taraguchi", Some(Renju), 5),
    ("tarannikov", Some(Renju), 5),
    ("taranikov", Some(Renju), 5),
    ("sakata", Some(Renju), 5),
    ("jonsson", Some(Renju), 5),
    ("山口", Some(Renju), 5),
    ("ソーソロフ", Some(Renju), 5),
    ("タラグチ", Some(Renju), 5),
    ("renju", Some(Renju), 0),
    ("連珠", Some(Renju), 0),
    ("连珠", Some(Renju), 0),
    ("standard", Some(Standard), 0),
    ("ちょうど", Some(Standard), 0),
    ("swap", None, 3),
    ("pro", None, 3),
    ("longpro", None, 3),
];

/// Digits end a word, as in `Standard1` and `Soosyrv8`.
fn mentions(text: &str, name: &str) -> bool {
    if !name.starts_with(|c: char| c.is_ascii()) {
        return text.contains(name);
    }
    let text = fold(text).to_lowercase().replace(" style", "style").replace("-style", "style");
    text.split(|c: char| !c.is_alphabetic())
        .any(|word| word.eq_ignore_ascii_case(name.trim_end_matches('6')))
}

/// The rule that a text names, in words or as Gomocup's bits.
pub fn rule(text: &str) -> Result<Option<GomokuRule>, RecordError> {
    match text.parse::<u8>() {
        Ok(0) => Ok(Some(Freestyle)),
        Ok(1) => Ok(Some(Standard)),
        Ok(4 | 5) => Ok(Some(Renju)),
        Ok(8 | 9) => Err(RecordErrorKind::OtherVariant.about("Caro")),
        Ok(_) => Err(RecordErrorKind::OtherVariant.about(&format!("RU[{text}]"))),
        Err(_) => in_words(text),
    }
}

/// The rule that a text mentions, where a number would mean something else.
pub fn in_words(text: &str) -> Result<Option<GomokuRule>, RecordError> {
    if let Some(name) = NOT_PLAYED.into_iter().find(|name| mentions(text, name)) {
        return Err(RecordErrorKind::OtherVariant.about(name));
    }
    Ok(NAMES.into_iter().find_map(|(name, rule, _)| rule.filter(|_| mentions(text, name))))
}

/// The one of Renju's opening rules that a text names. With another number it is another rule.
pub fn renju_opening(text: &str) -> Option<Opening> {
    const OPENINGS: [(&str, &str, Opening); 6] = [
        ("rif", "", Opening::Rif),
        ("yamaguchi", "", Opening::Yamaguchi),
        ("soosyrv", "8", Opening::Soosorv8),
        ("soosorv", "8", Opening::Soosorv8),
        ("soosõrv", "8", Opening::Soosorv8),
        ("taraguchi", "10", Opening::Taraguchi10),
    ];
    let digits = text.matches(char::is_numeric).collect::<String>();
    let is_named = |&(name, number, _): &(_, _, _)| digits == number && mentions(text, name);
    OPENINGS.into_iter().find(is_named).map(|(.., opening)| opening)
}

/// The name that files give to a rule.
pub fn name(rule: GomokuRule) -> String {
    format!("{rule:?}")
}

/// The `named` rule or else the opening rule, after the rule of winning unless it tells that too.
pub fn in_full(named: Option<String>, rules: &Rules) -> Option<String> {
    match (named.or(rules.opening().map(|opening| opening.to_string())), rules.gomoku_rule()) {
        (Some(named), Some(own)) if rule(&named) != Ok(Some(own)) => {
            Some(format!("{} ({named})", name(own)))
        }
        (named, own) => named.or(own.map(name)),
    }
}

/// Keeps the file's name for the rule if it says more than ours, and warns if it was not understood.
pub fn keep(draft: &mut Draft, text: &str) {
    let own = in_full(None, draft.start.rules()).unwrap_or_default();
    if text.parse::<u8>().is_err() && !text.eq_ignore_ascii_case(&own) {
        draft.header.set_detail(Detail::Rule, text);
    }
    if draft.other_rules.is_some() && draft.header.detail(Detail::Rule).is_some() {
        draft.warnings.push(RecordErrorKind::UnknownRule.about(text));
    }
}

/// How many stones the opening rule sets, or c-gomoku-cli has marked in the `comments` on the moves.
pub fn set_moves<'a>(header: &Header, comments: impl Iterator<Item = Option<&'a str>>) -> usize {
    let text = header.detail(Detail::Rule).unwrap_or_default();
    let named =
        NAMES.into_iter().filter(|(name, ..)| mentions(text, name)).map(|(.., stones)| stones);
    let marked = comments.take_while(|&comment| comment == Some("opening move")).count();
    named.fold(marked, usize::max)
}
