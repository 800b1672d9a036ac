//! Games at the board: reporting them, and confirming and disputing reports.

use super::records::{can_be_disputed, is_followed_by_rematch, named, recent, save, silence_ends};
use super::settling::settle;
use crate::club::{
    Dispute, Encounter, GameResult, Grounds, Ladder, MatchId, MemberId, Outcome, ResultId,
    ResultState, Tournament,
};
use crate::referee::{
    CompetitionRefusal, Error, Event, Fault, ResultClaim, ResultEvent, Tx, ladder, tournaments,
    views,
};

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
            check_on_ladder(tx, season, claim, reporter, overriding.is_some())?;
            ladder::close_challenges_between(tx, encounter.players)?;
            None
        }
        None => Some(find_match(tx, claim, reporter.is_none())?),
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
    tournaments::refresh_proposal(tx, result.competition)?;
    Ok(result)
}

pub(super) fn check_on_ladder(
    tx: &Tx<'_>,
    season: Ladder,
    claim: &ResultClaim,
    reporter: Option<MemberId>,
    is_overriding: bool,
) -> Result<(), Error> {
    let field = ladder::field(tx, season)?;
    let checked = if is_overriding {
        field.check_belongs(claim.encounter)
    } else {
        field.check_played(claim.encounter, claim.declined_at)
    };
    checked.map_err(|refusal| ladder::refusal_with_targets(&field, reporter, refusal))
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

/// Finds the match that a game in a tournament belongs to, if the game can count there. An organiser's is never late.
fn find_match(tx: &mut Tx<'_>, claim: &ResultClaim, is_organisers: bool) -> Result<MatchId, Error> {
    let encounter = claim.encounter;
    let is_own = |(tournament, _): &(Tournament, MatchId)| tournament.id == claim.competition;
    let open = tournaments::open_matches(tx, encounter)?
        .into_iter()
        .find(is_own);
    let lapsed = tournaments::lapsed_matches(tx, encounter)?
        .into_iter()
        .find(is_own);
    let (tournament, id) = match (open, lapsed) {
        (Some(found), _) => found,
        (None, Some(found)) if is_organisers => found,
        (None, Some((tournament, _))) => {
            return Err(CompetitionRefusal::Lapsed(tournament.title).into());
        }
        (None, None) => return Err(nothing_to_play(tx, encounter)),
    };
    tournaments::check_after_draw(&tournament, encounter.date)?;
    for earlier in tx.results(tournament.id)? {
        if earlier.is_pending()
            && earlier.encounter.is_between(encounter.players)
            && !is_followed_by_rematch(tx, &earlier)?
        {
            return Err(already_reported(tx, &earlier));
        }
    }
    if is_organisers {
        tournaments::make_room(tx, tournament, id, encounter);
    } else {
        check_in_time(tx, &tournament, id, encounter)?;
    }
    Ok(id)
}

fn check_in_time(
    tx: &Tx<'_>,
    tournament: &Tournament,
    id: MatchId,
    encounter: Encounter,
) -> Result<(), CompetitionRefusal> {
    match tournament[id].deadline {
        Some(deadline) if !tx.calendar().is_in_time(encounter.date, Some(deadline)) => {
            Err(CompetitionRefusal::TooLate {
                competition: tournament.title.clone(),
                deadline,
            })
        }
        _ => Ok(()),
    }
}

pub fn nothing_to_play(tx: &Tx<'_>, encounter: Encounter) -> Error {
    if encounter.outcome == Outcome::Forfeit {
        return CompetitionRefusal::ForfeitOffLadder.into();
    }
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
pub fn dispute(
    tx: &mut Tx<'_>,
    member: MemberId,
    id: ResultId,
    grounds: Option<Grounds>,
) -> Result<(), Error> {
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
    result.dispute = Some(Dispute {
        by: member,
        grounds,
    });
    if result.state == ResultState::Waiting {
        result.state = ResultState::Referred;
    }
    save(tx, &result);
    tx.emit(Event::Result(result.clone(), ResultEvent::Disputed));
    tx.emit(Event::Result(result.clone(), ResultEvent::Referred));
    tournaments::refresh_proposal(tx, result.competition)
}

fn own_result(tx: &Tx<'_>, member: MemberId, id: ResultId) -> Result<GameResult, Error> {
    let result = named(tx, id)?;
    if result.encounter.involves(member) && result.stands() && result.game.is_none() {
        Ok(result)
    } else {
        Err(CompetitionRefusal::NoResultToAnswer.into())
    }
}

/// Drops what has been said in the open disputes of a member who is being erased.
pub fn forget_grounds(tx: &mut Tx<'_>, member: MemberId) -> Result<(), Fault> {
    for mut result in recent(tx)? {
        if result.encounter.involves(member) && result.dispute.take().is_some() {
            save(tx, &result);
        }
    }
    Ok(())
}
