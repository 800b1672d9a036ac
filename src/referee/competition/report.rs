//! Understands a board result as it was told: who, when, and in which competition.

use super::{Claim, CompetitionAction, CompetitionAdmin, CompetitionRefusal, ResultView, Said};
use crate::chess::Side;
use crate::club::{
    CompetitionId, Format, GameResult, LooseDate, Member, MemberId, Outcome, Play, Played,
    ResultId, Span, Tournament, names,
};
use crate::referee::{About, Action, Admin, Error, Fault, Refusal, Session};

impl Session<'_> {
    /// Also says whether the report may be the same game's again, or no game's at all.
    pub fn resolve_report(&self, member: &Member, said: &Said) -> Result<(Action, bool), Error> {
        let play = self.played(said, Some(member))?;
        if !play.involves(member.id) {
            if !member.organiser {
                return Err(CompetitionRefusal::NotYourResult.into());
            }
            let said = Said {
                players: play.players.map(|id| Some(id.to_string())),
                ..said.clone()
            };
            let admin = Box::new(Admin::Competition(CompetitionAdmin::Record(said)));
            return Ok((
                Action::Admin {
                    admin,
                    preview: None,
                },
                false,
            ));
        }

        let earlier = self.earlier_report(play, said)?;
        let is_repeat = earlier
            .as_ref()
            .is_some_and(|earlier| earlier.play.has_outcome_of(play));
        let action = match earlier {
            Some(earlier) if earlier.is_pending() && earlier.reporter != Some(member.id) => {
                let view = Box::new(self.result_view(&earlier)?);
                if is_repeat {
                    CompetitionAction::Confirm(view)
                } else {
                    CompetitionAction::Dispute(view)
                }
            }
            Some(earlier) if is_repeat && !self.may_be_rematch(&earlier)? => {
                return Err(CompetitionRefusal::AlreadyReported(Box::new(
                    self.result_view(&earlier)?,
                ))
                .into());
            }
            _ => CompetitionAction::Report(self.claim(said, play, Some(member.id))?),
        };
        // Nobody overrides a rule for their own game, and "because he never came" may mean that there was none.
        let is_unsure = said.overriding.is_some()
            || is_repeat && matches!(action, CompetitionAction::Report(_));
        Ok((Action::Competition(action), is_unsure))
    }

    /// A report that this one repeats or contradicts.
    pub(super) fn earlier_report(
        &self,
        play: Played,
        said: &Said,
    ) -> Result<Option<GameResult>, Error> {
        for earlier in self.recent_results()?.into_iter().rev().filter(|earlier| {
            earlier.stands() && earlier.game.is_none() && earlier.play.is_between(play.players)
        }) {
            // With no date given, it may be about a game of the last few days.
            let is_fresh = earlier.is_pending()
                || earlier.play.has_outcome_of(play)
                    && self.moment.arrived < earlier.reported_at + Span::days(3)
                    && !self.has_played_since(&earlier)?;
            let is_same_game = earlier.play.date == play.date || said.date.is_none() && is_fresh;
            let is_named = said
                .competition
                .as_deref()
                .is_none_or(|name| self.is_called(earlier.competition, name));
            let is_next_game = self.may_be_rematch(&earlier)? && play.outcome != Outcome::Draw;
            if is_same_game && is_named && !is_next_game {
                return Ok(Some(earlier));
            }
        }
        Ok(None)
    }

    /// Whether the two could have met again since: on the ladder after other games (L9), or elsewhere.
    fn has_played_since(&self, earlier: &GameResult) -> Result<bool, Error> {
        let later = self.results(earlier.competition)?.iter().any(|later| {
            later.id > earlier.id
                && later.stands()
                && earlier
                    .play
                    .players
                    .iter()
                    .any(|&player| later.play.involves(player))
        });
        Ok(later
            || earlier.play.outcome != Outcome::Win
            || self
                .fixtures(earlier.play)?
                .iter()
                .any(|(tournament, _)| tournament.id != earlier.competition))
    }

    /// K6: after a draw in a knockout, the same two play again.
    pub(super) fn may_be_rematch(&self, earlier: &GameResult) -> Result<bool, Fault> {
        Ok(earlier.play.outcome == Outcome::Draw
            && self
                .tournament(earlier.competition)?
                .is_some_and(|tournament| tournament.format == Format::Knockout))
    }

    fn is_called(&self, competition: CompetitionId, name: &str) -> bool {
        match self.tournament(competition) {
            Ok(Some(tournament)) => Self::pick_tournament(vec![tournament], name).is_ok(),
            _ => names::words(name)
                .iter()
                .all(|word| ["the", "ladder"].contains(&word.as_str())),
        }
    }

    pub(super) fn played(&self, said: &Said, writer: Option<&Member>) -> Result<Played, Error> {
        let player = |name: &Option<String>| match (name, writer) {
            (Some(name), Some(writer)) if said.players.contains(&None) => {
                self.find_other(writer, name).map(|member| member.id)
            }
            (Some(name), _) => self.find_member(name).map(|member| member.id),
            (None, writer) => writer
                .map(|writer| writer.id)
                .ok_or_else(|| CompetitionRefusal::VagueResult.into()),
        };
        let players = [player(&said.players[0])?, player(&said.players[1])?];
        if players[0] == players[1] {
            return Err(Refusal::PlayingYourself.into());
        }
        let told = said.date.unwrap_or(LooseDate::TODAY);
        let date = told
            .lately(self.today(), self.club.date_order)
            .ok_or(CompetitionRefusal::BadDate)?;
        let white = said
            .colour
            .map(|(who, side)| players[(who + usize::from(side == Side::Black)) % 2]);
        Ok(Played {
            players,
            outcome: said.outcome,
            white,
            date,
        })
    }

    /// The undecided matches between two players.
    pub(super) fn fixtures(&self, play: Played) -> Result<Vec<(Tournament, usize)>, Fault> {
        let mut found = Vec::new();
        for tournament in self.live_tournaments()? {
            let results = self.results(tournament.id)?;
            let fixture = tournament
                .standings(&results, self.calendar())
                .iter()
                .position(|standing| {
                    standing
                        .open()
                        .is_some_and(|players| play.is_between(players))
                });
            found.extend(fixture.map(|fixture| (tournament, fixture)));
        }
        Ok(found)
    }

    /// Finds the competition that a game belongs to. Where there could be two, we ask.
    pub(super) fn claim(
        &self,
        said: &Said,
        play: Played,
        writer: Option<MemberId>,
    ) -> Result<Claim, Error> {
        let fixtures = self
            .fixtures(play)?
            .into_iter()
            .filter(|_| play.outcome != Outcome::Forfeit);
        let mut choices: Vec<(CompetitionId, Play)> = fixtures
            .map(|(tournament, _)| (tournament.id, tournament.play))
            .collect();
        let is_named = |id| {
            said.competition
                .as_deref()
                .is_none_or(|name| self.is_called(id, name))
        };
        choices.retain(|&(id, _)| is_named(id));
        if let Some(ladder) = self
            .ladders()?
            .into_iter()
            .rfind(|ladder| ladder.started_on.is_some_and(|first| first <= play.date))
            .filter(|ladder| is_named(ladder.id))
        {
            // The ladder is a rival only if such a game could count there.
            let choice = (ladder.id, ladder.play);
            if choices.iter().all(|&(_, play)| play == Play::Email)
                || ladder.is_running()
                    && self
                        .field(ladder)?
                        .check_played(play, said.declined_at)
                        .is_ok()
            {
                choices.push(choice);
            }
        }
        let at_the_board: Vec<CompetitionId> = choices
            .iter()
            .filter(|(_, play)| *play == Play::Board)
            .map(|&(id, _)| id)
            .collect();
        let competition = match (at_the_board.as_slice(), choices.first()) {
            ([only], _) => *only,
            ([], Some(&(by_email, _))) => {
                return Err(
                    CompetitionRefusal::PlayedByEmail(self.competition_name(by_email)?).into(),
                );
            }
            ([], None) => {
                return Err(CompetitionRefusal::NothingToPlay(
                    self.people(play.players)?.map(|person| person.name),
                )
                .into());
            }
            (several, _) => {
                return Err(CompetitionRefusal::WhichGame(
                    several
                        .iter()
                        .map(|&id| self.competition_name(id))
                        .collect::<Result<_, _>>()?,
                )
                .into());
            }
        };
        let view = self.result_view(&GameResult::reported(
            ResultId(0),
            competition,
            play,
            writer,
            self.moment.arrived,
        ))?;
        Ok(Claim {
            competition,
            play,
            declined_at: said.declined_at,
            summary: view.in_full(),
        })
    }

    /// The result that `confirm` or `dispute` means: the one named, the answered mail's, or the only one.
    pub(super) fn result_to_answer(
        &self,
        member: MemberId,
        text: Option<&str>,
        about: About,
        is_confirming: bool,
    ) -> Result<Box<ResultView>, Error> {
        let named = text.and_then(|text| text.parse().ok()).or(match about {
            About::Result(id) if text.is_none() => Some(id),
            _ => None,
        });
        if let Some(id) = named {
            return Ok(Box::new(self.result_view(&self.result(id)?)?));
        }
        let mut choices = self.recent_results()?;
        choices.retain(|result| {
            result.play.involves(member)
                && result.stands()
                && result.game.is_none()
                && result.reporter != Some(member)
        });
        if let Some(text) = text {
            let other = self.find_other(&self.member(member)?, text)?.id;
            choices.retain(|result| result.play.involves(other));
        }
        if is_confirming || choices.iter().any(GameResult::is_pending) {
            choices.retain(GameResult::is_pending);
        }
        choices
            .retain(|result| is_confirming || !result.is_disputed && self.can_be_disputed(result));
        match choices.as_slice() {
            [] => Err(CompetitionRefusal::NoResultToAnswer.into()),
            [only] => Ok(Box::new(self.result_view(only)?)),
            several => Err(CompetitionRefusal::WhichResult(self.views_of(several)?).into()),
        }
    }
}
