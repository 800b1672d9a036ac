//! Mails for organisers.

use super::document::{Block, Document, Tone};
use super::pen::Pen;
use crate::club::{Address, Name};
use crate::intent::Worded;
use crate::notice::{Attention, Concern, MemberSketch, Report};
use crate::referee::{Person, Refusal};
use crate::text::catalogue::say;
use crate::text::organising::{chore, member_sketch, set_aside_cause, summary};
use crate::text::refusals::explain;

impl Pen<'_> {
    pub(super) fn report(self, report: &Report) -> Document {
        let mut document = self.document(if report.is_listing {
            say!(self.language, "report-listing-subject")
        } else {
            say!(self.language, "report-subject")
        });
        document.headline(match (report.is_listing, report.skipped.is_empty()) {
            (true, _) if report.done.is_empty() => say!(self.language, "report-no-results"),
            (true, _) => say!(self.language, "report-results"),
            (false, true) => say!(self.language, "report-done"),
            (false, false) => say!(self.language, "report-partly-done"),
        });
        for done in &report.done {
            for line in summary(self.language, done).lines() {
                document.text(line);
            }
        }
        self.skipped(&mut document, &report.skipped);
        document
    }

    pub(super) fn skipped(self, document: &mut Document, skipped: &[(String, Refusal)]) {
        if !skipped.is_empty() {
            document.heading(say!(self.language, "report-left-out"));
        }
        for (typed, refusal) in skipped {
            document
                .quote(typed)
                .text(explain(self.language, self.club, refusal, None));
        }
    }

    pub(super) fn roster(self, members: &[(Name, Worded<MemberSketch>)]) -> Document {
        let mut document = self.document(say!(self.language, "roster-subject"));
        let rows = members
            .iter()
            .map(|(name, details)| (name.to_string(), member_sketch(self.language, details)))
            .collect();
        document
            .headline(say!(self.language, "roster-count", count = members.len()))
            .push(Block::Facts(rows));
        document
    }

    pub(super) fn status(self, attention: &Attention) -> Document {
        let mut document = self.document(say!(self.language, "status-subject"));
        document.headline(if attention.is_empty() {
            say!(self.language, "status-all-well")
        } else {
            say!(self.language, "status-attention")
        });
        self.attention_list(&mut document, attention);
        document
    }

    pub(super) fn attention_list(self, document: &mut Document, attention: &Attention) {
        for entry in &attention.failing_addresses {
            document.text(say!(
                self.language,
                "status-failing-address",
                name = entry.member.name,
                address = entry.failing.address
            ));
            if !entry.games_at_risk.is_empty() {
                document.push(self.game_list(&entry.games_at_risk, false));
            }
        }
        for own in &attention.chores {
            document.text(chore(self.language, own));
        }
    }

    pub(super) fn forwarded(
        self,
        from: &Person,
        address: Option<&Address>,
        is_proven: bool,
        words: &str,
        needs_leave: bool,
    ) -> Document {
        let name = &from.name;
        let mut document = self.document(say!(self.language, "forwarded-subject", name));
        document
            .headline(say!(self.language, "forwarded", name))
            .quote(words);
        if let Some(address) = address {
            document.text(say!(self.language, "forwarded-how-to-answer", address));
        }
        if needs_leave {
            document
                .callout(
                    Tone::Urgent,
                    say!(self.language, "forwarded-no-leave", name),
                )
                .replies([(
                    say!(self.language, "reply-suspend"),
                    say!(self.language, "reply-suspend-meaning"),
                )]);
        }
        if !is_proven {
            document.aside(say!(self.language, "forwarded-unproven"));
        }
        document
    }

    pub(super) fn attention(self, concern: &Concern) -> Document {
        let language = self.language;
        let mut document;
        match concern {
            Concern::RatingsNotRefreshed { reason } => {
                document = self.document(say!(language, "ratings-stale-subject"));
                document
                    .headline(say!(language, "ratings-stale"))
                    .quote(reason)
                    .text(say!(language, "ratings-stale-retrying"));
            }
            Concern::FailingAddress {
                member,
                failing,
                games,
            } => {
                let name = &member.name;
                document = self.document(say!(language, "failing-subject", name));
                document
                    .headline(say!(language, "failing", name))
                    .text(say!(
                        language,
                        "failing-server-said",
                        address = failing.address
                    ))
                    .quote(&failing.reason);
                if games.is_empty() {
                    document.text(say!(language, "failing-no-games"));
                } else {
                    document
                        .callout(Tone::Urgent, say!(language, "failing-games"))
                        .push(self.game_list(games, false));
                }
                document.text(say!(language, "failing-remedy"));
            }
            Concern::Unwarned {
                member,
                game,
                since,
                reason,
            } => {
                let (name, opponent, game) = (&member.name, &game.opponent.name, game.id);
                document = self.document(say!(language, "unwarned-subject", name, game));
                document
                    .headline(say!(language, "unwarned", name))
                    .text(say!(
                        language,
                        "unwarned-since",
                        game,
                        opponent,
                        since = self.time(*since)
                    ));
                if let Some(reason) = reason {
                    document
                        .text(say!(language, "unwarned-server-said"))
                        .quote(reason);
                }
                document
                    .callout(Tone::Urgent, say!(language, "unwarned-remedy", name, game))
                    .text(say!(language, "unwarned-reminders"));
            }
            Concern::Silent {
                member,
                since,
                phone,
                games,
            } => document = self.silent(&member.name, *since, phone.as_ref(), games),
            Concern::MailRefused { reason } => {
                document = self.document(say!(language, "provider-subject"));
                document
                    .headline(say!(language, "provider-refusing"))
                    .text(say!(language, "provider-said"))
                    .quote(reason)
                    .text(say!(language, "provider-retrying"));
            }
            Concern::Alarm { problem } => {
                document = self.document(say!(language, "alarm-subject"));
                document.headline(say!(language, "alarm")).quote(problem);
            }
            Concern::SetAside { from, file, cause } => {
                document = self.document(say!(language, "unhandled-subject"));
                document.headline(match from {
                    Some(from) => say!(language, "unhandled-from", from),
                    None => say!(language, "unhandled"),
                });
                document.text(say!(
                    language,
                    "unhandled-reason",
                    reason = set_aside_cause(language, cause)
                ));
                document.text(match file {
                    Some(file) => say!(language, "unhandled-kept", file),
                    None => say!(language, "unhandled-in-mailbox"),
                });
            }
        }
        document
    }
}
