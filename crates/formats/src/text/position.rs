//! A position in any of the forms that stand in the place of moves, or before them.

use sanban_rules::{GameKind, Point, Position, Rules, Seat};

use super::{by_colour, printed, words};
use crate::draft::Draft;
use crate::options::Options;
use crate::othello::board_string;
use crate::{RecordError, RecordErrorKind};

/// The position that starts at `offset` in any of its forms, and the length of its lines.
pub fn find(
    text: &str,
    heading: usize,
    offset: usize,
    options: &Options,
) -> Option<(Result<Draft, RecordError>, usize)> {
    let rest = &text[offset..];
    printed::find(rest, &text[heading..offset], options)
        .or_else(|| {
            board_string::find(rest)
                .map(|(cells, length)| (board_string::draft(&cells, offset), length))
        })
        .or_else(|| {
            let is_hexadecimal = options.rules.is_none_or(|rules| rules.kind() == GameKind::Gomoku);
            let line = rest
                .split_inclusive('\n')
                .next()
                .filter(|line| is_hexadecimal && words::is_hexadecimal(line))?;
            Some((Err(RecordErrorKind::Hexadecimal.before(line)), line.len()))
        })
        .or_else(|| by_colour::find(rest, &options.rules?))
}

/// A draft that starts with these pieces. Unless `side` is given, their numbers tell who is to move.
pub fn set_up(
    rules: Rules,
    pieces: &[(Point, Seat)],
    side: Option<Seat>,
) -> Result<Draft, RecordError> {
    /// With fewer discs than this, nobody can have passed.
    const FIRST_PASS: usize = 12;
    let lay = |side| Position::set_up(rules, pieces, side).map_err(|_| RecordErrorKind::BadStart);
    let told = side.or_else(|| side_by_count(pieces, &rules));
    let mut draft = Draft::new(lay(told.unwrap_or(Seat::FIRST))?);
    if side.is_none() && draft.start.outcome().is_none() {
        told.ok_or(RecordErrorKind::NoSide)?;
        let is_doubtful = rules.kind() == GameKind::Othello && pieces.len() >= FIRST_PASS;
        draft.warnings.extend(is_doubtful.then(|| RecordErrorKind::SideAssumed.into()));
    }
    Ok(draft)
}

/// Who is to move if the sides have taken turns from the start.
pub fn side_by_count(pieces: &[(Point, Seat)], rules: &Rules) -> Option<Seat> {
    let black = pieces.iter().filter(|&&(_, owner)| owner == Seat::FIRST).count();
    let lead = match rules.kind() {
        GameKind::Othello => pieces.len() % 2,
        GameKind::Gomoku => (2 * black).checked_sub(pieces.len())?,
        GameKind::Hounds => return None,
    };
    [Seat::FIRST, Seat::SECOND].get(lead).copied()
}
