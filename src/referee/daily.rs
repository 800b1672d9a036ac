//! One mail a day, for members who prefer that to one for each of their opponents' moves.

use chrono::{NaiveTime, TimeDelta};

use super::{Fault, Notice, Session};
use crate::club::{Game, MemberId, Span, Time};

/// In the member's own time zone.
const HOUR: i64 = 7;
/// A move waits for the daily mail only while its reader is this far from any penalty or loss.
const SAFE_MARGIN: Span = Span::days(5);

impl Session<'_> {
    /// Leaves the news of a move to the reader's daily mail, if they want that and it cannot hurt them.
    pub(super) fn hold_for_daily_mail(
        &mut self,
        game: &Game,
        reader: MemberId,
    ) -> Result<bool, Fault> {
        let (mut member, now) = (self.member(reader)?, self.moment.now);
        if !member.preferences.daily_mail
            || !game.waits_for(reader)
            || self.clock(game)?.margin(Span::ZERO, now) < SAFE_MARGIN
        {
            return Ok(false);
        }
        // K7: a round's deadline does not wait, so every day counts.
        if self
            .tournaments()?
            .iter()
            .any(|tournament| Some(tournament.id) == game.competition)
        {
            return Ok(false);
        }
        let zone = member.preferences.zone.unwrap_or(self.club.zone);
        let on = |days| {
            zone.at(
                zone.date(now) + TimeDelta::days(days),
                NaiveTime::MIN + TimeDelta::hours(HOUR),
            )
        };
        member
            .daily_mail_at
            .get_or_insert(if on(0) > now { on(0) } else { on(1) });
        self.put_member(member);
        Ok(true)
    }

    pub(super) fn review_daily_mail(&mut self, id: MemberId, until: Time) -> Result<(), Fault> {
        let mut member = self.member(id)?;
        if member.daily_mail_at.take_if(|at| *at <= until).is_none() {
            return Ok(());
        }
        self.put_member(member);
        let mut views = self.own_games(id)?;
        views.retain(|view| view.waits_for(id));
        if views.is_empty() {
            Ok(())
        } else {
            self.send(id, Notice::Daily(views))
        }
    }
}
