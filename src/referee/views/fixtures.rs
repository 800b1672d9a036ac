//! The games that a member is to play at the board, and how to reach the opponent.

use super::person::Person;
use crate::chess::Side;
use crate::club::{Address, Date, MemberId, Phone, Play, Title};
use crate::referee::fault::Fault;
use crate::referee::tx::Tx;
use crate::referee::{invitations, members, tournaments};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub competition: Title,
    pub opponent: Person,
    /// On the ladder, colours are chosen at the board.
    pub side: Option<Side>,
    pub by: Option<Date>,
    pub reach: Reach,
}

/// How an opponent can be reached, as far as they have chosen to show it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub can_talk: bool,
    pub address: Option<Address>,
    pub phone: Option<Phone>,
}

pub fn reach(tx: &Tx<'_>, reader: MemberId, opponent: MemberId) -> Result<Reach, Fault> {
    let opponent = tx.member(opponent)?;
    if !tx.member(reader)?.may_talk_with(&opponent) {
        return Ok(Reach::default());
    }
    let shown = opponent.preferences;
    Ok(Reach {
        can_talk: !members::addresses(tx, &opponent)?.is_empty(),
        address: opponent
            .addresses
            .first()
            .filter(|_| shown.shares_address)
            .cloned(),
        phone: opponent.phone.filter(|_| shown.shares_phone),
    })
}

/// The earliest first.
pub fn fixtures(tx: &Tx<'_>, member: MemberId) -> Result<Vec<Fixture>, Fault> {
    let fixture = |competition, opponent, side, by| {
        Ok::<_, Fault>(Fixture {
            competition,
            opponent: tx.person(opponent)?,
            side,
            by,
            reach: reach(tx, member, opponent)?,
        })
    };
    let mut fixtures = Vec::new();
    for challenge in invitations::standing(tx)? {
        if challenge.is_accepted && challenge.involves(member) {
            let by = tx.club().zone.date(invitations::lapses_at(tx, &challenge)?);
            fixtures.push(fixture(
                Title::Ladder,
                challenge.other(member),
                None,
                Some(by),
            )?);
        }
    }
    for tournament in tournaments::live(tx)? {
        if tournament.play != Play::Board || !tournament.has_player(member) {
            continue;
        }
        let results = tx.results(tournament.id)?;
        for state in tournament.states(&results, tx.calendar()) {
            let own = &tournament[state.id];
            let is_to_play =
                own.pairing.is_some() && state.has_player(member) && !state.has_pending();
            if let Some(players) = state.open().filter(|_| is_to_play) {
                let has_white = players[tournament.next_game(&state).white] == member;
                let side = if has_white { Side::White } else { Side::Black };
                let opponent = players[usize::from(players[0] == member)];
                fixtures.push(fixture(
                    tournament.title.clone(),
                    opponent,
                    Some(side),
                    own.deadline,
                )?);
            }
        }
    }
    fixtures.sort_by_key(|fixture| fixture.by.unwrap_or(Date::MAX));
    Ok(fixtures)
}
