//! The formats that hold only Gomoku.

pub mod playok;
pub mod psq;
pub mod renjunet;
mod renjunet_steps;
pub mod renlib;
pub mod rule_names;

use sanban_rules::GomokuRule::{self, Freestyle, Renju, Standard};
use sanban_rules::{Colour, Position, Rules, Seat};

use crate::RecordError;
use crate::draft::Draft;
use crate::judge::play_draft;
use crate::options::Options;

/// The rule to assume where none is named, and then those to try if the moves break it:
/// an overline that does not end the game shows the standard rule, and a pass shows Renju.
pub const USUALLY_FREESTYLE: &[GomokuRule] = &[Freestyle, Standard, Renju];
pub const USUALLY_STANDARD: &[GomokuRule] = &[Standard, Freestyle];
pub const USUALLY_RENJU: &[GomokuRule] = &[Renju, Freestyle, Standard];

/// An empty board for two, under the rule that the file or else the caller has named.
pub fn draft(
    size: u8,
    named: Option<GomokuRule>,
    usual: &'static [GomokuRule],
    options: &Options,
) -> Result<Draft, RecordError> {
    let named = named.or(options.gomoku_rule);
    let mut draft = Draft::new(Position::new(Rules::gomoku(size, named.unwrap_or(usual[0]), 2)?));
    draft.other_rules = named.is_none().then_some(&usual[1..]);
    Ok(draft)
}

/// Files give names, ratings and the result by colour, and the opening may have given Black to seat 2.
pub fn seat_the_colours(draft: &mut Draft) {
    let (game, _) = play_draft(draft);
    if game.position().seat_of(Colour::BLACK) == Seat::SECOND {
        draft.header.exchange_seats();
        draft.claim.iter_mut().for_each(|claim| claim.winner = claim.winner.map(Seat::other));
    }
}
