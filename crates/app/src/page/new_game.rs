//! The form on which a game is set up. The page only shows its fields, and sends back each choice.

use clap::ValueEnum;
use sanban_core::{Game, GameKind};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::code_of;
use super::picture::Picture;
use super::problem::Problem;
use crate::coach::Standing;
use crate::form::{self, Field, Variants};
use crate::form::{Choices, Form};
use crate::session::{BoardView, Session};
use crate::setup::{Preset, Setup, Style, read_names};
use crate::text::Lang;

/// More choices than these are not worth a button each.
const FEW: usize = 4;

/// A game as the host has set it up so far.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub game: GameKind,
    /// If absent, the preset's form, or else the one that was last used.
    pub form: Option<Form>,
    preset: Option<String>,
    /// Whether it is for a room, where people take their own seats.
    #[serde(default)]
    pub shared: bool,
    /// Those of the people at this screen, with commas between.
    #[serde(default)]
    names: String,
    /// A field, and which of its choices was just picked.
    pick: Option<(String, usize)>,
}

impl Draft {
    pub fn for_a_party() -> Self {
        let (game, form) = form::for_a_party();
        Self {
            game,
            form: Some(form),
            preset: None,
            shared: true,
            names: String::new(),
            pick: None,
        }
    }

    /// Keeps the form of a game of the host's own for next time, as the menu does.
    pub fn remember(&self, choices: &mut Choices, standing: Option<Standing>) {
        if let Some(form) = &self.form {
            form::remember(choices, self.game, form, standing);
        }
    }

    pub const fn is_worth_remembering(&self) -> bool {
        self.form.is_some() && !self.shared && self.preset.is_none()
    }

    fn filled(
        &self,
        choices: &Choices,
        standing: Option<Standing>,
        lang: Lang,
    ) -> Result<(Form, Style), Problem> {
        let preset = self.preset.as_deref().map(|name| {
            let preset = Preset::from_str(name, false).ok().filter(|it| it.game() == self.game);
            preset.map(Preset::plan).ok_or(Problem::Unreadable)
        });
        let (usual, style) = match preset.transpose()? {
            Some(plan) => (form::of(&plan.check(lang)?, &plan.setup), plan.setup.style),
            None => (form::recall(choices, self.game, standing), Style::default()),
        };
        let mut form = self.form.clone().unwrap_or(usual);
        form.rules().rules(self.game).map_err(|error| lang.rules_error(error))?;
        form = form::tidied(Form { opponent: Some(form.opponent()), ..form }, self.game);
        if let Some((name, choice)) = &self.pick {
            let field = self.fields(&form).find(|field| code_of(field) == *name);
            let picked =
                field.and_then(|it| it.variants(&form, self.game).forms.into_iter().nth(*choice));
            form = form::tidied(picked.ok_or(Problem::Unreadable)?, self.game);
        }
        Ok((form, style))
    }

    fn fields(&self, form: &Form) -> impl Iterator<Item = Field> {
        let is_seating = |field| matches!(field, Field::People | Field::Opponent | Field::Seat);
        form::fields(form, self.game)
            .into_iter()
            .filter(move |&it| !(self.shared && is_seating(it)))
    }

    /// The game that the form describes. In a room, every seat is at first open to a person.
    pub fn session(
        &self,
        choices: &Choices,
        standing: Option<Standing>,
        lang: Lang,
    ) -> Result<Session, Problem> {
        let (form, style) = self.filled(choices, standing, lang)?;
        let people = if self.shared { form::rules(&form, self.game).seats() } else { form.people };
        let plan = Form { people, ..form }.plan(self.game);
        let rules = plan.check(lang)?;
        let mut setup = Setup { style, ..plan.setup };
        let names = read_names(&self.names, lang)?;
        setup.check_names(&names, lang)?;
        setup.name_people(&names);
        Ok(Session::new(Game::new(rules), setup))
    }

    pub fn describe(
        &self,
        choices: &Choices,
        standing: Option<Standing>,
        lang: Lang,
    ) -> Result<Json, Problem> {
        let ((form, style), game) = (self.filled(choices, standing, lang)?, self.game);
        let field = |field: Field| {
            let Variants { forms, current } = field.variants(&form, game);
            let values: Vec<_> = forms.iter().map(|form| field.value(form, game, lang)).collect();
            let about = match field {
                // The menu's lines for these speak of keys, or say what the page shows anyway.
                Field::Seats | Field::People | Field::Size | Field::Seat | Field::Clock => {
                    String::new()
                }
                _ => match standing.filter(|_| field == Field::Opponent) {
                    Some(standing) => standing.describe(lang),
                    None => field.about(&form, game, lang),
                },
            };
            json!({
                "id": code_of(&field), "label": field.label(lang), "about": about,
                "value": field.value(&form, game, lang), "few": values.len() <= FEW,
                "chosen": forms.iter().position(|form| *form == current), "values": values,
            })
        };
        let rules = form::rules(&form, game);
        let board = BoardView::of(&Game::new(rules), choices.coords_of(style));
        Ok(json!({
            "form": form, "fields": self.fields(&form).map(field).collect::<Vec<_>>(),
            "title": lang.game_name(game), "rule": lang.rule_in_force(&rules),
            "picture": Picture::of(&board), "theme": style.theme,
        }))
    }
}
