//! Joining a room, taking and leaving seats, and starting with whoever has sat down.

use std::cmp::Reverse;

use sanban_core::{Game, Rules, Seat};
use serde_json::json;

use super::members::{Member, MemberId};
use super::{Room, Token, Visitor};
use crate::form::party;
use crate::page::Problem;
use crate::player::Spec;
use crate::session::{Command, Session};
use crate::setup::Setup;
use crate::text::{Lang, Wording};

impl Room {
    /// Once play has begun a person keeps their claim to the seat, and can take it back.
    pub(super) fn reseat(&mut self, seat: Seat, player: Spec) -> Result<(), Problem> {
        let session = self.host.session();
        if *session.setup().player(seat) == player {
            return Ok(());
        }
        if self.saved.has_begun {
            return Ok(self.send(Command::Reseat(seat, player))?);
        }
        let mut setup = session.setup().clone();
        setup.players[seat.index()] = player;
        self.saved.members.vacate(seat);
        self.host.replace(Session::new(session.game().clone(), setup));
        Ok(())
    }

    /// Tells the session what the room knows: who sits where, and who stands in.
    pub(super) fn introduce(&mut self) {
        if !self.saved.is_shared || !self.is_running() {
            return;
        }
        let (setup, stand_in) = (self.session().setup(), self.saved.options.stand_in());
        let holders = self.saved.members.holders(setup.players.len()).into_iter();
        let names = holders.map(|holder| holder.map_or("", |(_, member)| &*member.name));
        let names: Vec<_> = names.map(String::from).collect();
        let commands = [
            (setup.stand_in.as_ref() != Some(&stand_in)).then_some(Command::StandIn(stand_in)),
            (names != setup.names).then_some(Command::Names(names)),
        ];
        commands.into_iter().flatten().for_each(|command| _ = self.send(command));
    }

    /// Tells everybody that a computer now plays for a seat's person, in a sentence of both names.
    pub(super) fn announce_stand_in(&mut self, seat: Seat, say: fn(Lang, &str, &str) -> String) {
        let computer = self.session().setup().player(seat);
        if let Some(name) = self.saved.members.name_at(seat).filter(|_| !computer.is_human()) {
            self.announce(Wording::new(|lang| say(lang, name, &computer.label(0, lang))));
        }
    }

    /// Everybody who is here plays the next game themselves.
    pub(super) fn rematch(&mut self) -> Result<(), Problem> {
        self.send(Command::Rematch)?;
        let (here, rules) = (self.present(), *self.session().game().rules());
        self.saved.members.restore_seats(|member| here.contains(&member));
        if self.session().rotates() {
            self.saved.members.rotate(rules.seats());
        }
        self.introduce();
        let seats = here.iter().filter_map(|&id| self.saved.members.seat_of(id));
        seats.collect::<Vec<_>>().into_iter().try_for_each(|seat| self.reseat(seat, Spec::Human))
    }

    pub(super) fn join(&mut self, id: u64, name: &str) -> Result<(), Problem> {
        let (visitors, members) = (&mut self.visitors, &mut self.saved.members);
        let Some(visitor) = visitors.get(&id) else { return Ok(()) };
        if let Some(member) = visitor.member {
            return members.rename(member, name);
        }
        let token = (!visitor.is_host).then(Token::fresh);
        let is_here = |member| visitors.values().any(|visitor| visitor.member == Some(member));
        let member = members.join(name, token, is_here)?;
        // The host is one person, in however many tabs.
        let is_same = |tab: &Visitor| token.is_none() && tab.is_host && tab.member.is_none();
        for (_, visitor) in visitors.iter_mut().filter(|(it, tab)| **it == id || is_same(tab)) {
            visitor.member = Some(member);
            visitor.page.reply(json!({"token": token}));
        }
        Ok(())
    }

    pub(super) fn sit(&mut self, member: MemberId, wanted: Option<u16>) -> Result<(), Problem> {
        let own = self.saved.members.seat_of(member);
        let mut is_open: Vec<_> =
            self.session().setup().players.iter().map(Spec::is_human).collect();
        for seat in self.saved.members.iter().filter_map(|(_, member)| member.seat()) {
            is_open[seat.index()] = false;
        }
        let first_open =
            (1..).zip(&is_open).find_map(|(number, &is_open)| is_open.then_some(number));
        let number = wanted.or(own.map(Seat::number)).or(first_open).ok_or(Problem::SeatTaken)?;
        let seat = self.seat(number)?;
        match own {
            Some(own) if own == seat => {
                self.announcement = None;
                self.reseat(seat, Spec::Human)
            }
            Some(_) if self.saved.has_begun => Err(Problem::NotNow),
            _ if !is_open[seat.index()] => Err(Problem::SeatTaken),
            _ => {
                self.saved.members.seat(member, Some(seat));
                Ok(())
            }
        }
    }

    /// A game in progress goes on with a computer in the seat.
    pub(super) fn stand(&mut self, member: MemberId) -> Result<(), Problem> {
        let Some(seat) = self.saved.members.seat_of(member) else {
            return Ok(());
        };
        self.saved.members.seat(member, None);
        self.drop_wish();
        let is_needed = self.is_running() && self.session().setup().player(seat).is_human();
        if is_needed { self.reseat(seat, self.saved.options.stand_in()) } else { Ok(()) }
    }

    pub(super) fn remove(&mut self, member: MemberId) -> Result<(), Problem> {
        let is_host = self.visitors.values().any(|it| it.is_host && it.member == Some(member));
        if is_host || self.saved.members.get(member).is_none_or(Member::is_host) {
            return Err(Problem::NotNow);
        }
        self.stand(member)?;
        self.saved.members.remove(member);
        for (_, visitor) in self.visitors.extract_if(|_, visitor| visitor.member == Some(member)) {
            visitor.refuse(&Problem::Removed);
        }
        Ok(())
    }

    /// Whether the game could still be started with fewer seats.
    pub(super) fn can_shrink(&self) -> bool {
        let seats = self.session().game().rules().seats();
        !self.saved.has_begun && self.rules_for(seats - 1).is_some()
    }

    /// The same rules for another number of seats, if they allow it and it still makes a contest.
    fn rules_for(&self, seats: u16) -> Option<Rules> {
        let rules = self.session().game().rules();
        let options = party::with_seats(rules, seats);
        options.rules(rules.kind()).ok().filter(|_| seats > 1)
    }

    /// Fills the empty seats with computers, or leaves them out.
    pub(super) fn start(&mut self) {
        let (session, members) = (self.host.session(), &self.saved.members);
        let (mut rules, mut players) = (*session.game().rules(), session.setup().players.clone());
        let is_empty =
            |&seat: &Seat| players[seat.index()].is_human() && members.holder(seat).is_none();
        let (empty, mut taken): (Vec<_>, Vec<_>) = rules.all_seats().partition(is_empty);
        match self.rules_for(taken.len() as u16).filter(|_| self.saved.options.computer.is_none()) {
            Some(fewer) => {
                // Teams stay together as far as their numbers allow, and a larger one goes first.
                let sat = taken.clone();
                taken.sort_by_cached_key(|&seat| {
                    let team: Vec<_> = rules.team(seat).filter(|it| sat.contains(it)).collect();
                    let rank = team.partition_point(|&it| it < seat);
                    (rank, Reverse(team.len()), rules.team_of(seat))
                });
                let holders: Vec<_> = taken.iter().map(|&seat| members.holder(seat)).collect();
                for (seat, holder) in fewer.all_seats().zip(holders) {
                    if let Some(member) = holder {
                        self.saved.members.seat(member, Some(seat));
                    }
                }
                players = taken.iter().map(|seat| players[seat.index()].clone()).collect();
                rules = fewer;
            }
            None => empty.iter().for_each(|it| players[it.index()] = self.saved.options.stand_in()),
        }
        let setup = Setup { players, ..session.setup().clone() };
        self.host.replace(Session::new(Game::new(rules), setup));
        self.saved.has_begun = true;
        let _ = self.send(Command::Open);
    }
}
