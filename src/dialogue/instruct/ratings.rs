//! Takes the members' ratings from the ECF's list.

use crate::club::Date;
use crate::intent::{Difference, Fact, ImportFact, ListedRatings, Performed};
use crate::notice::Exchange;
use crate::referee::{Error, members};

pub fn import(
    exchange: &mut Exchange<'_>,
    list: &[ListedRatings],
    month: Option<Date>,
) -> Result<Performed, Error> {
    let month = month.unwrap_or(exchange.tx().club().zone.month(exchange.tx().now()));
    let (mut facts, mut unread, mut missing) = (Vec::new(), Vec::new(), Vec::new());
    let (mut found, mut without_code) = (0, 0);
    for before in members::active(exchange.tx())? {
        let name = before.name.clone();
        let Some(code) = &before.ecf_code else {
            without_code += 1;
            continue;
        };
        match list
            .iter()
            .find(|listed| listed.code == *code)
            .map(|listed| &listed.ratings)
        {
            None => missing.push(name),
            Some(Err(fault)) => unread.push(ImportFact::RowUnread {
                name,
                fault: fault.clone(),
            }),
            Some(Ok(ratings)) => {
                found += 1;
                let member = exchange.act(|tx| members::rate(tx, before.id, ratings, month))?;
                let differences = Difference::between(&before, &member);
                if !differences.is_empty() {
                    facts.push(ImportFact::Rated { name, differences });
                }
            }
        }
    }
    let changed = facts.len();
    facts.append(&mut unread);
    if !missing.is_empty() {
        facts.push(ImportFact::NotInList(missing));
    }
    facts.push(ImportFact::RatingTotals {
        month,
        found,
        changed,
        without_code,
    });
    Ok(Performed {
        id: None,
        facts: facts.into_iter().map(Fact::Import).collect(),
    })
}
