//! Moves as players write them, and boards. A game is a line, or goes on over several.

mod by_colour;
mod game_boundary;
pub mod position;
mod printed;
mod prose;
pub mod words;

use sanban_rules::{Game, GameKind, GomokuRule, Move, MoveError, Position, Rules};

use crate::draft::{Draft, Parsed, Written};
use crate::judge::play_all;
use crate::options::Options;
use crate::othello::board_string;
use crate::syntax::lines;
use crate::{Record, RecordError, RecordErrorKind};
use game_boundary::Open;
use words::Line;

/// Many times the longest game that can be played.
const LONGEST_LINE: usize = 64 << 10;

/// Where the rules are not known, they are told from the first moves and kept for the later games.
pub fn parse(text: &str, options: &mut Options, is_first: bool) -> Result<Parsed, RecordError> {
    let (mut open, mut skipped, mut next): (Option<Open>, _, _) = (None, None, 0);
    // Where the words begin that stand directly above the present line.
    let mut heading = 0;
    for (offset, line) in lines(text) {
        let end = (offset + line.len() + 1).min(text.len());
        if offset < next || line.trim().is_empty() {
            heading = end;
            continue;
        }
        let position = if line.len() > LONGEST_LINE {
            Some((Err(RecordErrorKind::TooLarge(LONGEST_LINE as u64).into()), end - offset))
        } else {
            if open.is_none()
                && options.rules.is_none()
                && has_moves(line)
                && position::find(text, heading, offset, options).is_none()
            {
                options.rules = Some(guess(&text[offset..]).ok_or(RecordErrorKind::WhichGame)?);
                options.is_rule_assumed = true;
            }
            position::find(text, heading, offset, options)
        };
        match position {
            Some(_) if open.is_some() => return Ok(close(open, skipped, heading)),
            Some((Ok(draft), length)) => {
                (open, next, heading) = (Some(Open::new(draft, is_first)), offset + length, end);
                continue;
            }
            Some((Err(error), length)) => {
                return Ok(Parsed::game(Err(error), offset, offset + length));
            }
            None => {}
        }
        let Some(rules) = open.as_ref().map(Open::rules).or(options.rules) else { continue };
        let word = match words::scan(line, &rules) {
            Line::Prose(word) => word,
            Line::Moves(run) => {
                if open.as_mut().is_some_and(|open| !open.goes_on(&run, &text[end..])) {
                    return Ok(close(open, skipped, offset));
                }
                let word = run.skipped.clone();
                let start = || Open::new(start(rules, &text[heading..end], options), is_first);
                if let Err(error) = open.get_or_insert_with(start).add(run, offset) {
                    return Ok(Parsed::game(Err(error), offset, end));
                }
                heading = end;
                word
            }
        };
        skipped = skipped.or(word.map(|word| RecordErrorKind::MoveSkipped.about(&word).at(offset)));
        // A result stands beside the moves or directly below them.
        if let Some(open) =
            open.as_mut().filter(|_| !text[..offset].ends_with("\n\n") || heading == end)
        {
            prose::take_result(&mut open.draft, line, heading == end);
        }
    }
    Ok(match (open, options.rules) {
        (None, Some(rules)) if is_first => lone_line(text, &rules),
        (open, _) => close(open, skipped, text.len()),
    })
}

/// The draft for a first line of moves, which is the last of `words`.
fn start(rules: Rules, words: &str, options: &Options) -> Draft {
    let mut draft = Draft::new(Position::new(rules));
    let is_usual =
        rules.gomoku_rule() == Some(GomokuRule::Freestyle) && options.gomoku_rule.is_none();
    draft.other_rules = (options.is_rule_assumed && is_usual).then_some(&[]);
    prose::note_rule(&mut draft, words);
    draft
}

fn close(open: Option<Open>, skipped: Option<RecordError>, length: usize) -> Parsed {
    let draft = open.map(|open| {
        let mut draft = open.draft;
        draft.warnings.extend(skipped);
        Ok(draft)
    });
    Parsed { draft, length }
}

/// A short text of one line was meant as moves, so its first fault is worth more than "no game".
fn lone_line(text: &str, rules: &Rules) -> Parsed {
    const SHORT: usize = 1000;
    if text.len() > SHORT || text.trim().contains('\n') {
        return Parsed::nothing(text);
    }
    let mut moves = words::strictly(text, rules);
    if moves.iter().all(|written| written.played.is_ok()) {
        moves = vec![Written::read(Err(MoveError::Unreadable), text)];
    }
    let mut draft = Draft::new(Position::new(*rules));
    let added = draft.extend(moves.into_iter().map(|written| written.at(0)));
    Parsed::game(added.map(|()| draft), 0, text.len())
}

/// Whether a line has moves of any game. One step of a hound could be a score.
fn has_moves(line: &str) -> bool {
    let points = |game| match words::scan(line, &Rules::usual(game)) {
        Line::Moves(run) => run
            .moves
            .iter()
            .flat_map(|written| &written.played)
            .filter_map(|played| played.target())
            .count(),
        Line::Prose(_) => 0,
    };
    points(GameKind::Gomoku) > 0 || points(GameKind::Hounds) > 1
}

/// The game that the first moves can only be of. A few squares could be either Othello or Gomoku.
fn guess(text: &str) -> Option<Rules> {
    const TELLING_MOVES: usize = 6;
    const LINES: usize = 40;
    let first_moves = |rules: &Rules| {
        let lines = lines(text).take(LINES).filter(|(_, line)| line.len() <= LONGEST_LINE);
        let runs = lines.filter_map(|(_, line)| match words::scan(line, rules) {
            Line::Moves(run) => Some(run.moves),
            Line::Prose(_) => None,
        });
        let moves = runs.flatten().map(|written| Written { colour: None, ..written });
        moves.take(TELLING_MOVES).collect::<Vec<_>>()
    };
    let legal = |rules: &Rules| play_all(&mut Game::new(*rules), &first_moves(rules));
    let [othello, gomoku, hounds] =
        [GameKind::Othello, GameKind::Gomoku, GameKind::Hounds].map(Rules::usual);
    let mut any_othello = [4, 6, 8, 10].into_iter().flat_map(Rules::othello);
    // Gomoku is played round its centre, h8, and Othello starts far from that column.
    let is_far = |played: &Move| played.target().is_some_and(|at| at.column() >= 7);
    let leaves_othello =
        first_moves(&gomoku).iter().flat_map(|written| &written.played).any(is_far);
    if legal(&othello) == TELLING_MOVES {
        Some(othello)
    } else if legal(&hounds) >= 2 {
        Some(hounds)
    } else {
        (legal(&gomoku) >= 2 && leaves_othello && any_othello.all(|rules| legal(&rules) == 0))
            .then_some(gomoku)
    }
}

pub fn write(record: &Record) -> Result<String, RecordError> {
    let (game, rules) = (record.game(), record.rules());
    if rules.kind() != GameKind::Othello {
        return match (record.set_up(), game.moves()) {
            (Some(_), _) => Err(RecordErrorKind::CannotHoldStart.into()),
            (_, []) => Err(RecordErrorKind::CannotHoldEmpty.into()),
            _ => Ok(game.move_names().join(" ") + "\n"),
        };
    }
    let points = game.moves().iter().filter_map(|played| played.target());
    let moves: String = points.map(|point| rules.point_name(point)).collect();
    let is_usual = rules.size() == 8 && !game.start().is_set_up();
    if is_usual && !moves.is_empty() && record.header.answers.is_empty() {
        return Ok(moves + "\n");
    }
    let mut line =
        format!("{} {moves}", board_string::write(game.start())).trim_end().to_owned() + ";";
    for &(played, margin) in &record.header.answers {
        line += &format!(" {}:{margin:+};", rules.move_name(played));
    }
    Ok(line + "\n")
}
