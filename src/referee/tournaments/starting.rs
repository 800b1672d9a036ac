//! Starts a tournament, whatever its format.

use super::checks::check_undrawn;
use super::draw::{DrawMethod, seat};
use super::entries::enter_all;
use super::records::by_id;
use super::{rounds, teams};
use crate::club::{CompetitionId, Date, Format, Tournament, spread};
use crate::referee::refusal::{CompetitionError, Error};
use crate::referee::tx::Tx;

/// With no dates, its rounds share the time until its end date.
pub fn start(
    tx: &mut Tx<'_>,
    id: CompetitionId,
    method: &DrawMethod,
    dates: &[Date],
) -> Result<Tournament, Error> {
    let Tournament {
        format,
        setup,
        entrants,
        ..
    } = by_id(tx, id)?;
    if !dates.is_empty() || format == Format::Swiss {
        return draw(tx, id, method, dates);
    }
    let players = match method {
        DrawMethod::Hand(groups) => groups.concat().len(),
        DrawMethod::Lot { .. } => entrants.len(),
    };
    let ends = setup.end_date(tx.today());
    if ends < tx.today() {
        return Err(CompetitionError::PastDate.into());
    }
    draw(
        tx,
        id,
        method,
        &spread(tx.today(), ends, format.deadlines_for(players)),
    )
}

/// A draw by hand enters those who are in it.
pub fn draw(
    tx: &mut Tx<'_>,
    id: CompetitionId,
    method: &DrawMethod,
    dates: &[Date],
) -> Result<Tournament, Error> {
    let tournament = by_id(tx, id)?;
    check_undrawn(&tournament)?;
    if tournament.setup.list.is_some() {
        return Err(CompetitionError::StartsByItself(tournament.title).into());
    }
    let by_hand = match method {
        DrawMethod::Hand(groups) => &groups[..],
        DrawMethod::Lot { .. } => &[],
    };
    enter_all(tx, id, &by_hand.concat())?;
    let tournament = by_id(tx, id)?;
    match tournament.format {
        Format::Swiss => rounds::start(tx, tournament, by_hand, dates)?,
        Format::TeamMatch => {
            let boards = DrawMethod::Hand(teams::boards(tx, &tournament, by_hand)?);
            seat(tx, tournament, &boards, dates)?;
        }
        _ => seat(tx, tournament, method, dates)?,
    }
    Ok(by_id(tx, id)?)
}
