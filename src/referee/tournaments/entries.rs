//! K1, H1: opening a tournament, entering it, and withdrawing.

use super::pairing::advance;
use super::records::{by_id, live, takes_entries};
use crate::club::{
    CompetitionId, Date, Format, Member, MemberId, Play, TimeControl, Title, Tournament,
    TournamentKind, names,
};
use crate::referee::{
    CompetitionError, CompetitionRefusal, Error, Event, Occasion, Omission, TournamentEvent, Tx,
    games, members,
};

/// How an organiser wants a tournament to be played.
#[derive(Debug)]
pub struct Terms {
    pub title: Title,
    pub kind: TournamentKind,
    /// With none, it has the usual format of its kind.
    pub format: Option<Format>,
    pub play: Play,
    pub rate: TimeControl,
    pub closes: Date,
}

pub fn open(tx: &mut Tx<'_>, terms: Terms) -> Result<CompetitionId, Error> {
    let Terms {
        title,
        kind,
        format,
        play,
        rate,
        closes,
    } = terms;
    let format = format.unwrap_or(kind.formats()[0]);
    if !kind.formats().contains(&format) {
        return Err(CompetitionError::CupIsKnockout.into());
    }
    let words = |title: &Title| names::words(&title.to_string());
    let in_use = live(tx)?.into_iter().map(|other| other.title);
    if in_use
        .chain([Title::Ladder])
        .any(|other| words(&other) == words(&title))
    {
        return Err(CompetitionError::NameInUse(title).into());
    }
    games::check_rate(tx, rate)?;
    let id = CompetitionId(tx.next_id(|counters| &mut counters.competition)?);
    tx.emit(Event::Tournament(id, TournamentEvent::Opened));
    advance(
        tx,
        Tournament::new(id, title, kind, format, play, rate, closes),
        Occasion::Change,
    )?;
    Ok(id)
}

/// A member's own entries. One that is refused does not hold up another.
pub fn enter_each(
    tx: &mut Tx<'_>,
    member: MemberId,
    ids: impl Iterator<Item = CompetitionId>,
) -> Result<(), Error> {
    let (mut refused, mut has_entered) = (Vec::new(), false);
    for id in ids {
        let tournament = by_id(tx, id)?;
        match check_own_entry(tx, &tournament, member) {
            Ok(()) => {
                admit(tx, tournament, member)?;
                has_entered = true;
            }
            Err(Error::Refused(refusal)) => refused.push((tournament.title, *refusal)),
            Err(fault) => return Err(fault),
        }
    }
    for (title, refusal) in refused {
        if !has_entered {
            return Err(refusal.into());
        }
        tx.emit(Event::LeftOut(Omission::Entry(title), refusal));
    }
    Ok(())
}

/// An organiser enters those who are not in yet, whatever the closing date.
pub fn enter_all(tx: &mut Tx<'_>, id: CompetitionId, players: &[MemberId]) -> Result<(), Error> {
    check_undrawn(&by_id(tx, id)?)?;
    for &player in players {
        let tournament = by_id(tx, id)?;
        if !tournament.entrants.contains(&player) {
            check_eligible(tx, &tournament, &tx.member(player)?)?;
            admit(tx, tournament, player)?;
        }
    }
    Ok(())
}

fn check_own_entry(tx: &Tx<'_>, tournament: &Tournament, id: MemberId) -> Result<(), Error> {
    let (member, competition) = (tx.member(id)?, tournament.title.clone());
    if !takes_entries(tx, tournament) {
        return Err(CompetitionRefusal::EntriesClosed {
            competition,
            closed: tournament.closes.min(tx.today()),
        }
        .into());
    }
    if tournament.entrants.contains(&id) {
        return Err(CompetitionRefusal::AlreadyIn {
            who: member.public_name(),
            competition,
        }
        .into());
    }
    check_eligible(tx, tournament, &member)
}

pub fn check_eligible(tx: &Tx<'_>, tournament: &Tournament, member: &Member) -> Result<(), Error> {
    members::check_can_play(tx, member, tournament.play)?;
    if tournament.kind == TournamentKind::Championship {
        members::check_membership(tx, member)?;
    }
    Ok(())
}

fn admit(tx: &mut Tx<'_>, mut tournament: Tournament, member: MemberId) -> Result<(), Error> {
    tournament.entrants.push(member);
    tx.emit(Event::Tournament(
        tournament.id,
        TournamentEvent::Entered(member),
    ));
    advance(tx, tournament, Occasion::Change)
}

pub fn withdraw(tx: &mut Tx<'_>, id: CompetitionId, member: MemberId) -> Result<(), Error> {
    let mut tournament = by_id(tx, id)?;
    if !tournament.has_player(member) || tournament.winners.is_some() {
        return Err(CompetitionRefusal::NotIn {
            who: tx.person(member)?.name,
            competition: tournament.title,
        }
        .into());
    }
    if tournament.is_drawn() {
        tournament.withdrawn.push(member);
    } else {
        tournament.entrants.retain(|&entrant| entrant != member);
    }
    tx.emit(Event::Tournament(id, TournamentEvent::Withdrawn(member)));
    advance(tx, tournament, Occasion::Change)
}

/// Takes a member who has left the club out of every tournament.
pub fn forget(tx: &mut Tx<'_>, member: MemberId) -> Result<(), Error> {
    for tournament in live(tx)? {
        if tournament.has_player(member) {
            withdraw(tx, tournament.id, member)?;
        }
    }
    Ok(())
}

/// K2: the estimate stands for as long as the member has no rating.
pub fn estimate(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    member: MemberId,
    rating: u16,
) -> Result<(), Error> {
    check_unfinished(&tournament)?;
    tournament.estimates.retain(|&(other, _)| other != member);
    tournament.estimates.push((member, rating));
    advance(tx, tournament, Occasion::Ratings)
}

pub fn extend_entries(tx: &mut Tx<'_>, tournament: Tournament, closes: Date) -> Result<(), Error> {
    check_undrawn(&tournament)?;
    if closes <= tournament.closes {
        return Err(CompetitionError::NotLater(tournament.closes).into());
    }
    advance(
        tx,
        Tournament {
            closes,
            ..tournament
        },
        Occasion::Change,
    )
}

pub fn call_off(tx: &mut Tx<'_>, tournament: Tournament) -> Result<(), Error> {
    check_undrawn(&tournament)?;
    tx.emit(Event::Tournament(tournament.id, TournamentEvent::CalledOff));
    tx.put_tournament(Tournament {
        winners: Some(Vec::new()),
        ..tournament
    });
    Ok(())
}

pub(super) fn check_unfinished(tournament: &Tournament) -> Result<(), CompetitionError> {
    match tournament.winners {
        None => Ok(()),
        Some(_) => Err(CompetitionError::Over(tournament.title.clone())),
    }
}

fn check_undrawn(tournament: &Tournament) -> Result<(), CompetitionError> {
    check_unfinished(tournament)?;
    if tournament.is_drawn() {
        return Err(CompetitionError::Drawn(tournament.title.clone()));
    }
    Ok(())
}
