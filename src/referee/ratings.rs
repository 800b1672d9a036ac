//! R1: the club's rating list, as it stands.

use std::collections::BTreeMap;

use super::fault::Fault;
use super::tx::Tx;
use crate::club::{ClubRating, Date, Member, MemberId, RatingUsed, replay_ratings};

pub struct RatingList {
    histories: BTreeMap<MemberId, Vec<ClubRating>>,
    month: Date,
}

fn from_roster(member: &Member) -> Option<u16> {
    RatingUsed::of(member, None).map(|used| used.value)
}

impl RatingList {
    pub fn replay(tx: &Tx<'_>) -> Result<Self, Fault> {
        let roster: BTreeMap<MemberId, Option<u16>> = tx
            .members()?
            .iter()
            .map(|member| (member.id, from_roster(member)))
            .collect();
        let (zone, now) = (tx.club().zone, tx.now());
        let histories = replay_ratings(&tx.rated_results()?, |id| *roster.get(&id)?, zone, now);
        Ok(Self {
            histories,
            month: zone.month(now),
        })
    }

    /// It is empty for somebody who has no rated game.
    pub fn history(&self, member: MemberId) -> &[ClubRating] {
        self.histories.get(&member).map_or(&[], Vec::as_slice)
    }

    pub fn of(&self, member: &Member) -> ClubRating {
        let latest = self.history(member.id).last().copied();
        latest.unwrap_or_else(|| ClubRating::first(from_roster(member), self.month))
    }
}
