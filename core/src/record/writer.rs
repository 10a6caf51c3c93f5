use super::claim::Ending;
use super::formats::{ggf, json, pgn, psq, sgf, svg, text, wthor};
use super::head::{Detail, XOT_MOVES};
use super::{Fault, Format, Record, RecordError};
use crate::{GameKind, Reason, Rules};

/// Something in a record that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The players' names, or part of one.
    Names,
    /// The event, date, place, round or ratings.
    Details,
    /// The board's size, the rule or another option.
    Rules,
    /// The choices of a Swap2 opening. Its stones are kept.
    Swap2,
    /// That the game ended off the board, or that it has not ended.
    Ending,
    /// Comments.
    Comments,
    /// Labels on points.
    Labels,
    /// Variations.
    Variations,
    /// That the first moves were set by the event.
    SetMoves,
    /// Clocks, or the time that each move took.
    Times,
    /// The answers to a problem.
    Answers,
}

/// Writes games one at a time. A file is the [`header`](Self::header) and then each game's bytes.
///
/// ```
/// use sanban_core::{Format, Loss, Record, Writer};
///
/// let record = Record::read(b"[Black \"Kuro\"]\n1. f5 d6 *")?;
/// let (bytes, losses) = Writer::new(Format::Text).write(&record)?;
/// assert_eq!((&bytes[..], &losses[..]), (&b"f5d6\n"[..], &[Loss::Names][..]));
/// # Ok::<(), sanban_core::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    count: u32,
    base: wthor::Base,
}

impl Writer {
    /// A writer of one file.
    pub fn new(format: Format) -> Self {
        Self { format, count: 0, base: wthor::Base::default() }
    }

    /// Has WTHOR number its players and tournaments, for a caller that will save
    /// [`wthor_names`](Self::wthor_names). Otherwise they are left out.
    #[must_use]
    pub fn with_wthor_names(self) -> Self {
        Self { base: wthor::Base::with_names(), ..self }
    }

    /// The bytes of one more game, and what they leave out.
    pub fn write(&mut self, record: &Record) -> Result<(Vec<u8>, Vec<Loss>), RecordError> {
        let mut losses = losses(record, self.format);
        let bytes = match self.format {
            Format::Psq | Format::Svg if self.count > 0 => Err(Fault::OneGameOnly)?,
            Format::Text => text::write(record)?.into(),
            Format::Json => json::write(record).into(),
            Format::Ggf => ggf::write(record)?.into(),
            Format::Pgn => pgn::write(record)?.into(),
            Format::Sgf => sgf::write(record)?.into(),
            Format::Psq => psq::write(record, &mut losses)?.into(),
            Format::Svg => svg::write(record).into(),
            Format::Wthor => self.base.write(record, &mut losses)?,
            Format::OthelloQuest | Format::RenjuNet | Format::RenLib => Err(Fault::ReadOnly)?,
        };
        self.count = self.count.saturating_add(1);
        losses.sort_unstable();
        losses.dedup();
        Ok((bytes, losses))
    }

    /// What comes before the games written so far. Only WTHOR has a header, always of one length.
    pub fn header(&self) -> Vec<u8> {
        if self.format == Format::Wthor { self.base.header(self.count) } else { Vec::new() }
    }

    /// The contents of the `.JOU` and `.TRN` files for the games written so far.
    pub fn wthor_names(&self) -> [Vec<u8>; 2] {
        self.base.name_files()
    }
}

fn losses(record: &Record, format: Format) -> Vec<Loss> {
    use Format::{Ggf, Json, Pgn, Psq, Sgf, Svg, Text, Wthor};

    let Record { game, tree, head, claim, .. } = record;
    let (rules, is) = (game.rules(), |formats: &[Format]| formats.contains(&format));
    let details: &[(Detail, &str)] = match format {
        Json => return Vec::new(),
        Ggf => &ggf::DETAILS,
        Pgn => &pgn::DETAILS,
        Sgf => &sgf::DETAILS,
        Wthor | Svg => &[(Detail::Event, ""), (Detail::Date, "")],
        _ => &[],
    };
    let reason = game.outcome().map(|outcome| outcome.reason());
    let is_ruled = matches!(
        reason,
        Some(Reason::Resigned(_) | Reason::OutOfTime(_) | Reason::Forfeit(_) | Reason::Declared)
    );
    let loses_ending = match (format, record.verdict().map(|verdict| verdict.ending)) {
        (Text | Psq, _) => is_ruled || claim.is_some(),
        (Ggf, ending) => ending == Some(Ending::Forfeit),
        (Wthor, ending) => is_ruled || ending.is_none(),
        _ => false,
    };
    let tells_size = rules.kind() == GameKind::Othello && *rules != Rules::usual(rules.kind());
    let tells_xot = is(&[Pgn]) || is(&[Sgf, Wthor]) && head.is_xot_event();
    let has_times = record.main_line().any(|ply| ply.millis > 0);
    let has_clocks = head.clocks.iter().any(Option::is_some);
    [
        (Loss::Names, is(&[Text]) && head.has_names()),
        (Loss::Details, head.has_details_beyond(details)),
        (Loss::Rules, is(&[Text]) && !tells_size && *rules != Rules::usual(rules.kind())),
        (Loss::Swap2, is(&[Sgf, Psq, Svg]) && rules.has_swap2()),
        (Loss::Ending, loses_ending),
        (Loss::Comments, !is(&[Ggf, Pgn, Sgf]) && tree.has_comments()),
        (Loss::Labels, !is(&[Sgf]) && tree.has_labels()),
        (Loss::Variations, !is(&[Pgn, Sgf]) && tree.has_variations()),
        (Loss::SetMoves, head.set_moves > 0 && !(tells_xot && head.set_moves == XOT_MOVES)),
        (Loss::Times, !is(&[Ggf]) && (has_clocks || has_times && !is(&[Psq]))),
        (Loss::Answers, !is(&[Text]) && !head.answers.is_empty()),
    ]
    .into_iter()
    .filter_map(|(loss, is_lost)| is_lost.then_some(loss))
    .collect()
}
