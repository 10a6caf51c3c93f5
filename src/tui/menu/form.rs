//! The form on which a game is set up, as rows that left and right change.

pub use crate::form::{Field, opponents, rules, tidied};
use crate::form::{Variants, fields};
use crate::record::GameName;
use crate::settings::Form;
use crate::text::Lang;
use crate::tui::list::{Row, turn};

impl Field {
    pub fn turn(self, form: &mut Form, game: GameName, steps: i32) {
        let Variants { forms, current } = self.variants(form, game);
        *form = tidied(turn(forms, &current, steps), game);
    }
}

pub fn rows(form: &Form, game: GameName, lang: Lang) -> Vec<Row<Field>> {
    let row = |field: Field| {
        let row = Row::new(field, field.label(lang));
        row.value(field.value(form, game, lang)).about(field.about(form, game, lang))
    };
    fields(form, game).into_iter().map(row).collect()
}
