//! Booking, cancelling and ending leave, and telling those whom it concerns (V1 to V6).

use super::{Error, Fault, LeaveEvent, Notice, Return, Session};
use crate::club::{Dates, Game, LeaveRefusal, Member, MemberId, Span, Time};

/// V4: the least time before a penalty or a loss that coming back may leave.
const SAFE_MARGIN: Span = Span::hours(4);

impl Session<'_> {
    pub(super) fn book_leave(&mut self, id: MemberId, asked: Dates) -> Result<(), Error> {
        let mut member = self.member(id)?;
        let period = member.leave.book(
            asked,
            self.moment.arrived,
            self.club.zone,
            self.club.rules.leave,
        )?;
        self.put_member(member);
        Ok(self.announce_leave(
            id,
            if period == asked {
                LeaveEvent::Booked(period)
            } else {
                LeaveEvent::Extended(period)
            },
        )?)
    }

    pub(super) fn cancel_leave(&mut self, id: MemberId, period: Dates) -> Result<(), Error> {
        let mut member = self.member(id)?;
        member
            .leave
            .to_cancel(|booked| booked == period, self.moment.arrived)?;
        member.leave.cancel(period);
        self.put_member(member);
        self.reschedule(id)?;
        Ok(self.announce_leave(id, LeaveEvent::Cancelled(period))?)
    }

    pub(super) fn come_back(&mut self, id: MemberId) -> Result<(), Error> {
        let at = self.moment.arrived;
        self.member(id)?
            .leave
            .check_back(at, self.club.zone, self.club.rules.leave)?;
        let ended = self.end_leave(id, at)?.ok_or(LeaveRefusal::NotOnLeave)?;
        Ok(self.announce_leave(id, ended)?)
    }

    /// A move ends leave, and a suspension too, which works as leave (V7).
    pub(super) fn end_absence(
        &mut self,
        id: MemberId,
        at: Time,
    ) -> Result<Option<LeaveEvent>, Fault> {
        let mut member = self.member(id)?;
        let was_suspended = member.is_suspended(at);
        if was_suspended {
            member.resume(at);
            self.put_member(member);
            self.reschedule(id)?;
        }
        Ok(self
            .end_leave(id, at)?
            .or(was_suspended.then_some(LeaveEvent::Resumed)))
    }

    /// V4: ends the member's running leave, if there is one. Today stays leave where its hours would be dangerous.
    fn end_leave(&mut self, id: MemberId, at: Time) -> Result<Option<LeaveEvent>, Fault> {
        let mut member = self.member(id)?;
        let Some(booked) = member.leave.current(at) else {
            return Ok(None);
        };
        let mut back = member.clone();
        back.leave.end(at, self.club.zone, false);
        let (away, back) = (self.pauses(&member), self.pauses(&back));
        let is_endangered = |game: &Game| {
            let (spent, clock) = (game.clock(&away).spent(at), game.clock(&back));
            game.waits_for(id) && clock.spent(at) > spent && clock.margin(spent, at) < SAFE_MARGIN
        };
        let keep_today = self.running_games(id)?.iter().any(is_endangered);
        let kept = member.leave.end(at, self.club.zone, keep_today);
        self.put_member(member);
        self.reschedule(id)?;
        Ok(Some(LeaveEvent::Ended { booked, kept }))
    }

    /// Due times are lower bounds, so they must be worked out again when a pause shrinks.
    pub(super) fn reschedule(&mut self, member: MemberId) -> Result<(), Fault> {
        self.running_games(member)?
            .iter()
            .try_for_each(|game| self.schedule(game))
    }

    /// Tells the opponents that a move has ended the leave, and returns what the move's receipt is to say of it.
    pub(super) fn announce_return(
        &mut self,
        id: MemberId,
        event: LeaveEvent,
    ) -> Result<Return, Fault> {
        self.note_absences_changed(id)?;
        self.tell_opponents(id, event)?;
        Ok(Return {
            event,
            games: self.game_lines(id)?,
        })
    }

    pub(super) fn announce_leave(&mut self, id: MemberId, event: LeaveEvent) -> Result<(), Fault> {
        self.note_absences_changed(id)?;
        let left = self.leave_view(&self.member(id)?).left;
        self.send(
            id,
            Notice::OwnLeave {
                event,
                left: left.into_iter().collect(),
                games: self.game_lines(id)?,
                fixed: self.fixed_deadlines(id)?,
            },
        )?;
        self.tell_opponents(id, event)
    }

    /// V5: one mail for each opponent, however many games they share.
    fn tell_opponents(&mut self, id: MemberId, event: LeaveEvent) -> Result<(), Fault> {
        let who = self.person(id)?;
        for opponent in self.opponents(id, &self.running_games(id)?)? {
            let mut games = self.game_lines(opponent.id)?;
            games.retain(|line| line.opponent.id == id);
            self.send(
                opponent.id,
                Notice::OpponentLeave {
                    who: who.clone(),
                    event,
                    games,
                },
            )?;
        }
        Ok(())
    }

    /// Each of the member's opponents in these games, once.
    pub fn opponents(&self, member: MemberId, games: &[Game]) -> Result<Vec<Member>, Fault> {
        let mut ids: Vec<MemberId> = games
            .iter()
            .filter_map(|game| Some(game.players[!game.side_of(member)?]))
            .collect();
        ids.sort();
        ids.dedup();
        ids.into_iter().map(|id| self.member(id)).collect()
    }
}
