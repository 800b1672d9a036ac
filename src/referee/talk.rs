//! Words between two members who have no game by email to say them in.

use std::collections::BTreeSet;

use super::event::Event;
use super::fault::Fault;
use super::tx::Tx;
use crate::club::{MemberId, Play};
use crate::referee::members::MemberEvent;
use crate::referee::refusal::{Error, Refusal};
use crate::referee::views::Person;
use crate::referee::{invitations, members, views};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Talk {
    pub to: Person,
    pub words: String,
    /// The words came with a challenge or an invitation, and make no sense if that was refused.
    pub needs_invitation: bool,
}

pub fn say(tx: &mut Tx<'_>, from: MemberId, talk: &Talk) -> Result<(), Error> {
    let reader = tx.member(talk.to.id)?;
    members::check_can_play(tx, &reader, Play::Email)?;
    if !tx.member(from)?.may_talk_with(&reader) {
        return Err(Refusal::NoTalk.into());
    }
    if talk.needs_invitation && !opponents(tx, from)?.contains(&reader.id) {
        return Err(Refusal::InvitationGone.into());
    }
    let words = talk.words.clone();
    tx.emit(Event::Member(
        from,
        MemberEvent::Said {
            to: reader.id,
            words,
        },
    ));
    Ok(())
}

/// Those with whom a member has an invitation, a challenge or a match at the board.
pub fn opponents(tx: &Tx<'_>, member: MemberId) -> Result<BTreeSet<MemberId>, Fault> {
    let invitations = invitations::standing(tx)?
        .into_iter()
        .filter(|own| own.involves(member));
    let paired = views::fixtures(tx, member)?
        .into_iter()
        .map(|own| own.opponent.id);
    Ok(invitations
        .map(|own| own.other(member))
        .chain(paired)
        .collect())
}
