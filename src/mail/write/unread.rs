//! Answers to mails in which there was nothing to do.

use super::Pen;
use super::document::{Document, Tone};
use crate::chess::BadPosition;
use crate::referee::{GameView, Sealed};

pub(super) fn who_has_read(is_passed_on: bool) -> &'static str {
    if is_passed_on {
        "Your words have gone to the organisers, so that a person reads them."
    } else {
        "This address is read by a program, and no person has seen your words."
    }
}

impl<'a> Pen<'a> {
    pub(super) fn dropped(
        self,
        is_passed_on: bool,
        words: &str,
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        self.about(view, "Nothing was done", |document, _| {
            document.headline("Very well. Nothing was done.");
            if !words.is_empty() {
                document.text("You also wrote:").quote(words);
            }
            if is_passed_on || !words.is_empty() {
                document.text(who_has_read(is_passed_on));
            }
        })
    }

    pub(super) fn unread(
        self,
        is_empty: bool,
        is_passed_on: bool,
        words: &str,
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        self.about(view, "Nothing was done", |document, seat| {
            if is_empty {
                document.headline("We found no words of your own in your mail, so nothing was done.");
                document.text(
                    "Please type at the very top of your reply, above the copy of our mail. We never read that copy.",
                );
                return;
            }
            document.headline("We found no move or command in your mail, so nothing was done.");
            if !words.is_empty() {
                document.text("You wrote:").quote(words);
            }
            document.text(who_has_read(is_passed_on));
            if let Some(seat) = seat.filter(|seat| seat.view.can_talk && !words.is_empty()) {
                document.text(format!("They have not gone to {}. For that, begin them with “say”.", seat.opponent()));
            }
            document.text("Put a move or command on a line of its own. To see what you can write, reply “help”.");
        })
    }

    pub(super) fn unopened(
        self,
        cause: Sealed,
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        let (what, remedy) = match cause {
            Sealed::Encrypted => (
                "Your mail program has encrypted it, and we have no key for that.",
                "with encryption switched off",
            ),
            Sealed::Signed => (
                "Your mail program has packed the words inside a digital signature (S/MIME), which we cannot unpack.",
                "without the digital signature, or with the setting “send clear text signed message”",
            ),
            Sealed::RichText => (
                "Outlook has packed the words into a file called winmail.dat, which we cannot unpack.",
                "with the format set to HTML or Plain Text, and not to Rich Text",
            ),
            Sealed::OnlyAttachments => (
                "It held only a picture or a file, and we can read neither, unless it is a game in PGN.",
                "with the words typed into the mail itself",
            ),
        };
        self.about(view, "We could not open your mail", |document, _| {
            document
                .headline("We could not open your mail, so nothing was done.")
                .text(what);
            document.callout(Tone::Urgent, format!("Please send it again {remedy}."));
        })
    }
}
