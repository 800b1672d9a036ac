//! Shares out a listener's connections, so that idle ones cannot keep anybody else out.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio_util::sync::CancellationToken;

#[derive(Clone)]
pub struct Places {
    most: usize,
    /// How long a connection is left in peace after its last use.
    grace: Duration,
    table: Arc<Mutex<Holders>>,
}

#[derive(Default)]
struct Holders {
    last_number: u64,
    holders: HashMap<u64, Holder>,
}

struct Holder {
    client: IpAddr,
    used_at: Instant,
    leave: CancellationToken,
}

/// One connection's place, which is free again when this is dropped.
pub struct Place {
    places: Places,
    number: u64,
}

impl Places {
    pub fn new(most: usize, grace: Duration) -> Self {
        Self {
            most,
            grace,
            table: Arc::default(),
        }
    }

    fn table(&self) -> MutexGuard<'_, Holders> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn held_by(&self, client: IpAddr) -> usize {
        self.table()
            .holders
            .values()
            .filter(|holder| holder.client == client)
            .count()
    }

    /// If all are taken, the client with the most gives up the one that it has not used for longest.
    ///
    /// `leave` is cancelled when this place has to be given up in its turn.
    pub fn take(&self, client: IpAddr, leave: CancellationToken) -> Option<Place> {
        let mut table = self.table();
        if table.holders.len() >= self.most {
            let mut counts: HashMap<IpAddr, usize> = HashMap::new();
            for holder in table.holders.values() {
                *counts.entry(holder.client).or_default() += 1;
            }
            let idle = table
                .holders
                .iter()
                .filter(|(_, holder)| holder.used_at.elapsed() >= self.grace);
            let (&number, _) = idle.max_by_key(|(_, holder)| {
                (counts[&holder.client], std::cmp::Reverse(holder.used_at))
            })?;
            table.holders.remove(&number)?.leave.cancel();
        }
        table.last_number += 1;
        let number = table.last_number;
        table.holders.insert(
            number,
            Holder {
                client,
                used_at: Instant::now(),
                leave,
            },
        );
        Some(Place {
            places: self.clone(),
            number,
        })
    }
}

impl Place {
    /// Notes that the connection has done real work, which a `NOOP` or a trickle of bytes is not.
    pub fn note_use(&self) {
        if let Some(holder) = self.places.table().holders.get_mut(&self.number) {
            holder.used_at = Instant::now();
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.places.table().holders.remove(&self.number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_greediest_client_gives_way_but_not_within_the_grace() {
        let (member, hoarder) = (IpAddr::from([192, 0, 2, 1]), IpAddr::from([192, 0, 2, 2]));
        let fill = |places: &Places| {
            [member, hoarder, hoarder].map(|client| {
                let leave = CancellationToken::new();
                (places.take(client, leave.clone()).unwrap(), leave)
            })
        };
        let places = Places::new(3, Duration::ZERO);
        let held = fill(&places);
        held[1].0.note_use();
        assert!(places.take(member, CancellationToken::new()).is_some());
        assert_eq!(
            held.map(|(_, leave)| leave.is_cancelled()),
            [false, false, true]
        );

        let places = Places::new(3, Duration::MAX);
        let _held = fill(&places);
        assert!(places.take(member, CancellationToken::new()).is_none());
    }
}
