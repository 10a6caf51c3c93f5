use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};
use clap::{Args, ValueEnum};

use super::front::{Front, FrontOptions};
use super::input;
use super::options::{PlayerOptions, SearchOptions, Usage};
use crate::players::Spec;
use crate::record::{self, GameName, RuleOptions};
use crate::table::{Clock, Plan, Preset, Question, Save, Setup, Table};
use crate::text::{Lang, quoted};

#[derive(Args)]
#[command(after_help = "Example: sanban play gomoku --rule renju --players human,level5")]
pub struct Options {
    /// The game
    #[arg(ignore_case = true)]
    game: GameName,
    #[command(flatten)]
    players: PlayerOptions,
    /// A bundle of options, any of which can be overridden
    #[arg(long, ignore_case = true)]
    preset: Option<Preset>,
    /// Go on from a saved game or a file of moves, which is not changed
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Also save the game in FILE, after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Each seat's time for the game, and what it gains a move: 5m or 5m+3s
    #[arg(long, value_name = "TIME")]
    clock: Option<Clock>,
    /// What to ask before the game, with commas between
    #[arg(long, value_name = "QUESTIONS", value_delimiter = ',', conflicts_with = "from")]
    ask: Option<Vec<Question>>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    pub front: FrontOptions,
}

pub fn run(options: &Options, front: Front) -> Result<()> {
    let (lang, players) = (front.lang, options.players.specs(front.lang)?);
    let plan = options.plan(players.as_deref(), lang)?;
    let table = options
        .from
        .as_ref()
        .map(|path| options.table_from(path, &plan, players, &front))
        .transpose()?;
    if table.is_none() {
        plan.check(lang).map_err(Usage)?;
    }
    let mut autosave = front.store.autosave();
    if let Some(path) = &options.save {
        autosave.copy_to(path, lang).map_err(Error::msg)?;
        if let Some(kept) = autosave.back_up_copy(table.as_ref(), lang) {
            let (path, kept) = (path.display().to_string(), kept.display().to_string());
            front.console(plan.setup.style).warn(&lang.replaced_game_kept(&path, &kept));
        }
    }
    match table {
        Some(table) => front.sit(table, autosave),
        None => front.start(plan, autosave),
    }
}

impl Options {
    /// The preset or the usual game, under whatever the command line sets.
    fn plan(&self, players: Option<&[Spec]>, lang: Lang) -> Result<Plan, Usage> {
        let mut plan = self.preset.map_or_else(|| Plan::usual(self.game), Preset::plan);
        if plan.game != self.game {
            let name =
                self.preset.and_then(|preset| preset.to_possible_value()).unwrap_or_default();
            let option = format!("--preset {}", name.get_name());
            return Err(Usage(
                lang.option_not_for_game(&option, &lang.game_name(self.game.kind())),
            ));
        }
        plan.rules = self.rules.or(plan.rules);
        if let Some(players) = players {
            plan.rules.seats.get_or_insert(players.len().try_into().unwrap_or(u16::MAX));
            plan.setup.players = players.to_vec();
        } else if self.rules.seats.is_some() {
            plan.seat(plan.setup.people() as u16, 0);
        }
        self.adjust(&mut plan.setup);
        plan.questions = self.ask.clone().unwrap_or(plan.questions);
        plan.questions.retain(|question| match question {
            Question::Side | Question::Computers => players.is_none(),
            Question::Seats => self.game == GameName::Gomoku && plan.rules.seats.is_none(),
            Question::First => self.game == GameName::Hounds && plan.rules.first.is_none(),
        });
        Ok(plan)
    }

    fn adjust(&self, setup: &mut Setup) {
        (setup.limits, setup.clock) = (self.search.apply(setup.limits), self.clock.or(setup.clock));
    }

    /// The game in a file. A saved game brings its players and clocks, unless a preset replaces them.
    fn table_from(
        &self,
        path: &Path,
        plan: &Plan,
        players: Option<Vec<Spec>>,
        front: &Front,
    ) -> Result<Table> {
        let (lang, text) = (front.lang, input::read(path, front.lang)?);
        let in_file =
            |cause: String| anyhow!(lang.left_as_it_is(&path.display().to_string(), &cause));
        let rules = if record::is_json(&text) { self.rules } else { plan.rules };
        let mut games = input::games_in(&text, Some(self.game), rules, lang)?;
        let game = match (games.pop(), games.len()) {
            (Some(Ok(game)), 0) => game,
            (Some(Err(cause)), _) => bail!(in_file(cause)),
            (_, others) => bail!(in_file(lang.several_games(others + 1))),
        };
        let mut table = if Save::is_one(&text) && self.preset.is_none() {
            Save::from_json(&text, lang).and_then(|save| save.table(lang)).map_err(in_file)?
        } else {
            let mut plan = Plan { rules: RuleOptions::of(game.rules()), ..plan.clone() };
            plan.seat(plan.setup.people() as u16, 0);
            Table::new(game, plan.setup)
        };
        let mut setup = table.setup().clone();
        // Opening a file from a stranger must never run a command of theirs.
        for player in
            setup.players.iter_mut().filter(|player| matches!(player, Spec::Outside { .. }))
        {
            if players.is_none() {
                front
                    .console(setup.style)
                    .warn(&lang.program_not_run(&quoted(&player.to_string())));
            }
            *player = Spec::USUAL_OPPONENT;
        }
        setup.players = players.unwrap_or(setup.players);
        self.adjust(&mut setup);
        table.lay_again(setup, lang).map_err(Usage)?;
        Ok(table)
    }
}
