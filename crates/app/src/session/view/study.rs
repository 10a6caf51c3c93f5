//! What a session shows while it is studied.

use sanban_core::{Game, Move, Seat};

use super::comment::{Comment, Narrator};
use super::lesson::{LessonView, lesson_view};
use super::narration::tell_move;
use crate::coach::{Exercise, Label, Line, Outcome, Reason, Review, values};
use crate::session::Cursor;
use crate::session::exercises::{Exercises, Stage};
use crate::session::{Fork, Mark, Session, Tag, View, why_it_ended};

#[derive(Default)]
pub struct StudyView {
    /// Analysis, review, or which exercise this is.
    pub heading: String,
    pub is_exercise: bool,
    /// How many of the view's moves are on the board.
    pub ply: usize,
    /// The first of those moves that is not the game's own.
    pub branch: Option<usize>,
    /// One for each of the view's moves.
    pub labels: Vec<Option<Label>>,
    /// On the last move on the board.
    pub comment: Option<Comment>,
    /// Whose values these are and how deep they go, while they are switched on.
    pub values_heading: Option<String>,
    /// The legal moves, the best first.
    pub values: Vec<Candidate>,
    pub review: Option<ReviewView>,
    /// The record's own comment.
    pub text: String,
    pub forks: Vec<Fork>,
    /// Those of the view's notes that only put the text, the forks and the labels into words.
    pub in_words: Vec<String>,
    pub lesson: Option<LessonView>,
}

pub struct Candidate {
    pub played: Move,
    pub name: String,
    /// In words that say whether it is exact.
    pub value: String,
    /// The replies that are expected.
    pub line: String,
}

pub struct ReviewView {
    /// The ply of the first move that the opening book does not have.
    pub left_book_at: Option<usize>,
    /// The moves judged, and all the moves.
    pub progress: (usize, usize),
    /// The seat that is ahead where the graph is above the middle.
    pub graphed: Seat,
    /// From -1 to 1, after each of the game's own moves.
    pub graph: Vec<Option<f32>>,
    /// The index of the move.
    pub turning_point: Option<usize>,
    /// One for each seat, once every move is judged.
    pub marks: Vec<SeatMarks>,
}

pub struct SeatMarks {
    pub accuracy: Option<f32>,
    /// How many there were of each of [`Label::ERRORS`].
    pub errors: [usize; 3],
}

impl Session {
    /// Turns the view of the shown game into that of the study.
    pub(in crate::session) fn add_study(&self, view: &mut View, narrator: Narrator) {
        let study = match (&self.exercises, &self.cursor) {
            (Some(exercises), _) => exercise_view(exercises, view, narrator),
            (_, Some(cursor)) => self.cursor_view(cursor, view, narrator),
            _ => return,
        };
        view.study = Some(study);
    }

    fn cursor_view(&self, cursor: &Cursor, view: &mut View, narrator: Narrator) -> StudyView {
        let (lang, shown, ply, record) =
            (narrator.lang, cursor.shown(), cursor.ply(), &self.record);
        let (line, branch) = (record.game_at(cursor.tip()), cursor.branch(record));
        let review = self.review.as_ref();
        let verdict =
            |ply: usize| review?.verdict(ply).filter(|_| branch.is_none_or(|branch| ply < branch));
        let names = line.moves().iter().map(|&played| narrator.move_name(played));
        view.moves = line.movers().iter().copied().zip(names).collect();
        view.plies = lang.move_of(ply, line.moves().len());

        let last = ply.checked_sub(1);
        let comment = last.and_then(|last| {
            let verdict = verdict(last)?;
            if verdict.label.is_error() && !cursor.wants_values {
                view.board.mark(verdict.reason.iter().flat_map(|why| why.points()), Mark::Reason);
                view.board.mark(verdict.best_move().target(), Mark::Hint);
            }
            let comment =
                narrator.comment(ply, &lang.side(shown.position(), verdict.seat), verdict);
            Some(Comment { is_turning_point: self.turning_point() == Some(last), ..comment })
        });
        let moved = last.filter(|_| comment.is_none());
        view.notes.extend(moved.map(|last| tell_move(shown, last, lang, narrator.coords)));
        if let Some((error, verdict)) = self.error_in_view().filter(|_| branch.is_some()) {
            let [name, first] =
                [verdict.played_move(), shown.moves()[error]].map(|it| narrator.move_name(it));
            view.notes.push(if name == first {
                lang.on_played_line(error + 1, &name)
            } else {
                lang.on_better_line(error + 1, &first, &name)
            });
            let reason = verdict.reason.as_ref().filter(|_| name == first && comment.is_none());
            view.notes.extend(reason.map(|it| narrator.reason(it)));
        }
        let ending = if cursor.node() == record.end() { self.game() } else { shown };
        view.notes.extend(why_it_ended(ending, lang, narrator.coords));
        view.status = match review.map(Review::progress) {
            Some((judged, all)) if self.is_reviewing => lang.reviewing(judged, all),
            _ => turn_or_ending(shown, narrator),
        };

        let heading = match (branch, review) {
            (Some(_), _) => lang.branch(),
            (_, Some(_)) => lang.review(),
            _ => lang.analysis(),
        };
        let (values_heading, values) = live_values(cursor, view, narrator);
        let mut study = StudyView {
            heading,
            ply,
            branch,
            labels: (0..line.moves().len()).map(|ply| Some(verdict(ply)?.label)).collect(),
            comment,
            values_heading,
            values,
            review: review.map(|review| self.review_view(review)),
            ..StudyView::default()
        };
        self.add_annotations(cursor, view, &mut study, narrator);
        study
    }

    fn review_view(&self, review: &Review) -> ReviewView {
        let rules = self.game().rules();
        let graphed =
            self.setup.only_person().or(self.game().position().black()).unwrap_or(Seat::FIRST);
        let marks = |seat| SeatMarks {
            accuracy: review.accuracy(seat),
            errors: Label::ERRORS.map(|label| review.count(seat, label)),
        };
        ReviewView {
            left_book_at: review.left_book_at(),
            progress: review.progress(),
            graphed,
            graph: review.graph(graphed),
            turning_point: self.turning_point(),
            marks: rules.all_seats().filter(|_| review.is_complete()).map(marks).collect(),
        }
    }
}

/// Lists the live values, and writes them on the board.
fn live_values(
    cursor: &Cursor,
    view: &mut View,
    narrator: Narrator,
) -> (Option<String>, Vec<Candidate>) {
    let (lang, position) = (narrator.lang, cursor.shown().position());
    let Some(seat) = position.to_move().filter(|_| cursor.wants_values) else {
        return (None, Vec::new());
    };
    let side = lang.side(position, seat);
    let Some((analysis, _)) = &cursor.values else {
        return (Some(lang.values_for(&side)), Vec::new());
    };
    let lines = analysis.lines();
    for (rank, line) in lines.iter().enumerate() {
        // Several pieces may step to one point, so only the list can tell their values apart.
        if let Move::Place(point) = line.first()
            && let Some(spot) = view.board.spot_mut(point)
        {
            let (text, is_exact) =
                (values::brief(narrator.rules, line.value()), values::is_exact(line.value()));
            spot.tag = Some(Tag { text, rank, is_exact });
        }
    }
    view.board.mark(analysis.best().target(), Mark::Hint);
    let candidate = |line: &Line| Candidate {
        played: line.first(),
        name: narrator.move_name(line.first()),
        value: narrator.value(seat, line.value()),
        line: narrator.moves(line.replies()),
    };
    let heading = if lines.iter().all(|line| values::is_exact(line.value())) {
        lang.exact_values_for(&side)
    } else {
        lang.values_at_depth(&side, &analysis.depth_label())
    };
    (Some(heading), lines.iter().map(candidate).collect())
}

fn turn_or_ending(game: &Game, narrator: Narrator) -> String {
    match game.to_move() {
        Some(seat) => narrator.lang.to_move(&narrator.lang.side(game.position(), seat)),
        None => narrator.lang.ending(game).map(|(verdict, _)| verdict).unwrap_or_default(),
    }
}

fn exercise_view(exercises: &Exercises, view: &mut View, narrator: Narrator) -> StudyView {
    let (lang, game, (number, all)) = (narrator.lang, exercises.shown(), exercises.place());
    let start = exercises.present().game();
    let solver = start.to_move().unwrap_or(Seat::FIRST);
    let side = lang.side(start.position(), solver);
    for seat in &mut view.seats {
        seat.holder = if seat.seat == solver { lang.you() } else { lang.defender() };
    }
    let (heading, goal) = match exercises.present() {
        Exercise::Puzzle(puzzle) => {
            (lang.puzzle_title(puzzle.id(), puzzle.grade()), puzzle.goal(lang))
        }
        Exercise::Lesson(step) => return lesson_view(*step, exercises, view, narrator),
        Exercise::Line(_) => (lang.drill_title(), lang.drill_goal(&side)),
        Exercise::Problem(_) | Exercise::Position(_) => {
            (lang.problem_title(), lang.problem_goal(&side))
        }
        Exercise::Mistake(mistake) => {
            (lang.retry_title(), lang.find_better(&side, &narrator.move_name(mistake.played())))
        }
    };
    view.plies = lang.exercise_of(number, all);
    view.opening = None;
    view.moves.drain(..start.moves().len());
    view.notes.extend((!exercises.is_solved()).then_some(goal));
    view.status = lang.your_move(&side);
    match exercises.stage() {
        Stage::Asking => {}
        Stage::Judging(_) => view.status = lang.checking_move(),
        Stage::Judged(played, attempt) => {
            let (name, reason) = (narrator.move_name(*played), attempt.reason.as_ref());
            view.board.mark(reason.iter().flat_map(|why| why.points()), Mark::Reason);
            view.notes.push(match &attempt.ruling {
                Some(_) if attempt.outcome == Outcome::Solved => lang.that_solves_it(&name),
                Some(ruling) => format!("{name}: {}", ruling.tell(lang)),
                None if attempt.outcome == Outcome::Solved => lang.that_is_it(&name),
                None if attempt.outcome == Outcome::Right => lang.on_the_line(&name),
                None => lang.not_that(&name),
            });
            view.notes.extend(reason.map(|reason| narrator.reason(reason)));
            if matches!(attempt.outcome, Outcome::Right | Outcome::Solved) {
                let replies =
                    game.moves().len().saturating_sub(attempt.replies.len())..game.moves().len();
                view.notes.extend(replies.map(|ply| tell_move(game, ply, lang, narrator.coords)));
            } else {
                if reason.is_none_or(Reason::needs_line) {
                    view.notes.extend(narrator.sequel(*played, &attempt.replies));
                }
                if let Exercise::Line(drill) = exercises.present()
                    && let Some(right) = drill.next_move(game)
                {
                    view.board.mark(right.target(), Mark::Hint);
                    view.notes.push(lang.line_goes_on(&narrator.move_name(right)));
                }
                view.status = lang.try_again(&side);
            }
        }
    }
    view.is_over = exercises.is_solved();
    if view.is_over {
        view.status = if exercises.was_helped { lang.solved_with_help() } else { lang.solved() };
        view.notes.extend((exercises.next().is_none()).then(|| lang.last_exercise()));
        view.active = Some(solver);
    }
    // Until it is solved, a puzzle's themes would be a hint.
    if let Some(puzzle) = exercises.present().puzzle().filter(|_| view.is_over) {
        let themes: Vec<_> = puzzle.themes().iter().map(|theme| theme.name(lang)).collect();
        view.notes.push(lang.puzzle_themes(&themes.join(&lang.comma())));
    }
    view.notes.extend(exercises.rating.and_then(|it| {
        let (now, earlier) = (it.rating.points(), it.earlier?.points());
        Some(lang.puzzle_rating_moved(now, i32::from(now) - i32::from(earlier)))
    }));
    let (ply, labels) = (view.moves.len(), vec![None; view.moves.len()]);
    StudyView { heading, is_exercise: true, ply, labels, ..StudyView::default() }
}
