//! What the host's first page offers: the games, the presets, and what can be gone on with.

use clap::ValueEnum;
use sanban_app::form;
use sanban_app::page::{Picture, Problem, code_of};
use sanban_app::room::SavedRoom;
use sanban_app::session::Session;
use sanban_app::setup::Preset;
use sanban_core::GameKind;
use serde_json::{Value as Json, json};

use crate::{Call, Folder, Saved};

/// The saved games that are read and sent at a time.
const BATCH: usize = 30;

pub fn describe(&Call { home, rooms, lang, .. }: &Call) -> Json {
    let game = |&game: &GameKind| {
        json!({
            "game": game, "title": lang.game_name(game), "pitch": lang.pitch(game),
            "picture": Picture::of_game(&form::miniature(game)),
        })
    };
    let preset = |&preset: &Preset| {
        let (title, in_the_terminal) = preset.label(lang);
        let about = match preset {
            Preset::Classic => lang.classic_on_the_page(),
            Preset::Greedy => lang.greedy_on_the_page(),
            Preset::Party => lang.party_on_the_page(),
            Preset::Retro => in_the_terminal,
            Preset::Short => lang.short_on_the_page(),
        };
        json!({"preset": code_of(&preset), "game": preset.game(), "title": title, "about": about})
    };
    let room = |room: &SavedRoom| {
        let session = match room.saved_as() {
            Some(name) => Folder::KEPT.into_iter().find_map(|folder| {
                let saved = Saved { folder, name: name.to_owned(), written: Default::default() };
                home.outline(&saved, lang).ok()
            }),
            None => room.game.held(Default::default, lang).ok(),
        };
        let game = session.as_ref().map(Session::game);
        json!({
            "room": room.token, "title": game.map(|game| lang.game_name(game.rules().kind())),
            "plies": game.filter(|game| !game.moves().is_empty()).map(|game| lang.plies_played(game)),
            "about": lang.people_in_room(room.members.count()), "picture": game.map(Picture::of_game),
        })
    };
    let due = home.progress(lang).map_or(0, |progress| progress.due(None).len());
    json!({
        "games": GameKind::ALL.iter().map(game).collect::<Vec<_>>(),
        "presets": Preset::value_variants().iter().map(preset).collect::<Vec<_>>(),
        "due": Some(due).filter(|&due| due > 0).map(|due| lang.due_today(due)),
        "party": form::for_a_party().0,
        "rooms": rooms.shared().iter().map(room).collect::<Vec<_>>(),
    })
}

/// Some of a folder's saved sessions, from the one with index `first`, and how many there are.
pub fn list(call: &Call, folder: Folder, first: usize) -> Json {
    let all = listed(call, folder);
    let saves: Vec<_> = all.iter().skip(first).take(BATCH).map(|it| tile(call, it)).collect();
    json!({"saves": saves, "total": all.len()})
}

pub fn resume(call: &Call, id: &str) -> Result<Json, Problem> {
    let saved = find(call, &Folder::KEPT, id)?;
    if call.home.outline(&saved, call.lang)?.has_outside_player() {
        return Err(Problem::BuiltInOnly);
    }
    Ok(json!({"room": call.rooms.resume(&saved)?}))
}

pub fn delete(call: &Call, id: &str) -> Result<Json, Problem> {
    call.rooms.delete(&find(call, &Folder::KEPT, id)?, call.lang).map(|()| json!({}))
}

pub fn restore(call: &Call, id: &str) -> Result<Json, Problem> {
    let saved = find(call, &[Folder::Deleted], id)?;
    call.home.restore(&saved, call.lang)?;
    Ok(json!({}))
}

/// A game that friends are playing is listed as their room.
fn listed(call: &Call, folder: Folder) -> Vec<Saved> {
    let mut saves = call.home.saves(folder);
    if folder == Folder::Unfinished {
        for name in call.rooms.shared().iter().filter_map(SavedRoom::saved_as) {
            saves.retain(|saved| saved.name != name);
        }
    }
    saves
}

fn find(call: &Call, folders: &[Folder], id: &str) -> Result<Saved, Problem> {
    let mut saves = folders.iter().flat_map(|&folder| listed(call, folder));
    saves.find(|saved| saved.id() == id).ok_or(Problem::GameAway)
}

fn tile(&Call { home, lang, .. }: &Call, saved: &Saved) -> Json {
    let (id, age) = (saved.id(), lang.ago(home.now().saturating_sub(saved.written)));
    let Ok(session) = home.outline(saved, lang) else {
        return json!({"save": id, "about": lang.unreadable_save(), "age": age});
    };
    let about = session
        .has_outside_player()
        .then(|| lang.terminal_only())
        .or_else(|| session.players(lang));
    json!({
        "save": id, "title": lang.game_name(session.game().rules().kind()), "about": about,
        "plies": session.stage(lang), "age": age, "picture": Picture::of_game(session.game()),
    })
}
