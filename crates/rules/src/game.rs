use crate::notation::{fold, is_separator};
use crate::position::Board;
use crate::{EndReason, Move, MoveError, Outcome, Position, Rules, Seat, TranscriptError};

/// A starting position, the moves played from it, and how it ended.
///
/// ```
/// use sanban_rules::{Game, Rules};
///
/// let mut game = Game::from_transcript(Rules::othello(8)?, "f5d6c3")?;
/// game.undo();
/// assert_eq!(game.move_names(), ["f5", "d6"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    position: Position,
    moves: Vec<Move>,
    movers: Vec<Seat>,
    /// An ending that the board does not show, such as a resignation.
    ruling: Option<Outcome>,
}

impl Game {
    /// A game at its usual start.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game after any [moves that its rules set](Rules::set_moves).
    pub fn opened(rules: Rules, draw: u64) -> Self {
        let mut game = Self::new(rules);
        rules.set_moves(draw).into_iter().for_each(|set| _ = game.play(set));
        game
    }

    /// A game that starts from a set-up position.
    pub fn from_position(start: Position) -> Self {
        Self { position: start.clone(), start, moves: Vec::new(), movers: Vec::new(), ruling: None }
    }

    /// A game from its moves, run together or set apart by blanks or commas.
    ///
    /// Forced passes may be left out: they are played, also after the last move.
    /// A forbidden point in Renju stands and loses, as it does in any record.
    pub fn from_transcript(rules: Rules, text: &str) -> Result<Self, TranscriptError> {
        const QUOTED_CHARACTERS: usize = 20;
        let mut game = Self::new(rules);
        let text = fold(text);
        let mut rest = text.trim_start_matches(is_separator);
        let mut number = 0;
        while !rest.is_empty() {
            number += 1;
            let (read, after) = rules.split_move(rest);
            let played = read.and_then(|played| {
                if played != Move::Pass {
                    game.pass_if_forced();
                }
                game.referee(played)
            });
            if let Err(cause) = played {
                let text =
                    rest[..rest.len() - after.len()].chars().take(QUOTED_CHARACTERS).collect();
                return Err(TranscriptError { number, text, cause });
            }
            rest = after.trim_start_matches(is_separator);
        }
        game.pass_if_forced();
        Ok(game)
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Rules {
        self.start.rules()
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The seat that played each of [`moves`](Self::moves).
    pub fn movers(&self) -> &[Seat] {
        &self.movers
    }

    /// The moves so far in the players' notation.
    pub fn move_names(&self) -> Vec<String> {
        self.moves.iter().map(|&played| self.rules().move_name(played)).collect()
    }

    /// The seat whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.position.to_move().filter(|_| self.ruling.is_none())
    }

    /// How the game ended, on the board or off it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ruling.clone().or_else(|| self.position.outcome())
    }

    /// How the game ended, if that was off the board.
    #[doc(hidden)]
    pub const fn ruling(&self) -> Option<&Outcome> {
        self.ruling.as_ref()
    }

    /// Plays a legal move. An illegal one, or a forbidden point, changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        self.add(played, Position::play)
    }

    /// Like [`play`](Self::play), but a forbidden point stands and loses, as in a match.
    pub fn referee(&mut self, played: Move) -> Result<(), MoveError> {
        self.add(played, Position::referee)
    }

    /// Lets play go on after a forbidden point that White did not claim, and tells whether the last
    /// move was one.
    pub fn overlook_foul(&mut self) -> bool {
        match &mut self.position.board {
            Board::Gomoku(board) => board.overlook_foul(),
            Board::Othello(_) | Board::Hounds(_) => false,
        }
    }

    /// Plays a pass if nothing else is legal, and tells whether it did.
    pub fn pass_if_forced(&mut self) -> bool {
        self.position.must_pass() && self.play(Move::Pass).is_ok()
    }

    /// Plays a move if it is a legal disc in Othello, and tells whether it did. Checking a database
    /// is mostly this, which is quick because a disc that flips proves that the game is not over.
    #[doc(hidden)]
    pub fn place_disc(&mut self, played: Move) -> bool {
        let is_on_board = |point| self.ruling.is_none() && self.start.rules().contains(point);
        let (Move::Place(point), Board::Othello(board)) = (played, &mut self.position.board) else {
            return false;
        };
        let mover = board.mover();
        let is_played = is_on_board(point) && board.place(point);
        if is_played {
            self.moves.push(played);
            self.movers.push(mover);
        }
        is_played
    }

    /// Ends the game as a record says, even if the board has ended it otherwise.
    #[doc(hidden)]
    pub fn overrule(&mut self, outcome: Outcome) {
        self.ruling = Some(outcome);
    }

    fn add(
        &mut self,
        played: Move,
        apply: fn(&mut Position, Move) -> Result<(), MoveError>,
    ) -> Result<(), MoveError> {
        let mover = self.to_move().ok_or(MoveError::GameOver)?;
        apply(&mut self.position, played)?;
        self.moves.push(played);
        self.movers.push(mover);
        Ok(())
    }

    /// Takes back the last move and returns it. A resignation or other ruling goes with it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.last().copied();
        self.rewind(self.moves.len().saturating_sub(1));
        last
    }

    /// Keeps the first `plies` moves, and lifts any resignation or other ruling.
    pub fn rewind(&mut self, plies: usize) {
        self.ruling = None;
        if plies < self.moves.len() {
            self.moves.truncate(plies);
            self.movers.truncate(plies);
            self.position = self.start.clone();
            for &played in &self.moves {
                self.position.apply(played);
            }
        }
    }

    /// Ends a running game because `seat` gave up.
    ///
    /// With two seats, or two teams, the other wins; with any other number nobody does. Nothing happens if
    /// the game is over, or if the seat is not at the table.
    pub fn resign(&mut self, seat: Seat) {
        self.rule_against(seat, EndReason::Resigned(seat));
    }

    /// Like [`resign`](Self::resign), because the clock of `seat` ran out.
    pub fn lose_on_time(&mut self, seat: Seat) {
        self.rule_against(seat, EndReason::OutOfTime(seat));
    }

    /// Like [`resign`](Self::resign), because a referee ruled against `seat`.
    pub fn forfeit(&mut self, seat: Seat) {
        self.rule_against(seat, EndReason::Forfeit(seat));
    }

    fn rule_against(&mut self, seat: Seat, reason: EndReason) {
        if self.to_move().is_some() && seat.number() <= self.rules().seats() {
            self.ruling = Some(Outcome::new(self.rules().rival_of(seat), reason));
        }
    }
}
