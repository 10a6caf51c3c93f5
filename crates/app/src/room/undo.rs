//! Undo among friends. It goes back to the asker's own last move, and needs the consent of everybody
//! else who would lose a move or a result by it.

use sanban_core::{Move, Seat};

use super::members::MemberId;
use super::{Room, Visitor};
use crate::page::Problem;
use crate::session::{Command, Event, Refusal, View};
use crate::text::{Lang, Wording, quoted};

/// The host need not have given a name, and so be a member.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Who {
    Host,
    Member(MemberId),
}

impl Who {
    fn of(visitor: &Visitor) -> Self {
        visitor.member.map_or(Self::Host, Self::Member)
    }

    fn is(self, visitor: &Visitor) -> bool {
        match self {
            Self::Host => visitor.is_host,
            Self::Member(id) => visitor.member == Some(id),
        }
    }
}

/// An undo that has been asked for.
pub struct Wish {
    asker: Who,
    /// How many moves would stay.
    ply: usize,
    /// Those who have yet to agree.
    awaited: Vec<Who>,
}

impl Wish {
    pub fn is_by(&self, visitor: &Visitor) -> bool {
        self.asker.is(visitor)
    }

    pub fn awaits(&self, visitor: &Visitor) -> bool {
        self.awaited.iter().any(|who| who.is(visitor))
    }
}

impl Room {
    /// Whether a seat has a move of its own to take back, or the game was ended by a ruling.
    pub(super) fn has_undo(&self, seat: Seat) -> bool {
        let (game, set_moves) = (self.session().game(), self.session().record().header.set_moves);
        game.to_move() != game.position().to_move()
            || game.movers().iter().skip(set_moves).any(|&mover| mover == seat)
    }

    /// A host who is not playing asks for the last person's move to be taken back.
    pub(super) fn wish_undo(&mut self, id: u64) -> Result<(), Problem> {
        let visitor = &self.visitors[&id];
        if let Some(wish) = &self.wish {
            return wish.is_by(visitor).then_some(()).ok_or(Problem::NotNow);
        }
        let ply = self.session().undo_point(self.playing_seat(visitor));
        let ply = ply.ok_or(Refusal::NothingToUndo)?;
        let mut awaited = self.losers_from(ply);
        awaited.retain(|who| !who.is(visitor));
        if awaited.is_empty() && !visitor.is_host {
            awaited.push(Who::Host);
        }
        self.pursue(Wish { asker: Who::of(visitor), ply, awaited })
    }

    /// The asker's own no withdraws it.
    pub(super) fn answer_undo(&mut self, id: u64, agrees: bool) -> Result<(), Problem> {
        let visitor = &self.visitors[&id];
        let has_a_say = |wish: &mut Wish| wish.awaits(visitor) || wish.is_by(visitor);
        let mut wish = self.wish.take_if(has_a_say).ok_or(Problem::NotNow)?;
        if agrees {
            wish.awaited.retain(|who| !who.is(visitor));
            return self.pursue(wish);
        }
        if !wish.is_by(visitor) {
            let decliner = Who::of(visitor);
            self.announce(Wording::new(|lang| lang.undo_declined(&self.name_of(decliner, lang))));
        }
        Ok(())
    }

    fn pursue(&mut self, wish: Wish) -> Result<(), Problem> {
        if wish.awaited.is_empty() {
            return Ok(self.send(Command::UndoTo(wish.ply))?);
        }
        (self.wish, self.announcement) = (Some(wish), None);
        Ok(())
    }

    /// The people whose moves from `ply` on would go, and those whose win or draw would.
    fn losers_from(&self, ply: usize) -> Vec<Who> {
        let (game, setup, here) = (self.session().game(), self.session().setup(), self.present());
        let has_result = |seat| {
            game.outcome()
                .is_some_and(|it| it.winner().is_none_or(|won| won == game.rules().team_of(seat)))
        };
        let loses = |seat| game.movers()[ply..].contains(&seat) || has_result(seat);
        // Somebody who has gone and left a computer in their place is not waited for.
        let is_loser =
            |id, seat| loses(seat) && (setup.player(seat).is_human() || here.contains(&id));
        let members = self.saved.members.iter();
        let losers =
            members.filter(|&(id, member)| member.seat().is_some_and(|seat| is_loser(id, seat)));
        losers.map(|(id, _)| Who::Member(id)).collect()
    }

    /// Computers may move on meanwhile. Anything else that changes the game is not what was agreed to.
    pub(super) fn review_wish(&mut self, event: &Event) {
        let (game, setup) = (self.session().game(), self.session().setup());
        let is_overtaken = match *event {
            Event::Moved(ply) => setup.player(game.movers()[ply]).is_human(),
            Event::Hint(_) | Event::Warning(_) => false,
            _ => true,
        };
        if is_overtaken {
            self.drop_wish();
        }
    }

    pub(super) fn drop_wish(&mut self) {
        if self.wish.take().is_some() {
            self.announce(Wording::new(Lang::undo_lapsed));
        }
    }

    /// The moves that would go.
    pub(super) fn going(&self) -> &[Move] {
        self.wish.as_ref().map_or(&[], |wish| &self.session().game().moves()[wish.ply..])
    }

    /// What is asked, and of whom.
    pub(super) fn describe_wish(&self, view: &View, lang: Lang) -> Option<[String; 2]> {
        let wish = self.wish.as_ref()?;
        let asker = self.name_of(wish.asker, lang);
        let moves: Vec<_> = view.moves.iter().skip(wish.ply).map(|(_, name)| &**name).collect();
        let awaited: Vec<_> = wish.awaited.iter().map(|&who| self.name_of(who, lang)).collect();
        let asked = match moves.len() {
            0 => lang.wishes_to_play_on(&asker),
            count => lang.wishes_undo(&asker, count, &quoted(&moves.join(" "))),
        };
        Some([asked, lang.awaiting_consent(&quoted(&awaited.join(&lang.comma())))])
    }

    fn name_of(&self, who: Who, lang: Lang) -> String {
        let member = if let Who::Member(id) = who { self.saved.members.get(id) } else { None };
        member.map_or_else(|| lang.host(), |member| member.name.clone())
    }
}
