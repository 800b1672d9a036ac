//! What an organiser's command changes in a member's details.

use super::found::Found;
use crate::club::{Address, DateOrder, Rating, RatingKind};
use crate::intent::{LooseDate, MemberEdit};

pub fn edit(found: &Found<'_>) -> Option<MemberEdit> {
    let value = found.text("rest")?;
    let mut edit = MemberEdit::default();
    let address = || Address::with_name(&value).map(|(_, address)| address);
    let rating = || {
        value
            .trim_end_matches(['P', 'p'])
            .parse()
            .ok()
            .filter(|&value| value <= Rating::HIGHEST)
    };
    let field = found
        .fit
        .captures
        .iter()
        .find(|capture| capture.slot.is_none())?;
    match field.label {
        "address" => edit.address = Some(address()?),
        "new_name" => edit.name = Some(value.parse().ok()?),
        "standard" if !value.ends_with(['P', 'p']) => {
            edit.ratings.extend([(RatingKind::Standard, rating()?)])
        }
        "standard" | "provisional" => {
            edit.ratings.extend([
                (RatingKind::Standard, 0),
                (RatingKind::Provisional, rating()?),
            ]);
        }
        "rapid" => edit.ratings.extend([(RatingKind::Rapid, rating()?)]),
        "online" => edit.ratings.extend([(RatingKind::Online, rating()?)]),
        "code" => edit.ecf_code = Some(value.parse().ok()?),
        "membership" => edit.tier = Some(value.parse().ok()?),
        // The club's order of day and month is not known here, so the date must be the same in any order that fits.
        "expiry" => {
            let date = LooseDate::parse(&value)?;
            let mut readings = [DateOrder::DayFirst, DateOrder::MonthFirst]
                .into_iter()
                .filter_map(|order| date.exact(order));
            edit.expires = Some(
                readings
                    .next()
                    .filter(|&first| readings.all(|other| other == first))?,
            );
        }
        "phone" => edit.phone = Some(value.parse().ok()?),
        "contact" => edit.contact = Some(value),
        "guardian" => edit.guardian = Some(address()?),
        "junior" => {
            edit.junior = Some(
                ["no", "yes"]
                    .iter()
                    .position(|word| value.eq_ignore_ascii_case(word))?
                    == 1,
            )
        }
        _ => return None,
    }
    Some(edit)
}
