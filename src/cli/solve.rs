use std::io::{self, Write};

use anyhow::{Result, bail};
use clap::Args;
use sanban_app::coach::{Conclusion, Probe};
use sanban_app::text::Lang;
use sanban_core::{Analysis, Engine, GameKind, Limits, Line, Position, Record, Seat, Stop, Value};
use serde_json::json;

use super::input::Input;
use super::options::{SearchOptions, Usage};
use super::searching::{EngineOptions, FocusOptions, Verdict, move_names, watched};
use super::stderr;

#[derive(Args)]
#[command(after_help = "Examples:
  sanban solve othello endings.obf --threads 2
  sanban solve gomoku --moves \"h8 a1 i8 a3 j8 a5\" --time 10s")]
pub struct Options {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    focus: FocusOptions,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    engine: EngineOptions,
    /// Gomoku: look only for a win by fours
    #[arg(long, conflicts_with_all = ["only", "without"])]
    by_fours: bool,
    /// Print JSON, one object a position
    #[arg(long)]
    json: bool,
}

/// What is proven about a position. Where nothing is, the line is empty.
struct Solution {
    value: Value,
    line: Vec<String>,
    nodes: u64,
    seconds: f64,
}

pub fn run(options: &Options, lang: Lang) -> Result<()> {
    let (mut engine, weights) = options.engine.engine(lang)?;
    let limits = options.search.apply(Limits::new());
    let (mut number, mut wrong_answers) = (0, 0);
    options.input.for_each_record(lang, options.json, |record| {
        number += 1;
        let (position, rules) = (record.game().position(), record.game().rules());
        super::weights::check(weights.as_ref(), rules, lang)?;
        let (focus, mut has_no_fours) = (options.focus.of(position, lang)?, false);
        let has_fours = Probe::offered(position).contains(&Probe::Fours);
        if options.by_fours && !has_fours && position.to_move().is_some() {
            bail!(Usage(lang.fours_need_gomoku()));
        }
        let (analysis, seconds) = watched(number, rules, lang, |progress| match &focus {
            Some(focus) => focus.solve_each(position, &limits, |after, limits| {
                engine.solve(after, limits, &Stop::new(), &mut |_| {})
            }),
            None if options.by_fours => {
                let (analysis, conclusion) = by_fours(position, &mut engine)?;
                has_no_fours = conclusion == Conclusion::None;
                Some(analysis)
            }
            None => engine.solve(position, &limits, &Stop::new(), progress),
        });
        let value = analysis.as_ref().map_or_else(|| final_value(position), Analysis::value);
        let proven = analysis.as_ref().filter(|_| Verdict::of(value) != Verdict::Unknown);
        let line = proven.map_or_else(Vec::new, |analysis| move_names(rules, &analysis.lines()[0]));
        let solution =
            Solution { value, line, nodes: analysis.as_ref().map_or(0, Analysis::nodes), seconds };
        let text = if options.json {
            solution.json(rules.kind())
        } else if has_no_fours {
            lang.no_win_by_fours()
        } else {
            solution.text(&lang.side(position, position.turn()), lang)
        };
        writeln!(io::stdout(), "{text}")?;

        if let Some((claimed, found)) =
            proven.filter(|_| focus.is_none()).and_then(|analysis| contradiction(&record, analysis))
        {
            wrong_answers += 1;
            stderr::note(&lang.answer_differs(number, claimed, found));
        }
        Ok(())
    })?;
    if wrong_answers > 0 { bail!(lang.answers_differ(wrong_answers)) } else { Ok(()) }
}

/// The line ends with a five, or with a four that has no answer: two plies short of its five.
fn by_fours(position: &Position, engine: &mut Engine) -> Option<(Analysis, Conclusion)> {
    let any = *position.legal_moves().first()?;
    let probed = Probe::Fours.run(position, engine, &Stop::new())?;
    let line = probed.lines.first().map_or(Line::after(any, &[], Value::Unknown), |moves| {
        let end = moves.iter().fold(position.clone(), |position, &it| position.after(it));
        let plies = moves.len() as u16 + if end.to_move().is_some() { 2 } else { 0 };
        Line::new(moves.clone(), Value::Win(plies))
    });
    Some((Analysis::new(vec![line], 0, 0), probed.conclusion))
}

/// The value of a game that is over.
fn final_value(position: &Position) -> Value {
    if position.rules().kind() == GameKind::Othello {
        let [black, white] = [Seat::FIRST, Seat::SECOND].map(|seat| position.count(seat) as i16);
        let lead = if position.turn() == Seat::FIRST { black - white } else { white - black };
        let empty = i16::from(position.rules().size()).pow(2) - black - white;
        return Value::Margin(lead + lead.signum() * empty);
    }
    match position.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == position.rules().team_of(position.turn()) => Value::Win(0),
        Some(_) => Value::Loss(0),
        None => Value::Draw,
    }
}

/// A margin that the file claims, for its best move or for ours, and the true one, if they differ.
fn contradiction(record: &Record, analysis: &Analysis) -> Option<(i16, i16)> {
    let Value::Margin(found) = analysis.value() else { return None };
    let best = record.answers().iter().max_by_key(|(_, claimed)| claimed);
    let ours = record.answers().iter().filter(|(played, _)| *played == analysis.best());
    let mut claims = best.into_iter().chain(ours).map(|&(_, claimed)| claimed);
    claims.find(|&claimed| claimed != found).map(|claimed| (claimed, found))
}

impl Solution {
    fn json(&self, game: GameKind) -> String {
        let Self { value, line, nodes, seconds } = self;
        let mut json = json!({"result": Verdict::of(*value), "best": line.first(), "line": line, "nodes": nodes, "seconds": seconds});
        match value {
            Value::Margin(margin) => json["score"] = json!(margin),
            _ if game == GameKind::Othello => json["score"] = json!(null),
            Value::Win(plies) | Value::Loss(plies) => json["plies"] = json!(plies),
            _ => {}
        }
        json.to_string()
    }

    fn text(&self, side: &str, lang: Lang) -> String {
        let verdict = match Verdict::of(self.value) {
            Verdict::Win => lang.proven_win(side),
            Verdict::Loss => lang.proven_loss(side),
            Verdict::Draw => lang.drawn(),
            Verdict::Unknown => lang.not_solved(),
        };
        let verdict = match self.value {
            Value::Margin(margin) if margin != 0 => lang.with_margin(&verdict, margin),
            Value::Win(plies) | Value::Loss(plies) if plies > 0 => lang.with_plies(&verdict, plies),
            _ => verdict,
        };
        let line =
            if self.line.is_empty() { String::new() } else { format!(": {}", self.line.join(" ")) };
        format!("{verdict}{line}  [{}]", lang.search_cost(self.nodes, self.seconds))
    }
}
