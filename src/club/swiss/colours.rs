//! Who has which colour (article 5), and what that costs them.

use super::competitor::{Competitor, Strength};
use crate::chess::Side;

/// The colour of the higher ranked of two players.
pub fn allocate(higher: &Competitor, lower: &Competitor, first_colour: Side) -> Side {
    let ((wanted, own), (their_wish, theirs)) = match (higher.preference, lower.preference) {
        (Some(own), Some(theirs)) => (own, theirs),
        (Some((wanted, _)), None) => return wanted,
        (None, Some((their_wish, _))) => return !their_wish,
        (None, None) if higher.number.is_multiple_of(2) => return !first_colour,
        (None, None) => return first_colour,
    };
    if wanted != their_wish {
        return wanted;
    }
    let claim = |strength, player: &Competitor| {
        (
            strength,
            (strength == Strength::Absolute).then(|| player.colour_difference.abs()),
        )
    };
    match claim(own, higher).cmp(&claim(theirs, lower)) {
        std::cmp::Ordering::Greater => wanted,
        std::cmp::Ordering::Less => !wanted,
        std::cmp::Ordering::Equal => {
            let mut history = higher.colours.iter().rev().zip(lower.colours.iter().rev());
            history
                .find(|(own, theirs)| own != theirs)
                .map_or(wanted, |(_, &theirs)| theirs)
        }
    }
}

/// The player who does not get the colour that they prefer, with how much they wanted it.
pub fn disappointed<'a>(
    higher: &'a Competitor,
    lower: &'a Competitor,
) -> Option<(&'a Competitor, Strength)> {
    let ((wanted, own), (their_wish, theirs)) = higher.preference.zip(lower.preference)?;
    if wanted != their_wish {
        return None;
    }
    Some(if allocate(higher, lower, wanted) == wanted {
        (lower, theirs)
    } else {
        (higher, own)
    })
}

/// C10, for a player who is denied their preference.
pub fn would_be_lopsided(player: &Competitor) -> bool {
    player.colour_difference.abs() >= 2
}

/// C11, likewise.
pub fn would_have_three_alike(player: &Competitor) -> bool {
    matches!((&player.colours[..], player.preference), (&[.., before, last], Some((wanted, _))) if before == last && last != wanted)
}
