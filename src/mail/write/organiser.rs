//! Mails for organisers.

use super::document::{Block, Document, Tone};
use super::{Pen, explain};
use crate::club::{Address, Name};
use crate::referee::{Attention, Concern, Person, Refusal, Report};

impl Pen<'_> {
    pub(super) fn report(self, report: &Report) -> Document {
        let (subject, headline) = match (report.is_listing, report.skipped.is_empty()) {
            (true, _) if report.done.is_empty() => {
                ("The latest results", "There are no results yet.")
            }
            (true, _) => ("The latest results", "These are the latest results."),
            (false, true) => ("What was done", "It is done."),
            (false, false) => ("What was done", "Some of it is done, and some is not."),
        };
        let mut document = self.document(subject);
        document.headline(headline);
        for line in report.done.iter().flat_map(|summary| summary.lines()) {
            document.text(line);
        }
        self.skipped(&mut document, &report.skipped);
        document
    }

    pub(super) fn skipped(self, document: &mut Document, skipped: &[(String, Refusal)]) {
        if !skipped.is_empty() {
            document.heading("Left out");
        }
        for (typed, refusal) in skipped {
            document.quote(typed).text(explain(
                crate::text::Language::ENGLISH,
                self.club,
                refusal,
                None,
            ));
        }
    }

    pub(super) fn roster(self, members: &[(Name, String)]) -> Document {
        let mut document = self.document("The members");
        let rows = members
            .iter()
            .map(|(name, details)| (name.to_string(), details.clone()))
            .collect();
        document
            .headline(format!("The club has {} members.", members.len()))
            .push(Block::Facts(rows));
        document
    }

    pub(super) fn status(self, attention: &Attention) -> Document {
        let mut document = self.document("What needs attention");
        document.headline(if attention.is_empty() {
            "Nothing needs your attention."
        } else {
            "This needs your attention."
        });
        self.attention_list(&mut document, attention);
        document
    }

    pub(super) fn attention_list(self, document: &mut Document, attention: &Attention) {
        for entry in &attention.failing_addresses {
            document.text(format!(
                "Mail to {} at {} is failing.",
                entry.member.name, entry.failing.address
            ));
            if !entry.games_at_risk.is_empty() {
                document.push(self.game_list(&entry.games_at_risk, "their"));
            }
        }
        for item in &attention.items {
            document.text(item);
        }
    }

    pub(super) fn forwarded(
        self,
        from: &Person,
        address: Option<&Address>,
        is_proven: bool,
        words: &str,
    ) -> Document {
        let mut document = self.document(format!("A message from {}", from.name));
        document
            .headline(format!(
                "{} wrote something that needs a person.",
                from.name
            ))
            .quote(words);
        if let Some(address) = address {
            document.text(format!(
                "To answer, write to {address}. A reply to this mail does not reach them."
            ));
        }
        if !is_proven {
            document.aside("It did not answer a mail of ours, so we cannot be sure who wrote it.");
        }
        document
    }

    pub(super) fn attention(self, concern: &Concern) -> Document {
        match concern {
            Concern::RatingsNotRefreshed { reason } => {
                let mut document = self.document("The ratings could not be refreshed");
                document
                    .headline("The ECF's rating list could not be read, so the old ratings stay.")
                    .quote(reason);
                document.text("We keep trying, at least once a day, and will not write again about this month's list.");
                document
            }
            Concern::FailingAddress {
                member,
                failing,
                games,
            } => {
                let name = &member.name;
                let mut document = self.document(format!("Mail to {name} is failing"));
                document
                    .headline(format!("Our mail is not reaching {name}."))
                    .text(format!("The server for {} said:", failing.address))
                    .quote(&failing.reason);
                if games.is_empty() {
                    document.text("No game is at risk.");
                } else {
                    document
                        .callout(
                            Tone::Urgent,
                            "These games are affected. Each clock stops if a warning fails to arrive (rule C11).",
                        )
                        .push(self.game_list(games, "their"));
                }
                document.text(
                    "Please reach them some other way, and correct the address if it is wrong.",
                );
                document
            }
            Concern::Unwarned {
                member,
                game,
                since,
                reason,
            } => {
                let (name, id) = (&member.name, game.id);
                let mut document =
                    self.document(format!("The clock of {name} stands still in game {id}"));
                document.headline(format!(
                    "Mail between the club and {name} is not getting through."
                ));
                document.text(format!(
                    "So that they do not lose unwarned, their clock in game {id} against {} has stood still since {} (rule C11).",
                    game.opponent.name,
                    self.time(*since)
                ));
                if let Some(reason) = reason {
                    document.text("The mail server said:").quote(reason);
                }
                document.callout(
                    Tone::Urgent,
                    format!(
                        "Please tell {name} some other way that it is their move, and then reply “release game {id}”."
                    ),
                );
                document.text("The clock also runs again when a mail reaches them, or when they write. Until then we will remind you each week.");
                document
            }
            Concern::MailRefused { reason } => {
                let mut document = self.document("Some of our mail is being refused");
                document
                    .headline("The club's mail provider is refusing some of our mail.")
                    .text("It said:")
                    .quote(reason);
                document.text("We keep trying, and nobody loses time meanwhile. If the fault is with one member's address, we will write again to say whose.");
                document
            }
            Concern::Alarm { problem } => {
                let mut document = self.document("The server needs attention");
                document
                    .headline("Please pass this on to whoever looks after the club's server.")
                    .quote(problem);
                document
            }
            Concern::SetAside { from, file, reason } => {
                let mut document = self.document("A mail could not be handled");
                let from = from
                    .as_ref()
                    .map(|from| format!(" from {from}"))
                    .unwrap_or_default();
                document
                    .headline(format!("A mail{from} could not be handled."))
                    .text(format!(
                        "The reason is that {reason}. Nothing in it was done."
                    ));
                document.text(file.as_ref().map_or("It is still in the club's mailbox.".to_owned(), |file| {
                    format!("It is kept whole in the store's folder, as {file}. Whoever looks after the server can have it read again with “pawnpost set-aside”.")
                }));
                document
            }
        }
    }
}
