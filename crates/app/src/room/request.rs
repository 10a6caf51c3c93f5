//! What a browser can ask of its room.

use sanban_core::{Format, Move, Opponent, Seat};
use serde::Deserialize;
use serde_json::json;

use super::Room;
use super::members::MemberId;
use super::saved::Options;
use crate::page::{Draft, Problem};
use crate::player::Spec;
use crate::session::{Action, Command, Edit, Refusal};
use crate::setup::point_named;
use crate::text::Lang;

/// The turn timers that a host is offered, in seconds. Any up to the longest is accepted.
pub const TIMERS: [u16; 6] = [10, 15, 30, 60, 120, 300];

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// Puts a piece on a point, or moves one there.
    Play {
        revision: u64,
        from: Option<String>,
        to: String,
    },
    /// One of the actions that the session offers.
    Act {
        revision: u64,
        action: String,
    },
    /// Shows the board after this many moves.
    GoTo {
        ply: usize,
    },
    /// Shows one of the moves of a fork.
    Follow {
        ply: usize,
        index: usize,
    },
    Edit {
        edit: Edit,
    },
    /// With no format, asks which there are.
    Export {
        format: Option<Format>,
    },
    /// Has the computer talk, or keep quiet.
    Remarks {
        on: bool,
    },
    /// Gives a name, or changes it.
    Join {
        name: String,
    },
    /// Takes a seat: this one, or else one's own back from a computer, or else the first that is open.
    Sit {
        seat: Option<u16>,
    },
    Stand,
    WishUndo,
    AnswerUndo {
        agrees: bool,
    },
    // The rest are the host's.
    /// Names a person at the host's own screen.
    Name {
        seat: u16,
        name: String,
    },
    Reseat {
        seat: u16,
        player: String,
    },
    Options {
        options: Options,
    },
    Start,
    /// Another game for the same people.
    ChangeGame {
        draft: Draft,
    },
    Remove {
        member: MemberId,
    },
    Readmit {
        member: MemberId,
    },
    Close,
}

impl Room {
    pub(super) fn grant(&mut self, id: u64, request: Request) -> Result<(), Problem> {
        let visitor = self.visitors.get(&id).ok_or(Problem::Removed)?;
        let (member, lang) = (visitor.member.ok_or(Problem::NeedsName), visitor.lang);
        match request {
            Request::Play { revision, from, to } => {
                self.check_revision(revision)?;
                self.may_move(visitor)?;
                let rules = self.session().shown().rules();
                let point = |name: &str| point_named(rules, name).map_err(Refusal::Illegal);
                let played = match from {
                    Some(from) => Move::Step(point(&from)?, point(&to)?),
                    None => Move::Place(point(&to)?),
                };
                Ok(self.send(Command::Play(played))?)
            }
            Request::Act { revision, action } => {
                self.check_revision(revision)?;
                let action = self.session().actions().into_iter().find(|it| it.code() == action);
                let action = action.ok_or(Problem::NotNow)?;
                self.may(visitor, action)?;
                self.act(id, action)
            }
            Request::GoTo { ply } => {
                self.may(visitor, Action::Analyse)?;
                Ok(self.send(Command::GoTo(ply))?)
            }
            Request::Follow { ply, index } => {
                self.may(visitor, Action::Analyse)?;
                Ok(self.send(Command::Follow { ply, index })?)
            }
            Request::Edit { edit } => {
                let sets_up = matches!(edit, Edit::Pieces { .. } | Edit::Sheet(_));
                self.may(visitor, if sets_up { Action::ClearBoard } else { Action::Analyse })?;
                Ok(self.send(Command::Edit(edit))?)
            }
            Request::Export { format } => {
                visitor.page.reply(json!({"export": self.export(format, lang)?}));
                Ok(())
            }
            Request::Remarks { on } if !self.saved.is_shared => {
                self.host.storage.remember(&|choices| choices.remarks = Some(on));
                Ok(self.send(Command::Remarks(on))?)
            }
            Request::Name { seat, name } if !self.saved.is_shared => {
                let names = self.session().setup().renamed(self.seat(seat)?, &name, lang)?;
                Ok(self.send(Command::Names(names))?)
            }
            Request::Reseat { seat, player } if visitor.is_host => {
                let player = match player.as_str() {
                    "human" => Spec::Human,
                    name => Spec::BuiltIn(built_in(name)?),
                };
                self.reseat(self.seat(seat)?, player)
            }
            _ if !self.saved.is_shared => Err(Problem::NotNow),
            Request::Join { name } => self.join(id, &name),
            Request::Sit { seat } => self.sit(member?, seat),
            Request::Stand => self.stand(member?),
            Request::WishUndo if self.may_wish_undo(visitor) => self.wish_undo(id),
            Request::WishUndo => Err(Problem::NotNow),
            Request::AnswerUndo { agrees } => self.answer_undo(id, agrees),
            _ if !visitor.is_host => Err(Problem::HostOnly),
            request => self.obey(request, lang),
        }
    }

    fn obey(&mut self, request: Request, lang: Lang) -> Result<(), Problem> {
        match request {
            Request::Options { options } => {
                options.computer.as_deref().map(built_in).transpose()?;
                let allowed = 1..=TIMERS[TIMERS.len() - 1];
                if options.timer.is_some_and(|seconds| !allowed.contains(&seconds)) {
                    return Err(Problem::Unreadable);
                }
                self.saved.options = options;
            }
            Request::Start if !self.saved.has_begun => self.start(),
            Request::ChangeGame { draft } if draft.shared => {
                let session = draft.session(&self.host.storage.choices(), None, lang)?;
                let seats = session.game().rules().seats();
                let here = self.present();
                self.saved.members.restore_seats(|member| here.contains(&member));
                if seats < self.session().game().rules().seats() {
                    self.saved.members.close_gaps();
                }
                self.saved.members.fit(seats);
                (self.saved.has_begun, self.wish, self.announcement) = (false, None, None);
                self.host.replace(session);
            }
            Request::Remove { member } => self.remove(member)?,
            Request::Readmit { member } => self.saved.members.readmit(member),
            Request::Close => self.is_closed = true,
            _ => return Err(Problem::NotNow),
        }
        Ok(())
    }

    fn check_revision(&self, revision: u64) -> Result<(), Refusal> {
        if revision == self.session().revision() { Ok(()) } else { Err(Refusal::Stale) }
    }

    pub(super) fn seat(&self, number: u16) -> Result<Seat, Refusal> {
        let seats = self.session().game().rules().seats();
        Seat::new(number).filter(|_| number <= seats).ok_or(Refusal::NoSuchSeat)
    }

    /// A visitor resigns or takes back for their own seat, whoever is to move.
    fn act(&mut self, id: u64, action: Action) -> Result<(), Problem> {
        let is_among_friends = self.saved.is_shared && !self.session().is_studied();
        match (action, self.seat_of(&self.visitors[&id])) {
            (Action::Resign, Some(seat)) => Ok(self.send(Command::Leave(seat))?),
            (Action::Undo, _) if is_among_friends => self.wish_undo(id),
            (Action::Rematch, _) => self.rematch(),
            _ => Ok(self.send(action.command())?),
        }
    }
}

fn built_in(name: &str) -> Result<Opponent, Problem> {
    name.parse().map_err(|_| Problem::BuiltInOnly)
}
