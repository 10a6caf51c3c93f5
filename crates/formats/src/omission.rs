use sanban_rules::{Detail, GameKind, GomokuRule, Notes, Rules};

use crate::claim::Ending;
use crate::gomoku::rule_names;
use crate::othello::{XOT_MOVES, is_xot_event};
use crate::{Format, Record};

/// Something in a record that a format has no place for, as [`Writer::write`](crate::Writer::write)
/// reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Omission {
    /// The players' names, or part of one.
    Names,
    /// The event, date, place, round, ratings or the name of the rule.
    Details,
    /// The board's size, the rule or another option.
    Rules,
    /// The choices and offers of an opening rule, such as Swap2. Its stones are kept.
    Swap2,
    /// That the game ended off the board, or that it has not ended.
    Ending,
    /// Comments.
    Comments,
    /// Labels and marks on points.
    Labels,
    /// Variations.
    Variations,
    /// That the first moves were set by the event.
    PresetMoves,
    /// Clocks, or the time that each move took.
    Times,
    /// The answers to a problem.
    Answers,
    /// What an engine thought of the moves.
    Evaluations,
    /// Tags or properties that only the format of the source has.
    Properties,
}

/// What `format` cannot hold of any game. Its writer adds what depends on a value.
pub fn omissions(record: &Record, format: Format) -> Vec<Omission> {
    use Format::{Ggf, Json, Pgn, Psq, RenLib, Sgf, Svg, Text, Wthor};

    if format == Json {
        return Vec::new();
    }
    let (header, rules, verdict) = (&record.header, record.rules(), record.verdict());
    let is = |formats: &[Format]| formats.contains(&format);
    let has = |test: fn(&Notes) -> bool| record.walk().any(|node| test(record.notes(node)));
    let is_ruled = record.game().ruling().is_some();
    let ending = verdict.map(|verdict| verdict.ending);
    let loses_ending = match format {
        Text | RenLib => is_ruled || header.claimed_discs.is_some(),
        Psq => is_ruled && ending != Some(Ending::Unstated),
        Ggf => ending == Some(Ending::Forfeit),
        Wthor => is_ruled || ending.is_none(),
        _ => false,
    };
    // These keep a margin, from which the discs are counted with the empty squares.
    let loses_discs =
        is(&[Ggf, Sgf, Wthor]) && verdict.is_some_and(|verdict| verdict.has_empty_squares(rules));
    let loses_rules = match format {
        Text => rules.kind() != GameKind::Othello && *rules != Rules::usual(rules.kind()),
        RenLib => rules.gomoku_rule() != Some(GomokuRule::Renju),
        _ => false,
    };
    let told_set_moves = match rules.kind() {
        GameKind::Othello if is(&[Pgn]) || is(&[Sgf, Wthor]) && is_xot_event(header) => XOT_MOVES,
        GameKind::Gomoku if is(&[Sgf]) && rules.opening().is_none() => {
            let comments = record.main_line().map(|node| record.notes(node).comment());
            rule_names::set_moves(header, comments)
        }
        GameKind::Othello | GameKind::Gomoku | GameKind::Hounds => 0,
    };
    let held_details: &[_] = match format {
        Text | RenLib => &[],
        Svg | Wthor => &[Detail::Event, Detail::Date],
        _ => &Detail::ALL,
    };
    let is_unheld = |detail| header.detail(detail).is_some() && !held_details.contains(&detail);
    let has_times = record.walk().any(|node| !record.spent(node).is_zero());
    let has_clocks = header.clocks.iter().any(Option::is_some);
    let has_properties = |notes: &Notes| {
        notes.properties().iter().any(|(_, value)| value.contains(char::is_alphanumeric))
    };
    [
        (Omission::Names, is(&[Text, RenLib]) && header.has_names()),
        (Omission::Details, Detail::ALL.into_iter().any(is_unheld)),
        (Omission::Rules, loses_rules),
        (Omission::Swap2, is(&[Psq, RenLib, Svg]) && rules.opening().is_some()),
        (Omission::Ending, loses_ending || loses_discs),
        (
            Omission::Comments,
            !is(&[Ggf, Pgn, RenLib, Sgf]) && has(|notes| notes.comment().is_some()),
        ),
        (Omission::Labels, !is(&[Pgn, RenLib, Sgf]) && has(|notes| !notes.marks().is_empty())),
        (Omission::Variations, !is(&[Pgn, RenLib, Sgf]) && record.has_variations()),
        (
            Omission::PresetMoves,
            header.set_moves > 0
                && header.set_moves != told_set_moves.min(record.game().moves().len()),
        ),
        (Omission::Times, !is(&[Ggf]) && (has_clocks || has_times && !is(&[Psq]))),
        (Omission::Answers, !is(&[Text]) && !header.answers.is_empty()),
        (Omission::Evaluations, !is(&[Ggf]) && has(|notes| notes.evaluation.is_some())),
        (Omission::Properties, !record.is_from(format) && has(has_properties)),
    ]
    .into_iter()
    .filter_map(|(omission, is_lost)| is_lost.then_some(omission))
    .collect()
}
