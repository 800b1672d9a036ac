//! Answers to mails in which there was nothing to do, or that we could not take in.

use super::document::{Document, Tone};
use super::pen::Pen;
use crate::chess::BadPosition;
use crate::club::Address;
use crate::notice::Sealed;
use crate::referee::GameView;
use crate::text::catalogue::say;
use crate::text::refusals::who_has_read;

impl<'a> Pen<'a> {
    pub(super) fn dropped(
        self,
        is_passed_on: bool,
        words: &str,
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        let tag = say!(self.language, "tag-nothing-done");
        self.about(view, tag, |document, _| {
            document.headline(say!(self.language, "dropped"));
            if !words.is_empty() {
                document
                    .text(say!(self.language, "dropped-other-words"))
                    .quote(words);
            }
            if is_passed_on || !words.is_empty() {
                document.text(who_has_read(self.language, is_passed_on));
            }
        })
    }

    pub(super) fn unread(
        self,
        is_empty: bool,
        is_about_round: bool,
        is_passed_on: bool,
        words: &str,
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        let tag = say!(self.language, "tag-nothing-done");
        self.about(view, tag, |document, game| {
            if is_empty {
                document
                    .headline(say!(self.language, "unread-empty"))
                    .text(say!(self.language, "unread-empty-remedy"));
                return;
            }
            document.headline(say!(self.language, "unread-no-command"));
            if !words.is_empty() {
                document.text(say!(self.language, "you-wrote")).quote(words);
            }
            document.text(who_has_read(self.language, is_passed_on));
            if let Some(game) = game.filter(|game| game.view.can_talk && !words.is_empty()) {
                document.text(say!(
                    self.language,
                    "unread-not-sent-on",
                    opponent = game.opponent()
                ));
            }
            if is_about_round {
                document.text(say!(self.language, "round-unread"));
            }
            document.text(say!(self.language, "unread-remedy"));
        })
    }

    pub(super) fn unopened(
        self,
        cause: Sealed,
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        let tag = say!(self.language, "tag-unopened");
        let headline = say!(self.language, "unopened");
        let (what, remedy) = match cause {
            Sealed::Encrypted => (
                say!(self.language, "unopened-encrypted"),
                say!(self.language, "unopened-encrypted-remedy"),
            ),
            Sealed::Signed => (
                say!(self.language, "unopened-signed"),
                say!(self.language, "unopened-signed-remedy"),
            ),
            Sealed::RichText => (
                say!(self.language, "unopened-rich-text"),
                say!(self.language, "unopened-rich-text-remedy"),
            ),
            Sealed::OnlyAttachments => (
                say!(self.language, "unopened-attachments"),
                say!(self.language, "unopened-attachments-remedy"),
            ),
        };
        self.about(view, tag, |document, _| {
            document
                .headline(headline)
                .text(what)
                .callout(Tone::Urgent, remedy);
        })
    }

    pub(super) fn set_aside(self, reason: &str) -> Document {
        let mut document = self.document(say!(self.language, "set-aside-subject"));
        document
            .headline(say!(self.language, "set-aside"))
            .text(say!(self.language, "set-aside-reason", reason))
            .callout(Tone::Urgent, say!(self.language, "set-aside-remedy"));
        document
    }

    pub(super) fn key_elsewhere(
        self,
        from: &Address,
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        self.about(view, say!(self.language, "tag-not-done"), |document, _| {
            document
                .headline(say!(self.language, "elsewhere"))
                .text(say!(self.language, "elsewhere-from", from))
                .text(say!(
                    self.language,
                    "elsewhere-if-you",
                    address = self.letter.to.address
                ))
                .text(say!(self.language, "elsewhere-if-not"));
        })
    }
}
