//! Games as files hold them. `docs/records.md` tells what each format can hold.
//!
//! Reading has three steps: `input` decodes a stretch of the file, a format's parser turns one game
//! of it into a `draft`, and `judge` plays that through the rules to make a [`Record`].

mod claim;
mod details;
mod draft;
mod encoding;
mod error;
mod format;
mod gomoku;
mod input;
mod json;
mod judge;
mod omission;
mod options;
mod othello;
mod pgn;
mod reader;
mod record;
mod sgf;
mod svg;
mod syntax;
mod text;
mod writer;

pub use encoding::Preview;
pub use error::{RecordError, RecordErrorKind};
pub use format::Format;
pub use omission::Omission;
pub use reader::{Reader, Records};
pub use record::Record;
pub use writer::Writer;
