//! An organiser's commands for a cup or a championship.

use chrono::Datelike;

use super::pairing::Cause;
use super::{CompetitionAdmin, CompetitionError, TournamentEvent, spoken};

use crate::club::{CompetitionId, LooseDate, MemberId, Tournament, TournamentKind, Verdict, names};
use crate::referee::{AdminError, Done, Error, Fault, Session};

impl Session<'_> {
    pub(super) fn administer_tournament(
        &mut self,
        admin: &CompetitionAdmin,
    ) -> Result<Done, Error> {
        let (id, summary) = match admin {
            CompetitionAdmin::Open {
                kind,
                name,
                format,
                closes,
                play,
                rate,
            } => {
                let title = if *kind == TournamentKind::Cup {
                    "Handicap Cup"
                } else {
                    "Club Championship"
                };
                let (closes, rate) = (
                    self.coming_date(*closes)?,
                    rate.unwrap_or(self.club.rules.default_rate),
                );
                let name = name
                    .as_ref()
                    .map_or_else(|| format!("{title} {}", closes.year()), ToString::to_string);
                if self
                    .live_tournaments()?
                    .iter()
                    .any(|other| names::words(&other.name) == names::words(&name))
                {
                    return Err(CompetitionError::NameInUse(name).into());
                }
                self.check_rate(rate)?;
                let id = CompetitionId(self.next_id(|counters| &mut counters.competition)?);
                self.begin_digests(None)?;
                self.advance(
                    Tournament::new(id, name.clone(), *kind, *format, *play, rate, closes),
                    Cause::Event,
                )?;
                (
                    id,
                    format!(
                        "{name} is open for entries until the end of {}.",
                        spoken(closes)
                    ),
                )
            }
            CompetitionAdmin::Enter {
                competition,
                members,
            } => {
                let Tournament { id, name, .. } = self.undrawn(competition)?;
                let members = self.find_distinct(members)?;
                self.enter_all(
                    id,
                    &members.iter().map(|member| member.id).collect::<Vec<_>>(),
                )?;
                (
                    id,
                    format!(
                        "Entered for {name}: {}.",
                        members
                            .iter()
                            .map(|member| member.name.as_str())
                            .collect::<Vec<_>>()
                            .join(", ")
                    ),
                )
            }
            CompetitionAdmin::Withdraw {
                competition,
                member,
            } => {
                let (tournament, member) = (
                    self.find_tournament(competition)?,
                    self.find_member(member)?,
                );
                let done = (
                    tournament.id,
                    format!("{} is withdrawn from {}.", member.name, tournament.name),
                );
                self.withdraw(tournament, member.id).map(|()| done)?
            }
            CompetitionAdmin::Estimate {
                competition,
                member,
                rating,
            } => {
                let (mut tournament, member) =
                    (self.unfinished(competition)?, self.find_member(member)?);
                tournament
                    .estimates
                    .retain(|&(other, _)| other != member.id);
                tournament.estimates.push((member.id, *rating));
                let done = (
                    tournament.id,
                    format!(
                        "{} is estimated at {rating} for {}, for as long as they have no rating.",
                        member.name, tournament.name
                    ),
                );
                self.advance(tournament, Cause::Ratings).map(|()| done)?
            }
            CompetitionAdmin::Draw {
                competition,
                deadlines,
                seed,
                by_hand,
            } => self.draw(
                &self.undrawn(competition)?,
                deadlines,
                *seed,
                by_hand.as_deref(),
            )?,
            CompetitionAdmin::CallOff { competition } => {
                self.call_off(self.undrawn(competition)?)?
            }
            CompetitionAdmin::Extend {
                competition,
                member,
                round,
                until,
            } => match self.unfinished(competition)? {
                tournament if tournament.is_drawn() => {
                    self.extend(tournament, member.as_deref(), *round, *until)?
                }
                tournament if member.is_none() && round.is_none() => {
                    self.extend_entries(tournament, *until)?
                }
                tournament => return Err(CompetitionError::NotDrawn(tournament.name).into()),
            },
            CompetitionAdmin::Award {
                competition,
                winner,
                opponent,
                reason,
            } => self.award(
                self.drawn(competition)?,
                winner,
                opponent.as_deref(),
                reason,
            )?,
            other => return Err(Fault::Bug(format!("{other:?} is not for a tournament")).into()),
        };
        Ok(Done {
            id: Some(id.0),
            summary,
        })
    }

    fn undrawn(&self, text: &str) -> Result<Tournament, Error> {
        let waiting = self
            .live_tournaments()?
            .into_iter()
            .filter(|tournament| !tournament.is_drawn())
            .collect();
        match Self::pick_tournament(waiting, text) {
            Err(Error::Refused(refusal)) if !refusal.is_question() => {
                Err(CompetitionError::Drawn(self.unfinished(text)?.name).into())
            }
            found => found,
        }
    }

    fn unfinished(&self, text: &str) -> Result<Tournament, Error> {
        let tournament = self.find_tournament(text)?;
        if tournament.winners.is_none() {
            Ok(tournament)
        } else {
            Err(CompetitionError::Over(tournament.name).into())
        }
    }

    fn call_off(&mut self, mut tournament: Tournament) -> Result<(CompetitionId, String), Fault> {
        tournament.winners = Some(Vec::new());
        let event = TournamentEvent::Over(Box::new(self.tournament_view(&tournament)?));
        self.tell_tournament(&tournament.entrants, &tournament, &event)?;
        let done = (tournament.id, format!("{} is called off.", tournament.name));
        self.changes.tournaments.insert(tournament.id, tournament);
        Ok(done)
    }

    fn extend_entries(
        &mut self,
        tournament: Tournament,
        until: LooseDate,
    ) -> Result<(CompetitionId, String), Error> {
        let closes = self.coming_date(until)?;
        if closes <= tournament.closes {
            return Err(CompetitionError::NotLater(tournament.closes).into());
        }
        let done = (
            tournament.id,
            format!(
                "{} now takes entries until the end of {}.",
                tournament.name,
                spoken(closes)
            ),
        );
        self.advance(
            Tournament {
                closes,
                ..tournament
            },
            Cause::Event,
        )
        .map(|()| done)
    }

    fn drawn(&self, text: &str) -> Result<Tournament, Error> {
        let tournament = self.find_tournament(text)?;
        if tournament.is_drawn() {
            Ok(tournament)
        } else {
            Err(CompetitionError::NotDrawn(tournament.name).into())
        }
    }

    /// Enters those who are not in yet, whatever the closing date, and returns the tournament as it then is.
    pub(super) fn enter_all(
        &mut self,
        id: CompetitionId,
        members: &[MemberId],
    ) -> Result<Tournament, Error> {
        loop {
            let tournament = self.known_tournament(id)?;
            match members
                .iter()
                .find(|member| !tournament.entrants.contains(member))
            {
                Some(&member) => self.enter(tournament, member)?,
                None => return Ok(tournament),
            }
        }
    }

    /// K7.
    fn extend(
        &mut self,
        mut tournament: Tournament,
        member: Option<&str>,
        round: Option<usize>,
        until: LooseDate,
    ) -> Result<(CompetitionId, String), Error> {
        let (until, member) = (
            self.coming_date(until)?,
            member.map(|member| self.find_member(member)).transpose()?,
        );
        let results = self.results(tournament.id)?;
        let standings = tournament.standings(&results, self.calendar());
        let is_theirs = |at: usize| {
            member
                .as_ref()
                .is_none_or(|member| standings[at].places.contains(&Some(Some(member.id))))
        };
        let mut chosen: Vec<usize> = (0..standings.len())
            .filter(|&at| standings[at].outcome.is_none() && is_theirs(at))
            .collect();
        let round = round
            .map(|round| round.wrapping_sub(1))
            .or(chosen.first().map(|&first| tournament.matches[first].round));
        chosen.retain(|&at| Some(tournament.matches[at].round) == round);
        let earliest = chosen
            .iter()
            .filter_map(|&at| tournament.matches[at].deadline)
            .min()
            .ok_or(CompetitionError::NoOpenMatch)?;
        if until <= earliest {
            return Err(CompetitionError::NotLater(earliest).into());
        }
        chosen.retain(|&at| tournament.matches[at].deadline < Some(until));
        for at in chosen {
            tournament.matches[at].deadline = Some(until);
            let steps_done = self.steps_passed(until);
            if let (Some(pairing), Some([one, other])) =
                (&mut tournament.matches[at].pairing, standings[at].players())
            {
                pairing.steps_done = steps_done;
                for (reader, opponent) in [(one, other), (other, one)] {
                    self.tell_tournament(
                        &[reader],
                        &tournament,
                        &TournamentEvent::Extended {
                            opponent: self.person(opponent)?,
                            deadline: until,
                        },
                    )?;
                }
            }
        }
        let whose = member
            .map(|member| format!(" for {}", member.name))
            .unwrap_or_default();
        let done = (
            tournament.id,
            format!(
                "{}, {}: the deadline{whose} is now {}.",
                tournament.name,
                tournament.round_name(round.unwrap_or(0)),
                spoken(until)
            ),
        );
        self.advance(tournament, Cause::Event).map(|()| done)
    }

    fn award(
        &mut self,
        mut tournament: Tournament,
        winner: &str,
        opponent: Option<&str>,
        reason: &str,
    ) -> Result<(CompetitionId, String), Error> {
        let (winner, opponent) = (
            self.find_member(winner)?,
            opponent.map(|name| self.find_member(name)).transpose()?,
        );
        if reason.trim().is_empty() {
            return Err(AdminError::NoReason.into());
        }
        let results = self.results(tournament.id)?;
        let standings = tournament.standings(&results, self.calendar());
        // With both players named, a match that is over can be decided afresh.
        let fits = |&(at, players): &(usize, [MemberId; 2])| {
            players.contains(&winner.id)
                && opponent
                    .as_ref()
                    .map_or(standings[at].outcome.is_none(), |opponent| {
                        opponent.id != winner.id && players.contains(&opponent.id)
                    })
        };
        let fitting: Vec<_> = standings
            .iter()
            .enumerate()
            .filter_map(|(at, standing)| Some((at, standing.players()?)))
            .filter(fits)
            .collect();
        let (fixture, players) = match fitting[..] {
            [] => return Err(CompetitionError::NoOpenMatch.into()),
            [only] => only,
            _ => return Err(CompetitionError::WhichMatch(winner.name).into()),
        };
        self.give_verdict(
            &mut tournament,
            fixture,
            players,
            Verdict::Awarded(winner.id),
            Some(reason.trim()),
        )?;
        let round = tournament.round_name(tournament.matches[fixture].round);
        let done = (
            tournament.id,
            format!(
                "{}, {round}: the match is awarded to {}. Reason: {}",
                tournament.name,
                winner.name,
                reason.trim()
            ),
        );
        self.advance(tournament, Cause::Event).map(|()| done)
    }
}
