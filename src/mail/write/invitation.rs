//! Mails about an invitation to a friendly, or a ladder challenge.

use super::document::Document;
use super::{Pen, phrase};
use crate::club::{Invitation, Time};
use crate::referee::{InvitationEvent, Person};

impl Pen<'_> {
    pub(super) fn invitation(
        self,
        invitation: &Invitation,
        other: &Person,
        event: InvitationEvent,
        lapses_at: Time,
    ) -> Document {
        let (name, until, is_ladder) = (
            &other.name,
            self.time(lapses_at),
            invitation.ladder.is_some(),
        );
        let (what, again) = if is_ladder {
            ("challenge", "challenge")
        } else {
            ("invitation", "play")
        };
        let game = match invitation.rate {
            Some(rate) => format!(
                "The game is by email, at {}, and colours are drawn by lot.",
                phrase::rate(rate, self.club.rules.clock)
            ),
            None => "The game is played at the club.".to_owned(),
        };
        let terms = format!("{game} The {what} stands until {until}.");
        let mut document = self.document(if is_ladder {
            format!("A ladder game with {name}")
        } else {
            format!("A game with {name}")
        });
        match (event, invitation.from == self.reader()) {
            (InvitationEvent::Made, true) => document.headline(format!("Your {what} has gone to {name}.")).text(terms),
            (InvitationEvent::Made, false) => document
                .headline(if is_ladder { format!("{name} challenges you on the ladder.") } else { format!("{name} invites you to a friendly game by email.") })
                .text(terms)
                .heading("What to reply")
                .replies([("accept", "agrees to play"), ("decline", "says no, thank you; it costs you nothing")]),
            (InvitationEvent::Accepted, _) => document
                .headline(format!("Your ladder game against {name} is on."))
                .text(format!("Please play it at the club by {until}. Until then neither of you can make or accept another challenge."))
                .text("Choose colours at the board, by a pawn from a closed hand. You each have 60 minutes plus 10 seconds a move. Record the moves until your last 5 minutes (rule L6).")
                .heading("Afterwards, reply with one of these")
                .replies(super::result::ways_to_report(name, " on the ladder"))
                .replies([("withdraw challenge", "calls the game off, at no cost")]),
            (InvitationEvent::Declined, true) => document.headline(format!("{name} has declined your {what}.")),
            (InvitationEvent::Declined, false) => document.headline(format!("You have declined the {what}, and {name} has been told.")),
            (InvitationEvent::Withdrawn { by }, _) if by == self.reader() => document.headline(format!("Your ladder game with {name} is called off, and they have been told.")),
            (InvitationEvent::Withdrawn { .. }, _) => document.headline(format!("{name} has called off your ladder game.")).text("It costs neither of you anything."),
            (InvitationEvent::Lapsed, true) => document.headline(format!("Your {what} to {name} has lapsed.")).text(format!("It costs nothing. To ask again, reply “{again} {name}”.")),
            (InvitationEvent::Lapsed, false) => document.headline(format!("The {what} from {name} has lapsed.")).text("It costs neither of you anything."),
        };
        document
    }
}
