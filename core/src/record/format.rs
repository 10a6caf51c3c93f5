use super::formats::{ggf, json, pgn, psq, renjunet, sgf};

/// A way of writing games down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Moves as players write them, and Othello board strings (OBF).
    Text,
    /// Sanban's own, which holds everything.
    Json,
    /// Othello: the Generic Game Server's and NBoard's.
    Ggf,
    /// Othello: tags and numbered moves, as in chess.
    Pgn,
    /// Othello and Gomoku: the Smart Game Format.
    Sgf,
    /// Othello: the French federation's database.
    Wthor,
    /// Gomoku: Piskvork's and Gomocup's.
    Psq,
    /// A diagram with move numbers. Only written.
    Svg,
    /// Othello Quest's JSON. Only read.
    OthelloQuest,
    /// RenjuNet's XML database. Only read.
    RenjuNet,
    /// RenLib's tree of openings. Only read.
    RenLib,
}

impl Format {
    /// The format whose mark comes first in a text, and the place to read from.
    /// What stands before that is a title or a message.
    pub(super) fn of_text(text: &str) -> (Self, usize) {
        let mut start = 0;
        for line in text.split_inclusive('\n') {
            let rest = text[start..].trim_start_matches([' ', '\t']);
            let format = if json::starts(rest) {
                Some(json::format_of(rest))
            } else if pgn::starts(line) {
                Some(Self::Pgn)
            } else if psq::starts(line) {
                Some(Self::Psq)
            } else if renjunet::starts(rest) {
                Some(Self::RenjuNet)
            } else {
                let mut brackets = line.match_indices('(').map(|(at, _)| &text[start + at..]);
                let tree = brackets.find(|rest| sgf::starts(rest));
                tree.map(|rest| if ggf::starts(rest) { Self::Ggf } else { Self::Sgf })
            };
            if let Some(format) = format {
                return (format, start);
            }
            start += line.len();
        }
        (Self::Text, 0)
    }
}
