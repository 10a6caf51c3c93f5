//! One player's games from the library, with the reviews that insights are drawn from.

use std::cmp::Ordering;

use sanban_app::coach::insights::{Insights, Outing};
use sanban_app::coach::{Finding, Progress, Review, Score, Task};
use sanban_app::page::Problem;
use sanban_app::page::insights::Report;
use sanban_app::session::{Job, Reply, Work};
use sanban_app::text::{Lang, quoted};
use sanban_core::{GameKind, Record};
use sanban_library::{Career, Error, Library, Played, Whose};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::library::blame;
use crate::records::describe;
use crate::{Call, Home};

/// How many of the latest games are reviewed, unless another number is asked for: some minutes' work.
pub const LATEST: usize = 100;

pub struct Dossier {
    library: Library,
    pub progress: Progress,
    game: GameKind,
    /// As the records spell it, unless the games are the person's own.
    name: Option<String>,
    /// The earliest first. The latest have a review, which may be far from complete.
    pub games: Vec<(Played, Option<Review>)>,
    lang: Lang,
}

impl Dossier {
    /// Of the player named `by`, or else of the person.
    pub fn open(
        home: &dyn Home,
        game: GameKind,
        by: Option<&str>,
        latest: usize,
        lang: Lang,
    ) -> Result<Self, String> {
        let (library, progress) = (home.library(lang)?, home.progress(lang)?);

        let whose = by.map_or(Whose::Own(&progress.own_names), Whose::Named);
        let played = match library.career(game, whose).map_err(blame(lang))? {
            Career::Games(played) => played,
            Career::Ambiguous(names) => {
                let names: Vec<_> = names.iter().map(|name| quoted(name)).collect();
                return Err(lang.which_player(&names.join("; ")));
            }
        };
        let spelt = played.last().and_then(|it| it.record.name(it.seat));
        let name = by.map(|by| spelt.unwrap_or(by).to_owned());
        let (mut games, first) = (Vec::new(), played.len().saturating_sub(latest));
        for (index, played) in played.into_iter().enumerate() {
            let review = (index >= first).then(|| review_of(home, &library, &played, lang));
            games.push((played, review.transpose().map_err(blame(lang))?));
        }
        Ok(Self { library, progress, game, name, games, lang })
    }

    /// The reviews that are complete, and all that are wanted.
    pub fn count(&self) -> (usize, usize) {
        let reviews = self.games.iter().flat_map(|(_, review)| review);
        (reviews.clone().filter(|review| review.is_complete()).count(), reviews.count())
    }

    /// The latest game whose review is not complete.
    pub fn next(&self) -> Option<(&Played, &Review)> {
        let reviews =
            self.games.iter().filter_map(|(played, review)| Some((played, review.as_ref()?)));
        reviews.rev().find(|(_, review)| !review.is_complete())
    }

    /// Stores a review, whole or not, for every game that has its moves.
    pub fn keep(&mut self, review: &Review) -> Result<(), String> {
        for (played, kept) in &mut self.games {
            if let Some(kept) = kept
                && kept.game() == review.game()
                && kept.set_moves() == review.set_moves()
            {
                keep(&self.library, &played.record, review).map_err(blame(self.lang))?;
                kept.clone_from(review);
            }
        }
        Ok(())
    }

    pub fn report(&self, insights: &Insights) -> Report {
        Report::of(insights, self.game, self.name.as_deref(), &self.progress, self.lang)
    }

    pub fn insights(&self) -> Insights {
        let outing = |(played, review): &(Played, Option<Review>)| Outing {
            game: played.record.game().clone(),
            seat: played.seat,
            score: played.result().map(|result| match result {
                Ordering::Greater => Score::Win,
                Ordering::Equal => Score::Draw,
                Ordering::Less => Score::Loss,
            }),
            rated: (played.save.as_deref())
                .filter(|_| played.is_claimed)
                .and_then(|save| self.progress.result(save.split('.').next()?).cloned()),
            review: review.clone().filter(Review::is_complete),
        };
        Insights::of(self.game, &self.games.iter().map(outing).collect::<Vec<_>>())
    }
}

/// One that the person has had made on the board is taken over, and so is not made again.
fn review_of(
    home: &dyn Home,
    library: &Library,
    played: &Played,
    lang: Lang,
) -> Result<Review, Error> {
    let record = &played.record;
    let kept = kept_review(library, record)?;
    let saved = || {
        let session = home.outline(&home.mirrored(played.save.as_deref()?)?, lang).ok()?;
        session.review().filter(|it| it.is_complete() && it.game() == record.game()).cloned()
    };
    match (!kept.is_complete()).then(saved).flatten() {
        Some(review) => keep(library, record, &review).map(|()| review),
        None => Ok(kept),
    }
}

/// Verdicts that cannot be read are made again.
pub(crate) fn kept_review(library: &Library, record: &Record) -> Result<Review, Error> {
    let verdicts = library.review(record)?.and_then(|json| serde_json::from_str(&json).ok());
    Ok(Review::restored(record, verdicts.unwrap_or_default()))
}

fn keep(library: &Library, record: &Record, review: &Review) -> Result<(), Error> {
    library.keep_review(record, &serde_json::to_string(&review.saved()).unwrap_or_default())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Query {
    game: GameKind,
    /// Empty for the host's own games.
    by: String,
    /// Whether the reviews are to go on. The page keeps asking for as long as they are.
    review: bool,
}

pub(crate) fn answer(call: &Call) -> Result<Json, Problem> {
    let (query, lang) = (call.read::<Query>()?, call.lang);
    let by = Some(query.by.trim()).filter(|by| !by.is_empty());
    let mut dossier = Dossier::open(call.home, query.game, by, LATEST, lang)?;
    while query.review && take_verdicts(call, &mut dossier)? {}
    if !query.review || dossier.next().is_none() {
        call.rooms.work(query.game, None)?;
    }
    let report = dossier.report(&dossier.insights());
    let reviewed = dossier.games.iter().enumerate().filter(|(_, (_, review))| review.is_some());
    let games = reviewed
        .map(|(index, (it, _))| (index.to_string(), describe(it.id as usize, &it.record, lang)));
    Ok(json!({"report": report, "progress": dossier.count(), "games": games.collect::<Json>()}))
}

/// Has the next game worked on, stores what has been found so far, and tells if that was all of it.
fn take_verdicts(call: &Call, dossier: &mut Dossier) -> Result<bool, Problem> {
    let Some((played, known)) = dossier.next() else { return Ok(false) };
    let (work, mut review) = (Work::Coach(Task::Review(known.clone())), known.clone());
    for answer in call.rooms.work(dossier.game, Some(Job { revision: played.id.into(), work }))? {
        match answer.reply {
            Reply::Coach(Finding::Verdict(ply, verdict)) => review.add(ply, *verdict),
            Reply::Coach(Finding::Failed(cause)) => {
                call.rooms.work(dossier.game, None)?;
                return Err(Problem::Invalid(call.lang.coach_failed(&cause)));
            }
            Reply::Coach(_) | Reply::Move(_) => {}
        }
    }
    if review != *known {
        dossier.keep(&review)?;
    }
    Ok(review.is_complete())
}
