//! What a session shows during a lesson.

use sanban_core::Mark as Drawn;

use super::comment::Narrator;
use crate::coach::lesson::with_readings_in_brackets;
use crate::coach::{Exercise, Outcome, Step};
use crate::session::exercises::{Exercises, Stage};
use crate::session::{Action, Mark, StudyView, View};
use crate::text::Lang;

/// Its sentences keep their readings, for a front end that can draw them.
pub struct LessonView {
    pub step: Step,
    /// About the position on the board.
    pub words: String,
    /// After a wrong move that was taken back.
    pub clue: Option<String>,
    /// What comes after the lesson, once it is over.
    pub sequel: Option<String>,
    /// Whether the board shows where a wrong move leads.
    pub is_refuted: bool,
    /// The names of the points that the words call marked.
    pub marked: Vec<String>,
}

impl View {
    pub fn lesson(&self) -> Option<&LessonView> {
        self.study.as_ref()?.lesson.as_ref()
    }

    pub fn is_refuted(&self) -> bool {
        self.lesson().is_some_and(|lesson| lesson.is_refuted)
    }

    /// What an action is called here. A lesson has simpler words.
    pub fn label(&self, action: Action, lang: Lang) -> String {
        match (action, self.lesson()) {
            (Action::Again, Some(_)) => lang.once_more(),
            (Action::Next, Some(_)) if !self.is_over => lang.skip_step(),
            (Action::Next, Some(lesson)) if lesson.step.is_last() => lang.next_lesson(),
            (Action::Next, Some(_)) => lang.next_step(),
            _ => action.label(lang),
        }
    }
}

pub fn lesson_view(
    step: Step,
    exercises: &Exercises,
    view: &mut View,
    narrator: Narrator,
) -> StudyView {
    let (lang, lesson, is_refuted) = (narrator.lang, step.lesson, exercises.is_refuted());
    // The question stays up while the move is on its way to be judged.
    let game = if exercises.is_judging() { exercises.reached() } else { exercises.shown() };
    let is_wrong =
        matches!(exercises.stage(), Stage::Judged(_, it) if it.outcome == Outcome::Wrong);
    let words = step.words(game, lang).unwrap_or_default().to_owned();
    let clue = (is_wrong && !is_refuted)
        .then(|| step.clue(game, lang).map_or_else(|| lang.choose_a_letter(), str::to_owned));
    let is_finished = exercises.is_solved() && step.is_last();
    let sequel = match exercises.next() {
        _ if !is_finished => None,
        Some(Exercise::Lesson(next)) => Some(lang.coming_up(next.lesson.title_with_readings(lang))),
        _ => lesson.is_last().then(|| lang.last_lesson()),
    };

    let learner = step.game().to_move();
    view.status = match learner {
        _ if is_finished => lang.lesson_is_done(),
        _ if exercises.is_solved() => lang.step_is_done(),
        _ if is_wrong => lang.not_quite(),
        Some(seat) => lang.your_move(&view.seats[seat.index()].side),
        None => String::new(),
    };
    (view.active, view.is_over) = (learner, exercises.is_solved());
    view.plies = lang.exercise_of(step.index + 1, lesson.steps().len());
    (view.moves, view.opening) = (Vec::new(), None);

    let sentences = [Some(&words), clue.as_ref(), sequel.as_ref()].into_iter().flatten();
    view.notes = sentences.map(|it| with_readings_in_brackets(it)).collect();
    let marked = if exercises.is_judging() { Vec::new() } else { draw(step, exercises, view) };
    StudyView {
        heading: lang.lesson_heading(lesson.number(), &lesson.title(lang)),
        is_exercise: true,
        in_words: view.notes.clone(),
        lesson: Some(LessonView { step, words, clue, sequel, is_refuted, marked }),
        ..StudyView::default()
    }
}

/// Draws the lesson's letters and marks, and gives the names of the marked points.
fn draw(step: Step, exercises: &Exercises, view: &mut View) -> Vec<String> {
    let mut marked = Vec::new();
    for (point, drawn) in step.marks(exercises.shown()) {
        let Some(spot) = view.board.spot_mut(*point) else {
            continue;
        };
        match drawn {
            // It would cover the hint.
            Drawn::Label(_) if spot.mark == Some(Mark::Hint) => {}
            Drawn::Label(_) => spot.label = drawn.text().map(str::to_owned),
            Drawn::Cross => spot.label = Some("×".to_owned()),
            _ => {
                spot.mark = spot.mark.max(Some(Mark::Reason));
                marked.push(spot.name.clone());
            }
        }
    }
    marked
}
