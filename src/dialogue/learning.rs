//! M3: when some words become a member's fixed text.

use super::answer::CHAT_ON;
use super::conversation::Conversation;
use super::order::{Command, Order};
use super::read::fixed;
use super::read::known::Known;
use super::read::reading::{self, Read};
use super::words::OwnWords;
use crate::intent::{MAILS_TO_LEARN_FROM, Question};
use crate::limits;
use crate::referee::Fault;

impl Conversation<'_, '_> {
    /// Words that stand both in the questioned mail and in its answer do not spoil that.
    pub fn read_as_answer(
        &mut self,
        words: &OwnWords,
        mut known: Known,
        question: &Question,
        read: Read,
    ) -> Result<Read, Fault> {
        let Some(remarks) = &question.remarks else {
            return Ok(read);
        };
        let shared = fixed::holding_no_command(fixed::in_both(&remarks.beside, &read.rest.beside));
        // A program that runs its words into the `yes` would have run them into the move too.
        let was_set_apart = question
            .typed
            .iter()
            .all(|typed| !remarks.lines.contains(typed));
        let is_run_into = |order: &Order| {
            order.command == Command::Yes && read.rest.unsure_lines.contains(&order.typed)
        };
        if shared.is_empty() || was_set_apart && read.reading.orders().iter().any(is_run_into) {
            return Ok(read);
        }
        known.fixed_text.extend(shared.iter().cloned());
        let again = reading::read(words, &known);
        let commands = || again.reading.orders().iter().map(|order| &order.command);
        let is_yes = |command: &Command| {
            matches!(command, Command::Yes | Command::Choose(_)) || *command == CHAT_ON
        };
        if again.reading.exact().is_none() {
            Ok(read)
        } else if commands().all(|command| *command == Command::No) {
            Ok(again)
        } else if commands().any(is_yes) && commands().all(|command| *command != Command::No) {
            self.learn(shared).map(|()| again)
        } else {
            Ok(read)
        }
    }

    /// Words that stood in each of the last three mails whose moves were played.
    pub fn learn_from_last_moves(&mut self) -> Result<(), Fault> {
        let last = self
            .exchange
            .questions(self.author.member)?
            .beside_last_moves;
        let Some((latest, earlier)) = last
            .split_last()
            .filter(|_| last.len() >= MAILS_TO_LEARN_FROM)
        else {
            return Ok(());
        };
        let mut shared = fixed::in_both(&earlier[0], latest);
        for other in &earlier[1..] {
            shared = fixed::in_both(other, &shared.join("\n\n"));
        }
        self.exchange
            .change_questions(self.author.member, |questions| {
                questions.beside_last_moves.remove(0)
            })?;
        self.learn(fixed::holding_no_command(shared))
    }

    fn learn(&mut self, fixed_text: Vec<String>) -> Result<(), Fault> {
        self.exchange
            .change_questions(self.author.member, |questions| {
                let known = &mut questions.fixed_text;
                known.retain(|run| !fixed_text.contains(run));
                known.extend(fixed_text);
                known.drain(..known.len().saturating_sub(limits::FIXED_TEXTS));
                for remarks in questions
                    .open
                    .iter_mut()
                    .filter_map(|question| question.remarks.as_mut())
                {
                    remarks.letter = fixed::without(&remarks.letter, known);
                }
            })
    }
}
