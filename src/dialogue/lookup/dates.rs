//! Finds the date that is meant.

use crate::club::Date;
use crate::intent::LooseDate;
use crate::referee::{CompetitionError, Tx};

/// Today or later.
pub fn coming_date(tx: &Tx<'_>, date: LooseDate) -> Result<Date, CompetitionError> {
    date.ahead(tx.today(), tx.today(), tx.club().date_order)
        .ok_or(CompetitionError::PastDate)
}

/// Dates that follow one another from today on. There are none if one of them cannot be such a date.
pub fn successive_dates(tx: &Tx<'_>, typed: &[LooseDate]) -> Vec<Date> {
    let (today, mut dates) = (tx.today(), Vec::new());
    for date in typed {
        let from = dates.last().and_then(Date::succ_opt).unwrap_or(today);
        match date.ahead(from, today, tx.club().date_order) {
            Some(date) => dates.push(date),
            None => return Vec::new(),
        }
    }
    dates
}
