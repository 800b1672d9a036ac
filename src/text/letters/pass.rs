//! Mails that carry a link or a password.

use super::document::{Block, Document};
use super::pen::Pen;
use crate::club::{Purpose, Span};
use crate::limits;
use crate::text::catalogue::say;
use crate::text::phrases::span;

impl Pen<'_> {
    pub(super) fn pass(self, purpose: Purpose, is_renewed: bool) -> Document {
        if !self.club.has_website {
            return self.no_website();
        }
        let pass = match self.secrets.and_then(|secrets| secrets.pass.clone()) {
            Some(pass) => pass,
            None => say!(self.language, "pass-hidden"),
        };
        let mut document = match purpose {
            Purpose::Xfcc => self.xfcc_settings(pass),
            Purpose::Calendar => self.calendar_address(pass),
            _ => self.login_link(pass),
        };
        if is_renewed {
            document.text(say!(self.language, "pass-renewed"));
        }
        document
    }

    fn no_website(self) -> Document {
        let mut document = self.document(say!(self.language, "no-website-subject"));
        document
            .headline(say!(self.language, "no-website"))
            .text(say!(self.language, "no-website-use-mail"))
            .aside(say!(self.language, "no-website-remedy"));
        document
    }

    fn xfcc_settings(self, password: String) -> Document {
        let mut document = self.document(say!(self.language, "xfcc-subject"));
        document
            .headline(say!(self.language, "xfcc-settings"))
            .push(Block::Facts(vec![
                (
                    say!(self.language, "xfcc-address"),
                    format!("{}/xfcc", self.club.website),
                ),
                (say!(self.language, "xfcc-user"), self.reader().to_string()),
                (say!(self.language, "xfcc-password"), password),
            ]))
            .text(say!(self.language, "xfcc-how-to-renew"));
        document
    }

    fn calendar_address(self, address: String) -> Document {
        let mut document = self.document(say!(self.language, "calendar-subject"));
        document
            .headline(say!(self.language, "calendar-offer"))
            .text(say!(self.language, "calendar-how"))
            .push(Block::Link {
                label: None,
                address,
            })
            .text(say!(self.language, "calendar-how-to-renew"));
        document
    }

    fn login_link(self, address: String) -> Document {
        let mut document = self.document(say!(self.language, "login-subject"));
        let label = Some(say!(self.language, "login-button"));
        let span = span(self.language, Span::from(limits::LINK_LIFE));
        document
            .headline(say!(self.language, "login-link"))
            .push(Block::Link { label, address })
            .text(say!(self.language, "login-works-once", span))
            .aside(say!(self.language, "login-keep-private"));
        document
    }
}
