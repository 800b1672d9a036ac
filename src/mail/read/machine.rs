//! Tells a machine's mail from a person's. It is never acted on and never answered.

use mail_parser::{Message, MessagePart, MimeHeaders};

use super::{Envelope, header};
use crate::club::Address;
use crate::mail::{cut_keys, pattern};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Person,
    Automatic,
    /// With the recipients that a delivery status notification reports as failed for good.
    Bounce(Vec<Failure>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub address: Address,
    pub reason: String,
}

pattern!(
    DAEMON = r"(?i)^(?:mailer[-_. ]?daemon|mail[-_.]?delivery[-_.\w]*|post[-_.]?master|bounces?)(?:[-+=][^@]*)?(?:@|$)"
);
pattern!(
    NO_REPLY =
        r"(?i)^(?:[^@]*[-_.])?(?:no[-_.]?reply|do[-_.]?not[-_.]?reply|auto[-_.]?(?:reply|responder))(?:[-+_.][^@]*)?@"
);
pattern!(
    BOUNCE_SUBJECT = r"(?xi)^(?:undeliver(?:able|ed)|returned\ mail|failure\ notice|unzustellbar|non\ remis
        |(?:mail\ |message\ )?delivery\ (?:status|fail|has\ failed|notification|report|problem))"
);
pattern!(
    AUTOMATIC_SUBJECT = r"(?xi)^\W*(?:
          auto(?:matic|mated)?[-\ ]?(?:reply|response|answer) | out\ of\ (?:the\ )?office | away\ from\ (?:my|the)\ (?:mail|email|desk|office)
        | vacation\ (?:reply|response|message) | abwesenheit | automatische\ antwort | r[ée]ponse\ automatique | respuesta\ autom[áa]tica
        | automatisch\ antwoord | risposta\ automatica
        | (?:auto|read|not\ read|gelesen|nicht\ gelesen|lu|non\ lu|gelezen|le[íi]do)\ ?:
    )"
);

pub(super) fn by_headers(message: &Message<'_>, senders: &[String], envelope: &Envelope) -> Origin {
    let has = |name| header(message, name).is_some();
    let first_word = |name| {
        header(message, name).map(|value| value.split([';', '(', ' ']).next().unwrap_or_default().to_ascii_lowercase())
    };
    let is_one_of = |name, values: &[&str]| first_word(name).is_some_and(|word| values.contains(&word.as_str()));
    let has_part = |kind: &str, subtypes: &[&str]| message.parts.iter().any(|part| is_type(part, kind, subtypes));
    let subject = message.subject().unwrap_or_default();

    let failures: Vec<Failure> =
        message.parts.iter().filter(|part| is_status(part)).flat_map(|part| failures(part.contents())).collect();
    if message.parts.iter().any(is_status)
        || has("X-Failed-Recipients")
        || senders.iter().any(|sender| DAEMON.is_match(sender))
        || BOUNCE_SUBJECT.is_match(subject)
    {
        return Origin::Bounce(failures);
    }
    let is_automatic = envelope.has_null_sender
        || header(message, "Return-Path").is_some_and(|path| {
            path.trim_matches(['<', '>', ' ']).is_empty() || path.to_ascii_lowercase().contains("mailer-daemon")
        })
        || first_word("Auto-Submitted").is_some_and(|word| word != "no")
        || ["Precedence", "X-Precedence"]
            .into_iter()
            .any(|name| is_one_of(name, &["bulk", "junk", "list", "auto_reply"]))
        || ["X-Autoreply", "X-Autorespond", "X-Autoresponder"]
            .into_iter()
            .any(|name| has(name) && !is_one_of(name, &["no", "false"]))
        || ["X-Pawnpost-Notice", "List-Id", "X-Autoreply-From", "X-MS-Exchange-Generated-Message-Source"]
            .into_iter()
            .any(has)
        || is_one_of("X-Apple-Action", &["vacation"])
        || has_part("multipart", &["report"])
        || has_part("message", &["disposition-notification", "feedback-report"])
        || has_part("text", &["vnd.google.email-reaction+json"])
        || senders.iter().any(|sender| NO_REPLY.is_match(sender))
        || AUTOMATIC_SUBJECT.is_match(subject);
    if is_automatic { Origin::Automatic } else { Origin::Person }
}

/// Some machines set no header at all, and are known only by their wording.
pub(super) fn by_words(own_words: &str) -> Origin {
    pattern!(
        AUTOMATIC = r"(?xi)
              \breacted\s+to\s+your\s+message\b | \breacted\s+via\s+gmail\b
            | ^your\s+message\b(?s:.*)\bwas\s+(?:read|deleted\s+without\s+being\s+read)\s+on\b
            | \bthis\s+is\s+an\s+auto(?:matic|mated|matically\s+generated)?[-\s]*(?:reply|response|message|e-?mail)\b"
    );
    if AUTOMATIC.is_match(own_words) { Origin::Automatic } else { Origin::Person }
}

fn is_type(part: &MessagePart<'_>, kind: &str, subtypes: &[&str]) -> bool {
    part.content_type().is_some_and(|found| {
        found.ctype().eq_ignore_ascii_case(kind)
            && subtypes.iter().any(|subtype| found.subtype().is_some_and(|own| own.eq_ignore_ascii_case(subtype)))
    })
}

fn is_status(part: &MessagePart<'_>) -> bool {
    is_type(part, "message", &["delivery-status", "global-delivery-status"])
}

/// RFC 3464: a block of fields for each recipient.
fn failures(status: &[u8]) -> Vec<Failure> {
    let status = String::from_utf8_lossy(status).replace('\r', "").replace("\n ", " ").replace("\n\t", " ");
    let mut failures = Vec::new();
    for block in status.split("\n\n") {
        let field = |name: &str| {
            block
                .lines()
                .filter_map(|line| line.split_once(':'))
                .find(|(own, _)| own.eq_ignore_ascii_case(name))
                .map(|(_, value)| value.trim())
        };
        let typed_field = |name| field(name).map(|value| value.split_once(';').map_or(value, |(_, rest)| rest).trim());
        if field("Action").is_some_and(|action| action.to_ascii_lowercase().starts_with("failed")) {
            let reason = cut_keys(typed_field("Diagnostic-Code").or(field("Status")).unwrap_or("no reason was given"));
            let reason: String = super::fold::tidy(&reason).chars().take(300).collect();
            let addresses = ["Original-Recipient", "Final-Recipient"]
                .into_iter()
                .filter_map(|name| typed_field(name)?.trim_matches(['<', '>']).parse().ok());
            failures.extend(addresses.map(|address| Failure { address, reason: reason.clone() }));
        }
    }
    failures.dedup();
    failures
}
