//! Games at the board: reporting them, confirming and disputing reports, and the organisers' decisions.

use super::records::{can_be_disputed, is_followed_by_rematch, named, save, silence_ends};
use super::settling::settle;
use crate::club::{Encounter, GameResult, MatchId, MemberId, Outcome, ResultId, ResultState};
use crate::referee::{
    AdminError, CompetitionError, CompetitionRefusal, Error, Event, Fault, ResultClaim,
    ResultEvent, Tx, ladder, tournaments, views,
};

/// What an organiser decides about a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    Uphold,
    Annul,
    Correct(Encounter),
}

/// Takes a player's report, or with no reporter an organiser's. `overriding` is the reason to set the rules aside.
pub fn report(
    tx: &mut Tx<'_>,
    claim: &ResultClaim,
    reporter: Option<MemberId>,
    overriding: Option<&str>,
) -> Result<GameResult, Error> {
    let encounter = claim.encounter;
    if let Some(reporter) = reporter {
        annul_earlier_word(tx, claim, reporter)?;
    }
    let match_id = match ladder::by_id(tx, claim.competition)? {
        Some(season) => {
            let field = ladder::field(tx, season)?;
            let checked = if overriding.is_some() {
                field.check_belongs(encounter)
            } else {
                field.check_played(encounter, claim.declined_at)
            };
            checked.map_err(|refusal| ladder::refusal_with_targets(&field, reporter, refusal))?;
            ladder::close_challenges_between(tx, encounter.players)?;
            None
        }
        None => Some(check_match(tx, claim)?),
    };
    let id = ResultId(tx.next_id(|counters| &mut counters.result)?);
    let result = GameResult {
        match_id,
        reason: overriding.map(str::to_owned),
        ..GameResult::reported(id, claim.competition, encounter, reporter, tx.arrived())
    };
    // An organiser's word needs nobody else's, and nor does a loser's.
    let Some(by) =
        reporter.filter(|&reporter| encounter.winner().is_none_or(|winner| winner == reporter))
    else {
        return settle(tx, result, ResultEvent::Counted);
    };
    save(tx, &result);
    let counts_at = silence_ends(tx, &result).filter(|_| encounter.outcome != Outcome::Forfeit);
    tx.emit(Event::Result(
        result.clone(),
        ResultEvent::Reported { by, counts_at },
    ));
    Ok(result)
}

/// A player who reports the same game again has changed their own earlier word.
fn annul_earlier_word(
    tx: &mut Tx<'_>,
    claim: &ResultClaim,
    reporter: MemberId,
) -> Result<(), Fault> {
    for earlier in tx.results(claim.competition)? {
        let is_same_game = earlier.encounter.is_between(claim.encounter.players)
            && earlier.encounter.date == claim.encounter.date;
        if is_same_game
            && earlier.reporter == Some(reporter)
            && earlier.state == ResultState::Waiting
            && !is_followed_by_rematch(tx, &earlier)?
        {
            save(
                tx,
                &GameResult {
                    state: ResultState::Annulled,
                    ..earlier
                },
            );
        }
    }
    Ok(())
}

/// Finds the match that a game in a tournament belongs to, if the game can count there.
fn check_match(tx: &Tx<'_>, claim: &ResultClaim) -> Result<MatchId, Error> {
    let encounter = claim.encounter;
    let found = tournaments::open_matches(tx, encounter)?
        .into_iter()
        .find(|(tournament, _)| tournament.id == claim.competition);
    let Some((tournament, id)) = found else {
        return Err(nothing_to_play(tx, encounter));
    };
    for earlier in tx.results(tournament.id)? {
        if earlier.is_pending()
            && earlier.encounter.is_between(encounter.players)
            && !is_followed_by_rematch(tx, &earlier)?
        {
            return Err(already_reported(tx, &earlier));
        }
    }
    match tournament[id].deadline {
        Some(deadline) if !tx.calendar().is_in_time(encounter.date, Some(deadline)) => {
            Err(CompetitionRefusal::TooLate {
                competition: tournament.title,
                deadline,
            }
            .into())
        }
        _ => Ok(id),
    }
}

pub fn nothing_to_play(tx: &Tx<'_>, encounter: Encounter) -> Error {
    match tx.people(encounter.players) {
        Ok(people) => CompetitionRefusal::NothingToPlay(people.map(|person| person.name)).into(),
        Err(fault) => fault.into(),
    }
}

pub fn already_reported(tx: &Tx<'_>, result: &GameResult) -> Error {
    match views::result(tx, result) {
        Ok(view) => CompetitionRefusal::AlreadyReported(Box::new(view)).into(),
        Err(fault) => fault.into(),
    }
}

pub fn confirm(tx: &mut Tx<'_>, member: MemberId, id: ResultId) -> Result<(), Error> {
    let result = own_result(tx, member, id)?;
    if !result.is_pending() {
        return Err(already_reported(tx, &result));
    }
    if result.reporter == Some(member) {
        return Err(CompetitionRefusal::OwnReport.into());
    }
    settle(tx, result, ResultEvent::Counted)?;
    Ok(())
}

/// A result that waits stops waiting. One that counts goes on counting until the organisers decide.
pub fn dispute(tx: &mut Tx<'_>, member: MemberId, id: ResultId) -> Result<(), Error> {
    let mut result = own_result(tx, member, id)?;
    if result.is_disputed {
        return Err(already_reported(tx, &result));
    }
    if !can_be_disputed(tx, &result) {
        return Err(CompetitionRefusal::DisputeTooLate {
            days: tx.club().rules.results.dispute_days,
        }
        .into());
    }
    result.is_disputed = true;
    if result.state == ResultState::Waiting {
        result.state = ResultState::Referred;
    }
    save(tx, &result);
    tx.emit(Event::Result(result.clone(), ResultEvent::Disputed));
    tx.emit(Event::Result(result, ResultEvent::Referred));
    Ok(())
}

fn own_result(tx: &Tx<'_>, member: MemberId, id: ResultId) -> Result<GameResult, Error> {
    let result = named(tx, id)?;
    if result.encounter.involves(member) && result.stands() && result.game.is_none() {
        Ok(result)
    } else {
        Err(CompetitionRefusal::NoResultToAnswer.into())
    }
}

/// An organiser's own account of a game whose report is waiting settles that report.
pub fn overrule(
    tx: &mut Tx<'_>,
    mut waiting: GameResult,
    told: Encounter,
    reason: Option<String>,
) -> Result<GameResult, Error> {
    waiting.reason = reason.or(waiting.reason);
    waiting.encounter = Encounter {
        white: told.white.or(waiting.encounter.white),
        date: waiting.encounter.date,
        ..told
    };
    settle(tx, waiting, ResultEvent::Counted)
}

/// Only upholding a result needs no reason.
pub fn decide(
    tx: &mut Tx<'_>,
    mut result: GameResult,
    resolution: Resolution,
    reason: &str,
) -> Result<GameResult, Error> {
    if result.game.is_some() {
        return Err(CompetitionError::FromEmailGame(result.id).into());
    }
    match reason.trim() {
        "" if resolution == Resolution::Uphold => {}
        "" => return Err(AdminError::NoReason.into()),
        reason => result.reason = Some(reason.to_owned()),
    }
    let event = match resolution {
        Resolution::Uphold => ResultEvent::Counted,
        Resolution::Annul => ResultEvent::Annulled,
        Resolution::Correct(told) => {
            if !result.encounter.is_between(told.players) {
                return Err(CompetitionError::OtherPlayers.into());
            }
            result.encounter = Encounter {
                white: told.white.or(result.encounter.white),
                ..told
            };
            ResultEvent::Corrected
        }
    };
    settle(tx, result, event)
}
