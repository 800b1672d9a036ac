//! Forgets old seen-marks and tallies, and remembers which mail the marks may have been for.

use super::service::Tally;
use super::{Store, decode, keys};
use crate::club::{Pause, Span, Time};
use crate::limits::{self, span};
use crate::referee::Fault;

/// Keys that are looked at in one go.
const SLICE: usize = 500;
/// How long before its reading a mail may be dated, for its Date to be of any use.
const IN_TRANSIT: Span = Span::days(7);

#[derive(Clone, Copy, Debug)]
pub enum Perishable {
    Marks,
    Tallies,
}

/// The earliest and the latest of the marks that have been pruned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forgotten {
    pub(super) from: Time,
    pub until: Time,
}

impl Forgotten {
    /// True of the Date of every mail whose mark has gone.
    pub fn may_include(self, date: Time) -> bool {
        (self.from - IN_TRANSIT..=self.until).contains(&date)
    }
}

/// When a mail's mark begins to age. Only its Date can give it away afterwards, so with no sound one it never does.
pub fn mark_age(date: Option<Time>, now: Time) -> Time {
    date.filter(|&date| date >= now - IN_TRANSIT)
        .map_or(Pause::OPEN, |date| date.max(now))
}

impl Store {
    pub fn forgotten(&self) -> Result<Option<Forgotten>, Fault> {
        self.get(keys::FORGOTTEN)
    }

    /// Prunes the slice that follows the key `after`, and returns where to go on from.
    pub fn prune(
        &mut self,
        what: Perishable,
        now: Time,
        after: Option<&str>,
    ) -> Result<Option<String>, Fault> {
        let (prefix, life) = match what {
            Perishable::Marks => (keys::SEEN, span(limits::SEEN_FOR)),
            Perishable::Tallies => (keys::TALLIES, Span::DAY),
        };
        let (mut old, mut next) = (Vec::new(), None);
        for record in self
            .tree
            .after(Some(after.unwrap_or(prefix).as_bytes()))?
            .take(SLICE)
        {
            let (key, value) = record?;
            next = str::from_utf8(&key)
                .ok()
                .filter(|key| key.starts_with(prefix))
                .map(str::to_owned);
            let Some(name) = &next else { break };
            let since = match what {
                Perishable::Marks => decode::<Time>(&key, &value),
                Perishable::Tallies => decode::<Tally>(&key, &value).map(|tally| tally.since),
            };
            // A damaged one is left for `verify` to report.
            old.extend(
                since
                    .ok()
                    .filter(|&since| since < now - life)
                    .map(|since| (name.clone(), since)),
            );
        }
        if old.is_empty() {
            return Ok(next);
        }
        let before = self
            .forgotten()?
            .into_iter()
            .flat_map(|forgotten| [forgotten.from, forgotten.until]);
        let times = old.iter().map(|&(_, since)| since).chain(before);
        let forgotten = times
            .clone()
            .min()
            .zip(times.max())
            .map(|(from, until)| Forgotten { from, until });
        self.write(|transaction| {
            old.iter().for_each(|(key, _)| transaction.remove(key));
            match what {
                Perishable::Marks => transaction.set(keys::FORGOTTEN, forgotten.as_ref()),
                Perishable::Tallies => Ok(()),
            }
        })?;
        Ok(next)
    }
}
