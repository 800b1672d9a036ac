//! E4: from a game's end date, through the players' claims, to a draw or to the organisers.

use super::event::{AdjudicationEvent, GameEvent, Reason, Ruling};
use super::records::{clock, named, publish, save};
use super::rulings::{LEAST_TIME, add_time, rule};
use crate::chess::BySide;
use crate::club::{
    Adjudication, Alert, ClaimedResult, Date, Ending, Game, GameId, MemberId, Pause, Score, Span,
    Time, Warning,
};
use crate::referee::fault::Fault;
use crate::referee::refusal::{AdminError, Error, Refusal};
use crate::referee::tx::Tx;

/// The clocks stop at `end`, unless the game has been reopened since.
pub(super) fn begin(tx: &mut Tx<'_>, game: &mut Game, end: Time) -> Result<(), Fault> {
    game.turn.adjudication = Some(Adjudication {
        since: end.max(game.turn.began),
        told_at: tx.now(),
        claims: BySide::default(),
        is_referred: false,
    });
    publish(tx, game, GameEvent::Adjudication(AdjudicationEvent::Begun))
}

/// A later claim takes the place of an earlier one, and its analysis is added to what came before.
pub fn claim(
    tx: &mut Tx<'_>,
    member: MemberId,
    id: GameId,
    claimed: &ClaimedResult,
) -> Result<(), Error> {
    const MOST_KEPT: usize = 50_000;
    let mut game = named(tx, id)?;
    let side = game.side_of(member).ok_or(Refusal::NotYourGame(id))?;
    if !game.is_running() {
        return Err(Refusal::GameOver.into());
    }
    let adjudication = game
        .turn
        .adjudication
        .as_mut()
        .ok_or(Refusal::NotAdjudicated)?;
    if adjudication.is_referred || tx.arrived() > adjudication.claims_until(tx.outages()) {
        return Err(Refusal::ClaimsClosed.into());
    }
    let earlier = adjudication.claims[side]
        .take()
        .map(|own| own.analysis)
        .unwrap_or_default();
    let analysis = format!("{earlier}\n\n{}", claimed.analysis)
        .trim()
        .to_owned();
    if analysis.len() > MOST_KEPT {
        return Err(Refusal::AnalysisTooLong.into());
    }
    adjudication.claims[side] = Some(ClaimedResult {
        is_win: claimed.is_win,
        analysis,
    });
    Ok(publish(
        tx,
        &game,
        GameEvent::Adjudication(AdjudicationEvent::Claimed(side)),
    )?)
}

/// The hourly job's look at a game that is being adjudicated.
pub(super) fn review(tx: &mut Tx<'_>, game: &mut Game, until: Time) -> Result<(), Error> {
    let is_due =
        |own: &&mut Adjudication| !own.is_referred && own.claims_until(tx.outages()) < until;
    let Some(adjudication) = game.turn.adjudication.as_mut().filter(is_due) else {
        return Ok(());
    };
    if adjudication.has_claim_of_win() {
        adjudication.is_referred = true;
        return Ok(publish(
            tx,
            game,
            GameEvent::Adjudication(AdjudicationEvent::Referred),
        )?);
    }
    game.finish(Score::Draw, Ending::Ruling, &clock(tx, game)?, tx.now());
    rule(tx, game, Ruling::Result, Reason::NoWinClaimed).map(drop)
}

/// Nobody decides their own game.
pub fn check_adjudicator(game: &Game, organiser: Option<MemberId>) -> Result<(), AdminError> {
    let is_player = organiser.is_some_and(|organiser| game.side_of(organiser).is_some());
    if is_player && game.turn.adjudication.is_some() {
        Err(AdminError::OwnAdjudication)
    } else {
        Ok(())
    }
}

/// Gives a running game a later end date. One that was being adjudicated goes on.
pub fn move_end(tx: &mut Tx<'_>, id: GameId, date: Date) -> Result<(), Fault> {
    let mut game = tx.game(id)?;
    if !game.is_running() {
        return Ok(());
    }
    game.ends_on = Some(date);
    let Some(adjudication) = game.turn.adjudication.take() else {
        return save(tx, &game);
    };
    game.turn.stoppages.push(Pause {
        from: adjudication.since,
        until: tx.now(),
    });
    let (clock, mover) = (clock(tx, &game)?, game.to_move);
    let lacking =
        LEAST_TIME.min(game.rate.first_allowance()) - (clock.limit() - clock.spent(tx.now()));
    if lacking > Span::ZERO {
        add_time(tx, &mut game, mover, lacking)?;
    }
    game.turn.warning = Warning::NoneYet;
    game.turn
        .told
        .retain(|&(alert, _)| alert != Alert::FinalWarning);
    game.last_event = tx.now();
    publish(
        tx,
        &game,
        GameEvent::Ruled(Ruling::Reinstated, Reason::EndMoved(date)),
    )
}
