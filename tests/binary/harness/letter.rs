//! The club's mail as a member sees it, and mail that members write.

use mail_parser::{Address, MessageParser};

use super::CLUB;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub to: String,
    pub kind: String,
    pub game: Option<u32>,
    pub id: String,
    pub reply_to: String,
    pub subject: String,
    pub text: String,
}

impl Letter {
    pub fn parse(raw: &[u8]) -> Self {
        let message = MessageParser::default().parse(raw).unwrap();
        let first = |list: Option<&Address<'_>>| {
            list.unwrap().first().unwrap().address().unwrap().to_owned()
        };
        Self {
            to: first(message.to()),
            kind: message
                .header_raw("X-Pawnpost-Notice")
                .unwrap()
                .trim()
                .to_owned(),
            game: message
                .header_raw("X-Pawnpost-Game")
                .map(|id| id.trim().parse().unwrap()),
            id: message.message_id().unwrap().to_owned(),
            reply_to: first(message.reply_to()),
            subject: message.subject().unwrap().to_owned(),
            text: message.body_text(0).unwrap().into_owned(),
        }
    }

    /// The headers of a reply, to which more can be added.
    pub fn reply_headers(&self) -> String {
        format!(
            "{}Subject: Re: {}\r\nIn-Reply-To: <{}>\r\n",
            headers(&self.to, &self.reply_to),
            self.subject,
            self.id
        )
    }

    /// A reply with the whole letter quoted below.
    pub fn reply(&self, words: &str) -> String {
        let quote: String = self
            .text
            .lines()
            .map(|line| format!("> {line}\r\n"))
            .collect();
        format!(
            "{}Content-Type: text/plain; charset=utf-8\r\n\r\n{words}\r\n\r\n{quote}",
            self.reply_headers()
        )
    }
}

fn headers(from: &str, to: &str) -> String {
    let (date, id) = (chrono::Utc::now().to_rfc2822(), rand::random::<u64>());
    format!(
        "From: {from}\r\nTo: {to}\r\nDate: {date}\r\nMessage-ID: <{id}@member.example>\r\nMIME-Version: 1.0\r\n"
    )
}

/// A fresh mail to the club, with no key.
pub fn mail(from: &str, words: &str) -> String {
    format!("{}Subject: Chess\r\n\r\n{words}\r\n", headers(from, CLUB))
}

/// A new mail as it comes from a provider named `authserv_id` that has checked the sender.
pub fn vouched(authserv_id: &str, from: &str, words: &str) -> String {
    let (_, domain) = from.split_once('@').unwrap();
    format!(
        "Authentication-Results: {authserv_id}; dmarc=pass header.from={domain}\r\n{}",
        mail(from, words)
    )
}
