use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use sanban_app::coach::Focus;
use sanban_app::text::Lang;
use sanban_core::{Analysis, Engine, Game, Limits, Line, Opponent, Stop, Value};
use serde_json::{Value as Json, json};

use super::input::Input;
use super::options::SearchOptions;
use super::searching::{EngineOptions, FocusOptions, Verdict, move_names, value_text, watched};
use crate::look::align;

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Args)]
#[command(after_help = "Example: sanban analyze othello --moves f5d6c3 --lines 5 --time 3s")]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// How many of the best moves to show
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u16).range(1..))]
    lines: u16,
    /// Search this many plies ahead, however long it takes unless --time is given too
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    depth: Option<u8>,
    #[command(flatten)]
    focus: FocusOptions,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    engine: EngineOptions,
    /// Print JSON, one object a position
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, lang: Lang) -> Result<()> {
    // Any limit on depth also keeps an opening book from answering in the search's place.
    let limits =
        Limits::new().with_lines(options.lines.into()).with_depth(options.depth.unwrap_or(u8::MAX));
    let limits = options.search.apply(if options.depth.is_none() {
        limits.with_time(USUAL_TIME)
    } else {
        limits
    });
    let (mut engine, weights) = options.engine.engine(lang)?;
    let mut number = 0;
    options.input.for_each_record(lang, options.json, |record| {
        let game = record.game();
        super::weights::check(weights.as_ref(), game.rules(), lang)?;
        number += 1;
        let (position, lines) = (game.position(), limits.lines());
        let focus = options.focus.of(position, lang)?;
        let (analysis, seconds) = watched(number, game.rules(), lang, |progress| {
            let mut think = |position: &_, limits: &_, progress: &mut dyn FnMut(&Analysis)| {
                engine.think(position, Opponent::STRONGEST, limits, &Stop::new(), progress)
            };
            let Some(focus) = &focus else { return think(position, &limits, progress) };
            let all = match focus {
                Focus::Without(moves) => {
                    think(position, &limits.with_lines(lines + moves.len()), &mut |_| {})
                }
                Focus::Only(_) => {
                    let after =
                        limits.with_depth(limits.depth().map_or(u8::MAX, |depth| depth.max(2) - 1));
                    focus.search_each(position, &after, |position, limits| {
                        think(position, limits, &mut |_| {})
                    })
                }
            };
            focus.filter(&all?, lines)
        });
        let text = if options.json {
            json(game, analysis.as_ref(), seconds).to_string()
        } else {
            let gap = if number == 1 { "" } else { "\n" };
            format!("{gap}{}", text(game, analysis.as_ref(), seconds, lang))
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    })
}

/// A game that is over has no analysis, and so no lines.
fn json(game: &Game, analysis: Option<&Analysis>, seconds: f64) -> Json {
    let rules = game.rules();
    let describe = |line: &Line| {
        let (names, result) = (move_names(rules, line), Verdict::of(line.value()));
        let mut json = json!({"move": names.first(), "line": names, "result": result, "exact": result != Verdict::Unknown, "value": null});
        match line.value() {
            Value::Estimate(estimate) => {
                json["value"] = json!((f64::from(estimate) * 100.0).round() / 100.0)
            }
            Value::Margin(margin) => json["value"] = json!(margin),
            Value::Win(plies) | Value::Loss(plies) => json["plies"] = json!(plies),
            _ => {}
        }
        json
    };
    json!({
        "best": analysis.map(|analysis| rules.move_name(analysis.best())),
        "lines": analysis.iter().flat_map(|analysis| analysis.lines()).map(describe).collect::<Json>(),
        "book": Engine::book(game.position()).iter().map(describe).collect::<Json>(),
        "depth": analysis.map_or(0, Analysis::depth),
        "sureness": analysis.and_then(Analysis::sureness),
        "nodes": analysis.map_or(0, Analysis::nodes),
        "seconds": seconds,
    })
}

fn text(game: &Game, analysis: Option<&Analysis>, seconds: f64, lang: Lang) -> String {
    let (Some(analysis), Some(seat)) = (analysis, game.position().to_move()) else {
        return lang.game_is_over();
    };
    let (side, cost) =
        (lang.side(game.position(), seat), lang.search_cost(analysis.nodes(), seconds));
    let values: Vec<_> =
        analysis.lines().iter().map(|line| vec![value_text(line.value(), lang)]).collect();
    let mut text = lang.analysis_heading(&side, &analysis.depth_label(), &cost);
    for (value, line) in align(&values, 0).iter().zip(analysis.lines()) {
        text += &format!("\n  {value}  {}", move_names(game.rules(), line).join(" "));
    }
    let book_move = |line: &Line| {
        format!("{} {}", game.rules().move_name(line.moves()[0]), value_text(line.value(), lang))
    };
    let book: Vec<_> = Engine::book(game.position()).iter().map(book_move).collect();
    if !book.is_empty() {
        text += &format!("\n{}", lang.book_moves(&book.join(", ")));
    }
    text
}
