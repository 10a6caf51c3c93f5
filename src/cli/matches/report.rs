//! The summing-up of a match, for people and as JSON.

use std::time::Duration;

use sanban_app::text::{Lang, quoted};
use sanban_arena::matches::{Cause, Header, PlayerEntry};
use sanban_arena::statistics::{Rating, Score, Sprt, Standing, Tally, Verdict};
use serde_json::{Value, json};

use crate::look::align;

/// With more players than this, the cross table is left to the JSON.
const WIDEST_CROSS_TABLE: usize = 12;

pub struct Report<'a> {
    pub header: &'a Header,
    pub tally: &'a Tally,
    pub sprt: Option<Sprt>,
}

impl Report<'_> {
    /// The first player's result, and beside it everybody's. An open end of an interval is null.
    pub fn to_json(&self) -> Value {
        let player = |(entry, standing): (&PlayerEntry, &Standing)| {
            let mut player = self.result_json(standing);
            player["name"] = json!(entry.name);
            player["against"] = json!(standing.against);
            player["forfeits"] = json!(standing.forfeits);
            player["cpu_seconds"] = json!((standing.cpu_seconds * 1e3).round() / 1e3);
            player
        };
        let mut report = self.result_json(&self.tally.players[0]);
        report["games"] = json!(self.tally.games);
        report["seed"] = json!(self.header.seed);
        report["players"] = self.players().map(player).collect();
        report["distinct_rounds"] = json!(self.tally.repeats.distinct());
        if self.tally.is_head_to_head() {
            report["pairs"] = json!(self.tally.pairs);
            report["distinct_pairs"] = json!(self.tally.repeats.distinct());
        }
        if let Some(test) = self.sprt {
            let (lower, upper) = test.bounds();
            let accepted = test.verdict(&self.tally.distinct_pairs).map(|verdict| match verdict {
                Verdict::Elo0 => "elo0",
                Verdict::Elo1 => "elo1",
            });
            report["sprt"] = json!({
                "elo0": test.elo0, "elo1": test.elo1, "lower": lower, "upper": upper,
                "llr": test.log_likelihood_ratio(&self.tally.distinct_pairs), "accepted": accepted,
            });
        }
        report
    }

    fn result_json(&self, standing: &Standing) -> Value {
        let (Score { wins, draws, losses }, rating) = (standing.total, self.tally.rating(standing));
        json!({
            "wins": wins, "draws": draws, "losses": losses,
            "score": standing.score(),
            "elo": rating.map(|rating| rating.elo),
            "elo_low": rating.map(|rating| rating.low),
            "elo_high": rating.map(|rating| rating.high),
        })
    }

    pub fn to_text(&self, lang: Lang) -> String {
        let sections = [
            vec![self.title(lang)],
            self.standings(lang),
            self.cross_table(lang),
            self.forfeits(lang),
            self.conclusion(lang),
        ];
        let sections = sections.iter().filter(|lines| !lines.is_empty());
        sections.map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
    }

    fn players(&self) -> impl Iterator<Item = (&PlayerEntry, &Standing)> {
        self.header.players.iter().zip(&self.tally.players)
    }

    fn title(&self, lang: Lang) -> String {
        let Header { game, rules, seed, .. } = self.header;
        let mut words = vec![lang.game_name(*game)];
        words.extend(rules.size.map(|size| format!("{size}x{size}")));
        words.extend(rules.rule.map(|rule| lang.rule_name(rule)));
        words.extend(rules.win.map(|win| lang.in_a_row(win)));
        words.extend(rules.teams.map(|teams| lang.in_teams(teams)));
        words.extend(lang.start_name(&self.header.rules()));
        lang.match_title(&words.join(" "), self.tally.games, *seed)
    }

    fn standings(&self, lang: Lang) -> Vec<String> {
        let mut rows = vec![lang.standings_heading().split('|').map(str::to_owned).collect()];
        for (number, (entry, standing)) in (1..).zip(self.players()) {
            let mut row = vec![format!("{number} {}", quoted(&entry.name)), limits(entry, lang)];
            let Score { wins, draws, losses } = standing.total;
            row.extend([wins, draws, losses].map(|count| count.to_string()));
            row.extend(self.tally.rating(standing).map_or_else(Default::default, |rating| {
                let score = format!("{:.1}%", 100.0 * standing.score().unwrap_or_default());
                [score, elo(rating.elo), interval(rating, lang)]
            }));
            row.push(lang.cpu_seconds(standing.cpu_seconds));
            rows.push(row);
        }
        align(&rows, 2)
    }

    fn cross_table(&self, lang: Lang) -> Vec<String> {
        let count = self.header.players.len();
        if count > WIDEST_CROSS_TABLE {
            return Vec::new();
        }
        let numbers = (1..=count).map(|number| number.to_string());
        let mut rows = vec![[lang.cross_table_heading()].into_iter().chain(numbers).collect()];
        for (number, (entry, standing)) in (1..).zip(self.players()) {
            let mut row = vec![format!("{number} {}", quoted(&entry.name))];
            row.extend(standing.against.iter().map(|score| match score.games() {
                0 => "-".to_owned(),
                _ => format!("{}-{}-{}", score.wins, score.draws, score.losses),
            }));
            rows.push(row);
        }
        align(&rows, 1)
    }

    fn forfeits(&self, lang: Lang) -> Vec<String> {
        let offenders = (1..).zip(&self.tally.players).filter(|(_, p)| !p.forfeits.is_empty());
        let describe = |(number, standing): (usize, &Standing)| {
            let count = |(cause, &games): (&Cause, _)| lang.cause_count(&cause.label(lang), games);
            let causes: Vec<_> = standing.forfeits.iter().map(count).collect();
            lang.forfeits_of(number, &causes.join(", "))
        };
        offenders.map(describe).collect()
    }

    fn conclusion(&self, lang: Lang) -> Vec<String> {
        let Some(rating) = self.tally.rating(&self.tally.players[0]) else { return Vec::new() };
        let name = |index: usize| quoted(&self.header.players[index].name);
        let (elo, interval) = (elo(rating.elo), interval(rating, lang));
        let mut lines = Vec::new();
        if self.tally.is_head_to_head() {
            lines.push(lang.pair_counts(&self.tally.pairs.map(|n| n.to_string()).join(" ")));
            lines.push(lang.elo_against(&name(0), &name(1), &elo, &interval));
        } else {
            lines.push(lang.elo_against_the_rest(&name(0), &elo, &interval));
        }
        let (distinct, repeated) = (self.tally.repeats.distinct(), self.tally.repeats.count);
        if repeated > 0 && self.header.rules().seats() == 2 {
            lines.push(lang.pairs_repeat(distinct, distinct + repeated));
        } else if repeated > 0 {
            lines.push(lang.rounds_repeat(distinct, distinct + repeated));
        }
        if self.tally.players.iter().any(|player| !player.forfeits.is_empty()) {
            lines.push(lang.forfeits_count());
        } else if repeated == 0 && (rating.low.is_infinite() || rating.high.is_infinite()) {
            lines.push(lang.one_sided_match());
        }
        if let Some(test) = self.sprt {
            let ((lower, upper), pairs) = (test.bounds(), &self.tally.distinct_pairs);
            let verdict = match test.verdict(pairs) {
                Some(Verdict::Elo0) => lang.sprt_accepts(test.elo0, test.elo1),
                Some(Verdict::Elo1) => lang.sprt_accepts(test.elo1, test.elo0),
                None => lang.sprt_open(test.elo0, test.elo1),
            };
            lines.push(lang.sprt_line(&verdict, test.log_likelihood_ratio(pairs), lower, upper));
        }
        lines
    }
}

fn limits(entry: &PlayerEntry, lang: Lang) -> String {
    let time = entry.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let limits = [
        time.map(|time| format!("{time:?}")),
        entry.nodes.map(|nodes| lang.node_limit(nodes)),
        entry.depth.map(|depth| lang.depth_limit(depth)),
        (entry.threads > 1).then(|| lang.thread_limit(entry.threads)),
    ];
    let limits: Vec<_> = limits.into_iter().flatten().collect();
    if limits.is_empty() { "-".to_owned() } else { limits.join(", ") }
}

fn elo(value: f64) -> String {
    // Adding zero turns -0 into 0.
    format!("{:+.0}", value.round() + 0.0)
}

fn interval(rating: Rating, lang: Lang) -> String {
    match (rating.low.is_finite(), rating.high.is_finite()) {
        (true, false) => lang.or_more(&elo(rating.low)),
        (false, true) => lang.or_less(&elo(rating.high)),
        _ => lang.elo_range(&elo(rating.low), &elo(rating.high)),
    }
}
