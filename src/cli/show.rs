use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use sanban_app::record::State;
use sanban_app::session::{Session, why_it_ended};
use sanban_app::setup::{Setup, Style};
use sanban_app::text::Lang;

use super::front_end::LookOptions;
use super::input::Input;
use crate::line;
use crate::native::Settings;

#[derive(Args)]
#[command(after_help = "Example: sanban show othello --moves f5d6c3")]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Print JSON, one state a game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    look: LookOptions,
}

pub fn run(options: &Options, settings: &Settings, lang: Lang) -> Result<()> {
    let console = options.look.console(Style::default(), settings, lang, options.json);
    let mut is_first = true;
    options.input.for_each_record(lang, options.json, |record| {
        let game = record.game().clone();
        if options.json {
            return Ok(writeln!(io::stdout(), "{}", State::of(&game).to_json())?);
        }
        let (rules, reason) = (*game.rules(), why_it_ended(&game, lang, console.coords));
        let turn = game.to_move().map(|seat| lang.to_move(&lang.side(game.position(), seat)));
        let session = Session::new(game, Setup::for_people(&rules));
        let view = session.view(lang, console.coords, Instant::now());
        let gap = if std::mem::take(&mut is_first) { "" } else { "\n" };
        console.narrate(&format!("{gap}{}", lang.heading(&view.title, &view.rule)))?;
        if lang.record_players(&record).is_some() || record.event().is_some() {
            console.narrate(&lang.record_summary(&record))?;
        }
        line::print_view(&console, &view)?;
        let comment = record.comment(record.game().moves().len());
        comment.into_iter().flat_map(str::lines).try_for_each(|line| console.narrate(line))?;
        reason.map_or(Ok(()), |reason| console.narrate(&reason))?;
        Ok(console.narrate(&turn.unwrap_or(view.status))?)
    })
}
