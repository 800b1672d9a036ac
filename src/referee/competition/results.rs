//! L12: how a result comes to count. The ladder and the tournaments share all of it.

use super::pairing::Cause;
use super::{Claim, CompetitionError, CompetitionRefusal, Decision, ResultEvent, Said};
use crate::chess::Side;
use crate::club::{
    CompetitionId, Game, GameResult, MemberId, Outcome, Played, ResultId, ResultState, Score, Span,
    Time,
};
use crate::referee::{AdminError, Done, Error, Fault, Notice, Session, Task};

impl Session<'_> {
    /// A player's report, or with no reporter an organiser's. `overriding` is the reason to set the rules aside.
    pub(super) fn take_report(
        &mut self,
        claim: &Claim,
        reporter: Option<MemberId>,
        overriding: Option<&str>,
    ) -> Result<GameResult, Error> {
        let play = claim.play;
        // A player who reports again has changed their own earlier word.
        let is_replaced = |earlier: &GameResult| {
            reporter.is_some()
                && earlier.reporter == reporter
                && earlier.state == ResultState::Waiting
                && earlier.play.is_between(play.players)
        };
        for mut earlier in self
            .results(claim.competition)?
            .into_iter()
            .filter(is_replaced)
        {
            if earlier.play.date == play.date && !self.may_be_rematch(&earlier)? {
                earlier.state = ResultState::Annulled;
                self.put_result(&earlier);
            }
        }
        let fixture = self.check_claim(claim, reporter, overriding.is_some())?;
        let id = ResultId(self.next_id(|counters| &mut counters.result)?);
        let mut result = GameResult {
            fixture,
            reason: overriding.map(str::to_owned),
            ..GameResult::reported(id, claim.competition, play, reporter, self.moment.arrived)
        };
        if fixture.is_none() {
            self.close_challenges_between(play.players)?;
        }
        match reporter.filter(|&reporter| play.winner().is_none_or(|winner| winner == reporter)) {
            None => self.settle_result(&mut result, ResultEvent::Counted)?,
            Some(reporter) => {
                self.put_result(&result);
                let counts_at = self
                    .silence_ends(&result)
                    .filter(|_| play.outcome != Outcome::Forfeit);
                self.tell_result(&[reporter], &result, ResultEvent::Reported { counts_at })?;
                let opponent = play.players[usize::from(play.players[0] == reporter)];
                self.tell_result(&[opponent], &result, ResultEvent::ToConfirm { counts_at })?;
            }
        }
        Ok(result)
    }

    /// Checks a game against its competition's rules, and returns its match if it is a tournament's.
    fn check_claim(
        &self,
        claim: &Claim,
        reporter: Option<MemberId>,
        is_overridden: bool,
    ) -> Result<Option<usize>, Error> {
        let play = claim.play;
        if let Some(ladder) = self
            .ladders()?
            .into_iter()
            .find(|ladder| ladder.id == claim.competition)
        {
            let field = self.field(ladder)?;
            let checked = if is_overridden {
                field.check_belongs(play)
            } else {
                field.check_played(play, claim.declined_at)
            };
            return checked
                .map(|()| None)
                .map_err(|refusal| Self::ladder_refusal(&field, reporter, refusal));
        }
        let nothing = || {
            Ok::<_, Fault>(CompetitionRefusal::NothingToPlay(
                self.people(play.players)?.map(|person| person.name),
            ))
        };
        let Some((tournament, fixture)) = self
            .fixtures(play)?
            .into_iter()
            .find(|(tournament, _)| tournament.id == claim.competition)
        else {
            return Err(nothing()?.into());
        };
        let is_decisive = |earlier: &GameResult| {
            earlier.is_pending()
                && earlier.play.is_between(play.players)
                && !self.may_be_rematch(earlier).unwrap_or(false)
        };
        if let Some(earlier) = self.results(tournament.id)?.into_iter().find(is_decisive) {
            return Err(
                CompetitionRefusal::AlreadyReported(Box::new(self.result_view(&earlier)?)).into(),
            );
        }
        match tournament.matches[fixture].deadline {
            Some(deadline) if !self.calendar().is_in_time(play.date, Some(deadline)) => {
                Err(CompetitionRefusal::TooLate {
                    competition: tournament.name,
                    deadline,
                }
                .into())
            }
            _ => Ok(Some(fixture)),
        }
    }

    /// An organiser's report. Of a game that waits already, it decides that one.
    pub(super) fn record(&mut self, said: &Said) -> Result<Done, Error> {
        let play = self.played(said, None)?;
        let result = match self.earlier_report(play, said)? {
            Some(mut earlier) if earlier.is_pending() => {
                earlier.reason = said.overriding.clone().or(earlier.reason);
                earlier.play = Played {
                    white: play.white.or(earlier.play.white),
                    date: earlier.play.date,
                    ..play
                };
                self.settle_result(&mut earlier, ResultEvent::Counted)
                    .map(|()| earlier)?
            }
            Some(earlier)
                if earlier.play.has_outcome_of(play) && !self.may_be_rematch(&earlier)? =>
            {
                return Err(CompetitionRefusal::AlreadyReported(Box::new(
                    self.result_view(&earlier)?,
                ))
                .into());
            }
            _ => self.take_report(
                &self.claim(said, play, None)?,
                None,
                said.overriding.as_deref(),
            )?,
        };
        self.done(&result, "is recorded")
    }

    fn done(&self, result: &GameResult, what: &str) -> Result<Done, Error> {
        let view = self.result_view(result)?;
        let reason = view
            .reason
            .as_ref()
            .map(|reason| format!(" Reason: {reason}"))
            .unwrap_or_default();
        Ok(Done {
            id: Some(result.id.0),
            summary: format!("Result {} {what}: {}.{reason}", result.id, view.in_full()),
        })
    }

    pub(super) fn decide_result(
        &mut self,
        id: ResultId,
        decision: &Decision,
        reason: &str,
    ) -> Result<Done, Error> {
        let mut result = self.result(id)?;
        if result.game.is_some() {
            return Err(CompetitionError::FromEmailGame(id).into());
        } else if reason.trim().is_empty() && *decision != Decision::Uphold {
            return Err(AdminError::NoReason.into());
        }
        result.reason = Some(reason.trim().to_owned())
            .filter(|reason| !reason.is_empty())
            .or(result.reason);
        let (event, what) = match decision {
            Decision::Uphold => (ResultEvent::Counted, "stands"),
            Decision::Annul => (ResultEvent::Annulled, "is annulled"),
            Decision::Correct(said) => {
                let told = self.played(said, None)?;
                if !result.play.is_between(told.players) {
                    return Err(CompetitionError::OtherPlayers.into());
                }
                result.play = Played {
                    white: told.white.or(result.play.white),
                    date: if said.date.is_some() {
                        told.date
                    } else {
                        result.play.date
                    },
                    ..told
                };
                (ResultEvent::Corrected, "is corrected")
            }
        };
        self.settle_result(&mut result, event)?;
        self.done(&result, what)
    }

    pub(super) fn confirm(&mut self, member: MemberId, id: ResultId) -> Result<(), Error> {
        let mut result = self.own_result(member, id)?;
        if !result.is_pending() {
            return Err(
                CompetitionRefusal::AlreadyReported(Box::new(self.result_view(&result)?)).into(),
            );
        } else if result.reporter == Some(member) {
            return Err(CompetitionRefusal::OwnReport.into());
        }
        self.settle_result(&mut result, ResultEvent::Counted)
    }

    /// One that waits stops waiting; one that counts goes on counting until the organisers decide.
    pub(super) fn dispute(&mut self, member: MemberId, id: ResultId) -> Result<(), Error> {
        let mut result = self.own_result(member, id)?;
        if result.is_disputed {
            return Err(
                CompetitionRefusal::AlreadyReported(Box::new(self.result_view(&result)?)).into(),
            );
        } else if !self.can_be_disputed(&result) {
            return Err(CompetitionRefusal::DisputeTooLate {
                days: self.club.rules.results.dispute_days,
            }
            .into());
        }
        result.is_disputed = true;
        if result.state == ResultState::Waiting {
            result.state = ResultState::Referred;
        }
        self.put_result(&result);
        self.tell_result(&result.play.players, &result, ResultEvent::Disputed)?;
        Ok(self.refer(&result)?)
    }

    fn own_result(&self, member: MemberId, id: ResultId) -> Result<GameResult, Error> {
        let result = self.result(id)?;
        if result.play.involves(member) && result.stands() && result.game.is_none() {
            Ok(result)
        } else {
            Err(CompetitionRefusal::NoResultToAnswer.into())
        }
    }

    pub(in crate::referee) fn can_be_disputed(&self, result: &GameResult) -> bool {
        result.is_pending()
            || self.moment.arrived
                <= self.outages.postpone(
                    result.reported_at + Span::days(self.club.rules.results.dispute_days.into()),
                )
    }

    fn silence_ends(&self, result: &GameResult) -> Option<Time> {
        (result.state == ResultState::Waiting).then(|| {
            self.outages.postpone(
                result.reported_at + Span::hours(self.club.rules.results.confirm_hours.into()),
            )
        })
    }

    pub(in crate::referee) fn review_result(
        &mut self,
        id: ResultId,
        until: Time,
    ) -> Result<(), Error> {
        let mut result = self.result(id)?;
        if self.silence_ends(&result).is_none_or(|end| until < end) {
            self.changes
                .due
                .insert(Task::Result(id), self.silence_ends(&result));
            return Ok(());
        }
        // Silence is no consent to a forfeit, nor from a player whom the report never reached.
        let mut is_heard = result.play.outcome != Outcome::Forfeit;
        for player in result.play.players {
            is_heard &= !self.senders(&self.member(player)?)?.is_empty();
        }
        if is_heard {
            return self.settle_result(&mut result, ResultEvent::Counted);
        }
        result.state = ResultState::Referred;
        self.put_result(&result);
        Ok(self.refer(&result)?)
    }

    /// The end of a game by email, or a ruling that changes it.
    pub(super) fn take_game(
        &mut self,
        competition: CompetitionId,
        game: &Game,
    ) -> Result<(), Error> {
        let earlier = self
            .results(competition)?
            .into_iter()
            .find(|result| result.game == Some(game.id));
        let told = game.end.and_then(|end| match end.score {
            Score::Win(side) => Some((side, Outcome::Win, end.at)),
            Score::Draw => Some((Side::White, Outcome::Draw, end.at)),
            Score::Void => None,
        });
        let Some((first, outcome, at)) = told else {
            return match earlier.filter(GameResult::stands) {
                Some(mut earlier) => self.settle_result(&mut earlier, ResultEvent::Annulled),
                // Its result was annulled before, and its match may have been decided since.
                None if game.is_running() => self.review_tournaments(),
                None => Ok(()),
            };
        };
        let play = Played {
            players: [game.players[first], game.players[!first]],
            outcome,
            white: Some(game.players.white),
            date: self.club.zone.date(at),
        };
        let has_game = |own: &crate::club::Match| {
            own.pairing
                .as_ref()
                .is_some_and(|pairing| pairing.games.contains(&game.id))
        };
        let fixture = self
            .tournament(competition)?
            .and_then(|tournament| tournament.matches.iter().position(has_game));
        let id = match earlier {
            Some(earlier) if earlier.stands() => earlier.id,
            _ => ResultId(self.next_id(|counters| &mut counters.result)?),
        };
        if let Some(earlier) = self
            .results(competition)?
            .into_iter()
            .find(|result| result.game == Some(game.id) && result.id != id)
        {
            self.put_result(&GameResult {
                game: None,
                ..earlier
            });
        }
        self.settle_result(
            &mut GameResult {
                fixture,
                game: Some(game.id),
                ..GameResult::reported(id, competition, play, None, self.moment.now)
            },
            ResultEvent::Counted,
        )
    }

    /// Makes a result count, or annuls it; tells the players; and lets its tournament move on.
    fn settle_result(&mut self, result: &mut GameResult, event: ResultEvent) -> Result<(), Error> {
        result.is_disputed = false;
        result.state = if event == ResultEvent::Annulled {
            ResultState::Annulled
        } else {
            ResultState::Counted {
                at: self.moment.now,
            }
        };
        self.put_result(result);
        let tournament = self.tournament(result.competition)?;
        // The players of a tournament's email game have just had its game-over mail, and get the next pairing.
        if result.game.is_none() || tournament.is_none() {
            self.tell_result(&result.play.players, result, event)?;
        }
        tournament.map_or(Ok(()), |tournament| self.advance(tournament, Cause::Event))
    }

    fn put_result(&mut self, result: &GameResult) {
        self.changes
            .due
            .insert(Task::Result(result.id), self.silence_ends(result));
        self.changes.results.insert(result.id, result.clone());
    }

    fn tell_result(
        &mut self,
        readers: &[MemberId],
        result: &GameResult,
        event: ResultEvent,
    ) -> Result<(), Fault> {
        let ladder = self
            .ladders()?
            .into_iter()
            .find(|ladder| ladder.id == result.competition && !result.is_pending());
        let ladder = ladder
            .map(|ladder| self.ladder_view(ladder).map(Box::new))
            .transpose()?;
        let notice = Notice::Result {
            result: Box::new(self.result_view(result)?),
            event,
            ladder,
        };
        readers
            .iter()
            .try_for_each(|&reader| self.send(reader, notice.clone()))
    }

    fn refer(&mut self, result: &GameResult) -> Result<(), Fault> {
        self.tell_organisers(&Notice::Result {
            result: Box::new(self.result_view(result)?),
            event: ResultEvent::ToDecide,
            ladder: None,
        })
        .map(drop)
    }
}
