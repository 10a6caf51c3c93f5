use sanban_rules::{Colour, GameKind, Rules};

use crate::gomoku::{psq, renlib};
use crate::omission::omissions;
use crate::othello::{ggf, wthor};
use crate::{Format, Omission, Record, RecordError, RecordErrorKind, json, pgn, sgf, svg, text};

pub const COLOURS: [Colour; 2] = [Colour::BLACK, Colour::WHITE];

/// Writes games one at a time, and tells what the format leaves out.
///
/// A file is the [`header`](Self::header), taken after the last game, and then each game's bytes.
///
/// ```
/// use sanban_formats::{Format, Omission, Record, Writer};
///
/// let record = Record::read(b"[Black \"Kuro\"]\n1. f5 d6 *")?;
/// let (bytes, omissions) = Writer::new(Format::Text).write(&record)?;
/// assert_eq!(bytes, b"f5d6\n");
/// assert_eq!(omissions, [Omission::Names]);
/// # Ok::<(), sanban_formats::RecordError>(())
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

    /// The bytes of one more game, and what they leave out. It fails if the format cannot hold
    /// the game at all, and the writer can then go on with the next.
    pub fn write(&mut self, record: &Record) -> Result<(Vec<u8>, Vec<Omission>), RecordError> {
        let mut omissions = omissions(record, self.format);
        let bytes = match self.format {
            Format::Psq | Format::RenLib | Format::Svg if self.count > 0 => {
                Err(RecordErrorKind::OneGameOnly)?
            }
            Format::Text => text::write(record)?.into(),
            Format::Json => json::write(record),
            Format::Ggf => ggf::write(record, &mut omissions)?.into(),
            Format::Pgn => pgn::write(record, &mut omissions)?.into(),
            Format::Sgf => sgf::write(record, &mut omissions)?.into(),
            Format::Psq => psq::write(record, &mut omissions)?.into(),
            Format::Svg => svg::write(record).into(),
            Format::Wthor => self.base.write(record, &mut omissions)?,
            Format::RenLib => renlib::write(record, &mut omissions)?,
            Format::OthelloQuest | Format::RenjuNet => Err(RecordErrorKind::ReadOnly)?,
        };
        self.count = self.count.saturating_add(1);
        omissions.sort_unstable();
        omissions.dedup();
        Ok((bytes, omissions))
    }

    /// What comes before the games written so far. Only WTHOR has a header, always of one length.
    pub fn header(&self) -> Vec<u8> {
        if self.format == Format::Wthor { self.base.header(self.count) } else { Vec::new() }
    }

    /// The contents of the `.JOU` file and then of the `.TRN` file, for the games written so far.
    pub fn wthor_names(&self) -> [Vec<u8>; 2] {
        self.base.name_files()
    }
}

/// The rules of a record, if it is of `game` and for two.
pub fn rules_for(game: GameKind, record: &Record) -> Result<&Rules, RecordError> {
    let rules = record.rules();
    let fits = rules.kind() == game && (game == GameKind::Othello || rules.is_five_for_two());
    if fits { Ok(rules) } else { Err(RecordErrorKind::CannotHoldGame.into()) }
}
