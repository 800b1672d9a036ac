//! Past winners, and all that one member has played.

use std::cmp::Reverse;

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::competition::ResultView;
use super::of_competitions::results;
use super::person::Person;
use crate::club::{
    ClubRating, CompetitionId, GameResult, MemberId, Standing, Title, TournamentKind,
};
use crate::referee::fault::Fault;
use crate::referee::ladder;
use crate::referee::ratings::RatingList;
use crate::referee::tx::Tx;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Honour {
    pub id: CompetitionId,
    pub year: i32,
    pub title: Title,
    /// The number of a season of the ladder that had no play-off. Its winner is whoever ended at the top.
    pub season: Option<u32>,
    pub winners: Vec<Person>,
}

/// What a member's own page shows.
pub struct Career {
    pub member: Person,
    pub rung: Option<usize>,
    pub honours: Vec<Honour>,
    /// The results at the board that count, the latest first.
    pub results: Vec<ResultView>,
    /// R1: how they began, and then each month. A guest has none.
    pub ratings: Vec<ClubRating>,
}

/// Every competition that somebody has won, the latest first.
pub fn honours(tx: &Tx<'_>) -> Result<Vec<Honour>, Fault> {
    let (all, mut honours) = (tx.tournaments()?, Vec::new());
    for tournament in &all {
        let winners = tournament.winners.iter().flatten().map(|&id| tx.person(id));
        honours.push(Honour {
            id: tournament.id,
            year: tournament.year(),
            title: tournament.title.clone(),
            season: None,
            winners: winners.collect::<Result<_, _>>()?,
        });
    }
    for season in tx.ladders()? {
        let has_play_off = all
            .iter()
            .any(|own| own.kind == TournamentKind::PlayOff(season.id));
        // The first order is by rating with the lowest at the top, which is no honour.
        if let Some(ended_on) = season.ended_on.filter(|_| !has_play_off)
            && tx.results(season.id)?.iter().any(GameResult::counts)
            && let Some(&top) = ladder::order(tx, &season)?.first()
        {
            honours.push(Honour {
                id: season.id,
                year: ended_on.year(),
                title: Title::Ladder,
                season: Some(season.season),
                winners: vec![tx.person(top)?],
            });
        }
    }
    honours.retain(|honour| !honour.winners.is_empty());
    honours.sort_by_key(|honour| Reverse((honour.year, honour.id)));
    Ok(honours)
}

/// There is none for somebody who has been erased.
pub fn career(tx: &Tx<'_>, id: MemberId) -> Result<Option<Career>, Fault> {
    let Some(member) = tx
        .member_if_any(id)?
        .filter(|own| own.standing != Standing::Erased)
    else {
        return Ok(None);
    };
    let (seasons, mut played) = (tx.ladders()?, Vec::new());
    let entered = tx
        .tournaments()?
        .into_iter()
        .filter(|own| own.entrants.contains(&id));
    for competition in seasons
        .iter()
        .map(|own| own.id)
        .chain(entered.map(|own| own.id))
    {
        let is_shown =
            |own: &GameResult| own.counts() && own.game.is_none() && own.encounter.involves(id);
        played.extend(tx.results(competition)?.into_iter().filter(is_shown));
    }
    played.sort_by_key(|result| Reverse((result.encounter.date, result.id)));
    let order = match seasons.last().filter(|season| season.is_running()) {
        Some(season) => ladder::order(tx, season)?,
        None => Vec::new(),
    };
    let mut won = honours(tx)?;
    won.retain(|honour| honour.winners.iter().any(|winner| winner.id == id));
    Ok(Some(Career {
        member: tx.name(&member),
        rung: order.iter().position(|&own| own == id).map(|at| at + 1),
        honours: won,
        ratings: match member.is_guest() {
            true => Vec::new(),
            false => RatingList::replay(tx)?.history(id).to_vec(),
        },
        results: results(tx, &played)?,
    }))
}
