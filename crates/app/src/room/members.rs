//! Who has joined a room, and where they sit.

use std::collections::{BTreeMap, BTreeSet};

use sanban_core::Seat;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Token;
use crate::page::Problem;
use crate::setup::tidy_name;

/// People with a name in one room: every seat, and a gallery.
pub const MOST_MEMBERS: usize = 600;

/// Public, unlike a token, and never used twice in a room.
pub type MemberId = u32;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    /// The host has none, and is known by the server's key.
    token: Option<Token>,
    /// It stays theirs while a computer stands in.
    seat: Option<u16>,
    /// The seat that they have lost for this game, and have again in the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeited: Option<u16>,
}

impl Member {
    pub const fn is_host(&self) -> bool {
        self.token.is_none()
    }

    pub fn seat(&self) -> Option<Seat> {
        Seat::new(self.seat?)
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Members {
    joined: MemberId,
    members: BTreeMap<MemberId, Member>,
    /// Those whom the host has taken out, and whose tokens are refused.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    removed: BTreeMap<MemberId, Member>,
}

impl Members {
    pub fn count(&self) -> usize {
        self.members.len()
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.members.get(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (MemberId, &Member)> {
        self.members.iter().map(|(&id, member)| (id, member))
    }

    /// A browser that joined as a guest is still that person once it has the host's key.
    pub fn recognise(
        &self,
        is_host: bool,
        token: Option<Token>,
    ) -> Result<Option<MemberId>, Problem> {
        let has_token = |member: &Member| token.is_some() && member.token == token;
        if !is_host && self.removed.values().any(has_token) {
            return Err(Problem::Removed);
        }
        let host = || self.iter().find(|(_, member)| is_host && member.is_host());
        Ok(self.iter().find(|(_, member)| has_token(member)).or_else(host).map(|(id, _)| id))
    }

    /// Who holds each of so many seats.
    pub fn holders(&self, seats: usize) -> Vec<Option<(MemberId, &Member)>> {
        let mut holders = vec![None; seats];
        for (id, member) in self.iter() {
            member.seat().into_iter().for_each(|seat| holders[seat.index()] = Some((id, member)));
        }
        holders
    }

    pub fn holder(&self, seat: Seat) -> Option<MemberId> {
        self.iter().find(|(_, member)| member.seat() == Some(seat)).map(|(id, _)| id)
    }

    pub fn name_at(&self, seat: Seat) -> Option<&str> {
        Some(&self.get(self.holder(seat)?)?.name)
    }

    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        self.get(id)?.seat()
    }

    /// In a full room, a watcher who has gone away makes way.
    pub fn join(
        &mut self,
        name: &str,
        token: Option<Token>,
        is_here: impl Fn(MemberId) -> bool,
    ) -> Result<MemberId, Problem> {
        let name = self.free_name(name, None)?;
        if self.count() >= MOST_MEMBERS && token.is_some() {
            let is_gone =
                |&(id, it): &(_, &Member)| it.seat.is_none() && !it.is_host() && !is_here(id);
            let (gone, _) = self.iter().find(is_gone).ok_or(Problem::RoomFull)?;
            self.members.remove(&gone);
        }
        self.joined = self.joined.checked_add(1).ok_or(Problem::RoomFull)?;
        self.members.insert(self.joined, Member { name, token, seat: None, forfeited: None });
        Ok(self.joined)
    }

    pub fn rename(&mut self, id: MemberId, name: &str) -> Result<(), Problem> {
        let name = self.free_name(name, Some(id))?;
        self.members.get_mut(&id).ok_or(Problem::NeedsName)?.name = name;
        Ok(())
    }

    fn free_name(&self, typed: &str, owner: Option<MemberId>) -> Result<String, Problem> {
        let name = tidy_name(typed).ok_or(Problem::BadName)?;
        let own = likeness(&name);
        let is_taken = self.iter().any(|(id, it)| Some(id) != owner && likeness(&it.name) == own);
        if is_taken { Err(Problem::NameTaken) } else { Ok(name) }
    }

    pub fn remove(&mut self, id: MemberId) {
        self.removed.extend(self.members.remove_entry(&id));
    }

    pub fn removed(&self) -> impl Iterator<Item = (MemberId, &str)> {
        self.removed.iter().map(|(&id, member)| (id, &*member.name))
    }

    /// Lets somebody who was removed come in again, as a newcomer.
    pub fn readmit(&mut self, id: MemberId) {
        self.removed.remove(&id);
    }

    pub fn seat(&mut self, id: MemberId, seat: Option<Seat>) {
        if let Some(member) = self.members.get_mut(&id) {
            (member.seat, member.forfeited) = (seat.map(Seat::number), None);
        }
    }

    pub fn vacate(&mut self, seat: Seat) {
        if let Some(id) = self.holder(seat) {
            self.seat(id, None);
        }
    }

    pub fn forfeit(&mut self, seat: Seat) {
        if let Some(member) = self.members.values_mut().find(|it| it.seat() == Some(seat)) {
            member.forfeited = member.seat.take();
        }
    }

    /// Gives forfeited seats back to those who are here, unless others have taken them.
    pub fn restore_seats(&mut self, is_here: impl Fn(MemberId) -> bool) {
        let mut taken: BTreeSet<_> = self.members.values().filter_map(|it| it.seat).collect();
        for (&id, member) in &mut self.members {
            let free = member.forfeited.take().filter(|&seat| is_here(id) && taken.insert(seat));
            member.seat = member.seat.or(free);
        }
    }

    /// Everyone moves on one seat, as the session's players do in a rematch.
    pub fn rotate(&mut self, seats: u16) {
        for seat in self.members.values_mut().filter_map(|member| member.seat.as_mut()) {
            *seat = *seat % seats + 1;
        }
    }

    /// Moves the seated up to leave no gaps, and tells how many they are.
    pub fn close_gaps(&mut self) -> u16 {
        let mut seats: Vec<_> =
            self.members.values_mut().filter_map(|it| it.seat.as_mut()).collect();
        seats.sort();
        (1..).zip(seats).map(|(number, seat)| *seat = number).count() as u16
    }

    /// Whoever sits beyond the last seat is left to watch.
    pub fn fit(&mut self, seats: u16) {
        for member in self.members.values_mut() {
            for seat in [&mut member.seat, &mut member.forfeited] {
                seat.take_if(|seat| !(1..=seats).contains(seat));
            }
        }
    }
}

/// What two names that look alike have in common.
fn likeness(name: &str) -> String {
    let is_seen = |&c: &char| unicode_width::UnicodeWidthChar::width(c) != Some(0);
    name.nfkc().filter(is_seen).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_room_lets_go_only_of_a_watcher_who_is_away() {
        let mut members = Members::default();
        for number in 0..MOST_MEMBERS {
            members.join(&number.to_string(), Some(Token::fresh()), |_| true).unwrap();
        }
        members.seat(1, Some(Seat::FIRST));
        let late = Some(Token::fresh());
        assert_eq!(members.join("Late", late, |id| id != 1), Err(Problem::RoomFull));
        members.join("Late", late, |id| id > 2).unwrap();
        assert!(members.get(1).is_some() && members.get(2).is_none());
        assert!(members.join("The host", None, |_| true).is_ok());
    }
}
