//! K8, H2: makes a tournament's draw, by lot or as it was made by hand.

use super::entries::{check_eligible, enter_all};
use super::pairing::advance;
use super::records::by_id;
use crate::club::lot::shuffled;
use crate::club::{
    CompetitionId, Date, Ladder, MemberId, RatingUsed, Title, Tournament, TournamentKind,
};
use crate::referee::{CompetitionError, Error, Occasion, Tx};

#[derive(Debug)]
pub enum DrawMethod {
    /// With no seed, the lot supplies one.
    Lot { seed: Option<u64> },
    /// The first round's matches, of one or two players each; or an all-play-all's players in order.
    Hand(Vec<Vec<MemberId>>),
}

/// It is small enough for every JSON reader to hold exactly.
fn fresh_seed(tx: &Tx<'_>) -> u64 {
    tx.moment().lot >> 16
}

/// There must be one deadline for each round: none in the past, and each later than the one before.
pub fn draw(
    tx: &mut Tx<'_>,
    id: CompetitionId,
    method: &DrawMethod,
    deadlines: &[Date],
) -> Result<Tournament, Error> {
    let (seed, order) = match method {
        DrawMethod::Hand(groups) => (None, groups.concat()),
        DrawMethod::Lot { seed } => {
            let seed = seed.unwrap_or(fresh_seed(tx));
            (Some(seed), shuffled(by_id(tx, id)?.entrants, seed))
        }
    };
    enter_all(tx, id, &order)?;
    let mut tournament = Tournament {
        seed,
        drawn_on: Some(tx.today()),
        ..by_id(tx, id)?
    };
    check_entrants(tx, &tournament, &order)?;
    tournament.matches = match method {
        DrawMethod::Hand(groups) => tournament
            .format
            .draw_by_hand(groups)
            .ok_or(CompetitionError::BadPairs)?,
        DrawMethod::Lot { .. } => tournament.format.draw(&order),
    };
    let rounds = tournament.rounds();
    let is_in_order = deadlines.is_sorted_by(|earlier, later| earlier < later)
        && deadlines.iter().all(|&date| date >= tx.today());
    if deadlines.len() != rounds || !is_in_order {
        return Err(CompetitionError::BadDeadlines { rounds }.into());
    }
    for own in &mut tournament.matches {
        own.deadline = Some(deadlines[own.round]);
    }
    advance(tx, tournament, Occasion::Change)?;
    Ok(by_id(tx, id)?)
}

fn check_entrants(tx: &Tx<'_>, tournament: &Tournament, order: &[MemberId]) -> Result<(), Error> {
    let mut unrated = Vec::new();
    for &id in &tournament.entrants {
        let member = tx.member(id)?;
        if !order.contains(&id) {
            return Err(CompetitionError::LeftOut(member.name).into());
        }
        check_eligible(tx, tournament, &member)?;
        if tournament.kind == TournamentKind::Cup
            && RatingUsed::of(&member, tournament.estimate(id)).is_none()
        {
            unrated.push(member.name);
        }
    }
    if order.len() < 2 {
        return Err(CompetitionError::TooFewPlayers(order.len()).into());
    }
    if !unrated.is_empty() {
        return Err(CompetitionError::NeedEstimates(unrated).into());
    }
    Ok(())
}

/// L11: the qualifiers are in the ladder's order, so that the first has the bye.
pub fn start_play_off(
    tx: &mut Tx<'_>,
    season: &Ladder,
    qualifiers: Vec<MemberId>,
) -> Result<(), Error> {
    let id = CompetitionId(tx.next_id(|counters| &mut counters.competition)?);
    let (title, kind) = (
        Title::PlayOff {
            season: season.season,
        },
        TournamentKind::PlayOff(season.id),
    );
    let mut play_off = Tournament::new(
        id,
        title,
        kind,
        kind.formats()[0],
        season.play,
        season.rate,
        tx.today(),
    );
    play_off.matches = play_off.format.draw(&qualifiers);
    play_off.entrants = qualifiers;
    play_off.seed = Some(fresh_seed(tx));
    advance(tx, play_off, Occasion::Change)
}
