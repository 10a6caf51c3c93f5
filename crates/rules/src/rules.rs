use crate::{
    Game, GameKind, GomokuRule, Move, Opening, Point, RulesError, Seat, gomoku, hounds, othello,
};

/// One game's options, each of that game's own type. [`Rules::new`] checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameRules {
    Othello(othello::Rules),
    Gomoku(gomoku::Rules),
    Hounds(hounds::Rules),
}

/// A game with its board and options, checked when built.
///
/// ```
/// use sanban_rules::{GomokuRule, Rules};
///
/// assert_eq!(Rules::gomoku(20, GomokuRule::Standard, 30)?.seats(), 30);
/// assert!(Rules::gomoku(15, GomokuRule::Renju, 3).is_err());
/// # Ok::<(), sanban_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules(GameRules);

impl Rules {
    pub(crate) fn new(game: GameRules) -> Result<Self, RulesError> {
        match game {
            GameRules::Othello(rules) => rules.check(),
            GameRules::Gomoku(rules) => rules.check(),
            GameRules::Hounds(rules) => rules.check(),
        }?;
        Ok(Self(game))
    }

    /// The game as it is usually played: Othello on 8×8, freestyle Gomoku for two on 15×15, or
    /// Hare and Hounds with the hounds to start and no limit.
    pub const fn usual(kind: GameKind) -> Self {
        Self(match kind {
            GameKind::Othello => GameRules::Othello(othello::Rules::USUAL),
            GameKind::Gomoku => GameRules::Gomoku(gomoku::Rules::USUAL),
            GameKind::Hounds => GameRules::Hounds(hounds::Rules::USUAL),
        })
    }

    /// Othello on a board of 4, 6, 8 or 10 squares a side.
    pub fn othello(size: u8) -> Result<Self, RulesError> {
        Self::new(GameRules::Othello(othello::Rules { size, ..othello::Rules::USUAL }))
    }

    /// Gomoku on 5 to 26 points a side, for 1 to 400 seats and never more seats than points.
    pub fn gomoku(size: u8, rule: GomokuRule, seats: u16) -> Result<Self, RulesError> {
        Self::new(GameRules::Gomoku(gomoku::Rules { size, rule, seats, ..gomoku::Rules::USUAL }))
    }

    /// The same game of Gomoku for two, opened by Swap2. Seat 1 puts down black, white and black.
    /// Seat 2 then plays on as White, or plays [`Move::Swap`](crate::Move::Swap) or
    /// [`Move::AddTwo`](crate::Move::AddTwo).
    pub fn with_swap2(self) -> Result<Self, RulesError> {
        self.with_opening(Opening::Swap2)
    }

    /// The same game of Gomoku for two, under an opening rule.
    pub fn with_opening(self, opening: Opening) -> Result<Self, RulesError> {
        let GameRules::Gomoku(rules) = self.0 else { return Err(RulesError::for_two(opening)) };
        Self::new(GameRules::Gomoku(gomoku::Rules { opening: Some(opening), named: None, ..rules }))
    }

    /// The same game of Gomoku, won by 4 to 9 in a row.
    pub fn with_win(self, win: u8) -> Result<Self, RulesError> {
        let GameRules::Gomoku(rules) = self.0 else {
            return Err(RulesError::NotForGame("win", self.kind()));
        };
        Self::new(GameRules::Gomoku(gomoku::Rules { win, ..rules }))
    }

    /// The same game of Gomoku, with `seats` seats dealt round its colours. The seats of one colour
    /// are a [team](Self::team_of), and take its turns in rotation.
    ///
    /// ```
    /// use sanban_rules::{GomokuRule, Rules};
    ///
    /// let pairs = Rules::gomoku(15, GomokuRule::Renju, 2)?.shared_by(4)?;
    /// assert_eq!((pairs.seats(), pairs.teams()), (4, Some(2)));
    /// # Ok::<(), sanban_rules::RulesError>(())
    /// ```
    pub fn shared_by(self, seats: u16) -> Result<Self, RulesError> {
        let GameRules::Gomoku(rules) = self.0 else {
            return Err(RulesError::NotForGame("teams", self.kind()));
        };
        let teams = Some(self.colours()).filter(|&teams| teams != seats);
        Self::new(GameRules::Gomoku(gomoku::Rules { seats, teams, ..rules }))
    }

    /// Hare and Hounds. The hounds are seat 1; the hare wins once `limit` plies have been played.
    pub fn hounds(first: Seat, limit: Option<u32>) -> Result<Self, RulesError> {
        let side = hounds::Side::ALL.iter().find(|side| side.seat() == first);
        let first = *side.ok_or(RulesError::NoSuchSeat(first))?;
        Self::new(GameRules::Hounds(hounds::Rules { first, limit }))
    }

    /// The game's own options.
    pub(crate) const fn game(&self) -> GameRules {
        self.0
    }

    /// Which game this is.
    pub const fn kind(&self) -> GameKind {
        match self.0 {
            GameRules::Othello(_) => GameKind::Othello,
            GameRules::Gomoku(_) => GameKind::Gomoku,
            GameRules::Hounds(_) => GameKind::Hounds,
        }
    }

    /// The number of columns, and of rows where the board is square.
    pub const fn size(&self) -> u8 {
        match self.0 {
            GameRules::Othello(rules) => rules.size,
            GameRules::Gomoku(rules) => rules.size,
            GameRules::Hounds(_) => hounds::COLUMNS,
        }
    }

    /// The number of seats.
    pub const fn seats(&self) -> u16 {
        match self.0 {
            GameRules::Gomoku(rules) => rules.seats,
            GameRules::Othello(_) | GameRules::Hounds(_) => 2,
        }
    }

    /// The number of teams, unless each seat plays for itself.
    pub const fn teams(&self) -> Option<u16> {
        if let GameRules::Gomoku(rules) = self.0 { rules.teams } else { None }
    }

    /// The number of colours on the board: one for each team, or else for each seat.
    pub const fn colours(&self) -> u16 {
        if let Some(teams) = self.teams() { teams } else { self.seats() }
    }

    /// The first seat of a seat's team, which stands for the team as an owner of stones and as a
    /// winner. Without teams it is the seat itself.
    pub const fn team_of(&self, seat: Seat) -> Seat {
        let Some(teams) = self.teams() else { return seat };
        Seat(Seat::FIRST.0.saturating_add((seat.number() - 1) % teams))
    }

    /// The seats that win and lose with this one, itself included, in order.
    pub fn team(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.all_seats().skip(self.team_of(seat).index()).step_by(self.colours().into())
    }

    /// Who wins if a seat loses off the board. Of more sides than two, nobody does.
    #[doc(hidden)]
    pub fn rival_of(&self, seat: Seat) -> Option<Seat> {
        (self.colours() == 2).then(|| self.team_of(seat).other())
    }

    /// What wins, if this is Gomoku.
    pub const fn gomoku_rule(&self) -> Option<GomokuRule> {
        if let GameRules::Gomoku(rules) = self.0 { Some(rules.rule) } else { None }
    }

    /// How many in a row win, if this is Gomoku.
    pub const fn win(&self) -> Option<u8> {
        if let GameRules::Gomoku(rules) = self.0 { Some(rules.win) } else { None }
    }

    /// Whether this is Gomoku as other programs and the books know it: five in a row, for two.
    #[doc(hidden)]
    pub const fn is_five_for_two(&self) -> bool {
        matches!((self.win(), self.seats()), (Some(5), 2))
    }

    /// The same, or for two teams, which is all one to an engine.
    #[doc(hidden)]
    pub const fn is_five_in_two_colours(&self) -> bool {
        matches!((self.win(), self.colours()), (Some(5), 2))
    }

    /// Whether the game opens by Swap2.
    pub const fn has_swap2(&self) -> bool {
        matches!(self.opening(), Some(Opening::Swap2))
    }

    /// The opening rule, if there is one.
    pub const fn opening(&self) -> Option<Opening> {
        if let GameRules::Gomoku(rules) = self.0 { rules.opening } else { None }
    }

    /// How many corners Black is given in Othello.
    pub const fn handicap(&self) -> u8 {
        if let GameRules::Othello(rules) = self.0 { rules.handicap } else { 0 }
    }

    /// The first moves, where these are set for the players. `draw` picks one of the XOT openings.
    pub fn set_moves(&self, draw: u64) -> Vec<Move> {
        match self.0 {
            GameRules::Othello(rules) if rules.xot => {
                let index = draw % othello::xot_openings().count() as u64;
                self.known_moves(othello::xot_openings().nth(index as usize).unwrap_or_default())
            }
            GameRules::Gomoku(gomoku::Rules { named: Some(named), size, .. }) => named.stones(size),
            GameRules::Othello(_) | GameRules::Gomoku(_) | GameRules::Hounds(_) => Vec::new(),
        }
    }

    /// The moves of a transcript in one of our own tables, which the tests have played.
    pub(crate) fn known_moves(&self, transcript: &str) -> Vec<Move> {
        Game::from_transcript(*self, transcript)
            .map(|game| game.moves().to_vec())
            .unwrap_or_default()
    }

    /// The seat that starts.
    pub const fn first(&self) -> Seat {
        match self.0 {
            GameRules::Hounds(rules) => rules.first.seat(),
            GameRules::Othello(_) | GameRules::Gomoku(_) => Seat::FIRST,
        }
    }

    /// The number of plies after which the hare wins, if one is set.
    pub const fn limit(&self) -> Option<u32> {
        if let GameRules::Hounds(rules) = self.0 { rules.limit } else { None }
    }

    /// Every seat, in order.
    pub fn all_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (1..=self.seats()).filter_map(Seat::new)
    }

    /// Whether the board has this point.
    pub fn contains(&self, point: Point) -> bool {
        match self.kind() {
            GameKind::Hounds => hounds::number(point).is_some(),
            GameKind::Othello | GameKind::Gomoku => point.column().max(point.row()) < self.size(),
        }
    }

    /// Every point of the board, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let rules = *self;
        (0..usize::from(self.size()).pow(2))
            .map(move |index| Point::from_index(index, rules.size()))
            .filter(move |&point| rules.contains(point))
    }

    /// The lines along which pieces step; empty where they are only placed.
    pub fn lines(&self) -> Vec<(Point, Point)> {
        match self.kind() {
            GameKind::Hounds => hounds::lines().collect(),
            GameKind::Othello | GameKind::Gomoku => Vec::new(),
        }
    }
}
