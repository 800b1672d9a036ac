//! E8: how the boards that an organiser has fixed by hand depart from the rules of a Swiss.

use serde::{Deserialize, Serialize};

use super::records::on_leave;
use crate::chess::Side;
use crate::club::{HalfPoints, MemberId, Name, RoundEntry, Tournament};
use crate::referee::fault::Fault;
use crate::referee::tx::Tx;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Irregularity {
    Rematch {
        one: Name,
        other: Name,
    },
    /// The player has had a point without playing before.
    SecondBye(Name),
    SeveralByes(Vec<Name>),
    /// The player is away or on leave.
    Away(Name),
    /// The player has one colour three times running, or three times more than the other.
    Colour(Name),
}

/// For the round that has been paired between `before` and `after`, in which the players of `fixed` were placed by hand.
pub fn irregularities(
    tx: &Tx<'_>,
    before: &Tournament,
    after: &Tournament,
    fixed: &[MemberId],
) -> Result<Vec<Irregularity>, Fault> {
    let Some(swiss) = &before.setup.swiss else {
        return Ok(Vec::new());
    };
    let (round, on_leave) = (before.rounds(), on_leave(tx, before)?);
    let results = tx.results(after.id)?;
    let cards = after.scorecards(&after.states(&results, tx.calendar()));
    let (mut found, mut byes) = (Vec::new(), Vec::new());
    for (&player, card) in after.entrants.iter().zip(&cards) {
        let Some((&entry, earlier)) = card.rounds.split_last() else {
            continue;
        };
        let name = tx.member(player)?.name;
        if entry == RoundEntry::PairingBye {
            byes.push(name.clone());
        }
        if !fixed.contains(&player) {
            continue;
        }
        if swiss.is_away(player, round) || on_leave.contains(&player) {
            found.push(Irregularity::Away(name.clone()));
        }
        let Some((opponent, side)) = entry.pairing() else {
            if earlier
                .iter()
                .any(|own| !own.is_played() && own.score() == HalfPoints::WIN)
            {
                found.push(Irregularity::SecondBye(name));
            }
            continue;
        };
        let games = earlier
            .iter()
            .filter(|own| own.is_played() || own.is_pending());
        let (opponents, colours): (Vec<usize>, Vec<Side>) =
            games.filter_map(|own| own.pairing()).unzip();
        if side == Side::White && opponents.contains(&opponent) {
            let other = tx.member(after.entrants[opponent])?.name;
            found.push(Irregularity::Rematch {
                one: name.clone(),
                other,
            });
        }
        let same = colours.iter().filter(|&&own| own == side).count();
        if colours.ends_with(&[side, side]) || same >= colours.len() - same + 2 {
            found.push(Irregularity::Colour(name));
        }
    }
    if byes.len() > 1 {
        found.push(Irregularity::SeveralByes(byes));
    }
    Ok(found)
}
