//! Rooms with no threads and no sockets, whose time passes only when a test says so.

use std::sync::Mutex;

use sanban_core::{Engine, Stop};
use serde_json::json;

use super::*;
use crate::coach::{Entry, Progress};
use crate::page::Draft;
use crate::session::Job;

struct Nowhere;

impl Storage for Nowhere {
    fn id(&self) -> String {
        String::new()
    }

    fn save(&mut self, _: &Session, _: Instant) -> Result<(), Wording> {
        Ok(())
    }

    fn start_another(&mut self) {}

    fn note(&mut self, _: &Entry) -> Result<Option<Progress>, Wording> {
        Ok(None)
    }
}

impl RoomStorage for Nowhere {
    fn saved_as(&self) -> Option<String> {
        None
    }

    fn save_room(&mut self, _: &SavedRoom) -> Result<(), Wording> {
        Ok(())
    }

    fn choices(&self) -> Choices {
        Choices::default()
    }

    fn remember(&mut self, _: &dyn Fn(&mut Choices)) {}
}

type Desk = Arc<Mutex<Option<Job>>>;

impl Workers for Desk {
    fn start(&mut self, job: Job) {
        *self.lock().unwrap() = Some(job);
    }

    fn stop(&mut self) {
        *self.lock().unwrap() = None;
    }
}

/// All that a page has been sent, each part as it last stood.
type Screen = Arc<Mutex<serde_json::Map<String, Json>>>;

impl Page for Screen {
    fn show(&self, scene: Vec<Part>) {
        self.reply(serde_json::from_str(&to_message(&scene)).unwrap());
    }

    fn reply(&self, reply: Json) {
        self.lock().unwrap().extend(reply.as_object().unwrap().clone());
    }
}

const HANA: usize = 0;
const AKI: usize = 1;
const BEN: usize = 2;

/// Hana, who is the host, and her guests, in the seats from the first.
struct Party {
    room: Room,
    desk: Desk,
    screens: Vec<Screen>,
    now: Instant,
}

impl Party {
    fn gathered(people: usize, game: &str, form: Json) -> Self {
        let draft = json!({"game": game, "form": form, "shared": true});
        let draft: Draft = serde_json::from_value(draft).unwrap();
        let session = draft.session(&Choices::default(), None, Lang::En).unwrap();
        let (now, desk) = (Instant::now(), Desk::default());
        let saved = SavedRoom::new(Source::holding(&session, now), true);
        let room = Room::new(saved, (session, Nowhere), desk.clone(), None, now);
        let mut party = Self { room, desk, screens: Vec::new(), now };
        for (who, name) in ["Hana", "Aki", "Ben"].into_iter().enumerate().take(people) {
            party.screens.push(Screen::default());
            party.arrive(who, who == HANA);
            party.ask(who, json!({"ask": "join", "name": name}));
            party.ask(who, json!({"ask": "sit"}));
        }
        party
    }

    fn of(people: usize, game: &str, form: Json, timer: Option<u16>) -> Self {
        let mut party = Self::gathered(people, game, form);
        let options = json!({"hints": false, "timer": timer, "computer": "first"});
        party.ask(HANA, json!({"ask": "options", "options": options}));
        party.ask(HANA, json!({"ask": "start"}));
        party
    }

    fn othello(timer: Option<u16>) -> Self {
        Self::of(2, "othello", json!({}), timer)
    }

    fn crowd(timer: Option<u16>) -> Self {
        Self::of(3, "gomoku", json!({"seats": 3}), timer)
    }

    fn hear(&mut self, message: Message) {
        self.room.hear(message, self.now);
        self.room.advance(self.now);
    }

    fn arrive(&mut self, who: usize, is_host: bool) {
        let token = serde_json::from_value(self.sees(who, "/token")).unwrap();
        let visitor = Visitor::new(is_host, Lang::En, self.screens[who].clone());
        self.hear(Message::Arrive(who as u64, visitor, token));
    }

    fn leave(&mut self, who: usize) {
        self.hear(Message::Leave(who as u64));
    }

    fn restart(&mut self) {
        let saved = SavedRoom::from_json(&self.room.saved.to_json()).unwrap();
        let session = saved.game.held(Progress::default, Lang::En).unwrap();
        self.room = Room::new(saved, (session, Nowhere), self.desk.clone(), None, self.now);
    }

    fn sees(&self, who: usize, part: &str) -> Json {
        let scene = Json::from(self.screens[who].lock().unwrap().clone());
        scene.pointer(part).cloned().unwrap_or_default()
    }

    fn refusal(&self, who: usize) -> Json {
        self.screens[who].lock().unwrap().remove("refused").unwrap_or_default()["code"].clone()
    }

    fn try_to(&mut self, who: usize, request: Json) -> Json {
        self.hear(Message::Request(who as u64, serde_json::from_value(request).unwrap()));
        self.refusal(who)
    }

    #[track_caller]
    fn ask(&mut self, who: usize, request: Json) {
        assert_eq!(self.try_to(who, request), Json::Null);
    }

    #[track_caller]
    fn act(&mut self, who: usize, action: &str) {
        let revision = self.room.session().revision();
        self.ask(who, json!({"ask": "act", "revision": revision, "action": action}));
    }

    #[track_caller]
    fn answer(&mut self, who: usize, agrees: bool) {
        self.ask(who, json!({"ask": "answer_undo", "agrees": agrees}));
    }

    /// Each move is made by whoever is to move.
    #[track_caller]
    fn play(&mut self, moves: &str) {
        for to in moves.split(' ') {
            let is_called = |&who: &usize| self.sees(who, "/you/status").is_string();
            let who = (0..self.screens.len()).find(is_called).expect("a person is to move");
            let revision = self.room.session().revision();
            self.ask(who, json!({"ask": "play", "revision": revision, "to": to}));
        }
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.room.advance(self.now);
    }

    /// The computer takes a second over its move.
    fn think(&mut self) {
        self.wait(1);
        let job = self.desk.lock().unwrap().take().expect("a computer is to move");
        let (revision, mut replies) = (job.revision, Vec::new());
        job.run(&mut Engine::new(), &Stop::new(), &mut |reply| replies.push(reply));
        for reply in replies {
            self.hear(Message::Answer(Box::new(Answer { revision, reply })));
        }
    }

    fn moves(&self) -> String {
        self.room.session().game().move_names().join(" ")
    }

    fn players(&self) -> String {
        let players = self.room.session().setup().players.iter().map(ToString::to_string);
        players.collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_turns_timer_starts_when_it_becomes_timed() {
    let mut party = Party::othello(Some(10));
    party.wait(9);
    assert_eq!(party.players(), "human human");
    party.wait(1);
    party.think();
    let announcement = party.sees(AKI, "/turn/announcement");
    assert_eq!(announcement, "Hana ran out of time, so First legal is standing in.");
    party.wait(60);
    assert_eq!(
        (party.players(), party.sees(AKI, "/clocks/turn")),
        ("first human".into(), Json::Null)
    );
    party.ask(HANA, json!({"ask": "sit"}));
    assert_eq!(party.sees(AKI, "/clocks/turn"), 10_000);
    party.wait(9);
    assert_eq!(party.players(), "human human");
    party.wait(1);
    assert_eq!(party.players(), "human first");
}

#[test]
fn a_reload_wins_no_time_and_an_empty_room_takes_none() {
    let mut party = Party::othello(Some(10));
    party.play("f5");
    party.leave(AKI);
    party.wait(6);
    party.arrive(AKI, false);
    assert_eq!([party.sees(AKI, "/you/seat"), party.sees(AKI, "/clocks/turn")], [2, 4000]);
    party.restart();
    party.wait(3600);
    party.arrive(AKI, false);
    assert_eq!([party.sees(AKI, "/you/seat"), party.sees(AKI, "/clocks/turn")], [2, 10_000]);
}

#[test]
fn an_undo_goes_back_to_the_askers_own_move_and_its_refusal_is_told() {
    let mut party = Party::othello(Some(10));
    party.play("f5 d6 c3");
    party.ask(AKI, json!({"ask": "wish_undo"}));
    let wish = json!(["Aki asks to take back 2 moves: d6 c3", "Still to agree: Hana"]);
    assert_eq!(party.sees(HANA, "/turn/wish"), wish);
    assert_eq!(party.sees(HANA, "/pieces/marks").to_string().matches("going").count(), 2);
    party.answer(AKI, true);
    party.answer(HANA, false);
    assert_eq!(party.sees(AKI, "/turn/announcement"), "Hana declined the undo.");
    assert_eq!(party.moves(), "f5 d6 c3");

    party.ask(AKI, json!({"ask": "wish_undo"}));
    party.wait(8);
    party.answer(HANA, true);
    assert_eq!((&*party.moves(), party.sees(AKI, "/clocks/turn")), ("f5", json!(10_000)));
    assert!(!party.sees(HANA, "/you/actions").to_string().contains("redo"));
}

#[test]
fn the_host_takes_no_move_and_no_win_from_a_guest_unasked() {
    let mut party = Party::othello(None);
    party.play("f5");
    party.act(HANA, "undo");
    party.play("f5 d6");
    party.act(HANA, "undo");
    assert_eq!((&*party.moves(), party.sees(AKI, "/you/is_asked")), ("f5 d6", json!(true)));
    party.answer(AKI, true);
    assert_eq!(party.moves(), "");

    party.act(HANA, "resign");
    party.act(HANA, "undo");
    party.answer(AKI, false);
    assert_eq!(party.sees(AKI, "/turn/status"), "Aki (White) wins");
}

#[test]
fn in_a_crowd_all_who_lose_a_move_agree_and_only_a_computer_may_move_meanwhile() {
    let mut party = Party::of(3, "gomoku", json!({"seats": 4}), None);
    party.play("h8 h9 h10");
    party.act(HANA, "undo");
    party.answer(AKI, true);
    assert_eq!(party.try_to(AKI, json!({"ask": "answer_undo", "agrees": true})), "not_now");
    party.think();
    let wish = json!(["Hana asks to take back 4 moves: h8 h9 h10 a15", "Still to agree: Ben"]);
    assert_eq!(party.sees(BEN, "/turn/wish"), wish);
    party.play("i8");
    assert_eq!(party.try_to(BEN, json!({"ask": "answer_undo", "agrees": true})), "not_now");
    assert_eq!(party.sees(BEN, "/turn/announcement"), Lang::En.undo_lapsed());
}

#[test]
fn nobody_ends_a_crowds_game_by_resigning_and_a_rematch_seats_those_who_are_here() {
    let mut party = Party::crowd(Some(10));
    party.wait(10);
    party.think();
    party.wait(10);
    party.act(BEN, "resign");
    assert_eq!(
        (&*party.players(), party.sees(BEN, "/turn/over")),
        ("first first first", json!(false))
    );
    assert_eq!(party.try_to(BEN, json!({"ask": "sit", "seat": 3})), "seat_taken");
    while party.sees(BEN, "/turn/over") == false {
        party.think();
    }
    party.leave(AKI);
    party.act(HANA, "rematch");
    assert_eq!(party.players(), "human human first");
    assert_eq!([party.sees(BEN, "/you/seat"), party.sees(HANA, "/you/seat")], [1, 2]);
}

#[test]
fn partners_stay_together_when_empty_seats_are_left_out_and_all_defend_their_win() {
    let mut party = Party::gathered(3, "gomoku", json!({"seats": 8, "teams": 2}));
    party.ask(BEN, json!({"ask": "sit", "seat": 6}));
    party.ask(HANA, json!({"ask": "options", "options": {"hints": false, "computer": null}}));
    party.ask(HANA, json!({"ask": "start"}));
    assert_eq!([AKI, HANA, BEN].map(|who| party.sees(who, "/you/seat")), [1, 2, 3]);
    let points = "a1 h8 a2 h9 a3 j3 a4 k9 a5".split(' ');
    for (to, who) in points.zip([AKI, HANA, BEN, HANA].into_iter().cycle()) {
        let revision = party.room.session().revision();
        party.ask(who, json!({"ask": "play", "revision": revision, "to": to}));
    }
    assert_eq!(party.sees(HANA, "/turn/status"), "Black (Aki, Ben) wins");
    party.act(HANA, "undo");
    assert_eq!([AKI, BEN].map(|who| party.sees(who, "/you/is_asked")), [true, true]);
}

#[test]
fn a_fallen_flag_in_a_crowd_is_announced_and_brings_in_the_chosen_computer() {
    let mut party = Party::of(3, "gomoku", json!({"seats": 3, "clock": "1m"}), None);
    party.wait(60);
    let announcement = party.sees(BEN, "/turn/announcement");
    assert_eq!(announcement, "Hana's clock ran out, and First legal takes over.");
}

#[test]
fn a_stand_ins_win_is_its_own_even_once_the_person_is_back() {
    let mut party = Party::othello(Some(10));
    party.wait(10);
    party.think();
    party.act(AKI, "resign");
    party.ask(HANA, json!({"ask": "sit"}));
    party.restart();
    party.arrive(HANA, true);
    assert_eq!(party.sees(HANA, "/turn/status"), "First legal (Black) wins");
    assert_eq!(party.room.session().players(Lang::En).unwrap(), "First legal vs Aki");
}

#[test]
fn a_rematch_with_a_handicap_moves_nobody() {
    let mut party = Party::of(2, "othello", json!({"handicap": 2}), None);
    party.act(AKI, "resign");
    party.act(HANA, "rematch");
    assert_eq!(party.sees(AKI, "/you/seat"), 2);
}

#[test]
fn a_removed_guest_stays_out_until_the_host_relents() {
    let mut party = Party::crowd(None);
    let member = party.sees(BEN, "/you/member");
    party.ask(HANA, json!({"ask": "remove", "member": member}));
    assert_eq!(party.refusal(BEN), "removed");
    party.restart();
    party.arrive(BEN, false);
    assert!(party.refusal(BEN) == "removed" && party.room.is_empty());
    party.arrive(HANA, true);
    party.ask(HANA, json!({"ask": "readmit", "member": member}));
    party.arrive(BEN, false);
    party.ask(BEN, json!({"ask": "join", "name": "Ben"}));
}

#[test]
fn a_guest_who_gets_the_key_is_the_host_and_keeps_the_seat() {
    let mut party = Party::othello(None);
    party.arrive(AKI, true);
    assert_eq!(
        [party.sees(AKI, "/you/host"), party.sees(AKI, "/you/seat")],
        [json!(true), json!(2)]
    );
}
