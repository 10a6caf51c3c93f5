//! Othello positions as strings of cells, one a line, as in OBF files.
//!
//! A line is the cells from a1, the side to move, and after a `;` any number of `MOVE:SCORE;`.

use sanban_core::{Game, Move, Point, Position, Rules, Seat};

use crate::text::{Lang, quoted};

/// A game to look at, and what its file says of it.
pub struct Problem {
    pub game: Game,
    /// Whose turn it is, or would be if the game were not over.
    pub seat: Seat,
    /// Moves, each with the final margin that the file claims for it.
    pub answers: Vec<(Move, i16)>,
}

impl From<Game> for Problem {
    fn from(game: Game) -> Self {
        let next = |last: &Seat| Seat::new(last.number() % game.rules().seats() + 1);
        let seat = game.to_move().or_else(|| game.movers().last().and_then(next));
        Self { seat: seat.unwrap_or(Seat::FIRST), game, answers: Vec::new() }
    }
}

/// The lines that are neither blank nor comments, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(str::trim));
    numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with(['%', '#']))
}

fn owner(cell: char) -> Option<Option<Seat>> {
    match cell.to_ascii_uppercase() {
        'X' | '*' | 'B' => Some(Some(Seat::FIRST)),
        'O' | 'W' => Some(Some(Seat::SECOND)),
        '-' | '.' => Some(None),
        _ => None,
    }
}

/// Whether some line starts with more cells in a row than moves could be mistaken for.
pub fn is_board_string(text: &str) -> bool {
    lines(text).any(|(_, line)| {
        let cells = line.chars().filter(|cell| !cell.is_whitespace());
        let cells: Vec<_> = cells.map_while(owner).take(101).collect();
        cells.len() >= 16 && cells.iter().any(Option::is_some)
    })
}

/// Each position in the text, or what is wrong with it.
pub fn board_strings(text: &str, lang: Lang) -> impl Iterator<Item = Result<Problem, String>> {
    lines(text).map(move |(number, line)| {
        problem(line, lang).map_err(|cause| lang.on_line(number, &cause))
    })
}

fn problem(line: &str, lang: Lang) -> Result<Problem, String> {
    let (board, answers) = line.split_once(';').unwrap_or((line, ""));
    let cells = board.chars().filter(|cell| !cell.is_whitespace());
    let read = |cell: char| owner(cell).ok_or_else(|| lang.not_a_cell(&quoted(&cell.to_string())));
    let cells = cells.map(read).collect::<Result<Vec<_>, _>>()?;
    let size = u8::try_from(cells.len().isqrt()).ok();
    let rules = size.and_then(|size| Rules::othello(size).ok());
    let rules = rules.ok_or_else(|| lang.wrong_cell_count(cells.len()))?;
    let (cells, seat) = match cells.split_at(usize::from(rules.size()).pow(2)) {
        (cells, &[Some(seat)]) => (cells, seat),
        (_, [] | [None]) => return Err(lang.no_side_to_move()),
        _ => return Err(lang.wrong_cell_count(cells.len())),
    };
    let disc = |(point, &owner): (Point, &Option<Seat>)| Some((point, owner?));
    let discs: Vec<_> = rules.points().zip(cells).filter_map(disc).collect();
    let start = Position::set_up(rules, &discs, seat).map_err(|error| error.to_string())?;

    let answers = answers.split(';').map(str::trim);
    // Files pad their lists of answers with an impossible one.
    let answers =
        answers.filter(|text| !text.is_empty() && *text != "--:-127" && !text.starts_with('%'));
    let answers =
        answers.map(|text| answer(&rules, text).ok_or_else(|| lang.not_an_answer(&quoted(text))));
    Ok(Problem {
        game: Game::from_position(start),
        seat,
        answers: answers.collect::<Result<_, _>>()?,
    })
}

fn answer(rules: &Rules, text: &str) -> Option<(Move, i16)> {
    let (played, score) = text.split_once(':')?;
    let played = if played.eq_ignore_ascii_case("ps") {
        Move::Pass
    } else {
        rules.parse_move(played).ok()?
    };
    Some((played, score.trim().parse().ok()?))
}
