//! Whether a line of moves goes on with the game before it, or starts another.

use sanban_rules::{Game, GameKind, Move, Rules};

use super::words::{self, Line, Run};
use crate::draft::{Draft, Written};
use crate::judge::{play_all, play_draft};
use crate::syntax::lines;
use crate::{RecordError, RecordErrorKind};

/// A game that the next line may go on with.
pub struct Open {
    pub draft: Draft,
    /// `None` once a move was illegal.
    game: Option<Game>,
    lines: usize,
    /// Whether the first line had the move number 1.
    is_numbered: bool,
    /// Whether no line has had more than a move for each seat.
    is_by_rounds: bool,
    /// Whether the lines are known to be one game, folded to fit a page.
    is_folded: bool,
    is_first: bool,
}

impl Open {
    pub fn new(draft: Draft, is_first: bool) -> Self {
        let (game, is_legal) = play_draft(&draft);
        Self {
            game: is_legal.then_some(game),
            lines: 0,
            is_numbered: false,
            is_by_rounds: true,
            is_folded: false,
            is_first,
            draft,
        }
    }

    pub fn rules(&self) -> Rules {
        *self.draft.start.rules()
    }

    pub fn add(&mut self, run: Run, offset: usize) -> Result<(), RecordError> {
        self.is_numbered |= self.lines == 0 && run.number == Some(1);
        self.is_by_rounds &= self.is_round(&run);
        self.lines += 1;
        self.game.take_if(|game| play_all(game, &run.moves) < run.moves.len());
        self.draft.extend(run.moves.into_iter().map(|written| written.at(offset)))
    }

    fn is_round(&self, run: &Run) -> bool {
        let moves = run.moves.iter().filter(|written| written.played != Ok(Move::Pass));
        moves.count() <= usize::from(self.rules().seats().max(2))
    }

    /// `after` is the text that follows the run's line.
    pub fn goes_on(&mut self, run: &Run, after: &str) -> bool {
        let written = self.draft.count();
        if run.number == Some(1) && written > 1 {
            return false;
        }
        let is_next = |number| {
            number == written + 1 || written.is_multiple_of(2) && number == written / 2 + 1
        };
        let is_counted = self.is_numbered && run.number.is_some_and(is_next);
        let is_round = self.is_by_rounds && self.is_round(run);
        if run.moves.iter().all(|written| written.played == Ok(Move::Pass)) {
            return true;
        }
        if self.rules().kind() == GameKind::Gomoku {
            return is_counted || self.stones_go_on(run, is_round, after);
        }
        // Here few lines are legal both ways, so the rules decide.
        let alone = play_all(&mut Game::new(self.rules()), &run.moves);
        let joined = self.game.clone().map_or(0, |mut game| play_all(&mut game, &run.moves));
        if alone == run.moves.len() && !self.is_round(run) && self.lines > 0 {
            false
        } else if joined > 0 && joined >= alone || is_counted && is_round {
            true
        } else if alone >= 2 || alone == 1 && self.lines <= 1 {
            false
        } else {
            let is_over = self.game.as_ref().is_some_and(|game| game.to_move().is_none());
            is_counted || is_round || self.lines > 1 && !is_over
        }
    }

    /// Any line of stones is a game by itself, so the layout decides.
    fn stones_go_on(&mut self, run: &Run, is_round: bool, after: &str) -> bool {
        let Some(game) = &self.game else { return is_round };
        if game.to_move().is_none() {
            return false;
        }
        let first = |written: &Written| written.played.as_ref().ok() == game.moves().first();
        if self.lines == 1 && run.moves.first().is_some_and(first) {
            return false;
        }
        if is_round || self.is_folded || self.lines > 1 && !self.is_by_rounds {
            return true;
        }
        // Lines are one game if they fit together and end in a win that none has by itself.
        let (mut game, rules) = (game.clone(), self.rules());
        let add = |game: &mut Game, moves: &[Written]| {
            let mut alone = Game::new(rules);
            play_all(&mut alone, moves);
            alone.to_move().is_some() && play_all(game, moves) == moves.len()
        };
        let mut fits = add(&mut game, &run.moves);
        for (_, line) in lines(after).take(rules.points().count()) {
            if !fits || game.to_move().is_none() {
                break;
            }
            if let Line::Moves(run) = words::scan(line, &rules) {
                fits = add(&mut game, &run.moves);
            }
        }
        self.is_folded = fits && game.to_move().is_none();
        if self.is_folded {
            self.draft.warnings.push(RecordErrorKind::MayBeSeveralGames.into());
        } else if fits && self.is_first {
            self.draft.warnings.push(RecordErrorKind::MayBeOneGame.into());
        }
        self.is_folded
    }
}
