use std::collections::HashSet;

use sanban_core::{Engine, GomokuRule, Limits, Move, MoveError, Rules, Stop, Value};

use super::*;
use crate::games::othello::prize::Prize;
use crate::positions::{after, disc_margin};
use sanban_rules::gomoku::{Fours, win_by_fours};

const KINDS: [GameKind; 3] = [GameKind::Othello, GameKind::Gomoku, GameKind::Hounds];

fn engine() -> Engine {
    Engine::with_memory(16 << 20)
}

fn judge(puzzle: &Puzzle, since: &str, played: &str) -> Ruling {
    let read = |name| puzzle.game.rules().parse_move(name).unwrap();
    let since: Vec<_> = since.split_whitespace().map(read).collect();
    puzzle.judge(&since, read(played), &mut engine(), &Stop::new())
}

fn fault(ruling: &Ruling) -> Option<Fault> {
    if let Ruling::Wrong { fault, .. } = ruling { Some(*fault) } else { None }
}

fn is_accepted(ruling: &Ruling) -> bool {
    matches!(ruling, Ruling::Right { .. } | Ruling::Solved { .. })
}

fn gomoku(rule: GomokuRule, goal: Goal, black: &str, white: &str) -> Puzzle {
    let rules = Rules::gomoku(15, rule, 2).unwrap();
    let stones =
        [(black, Seat::FIRST), (white, Seat::SECOND)].into_iter().flat_map(|(names, seat)| {
            names
                .split(' ')
                .map(move |name| (rules.parse_move(name).unwrap().target().unwrap(), seat))
        });
    let start = Position::set_up(rules, &stones.collect::<Vec<_>>(), Seat::FIRST).unwrap();
    Puzzle {
        id: String::new(),
        grade: 1,
        goal,
        themes: Vec::new(),
        game: Game::from_position(start),
        solver: Seat::FIRST,
    }
}

/// Checks a puzzle's claim, and plays it through by its hints against the judge's defence.
fn prove(puzzle: &Puzzle, engine: &mut Engine) {
    let (id, start, stop) = (puzzle.id(), puzzle.game.position(), Stop::new());
    match puzzle.goal {
        Goal::Win | Goal::Margin(_) | Goal::Gain(..) | Goal::Defend => {
            let moves = start.legal_moves().into_iter();
            let rulings: Vec<_> = moves.map(|it| puzzle.judge(&[], it, engine, &stop)).collect();
            let wrong = rulings.iter().filter_map(fault).count();
            assert!(wrong >= 2 && wrong == rulings.len() - 1, "{id}: {rulings:?}");
        }
        Goal::Fours | Goal::Threats => {
            let (stones, solver) = start.stones().unwrap();
            let has_fours = matches!(win_by_fours(stones, solver, None, 5_000), Fours::Win(_));
            assert_eq!(has_fours, puzzle.goal == Goal::Fours, "{id}");
        }
        Goal::Trap(moves) => {
            let analysis = engine.solve(start, &Limits::new(), &stop, &mut |_| {}).unwrap();
            assert_eq!(analysis.value(), Value::Win(2 * moves - 1), "{id}");
        }
    }
    let (mut game, mut since) = (puzzle.game.clone(), Vec::new());
    loop {
        assert_eq!(game.to_move(), Some(puzzle.solver), "{id}");
        let hint = puzzle.next_move(&since, engine, &stop);
        let hint = hint.unwrap_or_else(|| panic!("{id} has no hint after {:?}", game.move_names()));
        let (is_solved, replies) = match puzzle.judge(&since, hint, engine, &stop) {
            Ruling::Right { replies } => (false, replies),
            Ruling::Solved { replies } => (true, replies),
            ruling => panic!("{id} after {since:?} and {hint:?}: {ruling:?}"),
        };
        for played in [hint].into_iter().chain(replies) {
            game.play(played).unwrap();
            since.push(played);
        }
        if is_solved {
            break;
        }
    }
    let end = game.position();
    match puzzle.goal {
        Goal::Gain(prize, moves) => {
            assert!(since.len() < 2 * usize::from(moves), "{id}");
            let forcing =
                start.legal_moves().into_iter().filter(|&it| forces(start, it, prize, moves));
            assert_eq!(forcing.collect::<Vec<_>>(), since[..1], "{id}");
        }
        // The engine shares nothing with the judge's search for fours.
        Goal::Defend => {
            for played in start.legal_moves() {
                let (next, limits) =
                    (after(start, played).unwrap(), Limits::new().with_nodes(20_000));
                let value = engine.solve(&next, &limits, &stop, &mut |_| {}).unwrap().value();
                assert_eq!(matches!(value, Value::Win(_)), played != since[0], "{id} {played:?}");
            }
        }
        Goal::Margin(discs) => assert_eq!(disc_margin(end).map(i16::abs), Some(discs), "{id}"),
        _ => {}
    }
    if !matches!(puzzle.goal, Goal::Gain(..) | Goal::Defend) {
        assert_eq!(end.outcome().unwrap().winner(), Some(puzzle.solver), "{id}");
    }
}

/// Whether a move wins a prize within so many, worked out apart from the judge.
fn forces(position: &Position, played: Move, prize: Prize, moves: u8) -> bool {
    let next = after(position, played).unwrap();
    let is_won = match prize {
        Prize::Corner => ["a1", "a8", "h1", "h8"].contains(&&*next.rules().move_name(played)),
        Prize::Pass => next.legal_moves() == [Move::Pass],
    };
    let is_answered = |reply| {
        let then = after(&next, reply).unwrap();
        then.legal_moves().into_iter().any(|it| forces(&then, it, prize, moves - 1))
    };
    is_won
        || moves > 1 && next.outcome().is_none() && next.legal_moves().into_iter().all(is_answered)
}

#[test]
fn every_theme_has_puzzles_of_its_own_game() {
    for kind in KINDS {
        let themes: Vec<_> = Puzzle::all(kind).into_iter().flat_map(Puzzle::themes).collect();
        assert!(themes.iter().all(|theme| theme.game() == kind));
        for theme in Theme::all(kind) {
            assert!(themes.iter().filter(|&&&it| it == theme).count() >= 5, "{theme:?}");
        }
    }
}

#[test]
fn the_collections_are_whole_graded_and_named_apart() {
    let mut ids = HashSet::new();
    for (kind, least) in KINDS.into_iter().zip([200, 200, 50]) {
        let puzzles = Puzzle::all(kind);
        let lines: usize =
            (profile(kind).puzzles)().iter().map(|file| file.2.lines().count()).sum();
        assert!(puzzles.len() == lines && lines >= least, "{kind:?}: {lines}");
        let mut grades: Vec<_> = puzzles.iter().map(|it| it.grade).collect();
        grades.dedup();
        assert_eq!(grades, [1, 2, 3, 4, 5]);
        assert!(puzzles.into_iter().all(|puzzle| ids.insert(puzzle.id())));
    }
    for letter in ['g', 'r'] {
        assert!(ids.iter().filter(|id| id.starts_with(letter)).count() >= 100);
    }
}

#[test]
fn an_id_never_changes() {
    assert_eq!(id('o', &Position::new(Rules::usual(GameKind::Othello))), "o-9f14ca");
}

#[test]
fn a_sample_is_proved_again() {
    for kind in KINDS {
        let mut engine = engine();
        Puzzle::all(kind).iter().step_by(20).for_each(|puzzle| prove(puzzle, &mut engine));
    }
}

#[test]
#[ignore = "takes a minute"]
fn every_puzzle_is_proved_again() {
    for kind in KINDS {
        let mut engine = engine();
        Puzzle::all(kind).iter().for_each(|puzzle| prove(puzzle, &mut engine));
    }
}

#[test]
fn small_endings_agree_with_plain_minimax() {
    /// Black's lead in the end, as 1, 0 or -1.
    fn result(position: &Position) -> i8 {
        let results = position.legal_moves().into_iter().map(|played| after(position, played));
        match position.to_move() {
            Some(Seat::FIRST) => results.max().unwrap(),
            Some(_) => results.min().unwrap(),
            None => position.count(Seat::FIRST).cmp(&position.count(Seat::SECOND)) as i8,
        }
    }
    fn after(position: &Position, played: Move) -> i8 {
        let mut next = position.clone();
        next.play(played).unwrap();
        result(&next)
    }
    let mut engine = engine();
    for puzzle in
        Puzzle::all(GameKind::Othello).iter().filter(|it| (it.grade, it.goal) == (1, Goal::Win))
    {
        let sign = if puzzle.solver == Seat::FIRST { 1 } else { -1 };
        for played in puzzle.game.position().legal_moves() {
            let ruling = puzzle.judge(&[], played, &mut engine, &Stop::new());
            match sign * after(puzzle.game.position(), played) {
                1 => assert!(is_accepted(&ruling)),
                0 => assert_eq!(fault(&ruling), Some(Fault::Draws)),
                _ => assert_eq!(fault(&ruling), Some(Fault::Loses)),
            }
        }
    }
}

#[test]
fn the_hare_resists_longest_and_a_slow_trap_is_wrong() {
    let (mut engine, stop, mut faults) = (engine(), Stop::new(), Vec::new());
    for puzzle in Puzzle::all(GameKind::Hounds) {
        let Goal::Trap(moves) = puzzle.goal else { panic!("{puzzle:?}") };
        let every_move = Limits::new().with_lines(usize::MAX);
        let all = engine.solve(puzzle.game.position(), &every_move, &stop, &mut |_| {}).unwrap();
        for line in all.lines() {
            let ruling = puzzle.judge(&[], line.moves()[0], &mut engine, &stop);
            let expected = match line.value() {
                Value::Win(plies) if plies < 2 * moves => None,
                Value::Win(plies) => Some(Fault::TooSlow(plies.div_ceil(2))),
                _ => Some(Fault::Loses),
            };
            assert_eq!((fault(&ruling), is_accepted(&ruling)), (expected, expected.is_none()));
            faults.extend(expected);
            if let Ruling::Right { replies } = ruling {
                let mut game = puzzle.game.clone();
                [line.moves()[0], replies[0]].into_iter().for_each(|step| game.play(step).unwrap());
                let rest = engine.solve(game.position(), &every_move, &stop, &mut |_| {}).unwrap();
                assert_eq!(rest.value(), Value::Win(2 * moves - 3));
            }
        }
    }
    assert!(faults.contains(&Fault::Loses) && faults.iter().any(|&it| it != Fault::Loses));
}

#[test]
fn any_win_is_accepted_and_the_rest_say_what_is_proven() {
    // k8 is a four-three; c13 is a four that leads nowhere, and may come first.
    let (black, white) = ("h8 i8 j8 k9 k10 c10 c11 c12", "g8 c9 a1 a3 o1 o3 o15 m1");
    let puzzle = gomoku(GomokuRule::Freestyle, Goal::Fours, black, white);
    let l8 = puzzle.game.rules().parse_move("l8").unwrap();
    assert_eq!(judge(&puzzle, "", "k8"), Ruling::Right { replies: vec![l8] });
    assert!(is_accepted(&judge(&puzzle, "", "c13")));
    assert!(is_accepted(&judge(&puzzle, "", "k11")), "a win by threes is a win");
    assert_eq!(judge(&puzzle, "k8 l8 k11 k12", "k7"), Ruling::Solved { replies: Vec::new() });
    assert_eq!(fault(&judge(&puzzle, "", "g8")), Some(Fault::Illegal(MoveError::Occupied)));

    let hurried = gomoku(GomokuRule::Freestyle, Goal::Fours, black, "g8 c9 e2 f2 g2");
    let Ruling::Wrong { fault: Fault::Loses, refutation } = judge(&hurried, "", "k11") else {
        panic!("White's open three comes first");
    };
    assert!(["d2", "h2"].contains(&&*hurried.game.rules().move_name(refutation[0])));
}

#[test]
fn a_move_is_wrong_by_the_goal_or_unproven_but_never_for_want_of_nodes() {
    let departure = |white, played| {
        let puzzle = gomoku(GomokuRule::Freestyle, Goal::Fours, "h8 i8 j8 k9 k10", white);
        let played = puzzle.game.rules().parse_move(played).unwrap();
        crate::games::gomoku::puzzle_proofs::fault(Goal::Fours, puzzle.game.position(), played)
    };
    assert_eq!(departure("g8", "a1"), Some(Fault::NotAFour));
    assert_eq!(departure("g8", "l8"), Some(Fault::FoursRunOut));
    assert_eq!(departure("g8", "k8"), None);
    assert_eq!(departure("g8 k11", "a1"), None, "there are no fours left to ask for");

    let threats = gomoku(GomokuRule::Freestyle, Goal::Threats, "b1 c1", "o15 o1");
    assert_eq!(fault(&judge(&threats, "", "a15")), Some(Fault::NoThreat));
    assert!(matches!(judge(&threats, "", "d1"), Ruling::Unproven { .. }));
}

#[test]
fn a_stopped_judge_never_calls_the_solution_wrong() {
    let stopped = Stop::new();
    stopped.set();
    for kind in KINDS {
        for puzzle in Puzzle::all(kind).iter().rev().take(3) {
            let hint = puzzle.next_move(&[], &mut engine(), &Stop::new()).unwrap();
            assert_eq!(fault(&puzzle.judge(&[], hint, &mut engine(), &stopped)), None);
        }
    }
}

#[test]
fn goals_name_the_side_and_the_count() {
    let puzzle = gomoku(GomokuRule::Renju, Goal::Fours, "h8", "h9");
    assert!(puzzle.goal(Lang::En).starts_with("Black to move and win by fours"));
    assert!(puzzle.goal(Lang::Ja).starts_with("黒の番です"));
    let traps = Puzzle::all(GameKind::Hounds);
    let quickest = traps.iter().find(|puzzle| puzzle.goal == Goal::Trap(1)).unwrap();
    assert_eq!(quickest.goal(Lang::En), "Trap the hare in one move.");
}
