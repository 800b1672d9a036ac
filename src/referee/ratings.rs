//! Ratings from the ECF's list, and the reminder that a membership is running out.

use std::collections::BTreeMap;

use chrono::{NaiveTime, TimeDelta};
use serde::{Deserialize, Serialize};

use super::members::differences;
use super::{Concern, Done, Error, Fault, Notice, Session};
use crate::club::{Date, EcfCode, Member, MemberId, Rating, RatingKind, Time};

/// One player in the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedRatings {
    pub code: EcfCode,
    /// For each kind that the list has a column for; 0 is unrated. Or else what is wrong with the row.
    pub ratings: Result<BTreeMap<RatingKind, u16>, String>,
}

impl Session<'_> {
    pub(super) fn import_ratings(
        &mut self,
        list: &[ListedRatings],
        month: Option<Date>,
    ) -> Result<Done, Error> {
        let month = month.unwrap_or(self.club.zone.month(self.moment.now));
        let (mut lines, mut found, mut missing, mut uncoded) = (Vec::new(), 0, Vec::new(), 0);
        let mut unread = Vec::new();
        for before in self.active_members()? {
            let Some(listed) = list
                .iter()
                .find(|listed| Some(&listed.code) == before.ecf_code.as_ref())
            else {
                if before.ecf_code.is_some() {
                    missing.push(before.name.to_string())
                } else {
                    uncoded += 1
                }
                continue;
            };
            let ratings = match &listed.ratings {
                Ok(ratings) => ratings,
                Err(fault) => {
                    unread.push(format!(
                        "The ratings of {} stay, since {fault}.",
                        before.name
                    ));
                    continue;
                }
            };
            let mut member = before.clone();
            for (&kind, &value) in ratings {
                // An older list never overwrites a newer one.
                if member
                    .ratings
                    .get(&kind)
                    .is_none_or(|rating| rating.month <= month)
                {
                    member.ratings.remove(&kind);
                    member
                        .ratings
                        .extend((value > 0).then_some((kind, Rating { value, month })));
                }
            }
            let differences = differences(&before, &member);
            lines.extend(
                (!differences.is_empty())
                    .then(|| format!("{}: {}", member.name, differences.join(", "))),
            );
            found += 1;
            self.put_member(member);
        }
        let changed = lines.len();
        lines.append(&mut unread);
        lines.extend((!missing.is_empty()).then(|| {
            format!(
                "Not in the list, so their ratings stay: {}",
                missing.join(", ")
            )
        }));
        lines.push(format!(
            "Ratings of {}: {found} found, {changed} changed, {uncoded} with no ECF code.",
            month.format("%B %Y")
        ));
        Ok(Done {
            id: None,
            summary: lines.join("\n"),
        })
    }

    pub fn note_ratings_failed(&mut self, reason: &str) -> Result<(), Fault> {
        self.summary = Some(format!("The ratings could not be refreshed: {reason}"));
        self.tell_organisers(&Notice::Attention(Concern::RatingsNotRefreshed {
            reason: reason.to_owned(),
        }))
        .map(drop)
    }

    /// None if there is nothing to remind of, or it is too late.
    pub(super) fn renewal_reminder_at(&self, member: &Member) -> Option<Time> {
        let is_owed = |&expires: &Date| {
            member.is_active() && member.reminded_of != Some(expires) && self.today() <= expires
        };
        let date = member
            .membership
            .expires
            .filter(is_owed)?
            .checked_sub_signed(TimeDelta::days(
                self.club.rules.renewal_reminder_days.into(),
            ))?;
        Some(
            self.club
                .zone
                .at(date, NaiveTime::MIN + TimeDelta::hours(9)),
        )
    }

    pub(super) fn review_membership(&mut self, id: MemberId, until: Time) -> Result<(), Fault> {
        let mut member = self.member(id)?;
        if self
            .renewal_reminder_at(&member)
            .is_some_and(|at| at <= until)
        {
            member.reminded_of = member.membership.expires;
            self.send(id, Notice::Renewal(member.membership))?;
        }
        self.put_member(member);
        Ok(())
    }
}
