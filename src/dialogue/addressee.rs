//! Works out whom a `say` or a `still thinking` is for, where that is not one running game.

use super::competition_command::CompetitionCommand;
use super::order::{Command, GameRef, Order};
use super::planner::Planner;
use crate::club::MemberId;
use crate::dialogue::lookup;
use crate::dialogue::lookup::Asker;
use crate::notice::About;
use crate::referee::{Error, Fault, Person, Refusal, Talk, games, talk};

impl Planner<'_> {
    /// Turns such an order into one that needs no game. `all` are the mail's orders.
    pub(super) fn address(&self, order: &mut Order, all: &[Order]) -> Result<(), Error> {
        match (&order.command, &order.game) {
            (Command::StillThinking, None)
                if self.about.game().is_none()
                    && games::waiting_for(self.tx, self.member.id)?.len() > 1 =>
            {
                order.command = Command::ThinkInAll;
            }
            (Command::Say(words), named) => {
                let invited = self.invited_in(all).filter(|_| named.is_none());
                if let Some(reader) =
                    invited.map_or_else(|| self.reader(named.as_ref(), all), |id| Ok(Some(id)))?
                {
                    order.command = Command::Tell(Talk {
                        to: self.tx.person(reader)?,
                        words: words.clone(),
                        needs_invitation: invited.is_some(),
                    });
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The one member whom the mail challenges or invites, unless it also plays in a game.
    fn invited_in(&self, all: &[Order]) -> Option<MemberId> {
        let mut names = all.iter().filter_map(|order| match &order.command {
            Command::Competition(CompetitionCommand::Challenge(name))
            | Command::Play { opponent: name, .. } => Some(name),
            _ => None,
        });
        let is_played =
            |order: &Order| order.command.is_played() && !matches!(order.command, Command::Say(_));
        let name = names
            .next()
            .filter(|_| names.next().is_none() && !all.iter().any(is_played))?;
        // A game's own mail may be answered with thanks for it, and an invitation to somebody else.
        lookup::other_member(self.tx, &self.member, name)
            .ok()
            .map(|member| member.id)
            .filter(|_| self.about.game().is_none())
    }

    /// There is none where the words belong to a game.
    fn reader(&self, named: Option<&GameRef>, all: &[Order]) -> Result<Option<MemberId>, Error> {
        let (tx, writer) = (self.tx, &self.member);
        let in_games = games::present_opponents(tx, writer.id)?;
        let to_meet = || {
            let ids = talk::opponents(tx, writer.id)?.into_iter();
            ids.map(|id| tx.member(id)).collect::<Result<Vec<_>, _>>()
        };
        match named {
            Some(GameRef::Id(_)) => Ok(None),
            Some(GameRef::Opponent(name)) => {
                let (to_meet, asker) = (to_meet()?, Asker::Member(writer));
                if !lookup::fitting(&in_games, name, asker).is_empty()
                    || lookup::fitting(&to_meet, name, asker).is_empty()
                {
                    return Ok(None);
                }
                Ok(Some(lookup::one_of(&to_meet, name, asker)?.id))
            }
            None if self.about.game().is_some()
                || all.iter().any(|order| order.command.is_move()) =>
            {
                Ok(None)
            }
            None => match self.correspondent()? {
                None if in_games.is_empty() => match &to_meet()?[..] {
                    [] => Ok(None),
                    [only] => Ok(Some(only.id)),
                    several => {
                        Err(Refusal::WhichReader(several.iter().map(Person::from).collect()).into())
                    }
                },
                answered => Ok(answered),
            },
        }
    }

    /// The opponent whom the answered mail was about, if that was no running game.
    pub(super) fn correspondent(&self) -> Result<Option<MemberId>, Fault> {
        Ok(match self.about {
            About::Opponent(id) | About::Pairing(id) => Some(id),
            About::Invitation(id) => {
                let mut invitations = self.tx.invitations()?.into_iter();
                invitations
                    .find(|own| own.id == id)
                    .map(|own| own.other(self.member.id))
            }
            _ => None,
        })
    }
}
