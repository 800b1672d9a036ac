//! The competitions: the ladder, tournaments, the results that feed both, and the weekly digest.

mod attention;
mod challenge;
mod command;
mod deadline;
mod digest;
mod draw;
mod entries;
mod ladder;
mod news;
mod pairing;
mod refusal;
mod report;
mod results;
mod season;
mod tournament;
mod view;

use chrono::TimeDelta;

pub use command::{
    Claim, CompetitionAction, CompetitionAdmin, CompetitionCommand, Decision, FirstOrder, Said,
};
pub use digest::{Digest, DigestState};
pub use news::{LadderEvent, PairingNews, ResultEvent, TournamentEvent};
pub use refusal::{CompetitionError, CompetitionRefusal};
pub use view::{LadderView, MatchView, RatedGames, ResultView, Rung, TableLine, TournamentView};

use self::pairing::Cause;
use super::{Error, Fault, Session};
use crate::club::{
    Calendar, CompetitionId, Date, Game, GameResult, Ladder, MemberId, ResultId, Tournament,
    TournamentKind, names,
};

/// Stored records with a session's changes laid over them, in order of id.
fn overlaid<K: Ord, V: Clone>(
    stored: Vec<V>,
    changed: impl Iterator<Item = V>,
    id: impl Fn(&V) -> K,
) -> Vec<V> {
    let by_id: std::collections::BTreeMap<K, V> = stored
        .into_iter()
        .chain(changed)
        .map(|record| (id(&record), record))
        .collect();
    by_id.into_values().collect()
}

/// "5 January 2027".
fn spoken(date: Date) -> String {
    date.format("%-d %B %Y").to_string()
}

impl Session<'_> {
    pub(super) fn calendar(&self) -> Calendar<'_> {
        Calendar {
            zone: self.club.zone,
            outages: &self.outages,
        }
    }

    /// Every season, the present one last.
    pub(super) fn ladders(&self) -> Result<Vec<Ladder>, Fault> {
        Ok(overlaid(
            self.records.ladders()?,
            self.changes.ladders.values().cloned(),
            |ladder| ladder.id,
        ))
    }

    pub(super) fn running_ladder(&self) -> Result<Ladder, Error> {
        self.ladders()?
            .pop()
            .filter(Ladder::is_running)
            .ok_or_else(|| CompetitionRefusal::NoLadder.into())
    }

    fn put_ladder(&mut self, ladder: Ladder) {
        self.changes.ladders.insert(ladder.id, ladder);
    }

    pub(super) fn tournaments(&self) -> Result<Vec<Tournament>, Fault> {
        Ok(overlaid(
            self.records.tournaments()?,
            self.changes.tournaments.values().cloned(),
            |tournament| tournament.id,
        ))
    }

    /// None for a season of the ladder.
    fn tournament(&self, id: CompetitionId) -> Result<Option<Tournament>, Fault> {
        match self.changes.tournaments.get(&id) {
            Some(tournament) => Ok(Some(tournament.clone())),
            None => Ok(self
                .records
                .tournaments()?
                .into_iter()
                .find(|tournament| tournament.id == id)),
        }
    }

    fn known_tournament(&self, id: CompetitionId) -> Result<Tournament, Fault> {
        self.tournament(id)?
            .ok_or_else(|| Fault::Bug(format!("competition {id} is missing")))
    }

    /// Those that have no outcome yet.
    fn live_tournaments(&self) -> Result<Vec<Tournament>, Fault> {
        Ok(self
            .tournaments()?
            .into_iter()
            .filter(|tournament| tournament.winners.is_none())
            .collect())
    }

    fn results(&self, competition: CompetitionId) -> Result<Vec<GameResult>, Fault> {
        let changed = self
            .changes
            .results
            .values()
            .filter(|result| result.competition == competition)
            .cloned();
        Ok(overlaid(
            self.records.results(competition)?,
            changed,
            |result| result.id,
        ))
    }

    /// The results that can still matter: those of the last two seasons, and of the last year's tournaments.
    pub(super) fn recent_results(&self) -> Result<Vec<GameResult>, Fault> {
        let is_recent = |tournament: &Tournament| {
            let last = tournament
                .matches
                .iter()
                .filter_map(|own| own.deadline)
                .max()
                .unwrap_or(tournament.closes);
            tournament.winners.is_none() || self.today() - last <= TimeDelta::days(365)
        };
        let ladders = self
            .ladders()?
            .into_iter()
            .rev()
            .take(2)
            .map(|ladder| ladder.id);
        let ids = ladders.chain(
            self.tournaments()?
                .into_iter()
                .filter(is_recent)
                .map(|tournament| tournament.id),
        );
        let mut results = ids
            .map(|id| self.results(id))
            .collect::<Result<Vec<_>, _>>()?
            .concat();
        results.sort_by_key(|result| result.id);
        Ok(results)
    }

    fn result(&self, id: ResultId) -> Result<GameResult, Error> {
        let found = self
            .changes
            .results
            .get(&id)
            .cloned()
            .map_or_else(|| self.records.result(id), |result| Ok(Some(result)))?;
        found.ok_or_else(|| CompetitionRefusal::NoSuchResult(id).into())
    }

    /// The latest results with their numbers, by which an organiser corrects them.
    pub(super) fn list_results(&self) -> Result<Vec<String>, Fault> {
        const MOST: usize = 40;
        let results = self.recent_results()?;
        let line = |view: &ResultView| {
            format!(
                "Result {}: {}; {}.",
                view.id,
                view.in_full(),
                view.standing()
            )
        };
        Ok(self
            .views_of(results.iter().rev().take(MOST))?
            .iter()
            .map(line)
            .collect())
    }

    pub(super) fn competition_name(&self, id: CompetitionId) -> Result<String, Fault> {
        Ok(self
            .tournament(id)?
            .map_or_else(|| "Ladder".to_owned(), |tournament| tournament.name))
    }

    /// The one tournament among these that a kind or some words of a name mean.
    fn pick_tournament(among: Vec<Tournament>, text: &str) -> Result<Tournament, Error> {
        let wanted: Vec<String> = names::words(text)
            .into_iter()
            .filter(|word| word != "the")
            .collect();
        let own = |tournament: &Tournament| {
            names::words(&tournament.name)
                .into_iter()
                .filter(|word| word != "the")
                .collect::<Vec<_>>()
        };
        let fits = |tournament: &Tournament| {
            let kind: &[&str] = match tournament.kind {
                TournamentKind::Cup => &["cup", "handicap"],
                TournamentKind::Championship => &["championship", "club"],
                TournamentKind::PlayOff(_) => &["playoff"],
            };
            wanted
                .iter()
                .all(|word| kind.contains(&word.as_str()) || own(tournament).contains(word))
        };
        let mut fitting: Vec<Tournament> = among.into_iter().filter(fits).collect();
        if wanted.len() > 1 && fitting.iter().any(|tournament| own(tournament) == wanted) {
            fitting.retain(|tournament| own(tournament) == wanted);
        }
        match fitting.len() {
            0 => Err(CompetitionRefusal::NoSuchCompetition(text.to_owned()).into()),
            1 => Ok(fitting.remove(0)),
            _ => Err(CompetitionRefusal::WhichCompetition(
                fitting
                    .into_iter()
                    .map(|tournament| tournament.name)
                    .collect(),
            )
            .into()),
        }
    }

    /// One that is still going if any fits, and otherwise the latest.
    pub(super) fn find_tournament(&self, text: &str) -> Result<Tournament, Error> {
        match Self::pick_tournament(self.live_tournaments()?, text) {
            Err(Error::Refused(refusal)) if !refusal.is_question() => {
                let mut past = self.tournaments()?.into_iter().rev();
                past.find_map(|tournament| Self::pick_tournament(vec![tournament], text).ok())
                    .ok_or(Error::Refused(refusal))
            }
            found => found,
        }
    }

    /// Called, after the players have been told, whenever a game's result appears, changes or is taken back.
    pub(super) fn report_result(&mut self, game: &Game) -> Result<(), Error> {
        game.competition
            .map_or(Ok(()), |competition| self.take_game(competition, game))
    }

    /// Takes a member who has left the club out of every competition.
    pub(super) fn leave_competitions(&mut self, member: MemberId) -> Result<(), Error> {
        if let Some(ladder) = self
            .ladders()?
            .pop()
            .filter(|ladder| ladder.ended_on.is_none())
            && self.field(ladder)?.order().contains(&member)
        {
            self.place(member, None)?;
        }
        for tournament in self.live_tournaments()? {
            if tournament.entrants.contains(&member) && !tournament.withdrawn.contains(&member) {
                self.withdraw(tournament, member)?;
            }
        }
        Ok(())
    }

    /// Lets the tournaments hear that ratings may have changed (K2).
    pub(super) fn review_tournaments(&mut self) -> Result<(), Error> {
        self.live_tournaments()?
            .into_iter()
            .try_for_each(|tournament| self.advance(tournament, Cause::Ratings))
    }
}
