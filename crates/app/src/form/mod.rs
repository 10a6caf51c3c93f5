//! What is chosen before a game, in the menu and on the page alike: its form, or which exercises.

mod choices;
mod field;
pub mod party;
mod practice;
mod sample;

use sanban_core::{GameKind, Opponent, Rules};
use sanban_rules::{Opening, OpeningName, RuleOptions};

pub use choices::{Choices, Form};
pub use field::{Field, Variants, fields};
pub use practice::{GRADES, Practice};
pub use sample::{miniature, sample};

use crate::coach::Standing;
use crate::player::Spec;
use crate::setup::Setup;

/// What somebody who has played nothing is shown first.
pub const FIRST_GAME: GameKind = GameKind::Othello;

/// What a room holds until its host chooses: a game that any number can join.
pub fn for_a_party() -> (GameKind, Form) {
    let RuleOptions { size, seats, win, .. } =
        party::with_seats(&Rules::usual(GameKind::Gomoku), 12);
    (GameKind::Gomoku, Form { size, seats, win, ..Form::default() })
}

/// The form that would set up a game like this one.
pub fn of(rules: &Rules, setup: &Setup) -> Form {
    let built_in = |player: &Spec| if let &Spec::BuiltIn(it) = player { Some(it) } else { None };
    let opponent = setup.players.iter().find_map(built_in);
    let (people, clock) = (setup.people() as u16, setup.clock);
    Form { people, opponent, clock, ..Form::new(RuleOptions::of(rules)) }
}

/// The form as it was last used, with the suggested level unless the person has chosen an opponent.
pub fn recall(choices: &Choices, game: GameKind, standing: Option<Standing>) -> Form {
    let form = choices.form(game);
    tidied(Form { opponent: form.opponent.or(Some(suggested(standing))), ..form }, game)
}

/// To take the suggested level is no choice of an opponent, so the next suggestion is followed too.
pub fn remember(choices: &mut Choices, game: GameKind, form: &Form, standing: Option<Standing>) {
    let was_chosen = choices.form(game).opponent == form.opponent;
    let opponent = form.opponent.filter(|&it| was_chosen || it != suggested(standing));
    *choices.slot(game) = Some(Form { opponent, ..form.clone() });
}

fn suggested(standing: Option<Standing>) -> Opponent {
    let level = standing.and_then(|it| opponents().find(|one| one.level() == Some(it.level)));
    level.unwrap_or(Spec::USUAL_LEVEL)
}

/// The levels from weak to strong, and then the simple opponents.
pub fn opponents() -> impl Iterator<Item = Opponent> {
    let (levels, simple): (Vec<_>, Vec<_>) =
        Opponent::all().partition(|opponent| opponent.level().is_some());
    levels.into_iter().chain(simple)
}

/// The rules that a form makes, if it makes any.
fn rules_of(form: &Form, game: GameKind) -> Option<Rules> {
    form.rules().rules(game).ok()
}

pub fn rules(form: &Form, game: GameKind) -> Rules {
    rules_of(form, game).unwrap_or(Rules::usual(game))
}

/// The form without an opening that no longer fits, with its seats brought within what its board and
/// rule take, and with its people within its seats.
pub fn tidied(mut form: Form, game: GameKind) -> Form {
    if std::mem::take(&mut form.swap2) {
        form.opening = Some(OpeningName::Rule(Opening::Swap2));
    }
    if rules_of(&form, game).is_none() {
        form.opening = None;
    }
    let for_two = |form: &Form| Form { seats: None, teams: None, ..form.clone() };
    if rules_of(&for_two(&form), game).is_none() {
        form.win = None;
    }
    if rules_of(&form, game).is_none() {
        let range = RuleOptions::seat_range(&rules(&for_two(&form), game));
        form.teams = None;
        form.seats = form.seats.map(|seats| seats.clamp(*range.start(), *range.end()));
    }
    let seats = rules(&form, game).seats();
    Form { people: form.people.min(seats), seat: form.seat.clamp(1, seats), ..form }
}
