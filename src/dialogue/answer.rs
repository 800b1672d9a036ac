//! Reads the answer to a question.
//!
//! A `yes` must answer a mail that put the question: that mail went only to the member's address, so whoever holds
//! some other key of theirs cannot confirm. It is read by M1 like any other mail.

use super::approval::Approved;
use super::conversation::Conversation;
use super::message::Proof;
use super::order::{Command, Order, Prominence};
use super::planner::Plan;
use super::read::reading::Read;
use crate::club::Setting;
use crate::dialogue::waiting;
use crate::intent::{Intent, Question, Remarks, UNANSWERED_AFTER, questions};
use crate::notice::{About, Notice, Repeat};
use crate::referee::{Action, Declaration, Error, Fault, Refusal};

pub const CHAT_ON: Command = Command::Set(Setting::Chat(true));

/// What is left of a mail once its answer has been dealt with.
pub struct Left {
    pub orders: Vec<Order>,
    /// The answer has put them in doubt, however well they were understood.
    pub is_in_doubt: bool,
    pub may_announce: bool,
    pub has_answered: bool,
}

impl Left {
    pub fn untouched(orders: Vec<Order>) -> Self {
        Self {
            orders,
            is_in_doubt: false,
            may_announce: true,
            has_answered: false,
        }
    }

    pub fn after_answer(orders: Vec<Order>) -> Self {
        Self {
            orders,
            is_in_doubt: false,
            may_announce: false,
            has_answered: true,
        }
    }

    pub fn in_doubt(orders: Vec<Order>) -> Self {
        Self {
            orders,
            is_in_doubt: true,
            may_announce: false,
            has_answered: false,
        }
    }
}

impl Conversation<'_, '_> {
    /// The open question that a `yes` in this message would answer.
    pub fn answered_question(&self) -> Result<Option<Question>, Fault> {
        let (topic, proof) = (self.author.topic, self.author.proof);
        if let Some(number) = topic.question {
            return Ok(self
                .exchange
                .questions(self.author.member)?
                .find(number)
                .cloned());
        }
        if !matches!(proof, Proof::Provider | Proof::Operator)
            || matches!(topic.about, About::Invitation(_) | About::Result(_))
        {
            return Ok(None);
        }
        // The sender is certain, so only which question they mean is not.
        let mut standing = self.standing_questions()?;
        let is_meant = |only: &mut Question| {
            let is_recent = proof == Proof::Operator
                || self.exchange.tx().arrived() <= only.asked_at + UNANSWERED_AFTER;
            is_recent && topic.about.game().is_none_or(|game| only.is_about(game))
        };
        Ok(if standing.len() == 1 && !self.has_proposal()? {
            standing.pop_if(is_meant)
        } else {
            None
        })
    }

    pub fn standing_questions(&self) -> Result<Vec<Question>, Fault> {
        let mut standing = Vec::new();
        for question in self.exchange.questions(self.author.member)?.open {
            if questions::stands(self.exchange.tx(), &question)? {
                standing.push(question);
            }
        }
        Ok(standing)
    }

    /// Whether the opponent offers a draw, or asks for a move back, in the game that the answered mail was about.
    pub fn has_proposal(&self) -> Result<bool, Fault> {
        let Some(id) = self.author.topic.about.game() else {
            return Ok(false);
        };
        let (game, member) = (self.exchange.tx().game(id)?, self.author.member);
        let is_draw_offered = game
            .draw_offer
            .is_some_and(|side| game.players[side] != member);
        Ok(is_draw_offered || game.asks_take_back_of(member))
    }

    /// Deals with a `yes`, a `no` or a number, and with `chat on` where that is a `yes` too (M4).
    pub fn settle_answer(&mut self, read: &Read, number: Option<u16>) -> Result<Left, Fault> {
        let (answers, mut others): (Vec<Order>, Vec<Order>) = read
            .reading
            .orders()
            .iter()
            .cloned()
            .partition(|order| order.command.is_answer());
        let mut questions = self.exchange.questions(self.author.member)?;
        let Some(question) = number.and_then(|number| questions.find(number)) else {
            return self.settle_stray_answer(read, &answers, others);
        };
        let says_no = answers.iter().any(|answer| answer.command == Command::No);
        if says_no && answers.iter().all(|answer| answer.command == Command::No) {
            return self.decline(read, question, others);
        }
        let asks_for_chat = others.iter().any(|order| order.command == CHAT_ON);
        if answers.is_empty() && !asks_for_chat {
            return Ok(Left::untouched(others));
        }
        let Some(exact) = read.reading.exact().filter(|_| !says_no) else {
            others.retain(|order| {
                order.command != CHAT_ON && order.prominence < Prominence::Mentioned
            });
            if others.iter().all(|order| order.command.is_query()) {
                return self
                    .ask_again(read, question)
                    .map(|()| Left::after_answer(others));
            }
            // What stands beside the answer gets a question of its own, which must not seem to be this one.
            let unrelated =
                self.without_repeats(&question.intents.iter().collect::<Vec<_>>(), &others)?;
            if unrelated.is_some_and(|unrelated| unrelated.len() == others.len()) {
                self.repeat(question.number, read.rest.unsure_lines.clone())?;
            }
            return Ok(Left::in_doubt(others));
        };
        if let Some(order) = others
            .extract_if(.., |order| order.command == CHAT_ON)
            .last()
        {
            let plan = Plan {
                intents: vec![Action::Set(Setting::Chat(true)).into()],
                doubt: None,
            };
            if let Ok(approved) = Approved::of_plan(plan, Some(exact)) {
                self.carry_out(&approved, &order.typed)?;
            }
        }
        let chosen = chosen(question, &answers);
        if chosen.is_empty() {
            return self
                .ask_again(read, question)
                .map(|()| Left::after_answer(others));
        }
        let intents: Vec<&Intent> = chosen
            .iter()
            .map(|&index| &question.intents[index])
            .collect();
        let Some(others) = self.without_repeats(&intents, &others)? else {
            // `yes` to one move, with another written beside it.
            return Ok(Left::in_doubt(others));
        };
        self.confirm(question, &chosen, exact, read)?;
        // V4: a move would end the leave that the same mail has agreed to.
        let today = self.exchange.tx().today();
        let begins_leave = |intent: &&Intent| matches!(intent, Intent::Act(Action::BookLeave(dates)) if dates.contains(today));
        Ok(Left {
            is_in_doubt: intents.iter().any(begins_leave)
                && others.iter().any(|order| order.command.is_move()),
            ..Left::after_answer(others)
        })
    }

    fn ask_again(&mut self, read: &Read, question: &Question) -> Result<(), Fault> {
        let later = self.take_remarks(read).map(|remarks| Remarks {
            letter: String::new(),
            ..remarks
        });
        let remarks = self.merge(question.remarks.clone(), later)?;
        let member = self.author.member;
        self.exchange.change_questions(member, |questions| {
            questions
                .find(question.number)
                .map(|open| open.remarks = remarks)
        })?;
        if self.author.proof == Proof::Operator {
            self.refuse(None, &read.text, Refusal::Unclear);
        } else if !self.repeat(question.number, read.rest.unsure_lines.clone())? {
            self.refuse(
                self.author.topic.about.game(),
                &read.text,
                Refusal::PositionChanged,
            );
        }
        Ok(())
    }

    /// A `no` does nothing, so it counts whatever stands beside it.
    fn decline(
        &mut self,
        read: &Read,
        question: &Question,
        mut others: Vec<Order>,
    ) -> Result<Left, Fault> {
        let member = self.author.member;
        let mut is_passed_on = waiting::forward_remarks(self.exchange, member, question)?;
        others.retain(|order| order.prominence < Prominence::Mentioned);
        if questions::is_last_chance(self.exchange.tx(), question)? {
            self.asked.push(question.number);
            waiting::repeat(self.exchange, member, question.number, Repeat::LastChance)?;
            return Ok(Left::in_doubt(others));
        }
        self.exchange.change_questions(member, |questions| {
            questions.open.retain(|open| open.number != question.number)
        })?;
        if others.is_empty() {
            is_passed_on |= self.pass_on(read)?;
            self.has_named_the_rest = true;
            let view = self
                .exchange
                .view_for(question.intents.iter().find_map(Intent::game), member)?;
            let words = if read.rest.has_remarks {
                read.rest.unsure_lines.join("\n")
            } else {
                String::new()
            };
            self.exchange.send(
                member,
                Notice::Dropped {
                    is_passed_on,
                    words,
                    view,
                },
            )?;
            return Ok(Left::after_answer(others));
        }
        // "No, Bb5" to the question about Bb5 says two things.
        let repeats_it = !question.is_choice
            && self
                .without_repeats(&question.intents.iter().collect::<Vec<_>>(), &others)?
                .is_some_and(|rest| rest.len() < others.len());
        Ok(if repeats_it {
            Left::in_doubt(others)
        } else {
            Left {
                has_answered: false,
                ..Left::after_answer(others)
            }
        })
    }

    /// The orders that do not merely repeat these actions; none at all if one of them goes against those.
    fn without_repeats(
        &self,
        intents: &[&Intent],
        orders: &[Order],
    ) -> Result<Option<Vec<Order>>, Fault> {
        let (planner, mut remaining) = (self.planner()?, Vec::new());
        for step in planner.steps(orders.to_vec())? {
            let is_asked_game =
                step.game.is_some() && intents.iter().any(|action| action.game() == step.game);
            let is_weighty = step.orders.iter().any(|order| {
                order.command.is_played() && !matches!(order.command, Command::Say(_))
            });
            match planner.plan(&step, true, false) {
                Err(Error::Fault(fault)) => return Err(fault),
                Ok(plan) if plan.intents.iter().any(|action| intents.contains(&action)) => {}
                _ if is_asked_game && is_weighty => return Ok(None),
                _ => remaining.extend(step.orders),
            }
        }
        Ok(Some(remaining))
    }
}

/// The actions that these answers agree to, counted from 0; none if that is not clear. With no answer it is `chat on`.
fn chosen(question: &Question, answers: &[Order]) -> Vec<usize> {
    if question.is_choice {
        let number = |answer: &Order| {
            if let Command::Choose(number) = answer.command {
                Some(number)
            } else {
                None
            }
        };
        let mut numbers: Vec<usize> = answers.iter().filter_map(number).collect();
        numbers.dedup();
        return match numbers[..] {
            [number] if (1..=question.intents.len()).contains(&number) => vec![number - 1],
            _ => Vec::new(),
        };
    }
    // Nobody should end a game, or have a member erased, by changing a setting.
    let ends_a_game = question.game_actions().any(|action| {
        matches!(
            action.declaration,
            Some(Declaration::Resign | Declaration::AcceptDraw | Declaration::ClaimDraw)
        )
    });
    if answers.is_empty() && (ends_a_game || question.intents.iter().any(Intent::is_organising)) {
        return Vec::new();
    }
    (0..question.intents.len()).collect()
}
