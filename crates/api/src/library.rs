//! The host's library of games: adding files, searching and exploring, opening and exporting.

use std::time::Duration;

use clap::ValueEnum;
use sanban_app::coach::{Opening, values};
use sanban_app::form::Form;
use sanban_app::page::{Picture, Problem};
use sanban_app::profile;
use sanban_app::record::{self, Wanted};
use sanban_app::session::Session;
use sanban_app::text::Lang;
use sanban_core::{Colour, Engine, Format, Game, GameKind, Limits, Move, Opponent, Position, Stop};
use sanban_library::{Error, Explored, Filter, GameId, Library, Origin, is_indexed, seat_of};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::insights::kept_review;
use crate::records::{MOST_FAULTS, ask_for_encoding, describe};
use crate::{Call, Home, Saved};

/// The games in one answer: to be listed, and to be exported.
const LISTED: usize = 50;
const EXPORTED: usize = 2000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Query {
    words: String,
    player: String,
    side: Option<Side>,
    /// The position that the games must have reached.
    board: Option<PositionAsked>,
    /// How many of the games to pass over. The latest come first.
    first: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PositionAsked {
    game: GameKind,
    form: Form,
    /// A position as text, unless the moves are from the usual start.
    start: Option<String>,
    moves: Vec<String>,
}

/// What is said of a file that is added.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Upload {
    /// The lengths of WTHOR's `.JOU` and `.TRN` files, which then come before it.
    lists: [usize; 2],
    encoding: Option<String>,
}

impl Query {
    fn filter(&self) -> Filter {
        let (words, player) = (self.words.clone(), self.player.clone());
        Filter { game: None, words, player, colour: self.side.map(Side::colour) }
    }

    fn game(&self, lang: Lang) -> Result<Option<Game>, String> {
        let Some(PositionAsked { game, form, start, moves }) = &self.board else { return Ok(None) };
        let rules = form.rules().rules(*game).map_err(|error| lang.rules_error(error))?;
        let wanted = Wanted { game: Some(*game), usual: form.rules(), ..Wanted::default() };
        let set_up = |text: &String| {
            let read = record::read(text.as_bytes(), &wanted, lang).next().and_then(Result::ok);
            read.map(|it| it.record.game().clone())
        };
        let mut game = (start.as_ref())
            .map_or(Some(Game::new(rules)), set_up)
            .filter(|game| is_indexed(game.rules()))
            .ok_or_else(|| lang.cannot_explore())?;
        for name in moves {
            game.overlook_foul();
            let played = game.rules().parse_move(name).and_then(|played| game.referee(played));
            played.map_err(|error| lang.move_error(error))?;
        }
        Ok(Some(game))
    }

    /// The games that have reached the query's [`game`](Self::game): how many, and some from `first` on.
    fn find(
        &self,
        library: &Library,
        game: Option<&Game>,
        most: usize,
    ) -> Result<(usize, Vec<GameId>), Error> {
        let found = library.find(&self.filter(), game.map(Game::position))?;
        Ok((found.len(), found.into_iter().rev().skip(self.first).take(most).collect()))
    }
}

pub(crate) fn search(call: &Call) -> Result<Json, Problem> {
    let (query, lang) = (call.read::<Query>()?, call.lang);
    let (library, game) = (call.home.library(lang)?, query.game(lang)?);
    let (total, found) = query.find(&library, game.as_ref(), LISTED).map_err(blame(lang))?;
    let listed = |id| {
        let mut listed = describe(id as usize, &library.outline(id)?, lang);
        listed["origin"] = json!(library.origin(id)?);
        Ok(listed)
    };
    let games = found.into_iter().map(listed).collect::<Result<Json, _>>().map_err(blame(lang))?;
    let explorer = game.map(|game| explorer(&library, &game, &query.filter(), lang));
    let explorer = explorer.transpose().map_err(blame(lang))?;
    Ok(json!({"total": total, "games": games, "explorer": explorer}))
}

fn explorer(library: &Library, game: &Game, filter: &Filter, lang: Lang) -> Result<Json, Error> {
    let (rules, profile) = (game.rules(), profile(game.rules().kind()));
    let explored = library.explore(game.position(), filter)?;
    let known = library.known_plies(game, filter)?;
    let moves = explored.rows().into_iter().map(|(played, tally, studies)| {
        json!({"move": rules.move_name(played), "tally": tally, "studies": studies})
    });
    let named = profile.openings.iter().filter(|_| (profile.names_openings)(rules));
    let openings = named.filter_map(|&(moves, english, japanese)| {
        let moves = Game::from_transcript(*rules, moves).ok()?.move_names();
        Some(json!({"name": if lang == Lang::Ja { japanese } else { english }, "moves": moves}))
    });
    Ok(json!({
        "picture": Picture::of_game(game), "moves": moves.collect::<Json>(), "columns": lang.explorer_headings(!explored.studied.is_empty()),
        "opening": Opening::of(game).map(|opening| opening.name(lang)), "openings": openings.collect::<Json>(),
        "novelty": lang.left_known_play(game, known),
    }))
}

/// The engine's values for the moves that [`search`] lists. They come apart, as they take longer.
pub(crate) fn values(call: &Call) -> Result<Json, Problem> {
    let (query, lang) = (call.read::<Query>()?, call.lang);
    let game = query.game(lang)?.ok_or(Problem::Unreadable)?;
    let library = call.home.library(lang)?;
    let explored = library.explore(game.position(), &query.filter()).map_err(blame(lang))?;
    let mut engine = call.rooms.engine(game.rules().kind())?;
    Ok(json!({"values": engine_values(&mut engine, game.position(), &explored)}))
}

pub(crate) fn export(call: &Call) -> Result<Json, Problem> {
    let (query, lang) = (call.read::<Query>()?, call.lang);
    let (library, game) = (call.home.library(lang)?, query.game(lang)?);
    let (total, found) = query.find(&library, game.as_ref(), EXPORTED).map_err(blame(lang))?;
    let content: Result<String, _> = found.iter().map(|&id| json_of(&library, id)).collect();
    let next = Some(query.first.saturating_add(found.len())).filter(|&next| next < total);
    Ok(json!({"content": content.map_err(blame(lang))?, "next": next}))
}

fn json_of(library: &Library, id: GameId) -> Result<String, Error> {
    Ok(String::from_utf8_lossy(&library.record(id)?.to_bytes(Format::Json)?).into_owned())
}

/// A record of the library's, to be put on the board.
pub enum Opened {
    /// It is, or has been opened as, this session.
    Saved(Saved),
    New(Box<Session>),
}

/// A game that has been reviewed for insights comes with its review.
pub fn open_record(
    home: &dyn Home,
    library: &Library,
    id: GameId,
    lang: Lang,
) -> Result<Opened, String> {
    let blame = blame(lang);
    library.origin(id).map_err(blame)?.ok_or_else(|| lang.no_such_number(id))?;
    if let Some(saved) = library.save_of(id).map_err(blame)?.and_then(|name| home.mirrored(&name)) {
        return Ok(Opened::Saved(saved));
    }
    let record = library.record(id).map_err(blame)?;
    let review = kept_review(library, &record).map_err(blame)?;
    let own_seat = seat_of(&record, &home.progress(lang).unwrap_or_default().own_names);
    let mut session = Session::study(record).with_own_seat(own_seat);
    if review.is_complete() {
        session = session.with_review(review);
    }
    let mistakes: Vec<_> = session.mistake_entries().collect();
    if !mistakes.is_empty() {
        home.change_progress(&|progress| mistakes.iter().for_each(|it| progress.note(it)), lang)?;
    }
    Ok(Opened::New(session.into()))
}

pub(crate) fn open(call: &Call, id: GameId) -> Result<Json, Problem> {
    match open_record(call.home, &call.home.library(call.lang)?, id, call.lang)? {
        Opened::Saved(saved) => crate::first_page::resume(call, &saved.id()),
        Opened::New(session) => call.enter(&session),
    }
}

/// Says why a record cannot be removed, if it cannot.
pub fn check_removable(library: &Library, id: GameId, lang: Lang) -> Result<(), String> {
    match library.origin(id).map_err(blame(lang))? {
        Some(Origin::Imported) => Ok(()),
        Some(Origin::Played | Origin::Study) => Err(lang.goes_with_its_save(id)),
        None => Err(lang.no_such_number(id)),
    }
}

/// Gives the game back, for the page to add again if that was a slip.
pub(crate) fn remove(call: &Call, id: GameId) -> Result<Json, Problem> {
    let mut library = call.home.library(call.lang)?;
    check_removable(&library, id, call.lang)?;
    let content = json_of(&library, id).map_err(blame(call.lang))?;
    library.remove(id).map_err(blame(call.lang))?;
    Ok(json!({"content": content}))
}

/// Tells the host's names, after taking any new ones.
pub(crate) fn own_names(call: &Call) -> Result<Json, Problem> {
    if call.body.is_some() {
        let names = sanban_rules::one_line(&String::from_utf8_lossy(call.bytes()));
        call.home.change_progress(&|it| it.own_names.clone_from(&names), call.lang)?;
    }
    Ok(json!({"names": call.home.progress(call.lang)?.own_names}))
}

pub(crate) fn add(call: &Call) -> Result<Json, Problem> {
    let (body, upload, lang) = (call.bytes(), call.reading::<Upload>()?, call.lang);
    let (players, rest) = body.split_at_checked(upload.lists[0]).ok_or(Problem::Unreadable)?;
    let (tournaments, file) = rest.split_at_checked(upload.lists[1]).ok_or(Problem::Unreadable)?;
    let encoding = upload.encoding.clone().filter(|name| !name.is_empty());
    let wanted =
        Wanted { name_files: [players.into(), tournaments.into()], encoding, ..Wanted::default() };
    if upload.encoding.is_none()
        && let Some(question) = ask_for_encoding(file, &wanted, lang)
    {
        return Ok(question);
    }
    let (mut library, mut faults, mut remarks) = (call.home.library(lang)?, Vec::new(), Vec::new());
    let mut import = library.import();
    for game in record::read(file, &wanted, lang) {
        match game {
            Ok(game) => {
                remarks.extend(game.warnings);
                import.add(game.record).map_err(blame(lang))?;
            }
            Err(unread) => faults.push(unread.cause),
        }
        faults.truncate(MOST_FAULTS);
        remarks.truncate(MOST_FAULTS);
    }
    // What is not added matters more than a remark on what is.
    let warnings: Vec<_> = faults.into_iter().chain(remarks).take(MOST_FAULTS).collect();
    Ok(json!({"count": import.finish().map_err(blame(lang))?, "warnings": warnings}))
}

/// [`trouble`], for `map_err`.
pub(crate) fn blame(lang: Lang) -> impl Fn(Error) -> String + Copy {
    move |error| trouble(&error, lang)
}

pub fn trouble(error: &Error, lang: Lang) -> String {
    lang.library_unusable(&match error {
        Error::Newer { found, known } => lang.newer_save((*found).into(), (*known).into()),
        Error::Record(error) => lang.record_error(error),
        Error::Database(error) => error.to_string(),
    })
}

/// What a short search makes of each of [`Explored::rows`], for the side to move. A poor one may have no value.
pub fn engine_values(
    engine: &mut Engine,
    position: &Position,
    explored: &Explored,
) -> Vec<Option<String>> {
    let moves: Vec<Move> = explored.rows().into_iter().map(|(played, ..)| played).collect();
    let limits = Limits::new().with_lines(12).with_time(Duration::from_millis(250));
    let think = || engine.think(position, Opponent::STRONGEST, &limits, &Stop::new(), &mut |_| {});
    let analysis = (!moves.is_empty()).then(think).flatten();
    let value = |&played: &Move| {
        let mut lines = analysis.iter().flat_map(|analysis| analysis.lines());
        let line = lines.find(|line| position.are_mirror_images(line.moves()[0], played))?;
        Some(values::brief(position.rules(), line.value()))
    };
    moves.iter().map(value).collect()
}

/// A colour, as a filter names it.
#[derive(Clone, Copy, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Black,
    White,
}

impl Side {
    pub const fn colour(self) -> Colour {
        match self {
            Self::Black => Colour::BLACK,
            Self::White => Colour::WHITE,
        }
    }
}
