//! The Gomocup protocol, with the additions of Yixin-Board.

mod board;
mod openings;
mod settings;

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use sanban_core::{Analysis, GomokuRule, Limits, Line, Move, Position, Rules, Stop, Value};

use self::board::{Board, Side};
use self::settings::{LARGEST_HASH, Settings};
use super::input::{BEFORE_QUITTING, Input};
use super::searcher::Searcher;
use super::{NAME, VERSION, say};
use crate::notation::gomocup::write_move;
use crate::pipe::{excerpt, first_word};
use crate::players::cores;

/// The lines to answer with, or the text after `ERROR`.
type Reply = Result<Vec<String>, String>;

pub fn serve(rules: Rules, input: Input, searcher: Searcher) -> io::Result<()> {
    let mut session = Session {
        input,
        searcher,
        settings: Settings::default(),
        usual_rule: rules.gomoku_rule().unwrap_or_default(),
        board: Board::new(rules.size()),
        blocked: HashSet::new(),
        blocked_paths: HashSet::new(),
    };
    while let Some(line) = session.input.take() {
        match first_word(&line.to_ascii_uppercase()) {
            ("END", _) => break,
            (command, arguments) => match session.obey(command, arguments) {
                Ok(lines) => lines.into_iter().try_for_each(say)?,
                Err(cause) => say(format_args!("ERROR {cause}"))?,
            },
        }
    }
    Ok(())
}

fn grace(line: &str) -> Option<Duration> {
    match line.to_ascii_uppercase().as_str() {
        "YXSTOP" | "STOP" => Some(Duration::ZERO),
        "END" => Some(BEFORE_QUITTING),
        _ => None,
    }
}

struct Session {
    input: Input,
    searcher: Searcher,
    settings: Settings,
    /// The rule until the manager names one.
    usual_rule: GomokuRule,
    board: Board,
    /// Points that the engine is not to play. They outlast `START`, which Yixin-Board sends in mid-game.
    blocked: HashSet<Move>,
    /// Games from their first move, whose last is not to be played after the others.
    blocked_paths: HashSet<Vec<Move>>,
}

impl Session {
    fn obey(&mut self, command: &str, arguments: &str) -> Reply {
        self.settings.is_yixin |= command.starts_with("YX");
        let line = match command {
            "ABOUT" => Some(format!("name=\"{NAME}\", version=\"{VERSION}\"")),
            "START" | "RECTSTART" => {
                self.settings.is_yixin |= command == "START" && arguments.contains(' ');
                Some(self.start(read_size(arguments)?))
            }
            "RESTART" => Some(self.start(self.board.size())),
            "BEGIN" => return self.answer(1),
            "TURN" => {
                self.rules()?;
                self.board.add(self.board.read_move(arguments)?, Side::Opponent)?;
                return self.answer(1);
            }
            "BOARD" => return self.read_board().and_then(|()| self.answer(1)),
            "YXBOARD" => self.read_board().map(|()| None)?,
            "YXNBEST" => return self.answer(arguments.parse().unwrap_or(1)),
            "TAKEBACK" => {
                self.board.take_back(self.board.read_move(arguments)?)?;
                Some("OK".to_owned())
            }
            "YXSHOWFORBID" => {
                let points = self.board.forbidden(self.rules()?)?.into_iter();
                let points: String = points
                    .map(|point| format!("{:02}{:02}", point.column(), point.row()))
                    .collect();
                Some(format!("FORBID {points}."))
            }
            "SWAP2BOARD" => return self.swap2_board(),
            "YXSWAP2STEP1" | "YXSWAP2STEP2" | "YXSWAP2STEP3" => {
                return self.swap2_step(last_digit(command));
            }
            "YXSOOSORVSTEP1" | "YXSOOSORVSTEP2" | "YXSOOSORVSTEP3" | "YXSOOSORVSTEP4"
            | "YXSOOSORVSTEP5" | "YXSOOSORVSTEP6" => {
                return self.soosorv_step(last_digit(command), arguments);
            }
            "YXBLOCK" => {
                self.read_points().map(|points| self.blocked.extend(points)).map(|()| None)?
            }
            "YXBLOCKUNDO" => {
                let points = self.read_points()?;
                self.blocked.retain(|point| !points.contains(point));
                None
            }
            "YXBLOCKRESET" => {
                self.blocked.clear();
                None
            }
            "YXBLOCKPATH" => {
                let path = self.read_path()?;
                self.blocked_paths.extend(path);
                None
            }
            "YXBLOCKPATHUNDO" => {
                self.read_path()?.map(|path| self.blocked_paths.remove(&path));
                None
            }
            "YXBLOCKPATHRESET" => {
                self.blocked_paths.clear();
                None
            }
            "INFO" => {
                self.set(arguments);
                None
            }
            "YXHASHCLEAR" => {
                self.searcher.forget();
                None
            }
            // A stop that comes after its search has nothing left to do.
            "YXSTOP" | "STOP" => None,
            // The bounds of Yixin-Board's settings. It counts the hash in doublings of a kilobyte.
            "YXSHOWINFO" => {
                self.settings.is_yixin_board = true;
                return Ok(vec![
                    format!("MESSAGE INFO MAX_THREAD_NUM {}", cores()),
                    format!("MESSAGE INFO MAX_HASH_SIZE {}", (LARGEST_HASH / 1024).ilog2()),
                ]);
            }
            _ => Some(format!("UNKNOWN command {}", excerpt(command))),
        };
        Ok(Vec::from_iter(line))
    }

    fn rules(&self) -> Result<Rules, String> {
        let rule = self.settings.rule()?.unwrap_or(self.usual_rule);
        Rules::gomoku(self.board.size(), rule, 2).map_err(|error| error.to_string())
    }

    fn set(&mut self, arguments: &str) {
        let (key, value) = first_word(arguments);
        let Ok(value) = value.parse() else { return };
        self.settings.set(key, value);
        self.searcher.set_memory(self.settings.hash_memory());
        if let Some(threads) = self.settings.threads {
            self.searcher.set_threads(threads);
        }
    }

    fn start(&mut self, size: u8) -> String {
        self.board = Board::new(size);
        self.settings.reset_clock();
        // A rule that is not played may yet be changed, so it is refused only when a move is due.
        if let Ok(rules) = self.rules() {
            self.searcher.warm_up(rules);
        }
        "OK".to_owned()
    }

    /// The lines before `DONE`.
    fn read_list(&mut self) -> Result<Vec<String>, String> {
        let mut lines = Vec::new();
        while self.input.peek().is_some_and(|line| !ends_list_early(line)) {
            match self.input.take() {
                Some(line) if line.eq_ignore_ascii_case("DONE") => return Ok(lines),
                line => lines.extend(line),
            }
        }
        Err("the list of stones has no DONE".to_owned())
    }

    fn read_board(&mut self) -> Result<(), String> {
        let lines = self.read_list()?;
        let mut board = Board::new(self.board.size());
        lines.iter().try_for_each(|line| board.add_line(line))?;
        self.board = board;
        Ok(())
    }

    fn read_points(&mut self) -> Result<Vec<Move>, String> {
        self.read_list()?.iter().map(|line| self.board.read_move(line)).collect()
    }

    /// To block all moves but one, Yixin-Board sends a path for every point of its largest board.
    /// Those that are off this one are no error.
    fn read_path(&mut self) -> Result<Option<Vec<Move>>, String> {
        Ok(self.read_list()?.iter().map(|line| self.board.read_move(line).ok()).collect())
    }

    fn blocked_now(&self) -> HashSet<Move> {
        let played = self.board.moves();
        let ends = self.blocked_paths.iter().filter_map(|path| path.split_last());
        let next = ends.filter(|&(_, before)| before == played).map(|(last, _)| last);
        self.blocked.iter().chain(next).copied().collect()
    }

    /// Plays a move, and tells what it makes of the best `lines` moves.
    fn answer(&mut self, lines: usize) -> Reply {
        let started = Instant::now();
        let rules = self.rules()?;
        let position = self.board.position(rules)?;
        let blocked = self.blocked_now();
        let limits =
            self.settings.limits(&position).with_lines(lines.max(1).saturating_add(blocked.len()));
        let think = |stop: &_| self.searcher.think(&position, limits, stop, &mut |_| {});
        let analysis = self.input.during(grace, think).ok_or("the game is over")?;
        let open = || analysis.lines().iter().filter(|line| !blocked.contains(&line.moves()[0]));
        let any_open =
            || position.legal_moves().into_iter().find(|played| !blocked.contains(played));
        let best = open().next().map(|line| line.moves()[0]).or_else(any_open);
        // Simple managers take the next line for the move, so only those who know better get more.
        let told = open().take(if self.settings.is_yixin { lines.max(1) } else { 0 });
        let messages: Vec<_> = told.map(|line| describe(&analysis, line)).collect();

        let best = match best.unwrap_or(analysis.best()) {
            Move::Pass if !self.board.has_pass() => self.instead_of_passing(&position),
            best => best,
        };
        self.board.add(best, Side::Own)?;
        self.settings.charge(started.elapsed());
        Ok([messages, vec![write_move(best)]].concat())
    }

    /// The specification has no pass, so only a manager that has sent one gets one. Under any
    /// other a stone must be played, even if only forbidden points are left.
    fn instead_of_passing(&mut self, position: &Position) -> Move {
        let glance = Limits::new().with_nodes(1000).with_lines(2);
        let analysis = self.searcher.think(position, glance, &Stop::new(), &mut |_| {});
        let best = analysis.iter().flat_map(Analysis::lines).map(|line| line.moves()[0]);
        let forbidden = position.forbidden().into_iter().map(Move::Place);
        let mut moves = best.chain(position.legal_moves()).chain(forbidden);
        moves.find(|&played| played != Move::Pass).unwrap_or(Move::Pass)
    }
}

fn last_digit(command: &str) -> u8 {
    command.bytes().last().map_or(0, |digit| digit - b'0')
}

/// Whether a manager that forgot `DONE` has moved on.
fn ends_list_early(line: &str) -> bool {
    let command = first_word(line).0.to_ascii_uppercase();
    matches!(command.as_str(), "END" | "START" | "RESTART" | "ABOUT" | "BOARD" | "BEGIN" | "TURN")
}

/// Reads `15`, `15 15` or `15,15`.
fn read_size(text: &str) -> Result<u8, String> {
    let sides: Vec<_> = text.split([',', ' ']).filter(|side| !side.is_empty()).collect();
    let side = match sides[..] {
        [side] => side,
        [width, height] if width == height => width,
        [_, _] => return Err(format!("a rectangular board ({}) is not played", excerpt(text))),
        _ => return Err("the size of the board is missing".to_owned()),
    };
    let is_played = |&size: &u8| Rules::gomoku(size, GomokuRule::Freestyle, 2).is_ok();
    let refusal = || format!("board size {} is not played; the sizes are 5 to 26", excerpt(side));
    side.parse().ok().filter(is_played).ok_or_else(refusal)
}

fn describe(analysis: &Analysis, line: &Line) -> String {
    let value = match line.value() {
        Value::Estimate(value) => format!("{value:+.2}"),
        Value::Win(plies) => format!("win in {plies}"),
        Value::Loss(plies) => format!("loss in {plies}"),
        Value::Draw => "draw".to_owned(),
        Value::Unknown | Value::Margin(_) => "unknown".to_owned(),
    };
    let moves: Vec<_> = line.moves().iter().copied().map(write_move).collect();
    let (depth, nodes, moves) = (analysis.depth(), analysis.nodes(), moves.join(" "));
    format!("MESSAGE depth {depth} | nodes {nodes} | value {value} | line {moves}")
}
