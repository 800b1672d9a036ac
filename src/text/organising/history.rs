//! The club's history, and why a mail was not read.

use super::facts::facts;
use crate::intent::Worded;
use crate::limits;
use crate::notice::{HistoryEntry, Note, SetAsideCause, Unreadable};
use crate::referee::HoldCause;
use crate::text::catalogue::{Language, say};

/// What the author wrote without the `hidden` lines, and then a line for each note.
pub fn history(language: Language, entry: &HistoryEntry, hidden: &[usize]) -> String {
    let mut lines = Vec::new();
    if !entry.text.is_empty() {
        lines.push(hide_lines(language, &entry.text, hidden));
    }
    lines.extend(entry.notes.iter().map(|own| note(language, own)));
    lines.join("\n")
}

/// Says, in place of each hidden line, that it is secret.
pub fn hide_lines(language: Language, text: &str, hidden: &[usize]) -> String {
    replace_lines(text, hidden, &say!(language, "history-secret"))
}

/// Lines are counted from 0.
pub fn replace_lines(text: &str, replaced: &[usize], with: &str) -> String {
    let shown = |(number, line)| {
        if replaced.contains(&number) {
            with
        } else {
            line
        }
    };
    text.lines()
        .enumerate()
        .map(shown)
        .collect::<Vec<_>>()
        .join("\n")
}

fn note(language: Language, note: &Note) -> String {
    match note {
        Note::Performed(own) => facts(language, own),
        Note::HourlyJob => say!(language, "history-hourly-job"),
        Note::Mailing => say!(language, "history-mailing"),
        Note::Held {
            cause: HoldCause::Unwarned,
            name,
            game,
            since,
        } => say!(language, "history-held-unwarned", name, game, since),
        Note::Held {
            cause: HoldCause::Unheard,
            name,
            game,
            since,
        } => say!(language, "history-held-unheard", name, game, since),
        Note::Reached(address) => say!(language, "history-reached", address),
        Note::MailFailed { address, reason } => {
            say!(language, "history-mail-failed", address, reason)
        }
        Note::Dropped { kind, written_on } => say!(language, "history-dropped", kind, written_on),
        Note::SetAside(cause) => say!(
            language,
            "history-set-aside",
            cause = typed_cause(language, *cause)
        ),
        Note::Refused(limit) => say!(
            language,
            "history-refused",
            cause = unreadable(language, *limit)
        ),
        Note::Automatic => say!(language, "history-automatic"),
        Note::KeyElsewhere(address) => say!(language, "history-key-elsewhere", address),
        Note::LinkAsked => say!(language, "history-link-asked"),
        Note::Unanswered => say!(language, "history-unanswered"),
        Note::RatingsFailed { reason } => say!(language, "history-ratings-failed", reason),
        Note::ClockWasAhead => say!(language, "history-clock-was-ahead"),
        Note::Restored => say!(language, "history-restored"),
        Note::ReadingAnnounced => say!(language, "history-reading-announced"),
        Note::Erased => say!(language, "history-erased"),
    }
}

pub fn set_aside_cause(language: Language, cause: &Worded<SetAsideCause>) -> String {
    match cause {
        Worded::Typed(cause) => typed_cause(language, *cause),
        Worded::Verbatim(words) => words.clone(),
    }
}

fn typed_cause(language: Language, cause: SetAsideCause) -> String {
    match cause {
        SetAsideCause::Unreadable(limit) => unreadable(language, limit),
        SetAsideCause::Unfetched(date) => say!(language, "cause-unfetched", date),
        SetAsideCause::OurFault => say!(language, "cause-our-fault"),
    }
}

pub fn unreadable(language: Language, limit: Unreadable) -> String {
    match limit {
        Unreadable::TooLarge => say!(language, "cause-too-large", most = limits::MAIL_BYTES >> 20),
        Unreadable::LongHeaders => say!(
            language,
            "cause-long-headers",
            most = limits::HEADER_BYTES >> 10
        ),
        Unreadable::TooManyParts => {
            say!(language, "cause-too-many-parts", most = limits::MIME_PARTS)
        }
        Unreadable::DeepParts => say!(language, "cause-deep-parts", most = limits::MIME_DEPTH),
        Unreadable::DeepHtml => say!(language, "cause-deep-html", most = limits::HTML_DEPTH),
        Unreadable::TooManyCommands => say!(
            language,
            "cause-too-many-commands",
            most = limits::COMMANDS_PER_MAIL
        ),
        Unreadable::NotMail => say!(language, "cause-not-mail"),
    }
}
