//! The page on which a game is set up. It offers whatever values the rules accept.

use clap::ValueEnum;
use sanban_core::{Opponent, Position, Rules};

use crate::record::{GameName, RuleName, RuleOptions, SideName};
use crate::settings::Form;
use crate::text::Lang;
use crate::tui::list::{Row, turn};

const CLOCKS: [&str; 7] = ["1m", "3m+2s", "5m", "5m+3s", "10m", "15m+10s", "30m"];
const LIMITS: [u32; 7] = [20, 24, 25, 30, 40, 60, 100];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Seats,
    People,
    Opponent,
    Seat,
    Size,
    Rule,
    Swap2,
    First,
    Limit,
    Clock,
}

/// The levels from weak to strong, and then the simple opponents.
pub fn opponents() -> impl Iterator<Item = Opponent> {
    let (levels, simple): (Vec<_>, Vec<_>) =
        Opponent::all().partition(|opponent| opponent.level().is_some());
    levels.into_iter().chain(simple)
}

/// The rules that a form makes, if it makes any.
fn rules_of(form: &Form, game: GameName) -> Option<Rules> {
    form.rules().rules(game, Lang::En).ok()
}

pub fn rules(form: &Form, game: GameName) -> Rules {
    rules_of(form, game).unwrap_or(Rules::usual(game.kind()))
}

/// The form with its seats brought within what its board and rule take, and its people within its seats.
pub fn tidied(mut form: Form, game: GameName) -> Form {
    if rules_of(&form, game).is_none() {
        let range = RuleOptions::seat_range(&rules(&Form { seats: None, ..form.clone() }, game));
        form.seats = form.seats.map(|seats| seats.clamp(*range.start(), *range.end()));
    }
    let seats = rules(&form, game).seats();
    Form { people: form.people.min(seats), seat: form.seat.clamp(1, seats), ..form }
}

impl Field {
    pub fn turn(self, form: &mut Form, game: GameName, steps: i32) {
        let rules = rules(form, game);
        let now = RuleOptions::of(&rules);
        match self {
            Self::Seats => {
                form.seats = Some(turn(RuleOptions::seat_range(&rules), &rules.seats(), steps))
            }
            Self::People => form.people = turn(0..=rules.seats(), &form.people, steps),
            Self::Opponent => form.opponent = turn(opponents(), &form.opponent, steps),
            Self::Seat => form.seat = turn(1..=rules.seats(), &form.seat, steps),
            Self::Size => {
                let exists = |&size: &Option<u8>| {
                    rules_of(&Form { size, ..Form::default() }, game).is_some()
                };
                form.size = turn((1..=u8::MAX).map(Some).filter(exists), &now.size, steps);
            }
            Self::Rule => {
                form.rule =
                    turn(RuleName::value_variants().iter().copied().map(Some), &now.rule, steps)
            }
            Self::Swap2 => form.swap2 = !form.swap2,
            Self::First => {
                form.first =
                    turn(SideName::value_variants().iter().copied().map(Some), &now.first, steps)
            }
            Self::Limit => {
                form.limit = turn([None].into_iter().chain(LIMITS.map(Some)), &form.limit, steps)
            }
            Self::Clock => {
                form.clock = turn(
                    [None].into_iter().chain(CLOCKS.map(|clock| clock.parse().ok())),
                    &form.clock,
                    steps,
                );
            }
        }
        *form = tidied(form.clone(), game);
    }
}

/// The fields that bear on this game as it is now set up.
pub fn rows(form: &Form, game: GameName, lang: Lang) -> Vec<Row<Field>> {
    let rules = rules(form, game);
    let (options, seats) = (RuleOptions::of(&rules), rules.seats());
    let start = Position::new(rules);
    let row = |field, label, value| Row::new(field, label).value(value);
    let has_computers = form.people < seats;
    let persons_side =
        rules.all_seats().nth(usize::from(form.seat) - 1).map(|seat| lang.side(&start, seat));
    let opponent = lang.opponent_name(form.opponent);
    let rows = [
        (RuleOptions::seat_range(&rules).count() > 1).then(|| {
            row(Field::Seats, lang.seats_field(), seats.to_string()).about(lang.about_seats())
        }),
        Some(
            row(Field::People, lang.people_field(), lang.company(form.people, seats))
                .about(lang.about_people()),
        ),
        has_computers.then(|| {
            row(Field::Opponent, lang.computer_field(), opponent)
                .about(lang.about_opponent(form.opponent))
        }),
        persons_side.filter(|_| has_computers && form.people > 0).map(|side| {
            row(Field::Seat, lang.seat_field(), side)
                .about(lang.who_moves_first(&lang.side(&start, rules.first())))
        }),
        options.size.map(|size| {
            row(Field::Size, lang.size_field(), format!("{size}x{size}"))
                .about(lang.rule_in_force(&rules))
        }),
        rules.gomoku_rule().map(|rule| {
            row(Field::Rule, lang.rule_field(), lang.rule_name(rule))
                .about(lang.rule_in_force(&rules))
        }),
        rules.with_swap2().ok().map(|_| {
            let value = if form.swap2 { "Swap2".to_owned() } else { lang.free_opening() };
            row(Field::Swap2, lang.opening_field(), value).about(lang.about_swap2())
        }),
        options
            .first
            .map(|first| row(Field::First, lang.first_field(), lang.side(&start, first.seat()))),
        options.first.map(|_| {
            let value = form.limit.map_or_else(|| lang.none(), |plies| lang.ply_count(plies));
            row(Field::Limit, lang.limit_field(), value).about(lang.about_limit())
        }),
        Some(
            row(
                Field::Clock,
                lang.clock_field(),
                form.clock.map_or_else(|| lang.none(), |clock| clock.label(lang)),
            )
            .about(lang.about_clock()),
        ),
    ];
    rows.into_iter().flatten().collect()
}
