//! What is on each page of the menu.

use clap::ValueEnum;
use sanban_app::coach::Lesson;
use sanban_app::form::{self, Field};
use sanban_app::session::{Kind, Session};
use sanban_app::setup::Preset;
use sanban_core::GameKind;

use super::Menu;
use crate::native::Store;
use crate::tui::context::{Context, Preference};
use crate::tui::list::Row;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Main,
    Setup(GameKind),
    Lessons,
    Course(GameKind),
    Puzzles,
    Presets,
    Saves,
    Guides,
    Settings,
    // These two are text, not lists.
    Guide(GameKind),
    Keys,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Open(Page),
    Start,
    Field(Field),
    Names,
    Preset(Preset),
    Resume(usize),
    Record,
    Library,
    Lesson(&'static Lesson),
    Puzzles(GameKind),
    Mistakes,
    Drills,
    Grade,
    Theme,
    Prefer(Preference),
    Back,
    Quit,
}

impl Menu {
    pub(super) fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let lang = context.lang();
        let game_row = |page: fn(GameKind) -> Page| {
            move |&game: &GameKind| {
                Row::new(Item::Open(page(game)), lang.game_name(game)).about(lang.pitch(game))
            }
        };
        let prefer = |preference| {
            let (label, value) = context.describe(preference, context.style());
            Row::setting(Item::Prefer(preference), label, value)
        };
        let games = GameKind::ALL.iter();
        let mut rows: Vec<Row<Item>> = match self.page() {
            Page::Guide(_) | Page::Keys => return Vec::new(),
            Page::Main => {
                let resume = (self.unfinished > 0).then(|| {
                    Row::new(Item::Resume(0), lang.continue_game()).about(self.summary(0, context))
                });
                let others = self.saves.get(self.unfinished.min(1)).map(|_| {
                    Row::new(Item::Open(Page::Saves), lang.saved_games()).about(lang.about_saves())
                });
                let mut rows: Vec<_> = resume.into_iter().chain(others).collect();
                let has_saves = !rows.is_empty();
                let setups = games.map(game_row(Page::Setup)).enumerate();
                rows.extend(setups.map(|(index, row)| row.apart(has_saves && index == 0)));
                rows.extend([
                    Row::new(Item::Open(Page::Lessons), lang.lessons())
                        .about(lang.about_lessons())
                        .apart(true),
                    Row::new(Item::Open(Page::Puzzles), lang.puzzles()).about(lang.about_puzzles()),
                    Row::new(Item::Record, lang.open_record()).about(lang.about_open_record()),
                    Row::new(Item::Library, lang.library()).about(lang.about_library()),
                    Row::new(Item::Open(Page::Presets), lang.presets()).about(lang.about_presets()),
                    Row::new(Item::Open(Page::Guides), lang.how_to_play())
                        .about(lang.about_guides()),
                    Row::new(Item::Open(Page::Settings), lang.settings())
                        .about(lang.about_settings()),
                    prefer(Preference::Lang),
                    Row::new(Item::Quit, lang.quit()),
                ]);
                return rows;
            }
            Page::Setup(game) => {
                let standing = self.progress.standing(game).map(|standing| standing.describe(lang));
                let about = standing.unwrap_or_else(|| lang.pitch(game));
                let start = Row::new(Item::Start, lang.start()).about(about);
                let row = |(index, field): (usize, Field)| {
                    Row::new(Item::Field(field), field.label(lang))
                        .value(field.value(&self.form, game, lang))
                        .about(field.about(&self.form, game, lang))
                        .apart(index == 0)
                };
                let fields = form::fields(&self.form, game).into_iter().enumerate().map(row);
                let names = (self.form.people > 0).then(|| self.names_row(context));
                [start].into_iter().chain(fields).chain(names).collect()
            }
            Page::Lessons => games.map(game_row(Page::Course)).collect(),
            Page::Course(game) => Lesson::all(game)
                .map(|lesson| {
                    let (title, about) = (lesson.title(lang), self.progress.about(lesson, lang));
                    let is_done = self.progress.has_finished(lesson);
                    let title = if is_done { lang.held_by(&title, &about) } else { title };
                    Row::new(Item::Lesson(lesson), format!("{} {title}", lesson.number()))
                        .about(about)
                })
                .collect(),
            Page::Puzzles => {
                let of_game = |&game: &GameKind| {
                    Row::new(Item::Puzzles(game), lang.game_name(game))
                        .about(self.puzzles(game).tally(&self.progress, lang))
                };
                let grade = self.grade.map_or_else(|| lang.any_grade(), |grade| grade.to_string());
                let (theme, about_theme) = match self.theme {
                    Some(it) => (it.name(lang), lang.theme_of(&lang.game_name(it.game()))),
                    None => (lang.any_grade(), lang.about_puzzle_themes()),
                };
                let others = [
                    Row::new(Item::Mistakes, lang.own_mistakes())
                        .about(lang.about_own_mistakes(self.progress.mistake_count())),
                    Row::new(Item::Drills, lang.drills())
                        .about(lang.due_today(self.progress.due(None).len())),
                    Row::setting(Item::Grade, lang.grade(), grade)
                        .about(lang.about_grades())
                        .apart(true),
                    Row::setting(Item::Theme, lang.puzzle_theme(), theme).about(about_theme),
                ];
                games.map(of_game).chain(others).collect()
            }
            Page::Presets => Preset::value_variants()
                .iter()
                .map(|&preset| {
                    let (name, about) = preset.label(lang);
                    Row::new(Item::Preset(preset), name).about(about)
                })
                .collect(),
            Page::Saves => (0..self.saves.len())
                .map(|index| {
                    let summary = self.summary(index, context);
                    let label = match self.saves[index].1.as_ref().map(Session::kind) {
                        Some(Kind::Study) => lang.studied_record(&summary),
                        _ if index < self.unfinished => summary.clone(),
                        _ => lang.finished_game(&summary),
                    };
                    Row::new(Item::Resume(index), label)
                        .about(summary)
                        .apart(index > 0 && index == self.unfinished)
                })
                .collect(),
            Page::Guides => games.map(game_row(Page::Guide)).collect(),
            Page::Settings => {
                [Preference::Lang, Preference::Theme, Preference::Coords, Preference::Remarks]
                    .map(|preference| prefer(preference).about(lang.about_settings()))
                    .into()
            }
        };
        rows.push(Row::new(Item::Back, lang.back()).apart(true));
        rows
    }

    /// While they are typed, their end stays in sight.
    fn names_row(&self, context: &Context) -> Row<Item> {
        const ROOM: usize = 24;
        let lang = context.lang();
        let shown = match &*self.names {
            names if self.is_naming => format!("{}_", context.ruler.clip_start(names, ROOM)),
            "" => lang.none(),
            names => names.to_owned(),
        };
        Row::new(Item::Names, lang.names_field(&shown)).about(lang.about_names_field())
    }

    fn summary(&self, index: usize, context: &Context) -> String {
        let (lang, (path, session)) = (context.lang(), &self.saves[index]);
        session
            .as_ref()
            .map_or_else(|| lang.unreadable_save(), |session| Store::describe(path, session, lang))
    }

    pub(super) fn title(&self, context: &Context) -> String {
        let lang = context.lang();
        match self.page() {
            Page::Main => lang.tagline(),
            Page::Setup(game) | Page::Guide(game) | Page::Course(game) => lang.game_name(game),
            Page::Lessons => lang.lessons(),
            Page::Puzzles => lang.puzzles(),
            Page::Presets => lang.presets(),
            Page::Saves => lang.saved_games(),
            Page::Guides => lang.how_to_play(),
            Page::Settings => lang.settings(),
            Page::Keys => lang.keys(),
        }
    }
}
