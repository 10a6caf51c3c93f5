//! Finds the moves in a line of text, among whatever else a person or an app wrote there.

use sanban_rules::notation::fold;
use sanban_rules::{Colour, GameKind, Move, MoveError, Rules};

use crate::RecordErrorKind;
use crate::draft::Written;

/// Words that stand among moves and mean nothing.
const FILLERS: [&str; 2] = ["手", "手目"];

#[derive(Clone, Copy)]
pub enum Word<'a> {
    Move(Move),
    /// What was surely meant as a move.
    Wrong(MoveError, &'a str),
    Number(usize),
    Colour(Colour, &'a str),
    Other(&'a str),
}

pub enum Line {
    /// No moves, but perhaps a word that looks like one.
    Prose(Option<String>),
    Moves(Run),
}

pub struct Run {
    pub moves: Vec<Written>,
    /// The move number that the line starts with.
    pub number: Option<usize>,
    /// A word outside the run that looks like a move.
    pub skipped: Option<String>,
}

/// The words of folded text. Punctuation only sets them apart.
pub fn split<'a>(text: &'a str, rules: &Rules) -> Vec<Word<'a>> {
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let length = if rules.kind() != GameKind::Hounds && rest.starts_with("--") {
            let dashes = rest.bytes().take_while(|&byte| byte == b'-').count();
            // Two are a pass, and four are the passes that end a game; more are a ruled line.
            let passes = if matches!(dashes, 2 | 4) { dashes / 2 } else { 0 };
            words.extend(std::iter::repeat_n(Word::Move(Move::Pass), passes));
            dashes
        } else if first.is_ascii_alphanumeric() {
            ascii_word(rest, rules, &mut words)
        } else if first.is_alphanumeric() {
            let word = rest.split(|c: char| c.is_ascii() || !c.is_alphanumeric()).next();
            let word = word.unwrap_or_default();
            match word {
                "パス" | "ﾊﾟｽ" => words.push(Word::Move(Move::Pass)),
                "黒" | "黒石" => words.push(Word::Colour(Colour::BLACK, word)),
                "白" | "白石" => words.push(Word::Colour(Colour::WHITE, word)),
                _ if FILLERS.contains(&word) => {}
                _ => words.push(Word::Other(word)),
            }
            word.len()
        } else {
            first.len_utf8()
        };
        rest = &rest[length..];
    }
    words
}

/// Takes one word, which may be many moves run together, and gives its length.
fn ascii_word<'a>(text: &'a str, rules: &Rules, words: &mut Vec<Word<'a>>) -> usize {
    let is_hounds = rules.kind() == GameKind::Hounds;
    let goes_on = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphanumeric());
    let end_of = |rest: &str| {
        let is_part = |&byte: &u8| byte.is_ascii_alphanumeric() || is_hounds && byte == b'-';
        text.len() - rest.len() + rest.bytes().take_while(is_part).count()
    };
    let (before, mut rest, mut on_board) = (words.len(), text, 0);
    while goes_on(rest) {
        // Of all the words that start like `pa` or `add`, few are moves.
        let (read, after) = match rest.strip_prefix("ps") {
            Some(after) => (Ok(Move::Pass), after),
            None if can_be_move(rest, rules) => rules.split_move(rest),
            None => break,
        };
        let name = &rest[..rest.len() - after.len()];
        match read {
            Ok(played) => words.push(Word::Move(played)),
            Err(MoveError::OffBoard) if !name.contains(' ') => {
                words.push(Word::Wrong(MoveError::OffBoard, name));
            }
            Err(_) => break,
        }
        on_board += usize::from(read.is_ok_and(|played| played.target().is_some()));
        rest = after;
    }
    let is_date = is_hounds && on_board == 0 && rest.starts_with('-');
    let is_label = matches!(words[before..], [Word::Wrong(..)]) && rest.starts_with(':');
    if !goes_on(rest) && !is_date && !is_label {
        return text.len() - rest.len();
    }
    if on_board >= 2 {
        words
            .push(Word::Wrong(MoveError::Unreadable, &text[text.len() - rest.len()..end_of(rest)]));
        return end_of(rest);
    }
    words.truncate(before);
    let (word, digits) =
        (&text[..end_of(text)], text.bytes().take_while(u8::is_ascii_digit).count());
    // `1f5` is a numbered move, but `15x15` is a board and `06T12` part of a time.
    let is_numbered = digits > 0
        && !is_hounds
        && can_be_move(&text[digits..], rules)
        && !text[digits..].starts_with(['x', 't']);
    if digits == word.len() || is_numbered {
        words.push(Word::Number(text[..digits].parse().unwrap_or(usize::MAX)));
        return digits;
    }
    let is_initial = word.len() == 1 && text[1..].starts_with([':', '+', ')']);
    words.push(match word {
        _ if is_damaged(word) => Word::Wrong(MoveError::Unreadable, word),
        "black" | "b" | "x" if word.len() > 1 || is_initial => Word::Colour(Colour::BLACK, word),
        "white" | "w" | "o" if word.len() > 1 || is_initial => Word::Colour(Colour::WHITE, word),
        _ => Word::Other(word),
    });
    word.len()
}

/// Whether a word is mostly squares, and so a transcript that has gone wrong near its start.
fn is_damaged(word: &str) -> bool {
    let squares =
        word.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'z', b'1'..=b'9']));
    let squares = squares.count();
    squares >= 3 && 5 * squares >= 2 * word.len() - 5
}

/// Whether a line is a byte for each stone, such as `8897a8`. Its letters and digits would pass
/// for numbered moves, but no game starts with so high a number.
pub fn is_hexadecimal(line: &str) -> bool {
    let fields =
        line.split(|c: char| c.is_whitespace() || c == ',').filter(|field| !field.is_empty());
    let mut fields = fields.map(|field| field.trim_start_matches("0x"));
    let digits: String = fields.clone().collect();
    digits.len() >= 6
        && matches!(digits.as_bytes(), [b'6'..=b'9', b'6'..=b'9', ..])
        && (digits.len() > 6
            || fields.clone().count() == 1
            || digits.as_bytes()[2].is_ascii_digit())
        && digits.contains(char::is_alphabetic)
        && fields
            .all(|field| field.len() % 2 == 0 && field.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn can_be_move(text: &str, rules: &Rules) -> bool {
    let starts = |words: &[&str]| words.iter().any(|word| text.starts_with(word));
    match text.as_bytes() {
        _ if rules.kind() == GameKind::Hounds => {
            let digits = text.bytes().take_while(u8::is_ascii_digit).count();
            let rest = text[digits..].trim_start_matches(' ').strip_prefix('-');
            (1..=2).contains(&digits)
                && rest
                    .is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit()))
        }
        [b'a'..=b'z', b'0'..=b'9', ..] | [b'a'..=b'z', b' ', b'0'..=b'9', ..] => true,
        _ => starts(&["pa"]) || rules.opening().is_some() && starts(&["swap", "add", "declare"]),
    }
}

impl Word<'_> {
    pub fn written(self) -> Option<Written> {
        match self {
            Self::Move(played) => Some(Written::new(played)),
            Self::Wrong(cause, text) => Some(Written::read(Err(cause), text)),
            Self::Other(text) => Some(Written::read(Err(MoveError::Unreadable), text)),
            Self::Number(_) | Self::Colour(..) => None,
        }
    }

    pub const fn is_point(&self) -> bool {
        matches!(self, Self::Move(played) if played.target().is_some())
    }

    /// Whether it is likelier a mistyped move than a word.
    fn is_slip(&self) -> bool {
        let has_digit = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit());
        matches!(self, Self::Other(text) if text.is_ascii() && (text.len() <= 2 || text.len() <= 4 && has_digit(text)))
    }
}

/// The moves of a text that should hold nothing else.
pub fn strictly(text: &str, rules: &Rules) -> Vec<Written> {
    split(&fold(text), rules).into_iter().filter_map(Word::written).collect()
}

/// A word between moves is a wrong move. Words before or after them are a title or a message.
pub fn scan(line: &str, rules: &Rules) -> Line {
    let line = fold(line);
    if line.trim_start().starts_with(['#', '%'])
        && !line.trim_start()[1..].starts_with(char::is_numeric)
    {
        return Line::Prose(None);
    }
    let (line, aside) = without_variations(line, rules);
    let words = split(&line, rules);
    let is_other = |word: &Word| matches!(word, Word::Other(_));
    let points = |words: &[Word]| words.iter().filter(|word| word.is_point()).count();
    let first_point = |words: &[Word]| {
        words.iter().find_map(|word| match word {
            Word::Move(played) if word.is_point() => Some(rules.move_name(*played)),
            Word::Wrong(MoveError::Unreadable, text) => Some((*text).to_owned()),
            _ => None,
        })
    };
    let others: Vec<_> = words.iter().filter(|word| is_other(word)).collect();
    let is_bare = match others[..] {
        [] => words.iter().any(|word| word.written().is_some()),
        [only] => only.is_slip() && points(&words) > 0 && !line.contains(':'),
        _ => false,
    };
    let (start, end) = if is_bare {
        (0, words.len())
    } else if let Some(span) = among_prose(&words) {
        span
    } else {
        return Line::Prose(first_point(&words));
    };
    Line::Moves(Run {
        moves: two_lists(&line, rules)
            .map_or_else(|| coloured(&words[start..end], rules), |wrong| vec![wrong]),
        number: if let [Word::Number(number), ..] = words[..] { Some(number) } else { None },
        skipped: aside
            .or_else(|| first_point(&words[..start]))
            .or_else(|| first_point(&words[end..])),
    })
}

fn points_in(text: &str, rules: &Rules) -> impl Iterator<Item = Move> {
    let points = split(text, rules).into_iter().filter(Word::is_point);
    points.filter_map(|word| word.written()?.played.ok())
}

/// Leaves out any brackets that stand among moves, and gives the first move that they held.
fn without_variations(line: String, rules: &Rules) -> (String, Option<String>) {
    if !line.contains(['(', '{']) {
        return (line, None);
    }
    let (mut outside, mut inside, mut depth) = (String::new(), String::new(), 0_usize);
    for c in line.chars() {
        depth += usize::from("({".contains(c));
        (if depth > 0 { &mut inside } else { &mut outside }).push(c);
        if ")}".contains(c) && depth > 0 {
            depth -= 1;
            outside.push(' ');
        }
    }
    let aside = points_in(&inside, rules)
        .next()
        .filter(|_| depth == 0 && points_in(&outside, rules).count() > 1);
    aside.map_or((line.clone(), None), |first| (outside, Some(rules.move_name(first))))
}

/// Some programs write Black's stones, a slash and White's, which would pass for moves in turn.
fn two_lists(line: &str, rules: &Rules) -> Option<Written> {
    let counts =
        line.split('/').map(|part| points_in(part, rules).count()).filter(|&count| count > 0);
    let is_two = line.contains('/')
        && rules.kind() == GameKind::Gomoku
        && matches!(counts.collect::<Vec<_>>()[..], [2..=usize::MAX, _]);
    is_two.then(|| Written::wrong(RecordErrorKind::TwoLists.about("/")))
}

/// The moves among `words`. A colour before them holds if it names one move, or if the sides are
/// named in turn; by itself it is likelier the winner's or the writer's.
fn coloured(words: &[Word], rules: &Rules) -> Vec<Written> {
    let is_colour = |word: &Word| matches!(word, Word::Colour(..));
    let points = words.iter().filter(|word| word.is_point()).count();
    let named = words.windows(2).filter(|pair| is_colour(&pair[0]) && pair[1].is_point()).count();
    let leads = words.iter().find(|word| is_colour(word) || word.is_point()).is_some_and(is_colour);
    let (holds, mut colour) = (leads && rules.seats() == 2 && (named > 1 || points == 1), None);
    let mut moves = Vec::new();
    for word in words {
        if let Word::Colour(named, _) = word {
            colour = Some(*named);
        }
        let colour = colour.filter(|_| holds && word.is_point());
        moves.extend(word.written().map(|written| Written { colour, ..written }));
    }
    moves
}

/// From the first to the last stretch of two or more points, and any point that a slip cuts off.
fn among_prose(words: &[Word]) -> Option<(usize, usize)> {
    let (mut span, mut start): (Option<(usize, usize)>, _) = (None, 0);
    for stretch in words.split(|word| matches!(word, Word::Other(_))) {
        let is_last = start + stretch.len() == words.len();
        let is_cut_off =
            span.is_some_and(|(_, end)| end + 1 == start && (is_last || words[end].is_slip()));
        let points = stretch.iter().filter(|word| word.is_point()).count();
        if points >= 2 || points == 1 && is_cut_off {
            span = Some((span.map_or(start, |(start, _)| start), start + stretch.len()));
        }
        start += stretch.len() + 1;
    }
    // Dashes before the moves belong to the sentence, and so do those that lead on to more words.
    let (start, end) = span?;
    let is_pass = |word: &Word| matches!(word, Word::Move(Move::Pass));
    let is_dash = end < words.len() && is_pass(&words[end - 1]) && !is_pass(&words[end - 2]);
    let dashes = words[start..end].iter().take_while(|word| !word.is_point()).enumerate();
    let dashes = dashes.filter(|(_, word)| is_pass(word)).last().map_or(0, |(last, _)| last + 1);
    Some((start + dashes, end - usize::from(is_dash)))
}
