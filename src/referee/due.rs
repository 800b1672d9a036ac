//! The hourly job's work: warnings, penalties, reminders and losses on time (C4, C6 to C8), and lapses.

use serde::{Deserialize, Serialize};

use super::{Error, Fault, GameEvent, Session};
use crate::club::{
    Alert, CompetitionId, Game, GameId, InvitationId, MemberId, ResultId, Time, Warning,
};

/// Something that falls due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Game(GameId),
    Invitation(InvitationId),
    Member(MemberId),
    Questions(MemberId),
    Result(ResultId),
    PlayOff(CompetitionId),
    Tournament(CompetitionId),
    Digest,
}

impl Session<'_> {
    /// Does what a task has due up to `until`, and sets its next due time, which lies after that.
    pub fn work(&mut self, task: Task, until: Time) -> Result<(), Fault> {
        match task {
            Task::Game(id) => self.review_game(id, until).map_err(Error::into_fault)?,
            Task::Invitation(id) => self.review_invitation(id, until)?,
            Task::Member(id) => self
                .review_daily_mail(id, until)
                .and_then(|()| self.review_membership(id, until))?,
            Task::Questions(id) => self.review_questions(id, until)?,
            Task::Result(id) => self.review_result(id, until).map_err(Error::into_fault)?,
            Task::PlayOff(id) => self.review_play_off(id, until).map_err(Error::into_fault)?,
            Task::Tournament(id) => self
                .review_tournament(id, until)
                .map_err(Error::into_fault)?,
            Task::Digest => self.review_digest(until)?,
        }
        if !self.changes.letters.is_empty() {
            self.summary
                .get_or_insert_with(|| "The hourly job".to_owned());
        }
        Ok(())
    }

    fn review_game(&mut self, id: GameId, until: Time) -> Result<(), Error> {
        let mut game = self.game(id)?;
        if !game.is_running() || self.judge(&mut game, until)? {
            return Ok(self.schedule(&game)?);
        }
        self.report_hold_again(&mut game, until)?;
        self.welcome_back(&mut game, until)?;
        let clock = self.clock(&game)?;
        let due = clock.alerts_due(until);
        if due.is_empty() {
            return Ok(self.schedule(&game)?);
        }
        let is_due = |alert| due.iter().any(|&(due, _)| due == alert);
        // C8: warnings that fall due together are one mail.
        let warning = [Alert::FinalWarning, Alert::EarlyWarning]
            .into_iter()
            .find(|&alert| is_due(alert));
        let alerts: Vec<Alert> = [Alert::Penalty, Alert::Reminder]
            .into_iter()
            .filter(|&alert| is_due(alert))
            .chain(warning)
            .collect();
        let warned_of = due.iter().find(|&&(alert, _)| Some(alert) == warning);
        if let Some(due_at) = warned_of
            .and_then(|&(_, threshold)| clock.reaches(threshold))
            .filter(|_| !game.is_held())
        {
            // A gift of time can bring a warning whose own time is long past.
            game.turn.warning = Warning::Waiting {
                due_at: due_at.max(game.last_event),
            };
        }
        game.turn.note_told(due);
        self.put_game(&game)?;
        Ok(alerts
            .into_iter()
            .try_for_each(|alert| self.tell(game.mover(), &game, GameEvent::Alert(alert)))?)
    }

    /// Ends a game whose time ran out before the present input arrived, so that the input meets the truth.
    pub fn settle(&mut self, id: GameId) -> Result<(), Fault> {
        let Some(until) = self.moment.judged_until() else {
            return Ok(());
        };
        let until = until.min(self.moment.arrived);
        self.game(id)
            .and_then(|mut game| self.judge(&mut game, until))
            .map(drop)
            .map_err(Error::into_fault)
    }

    fn judge(&mut self, game: &mut Game, until: Time) -> Result<bool, Error> {
        let clock = self.clock(game)?;
        let overtaken = clock
            .overtaken_warning(until)
            .filter(|_| !self.moment.is_rehearsal);
        if let Some(due_at) = overtaken
            .or(clock.unwritten_warning(until))
            .filter(|_| game.is_running() && !game.is_held())
        {
            self.hold(game, due_at)?;
        }
        let is_lost = game.judge(&self.clock(game)?, until);
        if is_lost {
            self.put_game(game)?;
            self.tell_both(game, &GameEvent::Flagged)?;
            self.report_result(game)?;
        }
        Ok(is_lost)
    }
}
