//! Questions that wait for a `yes` (M2), as they are kept.
//!
//! `dialogue` decides what to ask and reads the answers. What time does to a question is done here.

mod announced;
mod view;

use serde::{Deserialize, Serialize};

#[cfg(test)]
pub use self::view::Proposal;
pub use self::view::{QuestionView, Repeat};
use super::{
    Action, Circumstances, Error, Fault, GameAction, Notice, Person, Refusal, Session, Task,
};
use crate::club::{Address, Game, GameId, MemberId, Span, Time};

/// M5: after this, the words beside a question go to the organisers.
pub const UNANSWERED_AFTER: Span = Span::hours(48);
/// M3: how many played mails must share some words.
pub const MAILS_TO_LEARN_FROM: usize = 3;

/// One member's open questions, and what their answers have taught us.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Questions {
    /// Numbers are not used again, so that an old key cannot answer a new question.
    pub last_number: u16,
    pub open: Vec<Question>,
    /// M3, the latest last.
    pub fixed_text: Vec<String>,
    /// The other words in the last mails whose moves were played, the latest last.
    pub beside_last_moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub number: u16,
    pub asked_at: Time,
    pub doubt: Doubt,
    #[serde(rename = "deeds")]
    pub actions: Vec<Action>,
    /// The words for each action.
    pub typed: Vec<String>,
    /// The actions are readings of the same words, and only one is to be done.
    pub is_choice: bool,
    /// An organiser's lines that could not be done, which the summary repeats.
    pub skipped: Vec<(String, Refusal)>,
    /// When the mail arrived, if it was proven to be the member's.
    pub sent_at: Option<Time>,
    /// M4: it needs no answer.
    pub is_announced: bool,
    pub remarks: Option<Remarks>,
}

/// The words of a questioned mail that were not understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remarks {
    pub words: Forward,
    pub lines: Vec<String>,
    /// Where fixed text is looked for (M3).
    pub beside: String,
    /// What the opponent is given under M4.
    pub letter: String,
    pub is_for_organisers: bool,
}

/// A member's words, as the organisers are given them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forward {
    pub text: String,
    /// Counted from 0. An organiser who is playing the writer is not shown them.
    pub secret_lines: Vec<usize>,
    pub address: Option<Address>,
    pub is_proven: bool,
}

/// Why we ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    NoKey,
    OtherGame,
    OldMail,
    Unclear,
    /// The leave asked for has a start in the past.
    FromToday,
    Preference,
    Organiser,
}

impl Questions {
    pub fn find(&mut self, number: u16) -> Option<&mut Question> {
        self.open
            .iter_mut()
            .find(|question| question.number == number)
    }

    /// Keeps nothing of what the member wrote.
    pub fn clear(&mut self) {
        *self = Self {
            last_number: self.last_number,
            ..Self::default()
        };
    }
}

impl Question {
    pub fn game_actions(&self) -> impl Iterator<Item = &GameAction> {
        self.actions.iter().filter_map(|action| {
            if let Action::Game(action) = action {
                Some(action)
            } else {
                None
            }
        })
    }

    pub fn has_move(&self) -> bool {
        self.game_actions().any(|action| !action.moves.is_empty())
    }

    pub fn is_about(&self, game: GameId) -> bool {
        self.game_actions().any(|action| action.game == game)
    }

    /// Its action, if that is a move and nothing that binds the player beside it.
    pub fn plain_move(&self) -> Option<&GameAction> {
        let [Action::Game(action)] = &self.actions[..] else {
            return None;
        };
        let move_alone = GameAction {
            moves: action.moves.clone(),
            say: action.say.clone(),
            ..GameAction::blank(action.game, action.revision)
        };
        (!action.moves.is_empty() && *action == move_alone).then_some(action)
    }

    /// The lines in which nothing was found to propose.
    pub fn left_out(&self) -> impl Iterator<Item = &String> {
        self.remarks
            .iter()
            .flat_map(|remarks| &remarks.lines)
            .filter(|line| !self.typed.contains(line))
    }

    fn unanswered_at(&self) -> Option<Time> {
        self.remarks
            .as_ref()
            .filter(|remarks| remarks.is_for_organisers)
            .map(|_| self.asked_at + UNANSWERED_AFTER)
    }
}

impl Session<'_> {
    pub fn questions(&self, member: MemberId) -> Result<Questions, Fault> {
        self.changes
            .questions
            .get(&member)
            .cloned()
            .map_or_else(|| self.records.questions(member), Ok)
    }

    pub fn change_questions<T>(
        &mut self,
        member: MemberId,
        change: impl FnOnce(&mut Questions) -> T,
    ) -> Result<T, Fault> {
        let mut questions = self.questions(member)?;
        let value = change(&mut questions);
        let times = questions
            .open
            .iter()
            .flat_map(|question| [question.unanswered_at(), self.plays_after(question)]);
        self.changes
            .due
            .insert(Task::Questions(member), times.flatten().min());
        self.changes.questions.insert(member, questions);
        Ok(value)
    }

    /// M2: a question stands while its position does.
    pub fn stands(&self, question: &Question) -> Result<bool, Fault> {
        for action in &question.actions {
            let action = if let Action::For { action, .. } = action {
                action
            } else {
                action
            };
            let Action::Game(action) = action else {
                return Ok(true);
            };
            let game = self.game(action.game).map_err(Error::into_fault)?;
            if game.revision == action.revision && (game.is_running() || action.is_only_talk()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// M2: whether a move that was first sent at `sent_at` can still be confirmed at no cost.
    pub fn is_confirmed_in_time(&self, game: GameId, sent_at: Time) -> Result<bool, Fault> {
        let clock = self.clock(&self.game(game).map_err(Error::into_fault)?)?;
        Ok(clock.is_confirmed_in_time(sent_at, self.counted(self.moment.arrived)))
    }

    /// M2: whether the time has run out in a game, so that only a `yes` to this question can save it.
    pub fn is_last_chance(&self, question: &Question) -> Result<bool, Fault> {
        let (Some(sent_at), now) = (question.sent_at, self.counted(self.moment.arrived)) else {
            return Ok(false);
        };
        for action in question
            .game_actions()
            .filter(|action| !action.moves.is_empty())
        {
            let game = self.game(action.game).map_err(Error::into_fault)?;
            if game.revision == action.revision && game.is_running() {
                let clock = self.clock(&game)?;
                if clock.is_overdue(now)
                    && !clock.is_lost(now)
                    && clock.is_confirmed_in_time(sent_at, now)
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// M2: makes a loss or a penalty wait for the answer to a question about a move.
    pub fn wait_for_answer(&mut self, question: &Question) -> Result<(), Fault> {
        let Some(sent_at) = question.sent_at else {
            return Ok(());
        };
        for action in question
            .game_actions()
            .filter(|action| !action.moves.is_empty())
        {
            let mut game = self.game(action.game).map_err(Error::into_fault)?;
            if game.turn.questioned_at < Some(sent_at)
                && !self.clock(&game)?.has_waited(self.counted(self.moment.now))
            {
                game.turn.questioned_at = Some(sent_at);
                self.put_game(&game)?;
            }
        }
        Ok(())
    }

    /// The latest question that stands about a game's position. One that may be forged comes after any other.
    pub fn question_about(&self, member: MemberId, game: &Game) -> Result<Option<Question>, Fault> {
        let is_about_it =
            |action: &GameAction| action.game == game.id && action.revision == game.revision;
        let open = self.questions(member)?.open.into_iter();
        let about_it = open.filter(|question| question.game_actions().any(is_about_it));
        Ok(about_it.max_by_key(|question| question.sent_at.is_some()))
    }

    /// Does one of a question's actions, with the time and the letter that its mail has earned.
    pub fn perform_answered(
        &mut self,
        member: MemberId,
        question: &Question,
        action: &Action,
    ) -> Result<(), Error> {
        let mut action = action.clone();
        let letter = self
            .letter_of(question)?
            .filter(|_| self.member(member).is_ok_and(|own| own.preferences.chat));
        let has_other_words = letter.is_none()
            && question
                .remarks
                .as_ref()
                .is_some_and(|own| !own.letter.is_empty());
        if let (Action::Game(action), Some(letter)) = (&mut action, letter) {
            action.say = Some(
                action
                    .say
                    .take()
                    .map_or(letter.clone(), |said| format!("{letter}\n{said}")),
            );
        }
        self.perform(
            member,
            &action,
            Circumstances {
                sent_at: question.sent_at,
                has_other_words,
            },
        )
    }

    /// Closes a question whose actions have been done.
    pub fn close_confirmed(
        &mut self,
        member: MemberId,
        question: &Question,
        has_moved: bool,
    ) -> Result<(), Fault> {
        self.change_questions(member, |questions| {
            questions.open.retain(|open| open.number != question.number);
            if has_moved {
                let last = &mut questions.beside_last_moves;
                last.push(
                    question
                        .remarks
                        .as_ref()
                        .map(|remarks| remarks.beside.clone())
                        .unwrap_or_default(),
                );
                last.drain(..last.len().saturating_sub(MAILS_TO_LEARN_FROM));
            }
        })
    }

    /// M5: gives the organisers a member's words, and says whether anybody got them.
    pub fn forward(&mut self, member: MemberId, words: &Forward) -> Result<bool, Fault> {
        let (from, games) = (
            Person::in_full(&self.member(member)?),
            self.running_games(member)?,
        );
        self.tell_organisers_but(Some(member), |organiser| {
            let is_opponent = games.iter().any(|game| game.side_of(organiser).is_some());
            Notice::Forwarded {
                from: from.clone(),
                address: words.address.clone(),
                is_proven: words.is_proven,
                words: super::records::conceal(
                    &words.text,
                    if is_opponent {
                        &words.secret_lines
                    } else {
                        &[]
                    },
                ),
            }
        })
    }

    /// M5: the same for the words beside a question, unless they have gone already.
    pub fn forward_remarks(
        &mut self,
        member: MemberId,
        question: &Question,
    ) -> Result<bool, Fault> {
        let Some(remarks) = question
            .remarks
            .as_ref()
            .filter(|remarks| remarks.is_for_organisers)
        else {
            return Ok(false);
        };
        self.change_questions(member, |questions| {
            if let Some(kept) = questions
                .find(question.number)
                .and_then(|open| open.remarks.as_mut())
            {
                kept.is_for_organisers = false;
            }
        })?;
        self.forward(member, &remarks.words)
    }

    pub(super) fn review_questions(&mut self, member: MemberId, until: Time) -> Result<(), Fault> {
        for mut question in self.questions(member)?.open {
            if self.plays_after(&question).is_some_and(|at| at <= until) {
                question.is_announced = false;
                if self.play_announced(member, &question)? {
                    continue;
                }
            }
            self.change_questions(member, |questions| {
                questions
                    .find(question.number)
                    .map(|open| open.is_announced = question.is_announced)
            })?;
            if question.unanswered_at().is_some_and(|at| at <= until) {
                self.forward_remarks(member, &question)?;
            }
        }
        self.change_questions(member, |_| ())
    }
}
