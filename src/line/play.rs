//! A session in line mode.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use sanban_app::coach::Remark;
use sanban_app::host::{Host, MoveDelay, RETRY};
use sanban_app::record::State;
use sanban_app::session::{
    Action, Answer, Command, Event, Refusal, Session, View, Word, why_it_ended,
};
use sanban_app::setup::{Reading, Theme};
use sanban_core::{Game, MoveError};

use super::board::print_view;
use super::{Console, prompts, study};
use crate::look::summary_lines;
use crate::native::{self, Autosave};

/// Legal moves and seats are listed unasked if there are no more than this.
const FEW: usize = 40;
/// How often a thinking computer's clock is looked at.
const CLOCK_CHECK: Duration = Duration::from_millis(100);
/// How long live values deepen before they are printed.
const VALUES_TIME: Duration = Duration::from_secs(1);

/// Plays until the game is over and nobody wants another, or input ends.
pub fn play(console: &Console, mut session: Session, autosave: Autosave) -> Result<()> {
    let (sender, answers) = mpsc::channel();
    // There is no word for pausing here, and a script expects to be asked for its move.
    session.return_to_play();
    let (plies, deliver) = (session.game().moves().len(), move |answer| drop(sender.send(answer)));
    let (host, events) = native::host(session, autosave, MoveDelay::Instant, deliver);
    let asked = Instant::now();
    let mut dialogue = Dialogue {
        console,
        host,
        answers,
        asked,
        is_board_shown: false,
        opening: None,
        begun: None,
    };
    dialogue.introduce()?;
    dialogue.show_after(plies)?;
    dialogue.report(events)?;
    while dialogue.step()?.is_continue() {}
    dialogue.leave()
}

struct Dialogue<'a> {
    console: &'a Console,
    host: Host<Autosave>,
    answers: Receiver<Answer>,
    /// When the session was last given a command.
    asked: Instant,
    is_board_shown: bool,
    /// The opening that was last named, which is not named again.
    opening: Option<String>,
    /// The first half of a move that is typed on two lines.
    begun: Option<Reading>,
}

impl Dialogue<'_> {
    fn game(&self) -> &Game {
        self.host.session().shown()
    }

    fn view(&self) -> View {
        self.host.session().view(self.console.lang, self.console.coords, Instant::now())
    }

    fn step(&mut self) -> Result<ControlFlow<()>> {
        let (console, session) = (self.console, self.host.session());
        if session.is_busy() || session.is_deepening() && self.asked.elapsed() < VALUES_TIME {
            let events = match self.answers.recv_timeout(CLOCK_CHECK) {
                Ok(answer) => self.host.hear(answer, Instant::now()),
                Err(RecvTimeoutError::Timeout) => self.host.advance(Instant::now()),
                Err(gone) => bail!(gone),
            };
            return self.report(events).map(ControlFlow::Continue);
        }
        let view = self.view();
        if !std::mem::replace(&mut self.is_board_shown, true) {
            self.show(&view)?;
        }
        let session = self.host.session();
        // The menu would cover the result of a game that nobody is asked about.
        let is_unattended = console.is_json || session.setup().people() == 0 && !console.has_menu;
        if view.is_over && view.study.is_none() && is_unattended {
            return Ok(ControlFlow::Break(()));
        }
        let prompt = if console.is_json {
            String::new()
        } else {
            prompts::for_move(console, session, &view, self.begun)
        };
        let typed = if self.host.warning().is_some() {
            console.prompt_and_repeat(&prompt, RETRY, || _ = self.host.store(Instant::now()))
        } else {
            console.prompt(&prompt)
        };
        match typed? {
            Some(typed) => self.obey(&typed, &view),
            None => Ok(ControlFlow::Break(())),
        }
    }

    fn introduce(&self) -> io::Result<()> {
        let (console, session, view) = (self.console, self.host.session(), self.view());
        console.narrate(&console.lang.heading(&view.title, &view.rule))?;
        if view.seats.len() <= FEW && view.seats.iter().any(|seat| !seat.holder.is_empty()) {
            console.narrate(&prompts::seats(console, &view))?;
        }
        if session.setup().people() > 0 {
            console.narrate(&prompts::how_to_move(console, session, &view))?;
            console.narrate(&console.lang.type_help())?;
        }
        Ok(())
    }

    fn show(&mut self, view: &View) -> io::Result<()> {
        self.console.narrate("")?;
        print_view(self.console, view)?;
        if let Some(shown) = &view.study {
            return self.console.reply(&study::position(view, shown, self.console.lang).join("\n"));
        }
        if let Some(reason) = why_it_ended(self.game(), self.console.lang, self.console.coords) {
            self.console.narrate(&format!("{reason}\n{}", view.status))?;
        }
        let (session, lang) = (self.host.session(), self.console.lang);
        let is_new = std::mem::replace(&mut self.opening, view.opening.clone()) != view.opening;
        let opening = view.opening.as_ref().filter(|_| is_new).map(|name| lang.opening_is(name));
        let notes = [opening, session.standing(lang), session.advice(lang, self.console.coords)];
        for note in notes.into_iter().flatten() {
            self.console.narrate(&note)?;
        }
        self.remark(view.remark)
    }

    fn remark(&self, remark: Option<Remark>) -> io::Result<()> {
        let (lang, is_retro) = (self.console.lang, self.console.look.theme == Theme::Retro);
        remark.map_or(Ok(()), |remark| self.console.narrate(&remark.quoted(lang, is_retro)))
    }

    fn obey(&mut self, typed: &str, view: &View) -> Result<ControlFlow<()>> {
        let (console, lang) = (self.console, self.console.lang);
        let (session, begun) = (self.host.session(), self.begun.take());
        match Word::read(typed, session, lang) {
            Some(Ok(Word::Quit)) => return Ok(ControlFlow::Break(())),
            Some(Ok(Word::Command(command))) => self.send(command, view)?,
            Some(Ok(Word::Board)) => self.show_again()?,
            Some(Ok(Word::Remarks)) => {
                let are_on = !session.has_remarks();
                let told = if are_on { lang.remarks_are_on() } else { lang.remarks_are_off() };
                console.reply(&told)?;
                self.send(Command::Remarks(are_on), view)?;
            }
            Some(Ok(Word::Legal)) => {
                match view.study.as_ref().filter(|shown| !shown.values.is_empty()) {
                    Some(shown) => console.reply(&study::values(shown, usize::MAX).join("\n"))?,
                    None => console.reply(&prompts::legal_moves(console, session, view))?,
                }
            }
            Some(Ok(Word::History)) => console.reply(&prompts::history(console, view))?,
            Some(Ok(Word::Seats)) => console.reply(&prompts::seats(console, view))?,
            Some(Ok(Word::Help)) => {
                console.reply(&prompts::how_to_move(console, session, view))?;
                console.reply(&if session.is_studied() {
                    format!("{}\n{}", lang.study_commands(), lang.study_tools())
                } else {
                    lang.line_commands()
                })?;
            }
            Some(Err(complaint)) => console.reply(&complaint)?,
            None if view.is_refuted() => {
                self.send(Action::Again.command(), view)?;
                if !typed.is_empty() {
                    return self.obey(typed, &self.view());
                }
            }
            None if typed.is_empty() && view.is_over && view.actions.contains(&Action::Next) => {
                self.send(Action::Next.command(), view)?;
            }
            None if typed.is_empty() && view.is_over && view.study.is_none() => {
                return Ok(ControlFlow::Break(()));
            }
            None if view.is_over && !typed.is_empty() => console.reply(&lang.type_help())?,
            None if typed.is_empty() || Word::is_back(typed) => {}
            None => self.take_move(typed, begun, view)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn take_move(&mut self, typed: &str, begun: Option<Reading>, view: &View) -> Result<()> {
        let console = self.console;
        match console.coords.read(self.game().position(), begun, typed) {
            Ok(Reading::Whole(played)) => self.send(Command::Play(played), view)?,
            Ok(half @ Reading::Piece(piece)) => match view.why_not_pick(piece, console.lang) {
                Some(why) => console.reply(&why)?,
                None => self.begun = Some(half),
            },
            Ok(half) => self.begun = Some(half),
            // Only a piece's number is refused this early; a whole move is judged by the session.
            Err(MoveError::NotYourPiece) => console.reply(&view.no_such_piece(console.lang))?,
            Err(error) => self.refuse(Refusal::Illegal(error), view)?,
        }
        // A piece stays picked until it has moved, or is put down.
        if matches!(begun, Some(Reading::Piece(_)))
            && self.host.session().revision() == view.revision
        {
            self.begun = self.begun.or(begun);
        }
        Ok(())
    }

    fn send(&mut self, command: Command, view: &View) -> Result<()> {
        self.asked = Instant::now();
        if matches!(command, Command::Study(Action::Review))
            && view.actions.contains(&Action::Review)
        {
            self.console.reply(&self.console.lang.review_begins())?;
        }
        match self.host.send(command, self.asked) {
            Ok(events) => self.report(events),
            Err(refusal) => Ok(self.refuse(refusal, view)?),
        }
    }

    fn refuse(&self, refusal: Refusal, view: &View) -> io::Result<()> {
        let (console, session) = (self.console, self.host.session());
        console.reply(&refusal.describe(console.lang))?;
        if refusal == Refusal::Illegal(MoveError::Unreadable) {
            console.reply(&prompts::how_to_move(console, session, view))?;
        }
        if matches!(refusal, Refusal::Illegal(_)) && (1..=FEW).contains(&view.legal.len()) {
            console.reply(&prompts::legal_moves(console, session, view))?;
        }
        Ok(())
    }

    fn report(&mut self, events: Vec<Event>) -> Result<()> {
        let console = self.console;
        for event in events {
            let told = self.host.session().tell(&event, console.lang, console.coords);
            match event {
                Event::Failed(..) | Event::Illegal(..) if self.host.session().is_paused() => {
                    bail!(told)
                }
                Event::Warning(_) => console.warn(&told),
                Event::Shown | Event::Tried | Event::Ruled => self.show_again()?,
                Event::Reviewed => self.sum_up()?,
                Event::Moved(ply) => {
                    console.narrate(&told)?;
                    self.show_after(ply + 1)?;
                }
                Event::Rematch | Event::PlayedOn => {
                    console.narrate(&told)?;
                    self.introduce()?;
                    self.show_again()?;
                }
                Event::Undone | Event::Redone => {
                    console.narrate(&told)?;
                    self.show_again()?;
                }
                _ => console.reply(&told)?,
            }
        }
        Ok(())
    }

    /// Prints what a review has found, ahead of the board at its turning point.
    fn sum_up(&mut self) -> io::Result<()> {
        let (console, view) = (self.console, self.view());
        if let Some(review) = view.study.as_ref().and_then(|shown| shown.review.as_ref()) {
            console.reply(&summary_lines(&view, review, console.look, console.lang).join("\n"))?;
            console.reply(&console.lang.after_the_review())?;
        }
        self.show_again()
    }

    fn show_again(&mut self) -> io::Result<()> {
        self.show_after(self.game().moves().len())
    }

    /// The board waits until a person must look at it; a state is printed at once,
    /// as the game stood after `plies`: a forced pass may have followed.
    fn show_after(&mut self, plies: usize) -> io::Result<()> {
        self.is_board_shown = false;
        if !self.console.is_json {
            return Ok(());
        }
        let mut game = self.game().clone();
        if plies < game.moves().len() {
            game.rewind(plies);
        }
        writeln!(io::stdout(), "{}", State::of(&game).to_json())
    }

    fn leave(mut self) -> Result<()> {
        self.host.storage.keeps_empty_board = true;
        let events = self.host.send(Command::Close, Instant::now()).unwrap_or_default();
        self.report(events)?;
        self.remark(self.host.session().farewell())?;
        if let Some(words) = self.host.storage.parting_words(self.host.session(), self.console.lang)
        {
            self.console.narrate(&words)?;
        }
        Ok(())
    }
}
