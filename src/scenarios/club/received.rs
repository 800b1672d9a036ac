//! The club's mail as its readers see it.

use mail_parser::MessageParser;

#[derive(Clone, Debug)]
pub struct SentMail {
    /// The first name of its reader.
    pub to: String,
    pub address: String,
    pub kind: String,
    pub subject: String,
    pub text: String,
    pub html: String,
    pub reply_to: String,
    pub id: String,
    pub raw: String,
}

/// The mails that one step caused.
#[derive(Debug)]
pub struct Sent(pub Vec<SentMail>);

impl SentMail {
    pub(super) fn parse(reader: &str, raw: &[u8]) -> Self {
        let mail = MessageParser::default().parse(raw).unwrap();
        let only = |list: Option<&mail_parser::Address<'_>>| {
            assert_eq!(list.unwrap().iter().count(), 1);
            list.unwrap().first().unwrap().address().unwrap().to_owned()
        };
        Self {
            to: reader.split(' ').next().unwrap().to_owned(),
            address: only(mail.to()),
            kind: mail
                .header_raw("X-Pawnpost-Notice")
                .unwrap()
                .trim()
                .to_owned(),
            subject: mail.subject().unwrap().to_owned(),
            text: mail.body_text(0).unwrap().replace('\r', ""),
            html: mail.body_html(0).unwrap().into_owned(),
            reply_to: only(mail.reply_to()),
            id: mail.message_id().unwrap().to_owned(),
            raw: String::from_utf8(raw.to_vec()).unwrap(),
        }
    }

    pub fn reply_headers(&self) -> String {
        format!(
            "To: {}\nSubject: Re: {}\nIn-Reply-To: <{}>\n",
            self.reply_to, self.subject, self.id
        )
    }

    pub fn quoted(&self) -> String {
        self.text
            .lines()
            .map(|line| format!("> {line}\n"))
            .collect()
    }

    /// Its text on one line.
    pub fn prose(&self) -> String {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(
            self.prose().contains(words),
            "expected {words:?} in:\n{}",
            self.text
        );
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Self {
        assert!(
            !self.prose().contains(words),
            "did not expect {words:?} in:\n{}",
            self.text
        );
        self
    }
}

impl Sent {
    /// Checks who got what, as in `"Ann receipt, Bob your-move"`.
    #[track_caller]
    pub fn are(&self, expected: &str) -> &Self {
        let actual: Vec<String> = self
            .0
            .iter()
            .map(|mail| format!("{} {}", mail.to, mail.kind))
            .collect();
        let texts: Vec<&str> = self.0.iter().map(|mail| mail.text.as_str()).collect();
        assert_eq!(actual.join(", "), expected, "{}", texts.join("\n=====\n"));
        self
    }

    #[track_caller]
    pub fn none(&self) {
        self.are("");
    }

    /// The last of them to a member.
    #[track_caller]
    pub fn to(&self, member: &str) -> &SentMail {
        self.0
            .iter()
            .rfind(|mail| mail.to == member)
            .unwrap_or_else(|| panic!("no mail to {member} in {self:#?}"))
    }
}
