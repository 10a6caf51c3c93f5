//! PSQ, of Piskvork and Gomocup: a header, `x,y,milliseconds` for each move, and then names.
//! Gomocup ends with `RESULT,LEAGUE`, where 1 is a win for Black, 2 for White and 0 a draw.

use sanban_rules::notation::fold;
use sanban_rules::{Colour, Detail, GameKind, Move, MoveError, Point, Seat};

use super::{USUALLY_FREESTYLE, rule_names};
use crate::claim::{Claim, Ending};
use crate::draft::{Draft, Parsed, Written};
use crate::options::Options;
use crate::syntax::{lines, square_size};
use crate::writer::{COLOURS, rules_for};
use crate::{Format, Omission, Record, RecordError, RecordErrorKind, details};

const MAGIC: &str = "Piskvorky";
/// What Piskvork calls a person.
const NAMELESS: [&str; 2] = ["homo-1", "homo-2"];

pub fn starts(line: &str) -> bool {
    after_magic(line).is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric))
}

fn after_magic(line: &str) -> Option<&str> {
    let (word, rest) = line.trim_start_matches([' ', '\t', '"']).split_at_checked(MAGIC.len())?;
    word.eq_ignore_ascii_case(MAGIC).then_some(rest)
}

pub fn parse(text: &str, options: &Options) -> Parsed {
    let mut headers = lines(text).filter(|(_, line)| starts(line));
    let Some((start, header)) = headers.next() else { return Parsed::nothing(text) };
    let end = headers.next().map_or(text.len(), |(offset, _)| offset);
    let body =
        lines(&text[..end]).filter(|&(offset, line)| offset > start && !bare(line).is_empty());
    Parsed::game(draft(header, body, options), start, end)
}

/// A line without the padding that a spreadsheet gives it.
fn bare(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'))
}

fn fields(line: &str) -> Vec<String> {
    let line = fold(line);
    let fields = line.split([',', ';', '\t', ' ', '"', '|']).filter(|field| !field.is_empty());
    fields.take(8).map(str::to_owned).collect()
}

/// The numbers on a line that has two or more, and nothing else.
fn numbers(line: &str) -> Option<Vec<f64>> {
    let numbers: Option<Vec<f64>> = fields(line).iter().map(|field| field.parse().ok()).collect();
    numbers.filter(|numbers| numbers.len() >= 2)
}

fn draft<'a>(
    header: &str,
    body: impl Iterator<Item = (usize, &'a str)> + Clone,
    options: &Options,
) -> Result<Draft, RecordError> {
    let header = fields(after_magic(header).unwrap_or_default());
    let size = square_size(header.first().map_or("", String::as_str))?;
    // A line that is no move is a broken one if moves follow it, or if it starts like one.
    let is_move = |line: &str| {
        let fields = fields(line);
        numbers(line).is_some()
            || line.contains(',')
                && fields.iter().take(2).filter(|f| f.parse::<u32>().is_ok()).count() == 2
    };
    let before_code = body.clone().take_while(|(_, line)| bare(line) != "-1");
    let count = before_code.enumerate().filter(|(_, (_, line))| is_move(line)).last();
    let count = count.map_or(0, |(last, _)| last + 1);
    let trailer: Vec<_> = body.clone().skip(count).take(8).map(|(_, line)| bare(line)).collect();
    let names = trailer.iter().take(2).take_while(|line| line.parse::<i32>().is_err()).count();
    let last = trailer[names..].iter().find(|line| line.parse::<i32>().is_err()).unwrap_or(&"");
    let (result, league) = last.split_once([',', ';', '\t']).unwrap_or(("", last));
    let result = bare(result).parse::<u16>().ok().filter(|&result| result <= 2);
    let (league, rule) = (bare(league), rule_names::in_words(league)?);

    let mut draft = super::draft(size, rule, USUALLY_FREESTYLE, options)?;
    if result.is_some() || rule.is_some() {
        rule_names::keep(&mut draft, league);
    }
    draft.claim = result.map(|result| Claim::unstated(Seat::new(result)));
    // The names are in the order of Piskvork's seats, and the header tells which of those began.
    let began = usize::from(header.get(2).is_some_and(|seat| seat == "1"));
    for (index, name) in trailer.iter().take(if names == 2 { 2 } else { 0 }).enumerate() {
        if !NAMELESS.contains(name) {
            draft.header.set_name(COLOURS[index ^ began].usual_seat(), name);
        }
    }
    let mut moves: Vec<_> = body.take(count).map(|(at, line)| written(line, size).at(at)).collect();
    // Gomocup writes down the illegal move by which a game was lost.
    if let [before @ .., last] = &moves[..]
        && let Ok(played) = last.played
        && result == Some(COLOURS[moves.len() % 2].number())
        && before.iter().any(|earlier| earlier.played == last.played)
    {
        let name = draft.start.rules().move_name(played);
        draft.warnings.push(RecordErrorKind::LostByIllegalMove.about(&name));
        draft.claim = draft.claim.map(|claim| claim.ended(Some(Ending::Forfeit)));
        moves.pop();
    }
    draft.extend(moves)?;
    Ok(draft)
}

fn written(line: &str, size: u8) -> Written {
    let numbers =
        numbers(line).filter(|all| all.len() <= 3 && all[..2].iter().all(|n| n.fract() == 0.0));
    let Some(numbers) = numbers else { return Written::read(Err(MoveError::Unreadable), line) };
    if !numbers[..2].iter().all(|place| (1.0..=f64::from(size)).contains(place)) {
        return Written::read(Err(MoveError::OffBoard), line);
    }
    let point = Point::new(numbers[0] as u8 - 1, numbers[1] as u8 - 1);
    Written {
        millis: numbers.get(2).map_or(0, |&millis| millis as u32),
        ..Written::new(Move::Place(point))
    }
}

pub fn write(record: &Record, omissions: &mut Vec<Omission>) -> Result<String, RecordError> {
    let rules = rules_for(GameKind::Gomoku, record)?;
    if record.set_up().is_some() {
        return Err(RecordErrorKind::CannotHoldStart.into());
    }
    let mut text = format!("{MAGIC} {0}x{0}, 0:0, 0\n", rules.size());
    for (node, played) in record.board_moves() {
        match played {
            Move::Place(at) => {
                let millis = record.spent(node).as_millis();
                text += &format!("{},{},{millis}\n", at.column() + 1, at.row() + 1);
            }
            Move::Pass => return Err(RecordErrorKind::CannotHoldPass.into()),
            _ => {}
        }
    }
    for (colour, nameless) in COLOURS.into_iter().zip(NAMELESS) {
        let name = record.player_of(colour).unwrap_or(nameless);
        omissions.extend((bare(&guarded(name)) != name).then_some(Omission::Names));
        text += &format!("{}\n", guarded(name));
    }
    // Piskvork reads no further than the names, so the result and the rule can follow its closing code.
    let winner = record.verdict().map(|verdict| verdict.winner.map(|seat| record.colour_of(seat)));
    let result = winner.map(|winner| format!("{},", winner.map_or(0, Colour::number)));
    let rule = rules.gomoku_rule().unwrap_or_default();
    let league = details::write(record, Format::Psq, &[(Detail::Rule, "")], omissions).pop();
    let league = match league {
        Some((_, name))
            if !name.contains([',', ';']) && rule_names::rule(&name) == Ok(Some(rule)) =>
        {
            name
        }
        other => {
            omissions.extend(other.map(|_| Omission::Details));
            rule_names::name(rule)
        }
    };
    Ok(format!("{text}-1\n{}{league}\n", result.unwrap_or_default()))
}

/// A name that would be read as a move, a code or a header is put in brackets.
fn guarded(name: &str) -> String {
    let first = fold(bare(name)).chars().next();
    let is_misread = first.is_none_or(|c| c.is_ascii_digit() || "+-.|".contains(c));
    if is_misread || starts(name) || numbers(name).is_some() {
        format!("({name})")
    } else {
        name.to_owned()
    }
}
