use std::io::Cursor;
use std::iter::once;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail};
use clap::{Args, ValueEnum};
use sanban_app::player::Spec;
use sanban_app::record::Wanted;
use sanban_app::session::{Kind, Save, Session};
use sanban_app::setup::{Clock, Plan, Preset, Question, Setup, read_names};
use sanban_app::text::{Lang, quoted};
use sanban_core::{GameKind, Reader, Record};
use sanban_rules::RuleOptions;

use super::front_end::{FrontEnd, FrontOptions};
use super::options::{PlayerOptions, SearchOptions, Usage};
use super::picking::Picking;
use super::rules::{RuleArguments, game};
use super::stderr;
use crate::native::{Source, files};

#[derive(Args)]
#[command(after_help = "Example: sanban play gomoku --rule renju --players human,level5")]
pub struct Options {
    /// The game
    #[arg(ignore_case = true, value_parser = game())]
    game: GameKind,
    #[command(flatten)]
    players: PlayerOptions,
    /// The people's names in seat order, such as Aki,Ben
    #[arg(long, value_name = "LIST")]
    names: Option<String>,
    /// A bundle of options, any of which can be overridden
    #[arg(long, ignore_case = true)]
    preset: Option<Preset>,
    /// Go on from a saved game or a record in any format, which is not changed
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
    picking: Picking,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    rules: RuleArguments,
    #[command(flatten)]
    pub front: FrontOptions,
}

pub fn run(options: &Options, front: FrontEnd) -> Result<()> {
    let (lang, players) = (front.lang, options.players.specs(front.lang)?);
    let plan = options.plan(players.as_deref(), lang)?;
    let session = match &options.from {
        Some(path) if options.picking.list => {
            let source = Ok(options.open(path, &plan, lang)?);
            return options.picking.print_list(Box::new(once(source)), front.options.json, lang);
        }
        Some(path) => Some(options.session_from(path, &plan, players, lang)?),
        None if options.picking.is_used() => bail!(Usage(lang.only_with_from())),
        None => plan.check(lang).map(|_| None).map_err(Usage)?,
    };
    let mut autosave = front.store.autosave();
    if let Some(path) = &options.save {
        autosave.copy_to(path, lang).map_err(Error::msg)?;
        if let Some(kept) = autosave.back_up_copy(session.as_ref(), lang).map_err(Error::msg)? {
            let (path, kept) = (path.display().to_string(), kept.display().to_string());
            stderr::warn(&lang.replaced_game_kept(&path, &kept), lang);
        }
    }
    match session {
        Some(session) => front.open(session, autosave),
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
            return Err(Usage(lang.option_not_for_game(&option, &lang.game_name(self.game))));
        }
        plan.rules = self.rules.options().or(plan.rules);
        if let Some(players) = players {
            plan.rules.seats.get_or_insert(players.len().try_into().unwrap_or(u16::MAX));
            plan.setup.players = players.to_vec();
        } else if self.rules.options().seats.is_some() {
            plan.seat(plan.setup.people() as u16, 0);
        }
        self.adjust(&mut plan.setup);
        plan.questions = self.ask.clone().unwrap_or(plan.questions);
        plan.questions.retain(|question| match question {
            Question::Side | Question::Computers => players.is_none(),
            Question::Seats => self.game == GameKind::Gomoku && plan.rules.seats.is_none(),
            Question::First => self.game == GameKind::Hounds && plan.rules.first.is_none(),
        });
        plan.names = read_names(self.names.as_deref().unwrap_or_default(), lang).map_err(Usage)?;
        plan.setup.name_people(&plan.names);
        if self.from.is_none() && !plan.questions.contains(&Question::Computers) {
            plan.setup.check_names(&plan.names, lang).map_err(Usage)?;
        }
        Ok(plan)
    }

    fn adjust(&self, setup: &mut Setup) {
        (setup.limits, setup.clock) = (self.search.apply(setup.limits), self.clock.or(setup.clock));
    }

    fn open(&self, path: &Path, plan: &Plan, lang: Lang) -> Result<Source> {
        let encoding = self.picking.encoding.clone();
        let wanted = Wanted {
            game: Some(self.game),
            rules: self.rules.options(),
            usual: plan.rules,
            encoding,
            has_options: true,
            ..Wanted::default()
        };
        Source::open(path, wanted, lang).map_err(Error::msg)
    }

    /// The one chosen game in a file, and the file's text, which may be a saved game with more to tell.
    fn game_in(&self, path: &Path, plan: &Plan, lang: Lang) -> Result<(Record, String)> {
        let Source { name, input, wanted } = self.open(path, plan, lang)?;
        let bytes = files::read_bytes(input, Reader::LARGEST_FILE)
            .with_context(|| lang.cannot_read(&name))?;
        let text = files::read_text(&bytes[..]).unwrap_or_default();
        let source = Source { name: name.clone(), input: Box::new(Cursor::new(bytes)), wanted };
        let (sources, mut only) = (Box::new(once(Ok(source))), None);
        self.picking.for_each(sources, lang, &mut |_, _, record| match only.replace(record) {
            Some(_) => bail!(lang.several_games(&name)),
            None => Ok(()),
        })?;
        Ok((only.with_context(|| lang.no_game())?, text))
    }

    /// The game in a file. A saved game brings its players and clocks, unless a preset replaces them.
    fn session_from(
        &self,
        path: &Path,
        plan: &Plan,
        players: Option<Vec<Spec>>,
        lang: Lang,
    ) -> Result<Session> {
        let (record, text) = self.game_in(path, plan, lang)?;
        let in_file =
            |cause: String| anyhow!(lang.left_as_it_is(&path.display().to_string(), &cause));
        let saved = if Save::is_one(&text) && self.preset.is_none() {
            let save = Save::from_json(&text, lang).map_err(in_file)?;
            (save.kind() == Kind::Game).then(|| save.session(lang)).transpose().map_err(in_file)?
        } else {
            None
        };
        let mut session = saved.unwrap_or_else(|| {
            let mut plan = Plan { rules: RuleOptions::of(record.game().rules()), ..plan.clone() };
            plan.seat(plan.setup.people() as u16, 0);
            Session::new(record.game().clone(), plan.setup).with_set_moves(record.preset_moves())
        });
        session.return_to_play();
        let mut setup = session.setup().clone();
        // Opening a file from a stranger must never run a command of theirs.
        let is_outside = |player: &&mut Spec| matches!(player, Spec::Outside { .. });
        for player in setup.players.iter_mut().filter(is_outside) {
            if players.is_none() {
                stderr::warn(&lang.program_not_run(&quoted(&player.to_string())), lang);
            }
            *player = Spec::USUAL_OPPONENT;
        }
        setup.players = players.unwrap_or(setup.players);
        if self.names.is_some() {
            setup.check_names(&plan.names, lang).map_err(Usage)?;
            setup.name_people(&plan.names);
        }
        self.adjust(&mut setup);
        session.change_setup(setup, lang).map_err(Usage)?;
        Ok(session)
    }
}
