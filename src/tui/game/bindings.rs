//! Which key does each action, and which of them the bottom bar offers.
//!
//! Commands take signs, and letters from the end of the alphabet, which leaves a to t for columns.

use sanban_app::session::{Action, BoardView, View};
use sanban_app::text::Lang;

use crate::look::Look;
use crate::tui::key::Key;
use crate::tui::widgets::Hint;

/// In the order of the bar. Of the actions that share a key, no two are allowed at once.
pub const ACTION_KEYS: [(Action, &str); 23] = [
    (Action::Swap, "="),
    (Action::AddTwo, "+"),
    (Action::OfferTen, "+"),
    (Action::Continue, "z"),
    (Action::Pause, "z"),
    (Action::Review, "z"),
    (Action::StopReview, "z"),
    (Action::PlayedLine, "-"),
    (Action::BetterLine, "+"),
    (Action::Retry, "x"),
    (Action::Learn, "!"),
    (Action::Undo, "u"),
    (Action::Redo, "y"),
    (Action::Hint, "v"),
    (Action::Next, "y"),
    (Action::Again, "u"),
    (Action::ShowValues, "v"),
    (Action::HideValues, "v"),
    (Action::Pass, "."),
    (Action::Resign, "x"),
    (Action::Rematch, "r"),
    (Action::Analyse, "/"),
    (Action::PlayOn, "w"),
];

/// The bar shows these in pairs, and the menu leaves them out.
const STEP_KEYS: [(Action, &str); 6] = [
    (Action::Back, "["),
    (Action::Forward, "]"),
    (Action::First, "{"),
    (Action::Last, "}"),
    (Action::PreviousError, "<"),
    (Action::NextError, ">"),
];

/// The action that a key asks for. One that is not allowed is sent all the same, for the session to
/// say why not.
pub fn action_of(typed: char, view: &View) -> Option<Action> {
    use Action::{Continue, Hint, Pass, Pause, Redo, Rematch, Resign, Undo};

    let keys = ACTION_KEYS.iter().chain(&STEP_KEYS);
    let actions = keys.filter(|(_, key)| key.starts_with(typed)).map(|&(action, _)| action);
    let first = |is_meant: &dyn Fn(Action) -> bool| actions.clone().find(|&it| is_meant(it));
    first(&|it| is_offered(it, view))
        .or_else(|| {
            first(&|it| view.study.is_none() && matches!(it, Undo | Redo | Hint | Resign | Pass))
        })
        .or_else(|| first(&|it| !matches!(it, Rematch | Continue | Pause)))
}

/// Puts in capitals the columns whose small letters are taken by commands.
pub fn label_columns(board: &mut BoardView) {
    let is_command = |label: &str| {
        label == "q"
            || ACTION_KEYS.iter().any(|&(action, key)| key == label && action != Action::Rematch)
    };
    for label in board.columns.iter_mut().filter(|label| is_command(label)) {
        label.make_ascii_uppercase();
    }
}

/// Whether an action has its key now. A rematch has its own only once the game is over.
fn is_offered(action: Action, view: &View) -> bool {
    view.actions.contains(&action) && (action != Action::Rematch || view.is_over)
}

/// What Escape does, short of opening the menu.
pub fn way_out(view: &View) -> Option<Action> {
    [Action::MainLine, Action::Close].into_iter().find(|action| view.actions.contains(action))
}

/// `is_stepping` when the arrows go through the moves, and not over the board.
pub fn hints(view: &View, is_stepping: bool, look: Look, lang: Lang) -> Vec<Hint> {
    let hint = |&(action, key): &(Action, &'static str)| {
        // The bar has no room to say which way a switch will go.
        let action = if action == Action::HideValues { Action::ShowValues } else { action };
        Hint(key, view.label(action, lang), Key::Char(key.as_bytes()[0].into()))
    };
    let actions = ACTION_KEYS.iter().filter(|&&(action, _)| is_offered(action, view));
    let has_errors =
        [Action::NextError, Action::PreviousError].iter().any(|one| view.actions.contains(one));
    let enter = |label| (!view.legal.is_empty()).then_some(Hint("Enter", label, Key::Enter));
    let (before, after) = match &view.study {
        // After the first moves, Enter's room is better given to the other keys.
        None => (
            vec![enter(lang.play_here()).filter(|_| view.moves.len() < 2 * view.seats.len())],
            Some(Hint("w", lang.seats_key(), Key::Char('w'))),
        ),
        Some(study) if study.is_exercise => (vec![enter(lang.play_here())], None),
        Some(_) if is_stepping => (
            vec![
                Some(Hint(look.either("←→", "[ ]"), lang.step_keys(), Key::Right)),
                has_errors.then(|| Hint(look.either("↑↓", "< >"), lang.error_keys(), Key::Down)),
            ],
            enter(lang.try_a_move()),
        ),
        Some(_) => (
            vec![enter(lang.play_here()), Some(Hint("[ ]", lang.step_keys(), Key::Char('[')))],
            None,
        ),
    };
    before.into_iter().flatten().chain(actions.map(hint)).chain(after).collect()
}
