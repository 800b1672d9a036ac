//! A mail of ours as a member's program has it, so that a rehearsal can show it and answer it.

use data_encoding::BASE64;
use lettre::Message;
use mail_parser::{MessageParser, MimeHeaders};

use super::key::Key;
use crate::club::{MemberId, Time};

#[derive(Clone, Debug)]
pub struct Received {
    pub to: String,
    pub to_name: String,
    pub subject: String,
    pub date: Option<Time>,
    pub text: String,
    /// The HTML part, with its pictures inside it.
    pub html: String,
    id: String,
    reply_to: String,
}

impl Received {
    /// The headers alone will do, where only they are wanted.
    pub fn parse(raw: &[u8]) -> Option<Self> {
        let mail = MessageParser::default().parse(raw)?;
        let first =
            |list: Option<&mail_parser::Address<'_>>| Some(list?.first()?.address()?.to_owned());
        let mut html = mail.body_html(0).unwrap_or_default().into_owned();
        for (id, part) in mail
            .parts
            .iter()
            .filter_map(|part| Some((part.content_id()?, part)))
        {
            html = html.replace(
                &format!("cid:{id}"),
                &format!("data:image/png;base64,{}", BASE64.encode(part.contents())),
            );
        }
        Some(Self {
            to: first(mail.to())?,
            to_name: mail.to()?.first()?.name().unwrap_or_default().to_owned(),
            subject: mail.subject()?.to_owned(),
            date: mail
                .date()
                .and_then(|date| Time::from_timestamp(date.to_timestamp(), 0)),
            text: mail.body_text(0).unwrap_or_default().replace('\r', ""),
            html,
            id: mail.message_id()?.to_owned(),
            reply_to: first(mail.reply_to())?,
        })
    }

    /// The member whose key it has.
    pub fn reader(&self) -> Option<MemberId> {
        Key::find_all(&self.id).next().map(|key| key.member())
    }

    /// Writes a reply as a mail program would, with all of this mail quoted.
    pub fn reply(&self, words: &str) -> anyhow::Result<Message> {
        let quote: String = self
            .text
            .lines()
            .map(|line| format!("> {line}\n"))
            .collect();
        Ok(Message::builder()
            .from(self.to.parse()?)
            .to(self.reply_to.parse()?)
            .subject(format!("Re: {}", self.subject))
            .message_id(Some(format!("<{:x}.{}>", rand::random::<u64>(), self.to)))
            .in_reply_to(format!("<{}>", self.id))
            .body(format!("{words}\n\nThe club wrote:\n{quote}"))?)
    }
}
