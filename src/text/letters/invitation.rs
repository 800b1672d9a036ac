//! Mails about an invitation to a friendly, or a ladder challenge.

use super::document::Document;
use super::pen::Pen;
use super::result::PlayedIn;
use crate::club::{Invitation, Name, Time};
use crate::referee::{InvitationEvent, Person, Reach};
use crate::text::catalogue::say;
use crate::text::competitions::contact_details;
use crate::text::phrases::paragraph;
use crate::text::time_controls::{rate, rate_explained};

impl Pen<'_> {
    pub(super) fn invitation(
        self,
        invitation: &Invitation,
        other: &Person,
        event: InvitationEvent,
        lapses_at: Time,
        reach: &Reach,
    ) -> Document {
        let (language, name) = (self.language, &other.name);
        let is_ladder = invitation.ladder.is_some();
        let is_own = invitation.from == self.reader();
        let mut document = self.document(say!(language, "invitation-subject", is_ladder, name));
        match event {
            InvitationEvent::Made if is_own => document
                .headline(say!(language, "invitation-sent", is_ladder, name))
                .text(self.terms(invitation, lapses_at)),
            InvitationEvent::Made => document
                .headline(say!(language, "invitation-received", name, is_ladder))
                .text(self.terms(invitation, lapses_at))
                .heading(say!(language, "replies-heading"))
                .replies([
                    (
                        say!(language, "reply-accept"),
                        say!(language, "reply-accept-meaning"),
                    ),
                    (
                        say!(language, "reply-decline"),
                        say!(language, "reply-decline-meaning"),
                    ),
                ]),
            InvitationEvent::Accepted => document
                .headline(say!(language, "invitation-accepted", name))
                .text(say!(
                    language,
                    "invitation-play-by",
                    until = self.time(lapses_at)
                ))
                .text(say!(language, "invitation-how-to-play"))
                .heading(say!(language, "replies-afterwards"))
                .replies(self.ways_to_report(name.as_str(), Some(PlayedIn::Ladder)))
                .replies([(
                    say!(language, "reply-withdraw-challenge"),
                    say!(language, "reply-withdraw-challenge-meaning"),
                )]),
            InvitationEvent::Declined if is_own => {
                document.headline(say!(language, "invitation-declined", name, is_ladder))
            }
            InvitationEvent::Declined => {
                document.headline(say!(language, "invitation-you-declined", is_ladder, name))
            }
            InvitationEvent::Withdrawn { by } if by == self.reader() => {
                document.headline(say!(language, "invitation-you-withdrew", name, is_ladder))
            }
            InvitationEvent::Withdrawn { .. } => document
                .headline(say!(language, "invitation-withdrawn", name, is_ladder))
                .text(say!(language, "invitation-no-cost")),
            InvitationEvent::Lapsed | InvitationEvent::Unanswered if is_own => document
                .headline(say!(language, "invitation-yours-lapsed", is_ladder, name))
                .text(say!(language, "invitation-ask-again", is_ladder, name)),
            InvitationEvent::Lapsed | InvitationEvent::Unanswered => document
                .headline(say!(language, "invitation-theirs-lapsed", is_ladder, name))
                .text(say!(language, "invitation-no-cost")),
        };
        if matches!(event, InvitationEvent::Made | InvitationEvent::Accepted) {
            self.how_to_reach(&mut document, name, reach);
        }
        document
    }

    pub(super) fn how_to_reach(self, document: &mut Document, name: &Name, reach: &Reach) {
        let by_us = reach
            .can_talk
            .then(|| say!(self.language, "reach-by-reply", name));
        let ways = paragraph(
            by_us
                .into_iter()
                .chain(contact_details(self.language, name, reach)),
        );
        if !ways.is_empty() {
            document.text(ways);
        }
    }

    pub(super) fn said(self, other: &Person, words: &str, is_own: bool) -> Document {
        let (language, opponent) = (self.language, &other.name);
        let mut document = self.document(say!(language, "said-subject", opponent));
        document
            .headline(say!(language, "acted-message", is_own, opponent))
            .quote(words);
        if !is_own {
            document.text(say!(language, "reach-by-reply", name = opponent));
        }
        document
    }

    fn terms(self, invitation: &Invitation, lapses_at: Time) -> String {
        let language = self.language;
        let game = match invitation.rate {
            Some(asked) => say!(
                language,
                "invitation-by-email",
                rate = rate(language, asked, self.club.rules.clock)
            ),
            None => say!(language, "invitation-at-club"),
        };
        let explained = invitation
            .rate
            .filter(|own| !own.penalises_long_moves())
            .map(|own| rate_explained(language, own, self.club.rules.clock));
        let is_own = invitation.from == self.reader();
        paragraph([
            game,
            explained.unwrap_or_default(),
            if invitation.is_unrated {
                say!(language, "game-unrated")
            } else {
                String::new()
            },
            invitation
                .passed_over
                .map(|_| say!(language, "invitation-anyone", is_own))
                .unwrap_or_default(),
            say!(
                language,
                "invitation-stands",
                is_ladder = invitation.ladder.is_some(),
                until = self.time(lapses_at)
            ),
        ])
    }
}
