//! M4: a move that plays itself unless its player objects, and the letter that goes with it.

use super::{Question, Repeat};
use crate::club::{Game, GameId, Member, MemberId, Pauses, Span, Time};
use crate::referee::{Error, Fault, Session};

const TIME_TO_OBJECT: Span = Span::HOUR;
const LEAST_TIME_FOR_CHAT: Span = Span::hours(2);

impl Session<'_> {
    /// The hour to object does not run in an outage, when the announcement may not have left.
    pub(super) fn plays_after(&self, question: &Question) -> Option<Time> {
        let outages = || {
            self.outages
                .0
                .iter()
                .map(|outage| outage.pause())
                .collect::<Pauses>()
        };
        question
            .is_announced
            .then(|| outages().reaches(question.asked_at, TIME_TO_OBJECT))?
    }

    /// Whether a move can be left to play itself. That would also decline a draw, or end an absence.
    pub fn may_play_unanswered(&self, member: &Member, game: &Game) -> bool {
        let is_away = member.pauses().any(|pause| pause.contains(self.moment.now));
        member.preferences.chat
            && member.failing.is_empty()
            && !is_away
            && game.draw_offer != Some(!game.to_move)
    }

    pub fn has_time_to_announce(&self, game: &Game) -> Result<bool, Fault> {
        let clock = self.clock(game)?;
        Ok(clock.limit() - clock.spent(self.counted(self.moment.now)) >= LEAST_TIME_FOR_CHAT)
    }

    /// What the opponent would be given with the move, if its player has `chat on`.
    pub(super) fn letter_of(&self, question: &Question) -> Result<Option<String>, Fault> {
        let (Some(action), Some(remarks), Some(_)) =
            (question.plain_move(), &question.remarks, question.sent_at)
        else {
            return Ok(None);
        };
        let can_talk = self.can_talk(&self.game(action.game).map_err(Error::into_fault)?)?;
        Ok(Some(remarks.letter.clone()).filter(|letter| can_talk && !letter.is_empty()))
    }

    /// Says whether it was played. If not, it is asked about for as long as its position stands.
    pub(super) fn play_announced(
        &mut self,
        member: MemberId,
        question: &Question,
    ) -> Result<bool, Fault> {
        let Some(action) = question.plain_move() else {
            return Ok(false);
        };
        self.settle(action.game)?;
        let game = self.game(action.game).map_err(Error::into_fault)?;
        let is_played = self.may_play_unanswered(&self.member(member)?, &game)
            && self
                .attempt(|session| {
                    session.perform_answered(member, question, &question.actions[0])
                })?
                .is_ok();
        if is_played {
            self.close_confirmed(member, question, true)?;
        } else if self.stands(question)? {
            self.send_question(member, question, Some(Repeat::Stopped))?;
        }
        Ok(is_played)
    }

    /// Turns announced moves into questions, and returns those.
    pub fn stop_announced(
        &mut self,
        member: MemberId,
        is_concerned: impl Fn(GameId) -> bool,
    ) -> Result<Vec<u16>, Fault> {
        let is_stopped = |question: &Question| {
            question.is_announced
                && question
                    .game_actions()
                    .any(|action| is_concerned(action.game))
        };
        if !self.questions(member)?.open.iter().any(is_stopped) {
            return Ok(Vec::new());
        }
        self.change_questions(member, |questions| {
            let mut numbers = Vec::new();
            for question in questions
                .open
                .iter_mut()
                .filter(|question| is_stopped(question))
            {
                question.is_announced = false;
                numbers.push(question.number);
            }
            numbers
        })
    }

    /// Turns announced moves into questions, and tells the member so.
    pub fn stop_and_ask(
        &mut self,
        member: MemberId,
        is_concerned: impl Fn(GameId) -> bool,
    ) -> Result<(), Fault> {
        for number in self.stop_announced(member, is_concerned)? {
            self.repeat_question(member, number, Repeat::Stopped)?;
        }
        Ok(())
    }
}
