//! What line mode asks before a game. Each answer is `None` at the end of input.

use std::io;

use sanban_app::session::Word;
use sanban_app::setup::{Plan, Question};
use sanban_app::text::Lang;
use sanban_core::{GameKind, Position, Rules};
use sanban_rules::RuleOptions;
use sanban_rules::hounds::Side;

use super::Console;

/// The menu, for when there is no screen to draw one on.
pub fn choose_game(console: &Console) -> io::Result<Option<GameKind>> {
    let games = GameKind::ALL;
    let chosen = choose(console, &console.lang.which_game(), |lang| {
        games.iter().map(|&game| lang.game_name(game)).collect()
    })?;
    Ok(chosen.map(|index| games[index]))
}

/// Completes a plan with the answers to its questions.
pub fn ask(console: &Console, mut plan: Plan) -> io::Result<Option<Plan>> {
    for question in std::mem::take(&mut plan.questions) {
        if answer(console, question, &mut plan)?.is_none() {
            return Ok(None);
        }
    }
    Ok(Some(plan))
}

fn answer(console: &Console, question: Question, plan: &mut Plan) -> io::Result<Option<()>> {
    let lang = console.lang;
    let rules = plan.rules.rules(plan.game).unwrap_or(Rules::usual(plan.game));
    let start = Position::new(rules);
    let sides = |lang: Lang| rules.all_seats().map(|seat| lang.side(&start, seat)).collect();
    Ok(match question {
        Question::Side => {
            let question = lang.which_side(&lang.side(&start, rules.first()));
            choose(console, &question, sides)?.map(|seat| plan.seat(1, seat as u16))
        }
        Question::First => choose(console, &lang.who_starts(), sides)?
            .map(|side| plan.rules.first = Side::ALL.get(side).copied()),
        Question::Seats => {
            let (least, most) = RuleOptions::seat_range(&rules).into_inner();
            let question = lang.how_many_play(least, most);
            number(console, &question, least, most, rules.seats())?.map(|seats| {
                plan.rules.seats = Some(seats);
                plan.seat(1, 0);
            })
        }
        Question::Computers => {
            number(console, &lang.how_many_computers(rules.seats()), 0, rules.seats(), 0)?
                .map(|computers| plan.seat(rules.seats() - computers, 0))
        }
    })
}

/// One of some names, by its number or by how it starts in either language. No answer is the first.
fn choose(
    console: &Console,
    question: &str,
    names: impl Fn(Lang) -> Vec<String>,
) -> io::Result<Option<usize>> {
    let (english, japanese) = (names(Lang::En), names(Lang::Ja));
    let numbered: Vec<String> =
        (1..).zip(names(console.lang)).map(|(n, name)| format!("{n} {name}")).collect();
    let complaint = console.lang.number_between(1, numbered.len() as u16);
    insist(console, &format!("{question} [{}]: ", numbered.join(", ")), &complaint, |typed| {
        let fits = |&index: &usize| {
            let starts = |name: &String| name.to_lowercase().starts_with(&typed.to_lowercase());
            typed.parse() == Ok(index + 1) || starts(&english[index]) || starts(&japanese[index])
        };
        let mut fitting = (0..numbered.len()).filter(fits);
        fitting.next().filter(|_| typed.is_empty() || fitting.next().is_none())
    })
}

fn number(
    console: &Console,
    prompt: &str,
    least: u16,
    most: u16,
    usual: u16,
) -> io::Result<Option<u16>> {
    if least == most {
        return Ok(Some(least));
    }
    insist(console, prompt, &console.lang.number_between(least, most), |typed| {
        if typed.is_empty() {
            Some(usual)
        } else {
            typed.parse().ok().filter(|n| (least..=most).contains(n))
        }
    })
}

fn insist<T>(
    console: &Console,
    prompt: &str,
    complaint: &str,
    read: impl Fn(&str) -> Option<T>,
) -> io::Result<Option<T>> {
    while let Some(typed) = console.prompt(prompt)?.filter(|typed| !Word::is_quit(typed)) {
        match read(&typed) {
            None => console.reply(complaint)?,
            answer => return Ok(answer),
        }
    }
    Ok(None)
}
