//! Mails about an invitation to a friendly, or a ladder challenge.

use super::document::Document;
use super::pen::Pen;
use super::result::PlayedIn;
use crate::club::{Invitation, Time};
use crate::referee::{InvitationEvent, Person};
use crate::text::catalogue::say;
use crate::text::games::rate;
use crate::text::phrases::paragraph;

impl Pen<'_> {
    pub(super) fn invitation(
        self,
        invitation: &Invitation,
        other: &Person,
        event: InvitationEvent,
        lapses_at: Time,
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
                document.headline(say!(language, "invitation-you-withdrew", name))
            }
            InvitationEvent::Withdrawn { .. } => document
                .headline(say!(language, "invitation-withdrawn", name))
                .text(say!(language, "invitation-no-cost")),
            InvitationEvent::Lapsed | InvitationEvent::Unanswered if is_own => document
                .headline(say!(language, "invitation-yours-lapsed", is_ladder, name))
                .text(say!(language, "invitation-ask-again", is_ladder, name)),
            InvitationEvent::Lapsed | InvitationEvent::Unanswered => document
                .headline(say!(language, "invitation-theirs-lapsed", is_ladder, name))
                .text(say!(language, "invitation-no-cost")),
        };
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
        paragraph([
            game,
            say!(
                language,
                "invitation-stands",
                is_ladder = invitation.ladder.is_some(),
                until = self.time(lapses_at)
            ),
        ])
    }
}
