use std::time::Duration;

use sanban_core::{
    Engine, Game, GameKind, GomokuRule, Limits, Move, Opponent, Rules, Seat, Stop, Value,
};

use super::*;
use crate::text::{Lang, Mood};

const QUICK: Option<Duration> = Some(Duration::from_millis(10));

fn played_out(rules: Rules, players: &[Opponent], seed: u64) -> Game {
    let (mut game, mut engine, limits) =
        (Game::new(rules), Engine::new(), Limits::new().with_seed(seed));
    while let Some(seat) = game.to_move() {
        let player = players[seat.index() % players.len()];
        let thought = engine.think(game.position(), player, &limits, &Stop::new(), &mut |_| {});
        game.play(thought.unwrap().best()).unwrap();
    }
    game
}

fn reviewed(game: Game, set_moves: usize, time: Option<Duration>) -> Review {
    let mut review = Review::new(game, set_moves);
    review.complete(time, &mut Engine::new(), &Stop::new(), &mut |_, _| {});
    assert!(review.is_complete());
    review
}

fn transcript(kind: GameKind, moves: &str) -> Game {
    Game::from_transcript(Rules::usual(kind), moves).unwrap()
}

#[test]
fn othello_is_exact_from_22_empties_and_the_losses_add_up_to_the_result() {
    let levels = [4, 5].map(Opponent::at_level);
    let game = played_out(Rules::usual(GameKind::Othello), &levels, 1);
    let (review, mut position) = (reviewed(game.clone(), 0, QUICK), game.start().clone());
    let for_black = |seat, discs: f32| if seat == Seat::FIRST { discs } else { -discs };
    let mut margin = None;
    for (_, verdict) in review.verdicts() {
        if position.count(Seat::FIRST) + position.count(Seat::SECOND) >= 64 - 22 {
            assert!(verdict.is_exact());
            assert_eq!(verdict.label == Label::Best, verdict.loss() == 0.0);
            let best = for_black(verdict.seat, values::number(verdict.best.value()));
            assert_eq!(*margin.get_or_insert(best), best);
            margin = Some(best - for_black(verdict.seat, verdict.loss()));
        }
        position.play(verdict.played_move()).unwrap();
    }
    assert_eq!(margin, Some(values::number(values::of_ending(&position, Seat::FIRST))));
}

#[test]
fn empty_squares_go_to_the_winner_of_a_wipe_out() {
    let review = reviewed(transcript(GameKind::Othello, "d3c3b3d2e1d6d7e3f4"), 0, QUICK);
    assert_eq!(review.verdict(8).unwrap().played.value(), Value::Margin(64));
    assert_eq!(review.verdict(7).unwrap().label, Label::Blunder);
    assert!(review.accuracy(Seat::FIRST) > review.accuracy(Seat::SECOND));
}

#[test]
fn mirror_images_of_the_best_move_are_best() {
    for first in ["f5", "e6", "d3", "c4"] {
        let review = reviewed(transcript(GameKind::Othello, first), 0, QUICK);
        assert_eq!(review.verdict(0).unwrap().label, Label::Best);
    }
    let game = transcript(GameKind::Othello, "f5");
    let [one, other] = ["d6", "f4"].map(|name| game.rules().parse_move(name).unwrap());
    assert!(!game.position().are_mirror_images(one, other));
}

#[test]
fn the_better_move_is_never_praised_for_what_the_played_one_does_too() {
    // The last move takes the corner a8, where the corner h1 is better.
    let mut game = transcript(
        GameKind::Othello,
        "c4c3f5c5b2e6b4c2b5a1d7f4c1a4a2d2e2a3b3a5d3b1f3d1c6a6e3b7g3f2e1h2g6g4h3h4c7h7b6c8d8e8d6f1g2g1a8",
    );
    while game.moves().last() == Some(&Move::Pass) {
        game.undo();
    }
    let (after, played) = (game.position().clone(), game.undo().unwrap());
    let mut judge =
        judge::Judge { engine: &mut Engine::new(), limits: Limits::new(), stop: &Stop::new() };
    let mut verdict = judge.verdict((game.position(), &after), played, None).unwrap();
    assert!(verdict.label.is_error() && game.rules().move_name(verdict.best_move()) == "h1");
    // Without the lines there is no reason, so that the better move's merit is looked for.
    for line in [&mut verdict.played, &mut verdict.best] {
        *line = Line::after(line.first(), &[], line.value());
    }
    judge.explain(&mut verdict, game.position(), &after);
    assert_eq!((verdict.reason, verdict.merit), (None, None));
}

#[test]
fn an_even_crowd_is_in_the_middle_of_the_graph_and_hunts_are_counted_in_the_hounds_moves() {
    let crowd = Rules::gomoku(15, GomokuRule::Freestyle, 4).unwrap();
    let outlooks = [-1.0, -0.5, 1.0].map(|value| values::outlook(&crowd, Value::Estimate(value)));
    assert_eq!(outlooks, [-1.0, 0.0, 1.0]);
    let hounds = &Rules::usual(GameKind::Hounds);
    let words =
        |seat, value| values::describe(hounds, seat, value, values::Counted::BeforeMove, Lang::En);
    let left =
        |seat, value| values::describe(hounds, seat, value, values::Counted::AfterMove, Lang::En);
    assert_eq!(left(Seat::FIRST, Value::Win(3)), "trap in 1");
    assert_eq!(left(Seat::SECOND, Value::Loss(2)), "trap in 1");
    assert_eq!(words(Seat::FIRST, Value::Win(23)), "trap in 12");
    assert_eq!(words(Seat::SECOND, Value::Loss(12)), "trap in 6");
    assert_eq!(words(Seat::SECOND, Value::Win(57)), "hare stays free");
}

#[test]
fn the_turning_point_is_the_worst_error_since_the_slide_began() {
    use Value::{Estimate, Loss};
    const UNEXPLAINED: usize = 4;
    let game = transcript(GameKind::Gomoku, "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8");
    let any_reason = reviewed(game.clone(), 0, QUICK).verdict(6).unwrap().reason.clone();
    let turning_point = |errors: &[(usize, Value, Value)]| {
        let mut review = Review::new(game.clone(), 0);
        for (ply, (&played, &seat)) in game.moves().iter().zip(game.movers()).enumerate() {
            let error = errors.iter().find(|error| error.0 == ply);
            let &(_, best, left) = error.unwrap_or(&(ply, Estimate(0.0), Estimate(0.0)));
            let (played, best) =
                (Line::after(played, &[], left), Line::after(Move::Pass, &[], best));
            let verdict = Verdict::new(game.rules(), seat, played, best, false);
            let reason = any_reason.clone().filter(|_| ply != UNEXPLAINED);
            review.add(ply, Verdict { reason, ..verdict });
        }
        review.turning_point()
    };
    let slide = (2, Estimate(-0.25), Estimate(-0.55));
    assert_eq!(turning_point(&[(0, Estimate(0.9), Estimate(0.0)), slide]), Some(2));
    assert_eq!(turning_point(&[slide, (6, Estimate(-0.35), Loss(4))]), Some(6));
    assert_eq!(turning_point(&[slide, (6, Estimate(-0.9), Loss(4))]), Some(2));
    assert_eq!(turning_point(&[(6, Loss(20), Loss(4))]), None);
    let unexplained = (UNEXPLAINED, Estimate(0.0), Estimate(-0.99));
    assert_eq!(turning_point(&[unexplained, (6, Estimate(-0.4), Loss(4))]), Some(6));
    assert_eq!(turning_point(&[unexplained, (6, Estimate(-0.88), Loss(4))]), Some(UNEXPLAINED));
    assert_eq!(turning_point(&[unexplained]), Some(UNEXPLAINED));
}

#[test]
fn the_turning_point_of_a_short_game_has_a_reason() {
    let review = reviewed(transcript(GameKind::Gomoku, "h8 i8 h9 h11 h6 i5 h7 i7 h10"), 0, None);
    assert!(review.verdict(review.turning_point().unwrap()).unwrap().reason.is_some());
}

#[test]
fn a_crowd_s_graph_ends_with_the_result() {
    let rules = Rules::gomoku(7, GomokuRule::Freestyle, 3).unwrap();
    let game =
        Game::from_transcript(rules, "a1 g1 b3 a7 g7 c3 c1 e7 d3 e1 c7 e3 a5 g5 f3").unwrap();
    let review = reviewed(game, 0, QUICK);
    let ends: Vec<_> = rules.all_seats().map(|seat| review.graph(seat)[14]).collect();
    assert_eq!(ends, [Some(-1.0), Some(-1.0), Some(1.0)]);
}

#[test]
fn chosen_moves_in_a_crowd_are_not_valued_by_the_next_seat_s_fortunes() {
    let rules = Rules::gomoku(9, GomokuRule::Freestyle, 3).unwrap();
    let (focus, stop) = (Focus::Only(vec![rules.parse_move("e9").unwrap()]), Stop::new());
    let (mut engine, limits) = (Engine::new(), Limits::new().with_nodes(50_000));

    let even = Game::from_transcript(rules, "e5 d4 f4").unwrap();
    let analysis = focus.search_each(even.position(), &limits, |position, limits| {
        engine.think(position, Opponent::STRONGEST, limits, &stop, &mut |_| {})
    });
    let [line] = &analysis.unwrap().lines().to_vec()[..] else { panic!() };
    assert_eq!(rules.move_name(line.first()), "e9");
    assert!(matches!(line.value(), Value::Estimate(..0.0)), "{line:?}");

    // The third seat has an open four, so the second is lost, and so is the first.
    let lost = Game::from_transcript(rules, "a1 i1 c5 a3 i3 d5 a7 i7 e5 a9 i9 f5").unwrap();
    let proof = focus.solve_each(lost.position(), &limits, |position, limits| {
        engine.solve(position, limits, &stop, &mut |_| {})
    });
    assert_eq!(proof.unwrap().value(), Value::Unknown);
}

#[test]
fn set_moves_are_not_held_against_the_player() {
    let review = reviewed(transcript(GameKind::Othello, "d3c3b3d2e1d6d7e3f4"), 8, QUICK);
    for (_, verdict) in review.verdicts().take(8) {
        assert_eq!((verdict.label, verdict.loss()), (Label::Set, 0.0));
    }
    assert_eq!((review.accuracy(Seat::SECOND), review.turning_point()), (None, None));
}

#[test]
fn an_ignored_three_is_an_error_with_its_reason_and_its_remedy() {
    let game = transcript(GameKind::Gomoku, "h8 i9 h7 j9 f8 k9 a1 l9 m9 h9");
    let review = reviewed(game.clone(), 0, None);
    let verdict = review.verdict(6).unwrap();
    assert!(verdict.label >= Label::Mistake && verdict.reason.is_some(), "{verdict:?}");
    assert!(["h9", "l9"].contains(&game.rules().move_name(verdict.best_move()).as_str()));
    assert_eq!(review.turning_point(), Some(6));
    // Against an open four every move loses, and none is blamed.
    assert!(review.verdict(8).unwrap().is_moot);
    assert_eq!(review.graph(Seat::FIRST).last(), Some(&Some(-1.0)));
}

#[test]
fn a_forbidden_point_that_ends_a_record_is_a_lost_move() {
    let renju = Rules::gomoku(15, GomokuRule::Renju, 2).unwrap();
    let game = Game::from_transcript(renju, "f8a1g8a3h9a5h10a7h8").unwrap();
    let review = reviewed(game, 0, QUICK);
    let verdict = review.verdict(8).unwrap();
    assert_eq!((verdict.played.value(), verdict.label), (Value::Loss(1), Label::Blunder));
}

#[test]
fn every_kind_of_game_is_reviewed_with_legal_better_moves() {
    let gomoku = |size, rule, seats| Rules::gomoku(size, rule, seats).unwrap();
    for rules in [
        Rules::othello(4).unwrap(),
        Rules::othello(6).unwrap(),
        gomoku(5, GomokuRule::Standard, 2),
        gomoku(7, GomokuRule::Freestyle, 1),
        gomoku(7, GomokuRule::Freestyle, 3),
        gomoku(9, GomokuRule::Renju, 2).with_swap2().unwrap(),
        Rules::hounds(Seat::SECOND, Some(20)).unwrap(),
        Rules::usual(GameKind::Hounds),
    ] {
        let game = played_out(rules, &[Opponent::RANDOM, Opponent::GREEDY], 3);
        let (review, mut position) = (reviewed(game.clone(), 0, QUICK), game.start().clone());
        for (ply, verdict) in review.verdicts() {
            assert_eq!(
                (verdict.seat, verdict.played_move()),
                (game.movers()[ply], game.moves()[ply])
            );
            assert_eq!(position.check(verdict.best_move()), Ok(()), "{rules:?} {ply}");
            assert_eq!(verdict.label > Label::Best, verdict.best_move() != verdict.played_move());
            position.play(verdict.played_move()).unwrap();
        }
        let mut accuracies = rules.all_seats().filter_map(|seat| review.accuracy(seat));
        assert!(accuracies.all(|accuracy| (0.0..=100.01).contains(&accuracy)));
    }
}

#[test]
fn a_stopped_review_keeps_what_it_has_and_goes_on_from_there() {
    let game = played_out(Rules::usual(GameKind::Hounds), &[Opponent::RANDOM], 5);
    let (mut review, mut engine, stop) = (Review::new(game.clone(), 0), Engine::new(), Stop::new());
    review.complete(None, &mut engine, &stop, &mut |_, _| stop.set());
    assert_eq!(review.progress(), (1, game.moves().len()));
    review.complete(None, &mut engine, &Stop::new(), &mut |_, _| {});
    assert_eq!(review, reviewed(game, 0, None));
}

/// The opponent's mood once the person has played the last move but one, and it has answered.
fn mood_after(moves: &str, reads_as_far: bool) -> Option<Mood> {
    let (mut talker, game) = (Talker::new(0), transcript(GameKind::Gomoku, moves));
    let mut earlier = game.clone();
    earlier.rewind(game.moves().len() - 2);
    for game in [earlier, game] {
        Task::Glance(game.clone()).run(&mut Engine::new(), &Stop::new(), &mut |finding| {
            let Finding::Glance(analysis) = finding else { panic!("{finding:?}") };
            talker.glance(&game, analysis, reads_as_far);
        });
    }
    talker.saying().map(|remark| remark.mood)
}

#[test]
fn the_opponents_mood_fits_the_position() {
    // The person is Black.
    assert_eq!(mood_after("h8 h9 g7 i9 i8 g9 a1 f9", false), Some(Mood::Smug));
    assert_eq!(mood_after("h8 a1 i8 a15 g8 o1", false), Some(Mood::Doomed));
    let lost = "a1 h9 a15 i9 o1 g9 o15 f9";
    assert_eq!(mood_after(lost, true), Some(Mood::Sure));
    assert_eq!(mood_after(lost, false), Some(Mood::Hopeful));
    // The one move that stops a four is no surprise.
    assert_ne!(mood_after("e9 f9 h8 g9 i8 h9 g7 i9 j9 j8", false), Some(Mood::Surprised));
}

#[test]
fn the_opponent_falls_silent_rather_than_repeat_itself() {
    let (mut talker, mut heard) = (Talker::new(7), Vec::new());
    for _ in 0..40 {
        talker.say(Mood::Calm);
        heard.extend(talker.saying().map(|remark| remark.words(Lang::Ja, false)));
    }
    heard.sort();
    heard.dedup();
    assert_eq!((heard.len(), talker.saying()), (Mood::Calm.wordings(), None));
}

#[test]
fn progress_of_the_first_format_is_read_whole() {
    let text = include_str!("../../../../tests/fixtures/progress-1.json");
    let progress = Progress::from_json(text).unwrap();
    let standing = progress.standing(GameKind::Othello).unwrap();
    assert_eq!((standing.wins, standing.draws, standing.losses), (1, 0, 1));
    assert_eq!(progress.mistakes(Some(GameKind::Gomoku))[0].game().moves().len(), 5);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&progress.to_json()), json(text));
    let later = Progress::from_json(&text.replace("\"version\":1", "\"version\":2"));
    assert!(later.err().unwrap().in_lang(Lang::En).contains("newer"));
}

#[test]
fn solved_puzzles_go_to_the_back_and_mended_mistakes_go_away() {
    let mut progress = Progress::default();
    let puzzles = progress.puzzles(GameKind::Hounds);
    let [first, second] = [0, 1].map(|index| Box::new(Exercise::Puzzle(puzzles[index].clone())));
    progress.note(&Entry::Solved(first));
    progress.note(&Entry::Missed(second));
    assert!(progress.puzzles(GameKind::Hounds).ends_with(&[puzzles[1], puzzles[0]]));

    let mistake = Mistake::last_of(transcript(GameKind::Othello, "f5f4")).unwrap();
    progress.note(&Entry::Erred(mistake.clone().into()));
    progress.note(&Entry::Erred(mistake.clone().into()));
    assert_eq!(progress.mistakes(None), [Exercise::Mistake(mistake.clone())]);
    assert_eq!(progress.mistakes(Some(GameKind::Gomoku)), []);
    progress.note(&Entry::Solved(Exercise::Mistake(mistake).into()));
    assert_eq!(progress.mistakes(None), []);
}

#[test]
fn a_game_that_ended_otherwise_elsewhere_keeps_the_result_that_it_had_here() {
    let [mut here, elsewhere] = [Score::Win, Score::Loss].map(|result| {
        let (mut progress, game) = (Progress::default(), GameKind::Othello);
        progress.note(&Entry::Played(GameResult { game, level: 3, result, id: "one".into() }));
        progress
    });
    here.merge(&elsewhere);
    let standing = here.standing(GameKind::Othello).unwrap();
    assert_eq!((standing.wins, standing.losses), (1, 1));
    assert_eq!(here.result("one").unwrap().result, Score::Win);
}

#[test]
fn no_mistake_makes_way_for_newer_ones() {
    let (mut progress, rules) =
        (Progress::default(), Rules::gomoku(26, GomokuRule::Freestyle, 2).unwrap());
    for point in rules.points().take(510) {
        let game = Game::from_transcript(rules, &rules.point_name(point)).unwrap();
        progress.note(&Entry::Erred(Mistake::last_of(game).unwrap().into()));
    }
    assert_eq!(Progress::from_json(&progress.to_json()).unwrap().mistakes(None).len(), 510);
}

#[test]
fn progress_keeps_what_another_version_added_and_mends_what_it_spelt_otherwise() {
    let text = r#"{"format":"sanban-progress","version":1,"results":[],"solved":[],"streak":4,
        "mistakes":[{"game":"othello","moves":["f5","f4"],"seen":2}]}"#;
    let mut progress = Progress::from_json(text).unwrap();
    progress.note(&Entry::Solved(progress.mistakes(None).remove(0).into()));
    let text = progress.to_json();
    assert!(text.contains(r#""mistakes":[],"#) && text.ends_with("\"streak\":4}\n"));
}
