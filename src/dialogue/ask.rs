//! Turns what cannot be done at once into questions (M2), or into an announced move (M4).

use super::conversation::Conversation;
use super::game_plan::GameContext;
use super::message::Proof;
use super::order::{Command, Prominence};
use super::perform::{Circumstances, perform};
use super::planner::Plan;
use super::read::reading::Read;
use super::words::{has_lines, speaks_of_trouble};
use crate::club::{GameId, MemberId, Time};
use crate::dialogue::waiting;
use crate::intent::{Doubt, Intent, Question, Remarks, Worded};
use crate::notice::Exchange;
use crate::referee::{Action, Fault, Refusal, games};
use crate::text::letters_of;

/// A plan that waits for a `yes`, with the words that asked for it.
pub struct Held {
    pub plan: Plan,
    pub typed: String,
    pub prominence: Prominence,
}

impl Conversation<'_, '_> {
    /// Asks one question about all that has one reading, and one more for each step that has several.
    pub fn ask(&mut self, held: Vec<Held>, read: &Read, may_announce: bool) -> Result<(), Fault> {
        let (choices, plain): (Vec<Held>, Vec<Held>) = self
            .possible(held)?
            .into_iter()
            .partition(|held| held.plan.intents.len() > 1);
        let may_announce = may_announce && choices.is_empty() && self.hearing.refusals.is_empty();
        let all_typed: Vec<String> = plain
            .iter()
            .chain(&choices)
            .map(|held| held.typed.clone())
            .collect();
        for held in (!plain.is_empty())
            .then_some(plain)
            .into_iter()
            .chain(choices.into_iter().map(|held| vec![held]))
        {
            let is_clear = may_announce && matches!(&held[..], [only] if only.plan.doubt.is_none());
            let mut question = self.draft(held, read)?;
            if let Some(remarks) = &mut question.remarks {
                // A line that has a question of its own is not left out by this one.
                remarks
                    .lines
                    .retain(|line| question.typed.contains(line) || !all_typed.contains(line));
            }
            question.is_announced = is_clear && self.can_be_announced(&question, read)?;
            let is_leave = |intent: &Intent| matches!(intent, Intent::Act(Action::BookLeave(_)));
            if let Some(remarks) = &mut question.remarks
                && remarks.is_for_organisers
                && question.intents.iter().any(is_leave)
                && speaks_of_trouble(&read.text)
            {
                (remarks.is_for_organisers, remarks.is_passed_on) = (false, self.pass_on(read)?);
            }
            self.put(question)?;
        }
        Ok(())
    }

    /// Tries each action out, and refuses at once those that could not be done.
    pub fn possible(&mut self, held: Vec<Held>) -> Result<Vec<Held>, Fault> {
        let mut circumstances = Vec::new();
        for held in &held {
            circumstances.push(Circumstances {
                sent_at: self.sent_at(&held.plan.intents)?,
                has_other_words: false,
            });
        }
        let (member, mut possible, mut refused) = (self.author.member, Vec::new(), Vec::new());
        let mut ruled_out = Vec::new();
        // Each is tried on top of those before it, since a line may build on the one above.
        self.exchange.try_out(|exchange| {
            for (mut held, circumstances) in held.into_iter().zip(circumstances) {
                let mut reasons = keep_possible(exchange, member, &mut held.plan, circumstances)?;
                if !held.plan.intents.is_empty() {
                    // Nobody means an illegal move, but a result may well be meant for a match that has lapsed.
                    reasons.retain(|(_, refusal)| matches!(refusal, Refusal::Competition(_)));
                    reasons.dedup();
                    let with_words = |(_, refusal)| (held.typed.clone(), refusal);
                    ruled_out.extend(reasons.into_iter().map(with_words));
                    possible.push(held);
                } else if held.prominence != Prominence::Mentioned
                    && let Some((game, refusal)) = reasons.into_iter().next()
                {
                    refused.push((game, held.typed, refusal));
                }
            }
            Ok::<(), Fault>(())
        })?;
        self.ruled_out = ruled_out;
        if self.author.proof == Proof::Operator {
            refused.extend(possible.drain(..).map(|held| {
                (
                    held.plan.intents[0].game(),
                    held.typed,
                    held.plan.as_refusal(),
                )
            }));
        }
        for (game, typed, refusal) in refused {
            self.refuse(game, &typed, refusal);
        }
        Ok(possible)
    }

    /// M2: when these actions were first sent by a mail that was proven to be the member's.
    fn sent_at(&self, intents: &[Intent]) -> Result<Option<Time>, Fault> {
        if !matches!(self.author.proof, Proof::Key | Proof::Provider) {
            return Ok(None);
        }
        let tx = self.exchange.tx();
        let arrived = tx.arrived();
        if let [Intent::Act(Action::Game(action))] = intents
            && let Some(earlier) = self
                .question_with_move(action)?
                .and_then(|question| question.sent_at)
            && games::clock(tx, &tx.game(action.game)?)?
                .is_confirmed_in_time(earlier, tx.counted(arrived))
        {
            return Ok(Some(earlier));
        }
        Ok(Some(arrived))
    }

    fn draft(&mut self, held: Vec<Held>, read: &Read) -> Result<Question, Fault> {
        let (doubt, is_choice) = (
            held[0].plan.doubt.unwrap_or(Doubt::Unclear),
            held[0].plan.intents.len() > 1,
        );
        let typed = held
            .iter()
            .flat_map(|held| vec![held.typed.clone(); held.plan.intents.len()])
            .collect();
        let intents: Vec<Intent> = held
            .into_iter()
            .flat_map(|held| held.plan.intents)
            .collect();
        let skipped = if intents.iter().any(Intent::is_organising) {
            self.hearing.take_gameless()
        } else {
            Vec::new()
        };
        let mut remarks = self.take_remarks(read);
        if let Some(remarks) = &mut remarks {
            // A line that is left out has its reason, and is not listed again.
            remarks
                .lines
                .retain(|line| !skipped.iter().any(|(typed, _)| has_lines(typed, line)));
        }
        Ok(Question {
            number: 0,
            asked_at: self.exchange.tx().now(),
            doubt,
            sent_at: self.sent_at(&intents)?,
            intents,
            typed,
            is_choice,
            skipped,
            is_announced: false,
            remarks,
        })
    }

    /// Of several questions about one mail, only the first has its words for the organisers.
    pub fn take_remarks(&mut self, read: &Read) -> Option<Remarks> {
        if read.rest.unsure_lines.is_empty() {
            return None;
        }
        let is_first = !std::mem::replace(&mut self.has_named_the_rest, true);
        Some(Remarks {
            words: self.for_organisers(read),
            lines: read.rest.unsure_lines.clone(),
            beside: read.rest.beside.clone(),
            letter: if read.rest.has_remarks {
                read.rest.letter.clone()
            } else {
                String::new()
            },
            is_for_organisers: is_first && read.rest.has_remarks,
            is_passed_on: false,
        })
    }

    /// M4: whether the mail has one clear legal move among other words, and time enough for that.
    fn can_be_announced(&self, question: &Question, read: &Read) -> Result<bool, Fault> {
        let Some(action) = question
            .plain_move()
            .filter(|_| question.sent_at.is_some() && read.rest.games_named.is_empty())
        else {
            return Ok(false);
        };
        let (member, game) = (
            self.exchange.tx().member(self.author.member)?,
            self.exchange.tx().game(action.game)?,
        );
        let context = GameContext {
            line: &game.line()?,
            letters: letters_of(self.exchange.tx().club(), member.preferences),
            is_draw_offered: false,
        };
        let orders = read.reading.orders();
        let is_clear = orders
            .iter()
            .any(|order| order.command.is_move() && order.prominence == Prominence::Alone);
        let has_rival = orders.iter().any(|order| match &order.command {
            Command::Moves(written) => {
                order.prominence > Prominence::Alone
                    && context
                        .legal(written)
                        .iter()
                        .any(|san| !action.moves.contains(san))
            }
            Command::If(_) => true,
            Command::Attached(_) | Command::Say(_) => false,
            command => command.is_played() && order.prominence < Prominence::Mentioned,
        });
        Ok(is_clear
            && !has_rival
            // A mail that names a move which has been asked about may be saying not to play it.
            && self.question_with_move(action)?.is_none()
            && waiting::may_announce(self.exchange.tx(), &member, &game)?)
    }
}

/// Keeps the readings of a plan that can be done. It gives the game and the refusal of each of the others.
fn keep_possible(
    exchange: &mut Exchange<'_>,
    member: MemberId,
    plan: &mut Plan,
    circumstances: Circumstances,
) -> Result<Vec<(Option<GameId>, Refusal)>, Fault> {
    let (is_choice, mut reasons) = (plan.intents.len() > 1, Vec::new());
    for mut intent in std::mem::take(&mut plan.intents) {
        let attempt = |exchange: &mut Exchange<'_>| {
            exchange.attempt(|exchange| perform(exchange, member, &intent, circumstances))
        };
        // The readings of a choice rule each other out, so none is tried on top of another.
        let outcome = if is_choice {
            exchange.try_out(attempt)?
        } else {
            attempt(exchange)?
        };
        match outcome {
            Ok(facts) => {
                if let Intent::Instruct { preview, .. } = &mut intent {
                    *preview = Some(Worded::Typed(facts));
                }
                plan.intents.push(intent);
            }
            Err(refusal) => reasons.push((intent.game(), refusal)),
        }
    }
    Ok(reasons)
}

impl Plan {
    /// For a door that cannot ask.
    fn as_refusal(&self) -> Refusal {
        let san = |intent: &Intent| intent.game_action()?.moves.last().cloned();
        match self
            .intents
            .iter()
            .map(san)
            .collect::<Option<Vec<String>>>()
        {
            Some(sans) if sans.len() > 1 => Refusal::WhichMove(sans),
            _ => Refusal::Unclear,
        }
    }
}
