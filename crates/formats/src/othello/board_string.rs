//! Othello positions as strings of cells, as in OBF files: the cells from a1, the side to move,
//! and then any moves, or after a `;` any number of `MOVE:MARGIN;`.

use sanban_rules::notation::fold;
use sanban_rules::{Move, Point, Position, Rules, Seat};

use crate::draft::Draft;
use crate::syntax::lines;
use crate::text::position::set_up;
use crate::text::words;
use crate::{RecordError, RecordErrorKind};

fn owner(cell: char) -> Option<Option<Seat>> {
    match cell.to_ascii_lowercase() {
        'x' | '*' | 'b' | '●' => Some(Some(Seat::FIRST)),
        'o' | 'w' | '○' => Some(Some(Seat::SECOND)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}

/// The cells at the start of folded text, and what follows. Neither `b3` nor `white` is a cell.
fn split_cells(text: &str) -> (Vec<Option<Seat>>, &str) {
    let (mut cells, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ',' | '"'));
        let mut characters = rest.chars();
        let (first, next) = (characters.next(), characters.clone().next());
        let starts_word = matches!(first, Some('b' | 'w'))
            && next.is_some_and(|next| next.is_alphanumeric() && owner(next).is_none());
        let is_pass = matches!(cells.len(), 17 | 37 | 65 | 101) && starts_with_pass(rest);
        match first.and_then(owner) {
            Some(cell) if !starts_word && !is_pass => cells.push(cell),
            _ => return (cells, rest),
        }
        rest = characters.as_str();
    }
}

/// Whether dashes are followed by a square, and so are no cells.
fn starts_with_pass(text: &str) -> bool {
    let after = text.strip_prefix("--").unwrap_or_default().trim_start();
    matches!(after.as_bytes(), [b'a'..=b'j', b'0'..=b'9', ..])
}

/// The board that starts `text`, on one line or as a row a line, with the length of those lines.
pub fn find(text: &str) -> Option<(String, usize)> {
    let mut rows = lines(text).map(|(offset, line)| (fold(line), offset + line.len()));
    let (line, end) = rows.next()?;
    if line.trim_start().starts_with(['%', '#']) {
        return None;
    }
    let is_board = |text: &&str| {
        let cells = split_cells(text).0;
        cells.len() >= 16 && cells.iter().flatten().count() >= 2
    };
    // A label or a number may come first.
    let after_label = line.split_once([':', '\t', ',', ' ']).map(|(_, rest)| rest);
    if let Some(board) = [Some(&*line), after_label].into_iter().flatten().find(is_board) {
        return Some((board.to_owned(), end));
    }
    let width = |row: &str| {
        Some(split_cells(row)).filter(|(_, rest)| rest.is_empty()).map(|row| row.0.len())
    };
    let size = width(&line).filter(|size| matches!(size, 4 | 6 | 8 | 10))?;
    let (mut board, mut end) = (line, end);
    for row in 1..=size {
        // After the rows may come the side to move, but not the next board.
        let cells = |line: &str| split_cells(line).0.len();
        let next = rows.next().filter(|(line, _)| (row < size) == (cells(line) >= size));
        let (line, line_end) =
            if row == size { next.unwrap_or((String::new(), end)) } else { next? };
        (board, end) = (board + " " + &line, line_end);
        if split_cells(&board).0.len() > size * size {
            break;
        }
    }
    is_board(&&*board).then_some((board, end))
}

/// A draft of the position at the start of folded text, and what follows it.
fn split_position(text: &str) -> Result<(Draft, &str), RecordError> {
    let (mut cells, mut rest) = split_cells(text);
    for (word, seat) in [("black", Seat::FIRST), ("white", Seat::SECOND)] {
        if let Some(after) = rest.strip_prefix(word) {
            cells.push(Some(seat));
            rest = after.trim_start().trim_start_matches("to move");
        }
    }
    let size = u8::try_from(cells.len().isqrt()).ok().and_then(|size| Rules::othello(size).ok());
    let stray = rest
        .chars()
        .next()
        .filter(|&c| c != ';' && !rest[c.len_utf8()..].starts_with(char::is_numeric));
    let wrong = |fault: RecordErrorKind| {
        stray
            .map_or(fault.into(), |c| RecordErrorKind::BadCell.about(&c.to_uppercase().to_string()))
    };
    let rules = size.ok_or_else(|| wrong(RecordErrorKind::CellCount(cells.len())))?;
    let fields: Vec<_> = text[..text.len() - rest.len()].split_whitespace().collect();
    let is_last_apart = matches!(fields[..], [.., before, last]
        if before.chars().count() > 1 && (last.chars().count() == 1 || ["black", "white", "move"].contains(&last)));
    let (cells, seat) = match cells.split_at(usize::from(rules.size()).pow(2)) {
        (cells, &[Some(seat)]) => (cells, Some(seat)),
        // A last cell that stands by itself is the side to move, after a board that is one short.
        (_, []) if is_last_apart => return Err(wrong(RecordErrorKind::CellCount(cells.len() - 1))),
        (cells, []) if stray.is_none() => (cells, None),
        (_, [] | [None]) => return Err(wrong(RecordErrorKind::NoSide)),
        _ => return Err(wrong(RecordErrorKind::CellCount(cells.len()))),
    };
    let disc = |(point, &owner): (Point, &Option<Seat>)| Some((point, owner?));
    let discs: Vec<_> = rules.points().zip(cells).filter_map(disc).collect();
    Ok((set_up(rules, &discs, seat)?, rest))
}

/// A text that is a position and nothing else.
pub fn position(text: &str) -> Result<Position, RecordError> {
    match split_position(&fold(text))? {
        (draft, "") if draft.warnings.is_empty() => Ok(draft.start),
        _ => Err(RecordErrorKind::BadStart.into()),
    }
}

/// Reads what [`find`] gave.
pub fn draft(board: &str, offset: usize) -> Result<Draft, RecordError> {
    let (mut draft, rest) = split_position(board)?;
    let rules = *draft.start.rules();
    let fields = rest.split(['%', '#']).next().unwrap_or_default().split(';');
    for field in fields.map(|field| field.trim_matches(|c: char| c.is_whitespace() || c == '"')) {
        match field.split_once(':') {
            // Files pad their lists of answers with an impossible one.
            Some(("--", "-127")) => {}
            Some((name, margin)) => {
                let played = if name == "ps" { Ok(Move::Pass) } else { rules.parse_move(name) };
                let answer = played.ok().zip(margin.trim().parse().ok());
                let wrong = || RecordErrorKind::BadAnswer.about(&field.to_uppercase());
                draft.header.answers.push(answer.ok_or_else(wrong)?);
            }
            None if field.is_empty() => {}
            None => {
                draft.extend(words::strictly(field, &rules).into_iter().map(|w| w.at(offset)))?
            }
        }
    }
    Ok(draft)
}

pub fn write(position: &Position) -> String {
    let mark = |owner| match owner {
        None => '-',
        Some(Seat::FIRST) => 'X',
        Some(_) => 'O',
    };
    let cells: String = position.rules().points().map(|point| mark(position.at(point))).collect();
    format!("{cells} {}", mark(Some(position.turn())))
}
