//! Ladders, tournaments and the results that they rest on.

use super::findings::{Auditor, Findings, are_distinct};
use crate::club::{CompetitionId, Game, GameResult, Ladder, MemberId, Score, Tournament};
use crate::referee::{Counters, Fault};

impl Auditor<'_> {
    pub(super) fn check_competitions(
        &self,
        counters: Counters,
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        let (ladders, tournaments) = (self.tx.ladders()?, self.tx.tournaments()?);
        let ids = ladders
            .iter()
            .map(|ladder| ladder.id)
            .chain(tournaments.iter().map(|tournament| tournament.id));
        findings.unless(are_distinct(ids.clone()), "has a number twice");
        let mut earlier_seasons = ladders.iter().rev().skip(1);
        findings.unless(
            earlier_seasons.all(|ladder| ladder.ended_on.is_some()),
            "has two seasons of the ladder open",
        );
        for id in ids {
            findings.about(format_args!("Competition {id}"), |findings| {
                findings.counted(id.0, counters.competition);
                let results = self.records.results(id)?;
                if let Some(ladder) = ladders.iter().find(|ladder| ladder.id == id) {
                    self.check_ladder(ladder, &results, findings)?;
                }
                if let Some(tournament) = tournaments.iter().find(|tournament| tournament.id == id)
                {
                    self.check_tournament(tournament, &results, findings)?;
                }
                results
                    .iter()
                    .try_for_each(|result| check_result(result, counters, findings))
            })?;
        }
        Ok(())
    }

    fn check_ladder(
        &self,
        ladder: &Ladder,
        results: &[GameResult],
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        let order = ladder.order(results, None);
        findings.unless(are_distinct(&order), "has a player on two rungs");
        for id in order {
            let has_left = !self.tx.member(id)?.is_active();
            findings.unless(
                !has_left || ladder.ended_on.is_some(),
                "has a rung for somebody who has left",
            );
        }
        let has_had_rung = |id: &MemberId| {
            ladder.first_order.contains(id)
                || ladder.placings.iter().any(|placing| placing.member == *id)
        };
        let mut players = results.iter().flat_map(|result| &result.encounter.players);
        findings.unless(
            players.all(has_had_rung),
            "has a result of somebody who was never on it",
        );
        Ok(())
    }

    fn check_tournament(
        &self,
        tournament: &Tournament,
        results: &[GameResult],
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        let Tournament {
            entrants,
            withdrawn,
            matches,
            ..
        } = tournament;
        entrants
            .iter()
            .try_for_each(|&id| self.tx.member(id).map(drop))?;
        findings.unless(are_distinct(entrants), "has an entrant twice");
        findings.unless(
            withdrawn.iter().all(|id| entrants.contains(id)),
            "has a withdrawal with no entry",
        );
        let mut ids = results.iter().filter_map(|result| result.match_id);
        findings.unless(
            ids.all(|id| id.0 < matches.len()),
            "has a result of no match",
        );
        if has_broken_draw(tournament) {
            findings.note("has a draw that does not fit its entrants");
            return Ok(());
        }
        let states = tournament.states(results, self.tx.calendar());
        findings.unless(
            tournament.winners == tournament.decide_winners(&states),
            "has the wrong winner",
        );
        for (own, state) in matches.iter().zip(&states) {
            let Some(pairing) = &own.pairing else {
                continue;
            };
            findings.unless(
                Some(pairing.seats) == state.known_seats(),
                "has paired players who do not meet",
            );
            for &id in &pairing.games {
                let game = self.tx.game(id)?;
                let is_theirs = pairing
                    .seats
                    .iter()
                    .flatten()
                    .all(|&player| game.side_of(player).is_some());
                findings.unless(
                    is_theirs && game.competition == Some(tournament.id),
                    "counts a game that is not its own",
                );
                findings.unless(
                    !game.is_running() || state.open().is_some(),
                    "has a game running in a decided match",
                );
            }
        }
        Ok(())
    }

    /// A competition has the result of each of its games by email that has one, and of no other.
    pub(super) fn check_reported(
        &self,
        game: &Game,
        id: CompetitionId,
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        let is_known = self.tx.ladders()?.iter().any(|ladder| ladder.id == id)
            || self
                .tx
                .tournaments()?
                .iter()
                .any(|tournament| tournament.id == id);
        findings.unless(is_known, "is played for no known competition");
        let results = self.records.results(id)?;
        let reported = results
            .iter()
            .filter(|result| result.game == Some(game.id) && result.stands());
        let winner = match game.result() {
            Score::Win(side) => Some(Some(game.players[side])),
            Score::Draw => Some(None),
            Score::Void => None,
        };
        findings.unless(
            reported.map(|result| result.encounter.winner()).eq(winner),
            "has another result in its competition",
        );
        Ok(())
    }
}

fn check_result(
    result: &GameResult,
    counters: Counters,
    findings: &mut Findings,
) -> Result<(), Fault> {
    findings.about(format_args!("Result {}", result.id), |findings| {
        findings.counted(result.id.0, counters.result);
        findings.unless(
            are_distinct(result.encounter.players),
            "has one member on both sides",
        );
        findings.unless(
            result
                .encounter
                .white
                .is_none_or(|white| result.encounter.involves(white)),
            "gives White to a third player",
        );
        Ok(())
    })
}

/// K8, H2: a draw seats only entrants, and is whole for its format.
pub(super) fn has_broken_draw(tournament: &Tournament) -> bool {
    let Tournament {
        entrants,
        matches,
        format,
        ..
    } = tournament;
    let mut seated = matches
        .iter()
        .filter_map(|own| own.drawn)
        .flatten()
        .flatten();
    tournament.is_drawn()
        && !(format.is_whole_draw(matches, entrants.len())
            && seated.all(|id| entrants.contains(&id)))
}
