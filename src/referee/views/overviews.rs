//! Selections of views, as the pages show them.

use std::cmp::Reverse;
use std::mem::discriminant;

use chrono::TimeDelta;

use super::fixtures::{Fixture, fixtures};
use super::of_competitions::{ladder, result, results, tournament};
use crate::club::{
    CompetitionId, GameResult, Invitation, MemberId, ResultId, Time, Tournament, TournamentKind,
};
use crate::referee::{
    Fault, LadderView, Person, ResultView, TournamentView, Tx, invitations, members, results,
    tournaments,
};

/// Movement on the ladder is shown over this many days.
const MOVEMENT_DAYS: i64 = 7;

#[derive(Clone, Debug)]
pub struct Season {
    pub view: LadderView,
    /// The order a week ago.
    pub before: Vec<MemberId>,
    /// The results, the latest first.
    pub results: Vec<ResultView>,
    pub has_more_results: bool,
    pub latest_season: u32,
}

/// What a member can act on, apart from their games.
#[derive(Clone, Debug)]
pub struct Affairs {
    pub invitations: Vec<OwnInvitation>,
    pub results: Vec<OwnResult>,
    pub ladder: Option<LadderView>,
    pub is_paused: bool,
    pub tournaments: Vec<TournamentView>,
    /// The tournaments that the member is still in.
    pub entered: Vec<CompetitionId>,
    pub others: Vec<Person>,
    pub fixtures: Vec<Fixture>,
}

#[derive(Clone, Debug)]
pub struct OwnInvitation {
    pub invitation: Invitation,
    pub other: Person,
    pub lapses_at: Time,
}

#[derive(Clone, Debug)]
pub struct OwnResult {
    pub view: ResultView,
    pub is_own_report: bool,
    /// When the opponent's time to answer ends.
    pub answer_by: Option<Time>,
}

/// The present season unless another is named, once it has started.
pub fn season(
    tx: &Tx<'_>,
    number: Option<u32>,
    most_results: usize,
) -> Result<Option<Season>, Fault> {
    let mut seasons = tx.ladders()?;
    seasons.retain(|season| season.started_on.is_some());
    let latest_season = seasons.last().map_or(0, |season| season.season);
    let Some(season) = seasons
        .into_iter()
        .find(|season| season.season == number.unwrap_or(latest_season))
    else {
        return Ok(None);
    };
    let mut counted = tx.results(season.id)?;
    counted.retain(GameResult::counts);
    counted.sort_by_key(|result| Reverse((result.encounter.date, result.id)));
    Ok(Some(Season {
        before: season.order(
            &counted,
            Some(tx.today() - TimeDelta::days(MOVEMENT_DAYS - 1)),
        ),
        has_more_results: counted.len() > most_results,
        results: results(tx, counted.iter().take(most_results))?,
        view: ladder(tx, season)?,
        latest_season,
    }))
}

/// Every tournament, the latest first.
pub fn tournament_list(tx: &Tx<'_>) -> Result<Vec<Tournament>, Fault> {
    Ok(tx.tournaments()?.into_iter().rev().collect())
}

/// The one that “the cup” or “the championship” means to a visitor: the latest that is going on, or else the last
/// that was played.
pub fn present_tournament(all: &[Tournament], kind: TournamentKind) -> Option<&Tournament> {
    all.iter()
        .filter(|own| discriminant(&own.kind) == discriminant(&kind) && !own.is_called_off())
        .max_by_key(|own| (own.winners.is_none(), own.id))
}

/// A club may have a great many sections, so one that has started concerns only its players.
pub fn concerns(tournament: &Tournament, member: MemberId) -> bool {
    !tournament.is_started_section() || tournament.entrants.contains(&member)
}

/// The tournaments that are wanted, the latest first.
pub fn tournaments(
    tx: &Tx<'_>,
    is_wanted: impl Fn(&Tournament) -> bool,
) -> Result<Vec<TournamentView>, Fault> {
    tournament_list(tx)?
        .iter()
        .filter(|own| is_wanted(own))
        .map(|own| tournament(tx, own))
        .collect()
}

/// Some of those that are going on, the latest first. Sections come after all others.
pub fn latest_tournaments(tx: &Tx<'_>, most: usize) -> Result<Vec<TournamentView>, Fault> {
    let mut live = tournaments::live(tx)?;
    live.sort_by_key(|own| (own.is_started_section(), Reverse(own.id)));
    live.iter()
        .take(most)
        .map(|own| tournament(tx, own))
        .collect()
}

/// The results that wait, are disputed, or can still be.
pub fn open_results(tx: &Tx<'_>) -> Result<Vec<GameResult>, Fault> {
    let mut open = results::recent(tx)?;
    open.retain(|own| own.stands() && (own.is_disputed || results::can_be_disputed(tx, own)));
    Ok(open)
}

/// Up to `most` results with ids under `below`, the latest first.
pub fn results_below(tx: &Tx<'_>, below: ResultId, most: usize) -> Result<Vec<ResultView>, Fault> {
    let mut found = Vec::new();
    for id in (1..below.0.min(tx.counters()?.result + 1)).rev().take(most) {
        found.extend(tx.result_if_any(ResultId(id))?);
    }
    results(tx, &found)
}

pub fn affairs(tx: &Tx<'_>, member: MemberId) -> Result<Affairs, Fault> {
    let mut own_invitations = Vec::new();
    for invitation in invitations::standing(tx)? {
        if invitation.involves(member) {
            own_invitations.push(OwnInvitation {
                other: tx.person(invitation.other(member))?,
                lapses_at: invitations::lapses_at(tx, &invitation)?,
                invitation,
            });
        }
    }
    let mut own_results = Vec::new();
    for own in open_results(tx)?
        .iter()
        .filter(|own| own.encounter.involves(member))
    {
        own_results.push(OwnResult {
            view: result(tx, own)?,
            is_own_report: own.reporter == Some(member),
            answer_by: results::silence_ends(tx, own),
        });
    }
    let season = tx
        .ladders()?
        .pop()
        .filter(|season| season.ended_on.is_none());
    let mut others: Vec<Person> = members::active(tx)?
        .iter()
        .filter(|other| other.id != member)
        .map(Person::from)
        .collect();
    others.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(Affairs {
        invitations: own_invitations,
        fixtures: fixtures(tx, member)?,
        results: own_results,
        is_paused: season
            .as_ref()
            .is_some_and(|season| season.is_paused(member, tx.now())),
        ladder: season.map(|season| ladder(tx, season)).transpose()?,
        tournaments: tournaments(tx, |own| own.winners.is_none() && concerns(own, member))?,
        entered: tx
            .tournaments()?
            .iter()
            .filter(|own| own.has_player(member))
            .map(|own| own.id)
            .collect(),
        others,
    })
}

/// Those whose invitations and challenges wait for a member's answer.
pub fn inviters(tx: &Tx<'_>, member: MemberId) -> Result<Vec<Person>, Fault> {
    invitations::awaiting(tx, member)?
        .iter()
        .map(|invitation| tx.person(invitation.from))
        .collect()
}
