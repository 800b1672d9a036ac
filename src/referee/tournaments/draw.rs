//! K8, H2: makes a tournament's draw, by lot or as it was made by hand.

use super::checks::check_eligible;
use super::pairing::advance;
use crate::club::lot::shuffled;
use crate::club::{
    CompetitionId, Date, Format, Ladder, MemberId, RatingUsed, Title, Tournament, TournamentKind,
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

/// There must be one deadline for each round, or one for them all: none in the past, and each later than the one before.
pub(super) fn seat(
    tx: &mut Tx<'_>,
    mut tournament: Tournament,
    method: &DrawMethod,
    deadlines: &[Date],
) -> Result<(), Error> {
    let (seed, order) = match method {
        DrawMethod::Hand(groups) => (None, groups.concat()),
        DrawMethod::Lot { seed } => {
            let seed = seed.unwrap_or(fresh_seed(tx));
            (Some(seed), shuffled(tournament.entrants.clone(), seed))
        }
    };
    (tournament.seed, tournament.drawn_on) = (seed, Some(tx.today()));
    check_entrants(tx, &tournament, &order)?;
    let format = tournament.format;
    let matches = match method {
        DrawMethod::Hand(groups) => format
            .draw_by_hand(groups)
            .ok_or(CompetitionError::BadPairs)?,
        DrawMethod::Lot { .. } => format.draw(&order),
    };
    tournament.matches = if tournament.setup.is_double {
        Format::doubled(matches)
    } else {
        matches
    };
    let rounds = if format.has_one_end_date() {
        1
    } else {
        tournament.rounds()
    };
    if deadlines.len() != rounds || !are_in_order(tx, deadlines) {
        return Err(CompetitionError::BadDeadlines { rounds }.into());
    }
    for own in &mut tournament.matches {
        own.deadline = Some(deadlines[own.round.min(rounds - 1)]);
    }
    tournament.setup.ends = deadlines
        .last()
        .copied()
        .filter(|_| format.has_one_end_date());
    advance(tx, tournament, Occasion::Change)
}

pub(super) fn are_in_order(tx: &Tx<'_>, dates: &[Date]) -> bool {
    dates.is_sorted_by(|earlier, later| earlier < later)
        && dates.iter().all(|&date| date >= tx.today())
}

pub(super) fn check_entrants(
    tx: &Tx<'_>,
    tournament: &Tournament,
    order: &[MemberId],
) -> Result<(), Error> {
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
        Some(tx.today()),
    );
    play_off.matches = play_off.format.draw(&qualifiers);
    play_off.entrants = qualifiers;
    play_off.seed = Some(fresh_seed(tx));
    advance(tx, play_off, Occasion::Change)
}
