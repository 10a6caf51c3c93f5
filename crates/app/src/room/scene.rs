//! What a room shows. All but the part called `you` is made once for each language and shared.
//! `web/types.d.ts` gives the same shapes to the page.

use std::collections::HashMap;
use std::time::Duration;

use sanban_core::{Position, Seat};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::members::{Member, MemberId};
use super::request::TIMERS;
use super::{Part, Room, Visitor};
use crate::form::{self, opponents};
use crate::games::is_grid;
use crate::page::study::{self, step};
use crate::page::{Layout, Pieces, RELEASE};
use crate::session::{Action, Kind, Mark, SeatView, View};
use crate::setup::Theme;
use crate::text::Lang;

#[derive(Serialize)]
struct Chair<'a> {
    side: &'a str,
    /// Absent if the seat is open, and empty if its side is all that is known of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    /// The name of a person at the host's own screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<&'a str>,
    /// The opponent that plays here, by itself or for the member.
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<MemberId>,
}

#[derive(Serialize)]
struct Person<'a> {
    id: MemberId,
    name: &'a str,
    host: bool,
    away: bool,
}

fn part(name: &'static str, content: &impl Serialize) -> Part {
    (name, serde_json::to_string(content).expect("a scene is plain data").into())
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

impl Room {
    /// A hint is for whoever is to move. The others are told only that it was taken.
    pub(super) fn show(&self) {
        let (session, mut scenes) = (self.session(), HashMap::new());
        let is_secret = self.saved.is_shared && !session.is_studied() && session.hint().is_some();
        let coords = self.host.storage.choices().coords_of(session.setup().style);
        for visitor in self.visitors.values() {
            let (lang, is_hidden) = (visitor.lang, is_secret && self.may_move(visitor).is_err());
            let (view, common) = scenes.entry((lang == Lang::Ja, is_hidden)).or_insert_with(|| {
                let mut view = if is_hidden {
                    let mut view = session.view_without_hint(lang, coords, self.now);
                    view.notes
                        .extend(self.active_member(&view, lang).map(|it| lang.took_a_hint(&it)));
                    view
                } else {
                    session.view(lang, coords, self.now)
                };
                view.board.mark_moves(self.going(), Mark::Going);
                let common = self.common_parts(&view, lang);
                (view, common)
            });
            let own = part("you", &self.own(visitor, view));
            visitor.page.show(common.iter().cloned().chain([own]).collect());
        }
    }

    fn common_parts(&self, view: &View, lang: Lang) -> Vec<Part> {
        let (session, members) = (self.session(), &self.saved.members);
        let (holders, here) = (members.holders(view.seats.len()), self.present());
        let people = members.iter().map(|(id, member)| Person {
            id,
            name: &member.name,
            host: member.is_host(),
            away: !here.contains(&id),
        });
        let chairs =
            view.seats.iter().zip(&holders).map(|(seat, &holder)| self.chair(seat, holder));
        let moves = view.moves.iter().map(|(seat, name)| (seat.number(), name));
        let clocks = json!({
            "left": view.seats.iter().filter_map(|seat| seat.time_left.map(millis)).collect::<Vec<_>>(),
            "turn": self.turn_limit().map(|limit| millis(limit.saturating_duration_since(self.now))),
        });
        vec![
            part("release", &RELEASE),
            part("game", &self.game(view, lang)),
            part("layout", &Layout::of(&view.board)),
            part("room", &self.about_room(lang)),
            part("people", &people.collect::<Vec<_>>()),
            part("seats", &chairs.collect::<Vec<_>>()),
            part("pieces", &Pieces::of(&view.board)),
            part("moves", &moves.collect::<Vec<_>>()),
            part("turn", &self.turn(view, lang)),
            part("clocks", &clocks),
            part("study", &study::describe(view, session, lang)),
        ]
    }

    fn chair<'a>(
        &'a self,
        seat: &'a SeatView,
        holder: Option<(MemberId, &'a Member)>,
    ) -> Chair<'a> {
        let session = self.session();
        let player = session.setup().player(seat.seat);
        let is_playing = session.kind() == Kind::Game && player.is_human();
        let name = match holder {
            Some((_, member)) => Some(&*member.name),
            None if is_playing && self.saved.is_shared => {
                session.game().to_move().is_none().then_some("")
            }
            None if is_playing && session.setup().people() > 1 => {
                Some(session.setup().name(seat.seat).unwrap_or_default())
            }
            None => Some(&*seat.holder),
        };
        Chair {
            side: &seat.side,
            name,
            given: session.setup().name(seat.seat).filter(|_| !self.saved.is_shared),
            computer: (!player.is_human()).then(|| player.to_string()),
            member: holder.map(|(id, _)| id),
        }
    }

    fn game(&self, view: &View, lang: Lang) -> Json {
        let (rules, setup) = (self.session().shown().rules(), self.session().setup());
        json!({
            "game": rules.kind(), "title": view.title, "rule": view.rule,
            "clock": setup.clock.map(|clock| clock.label(lang)), "guide": lang.guide(rules.kind()),
            "can_explore": is_grid(rules) && rules.seats() == 2,
            "is_set_up": *self.session().game().start() != Position::new(*rules),
            "has_limit": rules.limit().is_some(), "theme": setup.style.theme, "form": form::of(rules, setup),
            "opponents": opponents().map(|it| (it.to_string(), lang.opponent_name(it))).collect::<Vec<_>>(),
        })
    }

    fn about_room(&self, lang: Lang) -> Option<Json> {
        let invitation = self.invitation.as_ref()?;
        Some(json!({
            "begun": self.saved.has_begun, "options": self.saved.options,
            "lan": invitation.is_on_lan, "qr": invitation.qr, "address": invitation.address,
            "can_shrink": self.can_shrink(),
            "timers": TIMERS.map(|seconds| (seconds, lang.seconds_a_turn(seconds))),
        }))
    }

    fn turn(&self, view: &View, lang: Lang) -> Json {
        let announcement =
            self.announcement.as_ref().filter(|(_, until)| view.moves.len() < *until);
        let (session, has_begun) = (self.session(), self.saved.has_begun);
        let is_retro = session.setup().style.theme == Some(Theme::Retro);
        let is_drawn =
            |note| view.study.as_ref().is_some_and(|study| study.in_words.contains(note));
        let can_talk = !self.saved.is_shared && !session.is_studied() && session.is_mixed();
        json!({
            "revision": view.revision, "active": view.active.map(Seat::number).filter(|_| has_begun),
            "over": view.is_over, "thinking": view.is_thinking, "paused": session.is_paused(),
            "status": self.status(view, lang), "plies": view.plies,
            "notes": view.notes.iter().filter(|note| has_begun && !is_drawn(note)).collect::<Vec<_>>(),
            "counts": view.seats.iter().filter_map(|seat| seat.count).collect::<Vec<_>>(),
            "remark": view.remark.map(|remark| remark.words(lang, is_retro)), "opening": view.opening,
            "stone": session.next_piece().map(Seat::number), "talks": can_talk.then(|| session.has_remarks()),
            "wish": self.describe_wish(view, lang),
            "announcement": announcement.filter(|_| !session.is_studied()).map(|(it, _)| it.in_lang(lang)),
        })
    }

    /// The name and side of the member who is to move.
    fn active_member(&self, view: &View, lang: Lang) -> Option<String> {
        let seat = view.active?;
        Some(lang.named_side(self.saved.members.name_at(seat)?, &view.seats[seat.index()].side))
    }

    /// Among friends the session's own words for a person's turn would not say who it is.
    fn status(&self, view: &View, lang: Lang) -> String {
        let session = self.session();
        let is_awaited = self.saved.is_shared && !session.is_paused() && !view.is_thinking;
        match (session.person_to_move().filter(|_| is_awaited), self.active_member(view, lang)) {
            _ if !self.saved.has_begun => lang.waiting_for_start(),
            (Some(_), Some(named)) => lang.to_move(&named),
            (Some(seat), None) => lang.seat_is_open(&view.seats[seat.index()].side),
            (None, _) => view.status.clone(),
        }
    }

    fn own(&self, visitor: &Visitor, view: &View) -> Json {
        let (lang, session) = (visitor.lang, self.session());
        let legal = if self.may_move(visitor).is_ok() { &view.legal[..] } else { &[] };
        let steps = legal.iter().filter_map(|&played| step(view, played));
        let allowed = view.actions.iter().filter(|&&action| self.may(visitor, action).is_ok());
        let seat = self.seat_of(visitor);
        let is_called =
            seat.is_some() && !legal.is_empty() && !view.is_thinking && !session.is_studied();
        let warning = self.warning().filter(|_| visitor.is_host);
        let (wish, removed) = (self.wish.as_ref(), self.saved.members.removed());
        json!({
            "is_asked": wish.is_some_and(|it| it.awaits(visitor)), "has_asked": wish.is_some_and(|it| it.is_by(visitor)),
            "removed": removed.take_while(|_| visitor.is_host).collect::<Vec<_>>(),
            "host": visitor.is_host, "member": visitor.member, "seat": seat.map(Seat::number),
            "status": seat.filter(|_| is_called).map(|it| lang.your_move(&view.seats[it.index()].side)),
            "can_browse": self.may(visitor, Action::Analyse).is_ok(),
            "legal": steps.collect::<Vec<_>>(), "can_wish_undo": self.may_wish_undo(visitor),
            "actions": allowed.map(|it| (it.code(), view.label(*it, lang))).collect::<Vec<_>>(),
            "warning": warning.map(|warning| warning.in_lang(lang)),
        })
    }
}
