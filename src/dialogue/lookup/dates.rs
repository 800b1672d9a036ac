//! Finds the date that is meant.

use crate::club::Date;
use crate::intent::LooseDate;
use crate::referee::{CompetitionError, Tx};

/// Today or later.
pub fn coming_date(tx: &Tx<'_>, date: LooseDate) -> Result<Date, CompetitionError> {
    date_from(tx, date, tx.today())
}

/// Dates that follow one another from today on. There are none if they are out of order.
pub fn successive_dates(tx: &Tx<'_>, typed: &[LooseDate]) -> Result<Vec<Date>, CompetitionError> {
    let mut dates: Vec<Date> = Vec::new();
    for &date in typed {
        match (dates.last().and_then(Date::succ_opt), coming_date(tx, date)) {
            (None, first) => dates.push(first?),
            (Some(from), alone) => match date_from(tx, date, from) {
                Ok(next) => dates.push(next),
                Err(_) if alone.is_ok_and(|date| date < from) => return Ok(Vec::new()),
                Err(error) => return Err(error),
            },
        }
    }
    Ok(dates)
}

fn date_from(tx: &Tx<'_>, date: LooseDate, from: Date) -> Result<Date, CompetitionError> {
    let (today, order) = (tx.today(), tx.club().date_order);
    date.ahead(from, today, order)
        .ok_or_else(|| match date.next(from, today, order) {
            Some(next) if next >= from && date.agrees(next) => CompetitionError::NeedsYear(next),
            _ => CompetitionError::PastDate,
        })
}
