//! A question as a mail or a page shows it.

use serde::{Deserialize, Serialize};

use super::{Doubt, Question};
use crate::club::{GameId, MemberId, Time};
use crate::referee::{Action, Error, Fault, GameView, Notice, Refusal, Session};

/// Why a question is put again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Repeat {
    /// What came was no clear answer.
    Unanswered,
    /// It was an announced move, which now waits for a `yes`.
    Stopped,
    /// The answer was no, but the time for any other move has run out.
    LastChance,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionView {
    pub number: u16,
    pub doubt: Doubt,
    pub proposals: Vec<Proposal>,
    pub is_choice: bool,
    /// The lines that the proposals were read from.
    pub typed: String,
    /// The lines that were not understood.
    pub unread: Vec<String>,
    /// An organiser's lines that are left out, with the reasons.
    pub skipped: Vec<(String, Refusal)>,
    pub repeat: Option<Repeat>,
    /// M2: until when a `yes` costs no thinking time.
    pub free_until: Option<Time>,
    /// M4: when the move may be played with no answer.
    pub plays_after: Option<Time>,
    /// M4: what goes to the opponent with the move.
    pub letter: Option<String>,
    /// M5: the lines that were not understood go to the organisers, unless the answer is yes.
    pub may_be_passed_on: bool,
    /// `chat on` would answer it.
    pub suggests_chat: bool,
}

/// An action as a question shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    #[serde(rename = "deed")]
    pub action: Action,
    pub view: Option<Box<GameView>>,
}

impl Session<'_> {
    pub fn question_view(
        &self,
        member: MemberId,
        question: &Question,
    ) -> Result<QuestionView, Fault> {
        let mut proposals = Vec::new();
        for action in &question.actions {
            let game = if let Action::For { action, .. } = action {
                action.game()
            } else {
                action.game()
            };
            proposals.push(Proposal {
                action: action.clone(),
                view: self.view_of(game, member)?,
            });
        }
        let mut deadlines = Vec::new();
        for action in question
            .game_actions()
            .filter(|action| !action.moves.is_empty())
        {
            let clock = self.clock(&self.game(action.game).map_err(Error::into_fault)?)?;
            deadlines.extend(
                question
                    .sent_at
                    .and_then(|sent_at| clock.confirmation_deadline(sent_at)),
            );
        }
        let unread = question
            .remarks
            .as_ref()
            .map(|remarks| remarks.lines.clone())
            .unwrap_or_default();
        let mut typed: Vec<&str> = question.typed.iter().map(String::as_str).collect();
        typed.dedup();
        let (preferences, letter) = (self.member(member)?.preferences, self.letter_of(question)?);
        Ok(QuestionView {
            number: question.number,
            doubt: question.doubt,
            proposals,
            is_choice: question.is_choice,
            typed: typed.join("\n"),
            unread,
            skipped: question.skipped.clone(),
            repeat: None,
            free_until: deadlines
                .into_iter()
                .min()
                .filter(|&until| until >= self.moment.now),
            plays_after: self.plays_after(question),
            may_be_passed_on: question
                .remarks
                .as_ref()
                .is_some_and(|remarks| remarks.is_for_organisers),
            suggests_chat: letter.is_some() && !preferences.chat && !preferences.confirm_moves,
            letter: letter.filter(|_| preferences.chat),
        })
    }

    /// The latest that stands about a game's position.
    pub fn open_question(
        &self,
        member: MemberId,
        game: GameId,
    ) -> Result<Option<QuestionView>, Fault> {
        let question = self.question_about(member, &self.game(game).map_err(Error::into_fault)?)?;
        question
            .map(|question| self.question_view(member, &question))
            .transpose()
    }

    pub fn send_question(
        &mut self,
        member: MemberId,
        question: &Question,
        repeat: Option<Repeat>,
    ) -> Result<(), Fault> {
        let view = QuestionView {
            repeat,
            ..self.question_view(member, question)?
        };
        self.send(member, Notice::Question(Box::new(view)))
    }

    /// Puts a question again if it still stands, and says whether it does.
    pub fn repeat_question(
        &mut self,
        member: MemberId,
        number: u16,
        repeat: Repeat,
    ) -> Result<bool, Fault> {
        match self.questions(member)?.find(number) {
            Some(question) if self.stands(question)? => self
                .send_question(member, question, Some(repeat))
                .map(|()| true),
            _ => Ok(false),
        }
    }
}
