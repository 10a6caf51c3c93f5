use std::io::{self, Write};

use clap::Args;
use sanban_app::bench::{self, Measurement};
use sanban_app::text::Lang;
use sanban_core::Engine;
use serde_json::json;

use crate::look::align;

#[derive(Args)]
#[command(after_help = "Example: sanban bench --json")]
pub struct Options {
    /// Print JSON: one object, with the totals and each part
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, lang: Lang) -> anyhow::Result<()> {
    let parts = bench::SUITES.iter().map(|suite| Ok((suite, suite.measure()?)));
    let parts = parts.collect::<anyhow::Result<Vec<_>>>()?;
    let total = parts.iter().fold(Measurement::default(), |sum, &(_, part)| sum.plus(part));

    let text = if options.json {
        let numbers = |part: Measurement| json!({"nodes": part.nodes, "seconds": part.seconds, "nodes_per_second": part.speed()});
        let describe = |&(suite, part): &(&bench::Suite, Measurement)| {
            let mut json = numbers(part);
            json["game"] = json!(suite.game);
            json["stage"] = json!(if suite.depth.is_some() { "midgame" } else { "endgame" });
            json
        };
        let mut json = numbers(total);
        json["simd"] = json!(Engine::instruction_set());
        json["parts"] = parts.iter().map(describe).collect();
        json.to_string()
    } else {
        let row = |name, part: Measurement| {
            vec![
                name,
                part.nodes.to_string(),
                format!("{:.2}", part.seconds),
                part.speed().to_string(),
            ]
        };
        let mut rows = vec![lang.bench_heading().split('|').map(str::to_owned).collect()];
        for (suite, part) in parts {
            let game = lang.game_name(suite.game);
            let name = if suite.depth.is_some() {
                lang.bench_midgame(&game)
            } else {
                lang.bench_endgame(&game)
            };
            rows.push(row(name, part));
        }
        rows.push(row(lang.bench_total(), total));
        format!("{}\n{}", align(&rows, 1).join("\n"), lang.bench_simd(Engine::instruction_set()))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
