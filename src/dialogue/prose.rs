//! Words that are no command: what they may be meant for, and who is to read them (M5).

use super::ask::Held;
use super::competition_command::CompetitionCommand;
use super::conversation::Conversation;
use super::message::Proof;
use super::order::{Command, Order, Prominence};
use super::planner::Plan;
use super::read::reading::Read;
use super::waiting;
use super::words::{has_lines, speaks_of_trouble};
use crate::club::ClaimedResult;
use crate::intent::{Doubt, Forward};
use crate::notice::{About, Notice};
use crate::referee::{Action, Fault, Refusal, Talk, tournaments, views};

impl Conversation<'_, '_> {
    /// Whether all that a reply to an announcement has is a “yes”, an “I accept” or the like, which names nothing else.
    pub fn answers_announcement(&self, read: &Read) -> bool {
        let is_bare_answer = |order: &Order| match &order.command {
            Command::Accept(None)
            | Command::Decline(None)
            | Command::Competition(CompetitionCommand::Confirm(None)) => order.game.is_none(),
            command => command.is_answer(),
        };
        let orders = read.reading.orders();
        self.author.topic.about == About::Announcement
            && !orders.is_empty()
            && orders.iter().all(is_bare_answer)
    }

    pub fn pass_on_answer(&mut self, read: &Read) -> Result<(), Fault> {
        let is_passed_on = self.forward(read)?;
        self.refuse(
            None,
            &read.text,
            Refusal::AnswersAnnouncement { is_passed_on },
        );
        Ok(())
    }

    /// E4: while a game can be claimed, words about it are likely a claim or its analysis, so we ask which is claimed.
    pub fn claim_in_prose(&self, read: &Read) -> Result<Option<Held>, Fault> {
        let may_ask = self.may_guess_at(read)
            && self.hearing.refusals.is_empty()
            && !speaks_of_trouble(&read.text);
        let Some(game) = self.author.topic.about.game().filter(|_| may_ask) else {
            return Ok(None);
        };
        let answered = self.exchange.tx().game(game)?;
        let is_open = answered.is_adjudicated()
            && answered
                .turn
                .adjudication
                .is_some_and(|own| !own.is_referred);
        let claim = |is_win| {
            let analysis = String::new();
            let claimed = ClaimedResult { is_win, analysis };
            Action::Claim { game, claimed }.into()
        };
        Ok(is_open.then(|| Held {
            plan: Plan {
                intents: vec![claim(true), claim(false)],
                doubt: Some(Doubt::Unclear),
            },
            typed: read.rest.letter.clone(),
            prominence: Prominence::InProse,
        }))
    }

    /// E4: perhaps nobody will read a claim's analysis, so news of illness in it is passed on now.
    pub fn heed_trouble_in_analysis(&mut self, read: &Read) -> Result<(), Fault> {
        let mut troubled = Vec::new();
        for order in read.reading.orders() {
            if let Command::Claim(claimed) = &order.command {
                troubled.extend(
                    claimed
                        .analysis
                        .lines()
                        .filter(|line| speaks_of_trouble(line)),
                );
            }
        }
        if troubled.is_empty() || self.author.proof == Proof::Operator {
            return Ok(());
        }
        let is_passed_on = self.forward(read)?;
        self.refuse(
            None,
            &troubled.join("\n"),
            Refusal::Trouble { is_passed_on },
        );
        Ok(())
    }

    /// Ordinary words in reply to a challenge or a pairing are likely for the opponent, so that is proposed.
    pub fn words_for_opponent(&self, read: &Read) -> Result<Option<Held>, Fault> {
        let (tx, words) = (self.exchange.tx(), &read.rest.letter);
        if !self.may_guess_at(read) || words.is_empty() || !read.rest.secret_lines.is_empty() {
            return Ok(None);
        }
        let Some(opponent) = self.planner()?.correspondent()? else {
            return Ok(None);
        };
        let talk = Talk {
            to: tx.person(opponent)?,
            words: words.clone(),
            needs_invitation: false,
        };
        Ok(views::reach(tx, self.author.member, opponent)?
            .can_talk
            .then(|| Held {
                plan: Plan::sure(Action::Say(talk)),
                typed: words.clone(),
                prominence: Prominence::InProse,
            }))
    }

    /// For a mail with nothing to do in it: it may need a person to read it, or be empty.
    pub fn answer_prose(&mut self, read: &Read) -> Result<(), Fault> {
        self.hearing.is_unread = true;
        if self.author.proof == Proof::Operator {
            return Ok(());
        }
        let (member, is_passed_on) = (self.author.member, self.pass_on(read)?);
        if let Some(number) = self.author.topic.question
            && self.repeat(number, read.rest.unsure_lines.clone())?
        {
            return Ok(());
        }
        let words = read.rest.unsure_lines.join("\n");
        let view = self
            .exchange
            .view_for(self.author.topic.about.game(), member)?;
        if speaks_of_trouble(&words) {
            let reasons = vec![(words, Refusal::Trouble { is_passed_on })];
            return self
                .exchange
                .send(member, Notice::Refused { reasons, view });
        }
        if view.is_none() && !read.text.is_empty() {
            let waiting = tournaments::waiting_for_guest(self.exchange.tx(), member)?;
            if !waiting.is_empty() {
                let titles = waiting.into_iter().map(|own| own.title).collect();
                self.refuse(None, &read.text, Refusal::MatchesWaiting(titles));
                return Ok(());
            }
        }
        self.exchange.send(
            member,
            Notice::Unread {
                is_empty: read.text.is_empty(),
                is_about_round: matches!(self.author.topic.about, About::Round { .. }),
                is_passed_on,
                words,
                view,
            },
        )
    }

    /// M5: names the lines that no other answer has dealt with.
    pub fn name_the_rest(&mut self, read: &Read) -> Result<(), Fault> {
        if !read.rest.has_remarks {
            return Ok(());
        }
        if self.author.proof == Proof::Operator {
            if self.hearing.refusals.is_empty() {
                self.refuse(None, &read.text, Refusal::Unclear);
            }
            return Ok(());
        }
        let refusals = &self.hearing.refusals;
        let is_refused = |line: &String| {
            refusals
                .iter()
                .any(|refused| has_lines(&refused.typed, line))
        };
        let has_trouble = speaks_of_trouble(&read.text);
        let mut lines = read.rest.unsure_lines.clone();
        if !has_trouble {
            lines.retain(|line| !(is_refused(line) && read.rest.slips.contains(line)));
        }
        if lines.is_empty() {
            return Ok(());
        }
        let needs_leave = has_trouble
            && refusals.iter().any(|refused| {
                matches!(
                    refused.refusal,
                    Refusal::Leave(_) | Refusal::UnreadableDates
                )
            });
        let game = refusals
            .first()
            .map_or(self.author.topic.about.game(), |refused| refused.game);
        let is_passed_on = self.pass_on(read)?;
        let refusal = if needs_leave {
            Refusal::Trouble { is_passed_on }
        } else {
            Refusal::NotUnderstood { is_passed_on }
        };
        self.refuse(game, &lines.join("\n"), refusal);
        Ok(())
    }

    pub fn for_organisers(&self, read: &Read) -> Forward {
        Forward {
            text: read.text.clone(),
            secret_lines: read.rest.secret_lines.clone(),
            address: self.author.address.clone(),
            is_proven: self.author.proof != Proof::None,
        }
    }

    /// Gives the organisers any remarks, and says whether somebody got them.
    pub fn pass_on(&mut self, read: &Read) -> Result<bool, Fault> {
        if !read.rest.has_remarks || self.author.proof == Proof::Operator {
            return Ok(false);
        }
        self.forward(read)
    }

    fn forward(&mut self, read: &Read) -> Result<bool, Fault> {
        let words = self.for_organisers(read);
        waiting::forward(self.exchange, self.author.member, &words)
    }

    /// Whether there are remarks whose purpose we can ask about: not on the command line, nor in reply to a question.
    fn may_guess_at(&self, read: &Read) -> bool {
        read.rest.has_remarks
            && self.author.proof != Proof::Operator
            && self.author.topic.question.is_none()
    }
}
