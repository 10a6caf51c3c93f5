//! The room that this tab is in.

use std::sync::mpsc::{self, Receiver, Sender};

use js_sys::Function;
use sanban_api::Home;
use sanban_app::host::Workers;
use sanban_app::page::Problem;
use sanban_app::room::{self, Message, Page, Part, Token, Visitor};
use sanban_app::session::Job;
use sanban_app::text::Lang;
use serde_json::{Value as Json, from_str};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::autosave::Autosave;
use crate::browser::Browser;
use crate::home::PROGRESS;
use crate::language;
use crate::rooms::{SETTINGS, claim_of};

/// The only visitor.
const OWNER: u64 = 0;

#[wasm_bindgen]
pub struct Room {
    room: room::Room,
    browser: Browser,
    token: Token,
    claim: String,
    lang: Lang,
    messages: Receiver<String>,
}

#[wasm_bindgen]
impl Room {
    /// Takes a room from any other tab, or throws the refusal for the page. `work(job)` starts a
    /// job for an engine in place of the last, or with none only stops that.
    #[wasm_bindgen(constructor)]
    pub fn new(browser: Browser, token: &str, lang: &str, work: Function) -> Result<Self, String> {
        let lang = language(lang);
        Self::enter(browser, token, lang, Worker(work)).map_err(|it| it.to_json(lang).to_string())
    }

    fn enter(browser: Browser, token: &str, lang: Lang, worker: Worker) -> Result<Self, Problem> {
        let saved = token.parse().ok().and_then(|token| browser.room(token));
        let saved = saved.ok_or(Problem::NotInBrowser)?;
        let file = saved.saved_as().and_then(|name| browser.find(name));
        let session = match &file {
            Some(file) => browser.whole(file, lang).or(Err(Problem::GameAway))?,
            None => saved.game.held(Default::default, lang).or(Err(Problem::NotInBrowser))?,
        };
        if !has_what_a_step_reads(&browser) {
            return Err(Problem::NotNow);
        }
        let (token, claim, now) = (saved.token, Token::fresh().to_string(), Instant::now());
        browser.put(&claim_of(token), &claim);
        let ((page, messages), autosave) = (mpsc::channel(), Autosave::new(browser.clone(), file));
        let mut room = room::Room::new(saved, (session, autosave), worker, None, now);
        room.hear(Message::Arrive(OWNER, Visitor::new(true, lang, Outbox(page)), None), now);
        Ok(Self { room, browser, token, claim, lang, messages })
    }

    /// Whose weights its jobs need.
    pub fn game(&self) -> String {
        <&str>::from(self.room.session().game().rules().kind()).to_owned()
    }

    /// Hears the page's request or an engine's answers, lets time pass, saves, and gives the
    /// messages for the page. Throws a refusal if the room is no longer this tab's.
    pub fn step(
        &mut self,
        request: Option<String>,
        answers: Vec<String>,
    ) -> Result<Vec<String>, String> {
        let (claim, now) = (self.browser.text(&claim_of(self.token)), Instant::now());
        // A step cannot be taken back, so it waits until all that it may read is at hand.
        if !has_what_a_step_reads(&self.browser) {
            return Ok(Vec::new());
        }
        let refusal = |problem: Problem| problem.to_json(self.lang).to_string();
        match claim {
            Some(claim) if claim == self.claim => {}
            Some(_) => return Err(refusal(Problem::OtherTab)),
            None => return Err(refusal(Problem::NotInBrowser)),
        }
        match request.as_deref().map(from_str) {
            Some(Ok(request)) => self.room.hear(Message::Request(OWNER, request), now),
            Some(Err(_)) => return Ok(vec![refusal(Problem::Unreadable)]),
            None => {}
        }
        for answer in answers {
            self.room.hear(Message::Answer(from_str(&answer).unwrap_throw()), now);
        }
        self.room.advance(now);
        Ok(self.messages.try_iter().collect())
    }

    /// The milliseconds after which to step again, if nothing is heard before.
    pub fn wait(&self) -> Option<f64> {
        let now = Instant::now();
        Some(self.room.next_change(now)?.saturating_duration_since(now).as_secs_f64() * 1000.0)
    }
}

fn has_what_a_step_reads(browser: &Browser) -> bool {
    _ = [PROGRESS, SETTINGS].map(|name| browser.read(name));
    !browser.has_missed()
}

struct Worker(Function);

impl Workers for Worker {
    fn start(&mut self, job: Job) {
        let job = serde_json::to_string(&job).expect("a job is plain data");
        let _ = self.0.call1(&JsValue::NULL, &job.into());
    }

    fn stop(&mut self) {
        let _ = self.0.call0(&JsValue::NULL);
    }
}

struct Outbox(Sender<String>);

impl Page for Outbox {
    fn show(&self, scene: Vec<Part>) {
        let _ = self.0.send(room::to_message(&scene));
    }

    fn reply(&self, reply: Json) {
        let _ = self.0.send(reply.to_string());
    }
}
