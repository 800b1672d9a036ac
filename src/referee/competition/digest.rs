//! D1, D2: the weekly digest, which goes out while any competition is going on.

use chrono::{Datelike, NaiveTime, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{LadderView, ResultView, TournamentView};
use crate::club::{Date, Ladder, MemberId, ResultState, Span, Time, TournamentKind};
use crate::referee::{Attention, Fault, GameLine, Notice, Person, Session, Task};

/// More would bury the rest of the digest.
const LATEST_RESULTS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DigestState {
    /// When the last digest went, or the first competition began.
    pub since: Time,
    /// The ladder then, from which movement is shown.
    pub order: Vec<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest {
    pub games: Vec<GameLine>,
    pub challenged_by: Vec<Person>,
    pub to_confirm: Vec<ResultView>,
    pub ladder: Option<LadderView>,
    pub last_order: Vec<MemberId>,
    /// The reader's own, and the latest of the others.
    pub results: Vec<ResultView>,
    pub results_left_out: usize,
    pub tournaments: Vec<TournamentView>,
    /// For organisers.
    pub attention: Option<Attention>,
}

impl Session<'_> {
    fn digest_state(&self) -> Result<Option<DigestState>, Fault> {
        self.changes
            .digest
            .clone()
            .map_or_else(|| self.records.digest(), |state| Ok(Some(state)))
    }

    /// `order` is that of a ladder which has just begun.
    pub(super) fn begin_digests(&mut self, order: Option<Vec<MemberId>>) -> Result<(), Fault> {
        let state = self.digest_state()?.unwrap_or(DigestState {
            since: self.moment.now,
            order: Vec::new(),
        });
        self.changes
            .due
            .insert(Task::Digest, Some(self.digest_after(state.since)));
        self.changes.digest = Some(DigestState {
            order: order.unwrap_or(state.order),
            ..state
        });
        Ok(())
    }

    /// The first set day and hour after an instant. It is worked out in local time, so it keeps to the wall clock.
    fn digest_after(&self, time: Time) -> Time {
        let (zone, rules) = (self.club.zone, self.club.rules.digest);
        let date = zone.date(time)
            + TimeDelta::days(rules.day.days_since(zone.date(time).weekday()).into());
        let on = |date| zone.at(date, NaiveTime::MIN + TimeDelta::hours(rules.hour.into()));
        if on(date) > time {
            on(date)
        } else {
            on(date + TimeDelta::days(7))
        }
    }

    pub(in crate::referee) fn review_digest(&mut self, until: Time) -> Result<(), Fault> {
        let Some(mut state) = self.digest_state()? else {
            self.changes.due.insert(Task::Digest, None);
            return Ok(());
        };
        if self.digest_after(state.since) <= until {
            let order = self.send_digests(&state)?;
            state = DigestState {
                since: self.moment.now,
                order,
            };
            self.changes.digest = Some(state.clone());
        }
        // It is looked at daily, so that a change of day in the configuration is followed.
        self.changes.due.insert(
            Task::Digest,
            Some(self.digest_after(state.since).min(until + Span::DAY)),
        );
        Ok(())
    }

    fn send_digests(&mut self, last: &DigestState) -> Result<Vec<MemberId>, Fault> {
        let results = self.recent_results()?;
        let is_new = |state| matches!(state, ResultState::Counted { at } if at >= last.since);
        let fresh: Vec<_> = results
            .iter()
            .filter(|result| is_new(result.state))
            .collect();
        let mut tournaments = self.tournaments()?;
        tournaments.retain(|tournament| {
            tournament.winners.is_none()
                || fresh
                    .iter()
                    .any(|result| result.competition == tournament.id)
        });
        let is_current = |ladder: &Ladder| {
            ladder.is_running()
                || tournaments
                    .iter()
                    .any(|tournament| tournament.kind == TournamentKind::PlayOff(ladder.id))
        };
        let ladder = self
            .ladders()?
            .pop()
            .filter(is_current)
            .map(|ladder| self.ladder_view(ladder))
            .transpose()?;
        if ladder.is_none() && tournaments.is_empty() {
            return Ok(last.order.clone());
        }
        let common = Digest {
            games: Vec::new(),
            challenged_by: Vec::new(),
            to_confirm: Vec::new(),
            last_order: last.order.clone(),
            results: Vec::new(),
            results_left_out: 0,
            tournaments: tournaments
                .iter()
                .map(|tournament| self.tournament_view(tournament))
                .collect::<Result<_, _>>()?,
            attention: None,
            ladder,
        };
        let (attention, fresh) = (self.attention()?, self.views_of(fresh)?);
        for member in self
            .active_members()?
            .iter()
            .filter(|member| !member.preferences.no_digest)
        {
            let waiting = results.iter().filter(|result| {
                result.state == ResultState::Waiting
                    && result.play.involves(member.id)
                    && result.reporter != Some(member.id)
            });
            let is_shown = |&(at, result): &(usize, &ResultView)| {
                at + LATEST_RESULTS >= fresh.len()
                    || result.players.iter().any(|player| player.id == member.id)
            };
            let shown: Vec<_> = fresh
                .iter()
                .enumerate()
                .filter(is_shown)
                .map(|(_, result)| result.clone())
                .collect();
            let digest = Digest {
                games: self.game_lines(member.id)?,
                results_left_out: fresh.len() - shown.len(),
                results: shown,
                challenged_by: self
                    .invitations_to(member.id)?
                    .iter()
                    .map(|invitation| self.person(invitation.from))
                    .collect::<Result<_, _>>()?,
                to_confirm: self.views_of(waiting)?,
                attention: member.organiser.then(|| attention.clone()),
                ..common.clone()
            };
            self.send(member.id, Notice::Digest(Box::new(digest)))?;
        }
        Ok(common
            .ladder
            .iter()
            .flat_map(|ladder| &ladder.rungs)
            .map(|rung| rung.member.id)
            .collect())
    }

    /// K7: the deadlines of a member's undecided matches, which leave does not move.
    pub(in crate::referee) fn fixed_deadlines(
        &self,
        member: MemberId,
    ) -> Result<Vec<(String, Date)>, Fault> {
        let mut deadlines = Vec::new();
        for tournament in self
            .live_tournaments()?
            .iter()
            .filter(|tournament| !tournament.withdrawn.contains(&member))
        {
            let results = self.results(tournament.id)?;
            let standings = tournament.standings(&results, self.calendar());
            let own = standings
                .iter()
                .zip(&tournament.matches)
                .find(|(standing, _)| {
                    standing.outcome.is_none() && standing.places.contains(&Some(Some(member)))
                });
            deadlines.extend(
                own.and_then(|(_, own)| own.deadline)
                    .map(|deadline| (tournament.name.clone(), deadline)),
            );
        }
        Ok(deadlines)
    }
}
