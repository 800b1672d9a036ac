//! Finding a season, and all that its rules look at.

use crate::club::{
    CompetitionId, Field, Ladder, LadderRefusal, Member, MemberId, Play, SeasonResults, Title,
};
use crate::referee::{CompetitionRefusal, Error, Fault, Tx, games, invitations};

pub fn by_id(tx: &Tx<'_>, id: CompetitionId) -> Result<Option<Ladder>, Fault> {
    Ok(tx.ladders()?.into_iter().find(|ladder| ladder.id == id))
}

pub(super) fn running(tx: &Tx<'_>) -> Result<Ladder, Error> {
    tx.ladders()?
        .pop()
        .filter(Ladder::is_running)
        .ok_or_else(|| CompetitionRefusal::NoLadder.into())
}

/// The present season, unless another is named.
pub fn season(tx: &Tx<'_>, number: Option<u32>) -> Result<Ladder, Error> {
    let found = tx
        .ladders()?
        .into_iter()
        .rfind(|ladder| number.is_none_or(|number| number == ladder.season));
    found.ok_or_else(|| {
        number
            .map_or(
                CompetitionRefusal::NoLadder,
                CompetitionRefusal::NoSuchSeason,
            )
            .into()
    })
}

/// The season that is running or about to. The first entry brings the first season into being.
pub(super) fn open_season(tx: &mut Tx<'_>) -> Result<Ladder, Error> {
    match tx.ladders()?.pop() {
        Some(ladder) if ladder.ended_on.is_some() => Err(CompetitionRefusal::NoLadder.into()),
        Some(ladder) => Ok(ladder),
        None => {
            let id = CompetitionId(tx.next_id(|counters| &mut counters.competition)?);
            Ok(Ladder::new(id, 1, tx.club().rules.default_rate))
        }
    }
}

/// The players from the top.
pub fn order(tx: &Tx<'_>, ladder: &Ladder) -> Result<Vec<MemberId>, Fault> {
    Ok(ladder.order(&tx.results(ladder.id)?, None))
}

pub fn field<'a>(tx: &Tx<'a>, ladder: Ladder) -> Result<Field<'a>, Fault> {
    let (zone, members) = (tx.club().zone, tx.members()?);
    let mut engagements = Vec::new();
    for challenge in invitations::standing(tx)? {
        if challenge.ladder == Some(ladder.id) && challenge.is_accepted {
            engagements.push(([challenge.from, challenge.to], zone.date(challenge.since)));
        }
    }
    if ladder.play == Play::Email {
        for member in &members {
            for game in games::running(tx, member.id)? {
                if game.competition == Some(ladder.id) && game.players.white == member.id {
                    engagements.push((
                        [game.players.white, game.players.black],
                        zone.date(game.started_at),
                    ));
                }
            }
        }
    }
    Ok(Field {
        club: tx.club(),
        results: SeasonResults::of(tx.results(ladder.id)?),
        ladder,
        members: members
            .into_iter()
            .map(|member| (member.id, member))
            .collect(),
        engagements,
        now: tx.arrived(),
    })
}

/// A refusal that also says whom the member who asked can challenge now.
pub fn refusal_with_targets(
    field: &Field<'_>,
    asker: Option<MemberId>,
    refusal: LadderRefusal,
) -> Error {
    let order = field.order();
    let name = |id| field.members.get(&id).map(Member::public_name);
    let place = order.iter().position(|&member| Some(member) == asker);
    let targets = place.map(|place| {
        field
            .targets_of(&order, place)
            .into_iter()
            .filter_map(name)
            .collect()
    });
    CompetitionRefusal::Ladder { refusal, targets }.into()
}

pub(super) fn check_on_ladder(tx: &Tx<'_>, ladder: &Ladder, member: MemberId) -> Result<(), Error> {
    if order(tx, ladder)?.contains(&member) {
        return Ok(());
    }
    Err(CompetitionRefusal::NotIn {
        who: tx.person(member)?.name,
        competition: Title::Ladder,
    }
    .into())
}
