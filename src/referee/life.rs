//! When life happens: a member falls ill (V7), leaves, comes back, or asks to be forgotten.

use super::{AdminError, Done, Error, LeaveEvent, Questions, Ruling, Session};
use crate::club::{Contact, Ending, Game, LooseDate, Member, Pause, Standing};

impl Session<'_> {
    pub(super) fn suspend(
        &mut self,
        mut member: Member,
        from: LooseDate,
        until: Option<LooseDate>,
        reason: Option<&str>,
    ) -> Result<Done, Error> {
        if !member.is_active() {
            return Err(AdminError::HasLeft(member.name).into());
        }
        let (today, order, zone) = (self.today(), self.club.date_order, self.club.zone);
        let from = from.nearest(today, order).ok_or(AdminError::BadDates)?;
        let until = until
            .map(|until| {
                until
                    .next(from, today, order)
                    .filter(|&until| until >= from)
                    .ok_or(AdminError::BadDates)
            })
            .transpose()?;
        let pause = Pause {
            from: zone.start_of(from),
            until: until.map_or(Pause::OPEN, |until| zone.end_of(until)),
        };
        member.suspensions.push(pause);
        self.put_member(member.clone());

        let until_text = until.map_or("further notice".to_owned(), |until| until.to_string());
        let mut summary = format!(
            "{} is suspended from {from} until {until_text}.",
            member.name
        );
        let reason = reason.map_or_else(
            || {
                format!(
                    "The clocks of {} were stopped from {from} (rule V7).",
                    member.public_name()
                )
            },
            str::to_owned,
        );
        for game in self.games_of(member.id, false)? {
            let (id, had_penalty) = (
                game.id,
                game.penalties(&self.clock_before(&game, pause)?, self.moment.now),
            );
            match self.give_back(game, &member, pause)? {
                Some((game, true)) => {
                    self.announce_ruling(&game, Ruling::Reinstated, &reason)?;
                    summary += &format!(" The loss on time in game {id} is taken back.");
                }
                Some((game, false)) => {
                    self.put_game(&game)?;
                    if game.penalties(&self.clock(&game)?, self.moment.now) < had_penalty {
                        summary += &format!(" A penalty in game {id} is taken back.");
                    }
                }
                None => {}
            }
        }
        self.announce_leave(member.id, LeaveEvent::Suspended { from, until })?;
        Ok(Done {
            id: Some(member.id.0),
            summary,
        })
    }

    /// The clock of the player to move as it was without a pause that has just been added.
    fn clock_before(&self, game: &Game, added: Pause) -> Result<crate::club::Clock, Error> {
        let mut mover = self.member(game.mover())?;
        mover.suspensions.pop_if(|pause| *pause == added);
        Ok(game.clock(&self.pauses(&mover)))
    }

    /// The game with the member's time since the pause given back, and whether that has reopened it.
    fn give_back(
        &self,
        mut game: Game,
        member: &Member,
        pause: Pause,
    ) -> Result<Option<(Game, bool)>, Error> {
        let now = self.moment.now;
        let lost_at = game
            .end
            .filter(|end| {
                end.ending == Ending::Time && game.mover() == member.id && end.at >= pause.from
            })
            .map(|end| end.at);
        let Some(side) = game
            .side_of(member.id)
            .filter(|_| game.is_running() || lost_at.is_some())
        else {
            return Ok(None);
        };
        game.recount(side, &self.pauses(member));
        if let Some(lost_at) = lost_at {
            // Nobody was thinking while the game was over.
            game.turn.stoppages.push(Pause {
                from: lost_at,
                until: now,
            });
            (game.end, game.last_event) = (None, now);
        }
        let clock = self.clock(&game)?;
        game.turn.rewind(clock.spent(now));
        let is_saved = clock.spent(now) < clock.limit();
        Ok((lost_at.is_none() || is_saved).then_some((game, lost_at.is_some())))
    }

    pub(super) fn resume(&mut self, mut member: Member) -> Result<Done, Error> {
        let now = self.moment.now;
        let before = member.clone();
        member.standing = Standing::Active;
        member.suspensions.retain(|pause| pause.from <= now);
        member.resume(now);
        if member == before {
            return Err(AdminError::NotSuspended(member.name).into());
        }
        let (id, summary) = (
            member.id,
            format!("{} is back, and their clocks run again.", member.name),
        );
        self.put_member(member);
        self.reschedule_with_opponents(id)?;
        self.announce_leave(id, LeaveEvent::Resumed)?;
        self.resend_games(id)?;
        Ok(Done {
            id: Some(id.0),
            summary,
        })
    }

    fn reschedule_with_opponents(&mut self, id: crate::club::MemberId) -> Result<(), Error> {
        let now = self.moment.now;
        for mut game in self.running_games(id)? {
            let opponent_left = game
                .side_of(id)
                .map(|side| self.member(game.players[!side]))
                .transpose()?
                .is_some_and(|other| !other.is_active());
            if !opponent_left {
                game.turn
                    .stoppages
                    .iter_mut()
                    .filter(|pause| pause.until == Pause::OPEN)
                    .for_each(|pause| pause.until = now);
            }
            self.put_game(&game)?;
        }
        Ok(())
    }

    /// Their games stand still until an organiser settles them: a player who gets no mail cannot be warned.
    pub(super) fn retire(&mut self, mut member: Member) -> Result<Done, Error> {
        if !member.is_active() {
            return Err(AdminError::HasLeft(member.name).into());
        }
        let (id, for_good) = (
            member.id,
            Pause {
                from: self.moment.now,
                until: Pause::OPEN,
            },
        );
        let mut summary = format!("{} is retired, and gets no more mail.", member.name);
        member.standing = Standing::Retired;
        member.suspensions.push(for_good);
        self.put_member(member);
        self.changes.silenced.push(id);
        self.revoke_passes(id)?;
        self.change_questions(id, Questions::clear)?;
        self.leave_competitions(id)?;
        for invitation in self
            .invitations()?
            .iter()
            .filter(|invitation| invitation.involves(id))
        {
            self.close_invitation(invitation.id);
        }
        for mut game in self.running_games(id)? {
            game.turn.stoppages.push(for_good);
            self.put_game(&game)?;
            summary += &format!(
                "\nTo be settled with a result: {}.",
                self.view(&game)?.title()
            );
        }
        for dependant in self
            .active_members()?
            .iter()
            .filter(|other| other.contact == Some(Contact::Member(id)))
        {
            summary += &format!(
                "\n{} needs a new contact, and gets no mail until then.",
                dependant.name
            );
            if self.senders(dependant)?.is_empty() && !self.running_games(dependant.id)?.is_empty()
            {
                summary += &format!(
                    " {}",
                    self.suspend(dependant.clone(), LooseDate::TODAY, None, None)?
                        .summary
                );
            }
        }
        self.announce_leave(id, LeaveEvent::Retired)?;
        Ok(Done {
            id: Some(id.0),
            summary,
        })
    }

    pub(super) fn erase(&mut self, member: Member) -> Result<Done, Error> {
        let (id, erased) = (member.id, member.erased());
        let mut summary = format!(
            "{} is erased for good, and their games stay under the name {}.",
            member.name, erased.name
        );
        // The name goes first, so that no letter to an opponent carries it.
        self.put_member(Member {
            standing: member.standing,
            ..erased
        });
        if member.is_active() {
            summary += self
                .retire(self.member(id)?)?
                .summary
                .split_once('\n')
                .map(|(_, more)| format!("\n{more}"))
                .as_deref()
                .unwrap_or_default();
        }
        self.put_member(Member {
            standing: Standing::Erased,
            ..self.member(id)?
        });
        self.changes.erased.push(member);
        Ok(Done {
            id: Some(id.0),
            summary,
        })
    }
}
