//! `sanban explore`: what the library's games played from a position.

use std::io::{self, Write};

use anyhow::{Error, Result, bail};
use clap::Args;
use sanban_api::Home;
use sanban_api::library::{Side, engine_values, trouble};
use sanban_app::text::Lang;
use sanban_core::{Engine, Game};
use sanban_library::{Explored, Filter, Tally, is_indexed};
use serde_json::{Value as Json, json};

use super::input::Input;
use crate::look::explorer_lines;
use crate::native::Store;

#[derive(Args)]
#[command(after_help = "Example: sanban explore othello --moves f5d6 --by urano --as black")]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Only games in which the player of --by had this colour
    #[arg(long = "as", value_name = "COLOUR", requires = "by", ignore_case = true)]
    side: Option<Side>,
    /// Print JSON, one object a position
    #[arg(long)]
    json: bool,
}

pub fn run(mut options: Options, store: &Store, lang: Lang) -> Result<()> {
    // Here it chooses among the library's games, and not among the input's.
    let player = options.input.picking.by.take().unwrap_or_default();
    let filter = Filter { player, colour: options.side.map(Side::colour), ..Filter::default() };
    let (library, mut gap) = (store.library(lang).map_err(Error::msg)?, "");
    let blame = |error| Error::msg(trouble(&error, lang));
    options.input.for_each_record(lang, options.json, |record| {
        let game = record.game();
        if !is_indexed(game.rules()) {
            bail!(lang.cannot_explore());
        }
        let explored = library.explore(game.position(), &filter).map_err(blame)?;
        let known = library.known_plies(game, &filter).map_err(blame)?;
        let text = if options.json {
            json(game, &explored, known).to_string()
        } else {
            format!("{}{}", std::mem::replace(&mut gap, "\n"), text(game, &explored, known, lang))
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    })
}

fn json(game: &Game, explored: &Explored, known: Option<usize>) -> Json {
    let row = |(played, tally): &(_, Tally)| {
        let mut row = json!(tally);
        row["move"] = game.rules().move_name(*played).into();
        row
    };
    let mut json = json!(explored.all);
    (json["moves"], json["known_plies"]) = (explored.moves.iter().map(row).collect(), json!(known));
    let studied =
        |&(played, records)| json!({"move": game.rules().move_name(played), "records": records});
    json["studied"] = explored.studied.iter().map(studied).collect();
    json
}

fn text(game: &Game, explored: &Explored, known: Option<usize>, lang: Lang) -> String {
    let values = engine_values(&mut Engine::new(), game.position(), explored);
    let mut lines = vec![lang.games_here(explored.all.games)];
    lines.extend(lang.left_known_play(game, known));
    lines.extend(explorer_lines(explored, &values, game.rules(), lang));
    lines.join("\n")
}
