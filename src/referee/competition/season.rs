//! An organiser's commands for the ladder: starting a season, and ending it with the play-off (L2, L11).

use chrono::{NaiveTime, TimeDelta};

use super::pairing::Cause;
use super::{CompetitionAdmin, CompetitionError, FirstOrder, LadderEvent, spoken};
use crate::club::{
    CompetitionId, Date, Dates, Format, Ladder, LooseDate, Member, MemberId, Play, Rate, Time,
    Tournament, TournamentKind, order_by_rating,
};
use crate::referee::{AdminError, Done, Error, Session, Task};

impl Session<'_> {
    pub(in crate::referee) fn administer_competition(
        &mut self,
        admin: &CompetitionAdmin,
    ) -> Result<Done, Error> {
        let summary = match admin {
            CompetitionAdmin::StartLadder {
                is_new_season,
                everyone,
                order,
                play,
                rate,
            } => self.start_ladder(*is_new_season, *everyone, order, *play, *rate)?,
            CompetitionAdmin::Place { member, rung } => {
                let member = self.find_member(member)?;
                self.enter_ladder(member.id, *rung)?;
                format!(
                    "{} is on the ladder{}.",
                    member.name,
                    rung.map(|rung| format!(", at rung {rung}"))
                        .unwrap_or_default()
                )
            }
            CompetitionAdmin::RemoveFromLadder { member } => {
                let member = self.find_member(member)?;
                self.place(member.id, None)
                    .map(|()| format!("{} is off the ladder.", member.name))?
            }
            CompetitionAdmin::PauseLadder { member, is_paused } => {
                let (member, state) = (
                    self.find_member(member)?,
                    if *is_paused { "paused" } else { "active again" },
                );
                self.pause_ladder(member.id, *is_paused)
                    .map(|()| format!("{} is {state} on the ladder.", member.name))?
            }
            CompetitionAdmin::CloseClub { first, last } => self.close_club(*first, *last)?,
            CompetitionAdmin::SetPlayOff(date) => {
                let (ladder, date) = (self.running_ladder()?, self.coming_date(*date)?);
                self.changes
                    .due
                    .insert(Task::PlayOff(ladder.id), Some(self.play_off_at(date)));
                self.put_ladder(Ladder {
                    play_off_on: Some(date),
                    ..ladder
                });
                format!(
                    "The play-off is on {}. The ladder closes at 09:00 that day.",
                    spoken(date)
                )
            }
            CompetitionAdmin::Arrange {
                challenger,
                opponent,
                reason,
            } => self.arrange(challenger, opponent, reason)?,
            CompetitionAdmin::ListResults => self.list_results()?.join("\n"),
            CompetitionAdmin::Record(said) => return self.record(said),
            CompetitionAdmin::Decide {
                result,
                decision,
                reason,
            } => return self.decide_result(*result, decision, reason),
            tournament => return self.administer_tournament(tournament),
        };
        Ok(Done { id: None, summary })
    }

    /// Today or later.
    pub(super) fn coming_date(&self, date: LooseDate) -> Result<Date, CompetitionError> {
        let today = self.today();
        date.ahead(today, today, self.club.date_order)
            .ok_or(CompetitionError::PastDate)
    }

    /// The members named, each once.
    pub(super) fn find_distinct(&self, names: &[String]) -> Result<Vec<Member>, Error> {
        let mut members: Vec<Member> = Vec::new();
        for name in names {
            let member = self.find_member(name)?;
            if members.contains(&member) {
                return Err(CompetitionError::NamedTwice(member.name).into());
            }
            members.push(member);
        }
        Ok(members)
    }

    fn start_ladder(
        &mut self,
        is_new_season: bool,
        everyone: bool,
        order: &FirstOrder,
        play: Option<Play>,
        rate: Option<Rate>,
    ) -> Result<String, Error> {
        let last = self
            .ladders()?
            .pop()
            .filter(|ladder| ladder.started_on.is_some());
        let (mut ladder, entered) = match last {
            Some(last) if is_new_season || last.ended_on.is_some() => self.end_season(last)?,
            Some(_) => return Err(CompetitionError::LadderStarted.into()),
            None if is_new_season || *order == FirstOrder::LastSeason => {
                return Err(CompetitionError::NoEarlierSeason.into());
            }
            None => self
                .open_ladder()
                .map(|ladder| (ladder.clone(), ladder.first_order))?,
        };
        (ladder.play, ladder.rate) = (play.unwrap_or(ladder.play), rate.unwrap_or(ladder.rate));
        self.check_rate(ladder.rate)?;

        let mut players = match order {
            FirstOrder::ByRating => Vec::new(),
            FirstOrder::LastSeason => entered
                .iter()
                .map(|&id| self.member(id))
                .collect::<Result<_, _>>()?,
            FirstOrder::Given(names) => self.find_distinct(names)?,
        };
        let is_wanted = |member: &Member| {
            !players.contains(member) && (everyone || entered.contains(&member.id))
        };
        let others: Vec<Member> = self
            .active_members()?
            .into_iter()
            .filter(is_wanted)
            .collect();
        for id in order_by_rating(others) {
            players.push(self.member(id)?);
        }
        // A player who keeps a rung from before is only inactive without membership (L3).
        let is_eligible = |member: &Member| {
            let keeps_rung = *order == FirstOrder::LastSeason && entered.contains(&member.id)
                || matches!(order, FirstOrder::Given(_)) && !everyone;
            self.check_can_play(member, ladder.play).is_ok()
                && (keeps_rung || self.check_membership(member).is_ok())
        };
        let (players, left_out): (Vec<Member>, Vec<Member>) =
            players.into_iter().partition(is_eligible);
        if players.len() < 2 {
            return Err(CompetitionError::TooFewPlayers(players.len()).into());
        }
        let ids: Vec<MemberId> = players.iter().map(|member| member.id).collect();
        (ladder.first_order, ladder.started_on) = (ids.clone(), Some(self.today()));
        self.put_ladder(ladder.clone());
        self.begin_digests(Some(ids.clone()))?;
        let mut summary = format!(
            "Season {} of the ladder begins with {} players, {} at the top.",
            ladder.season,
            ids.len(),
            players[0].name
        );
        let list = |members: Vec<&Member>| {
            members
                .iter()
                .map(|member| member.name.as_str())
                .collect::<Vec<_>>()
                .join(", ")
        };
        let unknown = players
            .iter()
            .filter(|member| self.club.rules.needs_membership && member.membership.tier.is_none());
        for (label, names) in [
            (
                "Left out, for want of ECF membership or an address (rule L1)",
                list(left_out.iter().collect()),
            ),
            ("Membership not known", list(unknown.collect())),
        ] {
            summary += &if names.is_empty() {
                String::new()
            } else {
                format!("\n{label}: {names}.")
            };
        }
        self.tell_ladder(&ids, ladder, LadderEvent::Started)?;
        Ok(summary)
    }

    /// Closes a season, and returns the next with the last order.
    fn end_season(&mut self, mut last: Ladder) -> Result<(Ladder, Vec<MemberId>), Error> {
        self.lapse_challenges(|_| true)?;
        let id = CompetitionId(self.next_id(|counters| &mut counters.competition)?);
        let (today, now) = (self.today(), self.moment.now);
        let next = Ladder {
            play: last.play,
            closed: last
                .closed
                .iter()
                .copied()
                .filter(|dates| dates.last >= today)
                .collect(),
            pauses: last
                .pauses
                .iter()
                .copied()
                .filter(|(_, pause)| pause.contains(now))
                .collect(),
            ..Ladder::new(id, last.season + 1, last.rate)
        };
        let order = last.order(&self.results(last.id)?, None);
        last.ended_on.get_or_insert(today);
        self.put_ladder(last);
        Ok((next, order))
    }

    fn close_club(&mut self, first: LooseDate, last: Option<LooseDate>) -> Result<String, Error> {
        let (today, order) = (self.today(), self.club.date_order);
        let first = first
            .next(
                today - TimeDelta::days(crate::club::LooseDates::RECENT_DAYS),
                today,
                order,
            )
            .ok_or(AdminError::BadDates)?;
        let last = last
            .map_or(Some(first), |last| last.next(first, today, order))
            .filter(|&last| last >= first)
            .ok_or(AdminError::BadDates)?;
        let mut ladder = self.open_ladder()?;
        ladder.closed.push(Dates { first, last });
        self.put_ladder(ladder);
        Ok(format!(
            "The club is closed from {} to {}; those dates do not count towards the lapse of a challenge.",
            spoken(first),
            spoken(last)
        ))
    }

    fn arrange(&mut self, challenger: &str, opponent: &str, reason: &str) -> Result<String, Error> {
        let (ladder, pair) = (
            self.running_ladder()?,
            self.find_distinct(&[challenger.to_owned(), opponent.to_owned()])?,
        );
        if reason.trim().is_empty() {
            return Err(AdminError::NoReason.into());
        }
        let order = ladder.order(&self.results(ladder.id)?, None);
        if let Some(absent) = pair.iter().find(|member| !order.contains(&member.id)) {
            return Err(super::CompetitionRefusal::NotIn {
                who: absent.name.clone(),
                competition: "the ladder".to_owned(),
            }
            .into());
        }
        let challenge = self.new_challenge(&ladder, pair[0].id, pair[1].id)?;
        self.engage(challenge)?;
        Ok(format!(
            "A ladder game between {} and {} is arranged. Reason: {}",
            pair[0].name,
            pair[1].name,
            reason.trim()
        ))
    }

    fn play_off_at(&self, date: Date) -> Time {
        self.club
            .zone
            .at(date, NaiveTime::MIN + TimeDelta::hours(9))
    }

    /// L11: second plays third, and first plays the winner.
    pub(in crate::referee) fn review_play_off(
        &mut self,
        id: CompetitionId,
        until: Time,
    ) -> Result<(), Error> {
        let ladder = self
            .ladders()?
            .into_iter()
            .find(|ladder| ladder.id == id && ladder.is_running());
        let due = ladder
            .as_ref()
            .and_then(|ladder| ladder.play_off_on)
            .map(|date| self.play_off_at(date));
        self.changes
            .due
            .insert(Task::PlayOff(id), due.filter(|&due| due > until));
        let Some(mut ladder) = ladder.filter(|_| due.is_some_and(|due| due <= until)) else {
            return Ok(());
        };

        self.lapse_challenges(|_| true)?;
        ladder.ended_on = Some(self.today());
        self.put_ladder(ladder.clone());
        let field = self.field(ladder.clone())?;
        let order = field.order();
        let has_played_enough = |&member: &MemberId| {
            field.games(member).count() >= self.club.rules.ladder.play_off_games.into()
        };
        let qualifiers: Vec<MemberId> = order
            .iter()
            .copied()
            .filter(has_played_enough)
            .take(3)
            .collect();
        if qualifiers.is_empty() {
            return Ok(self.tell_ladder(&order, ladder, LadderEvent::NoPlayOff)?);
        }
        let id = CompetitionId(self.next_id(|counters| &mut counters.competition)?);
        let name = format!("Ladder play-off, season {}", ladder.season);
        let mut play_off = Tournament::new(
            id,
            name,
            TournamentKind::PlayOff(ladder.id),
            Format::Knockout,
            ladder.play,
            ladder.rate,
            self.today(),
        );
        play_off.set_draw(&[crate::club::draw::first_round(&qualifiers)]);
        (play_off.entrants, play_off.seed) = (qualifiers, Some(self.seed()));
        self.advance(play_off, Cause::Event)
    }
}
