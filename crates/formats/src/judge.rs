//! Plays a draft through the rules.

use std::time::Duration;

use sanban_rules::{
    EndReason, Game, GameKind, GameTree, GomokuRule, Move, NodeId, Position, RuleOptions, Rules,
};

use crate::draft::{Draft, START, Step, Written};
use crate::othello::{XOT_MOVES, is_xot_event};
use crate::{Record, RecordError, RecordErrorKind};

/// A library of openings may repeat one mistake in thousands of lines.
const MOST_WARNINGS: usize = 20;

/// A fault in the main line is an error. One in a variation ends that variation, with a warning.
pub fn judge(mut draft: Draft) -> Result<Record, RecordError> {
    let Replay { mut tree, mut noted, faults, disputed } = under_best_rule(&mut draft)?;
    let Draft { mut header, mut notes, claim, unread_result, mut warnings, .. } = draft;
    warnings.extend(faults.into_iter().chain(disputed));
    noted.sort_unstable();
    for (step, node) in noted {
        notes.remove(&step).into_iter().for_each(|notes| tree.notes_mut(node).merge(*notes));
    }
    let (game, rules) = (tree.game(), tree.rules());
    header.set_moves = header.set_moves.max(rules.set_moves(0).len());
    if header.set_moves == 0 && rules.kind() == GameKind::Othello && is_xot_event(&header) {
        header.set_moves = XOT_MOVES;
    }
    header.set_moves = header.set_moves.min(game.moves().len());
    if game.to_move().is_some() {
        header.claimed_discs = claim.and_then(|claim| claim.discs(rules));
        warnings.extend(unread_result.map(|words| RecordErrorKind::ResultSkipped.about(&words)));
    }
    tree.header = header;
    Ok(Record { tree, warnings })
}

/// Where the file names no rule, takes the first under which all is legal, and says what it took.
fn under_best_rule(draft: &mut Draft) -> Result<Replay, RecordError> {
    let mut best = Replay::new(draft, draft.start.clone());
    let Some(other_rules) = draft.other_rules else { return best };
    let mut is_usual = true;
    for &rule in other_rules {
        if best.as_ref().is_ok_and(|best| best.faults.is_empty()) {
            break;
        }
        if let Some(Ok(other)) = under(rule, &draft.start).map(|start| Replay::new(draft, start))
            && (other.faults.is_empty() || best.is_err())
        {
            (best, is_usual) = (Ok(other), false);
        }
    }
    let best = best?;
    if !is_usual {
        draft.warnings.push(RecordErrorKind::RuleGuessed.into());
    } else if is_decided_by_rule(best.tree.game()) {
        draft.warnings.push(RecordErrorKind::RuleDecides.into());
    }
    Ok(best)
}

fn under(rule: GomokuRule, start: &Position) -> Option<Position> {
    let options = RuleOptions { rule: Some(rule), ..RuleOptions::of(start.rules()) };
    let rules = options.rules(GameKind::Gomoku).ok()?;
    if start.is_set_up() {
        Position::set_up(rules, &start.pieces(), start.turn()).ok()
    } else {
        Some(Position::new(rules))
    }
}

/// Whether a game of Gomoku ended by a foul, or by a line that wins under one rule only.
fn is_decided_by_rule(game: &Game) -> bool {
    let is_overline = || {
        under(GomokuRule::Standard, game.start()).is_some_and(|mut position| {
            game.moves().iter().all(|&played| position.play(played).is_ok())
                && position.outcome().is_none()
        })
    };
    game.position().outcome().is_some_and(|outcome| {
        matches!(outcome.reason(), EndReason::Forbidden(_))
            || game.rules().win().is_some_and(|win| outcome.line().len() > win.into())
                && is_overline()
    })
}

struct Replay {
    tree: GameTree,
    /// Where each step with notes has gone.
    noted: Vec<(Step, NodeId)>,
    /// Moves against the rules that did not stop the reading.
    faults: Vec<RecordError>,
    /// A result that the board does not bear out.
    disputed: Option<RecordError>,
}

/// A line of the draft that is yet to be played.
struct Branch {
    position: Position,
    parent: NodeId,
    first: Step,
    written: usize,
}

impl Replay {
    fn new(draft: &Draft, start: Position) -> Result<Self, RecordError> {
        let (mut game, mut faults, mut count) = (Game::from_position(start), Vec::new(), 0);
        for written in draft.main_line() {
            count += 1;
            if game.overlook_foul() && faults.len() < MOST_WARNINGS {
                faults.push(unclaimed(game.moves().last().copied(), game.rules()));
            }
            play(&mut game, &written).map_err(|error| error.on_move(count).at(written.offset))?;
        }
        if !draft.writes_passes && count > 0 {
            pass_if_stuck(&mut game);
        }
        draft.ruling.iter().for_each(|ruling| game.overrule(ruling.clone()));
        let disputed = draft.claim.and_then(|claim| claim.settle(&mut game).err());
        let noted = vec![(START, NodeId::ROOT)];
        let mut replay = Self { tree: GameTree::new(game), noted, faults, disputed };
        // Most games of a database are their moves alone, and are then played only once.
        if count < draft.count() || draft.notes.range(1..).next().is_some() || draft.has_times() {
            replay.grow(draft);
        }
        Ok(replay)
    }

    /// Plays every line, and adds what the main line did not.
    fn grow(&mut self, draft: &Draft) {
        // The start is nobody's child or sibling, so here it means "none".
        let (mut first_child, mut next_sibling) =
            (vec![START; draft.count() + 1], vec![START; draft.count() + 1]);
        for step in (1..=draft.count() as Step).rev() {
            let first = &mut first_child[draft.parent(step) as usize];
            next_sibling[step as usize] = std::mem::replace(first, step);
        }
        let (position, first) = (self.tree.game().start().clone(), first_child[0]);
        let mut waiting = vec![Branch { position, parent: NodeId::ROOT, first, written: 0 }];
        while let Some(Branch { position, parent: mut node, first: mut step, mut written }) =
            waiting.pop()
        {
            let mut game = Game::from_position(position);
            while step != START {
                if let first @ 1.. = next_sibling[step as usize] {
                    let position = game.position().clone();
                    waiting.push(Branch { position, parent: node, first, written });
                }
                written += 1;
                match self.add(draft, step, node, &mut game) {
                    Ok(added) => (node, step) = (added, first_child[step as usize]),
                    Err(fault) => {
                        self.warn(fault.on_move(written));
                        break;
                    }
                }
            }
        }
    }

    /// `game` stands at `parent`.
    fn add(
        &mut self,
        draft: &Draft,
        step: Step,
        parent: NodeId,
        game: &mut Game,
    ) -> Result<NodeId, RecordError> {
        let (written, before) = (draft.written(step), game.moves().len());
        if game.overlook_foul() && self.tree.first_child(parent).is_none() {
            self.warn(unclaimed(self.tree.played(parent), game.rules()));
        }
        play(game, &written).map_err(|error| error.at(written.offset))?;
        let played = &game.moves()[before..];
        let node = played.iter().fold(parent, |node, &played| self.tree.add_checked(node, played));
        if node != parent && written.millis > 0 {
            self.tree.set_spent(node, Duration::from_millis(written.millis.into()));
        }
        self.noted.extend(draft.notes.contains_key(&step).then_some((step, node)));
        Ok(node)
    }

    fn warn(&mut self, fault: RecordError) {
        self.faults.extend((self.faults.len() < MOST_WARNINGS).then_some(fault));
    }
}

fn unclaimed(foul: Option<Move>, rules: &Rules) -> RecordError {
    RecordErrorKind::FoulUnclaimed
        .about(&foul.map(|foul| rules.move_name(foul)).unwrap_or_default())
}

/// Plays a move as files mean it: after any pass that they leave out.
fn play(game: &mut Game, written: &Written) -> Result<(), RecordError> {
    let played = *written.played.as_ref().map_err(|error| (**error).clone())?;
    let is_turn = |game: &Game| written.colour.is_none_or(|own| own == game.position().colour());
    if is_turn(game) && game.place_disc(played) {
        return Ok(());
    }
    let is_over = game.to_move().is_none();
    match played {
        // Some programs go on passing after the end.
        Move::Pass if is_over => return Ok(()),
        Move::Pass => {}
        _ => pass_if_stuck(game),
    }
    let fault = if is_over || is_turn(game) {
        game.referee(played).err().map(RecordErrorKind::Move)
    } else {
        Some(RecordErrorKind::OutOfTurn)
    };
    fault.map_or(Ok(()), |fault| Err(fault.about(&game.rules().move_name(played))))
}

fn pass_if_stuck(game: &mut Game) {
    if game.rules().kind() == GameKind::Othello {
        game.pass_if_forced();
    }
}

/// How many of `moves` can be played in a row, from the first. They are played.
pub fn play_all(game: &mut Game, moves: &[Written]) -> usize {
    moves.iter().take_while(|written| play(game, written).is_ok()).count()
}

/// The draft's game as far as it is legal, and whether that is all of it.
pub fn play_draft(draft: &Draft) -> (Game, bool) {
    let mut game = Game::from_position(draft.start.clone());
    let is_legal = draft.main_line().all(|written| play(&mut game, &written).is_ok());
    (game, is_legal)
}
