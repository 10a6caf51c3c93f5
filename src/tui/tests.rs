use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use proptest::collection::vec;
use proptest::sample::select;
use proptest::test_runner::{Config as ProptestConfig, RngSeed};
use sanban_app::player::Spec;
use sanban_app::session::Session;
use sanban_app::setup::{Setup, Theme};
use sanban_app::text::Lang;
use sanban_core::{Game, GameKind, GomokuRule, Point, Rules};

use super::context::Exit;
use super::key::{Key, key_of};
use super::painter::Painter;
use super::testing::{LOOKS, Screen, USUAL, gomoku, with_screen};
use crate::look::{Depth, Ruler};

#[test]
fn screens_in_both_languages() {
    let [painted, _, lined, plain, ascii, _, retro] = LOOKS;
    let (othello, hounds) = (Rules::usual(GameKind::Othello), Rules::usual(GameKind::Hounds));
    let games = [
        ("othello", painted, othello, "f5d6c3d3c4", ""),
        ("othello_pass_ascii", ascii, othello, "d3c3b3b2f5a3a1c1", ""),
        ("renju", painted, gomoku(15, GomokuRule::Renju, 2), "f8a1g8a3h9a5h10a7", "h8\n"),
        (
            "crowd_no_colour",
            plain,
            gomoku(20, GomokuRule::Standard, 30),
            "a1b2c3d4e5f6g7h8i9j10k11l12m13n14o15p16",
            "",
        ),
        ("five", lined, gomoku(9, GomokuRule::Freestyle, 2), "c3c4d4d5e5e6f6f7g7", ""),
        ("hounds", lined, hounds, "1-4 10-8", "3\n"),
        ("keys", ascii, othello, "", "?"),
        ("game_menu", ascii, othello, "f5", "\x1b"),
    ];
    for (lang, code) in [(Lang::En, "en"), (Lang::Ja, "ja")] {
        for (name, look, rules, moves, keys) in games {
            with_screen(lang, look, |screen| {
                screen.open(rules, moves);
                screen.keys(keys);
                insta::assert_snapshot!(format!("{name}_{code}"), screen.text(USUAL));
            });
        }
        with_screen(lang, retro, |screen| {
            let players = Spec::parse_list("human,minimax", lang).unwrap();
            screen.open_with(Game::new(gomoku(10, GomokuRule::Freestyle, 2)), players);
            insta::assert_snapshot!(format!("retro_{code}"), screen.text(USUAL));
        });
        for (name, keys) in [("menu", ""), ("setup", "j\n"), ("guide", "jjjjjjjj\nj\n")] {
            with_screen(lang, lined, |screen| {
                screen.keys(keys);
                insta::assert_snapshot!(format!("{name}_{code}"), screen.text(USUAL));
            });
        }
    }
}

#[test]
fn every_board_up_to_20_fits_80_by_24_with_its_status() {
    let boards = (5..=20).map(|size| gomoku(size, GomokuRule::Freestyle, 2));
    let boards = boards.chain([4, 6, 8, 10].map(|size| Rules::othello(size).unwrap()));
    for rules in
        boards.chain([Rules::usual(GameKind::Hounds), gomoku(20, GomokuRule::Standard, 400)])
    {
        for look in LOOKS {
            with_screen(Lang::En, look, |screen| {
                screen.open(rules, "");
                assert_eq!(
                    screen.clickable_points(USUAL),
                    rules.points().collect::<Vec<_>>(),
                    "{rules:?} {look:?}"
                );
                screen.shows(" to move");
                screen.shows(" Human");
            });
        }
    }
}

#[test]
fn a_small_window_follows_the_cursor_and_a_tiny_one_says_so() {
    with_screen(Lang::En, LOOKS[0], |screen| {
        screen.open(gomoku(26, GomokuRule::Freestyle, 2), "");
        for (typed, corner) in [("a26", Point::new(0, 0)), ("\x1bZ1", Point::new(25, 25))] {
            screen.keys(typed);
            let shown = screen.clickable_points((30, 12));
            assert!(shown.contains(&corner) && shown.len() < 200);
        }
        assert!(screen.text((20, 5)).starts_with("The window is too\nsmall."));
    });
}

#[test]
fn every_screen_fills_a_window_of_any_size() {
    let sizes = [0, 1, 24, 27, 40, 53, 67, 131]
        .into_iter()
        .flat_map(|width| [0, 1, 8, 9, 13, 20, 47].map(|height| (width, height)));
    let draws = |screen: &mut Screen| {
        for size in sizes.clone() {
            assert_eq!(screen.frame(size).rows().flatten().count(), size.0 * size.1);
        }
    };
    for look in [LOOKS[0], LOOKS[3], LOOKS[6]] {
        with_screen(Lang::Ja, look, |screen| {
            for keys in ["", "j\n", "\x1bj\n", "\x1bj\n", "\x1bj\n\n"] {
                screen.keys(keys);
                draws(screen);
            }
            let boards = [GameKind::Othello, GameKind::Hounds].map(Rules::usual);
            for (rules, keys) in boards
                .into_iter()
                .chain([gomoku(26, GomokuRule::Standard, 400)])
                .zip(["\nxx?", "\n\x1b", "\nw"])
            {
                screen.open(rules, "");
                screen.keys(keys);
                draws(screen);
            }
        });
    }
}

/// The column at which a terminal that measures by `ruler` puts each character that is not blank.
fn land(output: &str, ruler: Ruler) -> Vec<(usize, usize, char)> {
    let (mut landed, mut x, mut y) = (Vec::new(), 0, 0);
    for piece in output.split("\x1b[").skip(1) {
        let (arguments, rest) = piece.split_at(piece.find(char::is_alphabetic).unwrap());
        if let (Some((row, column)), true) = (arguments.split_once(';'), rest.starts_with('H')) {
            (x, y) = (column.parse::<usize>().unwrap() - 1, row.parse::<usize>().unwrap() - 1);
        }
        for glyph in rest.chars().skip(1) {
            landed.extend((glyph != ' ').then_some((x, y, glyph)));
            x += ruler.char_width(glyph);
        }
    }
    landed
}

#[test]
fn a_frame_for_an_unknown_terminal_lines_up_whether_round_stones_are_narrow_or_wide() {
    let games =
        [(GameKind::Othello, "f5d6"), (GameKind::Gomoku, "h8i8j8g8"), (GameKind::Hounds, "1-4")];
    for (look, (kind, moves)) in LOOKS.into_iter().flat_map(|look| games.map(|game| (look, game))) {
        with_screen(Lang::Ja, (look.0, look.1, Ruler::Wide), |screen| {
            screen.open(Rules::usual(kind), moves);
            for size in [USUAL, (150, 52)] {
                let frame = screen.frame(size);
                let glyph =
                    |(x, y)| Some((x, y, frame.cell(x, y)?.glyph.filter(|&glyph| glyph != ' ')?));
                let meant: Vec<_> = frame.area.cells().filter_map(glyph).collect();
                let output = Painter::default().paint(frame);
                assert!(
                    land(&output, Ruler::Narrow) == meant && land(&output, Ruler::Wide) == meant
                );
            }
        });
    }
}

#[test]
fn no_more_colours_are_used_than_the_terminal_has() {
    let codes = |depth| {
        let mut codes = Vec::new();
        with_screen(Lang::En, (Theme::Modern, depth, Ruler::Narrow), |screen| {
            for kind in [GameKind::Othello, GameKind::Gomoku, GameKind::Hounds] {
                screen.open(Rules::usual(kind), "");
                let output = Painter::default().paint(screen.frame(USUAL));
                let styles = output.split("\x1b[").filter_map(|piece| {
                    piece
                        .split_once(char::is_alphabetic)
                        .filter(|(arguments, _)| piece[arguments.len()..].starts_with('m'))
                });
                codes.extend(styles.map(|(arguments, _)| {
                    arguments.split(';').next().unwrap().parse::<u8>().unwrap()
                }));
            }
        });
        codes
    };
    assert!(codes(Depth::None).iter().all(|&code| code < 10));
    assert!(codes(Depth::Sixteen).contains(&42) && !codes(Depth::Sixteen).contains(&38));
}

#[test]
fn a_newcomer_has_moved_after_three_keys_and_the_computer_answers() {
    with_screen(Lang::En, LOOKS[0], |screen| {
        screen.keys("\n\n\n");
        screen.shows("Black played");
        screen.let_computer_move();
        screen.shows("White played");
        assert!(matches!(screen.keys("q"), Some(Exit::Quit)));
    });
}

#[test]
fn the_cursor_wraps_and_never_hides_a_stone() {
    with_screen(Lang::En, LOOKS[4], |screen| {
        screen.open(gomoku(5, GomokuRule::Freestyle, 2), "");
        screen.keys("lllkkk ");
        screen.shows("Black played a1.");
        screen.shows("[X]");
    });
}

#[test]
fn a_point_can_be_typed_even_where_its_letter_is_a_key() {
    with_screen(Lang::En, LOOKS[0], |screen| {
        screen.open(gomoku(26, GomokuRule::Freestyle, 2), "");
        for (keys, name) in
            [("h8\n", "h8"), ("ll12 ", "l12"), ("Q3\n", "q3"), (":u1\n", "u1"), ("r2\n", "r2")]
        {
            screen.keys(keys);
            screen.shows(&format!("played {name}."));
        }
    });
}

#[test]
fn a_finished_game_is_found_in_the_menu_reviewed_and_retried() {
    with_screen(Lang::En, LOOKS[4], |screen| {
        let game = Game::from_transcript(Rules::usual(GameKind::Gomoku), "h8i9h7j9f8k9a1l9m9h9");
        screen.open_with(game.unwrap(), Spec::parse_list("human,level3", Lang::En).unwrap());
        screen.keys("\x1bkk\nk\n");
        screen.shows("Over: Gomoku");
        screen.keys("\nz");
        screen.wait_for("Turning point");
        screen.shows("7. a1?? (Black): Blunder");
        assert!(screen.text((40, 16)).contains("It ignores White's open three"));
        screen.app.press(Key::Left);
        screen.shows("Move 6 of 10");
        screen.keys("\n");
        screen.app.press(Key::Left);
        screen.shows("Move 6 of 10");
        screen.keys("b2\n");
        screen.shows("Branch");
        screen.wait_for("Values for White, depth");
        screen.keys("\x1b\x1bx");
        screen.shows("played here was a1");
        screen.keys("h9\n");
        screen.wait_for("Solved!");
        screen.keys("\x1b\x1b");
        screen.shows("Rematch");
    });
}

#[test]
fn a_click_plays_the_point_under_it() {
    with_screen(Lang::En, LOOKS[4], |screen| {
        screen.open(Rules::usual(GameKind::Hounds), "");
        for label in ["/^2^", "+5+"] {
            let text = screen.text(USUAL);
            let (y, x) = text
                .lines()
                .enumerate()
                .find_map(|(y, line)| Some((y, line.find(label)?)))
                .unwrap();
            let mut painter = Painter::default();
            painter.paint(screen.frame(USUAL));
            screen.app.press(painter.resolve(Key::Click(x, y)));
        }
        screen.shows("1 1-5");
    });
}

#[test]
fn a_seat_changes_hands_in_mid_game_and_the_game_is_continued_from_the_menu() {
    with_screen(Lang::En, LOOKS[0], |screen| {
        screen.open(Rules::usual(GameKind::Othello), "f5");
        screen.keys("wh\n");
        screen.let_computer_move();
        screen.keys("\x1bkk\n");
        screen.shows("Othello 8x8: You vs Minimax.");
        screen.keys("\n");
        screen.shows("Your move (Black)");
    });
}

#[test]
fn a_crowd_shows_every_seat_by_name() {
    with_screen(Lang::En, LOOKS[0], |screen| {
        screen.open(gomoku(15, GomokuRule::Freestyle, 12), "");
        for seat in 1..=12 {
            screen.keys(&format!(":name {seat} No{seat}.\n"));
        }
        for played in "a1 c1 e1 g1 i1 k1 m1 o1 a3 c3 e3 g3 i3 k3".split(' ') {
            screen.keys(&format!(":{played}\n"));
        }
        let text = screen.text((80, 24));
        assert!((1..=12).all(|seat| text.contains(&format!("No{seat}."))), "{text}");
        screen.shows("No3. (Player 3) to move");
    });
}

#[test]
fn resigning_takes_two_presses_and_the_menu_lists_the_keys() {
    with_screen(Lang::En, LOOKS[0], |screen| {
        screen.keys("?");
        screen.shows("Move the cursor");
        screen.open(gomoku(26, GomokuRule::Freestyle, 2), "");
        screen.keys("x5\nx");
        screen.shows("Press x again");
        screen.keys("x");
        screen.shows("White resigned.");
    });
}

#[test]
fn the_opponent_follows_the_results_until_the_person_chooses_one() {
    with_screen(Lang::En, LOOKS[4], |screen| {
        let lose_to = |screen: &mut Screen, opponent| {
            screen.shows(opponent);
            screen.keys("xx");
            screen.shows("Black resigned.");
            screen.keys("\x1bkk\n\n");
        };
        screen.keys("\n\n");
        lose_to(screen, "Level 3");
        screen.keys("\n");
        lose_to(screen, "Level 2");
        screen.shows("Level 1");
        screen.keys("jjlll\n");
        lose_to(screen, "Level 4");
        screen.keys("\n");
        screen.shows("Level 4");
    });
}

#[test]
fn a_dialog_stops_the_clocks() {
    with_screen(Lang::En, LOOKS[0], |screen| {
        let setup = Setup { clock: "5m".parse().ok(), ..Setup::new(vec![Spec::Human; 2]) };
        screen.app.open(
            Session::new(Game::new(Rules::usual(GameKind::Othello)), setup),
            screen.store.autosave(),
        );
        for is_running in [false, true] {
            screen.keys("\x1b");
            assert_eq!(screen.app.next_change(Instant::now()).is_some(), is_running);
        }
    });
}

#[test]
fn an_idle_screen_never_wakes() {
    with_screen(Lang::En, LOOKS[0], |screen| {
        assert_eq!(screen.app.next_change(Instant::now()), None);
        screen.open(Rules::usual(GameKind::Othello), "");
        screen.keys("\n");
        assert_eq!(screen.app.next_change(Instant::now() + Duration::from_secs(5)), None);
    });
}

#[test]
fn keys_count_going_down_and_not_coming_up() {
    let key =
        |code, kind| key_of(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)));
    assert_eq!(key(KeyCode::Char('ｑ'), KeyEventKind::Press), Some(Key::Char('q')));
    assert_eq!(key(KeyCode::Enter, KeyEventKind::Release), None);
}

proptest::proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_run_of_keys_and_clicks_breaks_the_screen(
        look in select(&LOOKS[..]),
        start in select(&["", "j\njjl\n", "j\njjjjjjjl\n", "jj\njjl\n", "jjj\n\n\n", "jjjj\n\n", "jjjj\njj\n"][..]),
        size in (24..100_usize, 8..30_usize),
        presses in vec((select("\n\n\n\n\t\t\x1bhjkljj uyvxxwzz/[]{}<>.=+r:a1f5-09?あ".chars().collect::<Vec<_>>()), 0..100_usize, 0..90_usize), 80),
    ) {
        with_screen(Lang::Ja, look, |screen| {
            screen.keys(start);
            for (key, x, y) in presses {
                let frame = screen.frame(size);
                assert_eq!(frame.rows().count(), size.1);
                match frame.key_at(x, y) {
                    Some(clicked) => _ = screen.app.press(clicked.clone()),
                    None => _ = screen.keys(&key.to_string()),
                }
            }
        });
    }
}

#[test]
fn the_games_of_a_paste_are_listed_at_every_size() {
    let games = "(;GM[4]PB[高梨];B[hh])(;GM[4];B[hh];W[hh])(;GM[2]PW[Bo];B[fe])".repeat(20);
    with_screen(Lang::Ja, LOOKS[1], |screen| {
        screen.app.press(Key::Paste(games));
        for (size, key) in
            [((24, 8), Key::PageDown), ((200, 60), Key::Wheel(99)), ((31, 9), Key::Up)]
        {
            while screen.app.next_change(Instant::now()).is_some() {
                screen.app.advance(Instant::now());
            }
            screen.app.press(key);
            assert!(screen.text(size).contains("Bo"));
        }
        screen.keys("高");
        screen.shows("全60局中20局");
    });
}

#[test]
fn people_give_their_names_in_the_menu() {
    with_screen(Lang::En, LOOKS[0], |screen| {
        assert!(screen.keys("\nkk\nJacques, Aki\n").is_none());
        screen.shows("Names: Jacques, Aki");
        assert!(screen.keys("jj\n").is_none());
        screen.shows("more names (2) than people (1)");
        assert!(screen.keys("jl\n").is_none());
        screen.shows("Jacques (Black) to move");
    });
}
