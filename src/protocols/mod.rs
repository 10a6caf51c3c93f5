//! Sanban as an engine for other programs.
//!
//! What goes over the wire is English whatever the user's language, as the protocols ask.

mod gomocup;
mod gtp;
mod inbox;
mod nboard;
mod thinker;

use std::fmt::Display;
use std::io::{self, Write};

use sanban_core::{GameKind, Rules};

use inbox::Inbox;
pub use thinker::Thinker;

const NAME: &str = "Sanban";
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    Gtp,
    Nboard,
    Gomocup,
}

impl Protocol {
    pub const fn game(self) -> GameKind {
        match self {
            Self::Gtp | Self::Nboard => GameKind::Othello,
            Self::Gomocup => GameKind::Gomoku,
        }
    }
}

/// Obeys standard input until it ends or says to quit. `rules` hold until it sets others.
/// Without a `protocol`, the game and the first command tell which is spoken.
pub fn serve(protocol: Option<Protocol>, rules: Rules, thinker: Thinker) -> io::Result<()> {
    let mut inbox = Inbox::from_stdin();
    let protocol = protocol.unwrap_or_else(|| match rules.kind() {
        GameKind::Gomoku => Protocol::Gomocup,
        _ if inbox.peek().is_some_and(nboard::opens_with) => Protocol::Nboard,
        _ => Protocol::Gtp,
    });
    match protocol {
        Protocol::Gtp => gtp::serve(rules, inbox, thinker),
        Protocol::Nboard => nboard::serve(rules, inbox, thinker),
        Protocol::Gomocup => gomocup::serve(rules, inbox, thinker),
    }
}

fn say(line: impl Display) -> io::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{line}")?;
    output.flush()
}
