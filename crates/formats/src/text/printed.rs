//! Boards as Sanban and other programs print them: a row a line, under any heading.

use sanban_rules::notation::fold;
use sanban_rules::{GameKind, Point, Rules, Seat};

use super::position::set_up;
use super::prose::result_in_words;
use super::words::{self, Line};
use crate::draft::Draft;
use crate::gomoku::rule_names;
use crate::options::Options;
use crate::syntax::lines;
use crate::{RecordError, RecordErrorKind};

/// The rows of Hare and Hounds, each known by the numbers of its points that stand beside it.
const HOUNDS_ROWS: [&str; 3] = ["1 - 4 - 7", "0 - 2 - 5 - 8 - 10", "3 - 6 - 9"];

/// The board that starts `text`, with the length of its lines and of those that tell of it.
pub fn find(
    text: &str,
    heading: &str,
    options: &Options,
) -> Option<(Result<Draft, RecordError>, usize)> {
    let (pieces, rules, end) = hounds(text, options).or_else(|| grid(text, heading, options))?;
    let mut rest =
        lines(&text[end..]).skip_while(|(offset, line)| *offset == 0 && line.trim().is_empty());
    let (mut caption, mut length) = (String::new(), end);
    // Forbidden points are listed there, and are no moves.
    let is_caption = |line: &str| {
        let has_moves = |rules| matches!(words::scan(line, rules), Line::Moves(_));
        row(line).is_none_or(|row| row.cells.len() < 4)
            && !line.trim().is_empty()
            && (fold(line).contains("(!)") || !rules.as_ref().is_ok_and(has_moves))
    };
    while let Some((offset, line)) = rest.next().filter(|(_, line)| is_caption(line)) {
        caption += &(fold(line) + "\n");
        length = (end + offset + line.len() + 1).min(text.len());
    }
    let draft = rules.and_then(|rules| {
        let is_of_many =
            caption.lines().any(|line| line.starts_with("player ") || line.starts_with("プレイヤ"));
        if rules.seats() != 2 || is_of_many {
            return Err(RecordErrorKind::NotTwoSeats.into());
        }
        let mut draft = set_up(rules, &pieces, side_to_move(&caption))?;
        draft.unread_result = caption.lines().find_map(result_in_words);
        Ok(draft)
    });
    Some((draft, length))
}

/// The side that folded text gives the move to.
pub fn side_to_move(text: &str) -> Option<Seat> {
    let sides = [["black", "hounds", "黒", "猟犬"], ["white", "hare", "白", "うさぎ"]];
    let is_named = |name: &&str| {
        [" to move", " to play", "'s turn", "の番", "番", "先"]
            .iter()
            .any(|verb| text.contains(&format!("{name}{verb}")))
    };
    Seat::new(sides.iter().position(|names| names.iter().any(is_named))? as u16 + 1)
}

type Diagram = (Vec<(Point, Seat)>, Result<Rules, RecordError>, usize);

struct Row {
    label: Option<u8>,
    cells: Vec<Option<Seat>>,
    /// Whether anything follows the cells.
    has_more: bool,
}

fn row(line: &str) -> Option<Row> {
    let line = line.trim_start();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut marks = rest.chars().filter(|&c| !c.is_whitespace() && c != '|').peekable();
    let cell = |mark: &char| match mark {
        'X' | 'x' | '*' | '●' => Some(Some(Seat::FIRST)),
        'O' | 'o' | '○' | '◉' => Some(Some(Seat::SECOND)),
        '.' | '-' | '+' | '!' | '_' | '·' => Some(None),
        // The third seat's stone makes it a board all the same, which is then refused.
        '◎' | '@' => Some(Seat::new(3)),
        _ => None,
    };
    let cells: Vec<_> =
        std::iter::from_fn(|| cell(&marks.next_if(|c| cell(c).is_some())?)).take(27).collect();
    let label = line[..line.len() - rest.len()].parse().ok();
    (!cells.is_empty()).then(|| Row { label, cells, has_more: marks.peek().is_some() })
}

fn grid(text: &str, heading: &str, options: &Options) -> Option<Diagram> {
    let mut rows = lines(text).map(|(offset, line)| Some((row(line)?, offset + line.len() + 1)));
    let (first, mut end) = rows.next()??;
    let (size, top) = (first.cells.len(), first.label);
    if !(4..=26).contains(&size) || top.is_none() && first.has_more {
        return None;
    }
    let (mut cells, mut bottom) = (first.cells, top);
    for _ in 1..size {
        let (row, row_end) = rows.next()??;
        if row.cells.len() != size {
            return None;
        }
        (end, bottom) = (row_end.min(text.len()), row.label);
        cells.extend(row.cells);
    }
    let (size, heading) = (size as u8, heading.to_lowercase());
    let named = options.rules.filter(|rules| rules.kind() == GameKind::Gomoku);
    let is_gomoku = !heading.contains("othello")
        && !heading.contains("オセロ")
        && (Rules::othello(size).is_err()
            || top > bottom
            || named.is_some()
            || ["gomoku", "renju", "五目"].iter().any(|name| heading.contains(name)));
    // Othello's bare rows are a board string, which moves and answers may follow.
    if top.is_none() && (!is_gomoku || cells.iter().all(Option::is_none)) {
        return None;
    }
    let rules = if is_gomoku {
        rule_names::in_words(&heading).and_then(|rule| {
            let rule = rule.or(options.gomoku_rule).or(named.and_then(|rules| rules.gomoku_rule()));
            let seats = cells
                .iter()
                .flatten()
                .map(|seat| seat.number())
                .fold(named.map_or(2, |rules| rules.seats()), u16::max);
            let rules = Rules::gomoku(size, rule.unwrap_or_default(), seats)?;
            Ok(named.and_then(|named| named.win()).map_or(Ok(rules), |win| rules.with_win(win))?)
        })
    } else {
        Rules::othello(size).map_err(RecordError::from)
    };
    let piece = |(index, owner): (_, Option<Seat>)| Some((Point::from_index(index, size), owner?));
    Some((cells.into_iter().enumerate().filter_map(piece).collect(), rules, end))
}

fn hounds(text: &str, options: &Options) -> Option<Diagram> {
    let (mut pieces, mut end) = (Vec::new(), 0);
    for (row, numbers) in (0..).zip(HOUNDS_ROWS) {
        let (offset, line) = lines(text).nth(2 * usize::from(row))?;
        let marks =
            line.trim_end().strip_suffix(numbers)?.split_whitespace().filter(|&mark| mark != "-");
        pieces.extend(
            marks.zip(u8::from(row != 1)..5).map(|(mark, column)| (mark, Point::new(column, row))),
        );
        end = (offset + line.len() + 1).min(text.len());
    }
    pieces.retain(|&(mark, _)| mark != ".");
    pieces.sort_unstable();
    let piece = |(mark, point)| (point, if mark == "R" { Seat::SECOND } else { Seat::FIRST });
    let rules = options.rules.filter(|rules| rules.kind() == GameKind::Hounds);
    let rules = Ok(rules.unwrap_or(Rules::usual(GameKind::Hounds)));
    (pieces.len() == 4).then(|| (pieces.into_iter().map(piece).collect(), rules, end))
}
