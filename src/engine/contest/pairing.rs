//! Brings a tournament up to date after anything has happened to it: K2, K6 to K8, H2 and L11.
//!
//! It compares how each match stands with what its players have been told, and acts on the difference. So the
//! same code follows a result, a correction, a withdrawal, a new rating list and a deadline.

use std::collections::BTreeMap;

use chrono::TimeDelta;

use super::entries::tournament_notice;
use super::{PairingNews, TournamentEvent};
use crate::chess::{BySide, Start};
use crate::club::{
    Date, Ending, Handicap, MemberId, Pairing, Play, Progress, Rate, RatingUsed, Score, Span, Time, Tournament,
    TournamentKind, Verdict,
};
use crate::engine::{Error, Fault, GameEvent, Person, Ruling, Session, Task};

/// A match that is announced with less than two whole days left gets this many.
const LEAST_DAYS: i64 = 7;

/// The matches that have reached each step towards elimination, by step and deadline, for the organisers.
type Risks = BTreeMap<(usize, Date), Vec<[Person; 2]>>;

impl Session<'_> {
    /// Deadlines are judged only by the hourly job, which gives `judged_until`.
    pub(super) fn advance(&mut self, mut tournament: Tournament, judged_until: Option<Time>) -> Result<(), Error> {
        // A game that starts must find its competition.
        self.changes.tournaments.entry(tournament.id).or_insert_with(|| tournament.clone());
        let results = self.results(tournament.id)?;
        let mut standings = tournament.standings(&results, self.calendar());
        let (mut risks, mut next_due) = (Risks::new(), None);
        for fixture in 0..standings.len() {
            self.drop_stale_pairing(&mut tournament, fixture, &standings[fixture])?;
            let Some(players) = standings[fixture].open() else {
                self.wind_up(&mut tournament, fixture, &standings[fixture])?;
                continue;
            };
            let verdict = match players.map(|player| tournament.withdrawn.contains(&player)) {
                [true, true] => Some(Verdict::Unplayed),
                [false, false] if self.is_its_turn(&tournament, fixture, &standings) => {
                    self.announce(&mut tournament, fixture, players, &standings[fixture])?;
                    self.watch_deadline(
                        &mut tournament,
                        fixture,
                        &standings[fixture],
                        judged_until,
                        &mut risks,
                        &mut next_due,
                    )?
                }
                [false, false] => None,
                [is_first_gone, _] => Some(Verdict::Walkover(players[usize::from(is_first_gone)])),
            };
            if let Some(verdict) = verdict {
                self.give_verdict(&mut tournament, fixture, players, verdict, None)?;
                standings = tournament.standings(&results, self.calendar());
            }
        }
        for ((step, deadline), matches) in risks {
            self.tell_organisers(&tournament_notice(&tournament, self.deadline_event(step, deadline, matches)))?;
        }
        self.announce_winners(&mut tournament, &standings)?;
        self.changes.due.insert(Task::Tournament(tournament.id), next_due);
        self.changes.tournaments.insert(tournament.id, tournament);
        Ok(())
    }

    pub(in crate::engine) fn review_tournament(
        &mut self,
        id: crate::club::CompetitionId,
        until: Time,
    ) -> Result<(), Error> {
        let tournament = self.tournament(id)?.ok_or_else(|| Fault::Bug(format!("competition {id} is missing")))?;
        self.advance(tournament, Some(until))
    }

    /// In an all-play-all a game waits until both players' earlier ones are over or out of time.
    fn is_its_turn(&self, tournament: &Tournament, fixture: usize, standings: &[Progress<'_>]) -> bool {
        let is_holding = |(earlier, standing): (&crate::club::Match, &Progress<'_>)| {
            let is_past = earlier
                .pairing
                .as_ref()
                .is_some_and(|pairing| pairing.steps_done > self.club.rules.knockout.warning_days.len());
            !is_past
                && standing.open().is_some_and(|players| {
                    players.iter().any(|&player| standings[fixture].places.contains(&Some(Some(player))))
                })
        };
        tournament.matches[fixture].pairing.is_some()
            || !tournament.matches.iter().zip(standings).take(fixture).any(is_holding)
    }

    fn drop_stale_pairing(
        &mut self,
        tournament: &mut Tournament,
        fixture: usize,
        standing: &Progress<'_>,
    ) -> Result<(), Error> {
        match tournament.matches[fixture].pairing.take_if(|pairing| Some(pairing.seats) != standing.seats()) {
            Some(stale) => {
                self.close_games(&stale.games, "An earlier result was changed, so this match is not played.")
            }
            None => Ok(()),
        }
    }

    fn close_games(&mut self, games: &[crate::club::GameId], reason: &str) -> Result<(), Error> {
        for &id in games {
            let mut game = self.game(id)?;
            if game.is_running() {
                game.finish(Score::Void, Ending::Ruling, &self.clock(&game)?, self.moment.now);
                self.put_game(&game)?;
                self.tell_both(&game, &GameEvent::Ruled { ruling: Ruling::Result, reason: reason.to_owned() })?;
            }
        }
        Ok(())
    }

    /// For a match that is over, or whose players are not known yet.
    fn wind_up(&mut self, tournament: &mut Tournament, fixture: usize, standing: &Progress<'_>) -> Result<(), Error> {
        let (round, is_last) =
            (tournament.round_name(tournament.matches[fixture].round), fixture + 1 == tournament.matches.len());
        match (&tournament.matches[fixture].pairing, standing.seats()) {
            (Some(pairing), _) => self.close_games(&pairing.games, "The match has been decided."),
            (None, Some(seats @ ([Some(player), None] | [None, Some(player)]))) => {
                tournament.matches[fixture].pairing = Some(Pairing { seats, ..Pairing::default() });
                let readers: &[MemberId] =
                    if is_last || tournament.withdrawn.contains(&player) { &[] } else { &[player] };
                Ok(self.tell_tournament(readers, tournament, &TournamentEvent::Bye { round })?)
            }
            (None, _) => Ok(()),
        }
    }

    pub(super) fn give_verdict(
        &mut self,
        tournament: &mut Tournament,
        fixture: usize,
        players: [MemberId; 2],
        verdict: Verdict,
        reason: Option<&str>,
    ) -> Result<(), Error> {
        let round = tournament.round_name(tournament.matches[fixture].round);
        let pairing = tournament.matches[fixture]
            .pairing
            .get_or_insert_with(|| Pairing { seats: players.map(Some), ..Pairing::default() });
        pairing.verdict = Some(verdict);
        let games = pairing.games.clone();
        let (Verdict::Awarded(winner) | Verdict::Walkover(winner)) = verdict else {
            return self.close_games(&games, "The match was not finished by its deadline (rule K7).");
        };
        self.close_games(&games, reason.unwrap_or("A player has withdrawn."))?;
        let [winner, loser] = self.people([winner, players[usize::from(players[0] == winner)]])?;
        let readers: Vec<MemberId> =
            players.into_iter().filter(|player| !tournament.withdrawn.contains(player)).collect();
        Ok(self.tell_tournament(
            &readers,
            tournament,
            &TournamentEvent::Awarded { round, winner, loser, reason: reason.map(str::to_owned) },
        )?)
    }

    /// K2. None outside the cup, or where a rating has gone.
    fn handicap(&self, tournament: &Tournament, players: [MemberId; 2]) -> Result<Option<Handicap>, Fault> {
        let rating = |id| Ok::<_, Fault>(RatingUsed::of(&self.member(id)?, tournament.estimate(id)));
        let ratings = rating(players[0])?.zip(rating(players[1])?).filter(|_| tournament.kind == TournamentKind::Cup);
        Ok(ratings.map(|(one, other)| Handicap([one, other])))
    }

    /// Tells the players of the game that they are to play next, unless they know.
    fn announce(
        &mut self,
        tournament: &mut Tournament,
        fixture: usize,
        players: [MemberId; 2],
        standing: &Progress<'_>,
    ) -> Result<(), Error> {
        let (number, handicap, today) =
            (standing.counted().count(), self.handicap(tournament, players)?, self.club.zone.date(self.moment.now));
        let is_board = tournament.play == Play::Board;
        let own = &mut tournament.matches[fixture];
        if own.pairing.is_none() {
            own.deadline = own
                .deadline
                .map(|date| if own.drawn.is_none() || own.round > 0 { fair_deadline(date, today) } else { date });
        }
        let steps_done = own.deadline.map_or(0, |deadline| self.steps_passed(deadline));
        let pairing =
            own.pairing.get_or_insert(Pairing { seats: players.map(Some), handicap, steps_done, ..Pairing::default() });
        let mut is_change = false;
        if is_board && standing.results.is_empty() && handicap.is_some() {
            let odds = |handicap: Option<Handicap>| handicap.map(|handicap| (handicap.band(), handicap.white()));
            is_change = odds(std::mem::replace(&mut pairing.handicap, handicap)) != odds(handicap);
        }
        // A draw that was taken back takes its rematch with it.
        let surplus = pairing.games.split_off(pairing.games.len().min(number + 1));
        let (was_announced, handicap, deadline) =
            (std::mem::replace(&mut pairing.announced, number + 1) > number, pairing.handicap, own.deadline);
        self.close_games(&surplus, "The draw before this game was taken back.")?;
        if was_announced && !is_change {
            return Ok(());
        }

        let (white, is_armageddon) = (tournament.white(fixture, number), tournament.is_armageddon(number));
        let rate = if is_armageddon { Rate::BLITZ } else { self.club.rules.faster(tournament.rate, number) };
        let is_playable = !is_board && self.check_pair(players).is_ok();
        let by_email = is_playable
            .then(|| self.counters().map(|counters| (crate::club::GameId(counters.game + 1), rate)))
            .transpose()?;
        let round = tournament.round_name(tournament.matches[fixture].round);
        let news = PairingNews {
            round,
            players: self.people(players)?,
            white,
            handicap,
            number,
            is_armageddon,
            is_change: was_announced,
            deadline,
            by_email,
        };
        self.tell_tournament(&players, tournament, &TournamentEvent::Paired(Box::new(news)))?;
        if is_playable {
            let start = handicap.map_or_else(Start::default, |handicap| handicap.band().start());
            let game = self.start_game(
                BySide { white: players[white], black: players[1 - white] },
                start,
                rate,
                Some(tournament.id),
            )?;
            tournament.matches[fixture].pairing.iter_mut().for_each(|pairing| pairing.games.push(game));
        }
        Ok(())
    }

    /// K7: when each warning falls due, then the deadline itself, and then the end of the days of grace.
    fn steps_towards(&self, deadline: Date) -> Vec<Time> {
        let (rules, end) = (&self.club.rules.knockout, self.calendar().end_of(deadline));
        let warnings =
            rules.warning_days.iter().map(|&days| self.club.zone.end_of(deadline - TimeDelta::days(days.into())));
        warnings.chain([end, self.outages.postpone(end + Span::days(rules.grace_days.into()))]).collect()
    }

    /// The warnings that a mail sent now makes needless.
    pub(super) fn steps_passed(&self, deadline: Date) -> usize {
        let warnings = self.club.rules.knockout.warning_days.len();
        self.steps_towards(deadline).into_iter().take(warnings).filter(|&at| at <= self.moment.now).count()
    }

    fn deadline_event(&self, step: usize, deadline: Date, matches: Vec<[Person; 2]>) -> TournamentEvent {
        match self.steps_towards(deadline).last() {
            Some(&until) if step >= self.club.rules.knockout.warning_days.len() => {
                TournamentEvent::Expired { matches, deadline, until }
            }
            _ => TournamentEvent::Warning { matches, deadline },
        }
    }

    /// Warns, and in the end eliminates. A report that waits to be settled holds everything.
    fn watch_deadline(
        &mut self,
        tournament: &mut Tournament,
        fixture: usize,
        standing: &Progress<'_>,
        judged_until: Option<Time>,
        risks: &mut Risks,
        next_due: &mut Option<Time>,
    ) -> Result<Option<Verdict>, Error> {
        let own = &mut tournament.matches[fixture];
        let (Some(deadline), Some(pairing), Some(players), false) =
            (own.deadline, &mut own.pairing, standing.players(), standing.has_pending())
        else {
            return Ok(None);
        };
        let steps = self.steps_towards(deadline);
        // The days of grace are for acting on the notice, so the end never comes in the same breath.
        let most = if pairing.steps_done + 1 < steps.len() { steps.len() - 1 } else { steps.len() };
        let reached = steps.iter().filter(|&&at| judged_until.is_some_and(|until| at <= until)).count().min(most);
        if reached == steps.len() {
            return Ok(Some(Verdict::Unplayed));
        }
        let is_news = reached > pairing.steps_done;
        pairing.steps_done = pairing.steps_done.max(reached);
        let due =
            steps.get(pairing.steps_done).map(|&at| judged_until.map_or(at, |until| at.max(until + Span::SECOND)));
        *next_due = next_due.iter().copied().chain(due).min();
        if is_news {
            let people = self.people(players)?;
            self.tell_tournament(
                &players,
                tournament,
                &self.deadline_event(reached - 1, deadline, vec![people.clone()]),
            )?;
            risks.entry((reached - 1, deadline)).or_default().push(people);
        }
        Ok(None)
    }

    fn announce_winners(&mut self, tournament: &mut Tournament, standings: &[Progress<'_>]) -> Result<(), Error> {
        let winners = tournament.decide_winners(standings);
        if std::mem::replace(&mut tournament.winners, winners) == tournament.winners || tournament.winners.is_none() {
            return Ok(());
        }
        let mut readers = tournament.entrants.clone();
        if let TournamentKind::PlayOff(season) = tournament.kind {
            let ladder = self.ladders()?.into_iter().find(|ladder| ladder.id == season);
            readers.extend(
                ladder
                    .map(|ladder| Ok::<_, Fault>(ladder.order(&self.results(season)?, None)))
                    .transpose()?
                    .unwrap_or_default(),
            );
        }
        readers.extend(self.active_members()?.iter().filter(|member| member.organiser).map(|member| member.id));
        readers.sort();
        readers.dedup();
        let event = TournamentEvent::Over(Box::new(self.tournament_view(tournament)?));
        Ok(self.tell_tournament(&readers, tournament, &event)?)
    }
}

/// Nobody is put out for a match that they learnt of too late to play.
fn fair_deadline(deadline: Date, today: Date) -> Date {
    if deadline < today + TimeDelta::days(2) { today + TimeDelta::days(LEAST_DAYS) } else { deadline }
}
