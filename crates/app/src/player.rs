//! Who can hold a seat.

use std::fmt;

use sanban_core::{GameKind, Opponent, Rules};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::text::{Lang, quoted};

/// Who holds a seat, as the command line and saved games name it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Spec {
    Human,
    BuiltIn(Opponent),
    /// The command is split into words, and never given to a shell.
    Outside {
        protocol: Protocol,
        command: String,
    },
}

/// How an outside program is spoken to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Protocol {
    Gtp,
    Nboard,
    Gomocup,
    Bot,
}

impl Protocol {
    pub fn suits(self, rules: &Rules) -> bool {
        match self {
            Self::Gtp | Self::Nboard => rules.kind() == GameKind::Othello,
            Self::Gomocup => {
                rules.is_five_for_two() && (rules.opening().is_none() || rules.has_swap2())
            }
            Self::Bot => true,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Spec {
    /// The opponent of a person who has chosen none.
    pub const USUAL_OPPONENT: Self = Self::BuiltIn(Self::USUAL_LEVEL);
    pub const USUAL_LEVEL: Opponent = Opponent::at_level(3);
    const LONGEST_LIST: usize = 400;

    /// Reads one player, or gives a sentence on what is wrong.
    pub fn parse(text: &str, lang: Lang) -> Result<Self, String> {
        let text = text.trim();
        let unknown = || lang.unknown_player(&quoted(text));
        let Some((prefix, command)) = text.split_once(':') else {
            if text.eq_ignore_ascii_case("human") {
                return Ok(Self::Human);
            }
            return text.parse().map(Self::BuiltIn).map_err(|_| unknown());
        };
        let protocol = prefix.parse().map_err(|_| unknown())?;
        match shell_words::split(command) {
            Ok(words) if !words.is_empty() => {
                Ok(Self::Outside { protocol, command: command.to_owned() })
            }
            _ => Err(lang.bad_command(&quoted(text))),
        }
    }

    /// Reads players with commas between them, where `3xlevel5` is three of one.
    pub fn parse_list(list: &str, lang: Lang) -> Result<Vec<Self>, String> {
        let mut players = Vec::new();
        for entry in list.split(',').map(str::trim) {
            let counted = entry.split_once(['x', 'X']).filter(|(count, _)| {
                !count.is_empty() && count.bytes().all(|digit| digit.is_ascii_digit())
            });
            let (count, name) = counted.unwrap_or(("1", entry));
            let room = 1..=Self::LONGEST_LIST - players.len();
            let count = count.parse().ok().filter(|count| room.contains(count));
            let count =
                count.ok_or_else(|| lang.bad_player_count(&quoted(entry), Self::LONGEST_LIST))?;
            players.extend(std::iter::repeat_n(Self::parse(name, lang)?, count));
        }
        Ok(players)
    }

    /// Says what is wrong if this player cannot play by `rules`.
    pub fn check(&self, rules: &Rules, lang: Lang) -> Result<(), String> {
        match self {
            Self::Outside { protocol, .. } if !protocol.suits(rules) => Err(match protocol {
                Protocol::Gomocup => lang.protocol_for_gomoku(),
                _ => lang.protocol_for_othello(protocol.name()),
            }),
            _ => Ok(()),
        }
    }

    /// Who this is at a table with this many people. A person who plays alone is "you".
    pub fn label(&self, people: usize, lang: Lang) -> String {
        match self {
            Self::Human if people == 1 => lang.you(),
            Self::Human => lang.person(),
            Self::BuiltIn(opponent) => lang.opponent_name(*opponent),
            Self::Outside { .. } => quoted(&self.to_string()),
        }
    }

    pub const fn is_human(&self) -> bool {
        matches!(self, Self::Human)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::BuiltIn(opponent) => opponent.fmt(f),
            Self::Outside { protocol, command } => write!(f, "{}:{command}", protocol.name()),
        }
    }
}

impl TryFrom<String> for Spec {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text, Lang::En)
    }
}

impl From<Spec> for String {
    fn from(player: Spec) -> Self {
        player.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(list: &str) -> Result<Vec<String>, String> {
        Ok(Spec::parse_list(list, Lang::En)?.iter().map(Spec::to_string).collect())
    }

    #[test]
    fn a_count_repeats_a_player() {
        assert_eq!(names("Human, 2xlevel5").unwrap(), ["human", "level5", "level5"]);
        assert_eq!(names("minimax,bot:./x 2x").unwrap(), ["minimax", "bot:./x 2x"]);
        assert_eq!(names("400xfirst").unwrap().len(), 400);
    }

    #[test]
    fn a_wrong_entry_is_named() {
        for entry in [
            "level11",
            "0xfirst",
            "400xfirst",
            "99999999999999999999xfirst",
            "bot:",
            "bot:'a",
            "uci:x",
        ] {
            assert!(names(&format!("human,{entry}")).unwrap_err().contains(entry), "{entry}");
        }
    }
}
