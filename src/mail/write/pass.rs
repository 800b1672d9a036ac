//! Mails that carry a link or a password.

use super::document::{Block, Document};
use super::{Pen, phrase};
use crate::club::{Purpose, Span, Time};
use crate::config::limits;
use crate::mail::Pass;

impl Pen<'_> {
    fn own_pass(self, purpose: Purpose, count: u32) -> Pass {
        Pass {
            purpose,
            member: self.reader(),
            key_generation: self.letter.to.key_generation,
            count,
        }
    }

    pub(super) fn link(self, purpose: Purpose, count: u32, until: Option<Time>) -> Option<String> {
        Some(
            self.keyring?
                .link(&self.club.site, self.own_pass(purpose, count), until),
        )
    }

    pub(super) fn pass(
        self,
        purpose: Purpose,
        count: u32,
        is_renewed: bool,
        issued_at: Time,
    ) -> Document {
        if !self.club.has_site {
            let mut document = self.document("The club has no website");
            document.headline("That needs the club's website, which has no public address yet.");
            document
                .text("Everything in your games can be done by mail. For the list, reply “help”.");
            document
                .aside("Whoever looks after the server can give it one, with “url” under “web” in the configuration.");
            return document;
        }
        let hidden = || "(only in the mail itself)".to_owned();
        let link = |until| self.link(purpose, count, until).unwrap_or_else(hidden);
        let mut document;
        match purpose {
            Purpose::Xfcc => {
                let password = self
                    .keyring
                    .map(|keyring| keyring.password(self.own_pass(purpose, count)));
                let facts = [
                    ("Address", format!("{}/xfcc", self.club.site)),
                    ("User name", self.reader().to_string()),
                    ("Password", password.unwrap_or_else(hidden)),
                ];
                document = self.document("Playing from a chess program");
                document
                    .headline("These are your settings for Scid, ChessBase and other programs that speak Xfcc.")
                    .push(Block::Facts(facts.map(|(label, value)| (label.to_owned(), value)).to_vec()))
                    .text("Whoever has this password can move in your games. To replace it, reply “xfcc renew”.");
            }
            Purpose::Calendar => {
                document = self.document("Your calendar");
                document
                    .headline("Your deadlines, leave and pairings can appear in your own calendar.")
                    .text("In your calendar program, choose to subscribe to a calendar, and give it this address:")
                    .push(Block::Link { label: None, address: link(None) })
                    .text("Calendars can be a day behind, so always go by our mail. To replace the address, reply “calendar renew”.");
            }
            _ => {
                let life = Span::from(limits::LINK_LIFE);
                document = self.document("Your link to sign in");
                document
                    .headline("This link opens your games on the club's website.")
                    .push(Block::Link {
                        label: Some("Open my games".to_owned()),
                        address: link(Some(issued_at + life)),
                    })
                    .text(format!("It works once, within {}. For another, reply “login”.", phrase::span(life)))
                    .aside("Please do not pass this mail on. If you did not ask for it, you need do nothing.");
            }
        }
        if is_renewed {
            document.text("The one that you had before no longer works.");
        }
        document
    }
}
