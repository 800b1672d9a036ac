//! C8 and C11: nobody loses unwarned. A clock stands still while its player's warning has not arrived.

use super::{
    AdminError, Concern, Done, Error, Fault, GameEvent, Letter, Moment, Notice, Person, Ruling,
    Session,
};
use crate::club::{Alert, Ending, Game, GameId, MemberId, Pause, Pauses, Span, Time, Warning};

/// A server gives up on a mail, and sends it back, within a week.
const LATEST_BOUNCE: Span = Span::days(7);

impl Session<'_> {
    /// The game whose deadline a letter gives to the player who is to move, if its position still stands.
    fn game_warned_by(&self, letter: &Letter) -> Result<Option<Game>, Fault> {
        let Some(view) = letter.own_move() else {
            return Ok(None);
        };
        Ok(self
            .records
            .game(view.id)?
            .filter(|game| game.revision == view.revision))
    }

    /// Whether a letter gives a deadline that still matters, so that it must not be given up.
    pub fn is_still_needed(&self, letter: &Letter) -> Result<bool, Fault> {
        let is_to_come = letter
            .notice
            .last_date()
            .is_some_and(|date| self.today() <= date);
        Ok(is_to_come
            || self
                .game_warned_by(letter)?
                .is_some_and(|game| game.is_running()))
    }

    /// Gives a letter that has had to wait the deadlines that hold now. Says whether it is still worth sending.
    pub fn bring_up_to_date(&self, letter: &mut Letter) -> Result<bool, Fault> {
        let Notice::Game { view, event, .. } = &mut letter.notice else {
            return Ok(true);
        };
        match self
            .records
            .game(view.id)?
            .filter(|game| game.is_running() && game.revision == view.revision)
        {
            Some(game) if view.end.is_none() => view.copy_clocks(&*self.view(&game)?),
            _ if matches!(event, GameEvent::Alert(alert) if *alert != Alert::Penalty) => {
                return Ok(false);
            }
            _ => {}
        }
        Ok(true)
    }

    /// The relay has taken a letter.
    pub fn note_taken(&mut self, letter: &Letter) -> Result<(), Fault> {
        let Some(mut game) = self.game_warned_by(letter)?.filter(Game::is_running) else {
            return Ok(());
        };
        match self.clock(&game)?.warning() {
            Warning::Waiting { due_at } if letter.written_at >= due_at => {
                game.turn.warning = Warning::Taken { due_at };
                self.put_game(&game)
            }
            Warning::Missed { .. } => {
                self.summary = Some(format!(
                    "A mail has gone to {}, so the clock runs again.",
                    letter.to.address
                ));
                self.release(
                    &mut game,
                    Warning::Waiting {
                        due_at: self.moment.now,
                    },
                )
            }
            _ => Ok(()),
        }
    }

    /// A letter has been refused, put off or dropped.
    pub fn note_not_taken(&mut self, letter: &Letter) -> Result<(), Fault> {
        let Some(game) = self.game_warned_by(letter)? else {
            return Ok(());
        };
        match self.clock(&game)?.warning() {
            Warning::Waiting { due_at } if letter.written_at >= due_at => self.miss(game, due_at),
            _ => Ok(()),
        }
    }

    /// A letter about a position has come back. Nothing tells which, so it is taken to be the warning.
    pub fn note_bounced(
        &mut self,
        member: MemberId,
        id: GameId,
        revision: u16,
    ) -> Result<(), Fault> {
        let Some(game) = self.waiting_game(member, id, revision)? else {
            return Ok(());
        };
        match self.clock(&game)?.warning() {
            Warning::Waiting { due_at } | Warning::Taken { due_at } => self.miss(game, due_at),
            _ => Ok(()),
        }
    }

    /// Stops a member's clocks from when a mail of theirs arrived that we cannot get at.
    pub(super) fn hold_games(&mut self, member: MemberId, since: Time) -> Result<(), Fault> {
        for mut game in self.running_games(member)? {
            if game.waits_for(member) && !game.is_held() {
                let since = since.max(game.turn.began);
                self.stop_clock(&mut game, since, "A mail from the player cannot be fetched")?;
            }
        }
        Ok(())
    }

    /// Holds a game, and first takes back a loss on time that the missing warning has led to.
    fn miss(&mut self, mut game: Game, due_at: Time) -> Result<(), Fault> {
        if let Some(end) = game.end {
            if end.ending != Ending::Time || self.moment.now > end.at + LATEST_BOUNCE {
                return Ok(());
            }
            game.turn.warning = Warning::Missed {
                due_at,
                reported_at: self.moment.now,
            };
            let reason = format!(
                "Our warning did not reach {} (rule C11).",
                self.person(game.mover())?.name
            );
            self.reopen(&mut game, &reason)?;
        }
        self.hold(&mut game, due_at)
    }

    /// C9: takes back a loss on time where the loser's reply had come in time, but is only being read now.
    pub fn take_back_loss(
        &mut self,
        member: MemberId,
        id: GameId,
        revision: u16,
    ) -> Result<(), Fault> {
        let Some(mut game) = self.waiting_game(member, id, revision)? else {
            return Ok(());
        };
        let Moment { arrived, now, .. } = self.moment;
        if game
            .end
            .is_none_or(|end| end.ending != Ending::Time || end.at < arrived)
        {
            return Ok(());
        }
        game.turn.stoppages.push(Pause {
            from: arrived.max(game.turn.began),
            until: now,
        });
        let spent = self.clock(&game)?.spent(now);
        game.turn.rewind(spent);
        let name = self.person(member)?.name;
        self.reopen(
            &mut game,
            &format!(
                "A mail from {name} had come in time, but we could not read it then (rule C9)."
            ),
        )
    }

    fn reopen(&mut self, game: &mut Game, reason: &str) -> Result<(), Fault> {
        (game.end, game.last_event) = (None, self.moment.now);
        self.announce_ruling(game, Ruling::Reinstated, reason)
            .map(drop)
            .map_err(Error::into_fault)
    }

    /// The game, running or not, if it still stands at that revision with the member to move.
    fn waiting_game(
        &self,
        member: MemberId,
        id: GameId,
        revision: u16,
    ) -> Result<Option<Game>, Fault> {
        Ok(self
            .records
            .game(id)?
            .filter(|game| game.revision == revision && game.mover() == member))
    }

    pub(super) fn hold(&mut self, game: &mut Game, due_at: Time) -> Result<(), Fault> {
        self.stop_clock(game, due_at, "Our warning did not arrive")
    }

    /// `cause` is for the history.
    fn stop_clock(&mut self, game: &mut Game, due_at: Time, cause: &str) -> Result<(), Fault> {
        game.turn.warning = Warning::Missed {
            due_at,
            reported_at: self.moment.now,
        };
        let spent = self.clock(game)?.spent(due_at);
        game.turn.rewind(spent);
        self.put_game(game)?;
        let mut member = self.member(game.mover())?;
        let remark = format!(
            "{cause}, so the clock of {} in game {} stands still from {}.",
            member.name,
            game.id,
            self.club.zone.date(due_at)
        );
        self.add_to_summary(remark);
        self.author.get_or_insert((member.id, None));
        member.may_be_held = true;
        self.put_member(member);
        self.tell(game.players[!game.to_move], game, GameEvent::Held)?;
        self.report_hold(game)
    }

    fn report_hold(&mut self, game: &Game) -> Result<(), Fault> {
        let Some(hold) = game.turn.warning.hold() else {
            return Ok(());
        };
        let member = self.member(game.mover())?;
        let concern = Concern::Unwarned {
            member: Person::in_full(&member),
            game: self.game_line(member.id, game)?,
            since: hold.from,
            reason: member.failing.first().map(|failing| failing.reason.clone()),
        };
        self.tell_organisers_but(Some(member.id), |_| Notice::Attention(concern.clone()))
            .map(drop)
    }

    pub(super) fn report_hold_again(&mut self, game: &mut Game, until: Time) -> Result<(), Fault> {
        let is_due = game
            .turn
            .warning
            .next_report_at()
            .is_some_and(|at| at <= until);
        let Some(hold) = game.turn.warning.hold().filter(|_| is_due) else {
            return Ok(());
        };
        game.turn.warning = Warning::Missed {
            due_at: hold.from,
            reported_at: until,
        };
        self.put_game(game)?;
        self.report_hold(game)
    }

    /// The deadline has moved, so both players are sent it.
    fn release(&mut self, game: &mut Game, warning: Warning) -> Result<(), Fault> {
        game.turn.end_hold(self.moment.now, warning);
        self.put_game(game)?;
        self.tell_both(game, &GameEvent::Released)
    }

    /// A member who writes can be reached, and gets the deadlines in answer.
    pub fn release_games(&mut self, id: MemberId) -> Result<(), Fault> {
        let mut member = self.member(id)?;
        if !std::mem::take(&mut member.may_be_held) {
            return Ok(());
        }
        self.put_member(member);
        for mut game in self.running_games(id)? {
            if game.is_held() && game.waits_for(id) {
                self.release(&mut game, Warning::NotNeeded)?;
            }
        }
        Ok(())
    }

    /// An organiser says that the player has been told.
    pub(super) fn release_game(&mut self, id: GameId) -> Result<Done, Error> {
        let mut game = self.game(id)?;
        if !game.is_held() {
            return Err(AdminError::NotHeld(id).into());
        }
        self.release(&mut game, Warning::NotNeeded)?;
        let view = self.view(&game)?;
        let summary = format!(
            "{}: the clock of {} runs again.",
            view.title(),
            view.players[view.to_move].name
        );
        Ok(Done {
            id: Some(id.0),
            summary,
        })
    }

    /// C8: when the next leave or suspension of the player to move ends, after which the deadline is sent again.
    pub(super) fn back_at(&self, game: &Game) -> Result<Option<Time>, Fault> {
        let absences: Pauses = self.member(game.mover())?.pauses().collect();
        Ok(absences.end_after(game.turn.resent_at.unwrap_or(game.turn.began)))
    }

    pub(super) fn welcome_back(&mut self, game: &mut Game, until: Time) -> Result<(), Fault> {
        let Some(back_at) = self.back_at(game)?.filter(|&back_at| back_at <= until) else {
            return Ok(());
        };
        game.turn.resent_at = Some(until);
        // A warning from weeks ago has been forgotten, and this mail takes its place.
        if !game.is_held() && self.clock(game)?.warning() != Warning::NoneYet {
            game.turn.warning = Warning::Waiting { due_at: back_at };
        }
        self.put_game(game)?;
        self.tell(game.mover(), game, GameEvent::Back)
    }

    /// For a member whose absences have changed, and who is being sent all their deadlines with that news.
    pub(super) fn note_absences_changed(&mut self, member: MemberId) -> Result<(), Fault> {
        for mut game in self
            .running_games(member)?
            .into_iter()
            .filter(|game| game.waits_for(member))
        {
            if self
                .back_at(&game)?
                .is_some_and(|back_at| back_at <= self.moment.now)
            {
                game.turn.resent_at = Some(self.moment.now);
                self.put_game(&game)?;
            } else {
                self.schedule(&game)?;
            }
        }
        Ok(())
    }
}
