//! Who may do what.

use super::records::addresses;
use crate::club::{Member, MemberId, Name, Play};
use crate::referee::{CompetitionRefusal, Error, Refusal, Tx};

pub fn check_organiser(member: &Member) -> Result<(), Refusal> {
    if member.organiser {
        Ok(())
    } else {
        Err(Refusal::NotOrganiser)
    }
}

/// Whether somebody can play in the club's own games and competitions, which a guest cannot (E7).
pub fn check_can_play(tx: &Tx<'_>, member: &Member, play: Play) -> Result<(), Error> {
    if member.is_guest() {
        return Err(Refusal::IsGuest(member.into()).into());
    }
    check_is_reached(tx, member, play)
}

pub fn check_no_guests(tx: &Tx<'_>, players: [MemberId; 2]) -> Result<(), Error> {
    players
        .into_iter()
        .try_for_each(|player| check_can_play(tx, &tx.member(player)?, Play::Email))
}

pub fn check_is_reached(tx: &Tx<'_>, member: &Member, play: Play) -> Result<(), Error> {
    if !member.is_active() {
        return Err(Refusal::HasLeft(member.into()).into());
    }
    if play == Play::Email && addresses(tx, member)?.is_empty() {
        return Err(Refusal::HasNoAddress(member.into()).into());
    }
    Ok(())
}

/// Checks that two members can play each other by email.
pub fn check_pair(tx: &Tx<'_>, players: [MemberId; 2]) -> Result<(), Error> {
    if players[0] == players[1] {
        return Err(Refusal::PlayingYourself.into());
    }
    for player in players {
        check_is_reached(tx, &tx.member(player)?, Play::Email)?;
    }
    Ok(())
}

/// L1, H1: rated games are for members of the ECF.
pub fn check_membership(tx: &Tx<'_>, member: &Member) -> Result<(), CompetitionRefusal> {
    if member.may_be_rated(&tx.club().rules, tx.today()) {
        Ok(())
    } else {
        Err(CompetitionRefusal::NeedsMembership(member.public_name()))
    }
}

/// L1: those among the players who are let in although their membership is not known.
pub fn of_unknown_membership(tx: &Tx<'_>, players: &[Member]) -> Vec<Name> {
    let is_unknown =
        |member: &&Member| tx.club().rules.needs_membership && member.membership.tier.is_none();
    players
        .iter()
        .filter(is_unknown)
        .map(|member| member.name.clone())
        .collect()
}
