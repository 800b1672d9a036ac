//! A `yes` or a `no` that answers no open question: it may answer an offer, an invitation or a report.

use super::answer::{CHAT_ON, Left};
use super::conversation::Conversation;
use super::message::Proof;
use super::order::{Command, Order, Organising, Prominence};
use super::read::reading::Read;
use crate::dialogue::CompetitionCommand;
use crate::notice::About;
use crate::referee::{Fault, Refusal, tournaments};

impl Conversation<'_, '_> {
    pub fn settle_stray_answer(
        &mut self,
        read: &Read,
        answers: &[Order],
        others: Vec<Order>,
    ) -> Result<Left, Fault> {
        let (topic, is_exact) = (self.author.topic, read.reading.exact().is_some());
        let Some(answer) = answers.first() else {
            if is_exact
                && others.iter().any(|order| order.command == CHAT_ON)
                && self.author.address.is_some()
            {
                self.repeat_latest()?;
            }
            return Ok(Left::untouched(others));
        };
        let (is_yes, has_proposal) = (answer.command == Command::Yes, self.has_proposal()?);
        if others
            .iter()
            .any(|order| order.prominence < Prominence::Mentioned)
        {
            // Beside a move, "yes" may take the draw on offer, and "no" makes sense only if it turns one down.
            let agrees = |order: &Order| match order.command {
                Command::AnswerTakeBack(is_allowed) => is_allowed == is_yes,
                Command::AcceptDraw | Command::Accept(_) => is_yes,
                Command::DeclineDraw | Command::Decline(_) => !is_yes,
                _ => order.command.is_query() || is_yes != has_proposal,
            };
            return Ok(if is_exact && !others.iter().all(agrees) {
                Left::in_doubt(others)
            } else {
                Left::untouched(others)
            });
        }
        let is_fresh = topic.question.is_none();
        let command = match topic.about {
            About::Result(_) if is_yes => {
                Some(Command::Competition(CompetitionCommand::Confirm(None)))
            }
            About::Result(_) => Some(Command::Competition(CompetitionCommand::Dispute {
                which: None,
                reason: None,
            })),
            About::Game { .. } if !has_proposal => None,
            About::Pairings { .. } if is_yes => {
                Some(Command::Organise(Organising::Approve(Vec::new())))
            }
            About::Entries(_) if is_yes => {
                Some(Command::Competition(CompetitionCommand::EnterUnnamed))
            }
            About::Round { .. } => Some(Command::Competition(CompetitionCommand::Away {
                event: None,
                is_away: !is_yes,
            })),
            About::Pairings { .. }
            | About::Club
            | About::Games
            | About::Opponent(_)
            | About::Pairing(_)
            | About::Entries(_)
            | About::Silent(_)
            | About::Announcement
            | About::Strangers => None,
            _ => Some(if is_yes {
                Command::Accept(None)
            } else {
                Command::Decline(None)
            }),
        };
        if let Some(command) = command.filter(|_| is_fresh) {
            let orders = vec![Order {
                command,
                ..answer.clone()
            }];
            let is_torn = answers.iter().any(|other| other.command != answer.command);
            return Ok(
                if is_torn || is_yes && (has_proposal || self.is_away_already()?) {
                    Left::in_doubt(orders)
                } else {
                    Left::untouched(orders)
                },
            );
        }
        if !is_exact {
            return Ok(Left::untouched(others));
        }
        if !(is_fresh && self.author.proof != Proof::Operator && self.repeat_latest()?) {
            let refusal = if is_fresh {
                Refusal::NothingToConfirm
            } else {
                Refusal::QuestionGone
            };
            self.refuse(topic.about.game(), &answer.typed, refusal);
        }
        Ok(Left::after_answer(Vec::new()))
    }

    /// Whether the answered mail's round is one that the writer will miss. A `yes` may then only agree with that.
    fn is_away_already(&self) -> Result<bool, Fault> {
        let (tx, member) = (self.exchange.tx(), self.author.member);
        let About::Round { id, number } = self.author.topic.about else {
            return Ok(false);
        };
        let Some(tournament) = tx.tournament_if_any(id)? else {
            return Ok(false);
        };
        let round = usize::from(number).saturating_sub(1);
        let swiss = tournament.setup.swiss.as_ref();
        Ok(swiss.is_some_and(|own| own.is_away(member, round))
            || tournaments::on_leave(tx, &tournament)?.contains(&member))
    }

    /// Puts the latest question again, or the latest about the answered mail's game, and says whether there is one.
    fn repeat_latest(&mut self) -> Result<bool, Fault> {
        let game = self.author.topic.about.game();
        let latest = self
            .standing_questions()?
            .into_iter()
            .max_by_key(|own| game.is_some_and(|game| own.is_about(game)));
        latest.map_or(Ok(false), |question| {
            self.repeat(question.number, Vec::new())
        })
    }
}
