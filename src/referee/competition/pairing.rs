//! Brings a tournament up to date after anything has happened to it: K2, K6 to K8, H2 and L11.
//!
//! It compares how each match stands with what its players have been told, and acts on the difference. So the
//! same code follows a result, a correction, a withdrawal, a new rating list and a deadline.

use super::deadline::Watch;
use super::{PairingNews, TournamentEvent};
use crate::chess::{BySide, Start};
use crate::club::{
    CompetitionId, Ending, GameId, Handicap, Match, MemberId, Pairing, Play, Progress, Rate,
    RatingUsed, Score, Time, Tournament, TournamentKind, Verdict,
};
use crate::referee::{Error, Fault, GameEvent, Ruling, Session};

/// Why a tournament is looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// An entry, a result or a ruling.
    Event,
    /// Only then are the handicaps of announced matches worked out again (K2).
    Ratings,
    /// The hourly job, which alone judges deadlines, up to this instant.
    Clock(Time),
}

impl Session<'_> {
    pub(super) fn advance(
        &mut self,
        mut tournament: Tournament,
        cause: Cause,
    ) -> Result<(), Error> {
        // A game that starts must find its competition.
        self.changes
            .tournaments
            .entry(tournament.id)
            .or_insert_with(|| tournament.clone());
        let results = self.results(tournament.id)?;
        let mut standings = tournament.standings(&results, self.calendar());
        let mut watch = Watch::new(cause);
        for fixture in 0..standings.len() {
            self.drop_stale_pairing(&mut tournament, fixture, &standings[fixture])?;
            let Some(players) = standings[fixture].open() else {
                self.wind_up(&mut tournament, fixture, &standings[fixture])?;
                continue;
            };
            let verdict = match players.map(|player| tournament.withdrawn.contains(&player)) {
                [true, true] => Some(Verdict::Unplayed),
                [false, false] if self.is_its_turn(&tournament, fixture, &standings) => {
                    self.announce(
                        &mut tournament,
                        fixture,
                        players,
                        &standings[fixture],
                        cause,
                    )?;
                    self.watch_deadline(&mut tournament, fixture, &standings[fixture], &mut watch)?
                }
                [false, false] => None,
                [is_first_gone, _] => Some(Verdict::Walkover(players[usize::from(is_first_gone)])),
            };
            if let Some(verdict) = verdict {
                self.give_verdict(&mut tournament, fixture, players, verdict, None)?;
                standings = tournament.standings(&results, self.calendar());
            }
        }
        self.end_watch(&tournament, watch)?;
        self.announce_winners(&mut tournament, &standings)?;
        self.changes.tournaments.insert(tournament.id, tournament);
        Ok(())
    }

    pub(in crate::referee) fn review_tournament(
        &mut self,
        id: CompetitionId,
        until: Time,
    ) -> Result<(), Error> {
        self.advance(self.known_tournament(id)?, Cause::Clock(until))
    }

    /// In an all-play-all a game waits until both players' earlier ones are over or out of time.
    fn is_its_turn(
        &self,
        tournament: &Tournament,
        fixture: usize,
        standings: &[Progress<'_>],
    ) -> bool {
        let is_holding = |(earlier, standing): (&Match, &Progress<'_>)| {
            let is_past = earlier.pairing.as_ref().is_some_and(|pairing| {
                pairing.steps_done > self.club.rules.knockout.warning_days.len()
            });
            !is_past
                && standing.open().is_some_and(|players| {
                    players
                        .iter()
                        .any(|&player| standings[fixture].places.contains(&Some(Some(player))))
                })
        };
        tournament.matches[fixture].pairing.is_some()
            || !tournament
                .matches
                .iter()
                .zip(standings)
                .take(fixture)
                .any(is_holding)
    }

    fn drop_stale_pairing(
        &mut self,
        tournament: &mut Tournament,
        fixture: usize,
        standing: &Progress<'_>,
    ) -> Result<(), Error> {
        match tournament.matches[fixture]
            .pairing
            .take_if(|pairing| Some(pairing.seats) != standing.seats())
        {
            Some(stale) => self.close_games(
                &stale.games,
                "An earlier result was changed, so this match is not played.",
            ),
            None => Ok(()),
        }
    }

    fn close_games(&mut self, games: &[GameId], reason: &str) -> Result<(), Error> {
        for &id in games {
            let mut game = self.game(id)?;
            if game.is_running() {
                game.finish(
                    Score::Void,
                    Ending::Ruling,
                    &self.clock(&game)?,
                    self.moment.now,
                );
                self.put_game(&game)?;
                self.tell_both(
                    &game,
                    &GameEvent::Ruled {
                        ruling: Ruling::Result,
                        reason: reason.to_owned(),
                    },
                )?;
            }
        }
        Ok(())
    }

    /// For a match that is over, or whose players are not known yet.
    fn wind_up(
        &mut self,
        tournament: &mut Tournament,
        fixture: usize,
        standing: &Progress<'_>,
    ) -> Result<(), Error> {
        let (round, is_last) = (
            tournament.round_name(tournament.matches[fixture].round),
            fixture + 1 == tournament.matches.len(),
        );
        match (&tournament.matches[fixture].pairing, standing.seats()) {
            (Some(pairing), _) => self.close_games(&pairing.games, "The match has been decided."),
            (None, Some(seats @ ([Some(player), None] | [None, Some(player)]))) => {
                tournament.matches[fixture].pairing = Some(Pairing {
                    seats,
                    ..Pairing::default()
                });
                let readers: &[MemberId] = if is_last || tournament.withdrawn.contains(&player) {
                    &[]
                } else {
                    &[player]
                };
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
            .get_or_insert_with(|| Pairing {
                seats: players.map(Some),
                ..Pairing::default()
            });
        pairing.verdict = Some(verdict);
        let games = pairing.games.clone();
        let (Verdict::Awarded(winner) | Verdict::Walkover(winner)) = verdict else {
            return self.close_games(
                &games,
                "The match was not finished by its deadline (rule K7).",
            );
        };
        self.close_games(&games, reason.unwrap_or("A player has withdrawn."))?;
        let [winner, loser] = self.people([winner, players[usize::from(players[0] == winner)]])?;
        let readers: Vec<MemberId> = players
            .into_iter()
            .filter(|player| !tournament.withdrawn.contains(player))
            .collect();
        Ok(self.tell_tournament(
            &readers,
            tournament,
            &TournamentEvent::Awarded {
                round,
                winner,
                loser,
                reason: reason.map(str::to_owned),
            },
        )?)
    }

    /// K2. None outside the cup, or where a rating has gone.
    fn handicap(
        &self,
        tournament: &Tournament,
        players: [MemberId; 2],
    ) -> Result<Option<Handicap>, Fault> {
        let rating =
            |id| Ok::<_, Fault>(RatingUsed::of(&self.member(id)?, tournament.estimate(id)));
        let ratings = rating(players[0])?
            .zip(rating(players[1])?)
            .filter(|_| tournament.kind == TournamentKind::Cup);
        Ok(ratings.map(|(one, other)| Handicap([one, other])))
    }

    /// Tells the players of the game that they are to play next, unless they know.
    fn announce(
        &mut self,
        tournament: &mut Tournament,
        fixture: usize,
        players: [MemberId; 2],
        standing: &Progress<'_>,
        cause: Cause,
    ) -> Result<(), Error> {
        let (number, is_board) = (standing.counted().count(), tournament.play == Play::Board);
        let is_new = tournament.matches[fixture].pairing.is_none();
        let may_change = cause == Cause::Ratings && is_board && standing.results.is_empty();
        let handicap = if is_new || may_change {
            self.handicap(tournament, players)?
        } else {
            None
        };
        let own = &mut tournament.matches[fixture];
        if is_new && own.round > 0 {
            own.deadline = own.deadline.map(|deadline| self.fair_deadline(deadline));
        }
        let pairing = own.pairing.get_or_insert_with(|| Pairing {
            seats: players.map(Some),
            handicap,
            steps_done: own
                .deadline
                .map_or(0, |deadline| self.steps_passed(deadline)),
            ..Pairing::default()
        });
        let odds = |handicap: Handicap| (handicap.band(), handicap.white());
        let is_change =
            handicap.is_some_and(|new| pairing.handicap.replace(new).map(odds) != Some(odds(new)));
        // A draw that was taken back takes its rematch with it.
        let surplus = pairing.games.split_off(pairing.games.len().min(number + 1));
        let (was_announced, handicap, deadline) = (
            std::mem::replace(&mut pairing.announced, number + 1) > number,
            pairing.handicap,
            own.deadline,
        );
        self.close_games(&surplus, "The draw before this game was taken back.")?;
        if was_announced && !is_change {
            return Ok(());
        }

        let (white, is_armageddon) = (
            tournament.white(fixture, number),
            tournament.is_armageddon(number),
        );
        let rate = if is_armageddon {
            Rate::BLITZ
        } else {
            self.club.rules.faster(tournament.rate, number)
        };
        let is_playable = !is_board && self.check_pair(players).is_ok();
        let by_email = is_playable
            .then(|| {
                self.counters()
                    .map(|counters| (GameId(counters.game + 1), rate))
            })
            .transpose()?;
        let round = tournament.round_name(tournament.matches[fixture].round);
        let news = PairingNews {
            kind: tournament.kind,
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
        self.tell_tournament(
            &players,
            tournament,
            &TournamentEvent::Paired(Box::new(news)),
        )?;
        if is_playable {
            let start = handicap.map_or_else(Start::default, |handicap| handicap.band().start());
            let game = self.start_game(
                BySide {
                    white: players[white],
                    black: players[1 - white],
                },
                start,
                rate,
                Some(tournament.id),
            )?;
            tournament.matches[fixture]
                .pairing
                .iter_mut()
                .for_each(|pairing| pairing.games.push(game));
        }
        Ok(())
    }

    fn announce_winners(
        &mut self,
        tournament: &mut Tournament,
        standings: &[Progress<'_>],
    ) -> Result<(), Error> {
        let winners = tournament.decide_winners(standings);
        if std::mem::replace(&mut tournament.winners, winners) == tournament.winners
            || tournament.winners.is_none()
        {
            return Ok(());
        }
        let mut readers = tournament.entrants.clone();
        if let TournamentKind::PlayOff(season) = tournament.kind {
            let ladder = self
                .ladders()?
                .into_iter()
                .find(|ladder| ladder.id == season);
            readers.extend(
                ladder
                    .map(|ladder| Ok::<_, Fault>(ladder.order(&self.results(season)?, None)))
                    .transpose()?
                    .unwrap_or_default(),
            );
        }
        readers.extend(
            self.active_members()?
                .iter()
                .filter(|member| member.organiser)
                .map(|member| member.id),
        );
        readers.sort();
        readers.dedup();
        let event = TournamentEvent::Over(Box::new(self.tournament_view(tournament)?));
        Ok(self.tell_tournament(&readers, tournament, &event)?)
    }
}
