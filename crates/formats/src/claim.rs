//! Results as files state them, and what becomes of one when it meets the board.

use std::cmp::Ordering;

use sanban_rules::{EndReason, Game, GameKind, Outcome, Rules, Seat};

use crate::{RecordError, RecordErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    pub ending: Ending,
    /// Black's and White's, where the file counts them.
    discs: Option<[u8; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Othello, by Black's lead in discs.
    Margin(i16),
    /// Another game, played to its end.
    OnBoard,
    Resigned,
    OutOfTime,
    Forfeit,
    Unstated,
}

impl Ending {
    /// The ending that a phrase such as `time forfeit` or `LOSE:RESIGN` tells of.
    pub fn in_words(text: &str) -> Option<Self> {
        const WORDS: [(&str, Ending); 10] = [
            ("resign", Ending::Resigned),
            ("time", Ending::OutOfTime),
            ("forfeit", Ending::Forfeit),
            ("infraction", Ending::Forfeit),
            ("illegal", Ending::Forfeit),
            ("forbidden", Ending::Forfeit),
            ("foul", Ending::Forfeit),
            ("crash", Ending::Forfeit),
            ("abandon", Ending::Forfeit),
            ("disconnect", Ending::Forfeit),
        ];
        let text = text.to_ascii_lowercase();
        WORDS.iter().find(|(word, _)| text.contains(word)).map(|&(_, ending)| ending)
    }

    /// Why `loser` lost, if it was not on the board.
    pub const fn reason(self, loser: Seat) -> Option<EndReason> {
        match self {
            Self::Resigned => Some(EndReason::Resigned(loser)),
            Self::OutOfTime => Some(EndReason::OutOfTime(loser)),
            Self::Forfeit => Some(EndReason::Forfeit(loser)),
            Self::Margin(_) | Self::OnBoard | Self::Unstated => None,
        }
    }
}

impl Claim {
    pub const fn unstated(winner: Option<Seat>) -> Self {
        Self { winner, ending: Ending::Unstated, discs: None }
    }

    /// The same winner, with the way in which the game ended if that is known.
    pub fn ended(self, ending: Option<Ending>) -> Self {
        ending.map_or(self, |ending| Self { ending, discs: None, ..self })
    }

    pub fn by_discs([black, white]: [u8; 2]) -> Self {
        Self { discs: Some([black, white]), ..Self::by_margin(i16::from(black) - i16::from(white)) }
    }

    pub fn by_margin(margin: i16) -> Self {
        let winner = match margin.cmp(&0) {
            Ordering::Greater => Some(Seat::FIRST),
            Ordering::Less => Some(Seat::SECOND),
            Ordering::Equal => None,
        };
        Self { winner, ending: Ending::Margin(margin), discs: None }
    }

    /// Reads what [`score`](Self::score) writes.
    pub fn from_score(text: &str) -> Option<Self> {
        let (black, white) = text.split_once(['-', ':'])?;
        match (black.trim(), white.trim()) {
            ("1", "0") => Some(Self::unstated(Some(Seat::FIRST))),
            ("0", "1") => Some(Self::unstated(Some(Seat::SECOND))),
            ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") | ("1", "1") => {
                Some(Self::unstated(None))
            }
            ("0", "0") => None,
            (black, white) => Some(Self::by_discs([black.parse().ok()?, white.parse().ok()?])),
        }
    }

    /// Reads `B+4`, `W+Resign`, `B+` or `Draw` as SGF has them, or else a score, in lower case.
    pub fn read(result: &str, game: GameKind) -> Option<Self> {
        let is_draw = |text: &str| matches!(text, "draw" | "d" | "jigo");
        let (winner, how) =
            match result.split_once('+').map(|(side, how)| (side.trim(), how.trim())) {
                Some((_, how)) if is_draw(how) => return Some(Self::unstated(None)),
                Some(("b" | "black", how)) => (Seat::FIRST, how),
                Some(("w" | "white", how)) => (Seat::SECOND, how),
                _ if result == "0" || is_draw(result) => return Some(Self::unstated(None)),
                _ => return Self::from_score(result).filter(|claim| claim.fits(game)),
            };
        let ending = match how.parse::<f32>() {
            Ok(discs @ 0.0..=100.0) if game == GameKind::Othello => {
                let sign = if winner == Seat::FIRST { 1 } else { -1 };
                return Some(Self::by_margin(sign * discs.round() as i16));
            }
            _ if matches!(how, "r" | "res") => Some(Ending::Resigned),
            _ if how == "t" => Some(Ending::OutOfTime),
            _ if how == "f" => Some(Ending::Forfeit),
            _ => Ending::in_words(how),
        };
        Some(Self::unstated(Some(winner)).ended(ending))
    }

    /// Whether a game can end so: only Othello has a score.
    pub fn fits(self, game: GameKind) -> bool {
        game == GameKind::Othello || !matches!(self.ending, Ending::Margin(_))
    }

    /// The result of a finished game for two.
    pub fn of(game: &Game) -> Option<Self> {
        let outcome = game.outcome().filter(|_| game.rules().seats() == 2)?;
        let ending = match outcome.reason() {
            EndReason::NoMoves => Ending::Margin(margins(game)[0]),
            EndReason::Resigned(_) => Ending::Resigned,
            EndReason::OutOfTime(_) => Ending::OutOfTime,
            EndReason::Forfeit(_) => Ending::Forfeit,
            EndReason::Declared => Ending::Unstated,
            _ => Ending::OnBoard,
        };
        Some(Self { winner: outcome.winner(), ending, discs: None })
    }

    pub fn score(self, rules: &Rules) -> String {
        match (self.discs(rules), self.winner) {
            (Some([black, white]), _) => format!("{black}-{white}"),
            (_, Some(Seat::FIRST)) => "1-0".to_owned(),
            (_, Some(_)) => "0-1".to_owned(),
            (_, None) => "1/2-1/2".to_owned(),
        }
    }

    /// Black's lead in Othello. A win off the board counts as one by every square.
    pub fn margin(self, rules: &Rules) -> i16 {
        match (self.ending, self.winner) {
            (Ending::Margin(margin), _) => margin,
            (_, Some(Seat::FIRST)) => squares(rules),
            (_, Some(_)) => -squares(rules),
            (_, None) => 0,
        }
    }

    /// The score, if the result is one. Of a bare margin, the empty squares go to the winner.
    pub fn discs(self, rules: &Rules) -> Option<[u8; 2]> {
        let Ending::Margin(margin) = self.ending else { return None };
        let black = self.black_discs(rules);
        self.discs.or(Some([black, black - margin].map(|discs| discs.clamp(0, 255) as u8)))
    }

    /// Whether the score cannot be told from its margin.
    pub fn has_empty_squares(self, rules: &Rules) -> bool {
        self.discs.is_some() && self.discs != Self { discs: None, ..self }.discs(rules)
    }

    pub fn black_discs(self, rules: &Rules) -> i16 {
        (squares(rules) + self.margin(rules)).max(0) / 2
    }

    /// Ends `game` as claimed, unless that goes against the board.
    pub fn settle(self, game: &mut Game) -> Result<(), RecordError> {
        let on_board = game.outcome().map(|outcome| outcome.winner());
        let ruling = self.winner.and_then(|winner| self.ending.reason(winner.other()));
        // The last disc does not stop the clock, but nobody resigns after a five.
        let can_overrule =
            self.ending == Ending::OutOfTime || game.rules().kind() == GameKind::Othello;
        let is_score = matches!(self.ending, Ending::Margin(_));
        match (on_board, self.ending, ruling) {
            (_, _, Some(reason)) if on_board.is_none() || can_overrule => {
                game.overrule(Outcome::new(self.winner, reason));
            }
            (Some(_), Ending::Margin(margin), _) if margins(game).contains(&margin) => {}
            (None, ..) if !is_score => {
                game.overrule(Outcome::new(self.winner, EndReason::Declared))
            }
            (Some(winner), ..) if !is_score && winner == self.winner => {}
            _ => return Err(RecordErrorKind::ResultDiffers.about(&self.score(game.rules()))),
        }
        Ok(())
    }
}

fn squares(rules: &Rules) -> i16 {
    i16::from(rules.size()).pow(2)
}

/// Black's lead with the empty squares given to the winner, and without. Files have either.
fn margins(game: &Game) -> [i16; 2] {
    let [black, white] = [Seat::FIRST, Seat::SECOND].map(|seat| game.position().count(seat) as i16);
    let lead = black - white;
    [lead + lead.signum() * (squares(game.rules()) - black - white), lead]
}
