//! GGF, the record format of the Generic Game Server and of the NBoard protocol.

use std::time::Duration;

use thiserror::Error;

use crate::{Game, Move, MoveError, Position, Rules, RulesError, Seat};

/// An Othello game with its clocks, as one GGF record holds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ggf {
    /// The game. A forced pass after the last move is played only if the record has it.
    pub game: Game,
    /// What Black and White have left after the last move, if the game is timed.
    pub time_left: [Option<Duration>; 2],
}

/// Why a GGF record cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum GgfError {
    /// There is no `(;` followed by properties and `;)`.
    #[error("a GGF game is (; then KEY[value] properties and then ;)")]
    Syntax,
    /// `GM` names another game.
    #[error("the game is {0:?}, not Othello")]
    OtherGame(String),
    /// `TY` asks for the variant in which the fewer discs win.
    #[error("anti-Othello is not played")]
    Anti,
    /// `BO` has a size that is not played.
    #[error(transparent)]
    Size(#[from] RulesError),
    /// `BO` is missing or malformed.
    #[error("BO must give the size, every square and the side to move")]
    Board,
    /// A move is out of turn.
    #[error("move {0} is out of turn")]
    Turn(usize),
    /// A move is unreadable or illegal.
    #[error("move {0}: {1}")]
    Move(usize, MoveError),
}

impl Ggf {
    /// Reads the first game in `text`.
    pub fn read(text: &str) -> Result<Self, GgfError> {
        let properties = properties(text).ok_or(GgfError::Syntax)?;
        let find = |wanted| properties.iter().find(|(key, _)| *key == wanted).map(|found| found.1);
        if let Some(name) = find("GM").filter(|name| !name.eq_ignore_ascii_case("othello")) {
            return Err(GgfError::OtherGame(name.to_owned()));
        }
        if find("TY").is_some_and(|kind| kind.contains('a')) {
            return Err(GgfError::Anti);
        }

        let mut game = Game::from_position(read_board(find("BO").unwrap_or_default())?);
        let mut time_left = ["TB", "TW"].map(|key| find(key).or(find("TI")).and_then(read_clock));
        let moves = properties.iter().filter_map(|&(key, value)| match key {
            "B" => Some((Seat::FIRST, value)),
            "W" => Some((Seat::SECOND, value)),
            _ => None,
        });
        for (number, (seat, value)) in (1..).zip(moves) {
            let (name, spent) = Self::split_move(value);
            let wrong = |cause| GgfError::Move(number, cause);
            let played = game.rules().parse_move(name).map_err(wrong)?;
            // Some programs go on passing after the end, and others leave all passes out.
            if played == Move::Pass && game.to_move().is_none() {
                continue;
            }
            if game.to_move().is_some_and(|mover| mover != seat) && !game.pass_if_forced() {
                return Err(GgfError::Turn(number));
            }
            game.play(played).map_err(wrong)?;
            let clock = &mut time_left[seat.index()];
            *clock = clock.map(|left| left.saturating_sub(spent));
        }
        Ok(Self { game, time_left })
    }

    /// Writes an Othello game in which both sides have `time_left`, to the next whole second.
    pub fn write(game: &Game, time_left: Option<Duration>) -> String {
        let (rules, start) = (game.rules(), game.start());
        let mark = |owner| match owner {
            None => '-',
            Some(Seat::FIRST) => '*',
            Some(_) => 'O',
        };
        let squares: String = rules.points().map(|point| mark(start.at(point))).collect();
        let (size, mover) = (rules.size(), mark(start.to_move().or(Some(Seat::FIRST))));
        let clock = time_left.map_or_else(String::new, |left| {
            let seconds = left.as_millis().div_ceil(1000);
            format!("TI[{}:{:02}]", seconds / 60, seconds % 60)
        });
        let write_move = |(&played, &seat)| {
            let key = if seat == Seat::FIRST { 'B' } else { 'W' };
            format!("{key}[{}]", Self::move_name(rules, played))
        };
        let moves: String = game.moves().iter().zip(game.movers()).map(write_move).collect();
        format!("(;GM[Othello]{clock}TY[{size}]BO[{size} {squares} {mover}]{moves};)")
    }

    /// A move as GGF spells it: `F5`, or `PA` for a pass.
    pub fn move_name(rules: &Rules, played: Move) -> String {
        match played {
            Move::Pass => "PA".to_owned(),
            _ => rules.move_name(played).to_ascii_uppercase(),
        }
    }

    /// The move and the time spent in `MOVE/VALUE/SECONDS`, of which the last two are optional.
    pub fn split_move(text: &str) -> (&str, Duration) {
        let mut fields = text.split('/');
        (fields.next().unwrap_or_default(), fields.nth(1).and_then(read_time).unwrap_or_default())
    }
}

/// The keys and values of the first game, in order.
fn properties(text: &str) -> Option<Vec<(&str, &str)>> {
    let (_, mut rest) = text.split_once("(;")?;
    let mut found = Vec::new();
    while !rest.trim_start().starts_with(";)") {
        let (key, after_key) = rest.split_once('[')?;
        let (value, after_value) = after_key.split_once(']')?;
        found.push((key.trim(), value.trim()));
        rest = after_value;
    }
    Some(found)
}

fn read_board(value: &str) -> Result<Position, GgfError> {
    let (size, marks) = value.split_once(char::is_whitespace).ok_or(GgfError::Board)?;
    let rules = Rules::othello(size.parse().map_err(|_| GgfError::Board)?)?;
    let owner = |mark| match mark {
        '*' | 'X' | 'x' => Ok(Some(Seat::FIRST)),
        'O' | 'o' => Ok(Some(Seat::SECOND)),
        '-' | '.' => Ok(None),
        _ => Err(GgfError::Board),
    };
    let marks = marks.chars().filter(|mark| !mark.is_whitespace());
    let owners = marks.map(owner).collect::<Result<Vec<_>, _>>()?;
    let Some(&[Some(mover)]) = owners.get(rules.points().count()..) else {
        return Err(GgfError::Board);
    };
    let discs: Vec<_> = rules.points().zip(owners).filter_map(|(p, at)| Some((p, at?))).collect();
    Position::set_up(rules, &discs, mover).map_err(|_| GgfError::Board)
}

/// The main time in `MAIN/INCREMENT/EXTENSION`. Untimed games are written with a clock of zero.
fn read_clock(value: &str) -> Option<Duration> {
    read_time(value.split(['/', ',']).next()?).filter(|time| !time.is_zero())
}

/// Reads `[[HOURS:]MINUTES:]SECONDS`.
fn read_time(text: &str) -> Option<Duration> {
    let add = |sum: f64, field: &str| Some(sum * 60.0 + field.trim().parse::<f64>().ok()?);
    Duration::try_from_secs_f64(text.split(':').try_fold(0.0, add)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: &str = "BO[8 ---------------------------O*------*O--------------------------- *]";
    /// Black has no move after these.
    const STUCK: &str = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]";

    fn read(properties: &str) -> Result<Ggf, GgfError> {
        Ggf::read(&format!("(;GM[Othello]{properties};)"))
    }

    #[test]
    fn clocks_run_down_by_the_time_of_each_move() {
        let moves = "B[f5//2.5]W[D6/-1.00/1:00]B[c3]";
        let record = read(&format!("TI[05:00//02:00]{START}{moves}")).unwrap();
        assert_eq!(record.game.move_names(), ["f5", "d6", "c3"]);
        assert_eq!(record.time_left, [297_500, 240_000].map(|ms| Some(Duration::from_millis(ms))));
        assert_eq!(read(&format!("TI[0]{START}")).unwrap().time_left, [None, None]);
    }

    #[test]
    fn a_pass_may_end_the_record_or_be_left_out() {
        let mover = |moves| read(&format!("{START}{STUCK}{moves}")).unwrap().game.to_move();
        assert_eq!(mover(""), Some(Seat::FIRST));
        assert_eq!(mover("B[PA//3.1]"), Some(Seat::SECOND));
        assert_eq!(mover("B[pass]"), Some(Seat::SECOND));
        assert_eq!(
            read(&format!("{START}{STUCK}W[E3]")),
            read(&format!("{START}{STUCK}B[PA]W[E3]"))
        );
    }

    #[test]
    fn what_is_written_reads_back() {
        for properties in [&format!("{START}{STUCK}B[PA]"), "BO[4 -*O- -*O- -*O- ---- O]W[A1]"] {
            let game = read(properties).unwrap().game;
            let text = Ggf::write(&game, Some(Duration::from_millis(60_100)));
            let time_left = [Some(Duration::from_secs(61)); 2];
            assert_eq!(Ggf::read(&text), Ok(Ggf { game, time_left }));
        }
    }

    #[test]
    fn faults_are_named() {
        for (properties, fault) in [
            (String::new(), GgfError::Board),
            ("BO[8 --- *]".to_owned(), GgfError::Board),
            ("BO[88 --- *]".to_owned(), GgfError::Size(RulesError::OthelloSize(88))),
            (format!("TY[s8a]{START}"), GgfError::Anti),
            (format!("{START}W[F5]"), GgfError::Turn(1)),
            (format!("{START}B[F5]W[A1]"), GgfError::Move(2, MoveError::NothingFlipped)),
            (format!("{START}B[PA]"), GgfError::Move(1, MoveError::CannotPass)),
            (format!("{START}B[F5"), GgfError::Syntax),
        ] {
            assert_eq!(read(&properties), Err(fault), "{properties}");
        }
        assert_eq!(Ggf::read("(;GM[Chess];)"), Err(GgfError::OtherGame("Chess".to_owned())));
    }
}
