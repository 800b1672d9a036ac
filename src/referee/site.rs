//! What the pages show. Names are the public ones, and no address is in any of it but a member's own page.

use chrono::TimeDelta;

use super::{Error, Fault, GameView, LadderView, Person, ResultView, Session, TournamentView};
use crate::club::{
    CompetitionId, GameId, GameResult, Invitation, MemberId, ResultId, Time, Tournament,
};

/// Movement on the ladder is shown over this many days.
const MOVEMENT_DAYS: i64 = 7;

#[derive(Clone, Debug)]
pub struct Season {
    pub view: LadderView,
    /// The order a week ago.
    pub before: Vec<MemberId>,
    /// The latest first.
    pub results: Vec<ResultView>,
    pub has_more_results: bool,
    pub latest_season: u32,
}

/// What a member can act on, apart from their games.
#[derive(Clone, Debug)]
pub struct Affairs {
    /// Each with the other player.
    pub invitations: Vec<(Invitation, Person)>,
    /// Each with whether the member reported it.
    pub results: Vec<(ResultView, bool)>,
    pub ladder: Option<LadderView>,
    pub is_paused: bool,
    pub tournaments: Vec<TournamentView>,
    /// Those that the member is still in.
    pub entered: Vec<CompetitionId>,
    pub others: Vec<Person>,
}

impl Session<'_> {
    pub fn now(&self) -> Time {
        self.moment.now
    }

    /// The present season unless another is named, once it has started.
    pub fn ladder_season(
        &self,
        season: Option<u32>,
        most_results: usize,
    ) -> Result<Option<Season>, Fault> {
        let mut ladders = self.ladders()?;
        ladders.retain(|ladder| ladder.started_on.is_some());
        let latest_season = ladders.last().map_or(0, |ladder| ladder.season);
        let Some(ladder) = ladders
            .into_iter()
            .find(|ladder| ladder.season == season.unwrap_or(latest_season))
        else {
            return Ok(None);
        };
        let mut results = self.records.results(ladder.id)?;
        results.retain(GameResult::counts);
        results.sort_by_key(|result| std::cmp::Reverse((result.play.date, result.id)));
        Ok(Some(Season {
            before: ladder.order(
                &results,
                Some(self.today() - TimeDelta::days(MOVEMENT_DAYS - 1)),
            ),
            has_more_results: results.len() > most_results,
            results: self.views_of(results.iter().take(most_results))?,
            view: self.ladder_view(ladder)?,
            latest_season,
        }))
    }

    /// The latest first.
    pub fn tournament_views(
        &self,
        is_wanted: impl Fn(&Tournament) -> bool,
    ) -> Result<Vec<TournamentView>, Fault> {
        self.tournament_list()?
            .iter()
            .filter(|tournament| is_wanted(tournament))
            .map(|tournament| self.tournament_view(tournament))
            .collect()
    }

    /// The latest first.
    pub fn tournament_list(&self) -> Result<Vec<Tournament>, Fault> {
        Ok(self.tournaments()?.into_iter().rev().collect())
    }

    /// With the conditional moves of `reader`, if they play in it.
    pub fn game_view(
        &self,
        id: GameId,
        reader: Option<MemberId>,
    ) -> Result<Option<GameView>, Fault> {
        let game = match self.game(id) {
            Ok(game) => game,
            Err(Error::Refused(_)) => return Ok(None),
            Err(Error::Fault(fault)) => return Err(fault),
        };
        let view = self.view(&game)?;
        Ok(Some(*match reader {
            Some(reader) => view.for_reader(&game, reader),
            None => view,
        }))
    }

    /// Up to `most` games with ids under `below`, the latest first: one player's, or everybody's.
    pub fn latest_games(
        &self,
        player: Option<MemberId>,
        below: Option<GameId>,
        most: usize,
    ) -> Result<Vec<GameView>, Fault> {
        let below = below
            .map_or(u32::MAX, |id| id.0)
            .min(self.counters()?.game + 1);
        let ids: Vec<GameId> = match player {
            Some(player) => self
                .records
                .games_of(player, false)?
                .into_iter()
                .rev()
                .filter(|id| id.0 < below)
                .take(most)
                .collect(),
            None => (1..below).rev().take(most).map(GameId).collect(),
        };
        ids.into_iter()
            .map(|id| Ok(*self.view(&self.game(id).map_err(Error::into_fault)?)?))
            .collect()
    }

    /// Those that wait, are disputed, or can still be.
    pub fn open_results(
        &self,
        is_wanted: impl Fn(&GameResult) -> bool,
    ) -> Result<Vec<(ResultView, Option<MemberId>)>, Fault> {
        let is_open = |result: &&GameResult| {
            result.stands()
                && result.game.is_none()
                && (result.is_disputed || self.can_be_disputed(result))
        };
        let results = self.recent_results()?;
        results
            .iter()
            .filter(is_open)
            .filter(|result| is_wanted(result))
            .map(|result| Ok((self.result_view(result)?, result.reporter)))
            .collect()
    }

    /// For organisers: up to `most` results with ids under `below`, the latest first.
    pub fn results_below(
        &mut self,
        below: ResultId,
        most: usize,
    ) -> Result<Vec<ResultView>, Fault> {
        self.shows_full_names = true;
        let ids = (1..below.0.min(self.counters()?.result + 1))
            .rev()
            .take(most);
        ids.filter_map(|id| self.records.result(ResultId(id)).transpose())
            .map(|result| self.result_view(&result?))
            .collect()
    }

    pub fn affairs(&self, member: MemberId) -> Result<Affairs, Fault> {
        let invitations = self
            .open_invitations()?
            .into_iter()
            .filter(|invitation| invitation.involves(member));
        let ladder = self
            .ladders()?
            .pop()
            .filter(|ladder| ladder.ended_on.is_none());
        let is_in = |tournament: &Tournament| {
            tournament.entrants.contains(&member) && !tournament.withdrawn.contains(&member)
        };
        let results = self.open_results(|result| result.play.involves(member))?;
        let mut others: Vec<Person> = self
            .active_members()?
            .iter()
            .filter(|other| other.id != member)
            .map(Person::from)
            .collect();
        others.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Affairs {
            invitations: invitations
                .map(|invitation| Ok((invitation, self.person(invitation.other(member))?)))
                .collect::<Result<_, Fault>>()?,
            results: results
                .into_iter()
                .map(|(view, reporter)| (view, reporter == Some(member)))
                .collect(),
            is_paused: ladder
                .as_ref()
                .is_some_and(|ladder| ladder.is_paused(member, self.moment.now)),
            ladder: ladder.map(|ladder| self.ladder_view(ladder)).transpose()?,
            tournaments: self.tournament_views(|tournament| tournament.winners.is_none())?,
            entered: self
                .tournaments()?
                .into_iter()
                .filter(is_in)
                .map(|tournament| tournament.id)
                .collect(),
            others,
        })
    }
}
