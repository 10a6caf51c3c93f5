//! `sanban insights`: what many games say about one player.

use std::io::{self, Write};

use anyhow::{Error, Result};
use clap::Args;
use sanban_api::insights::{Dossier, LATEST};
use sanban_app::coach::insights::{ENOUGH_GAMES, Insights};
use sanban_app::page::insights::{Plot, Report, Table};
use sanban_app::setup::Style;
use sanban_app::text::Lang;
use sanban_core::{Colour, Engine, GameKind, Stop};
use serde_json::{Value as Json, json};

use super::front_end::{FrontEnd, FrontOptions};
use super::interrupt::Interrupt;
use super::review::progress_bar;
use super::rules::game;
use crate::look::{Look, align};

/// In columns.
const PLOT_WIDTH: usize = 50;
const BAR_WIDTH: f32 = 20.0;

#[derive(Args)]
#[command(after_help = "Examples:
  sanban insights othello
  sanban insights othello --by 'Urano Takeshi' --last 20")]
pub struct Options {
    /// The game
    #[arg(ignore_case = true, value_parser = game())]
    game: GameKind,
    /// A player in the library, or several names set apart by ; (default: your own games)
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
    /// Review only this many of the latest games
    #[arg(long, value_name = "N", default_value_t = LATEST)]
    last: usize,
    /// Then start on the one thing to practise
    #[arg(long, alias = "practice", conflicts_with = "json")]
    practise: bool,
    #[command(flatten)]
    pub front: FrontOptions,
}

pub fn run(options: &Options, front: FrontEnd) -> Result<()> {
    let (lang, console, by) = (front.lang, front.console(Style::default()), options.by.as_deref());
    let dossier = Dossier::open(&front.store, options.game, by, options.last, lang);
    let mut dossier = dossier.map_err(Error::msg)?;
    // The front end that follows has its own way with signals.
    let stop = Stop::new();
    let interrupt = (!options.practise).then(|| Interrupt::watch(&stop));
    review_all(&mut dossier, &stop, lang).map_err(Error::msg)?;
    let insights = dossier.insights();
    let report = dossier.report(&insights);
    let text = if console.is_json {
        json(&dossier, &insights, &report, options.game).to_string()
    } else {
        text(&report, options.practise, console.look, lang)
    };
    writeln!(io::stdout(), "{text}")?;
    interrupt.into_iter().for_each(Interrupt::pass_on);
    let Some(advice) = report.advice.filter(|_| options.practise) else { return Ok(()) };
    front.open_new(advice.start.session(&dossier.progress, lang).map_err(Error::msg)?)
}

fn review_all(dossier: &mut Dossier, stop: &Stop, lang: Lang) -> Result<(), String> {
    let (mut engine, bar) = (Engine::new(), progress_bar(dossier.count().1, lang));
    while let Some(mut review) = dossier.next().map(|(_, it)| it.clone()).filter(|_| !stop.is_set())
    {
        bar.set_position(dossier.count().0 as u64);
        review.complete(None, &mut engine, stop, &mut |_, _| bar.tick());
        dossier.keep(&review)?;
        if !review.is_complete() {
            break;
        }
    }
    bar.finish_and_clear();
    Ok(())
}

fn text(report: &Report, is_starting: bool, look: Look, lang: Lang) -> String {
    let mut parts = vec![format!("{}\n{}", report.title, report.summary.join("\n"))];
    let plot = |it: &Plot| format!("{} ({})\n  {}", it.title, it.figure, sparks(it, look));
    parts.extend(report.plots.iter().map(plot));
    parts.extend(report.tables.iter().map(|table| bars(table, look)));
    parts.extend(report.advice.iter().map(|advice| {
        let how =
            if is_starting { advice.label.clone() } else { lang.practise_with(&advice.label) };
        format!("{}\n  {}\n  {how}", advice.title, advice.text)
    }));
    parts.join("\n\n")
}

/// A column for each game, or for the mean of a few.
fn sparks(Plot { points, range: [low, high], .. }: &Plot, look: Look) -> String {
    let heights: Vec<char> = look.either("▁▂▃▄▅▆▇█", "_.-=+*#@").chars().collect();
    let column = |points: &[(usize, f32)]| {
        let mean = points.iter().map(|(_, value)| value).sum::<f32>() / points.len() as f32;
        heights[((mean - low) / (high - low) * (heights.len() - 1) as f32).round() as usize]
    };
    points.chunks(points.len().div_ceil(PLOT_WIDTH)).map(column).collect()
}

fn bars(table: &Table, look: Look) -> String {
    let rows = table.rows.iter().map(|row| {
        let (mut bar, mut reach) = (Vec::new(), 0.0);
        for (share, shade) in row.bar.iter().zip(look.either("█▒░", "#=.").chars()) {
            reach += share * BAR_WIDTH;
            bar.resize(bar.len().max(reach.round() as usize), shade);
        }
        let bar = String::from_iter(bar);
        vec![row.label.clone(), format!("{bar:0$}", BAR_WIDTH as usize), row.figure.clone()]
    });
    let lines = align(&rows.collect::<Vec<_>>(), 2).into_iter().zip(&table.rows);
    lines.fold(table.title.clone(), |text, (line, row)| format!("{text}\n  {line}  {}", row.detail))
}

fn json(dossier: &Dossier, insights: &Insights, report: &Report, game: GameKind) -> Json {
    let with = |mut row: Json, key: &str, value: &str| {
        row[key] = value.into();
        row
    };
    let side = |colour: Colour| if colour == Colour::BLACK { "black" } else { "white" };
    let trend = dossier.games.iter().zip(&insights.accuracies).zip(&insights.levels);
    let trend = trend.map(|(((played, _), accuracy), level)| {
        let accuracy = accuracy.map(|it| (f64::from(it) * 10.0).round() / 10.0);
        json!({"number": played.id, "date": played.record.date(), "accuracy": accuracy, "level": level})
    });
    let phases =
        ["opening", "middle", "ending"].into_iter().zip(insights.phases).map(|(name, it)| {
            let loss = (f64::from(it.loss) * 1000.0).round() / 1000.0;
            json!({"phase": name, "moves": it.moves, "loss": loss, "mistakes": it.mistakes})
        });
    let colours = [Colour::BLACK, Colour::WHITE].into_iter().zip(insights.colours);
    let openings = insights.openings.iter().map(|&(opening, colour, results)| {
        with(with(json!(results), "opening", &opening.name(Lang::En)), "colour", side(colour))
    });
    json!({
        "game": game, "games": dossier.games.len(), "reviewed": insights.reviewed,
        "enough": insights.reviewed >= ENOUGH_GAMES, "summary": report.summary.join(" "),
        "trend": trend.collect::<Json>(), "phases": phases.collect::<Json>(),
        "colours": colours.map(|(colour, it)| with(json!(it), "colour", side(colour))).collect::<Json>(),
        "openings": openings.collect::<Json>(), "mistakes": insights.habits,
        "practise": report.advice.as_ref().map(|it| with(json!(it.start), "text", &it.text)),
    })
}
