//! What an organiser decides about a result. Whatever it then says must pass the checks that a report does.

use super::records::save;
use super::reports::{check_on_ladder, nothing_to_play};
use super::settling::settle;
use crate::club::{Encounter, GameResult, Outcome, ResultState};
use crate::referee::{
    AdminError, CompetitionError, Error, ResultClaim, ResultEvent, Tx, ladder, tournaments,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    Uphold,
    Annul,
    Correct {
        told: ResultClaim,
        /// The ladder's rules are set aside for it.
        is_overriding: bool,
    },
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
    let reason = reason.trim();
    if !reason.is_empty() {
        result.reason = Some(reason.to_owned());
    } else if resolution != Resolution::Uphold {
        return Err(AdminError::NoReason.into());
    } else if !result.stands() {
        // It was the reason for annulling it.
        result.reason = None;
    }
    let event = match resolution {
        Resolution::Annul => ResultEvent::Annulled,
        Resolution::Uphold => {
            let told = ResultClaim {
                competition: result.competition,
                encounter: result.encounter,
                declined_at: None,
            };
            check(tx, &result, &told, !reason.is_empty())?;
            ResultEvent::Counted
        }
        Resolution::Correct {
            told,
            is_overriding,
        } => {
            check(tx, &result, &told, is_overriding)?;
            result.encounter = Encounter {
                white: told.encounter.white.or(result.encounter.white),
                ..told.encounter
            };
            ResultEvent::Corrected
        }
    };
    settle(tx, result, event)
}

/// Whether `told` can take a result's place. A game that stands has passed the rules, whoever won it.
fn check(
    tx: &mut Tx<'_>,
    result: &GameResult,
    told: &ResultClaim,
    is_overriding: bool,
) -> Result<(), Error> {
    let (was, is) = (result.encounter, told.encounter);
    if !was.is_between(is.players) {
        return Err(CompetitionError::OtherPlayers.into());
    }
    let has_forfeit = [was.outcome, is.outcome].contains(&Outcome::Forfeit);
    if result.stands() && was.date == is.date && (!has_forfeit || was.has_outcome_of(is)) {
        return Ok(());
    }
    let replaces = |later: &GameResult| {
        later.id > result.id && later.stands() && later.encounter.is_between(was.players)
    };
    if !result.stands()
        && let Some(later) = tx.results(result.competition)?.into_iter().find(replaces)
    {
        return Err(CompetitionError::Replaced {
            old: result.id,
            new: later.id,
        }
        .into());
    }
    // It must not be taken for another game of its own players.
    save(
        tx,
        &GameResult {
            state: ResultState::Annulled,
            ..result.clone()
        },
    );
    if let Some(season) = ladder::by_id(tx, result.competition)? {
        return check_on_ladder(tx, season, told, None, is_overriding);
    }
    let Some(id) = result.match_id.filter(|_| is.outcome != Outcome::Forfeit) else {
        return Err(nothing_to_play(tx, is));
    };
    let tournament = tournaments::by_id(tx, result.competition)?;
    tournaments::check_after_draw(&tournament, is.date)?;
    tournaments::make_room(tx, tournament, id, is);
    Ok(())
}
